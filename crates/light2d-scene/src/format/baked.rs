//! The keys of baked light.

use serde::Deserialize;

use super::Point;
use crate::{
    strict::strict,
    values::{ImagePath, Whole},
};

strict!(BakedLight);

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(
    remote = "Self",
    deny_unknown_fields,
    expecting = "the keys in braces that `light2d bake` printed"
)]
pub(crate) struct BakedLight {
    /// The lightmap.
    pub texture: ImagePath,
    /// Where its top left corner is in the world.
    pub position: Point,
    /// Its width and height in the world. Its rows run down the screen.
    pub size: [f32; 2],
    /// The light that white stands for. Default: 1.
    pub intensity: Option<f32>,
    /// Whether its lower half holds the directions that the light comes from.
    pub directional: bool,
    /// It lights the sprites whose `layers` share a bit with these. Default: all.
    pub layers: Option<Whole>,
}
