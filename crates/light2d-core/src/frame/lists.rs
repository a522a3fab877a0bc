//! Fills the [tiles' lists of lights](crate::layout::lists), by a counting sort.

use alloc::vec::Vec;

use bytemuck::Zeroable;
use glam::Vec2;

use super::tiles::{Footprint, Tiles, pair_with_run};
use crate::{
    Error,
    error::check_limit,
    layout::{
        DATA_WIDTH, Data, HalfColor, Texel, View,
        light::{IS_VIEWER, PackedLight},
        lists::{
            BLOCK_SIZE, Entry, MANY_BLOCKS, MANY_VIEWERS, PATCHES_IN_A_ROW, PatchTask, TILE_SIDE,
            record_of,
        },
        shadow::PackedShadow,
    },
    limits::{MAX_FRAME_BYTES, MAX_LIST_ENTRIES},
};

/// What each tile that a classified light reaches gets a copy of.
#[derive(Clone, Copy, Debug)]
pub(super) struct ListedLight {
    entry: Entry,
    color: HalfColor,
    /// It may be empty.
    shadow: PackedShadow,
}

#[inline(always)]
fn entry_of_plain(light: &PackedLight) -> Entry {
    let &PackedLight { position, inverse_radius: inverse_reach, height, .. } = light;
    Entry { position, inverse_reach, height_or_record: height.to_bits() }
}

impl ListedLight {
    #[inline]
    pub fn plain(light: &PackedLight, shadow: PackedShadow) -> Self {
        Self { entry: entry_of_plain(light), color: light.half_color(), shadow }
    }

    /// For a light that lies within `reach` of `position`.
    pub fn with_record(position: Vec2, reach: f32, record: u32, shadow: PackedShadow) -> Self {
        Self {
            entry: Entry { position, inverse_reach: -1.0 / reach, height_or_record: record },
            color: HalfColor::default(),
            shadow,
        }
    }
}

/// The lists while they are filled.
#[derive(Debug, Default)]
pub(super) struct Lists {
    /// The plain lights that nothing can shade, which go into the tiles' blocks.
    plain: Vec<(Entry, HalfColor)>,
    classified: Vec<ListedLight>,
    /// Suns are in no list, but cost a pixel as much as if they were in all.
    of_suns: u64,
    /// Pairs of a tile and an entry: those of plain lights, of classified lights, and of viewers.
    pairs: [Vec<[u32; 2]>; 3],
    /// For each tile and each of those kinds: first how many, and then where to write next.
    cursors: Vec<[u32; 3]>,
    /// Whole rows of them, which are the parameters of the cell pass.
    pub tasks: Vec<PatchTask>,
    pub light_colors: Vec<HalfColor>,
    /// The most lights that a tile has.
    pub longest: u32,
}

impl Lists {
    pub fn reset(&mut self, tiles: u32, suns: usize) -> Result<(), Error> {
        self.of_suns = u64::from(tiles) * suns as u64;
        self.classified.clear();
        self.plain.clear();
        self.pairs.iter_mut().for_each(Vec::clear);
        self.cursors.clear();
        self.cursors.resize(tiles as usize, [0; 3]);
        self.check_room()
    }

    /// Lists a light in the tiles of its footprint.
    #[inline(always)]
    pub fn add(
        &mut self,
        light: ListedLight,
        tiles: &Tiles,
        footprint: &Footprint,
    ) -> Result<(), Error> {
        let ListedLight { entry, color, shadow } = light;
        let (kind, number) =
            if record_of(entry) == 0 && !shadow.is_some() && !shadow.has_billboards() {
                self.plain.push((entry, color));
                (0, self.plain.len())
            } else {
                self.classified.push(light);
                (1 + usize::from(record_of(entry) >= IS_VIEWER), self.classified.len())
            };
        let pairs = &mut self.pairs[kind];
        tiles.visit(footprint, |run| pair_with_run(pairs, run, number as u32 - 1));
        self.check_room()
    }

