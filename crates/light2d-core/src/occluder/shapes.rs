//! Occluders from the shapes that games have.

use alloc::{vec, vec::Vec};
use core::f32::consts::{FRAC_PI_2, TAU};

use glam::Vec2;

use super::{Occluder, outline::outlines};
use crate::{
    error::{ANY, NOT_NEGATIVE, check},
    limits::MAX_SIDE,
    math::heading,
};

/// The sides of a whole circle. They stay within 0.5% of its radius.
const SIDES: u8 = 32;

impl Occluder {
    /// A solid with these corners, in either winding. Points may repeat or lie on a line.
    ///
    /// If it crosses itself, the way that most of its area winds decides which side of each edge is
    /// the inside. A loop that winds the other way still casts a shadow, but from its near side.
    pub fn polygon(points: impl IntoIterator<Item = impl Into<[f32; 2]>>) -> Self {
        Self::from_paths(Ok(vec![points.into_iter().map(Into::into).collect()]), true)
    }

    /// A thin wall through these points. Repeat the first one to close it.
    pub fn polyline(points: impl IntoIterator<Item = impl Into<[f32; 2]>>) -> Self {
        Self { solid: false, ..Self::polygon(points) }
    }

    /// A solid rectangle, centred on the origin.
    pub fn rectangle(size: impl Into<[f32; 2]>) -> Self {
        let size = size.into();
        let [x, y] = size.map(|side| side / 2.0);
        let ring = vec![[-x, -y], [x, -y], [x, y], [-x, y]];
        Self::from_paths(check("size", &size, NOT_NEGATIVE).map(|()| vec![ring]), true)
    }

    /// A solid circle around the origin, of 32 sides.
    pub fn circle(radius: f32) -> Self {
        let ring = arc(radius, 0.0).take(SIDES.into()).map(Into::into).collect();
        Self::from_paths(check("radius", &[radius], NOT_NEGATIVE).map(|()| vec![ring]), true)
    }

    /// A solid of all that is within `radius` of a line of `length`, along x and centred on the
    /// origin.
    pub fn capsule(length: f32, radius: f32) -> Self {
        let end = |side: f32| {
            let half_circle = arc(radius, -side * FRAC_PI_2).take(usize::from(SIDES) / 2 + 1);
            half_circle.map(move |point| (point + Vec2::X * (side * length / 2.0)).into())
        };
        let checked =
            check("length", &[length], NOT_NEGATIVE).and(check("radius", &[radius], NOT_NEGATIVE));
        Self::from_paths(checked.map(|()| vec![end(1.0).chain(end(-1.0)).collect()]), true)
    }

    /// The solid tiles of a grid, merged into outlines with holes, so that a wall is lit as one
    /// piece and has few edges.
    ///
    /// The tile at `[column, row]` starts at `[column, row] × tile_size`. Give a negative height to
    /// lay rows downwards in a world whose y is up, as it is by default. `is_solid` is asked once
    /// for each tile.
    ///
    /// ```
    /// # use light2d_core::Occluder;
    /// let map = [b"####", b"#..#", b"####"];
    /// let walls = Occluder::tiles([4, 3], [16.0, -16.0], |x, y| map[y][x] == b'#');
    /// assert_eq!(walls.paths().count(), 2);
    /// ```
    pub fn tiles(
        grid_size: impl Into<[u32; 2]>,
        tile_size: impl Into<[f32; 2]>,
        is_solid: impl FnMut(usize, usize) -> bool,
    ) -> Self {
        let (grid_size, tile_size) = (grid_size.into(), tile_size.into());
        let checked = check("grid_size", &grid_size.map(|n| n as f32), 0.0..=MAX_SIDE as f32)
            .and(check("tile_size", &tile_size, ANY));
        let scale = |ring: Vec<Vec2>| {
            ring.into_iter().map(|corner| (corner * Vec2::from(tile_size)).into()).collect()
        };
        let rings = checked.and_then(|()| outlines(grid_size, is_solid));
        Self::from_paths(rings.map(|rings| rings.into_iter().map(scale).collect()), true)
    }
}

fn arc(radius: f32, start: f32) -> impl Iterator<Item = Vec2> {
    (0..=SIDES).map(move |step| {
        heading(start + TAU * f32::from(step) / f32::from(SIDES)).as_vec2() * radius
    })
}
