//! Collects each bin's edges, and packs them.

use alloc::vec::Vec;

use super::Casters;
use crate::{
    Error,
    layout::{
        Data, Texel,
        shadow::{Bin, PackedEdge, PackedShadow, WIDE_EDGES},
    },
    math::{ENDLESS, TINY},
};

/// A source gets fewer, wider bins when its edges times its bins could come to more than this.
pub(super) const ENTRY_BUDGET: usize = 1 << 19;

/// The bins of one source while they are filled. Reused from one source to the next.
#[derive(Debug, Default)]
pub(crate) struct Bins {
    bins: Vec<Bin>,
    /// Pairs of a bin and a caster in it.
    entries: Vec<[u32; 2]>,
    /// All the layers that any of the source's edges has.
    layers: u32,
    /// The pseudo-angles between which each of a light's casters can shade.
    pub(super) spans: Vec<[f32; 2]>,
    /// Unit vectors along the borders of the finest wedges.
    pub(super) borders: Vec<glam::Vec2>,
    /// How many bins edges have been tried in, for all sources of a frame.
    pub(super) tried: u64,
}

impl Bins {
    pub(super) fn reset(&mut self, count: u32, casters: &Casters) {
        self.layers = casters.layers();
        let empty = Bin { lit_until: ENDLESS, dark_from: ENDLESS, first: 0, count: 0 };
        self.bins.clear();
        self.bins.resize(count as usize, empty);
        self.entries.clear();
    }

    pub(super) fn is_plain(&self, edge: &PackedEdge) -> bool {
        edge.is_plain(self.layers, ENDLESS)
    }

    /// Files a caster, unless it lies in the dark. Casters must come nearest first.
    #[inline]
    pub(super) fn add(&mut self, bins: impl IntoIterator<Item = u32>, caster: usize, near: f32) {
        let all = &mut self.bins[..];
        for bin in bins {
            self.tried += 1;
            let filed = &mut all[bin as usize];
            if near <= filed.dark_from {
                filed.lit_until = if near < filed.lit_until { near } else { filed.lit_until };
                filed.count += 1;
                self.entries.push([bin, caster as u32]);
            }
        }
    }

    /// Notes that all of a bin past `depth` is dark.
    pub(super) fn darken(&mut self, bin: u32, depth: f32) {
        let dark_from = &mut self.bins[bin as usize].dark_from;
        *dark_from = dark_from.min(depth);
    }

    /// Makes a bin dark throughout, so that it takes no more edges.
    pub(super) fn black_out(&mut self, bin: u32) {
        self.tried += 1;
        let bin = &mut self.bins[bin as usize];
        (bin.lit_until, bin.dark_from) = (-ENDLESS, -ENDLESS);
    }

    /// Appends the bins, and then each one's edges.
    pub(super) fn store(
        &mut self,
        casters: &Casters,
        divisions: f32,
        data: &mut Data,
    ) -> Result<PackedShadow, Error> {
        let stride = if casters.edges().all(|edge| self.is_plain(&edge)) { 1 } else { 2 };
        let (address, texels) = data.allocate(self.bins.len() + self.entries.len() * stride)?;
        let mut next = self.bins.len() as u32;
        for (bin, texel) in self.bins.iter_mut().zip(&mut *texels) {
            *texel = bytemuck::cast(Bin { first: next, ..*bin });
            bin.first = next;
            next += bin.count * stride as u32;
        }
        for &[bin, caster] in &self.entries {
            let caster = &casters.list[caster as usize];
            let edge: &[Texel; 2] = bytemuck::cast_ref(&caster.edge);
            let place = &mut self.bins[bin as usize].first;
            texels[*place as usize] = bytemuck::cast(caster.stored_ends);
            if stride == 2 {
                texels[*place as usize + 1] = edge[1];
            }
            *place += stride as u32;
        }
        let source = if casters.is_far { -casters.source.max(TINY) } else { casters.source };
        let address = if stride == 2 { address | WIDE_EDGES } else { address };
        Ok(PackedShadow { address, dimensions: divisions.to_bits(), source, layers: self.layers })
    }
}
