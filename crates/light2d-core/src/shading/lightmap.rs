//! The light on plain ground at a low resolution, for a [`Quality`](crate::Quality) below full.
//!
//! A texel holds twelve signed numbers of ten bits that share an exponent. For each channel, three
//! are the sum of the ways to its sources, which a normal is multiplied by. The last three are the
//! plain sum, for a surface with no normal.

use glam::{UVec2, Vec2, Vec3, Vec4Swizzles};

use super::{Receiver, total::total_light};
use crate::{
    ALL_LAYERS, Features, Surface,
    frame::{Bound, Texel, View},
};

/// Whether the lightmap holds the light on a surface.
pub(super) fn is_mapped(view: &View, surface: &Surface, receiver: Receiver) -> bool {
    view.uses(Features::LIGHTMAP)
        && (surface.layers, surface.shadow_layers, surface.owner) == (1, ALL_LAYERS, 0)
        && [surface.height, surface.depth, surface.wrap] == [0.0; 3]
        && !surface.lid
        && receiver == Receiver::Matte
}

fn pack_three(values: Vec3, per_step: f32) -> u32 {
    let steps = (values * per_step + 0.5).floor().as_ivec3().as_uvec3() & 1023;
    steps.x << 22 | steps.y << 12 | steps.z << 2
}

fn unpack_three(word: u32) -> Vec3 {
    [0, 10, 20].map(|shift| (word << shift & 0xffc0_0000).cast_signed() as f32).into()
}

/// The pass that fills the lightmap.
pub(crate) fn fragment_main(frame: &Bound<'_>, texel: UVec2) -> Texel {
    let view = frame.view;
    let place = (texel.as_vec2() + 0.5 + view.lightmap().xy()) / view.texels_per_cell;
    let total = total_light(frame, &Surface::new(view.ground_of(place)), Receiver::Field);
    let [red, green, blue] = total.ways;
    let sums = [red, green, blue, total.diffuse];
    let peak = sums.iter().fold(1e-20_f32, |peak, sum| peak.max(sum.abs().max_element()));
    // That of the power of two that a step is, which leaves the peak under 511.5 steps.
    let exponent = ((peak * 1.002).to_bits() >> 23) - 8;
    let per_step = f32::from_bits((254 - exponent) << 23);
    // A field is read where it lies, 22 bits up.
    [0, 1, 2, 3].map(|word| pack_three(sums[word], per_step) | (exponent - 22) >> (2 * word) & 3)
}

fn mapped_texel(frame: &Bound<'_>, place: UVec2, surface: &Surface) -> Vec3 {
    let texel = frame.lightmap[(place.y * frame.view.lightmap_size().x + place.x) as usize];
    let unit = f32::from_bits((0..4).map(|word| (texel[word] & 3) << (23 + 2 * word)).sum());
    let sum = unpack_three(texel[3]);
    let Some(normal) = surface.normal.map(Vec3::from) else { return sum * unit };
    // Light from behind a normal counts against the rest, but must not eat into ambient light.
    let facing = Vec3::from([0, 1, 2].map(|word| unpack_three(texel[word]).dot(normal)));
    facing.clamp(sum.min(Vec3::ZERO), sum.max(Vec3::ZERO)) * unit
}

pub(super) fn mapped_light(frame: &Bound<'_>, surface: &Surface) -> Vec3 {
    let view = frame.view;
    let place =
        view.in_cells(surface.position.into()) * view.texels_per_cell - view.lightmap().xy();
    let place = (place - 0.5).max(Vec2::ZERO).min(view.lightmap().zw() - 1.001);
    let (low, share) = (place.as_uvec2(), place.fract());
    let [top, bottom] = [low, low + UVec2::Y].map(|left| {
        mapped_texel(frame, left, surface)
            .lerp(mapped_texel(frame, left + UVec2::X, surface), share.x)
    });
    top.lerp(bottom, share.y)
}
