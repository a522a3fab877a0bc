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
            BLOCK_SIZE, Entry, MANY_VIEWERS, MORE_BLOCKS, PATCHES_IN_A_ROW, PatchTask, TILE_SIDE,
            record_of,
        },
        shadow::PackedShadow,
    },
    limits::{MAX_FRAME_BYTES, MAX_LIST_ENTRIES},
    shadow::THREADS,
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

/// Some of the plain lights that nothing can shade, which go into the tiles' blocks.
#[derive(Debug, Default)]
pub(super) struct BlockLights {
    entries: Vec<(Entry, HalfColor)>,
    /// Pairs of a tile and an entry.
    pairs: Vec<[u32; 2]>,
}

impl BlockLights {
    #[inline(always)]
    pub fn add(&mut self, light: &PackedLight, tiles: &Tiles, footprint: &Footprint) {
        self.add_entry((entry_of_plain(light), light.half_color()), tiles, footprint);
    }

    #[inline(always)]
    fn add_entry(&mut self, entry: (Entry, HalfColor), tiles: &Tiles, footprint: &Footprint) {
        let number = self.entries.len() as u32;
        tiles.visit(footprint, |run| pair_with_run(&mut self.pairs, run, number));
        self.entries.push(entry);
    }

    /// Whether these alone take the frame past its limit.
    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.pairs.len() > MAX_LIST_ENTRIES as usize
    }
}

/// The lists while they are filled.
#[derive(Debug, Default)]
pub(super) struct Lists {
    /// One for each thread. Their order is that of the lights.
    pub blocks: [BlockLights; THREADS],
    classified: Vec<ListedLight>,
    /// Suns are in no list, but cost a pixel as much as if they were in all.
    of_suns: u64,
    /// Pairs of a tile and a classified entry: those of lights, and those of viewers.
    pairs: [Vec<[u32; 2]>; 2],
    /// For each tile, of its blocks and each of those two kinds: first how many, and then where to write next.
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
        for BlockLights { entries, pairs } in &mut self.blocks {
            entries.clear();
            pairs.clear();
        }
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
        if record_of(entry) == 0 && !shadow.is_some() && !shadow.has_billboards() {
            self.blocks[THREADS - 1].add_entry((entry, color), tiles, footprint);
        } else {
            let pairs = &mut self.pairs[usize::from(record_of(entry) >= IS_VIEWER)];
            let number = self.classified.len() as u32;
            tiles.visit(footprint, |run| pair_with_run(pairs, run, number));
            self.classified.push(light);
        }
        self.check_room()
    }

    #[inline(always)]
    pub fn check_room(&self) -> Result<(), Error> {
        let pairs = self.blocks.iter().map(|it| &it.pairs).chain(&self.pairs);
        let total = self.of_suns + pairs.map(Vec::len).sum::<usize>() as u64;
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
        for BlockLights { entries, pairs } in &self.blocks {
            for &[tile, entry] in pairs {
                let ((entry, color), cursor) =
                    (entries[entry as usize], &mut cursors[tile as usize][0]);
                let at = *cursor as usize;
                (*cursor, texels[at], light_colors[at]) =
                    (*cursor + 1, bytemuck::cast(entry), color);
            }
        }
        for (kind, pairs) in (1..).zip(&self.pairs) {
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
        let (cursors, of_blocks) =
            (&mut self.cursors[..], self.blocks.iter().map(|it| (0, &it.pairs)));
        for (kind, pairs) in of_blocks.chain((1..).zip(&self.pairs)) {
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
            let block = |done: u32| {
                let more = MORE_BLOCKS * u32::from(plain - done > BLOCK_SIZE);
                PatchTask {
                    address: (blocks_at + done) | more,
                    count: BLOCK_SIZE.min(plain - done),
                    link: tile,
                    classified: 0,
                }
            };
            self.tasks[tile as usize] = PatchTask {
                link: self.tasks.len() as u32,
                classified: classified | viewers.div_ceil(4).min(MANY_VIEWERS) << 24,
                ..block(0)
            };
            self.tasks
                .extend((1..plain.div_ceil(BLOCK_SIZE)).map(|index| block(index * BLOCK_SIZE)));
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
