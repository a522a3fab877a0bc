//! The scene file as JSON spells it. The comments on its keys become the JSON Schema's descriptions.
//!
//! A key that is left out is `None`, and takes its default from the library. World coordinates are
//! `f64`, so that a scene far from the origin loses nothing before the camera's centre is taken off.

mod baked;
mod bounce;
mod flicker;
mod fog;
mod level;
mod normals;
mod tile_layer;

pub(crate) use baked::BakedLight;
pub(crate) use bounce::Bounce;
pub(crate) use flicker::{Flicker, Pulse};
pub(crate) use fog::{Fog, FogMemory, Viewer};
pub(crate) use level::Level;
#[cfg(feature = "levels")]
pub(crate) use level::Properties;
pub(crate) use normals::{Cut, GeneratedNormals};
use serde::{Deserialize, de};
pub(crate) use tile_layer::{Grid, TileLayer};

use crate::{
    strict::strict,
    values::{
        Alpha, AlphaTest, Blend, Color, Combine, Degrees, Falloff, Filter, Green, ImagePath, InFog,
        Normals, Space, Switched, ToneMap, Turn, Vector, Whole,
    },
};

pub(crate) type Point = [f64; 2];

strict!(Scene, Camera, Sprite, HeightMap, Mesh, Vertex, Upright, Light, Cookie, Cone, Sun);
strict!(Occluder, Capsule, Tiles, Trace, Cocos, Trim, Repeat, Bloom);

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields, expecting = "a scene, in braces")]
pub(crate) struct Scene {
    /// The version of the format, which is 1.
    #[serde(rename = "version")]
    #[cfg_attr(test, schemars(with = "u32", extend("const" = 1)))]
    _version: de::IgnoredAny,
    /// The picture's width and height, in pixels. It is required, but with a `level`, all of which it then shows.
    pub size: Option<[Whole; 2]>,
    /// A level of Tiled's or LDtk's, which is drawn under the sprites.
    pub level: Option<Level>,
    /// The space in which light is added up. Default: linear.
    pub color_space: Option<Space>,
    /// What the sprites are drawn over. It is not lit. Default: black.
    pub background: Option<Color>,
    /// Is added to the light on every lit sprite. Default: black.
    pub ambient: Option<Color>,
    /// Whether lights add up, or the brightest wins, perhaps less the one that darkens most. Default: add.
    pub combine: Option<Combine>,
    /// Adds noise that hides the steps of an 8-bit picture. Default: false.
    pub dither: Option<bool>,
    /// The side of a square of even light, in world units. Default: 0, for none.
    pub pixel_size: Option<f32>,
    /// The steps of brightness up to white, at most 256. Default: 0, for none.
    pub bands: Option<Whole>,
    /// Brightens lit sprites, in doublings from -32 to 32. Default: 0.
    pub exposure: Option<f32>,
    /// The curve that brings bright colours into range. Default: none.
    pub tone_map: Option<ToneMap>,
    /// Spreads what is very bright into a halo.
    pub bloom: Option<Bloom>,
    /// How much shorter the ground is drawn along y, from 0.1 to 1. It is 0.5 for most isometric art. Default: 1.
    pub foreshortening: Option<f32>,
    /// The default of each sprite's `flat_normals`. Default: false.
    pub flat_normals: Option<bool>,
    /// Light that walls, the floor, glowing things and the sky pass on.
    pub bounce: Option<Bounce>,
    /// A lightmap from `light2d bake`, which stands in for `bounce` and for the lights and suns that are not `dynamic`.
    pub baked_light: Option<BakedLight>,
    /// Fog of war.
    pub fog: Option<Fog>,
    /// The part of the world that is shown.
    #[serde(default)]
    pub camera: Camera,
    /// Sprites, meshes and layers of tiles, which are drawn in this order.
    #[serde(default)]
    pub sprites: Vec<Sprite>,
    /// Lights that have a place and a reach.
    pub lights: Option<Vec<Light>>,
    /// Lights whose rays are parallel.
    #[serde(default)]
    pub suns: Vec<Sun>,
    /// Shapes that cast shadows. Each has exactly one of the keys that give a shape.
    #[serde(default)]
    pub occluders: Vec<Occluder>,
    /// A Cocos Creator material, in place of `lights`, `ambient` and `color_space`.
    pub cocos: Option<Cocos>,
    /// Where a text editor finds this schema, which `light2d schema` prints. light2d ignores it.
    #[serde(rename = "$schema")]
    _schema: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields, default, expecting = "a camera, in braces")]
