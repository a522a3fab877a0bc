//! The uniform block.

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec3, Vec4, Vec4Swizzles};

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
    /// The columns of the matrix that, with `cell_offset`, takes a ground point to its cell.
    pub to_cell: [Vec2; 2],
    pub cell_offset: Vec2,
    pub last_cell: UVec2,
    pub half_size: Vec2,
    pub up: f32,
    pub standoff: f32,
    pub ambient: Vec3,
    pub output_steps: u32,
    /// The row that the tiles' lists start at. The tones count from there.
    pub list_row: u32,
    pub tile_columns: u32,
    pub suns: u32,
    pub sun_count: u32,
    /// The camera's centre in the world.
    pub center: Vec2,
    /// These two tell a host's shader whether it can read the frame.
    pub revision: u32,
    pub features: u32,
    pub look: PackedLook,
    /// The least and the greatest cell that stand for no ground outside them.
    pub closed_cells: [Vec2; 2],
    /// Where the lightmap starts on the grid, and its size, in its own texels.
    pub lightmap: [f32; 4],
    pub texels_per_cell: f32,
    pub pixels_per_cell: f32,
    /// The address of a task for each patch.
    pub patches: u32,
    pub tile_count: u32,
    /// The address that quads count their UVs, paints and materials from.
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

    /// Where a ground point is on the grid, in cells.
    pub fn in_cells(&self, ground: Vec2) -> Vec2 {
        transform(self.to_cell, ground) + self.cell_offset
    }

    /// The way back from [`in_cells`](Self::in_cells).
    pub fn ground_of(&self, place: Vec2) -> Vec2 {
        transform(self.to_ground, (place - self.cell_offset) * self.pixels_per_cell)
    }

    pub fn lightmap(&self) -> Vec4 {
        self.lightmap.into()
    }

    pub fn lightmap_size(&self) -> UVec2 {
        self.lightmap().zw().as_uvec2()
    }
}

fn transform(columns: [Vec2; 2], point: Vec2) -> Vec2 {
    columns[0] * point.x + columns[1] * point.y
}
