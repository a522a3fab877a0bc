//! Faults that people meet in 2D lighting, each tried on many scenes of its kind.

mod blending;
mod edges;
mod maps;
mod seams;
mod tiles;

use glam::Vec2;
use light2d_core::{Falloff, Light};

/// A light with hard shadows that is as bright all over.
fn flat_lamp(position: impl Into<[f32; 2]>, radius: f32) -> Light {
    Light::new(position, radius).with_shadows(true).with_falloff(Falloff::Flat)
}

/// The bytes of a square image, from each texel's offset from its middle.
fn square_image(side: u32, texel: impl Fn(Vec2) -> [u8; 4]) -> Vec<u8> {
    let offset = |index: u32| {
        Vec2::new((index % side) as f32, (index / side) as f32) + 0.5 - side as f32 / 2.0
    };
    (0..side * side).flat_map(|index| texel(offset(index))).collect()
}
