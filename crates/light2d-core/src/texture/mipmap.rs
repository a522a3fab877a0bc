//! Texels at each size of a texture.

use alloc::{vec, vec::Vec};

use glam::Vec4;

use super::TextureKind;
use crate::{Color, ColorSpace, scene::srgb_to_linear};

/// The texels of a texture at one size, ready to upload.
#[derive(Clone, Debug)]
pub struct Level {
    pub(super) size: [u32; 2],
    pub(super) texels: Vec<[u8; 4]>,
}

impl Level {
    /// Its width and height in texels.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Four bytes for each texel, RGBA, top row first.
    pub fn bytes(&self) -> &[u8] {
        self.texels.as_flattened()
    }

    /// The texel at `[x, y]` as a sampler reads it.
    pub(super) fn texel(&self, [x, y]: [u32; 2], decoder: &Decoder) -> Vec4 {
        let [r, g, b, a] = self.texels[y as usize * self.size[0] as usize + x as usize];
        let [r, g, b] = [r, g, b].map(|byte| decoder.levels[usize::from(byte)]);
        Vec4::new(r, g, b, f32::from(a) / 255.0)
    }

    /// This level and each smaller one, down to a single texel.
    pub(super) fn with_mipmaps(self, kind: TextureKind) -> Vec<Self> {
        let decoder = Decoder::new(kind);
        let mut levels = vec![self];
        while let Some(last) = levels.last().filter(|last| last.size != [1, 1]) {
            levels.push(last.halved(&decoder));
        }
        levels
    }

    /// Averages by area, so that an odd size loses no row and does not drift.
    fn halved(&self, decoder: &Decoder) -> Self {
        let size = self.size.map(|side| (side / 2).max(1));
        let mut texels = Vec::with_capacity(size[0] as usize * size[1] as usize);
        for row in 0..size[1] {
            for column in 0..size[0] {
                let mut sum = Vec4::ZERO;
                for (y, y_share) in covered(row, size[1], self.size[1]) {
                    for (x, x_share) in covered(column, size[0], self.size[0]) {
                        sum += self.texel([x, y], decoder) * (x_share * y_share);
                    }
                }
                texels.push(Color::from(sum.to_array()).to_srgba8(decoder.space));
            }
        }
        Self { size, texels }
    }
}

/// The texels of a row of `large` that texel `index` of a row of `small` covers, and their shares.
fn covered(index: u32, small: u32, large: u32) -> impl Iterator<Item = (u32, f32)> {
    let (start, end) = (index * large, (index + 1) * large);
    (start / small..end.div_ceil(small)).map(move |source| {
        let overlap = end.min((source + 1) * small) - start.max(source * small);
        (source, overlap as f32 / large as f32)
    })
}

/// What each stored byte of a colour channel stands for.
#[derive(Clone, Debug)]
pub(super) struct Decoder {
    space: ColorSpace,
    levels: [f32; 256],
}

impl Decoder {
    pub fn new(kind: TextureKind) -> Self {
        let stored = core::array::from_fn(|byte| byte as f32 / 255.0);
        if kind.is_srgb() {
            Self { space: ColorSpace::Linear, levels: stored.map(srgb_to_linear) }
        } else {
            Self { space: ColorSpace::Gamma, levels: stored }
        }
    }
}
