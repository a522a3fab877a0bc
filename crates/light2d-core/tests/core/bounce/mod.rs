//! Bounce light.

mod closed_forms;
mod leaks;
mod radiators;
mod reference;
mod refusals;
mod with_the_rest;

use light2d_core::{Bounce, BounceLight, Camera, Canvas, Frame, Lighting, Occluder, Surface, cpu};

/// So far that nothing in a test fades.
const FAR: f32 = 1e9;

/// A view of 64 × 64 units.
fn camera() -> Camera {
    Camera::new([64, 64])
}

fn fine(reach: f32) -> Bounce {
    Bounce::new(reach).with_cell(1.0)
}

fn bounce_of(
    camera: &Camera,
    lighting: &Lighting<'_>,
    draw: impl FnOnce(&mut Canvas<'_>),
) -> BounceLight {
    bounce_with(&cpu::Renderer::new(), camera, lighting, draw)
}

fn bounce_with(
    renderer: &cpu::Renderer,
    camera: &Camera,
    lighting: &Lighting<'_>,
    draw: impl FnOnce(&mut Canvas<'_>),
) -> BounceLight {
    let mut frame = Frame::new();
    frame.build(camera, lighting, draw).unwrap();
    assert_eq!(frame.skipped(), []);
    renderer.bounce_light(&frame).unwrap()
}

/// The red that plain ground receives.
fn red(light: &BounceLight, point: impl Into<[f32; 2]>) -> f32 {
    light.at(&Surface::new(point)).unwrap().r
}

/// A thin wall that closes.
fn room(corners: impl IntoIterator<Item = impl Into<[f32; 2]>>) -> Occluder {
    let corners: Vec<_> = corners.into_iter().map(Into::into).collect();
    Occluder::polyline(corners.iter().chain(&corners[..1]).copied())
}

#[track_caller]
fn assert_within(share: f32, actual: f32, expected: f32) {
    assert!((actual - expected).abs() <= share * expected, "{actual} is not {expected}");
}
