//! The keys of occluders.

use serde::Deserialize;

use super::Point;
use crate::{
    strict::strict,
    values::{Color, Degrees, Whole},
};

strict!(Occluder, Capsule, Tiles, Trace);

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
