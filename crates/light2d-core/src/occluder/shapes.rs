//! Occluders from the shapes that games have.

use alloc::{sync::Arc, vec, vec::Vec};
use core::{
    borrow::Borrow,
    f32::consts::{FRAC_PI_2, PI, TAU},
};

use glam::{UVec2, Vec2};

use super::{
    Occluder, SolidTiles,
    untangle::{join, untangle},
};
use crate::{
    Error, Item, Problem,
    error::{ANY, NOT_NEGATIVE, check},
    limits::{MAX_EDGES, MAX_SIDE},
    math::{IDENTITY, heading, sqrt, widen},
};

/// How far a round shape's sides may be from it, in world units, unless the host says.
const TOLERANCE: f32 = 0.25;

impl Occluder {
    /// A solid with these corners, in either winding. Points may repeat or lie on a line.
    ///
    /// It may cross or touch itself, and run in to a hole and back. All that it winds around is inside,
    /// and its [`paths`](Self::paths) are the outline of that.
    pub fn polygon(points: impl IntoIterator<Item = impl Into<[f32; 2]>>) -> Self {
        let ring: Vec<_> = points.into_iter().map(Into::into).collect();
        Self::from_paths(Ok(untangle(&ring).unwrap_or_else(|| vec![ring])), true)
    }

    /// A thin wall through these points. Repeat the first one to close it.
    pub fn polyline(points: impl IntoIterator<Item = impl Into<[f32; 2]>>) -> Self {
        Self::from_paths(Ok(vec![points.into_iter().map(Into::into).collect()]), false)
    }

    /// A solid rectangle, centred on the origin.
    pub fn rectangle(size: impl Into<[f32; 2]>) -> Self {
        let size = size.into();
        let [x, y] = size.map(|side| side / 2.0);
        let ring = vec![[-x, -y], [x, -y], [x, y], [-x, y]];
        Self::from_paths(check("size", &size, NOT_NEGATIVE).map(|()| vec![ring]), true)
    }

    /// A solid circle around the origin, whose sides are within a quarter of a unit of it.
    pub fn circle(radius: f32) -> Self {
        Self::circle_within(radius, TOLERANCE)
    }

    /// A solid circle whose sides are within `tolerance` of it, as far as 32 to 1,024 sides allow. Where a
    /// unit is many pixels, give a quarter of a pixel.
    pub fn circle_within(radius: f32, tolerance: f32) -> Self {
        let sides = sides(radius, tolerance);
        let ring = arc(radius, 0.0, sides).take(sides.into()).map(Into::into).collect();
        Self::from_paths(check_round(radius, tolerance).map(|()| vec![ring]), true)
    }

    /// A solid of all that is within `radius` of a line of `length`, along x and centred on the
    /// origin. Its ends are as round as a [`circle`](Self::circle).
    pub fn capsule(length: f32, radius: f32) -> Self {
        Self::capsule_within(length, radius, TOLERANCE)
    }

    /// A capsule whose ends are as for [`circle_within`](Self::circle_within).
    pub fn capsule_within(length: f32, radius: f32, tolerance: f32) -> Self {
        let sides = sides(radius, tolerance);
        let end = |side: f32| {
            let half_circle =
                arc(radius, -side * FRAC_PI_2, sides).take(usize::from(sides) / 2 + 1);
            half_circle.map(move |point| (point + Vec2::X * (side * length / 2.0)).into())
        };
        let checked = check("length", &[length], NOT_NEGATIVE).and(check_round(radius, tolerance));
        Self::from_paths(checked.map(|()| vec![end(1.0).chain(end(-1.0)).collect()]), true)
    }

    /// The solid tiles of a grid, merged into outlines with holes, so that a wall is lit as one
    /// piece and has few edges.
    ///
    /// The tile at `[column, row]` starts at `[column, row] × tile_size`. Give a negative height to
    /// lay rows downwards in a world whose y is up, as it is by default. `is_solid` is asked once
    /// for each tile. In an [`OccluderSet`](crate::OccluderSet), single tiles can be changed.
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
        let tiles = checked.map(|()| SolidTiles::new(grid_size.into(), tile_size.into(), is_solid));
        let rings = tiles
            .as_ref()
            .map_err(|problem| *problem)
            .and_then(|it| it.rings(UVec2::ZERO, it.size));
        Self { tiles: tiles.ok().map(Arc::new), ..Self::from_paths(rings, true) }
    }

    /// One solid of all that is inside any of some solids, with holes where they enclose open ground.
    ///
    /// Solids that overlap otherwise stay apart, and each casts its shadow on the next. The result has the
    /// settings of the first, and its points are in the world.
    ///
    /// ```
    /// # use light2d_core::Occluder;
    /// let cross = Occluder::joined([Occluder::rectangle([30.0, 10.0]), Occluder::rectangle([10.0, 30.0])])?;
    /// assert_eq!(cross.paths().map(<[_]>::len).collect::<Vec<_>>(), [12]);
    /// # Ok::<(), light2d_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Names the first that is invalid or is a thin wall. Also if they meet in more than
    /// [`MAX_CROSSINGS`](crate::limits::MAX_CROSSINGS) places, or lie in a heap of many thousands.
    pub fn joined(solids: impl IntoIterator<Item = impl Borrow<Self>>) -> Result<Self, Error> {
        let (mut rings, mut joined, mut edges) =
            (Vec::new(), Self::from_paths(Ok(Vec::new()), true), 0);
        for (number, solid) in solids.into_iter().enumerate() {
            let solid: &Self = solid.borrow();
            edges += solid.paths().flatten().count();
            let checked =
                solid.check().and_then(|()| solid.checked_bounds(solid.paths().flatten().copied()));
            let fits = if edges > MAX_EDGES { Err(Problem::TooManyEdges) } else { Ok(()) };
            let is_solid = if solid.solid { Ok(()) } else { Err(Problem::NotSolid) };
            let bounds = is_solid
                .and(fits)
                .and(checked)
                .map_err(|problem| problem.of(Item::Occluder(number)))?;
            if number == 0 {
                joined = Self { paths: Vec::new(), tiles: None, ..*solid };
            }
            let (first, transform) = (rings.len(), solid.placement());
            let place = |point: &[f32; 2]| transform.transform_point2(widen(*point));
            rings.extend(solid.paths().map(|path| path.iter().map(place).collect::<Vec<_>>()));
            let sides =
                rings[first..].iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
            if sides.map(|(a, b)| (a - bounds.min).perp_dot(b - bounds.min)).sum::<f64>() < 0.0 {
                rings[first..].iter_mut().for_each(|ring| ring.reverse());
            }
        }
        Ok(Self {
            paths: join(rings)?,
            position: [0.0; 2],
            rotation: 0.0,
            transform: IDENTITY,
            ..joined
        })
    }
}

fn check_round(radius: f32, tolerance: f32) -> Result<(), Problem> {
    check("radius", &[radius], NOT_NEGATIVE).and(check("tolerance", &[tolerance], NOT_NEGATIVE))
}

/// The middle of one of `n` sides is about `radius · (π / n)² / 2` inside the circle.
fn sides(radius: f32, tolerance: f32) -> u16 {
    (libm::ceilf(PI * sqrt(radius / (2.0 * tolerance))) as u16).clamp(32, 1024).next_multiple_of(4)
}

fn arc(radius: f32, start: f32, sides: u16) -> impl Iterator<Item = Vec2> {
    (0..=sides).map(move |step| {
        heading(start + TAU * f32::from(step) / f32::from(sides)).as_vec2() * radius
    })
}
