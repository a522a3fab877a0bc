//! Warns of what a scene file may say, but probably does not mean.

use std::path::Path;

use light2d::scene::Scene;

/// A colour may be far brighter than white, but `[255, 128, 0]` was probably meant as bytes.
pub fn warn_of_byte_colors(scene: &Scene, path: &Path) {
    let colors =
        scene.lights().iter().map(|it| it.color).chain(scene.suns.iter().map(|it| it.color));
    let mut channels = colors.chain([scene.ambient]).map(|color| [color.r, color.g, color.b]);
    let are_bytes = |rgb: &[f32; 3]| {
        rgb.iter().all(|&it| f32::from(it as u8) == it) && rgb.iter().any(|&it| it > 16.0)
    };
    if let Some(rgb) = channels.find(are_bytes) {
        let [r, g, b] = rgb.map(|it| it as u8);
        let advice = format!("white is [1, 1, 1]; for bytes, write \"#{r:02x}{g:02x}{b:02x}\"");
        eprintln!("warning: {}: [{r}, {g}, {b}] is very bright: {advice}", path.display());
    }
}
