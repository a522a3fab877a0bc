//! Lights as the shader reads them, and the light that each gives to a surface.

use core::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, Vec2, Vec3};

use super::{
    falloff::{beam, clamp_half_radius, two_slopes},
    surface::facing,
};
use crate::{
    ALL_LAYERS, Light, Sun, Surface,
    frame::{Data, Texel, View},
    math::{heading, inverse_sqrt, sqrt, widen},
    shadow::{PackedShadow, SunGrid, point_shadow, sun_shadow},
};

// An entry in a tile's list is a light's address, and flags for the texels that it has. Zeros
// fill a list's last texel, so every entry has the `LISTED` bit.
pub(crate) const LIGHT_ADDRESS: u32 = 0x0fff_ffff;
pub(crate) const SHADOWED: u32 = 0x1000_0000;
pub(crate) const DETAILED: u32 = 0x2000_0000;
const LISTED: u32 = 0x8000_0000;

/// Five texels, of which a plain light stores two and a shadowed one three.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct PackedLight {
    pub position: Vec2,
    inverse_radius: f32,
    height: f32,

    color: Vec3,
    half_radius: f32,

    pub shadow: PackedShadow,

    detail: LightDetail,
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
struct LightDetail {
    cone_axis: Vec2,
    cos_outer: f32,
    cone_sharpness: f32,

    depth: f32,
    layers: u32,
    padding: [u32; 2],
}

impl LightDetail {
    /// Every cosine is at least 1 above this `cos_outer`, so the beam is whole all round.
    const PLAIN: Self = Self {
        cone_axis: Vec2::ZERO,
        cos_outer: -2.0,
        cone_sharpness: 1.0,
        depth: 0.0,
        layers: ALL_LAYERS,
        padding: [0; 2],
    };
}

impl PackedLight {
    /// Packs a light that is on, relative to the world point `origin`.
    pub fn new(light: &Light, origin: DVec2) -> Self {
        let mut detail =
            LightDetail { depth: light.depth, layers: light.layers, ..LightDetail::PLAIN };
        if let Some(cone) = light.cone.filter(|cone| cone.inner.min(cone.outer) < TAU) {
            let [inner, outer] = [cone.inner, cone.outer].map(|angle| heading(angle / 2.0).x);
            detail.cone_axis = heading(cone.direction).as_vec2();
            detail.cos_outer = outer as f32;
            detail.cone_sharpness = (1.0 / (inner - outer).max(1e-12)) as f32;
        }
        Self {
            position: (widen(light.position) - origin).as_vec2(),
            inverse_radius: 1.0 / light.radius,
            height: light.height,
            color: light.color.to_vec3() * light.intensity,
            half_radius: clamp_half_radius(light.half_radius),
            shadow: PackedShadow::NONE,
            detail,
        }
    }

    /// Whether a light needs the last two texels.
    pub fn is_detailed(light: &Light) -> bool {
        light.cone.is_some() || light.depth != 0.0 || light.layers != ALL_LAYERS
    }

    /// Appends the texels that this light needs, and returns its list entry.
    pub fn store(&self, data: &mut Data) -> u32 {
        let shadowed = if self.shadow.is_some() { SHADOWED } else { 0 };
        let (flags, count) = match (self.detail != LightDetail::PLAIN, shadowed) {
            (true, _) => (DETAILED | shadowed, 5),
            (false, SHADOWED) => (SHADOWED, 3),
            (false, _) => (0, 2),
        };
        let texels: &[Texel; 5] = bytemuck::cast_ref(self);
        data.extend(&texels[..count]) | flags | LISTED
    }

    #[inline]
    pub fn load(data: &Data, entry: u32) -> Self {
        let address = entry & LIGHT_ADDRESS;
        let [x, y, inverse_radius, height, r, g, b, half_radius] = data.get(address);
        Self {
            position: Vec2::new(x, y),
            inverse_radius,
            height,
            color: Vec3::new(r, g, b),
            half_radius,
            shadow: if entry & SHADOWED != 0 { data.get(address + 2) } else { PackedShadow::NONE },
            detail: if entry & DETAILED != 0 { data.get(address + 3) } else { LightDetail::PLAIN },
        }
    }
}

/// Four texels.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct PackedSun {
    /// The unit vector along the ground towards it.
    pub toward: Vec2,
    /// The cosine and sine of its elevation.
    pub slant: Vec2,

    color: Vec3,
    layers: u32,

    pub shadow: PackedShadow,

    pub grid: SunGrid,
}

impl PackedSun {
    pub const TEXELS: u32 = 4;

    pub fn new(sun: &Sun) -> Self {
        Self {
            toward: -heading(sun.direction).as_vec2(),
            // Straight overhead, the cosine would round to either sign.
            slant: heading(sun.elevation).as_vec2().max(Vec2::new(1e-7, -1.0)),
            color: sun.color.to_vec3() * sun.intensity,
            layers: sun.layers,
            shadow: PackedShadow::NONE,
            grid: SunGrid::zeroed(),
        }
    }
}

/// The light that `surface` gets from `light`. `visibility` is asked only if it matters.
#[inline]
pub(crate) fn point_light(
    light: &PackedLight,
    surface: &Surface,
    visibility: impl FnOnce() -> f32,
) -> Vec3 {
    let detail = &light.detail;
    let to_light = light.position - Vec2::from(surface.position);
    let planar = to_light.length_squared();
    let depth = detail.depth - surface.depth;
    let share = sqrt(planar + depth * depth) * light.inverse_radius;
    if share >= 1.0 || detail.layers & surface.layers == 0 {
        return Vec3::ZERO;
    }
    let mut strength = two_slopes(share, light.half_radius)
        * facing(surface, to_light.extend(light.height - surface.height));
    if detail.cone_axis != Vec2::ZERO {
        let cosine = -to_light.dot(detail.cone_axis) * inverse_sqrt(planar);
        strength *= beam(cosine, detail.cos_outer, detail.cone_sharpness);
    }
    if strength > 0.0 { light.color * (strength * visibility()) } else { Vec3::ZERO }
}

/// The light that `surface` gets from `sun`. `visibility` is asked only if it matters.
pub(crate) fn sunlight(
    sun: &PackedSun,
    surface: &Surface,
    visibility: impl FnOnce() -> f32,
) -> Vec3 {
    let strength = facing(surface, (sun.toward * sun.slant.x).extend(sun.slant.y));
    if strength > 0.0 && sun.layers & surface.layers != 0 {
        sun.color * (strength * visibility())
    } else {
        Vec3::ZERO
    }
}

/// All the light on a surface in a frame: what its colour is multiplied by.
pub(crate) fn total_light(view: &View, data: &Data, surface: &Surface) -> Vec3 {
    let mut sum = surface.ambient.map_or(view.ambient, |ambient| ambient.to_vec3());
    for &entry in view.lights_near(data, surface.position.into()) {
        let light = PackedLight::load(data, entry);
        sum += point_light(&light, surface, || {
            point_shadow(data, &light.shadow, light.position, light.height, surface)
        });
    }
    for index in 0..view.sun_count {
        let sun: PackedSun = data.get(view.suns + index * PackedSun::TEXELS);
        sum += sunlight(&sun, surface, || {
            sun_shadow(data, &sun.shadow, &sun.grid, sun.toward, sun.slant, surface)
        });
    }
    sum.max(Vec3::ZERO)
}
