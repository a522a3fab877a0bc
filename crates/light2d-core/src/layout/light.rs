//! Lights and suns as the shader reads them.

use core::f32::consts::TAU;

use bytemuck::Zeroable;
use glam::{DVec2, UVec2, Vec2, Vec3};

use super::{
    Data, HalfColor, Texel,
    lists::Entry,
    shadow::{PackedShadow, SunGrid},
};
use crate::{
    ALL_LAYERS, Falloff, Filter, Light, Look, Shape, Sun, Viewer,
    limits::MAX_MAGNITUDE,
    math::{TINY, heading, widen},
    scene::coarser,
};

shared_constants! {
    /// The address in an entry's pointer to a record. The flags below lie beside it.
    pub(crate) const LIGHT_ADDRESS: u32 = 0x0fff_ffff;
    /// Always set, so that no pointer is 0.
    pub(crate) const HAS_RECORD: u32 = 0x1000_0000;
    /// It lights nothing outside a cone around its position.
    pub(crate) const CONE_CULLED: u32 = 0x2000_0000;
    /// [`PackedExtras`] follow its record.
    pub(crate) const HAS_EXTRAS: u32 = 0x4000_0000;
    /// It is one of a fog's viewers. Its `half_radius` is then its radius over the width of its fade.
    pub(crate) const IS_VIEWER: u32 = 0x8000_0000;

    // The kinds of falloff.
    pub(crate) const TWO_SLOPES: u32 = 0;
    pub(crate) const SMOOTH: u32 = 1;
    pub(crate) const INVERSE_SQUARE: u32 = 2;
    pub(crate) const FLAT: u32 = 3;
    pub(crate) const CURVE: u32 = 4;
}

shared_records! {
    /// A light's record. A plain light has none: its entries hold the first texel, and a
    /// [`HalfColor`] for the second.
    pub(crate) struct PackedLight {
        pub position: Vec2,
        pub inverse_radius: f32,
        pub height: f32,

        pub color: Vec3,
        pub half_radius: f32,

        pub detail: LightDetail,
    }

    /// The part of a light that a plain one has no use for.
    pub(crate) struct LightDetail {
        pub cone_axis: Vec2,
        pub cos_outer: f32,
        pub cone_sharpness: f32,

        pub depth: f32,
        pub layers: u32,
        pub padding: [u32; 2],
    }

    /// What follows the record of a light with extras. `curve`, `polygon` and `sources` are each an
    /// address and a count.
    pub(crate) struct PackedExtras {
        /// The light's own x axis.
        pub axis: Vec2,
        pub half_length: f32,
        pub glow: f32,

        pub shadow_color: Vec3,
        pub falloff: u32,

        pub curve: UVec2,
        pub polygon: UVec2,

        /// Takes a point in the light's axes to the cookie's UV.
        pub cookie_scale: Vec2,
        pub cookie_anchor: Vec2,

        /// The size and the address of the mipmap level to read, and how much of the next to mix in.
        pub cookie_size: UVec2,
        pub cookie: u32,
        pub cookie_blend: f32,

        pub sources: UVec2,
        /// 1 if the cookie is read at its nearest pixel, and else 0.
        pub cookie_snap: f32,
        pub padding: u32,
    }

    /// One of the points that such a light's shadows fall from. A classified entry starts alike.
    pub(crate) struct PackedSource {
        pub position: Vec2,
        pub padding: Vec2,
        pub shadow: PackedShadow,
    }

    /// A sun, and where its edges are.
    pub(crate) struct PackedSun {
        /// The unit vector along the ground towards it.
        pub toward: Vec2,
        /// The cosine and sine of its elevation.
        pub slant: Vec2,

        pub color: Vec3,
        pub layers: u32,

        pub shadow: PackedShadow,

        pub grid: SunGrid,

        pub shadow_color: Vec3,
        pub glow: f32,
    }
}

impl LightDetail {
    /// Every cosine is at least 1 above this `cos_outer`, so the cone is whole all round.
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
    #[inline]
    pub fn new(light: &Light, origin: DVec2) -> Self {
        let mut packed = Self::without_cone(light, origin);
        if let Some(cone) = light.world_cone().filter(|cone| cone.inner.min(cone.outer) < TAU) {
            let [inner, outer] = [cone.inner, cone.outer].map(|angle| heading(angle / 2.0).x);
            packed.detail.cone_axis = heading(cone.direction).as_vec2();
            packed.detail.cos_outer = outer as f32;
            packed.detail.cone_sharpness = (1.0 / (inner - outer).max(1e-12)) as f32;
        }
        packed
    }

    #[inline(always)]
    pub fn without_cone(light: &Light, origin: DVec2) -> Self {
        Self {
            position: (widen(light.position) - origin).as_vec2(),
            inverse_radius: 1.0 / light.radius.max(1.0 / MAX_MAGNITUDE),
            height: light.height,
            color: light.color.to_vec3() * light.intensity,
            half_radius: clamp_half_radius(light.half_radius),
            detail: LightDetail { depth: light.depth, layers: light.layers, ..LightDetail::PLAIN },
        }
    }

    /// The same for a viewer, whose light is [`Viewer::as_light`].
    pub fn of_viewer(viewer: &Viewer, light: &Light, origin: DVec2) -> Self {
        let sharpness =
            light.radius / viewer.fade.min(2.0 * viewer.range).max(1e-6 * light.radius + TINY);
        Self { half_radius: sharpness, ..Self::new(light, origin) }
    }

