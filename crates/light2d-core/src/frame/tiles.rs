//! The lists of the lights that reach each tile of the screen.

use alloc::vec::Vec;
use core::{f32::consts::PI, ops::Range};

use glam::{DMat2, DVec2, UVec2};

use super::{Data, View};
use crate::{
    Camera, Error, Light,
    limits::MAX_LIST_ENTRIES,
    math::{Bounds, heading, sqrt64, widen},
};

const TILE_SIDE_IN_PIXELS: f64 = 24.0;
/// How far the grid follows upright sprites' feet out of the view. Its outer tiles hold the rest.
const MOST_TILES_OUTSIDE: f64 = 16.0;
/// In tiles. It covers the shader's rounding of a ground point.
const MARGIN: f64 = 1.0 / 256.0;

/// The tiles of one row that a light reaches.
#[derive(Clone, Debug)]
struct Run {
    tiles: Range<u32>,
    entry: u32,
}

/// The grid and its lists while they are filled. All lengths are in tiles.
#[derive(Debug, Default)]
pub(super) struct Tiles {
    size: UVec2,
    center: DVec2,
    to_tile: DMat2,
    offset: DVec2,
    tiles_per_unit: f64,
    /// The corners of where surfaces can be, which may be outside the grid.
    extent: [DVec2; 2],
    /// Kept by row, so that filling the lists stays within the cache.
    runs: Vec<Vec<Run>>,
    entries: u64,
    /// For each tile, first the change in length from the list before, then where to write next.
    cursors: Vec<u32>,
}

/// The part of a grid that a light reaches: a disc, cut by the sides of a narrow cone.
pub(super) struct Footprint {
    center: DVec2,
    radius: f64,
    /// Unit vectors that point from each side into the cone.
    sides: Option<[DVec2; 2]>,
}

impl Tiles {
    /// Starts a grid for surfaces within `pixels`.
    pub fn reset(&mut self, camera: &Camera, pixels: Bounds) {
        let [min, max] = [pixels.min, pixels.max].map(|corner| corner / TILE_SIDE_IN_PIXELS);
        let first = min.max(DVec2::splat(-MOST_TILES_OUTSIDE)).floor();
        let end = max.min(camera.size() / TILE_SIDE_IN_PIXELS + MOST_TILES_OUTSIDE).ceil();
        self.size = (end - first).as_uvec2();
        self.center = widen(camera.center);
        self.to_tile = camera.to_pixels() / TILE_SIDE_IN_PIXELS;
        self.offset = camera.size() / (2.0 * TILE_SIDE_IN_PIXELS) - first;
        self.tiles_per_unit = camera.scale() / TILE_SIDE_IN_PIXELS;
        self.extent = [min - first, max - first];
        self.runs.resize_with(self.runs.len().max(self.size.y as usize), Vec::new);
        self.runs.iter_mut().for_each(Vec::clear);
        self.entries = 0;
    }

    /// Where a light falls, unless it is clear of every surface.
    pub fn footprint(&self, light: &Light) -> Option<Footprint> {
        let center = self.to_tile * (widen(light.position) - self.center) + self.offset;
        // The shader's rounding grows with the distance, and a light on a wall is nudged.
        let radius = f64::from(light.radius) * self.tiles_per_unit * 1.0002 + MARGIN;
        let nearest = center.clamp(self.extent[0], self.extent[1]);
        (nearest.distance_squared(center) < radius * radius).then(|| {
            let sides = light.cone.filter(|cone| cone.outer < 0.99 * PI).map(|cone| {
                // Near the axis, the shader's cosine cannot tell angles apart any finer than this.
                let half = heading(cone.outer / 2.0 + 2e-3);
                [1.0, -1.0].map(|side| {
                    let inwards = heading(cone.direction).rotate(DVec2::new(half.y, side * half.x));
                    self.to_tile * inwards / self.tiles_per_unit
                })
            });
            Footprint { center, radius, sides }
        })
    }

    /// Lists `entry` in every tile of a footprint.
    pub fn add(&mut self, footprint: &Footprint, entry: u32) -> Result<(), Error> {
        let &Footprint { center, radius, .. } = footprint;
        let last = self.size - 1;
        for row in index(center.y - radius, last.y)..index(center.y + radius, last.y) + 1 {
            let top = if row == 0 { self.extent[0].y } else { row.into() };
            let bottom = if row == last.y { self.extent[1].y } else { f64::from(row + 1) };
            let [left, right] = footprint.across(top - center.y, bottom - center.y);
            let (left, right) = (center.x + left, center.x + right);
            if left <= right && left <= self.extent[1].x && right >= self.extent[0].x {
                let (left, right) = (index(left, last.x), index(right, last.x));
                let start = row * self.size.x;
                self.runs[row as usize].push(Run { tiles: start + left..start + right + 1, entry });
                self.entries += u64::from(right + 1 - left);
            }
        }
        Error::check_limit(
            "entries in the tiles' light lists",
            self.entries,
            MAX_LIST_ENTRIES.into(),
        )
    }

    /// Appends a texel for each tile and then the lists, and tells `view` how to find them.
    pub fn store(&mut self, data: &mut Data, view: &mut View) -> Result<(), Error> {
        let count = self.size.element_product() as usize;
        self.cursors.clear();
        self.cursors.resize(count + 1, 0);
        for Run { tiles, .. } in self.runs.iter().flatten() {
            let [start, end] = [tiles.start, tiles.end].map(|tile| tile as usize);
            self.cursors[start] = self.cursors[start].wrapping_add(1);
            self.cursors[end] = self.cursors[end].wrapping_sub(1);
        }

        let (address, headers) = data.allocate(count)?;
        let (mut length, mut texels) = (0_u32, 0);
        for (header, cursor) in headers.iter_mut().zip(&mut self.cursors) {
            length = length.wrapping_add(*cursor);
            *cursor = texels * 4;
            let first = address + count as u32 + texels;
            *header = [first, first + length.div_ceil(4), length, 0];
            texels += length.div_ceil(4);
        }
        let lists = data.allocate(texels as usize)?.1.as_flattened_mut();
        for Run { tiles, entry } in self.runs.iter().flatten() {
            for cursor in &mut self.cursors[tiles.start as usize..tiles.end as usize] {
                lists[*cursor as usize] = *entry;
                *cursor += 1;
            }
        }

        view.to_tile = [self.to_tile.x_axis.as_vec2(), self.to_tile.y_axis.as_vec2()];
        view.tile_offset = self.offset.as_vec2();
        view.last_tile = (self.size - 1).as_vec2();
        (view.tiles, view.tile_columns) = (address, self.size.x);
        Ok(())
    }
}

/// The row or column that holds `place`.
#[inline]
fn index(place: f64, last: u32) -> u32 {
    (place as i32).clamp(0, last as i32) as u32
}

impl Footprint {
    /// The least and greatest x between two ys, all relative to the centre. The least is the
    /// greater if there is none.
    #[inline]
    fn across(&self, top: f64, bottom: f64) -> [f64; 2] {
        let gap = top.max(-bottom).max(0.0);
        let half = sqrt64((self.radius * self.radius - gap * gap).max(0.0));
        let (mut left, mut right) = (-half, half);
        for side in self.sides.iter().flatten() {
            // Inside is where side.x · x + side.y · y ≥ 0, at the y that allows the most.
            let slack = (side.y * top).max(side.y * bottom) + MARGIN + 2e-4 * self.radius;
            let limit = -slack / side.x;
            if side.x.is_sign_positive() {
                left = left.max(limit);
            } else {
                right = right.min(limit);
            }
        }
        [left, right]
    }
}
