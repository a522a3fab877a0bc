//! The grid of tiles over the screen, and which of them a light reaches.

use alloc::vec::Vec;
use core::{f32::consts::PI, ops::Range};

use glam::{DMat2, DVec2, UVec2, Vec2, Vec4};

use crate::{
    Camera, Cone, Light, Shape,
    layout::{View, lists::TILE_SIDE},
    math::{Bounds, heading, sqrt64, widen},
};

/// A cell's side in pixels, or in texels of a lightmap. GPUs shade blocks of about this size in step.
const CELL_SIDE: u32 = 8;
/// Cells are larger in views that would have more, as those above 4K do.
const MOST_CELLS: f64 = 150_000.0;
/// How far the grid follows upright sprites' feet out of the view. Its outer cells hold the rest.
const MOST_TILES_OUTSIDE: f64 = 8.0;
/// In tiles. It covers the shader's rounding of a ground point.
const MARGIN: f64 = 1.0 / 1024.0;

/// Some tiles that follow each other in a row, by their numbers in reading order.
pub(super) type Run = Range<u32>;

/// Adds a pair of each number in a run with `item`.
#[inline(always)]
pub(super) fn pair_with_run(pairs: &mut Vec<[u32; 2]>, run: Run, item: u32) {
    // Most runs are short. Writing four and keeping some spares a mispredicted loop.
    let (length, start) = (pairs.len() + run.len(), run.start);
    pairs.extend_from_slice(&[
        [start, item],
        [start + 1, item],
        [start + 2, item],
        [start + 3, item],
    ]);
    if run.len() > 4 {
        pairs.extend((start + 4..run.end).map(|number| [number, item]));
    }
    pairs.truncate(length);
}

/// The grid. All lengths are in tiles.
#[derive(Debug)]
pub(super) struct Tiles {
    size: UVec2,
    center: DVec2,
    to_tile: DMat2,
    offset: DVec2,
    tiles_per_unit: f64,
    /// The corners of where surfaces can be, which may be outside the grid.
    extent: [DVec2; 2],
}

/// The part of a grid that a light reaches: a disc, cut by the sides of a narrow cone.
pub(super) struct Footprint {
    center: DVec2,
    radius: f64,
    /// Unit vectors that point from each side into the cone.
    sides: Option<[DVec2; 2]>,
}

impl Tiles {
    /// A grid around the ground point `center` for surfaces within `pixels`, and for a lightmap with texels of `step` pixels. It tells
    /// `view` of both. Its outer cells also take in the ground `window`, which is relative to `center`.
    pub fn new(
        camera: &Camera,
        center: DVec2,
        [mut pixels, window]: [Bounds; 2],
        step: Option<u32>,
        view: &mut View,
    ) -> Self {
        let mut cell = f64::from(CELL_SIDE * step.unwrap_or(1));
        while camera.size().element_product() > MOST_CELLS * cell * cell {
            cell *= 2.0;
        }
        // A lightmap keeps its place in the world, or its shadows would crawl as the camera pans.
        let mut origin = DVec2::ZERO;
        if let Some(step) = step.map(f64::from) {
            let of_world = camera.size() / 2.0 - camera.to_pixels() * center;
            origin = of_world.map(|place| libm::fmod(place, step)).rem_euclid(DVec2::splat(step))
                - 2.0 * step;
            let size = (camera.size() / step).ceil() + 3.0;
            pixels = pixels.union(Bounds { min: origin, max: origin + size * step });
            view.lightmap_size = size.as_vec2();
            view.texels_per_cell = (cell / step) as f32;
        }

        let (cells, side) = (f64::from(TILE_SIDE), cell * f64::from(TILE_SIDE));
        let (mut covered, of_sprites) = (pixels, pixels);
        if !window.is_empty() {
            let corners = window.corners().map(|it| camera.to_pixels() * it + camera.size() / 2.0);
            pixels = pixels.union(Bounds::around(corners));
            // Outer cells are slow, so they must lie outside the view.
            covered = pixels.intersection(covered.grown(cell));
        }
        let in_tiles =
            |bounds: Bounds| [bounds.min, bounds.max].map(|corner| (corner - origin) / side);
        let ([min, max], [least, greatest]) = (in_tiles(pixels), in_tiles(covered));
        let first = least.max(DVec2::splat(-MOST_TILES_OUTSIDE)).floor();
        let end = greatest.min(camera.size() / side + MOST_TILES_OUTSIDE).ceil();
        let tiles = Self {
            size: (end - first).as_uvec2(),
            center,
            to_tile: camera.to_pixels() / side,
            offset: (camera.size() / 2.0 - origin) / side - first,
            tiles_per_unit: camera.scale() / side,
            extent: [min - first, max - first],
        };

        view.to_cell =
            [tiles.to_tile.x_axis, tiles.to_tile.y_axis].map(|it| (it * cells).as_vec2());
        view.cell_offset = (tiles.offset * cells).as_vec2();
        view.last_cell = tiles.size * TILE_SIDE - 1;
        let last_closed = view.last_cell.as_vec2() - Vec2::from(max.cmpgt(end));
        view.closed_cells = [min.cmplt(first).into(), last_closed];
        if !window.is_empty() {
            // Few points are lit in the rest, so those cells are not worth classifying.
            let [from, to] = in_tiles(of_sprites).map(|it| ((it - first) * cells).as_vec2());
            view.closed_cells =
                [view.closed_cells[0].max(from.floor()), view.closed_cells[1].min(to.ceil() - 1.0)];
        }
        view.lightmap_corner = (-first * cells).as_vec2() * view.texels_per_cell;
        view.pixels_per_cell = cell as f32;
        (view.tile_columns, view.tile_count) = (tiles.size.x, tiles.size.element_product());
        tiles
    }

