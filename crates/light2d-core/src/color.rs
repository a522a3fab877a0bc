//! Colours and the sRGB curve.

use glam::{Mat3, Vec3};

use crate::math::{pow, sqrt};

/// The space that light is added and multiplied in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ColorSpace {
    /// Textures are decoded from sRGB, lit, and encoded again. Light adds up as it does in nature.
    #[default]
    Linear,
    /// Nothing is converted, as in Cocos Creator and most older 2D engines.
    Gamma,
}

/// A colour in the working [`ColorSpace`], with straight alpha. Channels may exceed 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color {
    /// Red.
    pub r: f32,
    /// Green.
    pub g: f32,
    /// Blue.
    pub b: f32,
    /// Opacity, from 0 to 1. Lights ignore it.
    pub a: f32,
}

impl Color {
    /// Opaque black.
    pub const BLACK: Self = Self::gray(0.0);
    /// Opaque white.
    pub const WHITE: Self = Self::gray(1.0);

    /// An opaque colour.
    pub const fn rgb(r: f32, g: f32, b: f32) -> Self {
        Self { r, g, b, a: 1.0 }
    }

    /// An opaque grey.
    pub const fn gray(level: f32) -> Self {
        Self::rgb(level, level, level)
    }

    /// The linear colour for an sRGB code such as `0xff8040`, as a colour picker shows it.
    pub fn hex(code: u32) -> Self {
        let [_, r, g, b] = code.to_be_bytes();
        Self::from_srgba8([r, g, b, 255], ColorSpace::Linear)
    }

    /// The linear colour of a body that glows at this temperature, with its strongest channel at 1.
    ///
    /// A candle is about 1,900 K, a bulb 2,700, noon 5,500 and a blue sky 12,000. The temperature is
    /// clamped to 1,000…20,000.
    pub fn kelvin(temperature: f32) -> Self {
        // Krystek's fit of 1985 to the Planckian locus, in CIE 1960 coordinates.
        let t = temperature.clamp(1e3, 2e4) / 1e3;
        let quadratic = |a: f32, b: f32, c: f32| a + t * (b + t * c);
        let u = quadratic(0.860_118, 0.154_118, 0.128_641) / quadratic(1.0, 0.842_42, 0.708_145);
        let v = quadratic(0.317_399, 0.042_281, 0.042_048) / quadratic(1.0, -0.028_974, 0.161_456);
        let xyz = Vec3::new(3.0 * u, 2.0 * v, 4.0 - u - 10.0 * v);
        let to_rgb = Mat3::from_cols_array(&[
            3.2406, -0.9689, 0.0557, -1.5372, 1.8758, -0.2040, -0.4986, 0.0415, 1.0570,
        ]);
        let rgb = to_rgb * xyz;
        (rgb / rgb.max_element()).to_array().map(|it| it.clamp(0.0, 1.0)).into()
    }

    /// The colour in `space` for a pixel of an sRGB image.
    pub fn from_srgba8(bytes: [u8; 4], space: ColorSpace) -> Self {
        let [r, g, b, a] = bytes.map(|byte| f32::from(byte) / 255.0);
        let [r, g, b] = match space {
            ColorSpace::Linear => [r, g, b].map(srgb_to_linear),
            ColorSpace::Gamma => [r, g, b],
        };
        Self { r, g, b, a }
    }

    /// The pixel of an sRGB image for this colour in `space`, clamped.
    pub fn to_srgba8(self, space: ColorSpace) -> [u8; 4] {
        let [r, g, b] = match space {
            ColorSpace::Linear => [self.r, self.g, self.b].map(linear_to_srgb),
            ColorSpace::Gamma => [self.r, self.g, self.b],
        };
        [r, g, b, self.a].map(to_byte)
    }

    /// The same colour with another opacity.
    #[must_use]
    pub const fn with_alpha(self, a: f32) -> Self {
        Self { a, ..self }
    }

    /// The colour `share` of the way from this one to `other`.
    #[must_use]
    pub fn lerp(self, other: Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self::rgb(mix(self.r, other.r), mix(self.g, other.g), mix(self.b, other.b))
            .with_alpha(mix(self.a, other.a))
    }

    pub(crate) const LUMINANCES: Vec3 = Vec3::new(0.2126, 0.7152, 0.0722);

    /// How bright it looks, by the weights of Rec. 709.
    pub fn luminance(self) -> f32 {
        Self::LUMINANCES.dot(self.to_vec3())
    }

    pub(crate) fn channels(self) -> [f32; 3] {
        [self.r, self.g, self.b]
    }

    pub(crate) fn to_vec3(self) -> Vec3 {
        self.channels().into()
    }
}

impl From<[f32; 3]> for Color {
    fn from([r, g, b]: [f32; 3]) -> Self {
        Self::rgb(r, g, b)
    }
}

impl From<[f32; 4]> for Color {
    fn from([r, g, b, a]: [f32; 4]) -> Self {
        Self { r, g, b, a }
    }
}

impl From<Color> for [f32; 4] {
    fn from(Color { r, g, b, a }: Color) -> Self {
        [r, g, b, a]
    }
}

pub(crate) fn srgb_to_linear(encoded: f32) -> f32 {
    if encoded <= 0.04045 { encoded / 12.92 } else { pow((encoded + 0.055) / 1.055, 2.4) }
}

pub(crate) fn linear_to_srgb(linear: f32) -> f32 {
    if linear <= 0.003_130_8 { linear * 12.92 } else { 1.055 * pow(linear, 1.0 / 2.4) - 0.055 }
}

/// The nearest of 256 levels. The cast clamps.
pub(crate) fn to_byte(level: f32) -> u8 {
    (level * 255.0 + 0.5) as u8
}

/// Ten bits for the square root of each channel, from 0 to 1. The lowest two bits are left 0.
pub(crate) fn pack_color(color: Vec3) -> u32 {
    let [r, g, b] = color.to_array().map(|channel| (sqrt(channel) * 1023.0 + 0.5) as u32);
    r << 22 | g << 12 | b << 2
}

pub(crate) fn unpack_roots(word: u32) -> Vec3 {
    Vec3::from([22, 12, 2].map(|shift| (word >> shift & 1023) as f32 / 1023.0))
}

pub(crate) fn unpack_color(word: u32) -> Vec3 {
    let root = unpack_roots(word);
    root * root
}
