//! The keys of a layer of tiles.

use serde::Deserialize;

use super::Upright;
use crate::{
    strict::strict,
    values::{Color, Tile, Whole},
};

strict!(TileLayer, TileKind, Stagger, Grid);

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields, expecting = "`rows` and a `tile_size`, in braces")]
pub(crate) struct TileLayer {
    /// The rows from the top. A tile is its number in the texture, from 0 in reading order, or -1 or null for
    /// none. In quotes it may end in `d` to transpose it, and then `x` and `y` to mirror it, as in `"7dx"`.
    pub rows: Vec<Vec<Tile>>,
    /// The width and height of a tile in the texture, in texels.
    pub tile_size: [Whole; 2],
    /// The texels around all the tiles in the texture. Default: 0.
    #[serde(default)]
    pub margin: Whole,
    /// The texels between them. Default: 0.
    #[serde(default)]
    pub spacing: Whole,
    /// The width and height of a cell in the world. Default: those of a tile's picture.
    pub cell_size: Option<[f32; 2]>,
    /// How the cells are laid out, from the sprite's `position`. Default: square.
    pub grid: Option<Grid>,
    /// Which cells of a staggered grid are shifted.
    pub stagger: Option<Stagger>,
    /// How far it scrolls with the camera, along x and y: 0 is not at all. Default: `[1, 1]`.
    pub parallax: Option<[f32; 2]>,
    /// The seconds that its animations have run for. Default: 0.
    pub time: Option<f64>,
    /// The tiles that differ from the rest in more than their picture.
    #[serde(default)]
    pub kinds: Vec<TileKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", rename_all = "snake_case")]
pub(crate) enum Grid {
    Square,
    Isometric,
    Staggered,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields, default, expecting = "a stagger, in braces")]
pub(crate) struct Stagger {
    /// Whether columns are shifted down, and not rows to the right. Default: false.
    pub columns: Option<bool>,
    /// Whether the even ones are shifted, and not the odd ones. Default: false.
    pub even: Option<bool>,
    /// The length of a hexagon's sides across the shifted rows or columns. Default: 0, for diamonds.
    pub side: Option<f32>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields, expecting = "the number of a `tile`, in braces")]
pub(crate) struct TileKind {
    /// Its number.
    pub tile: Whole,
    /// Stands it up, from its own anchor.
    pub upright: Option<Upright>,
    /// The colour that it shows with no light, in place of the layer's.
    pub emissive: Option<Color>,
    /// The tiles that it shows in turn, each as `[number, seconds]`.
    #[serde(default)]
    pub animation: Vec<(Whole, f32)>,
}
