//! Lights the tile maps of `bevy_ecs_tilemap` that have its standard material.
//!
//! They take all four bind groups that a browser allows, but that material's group is empty, so the lighting takes its
//! place. The crate's draw function for a material would bind that group again. It has another that binds only the first
//! three, which it registers just before. Neither type can be named, so the other is found by that order.

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    prelude::*,
    render::{
        Render, RenderApp,
        render_phase::{
            Draw, DrawError, DrawFunctionId, DrawFunctions, TrackedRenderPass,
            ViewSortedRenderPhases,
        },
        sync_world::MainEntity,
        view::ExtractedView,
    },
};
use bevy_ecs_tilemap::prelude::{MaterialTilemapHandle, StandardTilemapMaterial, TilemapId};

use super::{
    FrameSystems,
    materials::Recorder,
    pipelines::{Base, Kind},
    views::LitViews,
};

pub(super) fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp).add_systems(Render, record.in_set(FrameSystems::Record));
}

fn record(
    (mut views, mut recorder): (ResMut<LitViews>, Recorder),
    (mut phases, draws): (
        ResMut<ViewSortedRenderPhases<Transparent2d>>,
        Res<DrawFunctions<Transparent2d>>,
    ),
    (extracted, chunks): (Query<&ExtractedView>, Query<(&TilemapId, &Transform)>),
    tilemaps: Query<&MainEntity, With<MaterialTilemapHandle<StandardTilemapMaterial>>>,
    mut lit_draw: Local<Option<DrawFunctionId>>,
) {
    for (&camera, view) in views.iter_mut() {
        let Some(phase) =
            extracted.get(camera).ok().and_then(|it| phases.get_mut(&it.retained_view_entity))
        else {
            continue;
        };
        for item in phase.items.values_mut() {
            let Ok((&TilemapId(tilemap), &transform)) = chunks.get(item.entity.0) else { continue };
            let Ok(entity) = tilemaps.get(tilemap) else { continue };
            let base = Base::Pipeline(item.pipeline, Kind::EcsTilemap);
            let material = recorder.store(view, entity.id(), &transform.into(), base.dimension());
            let shading = view.shadings.want(base, material);
            view.shadings.of_items.insert(item.entity, shading);
            item.draw_function =
                *lit_draw.get_or_insert_with(|| wrap_draw(&draws, item.draw_function));
        }
    }
}

/// Wraps the draw function that comes before the standard material's, and returns its id.
fn wrap_draw(draws: &DrawFunctions<Transparent2d>, of_material: DrawFunctionId) -> DrawFunctionId {
    let (functions, place) = (&mut draws.write().draw_functions, of_material.0 as usize - 1);
    let plain = functions.remove(place);
    functions.insert(place, Box::new(DrawLitChunk(plain)));
    DrawFunctionId(place as u32)
}

struct DrawLitChunk(Box<dyn Draw<Transparent2d>>);

impl Draw<Transparent2d> for DrawLitChunk {
    fn prepare(&mut self, world: &World) {
        self.0.prepare(world);
    }

    fn draw<'w>(
        &mut self,
        world: &'w World,
        pass: &mut TrackedRenderPass<'w>,
        view: Entity,
        item: &Transparent2d,
    ) -> Result<(), DrawError> {
        let shadings =
            &world.resource::<LitViews>().get(&view).ok_or(DrawError::ViewEntityNotFound)?.shadings;
        let Some(pipeline) =
            shadings.of_items.get(&item.entity).and_then(|it| shadings.bind(*it, pass))
        else {
            return Ok(());
        };
        let (batch_range, extra_index) = (item.batch_range.clone(), item.extra_index.clone());
        self.0.draw(
            world,
            pass,
            view,
            &Transparent2d { pipeline, batch_range, extra_index, ..*item },
        )
    }
}