    #[inline(always)]
    fn check_room(&self) -> Result<(), Error> {
        let total = self.of_suns + self.pairs.iter().map(Vec::len).sum::<usize>() as u64;
        check_limit("entries in the tiles' light lists", total, MAX_LIST_ENTRIES.into())
    }

    /// Appends the lists, tells `view` where they are, and sets the tasks.
    pub fn store(&mut self, data: &mut Data, view: &mut View) -> Result<(), Error> {
        data.pad()?;
        view.list_row = data.next_address() / DATA_WIDTH;
        let length = self.plan(data.next_address());
        let patches = (self.tasks.len() as u64).next_multiple_of(PATCHES_IN_A_ROW.into());
        let bytes = patches * u64::from(TILE_SIDE * TILE_SIDE) * size_of::<Texel>() as u64;
        check_limit("bytes of the cells' light lists", bytes, MAX_FRAME_BYTES as u64)?;
        self.tasks.resize(patches as usize, PatchTask::zeroed());

        let texels = data.allocate(length)?.1;
        // Only those of entries are read, so the rest may be stale.
        self.light_colors
            .resize(length.next_multiple_of(DATA_WIDTH as usize), HalfColor::default());
        let (light_colors, cursors) = (&mut self.light_colors[..length], &mut self.cursors[..]);
        let texels = &mut texels[..length];
        for &[tile, entry] in &self.pairs[0] {
            let ((entry, color), cursor) =
                (self.plain[entry as usize], &mut cursors[tile as usize][0]);
            let at = *cursor as usize;
            (*cursor, texels[at], light_colors[at]) = (*cursor + 1, bytemuck::cast(entry), color);
        }
        for (kind, pairs) in (1..).zip(&self.pairs[1..]) {
            for &[tile, entry] in pairs {
                let (light, cursor) =
                    (&self.classified[entry as usize], &mut cursors[tile as usize][kind]);
                let at = *cursor as usize;
                (*cursor, texels[at], light_colors[at]) =
                    (*cursor + 2, bytemuck::cast(light.entry), light.color);
                texels[at + 1] = bytemuck::cast(light.shadow);
            }
        }
        Ok(())
    }

    /// Sets the cursors and the tasks, and returns how many texels the lists take.
    fn plan(&mut self, base: u32) -> usize {
        let cursors = &mut self.cursors[..];
        for (kind, pairs) in self.pairs.iter().enumerate() {
            pairs.iter().for_each(|&[tile, _]| cursors[tile as usize][kind] += 1);
        }
        self.tasks.clear();
        self.tasks.resize(self.cursors.len(), PatchTask::zeroed());
        self.longest = self.cursors.iter().map(|counts| counts.iter().sum()).max().unwrap_or(0);
        let mut next = 0;
        for (tile, cursors) in (0..).zip(&mut self.cursors) {
            let [plain, lights, viewers] = *cursors;
            let classified = lights + viewers.next_multiple_of(4);
            *cursors = [next + 2 * classified, next + 2 * (classified - lights), next];
            next += 2 * classified + plain;
            let [blocks_at, lights_at, viewers_at] = cursors.map(|cursor| base + cursor);
            let blocks = if plain > BLOCK_SIZE { plain.div_ceil(BLOCK_SIZE) } else { 0 };
            self.tasks[tile as usize] = PatchTask {
                address: blocks_at | (MANY_BLOCKS * u32::from(blocks > 0)),
                count: if blocks > 0 { blocks } else { plain },
                link: self.tasks.len() as u32,
                classified: classified | viewers.div_ceil(4).min(MANY_VIEWERS) << 24,
            };
            self.tasks.extend((0..blocks).map(|index| PatchTask {
                address: blocks_at + BLOCK_SIZE * index,
                count: BLOCK_SIZE.min(plain - BLOCK_SIZE * index),
                link: tile,
                classified: 0,
            }));
            for (first, count) in [(viewers_at, viewers), (lights_at, lights)] {
                self.tasks.extend((0..count.div_ceil(4)).map(|index| PatchTask {
                    address: first + 8 * index,
                    count: 4.min(count - 4 * index),
                    link: tile,
                    classified: 1,
                }));
            }
        }
        next as usize
    }
}
