//! Packs a fog's colours, and the part of its memory that is in view.

use alloc::vec::Vec;

use glam::{DVec2, IVec2, UVec2};

use crate::{
    Camera, Error, Fog, FogMemory,
    layout::{Data, view::PackedFog},
    math::{Bounds, widen},
};

/// Where cells are smaller than this many pixels, only every second, fourth or so is taken.
const LEAST_CELL_IN_PIXELS: f64 = 3.0;
/// The same is done where the ground in view would have more than these.
const MOST_CELLS: f64 = 4_194_304.0;
/// The shader reads this many cells away from a point.
const BORDER: f64 = 4.0;

/// Working memory.
#[derive(Debug, Default)]
pub(super) struct FogPacker {
    /// The cells in view, with zeros where they are outside the memory.
    window: Vec<u8>,
}

impl FogPacker {
    /// Appends the memory of the `ground` around a camera's centre.
    pub fn pack(
        &mut self,
        fog: &Fog<'_>,
        camera: &Camera,
        ground: Bounds,
        data: &mut Data,
    ) -> Result<PackedFog, Error> {
        let mut packed = PackedFog {
            remembered: fog.remembered.to_vec3(),
            memory: data.next_address(),
            unseen: fog.unseen.into(),
            ..PackedFog::default()
        };
        match fog.memory {
            Some(memory) => self.store_memory(memory, camera, ground, &mut packed, data)?,
            None => _ = data.allocate(1)?,
        }
        Ok(packed)
    }

    fn store_memory(
        &mut self,
        memory: &FogMemory,
        camera: &Camera,
        ground: Bounds,
        packed: &mut PackedFog,
        data: &mut Data,
    ) -> Result<(), Error> {
        let (size, side) = (UVec2::from(memory.size()).as_dvec2(), f64::from(memory.cell_size()));
        let center = memory.in_cells(widen(camera.center));
        let [min, max] =
            [ground.min, ground.max].map(|it| (center + it / side).clamp(DVec2::ZERO, size));
        let mut step = 1.0;
        while step < size.max_element()
            && (step * side * camera.scale() < LEAST_CELL_IN_PIXELS
                || ((max - min) / step + 2.0 * BORDER).element_product() > MOST_CELLS)
        {
            step *= 2.0;
        }
        let first = (min / step).floor() - BORDER;
        let texels = (((max / step).ceil() + BORDER - first) / 2.0).ceil().as_uvec2() - 1;
        (packed.offset, packed.last) = ((center / step - first).as_vec2(), texels - 1);
        packed.cells_per_unit = (1.0 / (side * step)) as f32;

        let width = self.fill_window(memory, first.as_ivec2(), 2 * texels + 2, step as usize);
        let stored = data.allocate(texels.element_product() as usize)?.1;
        for (row, stored) in stored.chunks_exact_mut(texels.x as usize).enumerate() {
            let rows = &self.window[2 * row * width..][..4 * width];
            for (column, texel) in stored.iter_mut().enumerate() {
                for (word, cells) in texel.iter_mut().zip(rows.chunks_exact(width)) {
                    *word = u32::from_le(bytemuck::pod_read_unaligned(&cells[2 * column..][..4]));
                }
            }
        }
        Ok(())
    }

    /// Takes every `step`th cell, of which `first` is the first, and returns the window's width.
    fn fill_window(&mut self, memory: &FogMemory, first: IVec2, size: UVec2, step: usize) -> usize {
        self.window.clear();
        self.window.resize(size.element_product() as usize, 0);
        let (before, skipped) =
            ((-first).max(IVec2::ZERO).as_uvec2(), first.max(IVec2::ZERO).as_uvec2());
        let rows = memory
            .cells()
            .chunks_exact(memory.size()[0] as usize)
            .skip(skipped.y as usize * step)
            .step_by(step);
        for (taken, row) in
            self.window.chunks_exact_mut(size.x as usize).skip(before.y as usize).zip(rows)
        {
            let cells = row.get(skipped.x as usize * step..).unwrap_or_default();
            let taken = &mut taken[before.x as usize..];
            if step == 1 {
                let count = taken.len().min(cells.len());
                taken[..count].copy_from_slice(&cells[..count]);
            } else {
                taken
                    .iter_mut()
                    .zip(cells.iter().step_by(step))
                    .for_each(|(taken, &it)| *taken = it);
            }
        }
        size.x as usize
    }
}
