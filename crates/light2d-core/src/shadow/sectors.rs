//! Which of a light's listed edges can shade each of a few directions.
//!
//! The cell pass looks only at those. Unlike wedges, sectors are bits, and take no sorting or copying.

use glam::{Vec2, Vec4};

use super::{
    Casters,
    survey::lanes,
    wedges::{ANGLE_MARGIN, pseudo_angles},
};
use crate::{frame::Texel, math::sqrt};

pub(crate) const SECTORS: u32 = 16;
const SECTORS_PER_ANGLE: f32 = SECTORS as f32 / 4.0;

/// Sets a texel for each sector, with a bit for each caster.
#[inline]
pub(super) fn fill(masks: &mut [Texel], casters: &Casters) {
    // An edge's bit is flipped where its sectors start and where they end, in two turns.
    let mut flips = [[0_u32; 4]; 2 * SECTORS as usize];
    let source = Vec4::splat(casters.source);
    for (start, some) in (0..).step_by(4).zip(casters.list.chunks(4)) {
        let caster = |lane: usize| &some[lane.min(some.len() - 1)];
        let ends = |lane| Vec4::from((caster(lane).edge.a, caster(lane).edge.b));
        let [ax, ay, bx, by] = lanes([ends(0), ends(1), ends(2), ends(3)]);
        let near = Vec4::new(caster(0).near, caster(1).near, caster(2).near, caster(3).near);
        // A tangent is more than its angle, and a pseudo-angle grows no faster than an angle.
        let fringe = source / (near * near - source * source).abs().sqrt() + ANGLE_MARGIN;
        let (a, b) = (pseudo_angles(ax, ay), pseudo_angles(bx, by));
        let (low, high) = (a.min(b), a.max(b));
        let wraps = (high - low).cmpgt(Vec4::splat(2.0));
        let (first, last) = (Vec4::select(wraps, high, low), Vec4::select(wraps, low + 4.0, high));
        // So near to half a turn, rounding could have chosen the wrong half.
        let is_narrow = near.cmpgt(source) & (last - first + fringe).cmplt(Vec4::splat(1.85));
        let first = sectors_of(Vec4::select(is_narrow, first - fringe, Vec4::splat(0.1)));
        let last = sectors_of(Vec4::select(is_narrow, last + fringe, Vec4::splat(3.9)));
        for lane in 0..some.len() {
            let from = first[lane] % SECTORS;
            let to = from + last[lane].wrapping_sub(first[lane]) + 1;
            let (word, bit) = (start / 32 % 4, 1 << ((start + lane) % 32));
            flips[from as usize][word] ^= bit;
            flips[to as usize % flips.len()][word] ^= bit;
        }
    }
    let mut running = 0_u128;
    for (turn, flips) in flips.chunks(SECTORS as usize).enumerate() {
        for (mask, &flip) in masks.iter_mut().zip(flips) {
            running ^= bytemuck::cast::<_, u128>(flip);
            let earlier = if turn == 0 { 0 } else { bytemuck::cast::<_, u128>(*mask) };
            *mask = bytemuck::cast(earlier | running);
        }
    }
}

/// The sectors that hold four pseudo-angles, give or take whole turns.
#[inline]
fn sectors_of(angles: Vec4) -> [u32; 4] {
    // Adding 1.5 · 2²³ leaves a number, rounded, in the low bits.
    bytemuck::cast((angles * SECTORS_PER_ANGLE - 0.5 + 12_582_912.0).to_array())
}

/// The sectors that a disc is in, if it is `radius` wide for each unit of its distance along `axis`.
pub(super) fn sectors_around(axis: Vec2, radius: f32) -> core::ops::RangeInclusive<u32> {
    let fringe = (radius / sqrt((1.0 - radius * radius).max(1e-6))).min(2.0);
    let angle = pseudo_angles(Vec4::splat(axis.x), Vec4::splat(axis.y)).x + 4.0;
    ((angle - fringe) * SECTORS_PER_ANGLE) as u32..=((angle + fringe) * SECTORS_PER_ANGLE) as u32
}
