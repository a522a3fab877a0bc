//! Turns a whole picture's colours into bytes, with no power for each pixel.

use alloc::vec::Vec;

use glam::Vec4;

use crate::{
    Color, ColorSpace,
    color::{linear_to_srgb, srgb_to_linear, to_byte},
    wide::rounded,
};

/// More than the steps that the sRGB curve would take from 0 to 1, if it stayed as steep as it starts. So it
/// takes at most one within a slice.
const SLICES: usize = 4096;

/// Gives the same bytes as [`Color::to_srgba8`].
pub(super) struct Encoder {
    /// For each slice of the range from 0 to 1: the byte at its start, and the level from which it is one more.
    /// There are none for colours that are encoded already.
    slices: Vec<(u8, f32)>,
}

impl Encoder {
    pub fn new(space: ColorSpace) -> Self {
        let mut slices = Vec::new();
        if space == ColorSpace::Linear {
            let (mut byte, mut end) = (0, end_of(0));
            slices.extend((0..=SLICES).map(|slice| {
                if (slice as f32 - 0.5) / SLICES as f32 >= end {
                    byte += 1;
                    end = end_of(byte);
                }
                (byte, end)
            }));
        }
        Self { slices }
    }

    #[inline]
    pub fn encode(&self, color: Color) -> [u8; 4] {
        if self.slices.is_empty() {
            return color.to_srgba8(ColorSpace::Gamma);
        }
        let levels = Vec4::from_array(color.into()).saturate();
        let slices = rounded(levels * SLICES as f32);
        let channel = |index: usize| {
            let (byte, end) = self.slices[slices[index] as usize];
            byte + u8::from(levels[index] >= end)
        };
        [channel(0), channel(1), channel(2), to_byte(levels.w)]
    }
}

/// The least linear level whose byte is greater than this one.
fn end_of(byte: u8) -> f32 {
    if byte == u8::MAX {
        return f32::INFINITY;
    }
    let is_past = |level: f32| to_byte(linear_to_srgb(level)) > byte;
    let mut level = srgb_to_linear((f32::from(byte) + 0.5) / 255.0);
    while is_past(level) {
        level = level.next_down();
    }
    while !is_past(level) {
        level = level.next_up();
    }
    level
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bytes_are_those_of_the_curve_also_beside_each_step() {
        let steps = (0..u8::MAX).map(end_of).flat_map(|it| [it.next_down(), it, it.next_up()]);
        let spread = (-100..70_000).map(|it| it as f32 / 65_536.0);
        let encoder = Encoder::new(ColorSpace::Linear);
        for level in steps.chain(spread).chain([f32::NAN, f32::INFINITY, f32::MIN]) {
            let color = Color::rgb(level, 1.0 - level, level * level).with_alpha(level);
            assert_eq!(encoder.encode(color), color.to_srgba8(ColorSpace::Linear), "{level}");
        }
    }
}
