// The short way past a few plain edges: see `few.rs`.

const NAMED: u32 = 0x20000000u;
const NAME_BITS: u32 = 7u;

// The places on the source, from 0 to 1, that the edge with the lowest name hides. `to_source`
// takes a slope there.
fn span_of(rays: Rays, first: u32, stride: u32, names: u32, to_source: vec3f) -> vec2f {
    let ends = along_rays(rays, floats(first + (names % (1u << NAME_BITS) - 1u) * stride));
    let ahead = ends.zw > vec2f(NEAREST_HIT);
    let slopes = (ends.xy + vec2f(-rays.slack, rays.slack)) / ends.zw;
    let span = select(vec2f(0.0, 1.0), saturate(slopes * to_source.z + to_source.xy), ahead);
    return vec2f(span.x, select(0.0, span.y, (ends.x * ends.w < ends.y * ends.z) & any(ahead)));
}

fn share_within(span: vec2f) -> f32 {
    let shares = disc_shares(2.0 * span - 1.0, 1.0);
    return saturate(shares.y - shares.x);
}

// The share of the source that is left past the edges that a verdict names. It is negative if
// they hide three parts of it.
fn past_named(rays: Rays, first: u32, stride: u32, verdict: u32) -> f32 {
    let scale = 0.5 / max(rays.spread, LEAST_SPREAD);
    let to_source = vec3f(0.5 + vec2f(-SLOPE_MARGIN, SLOPE_MARGIN) * scale, scale);
    // All is hidden within the hull, but for the gap.
    var hull = span_of(rays, first, stride, verdict, to_source);
    var names = (verdict - NAMED) >> NAME_BITS;
    var open = 1.0;
    if names != 0u {
        var gap = vec2f(1.0, 0.0);
        loop {
            let span = span_of(rays, first, stride, names, to_source);
            if span.x < span.y {
                hull = select(span, hull, hull.x < hull.y);
                let apart = vec2f(min(hull.y, span.y), max(hull.x, span.x));
                hull = vec2f(min(hull.x, span.x), max(hull.y, span.y));
                if gap.x < gap.y {
                    let trims = vec2(span.x <= gap.x, span.y >= gap.y);
                    open = select(open, -2.0, (apart.x < apart.y) | !any(trims));
                    gap = select(gap, vec2f(max(gap.x, span.y), min(gap.y, span.x)), trims);
                } else {
                    gap = apart;
                }
            }
            names >>= NAME_BITS;
            if names == 0u {
                break;
            }
        }
        if gap.x < gap.y {
            open += share_within(gap);
        }
    }
    return open - share_within(hull);
}
