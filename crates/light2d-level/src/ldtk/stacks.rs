//! Sorts the tiles of a layer into grids.
//!
//! LDtk lists a layer's tiles in the order that they are drawn. Many may share a cell, and some lie off the grid or are
//! see-through. They are dealt into *planes*: each is a grid, and then some loose pictures. A tile goes into the first
//! plane that is above all that it covers, so the picture stays the same, and nearly every tile is in a grid.

use anyhow::Result;
use glam::{DAffine2, DVec2, UVec2};
use light2d_core::{Grid, Tile};

use crate::{Cells, Content, Object, Picture, limits::Budgets};

/// The last plane takes whatever lies higher as loose pictures.
const MOST_PLANES: usize = 8;
/// A picture that covers more cells than this is taken to cover them all.
const MOST_COVERED: u32 = 64;

#[derive(Default)]
struct Plane {
    /// It is empty until the first tile.
    grid: Vec<Tile>,
    loose: Vec<Object>,
}

pub(super) struct Stacks {
    size: UVec2,
    cell: f64,
    /// For each cell, the first plane whose grid is above all that lies there so far.
    heights: Vec<u8>,
    /// No cell's height is less than this.
    floor: u8,
    planes: [Plane; MOST_PLANES],
}

impl Stacks {
    /// The cells have been counted towards the limit, once.
    pub fn new(size: UVec2, cell: f64) -> Self {
        Self {
            size,
            cell,
            heights: vec![0; size.as_u64vec2().element_product() as usize],
            floor: 0,
            planes: Default::default(),
        }
    }

    /// Adds a tile of this size, whose top left corner is at `start`.
    pub fn add(
        &mut self,
        tile: Tile,
        [start, size]: [DVec2; 2],
        opacity: f64,
        budgets: &mut Budgets,
    ) -> Result<()> {
        let [first, end] = [(start / self.cell).floor(), ((start + size) / self.cell).ceil()]
            .map(|it| it.as_uvec2().min(self.size));
        let columns = self.size.x as usize;
        let covered = || {
            (first.y..end.y)
                .flat_map(|y| (first.x..end.x).map(move |x| y as usize * columns + x as usize))
        };
        let count = end.saturating_sub(first).as_u64vec2().element_product();
        let is_large = count > MOST_COVERED.into();
        let highest = if is_large {
            Some(MOST_PLANES as u8)
        } else {
            covered().map(|it| self.heights[it]).max()
        };
        let height = usize::from(highest.unwrap_or(0).max(self.floor));

        let fills_cell =
            count == 1 && start == first.as_dvec2() * self.cell && size == DVec2::splat(self.cell);
        let plane = if fills_cell && opacity == 1.0 && height < MOST_PLANES {
            let grid = &mut self.planes[height].grid;
            if grid.is_empty() {
                budgets.cells.spend(if height == 0 { 0 } else { self.heights.len() as u64 })?;
                *grid = vec![Tile::EMPTY; self.heights.len()];
            }
            covered().for_each(|it| grid[it] = tile);
            height
        } else {
            budgets.objects.spend(1)?;
            let plane = height.saturating_sub(1);
            let picture =
                Picture { opacity, ..Picture::new(tile, DAffine2::from_translation(start)) };
            self.planes[plane].loose.push(Object::showing(picture));
            plane
        };
        if is_large {
            self.floor = plane as u8 + 1;
        } else {
            covered().for_each(|it| self.heights[it] = plane as u8 + 1);
        }
        Ok(())
    }

    /// From the back to the front.
    pub fn into_contents(self) -> impl Iterator<Item = Content> {
        self.planes.into_iter().flat_map(move |Plane { grid, loose }| {
            let grid = (!grid.is_empty())
                .then(|| Content::Cells(square_cells(self.size, self.cell, grid)));
            grid.into_iter().chain((!loose.is_empty()).then_some(Content::Objects(loose)))
        })
    }
}

pub(super) fn square_cells(size: UVec2, cell: f64, tiles: Vec<Tile>) -> Cells {
    Cells {
        grid: Grid::Square,
        cell: DVec2::splat(cell),
        size: size.into(),
        to_layer: DAffine2::IDENTITY,
        tiles,
    }
}
