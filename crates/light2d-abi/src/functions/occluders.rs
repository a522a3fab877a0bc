//! Outlines, and occluders that stay

use light2d_core::{self as core, internal::IdMap};

use crate::{
    objects::{OccluderSet, Outline, call, create, destroy},
    pointers::{In, Out},
    records::{Flag, Image, Occluder, Trace},
    status::{Failure, Result, Status},
};

/// What an [`OccluderSet`] stands for.
#[derive(Debug, Default)]
pub struct SetObject {
    pub(crate) set: core::OccluderSet,
    /// No two sets have an id in common.
    pub(crate) ids: IdMap<u32, core::OccluderId>,
}

impl SetObject {
    fn member(&self, id: u32) -> Result<core::OccluderId> {
        let missing =
            || Failure::new(Status::BadHandle, format!("the set has no occluder with the id {id}"));
        self.ids.get(id).copied().ok_or_else(missing)
    }

    fn members(&self, ids: In<u32>, count: usize) -> Result<Vec<core::OccluderId>> {
        ids.slice(count, "ids")?.iter().map(|&id| self.member(id)).collect()
    }
}

/// The core numbers an occluder by its place in its set, which the caller does not know.
fn blame(index: usize, error: core::Error) -> Failure {
    let failure = match error {
        core::Error::Invalid(invalid) => Failure::new(Status::Invalid, invalid.problem.to_string()),
        other => other.into(),
    };
    failure.within(&format_args!("occluders[{index}]"))
}

/// Traces the opaque texels of an image.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_trace_outline(
    image: In<Image>,
    trace: In<Trace>,
    outline: Out<Outline>,
) -> Status {
    create(outline, |_| trace.get("trace")?.outline(&image.get("image")?.to_core()?))
}

/// Makes one shape of all that is inside any of some solids, with holes where they enclose open ground. Its points are in the world.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_join_occluders(
    occluders: In<Occluder>,
    count: usize,
    outline: Out<Outline>,
) -> Status {
    create(outline, |objects| {
        Ok(core::Occluder::joined(occluders.map(count, "occluders", |it| it.to_core(objects))?)?)
    })
}

/// Destroys it. Sets keep their own copies.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_destroy_outline(outline: Outline) -> Status {
    destroy(outline)
}

/// Makes an empty set. Give it to a lighting as its `fixed_occluders`.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_create_occluder_set(set: Out<OccluderSet>) -> Status {
    create(set, |_| Ok(SetObject::default()))
}

/// Destroys it.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_destroy_occluder_set(set: OccluderSet) -> Status {
    destroy(set)
}

/// Adds occluders to a set, and writes an id for each unless `ids` is null. If any is invalid, none is added.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_insert_occluders(
    set: OccluderSet,
    occluders: In<Occluder>,
    count: usize,
    ids: Out<u32>,
) -> Status {
    call(|objects| {
        let room = if ids.is_null() { 0 } else { count };
        ids.check(room, "ids")?;
        let occluders = occluders.map(count, "occluders", |it| it.to_core(objects))?;
        let own: Vec<_> = occluders.iter().map(|_| objects.new_id()).collect();
        let (object, mut members) = (&mut *objects.get_mut(set)?, Vec::new());
        // A level's worth is indexed faster at once, and that finds no fault which the loop would not.
        if let Some(whole) =
            object.ids.is_empty().then(|| core::OccluderSet::new(&occluders).ok()).flatten()
        {
            members.extend(whole.ids());
            object.set = whole;
        }
        for (index, occluder) in occluders.iter().enumerate().skip(members.len()) {
            match object.set.insert(occluder) {
                Ok(member) => members.push(member),
                Err(error) => {
                    members.into_iter().try_for_each(|it| object.set.remove(it))?;
                    return Err(blame(index, error));
                }
            }
        }
        own.iter().zip(members).for_each(|(&id, member)| object.ids.insert(id, member));
        ids.fill(room, "ids", own)
    })
}

/// Replaces the occluders with some ids, to move or change them. It stops at one that is invalid. Only lights near them lose their cached shadows.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_replace_occluders(
    set: OccluderSet,
    ids: In<u32>,
    occluders: In<Occluder>,
    count: usize,
) -> Status {
    call(|objects| {
        let occluders = occluders.map(count, "occluders", |it| it.to_core(objects))?;
        let mut object = objects.get_mut(set)?;
        for (index, (member, occluder)) in
            object.members(ids, count)?.into_iter().zip(&occluders).enumerate()
        {
            object.set.replace(member, occluder).map_err(|error| blame(index, error))?;
        }
        Ok(())
    })
}

/// Removes the occluders with some ids.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_remove_occluders(set: OccluderSet, ids: In<u32>, count: usize) -> Status {
    call(|objects| {
        let mut object = objects.get_mut(set)?;
        for (id, member) in ids.slice(count, "ids")?.iter().zip(object.members(ids, count)?) {
            if object.ids.remove(*id).is_some() {
                object.set.remove(member)?;
            }
        }
        Ok(())
    })
}

/// Builds or breaks one tile of an occluder whose shape is tiles.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_set_solid(
    set: OccluderSet,
    id: u32,
    column: u32,
    row: u32,
    solid: Flag,
) -> Status {
    call(|objects| {
        let mut object = objects.get_mut(set)?;
        let member = object.member(id)?;
        Ok(object.set.set_tile(member, [column, row], solid.is_set())?)
    })
}

/// Tells whether one such tile is solid.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_is_solid(
    set: OccluderSet,
    id: u32,
    column: u32,
    row: u32,
    solid: Out<bool>,
) -> Status {
    call(|objects| {
        let object = objects.get(set)?;
        solid.set(object.set.is_solid(object.member(id)?, [column, row])?, "solid")
    })
}
