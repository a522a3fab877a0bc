//! Shadows without a shadow map.
//!
//! For each source, `gather` finds the nearby edges and `packer` stores them. If they are few,
//! `sectors` lists them, and the cell pass picks out those that can shade each cell of the screen. If
//! not, `wedges` (for a sun, `grid`) files them into bins by where their shadows fall. For each pixel,
//! `lookup` finds the chosen edges, `visibility` projects them on to the source, and `coverage` adds
//! up what they hide. Silhouettes are `billboard`s, with a table of their own.

pub(crate) mod billboard;
mod bins;
mod clearance;
mod coverage;
mod edge_culling;
mod gather;
mod gather_sun;
mod glass;
mod grid;
pub(crate) mod lookup;
mod memory;
mod open_rays;
mod packer;
mod room;
pub(crate) mod sectors;
mod short_list;
pub(crate) mod sides;
mod source;
#[cfg(test)]
mod tests;
pub(crate) mod visibility;
mod wedges;
mod workers;

use bins::Bins;
pub(crate) use gather::Casters;
pub(crate) use packer::{Request, ShadowPacker};
pub(crate) use source::Source;
pub(crate) use visibility::{Rays, visibility};
pub(crate) use wedges::pseudo_angles;
pub use workers::Executor;
pub(crate) use workers::Workers;
#[cfg(feature = "threads")]
pub(crate) use workers::on_rayon;
