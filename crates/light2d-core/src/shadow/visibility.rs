//! How much of a source a surface sees, past a list of edges.
//!
//! ```text
//!     source   (=======)        the source, as a range of slopes
//!               \  |##/
//!                \ a=====b      an edge hides the slopes between those of its ends
//!                 \|/
//!     surface      o            x runs across the middle ray, and y along it
//! ```
//!
//! Seen from the surface, every ray to the source has a slope x / y. A straight edge that lies wholly
//! between the two meets exactly the rays whose slopes are between those of its ends. So each edge is
//! clipped to the stretch of the rays in which it can block them, which is before the source and below
//! its own height, and its span of slopes goes to `coverage`. No ray is sampled, so there is no noise.

use core::ops::{Add, Mul, Sub};

use glam::{Vec2, Vec3};

use super::{
    coverage::{Coverage, NO_SPAN, disc_shares},
    glass::Glass,
};
use crate::{
    Surface,
    color::unpack_color,
    layout::shadow::{ENCLOSURE, PANE, PackedEdge, RIM},
    math::{ENDLESS, TINY},
    wide::{Wide, Wide2, Wide3},
};

shared_constants! {
    /// Widens each edge's span by a few roundings of a slope, so that edges which meet leave no gap.
    pub(crate) const SLOPE_MARGIN: f32 = 1e-6;
    /// The spread of a hard source: far below the margin, so that it is hidden whole or not at all.
    pub(crate) const LEAST_SPREAD: f32 = 1e-9;
    /// Four roundings of a coordinate. Rays start that far towards the source, so that a point exactly
    /// on an edge is always on its lit side and cannot flicker; and edges grow that far sideways.
    pub(crate) const SLACK: f32 = 1.0 / 2_097_152.0;
    /// Edges are clipped to this far along the rays, which keeps every slope finite.
    pub(crate) const NEAREST_HIT: f32 = 1e-18;
    /// Rays that climb less than this for each unit of length count as level.
    pub(crate) const LEAST_CLIMB: f32 = 1e-7;
}

/// The fan of rays from a surface to a source.
pub(crate) struct Rays {
    pub(super) toward: Vec2,
    /// Where the edges' origin is, as for `along_rays`.
    pub(super) offset: Vec2,
    /// A few roundings of a coordinate.
    pub(super) slack: f32,
    pub(super) length: f32,
    /// The slope of the outermost ray.
    pub(super) spread: f32,
    /// The height that the rays gain for each unit of length.
    pub(super) climb: f32,
}

/// The [`Rays`] of each surface of a packet.
pub(crate) struct WideRays {
    pub(super) toward: Wide2,
    pub(super) offset: Wide2,
    pub(super) slack: Wide,
    pub(super) length: Wide,
    pub(super) spread: Wide,
    climb: Wide,
}

impl WideRays {
    /// `to_light` leads from the surfaces at `at` to the middle of the source.
    #[inline(always)]
    pub fn to_light(to_light: Wide3, source_radius: f32, at: Wide2) -> Self {
        let level = to_light.truncate();
        let inverse_length = level.inverse_length();
        let (length, toward) = (level.length_squared() * inverse_length, level * inverse_length);
        let slack = SLACK * (at.x.abs() + at.y.abs() + length);
        let (offset, slack) = if source_radius < 0.0 {
            Self::from_origin(at, toward)
        } else {
            (Wide2 { x: Wide::ZERO, y: length - slack }, slack)
        };
        Self {
            toward,
            offset,
            slack,
            length: length - slack,
            spread: source_radius.abs() * inverse_length,
            climb: to_light.z * inverse_length,
        }
    }

    /// The offset and the slack for edges that are relative to the frame's origin.
    #[inline]
    fn from_origin(at: Wide2, toward: Wide2) -> (Wide2, Wide) {
        let slack = SLACK * (at.x.abs() + at.y.abs());
        (Wide2 { x: -at.perp_dot(toward), y: -at.dot(toward) - slack }, slack)
    }

