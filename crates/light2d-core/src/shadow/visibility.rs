//! How much of a source a surface sees, past a list of edges.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use super::{SunGrid, coverage::Coverage, wedges::wedge_of};
use crate::{
    ALL_LAYERS, Surface,
    frame::Data,
    math::{ENDLESS, TINY, inverse_sqrt},
};

/// Widens each edge's span by a few roundings of a slope, so that edges which meet leave no gap.
pub(crate) const SLOPE_MARGIN: f32 = 1e-6;
/// The spread of a hard source: far below the margin, so that it is hidden whole or not at all.
pub(crate) const LEAST_SPREAD: f32 = 1e-9;
/// Rays start this share of their coordinates' size (four roundings) towards the source, so that a
/// point exactly on an edge is always on its lit side and cannot flicker.
pub(crate) const HEAD_START: f32 = 1.0 / 2_097_152.0;

/// Stops rays that cross from its left to its right on their way from the source, below `size`.
pub(crate) const BLOCKER: u32 = 0;
/// Part of the outline of a solid, which is to its left. Light soaks `size` deep into that solid.
pub(crate) const RIM: u32 = 1;
/// No edge, but the news that the light is inside a solid as for a rim, `a.x` times over.
pub(crate) const ENCLOSURE: u32 = 2;

/// Where a light's bins are.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct PackedShadow {
    pub bins: u32,
    /// How many wedges a light has, or cells a sun has along each side. 0 without shadows.
    pub divisions: u32,
    /// A light's source radius, or the tangent of half of a sun's width.
    pub source: f32,
    /// Texels for each edge: 1 if all are plain blockers, or else 2.
    pub stride: u32,
}

impl PackedShadow {
    pub const NONE: Self = Self { bins: 0, divisions: 0, source: 0.0, stride: 0 };

    pub fn is_some(&self) -> bool {
        self.divisions != 0
    }
}

/// The edges that can shade one wedge or cell, nearest to the source first.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Bin {
    /// Up to this distance from a light, or depth along a sun's rays, all is lit.
    pub lit_until: f32,
    /// Past this one all is dark.
    pub dark_from: f32,
    pub first: u32,
    pub count: u32,
}

/// An edge, relative to its light, or for a sun to the frame's origin.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct PackedEdge {
    pub a: Vec2,
    pub b: Vec2,

    pub size: f32,
    pub layers: u32,
    pub owner: u32,
    pub role: u32,
}

/// The fan of rays from a surface to a source.
pub(crate) struct Rays {
    origin: Vec2,
    toward: Vec2,
    head_start: f32,
    length: f32,
    /// The slope of the outermost ray.
    spread: f32,
    /// The height that the rays gain for each unit of length.
    climb: f32,
}

impl Rays {
    pub fn to_light(position: Vec2, height: f32, source_radius: f32, surface: &Surface) -> Self {
        let at = Vec2::from(surface.position);
        let origin = at - position;
        let inverse_length = inverse_sqrt(origin.length_squared());
        let length = origin.length_squared() * inverse_length;
        Self {
            origin,
            toward: -origin * inverse_length,
            head_start: HEAD_START * (at.abs().element_sum() + length),
            length,
            spread: source_radius * inverse_length,
            climb: (height - surface.height) * inverse_length,
        }
    }

    pub fn to_sun(toward: Vec2, slant: Vec2, spread: f32, surface: &Surface) -> Self {
        let origin = Vec2::from(surface.position);
        let head_start = HEAD_START * origin.abs().element_sum();
        Self { origin, toward, head_start, length: ENDLESS, spread, climb: slant.y / slant.x }
    }

    /// A point as x to the right of the middle ray, and y along it.
    fn along_rays(&self, point: Vec2) -> Vec2 {
        let offset = point - self.origin;
        Vec2::new(offset.perp_dot(self.toward), offset.dot(self.toward) - self.head_start)
    }

    /// The stretch of the rays that is less than `headroom` above the surface.
    fn stretch_below(&self, headroom: f32) -> Vec2 {
        let whole = self.length - self.head_start;
        let level = headroom / self.climb.abs().max(1e-7);
        if self.climb < 0.0 {
            Vec2::new((-level).max(0.0), whole)
        } else {
            Vec2::new(0.0, level.min(whole))
        }
    }

