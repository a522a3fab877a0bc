//! Sprites, meshes and tiles.

use light2d_core as core;

use super::{Auto, Color, Flag, Material, Mirror, Transform, Vec2};
use crate::{
    objects::Objects,
    pointers::{In, Range},
    status::{Failure, Result},
};

words! {
    /// How the cells of a layer of tiles are laid out.
    Grid {
        /// As rectangles.
        Square,
        /// As diamonds, whose columns run down to the right and whose rows run down to the left.
        Isometric,
        /// As diamonds or hexagons, with every other row or column shifted.
        Staggered,
    }
}

structs! {
    /// A rectangle of a material.
    Record Sprite for core::Sprite = core::Sprite::new(core::Material::new(), [0.0; 2]); {
        /// Its maps, and how it takes light. Without one it is plain and white.
        material: In<Material> = In::NULL,
        /// Where its anchor is.
        position: Vec2,
        /// The point of it that lies there and that it turns about, from 0 at the top left to 1 at the bottom right.
        anchor: Vec2,
        /// Its width and height. A negative one mirrors it. Left to the library, it has one unit for each texel.
        size: Auto<Vec2>,
        /// How far it is turned, in radians.
        rotation: f32,
        /// Mirrors the picture left to right.
        flip_x: Flag,
        /// Mirrors the picture top to bottom.
        flip_y: Flag,
        /// Takes it, placed as above, into the world: a parent's transform, or a shear.
        transform: Transform,
        /// Multiplies the texture.
        color: Color,
    }

    /// One of many copies of a sprite.
    Plain Instance (whole) for core::Instance = core::Instance::new([0.0; 2]); {
        /// Is added to the sprite's position.
        position: Vec2,
        /// Is added to its rotation.
        rotation: f32,
        /// Multiplies its size.
        scale: Vec2,
        /// Multiplies its colour.
        color: Color,
        /// Which of the frames that are given with it it shows.
        frame: u32,
    }

    /// A corner of a mesh.
    Plain Vertex (whole) for core::Vertex = core::Vertex::new([0.0; 2], [0.0; 2]); {
        /// Where it is, before the mesh's transform.
        position: Vec2,
        /// Its place in the material's region, from 0 at the top left to 1 at the bottom right.
        uv: Vec2,
        /// Multiplies the texture.
        color: Color,
    }

    /// Triangles of a material, such as a skeletal rig.
    Record Mesh for () = (); {
        /// As a sprite's.
        material: In<Material> = In::NULL,
        /// Its corners.
        vertices: Range<Vertex> = Range::EMPTY,
        /// Three corners for each triangle.
        indices: Range<u32> = Range::EMPTY,
        /// Takes the corners into the world.
        transform: Transform = Sprite::default().transform,
        /// Multiplies the texture.
        color: Color = Sprite::default().color,
    }

    /// Which rows or columns of a staggered grid are shifted.
    Plain Stagger (whole) for core::Stagger = core::Stagger::new(); {
        /// Whether columns are shifted down, and not rows to the right.
        columns: Flag,
        /// Whether those with even numbers are shifted, and not the odd ones.
        even: Flag,
        /// The length of a hexagon's two sides that run across them. It is 0 for diamonds.
        side: f32,
    }

    /// Where and how a layer of tiles is drawn. Its rows run down the screen.
    Record TilePlacement for () = (); {
        /// Where its grid starts.
        position: Vec2 = Vec2::default(),
        /// The width and height of a cell. A tile is drawn at its own sprite's size.
        tile_size: Vec2 = Vec2 { x: 16.0, y: 16.0 },
        /// How its cells are laid out.
        grid: Grid = Grid::Square,
        /// That of a staggered grid.
        stagger: Stagger = Stagger::default(),
        /// Takes it, placed as above, into the world.
        transform: Transform = Sprite::default().transform,
        /// Multiplies the tiles' colours.
        color: Color = Sprite::default().color,
        /// How far it scrolls as the camera moves: 0 is not at all, and 1 as the world does.
        parallax: Vec2 = Vec2 { x: 1.0, y: 1.0 },
        /// The seconds that its tiles' animations have run for.
        time: f64 = 0.0,
    }

    /// One step of a tile's animation.
    Plain TileStep for () = (); {
        /// The number of the kind of tile that is shown.
        tile: u32 = 0,
        /// For how long.
        seconds: f32 = 0.1,
    }
}

/// Translates sprites. A run of them that point to one material has that translated once.
#[derive(Debug)]
pub(crate) struct Sprites<'a> {
    objects: &'a Objects,
    last: Option<(In<Material>, core::Material)>,
}

