//! What light2d's examples share, and an engine would have of its own: windows, a game loop and
//! art.

pub mod figures;
mod game;
pub mod paint;
pub mod window;

pub use game::{Game, Input, Textures, play};
