//! The host's pixels, and how they become premultiplied texels.

use alloc::{vec, vec::Vec};

use super::{Level, Texels, checked_size, mipmap::is_hole};
use crate::{Color, ColorSpace, Error, Item, Problem, TextureKind};

/// Pixels to make a [`Texture`](crate::Texture) of: four bytes each, RGBA, top row first.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Image<'a> {
    /// Its width and height in pixels.
    pub size: [u32; 2],
    /// Its bytes.
    pub rgba: &'a [u8],
    /// What the bytes mean.
    pub kind: TextureKind,
    /// The space of the frames that its colours are for. Default: linear.
    pub color_space: ColorSpace,
    /// How its alpha is stored. Default: straight.
    pub alpha: Alpha,
    /// Whether to make smaller copies, for sprites that are drawn shrunk. Default: no.
    pub mipmaps: bool,
    /// Whether the renderer keeps a copy of its mipmaps in memory, which it needs to update a part of them.
    /// Default: no.
    pub keep_copy: bool,
}

/// How an [`Image`] or a [`HostTexture`](crate::HostTexture) stores its alpha.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Alpha {
    /// Beside the colours, which do not depend on it, as in a PNG.
    #[default]
    Straight,
    /// The stored bytes have been multiplied by it, as texture packers do.
    Premultiplied,
    /// In the red channel of the image's lower half. The texture is the upper half.
    Separate,
    /// Nowhere: the fourth channel is ignored.
    Opaque,
}

impl<'a> Image<'a> {
    /// sRGB colours, for linear lighting.
    pub fn color(size: impl Into<[u32; 2]>, rgba: &'a [u8]) -> Self {
        Self {
            size: size.into(),
            rgba,
            kind: TextureKind::Color,
            color_space: ColorSpace::Linear,
            alpha: Alpha::Straight,
            mipmaps: false,
            keep_copy: false,
        }
    }

    /// Normals: red is right, green up or down, and blue out of the picture.
    pub fn normal_map(size: impl Into<[u32; 2]>, rgba: &'a [u8]) -> Self {
        Self { kind: TextureKind::NormalMap, ..Self::color(size, rgba) }
    }

    /// Heights: see [`HeightMap`](crate::HeightMap).
    pub fn height_map(size: impl Into<[u32; 2]>, rgba: &'a [u8]) -> Self {
        Self { kind: TextureKind::HeightMap, ..Self::color(size, rgba) }
    }

    setters! {
        with_kind(kind: TextureKind);
        with_color_space(color_space: ColorSpace);
        with_alpha(alpha: Alpha);
        with_mipmaps(mipmaps: bool);
        with_keep_copy(keep_copy: bool);
    }

    /// The size of the texture, once the image is known to be whole and within `max_side`.
    pub(crate) fn checked_size(&self, max_side: u32) -> Result<[u32; 2], Error> {
        let size = checked_size(self.size, self.alpha, max_side)?;
        let (found, needed) = (self.rgba.len(), self.size[0] as usize * self.size[1] as usize * 4);
        if found != needed {
            return Err(Problem::WrongByteCount { found, needed }.of(Item::Image).into());
        }
        Ok(size)
    }

    /// The pixel at `index`, in reading order, with straight alpha.
    pub(crate) fn pixel(&self, index: usize) -> [u8; 4] {
        let (pixels, _) = self.rgba.as_chunks::<4>();
        let [r, g, b, a] = pixels[index];
        match self.alpha {
            Alpha::Straight => [r, g, b, a],
            Alpha::Opaque => [r, g, b, 255],
            Alpha::Separate => [r, g, b, pixels[index + pixels.len() / 2][0]],
            Alpha::Premultiplied => {
                let divide = |byte| (f32::from(byte) * 255.0 / f32::from(a.max(1)) + 0.5) as u8;
                [divide(r), divide(g), divide(b), a]
            }
        }
    }

    /// Whether it is a normal map with texels that hold no normal.
    pub(super) fn has_holes(&self) -> bool {
        self.kind == TextureKind::NormalMap && self.rgba.as_chunks::<4>().0.iter().any(is_hole)
    }

    /// The texels of a texture of `size`. Colours are premultiplied in their working space, so that
    /// filtering leaves no fringe.
    pub(super) fn texels(&self, size: [u32; 2]) -> Texels {
        let count = size[0] as usize * size[1] as usize;
        let is_color = self.kind == TextureKind::Color;
        let texels: Vec<[u8; 4]> = if is_color {
            let mut products = Products { space: self.color_space, known: Vec::new() };
            (0..count).map(|index| products.premultiply(self.pixel(index))).collect()
        } else {
            self.rgba.as_chunks::<4>().0[..count].to_vec()
        };
        let is_srgb = is_color && self.color_space == ColorSpace::Linear;
        Texels::new(Level { size, texels }, is_srgb, self.mipmaps, self.has_holes())
    }
}

/// Multiplies channels by alphas. The sRGB curve is slow, so each product is worked out only once.
struct Products {
    space: ColorSpace,
    /// By alpha, and then by channel. It is empty until a pixel is see-through.
    known: Vec<Option<u8>>,
}

impl Products {
    #[inline]
    fn premultiply(&mut self, pixel: [u8; 4]) -> [u8; 4] {
        match pixel {
            [.., 0] => [0; 4],
            [.., 255] => pixel,
            [r, g, b, alpha] => {
                [self.product(r, alpha), self.product(g, alpha), self.product(b, alpha), alpha]
            }
        }
    }

    #[inline]
    fn product(&mut self, channel: u8, alpha: u8) -> u8 {
        if self.known.is_empty() {
            self.known = vec![None; 1 << 16];
        }
        *self.known[usize::from(u16::from_be_bytes([alpha, channel]))].get_or_insert_with(|| {
            let Color { r, a, .. } = Color::from_srgba8([channel, 0, 0, alpha], self.space);
            Color::rgb(r * a, 0.0, 0.0).to_srgba8(self.space)[0]
        })
    }
}
