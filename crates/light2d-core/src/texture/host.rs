//! Textures that the host owns, and what the shader must do to read them.

use super::Alpha;
use crate::{ColorSpace, Encoding, TextureKind, encoding::Conversions};

/// Describes a texture that the host owns, so that a renderer can draw with it and not copy it.
///
/// Its format must be one that can be filtered, with one sample for each texel.
///
/// ```
/// # use light2d_core::{Alpha, Encoding, HostTexture};
/// // An atlas that the engine loaded from a PNG into RGBA8.
/// let atlas = HostTexture::color([2048, 2048], Encoding::Unorm, Alpha::Straight);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HostTexture {
    /// Its width and height in texels.
    pub size: [u32; 2],
    /// What its texels hold.
    pub kind: TextureKind,
    /// How its colours are stored.
    pub encoding: Encoding,
    /// How its alpha is stored. With [`Encoding::Srgb`], premultiplied means that the decoded
    /// colours are, as after drawing into such a target.
    pub alpha: Alpha,
    /// Whether it has mipmaps that should be used. Default: no.
    pub mipmaps: bool,
}

impl HostTexture {
    /// Colours, which fit frames in either colour space.
    pub fn color(size: impl Into<[u32; 2]>, encoding: Encoding, alpha: Alpha) -> Self {
        Self { size: size.into(), kind: TextureKind::Color, encoding, alpha, mipmaps: false }
    }

    /// Normals, from 0 to 1 as in a normal map's file, in a format that is not sRGB.
    pub fn normal_map(size: impl Into<[u32; 2]>) -> Self {
        let plain = Self::color(size, Encoding::Unorm, Alpha::Straight);
        Self { kind: TextureKind::NormalMap, ..plain }
    }

    /// Heights, in a format that is not sRGB.
    pub fn height_map(size: impl Into<[u32; 2]>) -> Self {
        Self { kind: TextureKind::HeightMap, ..Self::normal_map(size) }
    }

    setters! {
        with_mipmaps(mipmaps: bool);
    }
}

/// What the shader must do to a texel to have it premultiplied in `space`.
pub(super) fn input_conversions(
    encoding: Encoding,
    alpha: Alpha,
    space: ColorSpace,
) -> Conversions {
    let curve = match (encoding, space) {
        (Encoding::Unorm, ColorSpace::Linear) => Conversions::DECODE,
        (Encoding::Srgb, ColorSpace::Gamma) => Conversions::ENCODE,
        _ => Conversions::empty(),
    };
    curve
        | match alpha {
            Alpha::Premultiplied => Conversions::empty(),
            Alpha::Straight => Conversions::STRAIGHT,
            Alpha::Separate => Conversions::STRAIGHT | Conversions::SEPARATE,
            Alpha::Opaque => Conversions::OPAQUE,
        }
}
