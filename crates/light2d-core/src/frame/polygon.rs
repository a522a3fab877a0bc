//! Polygons in pixels, before their corners are rounded.

use alloc::vec::Vec;

use glam::{DMat2, DVec2, Vec2, Vec2Swizzles, Vec4, Vec4Swizzles};

use super::geometry::snap;
use crate::{layout::quad::SUBPIXELS, math::Bounds};

/// A vertex before it is rounded.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Corner {
    pub pixel: DVec2,
    pub uv: DVec2,
    pub color: Vec4,
    pub tangent: Vec2,
    /// To where it would be without `pixel_align`.
    pub shift: Vec2,
}

/// How the UV changes with the pixel, across a triangle or a parallelogram.
pub(super) fn uv_gradient(corners: &[Corner]) -> DMat2 {
    let sides = |part: fn(&Corner) -> DVec2| {
        DMat2::from_cols(
            part(&corners[1]) - part(&corners[0]),
            part(&corners[2]) - part(&corners[0]),
        )
    };
    sides(|corner| corner.uv) * sides(|corner| corner.pixel).inverse_or_zero()
}

/// Keeps pixel art's texels where they belong as corners are rounded. When its rows run along the
/// screen's, whole rows of pixels can fall between two texels, and rounding would pick either at
/// random: a step to the lower right settles that as `snap` does.
pub(super) fn steady_texels(corners: &mut [Corner], gradient: DMat2) {
    let step = texel_step(gradient);
    for corner in corners {
        let snapped = snap(corner.pixel.xyxy()).xy().as_dvec2() / f64::from(SUBPIXELS);
        corner.uv += gradient * (snapped - corner.pixel + step);
    }
}

/// That step in pixels, which is 0 for a picture that is askew.
pub(super) fn texel_step(gradient: DMat2) -> f64 {
    let [a, b, c, d] = gradient.to_cols_array().map(f64::abs);
    if (a + d).min(b + c) < 1e-5 * (a + d).max(b + c) { 2.0 / f64::from(SUBPIXELS) } else { 0.0 }
}

/// Cuts a convex polygon down to `bounds`, by the method of Sutherland and Hodgman.
pub(super) fn clip(polygon: &mut Vec<Corner>, bounds: Bounds) {
    let borders =
        [(0, 1.0, bounds.min), (1, 1.0, bounds.min), (0, -1.0, bounds.max), (1, -1.0, bounds.max)];
    for (axis, inwards, border) in borders {
        let depth = |corner: &Corner| inwards * (corner.pixel[axis] - border[axis]);
        let count = polygon.len();
        for index in 0..count {
            let (from, to) = (polygon[index], polygon[(index + 1) % count]);
            if depth(&from) >= 0.0 {
                polygon.push(from);
            }
            if (depth(&from) >= 0.0) != (depth(&to) >= 0.0) {
                // From the inner end, so that two polygons cut an edge that they share alike.
                let (inner, outer) = if depth(&from) >= 0.0 { (from, to) } else { (to, from) };
                let share = depth(&inner) / (depth(&inner) - depth(&outer));
                let mut pixel = inner.pixel + (outer.pixel - inner.pixel) * share;
                pixel[axis] = border[axis];
                polygon.push(Corner {
                    pixel,
                    uv: inner.uv + (outer.uv - inner.uv) * share,
                    color: inner.color + (outer.color - inner.color) * share as f32,
                    shift: inner.shift.lerp(outer.shift, share as f32),
                    tangent: inner.tangent + (outer.tangent - inner.tangent) * share as f32,
                });
            }
        }
        polygon.drain(..count);
    }
    for corner in polygon {
        corner.pixel = corner.pixel.clamp(bounds.min, bounds.max);
    }
}

/// The direction of a picture's right in the world, and whether the picture is mirrored there,
/// given where its u and v run. Lengths play no part, and a shear is shared between the two.
pub(super) fn picture_axes(uv_to_world: DMat2) -> (Vec2, bool) {
    // Most pictures are not turned, and need none of the square roots.
    let [width, turn, shear, height] = uv_to_world.to_cols_array();
    if turn == 0.0 && shear == 0.0 && (width * height).is_normal() {
        return (Vec2::new(1_f32.copysign(width as f32), 0.0), width * height > 0.0);
    }
    let right = uv_to_world.x_axis.normalize_or_zero();
    let up = -uv_to_world.y_axis.normalize_or_zero();
    let mirrored = right.perp_dot(up) < 0.0;
    let tangent = if mirrored { right + up.perp() } else { right - up.perp() };
    (tangent.as_vec2().normalize_or(Vec2::X), mirrored)
}
