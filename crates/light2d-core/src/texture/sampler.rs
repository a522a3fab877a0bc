//! Texture filtering as a GPU does it, for the CPU renderer.

use alloc::vec::Vec;

use glam::{UVec2, Vec2, Vec4};

use super::{Level, Patch, Texels, mipmap::Decoder};
use crate::wide::{LANES, Wide2, rounded};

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

    /// A texel for each lane.
    #[inline]
    pub fn sample(&self, uv: Wide2, level: f32) -> [Vec4; LANES] {
        let last = self.levels.len() - 1;
        if last == 0 || level == 0.0 {
            return self.bilinear(0, uv);
        }
        let level = level.min(last as f32);
        let larger = level as usize;
        let [near, far] = [larger, last.min(larger + 1)].map(|level| self.bilinear(level, uv));
        core::array::from_fn(|lane| near[lane].lerp(far[lane], level - larger as f32))
    }

    fn bilinear(&self, level: usize, uv: Wide2) -> [Vec4; LANES] {
        let level = &self.levels[level];
        let last = UVec2::from(level.size) - 1;
        let place =
            (uv * Wide2::splat((last + 1).as_vec2()) + -0.5).clamp(Vec2::ZERO, last.as_vec2());
        // Like a GPU's, the weights are coarse enough to read a texel alone from near its middle.
        let [xs, ys] = [place.x, place.y].map(|it| rounded(it * 256.0));
        let texel = |x: u32, y: u32| level.texel([x, y], &self.decoder);
        if (0..LANES).fold(0, |bits, lane| bits | xs[lane] | ys[lane]) % 256 == 0 {
            let whole = |lane: usize| texel(xs[lane] / 256, ys[lane] / 256);
            return [whole(0), whole(1), whole(2), whole(3)];
        }
        let mut texels = [Vec4::ZERO; LANES];
        for (lane, filtered) in texels.iter_mut().enumerate() {
            let ([x, y], [across, down]) =
                ([xs[lane] / 256, ys[lane] / 256], [xs[lane] % 256, ys[lane] % 256]);
            let row = |y: u32| {
                texel(x, y).lerp(texel(x + u32::from(across != 0), y), across as f32 / 256.0)
            };
            *filtered = row(y).lerp(row(y + u32::from(down != 0)), down as f32 / 256.0);
        }
        texels
    }
}
