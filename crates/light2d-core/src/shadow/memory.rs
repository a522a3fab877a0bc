//! Remembers lights' edges from one frame to the next.

use alloc::vec::Vec;
use core::ops::Range;

use glam::DVec2;

use super::Request;
use crate::layout::{Texel, shadow::PackedShadow};

#[derive(Debug)]
pub(super) struct Answer {
    pub request: Request,
    pub position: DVec2,
    pub shadow: PackedShadow,
    /// Where its edges are kept. There are none until it has been asked for twice, since most lights that move go on moving.
    pub texels: Option<Range<usize>>,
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

/// The answers of one frame that no moving occluder had a part in. They are found by their lights' places in
/// the world, so the order of the lights does not matter.
#[derive(Debug, Default)]
pub(super) struct Memory {
    pub answers: Vec<Answer>,
    /// The revision of the fixed occluders, and how they were stretched.
    pub occluders: (u32, DVec2),
    /// A hash table of each answer's index plus 1.
    slots: Vec<u32>,
}

/// How many slots in a row are tried. Any more lights in one place are not remembered.
const TRIES: usize = 16;

impl Memory {
    fn slots_for(&self, request: &Request) -> impl Iterator<Item = usize> + use<> {
        let (first, mask) = (request.hash() as usize, self.slots.len().saturating_sub(1));
        (0..TRIES.min(mask)).map(move |step| first.wrapping_add(step) & mask)
    }

    /// Makes those of its answers findable that `holds` accepts.
    pub fn index(&mut self, holds: impl Fn(&Request) -> bool) {
        self.slots.clear();
        self.slots.resize((4 * self.answers.len()).next_power_of_two(), 0);
        for (number, answer) in (1..).zip(&self.answers).filter(|(_, it)| holds(&it.request)) {
            if let Some(slot) = self.slots_for(&answer.request).find(|&slot| self.slots[slot] == 0)
            {
                self.slots[slot] = number;
            }
        }
    }

    /// Drops the kept edges that none of its answers has, once those are most of them.
    pub fn compact(&mut self, kept: &mut Vec<Texel>) {
        let (old, ranges) = (kept.len(), self.answers.iter().flat_map(|it| &it.texels));
        if old > 2 * ranges.map(Range::len).sum::<usize>() {
            for range in self.answers.iter_mut().flat_map(|it| &mut it.texels) {
                let start = kept.len() - old;
                kept.extend_from_within(range.clone());
                *range = start..kept.len() - old;
            }
            kept.drain(..old);
        }
    }

    pub fn find(&self, request: Request) -> Option<&Answer> {
        let indices = self.slots_for(&request).map_while(|slot| self.slots[slot].checked_sub(1));
        indices.map(|index| &self.answers[index as usize]).find(|answer| answer.answers(request))
    }
}
