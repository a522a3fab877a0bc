//! How much of a round source is hidden by a set of overlapping spans.
//!
//! The source is a range of rays' slopes, weighted as a disc seen from afar. Spans that reach in
//! from either end, and two more between them, are kept exactly, so that most penumbrae have no
//! bands. A pixel that needs more starts again with a mask of 128 equal shares of the disc. Either
//! way an overlap counts once, which makes seams between tiles tight.

use glam::Vec2;

use crate::math::{ENDLESS, sqrt};

/// A span that overlaps no other and has no share.
pub(super) const NO_SPAN: Vec2 = Vec2::splat(ENDLESS);

/// There were too many islands to keep, and the spans must be sampled.
pub(crate) const SPILLED: f32 = -1.0;

pub(super) struct Coverage {
    /// Whether spans go into `mask`, and nowhere else.
    sampled: bool,
    /// The slope of the outermost ray.
    spread: f32,
    /// What is left between the spans that reach in from the ends.
    window: Vec2,
    /// Hidden spans inside the window, apart from each other.
    islands: [Vec2; 2],
    spilled: bool,
    mask: u128,
}

impl Coverage {
    pub fn none(spread: f32, sampled: bool) -> Self {
        let window = Vec2::new(-spread, spread);
        Self { sampled, spread, window, islands: [NO_SPAN; 2], spilled: false, mask: 0 }
    }

    /// Whether further spans can make no difference.
    pub fn is_settled(&self) -> bool {
        self.window.x >= self.window.y
    }

    /// Hides the source from `span.x` to `span.y`.
    pub fn cover(&mut self, mut span: Vec2) {
        if self.sampled {
            self.mask |= share_bits(disc_shares(span, self.spread));
            return;
        }
        for island in &mut self.islands {
            if island.x <= span.y && span.x <= island.y {
                span = Vec2::new(span.x.min(island.x), span.y.max(island.y));
                *island = NO_SPAN;
            }
        }
        if span.x <= self.window.x {
            self.window.x = self.window.x.max(span.y);
        } else if span.y >= self.window.y {
            self.window.y = self.window.y.min(span.x);
        } else if let Some(free) = self.islands.iter_mut().find(|island| **island == NO_SPAN) {
            *free = span;
        } else {
            (self.spilled, self.window) = (true, NO_SPAN);
        }
    }

    /// The share that is left, or `SPILLED`.
    pub fn uncovered(&self) -> f32 {
        if self.sampled {
            return self.mask.count_zeros() as f32 / 128.0;
        }
        if self.is_settled() {
            return if self.spilled { SPILLED } else { 0.0 };
        }
        let [window, first, second] = [self.window, self.islands[0], self.islands[1]]
            .map(|span| disc_shares(span, self.spread));
        // Rounding can turn the span of an enormous edge inside out.
        ((window.y - window.x) - (first.y - first.x) - (second.y - second.x)).clamp(0.0, 1.0)
    }
}

/// The share of a disc that lies left of each end of a span, within 1e-4.
///
/// The segment beyond `u` has the area `(1 − u)^1.5` times a factor that is almost straight.
pub(super) fn disc_shares(span: Vec2, radius: f32) -> Vec2 {
    span.map(|end| {
        let u = end.abs().min(radius) / radius;
        let segment = (1.0 - u) * sqrt(1.0 - u) * (0.5 + u * (0.1129 - 0.0134 * u));
        if end < 0.0 { segment } else { 1.0 - segment }
    })
}

/// The bits whose middles lie between two shares.
fn share_bits(shares: Vec2) -> u128 {
    let below = |share: f32| !u128::MAX.unbounded_shl((share * 128.0 + 0.5) as u32);
    below(shares.y) & !below(shares.x)
}
