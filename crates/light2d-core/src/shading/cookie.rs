//! Reads the pictures that lights shine through.

use glam::{UVec2, Vec2, Vec3};

use crate::{
    color::unpack_color,
    layout::{Texel, light::PackedExtras},
    scene::coarser,
};

/// Mixes the pixel in a lane of a texel with the next one.
fn mix_pair(four: Texel, lane: usize, share: f32) -> Vec3 {
    unpack_color(four[lane]).lerp(unpack_color(four[lane + 1]), share)
}

/// The colour of one level at `uv`, filtered linearly. `scene/cookie.rs` has the layout of the texels.
fn level_at(texels: &[Texel], size: UVec2, uv: Vec2) -> Vec3 {
    if !(uv.cmpge(Vec2::ZERO) & uv.cmple(Vec2::ONE)).all() {
        return Vec3::ZERO;
    }
    let place = (uv * size.as_vec2() - 0.5).clamp(Vec2::ZERO, (size - 1).as_vec2());
    let low = place.as_uvec2();
    let share = place - low.as_vec2();
    let [top, bottom] = [low.y, (low.y + 1).min(size.y - 1)].map(|y| {
        let four = texels[(y * size.x.div_ceil(3) + low.x / 3) as usize];
        mix_pair(four, low.x as usize % 3, share.x)
    });
    top.lerp(bottom, share.y)
}

/// The colour of a light's cookie at a point in the light's own axes.
pub(super) fn cookie_at(texels: &[Texel], extras: &PackedExtras, local: Vec2) -> Vec3 {
    let (uv, size) =
        (local * extras.cookie_scale + extras.cookie_anchor, extras.cookie_size.as_vec2());
    let uv = if extras.cookie_snap != 0.0 { ((uv * size).floor() + 0.5) / size } else { uv };
    let color = level_at(texels, extras.cookie_size, uv);
    if extras.cookie_blend == 0.0 {
        return color;
    }
    let (size, offset) = coarser(extras.cookie_size);
    color.lerp(level_at(&texels[offset as usize..], size, uv), extras.cookie_blend)
}
