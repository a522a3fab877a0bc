//! What a fog's viewers have seen.

use alloc::{vec, vec::Vec};

use glam::{DVec2, UVec2};

use crate::{
    Error, Item, Problem,
    error::{ANY, check, check_limit},
    limits::{MAX_FOG_CELLS, MAX_MAGNITUDE},
    math::widen,
};

/// What a [`Fog`](crate::Fog)'s viewers have seen so far, as a byte for each square cell of the world.
///
/// [`Probe::reveal`](crate::Probe::reveal) adds to it. The picture smooths over the cells, and shows nothing
/// past the last one that was seen, so make them half as wide as the thinnest wall that should show.
///
/// ```
/// # use light2d_core::FogMemory;
/// let mut memory = FogMemory::new([0.0, 0.0], [256, 256], 8.0)?;
/// let saved: Vec<u8> = memory.cells().to_vec();
/// memory.restore(&saved)?;
/// # Ok::<(), light2d_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct FogMemory {
    origin: [f32; 2],
    size: [u32; 2],
    cell_size: f32,
    cells: Vec<u8>,
}

impl FogMemory {
    /// A blank memory of so many columns and rows. They run towards +x and +y from the world point `origin`,
    /// and nothing outside them is remembered.
    ///
    /// # Errors
    ///
    /// If a number is out of range, or there are more than [`MAX_FOG_CELLS`].
    pub fn new(
        origin: impl Into<[f32; 2]>,
        size: impl Into<[u32; 2]>,
        cell_size: f32,
    ) -> Result<Self, Error> {
        let (origin, size) = (origin.into(), size.into());
        let count = u64::from(size[0]) * u64::from(size[1]);
        check_limit("cells in a fog's memory", count, MAX_FOG_CELLS)?;
        check("origin", &origin, ANY)
            .and(check("size", &size.map(|it| it as f32), 1.0..=MAX_FOG_CELLS as f32))
            .and(check("cell_size", &[cell_size], 1.0 / MAX_MAGNITUDE..=MAX_MAGNITUDE))
            .map_err(|problem| problem.of(Item::FogMemory))?;
        Ok(Self { origin, size, cell_size, cells: vec![0; count as usize] })
    }

    /// The corner at which its first cell starts.
    pub fn origin(&self) -> [f32; 2] {
        self.origin
    }

    /// How many columns and rows it has.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// The side of a cell.
    pub fn cell_size(&self) -> f32 {
        self.cell_size
    }

    /// How well the middle of each cell has been seen, from 0 to 255, row after row. Save these with a game.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The same, to forget with or to reveal a map.
    pub fn cells_mut(&mut self) -> &mut [u8] {
        &mut self.cells
    }

    /// Takes back the [`cells`](Self::cells) of a memory of the same size.
    ///
    /// # Errors
    ///
    /// If there are not as many. It then stays as it was.
    pub fn restore(&mut self, cells: &[u8]) -> Result<(), Error> {
        if cells.len() != self.cells.len() {
            return Err(Problem::WrongCellCount { found: cells.len(), size: self.size }
                .of(Item::FogMemory)
                .into());
        }
        self.cells.copy_from_slice(cells);
        Ok(())
    }

    /// How well the cell that holds a world point has been seen, from 0 to 1.
    pub fn known(&self, point: impl Into<[f32; 2]>) -> f32 {
        let place = self.in_cells(widen(point.into()));
        let is_inside = place.cmpge(DVec2::ZERO) & place.cmplt(UVec2::from(self.size).as_dvec2());
        let index = || place.y as usize * self.size[0] as usize + place.x as usize;
        if is_inside.all() { f32::from(self.cells[index()]) / 255.0 } else { 0.0 }
    }

    pub(crate) fn in_cells(&self, world: DVec2) -> DVec2 {
        (world - widen(self.origin)) / f64::from(self.cell_size)
    }
}
