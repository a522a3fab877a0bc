//! Draws scene files on an [`Offscreen`].

use std::path::Path;

use anyhow::{Result, ensure};
use image::RgbaImage;
use light2d::{
    Frame,
    limits::MAX_PIXMAP_PIXELS,
    scene::{Images, Scene, SceneFile},
};

use crate::offscreen::Offscreen;

/// Loads a scene around its camera, with its textures on `device`.
pub fn load(file: SceneFile, device: &mut dyn Offscreen) -> Result<Scene> {
    Ok(file.centered().load(&mut Images::new(), |image| device.create_texture(image))?)
}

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

/// Builds the frame that a scene's camera sees.
pub fn build(scene: &Scene, frame: &mut Frame) -> Result<()> {
    let [width, height] = scene.camera.size_in_pixels;
    ensure!(
        u64::from(width) * u64::from(height) <= MAX_PIXMAP_PIXELS,
        "`size` is {width} × {height}, but a picture may have at most {MAX_PIXMAP_PIXELS} pixels"
    );
    Ok(frame.build(&scene.camera, &scene.lighting(), |canvas| scene.draw(canvas))?)
}

/// Draws a scene.
pub fn render(scene: &Scene, device: &mut dyn Offscreen) -> Result<RgbaImage> {
    let mut frame = Frame::new();
    build(scene, &mut frame)?;
    device.picture(&frame, scene.background)
}
