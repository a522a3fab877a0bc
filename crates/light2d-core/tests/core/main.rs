//! The core through its public interface, drawn by the CPU renderer.

mod any_bits;
mod atlases;
mod bad_input;
mod baked;
mod bloom;
mod bounce;
mod building;
mod cookies;
mod edits;
mod faults;
mod flicker;
mod fog;
mod glass;
mod isometric;
mod limits;
mod looks;
mod materials;
mod pictures;
mod probe;
mod quality;
mod random;
mod ray_tracer;
mod retained;
mod shadows;
mod shortcuts;
mod silhouettes;
mod sprites;
mod styles;
mod textures;
mod tile_layers;
mod torches;
mod views;
mod wild;

use glam::Vec2;
// `wild` is shared with the GPU tests, which know the library by this name.
use light2d_core as light2d;
use light2d_core::{Camera, Canvas, Color, Frame, Lighting, Material, Probe, Sprite, Surface, cpu};

/// Each pixel of a picture over black, unclamped.
fn draw(
    renderer: &cpu::Renderer,
    camera: &Camera,
    lighting: &Lighting<'_>,
    draw: impl FnOnce(&mut Canvas<'_>),
) -> Vec<Color> {
    let mut frame = Frame::new();
    frame.build(camera, lighting, draw).unwrap();
    assert_eq!(frame.skipped(), []);
    renderer.render_unclamped(&frame, Color::BLACK).unwrap().pixels().to_vec()
}

/// A sprite that fills a camera's view.
fn backdrop(material: Material, camera: &Camera) -> Sprite {
    Sprite::new(material, camera.center).with_size([1000.0 / camera.zoom; 2])
}

/// The red light on each pixel of a white backdrop.
fn light_on(material: Material, camera: &Camera, lighting: &Lighting<'_>) -> Vec<f32> {
    let sprite = backdrop(material, camera);
    let pixels = draw(&cpu::Renderer::new(), camera, lighting, |canvas| canvas.sprite(&sprite));
    pixels.iter().map(|pixel| pixel.r).collect()
}

/// The light on plain ground at a point, on which the drawn pixel and a probe must agree.
#[track_caller]
fn light_at(lighting: &Lighting<'_>, point: [f32; 2]) -> [f32; 3] {
    let camera = Camera::new([1, 1]).with_center(point);
    let floor = backdrop(Material::new(), &camera);
    let drawn = rgb(draw(&cpu::Renderer::new(), &camera, lighting, |it| it.sprite(&floor))[0]);
    assert_close(rgb(Probe::new(lighting).light_at(&Surface::new(point))), drawn, 1e-4);
    drawn
}

/// Each channel of each pixel.
fn channels(pixels: &[Color]) -> Vec<f32> {
    pixels.iter().copied().flat_map(rgb).collect()
}

/// Holds two pictures to a tolerance, but for so many pixels.
#[track_caller]
fn assert_alike(actual: &[Color], expected: &[Color], tolerance: f32, outliers: usize) {
    assert_eq!(actual.len(), expected.len());
    let is_off = |(one, other): &(&Color, &Color)| {
        rgb(**one).iter().zip(rgb(**other)).any(|(a, b)| (a - b).abs() > tolerance)
    };
    let off: Vec<_> = actual.iter().zip(expected).filter(is_off).collect();
    assert!(off.len() <= outliers, "{} pixels differ, such as {:?}", off.len(), off[0]);
}

fn rgb(color: Color) -> [f32; 3] {
    [color.r, color.g, color.b]
}

/// The world point in the middle of each pixel.
fn pixel_points(camera: &Camera) -> Vec<Vec2> {
    let [width, height] = camera.size_in_pixels;
    let middle = |index| [(index % width) as f32 + 0.5, (index / width) as f32 + 0.5];
    (0..width * height).map(|index| camera.pixel_to_world(middle(index)).into()).collect()
}

#[track_caller]
fn assert_close(actual: impl AsRef<[f32]>, expected: impl AsRef<[f32]>, tolerance: f32) {
    let (actual, expected) = (actual.as_ref(), expected.as_ref());
    assert_eq!(actual.len(), expected.len());
    for (index, (actual, expected)) in actual.iter().zip(expected).enumerate() {
        assert!((actual - expected).abs() <= tolerance, "[{index}] is {actual}, not {expected}");
    }
}
