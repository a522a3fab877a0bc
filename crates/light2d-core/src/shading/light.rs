//! The light that a point light or a sun gives to some surfaces.
//!
//! Each function takes a `visibility`, and passes that a bit for each lane where it matters.

use glam::{Vec2, Vec3};

use super::{
    Receiver,
    falloff::{ease, spot_falloff, two_slopes},
    surface::facing,
};
use crate::{
    layout::light::{LightDetail, PackedLight, PackedSun},
    scene::Packet,
    wide::{Wide, Wide2, Wide3},
};

/// What one source gives to each surface of a packet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Term {
    pub light: Wide3,
    /// The way to the source, at any length.
    pub toward: Wide3,
}

impl Term {
    pub const NONE: Self = Self { light: Wide3::ZERO, toward: Wide3::ZERO };
}

/// The strength of a light's cone on points from which the light lies along `to_light`.
#[inline(always)]
pub(super) fn cone(detail: &LightDetail, to_light: Wide2) -> Wide {
    if detail.cone_axis == Vec2::ZERO {
        return Wide::ONE;
    }
    let cosine = -to_light.dot(Wide2::splat(detail.cone_axis)) * to_light.inverse_length();
    spot_falloff(cosine, detail.cos_outer, detail.cone_sharpness)
}

/// The light that a packet gets from a light without extras.
#[inline(always)]
pub(crate) fn point_light(
    light: &PackedLight,
    packet: &Packet<'_>,
    visibility: impl FnOnce(u32) -> Wide3,
) -> Term {
    let (detail, shared) = (&light.detail, packet.shared());
    if detail.layers & shared.layers == 0 {
        return Term::NONE;
    }
    let to_light = Wide2::splat(light.position) - packet.position;
    let depth = detail.depth - shared.depth;
    let share = (to_light.length_squared() + depth * depth).sqrt() * light.inverse_radius;
    let toward = to_light.extend(light.height - packet.height);
    let strength =
        two_slopes(share, light.half_radius) * facing(packet, toward) * cone(detail, to_light);
    let is_lit = share.cmplt(Wide::ONE) & strength.cmpgt(Wide::ZERO);
    let seen = visibility(packet.lanes_in(is_lit)) * strength;
    Term { light: Wide3::splat(light.color) * Wide3::select(is_lit, seen, Wide3::ZERO), toward }
}

/// How well a viewer sees each surface of a packet. Every occluder can hide those, whatever shadows they
/// take, so they must have all shadow layers.
#[inline]
pub(crate) fn sight(
    viewer: &PackedLight,
    packet: &Packet<'_>,
    visibility: impl FnOnce(u32) -> Wide,
) -> Wide {
    let to_viewer = Wide2::splat(viewer.position) - packet.position;
    let share = to_viewer.length_squared().sqrt() * viewer.inverse_radius;
    let strength =
        ease(((1.0 - share) * viewer.half_radius).saturate()) * cone(&viewer.detail, to_viewer);
    match packet.lanes_in(strength.cmpgt(Wide::ZERO)) {
        0 => Wide::ZERO,
        lanes => strength * visibility(lanes),
    }
}

/// The light that a packet gets from `sun`.
#[inline]
pub(crate) fn sunlight(
    sun: &PackedSun,
    packet: &Packet<'_>,
    receiver: Receiver,
    visibility: impl FnOnce(u32) -> Wide3,
) -> Term {
    let toward = Wide3::splat((sun.toward * sun.slant.x).extend(sun.slant.y));
    let strength =
        if receiver == Receiver::Air { Wide::splat(sun.glow) } else { facing(packet, toward) };
    let lanes = packet.lanes_in(strength.cmpgt(Wide::ZERO));
    if lanes == 0 || sun.layers & packet.shared().layers == 0 {
        return Term::NONE;
    }
    let seen = colored(sun.shadow_color, visibility(lanes));
    Term { light: Wide3::splat(sun.color) * (seen * strength), toward }
}

/// The share of a source's light that is left, where its shadows have a colour.
#[inline]
pub(super) fn colored(shadow_color: Vec3, visibility: Wide3) -> Wide3 {
    Wide3::splat(shadow_color) + Wide3::splat(1.0 - shadow_color) * visibility
}
