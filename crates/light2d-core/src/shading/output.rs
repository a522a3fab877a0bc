//! What is done to a colour for an 8-bit target. The CPU renderer encodes only at the very end, so
//! unlike its twin this leaves colours in the working space.

use glam::{Vec2, Vec3};

use crate::{
    color::{linear_to_srgb, srgb_to_linear},
    encoding::Conversions,
};

/// Just under half a step either way, so that a colour on a step stays there. Neighbours differ
/// widely, since the factors are those of Roberts' R2 sequence.
fn noise(pixel: Vec2) -> f32 {
    let [x, y] = pixel.as_uvec2().into();
    let bits = x.wrapping_mul(3_242_174_889).wrapping_add(y.wrapping_mul(2_447_445_414));
    ((bits >> 8) as f32 / 16_777_216.0 - 0.5) * (0.94 / 255.0)
}

pub(crate) fn for_target(rgb: Vec3, pixel: Vec2, conversions: Conversions) -> Vec3 {
    let clamp = |rgb: Vec3| rgb.clamp(Vec3::ZERO, Vec3::ONE);
    let dither = |encoded: Vec3| clamp(encoded + noise(pixel));
    if !conversions.contains(Conversions::DITHER) {
        if conversions.contains(Conversions::CLAMP) { clamp(rgb) } else { rgb }
    } else if !conversions.contains(Conversions::ENCODE) {
        dither(clamp(rgb))
    } else {
        dither(clamp(rgb).map(linear_to_srgb)).map(srgb_to_linear)
    }
}
