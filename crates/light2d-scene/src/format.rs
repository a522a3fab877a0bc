//! The scene file as JSON spells it. `docs/scene-format.md` says what each key means.
//!
//! A key that is left out is `None`, and takes its default from the library. World coordinates are
//! `f64`, so that a scene far from the origin loses nothing before the camera's centre is taken off.

use serde::{Deserialize, de};

use crate::values::{
    Alpha, AlphaTest, Blend, Color, Combine, Degrees, Falloff, Filter, Green, ImagePath, Normals,
    Space, ToneMap, Vector, Whole,
};

pub(crate) type Point = [f64; 2];

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a scene, in braces")]
pub(crate) struct Scene {
    #[serde(rename = "version")]
    _version: de::IgnoredAny,
    pub size: [Whole; 2],
    pub color_space: Option<Space>,
    pub background: Option<Color>,
    pub ambient: Option<Color>,
    pub combine: Option<Combine>,
    pub dither: Option<bool>,
    pub pixel_size: Option<f32>,
    pub bands: Option<Whole>,
    pub exposure: Option<f32>,
    pub tone_map: Option<ToneMap>,
    #[serde(default)]
    pub camera: Camera,
    #[serde(default)]
    pub sprites: Vec<Sprite>,
    pub lights: Option<Vec<Light>>,
    #[serde(default)]
    pub suns: Vec<Sun>,
    #[serde(default)]
    pub occluders: Vec<Occluder>,
    pub cocos: Option<Cocos>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default, expecting = "a camera, in braces")]
pub(crate) struct Camera {
    pub center: Point,
    pub zoom: Option<f32>,
    pub rotation: Degrees,
    pub y_down: bool,
    pub pixel_ratio: Option<f32>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default, expecting = "a sprite, in braces")]
pub(crate) struct Sprite {
    pub texture: Option<ImagePath>,
    pub normal_map: Option<ImagePath>,
    pub height_map: Option<HeightMap>,
    pub specular_map: Option<ImagePath>,
    pub emissive_map: Option<ImagePath>,
    pub alpha: Alpha,
    pub mipmaps: bool,
    pub region: Option<[Whole; 4]>,
    pub filter: Option<Filter>,
    pub flip_texture: bool,
    pub normal_green: Option<Green>,
    pub normal_strength: Option<f32>,
    pub normalize_normals: Option<bool>,

    pub position: Point,
    pub anchor: Option<[f32; 2]>,
    pub size: Option<[f32; 2]>,
    pub rotation: Degrees,
    pub flip_x: bool,
    pub flip_y: bool,
    pub transform: Option<[f64; 6]>,
    pub pixel_align: bool,
    pub mesh: Option<Mesh>,

    pub color: Option<Color>,
    pub gray: bool,
    pub alpha_test: Option<AlphaTest>,
    pub lit: Option<bool>,
    pub layers: Option<Whole>,
    pub shadow_layers: Option<Whole>,
    pub owner: Whole,
    pub upright: Option<Upright>,
    pub depth: f32,
    pub ambient: Option<Color>,
    pub wrap: f32,
    pub blend: Option<Blend>,
    pub specular: Option<Color>,
    pub shininess: Option<f32>,
    pub emissive: Option<Color>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a `texture` and a `scale`, in braces")]
pub(crate) struct HeightMap {
    pub texture: ImagePath,
    pub scale: f32,
    #[serde(default)]
    pub three_quarter: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a mesh, in braces")]
pub(crate) struct Mesh {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<Whole>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a vertex, in braces")]
pub(crate) struct Vertex {
    pub position: Point,
    #[serde(default)]
    pub uv: [f32; 2],
    pub color: Option<Color>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a `foot`, and perhaps a `top`, in braces")]
pub(crate) struct Upright {
    pub foot: f64,
    pub top: Option<f32>,
    pub normals: Option<Normals>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a light, in braces")]
pub(crate) struct Light {
    pub name: Option<String>,
    pub position: Point,
    pub radius: f32,
    pub color: Option<Color>,
    pub intensity: Option<f32>,
    pub half_radius: Option<f32>,
    pub height: Option<f32>,
    pub depth: Option<f32>,
    pub cone: Option<Cone>,
    pub layers: Option<Whole>,
    pub shadows: Option<bool>,
    pub source_radius: Option<f32>,
    pub shadow_layers: Option<Whole>,
    pub owner: Option<Whole>,
    pub rotation: Option<Degrees>,
    pub glow: Option<f32>,
    pub shadow_color: Option<Color>,
    pub falloff: Option<Falloff>,
    pub line: Option<f32>,
    pub polygon: Option<Vec<[f32; 2]>>,
    pub cookie: Option<Cookie>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a `texture`, and perhaps a `size`, in braces")]
pub(crate) struct Cookie {
    pub texture: ImagePath,
    pub size: Option<[f32; 2]>,
    pub anchor: Option<[f32; 2]>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a cone, in braces")]
pub(crate) struct Cone {
    pub direction: Degrees,
    pub inner: Degrees,
    pub outer: Degrees,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a sun, in braces")]
pub(crate) struct Sun {
    pub direction: Degrees,
    pub elevation: Option<Degrees>,
    pub color: Option<Color>,
    pub intensity: Option<f32>,
    pub layers: Option<Whole>,
    pub shadows: Option<bool>,
    pub source_angle: Option<Degrees>,
    pub glow: Option<f32>,
    pub shadow_color: Option<Color>,
    pub shadow_layers: Option<Whole>,
    pub owner: Option<Whole>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default, expecting = "an occluder, in braces")]
pub(crate) struct Occluder {
    pub polygon: Option<Vec<Point>>,
    pub polyline: Option<Vec<Point>>,
    pub rectangle: Option<[f32; 2]>,
    pub circle: Option<f32>,
    pub capsule: Option<Capsule>,
    pub tiles: Option<Tiles>,
    pub trace: Option<Trace>,

    pub position: Option<Point>,
    pub rotation: Option<Degrees>,
    pub transform: Option<[f64; 6]>,

    pub self_shadow: Option<bool>,
    pub height: Option<f32>,
    pub light_depth: Option<f32>,
    pub tint: Option<Color>,
    pub layers: Option<Whole>,
    pub owner: Option<Whole>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a `length` and a `radius`, in braces")]
pub(crate) struct Capsule {
    pub length: f32,
    pub radius: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "`rows` and a `tile_size`, in braces")]
pub(crate) struct Tiles {
    pub rows: Vec<String>,
    pub tile_size: [f32; 2],
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the number of a `sprite`, in braces")]
pub(crate) struct Trace {
    pub sprite: Whole,
    pub threshold: Option<f32>,
    pub tolerance: Option<f32>,
}

/// The Cocos Creator material, in its own names.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a Cocos material, in braces")]
pub(crate) struct Cocos {
    #[serde(rename = "light_worldpos")]
    pub world_position: Vector,
    #[serde(rename = "light_radius")]
    pub radius: Option<f32>,
    #[serde(rename = "light_halfRadius")]
    pub half_radius: Option<f32>,
    #[serde(rename = "light_brightness")]
    pub brightness: Option<f32>,
    #[serde(rename = "light_lightColor")]
    pub light_color: Option<Vector>,
    #[serde(rename = "light_ambientColor")]
    pub ambient_color: Option<Vector>,
}