    /// Covers the span of the source that the part of an edge within `stretch` hides.
    fn hide_span(&self, coverage: &mut Coverage, a: Vec2, b: Vec2, stretch: Vec2) {
        let ends = Vec2::new(a.y, b.y);
        if ends.max_element() <= stretch.x || ends.min_element() >= stretch.y {
            return;
        }
        // An end that needs no clipping keeps its bits, so that a shared corner rounds alike.
        let y = ends.max(Vec2::splat(stretch.x)).min(Vec2::splat(stretch.y));
        let rise = if (b.y - a.y).abs() > TINY { b.y - a.y } else { 1.0 };
        let x = Vec2::new(a.x, b.x) + (b.x - a.x) * ((y - ends) / rise);
        let slopes = x / y.max(1e-12 * x.abs() + TINY) + Vec2::new(-SLOPE_MARGIN, SLOPE_MARGIN);
        let span = (slopes / self.spread.max(LEAST_SPREAD)).clamp(Vec2::NEG_ONE, Vec2::ONE);
        if span.x < span.y && stretch.x < stretch.y {
            coverage.cover(span);
        }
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
}

impl Inside {
    fn count_crossing(&mut self, entering: f32, how_far: f32, light_depth: f32) {
        if light_depth == 0.0 {
            self.dark += entering;
            return;
        }
        self.soaking += entering;
        if entering > 0.0 && how_far < self.entry.x {
            self.entry = Vec2::new(how_far, light_depth);
        }
    }

    fn cross_rim(&mut self, a: Vec2, b: Vec2, whole: f32, light_depth: f32) {
        // Each corner is on one side for both of its edges, so the counts always pair up.
        let entering = f32::from(a.x > 0.0) - f32::from(b.x > 0.0);
        if entering != 0.0 {
            let how_far = a.y + (b.y - a.y) * (a.x / (a.x - b.x));
            if how_far > 0.0 && how_far < whole {
                self.count_crossing(entering, how_far, light_depth);
            }
        }
    }

    fn light_left(&self) -> f32 {
        if self.dark != 0.0 {
            return 0.0;
        }
        let left = 1.0 - self.entry.x.min(self.entry.y) / self.entry.y;
        if self.soaking > 0.0 { left * left } else { 1.0 }
    }
}

/// The share of the source that `surface` sees past `edges`, which are nearest to it first.
pub(crate) fn visibility(
    rays: &Rays,
    surface: &Surface,
    edges: impl Iterator<Item = PackedEdge>,
) -> f32 {
    let whole = rays.length - rays.head_start;
    let mut coverage = Coverage::NONE;
    let mut inside = Inside { dark: 0.0, soaking: 0.0, entry: Vec2::new(ENDLESS, 1.0) };
    for edge in edges {
        let (a, b) = (rays.along_rays(edge.a), rays.along_rays(edge.b));
        // This edge is further from the source than any ray is, and so are all that follow.
        if a.y.max(b.y) < 0.0 && rays.spread <= 1.0 && edge.role != ENCLOSURE {
            break;
        }
        let own = edge.owner != 0 && edge.owner == surface.owner;
        if own || edge.layers & surface.shadow_layers == 0 {
            continue;
        }
        match edge.role {
            RIM => inside.cross_rim(a, b, whole, edge.size),
            ENCLOSURE => inside.count_crossing(edge.a.x, whole, edge.size),
            _ if a.perp_dot(b) < 0.0 => {
                rays.hide_span(&mut coverage, a, b, rays.stretch_below(edge.size - surface.height));
                if coverage.is_full() {
                    break;
                }
            }
            _ => {}
        }
    }
    coverage.uncovered() * inside.light_left()
}

fn walk_bin(
    data: &Data,
    shadow: &PackedShadow,
    index: u32,
    depth: f32,
    rays: &Rays,
    surface: &Surface,
) -> f32 {
    let bin: Bin = data.get(shadow.bins + index);
    if depth <= bin.lit_until || surface.shadow_layers == 0 {
        return 1.0;
    }
    if depth > bin.dark_from {
        return 0.0;
    }
    let edges = (0..bin.count).map(|place| {
        let address = bin.first + place * shadow.stride;
        if shadow.stride == 2 {
            return data.get(address);
        }
        let [a, b] = data.get(address);
        PackedEdge { a, b, size: ENDLESS, layers: ALL_LAYERS, owner: 0, role: BLOCKER }
    });
    visibility(rays, surface, edges)
}

pub(crate) fn point_shadow(
    data: &Data,
    shadow: &PackedShadow,
    position: Vec2,
    height: f32,
    surface: &Surface,
) -> f32 {
    if !shadow.is_some() {
        return 1.0;
    }
    let rays = Rays::to_light(position, height, shadow.source, surface);
    let wedge = wedge_of(rays.origin, shadow.divisions);
    walk_bin(data, shadow, wedge, rays.length - rays.head_start, &rays, surface)
}

pub(crate) fn sun_shadow(
    data: &Data,
    shadow: &PackedShadow,
    grid: &SunGrid,
    toward: Vec2,
    slant: Vec2,
    surface: &Surface,
) -> f32 {
    if !shadow.is_some() {
        return 1.0;
    }
    let rays = Rays::to_sun(toward, slant, shadow.source, surface);
    let place = Vec2::new(rays.origin.perp_dot(toward), -rays.origin.dot(toward));
    let cell = grid.cell_of(place, shadow.divisions);
    let index = cell.y * shadow.divisions + cell.x;
    walk_bin(data, shadow, index, place.y - rays.head_start, &rays, surface)
}
