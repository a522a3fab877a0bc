//! The scene file as JSON spells it. `docs/scene-format.md` says what each key means.
//!
//! A key that is left out is `None`, and takes its default from the library. World coordinates are
//! `f64`, so that a scene far from the origin loses nothing before the camera's centre is taken off.

use std::{fmt, path::PathBuf};

use light2d::ColorSpace;
use serde::{Deserialize, Deserializer, de};

pub(super) type Point = [f64; 2];

/// A scene file, parsed but not yet checked.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a scene, in braces")]
pub struct SceneFile {
    #[serde(rename = "version")]
    _version: de::IgnoredAny,
    pub(super) size: [u32; 2],
    pub(super) color_space: Option<Space>,
    pub(super) background: Option<Color>,
    pub(super) ambient: Option<Color>,
    #[serde(default)]
    pub(super) camera: Camera,
    #[serde(default)]
    pub(super) sprites: Vec<Sprite>,
    pub(super) lights: Option<Vec<Light>>,
    #[serde(default)]
    pub(super) suns: Vec<Sun>,
    #[serde(default)]
    pub(super) occluders: Vec<Occluder>,
    pub(super) cocos: Option<Cocos>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default, expecting = "a camera, in braces")]
pub(super) struct Camera {
    pub center: Point,
    pub zoom: Option<f32>,
    pub rotation: Degrees,
    pub y_down: bool,
    pub pixel_ratio: Option<f32>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default, expecting = "a sprite, in braces")]
pub(super) struct Sprite {
    pub texture: Option<PathBuf>,
    pub normal_map: Option<PathBuf>,
    pub alpha: Alpha,
    pub mipmaps: bool,
    pub region: Option<[u32; 4]>,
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
    pub layers: Option<u32>,
    pub shadow_layers: Option<u32>,
    pub owner: u32,
    pub upright: Option<Upright>,
    pub depth: f32,
    pub ambient: Option<Color>,
    pub wrap: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a mesh, in braces")]
pub(super) struct Mesh {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a vertex, in braces")]
pub(super) struct Vertex {
    pub position: Point,
    #[serde(default)]
    pub uv: [f32; 2],
    pub color: Option<Color>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a `foot`, and perhaps a `top`, in braces")]
pub(super) struct Upright {
    pub foot: f64,
    pub top: Option<f32>,
    pub normals: Option<Normals>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a light, in braces")]
pub(super) struct Light {
    pub position: Point,
    pub radius: f32,
    pub color: Option<Color>,
    pub intensity: Option<f32>,
    pub half_radius: Option<f32>,
    pub height: Option<f32>,
    pub depth: Option<f32>,
    pub cone: Option<Cone>,
    pub layers: Option<u32>,
    pub shadows: Option<bool>,
    pub source_radius: Option<f32>,
    pub shadow_layers: Option<u32>,
    pub owner: Option<u32>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a cone, in braces")]
pub(super) struct Cone {
    pub direction: Degrees,
    pub inner: Degrees,
    pub outer: Degrees,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a sun, in braces")]
pub(super) struct Sun {
    pub direction: Degrees,
    pub elevation: Option<Degrees>,
    pub color: Option<Color>,
    pub intensity: Option<f32>,
    pub layers: Option<u32>,
    pub shadows: Option<bool>,
    pub source_angle: Option<Degrees>,
    pub shadow_layers: Option<u32>,
    pub owner: Option<u32>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default, expecting = "an occluder, in braces")]
pub(super) struct Occluder {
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
    pub layers: Option<u32>,
    pub owner: Option<u32>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a `length` and a `radius`, in braces")]
pub(super) struct Capsule {
    pub length: f32,
    pub radius: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "`rows` and a `tile_size`, in braces")]
pub(super) struct Tiles {
    pub rows: Vec<String>,
    pub tile_size: [f32; 2],
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the number of a `sprite`, in braces")]
pub(super) struct Trace {
    pub sprite: usize,
    pub threshold: Option<f32>,
    pub tolerance: Option<f32>,
}

/// The Cocos Creator material, in its own names.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a Cocos material, in braces")]
pub(super) struct Cocos {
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

/// Declares a choice of words that stands for one of the library's enums.
macro_rules! choice {
    ($(#[$meta:meta])* $visibility:vis $name:ident = $library:ty: $($(#[$mark:meta])* $variant:ident),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
        #[serde(rename_all = "lowercase")]
        $(#[$meta])*
        $visibility enum $name { $($(#[$mark])* $variant),* }

        impl From<$name> for $library {
            fn from(choice: $name) -> Self {
                match choice { $($name::$variant => Self::$variant),* }
            }
        }
    };
}

choice!(pub(super) Space = ColorSpace: Linear, Gamma);
choice!(pub(super) Filter = light2d::Filter: Linear, Nearest);
choice!(#[derive(clap::ValueEnum)] pub(crate) Green = light2d::Green: Up, Down);
choice!(#[derive(Default)] pub(super) Alpha = light2d::Alpha: #[default] Straight, Premultiplied, Separate);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Normals {
    Face,
    Ground,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(untagged, expecting = "expected a threshold, or true for 0.5")]
pub(super) enum AlphaTest {
    Switch(bool),
    Threshold(f32),
}

impl From<AlphaTest> for f32 {
    fn from(test: AlphaTest) -> Self {
        match test {
            AlphaTest::Switch(on) => 0.5 * Self::from(on),
            AlphaTest::Threshold(threshold) => threshold,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(transparent)]
pub(super) struct Degrees(pub f64);

/// Into radians.
impl From<Degrees> for f32 {
    fn from(degrees: Degrees) -> Self {
        degrees.0.to_radians() as Self
    }
}

/// Three or four numbers. The fourth is 1 if it is left out.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "Vec<f64>")]
pub(super) struct Vector(pub [f64; 4]);

impl TryFrom<Vec<f64>> for Vector {
    type Error = String;

    fn try_from(numbers: Vec<f64>) -> Result<Self, String> {
        match numbers[..] {
            [x, y, z] => Ok(Self([x, y, z, 1.0])),
            [x, y, z, w] => Ok(Self([x, y, z, w])),
            _ => Err(format!("expected 3 or 4 numbers, but there are {}", numbers.len())),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Color {
    Working(Vector),
    Srgb([u8; 4]),
}

impl Color {
    pub fn in_space(self, space: ColorSpace) -> light2d::Color {
        match self {
            Self::Working(Vector(channels)) => channels.map(|channel| channel as f32).into(),
            Self::Srgb(bytes) => light2d::Color::from_srgba8(bytes, space),
        }
    }
}

impl<'de> Deserialize<'de> for Color {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ColorVisitor)
    }
}

struct ColorVisitor;

impl<'de> de::Visitor<'de> for ColorVisitor {
    type Value = Color;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r##"a colour: "#rrggbb", "#rrggbbaa", [r, g, b] or [r, g, b, a]"##)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Color, E> {
        let digits = text.strip_prefix('#').filter(|it| it.bytes().all(|b| b.is_ascii_hexdigit()));
        match digits.map(|digits| (digits.len(), u32::from_str_radix(digits, 16))) {
            Some((6, Ok(code))) => Ok(Color::Srgb((code << 8 | 0xff).to_be_bytes())),
            Some((8, Ok(code))) => Ok(Color::Srgb(code.to_be_bytes())),
            _ => Err(E::invalid_value(de::Unexpected::Str(text), &self)),
        }
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, numbers: A) -> Result<Color, A::Error> {
        Vector::deserialize(de::value::SeqAccessDeserializer::new(numbers)).map(Color::Working)
    }
}
