//! Texture filtering as a GPU does it, for the CPU renderer.

use alloc::vec::Vec;

use glam::{UVec2, Vec2};

use super::{Level, Patch, Texels, mipmap::Decoder};
use crate::wide::{LANES, Wide, Wide2, rounded};

/// A texture that filters linearly, between levels too, and clamps to its edges.
#[derive(Clone, Debug)]
pub(crate) struct Sampler {
    levels: Vec<Level>,
    decoder: Decoder,
}

impl Sampler {
    pub fn new(Texels { levels, is_srgb }: Texels) -> Self {
        Self { levels, decoder: Decoder::new(is_srgb) }
    }

    pub fn update(&mut self, patch: &Patch) {
        self.levels[patch.level as usize].paste(patch);
    }

    /// The red, green, blue and alpha of each lane.
    #[inline(always)]
    pub fn sample(&self, uv: Wide2, level: f32) -> [Wide; 4] {
        let last = self.levels.len() - 1;
        if last == 0 || level == 0.0 {
            return self.bilinear(0, uv);
        }
        let level = level.min(last as f32);
        let (larger, share) = (level as usize, Wide::splat(level - libm::floorf(level)));
        mix(self.bilinear(larger, uv), self.bilinear(last.min(larger + 1), uv), share)
    }

    fn bilinear(&self, level: usize, uv: Wide2) -> [Wide; 4] {
        let level = &self.levels[level];
        let size = UVec2::from(level.size).as_vec2();
        let place = (uv * Wide2::splat(size) + -0.5).clamp(Vec2::ZERO, size - 1.0);
        // Like a GPU's, the weights are coarse enough to read a texel alone from near its middle.
        let steps =
            |Wide([low, high])| bytemuck::cast::<_, [u32; LANES]>([rounded(low), rounded(high)]);
        let (xs, ys) = (steps(place.x * 256.0), steps(place.y * 256.0));
        let is_exact = (0..LANES).fold(0, |bits, lane| bits | xs[lane] | ys[lane]) % 256 == 0;
        // 255 more steps lead to the next texel, unless that has no weight.
        let corner = |right: u32, down: u32| {
            let mut texels = [[0; 4]; LANES];
            for (lane, texel) in texels.iter_mut().enumerate() {
                *texel = level.texels
                    [((ys[lane] + down) / 256 * level.size[0] + (xs[lane] + right) / 256) as usize];
            }
            self.decoder.channels(texels)
        };
        if is_exact {
            return corner(0, 0);
        }
        let shares =
            |steps: [u32; LANES]| Wide::from_fn(|lane| f32::from(steps[lane] as u8)) / 256.0;
        let row = |down: u32| mix(corner(0, down), corner(255, down), shares(xs));
        mix(row(0), row(255), shares(ys))
    }
}

#[inline(always)]
fn mix(from: [Wide; 4], to: [Wide; 4], share: Wide) -> [Wide; 4] {
    let channel = |it: usize| from[it] + (to[it] - from[it]) * share;
    [channel(0), channel(1), channel(2), channel(3)]
}
