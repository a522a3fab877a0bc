//! The light on plain ground at a low resolution, for a [`Quality`](crate::Quality) below full.
//!
//! A texel holds twelve signed numbers of ten bits that share an exponent. For each channel, three
//! are the sum of the directions to its sources, which a normal is multiplied by. The last three are the
//! plain sum, for a surface with no normal.

use glam::{UVec2, Vec2, Vec3};

use super::Receiver;
use crate::{
    ALL_LAYERS, Surface,
    layout::{Bindings, FeatureFlags},
};

/// Whether the lightmap holds the light on a surface.
pub(super) fn is_mapped(frame: &Bindings<'_>, surface: &Surface, receiver: Receiver) -> bool {
    frame.uses(FeatureFlags::LIGHTMAP)
        && (surface.layers, surface.shadow_layers, surface.owner) == (1, ALL_LAYERS, 0)
        && [surface.height, surface.depth, surface.wrap] == [0.0; 3]
        && !surface.lid
        && receiver == Receiver::Matte
        && !is_beside_wall(frame, surface)
}

/// Where a surface is among the texels, so that it has one on each side.
fn mapped_place(frame: &Bindings<'_>, surface: &Surface) -> Vec2 {
    frame
        .view
        .lightmap_place(surface.position.into())
        .max(Vec2::ZERO)
        .min(frame.view.lightmap_size - 1.001)
}

/// Whether an edge runs between the texels around a surface: see `frame/walls.rs`.
fn is_beside_wall(frame: &Bindings<'_>, surface: &Surface) -> bool {
    let square = mapped_place(frame, surface).as_uvec2();
    let bit = square.y * frame.view.lightmap_size.x as u32 + square.x;
    frame.uses(FeatureFlags::SHADOWS)
        && frame.words(frame.view.walls + bit / 128)[bit as usize / 32 % 4] >> (bit % 32) & 1 != 0
}

fn unpack_three(word: u32) -> Vec3 {
    [0, 10, 20].map(|shift| (word << shift & 0xffc0_0000).cast_signed() as f32).into()
}

fn mapped_texel(frame: &Bindings<'_>, place: UVec2, surface: &Surface) -> Vec3 {
    let texel = frame.lightmap.load(place);
    let unit = f32::from_bits((0..4).map(|word| (texel[word] & 3) << (23 + 2 * word)).sum());
    let sum = unpack_three(texel[3]);
    let Some(normal) = surface.normal.map(Vec3::from) else { return sum * unit };
    // Light from behind a normal counts against the rest, but must not eat into ambient light.
    let facing = Vec3::from([0, 1, 2].map(|word| unpack_three(texel[word]).dot(normal)));
    facing.clamp(sum.min(Vec3::ZERO), sum.max(Vec3::ZERO)) * unit
}

pub(super) fn mapped_light(frame: &Bindings<'_>, surface: &Surface) -> Vec3 {
    let place = mapped_place(frame, surface);
    let (low, share) = (place.as_uvec2(), place.fract());
    let [top, bottom] = [low, low + UVec2::Y].map(|left| {
        mapped_texel(frame, left, surface)
            .lerp(mapped_texel(frame, left + UVec2::X, surface), share.x)
    });
    top.lerp(bottom, share.y)
}
