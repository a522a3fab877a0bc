//! Turns changes to occluders into edits of each stage's index.

use bevy::{
    camera::visibility::RenderLayers,
    ecs::entity::{EntityHashMap, EntityHashSet},
    prelude::*,
    sprite::Anchor,
};
use light2d::Occluder;

use super::{Outlines, Stages, index::Edit, parent_of, pictures::Pictures, sees};
use crate::{Occluder2d, OccluderShape, warnings::Warnings};

/// An occluder counts as moving from its third change, until it has stood still for this many frames. To index it as
/// fixed is dearer, but the lights near a moving one cannot keep their shadows.
const FRAMES_TO_SETTLE: u64 = 30;
const CHANGES_TO_MOVE: u32 = 3;

/// What is remembered from frame to frame.
#[derive(Default)]
pub(super) struct History {
    frame: u64,
    /// Those that have changed lately: when they last did, and how often.
    restless: EntityHashMap<(u64, u32)>,
    /// Each occluder of tiles as it last was.
    tiles: EntityHashMap<Occluder2d>,
}

impl History {
    /// Counts a change, and returns whether the occluder is moving.
    fn note_change(&mut self, entity: Entity) -> bool {
        let (last, count) = self.restless.entry(entity).or_default();
        (*last, *count) = (self.frame, count.saturating_add(1));
        *count >= CHANGES_TO_MOVE
    }

    /// Remembers an occluder of tiles, and returns those that differ from last time if nothing else does.
    fn changed_tiles(&mut self, entity: Entity, now: &Occluder2d) -> Option<Vec<([u32; 2], bool)>> {
        let OccluderShape::Tiles { columns, solid, .. } = &now.shape else {
            self.tiles.remove(&entity);
            return None;
        };
        let mut before = self.tiles.insert(entity, now.clone())?;
        let OccluderShape::Tiles { solid: old, .. } = &mut before.shape else { return None };
        let place =
            |index: usize| Some([(index as u32).checked_rem(*columns)?, index as u32 / columns]);
        let mut changes = Vec::new();
        for (index, (old, &new)) in
            old.iter_mut().zip(solid).enumerate().filter(|(_, (old, new))| **old != **new)
        {
            changes.push((place(index)?, new));
            *old = new;
        }
        (before == *now).then_some(changes)
    }
}

