//! How fog of war draws what is not seen.

use glam::{UVec2, Vec2, Vec3, Vec4, Vec4Swizzles};

use super::{look::in_packets, total::best_sight};
use crate::{
    ALL_LAYERS, Surface,
    layout::{Bindings, view::PackedFog},
    wide::{LANES, Mask, Wide},
};

/// How well the fog's viewers see some lanes' surfaces now.
pub(crate) fn seen_now(frame: &Bindings<'_>, (drawn, lanes): (&[Surface; LANES], u32)) -> Wide {
    let (surfaces, mut seen) = (drawn.map(|it| it.with_shadow_layers(ALL_LAYERS)), Wide::ZERO);
    in_packets(frame, (&surfaces, lanes), |packet| {
        seen = Wide::select(Mask::of(packet.lanes), best_sight(frame, packet), seen);
    });
    seen
}

/// The weights of three cells in a quadratic B-spline, for a place that is `within` the middle one.
fn spline(within: f32) -> Vec3 {
    let [before, after] = [1.0 - within, within].map(|it| 0.5 * it * it);
    Vec3::new(before, 1.0 - before - after, after)
}

/// How well a surface has been seen before.
///
/// The smoothed cells are at a half on the border between those that have been seen and the rest. Only the
/// upper half of their range is shown, so that nothing shows past that border, or through a wall. A face
/// stands on the border itself, and is known from either side, so that no wall's lid floats over nothing.
fn seen_before(frame: &Bindings<'_>, fog: &PackedFog, surface: &Surface) -> f32 {
    let place = Vec2::from(surface.position) * fog.cells_per_unit + fog.offset;
    let place = (place - 1.0).max(Vec2::ZERO).min((2 * fog.last + 1).as_vec2() + 0.999);
    let first = place.as_uvec2().min(2 * fog.last + 1);
    let UVec2 { x: column, y: row } = first / 2;
    let rows = frame.words(fog.memory + row * (fog.last.x + 1) + column);
    let [across, down] = (place - first.as_vec2()).to_array().map(spline);
    let of_row = |row: u32| {
        Vec3::from([0, 1, 2].map(|it| (row >> (8 * (it + first.x % 2)) & 255) as f32)).dot(across)
    };
    let mean = Vec3::from([0, 1, 2].map(|it| of_row(rows[it + first.y as usize % 2]))).dot(down);
    let is_face = surface.height > 0.0 && !surface.lid;
    (if is_face { mean * (8.0 / 255.0) } else { mean * (2.0 / 255.0) - 1.0 }).clamp(0.0, 1.0)
}

/// The colour of a surface that has the colour `lit` where it is seen whole.
pub(crate) fn fogged(
    frame: &Bindings<'_>,
    lit: Vec3,
    albedo: Vec3,
    surface: &Surface,
    seen: f32,
) -> Vec3 {
    if seen >= 1.0 {
        return lit;
    }
    let fog = &frame.view.fog;
    let unseen = Vec4::from(fog.unseen);
    let covered = unseen.w * (1.0 - seen_before(frame, fog, surface));
    (albedo * fog.remembered).lerp(unseen.xyz(), covered).lerp(lit, seen)
}
