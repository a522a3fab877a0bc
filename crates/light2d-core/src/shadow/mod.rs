//! Shadows without a shadow map.
//!
//! For each source, `gather` finds the nearby edges and `packer` stores them. If they are few,
//! `verdict` picks out those that can shade each cell of the screen. If not, `wedges` (for a sun,
//! `grid`) files them into bins by where their shadows fall. For each pixel, `visibility` projects
//! the chosen edges on to the source, and `coverage` adds up what they hide.

mod bins;
mod clearance;
pub(crate) mod coverage;
mod crew;
pub(crate) mod few;
mod gather;
mod glass;
mod grid;
pub(crate) mod packed;
mod packer;
pub(crate) mod sectors;
mod source;
mod survey;
#[cfg(test)]
mod tests;
pub(crate) mod verdict;
pub(crate) mod visibility;
mod wedges;

use bins::Bins;
pub(crate) use crew::Crew;
pub(crate) use gather::Casters;
pub(crate) use grid::SunGrid;
pub(crate) use packed::PackedShadow;
pub(crate) use packer::{Request, ShadowPacker};
pub(crate) use source::Source;
pub(crate) use visibility::{Rays, visibility};
