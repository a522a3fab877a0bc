//! The separate pictures that an image holds.

use alloc::{vec, vec::Vec};

use glam::UVec2;
use light2d_core::{
    AtlasFrame, Error,
    internal::{check_limit, check_region},
    limits::MAX_TILE_KINDS,
};

/// The most texels in one picture or tile: 4096 × 4096. Each takes about 40 bytes while it is worked on.
pub const MAX_CELL_TEXELS: u64 = 1 << 24;

/// How many times over the frames of a sheet may cover it.
const MAX_OVERLAP: u64 = 4;

/// How an image is divided into pictures. Each is shaped as if the others were not there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cells<'a> {
    /// It is one picture, or many that do not touch. If no texel is clear, it is one tile.
    #[default]
    Whole,
    /// It is a grid of tiles. Art that reaches a tile's side is taken to go on in the next, and gets no bevel there.
    #[non_exhaustive]
    Tiles {
        /// The width and height of a tile, in texels.
        size: [u32; 2],
        /// The texels around all the tiles.
        margin: u32,
        /// The texels between them.
        spacing: u32,
    },
    /// It is an atlas of these frames.
    Frames(&'a [AtlasFrame]),
}

impl Cells<'_> {
    /// Tiles that have no texels around or between them.
    pub fn tiles(size: impl Into<[u32; 2]>) -> Self {
        Self::spaced_tiles(size, 0, 0)
    }

    /// Tiles that have a `margin` of texels around them all, and `spacing` between them.
    pub fn spaced_tiles(size: impl Into<[u32; 2]>, margin: u32, spacing: u32) -> Self {
        Self::Tiles { size: size.into(), margin, spacing }
    }

    /// Each picture of an image of this size, once.
    pub(crate) fn frames(self, whole: [u32; 2]) -> Result<Vec<AtlasFrame>, Error> {
        let mut frames = match self {
            Self::Whole => vec![AtlasFrame::new([0, 0, whole[0], whole[1]])],
            Self::Frames(frames) => frames.to_vec(),
            Self::Tiles { size: size @ [width, height], margin, spacing } => {
                check_region([margin, margin, width, height], whole)?;
                let step = UVec2::from(size).saturating_add(UVec2::splat(spacing));
                let counts = (UVec2::from(whole) - margin - UVec2::from(size)) / step + 1;
                check_limit(
                    "tiles in an image",
                    counts.element_product().into(),
                    MAX_TILE_KINDS.into(),
                )?;
                let tile = |number| {
                    let start = UVec2::new(number % counts.x, number / counts.x) * step + margin;
                    AtlasFrame::new([start.x, start.y, width, height])
                };
                (0..counts.element_product()).map(tile).collect()
            }
        };
        // Packers store equal frames once, under many names.
        frames.sort_by_key(AtlasFrame::stored_region);
        frames.dedup_by_key(|frame| frame.stored_region());
        let area = |size: &[u32]| u64::from(size[0]) * u64::from(size[1]);
        for frame in &frames {
            check_region(frame.stored_region(), whole)?;
            check_limit("texels in one picture", area(&frame.region[2..]), MAX_CELL_TEXELS)?;
        }
        let total = frames.iter().map(|frame| area(&frame.region[2..])).sum();
        check_limit("texels in frames that overlap", total, MAX_OVERLAP * area(&whole))?;
        Ok(frames)
    }
}
