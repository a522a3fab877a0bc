//! Where the probes of bounce light stand.

use glam::{DVec2, IVec2, Vec3};

use crate::{
    Bounce, Camera, Error,
    error::check_limit,
    layout::view::PackedBounce,
    limits::MAX_BOUNCE_CELLS,
    math::{Bounds, widen},
    scene::Stretch,
};

/// Where a probe stands in its cell. That keeps it off the walls and the diagonals of a tile map.
const OFFSET: DVec2 = DVec2::new(0.513, 0.529);
/// In cells, how far the grid follows upright sprites' feet out of the margin.
const MOST_OUTSIDE: f64 = 64.0;
/// On a grid that is too large for this level, more of its rays are joined end to end.
pub(super) const HIGHEST_LEVEL: i32 = Bounce::PERIOD.ilog2() as i32;

/// The grid of probes. It lies on the ground, and keeps its place there as the camera moves.
#[derive(Clone, Copy, Debug)]
pub(in crate::frame) struct Grid {
    pub size: IVec2,
    /// The ground around the frame's origin that gives light.
    pub window: Bounds,
    /// The first and the last probe that sprites read.
    pub(super) received: [IVec2; 2],
    /// The ground's own number for the first probe, less a multiple of the top level's spacing.
    pub(super) phase: IVec2,
    pub(super) top_level: i32,
    pub(super) cells_per_unit: f64,
    /// The frame's origin on the ground, and its place on the grid.
    center: DVec2,
    offset: DVec2,
    half_view: DVec2,
}

impl Grid {
    /// A grid for surfaces within `lit`, which is in the world and relative to the camera's centre.
    pub fn new(
        bounce: &Bounce,
        camera: &Camera,
        stretch: Stretch,
        lit: Bounds,
    ) -> Result<Self, Error> {
        let (to_world, cell) = (camera.to_pixels().inverse(), bounce.cell_for(camera));
        let half_view = to_world.abs() * (camera.size() / 2.0) * stretch.factors();
        let half = half_view + bounce.margin_for(camera);
        let cells = (2.0 * half / cell).ceil();
        let what = "cells of bounce light in the view and its margin (make `cell` larger, or `margin` smaller)";
        check_limit(what, cells.element_product() as u64, MAX_BOUNCE_CELLS)?;
        check_limit("cells of bounce light along one side", cells.max_element() as u64, 1 << 14)?;

        let (center, window) =
            (widen(camera.center) * stretch.factors(), Bounds { min: -half, max: half });
        let of_ground = (center / cell).floor();
        let within = (center / cell - of_ground) - OFFSET;
        let probe_before = |point: DVec2| (point / cell + within).floor().as_ivec2();
        let lit = lit.scaled(stretch.factors()).intersection(window.grown(MOST_OUTSIDE * cell));
        // A point in a nook reads two probes to each side, and their shortest rays end on the grid.
        let received = [probe_before(lit.min) - 1, probe_before(lit.max) + 2];
        let first = (probe_before(window.min) - 2).min(received[0] - 1);
        let last = (probe_before(window.min) + cells.as_ivec2() + 3).max(received[1] + 1);

        // The top level's rays lie a cell further apart for each of their lengths. Light dies before that shows.
        let mut longest = cells.max_element() / 2.0;
        if bounce.sky.to_vec3() == Vec3::ZERO {
            longest = longest.min(f64::from(bounce.reach) / cell);
        }
        let top_level = (libm::ceil(libm::log2(longest)) as i32).clamp(3, HIGHEST_LEVEL);
        let phase =
            of_ground.map(|it| libm::fmod(it, f64::from(1 << top_level))).as_ivec2() + first;
        Ok(Self {
            size: last - first + 1,
            window,
            received: received.map(|it| it - first),
            phase,
            top_level,
            cells_per_unit: 1.0 / cell,
            center,
            offset: within - first.as_dvec2(),
            half_view,
        })
    }

    /// Where a point of the ground is on the grid.
    #[inline]
    pub(super) fn place(&self, ground: DVec2) -> DVec2 {
        (ground - self.center) * self.cells_per_unit + self.offset
    }

    /// The way back from [`place`](Self::place).
    pub(super) fn ground(&self, place: DVec2) -> DVec2 {
        (place - self.offset) / self.cells_per_unit + self.center
    }

    /// The places of its probes.
    pub(super) fn bounds(&self) -> Bounds {
        Bounds { min: DVec2::ZERO, max: (self.size - 1).as_dvec2() }
    }

    /// All of the uniform block's part but the addresses.
    pub(super) fn pack(&self, bounce: &Bounce) -> PackedBounce {
        let [first, last] = self.received.map(|it| it.as_vec2());
        let margin = (self.window.max.x - self.half_view.x) * self.cells_per_unit;
        PackedBounce {
            offset: self.offset.as_vec2(),
            cells_per_unit: self.cells_per_unit as f32,
            intensity: bounce.intensity,
            received: [first + 1.0, last - 1.004],
            size: self.size,
            layers: bounce.layers,
            view_bounds: [self.offset.as_vec2(), (self.half_view * self.cells_per_unit).as_vec2()],
            sky: bounce.sky.to_vec3(),
            inverse_margin: (1.0 / margin).min(1e6) as f32,
            floor: bounce.floor.to_vec3(),
            // Light that dies within a small part of a cell never reaches a probe either way.
            inverse_reach: (1.0 / (f64::from(bounce.reach) * self.cells_per_unit)).min(64.0) as f32,
            top_level: self.top_level,
            ..PackedBounce::default()
        }
    }
}
