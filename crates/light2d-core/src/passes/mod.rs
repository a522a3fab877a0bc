//! The passes that a frame is drawn with. Each folder has one: its WGSL, and the Rust twin that the
//! CPU renderer runs.
//!
//! A pass before the sprites fills a texture with one fragment shader. To add one, describe it in a
//! [`Pass`], name it in [`BEFORE_SPRITES`], and have `frame` list a [`Step`] for each run of it. The
//! back ends replay whatever is listed.

pub(crate) mod bloom;
pub(crate) mod cells;
pub(crate) mod lightmap;
mod program;
pub(crate) mod sprites;
mod step;

use glam::UVec2;
pub use program::{Glsl, GlslVersion, Program};
pub use step::Step;

use crate::layout::{Bindings, FeatureFlags, Texel};

/// The passes that may run before the sprites, each with the features of the frames that need it.
pub(crate) static BEFORE_SPRITES: [(&Pass, FeatureFlags); 3] = [
    (&cells::PASS, FeatureFlags::empty()),
    (&lightmap::PASS, FeatureFlags::LIGHTMAP),
    (&bloom::PASS, FeatureFlags::BLOOM),
];

/// A fragment shader, in each of its languages.
#[derive(Debug)]
pub struct Pass {
    /// No other has the same.
    pub name: &'static str,
    /// What it adds to the lighting's WGSL, with the entry point `fragment_main`.
    pub wgsl: &'static str,
    /// The whole shader, as generated from that, less the `#version` line.
    pub glsl: &'static str,
    /// The bits of the features that make a difference to it.
    pub features: u32,
    /// Whether it writes four 16-bit floats, and not four 32-bit unsigned integers.
    pub is_float: bool,
    /// Its twin. Only the sprites' pass, which does not fill a texture, has none here.
    pub run: Option<Twin>,
}

/// Works out one texel of a pass, given its place and the address of the step's parameters.
pub type Twin = fn(&Bindings<'_>, UVec2, u32) -> Texel;
