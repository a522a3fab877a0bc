//! The host's pixels, and how they become premultiplied texels.

use alloc::vec::Vec;

use super::{Level, TextureKind};
use crate::{Color, ColorSpace, Error, Item, Problem, error::check, limits::MAX_SIDE};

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
    /// How its alpha is stored. Default: straight.
    pub alpha: Alpha,
    /// Whether to make smaller copies, for sprites that are drawn shrunk. Default: no.
    pub mipmaps: bool,
}

/// How an [`Image`] stores its alpha.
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
}

impl<'a> Image<'a> {
    /// sRGB colours, for linear lighting.
    pub fn color(size: impl Into<[u32; 2]>, rgba: &'a [u8]) -> Self {
        let kind = TextureKind::Color(ColorSpace::Linear);
        Self { size: size.into(), rgba, kind, alpha: Alpha::Straight, mipmaps: false }
    }

    /// Normals: red is right, green up or down, and blue out of the picture.
    pub fn normal_map(size: impl Into<[u32; 2]>, rgba: &'a [u8]) -> Self {
        Self { kind: TextureKind::NormalMap, ..Self::color(size, rgba) }
    }

    /// Makes colours fit frames in `space`. A normal map fits any.
    #[must_use]
    pub fn with_color_space(mut self, space: ColorSpace) -> Self {
        if let TextureKind::Color(own) = &mut self.kind {
            *own = space;
        }
        self
    }

    setters! {
        with_alpha(alpha: Alpha);
        with_mipmaps(mipmaps: bool);
    }

    /// The size of the texture, once the image is known to be whole and within `max_side`.
    pub(crate) fn checked_size(&self, max_side: u32) -> Result<[u32; 2], Error> {
        let [width, height] = self.size;
        let invalid = |problem: Problem| Error::from(problem.of(Item::Image));
        let limit = max_side.min(MAX_SIDE);
        Error::check_limit("texels on a texture's side", width.max(height).into(), limit.into())?;
        check("size", &[width as f32, height as f32], 1.0..=limit as f32).map_err(invalid)?;
        let needed = width as usize * height as usize * 4;
        if self.rgba.len() != needed {
            return Err(invalid(Problem::WrongByteCount { found: self.rgba.len(), needed }));
        }
        match self.alpha {
            Alpha::Separate if height % 2 == 1 => Err(invalid(Problem::OddHeight { height })),
            Alpha::Separate => Ok([width, height / 2]),
            _ => Ok(self.size),
        }
    }

    /// The pixel at `index`, in reading order, with straight alpha.
    pub(crate) fn pixel(&self, index: usize) -> [u8; 4] {
        let (pixels, _) = self.rgba.as_chunks::<4>();
        let [r, g, b, a] = pixels[index];
        match self.alpha {
            Alpha::Straight => [r, g, b, a],
            Alpha::Separate => [r, g, b, pixels[index + pixels.len() / 2][0]],
            Alpha::Premultiplied => {
                let divide = |byte| (f32::from(byte) * 255.0 / f32::from(a.max(1)) + 0.5) as u8;
                [divide(r), divide(g), divide(b), a]
            }
        }
    }

    /// The full-size texels. Colours are premultiplied in their working space, so that filtering
    /// leaves no fringe.
    pub(super) fn base_level(&self, size: [u32; 2]) -> Level {
        let count = size[0] as usize * size[1] as usize;
        let texels: Vec<[u8; 4]> = match self.kind {
            TextureKind::NormalMap => self.rgba.as_chunks::<4>().0[..count].to_vec(),
            TextureKind::Color(space) => {
                (0..count).map(|index| premultiply(self.pixel(index), space)).collect()
            }
        };
        Level { size, texels }
    }
}

fn premultiply(pixel: [u8; 4], space: ColorSpace) -> [u8; 4] {
    match pixel[3] {
        0 => [0; 4],
        255 => pixel,
        _ => {
            let Color { r, g, b, a } = Color::from_srgba8(pixel, space);
            Color { r: r * a, g: g * a, b: b * a, a }.to_srgba8(space)
        }
    }
}
