//! Rounds off the outline of each island of a mask.

use alloc::{vec, vec::Vec};

use glam::{BVec2, IVec2, Vec2};

use crate::{
    distance::distances_to,
    plane::{AROUND, Plane, places},
};

/// The most clear texels that are put around a picture, so that its outline is blurred alike everywhere.
const PADDING: i32 = 16;
/// The sine of the steepest tilt. A rim that stood on edge would be black under most lights.
const STEEPEST: f32 = 0.9;

/// The islands of a mask, and how far each texel is from their outline.
pub(crate) struct Outline {
    /// It is negative outside.
    signed: Plane<f32>,
    /// The greatest distance in each texel's island.
    depths: Plane<f32>,
    padding: i32,
}

impl Outline {
    /// The mask must have both clear and solid texels. That of a tile goes on past its sides.
    pub fn new(mask: &Plane<bool>, is_tile: bool) -> Self {
        let padding = if is_tile { 0 } else { PADDING.min(2 + mask.size.min_element() / 4) };
        let mask = Plane::new(mask.size + 2 * padding, |it| mask.get(it - padding) == Some(true));
        let (inside, outside) = (distances_to(false, &mask), distances_to(true, &mask));
        // The outline runs between texels.
        let signed =
            Plane::new(mask.size, |it| if mask[it] { inside[it] - 0.5 } else { 0.5 - outside[it] });

        let mut depths = mask.map(|_| 0.0);
        let mut unvisited = mask;
        for start in places(signed.size) {
            let island = flood(&mut unvisited, start);
            let is_at_side = |it: &IVec2| (it.cmpeq(IVec2::ZERO) | it.cmpeq(signed.size - 1)).any();
            // How deep the ground is in the next tile is not known, and the bevels of the two must meet.
            let depth = if island.iter().any(is_at_side) {
                signed.size.min_element() as f32 / 2.0
            } else {
                island.iter().map(|&it| inside[it]).fold(0.0, f32::max)
            };
            island.into_iter().for_each(|it| depths[it] = depth);
        }
        Self { signed, depths, padding }
    }

    /// The greatest distance from the outline in any island.
    pub fn depth(&self) -> f32 {
        self.depths.values.iter().copied().fold(0.0, f32::max)
    }

    /// The slopes of a quarter circle that is as wide as `width` says for an island of a given depth.
    pub fn slopes(&self, width: impl Fn(f32) -> f32) -> Plane<Vec2> {
        // The blur takes the steps out of a slanted outline, and the crease out of a ridge.
        let smooth =
            self.signed.blurred((0.18 * width(self.depth())).clamp(0.8, 10.0), BVec2::FALSE);
        Plane::new(smooth.size - 2 * self.padding, |place| {
            let place = place + self.padding;
            let sine = (1.0 - self.signed[place].max(0.0) / width(self.depths[place]).max(1e-3))
                .clamp(0.0, STEEPEST);
            let tilt = smooth.gradient(place, BVec2::FALSE).clamp_length_max(1.0) * sine;
            tilt / libm::sqrtf(1.0 - tilt.length_squared())
        })
    }
}

/// Takes the island that holds `start` out of a mask. Texels that touch at a corner are connected.
fn flood(mask: &mut Plane<bool>, start: IVec2) -> Vec<IVec2> {
    if !core::mem::take(&mut mask[start]) {
        return Vec::new();
    }
    let (mut island, mut done) = (vec![start], 0);
    while let Some(&place) = island.get(done) {
        for next in AROUND.map(|step| place + IVec2::from(step)) {
            if mask.get(next) == Some(true) {
                mask[next] = false;
                island.push(next);
            }
        }
        done += 1;
    }
    island
}
