//! The light that a point light or a sun gives to a surface.

use glam::{Vec2, Vec3};

use super::{
    Receiver,
    falloff::{ease, spot_falloff, two_slopes},
    surface::facing,
};
use crate::{
    ALL_LAYERS, Surface,
    layout::light::{LightDetail, PackedLight, PackedSun},
    math::{inverse_sqrt, sqrt},
};

/// What one source gives to a surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Term {
    pub light: Vec3,
    /// The way to the source, at any length.
    pub toward: Vec3,
}

impl Term {
    pub const NONE: Self = Self { light: Vec3::ZERO, toward: Vec3::ZERO };
}

/// The strength of a light's cone on a point from which the light lies along `to_light`.
pub(super) fn cone(detail: &LightDetail, to_light: Vec2) -> f32 {
    let cosine = -to_light.dot(detail.cone_axis) * inverse_sqrt(to_light.length_squared());
    spot_falloff(cosine, detail.cos_outer, detail.cone_sharpness)
}

/// The light that `surface` gets from a light without extras. `visibility` is asked only if it matters.
#[inline]
pub(crate) fn point_light(
    light: &PackedLight,
    surface: &Surface,
    visibility: impl FnOnce() -> Vec3,
) -> Term {
    let detail = &light.detail;
    let to_light = light.position - Vec2::from(surface.position);
    let depth = detail.depth - surface.depth;
    let share = sqrt(to_light.length_squared() + depth * depth) * light.inverse_radius;
    if share >= 1.0 || detail.layers & surface.layers == 0 {
        return Term::NONE;
    }
    let toward = to_light.extend(light.height - surface.height);
    let mut strength = two_slopes(share, light.half_radius) * facing(surface, toward);
    if detail.cone_axis != Vec2::ZERO {
        strength *= cone(detail, to_light);
    }
    if strength > 0.0 {
        Term { light: light.color * (strength * visibility()), toward }
    } else {
        Term::NONE
    }
}

/// How well a viewer sees a surface. `visibility` is asked only if it matters, about a surface that every
/// occluder can hide, whatever shadows it takes.
#[inline]
pub(crate) fn sight(
    viewer: &PackedLight,
    surface: &Surface,
    visibility: impl FnOnce(&Surface) -> f32,
) -> f32 {
    let to_viewer = viewer.position - Vec2::from(surface.position);
    let within =
        ((1.0 - to_viewer.length() * viewer.inverse_radius) * viewer.half_radius).clamp(0.0, 1.0);
    let mut strength = ease(within);
    if viewer.detail.cone_axis != Vec2::ZERO {
        strength *= cone(&viewer.detail, to_viewer);
    }
    if strength > 0.0 {
        strength * visibility(&surface.with_shadow_layers(ALL_LAYERS))
    } else {
        0.0
    }
}

/// The light that `surface` gets from `sun`. `visibility` is asked only if it matters.
pub(crate) fn sunlight(
    sun: &PackedSun,
    surface: &Surface,
    receiver: Receiver,
    visibility: impl FnOnce() -> Vec3,
) -> Term {
    let toward = (sun.toward * sun.slant.x).extend(sun.slant.y);
    let strength = if receiver == Receiver::Air { sun.glow } else { facing(surface, toward) };
    if strength > 0.0 && sun.layers & surface.layers != 0 {
        let seen = sun.shadow_color + (1.0 - sun.shadow_color) * visibility();
        Term { light: sun.color * (strength * seen), toward }
    } else {
        Term::NONE
    }
}
