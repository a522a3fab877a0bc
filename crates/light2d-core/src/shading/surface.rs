//! Where a surface is, and which way it faces.

use glam::{Mat2, Vec2, Vec3, Vec3Swizzles};

use crate::{
    ALL_LAYERS, Green, Surface,
    layout::View,
    math::{TINY, inverse_sqrt, pow},
    scene::height::face_down_screen,
};

/// What light is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Receiver {
    Matte,
    /// A surface that shows highlights too.
    Shiny,
    /// The air over a point, which shows each source's glow.
    Air,
    /// A texel of the lightmap, which keeps the directions that light comes from.
    Lightmap,
}

/// The air over a ground point. It takes every light, and every shadow.
pub(crate) fn air_over(position: [f32; 2]) -> Surface {
    Surface::new(position).with_layers(ALL_LAYERS)
}

/// The unit normal that a normal map's texel stands for: x right, y up and z out of the picture.
///
/// `rgb` is from 0 to 1, and `strength` multiplies the tilt. Mid-grey has no direction, and gives
/// zero.
///
/// ```
/// # use light2d_core::{Green, decode_normal};
/// assert_eq!(decode_normal([0.5, 1.0, 0.5], Green::Down, 1.0), [0.0, -1.0, 0.0]);
/// ```
pub fn decode_normal(rgb: impl Into<[f32; 3]>, green: Green, strength: f32) -> [f32; 3] {
    let tilt = Vec2::new(strength, if green == Green::Down { -strength } else { strength });
    unpack_normal(rgb.into().into(), Mat2::from_diagonal(tilt), true).into()
}

/// `axes` take x and y to the world's, times the strength.
pub(crate) fn unpack_normal(rgb: Vec3, axes: Mat2, unit: bool) -> Vec3 {
    let stored = 2.0 * rgb - 1.0;
    let normal = (axes * stored.xy()).extend(stored.z);
    if unit { normal * inverse_sqrt(normal.length_squared()) } else { normal }
}

/// Gives a surface the height in a height map's texel.
pub(crate) fn raise(
    surface: &mut Surface,
    texel: Vec2,
    scale: f32,
    three_quarter: bool,
    view: &View,
) {
    surface.height = texel.x.clamp(0.0, 1.0) * scale;
    if three_quarter {
        let is_face = texel.y > 0.5;
        // A height of eight bits is up to half a step off, which must not put a face in its wall.
        let standoff = if is_face { view.standoff + scale / 510.0 } else { 0.0 };
        surface.position[1] -= view.up * (surface.height + standoff);
        surface.lid = !is_face && surface.height > 0.0;
        if is_face {
            face_down_screen(surface, view.up);
        }
    }
}

/// How squarely a surface faces a light that lies along `to_light`, of any length.
pub(super) fn facing(surface: &Surface, to_light: Vec3) -> f32 {
    match surface.normal {
        Some(normal) => {
            let cosine = Vec3::from(normal).dot(to_light) * inverse_sqrt(to_light.length_squared());
            ((cosine + surface.wrap) / (1.0 + surface.wrap)).max(0.0)
        }
        None if surface.lid && to_light.z <= 0.0 => 0.0,
        None => 1.0,
    }
}

/// The share of the light from along `to_light` that a surface mirrors towards the viewer.
pub(super) fn highlight(surface: &Surface, to_light: Vec3) -> f32 {
    let between = to_light * inverse_sqrt(to_light.length_squared()) + Vec3::Z;
    let cosine = surface.normal.map_or(Vec3::Z, Vec3::from).dot(between)
        * inverse_sqrt(between.length_squared());
    pow(cosine.clamp(TINY, 1.0), surface.shininess)
}
