//! Arithmetic on eight numbers at a time.
//!
//! The Rust twins light eight surfaces in step, as a GPU does, and each has a *lane* of every value. A value is two
//! of glam's vectors, which are SSE2's, NEON's or WebAssembly's. With only one, a processor would spend most of its
//! time waiting for square roots and divisions.

mod floats;
mod vectors;

pub(crate) use floats::{Mask, Wide, color_in, set_color};
use glam::{Mat4, UVec4, Vec4};
pub(crate) use vectors::{Wide2, Wide3};

use crate::math::set_bits;

pub(crate) const LANES: usize = 8;
/// A bit for each of them.
pub(crate) const ALL_LANES: u32 = (1 << LANES) - 1;

/// The lanes that have a bit.
#[inline(always)]
pub(crate) fn each_lane(lanes: u32) -> impl Iterator<Item = usize> {
    set_bits(lanes).map(|bit| bit as usize % LANES)
}

/// From four vectors to one for each coordinate, or back.
#[inline(always)]
pub(crate) fn transposed([a, b, c, d]: [Vec4; 4]) -> [Vec4; 4] {
    let Mat4 { x_axis, y_axis, z_axis, w_axis } = Mat4::from_cols(a, b, c, d).transpose();
    [x_axis, y_axis, z_axis, w_axis]
}

/// Numbers from 0 to 2²², rounded to the nearest whole ones. A cast costs several times as much.
#[inline(always)]
pub(crate) fn rounded(numbers: Vec4) -> [u32; 4] {
    // Adding 2²³ leaves them in the low bits.
    (UVec4::from_array(bytemuck::cast(numbers + 8_388_608.0)) & 0x3f_ffff).to_array()
}

/// Four small numbers, rounded down, in the low bits.
#[inline]
pub(crate) fn rounded_down(numbers: Vec4) -> [u32; 4] {
    // Adding 1.5 · 2²³ rounds to the nearest.
    bytemuck::cast((numbers - 0.5 + 12_582_912.0).to_array())
}
