//! Shadows without a shadow map.
//!
//! For each light, `gather` finds the nearby edges and sorts them by distance, and `wedges` (for a
//! sun, `cells`) files them into bins by where their shadows fall. For each pixel, `visibility`
//! walks one bin and projects each edge on to the source, and `coverage` adds up what they hide.

mod bins;
mod cells;
mod clearance;
pub(crate) mod coverage;
mod gather;
mod glass;
mod source;
mod survey;
#[cfg(test)]
mod tests;
pub(crate) mod visibility;
mod wedges;

pub(crate) use bins::Bins;
pub(crate) use cells::SunGrid;
pub(crate) use gather::Casters;
pub(crate) use source::Source;
pub(crate) use visibility::{PackedShadow, Rays, point_shadow, sun_shadow, visibility};
