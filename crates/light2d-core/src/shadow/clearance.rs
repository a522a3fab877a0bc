//! Keeps a light's source clear of the edges beside it.

use alloc::vec::Vec;

use glam::DVec2;

use super::Source;
use crate::{
    math::{Bounds, distance_squared_to_segment, heading, sqrt64},
    occluder::{Body, Occluders},
};

// Shares of the distance over which a light's shadows are needed. An `f32` resolves 2⁻²⁴ of it.
/// A light nearer to an edge than this could round to either side of it, and so light both.
const TOUCHING: f64 = 1.0 / 131_072.0;
/// How far such a light is moved.
const NUDGE: f64 = 4.0 * TOUCHING;
/// The gap left between a shrunk source and the edge that shrank it.
pub(super) const GAP: f64 = TOUCHING / 4.0;

/// An edge beside a light, relative to that light.
#[derive(Clone, Copy, Debug)]
struct Nearby {
    ends: [DVec2; 2],
    solid: bool,
    /// Whether it is opaque, and at least as tall as the light.
    tall: bool,
}

impl Nearby {
    fn distance_from(&self, point: DVec2) -> f64 {
        sqrt64(distance_squared_to_segment(self.ends[0] - point, self.ends[1] - point))
    }
}

/// Working memory.
#[derive(Debug, Default)]
pub(super) struct Clearance {
    nearby: Vec<Nearby>,
}

impl Clearance {
    /// Where a light is taken to be, and its source's radius once that has shrunk. `scale` is the
    /// distance over which its shadows are needed.
    pub fn fit(&mut self, light: &Source, occluders: &Occluders<'_>, scale: f64) -> (DVec2, f64) {
        let (position, source) = (light.position, f64::from(light.radius));
        let search = Bounds::point(position).grown(source + 2.0 * NUDGE * scale);
        self.nearby.clear();
        occluders.leaves_in(search, |leaf| {
            let Body { solid, height, glass, .. } = *leaf.body;
            let tall = height >= light.height && glass.is_none();
            if leaf.body.blocks(light.shadow_layers, light.owner) {
                let near = leaf.ends().filter(|&[a, b]| Bounds::spanning(a, b).overlaps(search));
                self.nearby.extend(near.map(|[a, b]| Nearby {
                    ends: [a - position, b - position],
                    solid,
                    tall,
                }));
            }
        });
        let touches = |edge: &Nearby| edge.distance_from(DVec2::ZERO) < TOUCHING * scale;
        let step = if self.nearby.iter().any(touches) {
            way_clear(&self.nearby, scale)
        } else {
            DVec2::ZERO
        };
        let room =
            self.nearby.iter().filter(|edge| edge.tall).map(|edge| {
                if touches(edge) { 0.0 } else { edge.distance_from(step) - GAP * scale }
            });
        (position + step, room.fold(source, f64::min).max(0.0))
    }
}

/// A tiny step that takes a light clear of the edges that it touches: never across one, and out of
/// solids where there is a choice, so that a torch placed exactly on a wall lights the room.
fn way_clear(nearby: &[Nearby], scale: f64) -> DVec2 {
    // An odd number, starting askew, so that no two steps are equally good beside a straight wall.
    const TRIES: u8 = 13;
    let steps = (0..TRIES).map(|index| {
        heading(0.3 + core::f32::consts::TAU * f32::from(index) / f32::from(TRIES)) * NUDGE * scale
    });
    let scored = steps.map(|step| {
        let (mut crossed, mut inside, mut room) = (0, 0, f64::MAX);
        for edge in
            nearby.iter().filter(|edge| edge.distance_from(DVec2::ZERO) < 2.0 * NUDGE * scale)
        {
            let [a, b] = edge.ends;
            let (before, after) = (a.perp_dot(b), (a - step).perp_dot(b - step));
            let between_ends = step.perp_dot(a) * step.perp_dot(b) <= 0.0;
            // Below this, which side the light is on is an accident of rounding in the subtraction.
            let on_it = edge.distance_from(DVec2::ZERO) < 1e-7 * TOUCHING * scale;
            crossed += u32::from(!on_it && before * after < 0.0 && between_ends);
            inside += u32::from(edge.solid && after > 0.0);
            room = room.min(edge.distance_from(step));
        }
        ((crossed, room < TOUCHING * scale, inside, !room.to_bits()), step)
    });
    scored.min_by_key(|(score, _)| *score).map_or(DVec2::ZERO, |(_, step)| step)
}
