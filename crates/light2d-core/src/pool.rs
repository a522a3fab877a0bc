//! Reuse of a back end's GPU buffers from frame to frame.

use alloc::{sync::Arc, vec::Vec};

/// A back end's sets of buffers, one for each prepared frame that the host still holds.
#[derive(Debug)]
pub struct Pool<T> {
    slots: Vec<Arc<T>>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self { slots: Vec::new() }
    }
}

impl<T> Pool<T> {
    /// Adds a new set.
    pub fn add(&mut self, set: T) {
        self.slots.push(Arc::new(set));
    }

    /// Lends the first set that nobody holds, after `fill` has written it.
    ///
    /// # Panics
    ///
    /// If none is [`idle`](Self::idle).
    pub fn lend(&mut self, fill: impl FnOnce(&mut T)) -> Arc<T> {
        for slot in &mut self.slots {
            if let Some(idle) = Arc::get_mut(slot) {
                fill(idle);
                return slot.clone();
            }
        }
        panic!("no set of buffers is idle")
    }

    /// The sets that nobody holds.
    pub fn idle(&mut self) -> impl Iterator<Item = &mut T> {
        self.slots.iter_mut().filter_map(Arc::get_mut)
    }

    /// All the sets.
    pub fn iter(&self) -> impl Iterator<Item = &Arc<T>> {
        self.slots.iter()
    }
}
