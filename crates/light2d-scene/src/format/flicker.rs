//! The keys of lights that change with time.

use serde::Deserialize;

use crate::{strict::strict, values::Whole};

strict!(Flicker, Pulse);

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields, expecting = "true, or settings in braces")]
pub(crate) struct Flicker {
    /// The share by which it may grow brighter or dimmer, from 0 to 1. Default: 0.3.
    pub amount: Option<f32>,
    /// About how many times a second it changes. Default: 8.
    pub speed: Option<f32>,
    /// How far it may stray from its position, which makes its shadows dance. Default: 0.
    pub sway: Option<f32>,
    /// Lights with the same seed and speed flicker together. Default: one that is made from its position.
    pub seed: Option<Whole>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", deny_unknown_fields, expecting = "true, or settings in braces")]
pub(crate) struct Pulse {
    /// The seconds from one peak to the next. Default: 2.
    pub period: Option<f32>,
    /// The share of the light that is gone halfway between peaks, from 0 to 1. Default: 0.5.
    pub amount: Option<f32>,
    /// The share of a period by which it is ahead. Default: 0.
    pub phase: Option<f32>,
}
