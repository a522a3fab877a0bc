//! Undoes a view's foreshortening, so that all lighting is worked out on ground where circles are round.
//!
//! ```text
//!       in the world              on the ground
//!                                     .-.
//!        .-""""-.        y / f       /   \
//!        '-....-'       ------>      \   /
//!                                     '-'
//! ```
//!
//! Places and directions are given as the picture shows them, and are converted. Radii, shapes, cookies and
//! openings are given on the ground already.

use alloc::vec::Vec;

use glam::{DVec2, Vec2};

use super::height::turn_face;
use crate::{Cone, Fog, Light, Lighting, Sun, Surface, Viewer, math::heading};

/// Multiplies a world's y, to give that on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stretch(pub f64);

impl Stretch {
    pub const NONE: Self = Self(1.0);

    pub fn factors(self) -> DVec2 {
        DVec2::new(1.0, self.0)
    }

    #[inline]
    pub fn point(self, [x, y]: [f32; 2]) -> [f32; 2] {
        [x, (f64::from(y) * self.0) as f32]
    }

    fn angle(self, angle: f32) -> f32 {
        // One that is out of range stays so, to be reported.
        if self == Self::NONE || angle == 0.0 || angle.abs() > crate::limits::MAX_MAGNITUDE {
            return angle;
        }
        let way = heading(angle);
        libm::atan2(way.y * self.0, way.x) as f32
    }

    pub fn light(self, light: &Light) -> Light {
        if self == Self::NONE {
            return light.clone();
        }
        let rotation = self.angle(light.rotation);
        let cone = light
            .world_cone()
            .map(|it| Cone { direction: self.angle(it.direction) - rotation, ..it });
        Light { position: self.point(light.position), rotation, cone, ..light.clone() }
    }

    pub fn sun(self, sun: &Sun) -> Sun {
        Sun { direction: self.angle(sun.direction), ..*sun }
    }

    pub fn viewer(self, viewer: &Viewer) -> Viewer {
        let cone = viewer.cone.map(|it| Cone { direction: self.angle(it.direction), ..it });
        Viewer { position: self.point(viewer.position), cone, ..*viewer }
    }

    /// For a surface that a host has made, whose face was turned to its foot line as the picture shows that.
    pub fn surface(self, surface: &Surface) -> Surface {
        let mut moved = Surface { position: self.point(surface.position), ..*surface };
        if surface.slope != 0.0 {
            let [back, on] =
                [-1.0, self.0 as f32].map(|it| Vec2::new(1.0, surface.slope * it).normalize());
            turn_face(&mut moved, back.rotate(on));
        }
        moved
    }
}

impl Lighting<'_> {
    /// A light as it is on the ground, at this lighting's time.
    pub(crate) fn on_the_ground(&self, light: &Light) -> Light {
        let now = self.time.map(|seconds| light.at_time(seconds));
        self.stretch().light(now.as_ref().unwrap_or(light))
    }
}

/// Copies of a lighting's sources as they are on the ground, if it is foreshortened or its lights change with time.
#[derive(Clone, Debug, Default)]
pub(crate) struct GroundPlan {
    lights: Vec<Light>,
    suns: Vec<Sun>,
    viewers: Vec<Viewer>,
    is_needed: bool,
}

impl GroundPlan {
    pub fn rebuild(&mut self, lighting: &Lighting<'_>) {
        let (Self { lights, suns, viewers, is_needed }, stretch) = (self, lighting.stretch());
        lights.clear();
        suns.clear();
        viewers.clear();
        *is_needed = stretch != Stretch::NONE
            || (lighting.time.is_some() && lighting.lights.iter().any(Light::changes_with_time));
        if *is_needed {
            lights.extend(lighting.lights.iter().map(|it| lighting.on_the_ground(it)));
            suns.extend(lighting.suns.iter().map(|it| stretch.sun(it)));
            viewers.extend(lighting.viewers().iter().map(|it| stretch.viewer(it)));
        }
    }

    /// The lighting that it was built from, with these sources. Occluders and silhouettes are converted as
    /// they are read.
    pub fn of<'a>(&'a self, lighting: &Lighting<'a>) -> Lighting<'a> {
        if !self.is_needed {
            return *lighting;
        }
        let fog = lighting.fog.map(|fog| Fog { viewers: &self.viewers, ..fog });
        Lighting { lights: &self.lights, suns: &self.suns, fog, ..*lighting }
    }
}
