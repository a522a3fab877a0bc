//! Grids of tiles that last from frame to frame.

mod grid;
mod layer;
mod set;
mod tile;

pub use grid::{Grid, Stagger};
pub(crate) use grid::{Lattice, Line};
pub use layer::TileLayer;
pub use set::{TileSet, animation_of};
pub use tile::Tile;
