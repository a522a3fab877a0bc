//! The lighting model. Each file has a `.wgsl` twin with the same functions under the same names.

pub(crate) mod baked;
pub(crate) mod bounce;
mod cookie;
pub(crate) mod falloff;
pub(crate) mod fog;
mod general_light;
mod light;
pub(crate) mod lightmap;
pub(crate) mod look;
pub(crate) mod output;
pub(crate) mod surface;
#[cfg(test)]
mod tests;
pub(crate) mod total;

pub(crate) use general_light::{blend_sources, general_light};
pub(crate) use light::{Term, point_light, sight, sunlight};
pub(crate) use surface::Receiver;
pub use surface::decode_normal;
pub(crate) use total::Total;
