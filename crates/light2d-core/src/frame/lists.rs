//! The tiles' lists of lights, and what the cell pass makes of them.
//!
//! A tile is 8 × 8 cells, and has an entry for each light that reaches it. An entry is a copy of
//! the light's place, with its [`Tone`] in a texture of their own, so that a pixel follows no pointer.
//!
//! - A plain light with no shadow takes one texel. They come in blocks of 32.
//! - Any other is *judged*, and takes two: its place, and its shadow. These come before the blocks.
//!
//! The cell pass draws a *patch*, a texel for each cell, for each block and for each four judged
//! lights. The first patches are those of the tiles' first blocks, and lead to the rest.

use alloc::vec::Vec;
use core::iter::successors;

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use super::{
    DATA_WIDTH, Data, Texel, View,
    tiles::{Footprint, Tiles},
};
use crate::{
    Error,
    error::check_limit,
    limits::{MAX_FRAME_BYTES, MAX_LIST_ENTRIES},
    shading::{PackedLight, Tone},
    shadow::{
        PackedShadow,
        verdict::{DARK, DIMMED},
    },
};

/// In cells.
pub(crate) const TILE_SIDE: u32 = 8;
pub(crate) const PATCHES_IN_A_ROW: u32 = DATA_WIDTH / TILE_SIDE;
pub(crate) const BLOCK_SIZE: u32 = 32;
/// Set beside the address of a block that is not its tile's last.
pub(crate) const MORE_BLOCKS: u32 = 0x8000_0000;
/// The sign of an entry's inverse radius. With it, the entry's last word points to a record.
pub(crate) const HAS_RECORD: u32 = 0x8000_0000;

/// What one patch is of. For a block, the cell pass puts a mask of the lights in place of `count`.
/// For judged lights, it writes four verdicts, greatest first, each above its light's place.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Task {
    pub address: u32,
    pub count: u32,
    /// In a tile's first patch, the number of its second. In the rest, the tile.
    pub link: u32,
    /// In a tile's first patch, how many judged lights it has. In the rest, 0 for a block.
    pub judged: u32,
}

/// What each tile that a light reaches gets a copy of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    place: Texel,
    tone: Tone,
    shadow: Option<PackedShadow>,
}

impl Entry {
    #[inline]
    pub fn plain(light: &PackedLight, shadow: PackedShadow) -> Self {
        Self {
            place: light.place(),
            tone: light.tone(),
            shadow: shadow.is_some().then_some(shadow),
        }
    }

    /// For a light that lies within `reach` of `position`.
    pub fn with_record(position: Vec2, reach: f32, record: u32, shadow: PackedShadow) -> Self {
        let [x, y, inverse_reach] = [position.x, position.y, 1.0 / reach].map(f32::to_bits);
        Self {
            place: [x, y, inverse_reach | HAS_RECORD, record],
            tone: Tone::default(),
            shadow: Some(shadow),
        }
    }
}

/// What the entry that starts with `place` points to, if anything.
pub(crate) fn record_of(place: Texel) -> Option<u32> {
    (place[2] >= HAS_RECORD).then_some(place[3])
}

/// The lists while they are filled.
#[derive(Debug, Default)]
pub(super) struct Lists {
    entries: Vec<Entry>,
    /// Suns are in no list, but cost a pixel as much as if they were in all.
    of_suns: u64,
    /// Pairs of a tile and an entry: those for blocks, and those that are judged.
    pairs: [Vec<[u32; 2]>; 2],
    /// For each tile, for its blocks and for its judged lights: first how many, and then where to
    /// write next.
    cursors: Vec<[u32; 2]>,
    tasks: Vec<Task>,
    pub tones: Vec<Tone>,
    /// How many rows of patches the cell pass draws.
    pub patch_rows: u32,
    /// The most lights that a tile has.
    pub longest: u32,
}

impl Lists {
    pub fn reset(&mut self, tiles: u32, suns: usize) -> Result<(), Error> {
        self.of_suns = u64::from(tiles) * suns as u64;
        self.entries.clear();
        self.pairs.iter_mut().for_each(Vec::clear);
        self.cursors.clear();
        self.cursors.resize(tiles as usize, [0; 2]);
        self.check_room()
    }

    /// Lists a light in the tiles of its footprint.
    #[inline(always)]
    pub fn add(&mut self, entry: Entry, tiles: &Tiles, footprint: &Footprint) -> Result<(), Error> {
        let (pairs, number) =
            (&mut self.pairs[usize::from(entry.shadow.is_some())], self.entries.len() as u32);
        tiles.visit(footprint, |run| {
            // Most runs are short. Writing four and keeping some spares a mispredicted loop.
            let (length, start) = (pairs.len() + run.len(), run.start);
            pairs.extend_from_slice(&[
                [start, number],
                [start + 1, number],
                [start + 2, number],
                [start + 3, number],
            ]);
            if run.len() > 4 {
                pairs.extend((start + 4..run.end).map(|tile| [tile, number]));
            }
            pairs.truncate(length);
        });
        self.entries.push(entry);
        self.check_room()
    }

    #[inline(always)]
    fn check_room(&self) -> Result<(), Error> {
        let total = self.of_suns + (self.pairs[0].len() + self.pairs[1].len()) as u64;
        check_limit("entries in the tiles' light lists", total, MAX_LIST_ENTRIES.into())
    }

