//! Lights with a shape, a cookie, a glow, coloured shadows or another falloff.

use glam::{Vec2, Vec3};

use super::{
    Receiver, Term,
    cookie::cookie_at,
    falloff::fade,
    light::{colored, cone},
    surface::facing,
};
use crate::{
    layout::light::{Extras, PackedLight},
    math::{TINY, sqrt},
    scene::Packet,
    wide::{Wide, Wide2, Wide3},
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
fn source_weight(to_source: Wide2, spacing: f32) -> Wide {
    (to_source.length_squared() + spacing * spacing + 1e-20).recip()
}

/// What a packet sees of some sources, each given by its offset and its visibility.
pub(crate) fn blend_sources(
    half_length: f32,
    count: u32,
    mut source: impl FnMut(u32) -> (Wide2, Wide3),
) -> Wide3 {
    if count == 0 {
        return Wide3::ONE;
    }
    let spacing = 2.0 * half_length / count as f32;
    let (mut seen, mut total) = (Wide3::ZERO, Wide::ZERO);
    for index in 0..count {
        let (to_source, visibility) = source(index);
        let weight = source_weight(to_source, spacing);
        (seen, total) = (seen + visibility * weight, total + weight);
    }
    seen / Wide3::gray(total)
}

/// The light that a packet gets from a light with extras. `visibility` is as for a point light.
pub(crate) fn general_light(
    light: &PackedLight,
    Extras { packed: extras, curve, polygon, cookie }: &Extras<'_>,
    packet: &Packet<'_>,
    receiver: Receiver,
    visibility: impl FnOnce(u32) -> Wide3,
) -> Term {
    if light.detail.layers & packet.shared().layers == 0 {
        return Term::NONE;
    }
    let (offset, axis) =
        (packet.position - Wide2::splat(light.position), Wide2::splat(extras.axis));
    let local = Wide2 { x: offset.dot(axis), y: axis.perp_dot(offset) };
    let half_length = Wide::splat(extras.half_length);
    let to_light = axis * local.x.clamp(-half_length, half_length) - offset;
    let toward = to_light.extend(light.height - packet.height);
    let turned = cone(&light.detail, to_light)
        * if receiver == Receiver::Air { Wide::splat(extras.glow) } else { facing(packet, toward) };

    let (depth, mut lanes) = (light.detail.depth - packet.shared().depth, 0);
    let strength = Wide3::one_by_one(packet.lanes_in(turned.cmpne(Wide::ZERO)), |lane| {
        let planar = if polygon.is_empty() {
            to_light.lane(lane).length_squared()
        } else {
            outside_polygon(polygon, local.lane(lane))
        };
        let share = sqrt(planar + depth * depth) * light.inverse_radius;
        if share >= 1.0 {
            return Vec3::ZERO;
        }
        let mut strength =
            Vec3::splat(fade(extras.falloff, curve, share, light.half_radius) * turned[lane]);
        if extras.cookie_size.x != 0 {
            strength *= cookie_at(cookie, extras, local.lane(lane));
        }
        lanes |= u32::from(strength != Vec3::ZERO) << lane;
        strength
    });
    if lanes == 0 {
        return Term::NONE;
    }
    let seen = colored(extras.shadow_color, visibility(lanes));
    Term { light: Wide3::splat(light.color) * strength * seen, toward }
}
