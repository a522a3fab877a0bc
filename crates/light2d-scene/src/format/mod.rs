//! The scene file as JSON spells it. The comments on its keys become the JSON Schema's descriptions.
//!
//! A key that is left out is `None`, and takes its default from the library. World coordinates are
//! `f64`, so that a scene far from the origin loses nothing before the camera's centre is taken off.

mod baked;
mod bounce;
mod flicker;
mod fog;
mod level;
mod light;
mod normals;
mod occluder;
mod sprite;
mod tile_layer;

pub(crate) use baked::BakedLight;
pub(crate) use bounce::Bounce;
pub(crate) use flicker::{Flicker, Pulse};
pub(crate) use fog::{Fog, FogMemory, Viewer};
pub(crate) use level::Level;
#[cfg(feature = "levels")]
pub(crate) use level::Properties;
#[cfg(feature = "levels")]
pub(crate) use light::Cookie;
pub(crate) use light::{Cocos, Cone, Light, Sun};
pub(crate) use normals::{Cut, GeneratedNormals};
pub(crate) use occluder::{Occluder, Tiles, Trace};
use serde::{Deserialize, de};
#[cfg(feature = "levels")]
pub(crate) use sprite::HeightMap;
pub(crate) use sprite::{Sprite, Trim, Upright, Vertex};
pub(crate) use tile_layer::{Grid, TileLayer};

use crate::{
    strict::strict,
    values::{Color, Combine, Degrees, Expected, OrFalse, Space, ToneMap, Whole},
};

pub(crate) type Point = [f64; 2];

strict!(Scene, Camera, Bloom);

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
    /// Spreads what is very bright into a halo. False turns off that of a `level`.
    pub bloom: Option<OrFalse<Bloom>>,
    /// How much shorter the ground is drawn along y, from 0.1 to 1. It is 0.5 for most isometric art. Default: 1.
    pub foreshortening: Option<f32>,
    /// The default of each sprite's `flat_normals`. Default: false.
    pub flat_normals: Option<bool>,
    /// Light that walls, the floor, glowing things and the sky pass on. False turns off that of a `level`.
    pub bounce: Option<OrFalse<Bounce>>,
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

impl Scene {
    pub fn bounce(&self) -> Option<&Bounce> {
        self.bounce.as_ref()?.0.as_ref()
    }

    pub fn bloom(&self) -> Option<&Bloom> {
        self.bloom.as_ref()?.0.as_ref()
    }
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

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields)]
pub(crate) struct Bloom {
    /// About how far the halo reaches in the world.
    pub radius: f32,
    /// The brightness from which a colour blooms. Default: 1.
    pub threshold: Option<f32>,
    /// The share of the light past the threshold that is added. Default: 0.5.
    pub intensity: Option<f32>,
}

impl Expected for Bloom {
    const EXPECTED: &str = "a `radius`, in braces";
}
