//! Which of a sun's rays to a region may still be open, past the edges that have been found so far.
//!
//! ```text
//!            \  |  /
//!      =======\=|=/===        an edge closes the rays that are sure to meet it
//!              \|/
//!     +--+--+--+--+--+--+     a ray is known by its slope, and by where it crosses this line
//!     |     region      |
//! ```
//!
//! There is a bit for each band of slopes and each short stretch of the line. It is cleared only if every
//! such ray is blocked. So an edge that meets only cleared rays cannot change the light anywhere in the
//! region, and leaving it out is exact. In a crowded level, all are cleared within a few views' widths.

use core::ops::Range;

use glam::DVec2;

use crate::math::{Bounds, set_bits};

const WORDS: usize = 16;
const COLUMNS: f64 = 64.0 * WORDS as f64;
const MOST_BANDS: usize = 32;
/// Covers the shader's rounding of a slope, and of a place as a share of its distance.
const MARGIN: f64 = 1e-5;

/// Places are in the sun's axes, where x runs across the rays and y along them.
pub(super) struct OpenRays {
    bits: [[u64; WORDS]; MOST_BANDS],
    /// A bit for each band that has any ray open.
    bands: u32,
    /// The left end of the line.
    corner: DVec2,
    columns_per_unit: f64,
    least_slope: f64,
    band_width: f64,
}

/// Each word that has some of these columns, with a mask of them.
#[inline]
fn masks(Range { start, end }: Range<usize>) -> impl Iterator<Item = (usize, u64)> {
    let words = if start < end { start / 64..end.div_ceil(64) } else { 0..0 };
    words.map(move |word| {
        (
            word,
            u64::MAX << start.saturating_sub(64 * word)
                & u64::MAX >> (64 * word + 64).saturating_sub(end),
        )
    })
}

impl OpenRays {
    /// All the rays to `region` whose slopes are within `spread`.
    pub fn new(region: Bounds, spread: f64) -> Self {
        let (size, spread) = (region.max - region.min, spread + MARGIN);
        let fringe =
            spread * size.y + MARGIN * region.max.abs().max(region.min.abs()).max_element() + 1e-18;
        // A view's width away, a band is then about two columns wide.
        let count = ((spread * COLUMNS) as usize).clamp(1, MOST_BANDS);
        Self {
            bits: [[u64::MAX; WORDS]; MOST_BANDS],
            bands: u32::MAX >> (MOST_BANDS - count),
            corner: region.min - DVec2::X * fringe,
            columns_per_unit: COLUMNS / (size.x + 2.0 * fringe),
            least_slope: -spread,
            band_width: 2.0 * spread / count as f64,
        }
    }

    /// The least and the greatest column of the rays in a band that pass through a point.
    #[inline]
    fn columns_through(&self, point: DVec2, band: u32) -> [f64; 2] {
        let offset = (point - self.corner) * self.columns_per_unit;
        let middle =
            offset.x + (self.least_slope + (f64::from(band) + 0.5) * self.band_width) * offset.y;
        let half = (0.5 * self.band_width + MARGIN) * offset.y.abs();
        [middle - half, middle + half]
    }

    /// Whether an open ray may pass through a box.
    pub fn may_meet(&self, Bounds { min, max }: Bounds) -> bool {
        set_bits(self.bands).any(|band| {
            let [near, far] =
                [min.y, max.y].map(|y| self.columns_through(DVec2::new(min.x, y), band));
            let last = near[1].max(far[1]) + (max.x - min.x) * self.columns_per_unit + 1.0;
            let columns = near[0].min(far[0]) as usize..last.min(COLUMNS) as usize;
            masks(columns).any(|(word, mask)| self.bits[band as usize][word] & mask != 0)
        })
    }

    /// Closes the rays that some edges stop. These lie wholly before the region, and each stops what passes
    /// right of its first end and left of its second.
    pub fn block(&mut self, edges: impl Iterator<Item = [DVec2; 2]>) {
        // Edges that follow each other are taken as one, or the rays near their corner would stay open.
        let mut chains = [None::<[DVec2; 2]>; 4];
        for (slot, [mut a, mut b]) in edges.filter(|[a, b]| a.x <= b.x).enumerate() {
            for chain in &mut chains {
                if let Some([start, end]) = chain.take_if(|[start, end]| *end == a || *start == b) {
                    (a, b) = if end == a { (start, b) } else { (a, end) };
                }
            }
            chains[slot % 4]
                .replace([a, b])
                .into_iter()
                .for_each(|chain| self.close_between(chain));
        }
        chains.into_iter().flatten().for_each(|chain| self.close_between(chain));
    }

    fn close_between(&mut self, [a, b]: [DVec2; 2]) {
        for band in set_bits(self.bands) {
            let (first, end) = (self.columns_through(a, band)[1], self.columns_through(b, band)[0]);
            let bits = &mut self.bits[band as usize];
            masks((first + 1.0) as usize..end.min(COLUMNS) as usize)
                .for_each(|(word, mask)| bits[word] &= !mask);
            self.bands &= !(u32::from(*bits == [0; WORDS]) << band);
        }
    }
}
