//! Questions about light, for game logic.

use bevy::{ecs::system::SystemParam, prelude::*};
use light2d::{Features, Lighting, Probe, Sight, Surface};

use crate::{
    FogMemory2d, Lighting2d,
    gather::{CameraLighting, Stages},
};

/// Answers questions about light and sight, anywhere in the world and with no GPU. The answers agree with the picture.
///
/// It knows the world as it was at the last [`Light2dSystems`](crate::Light2dSystems). It takes the settings and the
/// `RenderLayers` of the lit camera with the lowest `order`, unless it is asked [`of`](Self::of) another. With no lit camera
/// it takes the default layer, and no ambient light.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_light2d::prelude::*;
/// fn is_spotted(probe: &Probe2d, guard: Vec2, thief: Vec2) -> bool {
///     probe.line_of_sight(guard, thief) && probe.light_at(thief).luminance() > 0.2
/// }
/// ```
#[derive(SystemParam)]
pub struct Probe2d<'w, 's> {
    stages: Res<'w, Stages>,
    cameras: Query<
        'w,
        's,
        (Entity, &'static Camera, &'static CameraLighting, Option<&'static FogMemory2d>),
        With<Lighting2d>,
    >,
    no_camera: Local<'s, NoCamera>,
}

#[derive(Default)]
#[doc(hidden)]
pub struct NoCamera(CameraLighting);

impl Probe2d<'_, '_> {
    /// All the direct light on the ground at a point, ambient light included.
    pub fn light_at(&self, point: Vec2) -> LinearRgba {
        LinearRgba::from_f32_array(self.get().light_at(&Surface::new(point)).into())
    }

    /// Whether no occluder lies between two points.
    pub fn line_of_sight(&self, from: Vec2, to: Vec2) -> bool {
        Probe::new(&self.lighting().with_lights(&[])).line_of_sight(&Sight::new(from, to))
    }

    /// Whether the viewers of the camera's fog see a point.
    pub fn can_see(&self, point: Vec2) -> bool {
        Probe::new(&self.lighting().with_lights(&[])).can_see(point)
    }

    /// The library's own probe, which answers more kinds of question. Each call above makes one, and that looks at every
    /// light, so use this to ask many things at once.
    pub fn get(&self) -> Probe<'_> {
        Probe::new(&self.lighting())
    }

    /// As [`get`](Self::get), for one camera, if that is lit.
    pub fn of(&self, camera: Entity) -> Option<Probe<'_>> {
        self.lighting_of(camera).as_ref().map(Probe::new)
    }

    /// The lights, the occluders and the settings as the library has them.
    pub fn lighting(&self) -> Lighting<'_> {
        let first = self.cameras.iter().min_by_key(|(entity, camera, ..)| (camera.order, *entity));
        let plain =
            || Some(self.stages.get(&self.no_camera.0.layers)?.lighting(&self.no_camera.0, None));
        first
            .and_then(|(entity, ..)| self.lighting_of(entity))
            .or_else(plain)
            .unwrap_or(Lighting::new(&[]))
    }

    /// What shaders need for the present lights and occluders, wherever they move: see [`Lighting2d::features`].
    pub fn features(&self) -> Features {
        Features::of_lighting(&self.lighting())
    }

    fn lighting_of(&self, camera: Entity) -> Option<Lighting<'_>> {
        let (_, _, settings, memory) = self.cameras.get(camera).ok()?;
        Some(self.stages.get(&settings.layers)?.lighting(settings, memory.map(|it| &it.0)))
    }
}
