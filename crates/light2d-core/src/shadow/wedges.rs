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

/// For four offsets at once, a number that grows with the angle, from 0 to 4 in a whole turn, and
/// needs no arc tangent.
#[inline]
fn pseudo_angles(x: Vec4, y: Vec4) -> Vec4 {
    let tilt = y / (x.abs() + y.abs() + TINY);
    Vec4::select(x.cmplt(Vec4::ZERO), 3.0 - tilt, 1.0 + tilt)
}

/// The unit vector with a pseudo-angle.
fn direction_of(angle: f32) -> Vec2 {
    let (side, tilt) = if angle < 2.0 { (1.0, angle - 1.0) } else { (-1.0, 3.0 - angle) };
    Vec2::new(side * (1.0 - tilt.abs()), tilt).normalize()
}

/// Which wedge a point lies in.
pub(super) fn wedge_of(offset: Vec2, wedges_per_angle: f32) -> u32 {
    (pseudo_angles(Vec4::splat(offset.x), Vec4::splat(offset.y)).x * wedges_per_angle) as u32
}

impl Bins {
    /// Files the casters of a light that reaches `radius`, and appends them to `data`.
    pub fn store_wedges(
        &mut self,
        casters: &Casters,
        radius: f32,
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
        self.spans.clear();
        self.spans.extend(
            casters.list.iter().map(|caster| angles_behind(caster, casters.source, 1.0 / radius)),
        );
        let entries =
            |wedges| self.spans.iter().map(|&it| wedges_in(it, wedges).len()).sum::<usize>();
        while wedges > 1 && count * wedges as usize > ENTRY_BUDGET && entries(wedges) > ENTRY_BUDGET
        {
            wedges /= 2;
        }

        self.reset(wedges);
        for (index, caster) in casters.list.iter().enumerate() {
            let wedges_behind = wedges_in(self.spans[index], wedges);
            self.add(wedges_behind.clone().map(|wedge| wedge & (wedges - 1)), index, caster.near);
            // To fill a wedge, an edge must be as wide as that and the source together.
            let filling = 2.0 * casters.source + caster.near * 4.0 / wedges as f32;
            if (caster.edge.a.distance_squared(caster.edge.b) > filling * filling)
                & (wedges_behind.len() >= 3)
                && self.is_plain(&caster.edge)
            {
                let inner = wedges_behind.start + 1..wedges_behind.end - 1;
                self.darken_behind(&caster.edge, casters.source, inner, wedges);
            }
        }
        // A little short, so that a whole turn still falls in the last wedge.
        self.store(casters, wedges as f32 * 0.249_999_5, data)
    }

    /// Darkens what is behind `edge` in each of some wedges from all of which it hides the source.
    fn darken_behind(&mut self, edge: &PackedEdge, source: f32, some: Range<u32>, wedges: u32) {
        let (a, b) = (edge.a, edge.b);
        let area = a.perp_dot(b);
        // All of the source must be on the near side of its line.
        if area <= source * sqrt((b - a).length_squared()) {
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

/// The first and the last pseudo-angle that an edge can shade, which may be past 0 or 4.
#[inline]
fn angles_behind(caster: &Caster, source: f32, inverse_radius: f32) -> [f32; 2] {
    // The rays to a surface close in as they go, and meet at the light's radius at the latest.
    let closed = ((caster.near - source) * inverse_radius).max(0.0) * 0.99;
    let source = if caster.edge.role == BLOCKER { source * (1.0 - closed) } else { 0.0 };
    // A point shades those directions that pass within the source's radius of it.
    // The four lanes are each end, turned each way.
    let (a, b) = (caster.edge.a, caster.edge.b);
    let (x, y) = (Vec4::new(a.x, a.x, b.x, b.x), Vec4::new(a.y, a.y, b.y, b.y));
    let tangent = |end: Vec2| sqrt((end.length_squared() - source * source).abs());
    let (to_a, to_b) = (tangent(a), tangent(b));
    let (along, aside) =
        (Vec4::new(to_a, to_a, to_b, to_b), Vec4::new(-1.0, 1.0, -1.0, 1.0) * source);
    // All four lie within half a turn, so a long way round from the first is a short way back.
    let angles = pseudo_angles(x * along - y * aside, y * along + x * aside);
    let turns = angles - angles.x;
    let turns = turns - Vec4::select(turns.cmpgt(Vec4::splat(2.0)), Vec4::splat(4.0), Vec4::ZERO)
        + Vec4::select(turns.cmplt(Vec4::splat(-2.0)), Vec4::splat(4.0), Vec4::ZERO);
    let (first, last) = (angles.x + turns.min_element(), angles.x + turns.max_element());
    // So near to half a turn, rounding could have chosen the wrong half.
    let all_round = (caster.near <= 1.001 * source) | (last - first > 1.99);
    if all_round { [0.0, 4.0] } else { [first, last] }
}

/// The wedges that hold some pseudo-angles. Numbers from `wedges` on start the turn again.
#[inline]
fn wedges_in([first, last]: [f32; 2], wedges: u32) -> Range<u32> {
    let wedge = |angle: f32| ((angle + 4.0) * 0.25 * wedges as f32) as i32 as u32;
    let start = wedge(first - ANGLE_MARGIN);
    start..(wedge(last + ANGLE_MARGIN) + 1).min(start + wedges)
}
