//! Draws scene files on an [`Offscreen`].

use anyhow::{Result, ensure};
use image::RgbaImage;
use light2d::{
    Frame,
    limits::MAX_PIXMAP_PIXELS,
    scene::{Images, Scene, SceneFile},
};

use crate::Offscreen;

/// Loads a scene around its camera, with its textures on `device`.
pub fn load(file: SceneFile, device: &mut dyn Offscreen) -> Result<Scene> {
    Ok(file.centered().load(&mut Images::new(), |image| device.create_texture(image))?)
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
