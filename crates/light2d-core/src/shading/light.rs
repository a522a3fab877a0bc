//! Lights as the shader reads them, and the light that each gives to a surface.

use core::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, Vec2, Vec3};

use super::{
    Tone,
    falloff::{beam, clamp_half_radius, two_slopes},
    style::PackedStyle,
    surface::facing,
};
use crate::{
    ALL_LAYERS, Light, Look, Sun, Surface,
    frame::{Data, Texel},
    limits::MAX_MAGNITUDE,
    math::{heading, inverse_sqrt, sqrt, widen},
    shadow::{PackedShadow, SunGrid},
};

// An entry points to a light's record by its address, and flags for what it has.
pub(crate) const LIGHT_ADDRESS: u32 = 0x0fff_ffff;
/// It lights nothing outside a cone around its position.
pub(crate) const CONE_CULLED: u32 = 0x2000_0000;
pub(crate) const STYLED: u32 = 0x4000_0000;

/// A record of four texels. A plain light has none, and its entries hold the first two.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct PackedLight {
    pub position: Vec2,
    pub(super) inverse_radius: f32,
    pub height: f32,

    pub(super) color: Vec3,
    pub(super) half_radius: f32,

    pub(super) detail: LightDetail,
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct LightDetail {
    cone_axis: Vec2,
    cos_outer: f32,
    cone_sharpness: f32,

    pub depth: f32,
    pub layers: u32,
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

    /// The strength of its beam on a point from which the light lies along `to_light`.
    pub fn cone(&self, to_light: Vec2) -> f32 {
        let cosine = -to_light.dot(self.cone_axis) * inverse_sqrt(to_light.length_squared());
        beam(cosine, self.cos_outer, self.cone_sharpness)
    }
}

impl PackedLight {
    /// Packs a light that is on, relative to the world point `origin`.
    #[inline]
    pub fn new(light: &Light, origin: DVec2) -> Self {
        let mut detail =
            LightDetail { depth: light.depth, layers: light.layers, ..LightDetail::PLAIN };
        if let Some(cone) = light.beam().filter(|cone| cone.inner.min(cone.outer) < TAU) {
            let [inner, outer] = [cone.inner, cone.outer].map(|angle| heading(angle / 2.0).x);
            detail.cone_axis = heading(cone.direction).as_vec2();
            detail.cos_outer = outer as f32;
            detail.cone_sharpness = (1.0 / (inner - outer).max(1e-12)) as f32;
        }
        Self {
            position: (widen(light.position) - origin).as_vec2(),
            inverse_radius: 1.0 / light.radius.max(1.0 / MAX_MAGNITUDE),
            height: light.height,
            color: light.color.to_vec3() * light.intensity,
            half_radius: clamp_half_radius(light.half_radius),
            detail,
        }
    }

    /// Whether a light needs no record. Its [`Tone`] is then within 0.1% of its brightness.
    #[inline]
    pub fn is_plain(light: &Light, look: &Look) -> bool {
        let fits = (light.color.to_vec3() * light.intensity).abs().max_element() <= Tone::MOST;
        // The finest step of a tone would show under a long exposure, and on a steep outer slope.
        let is_fine = (look.exposure <= 4.0) & (light.half_radius <= 0.75);
        fits & is_fine
            & light.cone.is_none()
            & (light.depth == 0.0)
            & (light.layers == ALL_LAYERS)
            & !light.is_styled()
    }

    #[inline]
    pub fn tone(&self) -> Tone {
        Tone::new(self.color.extend(self.half_radius))
    }

    pub fn set_tone(&mut self, tone: Tone) {
        (self.color, self.half_radius) = (tone.values().truncate(), tone.values().w);
    }

    /// Its first texel.
    #[inline]
    pub fn place(&self) -> Texel {
        bytemuck::cast_ref::<_, [Texel; 4]>(self)[0]
    }

    /// A plain light, from its entry.
    #[inline]
    pub fn plain(place: Texel, tone: Tone) -> Self {
        let [x, y, inverse_radius, height] = bytemuck::cast(place);
        let (color, half_radius) = (tone.values().truncate(), tone.values().w);
        Self {
            position: Vec2::new(x, y),
            inverse_radius,
            height,
            color,
            half_radius,
            detail: LightDetail::PLAIN,
        }
    }

    /// Appends its record, and returns the address.
    pub fn store(&self, style: Option<&PackedStyle>, data: &mut Data) -> u32 {
        let address = data.extend(bytemuck::cast_ref::<_, [Texel; 4]>(self));
        let Some(style) = style else { return address };
        data.extend(bytemuck::cast_ref::<_, [Texel; 6]>(style));
        address | STYLED
    }

    /// The axis of its cone, and the cosine of the angle from that to the cone's side.
    pub fn cone(&self) -> (Vec2, f32) {
        (self.detail.cone_axis, self.detail.cos_outer)
    }
}

/// Five texels.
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

    shadow_color: Vec3,
    glow: f32,
}

impl PackedSun {
    pub const TEXELS: u32 = 5;

    pub fn new(sun: &Sun) -> Self {
        Self {
            toward: -heading(sun.direction).as_vec2(),
            // Straight overhead, the cosine would round to either sign.
            slant: heading(sun.elevation).as_vec2().max(Vec2::new(1e-7, -1.0)),
            color: sun.color.to_vec3() * sun.intensity,
            layers: sun.layers,
            shadow: PackedShadow::NONE,
            grid: SunGrid::zeroed(),
            shadow_color: sun.shadow_color.to_vec3(),
            glow: sun.glow,
        }
    }
}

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

/// What light is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Receiver {
    Matte,
    /// A surface that shows highlights too.
    Shiny,
    /// The air over a point, which shows each source's glow.
    Air,
    /// A texel of the lightmap, which keeps the ways that light comes from.
    Field,
}

/// The light that `surface` gets from a light with no style. `visibility` is asked only if it matters.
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
        strength *= detail.cone(to_light);
    }
    if strength > 0.0 {
        Term { light: light.color * (strength * visibility()), toward }
    } else {
        Term::NONE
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
