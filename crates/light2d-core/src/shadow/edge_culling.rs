//! Which side of each edge a light is on, and how far from it. This is the core's hottest loop, so
//! it takes four edges at a time.

use glam::{DVec2, Vec2, Vec4};

use super::clearance::GAP;
use crate::{
    math::{Bounds, TINY},
    occluder::Leaf,
    wide::transposed,
};

/// A light, ready to look at edges.
pub(super) struct EdgeCuller {
    position: DVec2,
    /// Edges are cut to this, so that an `f32` places what is left of them well.
    window: Bounds,
    scale: f32,
    /// These two are in units of `scale`: fourth powers of lengths fit an `f32` only near 1.
    width: f32,
    reach: f32,
}

/// The edges of a leaf, relative to a light. Each mask has a bit for an edge.
pub(super) struct NearEdges {
    pub ends: [[Vec2; 2]; 4],
    pub distances: Vec4,
    pub within_reach: u32,
    /// Those that have some of the source on their left, and some on their right.
    pub sides: [u32; 2],
}

impl EdgeCuller {
    /// `scale` is a power of two, and the distance over which the light's shadows are needed.
    pub fn new(position: DVec2, source: f64, reach: f64, scale: f64) -> Self {
        Self {
            position,
            window: Bounds::point(position).grown(2.0 * scale),
            scale: scale as f32,
            // Seen end on, an edge counts both ways, so that rounding leaves no gap in a chain.
            width: (source / scale + GAP) as f32,
            reach: (reach / scale).min(4.0) as f32,
        }
    }

    /// The part of an edge that `look_at` keeps, relative to another point.
    pub fn relative_to(&self, origin: DVec2, leaf: Leaf<'_>, lane: usize) -> Option<[Vec2; 2]> {
        Some(self.window.clip(leaf.ends().nth(lane)?)?.map(|end| (end - origin).as_vec2()))
    }

    #[inline(always)]
    pub fn look_at(&self, leaf: Leaf<'_>) -> NearEdges {
        let relative = |[a, b]: [DVec2; 2]| {
            Vec4::from(((a - self.position).as_vec2(), (b - self.position).as_vec2()))
        };
        let (mut ends, mut present) = ([Vec4::ZERO; 4], (1 << leaf.ends().len()) - 1);
        if self.window.holds(leaf.bounds) {
            ends.iter_mut().zip(leaf.ends()).for_each(|(lane, ends)| *lane = relative(ends));
        } else {
            for (lane, whole) in leaf.ends().enumerate() {
                match self.window.clip(whole) {
                    Some(part) => ends[lane] = relative(part),
                    None => present &= !(1 << lane),
                }
            }
        }

        let ([ax, ay, bx, by], unit, width) = (transposed(ends), 1.0 / self.scale, self.width);
        let (ax, ay, dx, dy) = (ax * unit, ay * unit, (bx - ax) * unit, (by - ay) * unit);
        let length_squared = dx * dx + dy * dy;
        // The light's distance to the left of each edge's line, times the edge's length.
        let left = ax * dy - ay * dx;
        let astride = (left * left).cmple(length_squared * (width * width));
        let on_left = (left.cmpgt(Vec4::ZERO) | astride).bitmask();
        let on_right = (left.cmplt(Vec4::ZERO) | astride).bitmask();
        let share = (-(ax * dx + ay * dy) / (length_squared + TINY)).clamp(Vec4::ZERO, Vec4::ONE);
        let (x, y) = (ax + dx * share, ay + dy * share);
        let distances = (x * x + y * y).sqrt();

        NearEdges {
            ends: bytemuck::cast(ends),
            distances: distances * self.scale,
            within_reach: present & distances.cmple(Vec4::splat(self.reach)).bitmask(),
            sides: [on_left, on_right],
        }
    }
}