    /// Appends the lists and the tasks, and tells `view` where they are.
    pub fn store(&mut self, data: &mut Data, view: &mut View) -> Result<(), Error> {
        data.pad()?;
        view.list_row = data.next_address() / DATA_WIDTH;
        let length = self.plan(data.next_address());
        self.patch_rows = (self.tasks.len() as u32).div_ceil(PATCHES_IN_A_ROW);
        let patches = u64::from(self.patch_rows * PATCHES_IN_A_ROW);
        let bytes = patches * u64::from(TILE_SIDE * TILE_SIDE) * size_of::<Texel>() as u64;
        check_limit("bytes of the cells' light lists", bytes, MAX_FRAME_BYTES as u64)?;
        self.tasks.resize(patches as usize, Task::zeroed());

        let texels = data.allocate(length)?.1;
        // Only those of entries are read, so the rest may be stale.
        self.tones.resize(length.next_multiple_of(DATA_WIDTH as usize), Tone::default());
        let (tones, cursors) = (&mut self.tones[..length], &mut self.cursors[..]);
        for (kind, pairs) in self.pairs.iter().enumerate() {
            for &[tile, entry] in pairs {
                let (entry, cursor) =
                    (&self.entries[entry as usize], &mut cursors[tile as usize][kind]);
                let at = *cursor as usize;
                *cursor += 1 + kind as u32;
                (texels[at], tones[at]) = (entry.place, entry.tone);
                if let Some(shadow) = entry.shadow {
                    texels[at + 1] = bytemuck::cast(shadow);
                }
            }
        }
        view.patches = data.append(bytemuck::cast_slice(&self.tasks))?;
        Ok(())
    }

    /// Sets the cursors and the tasks, and returns how many texels the lists take.
    fn plan(&mut self, base: u32) -> usize {
        for (kind, pairs) in self.pairs.iter().enumerate() {
            pairs.iter().for_each(|&[tile, _]| self.cursors[tile as usize][kind] += 1);
        }
        self.tasks.clear();
        self.tasks.resize(self.cursors.len(), Task::zeroed());
        self.longest = self.cursors.iter().map(|[plain, judged]| plain + judged).max().unwrap_or(0);
        let mut next = 0;
        for (tile, cursors) in (0..).zip(&mut self.cursors) {
            let [plain, judged] = *cursors;
            *cursors = [next + 2 * judged, next];
            next += 2 * judged + plain;
            let [blocks_at, judged_at] = cursors.map(|cursor| base + cursor);
            let block = |done: u32| {
                let more = MORE_BLOCKS * u32::from(plain - done > BLOCK_SIZE);
                Task {
                    address: (blocks_at + done) | more,
                    count: BLOCK_SIZE.min(plain - done),
                    link: tile,
                    judged: 0,
                }
            };
            self.tasks[tile as usize] = Task { link: self.tasks.len() as u32, judged, ..block(0) };
            self.tasks
                .extend((1..plain.div_ceil(BLOCK_SIZE)).map(|index| block(index * BLOCK_SIZE)));
            self.tasks.extend((0..judged.div_ceil(4)).map(|index| Task {
                address: judged_at + 8 * index,
                count: 4.min(judged - 4 * index),
                link: tile,
                judged: 1,
            }));
        }
        next as usize
    }
}

/// The places of a mask's bits, lowest first.
pub(crate) fn set_bits(mask: u32) -> impl Iterator<Item = u32> + Clone {
    let if_any = |mask: u32| (mask != 0).then_some(mask);
    successors(if_any(mask), move |mask| if_any(mask & (mask - 1))).map(u32::trailing_zeros)
}

/// A frame's uniform block and textures, as the shader has them bound.
#[derive(Clone, Copy)]
pub(crate) struct Bound<'a> {
    pub view: &'a View,
    pub data: &'a Data,
    pub tones: &'a [Tone],
    /// Patch by patch.
    pub cells: &'a [Texel],
    pub lightmap: &'a [Texel],
}

/// An entry, and the verdict on it if it is judged.
pub(crate) struct Visit {
    pub address: u32,
    pub verdict: Option<u32>,
}

impl Bound<'_> {
    pub fn tone_at(&self, address: u32) -> Tone {
        self.tones[(address - self.view.list_row * DATA_WIDTH) as usize]
    }

    /// Shows `found` each light that may reach a ground point.
    #[inline]
    pub fn visit_lights(&self, ground: Vec2, even_if_dark: bool, mut found: impl FnMut(Visit)) {
        let cell = self.view.in_cells(ground).as_uvec2().min(self.view.last_cell);
        let (tile, within) = (cell / TILE_SIDE, cell % TILE_SIDE);
        let in_patch =
            |patch| self.cells[((patch * TILE_SIDE + within.y) * TILE_SIDE + within.x) as usize];
        let [mut block, mut mask, second, judged] =
            in_patch(tile.y * self.view.tile_columns + tile.x);
        let (end, mut rest) = (block & !MORE_BLOCKS, (second..).map(in_patch));
        loop {
            let first = block & !MORE_BLOCKS;
            set_bits(mask).for_each(|bit| found(Visit { address: first + bit, verdict: None }));
            let Some(next) = (block >= MORE_BLOCKS).then(|| rest.next()).flatten() else { break };
            [block, mask, _, _] = next;
        }
        let least = if even_if_dark { DARK } else { DIMMED };
        for (first, words) in (end - 2 * judged..end).step_by(8).zip(rest) {
            for word in words.into_iter().take_while(|word| word >> 2 >= least) {
                found(Visit { address: first + 2 * (word & 3), verdict: Some(word >> 2) });
            }
        }
    }
}
