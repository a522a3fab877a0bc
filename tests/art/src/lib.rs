//! The scene files that several crates' tests share, and the images that those scenes name.

use std::path::{Path, PathBuf};

use glam::{Vec2, Vec3};
use image::RgbaImage;
use tempfile::TempDir;

/// The folder of scene files. Their images are not beside them, but in a [`folder`].
pub fn scenes() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("scenes")
}

/// Makes a temporary folder that holds `ball.png`, its normal map `ball_n.png`, and `checks.png`.
pub fn folder() -> TempDir {
    let place = |x: u32, y: u32| (Vec2::new(x as f32, 31.0 - y as f32) - 15.5) / 16.0;
    // Lopsided in colour, so that a wrong flip shows.
    let ball = RgbaImage::from_fn(32, 32, |x, y| {
        let alpha = (1.0 - place(x, y).length()) * 1200.0;
        [120 + 4 * x as u8, 250 - 4 * y as u8, 170, alpha as u8].into()
    });
    let normals = RgbaImage::from_fn(32, 32, |x, y| {
        let normal = place(x, y).extend((1.0 - place(x, y).length_squared()).max(0.05).sqrt());
        let [r, g, b] =
            (normal.normalize_or(Vec3::Z) * 127.5 + 128.0).to_array().map(|it| it as u8);
        [r, g, b, 255].into()
    });
    let checks = RgbaImage::from_fn(32, 32, |x, y| {
        if (x + y) % 2 == 0 { [240, 220, 8 * y as u8, 255] } else { [8 * x as u8, 60, 120, 255] }
            .into()
    });
    let folder = tempfile::tempdir().unwrap();
    for (name, image) in [("ball.png", ball), ("ball_n.png", normals), ("checks.png", checks)] {
        image.save(folder.path().join(name)).unwrap();
    }
    folder
}
