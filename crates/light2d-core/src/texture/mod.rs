//! Textures: the host's images, the texels made of them, and the handles that name them.

mod image;
mod mipmap;
mod sampler;
mod table;
#[cfg(test)]
mod tests;

use core::{fmt, num::NonZeroU32};

pub use image::{Alpha, Image};
pub use mipmap::Level;
pub(crate) use sampler::Sampler;
pub use table::TextureTable;

use crate::ColorSpace;

/// Names a texture that a renderer made from an [`Image`].
///
/// No two textures ever share a handle, so one that is used after its texture was destroyed, or
/// with another renderer, is an error and never a wrong picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Texture {
    id: NonZeroU32,
    size: [u16; 2],
    kind: TextureKind,
    mipmaps: bool,
}

impl Texture {
    /// Its width and height in texels.
    pub fn size(self) -> [u32; 2] {
        self.size.map(u32::from)
    }

    /// What its texels hold.
    pub fn kind(self) -> TextureKind {
        self.kind
    }

    pub(crate) fn has_mipmaps(self) -> bool {
        self.mipmaps
    }
}

/// What a texture's texels hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TextureKind {
    /// Colours, for frames in this colour space.
    Color(ColorSpace),
    /// Normals, which are never converted or premultiplied.
    NormalMap,
}

impl TextureKind {
    /// Whether the texels are stored in an sRGB format, which decodes them before it filters.
    pub fn is_srgb(self) -> bool {
        self == Self::Color(ColorSpace::Linear)
    }
}

impl fmt::Display for TextureKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Color(ColorSpace::Linear) => "a colour image for linear lighting",
            Self::Color(ColorSpace::Gamma) => "a colour image for gamma lighting",
            Self::NormalMap => "a normal map",
        })
    }
}
