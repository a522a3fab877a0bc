//! Which of a light's edges can shade a cell.
//!
//! A verdict is one of the numbers below, or has a bit from `FIRST_GROUP` up for each group of edges
//! that the cell's pixels must walk. It errs only towards walking more.

use glam::Vec2;

use super::{
    PackedShadow,
    visibility::{ENCLOSURE, RIM},
};
use crate::{frame::Data, math::ENDLESS};

/// The light does not reach the cell.
pub(crate) const UNLIT: u32 = 0;
/// Plain edges hide all of the source from all of the cell.
pub(crate) const DARK: u32 = 1;
/// The same, for a light whose shadows may have a colour.
pub(crate) const DIMMED: u32 = 2;
/// No edge is in the way.
pub(crate) const LIT_UP: u32 = 3;
pub(crate) const FIRST_GROUP: u32 = 4;
pub(super) const GROUPS: u32 = 28;
/// Any edge may be in the way.
pub(crate) const UNKNOWN: u32 = ((1 << GROUPS) - 1) * FIRST_GROUP;

/// The rays from a source to a cell, whose middle is `length` along `axis`.
pub(crate) struct Beam {
    pub axis: Vec2,
    pub length: f32,
    /// How far the cell reaches from its middle, along the axis and across it.
    pub cell: f32,
    /// Covers the rounding of a coordinate.
    slack: f32,
}

impl Beam {
    /// `sides` lead from a cell's middle to the middles of two of its sides.
    pub fn new(light: Vec2, middle: Vec2, sides: [Vec2; 2]) -> Self {
        let offset = middle - light;
        let far = offset.length();
        let axis = if far > 1e-15 { offset / far } else { Vec2::X };
        let slack = 4e-6 * (far + middle.abs().element_sum());
        let cell = axis.dot(sides[0]).abs() + axis.dot(sides[1]).abs() + slack;
        Self { axis, length: far.max(1e-15), cell, slack: slack + cell / 256.0 }
    }
}

/// The verdict on a light that reaches a beam's cell.
///
/// The cell is dark if edges that join end to end run from one side of the beam to the other, and
/// meet the lines of its rays only between the source and the cell.
pub(crate) fn judge_shadow(data: &Data, shadow: &PackedShadow, beam: &Beam) -> u32 {
    if !shadow.is_some() {
        return LIT_UP;
    }
    if !shadow.is_listed() {
        return UNKNOWN;
    }
    let &Beam { axis, length, cell, slack } = beam;
    let source = shadow.source + slack;
    // The source is a line that turns to face each point, and so reaches this far along the axis.
    let depth = source * cell / (length - cell).max(cell);
    let between = Vec2::new(depth, length - cell);
    let lean = (source + cell) / (between.y - between.x).max(1e-4 * (source + cell));
    // No ray's line is further than these from the axis, at the light and at the cell's middle.
    let widths = Vec2::new(source + lean * depth, cell + lean * cell);
    let is_narrow = lean < 100.0;

    let ([count, group], mut mask) = (shadow.counts(), 0);
    // The ends of a run of edges, and which side of the beam each is clear of.
    let (mut chain, mut chain_sides) = ([Vec2::splat(ENDLESS); 2], Vec2::ZERO);
    for index in 0..count {
        let edge = shadow.edge(data, 0, index);
        let x = Vec2::new(edge.a.perp_dot(axis), edge.b.perp_dot(axis));
        let y = Vec2::new(edge.a.dot(axis), edge.b.dot(axis));
        let share = y / length;
        let half_width = widths.x * (1.0 - share).abs() + widths.y * share.abs();
        let sides =
            Vec2::select(x.abs().cmpgt(half_width), x.signum(), Vec2::ZERO) * f32::from(is_narrow);
        let missed =
            sides.x * sides.y > 0.0 || y.min_element() > length + cell || y.max_element() < -depth;
        if missed && edge.role != ENCLOSURE {
            continue;
        }

        let run = Vec2::new(x.y - x.x, y.y - y.x);
        // How far the source and the cell are to its left, times its length.
        let source_left = x.x * run.y - y.x * run.x;
        let cell_left = source_left + length * run.x;
        let cell_margin = cell * run.abs().element_sum();
        if cell_left > cell_margin && edge.role != RIM && edge.role != ENCLOSURE {
            continue;
        }
        mask |= FIRST_GROUP << (index / group);

        let parts =
            cell_left < -cell_margin && source_left > source * run.y.abs() + depth * run.x.abs();
        let is_between = y.min_element() > between.x && y.max_element() < between.y;
        if (parts || is_between) && edge.is_plain(shadow.layers) {
            (chain, chain_sides) = if edge.a == chain[1] {
                ([chain[0], edge.b], Vec2::new(chain_sides.x, sides.y))
            } else if edge.b == chain[0] {
                ([edge.a, chain[1]], Vec2::new(sides.x, chain_sides.y))
            } else {
                ([edge.a, edge.b], sides)
            };
            if chain_sides.x > 0.0 && chain_sides.y < 0.0 {
                return DARK;
            }
        }
    }
    if mask == 0 { LIT_UP } else { mask }
}
