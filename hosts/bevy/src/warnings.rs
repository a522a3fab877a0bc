//! Warns once of each thing that is skipped.

use std::{
    fmt::Display,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy::{platform::collections::HashSet, prelude::*};

/// The main world and the render world share one.
#[derive(Resource, Clone, Default)]
pub(crate) struct Warnings(Arc<Mutex<Skipped>>);

#[derive(Default)]
struct Skipped {
    known: HashSet<(Entity, &'static str)>,
    /// These wait, with their causes, for the main world, which has the entities' names.
    unreported: Vec<(Entity, &'static str, String)>,
}

impl Warnings {
    /// A game that spawns bad entities without end must not run out of memory for it.
    const MOST: usize = 1 << 16;

    /// Warns that something of a main-world entity's is skipped, unless that has been said.
    pub fn skip(&self, entity: Entity, what: &'static str, cause: impl Display) {
        let Skipped { known, unreported } = &mut *self.lock();
        if known.len() < Self::MOST && known.insert((entity, what)) {
            unreported.push((entity, what, cause.to_string()));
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

    fn lock(&self) -> MutexGuard<'_, Skipped> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Warnings>().add_systems(Last, report);
}

fn report(warnings: Res<Warnings>, names: Query<&Name>) {
    for (entity, what, cause) in warnings.lock().unreported.drain(..) {
        let name = names.get(entity).map(|it| format!(" ({:?})", it.as_str())).unwrap_or_default();
        warn!("the {what} of entity {entity}{name} is skipped: {cause}");
    }
}

/// An error's message, less the library's own number for the item, which means nothing in Bevy.
pub(crate) fn cause(error: light2d::Error) -> String {
    match error {
        light2d::Error::Invalid(invalid) => invalid.problem.to_string(),
        other => other.to_string(),
    }
}
