// How light fades with distance and angle.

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
    var rise = 0.0;
    var index = 0u;
    while index < curve.y {
        let after = point_at(curve.x, index);
        if share < after.x {
            rise = (after.y - before.y) * ((share - before.x) / (after.x - before.x));
            break;
        }
        before = after;
        index++;
    }
    return before.y + rise;
}

// Any kind of falloff at `share` of the radius, which is from 0 to 1.
fn fade(kind: u32, curve: vec2u, share: f32, half_radius: f32) -> f32 {
    var left = 1.0;
    if kind == TWO_SLOPES {
        left = two_slopes(share, half_radius);
    } else if kind == SMOOTH {
        left = ease(bent_line(share, half_radius));
    } else if kind == INVERSE_SQUARE {
        left = bent_line(share * share, half_radius * half_radius);
    } else if kind == CURVE {
        left = along_curve(curve, share);
    }
    return left;
}

// The strength of a spotlight, where `cosine` is that of the angle from its axis.
fn spot_falloff(cosine: f32, cos_outer: f32, sharpness: f32) -> f32 {
    return ease(saturate((cosine - cos_outer) * sharpness));
}
