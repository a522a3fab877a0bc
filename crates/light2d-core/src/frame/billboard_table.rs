//! Fills one source's [table of billboards](crate::layout::billboard), by a counting sort.

use alloc::vec::Vec;

use super::tiles::{Run, pair_with_run};
use crate::{
    Error,
    layout::{Data, billboard::BillboardEntry, shadow::Bin},
    math::ENDLESS,
};

/// Reused from one source to the next.
#[derive(Debug, Default)]
pub(super) struct BillboardTable {
    bin_count: u32,
    /// Each billboard, with the depths at which its shadow starts and ends.
    shadows: Vec<(BillboardEntry, [f32; 2])>,
    /// Pairs of a bin and a place in `shadows`. Bins past the last start again at the first, as wedges do.
    pairs: Vec<[u32; 2]>,
    bins: Vec<Bin>,
}

impl BillboardTable {
    pub fn reset(&mut self, bin_count: u32) {
        self.bin_count = bin_count;
        self.shadows.clear();
        self.pairs.clear();
    }

    /// How many entries its bins have in all.
    pub fn entry_count(&self) -> usize {
        self.pairs.len()
    }

    /// Files a billboard in some runs of bins.
    #[inline(always)]
    pub fn add(
        &mut self,
        entry: BillboardEntry,
        depths: [f32; 2],
        runs: impl IntoIterator<Item = Run>,
    ) {
        for run in runs {
            pair_with_run(&mut self.pairs, run, self.shadows.len() as u32);
        }
        self.shadows.push((entry, depths));
    }

    /// Appends it unless it is empty, and returns the address at which it ends.
    #[inline]
    pub fn store(&mut self, data: &mut Data) -> Result<Option<u32>, Error> {
        let Self { bin_count, shadows, pairs, bins } = self;
        if pairs.is_empty() {
            return Ok(None);
        }
        bins.clear();
        bins.resize(
            *bin_count as usize,
            Bin { lit_until: ENDLESS, dark_from: -ENDLESS, first: 0, count: 0 },
        );
        for [number, shadow] in pairs.iter_mut() {
            *number = (*number).min(number.wrapping_sub(*bin_count));
            let (bin, [near, far]) = (&mut bins[*number as usize], shadows[*shadow as usize].1);
            bin.lit_until = if near < bin.lit_until { near } else { bin.lit_until };
            bin.dark_from = if far > bin.dark_from { far } else { bin.dark_from };
            bin.count += 1;
        }

        let (address, texels) = data.allocate(pairs.len() + bins.len())?;
        let mut next = 0;
        for (bin, texel) in bins.iter_mut().zip(texels.iter_mut().rev()) {
            *texel = bytemuck::cast(Bin { first: address + next, ..*bin });
            (bin.first, next) = (next, next + bin.count);
        }
        for &[bin, shadow] in pairs.iter() {
            let place = &mut bins[bin as usize].first;
            texels[*place as usize] = bytemuck::cast(shadows[shadow as usize].0);
            *place += 1;
        }
        Ok(Some(data.next_address()))
    }
}
