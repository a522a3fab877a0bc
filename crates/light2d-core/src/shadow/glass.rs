//! How much light passes some tinted panes, each of which covers part of the source.
//!
//! The answer is the mean, over the rays, of the product of the tints that each meets. Two sums
//! bound it from below, and the greater is taken. Adding up what each pane absorbs is exact where
//! panes lie side by side, so corners and leaded windows have no seams. Adding up the logarithms is
//! exact where all rays meet the same tints, as with a hard source.

use glam::{Vec2, Vec3};

use crate::math::TINY;

pub(super) struct Glass {
    /// The shares of the source between which all the panes lie.
    hull: Vec2,
    absorbed: Vec3,
    logarithm: Vec3,
}

impl Glass {
    pub const NONE: Self =
        Self { hull: Vec2::new(1.0, 0.0), absorbed: Vec3::ZERO, logarithm: Vec3::ZERO };

    /// Puts a pane over the source between two shares.
    pub fn add_pane(&mut self, shares: Vec2, tint: Vec3) {
        let width = shares.y - shares.x;
        if width > 0.0 {
            self.hull = Vec2::new(self.hull.x.min(shares.x), self.hull.y.max(shares.y));
            self.absorbed += width * (1.0 - tint);
            self.logarithm += width * tint.map(|channel| libm::log2f(channel.max(TINY)));
        }
    }

    pub fn passed(&self) -> Vec3 {
        let width = self.hull.y - self.hull.x;
        if width <= 0.0 {
            return Vec3::ONE;
        }
        let stacked = width * (self.logarithm / width).map(libm::exp2f);
        1.0 - width + stacked.max(width - self.absorbed)
    }
}
