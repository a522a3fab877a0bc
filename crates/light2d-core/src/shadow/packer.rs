//! Puts each light's edges into a frame, or copies them from the last one if nothing has changed.

use alloc::vec::Vec;
use core::{mem::swap, ops::Range};

use glam::{DVec2, Vec2};

use super::{
    Bins, Casters, Source,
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
    /// The light's place in the lighting, and the source's in the light. They rise within a frame.
    pub number: (usize, u32),
    pub source: Source,
    pub search: Bounds,
    /// As for [`Casters::gather_for_light`].
    pub far_from: Option<DVec2>,
    /// Whether the cell pass will classify it.
    pub is_classified: bool,
}

#[derive(Debug)]
struct Answer {
    request: Request,
    position: DVec2,
    shadow: PackedShadow,
    /// None until it has been asked for twice, since most lights that move go on moving.
    texels: Option<Range<usize>>,
}

impl Answer {
    /// A cone may turn and keep its edges, unless its light has been moved off a wall.
    fn answers(&self, mut request: Request) -> bool {
        if self.position == request.source.position {
            request.source.aim = self.request.source.aim;
        }
        self.request == request
    }
}

/// The answers of one frame that no moving occluder had a part in.
#[derive(Debug, Default)]
struct Memory {
    answers: Vec<Answer>,
    texels: Vec<Texel>,
    /// The identity of the fixed occluders.
    fixed: u32,
}

/// The working memory for a frame's shadows.
#[derive(Debug, Default)]
pub(crate) struct ShadowPacker {
    casters: Casters,
    bins: Bins,
    last: Memory,
    /// How many of its answers have been passed.
    passed: usize,
    this: Memory,
}

impl ShadowPacker {
    /// Starts a frame.
    pub fn begin(&mut self, occluders: &Occluders<'_>) {
        (self.casters.examined, self.bins.tried) = (0, 0);
        swap(&mut self.last, &mut self.this);
        self.this.answers.clear();
        self.this.texels.clear();
        self.this.fixed = occluders.fixed.map_or(0, |set| set.identity());
        self.passed = if self.this.fixed == self.last.fixed { 0 } else { self.last.answers.len() };
    }

    /// Appends a source's edges. Returns where it is taken to be, and where they are.
    pub fn light(
        &mut self,
        request: Request,
        occluders: &Occluders<'_>,
        data: &mut Data,
    ) -> Result<(DVec2, PackedShadow), Error> {
        let Request { source, search, far_from, is_classified, number } = request;
        let ahead = &self.last.answers[self.passed..];
        self.passed += ahead.iter().take_while(|it| it.request.number < number).count();
        let is_still = !occluders.any_moving_in(search.grown(source.scale(search) * SEARCH_MARGIN));
        let known = self.last.answers.get(self.passed).filter(|it| is_still && it.answers(request));

        let first = data.next_address();
        let (position, shadow) = if let Some(known @ Answer { texels: Some(texels), .. }) = known {
            (known.position, known.shadow.moved_to(data.append(&self.last.texels[texels.clone()])?))
        } else {
            let position = self.casters.gather_for_light(&source, occluders, search, far_from);
            let shadow = match self.casters.list.len() {
                0 => PackedShadow::NONE,
                ..=MOST_LISTED if is_classified && far_from.is_none() => {
                    store_list(&self.casters, source.reach, data)?
                }
                _ => {
                    self.casters.sort();
                    self.bins.store_wedges(&self.casters, source.reach, data)?
                }
            };
            (position, shadow)
        };
        if is_still {
            let texels = known.map(|_| {
                let start = self.this.texels.len();
                self.this.texels.extend_from_slice(data.texels_from(first));
                start..self.this.texels.len()
            });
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
