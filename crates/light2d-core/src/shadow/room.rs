//! Moves a source off the walls beside it, so that it need not shrink.
//!
//! ```text
//!     |                |  .-.
//!     |*       ==>     |*( o )      the light stays at *, and its shadows fall from the disc
//!     |                |  '-'
//! ```
//!
//! A wall lies wholly behind the line through its nearest point, square to the way there. A disc that is
//! before all such lines therefore touches no wall, and is on the light's own side of each. The nearest such
//! disc is the answer to a small quadratic program, and it moves smoothly with the light. The lines are too
//! strict for walls that only end nearby, so they are drawn again from each answer.

use alloc::vec::Vec;

use glam::DVec2;

use crate::math::nearest_on_segment;

const ROUNDS: usize = 8;
const HALVINGS: usize = 12;

/// Holds the points `p` with `normal · p ≥ offset`.
#[derive(Clone, Copy, Debug)]
struct HalfPlane {
    normal: DVec2,
    offset: f64,
    /// 1 if the whole disc must be in it, and 0 if only its centre.
    share: f64,
}

/// Working memory.
#[derive(Debug, Default)]
pub(super) struct Room {
    planes: Vec<HalfPlane>,
}

impl Room {
    /// The centre and the radius of the largest disc of up to `wanted` that is clear of some walls, within
    /// `leeway` of the origin and as near to that as can be.
    pub fn make(
        &mut self,
        walls: impl Iterator<Item = [DVec2; 2]> + Clone,
        wanted: f64,
        leeway: f64,
    ) -> (DVec2, f64) {
        let seen_from = |center: DVec2, share: f64| {
            walls.clone().map(move |[a, b]| {
                let nearest = nearest_on_segment(a - center, b - center);
                let normal = -nearest.normalize_or_zero();
                HalfPlane { normal, offset: normal.dot(center + nearest), share }
            })
        };
        let mut best = (DVec2::ZERO, 0.0);
        for _ in 0..ROUNDS {
            self.planes.clear();
            // The first lines stay, so that it cannot creep round the end of a wall.
            self.planes.extend(seen_from(best.0, 1.0).chain(seen_from(DVec2::ZERO, 0.0)));
            let fit = |radius: f64| {
                Some((self.nearest_center(radius)?, radius)).filter(|it| it.0.length() <= leeway)
            };
            let last = best;
            best = fit(wanted).unwrap_or_else(|| {
                let halved = (1..=HALVINGS).map(|step| (wanted - last.1) / f64::from(1 << step));
                halved.fold(last, |best, step| fit(best.1 + step).unwrap_or(best))
            });
            if best.0.distance(last.0) + best.1 - last.1 < 1e-4 * wanted {
                break;
            }
        }
        best
    }

    /// By Seidel's method: a point that a further half-plane excludes is replaced by the best one on its border.
    fn nearest_center(&self, radius: f64) -> Option<DVec2> {
        let lack = |plane: &HalfPlane, point: DVec2| {
            plane.offset + plane.share * radius - plane.normal.dot(point)
        };
        let (mut center, allowed) = (DVec2::ZERO, 1e-9 * radius);
        for (index, plane) in self.planes.iter().enumerate() {
            if lack(plane, center) <= allowed {
                continue;
            }
            let (foot, along) =
                (plane.normal.try_normalize()? * lack(plane, DVec2::ZERO), plane.normal.perp());
            let (mut least, mut most) = (f64::MIN, f64::MAX);
            for earlier in &self.planes[..index] {
                let (gain, needed) = (earlier.normal.dot(along), lack(earlier, foot) - allowed);
                if gain > 0.0 {
                    least = least.max(needed / gain);
                } else if gain < 0.0 {
                    most = most.min(needed / gain);
                } else if needed > 0.0 {
                    return None;
                }
            }
            center = (least <= most).then(|| foot + along * 0.0_f64.clamp(least, most))?;
        }
        Some(center)
    }
}
