//! The short way past up to four plain edges, which most pixels of a penumbra take.
//!
//! ```text
//!     0                                   1     places on the source
//!     |     ##########       #######      |
//!           '-------- hull --------'
//!                     '-gap-'
//! ```
//!
//! The cell pass has made sure that no ray meets one of these edges beyond the source. So an edge needs
//! no clipping: an end that is behind the surface hides all of its side. What they hide together is
//! their hull less one gap. If a second gap would open, the pixel takes the long way in `visibility`.

use glam::{BVec4A, Vec2, Vec4};

use super::{
    coverage::shares_left_of,
    visibility::{LEAST_SPREAD, NEAREST_HIT, SLOPE_MARGIN, WideRays, in_ray_axes},
};
use crate::{
    layout::{cell_codes::INDEX_BITS, shadow::PackedEdge},
    wide::Wide2,
};

/// The indices of the edges in a short list.
pub(super) fn indices(short_list: u32) -> impl Iterator<Item = u32> {
    (0..4).map_while(move |slot| {
        ((short_list >> (slot * INDEX_BITS)) % (1 << INDEX_BITS)).checked_sub(1)
    })
}

/// The places on the source, from 0 to 1, that an edge hides from each surface. It starts at `x` and ends at `y`.
#[inline(always)]
fn span_of(rays: &WideRays, edge: &PackedEdge) -> Wide2 {
    let WideRays { toward, offset, slack, .. } = *rays;
    let scale = 0.5 / rays.spread.max(Vec4::splat(LEAST_SPREAD));
    let seen = |end: Vec2| in_ray_axes(end.to_array(), [toward.x, toward.y], [offset.x, offset.y]);
    let ((a_across, a_along), (b_across, b_along)) = (seen(edge.a), seen(edge.b));
    let is_ahead = |along: Vec4| along.cmpgt(Vec4::splat(NEAREST_HIT));
    let place = |across: Vec4, along: Vec4, outwards: f32| {
        let slope = (across + outwards * slack) / along;
        let place = (slope * scale + (0.5 + outwards * (SLOPE_MARGIN * scale))).saturate();
        Vec4::select(is_ahead(along), place, Vec4::splat(outwards.max(0.0)))
    };
    // As in `Rays::is_behind`. These edges are near their light, so the slack covers their ends too.
    let rounding = slack * (b_along - a_along).abs();
    let blocks = (a_across * b_along - b_across * a_along).cmplt(-rounding)
        & (is_ahead(a_along) | is_ahead(b_along));
    let end = Vec4::select(blocks, place(b_across, b_along, 1.0), Vec4::ZERO);
    Wide2 { x: place(a_across, a_along, -1.0), y: end }
}

#[inline(always)]
fn share_within(span: Wide2) -> Vec4 {
    let left_of = |place: Vec4| shares_left_of(2.0 * place - 1.0, 1.0);
    (left_of(span.y) - left_of(span.x)).max(Vec4::ZERO)
}

/// The share of the source that each surface sees past some edges, and where that is wrong since they
/// hide three parts of it.
#[inline(always)]
pub(super) fn past_short_list(
    rays: &WideRays,
    mut edges: impl Iterator<Item = PackedEdge>,
) -> (Vec4, BVec4A) {
    let (empty, is_some) = (Wide2::splat(Vec2::X), |span: Wide2| span.x.cmplt(span.y));
    // All is hidden within the hull, but for the gap.
    let mut hull = edges.next().map_or(empty, |edge| span_of(rays, &edge));
    let (mut gap, mut is_wrong) = (empty, BVec4A::FALSE);
    for edge in edges {
        let span = span_of(rays, &edge);
        let (counts, had_gap) = (is_some(span), is_some(gap));
        let before = Wide2::select(is_some(hull), hull, span);
        let apart = Wide2 { x: before.y.min(span.y), y: before.x.max(span.x) };
        let joined = Wide2 { x: before.x.min(span.x), y: before.y.max(span.y) };
        let (trims_start, trims_end) = (span.x.cmple(gap.x), span.y.cmpge(gap.y));
        let trimmed = Wide2 {
            x: Vec4::select(trims_start, gap.x.max(span.y), gap.x),
            y: Vec4::select(trims_end, gap.y.min(span.x), gap.y),
        };
        is_wrong |= counts & had_gap & (is_some(apart) | !(trims_start | trims_end));
        hull = Wide2::select(counts, joined, hull);
        gap = Wide2::select(counts, Wide2::select(had_gap, trimmed, apart), gap);
    }
    let open = if is_some(gap).any() { 1.0 + share_within(gap) } else { Vec4::ONE };
    (open - share_within(hull), is_wrong)
}
