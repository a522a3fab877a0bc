//! Scene files, and the levels of Tiled and LDtk, as assets.

mod art;
mod loader;
mod spawn;

use std::sync::Arc;

use bevy::prelude::*;
use light2d::scene::{LevelObject, Scene, SceneFile};
pub use loader::LitSceneSettings;

use crate::{Fog, Lighting2d, Mirror};

/// A scene file of light2d's, a Tiled map or an LDtk project, in a world whose y is up.
///
/// Load one with `assets.load::<LitScene>(path)`. It claims no file extension, so the same path can also be loaded by
/// another crate. A level's top left corner is at its origin.
#[derive(Asset, TypePath)]
pub struct LitScene {
    file: Arc<SceneFile>,
    /// Its textures belong to no renderer.
    scene: Scene,
    /// Why its art cannot be drawn, if it cannot.
    art_error: Option<String>,
}

impl LitScene {
    /// Its ambient light, its look and its other settings for a camera.
    pub fn lighting(&self) -> Lighting2d {
        let scene = &self.scene;
        let fog = scene.fog.as_ref().map(|it| Fog {
            remembered: Color::from_core(&it.remembered),
            unseen: Color::from_core(&it.unseen),
        });
        Lighting2d {
            ambient: Color::from_core(&scene.ambient),
            bounce: Mirror::from_core(&scene.bounce),
            look: Mirror::from_core(&scene.look),
            combine: Mirror::from_core(&scene.combine),
            foreshortening: scene.foreshortening,
            fog,
            ..default()
        }
    }

    /// The rectangle that its level covers, if it has one.
    pub fn level_bounds(&self) -> Option<Rect> {
        self.scene.level_bounds().map(|[one, other]| Rect::from_corners(one.into(), other.into()))
    }

    /// Those of its level's objects and entities that have a name, a class or properties, such as places to start from.
    pub fn level_objects(&self) -> &[LevelObject] {
        self.scene.level_objects()
    }

    /// The z of the first layer with this name, from that of its [`LitSceneRoot`]. Each layer is 1 in front of the last.
    pub fn layer_z(&self, name: &str) -> Option<f32> {
        self.scene.layer_names().position(|it| it == name).map(|index| index as f32)
    }
}

/// Draws a scene's art for lit cameras, and spawns its lights and occluders as [`LitSceneLights`] does.
///
/// The art follows its entity's translation, but not its rotation or scale.
#[derive(Component, Clone, Debug, Default, PartialEq, Deref, DerefMut, Reflect)]
#[require(Transform, Visibility)]
#[reflect(Component, Default, Clone, Debug, PartialEq)]
pub struct LitSceneRoot(pub Handle<LitScene>);

/// Spawns a scene's lights, suns, viewers and occluders as children, for a game that draws the art itself.
///
/// They are ordinary components, with a `Name` where the file gives one. They are spawned anew when the file is reloaded.
#[derive(Component, Clone, Debug, Default, PartialEq, Deref, DerefMut, Reflect)]
#[require(Transform, Visibility)]
#[reflect(Component, Default, Clone, Debug, PartialEq)]
pub struct LitSceneLights(pub Handle<LitScene>);

/// Gives its camera a scene's [settings](LitScene::lighting), baked light and fog memory, whenever that scene is loaded.
///
/// The last two lie where they would with the scene at the origin.
#[derive(Component, Clone, Debug, Default, PartialEq, Deref, DerefMut, Reflect)]
#[require(Lighting2d)]
#[reflect(Component, Default, Clone, Debug, PartialEq)]
pub struct LightingFrom(pub Handle<LitScene>);

pub(crate) fn plugin(app: &mut App) {
    app.init_asset::<LitScene>()
        .register_asset_loader(loader::Loader)
        .register_type::<LitSceneRoot>()
        .register_type::<LitSceneLights>()
        .register_type::<LightingFrom>()
        .add_systems(SpawnScene, (spawn::spawn_children, spawn::set_lighting))
        .add_plugins(art::plugin);
}