pub(crate) struct Camera {
    /// The world point in the middle of the picture. Default: the origin, or the middle of a `level`.
    pub center: Option<Point>,
    /// Logical pixels for each world unit. Default: 1.
    pub zoom: Option<f32>,
    /// Turns the camera, in degrees. The world appears turned the other way.
    pub rotation: Degrees,
    /// Whether the world's +y points down the picture. Default: false, but with a `level` it must be true.
    pub y_down: Option<bool>,
    /// Physical pixels for each logical one. Default: 1.
    pub pixel_ratio: Option<f32>,
}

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
#[serde(remote = "Self", deny_unknown_fields, expecting = "a `radius`, in braces")]
pub(crate) struct Bloom {
    /// About how far the halo reaches in the world.
    pub radius: f32,
    /// The brightness from which a colour blooms. Default: 1.
    pub threshold: Option<f32>,
    /// The share of the light past the threshold that is added. Default: 0.5.
    pub intensity: Option<f32>,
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

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields, expecting = "a light, in braces")]
pub(crate) struct Light {
    /// A name for a game to find it by.
    pub name: Option<String>,
    /// Where it is in the world.
    pub position: Point,
    /// How far it reaches.
    pub radius: f32,
    /// Its colour. Default: white.
    pub color: Option<Color>,
    /// Multiplies its colour. A negative one darkens. Default: 1.
    pub intensity: Option<f32>,
    /// The share of the radius at which it is half as bright. Default: 0.5.
    pub half_radius: Option<f32>,
    /// Its height above the ground. Default: 0.3 of the radius.
    pub height: Option<f32>,
    /// It is dimmed by the difference between a sprite's depth and this. Default: 0.
    pub depth: Option<f32>,
    /// Keeps it out of baked light, so that a game can move it or change it. Default: false.
    pub dynamic: Option<bool>,
    /// Makes it a spotlight.
    pub cone: Option<Cone>,
    /// It lights the sprites whose `layers` share a bit with these. Default: all.
    pub layers: Option<Whole>,
    /// Whether occluders block it. Default: false.
    pub shadows: Option<bool>,
    /// The size of its source, which makes its shadows soft. Default: 0.
    pub source_radius: Option<f32>,
    /// Keeps its shadows as soft beside a wall, where the source would shrink. Default: false.
    pub keep_source_radius: Option<bool>,
    /// It is blocked by the occluders whose `layers` share a bit with these. Default: all.
    pub shadow_layers: Option<Whole>,
    /// Occluders with this owner do not block it. Default: 0, for none.
    pub owner: Option<Whole>,
    /// Turns its cone, its shape and its cookie, in degrees.
    pub rotation: Option<Degrees>,
    /// How much of it shows in the air. Default: 0.
    pub glow: Option<f32>,
    /// The share of it that is left in its shadows. Default: black.
    pub shadow_color: Option<Color>,
    /// A named curve, or points of `[share of the radius, brightness]`. Default: two_slopes.
    pub falloff: Option<Falloff>,
    /// Makes it a tube of this length, along x.
    pub line: Option<f32>,
    /// Makes it a shape with these corners, which are relative to its position.
    pub polygon: Option<Vec<[f32; 2]>>,
    /// A picture on the ground that multiplies it.
    pub cookie: Option<Cookie>,
    /// Makes it waver as a flame does. Default: false.
    pub flicker: Option<Switched<Flicker>>,
    /// Makes it dim and brighten in turn. Default: false.
    pub pulse: Option<Switched<Pulse>>,
    /// Leaves it out of the scene, though it must still be valid. Default: false.
    pub hidden: Option<bool>,
    /// Keeps the pointer from taking hold of it in the editor's picture. Default: false.
    #[serde(rename = "locked")]
    _locked: Option<bool>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(
    remote = "Self",
    deny_unknown_fields,
    expecting = "a `texture`, and perhaps a `size`, in braces"
)]
pub(crate) struct Cookie {
    /// The image.
    pub texture: ImagePath,
    /// Its width and height in the world. Default: as wide as the light reaches.
    pub size: Option<[f32; 2]>,
    /// The point that lies on the light, from `[0, 0]` at the top left. Default: the middle.
    pub anchor: Option<[f32; 2]>,
    /// How it is magnified. Default: linear.
    pub filter: Option<Filter>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields, expecting = "a cone, in braces")]
pub(crate) struct Cone {
    /// Where it points, in degrees from +x towards +y.
    pub direction: Degrees,
    /// The full opening within which it is at full strength, up to 360 degrees.
    pub inner: Degrees,
    /// The full opening outside which it is dark, up to 360 degrees.
    pub outer: Degrees,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields, expecting = "a sun, in braces")]
