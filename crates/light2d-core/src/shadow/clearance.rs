//! Keeps a light's source clear of the edges beside it.

use alloc::vec::Vec;

use glam::DVec2;

use super::{Source, room::Room};
use crate::{
    math::{Bounds, ROUNDING, distance_squared_to_segment, heading, sqrt64},
    occluder::{Body, Occluders},
};

// Shares of the distance over which a light's shadows are needed. An `f32` resolves 2⁻²⁴ of it.
/// A light nearer to an edge than this could round to either side of it, and so light both.
const TOUCHING: f64 = 1.0 / 131_072.0;
/// The most that a light is taken to be off an edge by the rounding of the host's numbers.
const MOST_ROUNDING: f64 = 1.0 / 256.0;
/// The gap left between a shrunk source and the edge that shrank it.
pub(super) const GAP: f64 = TOUCHING / 4.0;

/// An edge beside a light, relative to that light.
#[derive(Clone, Copy, Debug)]
struct Nearby {
    ends: [DVec2; 2],
    solid: bool,
    /// Whether it is opaque, and at least as tall as the light.
    tall: bool,
    /// How near to it a light counts as exactly on it, if this one is so near.
    rounding: Option<f64>,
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
    room: Room,
}

impl Clearance {
    /// Where a light is taken to be, and its source's radius once that has shrunk. `scale` is the
    /// distance over which its shadows are needed.
    pub fn fit(&mut self, light: &Source, occluders: &Occluders<'_>, scale: f64) -> (DVec2, f64) {
        let (position, source) = (light.position, f64::from(light.radius));
        let own_rounding = position.abs() * ROUNDING;
        let slack = (own_rounding + occluders.variety().rounding * occluders.stretch)
            .element_sum()
            .min(MOST_ROUNDING * scale);
        let search = Bounds::point(position)
            .grown(source + f64::from(light.leeway) + 8.0 * slack.max(TOUCHING * scale));
        self.nearby.clear();
        occluders.leaves_in(search, |leaf| {
            let Body { solid, height, glass, rounding, .. } = *leaf.body;
            let tall = height >= light.height && glass.is_none();
            if !light.is_blocked_by(leaf.body) {
                return;
            }
            for [a, b] in leaf.ends().filter(|&[a, b]| Bounds::spanning(a, b).overlaps(search)) {
                let mut edge =
                    Nearby { ends: [a - position, b - position], solid, tall, rounding: None };
                let distance = edge.distance_from(DVec2::ZERO);
                if distance < slack.max(TOUCHING * scale) {
                    let across = (b - a)
                        .normalize()
                        .perp()
                        .abs()
                        .dot((rounding * occluders.stretch).max(own_rounding));
                    let rounding = across.clamp(ROUNDING / 8.0 * scale, MOST_ROUNDING * scale);
                    edge.rounding = (distance <= rounding).then_some(rounding);
                }
                self.nearby.push(edge);
            }
        });
        let touches = |edge: &Nearby| {
            edge.rounding.is_some() || edge.distance_from(DVec2::ZERO) < TOUCHING * scale
        };
        let step = if self.nearby.iter().any(touches) {
            way_clear(&self.nearby, light.aim, scale)
        } else {
            DVec2::ZERO
        };
        let room =
            self.nearby.iter().filter(|edge| edge.tall).map(|edge| {
                if touches(edge) { 0.0 } else { edge.distance_from(step) - GAP * scale }
            });
        let shrunk = room.fold(source, f64::min).max(0.0);
        if light.leeway == 0.0 || shrunk == source {
            return (position + step, shrunk);
        }
        let walls =
            self.nearby.iter().filter(|edge| edge.tall).map(|edge| edge.ends.map(|end| end - step));
        // A larger gap than elsewhere, since the whole side of the source now lies along the wall.
        let gap = TOUCHING * scale;
        let (shift, radius) =
            self.room.make(walls, source + gap, f64::from(light.leeway) - step.length());
        (position + step + shift, (radius - gap).max(0.0))
    }
}

/// A tiny step that takes a light clear of the edges that it touches. It crosses none but those that
/// the light is exactly on. Of those, it goes to the outside of a solid, so that a torch on a wall
/// lights the room, and to the side of a thin wall that a cone is aimed at.
fn way_clear(nearby: &[Nearby], aim: Option<f32>, scale: f64) -> DVec2 {
    // An odd number, starting askew, so that no two steps are equally good beside a straight wall.
    const TRIES: u8 = 13;
    let length =
        4.0 * nearby.iter().filter_map(|edge| edge.rounding).fold(TOUCHING * scale, f64::max);
    let aim = aim.map_or(DVec2::ZERO, heading);
    let steps = (0..TRIES).map(|index| {
        heading(0.3 + core::f32::consts::TAU * f32::from(index) / f32::from(TRIES)) * length
    });
    let scored = steps.map(|step| {
        let (mut crossed, mut inside, mut behind, mut room) = (0, 0, 0, f64::MAX);
        for edge in nearby.iter().filter(|edge| edge.distance_from(DVec2::ZERO) < 2.0 * length) {
            let [a, b] = edge.ends;
            let (before, after) = (a.perp_dot(b), (a - step).perp_dot(b - step));
            let between_ends = step.perp_dot(a) * step.perp_dot(b) <= 0.0;
            crossed += u32::from(edge.rounding.is_none() && before * after < 0.0 && between_ends);
            inside += u32::from(edge.solid && after > 0.0);
            behind += u32::from(!edge.solid && after * (b - a).perp_dot(aim) < 0.0);
            room = room.min(edge.distance_from(step));
        }
        ((crossed, room < TOUCHING * scale, inside, behind, !room.to_bits()), step)
    });
    scored.min_by_key(|(score, _)| *score).map_or(DVec2::ZERO, |(_, step)| step)
}
