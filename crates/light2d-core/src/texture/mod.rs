//! Textures: the host's images, the texels made of them, and the handles that name them.

mod host;
mod image;
mod mipmap;
mod sampler;
mod table;
#[cfg(test)]
mod tests;

use core::{
    hash::{Hash, Hasher},
    num::NonZeroU32,
};

pub use host::HostTexture;
pub use image::{Alpha, Image};
pub(crate) use mipmap::covered;
pub use mipmap::{Level, Patch, Texels};
pub(crate) use sampler::Sampler;
pub use table::TextureTable;

use crate::{
    ColorSpace, Encoding, Error, Item, Problem, TextureKind,
    encoding::Conversions,
    error::{check, check_limit},
    limits::MAX_SIDE,
};

/// Names a texture that a renderer made from an [`Image`], or borrowed as a [`HostTexture`].
///
/// No two textures ever share a handle, so one that is used after its texture was destroyed, or
/// with another renderer, is an error and never a wrong picture.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Texture {
    id: NonZeroU32,
    size: [u16; 2],
    kind: TextureKind,
    storage: Storage,
    mipmaps: bool,
    /// Whether it is a normal map that may have texels which hold no normal.
    has_holes: bool,
}

/// How a texture's colours are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Storage {
    /// Premultiplied, and ready for frames in this space.
    Own(ColorSpace),
    /// As the host has them, for the shader to convert.
    Host(Encoding, Alpha),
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

    /// The only space that it can be drawn in, if there is one.
    pub(crate) fn color_space(self) -> Option<ColorSpace> {
        match (self.kind, self.storage) {
            (TextureKind::Color, Storage::Own(space)) => Some(space),
            _ => None,
        }
    }

    pub(crate) fn has_holes(self) -> bool {
        self.has_holes
    }

    pub(crate) fn has_mipmaps(self) -> bool {
        self.mipmaps
    }

    /// What the shader must do to a texel to have it premultiplied in `space`.
    pub(crate) fn input_conversions(self, space: ColorSpace) -> Conversions {
        match self.storage {
            Storage::Own(_) => Conversions::empty(),
            Storage::Host(encoding, alpha) => host::input_conversions(encoding, alpha, space),
        }
    }

    /// Checks that it can be the map in `field`, in a frame in `space`.
    pub(crate) fn check(
        self,
        field: &'static str,
        needed: TextureKind,
        space: ColorSpace,
    ) -> Result<(), Problem> {
        match (self.kind, self.storage) {
            (found, _) if found != needed => {
                Err(Problem::WrongTextureKind { field, found, needed })
            }
            (TextureKind::Color, Storage::Own(found)) if found != space => {
                Err(Problem::WrongColorSpace { field, found, needed: space })
            }
            _ => Ok(()),
        }
    }
}

impl PartialEq for Texture {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Hash for Texture {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

/// The size of the picture in `stored` texels, once that is known to be within `max_side`.
fn checked_size(stored: [u32; 2], alpha: Alpha, max_side: u32) -> Result<[u32; 2], Error> {
    let ([width, height], limit) = (stored, max_side.min(MAX_SIDE));
    check_limit("texels on a texture's side", width.max(height).into(), limit.into())?;
    check("size", &[width as f32, height as f32], 1.0..=limit as f32)
        .map_err(|problem| problem.of(Item::Image))?;
    match alpha {
        Alpha::Separate if height % 2 == 1 => {
            Err(Problem::OddHeight { height }.of(Item::Image).into())
        }
        Alpha::Separate => Ok([width, height / 2]),
        _ => Ok(stored),
    }
}

pub(crate) fn check_region(region: [u32; 4], size: [u32; 2]) -> Result<(), Problem> {
    let fits = |axis: usize| {
        region[axis + 2] > 0
            && region[axis].checked_add(region[axis + 2]).is_some_and(|end| end <= size[axis])
    };
    if fits(0) && fits(1) { Ok(()) } else { Err(Problem::BadRegion { region, size }) }
}
