//! Files a sun's edges into a grid of squares that is turned to its rays.
//!
//! ```text
//!     |   |   |   |   |   |    the rays run down the columns
//!     +---+---+---+---+---+
//!     |   | a=======b |   |    an edge
//!     +---+/--+---+--\+---+
//!     |   / : | # | : \   |    :  a square that lists the edge
//!     +--/+---+---+---+\--+    #  one that is wholly in its umbra, and lists nothing
//!     | / | : | # | : | \ |
//! ```
//!
//! A shadow runs straight down the columns and widens by the sun's width, so the squares that an edge
//! can shade are one range of columns in each row.

use core::ops::RangeInclusive;

use bytemuck::Zeroable;
use glam::Vec2;

use super::{Bins, Casters, bins::ENTRY_BUDGET, gather::Caster, visibility::SLOPE_MARGIN};
use crate::{
    Error,
    layout::{
        Data,
        shadow::{PackedShadow, SunGrid},
    },
    math::{Bounds, TINY},
};

const MOST_SQUARES_A_SIDE: u32 = 64;
/// In squares. It covers a GPU's rounding of a pixel's place many times over.
const SQUARE_MARGIN: f32 = 1e-2;

impl SunGrid {
    fn covering(bounds: Bounds, side: u32) -> Self {
        let size = (bounds.max - bounds.min).as_vec2().max(Vec2::splat(TINY));
        Self { corner: bounds.min.as_vec2(), squares_per_unit: side as f32 / size }
    }

    fn in_squares(&self, place: Vec2) -> Vec2 {
        (place - self.corner) * self.squares_per_unit
    }
}

/// A caster in a grid's squares.
struct Streak {
    ends: [Vec2; 2],
    last_row: f32,
    /// How many columns its penumbra widens by in each row.
    widening: f32,
    side: u32,
}

impl Streak {
    fn new(caster: &Caster, spread: f32, toward: Vec2, grid: &SunGrid, side: u32) -> Self {
        let spread = if caster.edge.has_penumbra() { spread } else { 0.0 };
        let place = |end: Vec2| grid.in_squares(Vec2::new(end.perp_dot(toward), -end.dot(toward)));
        Self {
            ends: [caster.edge.a, caster.edge.b].map(place),
            last_row: grid.in_squares(Vec2::new(0.0, caster.far)).y,
            widening: (spread + 4.0 * SLOPE_MARGIN) * grid.squares_per_unit.x
                / grid.squares_per_unit.y,
            side,
        }
    }

    /// The squares of one row or column that lie between two places.
    fn squares(&self, from: f32, to: f32) -> core::ops::Range<u32> {
        (from - SQUARE_MARGIN) as u32..((to + SQUARE_MARGIN + 1.0) as u32).min(self.side)
    }

    fn top(&self) -> f32 {
        self.ends[0].y.min(self.ends[1].y)
    }

    fn rows(&self) -> core::ops::Range<u32> {
        self.squares(self.top(), self.last_row)
    }

    /// How far the penumbra reaches to each side of an end's own shadow, in a row.
    fn fringe(&self, row: u32) -> f32 {
        (row as f32 + 1.0 + SQUARE_MARGIN - self.top()) * self.widening
    }

    fn columns(&self, row: u32) -> core::ops::Range<u32> {
        let [a, b] = self.ends;
        self.squares(a.x.min(b.x) - self.fringe(row), a.x.max(b.x) + self.fringe(row))
    }

    /// The places across a row from which a blocker hides the whole sun, if the row is behind it.
    fn umbra(&self, row: u32) -> Option<RangeInclusive<f32>> {
        let [a, b] = self.ends;
        let fringe = self.fringe(row) + SQUARE_MARGIN;
        (row as f32 - SQUARE_MARGIN > a.y.max(b.y)).then_some(a.x + fringe..=b.x - fringe)
    }
}

impl Bins {
    /// Files a sun's casters into squares over `region`, and appends them to `data`.
    pub fn store_grid(
        &mut self,
        casters: &Casters,
        toward: Vec2,
        region: Bounds,
        data: &mut Data,
    ) -> Result<(PackedShadow, SunGrid), Error> {
        if casters.list.is_empty() {
            return Ok((
                PackedShadow { source: casters.source, ..PackedShadow::NONE },
                SunGrid::zeroed(),
            ));
        }
        let travel = -toward.as_dvec2();
        let turn = |point| glam::DVec2::new(travel.perp_dot(point), travel.dot(point));
        let bounds = Bounds::around(region.corners().map(turn));
        let streaks = |side| {
            let grid = SunGrid::covering(bounds, side);
            casters.list.iter().map(move |c| Streak::new(c, casters.source, toward, &grid, side))
        };
        // A streak is widest in its last row.
        let most_entries =
            |streak: Streak| streak.rows().len() * streak.columns(streak.rows().end).len();
        let entries =
            |streak: Streak| streak.rows().map(|row| streak.columns(row).len()).sum::<usize>();
        let over_budget = |side| {
            let passes_it = |count: &dyn Fn(Streak) -> usize| {
                let mut sum = 0;
                streaks(side).any(|streak| {
                    sum += count(streak);
                    sum > ENTRY_BUDGET
                })
            };
            passes_it(&most_entries) && passes_it(&entries)
        };
        let mut side = (casters.list.len() as u32 * 2).clamp(8, MOST_SQUARES_A_SIDE);
        while side > 1 && over_budget(side) {
            side /= 2;
        }

        self.reset(side * side, casters);
        for (index, (caster, streak)) in casters.list.iter().zip(streaks(side)).enumerate() {
            let plain = self.is_plain(&caster.edge);
            for row in streak.rows() {
                let umbra = streak.umbra(row).filter(|_| plain);
                for column in streak.columns(row) {
                    let within = |umbra: &RangeInclusive<f32>| {
                        umbra.contains(&(column as f32)) && umbra.contains(&(column as f32 + 1.0))
                    };
                    if umbra.as_ref().is_some_and(within) {
                        self.black_out(row * side + column);
                    } else {
                        self.add([row * side + column], index, caster.near);
                    }
                }
            }
        }
        Ok((self.store(casters, side as f32, data)?, SunGrid::covering(bounds, side)))
    }
}
