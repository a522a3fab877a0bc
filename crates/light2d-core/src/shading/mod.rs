//! The lighting model. Each file has a `.wgsl` twin with the same functions under the same names.

mod cookie;
pub(crate) mod falloff;
pub(crate) mod light;
pub(crate) mod lightmap;
pub(crate) mod look;
mod output;
mod sprite;
mod style;
mod surface;
#[cfg(test)]
mod tests;
mod tone;
mod total;

pub(crate) use cookie::{pack_color, unpack_color};
pub(crate) use light::{PackedLight, PackedSun, Receiver, Term, point_light, sunlight};
pub(crate) use look::{PackedLook, SNAP_BIAS};
pub(crate) use sprite::Shader;
pub(crate) use style::{PackedSource, Style, blend_sources, styled_light};
pub use surface::decode_normal;
pub(crate) use surface::stand_up;
pub(crate) use tone::Tone;
pub(crate) use total::Total;
