//! What a host describes: plain values, each of which can check itself.

mod camera;
mod cocos;
mod color;
mod cookie;
mod light;
mod lighting;
mod look;
mod material;
mod mesh;
mod relief;
mod shape;
mod sprite;
mod sun;
mod surface;

pub use camera::Camera;
pub use cocos::CocosUniforms;
pub use color::{Color, ColorSpace};
pub(crate) use color::{linear_to_srgb, srgb_to_linear};
pub use cookie::Cookie;
pub(crate) use cookie::Pixels;
pub use light::{Cone, Light};
pub use lighting::{Combine, Lighting, Quality};
pub use look::{Inspect, Look, ToneMap};
pub(crate) use material::check_region;
pub use material::{Blend, Filter, Green, Material};
pub use mesh::{Mesh, Vertex};
pub use relief::{HeightMap, Upright};
pub use shape::{Falloff, Shape};
pub use sprite::{Instance, Sprite};
pub use sun::Sun;
pub use surface::Surface;
