//! The keys of sprites and meshes.

use serde::Deserialize;

use super::{Cut, GeneratedNormals, Point, TileLayer};
use crate::{
    strict::strict,
    values::{
        Alpha, AlphaTest, Blend, Color, Degrees, Filter, Green, ImagePath, InFog, Normals,
        Switched, Turn, Whole,
    },
};

strict!(Sprite, Trim, Repeat, HeightMap, Mesh, Vertex, Upright);

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields, default, expecting = "a sprite, in braces")]
pub(crate) struct Sprite {
    /// The image of its colours. Default: one white texel.
    pub texture: Option<ImagePath>,
    /// The JSON of a sprite sheet from Aseprite or TexturePacker, in place of `texture`.
    pub sheet: Option<ImagePath>,
    /// The name of the sheet's frame or animation, whose first frame it then shows.
    pub frame: Option<String>,
    /// The colour in its texture that stands for none.
    pub transparent_color: Option<Color>,
    /// Looks for maps beside its texture, by endings such as `_n`, and guesses their green. Default: only with a `sheet`.
    pub find_maps: Option<bool>,
    /// Guesses a normal map from its texture, if it has none. Default: false.
    pub generate_normals: Option<Switched<GeneratedNormals>>,
    /// These two are worked out as the file is read.
    #[serde(skip)]
    pub guesses_green: bool,
    #[serde(skip)]
    pub cut: Cut,
    /// An image of its normals, at any size.
    pub normal_map: Option<ImagePath>,
    /// An image of its heights, and their scale.
    pub height_map: Option<HeightMap>,
    /// An image that multiplies `specular`.
    pub specular_map: Option<ImagePath>,
    /// An image that multiplies `emissive`.
    pub emissive_map: Option<ImagePath>,
    /// How the texture stores its alpha. Default: straight.
    pub alpha: Alpha,
    /// Smooths a sprite that is drawn shrunk. Default: false.
    pub mipmaps: bool,
    /// The part of the texture to show: x, y, width and height, in texels from the top left.
    pub region: Option<[Whole; 4]>,
    /// How a packer turned the region. Its width and height are those from before. Default: none.
    pub turn: Option<Turn>,
    /// What a packer trimmed off around the region.
    pub trim: Option<Trim>,
    /// Repeats the region across it.
    pub repeat: Option<Repeat>,
    /// How all its maps are sampled. Default: linear.
    pub filter: Option<Filter>,
    /// Whether its maps are stored bottom row first. Default: false.
    pub flip_texture: bool,
    /// The way that the normal map's green points. Default: up.
    pub normal_green: Option<Green>,
    /// Multiplies the tilt of its normals. Default: 1.
    pub normal_strength: Option<f32>,
    /// Brings its normals to unit length. Default: true, but false with `cocos`.
    pub normalize_normals: Option<bool>,
    /// Lights it as if it had a flat normal map, where it has none. Default: as the scene says.
    pub flat_normals: Option<bool>,

    /// Where its anchor is in the world. Default: the origin.
    pub position: Point,
    /// A point of it, from `[0, 0]` at the top left to `[1, 1]`. Default: the middle.
    pub anchor: Option<[f32; 2]>,
    /// Its width and height in the world. A negative one mirrors. Default: the region's.
    pub size: Option<[f32; 2]>,
    /// Turns it about its anchor, in degrees from +x towards +y.
    pub rotation: Degrees,
    /// Mirrors its picture from left to right.
    pub flip_x: bool,
    /// Mirrors its picture from top to bottom.
    pub flip_y: bool,
    /// `[a, b, c, d, x, y]` takes (u, v) to (a·u + c·v + x, b·u + d·v + y). It applies last.
    pub transform: Option<[f64; 6]>,
    /// Rounds its corners down to whole pixels. Default: false.
    pub pixel_align: bool,
    /// Triangles in place of the rectangle, and so of `size`, `anchor` and the flips.
    pub mesh: Option<Mesh>,
    /// A layer of tiles in place of the rectangle. `size`, `anchor` and the flips are then each tile's.
    pub tiles: Option<TileLayer>,
    /// Sorts it from back to front among the layer of tiles that it follows. Default: false.
    pub among_tiles: bool,

