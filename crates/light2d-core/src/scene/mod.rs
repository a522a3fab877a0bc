//! What a host describes: plain values, each of which can check itself.

mod camera;
mod cocos;
mod color;
mod light;
mod lighting;
mod material;
mod mesh;
mod relief;
mod sprite;
mod surface;

pub use camera::Camera;
pub use cocos::CocosUniforms;
pub(crate) use color::srgb_to_linear;
pub use color::{Color, ColorSpace};
pub use light::{Cone, Light, Sun};
pub use lighting::Lighting;
pub(crate) use material::check_region;
pub use material::{Blend, Filter, Green, Material};
pub use mesh::{Mesh, Vertex};
pub use relief::{HeightMap, Upright};
pub use sprite::Sprite;
pub use surface::Surface;
