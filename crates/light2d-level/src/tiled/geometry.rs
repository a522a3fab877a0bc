//! Where Tiled draws a map's cells and objects, in each of its orientations.

use anyhow::{Result, ensure};
use glam::{DAffine2, DMat2, DVec2, I64Vec2, UVec2};
use light2d_core::{Grid, Stagger, Tile, limits::MAX_SIDE};

use super::format::{Map, Orientation};
use crate::Cells;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Geometry {
    pub grid: Grid,
    pub cell: DVec2,
    pub is_hexagonal: bool,
    /// Takes a column and a row to where a grid would start that began with that cell. For a staggered grid, both
    /// must be even.
    to_start: DAffine2,
    /// Takes the coordinates that objects are saved in to the picture.
    pub objects_to_picture: DAffine2,
    /// That of an oblique grid.
    shear: DMat2,
    /// Whether the columns, and the rows, are drawn from the last to the first.
    is_reversed: [bool; 2],
}

impl Geometry {
    pub fn new(map: &Map) -> Result<Self> {
        let size = UVec2::new(map.tilewidth, map.tileheight);
        ensure!(
            size.min_element() >= 1 && size.max_element() <= MAX_SIDE,
            "its cells are {} × {}, but each side must be from 1 to {MAX_SIDE}",
            size.x,
            size.y
        );
        let cell = size.as_dvec2();
        let square = Self { cell, to_start: DAffine2::from_scale(cell), ..Self::default() };
        let order = map.renderorder.as_deref().unwrap_or_default();
        let is_reversed = [order.starts_with("left"), order.ends_with("up")];
        Ok(match map.orientation {
            Orientation::Orthogonal => Self { is_reversed, ..square },
            Orientation::Oblique => {
                let shear = DMat2::from_cols(
                    DVec2::new(1.0, map.skewy / cell.x),
                    DVec2::new(map.skewx / cell.y, 1.0),
                );
                ensure!(shear.determinant().abs() > 1e-6, "its skew leaves the cells no area");
                let objects_to_picture = DAffine2::from_mat2(shear);
                Self {
                    to_start: objects_to_picture * square.to_start,
                    objects_to_picture,
                    shear,
                    is_reversed,
                    ..square
                }
            }
            Orientation::Isometric => {
                let top = DVec2::X * f64::from(map.height) * cell.x / 2.0;
                let to_start = DAffine2::from_cols(cell / 2.0, cell * DVec2::new(-0.5, 0.5), top);
                // Objects are measured along both axes in the height of a cell.
                let objects_to_picture =
                    to_start * DAffine2::from_scale(DVec2::splat(1.0 / cell.y));
                Self { grid: Grid::Isometric, to_start, objects_to_picture, ..square }
            }
            Orientation::Staggered | Orientation::Hexagonal => {
                let (columns, is_hexagonal) = (
                    map.staggeraxis.as_deref() == Some("x"),
                    map.orientation == Orientation::Hexagonal,
                );
                let (axis, side) =
                    (usize::from(!columns), if is_hexagonal { map.hexsidelength } else { 0 });
                ensure!(
                    side <= size[axis],
                    "its `hexsidelength` is {side}, which is more than a cell's {}",
                    size[axis]
                );
                // Tiled rounds the slanted parts of a cell down to whole pixels.
                let sides = UVec2::AXES[axis] * side;
                let cell = ((size - sides) / 2 * 2 + sides).max(UVec2::ONE).as_dvec2();
                let mut pitch = cell;
                pitch[axis] = (cell[axis] + f64::from(side)) / 2.0;
                let stagger = Stagger::new()
                    .with_columns(columns)
                    .with_even(map.staggerindex.as_deref() == Some("even"));
                Self {
                    grid: Grid::Staggered(stagger.with_side(side as f32)),
                    cell,
                    is_hexagonal,
                    to_start: DAffine2::from_scale(pitch),
                    ..square
                }
            }
        })
    }

    /// Whether the cells are drawn in another order than they are read in.
    pub fn is_reordered(&self) -> bool {
        self.is_reversed != [false; 2]
    }

    pub fn is_sheared(&self) -> bool {
        self.shear != DMat2::IDENTITY
    }

    /// The corners of the picture of the cells from `start` up to `end`.
    pub fn bounds(&self, start: I64Vec2, end: I64Vec2) -> [DVec2; 2] {
        let corners = [start, end, start.with_x(end.x), start.with_y(end.y)]
            .map(|it| self.to_start.transform_point2(it.as_dvec2()));
        let [min, mut max] =
            [DVec2::min, DVec2::max].map(|pick| corners.into_iter().fold(corners[0], pick));
        if let Grid::Staggered(stagger) = self.grid {
            let axis = usize::from(!stagger.columns);
            max[axis] += (self.cell[axis] - f64::from(stagger.side)) / 2.0;
            max[1 - axis] += self.cell[1 - axis] / 2.0 * f64::from((end - start)[axis] > 1);
        }
        [min, max]
    }

    /// Lays out the cells from `start`, which must be even. Their order matters only if some of the tiles `overlap`.
    pub fn cells(
        &self,
        start: I64Vec2,
        size: [u32; 2],
        mut tiles: Vec<Tile>,
        overlap: bool,
    ) -> Cells {
        let [leftwards, upwards] = self.is_reversed.map(|it| it && overlap);
        // A layer is drawn in reading order. So the tiles are reversed, and their grid is mirrored to put them back.
        if upwards {
            tiles.reverse();
        }
        if leftwards != upwards {
            tiles.chunks_mut(size[0] as usize).for_each(<[_]>::reverse);
        }
        let mirrored = DVec2::new(leftwards.into(), upwards.into());
        let corner = self
            .to_start
            .transform_point2(start.as_dvec2() + mirrored * UVec2::from(size).as_dvec2());
        let to_layer = DAffine2::from_mat2_translation(
            self.shear * DMat2::from_diagonal(1.0 - 2.0 * mirrored),
            corner,
        );
        Cells { grid: self.grid, cell: self.cell, size, to_layer, tiles }
    }
}
