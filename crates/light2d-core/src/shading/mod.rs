//! The lighting model. Each file has a `.wgsl` twin with the same functions under the same names.

mod falloff;
pub(crate) mod light;
mod sprite;
mod surface;
#[cfg(test)]
mod tests;

pub use falloff::falloff;
pub(crate) use light::{PackedLight, PackedSun, point_light, sunlight};
pub(crate) use sprite::Shader;
pub use surface::decode_normal;
pub(crate) use surface::stand_up;
