//! Lights with a shape, a cookie, a glow, coloured shadows or another falloff.

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec3};

use super::{
    PackedLight, Term, cookie::cookie_at, falloff::fade, light::Receiver, surface::facing,
};
use crate::{
    Light, Shape, Surface,
    frame::{Data, Texel},
    math::{TINY, heading, sqrt},
    shadow::PackedShadow,
};

/// The six texels that follow such a light. Each pair of integers is an address and a count.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct PackedStyle {
    /// The light's own x axis.
    axis: Vec2,
    pub half_length: f32,
    glow: f32,

    shadow_color: Vec3,
    falloff: u32,

    curve: UVec2,
    polygon: UVec2,

    /// Takes a point in the light's axes to the cookie's UV.
    cookie_scale: Vec2,
    cookie_anchor: Vec2,

    cookie_size: UVec2,
    cookie: u32,
    padding: u32,

    pub sources: UVec2,
    more_padding: UVec2,
}

/// One of the points that a styled light's shadows fall from.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct PackedSource {
    pub position: Vec2,
    pub padding: Vec2,
    pub shadow: PackedShadow,
}

/// A style with what it points to, whether that is in a frame or still in the light.
pub(crate) struct Style<'a> {
    pub packed: PackedStyle,
    curve: &'a [[f32; 2]],
    polygon: &'a [[f32; 2]],
    cookie: &'a [Texel],
}

impl<'a> Style<'a> {
    pub fn new(light: &'a Light) -> Self {
        let (falloff, curve) = light.falloff.packed();
        let mut packed = PackedStyle {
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
        }
        let polygon = if let Shape::Polygon(points) = &light.shape { &points[..] } else { &[] };
        let cookie = light.cookie.as_ref().map_or(&[][..], |cookie| &cookie.pixels.texels);
        Self { packed, curve, polygon, cookie }
    }

    /// Appends its points, and returns the record that points to them and to a stored cookie.
    pub fn store_points(&self, cookie: u32, data: &mut Data) -> PackedStyle {
        let [curve, polygon] = [self.curve, self.polygon]
            .map(|points| UVec2::new(data.extend_with_points(points), points.len() as u32));
        PackedStyle { curve, polygon, cookie, ..self.packed }
    }

    pub fn load(data: &'a Data, address: u32) -> Self {
        let packed: PackedStyle = data.get(address);
        let [curve, polygon] = [packed.curve, packed.polygon]
            .map(|it| bytemuck::cast_slice(data.words(it.x, 2 * it.y)));
        Self { packed, curve, polygon, cookie: data.texels_from(packed.cookie) }
    }
}

/// The squared distance from a point to a polygon, which is 0 inside it.
fn outside_polygon(corners: &[[f32; 2]], point: Vec2) -> f32 {
    let (mut nearest, mut inside) = (f32::MAX, false);
    let mut a = Vec2::from(corners[corners.len() - 1]) - point;
    for &corner in corners {
        let b = Vec2::from(corner) - point;
        let along = (-a.dot(b - a) / ((b - a).length_squared() + TINY)).clamp(0.0, 1.0);
        nearest = nearest.min((a + (b - a) * along).length_squared());
        inside ^= (a.y > 0.0) != (b.y > 0.0) && (a.perp_dot(b) > 0.0) == (b.y > 0.0);
        a = b;
    }
    if inside { 0.0 } else { nearest }
}

/// What a surface sees of some sources, each given by its offset and its visibility. The nearer
/// ones of a tube count for more.
pub(crate) fn blend_sources(
    half_length: f32,
    count: u32,
    mut source: impl FnMut(u32) -> (Vec2, Vec3),
) -> Vec3 {
    if count == 0 {
        return Vec3::ONE;
    }
    let spacing = 2.0 * half_length / count as f32;
    let (mut seen, mut total) = (Vec3::ZERO, 0.0);
    for index in 0..count {
        let (to_source, visibility) = source(index);
        let weight = 1.0 / (to_source.length_squared() + spacing * spacing + 1e-20);
        (seen, total) = (seen + visibility * weight, total + weight);
    }
    seen / total
}

/// The light that `surface` gets from a styled light. `visibility` is asked only if it matters.
pub(crate) fn styled_light(
    light: &PackedLight,
    Style { packed: style, curve, polygon, cookie }: &Style<'_>,
    surface: &Surface,
    receiver: Receiver,
    visibility: impl FnOnce() -> Vec3,
) -> Term {
    let offset = Vec2::from(surface.position) - light.position;
    let local = Vec2::new(offset.dot(style.axis), style.axis.perp_dot(offset));
    let to_light = style.axis * local.x.clamp(-style.half_length, style.half_length) - offset;
    let planar = if polygon.is_empty() {
        to_light.length_squared()
    } else {
        outside_polygon(polygon, local)
    };
    let depth = light.detail.depth - surface.depth;
    let share = sqrt(planar + depth * depth) * light.inverse_radius;
    if share >= 1.0 || light.detail.layers & surface.layers == 0 {
        return Term::NONE;
    }

    let toward = to_light.extend(light.height - surface.height);
    let mut strength = Vec3::splat(
        fade(style.falloff, curve, share, light.half_radius)
            * light.detail.cone(to_light)
            * if receiver == Receiver::Air { style.glow } else { facing(surface, toward) },
    );
    if style.cookie_size.x != 0 {
        strength *=
            cookie_at(cookie, style.cookie_size, local * style.cookie_scale + style.cookie_anchor);
    }
    if strength == Vec3::ZERO {
        return Term::NONE;
    }
    let seen = style.shadow_color + (1.0 - style.shadow_color) * visibility();
    Term { light: light.color * strength * seen, toward }
}
