//! Which of a light's edges can shade a cell: its [cell visibility](crate::layout::cell_codes).
//!
//! ```text
//!                  |                 \
//!               ___|______________ ___\___ +------+
//!     source  (    |    shaft     |    \   | cell |     axis --->
//!               """|""""""""""""""|""""""""+------+
//!                  |              |
//!                umbra        penumbra       outside
//! ```
//!
//! Every ray from a point of the cell to a point of the source lies within the *shaft*, a trapezium
//! around the axis from the light to the cell's middle. All tests are made against that shaft, widened
//! by more than a GPU's rounding, so each holds for every pixel of the cell.
//!
//! - An edge that is wholly outside the shaft, or that has all of the cell on its left, blocks none of
//!   those rays, and is dropped. If all are, the cell is unshadowed.
//! - A chain of edges that starts right of the shaft and ends left of it crosses every ray's line. If each
//!   of its edges meets those lines only between the source and the cell, it blocks every ray, and the
//!   cell is in the umbra.
//! - Otherwise the pixels must decide. Up to four plain edges that no ray meets beyond the source make a
//!   short list. For any others, the result is a mask of the groups that they are in.

use glam::{UVec4, Vec2, Vec2Swizzles};

use crate::{
    layout::{
        Data,
        cell_codes::{ALL_GROUPS, FIRST_GROUP, INDEX_BITS, SHORT_LIST, UMBRA, UNSHADOWED},
        shadow::{Bin, EDGE_ADDRESS, ENCLOSURE, PackedEdge, PackedShadow, RIM, RINGS, SECTORS},
    },
    math::ENDLESS,
    shadow::{lookup::pseudo_angle, sectors::SECTORS_PER_ANGLE},
};

shared_constants! {
    /// From a square's middle to its corner, over the way to its side: √2, rounded up.
    const CORNER_REACH: f32 = core::f32::consts::SQRT_2 * 1.001;
    /// About 32 roundings of a coordinate, each of which is 2⁻²³ of it.
    const CELL_SLACK: f32 = 4e-6;
    /// A shorter length could not be squared in an `f32`.
    const SHORTEST: f32 = 1e-15;
    /// The most wedges to each side of a cell's middle that are looked at.
    const MOST_WEDGES_ASIDE: f32 = 8.0;
}

/// The rays from a source to a cell, whose middle is `length` along `axis`.
pub(crate) struct CellRays {
    pub axis: Vec2,
    pub length: f32,
    /// How far the cell reaches from its middle, along the axis and across it.
    pub cell: f32,
    /// Covers the rounding of a coordinate.
    slack: f32,
}

impl CellRays {
    /// `sides` lead from a cell's middle to the middles of two of its sides.
    pub fn new(light: Vec2, middle: Vec2, sides: [Vec2; 2]) -> Self {
        let offset = middle - light;
        let far = offset.length();
        let axis = if far > SHORTEST { offset / far } else { Vec2::X };
        let slack = CELL_SLACK * (far + middle.abs().element_sum());
        let cell = axis.dot(sides[0]).abs() + axis.dot(sides[1]).abs() + slack;
        Self { axis, length: far.max(SHORTEST), cell, slack: slack + cell / 256.0 }
    }

    /// The radius of a circle that holds the cell.
    pub fn cell_radius(&self) -> f32 {
        CORNER_REACH * self.cell
    }

    /// An edge's two ends: how far each is to the right of the axis, and its share of the length.
    fn along_axis(&self, edge: &PackedEdge) -> (Vec2, Vec2) {
        let (PackedEdge { a, b, .. }, ahead) = (edge, self.axis / self.length);
        (
            Vec2::new(a.perp_dot(self.axis), b.perp_dot(self.axis)),
            Vec2::new(a.dot(ahead), b.dot(ahead)),
        )
    }
}

