//! What is done to a colour for an 8-bit target. The CPU renderer encodes only at the very end, so
//! unlike its twin this leaves colours in the working space.

use glam::{Vec2, Vec3};

use crate::{
    color::{linear_to_srgb, srgb_to_linear},
    encoding::Conversions,
    wide::{ALL_LANES, Wide2, Wide3},
};

/// Just under half a step either way, so that a colour on a step stays there. Neighbours differ
/// widely, since the factors are those of Roberts' R2 sequence.
fn noise(pixel: Vec2) -> f32 {
    let [x, y] = pixel.as_uvec2().into();
    let bits = x.wrapping_mul(3_242_174_889).wrapping_add(y.wrapping_mul(2_447_445_414));
    ((bits >> 8) as f32 / 16_777_216.0 - 0.5) * (0.94 / 255.0)
}

#[inline(always)]
pub(crate) fn for_target(rgb: Wide3, pixel: Wide2, conversions: Conversions) -> Wide3 {
    let rgb = if conversions.contains(Conversions::CLAMP) { rgb.max(0.0).min(1.0) } else { rgb };
    if !conversions.contains(Conversions::DITHER) {
        return rgb;
    }
    Wide3::one_by_one(ALL_LANES, |lane| {
        let dither = |encoded: Vec3| (encoded + noise(pixel.lane(lane))).saturate();
        if conversions.contains(Conversions::ENCODE) {
            dither(rgb.lane(lane).map(linear_to_srgb)).map(srgb_to_linear)
        } else {
            dither(rgb.lane(lane))
        }
    })
}
