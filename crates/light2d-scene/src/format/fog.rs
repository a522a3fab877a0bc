//! The keys of fog of war.

use serde::Deserialize;

use super::{Cone, Point};
use crate::{
    strict::strict,
    values::{Color, Whole},
};

strict!(Fog, Viewer, FogMemory);

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields, default, expecting = "fog of war, in braces")]
pub(crate) struct Fog {
    /// Who looks.
    pub viewers: Vec<Viewer>,
    /// What they have seen before.
    pub memory: Option<FogMemory>,
    /// The light on what was seen before. Default: a dim blue-grey.
    pub remembered: Option<Color>,
    /// The colour that covers what has never been seen, which may be see-through. Default: black.
    pub unseen: Option<Color>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields, expecting = "a viewer, in braces")]
pub(crate) struct Viewer {
    /// Where it is in the world.
    pub position: Point,
    /// How far it sees.
    pub range: f32,
    /// The width of the band around `range` in which its sight fades out. Default: a tenth of the range.
    pub fade: Option<f32>,
    /// Narrows its sight.
    pub cone: Option<Cone>,
    /// Softens the edges of what occluders hide. Default: 0.
    pub source_radius: Option<f32>,
    /// It sees over occluders that are no higher than this. Default: 0.
    pub height: Option<f32>,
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

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(
    remote = "Self",
    deny_unknown_fields,
    expecting = "a `position`, a `size` and a `cell_size`, in braces"
)]
pub(crate) struct FogMemory {
    /// Its top left corner in the world.
    pub position: Point,
    /// How many columns and rows of cells it has.
    pub size: [Whole; 2],
    /// The side of a cell.
    pub cell_size: f32,
    /// The rows from the top, with `#` for a cell that has been seen, and `.` or a space for any other.
    #[serde(default)]
    pub rows: Vec<String>,
}
