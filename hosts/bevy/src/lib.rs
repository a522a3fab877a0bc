//! 2D lights for Bevy's own sprites, text, meshes and tile maps: normal maps, soft shadows, bounce light and fog of war.
//!
//! Add [`Light2dPlugin`], put [`Lighting2d`] on a camera, and spawn lights and occluders.
//!
//! ```no_run
//! use bevy::prelude::*;
//! use bevy_light2d::prelude::*;
//!
//! App::new()
//!     .add_plugins((DefaultPlugins, Light2dPlugin))
//!     .add_systems(Startup, |mut commands: Commands| {
//!         commands.spawn((Camera2d, Lighting2d::default()));
//!         commands.spawn(Sprite::from_color(Color::WHITE, Vec2::splat(800.0)));
//!         commands.spawn(Light2d { radius: 300.0, shadows: true, source_radius: 8.0, ..default() });
//!         commands.spawn((Occluder2d::circle(20.0), Transform::from_xyz(80.0, 0.0, 0.0)));
//!     })
//!     .run();
//! ```
//!
//! | Component | What it does |
//! |---|---|
//! | [`Lighting2d`] | Lights what a camera sees, and holds the settings of the whole picture |
//! | [`Light2d`], [`Sun2d`] | Shine |
//! | [`Occluder2d`], [`Silhouette2d`] | Cast shadows |
//! | [`LitMaterial`], [`Unlit`] | Say how a sprite, a mesh or a tile map takes light |
//! | [`Viewer2d`], [`FogMemory2d`] | See through fog of war, and remember what was seen |
//!
//! [`Probe2d`] answers game logic. Later versions may add fields, so end each struct that you write with `..default()`.

mod components;
mod gather;
#[cfg(feature = "gizmos")]
mod gizmos;
mod probe;
mod render;
#[cfg(feature = "scene")]
mod scene;
mod warnings;

use bevy::{
    app::{App, Plugin},
    asset::AssetPlugin,
};
pub use components::*;
pub use gather::Light2dSystems;
#[cfg(feature = "gizmos")]
pub use gizmos::LightingGizmos;
/// The library that does the lighting. [`Probe2d`] takes and gives its types.
pub use light2d;
pub use probe::Probe2d;
pub use render::LitMaterial2dPlugin;
#[cfg(feature = "scene")]
pub use scene::{LightingFrom, LitScene, LitSceneLights, LitSceneRoot, LitSceneSettings};

/// What most games need.
pub mod prelude {
    #[cfg(feature = "gizmos")]
    pub use crate::LightingGizmos;
    pub use crate::{
        Bounce, Cone2d, Falloff, Flicker, Fog, FogMemory2d, InFog, Inspect, Light2d, Light2dPlugin,
        Lighting2d, LitMaterial, LitMaterial2dPlugin, Look, Occluder2d, OccluderShape, Probe2d,
        Pulse, Silhouette2d, Sun2d, Unlit, Upright, Viewer2d,
    };
    #[cfg(feature = "scene")]
    pub use crate::{LightingFrom, LitScene, LitSceneLights, LitSceneRoot};
}

/// Lights what each camera with a [`Lighting2d`] sees. Add it after Bevy's `DefaultPlugins`.
#[derive(Debug, Default)]
pub struct Light2dPlugin;

impl Plugin for Light2dPlugin {
    fn build(&self, app: &mut App) {
        assert!(app.is_plugin_added::<AssetPlugin>(), "add `Light2dPlugin` after `DefaultPlugins`");
        app.add_plugins((warnings::plugin, components::plugin, gather::plugin, render::plugin));
        #[cfg(feature = "gizmos")]
        app.add_plugins(gizmos::plugin);
        #[cfg(feature = "scene")]
        app.add_plugins(scene::plugin);
    }

    fn finish(&self, app: &mut App) {
        render::report_times(app);
    }
}

/// Compiles the code in the manual.
#[cfg(all(doctest, feature = "scene", feature = "gizmos"))]
#[doc = include_str!("../../../docs/bevy.md")]
struct Manual;
