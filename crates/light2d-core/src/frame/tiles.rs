//! The lists of the lights that reach each tile of the screen.

use alloc::vec::Vec;
use core::{f32::consts::PI, ops::Range};

use glam::{DMat2, DVec2, UVec2};

use super::{Data, View};
use crate::{
    Camera, Cone, Error, Light, Shape,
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
    columns: Range<u16>,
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
    /// For each row.
    runs: Vec<Vec<Run>>,
    entries: u64,
    /// For each tile of a row, first the change in length from the list before, then where to write next.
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
        let radius = f64::from(light.reach()) * self.tiles_per_unit * 1.0002 + MARGIN;
        let nearest = center.clamp(self.extent[0], self.extent[1]);
        (nearest.distance_squared(center) < radius * radius).then(|| {
            // A tube's beam starts from all along it.
            let narrow =
                |cone: &Cone| cone.outer < 0.99 * PI && !matches!(light.shape, Shape::Line(_));
            let sides = light.beam().filter(narrow).map(|cone| {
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
        let last = (self.size - 1).as_dvec2();
        let [first_row, last_row] = indices(center.y + DVec2::new(-radius, radius), last.y);
        // The outer rows and columns run on to the extent.
        let [least, greatest] = self.extent.map(|corner| corner - center);
        let mut top = if first_row == 0 { least.y } else { f64::from(first_row) - center.y };
        let mut entries = 0;
        for (row, runs) in
            (first_row..).zip(&mut self.runs[first_row.into()..usize::from(last_row) + 1])
        {
            let bottom = if row == last_row { greatest.y } else { f64::from(row + 1) - center.y };
            let span = footprint.across(top, bottom);
            top = bottom;
            if (span.x <= span.y) & (span.x <= greatest.x) & (span.y >= least.x) {
                let [left, right] = indices(center.x + span, last.x);
                runs.push(Run { columns: left..right + 1, entry });
                entries += u32::from(right + 1 - left);
            }
        }
        self.entries += u64::from(entries);
        Error::check_limit(
            "entries in the tiles' light lists",
            self.entries,
            MAX_LIST_ENTRIES.into(),
        )
    }

    /// Appends a texel for each tile and then the lists, and tells `view` how to find them.
    pub fn store(&mut self, data: &mut Data, view: &mut View) -> Result<(), Error> {
        let columns = self.size.x as usize;
        let (address, _) = data.allocate(columns * self.size.y as usize)?;
        // One row at a time, so that its lists stay in the cache while they are filled.
        for (row, runs) in (0..self.size.y).zip(&self.runs) {
            self.cursors.clear();
            self.cursors.resize(columns + 1, 0);
            for run in runs {
                let (start, end) = (usize::from(run.columns.start), usize::from(run.columns.end));
                self.cursors[start] = self.cursors[start].wrapping_add(1);
                self.cursors[end] = self.cursors[end].wrapping_sub(1);
            }
            let (first, mut length, mut texels) = (data.next_address(), 0_u32, 0);
            for (tile, cursor) in (row * self.size.x..).zip(&mut self.cursors[..columns]) {
                length = length.wrapping_add(*cursor);
                *cursor = texels * 4;
                data.set(
                    address + tile,
                    &[first + texels, first + texels + length.div_ceil(4), length, 0],
                );
                texels += length.div_ceil(4);
            }
            let lists = data.allocate(texels as usize)?.1.as_flattened_mut();
            for &Run { ref columns, entry } in runs {
                for cursor in &mut self.cursors[columns.start.into()..columns.end.into()] {
                    let place = *cursor;
                    *cursor = place + 1;
                    lists[place as usize] = entry;
                }
            }
        }

        view.to_tile = [self.to_tile.x_axis.as_vec2(), self.to_tile.y_axis.as_vec2()];
        view.tile_offset = self.offset.as_vec2();
        view.last_tile = (self.size - 1).as_vec2();
        (view.tiles, view.tile_columns) = (address, self.size.x);
        Ok(())
    }
}

/// The rows or columns that hold two places.
#[inline]
fn indices(places: DVec2, last: f64) -> [u16; 2] {
    // Adding 2⁵² leaves a number, rounded, in the low bits. A cast costs several times as much.
    let shifted = (places - 0.5).clamp(DVec2::ZERO, DVec2::splat(last)) + 4_503_599_627_370_496.0;
    [shifted.x.to_bits() as u16, shifted.y.to_bits() as u16]
}

impl Footprint {
    /// The least and greatest x between two ys, all relative to the centre. The least is the
    /// greater if there is none.
    #[inline]
    fn across(&self, top: f64, bottom: f64) -> DVec2 {
        let gap = if top > 0.0 {
            top
        } else if bottom < 0.0 {
            bottom
        } else {
            0.0
        };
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
