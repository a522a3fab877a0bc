//! A grid of tiles, and where it is in the world.

use alloc::{vec, vec::Vec};

use glam::{DAffine2, DVec2, UVec2};

use super::{Grid, Lattice, Tile, TileSet};
use crate::{
    Camera, Color, Error, Item, Problem,
    error::{ANY, check, check_limit, check_tile},
    limits::{MAX_MAGNITUDE, MAX_TILES},
    math::{IDENTITY, affine, widen},
};

/// A grid of [`Tile`]s that lasts from frame to frame, for [`Canvas::tiles`](crate::Canvas::tiles).
///
/// Drawing it costs as much as the tiles in view, however large it is. Changing a tile costs nothing more.
///
/// ```
/// # use light2d_core::{Canvas, Image, Tile, TileLayer, TileSet, cpu};
/// # let atlas = cpu::Renderer::new().create_texture(&Image::color([64, 32], &[255; 64 * 32 * 4]))?;
/// let set = TileSet::from_atlas(atlas, [16, 16])?;
/// let mut ground = TileLayer::new(&set, [1024, 1024], [16.0, 16.0])?;
/// ground.fill(|column, row| (column + row) % 2)?;
/// ground.set([40, 7], Tile::new(5).with_flip_x(true))?;
///
/// # let draw = |canvas: &mut Canvas<'_>| {
/// canvas.tiles(&ground);
/// # };
/// # Ok::<(), light2d_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TileLayer {
    /// How its cells are laid out. Default: as rectangles.
    pub grid: Grid,
    /// The width and height of a cell. A tile is drawn at its own sprite's size.
    pub tile_size: [f32; 2],
    /// Where its grid starts. Default: the origin.
    pub position: [f32; 2],
    /// Takes it, placed as above, into the world. Default: the identity.
    pub transform: [f32; 6],
    /// Multiplies the tiles' colours. Default: white.
    pub color: Color,
    /// How far it scrolls as the camera moves, along x and y: 0 is not at all, and 1 as the world does. It is in
    /// its place when the camera's centre is at the origin. Default: 1 and 1.
    pub parallax: [f32; 2],
    /// The seconds that its tiles' animations have run for. Default: 0.
    pub time: f64,
    set: TileSet,
    size: [u32; 2],
    tiles: Vec<Tile>,
}

impl TileLayer {
    /// An empty layer of so many columns and rows.
    ///
    /// # Errors
    ///
    /// If it has no cells or more than [`MAX_TILES`], or `tile_size` is not above 0.
    pub fn new(
        set: &TileSet,
        size: impl Into<[u32; 2]>,
        tile_size: impl Into<[f32; 2]>,
    ) -> Result<Self, Error> {
        let size @ [columns, rows] = size.into();
        let count = u64::from(columns) * u64::from(rows);
        check_limit("tiles in a layer", count, MAX_TILES)?;
        check("size", &size.map(|it| it as f32), 1.0..=MAX_TILES as f32).map_err(blame)?;
        let layer = Self {
            grid: Grid::Square,
            tile_size: tile_size.into(),
            position: [0.0; 2],
            transform: IDENTITY,
            color: Color::WHITE,
            parallax: [1.0; 2],
            time: 0.0,
            set: set.clone(),
            size,
            tiles: vec![Tile::EMPTY; count as usize],
        };
        layer.check().map_err(blame)?;
        Ok(layer)
    }

    setters! {
        with_grid(grid: Grid);
        with_position(position: impl Into<[f32; 2]>);
        with_transform(transform: [f32; 6]);
        with_color(color: impl Into<Color>);
        with_parallax(parallax: impl Into<[f32; 2]>);
        with_time(time: f64);
    }

    /// How many columns and rows it has.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Its tiles in reading order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The tile at a column and a row. Outside the layer it is empty.
    pub fn get(&self, place: impl Into<[u32; 2]>) -> Tile {
        self.index(place.into()).map_or(Tile::EMPTY, |index| self.tiles[index])
    }

    /// Changes the tile at a column and a row.
    ///
    /// # Errors
    ///
    /// If that is outside the layer, or the tile is not in the set. A failed edit, of this kind or any other,
    /// changes nothing.
    pub fn set(&mut self, place: impl Into<[u32; 2]>, tile: impl Into<Tile>) -> Result<(), Error> {
        let tile = tile.into();
        let index = self.set.check(tile).and(self.index(place.into())).map_err(blame)?;
        self.tiles[index] = tile;
        Ok(())
    }

