//! Where the cells of a layer lie.
//!
//! Here x runs right and y down the screen, and a cell's place is the middle of its bottom edge. In every kind
//! of grid the cells fall into level *lines*, along which they are evenly spaced. Drawing line after line goes
//! from back to front, and those in view are found with two divisions.
//!
//! ```text
//!      square          isometric       staggered columns      (each cell shows its line)
//!     0  0  0              0             0     0
//!     1  1  1            1   1              1     1
//!     2  2  2          2   2   2         2     2
//! ```

use core::ops::Range;

use glam::{DVec2, UVec2};

use crate::math::Bounds;

/// How the cells of a [`TileLayer`](crate::TileLayer) are laid out. Rows always run down the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Grid {
    /// Rectangles, from the top left corner of the first.
    #[default]
    Square,
    /// Diamonds, from the top corner of the first. Columns run down to the right, and rows down to the left.
    Isometric,
    /// Diamonds or hexagons that fill a rectangle, from its top left corner.
    Staggered(Stagger),
}

/// Which cells of a [`Grid::Staggered`] are shifted by half a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Stagger {
    /// Whether columns are shifted down. Default: no, rows are shifted right.
    pub columns: bool,
    /// Whether those with even numbers are shifted. Default: no, the odd ones.
    pub even: bool,
    /// The length of a hexagon's two sides that run across the shifted rows or columns. Default: 0, for
    /// diamonds.
    pub side: f32,
}

impl Stagger {
    /// Diamonds, with the odd rows shifted right.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        with_columns(columns: bool);
        with_even(even: bool);
        with_side(side: f32);
    }

    /// 1 for a row or a column that is shifted, and else 0.
    fn shift(&self, index: u32) -> u32 {
        (index + u32::from(self.even)) % 2
    }
}

/// A grid of a certain size.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lattice {
    pub grid: Grid,
    pub size: UVec2,
    pub cell: DVec2,
}

/// Some cells of one line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    /// The place of the first, and the distance to the next.
    pub start: DVec2,
    pub spacing: f64,
    /// The index of the first in reading order, and how much is added for the next.
    pub first: usize,
    pub stride: isize,
    pub count: u32,
}

impl Lattice {
    /// The place of a cell, which need not be within the size.
    pub fn place(&self, cell: UVec2) -> DVec2 {
        let (DVec2 { x: column, y: row }, size) = (cell.as_dvec2(), self.cell);
        let top_left = match self.grid {
            Grid::Square => DVec2::new(column, row) * size,
            Grid::Isometric => DVec2::new(column - row - 1.0, column + row) * size / 2.0,
            Grid::Staggered(it) if it.columns => DVec2::new(
                column * (size.x + f64::from(it.side)) / 2.0,
                (row + f64::from(it.shift(cell.x % 2)) / 2.0) * size.y,
            ),
            Grid::Staggered(it) => DVec2::new(
                (column + f64::from(it.shift(cell.y % 2)) / 2.0) * size.x,
                row * (size.y + f64::from(it.side)) / 2.0,
            ),
        };
        top_left + DVec2::new(size.x / 2.0, size.y)
    }

    /// The cell that holds a point.
    pub fn cell_at(&self, point: DVec2) -> Option<UVec2> {
        let half = self.cell / 2.0;
        // A share of the way from a cell's middle to its outline, which is least for the cell that holds it.
        let gauge = |offset: DVec2| {
            let (square, diamond) = ((offset / half).max_element(), (offset / half).element_sum());
            let hexagon = |side: f64, along: f64, across: f64, half: DVec2| {
                (along / half.x).max((across + along * (half.y - side / 2.0) / half.x) / half.y)
            };
            match self.grid {
                Grid::Square => square,
                Grid::Isometric => diamond,
                Grid::Staggered(it) if it.columns => {
                    hexagon(it.side.into(), offset.y, offset.x, DVec2::new(half.y, half.x))
                }
                Grid::Staggered(it) => hexagon(it.side.into(), offset.x, offset.y, half),
            }
        };
        let wanted = point + DVec2::Y * half;
        let near = self.lines(Bounds { min: wanted - self.cell, max: wanted + self.cell });
        let cells = near.flat_map(|line| {
            (0..line.count).map(move |it| (line.index(it), gauge((line.place(it) - wanted).abs())))
        });
        // Of two that share the point, it takes the later one.
        let (index, _) = cells
            .filter(|it| it.1 <= 1.0)
            .min_by(|a, b| a.1.total_cmp(&b.1).then(b.0.cmp(&a.0)))?;
        Some(UVec2::new(index as u32 % self.size.x, index as u32 / self.size.x))
    }

    /// How far above a line's y a sprite must stand to be drawn behind it. A diamond reaches forward in its
    /// middle only, and what stands beside that is before it.
    pub fn sorting_offset(&self) -> f64 {
        if self.grid == Grid::Square { 0.0 } else { self.cell.y / 2.0 }
    }

    /// The cells whose places are within some bounds, from back to front.
    pub fn lines(&self, within: Bounds) -> impl Iterator<Item = Line> {
        let (UVec2 { x: columns, y: rows }, this) = (self.size, *self);
        let (count, spacing) = match self.grid {
            Grid::Square => (rows, self.cell.y),
            Grid::Isometric => (columns + rows - 1, self.cell.y / 2.0),
            Grid::Staggered(it) if it.columns => (2 * rows, self.cell.y / 2.0),
            Grid::Staggered(it) => (rows, (self.cell.y + f64::from(it.side)) / 2.0),
        };
        steps_within(self.cell.y, spacing, count, [within.min.y, within.max.y]).map(move |number| {
            let line = this.line(number);
            let kept =
                steps_within(line.start.x, line.spacing, line.count, [within.min.x, within.max.x]);
            Line {
                start: line.place(kept.start),
                first: line.index(kept.start),
                count: kept.len() as u32,
                ..line
            }
        })
    }

    fn line(&self, number: u32) -> Line {
        let UVec2 { x: columns, y: rows } = self.size;
        let (first, stride, count, spacing) = match self.grid {
            Grid::Isometric => {
                let row = number.min(rows - 1);
                let column = number - row;
                (
                    UVec2::new(column, row),
                    1 - columns as isize,
                    (columns - column).min(row + 1),
                    self.cell.x,
                )
            }
            Grid::Staggered(it) if it.columns => {
                let column = it.shift(number);
                (
                    UVec2::new(column, number / 2),
                    2,
                    (columns + 1 - column) / 2,
                    self.cell.x + f64::from(it.side),
                )
            }
            _ => (UVec2::new(0, number), 1, columns, self.cell.x),
        };
        Line {
            start: self.place(first),
            spacing,
            first: (first.y * columns + first.x) as usize,
            stride,
            count,
        }
    }
}

impl Line {
    #[inline]
    pub fn place(&self, step: u32) -> DVec2 {
        DVec2::new(self.start.x + f64::from(step) * self.spacing, self.start.y)
    }

    #[inline]
    pub fn index(&self, step: u32) -> usize {
        self.first.wrapping_add_signed(step as isize * self.stride)
    }
}

/// Which of `count` evenly spaced places lie between two others. It is empty for what is not a number.
fn steps_within(first: f64, spacing: f64, count: u32, [least, greatest]: [f64; 2]) -> Range<u32> {
    let end = ((libm::floor((greatest - first) / spacing) + 1.0) as u32).min(count);
    (libm::ceil((least - first) / spacing) as u32).min(end)..end
}
