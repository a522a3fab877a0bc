//! How texels are stored, and what the shader does to convert them.

use core::fmt;

use crate::ColorSpace;

/// How a target or a texture stores its colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Encoding {
    /// sRGB colours in a plain format such as `RGBA8`, which the GPU reads and writes as they are.
    /// Most windows and a WebGL canvas are like this. Light is still linear, but see-through
    /// sprites blend on encoded values.
    Unorm,
    /// An sRGB format, which the GPU encodes as it writes and decodes as it reads.
    Srgb,
    /// Floats in the working colour space, unclamped.
    Float,
}

/// What a texture's texels hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TextureKind {
    /// Colours.
    Color,
    /// Normals, which are never converted or premultiplied.
    NormalMap,
    /// Heights, which are not either: see [`HeightMap`](crate::HeightMap).
    HeightMap,
}

impl fmt::Display for TextureKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Color => "a colour image",
            Self::NormalMap => "a normal map",
            Self::HeightMap => "a height map",
        })
    }
}

bitflags::bitflags! {
    /// What the shader does to a colour as it reads a host's texture, or writes to a target.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
    #[repr(transparent)]
    pub(crate) struct Conversions: u32 {
        /// Applies the sRGB curve.
        const ENCODE = 1;
        /// Undoes the sRGB curve.
        const DECODE = 1 << 1;
        /// Ignores a texel's alpha.
        const OPAQUE = 1 << 2;
        /// Premultiplies a texel.
        const STRAIGHT = 1 << 3;
        /// Takes a texel's alpha from the texture's lower half.
        const SEPARATE = 1 << 4;
        /// Clamps a colour before it is written.
        const CLAMP = 1 << 5;
        /// Adds noise to it, between encoding and decoding.
        const DITHER = 1 << 6;
    }
}

impl Encoding {
    /// What is done to a colour in `space` before it is written to such a target.
    pub(crate) fn output_conversions(self, space: ColorSpace, dither: bool) -> Conversions {
        let curve = match (self, space) {
            (Self::Float, _) => return Conversions::empty(),
            (Self::Srgb, ColorSpace::Linear) if dither => Conversions::ENCODE | Conversions::DECODE,
            (Self::Unorm, ColorSpace::Linear) => Conversions::ENCODE,
            // The target will encode what is encoded already.
            (Self::Srgb, ColorSpace::Gamma) => Conversions::DECODE,
            _ => Conversions::empty(),
        };
        let noise = if dither { Conversions::DITHER } else { Conversions::empty() };
        Conversions::CLAMP | curve | noise
    }
}
