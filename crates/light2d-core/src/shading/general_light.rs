//! Lights with a shape, a cookie, a glow, coloured shadows or another falloff.

use glam::{Vec2, Vec3};

use super::{Receiver, Term, cookie::cookie_at, falloff::fade, light::cone, surface::facing};
use crate::{
    Surface,
    layout::light::{Extras, PackedLight},
    math::{TINY, sqrt},
};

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

/// How much one of a tube's sources counts in its shadow: the nearer, the more. The last term keeps
/// the weight of a lone source finite.
fn source_weight(to_source: Vec2, spacing: f32) -> f32 {
    1.0 / (to_source.length_squared() + spacing * spacing + 1e-20)
}

/// What a surface sees of some sources, each given by its offset and its visibility.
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
        let weight = source_weight(to_source, spacing);
        (seen, total) = (seen + visibility * weight, total + weight);
    }
    seen / total
}

/// The light that `surface` gets from a light with extras. `visibility` is asked only if it matters.
pub(crate) fn general_light(
    light: &PackedLight,
    Extras { packed: extras, curve, polygon, cookie }: &Extras<'_>,
    surface: &Surface,
    receiver: Receiver,
    visibility: impl FnOnce() -> Vec3,
) -> Term {
    let offset = Vec2::from(surface.position) - light.position;
    let local = Vec2::new(offset.dot(extras.axis), extras.axis.perp_dot(offset));
    let to_light = extras.axis * local.x.clamp(-extras.half_length, extras.half_length) - offset;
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
        fade(extras.falloff, curve, share, light.half_radius)
            * cone(&light.detail, to_light)
            * if receiver == Receiver::Air { extras.glow } else { facing(surface, toward) },
    );
    if extras.cookie_size.x != 0 {
        strength *= cookie_at(cookie, extras, local);
    }
    if strength == Vec3::ZERO {
        return Term::NONE;
    }
    let seen = extras.shadow_color + (1.0 - extras.shadow_color) * visibility();
    Term { light: light.color * strength * seen, toward }
}
