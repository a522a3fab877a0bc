//! The keys of bounce light.

use serde::Deserialize;

use crate::{
    strict::strict,
    values::{Color, Expected, Whole},
};

strict!(Bounce);

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields)]
pub(crate) struct Bounce {
    /// The distance in the world over which it falls to 1/e.
    pub reach: f32,
    /// How many times light is reflected, from 1 to 16. Default: 1.
    pub bounces: Option<Whole>,
    /// Multiplies what sprites receive. Default: 1.
    pub intensity: Option<f32>,
    /// The light of a ray that meets nothing. Default: black.
    pub sky: Option<Color>,
    /// That of the occluders which name none. Default: 0.5 in each channel.
    pub albedo: Option<Color>,
    /// The albedo of the ground, for views from above. Default: none.
    pub floor: Option<Color>,
    /// How far outside the view things still give light. Default: a quarter of the view's shorter side.
    pub margin: Option<f32>,
    /// The sprites that receive it, and the lights and suns that are reflected. Default: 1.
    pub layers: Option<Whole>,
    /// The occluders that take part. Default: all.
    pub shadow_layers: Option<Whole>,
    /// The spacing of its probes in the world. A smaller one is sharper and slower. Default: 4 pixels.
    pub cell: Option<f32>,
}

impl Expected for Bounce {
    const EXPECTED: &str = "a `reach` in braces, as in {\"reach\": 300}";
}
