//! Puts each light's edges into a frame, or copies them from the last one if nothing has changed.

use alloc::vec::Vec;
use core::mem::swap;

use glam::{DVec2, Vec2};

use super::{
    Bins, Casters, Source,
    memory::{Answer, Memory},
    sectors::{MOST_LISTED, store_list},
    source::SEARCH_MARGIN,
};
use crate::{
    Error, Sun,
    error::check_limit,
    layout::{
        Data, Texel,
        shadow::{PackedShadow, SunGrid},
    },
    limits::MAX_SHADOW_PAIRS,
    math::Bounds,
    occluder::Occluders,
};

/// All that a source's edges depend on, but for the occluders.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Request {
    pub source: Source,
    pub search: Bounds,
    /// As for [`Casters::gather_for_light`].
    pub far_from: Option<DVec2>,
    /// Whether the cell pass will classify it.
    pub is_classified: bool,
}

impl Request {
    /// The same for any two that ask about the same place.
    pub(super) fn hash(&self) -> u32 {
        let [x, y] = self.source.position.to_array().map(f64::to_bits);
        ((x ^ x >> 32 ^ y.rotate_left(19)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32
    }

    /// Holds every edge that can be in its answer.
    fn searched(&self) -> Bounds {
        self.search.grown(self.source.scale(self.search) * SEARCH_MARGIN)
    }
}

/// The working memory for a frame's shadows.
#[derive(Debug, Default)]
pub(crate) struct ShadowPacker {
    casters: Casters,
    bins: Bins,
    last: Memory,
    this: Memory,
    /// The edges of the answers of both.
    kept: Vec<Texel>,
    /// Where the fixed occluders have changed between the two.
    changes: Vec<Bounds>,
}

impl ShadowPacker {
    /// Starts a frame.
    pub fn begin(&mut self, occluders: &Occluders<'_>) {
        (self.casters.examined, self.bins.tried) = (0, 0);
        swap(&mut self.last, &mut self.this);
        self.this.answers.clear();
        self.last.compact(&mut self.kept);
        self.this.occluders = (occluders.revision(), occluders.stretch);
        let ((revision, stretch), changes) = (self.last.occluders, &mut self.changes);
        changes.clear();
        let is_known = stretch == occluders.stretch && occluders.changes_since(revision, changes);
        self.last
            .index(|request| is_known && !changes.iter().any(|it| it.overlaps(request.searched())));
    }

    /// Appends a source's edges. Returns where it is taken to be, and where they are.
    pub fn light(
        &mut self,
        request: Request,
        occluders: &Occluders<'_>,
        data: &mut Data,
    ) -> Result<(DVec2, PackedShadow), Error> {
        let Request { source, search, far_from, is_classified } = request;
        let is_still = !occluders.any_moving_in(request.searched());
        let known = self.last.find(request).filter(|_| is_still);

        let first = data.next_address();
        let (position, shadow) = if let Some(known @ Answer { texels: Some(texels), .. }) = known {
            (known.position, known.shadow.moved_to(data.append(&self.kept[texels.clone()])?))
        } else {
            let position = self.casters.gather_for_light(&source, occluders, search, far_from);
            let shadow = match self.casters.list.len() {
                0 => PackedShadow { source: self.casters.source, ..PackedShadow::NONE },
                ..=MOST_LISTED if is_classified && far_from.is_none() => {
                    store_list(&self.casters, &source, data)?
                }
                _ => {
                    self.casters.sort();
                    self.bins.store_wedges(&self.casters, &source, data)?
                }
            };
            (position, shadow)
        };
        if is_still {
            let keep = || {
                let start = self.kept.len();
                self.kept.extend_from_slice(data.texels_from(first));
                start..self.kept.len()
            };
            let texels = known.map(|it| it.texels.clone().unwrap_or_else(keep));
            self.this.answers.push(Answer { request, position, shadow, texels });
        }
        self.check_work().map(|()| (position, shadow))
    }

    /// Appends the edges that shade `ground`, which is relative to the world point `origin`, from a
    /// sun that lies `toward` it.
    pub fn sun(
        &mut self,
        (sun, toward): (&Sun, Vec2),
        occluders: &Occluders<'_>,
        (origin, ground): (DVec2, Bounds),
        data: &mut Data,
    ) -> Result<(PackedShadow, SunGrid), Error> {
        self.casters.gather_for_sun(sun, occluders, origin, ground);
        let stored = self.bins.store_grid(&self.casters, toward, ground, data)?;
        self.check_work().map(|()| stored)
    }

    /// The pairs of a source and an edge so far. Those that are dropped take no room in a frame, so
    /// its size does not bound them.
    pub fn work(&self) -> u64 {
        self.casters.examined + self.bins.tried / 8
    }

    /// Counts in what others have done for the same frame.
    pub fn add_work(&mut self, pairs: u64) -> Result<(), Error> {
        self.casters.examined += pairs;
        self.check_work()
    }

    fn check_work(&self) -> Result<(), Error> {
        check_limit(
            "pairs of a light with shadows and an edge near it",
            self.work(),
            MAX_SHADOW_PAIRS,
        )
    }
}