    #[inline]
    pub fn to_sun(toward: Vec2, slant: Vec2, spread: f32, at: Wide2) -> Self {
        let toward = Wide2::splat(toward);
        let (offset, slack) = Self::from_origin(at, toward);
        let [length, spread, climb] = [ENDLESS, spread, slant.y / slant.x].map(Wide::splat);
        Self { toward, offset, slack, length, spread, climb }
    }

    #[inline]
    pub fn lane(&self, lane: usize) -> Rays {
        Rays {
            toward: self.toward.lane(lane),
            offset: self.offset.lane(lane),
            slack: self.slack[lane],
            length: self.length[lane],
            spread: self.spread[lane],
            climb: self.climb[lane],
        }
    }
}

/// How far some points are to the right of a middle ray, and how far along it. The lanes are those of
/// several points, or of several rays.
#[inline(always)]
pub(super) fn in_ray_axes<P, R, T>([x, y]: [P; 2], toward: [R; 2], offset: [R; 2]) -> (T, T)
where
    P: Copy + Mul<R, Output = T>,
    R: Copy + Add<T, Output = T> + Sub<T, Output = T>,
    T: Add<Output = T>,
{
    (x * toward[1] + (offset[0] - y * toward[0]), x * toward[0] + (offset[1] + y * toward[1]))
}

impl Rays {
    /// `to_light` leads from the surface to the middle of the source.
    pub fn to_light(to_light: Vec3, source_radius: f32, surface: &Surface) -> Self {
        let at = Wide2::splat(surface.position.into());
        WideRays::to_light(Wide3::splat(to_light), source_radius, at).lane(0)
    }

    pub fn to_sun(toward: Vec2, slant: Vec2, spread: f32, surface: &Surface) -> Self {
        WideRays::to_sun(toward, slant, spread, Wide2::splat(surface.position.into())).lane(0)
    }

    /// An edge's two ends: how far each is to the right of the middle ray, and how far along it.
    pub(super) fn along_rays(&self, edge: &PackedEdge) -> (Vec2, Vec2) {
        let ends = [Vec2::new(edge.a.x, edge.b.x), Vec2::new(edge.a.y, edge.b.y)];
        in_ray_axes::<Vec2, f32, Vec2>(ends, self.toward.into(), self.offset.into())
    }

    /// Whether the surface is behind an edge's line by more than the rounding of its ends. So a point on
    /// an edge is lit even where the rays run along that edge. The neighbours of an edge that is dropped
    /// this way grow by more than it would have hidden.
    fn is_behind(&self, across: Vec2, along: Vec2) -> bool {
        let rounding =
            self.slack * (along.y - along.x).abs() + SLOPE_MARGIN * (-along.x * along.y).max(0.0);
        across.perp_dot(along) < -rounding
    }

    /// The stretch of the rays that is less than `headroom` above the surface.
    fn stretch_below(&self, headroom: f32) -> Vec2 {
        let level = headroom / self.climb.abs().max(LEAST_CLIMB);
        if self.climb < 0.0 {
            Vec2::new((-level).max(NEAREST_HIT), self.length)
        } else {
            Vec2::new(NEAREST_HIT, level.min(self.length))
        }
    }

    /// The slopes of the rays that meet the ends of the part of an edge within `stretch`.
    /// `overlap` is 1 to seal the gaps between edges, and 0 where no ray may count twice.
    fn hidden_span(&self, across: Vec2, along: Vec2, stretch: Vec2, overlap: f32) -> Vec2 {
        let outwards = Vec2::new(-overlap, overlap);
        let (mut x, mut y) = (across + outwards * self.slack, along);
        if y.min_element() < stretch.x || y.max_element() > stretch.y {
            // An end that needs no clipping keeps its bits, so that a shared corner rounds alike.
            y = along.max(Vec2::splat(stretch.x)).min(Vec2::splat(stretch.y));
            if y.x == y.y {
                return NO_SPAN;
            }
            x += (across.y - across.x) * ((y - along) / (along.y - along.x));
        }
        x / y + outwards * SLOPE_MARGIN
    }
}

