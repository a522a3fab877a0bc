//! The keys of lights and suns, and of the Cocos material that stands for a light.

use serde::Deserialize;

use super::{Flicker, Point, Pulse};
use crate::{
    strict::strict,
    values::{Color, Degrees, Falloff, Filter, ImagePath, Switched, Vector, Whole},
};

strict!(Light, Cookie, Cone, Sun, Cocos);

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
