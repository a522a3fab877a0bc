//! Gathers each lit camera's settings, and adds to its fog's memory.

use bevy::{
    camera::visibility::RenderLayers,
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};

use super::{Loaded, Stages, pictures::Pictures};
use crate::{FogMemory2d, Light2d, Lighting2d, Mirror, Occluder2d, Sun2d, warnings::Warnings};

/// A camera's [`Lighting2d`] in the library's terms.
#[derive(Component, Clone)]
#[component(on_add = warn_without_plugin)]
pub(crate) struct CameraLighting {
    /// It has no lights or occluders.
    pub settings: light2d::Lighting<'static>,
    pub baked_light: Option<light2d::BakedLight>,
    pub layers: RenderLayers,
    pub features: light2d::Features,
}

impl Default for CameraLighting {
    fn default() -> Self {
        Self {
            settings: light2d::Lighting::new(&[]),
            baked_light: None,
            layers: default(),
            features: default(),
        }
    }
}

pub(super) fn gather(
    mut cameras: Query<(
        Entity,
        &Lighting2d,
        &mut CameraLighting,
        Option<&RenderLayers>,
        Option<&Loaded<light2d::BakedLight>>,
    )>,
    (mut stages, mut pictures): (ResMut<Stages>, ResMut<Pictures>),
    (images, time, warnings): (Res<Assets<Image>>, Res<Time>, Res<Warnings>),
) {
    for (entity, lighting, mut gathered, layers, loaded) in &mut cameras {
        let mut settings = lighting.to_core().with_time(time.elapsed_secs_f64());
        settings.fog = lighting.fog.to_core();
        let baked_light = match &lighting.baked_light {
            Some(own) => {
                warnings.ok(entity, "baked light", pictures.baked_light(own, &images)).flatten()
            }
            None => loaded.map(|loaded| loaded.0.clone()),
        };
        let layers = layers.unwrap_or_default().clone();
        *gathered = CameraLighting { settings, baked_light, layers, features: lighting.features };
    }
    let mut wanted: Vec<_> =
        cameras.iter().map(|(_, _, gathered, ..)| gathered.layers.clone()).collect();
    if wanted.is_empty() {
        wanted.push(default());
    }
    stages.retain(|layers, _| wanted.contains(layers));
    wanted.into_iter().for_each(|layers| _ = stages.entry(layers).or_default());
}

pub(super) fn reveal(
    mut cameras: Query<(&CameraLighting, &mut FogMemory2d), With<Lighting2d>>,
    stages: Res<Stages>,
) {
    for (camera, mut memory) in &mut cameras {
        if let Some(stage) = stages.get(&camera.layers) {
            let lighting = stage.lighting(camera, None).with_lights(&[]).with_silhouettes(&[]);
            light2d::Probe::new(&lighting).reveal(&mut memory);
        }
    }
}

/// Without the plugin, a hook is the only code of this crate that runs.
fn warn_without_plugin(world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    if !world.contains_resource::<Stages>() {
        warn!(
            "entity {entity} has a `Lighting2d`, which does nothing until `Light2dPlugin` is added"
        );
    }
}

/// Warns once if there is lighting to show before any camera has ever been lit.
pub(super) fn warn_if_none_is_lit(
    cameras: Query<Has<Lighting2d>, With<Camera2d>>,
    lighting: Query<(), Or<(With<Light2d>, With<Sun2d>, With<Occluder2d>)>>,
    mut is_settled: Local<bool>,
) {
    *is_settled |= cameras.iter().any(|is_lit| is_lit);
    if !*is_settled && !cameras.is_empty() && !lighting.is_empty() {
        *is_settled = true;
        warn!(
            "no camera has a `Lighting2d` or a `LightingFrom`, so no light, shadow or level is drawn"
        );
    }
}
