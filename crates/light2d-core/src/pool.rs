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
    /// Lends the first set that nobody holds, or else one from `create`, after `fill` has written it.
    ///
    /// # Errors
    ///
    /// Those of `create` and `fill`.
    pub fn lend<E>(
        &mut self,
        create: impl FnOnce() -> Result<T, E>,
        fill: impl FnOnce(&mut T) -> Result<(), E>,
    ) -> Result<Arc<T>, E> {
        for slot in &mut self.slots {
            if let Some(idle) = Arc::get_mut(slot) {
                return fill(idle).map(|()| slot.clone());
            }
        }
        let mut new = create()?;
        let (filled, slot) = (fill(&mut new), Arc::new(new));
        self.slots.push(slot.clone());
        filled.map(|()| slot)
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
