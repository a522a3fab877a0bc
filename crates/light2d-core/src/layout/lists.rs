//! The tiles' lists of lights, and the work that the cell pass does on them.
//!
//! The screen is cut into tiles of 8 × 8 cells, and a tile has an entry for each light that reaches
//! it. An entry is a copy of the light's position and reach, so that a pixel follows no pointer. A
//! plain light's colour lies at the same place in a texture of its own.
//!
//! ```text
//!  one tile's list:  | entry, shadow | entry, shadow | ...   | entry | entry | ... | entry | ...
//!                    '------ classified lights -------------''-- a block of 32 --''-- the next
//! ```
//!
//! Plain lights with no shadow come in *blocks*. For a block, the cell pass writes a mask of the
//! lights that reach each cell. Any other light is *classified*: the pass writes its
//! [cell visibility](super::cell_codes) for each cell, four lights to a texel.
//!
//! A fog's viewers are classified too. They come first, and take whole texels, so that a pixel which they do not
//! see can stop after them.
//!
//! Either result is a *patch* of 8 × 8 texels. Each tile's first patch leads to the rest, and also has the mask if the
//! tile has only one block. Of several blocks, each has a patch with a mask for each quarter of a cell, in reading order.

use glam::Vec2;

use super::DATA_WIDTH;

shared_constants! {
    /// In cells.
    pub(crate) const TILE_SIDE: u32 = 8;
    pub(crate) const PATCHES_IN_A_ROW: u32 = DATA_WIDTH / TILE_SIDE;
    /// One light for each bit of a mask.
    pub(crate) const BLOCK_SIZE: u32 = 32;
    /// Set beside the address in a tile's first patch if the tile has more than one block.
    pub(crate) const MANY_BLOCKS: u32 = 0x8000_0000;
    /// The bits of a tile's count of classified entries.
    pub(crate) const CLASSIFIED_COUNT: u32 = 0x00ff_ffff;
    /// In place of a count of viewers that does not fit its byte.
    pub(crate) const MANY_VIEWERS: u32 = 255;
}

shared_records! {
    /// A light in a tile's list.
    pub(crate) struct Entry {
        pub position: Vec2,
        /// One over how far it reaches. It is negated if the light has a record.
        pub inverse_reach: f32,
        /// The bits of a plain light's height, or the address and flags of another's record.
        pub height_or_record: u32,
    }

    /// What the cell pass draws in one patch. In a tile's first, it writes this same record back for each
    /// cell, with the mask of a lone block in place of `count`.
    pub(crate) struct PatchTask {
        /// That of the first entry.
        pub address: u32,
        /// How many entries there are, or with `MANY_BLOCKS` how many blocks.
        pub count: u32,
        /// In a tile's first patch, the index of its second. In the rest, the tile.
        pub link: u32,
        /// In a tile's first patch, how many classified entries it has, and in the top byte how many fours
        /// of those are for viewers. In the rest, 0 for a block.
        pub classified: u32,
    }
}

/// The address and flags of an entry's record, or 0 if it has none.
pub(crate) fn record_of(entry: Entry) -> u32 {
    if entry.inverse_reach < 0.0 { entry.height_or_record } else { 0 }
}
