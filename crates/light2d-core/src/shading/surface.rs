//! Where a surface is, and which way it faces.

use glam::{Vec2, Vec3, Vec4};

use crate::{
    ALL_LAYERS, Green, Surface,
    layout::View,
    math::{TINY, pow},
    scene::{Packet, height::face_down_screen},
    wide::{Wide, Wide2, Wide3, each_lane},
};

shared_constants! {
    /// A steeper slope between two texels of a three-quarter height map is a cliff.
    const STEEPEST: f32 = 2.0;
}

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
    let axes = [Vec2::X, Vec2::Y].map(|axis| Wide2::splat(axis * tilt));
    unpack_normal(Wide3::splat(rgb.into().into()), axes, true).lane(0).into()
}

/// `axes` take x and y to the world's, times the strength.
#[inline(always)]
pub(crate) fn unpack_normal(rgb: Wide3, axes: [Wide2; 2], unit: bool) -> Wide3 {
    let stored = rgb + rgb + -1.0;
    let normal = (axes[0] * stored.x + axes[1] * stored.y).extend(stored.z);
    if unit { normal * normal.inverse_length() } else { normal }
}

/// The texel of a three-quarter height map that a pixel lies in.
pub(crate) struct HeightTexel {
    /// Its red and its green.
    pub value: Vec2,
    /// From the pixel's place to its middle, and its width, in the world.
    pub to_middle: Vec2,
    pub width: f32,
    /// The y of its middle.
    pub y: f32,
}

/// Gives a surface its height from a three-quarter height map, and moves it to the ground below that.
/// `filtered` is the map's red and green at the pixel.
///
/// A face's ground must stay before its wall, however far the map is magnified. So all of a texel of a face
/// stands where the texel's middle does, and rises with the pixel. Elsewhere the filtered height is smoother,
/// but beside a face or a cliff it belongs to neither side, and the texel's own is taken.
pub(crate) fn raise(
    surface: &mut Surface,
    filtered: Vec2,
    texel: &HeightTexel,
    scale: f32,
    view: &View,
) {
    let [smooth, own] = [filtered.x, texel.value.x].map(|red| red.clamp(0.0, 1.0) * scale);
    // A height of eight bits is up to half a step off.
    let half_step = scale / 510.0;
    if texel.value.y > 0.5 {
        // As much as the pixel is off the middle keeps it before a wall that slants by up to 45°, and below that
        // wall's top. The second is about the most that any pixel is, and keeps a magnified face smooth.
        let margin = texel
            .to_middle
            .abs()
            .max_element()
            .max(0.5 * (texel.width - view.to_ground[0].length()));
        surface.height = (own - margin + view.up * (surface.position[1] - texel.y)).max(0.0);
        surface.position[1] = texel.y - view.up * (own + view.standoff + half_step + margin);
        face_down_screen(surface, view.up);
    } else {
        let is_gentle =
            (smooth - own).abs() <= STEEPEST * texel.to_middle.abs().element_sum() + half_step;
        surface.height =
            if is_gentle && filtered.y <= texel.value.y + 0.5 / 255.0 { smooth } else { own };
        surface.position[1] -= view.up * surface.height;
        surface.lid = own > 0.0;
    }
}

/// How squarely each surface faces a light that lies along `to_light`, of any length.
#[inline(always)]
pub(super) fn facing(packet: &Packet<'_>, to_light: Wide3) -> Wide {
    let wrap = packet.shared().wrap;
    let length = (to_light.length_squared() + TINY).sqrt();
    let is_below = packet.lid & to_light.z.cmple(Wide::ZERO);
    Wide::select(
        packet.has_normal,
        ((packet.normal.dot(to_light) + wrap * length) / ((1.0 + wrap) * length)).max(Wide::ZERO),
        Wide::select(is_below, Wide::ZERO, Wide::ONE),
    )
}

/// The share of the light from along `to_light` that each surface mirrors towards the viewer.
pub(super) fn highlight(packet: &Packet<'_>, to_light: Wide3) -> Wide {
    let between = to_light * to_light.inverse_length() + Wide3::splat(Vec3::Z);
    let cosines =
        (packet.normal.dot(between) * between.inverse_length()).clamp(Wide::splat(TINY), Wide::ONE);
    let mut shares = Wide::ZERO;
    each_lane(packet.lanes)
        .for_each(|lane| shares[lane] = pow(cosines[lane], packet.shared().shininess));
    shares
}

/// Whether a normal map's texel is wholly clear and black or white, and so holds no normal.
pub(crate) fn is_hole(texel: Vec4) -> bool {
    texel == Vec4::ZERO || texel == Vec4::ONE - Vec4::W
}
