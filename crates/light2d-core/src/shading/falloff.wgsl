// How light fades with distance and angle.

const TWO_SLOPES: u32 = 0u;
const SMOOTH: u32 = 1u;
const INVERSE_SQUARE: u32 = 2u;
const FLAT: u32 = 3u;
const CURVE: u32 = 4u;

// The falloff at `share` of the radius.
fn two_slopes(share: f32, half_radius: f32) -> f32 {
    let left = half_radius - share;
    return saturate(0.5 + left * (0.5 / select(1.0 - half_radius, half_radius, left > 0.0)));
}

// The hyperbola that falls from 1 at 0, through a half at `middle`, to 0 at 1.
fn bent_line(x: f32, middle: f32) -> f32 {
    let left = middle * (1.0 - x);
    return left / (left + x * (1.0 - middle));
}

fn ease(t: f32) -> f32 {
    return t * t * (3.0 - 2.0 * t);
}

// `curve` is the address of its points, and their count.
fn along_curve(curve: vec2u, share: f32) -> f32 {
    var before = vec2f(-1.0, point_at(curve.x, 0u).y);
    var index = 0u;
    while index < curve.y {
        let after = point_at(curve.x, index);
        if share < after.x {
            return mix(before.y, after.y, (share - before.x) / (after.x - before.x));
        }
        before = after;
        index++;
    }
    return before.y;
}

// Any kind of falloff at `share` of the radius, which is from 0 to 1.
fn fade(kind: u32, curve: vec2u, share: f32, half_radius: f32) -> f32 {
    if kind == TWO_SLOPES {
        return two_slopes(share, half_radius);
    }
    if kind == SMOOTH {
        return ease(bent_line(share, half_radius));
    }
    if kind == INVERSE_SQUARE {
        return bent_line(share * share, half_radius * half_radius);
    }
    if kind == CURVE {
        return along_curve(curve, share);
    }
    return 1.0;
}

// The strength of a beam, where `cosine` is that of the angle from its axis.
fn beam(cosine: f32, cos_outer: f32, sharpness: f32) -> f32 {
    return ease(saturate((cosine - cos_outer) * sharpness));
}
