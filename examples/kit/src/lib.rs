//! What light2d's examples share, and an engine would have of its own: windows, a game loop and
//! art.

pub mod figures;
mod game;
pub mod isometric;
#[cfg(not(target_family = "wasm"))]
mod native;
pub mod paint;
#[cfg(target_family = "wasm")]
mod web;
#[cfg(not(target_family = "wasm"))]
pub mod window;

pub use game::{Game, Input, Textures, Updates};
#[cfg(not(target_family = "wasm"))]
pub use native::play;
#[cfg(target_family = "wasm")]
pub use web::play;