    /// Whether a light needs no record. Its [`HalfColor`] is then within 0.1% of its brightness.
    #[inline]
    pub fn is_plain(light: &Light, look: &Look) -> bool {
        let fits = (light.color.to_vec3() * light.intensity).abs().max_element() <= HalfColor::MOST;
        // The finest step of a 16-bit float would show under a long exposure, and on a steep outer slope.
        let is_fine = (look.exposure <= 4.0) & (light.half_radius <= 0.75);
        fits & is_fine
            & light.cone.is_none()
            & (light.depth == 0.0)
            & (light.layers == ALL_LAYERS)
            & !light.keep_source_radius
            & !light.has_extras()
    }

    #[inline]
    pub fn half_color(&self) -> HalfColor {
        HalfColor::new(self.color.extend(self.half_radius))
    }

    pub fn set_half_color(&mut self, color: HalfColor) {
        (self.color, self.half_radius) = (color.values().truncate(), color.values().w);
    }

    /// A plain light, from its entry.
    #[inline]
    pub fn plain(entry: Entry, color: HalfColor) -> Self {
        let mut light = Self {
            position: entry.position,
            inverse_radius: entry.inverse_reach,
            height: f32::from_bits(entry.height_or_record),
            detail: LightDetail::PLAIN,
            ..Self::zeroed()
        };
        light.set_half_color(color);
        light
    }

    /// Appends its record, and returns the address with its flags.
    pub fn store(&self, extras: Option<&PackedExtras>, data: &mut Data) -> u32 {
        let address = data.push(self) | HAS_RECORD;
        let Some(extras) = extras else { return address };
        data.push(extras);
        address | HAS_EXTRAS
    }
}

/// A light's extras with what they point to, whether that is in a frame or still in the light.
pub(crate) struct Extras<'a> {
    pub packed: PackedExtras,
    pub curve: &'a [[f32; 2]],
    pub polygon: &'a [[f32; 2]],
    pub cookie: &'a [Texel],
}

impl<'a> Extras<'a> {
    pub fn new(light: &'a Light) -> Self {
        let (falloff, curve) = pack_falloff(&light.falloff);
        let mut packed = PackedExtras {
            axis: heading(light.rotation).as_vec2(),
            half_length: if let Shape::Line(length) = light.shape { length / 2.0 } else { 0.0 },
            glow: light.glow,
            shadow_color: light.shadow_color.to_vec3(),
            falloff,
            ..Zeroable::zeroed()
        };
        if let Some(cookie) = &light.cookie {
            let invert = |side: f32| 1.0 / libm::copysignf(side.abs().max(1e-18), side);
            packed.cookie_scale = cookie.span(light.reach()).map(invert);
            packed.cookie_anchor = cookie.anchor.into();
            packed.cookie_size = cookie.pixels.size.into();
            packed.cookie_snap = f32::from(cookie.filter == Filter::Nearest);
        }
        let polygon = if let Shape::Polygon(points) = &light.shape { &points[..] } else { &[] };
        let cookie = light.cookie.as_ref().map_or(&[][..], |cookie| &cookie.pixels.texels);
        Self { packed, curve, polygon, cookie }
    }

    /// Appends its points, and returns the record that points to them and to a stored cookie. That will be
    /// read at points that are `spacing` apart.
    pub fn store_points(&self, cookie: u32, spacing: f32, data: &mut Data) -> PackedExtras {
        let [curve, polygon] = [self.curve, self.polygon]
            .map(|points| UVec2::new(data.extend_with_points(points), points.len() as u32));
        let mut packed = PackedExtras { curve, polygon, cookie, ..self.packed };
        let pixels_apart =
            (packed.cookie_size.as_vec2() * packed.cookie_scale.abs()).max_element() * spacing;
        let mut level = if pixels_apart > 1.0 { libm::log2f(pixels_apart) } else { 0.0 };
        packed.cookie_snap *= f32::from(level == 0.0);
        while level >= 1.0 && packed.cookie_size != UVec2::ONE {
            let (size, offset) = coarser(packed.cookie_size);
            (packed.cookie_size, packed.cookie, level) =
                (size, packed.cookie + offset, level - 1.0);
        }
        packed.cookie_blend = if packed.cookie_size == UVec2::ONE { 0.0 } else { level };
        packed
    }

    pub fn load(data: &'a Data, address: u32) -> Self {
        let packed: PackedExtras = data.get(address);
        let [curve, polygon] = [packed.curve, packed.polygon]
            .map(|it| bytemuck::cast_slice(data.words(it.x, 2 * it.y)));
        Self { packed, curve, polygon, cookie: data.texels_from(packed.cookie) }
    }
}

impl PackedSun {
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

/// A falloff's kind, and the points of its curve.
pub(crate) fn pack_falloff(falloff: &Falloff) -> (u32, &[[f32; 2]]) {
    match falloff {
        Falloff::TwoSlopes => (TWO_SLOPES, &[]),
        Falloff::Smooth => (SMOOTH, &[]),
        Falloff::InverseSquare => (INVERSE_SQUARE, &[]),
        Falloff::Flat => (FLAT, &[]),
        Falloff::Curve(points) => (CURVE, points),
    }
}

/// Keeps both slopes of a falloff finite.
pub(crate) fn clamp_half_radius(half_radius: f32) -> f32 {
    half_radius.clamp(0.001, 0.999)
}