/// Counts how often the middle ray enters and leaves solids, to learn if it ends inside one.
struct Inside {
    /// The count for solids that are dark inside.
    dark: f32,
    /// The count for solids that light soaks into.
    soaking: f32,
    /// How far back the ray last entered one of those, and how deep light soaks into it.
    entry: Vec2,
    /// Of those that no ray passes over: how far back it last left one, and how long it is in them all.
    exit: f32,
    thickness: f32,
}

impl Inside {
    fn count_crossing(&mut self, entering: f32, how_far: f32, size: f32) {
        if size == 0.0 {
            self.dark += entering;
            return;
        }
        self.soaking += entering;
        if entering > 0.0 && how_far < self.entry.x {
            self.entry = Vec2::new(how_far, size.abs());
        }
        if size > 0.0 {
            self.thickness += entering * how_far;
            self.exit = if entering < 0.0 { self.exit.min(how_far) } else { self.exit };
        }
    }

    fn cross_rim(&mut self, x: Vec2, y: Vec2, whole: f32, size: f32) {
        // Each corner is on one side for both of its edges, so the counts always pair up.
        let entering = f32::from(x.x > 0.0) - f32::from(x.y > 0.0);
        if entering != 0.0 {
            let how_far = y.x + (y.y - y.x) * (x.x / (x.x - x.y));
            if how_far > 0.0 && how_far < whole {
                self.count_crossing(entering, how_far, size);
            }
        }
    }

    /// Light fades along the middle ray from where that last entered a solid. But where that ray comes
    /// through a hole that is small beside the fan of rays, the light that arrives has passed beside
    /// the hole. It has then been in the solid all the way.
    fn light_left(&self, spread: f32) -> f32 {
        if self.dark != 0.0 {
            return 0.0;
        }
        let [path, light_depth] = self.entry.into();
        // A hole counts in full up to four times the width of the fan, and not at all from twice that.
        let (gap, small) =
            (self.exit - path, (8.0 * spread.min(1.0) * self.exit).min(0.5 * light_depth));
        let share =
            if gap > 0.0 { ((2.0 * small - gap).max(0.0) / (small + TINY)).min(1.0) } else { 0.0 };
        let path = path + share * (self.thickness - path).max(0.0);
        let left = 1.0 - path.min(light_depth) / light_depth;
        if self.soaking > 0.0 { left * left } else { 1.0 }
    }
}

/// The share of the source that `surface` sees past `edges`. The walk can end early if they are
/// `sorted`, nearest to the source first.
pub(crate) fn visibility(
    rays: &Rays,
    surface: &Surface,
    edges: impl Iterator<Item = PackedEdge>,
    sorted: bool,
) -> Vec3 {
    let spread = rays.spread.max(LEAST_SPREAD);
    let (mut coverage, mut glass) = (Coverage::new(spread), Glass::NONE);
    let mut inside = Inside {
        dark: 0.0,
        soaking: 0.0,
        entry: Vec2::new(ENDLESS, 1.0),
        exit: ENDLESS,
        thickness: 0.0,
    };
    for edge in edges {
        let (across, along) = rays.along_rays(&edge);
        // This edge is further from the source than any ray is, and so are all that follow.
        if sorted && along.max_element() < 0.0 && rays.spread <= 1.0 && edge.role != ENCLOSURE {
            break;
        }
        let own = edge.owner != 0 && edge.owner == surface.owner;
        if own || edge.layers & surface.shadow_layers == 0 {
            continue;
        }
        match edge.role {
            RIM => inside.cross_rim(across, along, rays.length, edge.size),
            ENCLOSURE => inside.count_crossing(edge.a.x, rays.length, edge.size),
            _ if rays.is_behind(across, along) => {
                let stretch = rays.stretch_below(edge.size - surface.height);
                if edge.role >= PANE {
                    let span = rays.hidden_span(across, along, stretch, 0.0);
                    glass.add_pane(disc_shares(span, spread), unpack_color(edge.role));
                    continue;
                }
                coverage.cover(rays.hidden_span(across, along, stretch, 1.0));
                if coverage.is_settled() {
                    break;
                }
            }
            _ => {}
        }
    }
    coverage.uncovered() * inside.light_left(rays.spread) * glass.passed()
}
