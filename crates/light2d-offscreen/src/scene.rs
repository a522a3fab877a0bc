//! Draws scene files on an [`Offscreen`].

use anyhow::{Result, ensure};
use glam::UVec2;
use image::{GenericImage, Rgba, RgbaImage};
use light2d::{
    Camera, Error, Frame,
    limits::MAX_PIXMAP_PIXELS,
    scene::{Images, Scene, SceneFile},
};

use crate::{Backend, Offscreen};

/// A view that is too full is not cut into parts that are smaller than this, in pixels.
const SMALLEST_PART: u32 = 128;

/// Loads a scene around its camera, with its textures on `device`.
pub fn load(file: SceneFile, device: &mut dyn Offscreen) -> Result<Scene> {
    Ok(file.centered().load(&mut Images::new(), |image| device.create_texture(image))?)
}

/// Builds the frame that a scene's camera sees.
pub fn build(scene: &Scene, frame: &mut Frame) -> Result<()> {
    check_size(&scene.camera)?;
    Ok(frame.build(&scene.camera, &scene.lighting(), |canvas| scene.draw(canvas))?)
}

/// Draws a scene. Where its background is clear, which it may be in the gamma space, the picture has straight alpha.
pub fn render(scene: &Scene, device: &mut dyn Offscreen) -> Result<RgbaImage> {
    check_size(&scene.camera)?;
    let mut picture = render_view(scene, scene.camera, device, &mut Frame::new())?;
    // The CPU renderer has done this already.
    if scene.background.a < 1.0 && device.backend() != Backend::Cpu {
        for Rgba([colors @ .., alpha]) in
            picture.pixels_mut().filter(|it| (1..255).contains(&it[3]))
        {
            *colors = colors.map(|it| (f32::from(it) * 255.0 / f32::from(*alpha)).round() as u8);
        }
    }
    Ok(picture)
}

/// The whole of a large level has more tiles or cells of bounce light than a frame holds, and is drawn in halves.
fn render_view(
    scene: &Scene,
    camera: Camera,
    device: &mut dyn Offscreen,
    frame: &mut Frame,
) -> Result<RgbaImage> {
    let (size, built) = (
        UVec2::from(camera.size_in_pixels),
        frame.build(&camera, &scene.lighting(), |canvas| scene.draw(canvas)),
    );
    if !matches!(built, Err(Error::TooLarge { .. }))
        || !scene.can_be_drawn_in_parts()
        || size.max_element() < 2 * SMALLEST_PART
    {
        built?;
        return device.picture(frame, scene.background);
    }
    let mut picture = RgbaImage::new(size.x, size.y);
    let first = UVec2::AXES[size.max_position()] * (size.max_element() / 2);
    for (start, end) in
        [(UVec2::ZERO, UVec2::select(first.cmpgt(UVec2::ZERO), first, size)), (first, size)]
    {
        let mut part = camera.with_center(camera.pixel_to_world((start + end).as_vec2() / 2.0));
        part.size_in_pixels = (end - start).into();
        picture.copy_from(&render_view(scene, part, device, frame)?, start.x, start.y)?;
    }
    Ok(picture)
}

fn check_size(camera: &Camera) -> Result<()> {
    let [width, height] = camera.size_in_pixels;
    ensure!(
        u64::from(width) * u64::from(height) <= MAX_PIXMAP_PIXELS,
        "`size` is {width} × {height}, but a picture may have at most {MAX_PIXMAP_PIXELS} pixels"
    );
    Ok(())
}
