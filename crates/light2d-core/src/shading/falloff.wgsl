// How light fades with distance and angle.

// The falloff at `share` of the radius, which is from 0 to 1.
fn two_slopes(share: f32, half_radius: f32) -> f32 {
    let run = select(1.0 - half_radius, half_radius, share < half_radius);
    return 0.5 + 0.5 * (half_radius - share) / run;
}

// The strength of a beam, where `cosine` is that of the angle from its axis.
fn beam(cosine: f32, cos_outer: f32, sharpness: f32) -> f32 {
    let t = saturate((cosine - cos_outer) * sharpness);
    return t * t * (3.0 - 2.0 * t);
}
