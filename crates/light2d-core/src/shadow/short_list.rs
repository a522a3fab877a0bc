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

use glam::Vec2;

use super::{
    coverage::shares_left_of,
    visibility::{LEAST_SPREAD, NEAREST_HIT, SLOPE_MARGIN, WideRays, in_ray_axes},
};
use crate::{
    layout::{
        Data,
        cell_codes::{INDEX_BITS, SHORT_LIST},
        shadow::{PackedEdge, PackedShadow},
    },
    wide::{Mask, Wide, Wide2},
};

/// The indices of the edges in a short list.
#[inline(always)]
fn indices(short_list: u32) -> impl Iterator<Item = u32> {
    let mut rest = short_list - SHORT_LIST;
    core::iter::from_fn(move || {
        let field = rest % (1 << INDEX_BITS);
        rest >>= INDEX_BITS;
        field.checked_sub(1)
    })
}

/// The places on the source, from 0 to 1, that an edge hides from each surface. It starts at `x` and ends at `y`.
#[inline(always)]
fn span_of(rays: &WideRays, edge: &PackedEdge) -> Wide2 {
    let WideRays { toward, offset, slack, .. } = *rays;
    let scale = 0.5 / rays.spread.max(Wide::splat(LEAST_SPREAD));
    let seen = |end: Vec2| in_ray_axes(end.to_array(), [toward.x, toward.y], [offset.x, offset.y]);
    let ((a_across, a_along), (b_across, b_along)) = (seen(edge.a), seen(edge.b));
    let (a_is_ahead, b_is_ahead) =
        (a_along.cmpgt(Wide::splat(NEAREST_HIT)), b_along.cmpgt(Wide::splat(NEAREST_HIT)));
    let margin = SLOPE_MARGIN * scale;
    let start = ((a_across - slack) / a_along * scale + (0.5 - margin)).saturate();
    let end = ((b_across + slack) / b_along * scale + (0.5 + margin)).saturate();
    // As in `Rays::is_behind`. These edges are near their light, so the slack covers their ends too.
    let rounding = slack * (b_along - a_along).abs();
    let blocks =
        (a_across * b_along - b_across * a_along).cmplt(-rounding) & (a_is_ahead | b_is_ahead);
    Wide2 {
        x: Wide::select(a_is_ahead, start, Wide::ZERO),
        y: Wide::select(blocks, Wide::select(b_is_ahead, end, Wide::ONE), Wide::ZERO),
    }
}

#[inline(always)]
fn share_within(span: Wide2) -> Wide {
    let [start, end] = [span.x + span.x - 1.0, span.y + span.y - 1.0];
    (shares_left_of(end, 1.0) - shares_left_of(start, 1.0)).max(Wide::ZERO)
}

/// The share of the source that each surface sees past some edges, and where that is wrong since they
/// hide three parts of it.
#[inline(always)]
pub(super) fn past_short_list(
    rays: &WideRays,
    short_list: u32,
    (data, shadow): (&Data, &PackedShadow),
) -> (Wide, Mask) {
    let (empty, is_some) = (Wide2::splat(Vec2::X), |span: Wide2| span.x.cmplt(span.y));
    // All is hidden within the hull, but for the gap.
    let (mut indices, mut hull) = (indices(short_list), empty);
    if let Some(first) = indices.next() {
        hull = span_of(rays, &shadow.listed(data, first));
    }
    let (mut gap, mut is_wrong) = (empty, Mask::FALSE);
    for index in indices {
        let span = span_of(rays, &shadow.listed(data, index));
        let (counts, had_gap) = (is_some(span), is_some(gap));
        let before = Wide2::select(is_some(hull), hull, span);
        let apart = Wide2 { x: before.y.min(span.y), y: before.x.max(span.x) };
        let joined = Wide2 { x: before.x.min(span.x), y: before.y.max(span.y) };
        let (trims_start, trims_end) = (span.x.cmple(gap.x), span.y.cmpge(gap.y));
        let trimmed = Wide2 {
            x: Wide::select(trims_start, gap.x.max(span.y), gap.x),
            y: Wide::select(trims_end, gap.y.min(span.x), gap.y),
        };
        is_wrong = is_wrong | counts & had_gap & (is_some(apart) | !(trims_start | trims_end));
        hull = Wide2::select(counts, joined, hull);
        gap = Wide2::select(counts, Wide2::select(had_gap, trimmed, apart), gap);
    }
    let open = if is_some(gap).any() { 1.0 + share_within(gap) } else { Wide::ONE };
    (open - share_within(hull), is_wrong)
}
