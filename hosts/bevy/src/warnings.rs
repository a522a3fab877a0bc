//! Warns once of each thing that is skipped.

use std::{
    fmt::Display,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::{platform::collections::HashSet, prelude::*};

/// What has been warned of. The main world and the render world share one.
#[derive(Resource, Clone, Default)]
pub(crate) struct Warnings(Arc<Mutex<HashSet<(Entity, &'static str)>>>);

impl Warnings {
    /// A game that spawns bad entities without end must not run out of memory for it.
    const MOST: usize = 1 << 16;

    /// Warns that something of a main-world entity's is skipped, unless that has been said.
    pub fn skip(&self, entity: Entity, what: &'static str, cause: impl Display) {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if known.len() < Self::MOST && known.insert((entity, what)) {
            warn!("the {what} of entity {entity} is skipped: {cause}");
        }
    }

    /// The value of a result, or else a warning.
    pub fn ok<T>(
        &self,
        entity: Entity,
        what: &'static str,
        result: Result<T, impl Display>,
    ) -> Option<T> {
        result.map_err(|cause| self.skip(entity, what, cause)).ok()
    }
}

/// An error's message, less the library's own number for the item, which means nothing in Bevy.
pub(crate) fn cause(error: light2d::Error) -> String {
    match error {
        light2d::Error::Invalid(invalid) => invalid.problem.to_string(),
        other => other.to_string(),
    }
}