    /// Sets every tile from its column and its row, in reading order.
    ///
    /// # Errors
    ///
    /// If a tile is not in the set.
    pub fn fill<T: Into<Tile>>(
        &mut self,
        mut tile_at: impl FnMut(u32, u32) -> T,
    ) -> Result<(), Error> {
        let columns = self.size[0];
        let tiles: Vec<Tile> = (0..self.tiles.len() as u32)
            .map(|it| tile_at(it % columns, it / columns).into())
            .collect();
        self.set_all(&tiles)
    }

    /// Sets every tile from a list in reading order.
    ///
    /// # Errors
    ///
    /// If there is not one for each cell, or a tile is not in the set.
    pub fn set_all(&mut self, tiles: &[Tile]) -> Result<(), Error> {
        if tiles.len() != self.tiles.len() {
            return Err(blame(Problem::WrongCellCount { found: tiles.len(), size: self.size }));
        }
        tiles.iter().try_for_each(|&tile| self.set.check(tile)).map_err(blame)?;
        self.tiles.copy_from_slice(tiles);
        Ok(())
    }

    /// The kinds of tile that it is made of.
    pub fn tile_set(&self) -> &TileSet {
        &self.set
    }

    /// Draws the same numbers from another set, as after a change of season or a lost context.
    ///
    /// # Errors
    ///
    /// If one of its tiles is not in that set.
    pub fn replace_tile_set(&mut self, set: &TileSet) -> Result<(), Error> {
        if set.len() < self.set.len() {
            self.tiles.iter().try_for_each(|&tile| set.check(tile)).map_err(blame)?;
        }
        self.set = set.clone();
        Ok(())
    }

    /// The world point in the middle of the cell at a column and a row. Of the camera, `y_down` counts, and
    /// with parallax `center`.
    pub fn tile_to_world(&self, place: impl Into<[u32; 2]>, camera: &Camera) -> [f32; 2] {
        let middle = self.lattice().place(place.into().into())
            - DVec2::new(0.0, f64::from(self.tile_size[1]) / 2.0);
        self.to_world(camera).transform_point2(middle).as_vec2().into()
    }

    /// The column and the row of the cell that holds a world point, if one does.
    pub fn world_to_tile(&self, point: impl Into<[f32; 2]>, camera: &Camera) -> Option<[u32; 2]> {
        self.check().ok()?;
        let to_world = self.to_world(camera);
        let to_layer = (to_world.matrix2.determinant() != 0.0).then(|| to_world.inverse())?;
        self.lattice().cell_at(to_layer.transform_point2(widen(point.into()))).map(Into::into)
    }

    pub(crate) fn lattice(&self) -> Lattice {
        Lattice { grid: self.grid, size: UVec2::from(self.size), cell: widen(self.tile_size) }
    }

    /// The transform from the places of its lattice into the world.
    pub(crate) fn to_world(&self, camera: &Camera) -> DAffine2 {
        let scrolled = widen(camera.center) * (1.0 - widen(self.parallax));
        let placed =
            DAffine2::from_cols(DVec2::X, DVec2::Y * f64::from(-camera.up()), widen(self.position));
        DAffine2::from_translation(scrolled) * affine(self.transform) * placed
    }

    fn index(&self, place: [u32; 2]) -> Result<usize, Problem> {
        check_tile(place, self.size).map(|()| (place[1] * self.size[0] + place[0]) as usize)
    }

    pub(crate) fn check(&self) -> Result<(), Problem> {
        check("tile_size", &self.tile_size, 1.0 / MAX_MAGNITUDE..=MAX_MAGNITUDE)?;
        if let Grid::Staggered(stagger) = self.grid {
            check(
                "grid.side",
                &[stagger.side],
                0.0..=self.tile_size[usize::from(!stagger.columns)],
            )?;
        }
        check("position", &self.position, ANY)?;
        check("transform", &self.transform, ANY)?;
        check("color", &<[f32; 4]>::from(self.color), ANY)?;
        check("parallax", &self.parallax, -1e4..=1e4)?;
        check("time", &[self.time as f32], ANY)
    }
}

fn blame(problem: Problem) -> Error {
    problem.of(Item::Tiles).into()
}
