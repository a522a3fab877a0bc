//! The occluders that are indexed anew for each frame.

use alloc::vec::Vec;

use super::{Occluder, OccluderSet, index::Index};
use crate::{Invalid, Item, sort};

#[derive(Clone, Debug, Default)]
pub(crate) struct MovingOccluders {
    pub(super) index: Index,
    /// The fixed leaves that these have a seam with, in order. This index has what is left of them.
    pub(super) replaced: Vec<u32>,
}

impl MovingOccluders {
    /// Indexes other occluders in the same memory, and lists the bad ones in `skipped`. They will be
    /// used together with `fixed`.
    pub fn rebuild(
        &mut self,
        occluders: &[Occluder],
        fixed: Option<&OccluderSet>,
        skipped: &mut Vec<Invalid>,
    ) {
        let (Self { index, replaced }, fixed) = (self, fixed.map(|set| &set.index));
        index.clear();
        replaced.clear();
        for (number, occluder) in occluders.iter().enumerate() {
            match index.admit(occluder, 0) {
                Ok(_) => drop(index.add(occluder, &occluder.paths)),
                Err(problem) => skipped.push(problem.of(Item::Occluder(number))),
            }
        }
        let touched = index.build(fixed);
        let Some(fixed) = fixed else { return };

        let mut search = index.search(Some(fixed));
        for leaf in touched.into_iter().filter(|&leaf| index.leaves[leaf as usize].cut.is_some()) {
            search.partners(
                (true, index, leaf),
                index.leaves[leaf as usize].bounds,
                |(is_moving, _, other)| {
                    replaced.extend((!is_moving).then_some(other));
                    true
                },
            );
        }
        sort::ascending(replaced);
        replaced.dedup();
        let cuts: Vec<_> = replaced.iter().map(|&leaf| search.cut((false, fixed, leaf))).collect();
        for (&leaf, cut) in replaced.iter().zip(cuts) {
            let body = index.add_body(*fixed.body_of(leaf));
            let copy = index.add_leaf(body, fixed.leaves[leaf as usize].given());
            index.leaves[copy as usize].set_cut(cut);
            let extent = index.extent_of(copy);
            index.bvh.insert(copy, extent);
        }
    }
}
