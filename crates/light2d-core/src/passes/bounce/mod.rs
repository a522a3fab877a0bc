//! The passes of [bounce light](crate::Bounce): a variant of Holographic Radiance Cascades (Freeman, Sannikov and
//! Margel, 2025).
//!
//! ```text
//!   near --+--> sources ----------> trace --> extend --> ... --> extend      rays, twice as long at each level
//!          |      ^      |            |          |                  |
//!      radiate ---'   reflect      collect <-- merge <-- ... <-- merge       cones, from the top level down
//!                        ^            |
//!                        '--------- probes --> spread --> sprites
//! ```
//!
//! Light is worked out at *probes*, on a grid that is fixed in the world. `sources` lights the ground at each, and
//! each *patch* of wall. For a further bounce, `reflect` adds what those received in the last.
//!
//! The directions are split into four quarters. In each, level n has probes on every 2ⁿth column, but on every row.
//! From each runs a *ray* to each of 2ⁿ⁺¹ + 1 rows of the next such column, and between two rays lies a *cone*.
//!
//! ```text
//!     level 0      level 1
//!                        _o       A ray holds the light along it, and the share that gets through.
//!         o           _-' o       A cone holds the mean light from as far as it sees, and the share
//!       /           _-.--'        of it that is sky.
//!     o---o        o------o
//!       \           '-'--.        Every level has about as many of either. So the work is that of the
//!         o           '-_ o       probes, times the logarithm of the distance that light travels.
//!                        'o
//! ```
//!
//! Only rays of levels 0 and 1 meet the edges. Longer ones are joined from those, end to end, so none passes a wall
//! however thin. No row is ever skipped, so a shadow stays sharp across the way that its light travels.
//!
//! Places are in cells, and probe (i, j) stands at the point (i, j).

pub(crate) mod collect;
pub(crate) mod extend;
pub(crate) mod merge;
pub(crate) mod near;
mod patches;
pub(crate) mod radiate;
pub(crate) mod reflect;
mod sky;
pub(crate) mod sources;
pub(crate) mod spread;
pub(crate) mod sweep;
pub(crate) mod trace;

use glam::Vec4;

use crate::layout::Texel;

/// What a pass that writes floats returns.
#[inline]
fn floats(values: Vec4) -> Texel {
    values.to_array().map(f32::to_bits)
}
