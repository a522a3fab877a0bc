//! The passes that a frame is drawn with. Each has its WGSL, and the Rust twin that the CPU renderer runs.
//!
//! A pass before the sprites fills a texture with one fragment shader. To add one, describe it in a
//! [`Pass`], name it in [`BEFORE_SPRITES`], and have `frame` list a [`Step`] for each run of it. The
//! back ends replay whatever is listed.

pub(crate) mod bloom;
pub(crate) mod bounce;
pub(crate) mod cells;
pub(crate) mod lightmap;
mod program;
pub(crate) mod sprites;
mod step;
mod times;

use glam::UVec2;
pub use program::{Glsl, GlslVersion, Program};
pub use step::Step;
pub use times::{GpuTimes, MOST_TIMED_FRAMES, Timed};

use crate::layout::{Bindings, FeatureFlags, Texel};

/// The passes that may run before the sprites, each with the features of the frames that need it.
pub(crate) static BEFORE_SPRITES: [(&Pass, FeatureFlags); 12] = [
    (&cells::PASS, FeatureFlags::empty()),
    (&lightmap::PASS, FeatureFlags::LIGHTMAP),
    (&bounce::near::PASS, FeatureFlags::BOUNCE),
    (&bounce::radiate::PASS, FeatureFlags::BOUNCE),
    (&bounce::sources::PASS, FeatureFlags::BOUNCE),
    (&bounce::reflect::PASS, FeatureFlags::BOUNCE),
    (&bounce::trace::PASS, FeatureFlags::BOUNCE),
    (&bounce::extend::PASS, FeatureFlags::BOUNCE),
    (&bounce::merge::PASS, FeatureFlags::BOUNCE),
    (&bounce::collect::PASS, FeatureFlags::BOUNCE),
    (&bounce::spread::PASS, FeatureFlags::BOUNCE),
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
    /// What it draws, with its twin.
    pub primitives: Primitives,
}

/// What a pass draws, which decides its vertex shader.
#[derive(Clone, Copy, Debug)]
pub enum Primitives {
    /// One triangle that covers the target.
    Cover(Twin),
    /// The rectangle of each `Sweep` in its parameters.
    Sweeps(Twin),
    /// The quads of sprites.
    Sprites,
    /// The quads of sprites that radiate.
    Radiators,
}

impl Primitives {
    /// What comes before a pass's own WGSL.
    pub(crate) fn wgsl(self) -> &'static str {
        match self {
            Self::Cover(_) => concat!(include_str!("inputs.wgsl"), include_str!("fill.wgsl")),
            Self::Sweeps(_) => {
                concat!(include_str!("inputs.wgsl"), include_str!("bounce/part.wgsl"))
            }
            Self::Sprites | Self::Radiators => sprites::MAPS_WGSL,
        }
    }

    /// The vertex shader, as generated.
    pub(crate) fn glsl(self) -> &'static str {
        match self {
            Self::Cover(_) => include_str!("../shader/generated/fill.vert"),
            Self::Sweeps(_) => include_str!("../shader/generated/part.vert"),
            Self::Sprites => include_str!("../shader/generated/sprites.vert"),
            Self::Radiators => include_str!("../shader/generated/radiate.vert"),
        }
    }
}

/// Works out one texel of a pass, given its place and the address of the step's parameters.
pub type Twin = fn(&Bindings<'_>, UVec2, u32) -> Texel;
