//! Which of a light's edges can shade a cell.
//!
//! A verdict is one of the numbers below, or names [a few](super::few) edges, or has a bit from
//! `FIRST_GROUP` up for each group of edges that the cell's pixels must walk. It errs only towards
//! walking more.

use glam::{Vec2, Vec2Swizzles};

use super::{
    PackedShadow,
    few::{NAME_BITS, NAMED},
    sectors::edges_around,
    visibility::{ENCLOSURE, PackedEdge, RIM},
};
use crate::{
    frame::{Data, lists::set_bits},
    math::ENDLESS,
};

/// The light does not reach the cell.
pub(crate) const UNLIT: u32 = 0;
/// Plain edges hide all of the source from all of the cell.
pub(crate) const DARK: u32 = 1;
/// The same, for a light whose shadows may have a colour.
pub(crate) const DIMMED: u32 = 2;
/// No edge is in the way.
pub(crate) const LIT_UP: u32 = 3;
pub(crate) const FIRST_GROUP: u32 = 4;
pub(super) const GROUPS: u32 = 27;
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

    /// An edge's two ends: how far each is to the right of the axis, and its share of the length.
    fn along_beam(&self, edge: &PackedEdge) -> (Vec2, Vec2) {
        let (ends, ahead) = ([edge.a, edge.b], self.axis / self.length);
        (ends.map(|end| end.perp_dot(self.axis)).into(), ends.map(|end| end.dot(ahead)).into())
    }
}

/// The space that a beam's rays pass through. Places along it are shares of its length.
struct Shaft {
    /// How far the source reaches across the axis, and along it.
    source: Vec2,
    /// Where the source ends and the cell begins, if they are apart.
    between: Vec2,
    /// Where the two together begin and end.
    whole: Vec2,
    /// No ray's line is further than these from the axis, at the light and at the cell's middle.
    widths: Vec2,
    /// No ray itself is further than this at the light, and this much more at the cell's middle.
    taper: Vec2,
}

impl Shaft {
    fn new(&Beam { length, cell, slack, .. }: &Beam, radius: f32) -> Self {
        let source = radius + slack;
        // The source is a line that turns to face each point.
        let depth = source * cell / (length - cell).max(cell);
        let gap = length - cell - depth;
        let lean = if gap > 0.01 * (source + cell) { (source + cell) / gap } else { 1e15 };
        Self {
            source: Vec2::new(source, depth),
            between: if gap > 0.0 {
                Vec2::new(depth, length - cell) / length
            } else {
                Vec2::splat(ENDLESS)
            },
            whole: Vec2::new((-depth).min(length - cell), length + cell) / length,
            widths: Vec2::new(source + lean * depth, cell + lean * cell),
            taper: Vec2::new(
                source + (cell - source).abs() * cell.max(depth) / length,
                cell - source,
            ),
        }
    }

    fn half_widths(&self, along: Vec2) -> Vec2 {
        self.widths.x * (1.0 - along).abs() + self.widths.y * along.abs()
    }

    fn is_outside(&self, across: Vec2, along: Vec2) -> bool {
        let widths = self.taper.x + self.taper.y * along;
        across.cmpgt(widths).all()
            || (-across).cmpgt(widths).all()
            || along.min_element() > self.whole.y
            || along.max_element() < self.whole.x
    }
}

/// What has been found of a list so far.
struct Findings {
    mask: u32,
    /// Past `NAMED`, if there are too many or one cannot be named.
    names: u32,
    /// The ends of a run of edges, and whether its first is right of the shaft and its last left.
    /// Then the cell is dark, since each of them meets a ray's line only between source and cell.
    chain: [Vec2; 2],
    clear: [bool; 2],
}

impl Findings {
    fn look_at(
        &mut self,
        shadow: &PackedShadow,
        (index, edge): (u32, &PackedEdge),
        beam: &Beam,
        shaft: &Shaft,
    ) {
        let (across, along) = beam.along_beam(edge);
        let run = Vec2::new(across.y - across.x, (along.y - along.x) * beam.length);
        // How far the source and the cell are to its left, times its length.
        let source_left = across.x * run.y - along.x * beam.length * run.x;
        let cell_left = source_left + beam.length * run.x;
        let cell_margin = beam.cell * run.abs().element_sum();
        if cell_left > cell_margin && edge.role != RIM && edge.role != ENCLOSURE {
            return;
        }
        // A plain edge is clear of the source. So if it runs on past the source, it is in the way of
        // some rays only if its line passes between the source's centre and the cell, and it has left
        // them before it gets there.
        let (is_plain, source_margin) =
            (edge.is_plain(shadow.layers), beam.slack * run.abs().element_sum());
        if is_plain && source_left < -source_margin && along.min_element() < -shaft.between.x {
            return;
        }
        self.mask |= FIRST_GROUP << (index / shadow.counts()[1]);

        let faces_source = source_left > shaft.source.dot(run.yx().abs());
        let is_ahead = along.min_element() > shaft.between.x;
        let passes = source_left > source_margin && along.max_element() > shaft.between.x;
        let has_name =
            is_plain && (faces_source || is_ahead || passes) && self.names < 1 << (3 * NAME_BITS);
        self.names = if has_name { self.names << NAME_BITS | (index + 1) } else { NAMED };

        let parts = faces_source && cell_left < -cell_margin;
        if is_plain && (parts || (is_ahead && along.max_element() < shaft.between.y)) {
            let widths = shaft.half_widths(along);
            let clear = [across.x > widths.x, -across.y > widths.y];
            (self.chain, self.clear) = match self.chain {
                [first, last] if edge.a == last => ([first, edge.b], [self.clear[0], clear[1]]),
                [first, last] if edge.b == first => ([edge.a, last], [clear[0], self.clear[1]]),
                _ => ([edge.a, edge.b], clear),
            };
        }
    }
}

/// The verdict on a light that reaches a beam's cell.
pub(crate) fn judge_shadow(
    data: &Data,
    shadow: &PackedShadow,
    beam: &Beam,
    inverse_reach: f32,
) -> u32 {
    if !shadow.is_some() {
        return LIT_UP;
    }
    if !shadow.is_listed() {
        return UNKNOWN;
    }
    let shaft = Shaft::new(beam, shadow.source);
    let mut found =
        Findings { mask: 0, names: 0, chain: [Vec2::splat(ENDLESS); 2], clear: [false; 2] };
    let masks = edges_around(beam, inverse_reach, |place| shadow.mask(data, place));
    for index in
        (0..4).flat_map(|word| set_bits(masks[word]).map(move |bit| 32 * word as u32 + bit))
    {
        let edge = shadow.listed(data, index);
        let (across, along) = beam.along_beam(&edge);
        if edge.role == ENCLOSURE || !shaft.is_outside(across, along) {
            found.look_at(shadow, (index, &edge), beam, &shaft);
        }
        if found.clear == [true; 2] {
            return DARK;
        }
    }
    match found {
        Findings { mask: 0, .. } => LIT_UP,
        Findings { names: ..NAMED, .. } => found.names | NAMED,
        _ => found.mask,
    }
}
