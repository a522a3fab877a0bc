//! A level, whichever editor made it. Lengths are in pixels, and y points down.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use glam::{DAffine2, DMat2, DVec2, DVec4};
use light2d_core::{Blend, Grid, Tile};

use crate::Properties;

/// A Tiled map, or some levels of an LDtk project.
#[derive(Debug, Default)]
pub struct Level {
    /// The top left and the bottom right corner of the picture that its editor would export.
    pub bounds: [DVec2; 2],
    /// The width and height of a cell.
    pub cell: DVec2,
    /// Whether the cells are diamonds.
    pub is_isometric: bool,
    /// What lies behind it, in sRGB.
    pub background: Option<[u8; 4]>,
    /// Those of the map, or of the levels.
    pub properties: Properties,
    /// Its tile sets.
    pub sets: Vec<TileSet>,
    /// The tiles of all the sets. A [`Tile`]'s number is an index into these.
    pub kinds: Vec<TileKind>,
    /// From the back to the front. Groups have been folded into their layers.
    pub layers: Vec<Layer>,
    /// Each kind of thing that was left out, with the first place that it was found in.
    pub skipped: BTreeMap<String, String>,
}

impl Level {
    /// Notes that something is left out, unless that has been said.
    pub fn skip(&mut self, what: impl Into<String>, place: impl FnOnce() -> String) {
        self.skipped.entry(what.into()).or_insert_with(place);
    }

    /// Adds a picture that belongs to no tile set of the editor's, such as that of an image layer.
    pub(crate) fn add_picture(&mut self, kind: TileKind) -> Tile {
        self.sets.push(TileSet::default());
        self.kinds.push(TileKind { set: self.sets.len() - 1, ..kind });
        Tile::new(self.kinds.len() as u32 - 1)
    }
}

/// What some tiles share.
#[derive(Debug, Default)]
pub struct TileSet {
    /// It is empty for the picture of a layer.
    pub name: String,
    /// Its class.
    pub class: String,
    /// Its properties.
    pub properties: Properties,
    /// If one image is cut into a grid: a tile's width and height, the margin and the spacing.
    pub grid: Option<([u32; 2], u32, u32)>,
    /// The colour in its image that stands for none.
    pub transparent_color: Option<[u8; 3]>,
    /// Whether its tiles are stretched to the cells that they lie in.
    pub fills_cells: bool,
    /// Whether a tile that is stretched keeps its shape, in the middle of its room.
    pub keeps_aspect: bool,
    /// How far its tiles are drawn from their places.
    pub offset: DVec2,
}

impl TileSet {
    /// Takes the texels of one of its tiles, of size `natural`, into the rectangle from the origin that it is drawn in.
    pub fn fit(&self, natural: DVec2, room: DVec2) -> DAffine2 {
        let stretch = room / natural;
        let scale = if self.keeps_aspect { DVec2::splat(stretch.min_element()) } else { stretch };
        DAffine2::from_scale_angle_translation(
            scale,
            0.0,
            (room - natural * scale) / 2.0 + self.offset * scale,
        )
    }
}

/// One tile of a set, or another picture.
#[derive(Clone, Debug, Default)]
pub struct TileKind {
    /// Its set's index.
    pub set: usize,
    /// Its number in that set, or its value in an IntGrid. A rectangle that is cut out for an entity has none.
    pub id: Option<u32>,
    /// Its class, or the name of its value in an IntGrid.
    pub class: String,
    /// Its properties.
    pub properties: Properties,
    /// Without an image it is a rectangle of `color`, and without either it is not drawn.
    pub image: Option<Arc<Path>>,
    /// In sRGB.
    pub color: Option<[u8; 4]>,
    /// Its x, y, width and height in the image.
    pub region: [u32; 4],
    /// How far it is turned clockwise about its middle, in radians, as tiles on a grid of hexagons can be.
    pub turn: f64,
    /// What was drawn over it in the collision editor, from its top left corner.
    pub shapes: Arc<[Object]>,
    /// The kinds that it shows in turn, each for so many seconds.
    pub animation: Arc<[(u32, f32)]>,
}

impl TileKind {
    /// Its width and height.
    pub fn size(&self) -> DVec2 {
        DVec2::new(self.region[2].into(), self.region[3].into())
    }
}

