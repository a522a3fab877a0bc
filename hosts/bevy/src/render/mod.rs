//! Lights what Bevy draws, inside Bevy's own 2D phases.
//!
//! ```text
//!     begin_frames ─▶ meshes, tile maps, scenes, radiators ─▶ sprites ─▶ finish_frames ─▶ Bevy sorts and draws
//! ```
//!
//! Each lit view has a frame of the library's. Whatever is drawn in it stores its material there, and asks for a
//! [shading](shading::Shading): a lit variant of its pipeline, and a bind group with the lighting and its maps. The
//! lighting itself is the library's shader, which these variants import.

mod art_parts;
#[cfg(feature = "ecs_tilemap")]
mod ecs_tilemap;
mod materials;
mod meshes;
mod pipelines;
mod radiators;
mod shading;
mod sprites;
mod textures;
mod threads;
mod times;
mod views;

#[cfg(feature = "scene")]
pub(crate) use art_parts::queue_part;
use bevy::{
    core_pipeline::core_2d::Transparent2d,
    prelude::*,
    render::{Render, RenderApp, RenderStartup, RenderSystems, render_phase::sort_phase_system},
};
pub use meshes::LitMaterial2dPlugin;
pub(crate) use times::report_times;
#[cfg(feature = "scene")]
pub(crate) use {textures::Gpu, views::LitViews};

use crate::{gather::Stages, warnings::Warnings};

/// The steps of a lit frame. They come after every other plugin has queued its items, and before those are sorted.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FrameSystems {
    Begin,
    Record,
    Finish,
}

pub(crate) fn plugin(app: &mut App) {
    let warnings = app.world().resource::<Warnings>().clone();
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    let steps = (FrameSystems::Begin, FrameSystems::Record, FrameSystems::Finish);
    render_app
        .insert_resource(warnings)
        .init_resource::<Stages>()
        .init_resource::<materials::Materials>()
        .init_resource::<radiators::Radiators>()
        .configure_sets(
            Render,
            steps
                .chain()
                .in_set(RenderSystems::PhaseSort)
                .before(sort_phase_system::<Transparent2d>),
        )
        .add_systems(RenderStartup, start)
        .add_systems(ExtractSchedule, (views::extract, materials::extract, radiators::extract))
        .add_systems(
            Render,
            (
                textures::forget_stale.pipe(views::begin_frames).in_set(FrameSystems::Begin),
                radiators::record.in_set(FrameSystems::Record),
                // Runs of sprites are cut wherever another item lies between them, so they are recorded last.
                sprites::record.pipe(views::finish_frames).in_set(FrameSystems::Finish),
            ),
        );
    app.add_plugins((pipelines::plugin, art_parts::plugin, sprites::plugin, meshes::plugin));
    app.add_plugins(threads::plugin);
    #[cfg(feature = "ecs_tilemap")]
    app.add_plugins(ecs_tilemap::plugin);
}

/// Makes all that belongs to a device. Bevy runs this again after losing one.
fn start(world: &mut World) {
    let gpu = textures::Gpu::from_world(world);
    world.insert_resource(gpu);
    world.insert_resource(views::LitViews::default());
    world.insert_resource(pipelines::LitPipelines::default());
}
