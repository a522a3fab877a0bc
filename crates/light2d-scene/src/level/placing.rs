//! Where the texels of a level's tiles lie.

use glam::{DAffine2, DVec2, Vec2, Vec2Swizzles};
use light2d_core::{Camera, Tile, TileLayer, TileSet, internal::flips};
use light2d_level::{Cells, Level, Picture, TileKind};

/// The rectangle that a kind is drawn in, in a cell of this size: its bottom left corner from the cell's, and its size.
pub(super) fn rectangle_in_cell(level: &Level, kind: &TileKind, cell: DVec2) -> [DVec2; 2] {
    let set = &level.sets[kind.set];
    let natural = kind.size().max(DVec2::ONE);
    let room = if set.fills_cells { cell } else { natural };
    let fit = set.fit(natural, room);
    let size = fit.transform_vector2(natural);
    [fit.translation + DVec2::Y * (size.y - room.y), size]
}

/// Takes a tile's texels to where they are drawn, from the bottom left corner of its cell.
pub(super) fn texels_to_cell(level: &Level, kind: &TileKind, tile: Tile, cell: DVec2) -> DAffine2 {
    let [corner, size] = rectangle_in_cell(level, kind, cell);
    let size = if tile.transpose() { size.yx() } else { size };
    let about_middle = DAffine2::from_scale_angle_translation(
        size,
        kind.turn,
        corner + size * DVec2::new(0.5, -0.5),
    );
    about_middle
        * DAffine2::from_translation(DVec2::splat(-0.5))
        * flips(tile)
        * DAffine2::from_scale(1.0 / kind.size().max(DVec2::ONE))
}

/// Takes a picture's texels, as they are mirrored, into its layer.
pub(super) fn texels_to_layer(picture: &Picture, kind: &TileKind) -> DAffine2 {
    let size = kind.size().max(DVec2::ONE);
    picture.to_layer
        * DAffine2::from_scale(size)
        * flips(picture.tile)
        * DAffine2::from_scale(1.0 / size)
}

/// Finds the cells of a grid in its layer.
pub(super) struct Locator<'a> {
    cells: &'a Cells,
    /// An empty layer, which knows how such a grid is laid out.
    lattice: TileLayer,
}

impl<'a> Locator<'a> {
    pub fn new(cells: &'a Cells) -> Result<Self, light2d_core::Error> {
        Ok(Self {
            cells,
            lattice: TileLayer::new(&TileSet::new([])?, [1, 1], cells.cell.as_vec2())?
                .with_grid(cells.grid),
        })
    }

    /// The middle of the cell at an index, in the grid.
    pub fn middle(&self, index: usize) -> DVec2 {
        let (columns, index) = (self.cells.size[0], index as u32);
        Vec2::from(self.lattice.tile_to_world(
            [index % columns, index / columns],
            &Camera::new([1, 1]).with_y_down(true),
        ))
        .as_dvec2()
    }

    /// Where the picture in that cell has its bottom left corner, in the layer.
    pub fn corner(&self, index: usize) -> DVec2 {
        self.cells
            .to_layer
            .transform_point2(self.middle(index) + DVec2::Y * self.cells.cell.y / 2.0)
            + self.cells.to_picture()
    }
}