/// Things that are drawn together.
#[derive(Clone, Debug)]
pub struct Layer {
    /// The names of the groups or the level that hold it, from the outermost, and then its own.
    pub names: Vec<Arc<str>>,
    /// Its class, or else that of the nearest group that has one.
    pub class: String,
    /// Its groups' properties, and then its own.
    pub properties: Properties,
    /// Whether it and its groups are shown.
    pub is_visible: bool,
    /// Whether it only guides the author, as the colours of an IntGrid do beside real art.
    pub is_guide: bool,
    /// Its tint in sRGB from 0 to 1, and its opacity.
    pub color: DVec4,
    /// How it is mixed with what lies under it.
    pub blend: Blend,
    /// Takes its content into the level.
    pub to_level: DAffine2,
    /// How far it scrolls with the camera: 0 is not at all, and 1 as the level does.
    pub parallax: DVec2,
    /// The camera's centre at which it is in its place.
    pub parallax_origin: DVec2,
    /// What it holds.
    pub content: Content,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            names: Vec::new(),
            class: String::new(),
            properties: Vec::new(),
            is_visible: true,
            is_guide: false,
            color: DVec4::ONE,
            blend: Blend::Over,
            to_level: DAffine2::IDENTITY,
            parallax: DVec2::ONE,
            parallax_origin: DVec2::ZERO,
            content: Content::Objects(Vec::new()),
        }
    }
}

impl Layer {
    /// Where a message says that it is.
    pub fn place(&self) -> String {
        format!("layer {:?}", self.names.join("/"))
    }
}

/// What a layer holds. One of an editor's may become many, as where its tiles are stacked.
#[derive(Clone, Debug)]
pub enum Content {
    /// Tiles on a grid.
    Cells(Cells),
    /// Things that lie anywhere, from the back to the front.
    Objects(Vec<Object>),
}

/// A grid of tiles.
#[derive(Clone, Debug)]
pub struct Cells {
    /// How they are laid out.
    pub grid: Grid,
    /// The width and height of a cell.
    pub cell: DVec2,
    /// The columns and the rows.
    pub size: [u32; 2],
    /// Takes the grid into its layer. That may shear or mirror the grid, but not the pictures in it.
    pub to_layer: DAffine2,
    /// In reading order.
    pub tiles: Vec<Tile>,
}

impl Cells {
    /// The way in the layer from the middle of a cell's bottom edge to where its picture has its bottom left corner.
    pub fn to_picture(&self) -> DVec2 {
        let DMat2 { x_axis, y_axis } = self.to_layer.matrix2;
        // In a grid that is mirrored, that edge has become the top one.
        -x_axis * x_axis.x.signum() * self.cell.x / 2.0
            - y_axis * f64::from(y_axis.y < 0.0) * self.cell.y
    }
}

/// An object of Tiled's, an entity of LDtk's, or a picture that lies off the grid.
#[derive(Clone, Debug)]
pub struct Object {
    /// Where a message says that it is in its layer.
    pub place: String,
    /// Its name.
    pub name: String,
    /// Its class, or its kind of entity.
    pub class: String,
    /// Its properties.
    pub properties: Properties,
    /// Whether it is shown.
    pub is_visible: bool,
    /// Its outline.
    pub shape: Shape,
    /// The width and height of a shape that fills a rectangle, from the origin.
    pub size: DVec2,
    /// Takes the shape into the layer.
    pub to_layer: DAffine2,
    /// The point of the layer that the editor gives as its position.
    pub position: DVec2,
    /// How far it is turned clockwise, in radians.
    pub rotation: f64,
    /// What it shows.
    pub picture: Option<Picture>,
}

impl Default for Object {
    fn default() -> Self {
        Self {
            place: String::new(),
            name: String::new(),
            class: String::new(),
            properties: Vec::new(),
            is_visible: true,
            shape: Shape::Rectangle,
            size: DVec2::ZERO,
            to_layer: DAffine2::IDENTITY,
            position: DVec2::ZERO,
            rotation: 0.0,
            picture: None,
        }
    }
}

impl Object {
    /// One that only shows a picture.
    pub(crate) fn showing(picture: Picture) -> Self {
        Self { picture: Some(picture), ..Self::default() }
    }
}

/// The outline of an object.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// It is a point if it has no size.
    Rectangle,
    /// The one that fits its size.
    Ellipse,
    /// The one that fits its size.
    Capsule,
    /// A closed one.
    Polygon(Arc<[DVec2]>),
    /// An open one.
    Polyline(Arc<[DVec2]>),
}

/// A tile that lies anywhere.
#[derive(Clone, Copy, Debug)]
pub struct Picture {
    /// It may be mirrored, but is not transposed.
    pub tile: Tile,
    /// Takes its texels into the layer.
    pub to_layer: DAffine2,
    /// From 0 to 1.
    pub opacity: f64,
    /// Whether it repeats without end, along x and along y.
    pub repeats: [bool; 2],
}

impl Picture {
    pub(crate) fn new(tile: Tile, to_layer: DAffine2) -> Self {
        Self { tile, to_layer, opacity: 1.0, repeats: [false; 2] }
    }
}

/// Reads `#rrggbb` or `#aarrggbb`, with or without the `#`.
pub(crate) fn parse_color(text: &str) -> anyhow::Result<[u8; 4]> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    match (digits.len(), u32::from_str_radix(digits, 16)) {
        (6, Ok(code)) => Ok((code << 8 | 0xff).to_be_bytes()),
        (8, Ok(code)) => Ok(code.rotate_left(8).to_be_bytes()),
        _ => anyhow::bail!("{text:?} is no colour"),
    }
}
