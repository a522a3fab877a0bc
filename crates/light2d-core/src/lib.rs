//! The core of light2d: every lighting decision, with no GPU, window, file or ECS in sight.
//!
//! Engines depend on the `light2d` crate, which re-exports this one and states the conventions.
//! Data flows one way: a [`Camera`], a [`Lighting`] and some [`Sprite`]s become a [`Frame`] of
//! plain bytes and draws, and a back end turns that into pixels.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(test)]
extern crate std;

#[macro_use]
mod declare;
#[macro_use]
mod setters;

pub mod backend;
mod color;
pub mod cpu;
mod encoding;
mod error;
mod frame;
mod id_map;
#[doc(hidden)]
pub mod internal;
mod layout;
pub mod limits;
mod math;
mod occluder;
mod passes;
mod pool;
mod probe;
mod scene;
mod shader;
mod shading;
mod shadow;
mod sort;
#[cfg(test)]
mod sources;
mod texture;
mod tilemap;
mod wide;

pub use color::{Color, ColorSpace};
pub use encoding::{Encoding, TextureKind};
pub use error::{Error, Invalid, Item, Problem};
pub use frame::{Canvas, Frame, RetainedMesh};
pub use layout::Features;
pub use occluder::{Occluder, OccluderId, OccluderSet, Trace};
pub use passes::GpuTimes;
pub use probe::{BounceLight, Probe, Sight};
pub use scene::{
    AtlasFrame, BakedLight, Blend, Bloom, Bounce, Camera, CocosUniforms, Combine, Cone, Cookie,
    Cutout, Falloff, Filter, Flicker, Fog, FogMemory, FrameBudget, Green, HeightMap, InFog,
    Inspect, Instance, Light, Lighting, Look, Material, Mesh, Pulse, Quality, Repeat, Shape,
    Silhouette, Sprite, Sun, Surface, ToneMap, Turn, Upright, Vertex, Viewer,
};
pub use shading::decode_normal;
pub use texture::{Alpha, HostTexture, Image, Texture};

pub use tilemap::{Grid, Stagger, Tile, TileLayer, TileSet};

/// A layer mask with every bit set.
pub const ALL_LAYERS: u32 = u32::MAX;

/// Makes a property test try the same cases on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases: 1000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(2),
        failure_persistence: None,
        ..Default::default()
    }
}
