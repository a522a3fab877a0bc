//! The uniform block.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

use super::Data;
use crate::{ColorSpace, Features, shading::PackedLook};

/// How a target or a texture stores its colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Encoding {
    /// sRGB colours in a plain format such as `RGBA8`, which the GPU reads and writes as they are.
    /// Most windows and a WebGL canvas are like this. Light is still linear, but see-through
    /// sprites blend on encoded values.
    Unorm,
    /// An sRGB format, which the GPU encodes as it writes and decodes as it reads.
    Srgb,
    /// Floats in the working colour space, unclamped.
    Float,
}

// What the shader does to a colour before it writes it.
pub(crate) const CLAMP: u32 = 1;
pub(crate) const ENCODE: u32 = 2;
pub(crate) const DECODE: u32 = 4;
/// Between encoding and decoding.
pub(crate) const DITHER: u32 = 8;

impl Encoding {
    pub(super) fn output_steps(self, space: ColorSpace, dither: bool) -> u32 {
        match (self, space) {
            (Self::Float, _) => 0,
            (Self::Srgb, ColorSpace::Linear) if dither => CLAMP | ENCODE | DITHER | DECODE,
            _ if dither => self.output_steps(space, false) | DITHER,
            (Self::Unorm, ColorSpace::Linear) => CLAMP | ENCODE,
            // The target will encode what is encoded already.
            (Self::Srgb, ColorSpace::Gamma) => CLAMP | DECODE,
            _ => CLAMP,
        }
    }
}

/// The `View` of `view.wgsl`. Ground points are in the world's axes and units, relative to the
/// camera's centre.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct View {
    /// The columns of the matrix from a pixel's offset from the middle of the view to the ground.
    pub to_ground: [Vec2; 2],
    /// The columns of the matrix that, with `tile_offset`, takes a ground point to its tile.
    pub to_tile: [Vec2; 2],
    pub tile_offset: Vec2,
    pub last_tile: Vec2,
    pub half_size: Vec2,
    pub up: f32,
    pub standoff: f32,
    pub ambient: Vec3,
    pub output_steps: u32,
    /// The address of a texel for each tile: where its list starts and ends, and its length.
    pub tiles: u32,
    pub tile_columns: u32,
    pub suns: u32,
    pub sun_count: u32,
    /// The camera's centre in the world.
    pub center: Vec2,
    /// These two tell a host's shader whether it can read the frame.
    pub revision: u32,
    pub features: u32,
    pub look: PackedLook,
    /// The address that vertices count their materials from.
    pub materials: u32,
    pub padding: [u32; 3],
}

impl View {
    pub fn uses(&self, feature: Features) -> bool {
        self.features & feature.bits() != 0
    }

    /// The ground point under the middle of the pixel that holds `pixel`.
    pub fn ground_at(&self, pixel: Vec2) -> Vec2 {
        transform(self.to_ground, pixel.floor() + 0.5 - self.half_size)
    }

    /// The entries of the lights that may reach a ground point.
    pub fn lights_near<'a>(&self, data: &'a Data, ground: Vec2) -> &'a [u32] {
        let tile = transform(self.to_tile, ground) + self.tile_offset;
        let tile = tile.min(self.last_tile).as_uvec2();
        let [address, _, count, _]: [u32; 4] =
            data.get(self.tiles + tile.y * self.tile_columns + tile.x);
        data.words(address, count)
    }
}

fn transform(columns: [Vec2; 2], point: Vec2) -> Vec2 {
    columns[0] * point.x + columns[1] * point.y
}
