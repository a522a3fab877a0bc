//! Which tiles of a grid are solid.

use alloc::{vec, vec::Vec};

use glam::{UVec2, Vec2};

use super::outline::outlines;
use crate::Problem;

/// In tiles. A set outlines each chunk apart, so that changing a tile costs the same in any level.
const CHUNK_SIDE: u32 = u16::BITS;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct SolidTiles {
    pub size: UVec2,
    pub tile_size: Vec2,
    /// For each row of tiles, a word for each chunk.
    bits: Vec<u16>,
}

impl SolidTiles {
    pub fn new(
        size: UVec2,
        tile_size: Vec2,
        mut is_solid: impl FnMut(usize, usize) -> bool,
    ) -> Self {
        let mut tiles = Self {
            size,
            tile_size,
            bits: vec![0; (size.x.div_ceil(CHUNK_SIDE) * size.y) as usize],
        };
        for tile in (0..size.y).flat_map(|y| (0..size.x).map(move |x| UVec2::new(x, y))) {
            tiles.set(tile, is_solid(tile.x as usize, tile.y as usize));
        }
        tiles
    }

    fn columns(&self) -> u32 {
        self.size.x.div_ceil(CHUNK_SIDE)
    }

    fn word_of(&self, tile: UVec2) -> usize {
        (tile.y * self.columns() + tile.x / CHUNK_SIDE) as usize
    }

    pub fn get(&self, tile: UVec2) -> bool {
        self.bits[self.word_of(tile)] >> (tile.x % CHUNK_SIDE) & 1 != 0
    }

    pub fn set(&mut self, tile: UVec2, is_solid: bool) {
        let (word, bit) = (self.word_of(tile), tile.x % CHUNK_SIDE);
        self.bits[word] = self.bits[word] & !(1 << bit) | u16::from(is_solid) << bit;
    }

    pub fn chunk_count(&self) -> usize {
        (self.columns() * self.size.y.div_ceil(CHUNK_SIDE)) as usize
    }

    pub fn chunk_of(&self, tile: UVec2) -> usize {
        (tile.y / CHUNK_SIDE * self.columns() + tile.x / CHUNK_SIDE) as usize
    }

    /// The corners of some tiles.
    pub fn corners(&self, first: UVec2, size: UVec2) -> [[f32; 2]; 4] {
        [UVec2::ZERO, UVec2::X, UVec2::ONE, UVec2::Y]
            .map(|it| ((first + it * size).as_vec2() * self.tile_size).into())
    }

    /// The outline of the solid ones among some tiles.
    pub fn rings(&self, first: UVec2, size: UVec2) -> Result<Vec<Vec<[f32; 2]>>, Problem> {
        let rings = outlines(size.into(), |x, y| self.get(first + UVec2::new(x as u32, y as u32)))?;
        let place = |corner: Vec2| ((corner + first.as_vec2()) * self.tile_size).into();
        Ok(rings.into_iter().map(|ring| ring.into_iter().map(place).collect()).collect())
    }

    pub fn rings_of_chunk(&self, chunk: usize) -> Vec<Vec<[f32; 2]>> {
        let first =
            UVec2::new(chunk as u32 % self.columns(), chunk as u32 / self.columns()) * CHUNK_SIDE;
        let size = (self.size - first).min(UVec2::splat(CHUNK_SIDE));
        let is_empty = (0..size.y).all(|y| self.bits[self.word_of(first + UVec2::Y * y)] == 0);
        // No chunk can have too many edges.
        if is_empty { Vec::new() } else { self.rings(first, size).unwrap_or_default() }
    }
}
