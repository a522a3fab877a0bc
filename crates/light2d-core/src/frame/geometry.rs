//! Triangles in pixels, and the draw calls that they fall into.

use alloc::vec::Vec;
use core::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{DMat2, DVec2, Vec2};

use crate::{Item, Texture, backend::MAPS, math::Bounds};

/// Set in a vertex's `material` if its picture is mirrored in the world.
pub(crate) const MIRRORED: u32 = 0x8000_0000;

/// The steps in a pixel that corners are rounded to, as by most GPUs.
pub(crate) const SUBPIXELS: f64 = 256.0;

/// The `Vertex` of `sprite.wgsl`.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct PackedVertex {
    pub pixel: Vec2,
    pub uv: Vec2,
    pub color: [f32; 4],
    pub tangent: Vec2,
    pub material: u32,
}

/// One draw call: a run of triangles that need no other textures than these.
#[derive(Clone, Debug)]
pub struct Draw {
    indices: Range<u32>,
    multiplies: bool,
    /// Each with the first item that uses it.
    pub(crate) maps: [Option<(Texture, Item)>; MAPS],
}

impl Draw {
    /// Its part of the index buffer, counted in indices.
    pub fn indices(&self) -> Range<u32> {
        self.indices.clone()
    }

    /// Whether to blend its colour with the factors "destination" and "one minus source alpha",
    /// and keep the target's alpha. Otherwise it is blended as premultiplied colour.
    pub fn multiplies(&self) -> bool {
        self.multiplies
    }

    /// The maps to bind. Where there is none, any texture will do.
    pub fn textures(&self) -> [Option<Texture>; MAPS] {
        self.maps.map(|map| map.map(|(texture, _)| texture))
    }
}

/// A vertex before it is rounded.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Corner {
    pub pixel: DVec2,
    pub uv: DVec2,
    pub color: glam::Vec4,
    pub tangent: Vec2,
}

#[derive(Debug, Default)]
pub(crate) struct Geometry {
    pub vertices: Vec<PackedVertex>,
    pub indices: Vec<u32>,
    pub draws: Vec<Draw>,
}

impl Geometry {
    pub fn clear(&mut self) {
        self.vertices.clear();
        self.indices.clear();
        self.draws.clear();
    }

    /// Continues the last draw if it can bind these maps too, and else starts another.
    pub(super) fn bind(&mut self, maps: [Option<Texture>; MAPS], multiplies: bool, item: Item) {
        let fits = |draw: &Draw| {
            let mut slots = draw.textures().into_iter().zip(maps);
            draw.multiplies == multiplies
                && slots
                    .all(|(bound, wanted)| bound.is_none() || wanted.is_none() || bound == wanted)
        };
        if !self.draws.last().is_some_and(fits) {
            let end = self.indices.len() as u32;
            self.draws.push(Draw { indices: end..end, multiplies, maps: [None; MAPS] });
        }
        let slots = self.draws.last_mut().into_iter().flat_map(|draw| &mut draw.maps);
        for (slot, wanted) in slots.zip(maps) {
            *slot = slot.or(wanted.map(|texture| (texture, item)));
        }
    }

    /// Adds a convex polygon to the last draw.
    #[inline]
    pub(super) fn push(&mut self, corners: &[Corner], material: u32) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners.iter().map(|corner| PackedVertex {
            pixel: snap(corner.pixel).as_vec2(),
            uv: corner.uv.as_vec2(),
            color: corner.color.into(),
            tangent: corner.tangent,
            material,
        }));
        for last in first + 2..first + corners.len() as u32 {
            self.indices.extend([first, last - 1, last]);
        }
        if let Some(draw) = self.draws.last_mut() {
            draw.indices.end = self.indices.len() as u32;
        }
    }
}

/// Rounds to subpixels. Graphics APIs disagree on whether an edge through the middles of pixels
/// covers them, so such a corner moves one step up or left, and all take the same side.
#[inline]
fn snap(pixel: DVec2) -> DVec2 {
    // Clipped corners are above this, so the cast rounds down with no call to `floor`.
    const OFFSET: f64 = 16_384.0 * SUBPIXELS;
    pixel.map(|place| {
        let steps = (place * SUBPIXELS + (OFFSET + 0.5)) as i32;
        let tie = steps % SUBPIXELS as i32 == SUBPIXELS as i32 / 2;
        (f64::from(steps - i32::from(tie)) - OFFSET) / SUBPIXELS
    })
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
    let [a, b, c, d] = gradient.to_cols_array().map(f64::abs);
    let square = (a + d).min(b + c) < 1e-5 * (a + d).max(b + c);
    let step = if square { 2.0 / SUBPIXELS } else { 0.0 };
    for corner in corners {
        corner.uv += gradient * (snap(corner.pixel) - corner.pixel + step);
    }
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
