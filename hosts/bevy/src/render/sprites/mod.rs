//! Draws the sprites and the text of lit views. This is the one module that Bevy 0.20 outdates, where a sprite is a mesh.
//!
//! Bevy makes a phase item of each sprite, which is most of what a crowd costs it. Here an item is a *run*: all the sprites
//! that lie between two other items in z.

mod draw;
mod quads;

use std::ops::Range;

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    math::FloatOrd,
    platform::collections::HashMap,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_phase::{DrawFunctions, ViewSortedRenderPhases},
        render_resource::*,
        renderer::{RenderDevice, RenderQueue},
        sync_world::MainEntity,
        texture::GpuImage,
        view::{ExtractedView, RenderVisibleEntities},
    },
    sprite_render::{
        DrawSprite, ExtractedSlices, ExtractedSprite, ExtractedSprites, ViewKeyCache, queue_sprites,
    },
};
use draw::DrawRun;
pub(super) use draw::descriptor;
use quads::Quad;

use super::{
    art_parts::phase_item, materials::Recorder, pipelines::Base, shading::Shading, views::LitViews,
};

/// Quads that follow each other and share their images.
struct Batch {
    quads: Range<u32>,
    image: BindGroup,
    shading: Shading,
}

/// The sprites of one view.
pub(super) struct Runs {
    quads: RawBufferVec<Quad>,
    runs: Vec<Vec<Batch>>,
    /// A group for each image that was drawn with last time.
    groups: HashMap<(TextureViewId, SamplerId), BindGroup>,
}

impl Default for Runs {
    fn default() -> Self {
        Self { quads: RawBufferVec::new(BufferUsages::VERTEX), runs: Vec::new(), groups: default() }
    }
}

/// The sprites while they are kept from Bevy's own queue.
#[derive(Resource, Default)]
struct Withheld(Option<Vec<ExtractedSprite>>);

pub(super) fn plugin(app: &mut App) {
    let render_app = app.sub_app_mut(RenderApp);
    render_app.world().resource::<DrawFunctions<Transparent2d>>().write().add(DrawRun);
    render_app.init_resource::<Withheld>().add_systems(
        Render,
        (withhold.before(queue_sprites), hand_back.after(queue_sprites))
            .in_set(RenderSystems::Queue),
    );
}

/// Spares Bevy the work of queueing sprites, if no view would draw its items.
fn withhold(
    mut sprites: ResMut<ExtractedSprites>,
    mut withheld: ResMut<Withheld>,
    views: Res<LitViews>,
    cameras: Query<(Entity, &RenderVisibleEntities), With<Camera2d>>,
) {
    let sees_sprites = |visible: &RenderVisibleEntities| {
        visible.get::<Sprite>().is_some_and(|it| it.iter_visible().next().is_some())
    };
    if cameras.iter().all(|(camera, visible)| views.contains_key(&camera) || !sees_sprites(visible))
    {
        withheld.0 = Some(std::mem::take(&mut sprites.sprites));
    }
}

fn hand_back(mut sprites: ResMut<ExtractedSprites>, mut withheld: ResMut<Withheld>) {
    if let Some(mut all) = withheld.0.take() {
        all.append(&mut sprites.sprites);
        sprites.sprites = all;
    }
}

/// The indices of the sprites that a view sees, from the back to the front. Those at one z stay in Bevy's order.
fn in_order(sprites: &[ExtractedSprite], visible: &RenderVisibleEntities) -> Vec<(FloatOrd, u32)> {
    let mut is_seen = Vec::new();
    for (_, entity) in visible.get::<Sprite>().into_iter().flat_map(|it| it.iter_visible()) {
        let index = entity.index_u32() as usize;
        is_seen.resize(is_seen.len().max(index + 1), false);
        is_seen[index] = true;
    }
    let seen = (0..)
        .zip(sprites)
        .filter(|(_, it)| is_seen.get(it.main_entity.index_u32() as usize) == Some(&true));
    let mut order: Vec<_> =
        seen.map(|(index, sprite)| (FloatOrd(sprite.transform.translation().z), index)).collect();
    order.sort_by_key(|(z, _)| *z);
    order
}

pub(super) fn record(
    (mut views, mut recorder): (ResMut<LitViews>, Recorder),
    cameras: Query<(&MainEntity, &ExtractedView, &RenderVisibleEntities)>,
    (sprites, slices, keys): (Res<ExtractedSprites>, Res<ExtractedSlices>, Res<ViewKeyCache>),
    (mut phases, draws): (
        ResMut<ViewSortedRenderPhases<Transparent2d>>,
        Res<DrawFunctions<Transparent2d>>,
    ),
    (cache, device, queue): (Res<PipelineCache>, Res<RenderDevice>, Res<RenderQueue>),
) {
    let (bevys_draw, own_draw) = (draws.read().id::<DrawSprite>(), draws.read().id::<DrawRun>());
    for (&camera, view) in views.iter_mut() {
        let Ok((main_entity, extracted, visible)) = cameras.get(camera) else { continue };
        let (Some(phase), Some(&key)) =
            (phases.get_mut(&extracted.retained_view_entity), keys.get(main_entity))
        else {
            continue;
        };
        phase.items.retain(|_, item| item.draw_function != bevys_draw);
        let mut others: Vec<_> = phase.items.values().map(|item| item.sort_key).collect();
        others.sort_unstable_by(|one, other| other.cmp(one));

        let mut earlier = std::mem::take(&mut view.runs.groups);
        view.runs.quads.clear();
        view.runs.runs.clear();
        // The image, the maps and the blend of the last batch, and that image's size.
        let (mut last, mut size) = (None, Vec2::ZERO);
        for (z, index) in in_order(&sprites.sprites, visible) {
            let sprite = &sprites.sprites[index as usize];
            if view.runs.runs.is_empty() || others.last().is_some_and(|other| *other <= z) {
                others.truncate(others.partition_point(|other| *other > z));
                phase.add_transient(phase_item(
                    extracted,
                    2 * view.runs.runs.len() as u32,
                    z.0,
                    own_draw,
                ));
                view.runs.runs.push(Vec::new());
                last = None;
            }
            let material = recorder.store(
                view,
                sprite.main_entity,
                &sprite.transform,
                TextureViewDimension::D2,
            );
            let Runs { quads, runs, groups } = &mut view.runs;
            let Some(batches) = runs.last_mut() else { continue };
            let wanted = Some((sprite.image_handle_id, material.maps, material.blend));
            if last != wanted {
                let Some(image) = recorder.images.get(sprite.image_handle_id) else { continue };
                let create = |image: &GpuImage| {
                    let entries =
                        BindGroupEntries::sequential((&image.texture_view, &image.sampler));
                    device.create_bind_group(
                        "light2d sprite image",
                        &cache.get_bind_group_layout(&draw::image_layout()),
                        &entries,
                    )
                };
                let id = (image.texture_view.id(), image.sampler.id());
                batches.push(Batch {
                    quads: quads.len() as u32..quads.len() as u32,
                    image: groups
                        .entry(id)
                        .or_insert_with(|| earlier.remove(&id).unwrap_or_else(|| create(image)))
                        .clone(),
                    shading: view.shadings.want(Base::Sprites(key, material.blend), material),
                });
                (last, size) = (wanted, image.size_2d().as_vec2());
            }
            quads::add(quads.values_mut(), sprite, &slices.slices, size, material.number);
            batches.last_mut().into_iter().for_each(|batch| batch.quads.end = quads.len() as u32);
        }
        view.runs.quads.write_buffer(&device, &queue);
    }
}
