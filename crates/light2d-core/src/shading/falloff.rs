//! How light fades with distance and angle.

/// The share of a light's brightness that is left at `distance`.
///
/// It falls along two straight lines: from 1 at the light to ½ at `half_radius × radius`, and from
/// there to 0 at `radius`. `half_radius` is clamped to 0.001…0.999. A light with no radius gives 0.
///
/// ```
/// # use light2d_core::falloff;
/// assert_eq!([0.0, 25.0, 62.5, 100.0].map(|d| falloff(d, 100.0, 0.25)), [1.0, 0.5, 0.25, 0.0]);
/// ```
pub fn falloff(distance: f32, radius: f32, half_radius: f32) -> f32 {
    if radius > 0.0 {
        two_slopes((distance / radius).clamp(0.0, 1.0), clamp_half_radius(half_radius))
    } else {
        0.0
    }
}

/// Keeps both slopes finite.
pub(super) fn clamp_half_radius(half_radius: f32) -> f32 {
    half_radius.clamp(0.001, 0.999)
}

/// The falloff at `share` of the radius, which is from 0 to 1.
pub(super) fn two_slopes(share: f32, half_radius: f32) -> f32 {
    let run = if share < half_radius { half_radius } else { 1.0 - half_radius };
    0.5 + 0.5 * (half_radius - share) / run
}

/// The strength of a beam, where `cosine` is that of the angle from its axis.
pub(super) fn beam(cosine: f32, cos_outer: f32, sharpness: f32) -> f32 {
    let t = ((cosine - cos_outer) * sharpness).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
