//! The records of a frame, as they lie in its textures and its uniform block.
//!
//! OpenGL ES 3.0 has no storage buffers, so records lie in one integer texture and point to each
//! other by address. Each is declared once, here, and `generated` holds the WGSL structs and loaders
//! that are made from these declarations.

pub(crate) mod billboard;
pub(crate) mod bindings;
pub(crate) mod bounce;
pub(crate) mod cell_codes;
pub(crate) mod data;
mod features;
mod half_color;
pub(crate) mod light;
pub(crate) mod lists;
pub(crate) mod material;
pub(crate) mod quad;
pub(crate) mod shadow;
pub(crate) mod view;

pub(crate) use bindings::Bindings;
pub(crate) use data::{DATA_WIDTH, Data, Texel};
pub(crate) use features::FeatureFlags;
pub use features::Features;
pub(crate) use half_color::HalfColor;
pub(crate) use view::View;
