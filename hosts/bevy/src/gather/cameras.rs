//! Gathers each lit camera's settings, and adds to its fog's memory.

use bevy::{camera::visibility::RenderLayers, prelude::*};

use super::{Loaded, Stages, pictures::Pictures};
use crate::{FogMemory2d, Lighting2d, Mirror, warnings::Warnings};

/// A camera's [`Lighting2d`] in the library's terms.
#[derive(Component, Clone)]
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
