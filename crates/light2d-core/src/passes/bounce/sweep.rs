//! Where a [`Sweep`]'s rays and cones are, in its texture and on the grid.

use glam::{IVec2, Vec2Swizzles, Vec4, Vec4Swizzles};

use crate::layout::{Bindings, bounce::Sweep};

/// A vector in a quarter's own axes, in those of the grid.
#[inline]
pub(crate) fn turned(quarter: i32, own: IVec2) -> IVec2 {
    let signed = IVec2::new(if quarter >= 2 { -own.x } else { own.x }, own.y);
    if quarter & 1 == 1 { signed.yx() } else { signed }
}

/// The probe at a column of level 0, and at an x of the texture.
pub(super) fn sweep_probe(sweep: &Sweep, column: i32, x: i32) -> IVec2 {
    turned(sweep.quarter, IVec2::new(column + sweep.origin, x - sweep.rows.x))
}

/// Whether an x, and a column of the level that it reads, are on the grid. That column is counted from the first.
#[inline]
pub(super) fn sweep_holds(sweep: &Sweep, x: i32, column: i32) -> bool {
    (sweep.rows.x..sweep.rows.y).contains(&x) && column < sweep.other_count
}

#[inline]
pub(crate) fn rays_at(level: i32) -> i32 {
    (2 << level) + 1
}

/// The column, counted from the first, and the ray that a y of a texture of rays stands for.
#[inline]
pub(super) fn column_and_ray(level: i32, y: i32) -> (i32, i32) {
    (y / rays_at(level), y % rays_at(level))
}

/// What is left of light after this many cells.
#[inline]
pub(super) fn fade_over(frame: &Bindings<'_>, distance: f32) -> f32 {
    libm::expf(-distance * frame.view.bounce.inverse_reach)
}

/// A ray, and behind it another or a cone.
#[inline]
pub(super) fn join(near: Vec4, fade: f32, far: Vec4) -> Vec4 {
    (near.xyz() + far.xyz() * (near.w * fade)).extend(near.w * far.w)
}