pub(super) fn gather(
    occluders: Query<(
        Entity,
        Ref<Occluder2d>,
        (Ref<GlobalTransform>, Ref<InheritedVisibility>, Option<Ref<RenderLayers>>),
        Option<(Ref<Sprite>, Ref<Anchor>)>,
    )>,
    (mut removed, mut without_layers): (
        RemovedComponents<Occluder2d>,
        RemovedComponents<RenderLayers>,
    ),
    (mut stages, mut pictures, mut history): (ResMut<Stages>, ResMut<Pictures>, Local<History>),
    (outlines, warnings): (Outlines, Res<Warnings>),
) {
    history.frame += 1;
    let (frame, without_layers) = (history.frame, without_layers.read().collect::<EntityHashSet>());
    let mut common = Vec::new();
    for entity in removed.read().filter(|&entity| !occluders.contains(entity)) {
        history.tiles.remove(&entity);
        history.restless.remove(&entity);
        common.push((entity, Edit::Removed));
    }
    for (entity, (_, changes)) in
        history.restless.extract_if(|_, (last, _)| frame - *last > FRAMES_TO_SETTLE)
    {
        common.extend((changes >= CHANGES_TO_MOVE).then_some((entity, Edit::Settled)));
    }
    let mut edited: Vec<_> = stages
        .iter_mut()
        .map(|(layers, stage)| (layers, &mut stage.occluders, common.clone()))
        .collect();
    let has_new_stage = edited.iter().any(|(_, index, _)| index.is_new());

    for (entity, own, (transform, visibility, layers), sprite) in &occluders {
        let is_traced = matches!(own.shape, OccluderShape::Traced { .. });
        let is_redrawn = sprite.as_ref().filter(|_| is_traced).is_some_and(|(sprite, anchor)| {
            sprite.is_changed()
                || anchor.is_changed()
                || pictures.changed.contains(&sprite.image.id())
        });
        let has_moved = transform.is_changed()
            || visibility.is_changed()
            || layers.as_ref().map_or_else(|| without_layers.contains(&entity), Ref::is_changed)
            || is_redrawn;
        let is_changed = has_moved || own.is_changed();
        if !is_changed && !has_new_stage {
            continue;
        }
        let tiles = own
            .is_changed()
            .then(|| history.changed_tiles(entity, &own))
            .flatten()
            .filter(|_| !has_moved);
        let is_moving = is_changed && tiles.is_none() && history.note_change(entity);
        let mut made = None;
        for (seen_layers, index, edits) in
            edited.iter_mut().filter(|(_, index, _)| is_changed || index.is_new())
        {
            let make = || {
                let sprite = sprite.as_ref().map(|(sprite, anchor)| (&**sprite, &**anchor));
                let outline = outline_of(&own.shape, sprite, &outlines, &mut pictures);
                let mut occluder = own.apply_to(warnings.ok(entity, "`Occluder2d`", outline)??);
                parent_of(&transform).occluder(&mut occluder);
                Some(occluder)
            };
            let edit = match &tiles {
                _ if !visibility.get() || !sees(seen_layers, layers.as_deref()) => None,
                Some(tiles) if index.is_fixed(entity) => Some(Edit::Tiles(tiles.clone())),
                _ => made.get_or_insert_with(make).clone().map(if is_moving {
                    Edit::Moving
                } else {
                    Edit::Fixed
                }),
            };
            edits.extend(
                edit.or((!index.is_new()).then_some(Edit::Removed)).map(|edit| (entity, edit)),
            );
        }
    }
    edited.into_iter().for_each(|(_, index, edits)| index.edit(frame, edits, &warnings));
}

/// There is none while a sprite's image is loading.
fn outline_of(
    shape: &OccluderShape,
    sprite: Option<(&Sprite, &Anchor)>,
    outlines: &Outlines,
    pictures: &mut Pictures,
) -> Result<Option<Occluder>, String> {
    Ok(Some(match shape {
        OccluderShape::Rectangle(size) => Occluder::rectangle(*size),
        OccluderShape::Circle(radius) => Occluder::circle(*radius),
        OccluderShape::Capsule { length, radius } => Occluder::capsule(*length, *radius),
        OccluderShape::Polygon(points) => Occluder::polygon(points.iter().copied()),
        OccluderShape::Polyline(points) => Occluder::polyline(points.iter().copied()),
        OccluderShape::Custom(custom) => custom.0.clone(),
        OccluderShape::Tiles { columns, tile_size, solid } => {
            let width = *columns as usize;
            if solid.len().checked_rem(width) != Some(0) {
                return Err(format!(
                    "its {} tiles are no whole number of rows of {columns}",
                    solid.len()
                ));
            }
            Occluder::tiles([*columns, (solid.len() / width) as u32], *tile_size, |x, y| {
                solid[y * width + x]
            })
        }
        &OccluderShape::Traced { threshold, tolerance } => {
            let (sprite, anchor) =
                sprite.ok_or("its shape is traced from a `Sprite`, and the entity has none")?;
            let Some((region, outline)) = outlines.of(sprite, anchor) else { return Ok(None) };
            let trace = light2d::Trace::new()
                .with_region(region)
                .with_threshold(threshold)
                .with_tolerance(tolerance);
            let traced = pictures.traced(sprite.image.id(), trace, &outlines.images)?;
            return Ok(traced
                .map(|it| it.with_transform(outline.uv_to_world(&light2d::Camera::new([0, 0])))));
        }
    }))
}
