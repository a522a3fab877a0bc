//! Where a set of occluders has changed, so that only the lights there look for their edges again.

use alloc::collections::VecDeque;
use core::sync::atomic::{AtomicU32, Ordering};

use crate::math::Bounds;

/// After more edits than this between two frames, every light looks again.
const REMEMBERED: usize = 1024;

/// A number that nothing else has been given, so that even a set and its edited clone differ. It is never 0.
pub(super) fn unique_number() -> u32 {
    static LAST: AtomicU32 = AtomicU32::new(0);
    LAST.fetch_add(1, Ordering::Relaxed).wrapping_add(1).max(1)
}

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    /// Names what the set holds now. It is 0 for one that has never held anything.
    pub revision: u32,
    /// The latest comes first.
    edits: VecDeque<Edit>,
}

#[derive(Clone, Copy, Debug)]
struct Edit {
    revision_before: u32,
    bounds: Bounds,
}

impl History {
    pub fn new() -> Self {
        Self { revision: unique_number(), edits: VecDeque::new() }
    }

    pub fn note(&mut self, bounds: Bounds) {
        self.edits.truncate(REMEMBERED - 1);
        self.edits.push_front(Edit {
            revision_before: core::mem::replace(&mut self.revision, unique_number()),
            bounds,
        });
    }

    /// Where the set differs from an earlier revision, if that is known.
    pub fn since(&self, revision: u32) -> Option<impl Iterator<Item = Bounds>> {
        let count = if revision == self.revision {
            0
        } else {
            self.edits.iter().position(|it| it.revision_before == revision)? + 1
        };
        Some(self.edits.iter().take(count).map(|it| it.bounds))
    }
}