/// The space that a cell's rays pass through. Places along it are shares of its length.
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
    fn new(&CellRays { length, cell, slack, .. }: &CellRays, radius: f32) -> Self {
        let source = radius + slack;
        // The source is a line that turns to face each point.
        let depth = source * cell / (length - cell).max(cell);
        let gap = length - cell - depth;
        let lean =
            if gap > 0.01 * (source + cell) { (source + cell) / gap } else { 1.0 / SHORTEST };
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
    /// A short list. It is past `SHORT_LIST` if there are too many edges, or one does not qualify.
    indices: u32,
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
        rays: &CellRays,
        shaft: &Shaft,
    ) {
        let (across, along) = rays.along_axis(edge);
        let run = Vec2::new(across.y - across.x, (along.y - along.x) * rays.length);
        // How far the source and the cell are to its left, times its length.
        let source_left = across.x * run.y - along.x * rays.length * run.x;
        let cell_left = source_left + rays.length * run.x;
        let cell_margin = rays.cell * run.abs().element_sum();
        if cell_left > cell_margin && edge.role != RIM && edge.role != ENCLOSURE {
            return;
        }
        // A plain edge is clear of the source. So if it runs on past the source, it is in the way of
        // some rays only if its line passes between the source's centre and the cell, and it has left
        // them before it gets there.
        let (is_plain, source_margin) = (
            edge.is_plain(shadow.layers, shadow.plain_height()),
            rays.slack * run.abs().element_sum(),
        );
        if is_plain && source_left < -source_margin && along.min_element() < -shaft.between.x {
            return;
        }
        self.mask |= FIRST_GROUP << (index / shadow.counts()[1]);

        let faces_source = source_left > shaft.source.dot(run.yx().abs());
        let is_ahead = along.min_element() > shaft.between.x;
        let passes = source_left > source_margin && along.max_element() > shaft.between.x;
        let qualifies = is_plain
            && (faces_source || is_ahead || passes)
            && self.indices < 1 << (3 * INDEX_BITS);
        self.indices =
            if qualifies { self.indices << INDEX_BITS | (index + 1) } else { SHORT_LIST };

        let separates = faces_source && cell_left < -cell_margin;
        if is_plain && (separates || (is_ahead && along.max_element() < shaft.between.y)) {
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

/// A bit for each edge of a list that can shade a cell, from the masks of its sectors and its ring.
fn edges_around(data: &Data, shadow: &PackedShadow, rays: &CellRays, inverse_reach: f32) -> UVec4 {
    let mask = |place| UVec4::from(shadow.edge_mask(data, place));
    let fringe = (rays.cell / (rays.length - rays.cell).max(0.5 * rays.cell)).min(2.0);
    let angle = pseudo_angle(rays.axis) + 4.0;
    let [first, last] = [angle - fringe, angle + fringe].map(|it| (it * SECTORS_PER_ANGLE) as u32);
    let ring = ((rays.length + rays.cell_radius()) * inverse_reach * RINGS as f32) as u32;
    let sectors = (first..last + 1).fold(UVec4::ZERO, |all, it| all | mask(it % SECTORS));
    sectors & mask(SECTORS + ring.min(RINGS - 1))
}

/// The cell visibility of a light whose edges are in wedges, which know where all is lit and all is dark.
fn classify_wedges(data: &Data, shadow: &PackedShadow, rays: &CellRays) -> u32 {
    let (radius, per_angle) = (rays.cell_radius(), f32::from_bits(shadow.dimensions));
    let (fringe, angle) = (rays.cell / (rays.length - rays.cell) + 1e-3, pseudo_angle(rays.axis));
    let [first, last] = [angle - fringe, angle + fringe];
    // Where the turn starts again, and very near to the light, the pixels decide.
    if rays.length <= radius
        || first <= 0.0
        || last >= 4.0
        || fringe * per_angle > MOST_WEDGES_ASIDE
    {
        return ALL_GROUPS;
    }
    let bins = ((first * per_angle) as u32..=(last * per_angle) as u32)
        .map(|it| data.get::<Bin>((shadow.address & EDGE_ADDRESS) + it));
    if bins.clone().all(|bin| rays.length + radius <= bin.lit_until) {
        UNSHADOWED
    } else if bins.clone().all(|bin| rays.length - radius > bin.dark_from.max(bin.lit_until)) {
        UMBRA
    } else {
        ALL_GROUPS
    }
}

/// The cell visibility of a light that reaches the cell.
pub(crate) fn classify_shadow(
    data: &Data,
    shadow: &PackedShadow,
    rays: &CellRays,
    inverse_reach: f32,
) -> u32 {
    if !shadow.is_some() {
        return UNSHADOWED;
    }
    if !shadow.is_listed() {
        return classify_wedges(data, shadow, rays);
    }
    let shaft = Shaft::new(rays, shadow.source);
    let mut found =
        Findings { mask: 0, indices: 0, chain: [Vec2::splat(ENDLESS); 2], clear: [false; 2] };
    let masks = edges_around(data, shadow, rays, inverse_reach);
    let mut left: u128 = (0..4).map(|word| u128::from(masks[word]) << (32 * word)).sum();
    while left != 0 {
        let index = left.trailing_zeros();
        left &= left - 1;
        let edge = shadow.listed(data, index);
        let (across, along) = rays.along_axis(&edge);
        if edge.role == ENCLOSURE || !shaft.is_outside(across, along) {
            found.look_at(shadow, (index, &edge), rays, &shaft);
        }
        if found.clear == [true; 2] {
            return UMBRA;
        }
    }
    match found {
        Findings { mask: 0, .. } => UNSHADOWED,
        Findings { indices: ..SHORT_LIST, .. } => found.indices | SHORT_LIST,
        _ => found.mask,
    }
}
