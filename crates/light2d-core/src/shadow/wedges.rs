//! Files a point light's edges into wedges around it.
//!
//! ```text
//!             ____....----""""
//!       _.--""   |  :  :  :  :     :  the wedges that list the edge
//!     (o)--------| # # # # # #     #  past this distance a wedge is all dark
//!       "--..__  |  :  :  :  :
//!              """"----....____
//! ```
//!
//! An edge can shade only the directions between the tangents from its ends to the source, so it goes
//! into the wedges that those span. Edges come nearest first. Once a plain edge hides all of the source
//! from all of a wedge, what lies behind it there is left out, since it could darken nothing more.

use core::ops::Range;

use glam::{Vec2, Vec4};

use super::{Bins, Casters, Source, bins::ENTRY_BUDGET, gather::Caster};
use crate::{
    Error,
    layout::{
        Data,
        shadow::{PackedEdge, PackedShadow},
    },
    math::{ENDLESS, TINY, sqrt},
    wide::transposed,
};

const FEWEST_WEDGES: u32 = 16;
const MOST_WEDGES: u32 = 256;
/// Covers a GPU's rounding of an angle, and the margin on each edge's span, many times over.
pub(super) const ANGLE_MARGIN: f32 = 1e-4;

/// For four offsets at once, a number that grows with the angle, from 0 to 4 in a whole turn, and
/// needs no arc tangent.
#[inline]
pub(crate) fn pseudo_angles(x: Vec4, y: Vec4) -> Vec4 {
    let tilt = y / (x.abs() + y.abs() + TINY);
    Vec4::select(x.cmplt(Vec4::ZERO), 3.0 - tilt, 1.0 + tilt)
}

/// The unit vector with a pseudo-angle.
fn direction_of(angle: f32) -> Vec2 {
    let (side, tilt) = if angle < 2.0 { (1.0, angle - 1.0) } else { (-1.0, 3.0 - angle) };
    Vec2::new(side * (1.0 - tilt.abs()), tilt).normalize()
}

impl Bins {
    /// Files the casters of a light's source, and appends them to `data`. A viewer gets finer wedges, since
    /// every pixel asks it.
    pub(super) fn store_wedges(
        &mut self,
        casters: &Casters,
        &Source { reach: radius, is_viewer, .. }: &Source,
        data: &mut Data,
    ) -> Result<PackedShadow, Error> {
        let count = casters.list.len();

        if self.borders.is_empty() {
            let step = 4.0 / MOST_WEDGES as f32;
            self.borders.extend((0..MOST_WEDGES).map(|index| direction_of(index as f32 * step)));
        }
        let mut wedges = (count as u32 * if is_viewer { 4 } else { 1 } / 2)
            .next_power_of_two()
            .clamp(FEWEST_WEDGES, MOST_WEDGES);
        self.spans.clear();
        for some in casters.list.chunks(4) {
            let four = [0, 1, 2, 3].map(|lane| &some[lane.min(some.len() - 1)]);
            self.spans.extend(angles_behind(four, casters.source, radius));
        }
        let entries = |wedges| {
            self.spans[..count].iter().map(|&it| wedges_in(it, wedges).len()).sum::<usize>()
        };
        while wedges > 1 && count * wedges as usize > ENTRY_BUDGET && entries(wedges) > ENTRY_BUDGET
        {
            wedges /= 2;
        }

        self.reset(wedges, casters);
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

/// For four edges, the first and the last pseudo-angle that each can shade. They may be past 0 or 4.
#[inline]
fn angles_behind(casters: [&Caster; 4], source: f32, radius: f32) -> [[f32; 2]; 4] {
    let [a, b, c, d] = casters;
    let ends = |caster: &Caster| Vec4::from((caster.edge.a, caster.edge.b));
    let width = |caster: &Caster| if caster.edge.has_penumbra() { source } else { 0.0 };
    let near = Vec4::new(a.near, b.near, c.near, d.near);
    // The rays to a surface close in as they go, and meet at the light's radius at the latest.
    let closed = ((near - source) * (0.99 / radius)).max(Vec4::ZERO);
    let width = Vec4::new(width(a), width(b), width(c), width(d)) * (1.0 - closed);

    // An end shades the directions between its two tangents to the source.
    let fringes = |x: Vec4, y: Vec4| {
        let along = (x * x + y * y - width * width).abs().sqrt();
        let (ahead_x, ahead_y, aside_x, aside_y) = (x * along, y * along, -y * width, x * width);
        (
            pseudo_angles(ahead_x - aside_x, ahead_y - aside_y),
            pseudo_angles(ahead_x + aside_x, ahead_y + aside_y),
        )
    };
    let [ax, ay, bx, by] = transposed([ends(a), ends(b), ends(c), ends(d)]);
    let ((start, a_last), (b_first, b_last)) = (fringes(ax, ay), fringes(bx, by));
    // All four lie within half a turn, so a long way round from the first is a short way back.
    let unwound = |angle: Vec4| {
        let turn = |wrong| Vec4::select(wrong, Vec4::splat(4.0), Vec4::ZERO);
        angle + turn(angle.cmplt(start - 2.0)) - turn(angle.cmpgt(start + 2.0))
    };
    let (a_last, b_first, b_last) = (unwound(a_last), unwound(b_first), unwound(b_last));
    let (first, last) =
        (start.min(a_last).min(b_first.min(b_last)), start.max(a_last).max(b_first.max(b_last)));
    // So near to half a turn, rounding could have chosen the wrong half.
    let all_round = near.cmple(1.001 * width) | (last - first).cmpgt(Vec4::splat(1.99));
    let (first, last) = (
        Vec4::select(all_round, Vec4::ZERO, first),
        Vec4::select(all_round, Vec4::splat(4.0), last),
    );
    [[first.x, last.x], [first.y, last.y], [first.z, last.z], [first.w, last.w]]
}

/// The wedges that hold some pseudo-angles. Numbers from `wedges` on start the turn again.
#[inline]
fn wedges_in([first, last]: [f32; 2], wedges: u32) -> Range<u32> {
    let wedge = |angle: f32| ((angle + 4.0) * 0.25 * wedges as f32) as i32 as u32;
    let start = wedge(first - ANGLE_MARGIN);
    start..(wedge(last + ANGLE_MARGIN) + 1).min(start + wedges)
}
