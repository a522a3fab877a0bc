//! Texture filtering as a GPU does it, for the CPU renderer.

use alloc::vec::Vec;

use glam::{UVec2, Vec2, Vec4};

use super::{Level, Patch, Texels, mipmap::Decoder};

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

    pub fn sample(&self, uv: Vec2, level: f32) -> Vec4 {
        let last = self.levels.len() - 1;
        if last == 0 || level == 0.0 {
            return self.bilinear(0, uv);
        }
        let level = level.min(last as f32);
        let larger = level as usize;
        let [near, far] = [larger, last.min(larger + 1)].map(|level| self.bilinear(level, uv));
        near.lerp(far, level - larger as f32)
    }

    fn bilinear(&self, level: usize, uv: Vec2) -> Vec4 {
        let level = &self.levels[level];
        let last = UVec2::from(level.size) - 1;
        let place = (uv * (last + 1).as_vec2() - 0.5).max(Vec2::ZERO).min(last.as_vec2());
        let low = place.as_uvec2().min(last);
        let high = (low + 1).min(last);
        // Like a GPU's, the weights are coarse enough to read a texel alone from near its middle.
        let share = ((place - low.as_vec2()) * 256.0 + 0.5).as_uvec2().as_vec2() / 256.0;
        let [top, bottom] = [low.y, high.y].map(|y| {
            let [left, right] = [low.x, high.x].map(|x| level.texel([x, y], &self.decoder));
            left.lerp(right, share.x)
        });
        top.lerp(bottom, share.y)
    }
}
