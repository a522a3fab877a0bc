//! What a host describes: plain values, each of which can check itself.

mod camera;
mod cocos;
mod cookie;
pub(crate) mod height;
mod light;
mod lighting;
pub(crate) mod look;
mod material;
mod mesh;
mod shape;
mod sprite;
mod sun;
mod surface;

pub use camera::Camera;
pub use cocos::CocosUniforms;
pub use cookie::Cookie;
pub(crate) use cookie::{Pixels, coarser};
pub use height::{HeightMap, Upright};
pub use light::{Cone, Light};
pub use lighting::{Combine, Lighting, Quality};
pub use look::{Inspect, Look, ToneMap};
pub(crate) use material::MAPS;
pub use material::{Blend, Filter, Green, Material};
pub use mesh::{Mesh, Vertex};
pub use shape::{Falloff, Shape};
pub use sprite::{Instance, Sprite};
pub use sun::Sun;
pub use surface::Surface;
