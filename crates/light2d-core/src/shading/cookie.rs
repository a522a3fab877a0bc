//! Reads the pictures that lights shine through.

use glam::{UVec2, Vec2, Vec3};

use crate::{frame::Texel, math::sqrt};

/// Ten bits for the square root of each channel, from 0 to 1. The lowest two bits are left 0.
pub(crate) fn pack_color(color: Vec3) -> u32 {
    let [r, g, b] = color.to_array().map(|channel| (sqrt(channel) * 1023.0 + 0.5) as u32);
    r << 22 | g << 12 | b << 2
}

pub(crate) fn unpack_color(word: u32) -> Vec3 {
    let root = Vec3::from([22, 12, 2].map(|shift| (word >> shift & 1023) as f32 / 1023.0));
    root * root
}

/// The colour at `uv`, filtered linearly. `scene/cookie.rs` has the layout of the texels.
pub(super) fn cookie_at(texels: &[Texel], size: UVec2, uv: Vec2) -> Vec3 {
    if !(uv.cmpge(Vec2::ZERO) & uv.cmple(Vec2::ONE)).all() {
        return Vec3::ZERO;
    }
    let place = (uv * size.as_vec2() - 0.5).clamp(Vec2::ZERO, (size - 1).as_vec2());
    let low = place.as_uvec2();
    let share = place - low.as_vec2();
    let [top, bottom] = [low.y, (low.y + 1).min(size.y - 1)].map(|y| {
        let four = texels[(y * size.x.div_ceil(3) + low.x / 3) as usize];
        let lane = low.x as usize % 3;
        unpack_color(four[lane]).lerp(unpack_color(four[lane + 1]), share.x)
    });
    top.lerp(bottom, share.y)
}
