//! What a shader has bound.

use glam::{IVec2, UVec2, Vec4};

use super::{
    DATA_WIDTH, Data, FeatureFlags, HalfColor, Texel, View,
    lists::{PATCHES_IN_A_ROW, TILE_SIDE},
};
use crate::scene::MAPS;

// The indices of the textures that any shader with lighting can read.
pub(crate) const DATA: usize = 0;
pub(crate) const LIGHT_COLORS: usize = 1;
pub(crate) const CELLS: usize = 2;
pub(crate) const LIGHTMAP: usize = 3;
pub(crate) const PROBES: usize = 4;
pub(crate) const SMOOTH_PROBES: usize = 5;
/// How many there are. A frame's working textures are numbered on from here.
pub(crate) const SHARED_TEXTURES: usize = 6;

/// How many maps a draw can bind. A material's five have a slot each, in their order, and the rest are spare.
pub(crate) const SLOTS: usize = 10;
/// For each of those maps, the slots that the shader can read it from: those for colours, or those for data.
/// Its own comes first.
pub(crate) const SLOTS_FOR: [[usize; 5]; MAPS] =
    [[0, 5, 6, 4, 3], [1, 7, 8, 9, 2], [2, 9, 8, 7, 1], [3, 6, 5, 4, 0], [4, 6, 5, 3, 0]];

/// How many further textures a step can read: first one of integers, and then two of floats.
pub(crate) const INPUTS: usize = 3;

/// A texture that a step of the CPU renderer has drawn. Floats are held by their bits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Plane<'a> {
    pub(crate) width: u32,
    pub(crate) texels: &'a [Texel],
}

impl Plane<'_> {
    /// As [`load`](Self::load), from a texture of floats.
    #[inline]
    pub(crate) fn load_floats(&self, place: UVec2) -> Vec4 {
        self.load(place).map(f32::from_bits).into()
    }

    /// As [`load_floats`](Self::load_floats), at a place that is not negative.
    #[inline]
    pub(crate) fn floats_at(&self, place: IVec2) -> Vec4 {
        self.load_floats(place.as_uvec2())
    }

    /// As WGSL's `textureLoad`.
    #[inline]
    pub fn load(&self, place: impl Into<[u32; 2]>) -> Texel {
        let [x, y] = place.into();
        self.texels[y as usize * self.width as usize + x as usize]
    }
}

/// A frame's uniform block and textures, for the Rust twins of the shaders.
#[derive(Clone, Copy, Debug)]
pub struct Bindings<'a> {
    pub(crate) view: &'a View,
    pub(crate) data: &'a Data,
    pub(crate) light_colors: &'a [HalfColor],
    pub(crate) cells: Plane<'a>,
    pub(crate) lightmap: Plane<'a>,
    pub(crate) probes: Plane<'a>,
    /// The working textures that a step reads.
    pub inputs: [Plane<'a>; INPUTS],
}

impl Bindings<'_> {
    /// The texel at an address of the frame's data.
    pub fn words(&self, address: u32) -> Texel {
        self.data.get(address)
    }

    /// Whether this frame asks for a feature.
    pub(crate) fn uses(&self, feature: FeatureFlags) -> bool {
        self.view.features.contains(feature)
    }

    /// The colour and the half radius of the plain light whose entry is at `address`.
    pub(crate) fn light_color_at(&self, address: u32) -> HalfColor {
        self.light_colors[(address - self.view.list_row * DATA_WIDTH) as usize]
    }

    /// The texel of a cell, given by its place in its tile, in one of that tile's patches.
    #[inline]
    pub(crate) fn cell_words(&self, patch: u32, within: UVec2) -> Texel {
        let corner = UVec2::new(patch % PATCHES_IN_A_ROW, patch / PATCHES_IN_A_ROW) * TILE_SIDE;
        self.cells.load(corner + within)
    }
}
