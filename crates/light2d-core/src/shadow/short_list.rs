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

use glam::{BVec2, Vec2};

use super::{
    coverage::span_share,
    visibility::{LEAST_SPREAD, NEAREST_HIT, Rays, SLOPE_MARGIN},
};
use crate::layout::{cell_codes::INDEX_BITS, shadow::PackedEdge};

/// The indices of the edges in a short list.
pub(super) fn indices(short_list: u32) -> impl Iterator<Item = u32> {
    (0..4).map_while(move |slot| {
        ((short_list >> (slot * INDEX_BITS)) % (1 << INDEX_BITS)).checked_sub(1)
    })
}

/// The places on the source, from 0 to 1, that an edge hides.
fn span_of(rays: &Rays, edge: &PackedEdge) -> Vec2 {
    let (outwards, scale) = (Vec2::new(-1.0, 1.0), 0.5 / rays.spread.max(LEAST_SPREAD));
    let (across, along) = rays.along_rays(edge);
    let ahead = along.cmpgt(Vec2::splat(NEAREST_HIT));
    let slopes = (across + outwards * rays.slack) / along;
    let places = slopes * scale + (0.5 + outwards * (SLOPE_MARGIN * scale));
    let span = Vec2::select(ahead, places.max(Vec2::ZERO).min(Vec2::ONE), Vec2::Y);
    // As in `Rays::is_behind`. These edges are near their light, so the slack covers their ends too.
    let rounding = rays.slack * (along.y - along.x).abs();
    if across.perp_dot(along) < -rounding && ahead.any() { span } else { Vec2::ZERO }
}

fn share_within(span: Vec2) -> f32 {
    span_share(2.0 * span - 1.0, 1.0).max(0.0)
}

/// The share of the source that is left past some edges, unless they hide three parts of it.
pub(super) fn past_short_list(rays: &Rays, edges: impl Iterator<Item = PackedEdge>) -> Option<f32> {
    let mut spans = edges.map(|edge| span_of(rays, &edge)).filter(|span| span.x < span.y);
    // All is hidden within the hull, but for the gap.
    let (mut hull, mut gap) = (spans.next().unwrap_or(Vec2::ZERO), Vec2::X);
    for span in spans {
        let apart = Vec2::new(hull.y.min(span.y), hull.x.max(span.x));
        hull = Vec2::new(hull.x.min(span.x), hull.y.max(span.y));
        let trims = BVec2::new(span.x <= gap.x, span.y >= gap.y);
        if gap.x >= gap.y {
            gap = apart;
        } else if apart.x >= apart.y && trims.any() {
            gap = Vec2::select(trims, Vec2::new(gap.x.max(span.y), gap.y.min(span.x)), gap);
        } else {
            return None;
        }
    }
    Some(1.0 + share_within(gap) - share_within(hull))
}