    /// Where a light falls, unless it is clear of every surface.
    #[inline(always)]
    pub fn footprint(&self, light: &Light) -> Option<Footprint> {
        let center = self.to_tile * (widen(light.position) - self.center) + self.offset;
        // The shader's rounding grows with the distance, and a light on a wall is nudged.
        let radius = f64::from(light.reach()) * self.tiles_per_unit * 1.0002 + MARGIN;
        let nearest = center.clamp(self.extent[0], self.extent[1]);
        let is_in_view = nearest.distance_squared(center) < radius * radius;
        let sides = if is_in_view && light.cone.is_some() { self.sides_of(light) } else { None };
        is_in_view.then_some(Footprint { center, radius, sides })
    }

    fn sides_of(&self, light: &Light) -> Option<[DVec2; 2]> {
        // A tube's cone starts from all along it.
        let is_narrow =
            |cone: &Cone| cone.outer < 0.99 * PI && !matches!(light.shape, Shape::Line(_));
        let cone = light.world_cone().filter(is_narrow)?;
        // Near the axis, the shader's cosine cannot tell angles apart any finer than this.
        let half = heading(cone.outer / 2.0 + 2e-3);
        Some([1.0, -1.0].map(|side| {
            let inwards = heading(cone.direction).rotate(DVec2::new(half.y, side * half.x));
            self.to_tile * inwards / self.tiles_per_unit
        }))
    }

    /// Shows `found` the tiles of a footprint.
    #[inline(always)]
    pub fn visit(&self, footprint: &Footprint, mut found: impl FnMut(Run)) {
        let &Footprint { center, radius, .. } = footprint;
        let last = (self.size - 1).as_dvec2();
        let to_border = center.min(self.size.as_dvec2() - center).min_element();
        if (radius + MARGIN < to_border) & (radius < 1.5) & footprint.sides.is_none() {
            return self.visit_small(footprint, found);
        }
        let [first_row, last_row] = indices(center.y + DVec2::new(-radius, radius), last.y);
        // The outer rows and columns run on to the extent.
        let [least, greatest] = [self.extent[0] - center, self.extent[1] - center];
        let mut top = if first_row == 0 { least.y } else { f64::from(first_row) - center.y };
        for row in first_row..last_row + 1 {
            let bottom = if row == last_row { greatest.y } else { f64::from(row + 1) - center.y };
            let span = footprint.across(top, bottom);
            top = bottom;
            if (span.x <= span.y) & (span.x <= greatest.x) & (span.y >= least.x) {
                let [left, right] = indices(center.x + span, last.x);
                found(row * self.size.x + left..row * self.size.x + right + 1);
            }
        }
    }

    /// The same for a disc within 4 × 4 tiles of the grid, with no branch to mispredict. Some runs are empty.
    #[inline(always)]
    fn visit_small(&self, footprint: &Footprint, mut found: impl FnMut(Run)) {
        // For each mask of four tiles in a row, in four bits: the first that it has, and the one after its last.
        const STARTS: u64 = 0x0102_0103_0102_0100;
        const ENDS: u64 = 0x4444_4444_3333_2210;
        let &Footprint { center, radius, .. } = footprint;
        let [left, top] = indices(center - radius, f64::INFINITY);
        let within = (center - UVec2::new(left, top).as_dvec2()).as_vec2();
        let squared_gaps = |place: f32| {
            let gaps = ((Vec4::new(0.5, 1.5, 2.5, 3.5) - place).abs() - 0.5).max(Vec4::ZERO);
            gaps * gaps
        };
        let squared_radius = (radius * radius) as f32;
        let (across, room) = (squared_gaps(within.x), squared_radius - squared_gaps(within.y));
        for row in 0..4 {
            let shift = 4 * across.cmplt(Vec4::splat(room[row])).bitmask();
            let first = (top + row as u32) * self.size.x + left;
            let [start, end] = [STARTS, ENDS].map(|it| first + ((it >> shift) as u32 & 15));
            found(start..end);
        }
    }
}

/// The rows or columns that hold two places.
#[inline]
fn indices(places: DVec2, last: f64) -> [u32; 2] {
    // Adding 2⁵² leaves a number, rounded, in the low bits. A cast costs several times as much.
    let shifted = (places - 0.5).clamp(DVec2::ZERO, DVec2::splat(last)) + 4_503_599_627_370_496.0;
    [shifted.x.to_bits() as u32, shifted.y.to_bits() as u32]
}

impl Footprint {
    /// The least and greatest x between two ys, all relative to the centre. The least is the
    /// greater if there is none.
    #[inline(always)]
    fn across(&self, top: f64, bottom: f64) -> DVec2 {
        let gap = (if top > 0.0 { top } else { 0.0 }) + if bottom < 0.0 { bottom } else { 0.0 };
        let half = sqrt64((self.radius * self.radius - gap * gap).abs());
        let (mut left, mut right) = (-half, half);
        let Some(sides) = self.sides else { return DVec2::new(left, right) };
        for side in sides {
            // Inside is where side.x · x + side.y · y ≥ 0, at the y that allows the most.
            let slack = (side.y * top).max(side.y * bottom) + MARGIN + 2e-4 * self.radius;
            let limit = -slack / side.x;
            if side.x.is_sign_positive() {
                left = left.max(limit);
            } else {
                right = right.min(limit);
            }
        }
        DVec2::new(left, right)
    }
}
