// The short way past up to four plain edges: see `short_list.rs`.

// The places on the source, from 0 to 1, that the first edge of a short list hides.
fn span_of(rays: Rays, shadow: PackedShadow, short_list: u32) -> vec2f {
    let scale = 0.5 / max(rays.spread, LEAST_SPREAD);
    let outwards = vec2f(-1.0, 1.0);
    let ends = along_rays(rays, load_edge(edge_address(shadow, MASKS, short_list % (1u << INDEX_BITS) - 1u)));
    let ahead = ends.along > vec2f(NEAREST_HIT);
    let slopes = (ends.across + outwards * rays.slack) / ends.along;
    let places = slopes * scale + (0.5 + outwards * (SLOPE_MARGIN * scale));
    let span = select(vec2f(0.0, 1.0), saturate(places), ahead);
    let rounding = rays.slack * abs(ends.along.y - ends.along.x);
    let blocks = (perp_dot(ends.across, ends.along) < -rounding) & any(ahead);
    return vec2f(span.x, select(0.0, span.y, blocks));
}

fn share_within(span: vec2f) -> f32 {
    return saturate(span_share(2.0 * span - 1.0, 1.0));
}

// The share of the source that is left past the edges of a short list. It is negative if they hide
// three parts of it.
fn past_short_list(rays: Rays, shadow: PackedShadow, short_list: u32) -> f32 {
    // All is hidden within the hull, but for the gap.
    var hull = span_of(rays, shadow, short_list);
    var rest = (short_list - SHORT_LIST) >> INDEX_BITS;
    var open = 1.0;
    if rest != 0u {
        var gap = vec2f(1.0, 0.0);
        loop {
            let span = span_of(rays, shadow, rest);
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
            rest >>= INDEX_BITS;
            if rest == 0u {
                break;
            }
        }
        if gap.x < gap.y {
            open += share_within(gap);
        }
    }
    return open - share_within(hull);
}
