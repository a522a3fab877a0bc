//! How each crate is asked for the same scene.

use bevy::prelude::*;
use bevy_firefly::prelude as firefly;
use bevy_light_2d::prelude as light_2d;
use bevy_light2d as ours;
use bevy_lit::prelude as lit;

use crate::scene;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Peer {
    /// No lighting, which shows what Bevy itself costs
    Unlit,
    /// bevy_light2d, which is light2d's own plugin
    Plugin,
    /// bevy_lit, at full resolution
    Lit,
    /// bevy_lit, at its default of half resolution
    LitHalf,
    /// bevy_light_2d
    #[value(name = "light-2d")]
    Light2d,
    /// bevy_firefly
    Firefly,
}

impl Peer {
    pub fn add_plugin(self, app: &mut App) {
        match self {
            Self::Unlit => {}
            Self::Plugin => _ = app.add_plugins(ours::Light2dPlugin),
            Self::Lit | Self::LitHalf => _ = app.add_plugins(lit::Lighting2dPlugin),
            Self::Light2d => _ = app.add_plugins(light_2d::Light2dPlugin),
            Self::Firefly => _ = app.add_plugins(firefly::FireflyPlugin),
        }
    }

    pub fn set_up_camera(self, camera: &mut EntityWorldMut<'_>, ambient: f32) {
        match self {
            Self::Unlit => {}
            Self::Plugin => {
                camera.insert(ours::Lighting2d {
                    ambient: LinearRgba::rgb(ambient, ambient, ambient).into(),
                    ..default()
                });
            }
            Self::Lit | Self::LitHalf => {
                let scale = if self == Self::LitHalf { 0.5 } else { 1.0 };
                camera.insert(lit::Lighting2dSettings { scale, ..default() });
                camera.insert(lit::AmbientLight2d { intensity: ambient, ..default() });
            }
            Self::Light2d => {
                let ambient_light = light_2d::AmbientLight2d { brightness: ambient, ..default() };
                camera.insert(light_2d::Light2d { ambient_light });
            }
            Self::Firefly => {
                let mut config = firefly::FireflyConfig::default();
                (config.ambient_brightness, config.z_sorting) = (ambient, false);
                (config.normal_mode, config.normal_attenuation) =
                    (firefly::NormalMode::Simple, 0.0);
                camera.insert(config);
            }
        }
    }

    pub fn spawn_sprite(self, world: &mut World, sprite: &scene::Sprite, depth: f32) {
        let [x, y] = sprite.position;
        let picture = Sprite::from_image(world.load_asset(&sprite.texture));
        let entity = world.spawn((picture, Transform::from_xyz(x, y, depth))).id();
        // The others have no normal maps.
        if self == Self::Firefly {
            let normals = firefly::NormalMap::from_file(&sprite.normal_map, world.resource());
            world.entity_mut(entity).insert(normals);
        } else if self == Self::Plugin {
            let normal_map = Some(world.load_asset(&sprite.normal_map));
            world.entity_mut(entity).insert(ours::LitMaterial { normal_map, ..default() });
        }
    }

    pub fn spawn_light(self, world: &mut World, light: &scene::Light) -> Entity {
        let &scene::Light { radius, intensity, shadows: cast_shadows, .. } = light;
        let color = LinearRgba::from_f32_array_no_alpha(light.color).into();
        let mut entity = world.spawn(Transform::default());
        match self {
            Self::Unlit => {}
            Self::Plugin => {
                let &scene::Light { height, shadows, source_radius, .. } = light;
                let height = Some(height);
                entity.insert(ours::Light2d {
                    radius,
                    color,
                    intensity,
                    height,
                    shadows,
                    source_radius,
                    ..default()
                });
            }
            Self::Lit | Self::LitHalf => {
                let shaped = lit::PointLight2d { outer_radius: radius, ..default() };
                entity.insert(lit::PointLight2d { color, intensity, cast_shadows, ..shaped });
            }
            Self::Light2d => {
                let shaped = light_2d::PointLight2d { radius, ..default() };
                entity.insert(light_2d::PointLight2d { color, intensity, cast_shadows, ..shaped });
            }
            Self::Firefly => {
                // Its brightest light wins, so each stays at full intensity.
                let mut lamp = firefly::PointLight2d { color, radius, cast_shadows, ..default() };
                (lamp.offset.z, lamp.core.radius) = (light.height, light.source_radius);
                // It skips a light that has no `Visibility`.
                entity.insert((lamp, Visibility::Visible));
            }
        }
        entity.id()
    }

    pub fn spawn_boxes(self, world: &mut World, boxes: impl Iterator<Item = Rect>) {
        let square = world.add_asset::<Mesh>(Rectangle::from_length(1.0));
        for bounds in boxes {
            let (place, size) =
                (Transform::from_translation(bounds.center().extend(0.0)), bounds.size());
            match self {
                Self::Unlit => {}
                Self::Plugin => _ = world.spawn((ours::Occluder2d::rectangle(size), place)),
                Self::Lit | Self::LitHalf => {
                    let shape = (Mesh2d(square.clone()), place.with_scale(size.extend(1.0)));
                    world.spawn((lit::LightOccluder2d::default(), shape));
                }
                Self::Light2d => {
                    let shape = light_2d::LightOccluder2dShape::Rectangle { half_size: size / 2.0 };
                    world.spawn((light_2d::LightOccluder2d { shape }, place));
                }
                Self::Firefly => {
                    world.spawn((firefly::Occluder2d::rectangle(size.x, size.y), place));
                }
            }
        }
    }
}
