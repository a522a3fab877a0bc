//! Reads [baked light](crate::BakedLight).

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::{
    Surface,
    color::unpack_roots,
    layout::{Texel, view::PackedBaked},
};

/// Blends four words, of which the first two are the upper ones.
fn blend_roots(corners: [u32; 4], within: Vec2) -> Vec3 {
    let [top_left, top_right, low_left, low_right] = corners.map(unpack_roots);
    top_left.lerp(top_right, within.x).lerp(low_left.lerp(low_right, within.x), within.y)
}

/// The baked light on a surface. `words` gives the texel at an address.
pub(crate) fn baked_light(
    baked: &PackedBaked,
    words: impl Fn(u32) -> Texel,
    surface: &Surface,
) -> Vec3 {
    // A frame that has none has no layers for it.
    if surface.layers & baked.layers == 0 {
        return Vec3::ZERO;
    }
    let place = Vec2::from(surface.position) * baked.pixels_per_unit + baked.offset;
    let place = Vec2::select(place.cmpgt(Vec2::ZERO), place, Vec2::ZERO).min(baked.last.as_vec2());
    let (corner, within) = (place.as_uvec2(), place.fract());
    let address = baked.address + corner.y * (baked.last.x + 1) + corner.x;
    let [above, below] = [address, address + baked.last.x + 1].map(words);
    let root = blend_roots([above[0], above[2], below[0], below[2]], within);
    let share = surface.normal.filter(|_| baked.is_directional != 0).map_or(1.0, |normal| {
        let (normal, direction) =
            (Vec3::from(normal), blend_roots([above[1], above[3], below[1], below[3]], within));
        // Direct light falls off with a normal's z, and bounce light does not. This lies between the two.
        (direction.z * (0.25 + 0.75 * normal.z) + normal.xy().dot(4.0 * direction.xy() - 2.0))
            .max(0.0)
    });
    root * root * (baked.intensity * share)
}
