//! Takes the bright parts of a picture to stand out from the dark ones.

use glam::{BVec2, Vec2};

use crate::plane::{Plane, places};

/// The deviations of the blurs in texels, for art whose single texels matter and for other art.
const FINE_SCALES: [f32; 3] = [0.5, 1.0, 2.0];
const COARSE_SCALES: [f32; 3] = [1.0, 2.0, 4.0];
/// Art whose thickest part has a radius of up to this many texels takes the fine ones.
const FINE_DEPTH: f32 = 32.0;

/// The slopes of a picture's brightness at three scales. A step in brightness tilts about as much at each scale.
///
/// Each texel holds its luma times its weight, and its weight. Clear texels weigh nothing, so the colour that
/// they hide draws no rim.
pub(crate) fn slopes(weighted: &Plane<Vec2>, depth: f32, wraps: BVec2) -> Plane<Vec2> {
    let mut slopes = weighted.map(|_| Vec2::ZERO);
    for scale in if depth <= FINE_DEPTH { FINE_SCALES } else { COARSE_SCALES } {
        let luma = weighted.blurred(scale, wraps).map(|it| it.x / it.y.max(f32::MIN_POSITIVE));
        for place in places(luma.size) {
            slopes[place] += luma.gradient(place, wraps) * scale.max(1.0);
        }
    }
    slopes
}