    /// Its tint. Default: white.
    pub color: Option<Color>,
    /// Turns the texture grey before the tint. Default: false.
    pub gray: bool,
    /// Drops pixels with less alpha than this, from 0 to 1. `true` is 0.5.
    pub alpha_test: Option<AlphaTest>,
    /// Whether light acts on it. Default: true.
    pub lit: Option<bool>,
    /// It takes the lights whose `layers` share a bit with these. Default: 1.
    pub layers: Option<Whole>,
    /// It is shaded by the occluders whose `layers` share a bit with these. Default: all.
    pub shadow_layers: Option<Whole>,
    /// Occluders with this owner do not shade it. Default: 0, for none.
    pub owner: Whole,
    /// Stands it up, as a wall or a figure in a three-quarter view.
    pub upright: Option<Upright>,
    /// Lights are dimmed by the difference between their depth and this. Default: 0.
    pub depth: f32,
    /// Replaces the scene's ambient light for it.
    pub ambient: Option<Color>,
    /// Lets light creep round the sides of its normal map. Default: 0.
    pub wrap: f32,
    /// How it is combined with what lies under it. Default: over.
    pub blend: Option<Blend>,
    /// The colour of its highlights. Default: black, but white with a `specular_map`.
    pub specular: Option<Color>,
    /// The exponent of its highlights. A higher one makes them smaller. Default: 32.
    pub shininess: Option<f32>,
    /// The colour that it shows with no light. Default: black, but white with an `emissive_map`.
    pub emissive: Option<Color>,
    /// How strongly it sheds, as bounce light, the light that it shows by itself. Default: 0.
    pub radiate: Option<f32>,
    /// Whether it casts shadows in its own shape, from where it stands. Default: false.
    pub silhouette: bool,
    /// What becomes of it where the fog's viewers do not see it. Default: remembered.
    pub in_fog: Option<InFog>,

    /// What the editor's list calls it.
    #[serde(rename = "name")]
    _name: Option<String>,
    /// Leaves it out of the scene, though it must still be valid. Default: false.
    pub hidden: Option<bool>,
    /// Keeps the pointer from taking hold of it in the editor's picture. Default: false.
    #[serde(rename = "locked")]
    _locked: Option<bool>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields, expecting = "an `offset` and a `size`, in braces")]
pub(crate) struct Trim {
    /// How many texels were trimmed off at the left and at the top.
    pub offset: [Whole; 2],
    /// The picture's width and height before it was trimmed.
    pub size: [Whole; 2],
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(
    remote = "Self",
    deny_unknown_fields,
    expecting = "`times`, and perhaps an `offset`, in braces"
)]
pub(crate) struct Repeat {
    /// How many copies lie across it and down it.
    pub times: [f32; 2],
    /// The point of the picture at its top left, where 1 is a whole copy. Default: `[0, 0]`.
    pub offset: Option<[f32; 2]>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields, expecting = "a `texture` and a `scale`, in braces")]
pub(crate) struct HeightMap {
    /// An image whose red is the height.
    pub texture: ImagePath,
    /// The height of full red, in world units.
    pub scale: f32,
    /// Whether green above one half marks the face of a wall. Default: false.
    #[serde(default)]
    pub three_quarter: bool,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields, expecting = "a mesh, in braces")]
pub(crate) struct Mesh {
    /// The corners of its triangles.
    pub vertices: Vec<Vertex>,
    /// Three indices into `vertices` for each triangle.
    pub indices: Vec<Whole>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields, expecting = "a vertex, in braces")]
pub(crate) struct Vertex {
    /// Where it is, relative to the sprite's position.
    pub position: Point,
    /// Its place in the region, from `[0, 0]` at the top left to `[1, 1]`.
    #[serde(default)]
    pub uv: [f32; 2],
    /// Multiplies the sprite's tint. Default: white.
    pub color: Option<Color>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(
    remote = "Self",
    deny_unknown_fields,
    expecting = "a `foot`, and perhaps a `top`, in braces"
)]
pub(crate) struct Upright {
    /// The world y of the line that it stands on, at `corner`.
    pub foot: f64,
    /// The world x at which that line turns. Default: 0.
    pub corner: Option<f64>,
    /// How much its y grows with x, before the corner and after it. Default: `[0, 0]`.
    pub slopes: Option<[f32; 2]>,
    /// Whether `foot` and `corner` count from the sprite's anchor, as a tile's always do. Default: false.
    pub relative: Option<bool>,
    /// The height of its face, above which it is a flat lid. Default: endless.
    pub top: Option<f32>,
    /// Whether its normal map was drawn for a face or for the ground. Default: face.
    pub normals: Option<Normals>,
}

impl Sprite {
    /// The images that it names.
    pub fn images(&self) -> impl Iterator<Item = &ImagePath> {
        let flat = [&self.texture, &self.normal_map, &self.specular_map, &self.emissive_map];
        flat.into_iter().flatten().chain(self.height_map.iter().map(|map| &map.texture))
    }

    /// Leaves it only its own colours.
    pub fn remove_lighting(&mut self) {
        (self.normal_map, self.height_map, self.specular_map, self.emissive_map) =
            (None, None, None, None);
        (self.lit, self.generate_normals, self.silhouette) = (Some(false), None, false);
    }
}
