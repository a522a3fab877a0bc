// The short way past a few plain edges: see `few.rs`.

const NAMED: u32 = 0x20000000u;
const NAME_BITS: u32 = 7u;

// Joins a span to another that it touches, or that is empty.
fn join(other: ptr<function, vec2f>, span: vec2f) -> bool {
    let joins = ((span.x <= other.y) & (other.x <= span.y)) | (other.x > other.y);
    *other = select(*other, vec2f(min(other.x, span.x), max(other.y, span.y)), joins);
    return joins;
}

fn share_within(span: vec2f) -> f32 {
    let shares = disc_shares(2.0 * span - 1.0, 1.0);
    return max(shares.y - shares.x, 0.0);
}

// The share of the source that is left past the edges that a verdict names, or `SPILLED`.
fn past_named(rays: Rays, first: u32, stride: u32, verdict: u32) -> f32 {
    let outwards = vec2f(-1.0, 1.0);
    // These take a slope to a place on the source, from 0 to 1.
    let scale = 0.5 / max(rays.spread, LEAST_SPREAD);
    let middle = 0.5 + outwards * (SLOPE_MARGIN * scale);
    var one = vec2f(1.0, 0.0);
    var other = one;
    var names = verdict - NAMED;
    loop {
        let ends = along_rays(rays, floats(first + (names % (1u << NAME_BITS) - 1u) * stride));
        let ahead = ends.zw > vec2f(NEAREST_HIT);
        let places = saturate((ends.xy + outwards * rays.slack) / ends.zw * scale + middle);
        let span = select(vec2f(0.0, 1.0), places, ahead);
        if (perp_dot(ends.xz, ends.yw) < 0.0) & any(ahead) & (span.x < span.y) {
            if !join(&one, span) && !join(&other, span) {
                return SPILLED;
            }
        }
        continuing {
            names >>= NAME_BITS;
            break if names == 0u;
        }
    }
    var open = 1.0;
    if other.x < other.y && !join(&one, other) {
        open -= share_within(other);
    }
    return max(open - share_within(one), 0.0);
}
