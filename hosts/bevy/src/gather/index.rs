//! The occluders of a stage, kept up to date by edits.
//!
//! The render world runs beside the main world and a frame behind it, so each has an index of its own. The second follows
//! the first by replaying a frame's edits, which costs as much as what has changed.

use bevy::{ecs::entity::EntityHashMap, prelude::*};
use light2d::{Error, Occluder, OccluderId, OccluderSet};

use crate::warnings::{Warnings, cause};

#[derive(Clone)]
pub(super) enum Edit {
    /// It is this now, and is expected to stay so.
    Fixed(Occluder),
    /// It is this now, and is expected to change again.
    Moving(Occluder),
    /// It was moving, and has come to rest.
    Settled,
    /// These of its tiles have become solid, or stopped being so.
    Tiles(Vec<([u32; 2], bool)>),
    Removed,
}

#[derive(Clone, Default)]
pub(crate) struct OccluderIndex {
    fixed: OccluderSet,
    ids: EntityHashMap<OccluderId>,
    moving: Vec<Occluder>,
    moving_entities: Vec<Entity>,
    /// Where each of those entities is in both lists.
    places: EntityHashMap<usize>,
    /// The first frame and the last one that it has had the edits of, and those of the last.
    frames: Option<[u64; 2]>,
    edits: Vec<(Entity, Edit)>,
}

impl OccluderIndex {
    pub fn fixed(&self) -> &OccluderSet {
        &self.fixed
    }

    pub fn moving(&self) -> &[Occluder] {
        &self.moving
    }

    pub fn moving_entity(&self, index: usize) -> Entity {
        self.moving_entities[index]
    }

    /// Whether it has yet to be told of every occluder.
    pub(super) fn is_new(&self) -> bool {
        self.frames.is_none()
    }

    pub(super) fn is_fixed(&self, entity: Entity) -> bool {
        self.ids.contains_key(&entity)
    }

    /// Makes the edits of the frame with this number.
    pub(super) fn edit(&mut self, frame: u64, edits: Vec<(Entity, Edit)>, warnings: &Warnings) {
        if !self.build_at_once(&edits) {
            for (entity, edit) in &edits {
                warnings.ok(*entity, "`Occluder2d`", self.apply(*entity, edit).map_err(cause));
            }
        }
        self.frames = Some([self.frames.map_or(frame, |[first, _]| first), frame]);
        self.edits = edits;
    }

    /// Catches up with another that is a frame ahead, or else becomes a copy of it.
    pub fn follow(&mut self, leader: &Self) {
        if self.frames.is_none()
            || self.frames.map(|[first, last]| [first, last + 1]) != leader.frames
        {
            return self.clone_from(leader);
        }
        if !self.build_at_once(&leader.edits) {
            // The leader has warned of any that fail.
            leader.edits.iter().for_each(|(entity, edit)| _ = self.apply(*entity, edit));
        }
        self.frames = leader.frames;
    }

    /// Indexes a whole level in one go, which is quicker than piece by piece. Returns whether it could.
    fn build_at_once(&mut self, edits: &[(Entity, Edit)]) -> bool {
        if edits.is_empty() || !self.ids.is_empty() || !self.moving.is_empty() {
            return false;
        }
        let fixed =
            edits.iter().map(|(_, edit)| if let Edit::Fixed(it) = edit { Some(it) } else { None });
        let Some(Ok(set)) = fixed.collect::<Option<Vec<_>>>().map(OccluderSet::new) else {
            return false;
        };
        self.ids = edits.iter().map(|(entity, _)| *entity).zip(set.ids()).collect();
        self.fixed = set;
        true
    }

    fn apply(&mut self, entity: Entity, edit: &Edit) -> Result<(), Error> {
        match edit {
            Edit::Tiles(tiles) => {
                let Some(&id) = self.ids.get(&entity) else { return Ok(()) };
                tiles
                    .iter()
                    .try_for_each(|&(tile, is_solid)| self.fixed.set_tile(id, tile, is_solid))
            }
            Edit::Settled => {
                self.take_moving(entity).map_or(Ok(()), |it| self.insert_fixed(entity, &it))
            }
            Edit::Fixed(occluder) => {
                self.remove(entity)?;
                self.insert_fixed(entity, occluder)
            }
            Edit::Moving(occluder) => {
                self.remove(entity)?;
                self.places.insert(entity, self.moving.len());
                self.moving.push(occluder.clone());
                self.moving_entities.push(entity);
                Ok(())
            }
            Edit::Removed => self.remove(entity),
        }
    }

    fn insert_fixed(&mut self, entity: Entity, occluder: &Occluder) -> Result<(), Error> {
        self.ids.insert(entity, self.fixed.insert(occluder)?);
        Ok(())
    }

    fn remove(&mut self, entity: Entity) -> Result<(), Error> {
        self.take_moving(entity);
        self.ids.remove(&entity).map_or(Ok(()), |id| self.fixed.remove(id))
    }

    fn take_moving(&mut self, entity: Entity) -> Option<Occluder> {
        let place = self.places.remove(&entity)?;
        self.moving_entities.swap_remove(place);
        if let Some(&moved) = self.moving_entities.get(place) {
            self.places.insert(moved, place);
        }
        Some(self.moving.swap_remove(place))
    }
}