impl<'a> Sprites<'a> {
    pub fn new(objects: &'a Objects) -> Self {
        Self { objects, last: None }
    }

    /// The core's sprite, and whether its material is another than the last one's.
    pub fn translate(&mut self, sprite: &Sprite) -> Result<(core::Sprite, bool)> {
        let known = self.last.filter(|it| it.0.is(&sprite.material)).map(|it| it.1);
        let material = known.map_or_else(|| sprite.material.to_core(self.objects), Ok)?;
        self.last = Some((sprite.material, material));
        Ok((sprite.copy_to(core::Sprite::new(material, [0.0; 2]))?, known.is_none()))
    }

    pub fn all(
        objects: &'a Objects,
        sprites: In<Sprite>,
        count: usize,
    ) -> Result<Vec<core::Sprite>> {
        let mut translator = Self::new(objects);
        sprites.map(count, "sprites", |it| Ok(translator.translate(it)?.0))
    }
}

impl Sprite {
    /// One of the core's, less its material.
    pub fn from_core(core: &core::Sprite) -> Self {
        Self::copy_of(core)
    }
}

impl Mesh {
    /// Lends the core's mesh.
    pub(crate) fn with_core<T>(
        &self,
        objects: &Objects,
        take: impl FnOnce(&core::Mesh<'_>) -> T,
    ) -> Result<T> {
        let vertices = self
            .vertices
            .slice("vertices")?
            .iter()
            .map(Mirror::to_core)
            .collect::<Result<Vec<_>>>()?;
        let mesh = core::Mesh::new(
            self.material.to_core(objects)?,
            &vertices,
            self.indices.slice("indices")?,
        );
        Ok(take(&mesh.with_transform(self.transform.to_core()?).with_color(self.color.to_core()?)))
    }
}

impl TilePlacement {
    pub(crate) fn place(&self, layer: &mut core::TileLayer) -> Result {
        layer.grid = match self.grid {
            Grid::Square => core::Grid::Square,
            Grid::Isometric => core::Grid::Isometric,
            Grid::Staggered => core::Grid::Staggered(self.stagger.to_core()?),
            Grid(number) => return Err(Failure::no_word(number, "Grid")),
        };
        (layer.position, layer.tile_size) = (self.position.to_core()?, self.tile_size.to_core()?);
        (layer.transform, layer.color) = (self.transform.to_core()?, self.color.to_core()?);
        (layer.parallax, layer.time) = (self.parallax.to_core()?, self.time);
        Ok(())
    }

    /// That of one of the core's layers.
    pub fn of(layer: &core::TileLayer) -> Self {
        let [position, tile_size, parallax] =
            [layer.position, layer.tile_size, layer.parallax].map(|it| Vec2::from_core(&it));
        let (grid, stagger) = match &layer.grid {
            core::Grid::Isometric => (Grid::Isometric, Stagger::default()),
            core::Grid::Staggered(stagger) => (Grid::Staggered, Mirror::from_core(stagger)),
            _ => (Grid::Square, Stagger::default()),
        };
        let (transform, color) =
            (Mirror::from_core(&layer.transform), Mirror::from_core(&layer.color));
        Self {
            position,
            tile_size,
            grid,
            stagger,
            transform,
            color,
            parallax,
            time: layer.time,
            ..Self::default()
        }
    }
}

/// The bits of a tile that flip it, which are those of Tiled. The rest hold its number plus 1, so that 0 is no tile.
pub const TILE_FLIPS: [(&str, u32); 3] =
    [("FLIP_X", 1 << 31), ("FLIP_Y", 1 << 30), ("TRANSPOSE", 1 << 29)];

pub(crate) fn tile_to_core(tile: u32) -> core::Tile {
    let [x, y, transpose] = TILE_FLIPS.map(|(_, bit)| tile & bit != 0);
    let flipped =
        |number| core::Tile::new(number).with_flip_x(x).with_flip_y(y).with_transpose(transpose);
    (tile << 3 >> 3).checked_sub(1).map_or(core::Tile::EMPTY, flipped)
}

/// One of the core's tiles as a number.
pub fn tile_from_core(tile: core::Tile) -> u32 {
    let flips = TILE_FLIPS.into_iter().zip([tile.flip_x(), tile.flip_y(), tile.transpose()]);
    tile.number().map_or(0, |number| {
        number + 1 + flips.map(|((_, bit), is_set)| bit * u32::from(is_set)).sum::<u32>()
    })
}
