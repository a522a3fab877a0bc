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
        // Each 64-bit word holds two of the numbers.
        let words = |floats: Vec4| bytemuck::cast::<_, [u64; 2]>(floats.to_array());
        let both = |bits: u32| u64::from(bits) << 32 | u64::from(bits);
        let (magnitudes, signs) = (words(values.abs() * (1.0 / REBIAS)), words(values));
        bytemuck::cast([0, 1].map(|it| {
            let halves = (magnitudes[it] + both(0x1000)) >> 13 & both(0x7fff)
                | signs[it] >> 16 & both(0x8000);
            (halves | halves >> 16) as u32
        }))
    }

    #[inline]
    pub fn values(self) -> Vec4 {
        let [x, y, z, w] = self.0;
        let halves = UVec4::new(x.into(), y.into(), z.into(), w.into());
        let widened = (halves & 0x8000) << 16_u32 | (halves & 0x7fff) << 13_u32;
        bytemuck::cast::<_, Vec4>(widened) * REBIAS
    }
}
