//! The light on plain ground at a low resolution, for a [`Quality`](crate::Quality) below full.
//!
//! A texel holds twelve signed numbers of ten bits that share an exponent. For each channel, three
//! are the sum of the directions to its sources, which a normal is multiplied by. The last three are the
//! plain sum, for a surface with no normal.

use glam::{UVec2, Vec2, Vec3, Vec4};

use crate::{
    ALL_LAYERS, Surface,
    layout::{Bindings, FeatureFlags, view::WALL_MARGIN},
};

/// Whether a lightmap is for such a surface, if that shows no highlights.
pub(super) fn is_mapped(surface: &Surface) -> bool {
    (surface.layers, surface.shadow_layers, surface.owner) == (1, ALL_LAYERS, 0)
        && [surface.height, surface.depth, surface.wrap] == [0.0; 3]
        && !surface.lid
}

/// For each corner of the square that holds a place, 1 if it is on that place's side of a line, and else 0.
fn on_same_side(frame: &Bindings<'_>, index: u32, place: Vec2) -> Vec4 {
    let [x, y, offset, _] = frame.words(frame.view.walls + index).map(f32::from_bits);
    let normal = Vec2::new(x, y);
    let corners = normal.dot(place.floor()) + offset + Vec4::new(0.0, x, y, x + y);
    let inward = if normal.dot(place) + offset < 0.0 { -corners } else { corners };
    inward.cmpgt(Vec4::splat(WALL_MARGIN)).into()
}

/// The same for all the edges in that square: see `frame/walls.rs`.
fn open_corners(frame: &Bindings<'_>, place: Vec2) -> Vec4 {
    let square = place.y as u32 * frame.view.lightmap_size.x as u32 + place.x as u32;
    let runs = frame.words(frame.view.walls - 1 - square / 64);
    let [bits, first] = if square & 32 == 0 { [runs[0], runs[1]] } else { [runs[2], runs[3]] };
    let bit = 1 << (square % 32);
    if bits & bit == 0 {
        return Vec4::ONE;
    }
    let word = first + (bits & (bit - 1)).count_ones();
    let pair = frame.words(word / 4)[word as usize % 4];
    on_same_side(frame, pair & 0xffff, place) * on_same_side(frame, pair >> 16, place)
}

fn unpack_three(word: u32) -> Vec3 {
    [0, 10, 20].map(|shift| (word << shift & 0xffc0_0000).cast_signed() as f32).into()
}

fn mapped_texel(frame: &Bindings<'_>, place: UVec2, surface: &Surface) -> Vec3 {
    let texel = frame.lightmap.load(place);
    let unit = f32::from_bits((0..4).map(|word| (texel[word] & 3) << (23 + 2 * word)).sum());
    let sum = unpack_three(texel[3]);
    let Some(normal) = surface.normal.map(Vec3::from) else { return sum * unit };
    // Light from behind a normal counts against the rest, but must not eat into ambient light.
    let facing = Vec3::from([0, 1, 2].map(|word| unpack_three(texel[word]).dot(normal)));
    facing.clamp(sum.min(Vec3::ZERO), sum.max(Vec3::ZERO)) * unit
}

/// The light on a surface, unless walls part it from all the texels around it.
pub(super) fn mapped_light(frame: &Bindings<'_>, surface: &Surface) -> Option<Vec3> {
    // So that there is a texel on each side.
    let place = frame
        .view
        .lightmap_place(surface.position.into())
        .max(Vec2::ZERO)
        .min(frame.view.lightmap_size - 1.001);
    let (low, Vec2 { x, y }) = (place.as_uvec2(), place.fract());
    // No weight is 0, since any one texel may be all that is left.
    let mut weights = Vec4::new(1.0 - x, x, 1.0 - x, x) * Vec4::new(1.0 - y, 1.0 - y, y, y) + 1e-6;
    if frame.uses(FeatureFlags::SHADOWS) {
        weights *= open_corners(frame, place);
    }
    let corners =
        [low, low + UVec2::X, low + UVec2::Y, low + 1].into_iter().zip(weights.to_array());
    let sum: Vec3 =
        corners.map(|(corner, weight)| mapped_texel(frame, corner, surface) * weight).sum();
    (weights != Vec4::ZERO).then(|| sum / weights.element_sum())
}
