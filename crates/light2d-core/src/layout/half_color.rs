//! A plain light's colour and half radius as 16-bit floats, which a GPU fetches in half the time.
//!
//! The `half` crate is not used, because without `std` it converts one number at a time, with
//! branches. These conversions run for every light of every frame, and take four numbers at once.

use bytemuck::{Pod, Zeroable};
use glam::{UVec4, Vec4};

/// Moves a 16-bit float's exponent to where an `f32` has it.
const REBIAS: f32 = (1_u128 << 112) as f32;

/// Four 16-bit floats.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct HalfColor([u16; 4]);

impl HalfColor {
    /// The greatest magnitude that one holds.
    pub const MOST: f32 = 65_504.0;

    #[inline]
    pub fn new(values: Vec4) -> Self {
        let bits = |floats: Vec4| UVec4::from(bytemuck::cast::<_, [u32; 4]>(floats.to_array()));
        let magnitudes = (bits(values.abs() * (1.0 / REBIAS)) + 0x1000) >> 13_u32;
        let UVec4 { x, y, z, w } = magnitudes | (bits(values) >> 16_u32) & 0x8000;
        Self([x as u16, y as u16, z as u16, w as u16])
    }

    #[inline]
    pub fn values(self) -> Vec4 {
        let [x, y, z, w] = self.0;
        let halves = UVec4::new(x.into(), y.into(), z.into(), w.into());
        let widened = (halves & 0x8000) << 16_u32 | (halves & 0x7fff) << 13_u32;
        bytemuck::cast::<_, Vec4>(widened) * REBIAS
    }
}
