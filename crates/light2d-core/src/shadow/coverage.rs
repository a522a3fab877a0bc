//! How much of a round source is hidden by a set of overlapping spans.
//!
//! ```text
//!     -spread                                         +spread
//!        |######|        ####          ######      |#####|
//!               '---------------- window ----------'
//!                       island         island
//! ```
//!
//! The source is a range of rays' slopes, weighted as a disc seen from afar. A span that reaches in
//! from either end narrows the *window*. One that lies within the window is an *island*, and spans that
//! touch an island are merged with it first. So the window and its islands never overlap, and an
//! overlap of spans counts once, which makes seams between tiles tight.
//!
//! Two islands are kept exactly, so that most penumbrae have no bands. A third turns them into a mask
//! of 128 equal shares of the disc. The shader keeps that mask in the islands' registers.

use glam::Vec2;

use crate::{math::ENDLESS, wide::Wide};

/// A span that overlaps no other and has no share.
pub(super) const NO_SPAN: Vec2 = Vec2::splat(ENDLESS);

pub(super) struct Coverage {
    /// The slope of the outermost ray.
    spread: f32,
    window: Vec2,
    inner: Inner,
}

/// What is hidden within the window.
enum Inner {
    Islands([Vec2; 2]),
    Mask(u128),
}

impl Coverage {
    pub fn new(spread: f32) -> Self {
        Self { spread, window: Vec2::new(-spread, spread), inner: Inner::Islands([NO_SPAN; 2]) }
    }

    /// Whether further spans can make no difference.
    pub fn is_settled(&self) -> bool {
        self.window.x >= self.window.y
    }

    /// Hides the source from `span.x` to `span.y`.
    pub fn cover(&mut self, mut span: Vec2) {
        if let Inner::Islands(islands) = &mut self.inner {
            islands.iter_mut().for_each(|island| absorb(&mut span, island));
        }
        if span.x <= self.window.x {
            self.window.x = self.window.x.max(span.y);
        } else if span.y >= self.window.y {
            self.window.y = self.window.y.min(span.x);
        } else {
            self.add_island(span);
        }
    }

    fn add_island(&mut self, span: Vec2) {
        let bits = |span| span_bits(span, self.spread);
        self.inner = match self.inner {
            Inner::Islands([NO_SPAN, other] | [other, NO_SPAN]) => Inner::Islands([span, other]),
            Inner::Islands([one, other]) => Inner::Mask(bits(one) | bits(other) | bits(span)),
            Inner::Mask(mask) => Inner::Mask(mask | bits(span)),
        };
    }

    /// The share of the source that is left.
    pub fn uncovered(&self) -> f32 {
        match self.inner {
            _ if self.is_settled() => 0.0,
            Inner::Mask(mask) => {
                (span_bits(self.window, self.spread) & !mask).count_ones() as f32 / 128.0
            }
            Inner::Islands([one, other]) => {
                let [window, one, other] =
                    [self.window, one, other].map(|span| span_share(span, self.spread));
                // Rounding can turn the span of an enormous edge inside out.
                (window - one - other).clamp(0.0, 1.0)
            }
        }
    }
}

/// Joins an island to a span that overlaps it.
fn absorb(span: &mut Vec2, island: &mut Vec2) {
    if island.x <= span.y && span.x <= island.y {
        *span = Vec2::new(span.x.min(island.x), span.y.max(island.y));
        *island = NO_SPAN;
    }
}

/// The share of a disc that a span hides.
fn span_share(span: Vec2, radius: f32) -> f32 {
    let shares = disc_shares(span, radius);
    shares.y - shares.x
}

/// The share of a disc that lies left of each end of a span.
pub(super) fn disc_shares(span: Vec2, radius: f32) -> Vec2 {
    let shares = shares_left_of(Wide::from_fn(|lane| span[lane % 2]), radius);
    Vec2::new(shares[0], shares[1])
}

/// The same for a place in each lane, within 1e-4.
///
/// The segment beyond `u` has the area `(1 − u)^1.5` times a factor that is almost straight.
#[inline(always)]
pub(super) fn shares_left_of(places: Wide, radius: f32) -> Wide {
    let u = places.abs().min(Wide::splat(radius)) / radius;
    let segment = (1.0 - u) * (1.0 - u).sqrt() * (0.5 + u * (0.1129 - 0.0134 * u));
    Wide::select(places.cmplt(Wide::ZERO), segment, 1.0 - segment)
}

/// The bits of a mask whose middles lie within a span.
fn span_bits(span: Vec2, radius: f32) -> u128 {
    let shares = disc_shares(span, radius);
    bits_below(shares.y) & !bits_below(shares.x)
}

fn bits_below(share: f32) -> u128 {
    !u128::MAX.unbounded_shl((share * 128.0 + 0.5) as u32)
}
