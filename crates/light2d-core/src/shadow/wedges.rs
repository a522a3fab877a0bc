//! Files a point light's edges into wedges around it.

use core::ops::Range;

use glam::{Vec2, Vec4};

use super::{
    Bins, Casters, PackedShadow,
    bins::ENTRY_BUDGET,
    gather::Caster,
    visibility::{BLOCKER, PackedEdge},
};
use crate::{
    Error,
    frame::Data,
    math::{ENDLESS, TINY, sqrt},
};

const FEWEST_WEDGES: u32 = 16;
const MOST_WEDGES: u32 = 256;
/// Covers a GPU's rounding of an angle, and the margin on each edge's span, many times over.
const ANGLE_MARGIN: f32 = 1e-4;

/// Grows with the angle of `offset`, from 0 to 4 in a whole turn, and needs no arc tangent.
fn pseudo_angle(offset: Vec2) -> f32 {
    pseudo_angles([offset; 4]).x
}

/// Four at once, with no branch to mispredict.
#[inline]
fn pseudo_angles([a, b, c, d]: [Vec2; 4]) -> Vec4 {
    let (x, y) = (Vec4::new(a.x, b.x, c.x, d.x), Vec4::new(a.y, b.y, c.y, d.y));
    let tilt = y / (x.abs() + y.abs() + TINY);
    Vec4::select(x.cmplt(Vec4::ZERO), 3.0 - tilt, 1.0 + tilt)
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
            self.borders.extend((0..MOST_WEDGES).map(|index| direction_of(index as f32 * step)));
        }
        let mut wedges = (count as u32 / 2).next_power_of_two().clamp(FEWEST_WEDGES, MOST_WEDGES);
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
                let inner = wedges_behind.start + 1..wedges_behind.end - 1;
                self.darken_behind(&caster.edge, casters.source, inner, wedges);
            }
        }
        self.store(casters, wedges, data)
    }

    /// Darkens what is behind `edge` in each of some wedges from all of which it hides the source.
    fn darken_behind(&mut self, edge: &PackedEdge, source: f32, some: Range<u32>, wedges: u32) {
        let (a, b) = (edge.a, edge.b);
        let (area, length) = (a.perp_dot(b), sqrt((b - a).length_squared()));
        // It must be wider than the source, and have all of that on the near side of its line.
        if (length <= 2.0 * source) | (area <= source * length) {
            return;
        }
        let margin = ANGLE_MARGIN * (a.abs() + b.abs()).element_sum();
        let stride = MOST_WEDGES / wedges;
        let mut previous = ENDLESS;
        for border in some.start..some.end + 1 {
            let ray = self.borders[((border & (wedges - 1)) * stride) as usize];
            let (past_a, before_b) = (a.perp_dot(ray), ray.perp_dot(b));
            let hidden = past_a.min(before_b) > source + margin;
            let distance =
                if hidden { 1.01 * area / (past_a + before_b) + margin } else { ENDLESS };
            self.darken(border.wrapping_sub(1) & (wedges - 1), distance.max(previous));
            previous = distance;
        }
    }
}

/// The wedges that an edge can shade. Numbers from `wedges` on start the turn again.
#[inline]
fn wedges_behind(caster: &Caster, source: f32, wedges: u32) -> Range<u32> {
    let source = if caster.edge.role == BLOCKER { source } else { 0.0 };
    if caster.near <= 1.001 * source {
        return 0..wedges;
    }
    // A point shades those directions that pass within the source's radius of it.
    let fringes = |end: Vec2| {
        let along = end * sqrt(end.length_squared() - source * source);
        (along - end.perp() * source, along + end.perp() * source)
    };
    let ((a_first, a_last), (b_first, b_last)) = (fringes(caster.edge.a), fringes(caster.edge.b));
    // All four lie within half a turn, so a long way round from the first is a short way back.
    let angles = pseudo_angles([a_first, a_last, b_first, b_last]);
    let turns = angles - angles.x;
    let turns = turns - Vec4::select(turns.cmpgt(Vec4::splat(2.0)), Vec4::splat(4.0), Vec4::ZERO)
        + Vec4::select(turns.cmplt(Vec4::splat(-2.0)), Vec4::splat(4.0), Vec4::ZERO);
    let (first, last) = (angles.x + turns.min_element(), angles.x + turns.max_element());
    let wedge = |angle: f32| ((angle + 4.0) * 0.25 * wedges as f32) as i32 as u32;
    if last - first > 1.99 {
        // So near to half a turn, rounding could have chosen the wrong half.
        return 0..wedges;
    }
    let start = wedge(first - ANGLE_MARGIN);
    start..(wedge(last + ANGLE_MARGIN) + 1).min(start + wedges)
}
