//! Texels at each size of a texture.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use glam::{Vec3, Vec4};

use crate::{
    Color, ColorSpace,
    color::srgb_to_linear,
    wide::{LANES, Wide},
};

/// The texels of a texture, ready to upload.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Texels {
    /// Each size, largest first.
    pub levels: Vec<Level>,
    /// Whether they need an sRGB format, which decodes them before it filters.
    pub is_srgb: bool,
}

impl Texels {
    /// `base`, and with `mipmaps` each smaller level down to a single texel. A normal map's holes are
    /// left out of those.
    pub(super) fn new(base: Level, is_srgb: bool, mipmaps: bool, has_holes: bool) -> Self {
        let decoder = Decoder::new(is_srgb);
        let mut levels = vec![base];
        while let Some(last) = levels.last().filter(|last| mipmaps && last.size != [1, 1]) {
            let size = last.size.map(|side| (side / 2).max(1));
            levels.push(last.halved(size.map(|side| 0..side), &decoder, has_holes));
        }
        Self { levels, is_srgb }
    }

    /// Takes in a patch of its first level, and shows `changed` that and the patch of each later level.
    pub(super) fn update(
        &mut self,
        mut patch: Patch,
        has_holes: bool,
        mut changed: impl FnMut(&Patch),
    ) {
        let decoder = Decoder::new(self.is_srgb);
        loop {
            let level = patch.level as usize;
            self.levels[level].paste(&patch);
            changed(&patch);
            let [large, small, ..] = &self.levels[level..] else { return };
            let area = [0, 1].map(|axis| {
                let (start, [from, to]) =
                    (patch.origin[axis], [large.size[axis], small.size[axis]]);
                start * to / from..((start + patch.texels.size[axis]) * to).div_ceil(from)
            });
            let origin = [area[0].start, area[1].start];
            patch = Patch {
                level: patch.level + 1,
                origin,
                texels: large.halved(area, &decoder, has_holes),
            };
        }
    }
}

/// New texels for a part of a texture.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Patch {
    /// The mipmap level that they are for.
    pub level: u32,
    /// The place there of the first.
    pub origin: [u32; 2],
    /// The texels.
    pub texels: Level,
}

/// The texels of a texture at one size.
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
    fn texel(&self, [x, y]: [u32; 2], decoder: &Decoder) -> Vec4 {
        let [r, g, b, a] = self.texels[y as usize * self.size[0] as usize + x as usize];
        let level = |byte: u8| decoder.levels[usize::from(byte)];
        Vec4::new(level(r), level(g), level(b), f32::from(a) / 255.0)
    }

    pub(super) fn paste(&mut self, Patch { origin: [x, y], texels: part, .. }: &Patch) {
        let rows = self.texels.chunks_exact_mut(self.size[0] as usize).skip(*y as usize);
        for (row, new) in rows.zip(part.texels.chunks_exact(part.size[0] as usize)) {
            row[*x as usize..][..new.len()].copy_from_slice(new);
        }
    }

    /// Some columns and rows of the next level. It averages by area, so that an odd size loses no row and does
    /// not drift.
    fn halved(&self, [columns, rows]: [Range<u32>; 2], decoder: &Decoder, has_holes: bool) -> Self {
        let size = self.size.map(|side| (side / 2).max(1));
        let mut texels = Vec::with_capacity(columns.len() * rows.len());
        for row in rows.clone() {
            for column in columns.clone() {
                let (mut sum, mut missing) = (Vec4::ZERO, 0.0);
                for (y, y_share) in covered(row, size[1], self.size[1]) {
                    for (x, x_share) in covered(column, size[0], self.size[0]) {
                        if has_holes && is_hole(&self.texels[(y * self.size[0] + x) as usize]) {
                            missing += x_share * y_share;
                        } else {
                            sum += self.texel([x, y], decoder) * (x_share * y_share);
                        }
                    }
                }
                if missing > 0.0 {
                    // A smaller level is filtered as it is, so where it has no normal it gets a flat one.
                    let flat = Vec3::new(0.5, 0.5, 1.0);
                    sum = if missing > 0.999 { flat } else { sum.truncate() / (1.0 - missing) }
                        .extend(sum.w);
                }
                texels.push(Color::from(sum.to_array()).to_srgba8(decoder.space));
            }
        }
        Self { size: [columns.len() as u32, rows.len() as u32], texels }
    }
}

/// Whether a normal map's texel holds no normal. Painting programs leave such where nothing is painted.
pub(super) fn is_hole(texel: &[u8; 4]) -> bool {
    matches!(texel, [0, 0, 0, 0] | [255, 255, 255, 0])
}

/// The texels of a row of `large` that texel `index` of a row of `small` covers, and their shares.
pub(crate) fn covered(index: u32, small: u32, large: u32) -> impl Iterator<Item = (u32, f32)> {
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
    pub fn new(is_srgb: bool) -> Self {
        let stored = core::array::from_fn(|byte| byte as f32 / 255.0);
        if is_srgb {
            Self { space: ColorSpace::Linear, levels: stored.map(srgb_to_linear) }
        } else {
            Self { space: ColorSpace::Gamma, levels: stored }
        }
    }

    /// The red, green, blue and alpha of a texel in each lane.
    #[inline(always)]
    pub fn channels(&self, texels: [[u8; 4]; LANES]) -> [Wide; 4] {
        let byte =
            |lane: usize, channel: usize| u32::from_le_bytes(texels[lane]) >> (8 * channel) & 255;
        let stored = |channel| Wide::from_fn(|lane| byte(lane, channel) as f32) / 255.0;
        let decoded = |channel| Wide::from_fn(|lane| self.levels[byte(lane, channel) as usize]);
        match self.space {
            ColorSpace::Linear => [decoded(0), decoded(1), decoded(2), stored(3)],
            ColorSpace::Gamma => [stored(0), stored(1), stored(2), stored(3)],
        }
    }
}
