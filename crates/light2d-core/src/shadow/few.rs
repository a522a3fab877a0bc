//! The short way past a few plain edges, which most pixels of a penumbra take.
//!
//! The cell pass has made sure that no ray meets one of them beyond the source. So an edge needs no
//! clipping: an end that is behind the surface hides all of its side.

use glam::Vec2;

use super::{
    coverage::{SPILLED, disc_shares},
    visibility::{LEAST_SPREAD, NEAREST_HIT, PackedEdge, Rays, SLOPE_MARGIN},
};

/// Set in a verdict whose other bits are up to four names: each an edge's place in its list, plus 1.
pub(crate) const NAMED: u32 = 0x2000_0000;
pub(crate) const NAME_BITS: u32 = 7;

/// The places of the edges that a verdict names.
pub(super) fn named(verdict: u32) -> impl Iterator<Item = u32> {
    (0..4)
        .map_while(move |slot| ((verdict >> (slot * NAME_BITS)) % (1 << NAME_BITS)).checked_sub(1))
}

/// Joins a span to another that it touches, or that is empty.
fn join(other: &mut Vec2, span: Vec2) -> bool {
    let joins = (span.x <= other.y && other.x <= span.y) || other.x > other.y;
    if joins {
        *other = Vec2::new(other.x.min(span.x), other.y.max(span.y));
    }
    joins
}

fn share_within(span: Vec2) -> f32 {
    let shares = disc_shares(2.0 * span - 1.0, 1.0);
    (shares.y - shares.x).max(0.0)
}

/// The share of the source that is left past some edges, or `SPILLED` if they hide three parts of it.
pub(super) fn past_named(rays: &Rays, edges: impl Iterator<Item = PackedEdge>) -> f32 {
    let outwards = Vec2::new(-1.0, 1.0);
    // These take a slope to a place on the source, from 0 to 1.
    let scale = 0.5 / rays.spread.max(LEAST_SPREAD);
    let middle = 0.5 + outwards * (SLOPE_MARGIN * scale);
    let (mut one, mut other) = (Vec2::X, Vec2::X);
    for edge in edges {
        let (across, along) = rays.along_rays(&edge);
        let ahead = along.cmpgt(Vec2::splat(NEAREST_HIT));
        let places = ((across + outwards * rays.slack) / along * scale + middle)
            .max(Vec2::ZERO)
            .min(Vec2::ONE);
        let span = Vec2::select(ahead, places, Vec2::Y);
        let hides = across.perp_dot(along) < 0.0 && ahead.any() && span.x < span.y;
        if hides && !join(&mut one, span) && !join(&mut other, span) {
            return SPILLED;
        }
    }
    let apart = other.x < other.y && !join(&mut one, other);
    (1.0 - if apart { share_within(other) } else { 0.0 } - share_within(one)).max(0.0)
}
