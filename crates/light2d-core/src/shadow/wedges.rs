//! Files a point light's edges into wedges around it.

use glam::Vec2;

use super::{
    Bins, Casters, PackedShadow,
    bins::ENTRY_BUDGET,
    gather::Caster,
    visibility::{BLOCKER, PackedEdge},
};
use crate::{
    Error,
    frame::Data,
    math::{ENDLESS, TINY, inverse_sqrt, sqrt},
};

const FEWEST_WEDGES: u32 = 16;
const MOST_WEDGES: u32 = 256;
/// Covers a GPU's rounding of an angle, and the margin on each edge's span, many times over.
const ANGLE_MARGIN: f32 = 1e-4;

/// Grows with the angle of `offset`, from 0 to 4 in a whole turn, and needs no arc tangent.
fn pseudo_angle(offset: Vec2) -> f32 {
    let tilt = offset.y / (offset.abs().element_sum() + TINY);
    if offset.x < 0.0 { 3.0 - tilt } else { 1.0 + tilt }
}

/// The unit vector with a pseudo-angle.
fn direction_of(angle: f32) -> Vec2 {
    let (side, tilt) = if angle < 2.0 { (1.0, angle - 1.0) } else { (-1.0, 3.0 - angle) };
    Vec2::new(side * (1.0 - tilt.abs()), tilt).normalize()
}

/// Which of a power of two of wedges a point lies in.
pub(super) fn wedge_of(offset: Vec2, wedges: u32) -> u32 {
    (pseudo_angle(offset) * 0.25 * wedges as f32) as u32 & (wedges - 1)
}

impl Bins {
    /// Files a light's casters, and appends them to `data`.
    pub fn store_wedges(
        &mut self,
        casters: &Casters,
        data: &mut Data,
    ) -> Result<PackedShadow, Error> {
        let count = casters.list.len();
        if count == 0 {
            return Ok(PackedShadow::NONE);
        }
        if self.borders.is_empty() {
            let step = 4.0 / MOST_WEDGES as f32;
            self.borders.extend((0..=MOST_WEDGES).map(|index| direction_of(index as f32 * step)));
        }
        let mut wedges = (count as u32).next_power_of_two().clamp(FEWEST_WEDGES, MOST_WEDGES);
        let span = |caster, wedges| wedges_behind(caster, casters.source, wedges);
        let entries = |wedges| casters.list.iter().map(|c| span(c, wedges).len()).sum::<usize>();
        while wedges > 1 && count * wedges as usize > ENTRY_BUDGET && entries(wedges) > ENTRY_BUDGET
        {
            wedges /= 2;
        }

        self.reset(wedges);
        for (index, caster) in casters.list.iter().enumerate() {
            let wedges_behind = span(caster, wedges);
            for wedge in wedges_behind.clone() {
                self.add(wedge & (wedges - 1), index, caster.near);
            }
            // To fill a wedge, an edge must reach into the one on either side.
            if wedges_behind.len() >= 3 && self.is_plain(&caster.edge) {
                for wedge in wedges_behind.start + 1..wedges_behind.end - 1 {
                    self.darken_behind(&caster.edge, casters.source, wedge & (wedges - 1), wedges);
                }
            }
        }
        self.store(casters, wedges, data)
    }

    /// Darkens what is behind `edge` in a wedge, if it hides the whole source from all of that.
    fn darken_behind(&mut self, edge: &PackedEdge, source: f32, wedge: u32, wedges: u32) {
        let (a, b) = (edge.a, edge.b);
        let clear = source + ANGLE_MARGIN * (a.abs() + b.abs()).element_sum();
        let area = a.perp_dot(b);
        let distance = |border: u32| {
            let ray = self.borders[(border * (MOST_WEDGES / wedges)) as usize];
            let (past_a, before_b) = (a.perp_dot(ray), ray.perp_dot(b));
            if past_a > clear && before_b > clear { area / (past_a + before_b) } else { ENDLESS }
        };
        let depth = distance(wedge).max(distance(wedge + 1));
        // The source must also be wholly on the near side of the edge's line.
        if depth < ENDLESS && area > source * sqrt((b - a).length_squared()) {
            self.darken(wedge, 1.01 * depth + clear - source);
        }
    }
}

/// The wedges that an edge can shade. Numbers from `wedges` on start the turn again.
fn wedges_behind(caster: &Caster, source: f32, wedges: u32) -> core::ops::Range<u32> {
    let source = if caster.edge.role == BLOCKER { source } else { 0.0 };
    if caster.near <= 1.001 * source {
        return 0..wedges;
    }
    // A point shades those directions that pass within the source's radius of it.
    let fringes = |end: Vec2| {
        let sine = source * inverse_sqrt(end.length_squared());
        let (along, aside) = (end * sqrt(1.0 - sine * sine), end.perp() * sine);
        (along - aside, along + aside)
    };
    let ((a_first, a_last), (b_first, b_last)) = (fringes(caster.edge.a), fringes(caster.edge.b));
    let first = if a_first.perp_dot(b_first) > 0.0 { a_first } else { b_first };
    let last = if a_last.perp_dot(b_last) > 0.0 { b_last } else { a_last };

    // Less than half a turn lies between them, so a long way round is the rounding of no way.
    let (first, last) = (pseudo_angle(first), pseudo_angle(last));
    let sweep = if last < first { last + 4.0 - first } else { last - first };
    let sweep = if sweep > 3.0 { 0.0 } else { sweep };
    let wedge = |angle: f32| ((angle + 4.0) * 0.25 * wedges as f32) as u32;
    let start = wedge(first - ANGLE_MARGIN);
    start..(wedge(first + sweep + ANGLE_MARGIN) + 1).min(start + wedges)
}
