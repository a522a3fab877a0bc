//! How light fades with distance and angle.

use core::ops::{Add, Mul};

use crate::{
    Falloff,
    layout::light::{CURVE, FLAT, INVERSE_SQUARE, SMOOTH, clamp_half_radius, pack_falloff},
    wide::Wide,
};

impl Falloff {
    /// The brightness that is left at `share` of the radius of a light with this `half_radius`.
    ///
    /// ```
    /// # use light2d_core::Falloff;
    /// let left = [0.0, 0.25, 0.625, 1.0].map(|share| Falloff::TwoSlopes.at(share, 0.25));
    /// assert_eq!(left, [1.0, 0.5, 0.25, 0.0]);
    /// ```
    pub fn at(&self, share: f32, half_radius: f32) -> f32 {
        let (kind, curve) = pack_falloff(self);
        if share < 1.0 {
            fade(kind, curve, share.max(0.0), clamp_half_radius(half_radius))
        } else {
            0.0
        }
    }
}

/// Any kind of falloff at `share` of the radius, which is from 0 to 1.
pub(super) fn fade(kind: u32, curve: &[[f32; 2]], share: f32, half_radius: f32) -> f32 {
    match kind {
        SMOOTH => ease(bent_line(share, half_radius)),
        INVERSE_SQUARE => bent_line(share * share, half_radius * half_radius),
        FLAT => 1.0,
        CURVE => along_curve(curve, share),
        _ => two_slopes(Wide::splat(share), half_radius)[0],
    }
}

/// The hyperbola that falls from 1 at 0, through ½ at `half`, to 0 at 1.
fn bent_line(x: f32, half: f32) -> f32 {
    let left = half * (1.0 - x);
    left / (left + x * (1.0 - half))
}

#[inline]
pub(crate) fn ease<T>(t: T) -> T
where
    T: Copy + Mul<Output = T> + Mul<f32, Output = T> + Add<f32, Output = T>,
{
    t * t * (t * -2.0 + 3.0)
}

fn along_curve(points: &[[f32; 2]], share: f32) -> f32 {
    let mut before = [-1.0, points.first().map_or(0.0, |first| first[1])];
    for &after in points {
        if share < after[0] {
            return before[1]
                + (after[1] - before[1]) * ((share - before[0]) / (after[0] - before[0]));
        }
        before = after;
    }
    before[1]
}

/// The falloff at `share` of the radius.
#[inline(always)]
pub(super) fn two_slopes(share: Wide, half_radius: f32) -> Wide {
    let (left, half_radius) = (half_radius - share, Wide::splat(half_radius));
    let run = Wide::select(left.cmpgt(Wide::ZERO), half_radius, 1.0 - half_radius);
    (0.5 + left / (run + run)).saturate()
}

/// The strength of a spotlight, where `cosine` is that of the angle from its axis.
#[inline]
pub(super) fn spot_falloff(cosine: Wide, cos_outer: f32, sharpness: f32) -> Wide {
    ease(((cosine - cos_outer) * sharpness).saturate())
}