pub(crate) struct Sun {
    /// The way that its light travels, in degrees from +x towards +y.
    pub direction: Degrees,
    /// Its angle above the ground, from -90 to 90 degrees. Default: 45.
    pub elevation: Option<Degrees>,
    /// Its colour. Default: white.
    pub color: Option<Color>,
    /// Multiplies its colour. A negative one darkens. Default: 1.
    pub intensity: Option<f32>,
    /// It lights the sprites whose `layers` share a bit with these. Default: all.
    pub layers: Option<Whole>,
    /// Whether occluders block it. Default: false.
    pub shadows: Option<bool>,
    /// Keeps it out of baked light, so that a game can turn it or change it. Default: false.
    pub dynamic: Option<bool>,
    /// Its full width, up to 179 degrees, which makes its shadows soft. Default: 0.
    pub source_angle: Option<Degrees>,
    /// How much of it shows in the air. Default: 0.
    pub glow: Option<f32>,
    /// The share of it that is left in its shadows. Default: black.
    pub shadow_color: Option<Color>,
    /// It is blocked by the occluders whose `layers` share a bit with these. Default: all.
    pub shadow_layers: Option<Whole>,
    /// Occluders with this owner do not block it. Default: 0, for none.
    pub owner: Option<Whole>,
    /// What the editor's list calls it.
    #[serde(rename = "name")]
    _name: Option<String>,
    /// Leaves it out of the scene, though it must still be valid. Default: false.
    pub hidden: Option<bool>,
    /// Keeps the pointer from taking hold of it in the editor's picture. Default: false.
    #[serde(rename = "locked")]
    _locked: Option<bool>,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields, default, expecting = "an occluder, in braces")]
pub(crate) struct Occluder {
    /// A solid with these corners.
    pub polygon: Option<Vec<Point>>,
    /// A thin wall through these points. Repeat the first one to close it.
    pub polyline: Option<Vec<Point>>,
    /// A solid of this width and height, around its position.
    pub rectangle: Option<[f32; 2]>,
    /// A solid of this radius, around its position.
    pub circle: Option<f32>,
    /// A solid with round ends, along x.
    pub capsule: Option<Capsule>,
    /// The solid tiles of a grid, whose top left corner is its position.
    pub tiles: Option<Tiles>,
    /// The outline of a sprite, where that sprite lies.
    pub trace: Option<Trace>,

    /// Where it is in the world. Default: the origin.
    pub position: Option<Point>,
    /// Turns it, in degrees from +x towards +y.
    pub rotation: Option<Degrees>,
    /// `[a, b, c, d, x, y]` takes (u, v) to (a·u + c·v + x, b·u + d·v + y). It applies last.
    pub transform: Option<[f64; 6]>,

    /// Solids with the same word here become one, which has the settings of the first.
    pub join: Option<String>,
    /// Whether a solid is dark inside. Default: false.
    pub self_shadow: Option<bool>,
    /// Rays pass over it above this, so its shadow ends. Default: endless.
    pub height: Option<f32>,
    /// How far light goes into a solid before it has faded out. Default: endless.
    pub light_depth: Option<f32>,
    /// The share of each channel that passes through it. Default: black.
    pub tint: Option<Color>,
    /// The share of each channel that it reflects as bounce light. Default: that of `bounce`.
    pub albedo: Option<Color>,
    /// The bounce light that its sides give off. Default: black.
    pub emission: Option<Color>,
    /// It counts where these share a bit with the light's and the sprite's `shadow_layers`.
    /// Default: 1.
    pub layers: Option<Whole>,
    /// It neither blocks a light nor shades a sprite with this owner. Default: 0, for none.
    pub owner: Option<Whole>,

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
#[serde(remote = "Self", deny_unknown_fields, expecting = "a `length` and a `radius`, in braces")]
pub(crate) struct Capsule {
    /// The distance between the centres of its ends.
    pub length: f32,
    /// The radius of its ends.
    pub radius: f32,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields, expecting = "`rows` and a `tile_size`, in braces")]
pub(crate) struct Tiles {
    /// The rows from the top, with `#` for a solid tile, and `.` or a space for an open one.
    pub rows: Vec<String>,
    /// The width and height of a tile.
    pub tile_size: [f32; 2],
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields, expecting = "the number of a `sprite`, in braces")]
pub(crate) struct Trace {
    /// The sprite's index in `sprites`, from 0.
    pub sprite: Whole,
    /// The alpha at which a texel is solid. Default: 0.5.
    pub threshold: Option<f32>,
    /// How far the outline may stray, in texels. Default: 1.
    pub tolerance: Option<f32>,
}

/// The Cocos Creator material, in its own names.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields, expecting = "a Cocos material, in braces")]
pub(crate) struct Cocos {
    /// The light's x, y and z.
    #[serde(rename = "light_worldpos")]
    pub world_position: Vector,
    /// The light reaches twice the square of this. Default: 10.
    #[serde(rename = "light_radius")]
    pub radius: Option<f32>,
    /// The share of the reach at which the light is half as bright. Default: 0.5.
    #[serde(rename = "light_halfRadius")]
    pub half_radius: Option<f32>,
    /// Multiplies the light's colour. Default: 1.
    #[serde(rename = "light_brightness")]
    pub brightness: Option<f32>,
    /// The light's colour, out of 255. Default: white.
    #[serde(rename = "light_lightColor")]
    pub light_color: Option<Vector>,
    /// The ambient colour, out of 255. Default: 127 in each channel.
    #[serde(rename = "light_ambientColor")]
    pub ambient_color: Option<Vector>,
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
