//! Quads in pixels, and the draw calls that they fall into.

use alloc::vec::Vec;
use core::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, DVec4, IVec4, UVec4, Vec2, Vec4};

use super::{Data, Texel, polygon::Corner};
use crate::{Item, Texture, backend::MAPS};

/// Set in a paint's `material` if its picture is mirrored in the world.
pub(crate) const MIRRORED: u32 = 0x8000_0000;

/// The steps in a pixel that corners are rounded to, as by most GPUs.
pub(crate) const SUBPIXELS: f64 = 256.0;

/// Four corners in the order of a triangle strip. A triangle repeats its last.
///
/// Each coordinate is in subpixels, above a byte of a [`Links`], whose parts run lowest first.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Quad {
    xs: [u32; 4],
    ys: [u32; 4],
}

/// Where the rest of a quad is, so that those that differ only in their place share it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Links {
    /// The address of a texel of us and one of vs.
    uvs: u32,
    /// Twice the address of a paint, and 1 more if each corner has its own.
    paints: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Paint {
    color: [f32; 4],
    tangent: Vec2,
    material: u32,
    padding: u32,
}

impl Paint {
    #[inline]
    pub fn new(color: Vec4, tangent: Vec2, material: u32) -> Self {
        Self { color: color.into(), tangent, material, padding: 0 }
    }
}

/// What the vertex shader gives for a corner, or that interpolated.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fragment {
    pub pixel: Vec2,
    pub uv: Vec2,
    pub color: Vec4,
    pub tangent: Vec2,
    pub material: u32,
}

impl Quad {
    /// `base` is the address that its links count from.
    pub fn vertex_main(&self, corner: usize, data: &Data, base: u32) -> Fragment {
        let [uvs, paints] =
            [self.xs, self.ys].map(|it| u32::from_le_bytes(it.map(|word| word as u8)));
        let [us, vs]: [[f32; 4]; 2] = data.get(base + uvs);
        let Paint { color, tangent, material, .. } =
            data.get(base + paints / 2 + paints % 2 * 2 * corner as u32);
        let pixel = [self.xs, self.ys].map(|it| (it[corner].cast_signed() >> 8) as f32);
        let (pixel, uv) = (Vec2::from(pixel) / SUBPIXELS as f32, Vec2::new(us[corner], vs[corner]));
        Fragment { pixel, uv, color: color.into(), tangent, material }
    }
}

/// One draw call: a run of quads that need no other textures than these.
#[derive(Clone, Debug)]
pub struct Draw {
    quads: Range<u32>,
    multiplies: bool,
    /// Each with the first item that uses it.
    pub(crate) maps: [Option<(Texture, Item)>; MAPS],
}

impl Draw {
    /// Which of the frame's quads it draws.
    pub fn quads(&self) -> Range<u32> {
        self.quads.clone()
    }

    /// Whether to blend its colour with the factors "destination" and "one minus source alpha",
    /// and keep the target's alpha. Otherwise it is blended as premultiplied colour.
    pub fn multiplies(&self) -> bool {
        self.multiplies
    }

    /// What to bind as the map at `index` in [`GLSL_MAPS`](crate::backend::GLSL_MAPS). If there is
    /// none, any texture will do.
    pub fn map(&self, index: usize) -> Option<Texture> {
        self.maps.get(index)?.map(|(texture, _)| texture)
    }

    pub(crate) fn textures(&self) -> [Option<Texture>; MAPS] {
        self.maps.map(|map| map.map(|(texture, _)| texture))
    }
}

#[derive(Debug, Default)]
pub(crate) struct Geometry {
    pub quads: Vec<Quad>,
    pub draws: Vec<Draw>,
    /// UVs, paints and materials. They join the frame's data once the lights are in it.
    pub records: Data,
    /// Whether some paint is not white, or differs between a quad's corners.
    pub is_tinted: bool,
    /// The last UVs and the last paint that were stored, and their addresses.
    last_uvs: Option<([Texel; 2], u32)>,
    last_paint: Option<([Texel; 2], u32)>,
}

impl Geometry {
    pub fn clear(&mut self) {
        self.quads.clear();
        self.draws.clear();
        self.records.clear();
        (self.last_uvs, self.last_paint, self.is_tinted) = (None, None, false);
    }

    /// Ends the last draw after the last quad.
    pub(super) fn close_draw(&mut self) {
        if let Some(draw) = self.draws.last_mut() {
            draw.quads.end = self.quads.len() as u32;
        }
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
            self.close_draw();
            let end = self.quads.len() as u32;
            self.draws.push(Draw { quads: end..end, multiplies, maps: [None; MAPS] });
        }
        let slots = self.draws.last_mut().into_iter().flat_map(|draw| &mut draw.maps);
        for (slot, wanted) in slots.zip(maps) {
            *slot = slot.or(wanted.map(|texture| (texture, item)));
        }
    }

    /// Stores what a quad with one paint points to, unless the last such did.
    #[inline]
    pub(super) fn links(&mut self, [us, vs]: [DVec4; 2], paint: Paint) -> Links {
        self.is_tinted |= paint.color != [1.0; 4];
        let uvs = bytemuck::cast([us.as_vec4().to_array(), vs.as_vec4().to_array()]);
        let mut store = |last: &mut Option<_>, texels: [Texel; 2]| match *last {
            Some((same, address)) if same == texels => address,
            _ => last.insert((texels, self.records.extend(&texels))).1,
        };
        let uvs = store(&mut self.last_uvs, uvs);
        Links { uvs, paints: 2 * store(&mut self.last_paint, bytemuck::cast(paint)) }
    }

    /// Adds a quad to the last draw.
    #[inline(always)]
    pub(super) fn push_quad(&mut self, [xs, ys]: [DVec4; 2], Links { uvs, paints }: Links) {
        let spread = |link: u32| UVec4::new(link, link >> 8, link >> 16, link >> 24) & 255;
        let words = |places, link| (snap(places).as_uvec4() << 8_u32 | spread(link)).to_array();
        self.quads.push(Quad { xs: words(xs, uvs), ys: words(ys, paints) });
    }

    /// Adds a convex polygon to the last draw.
    pub(super) fn push_polygon(&mut self, corners: &[Corner], material: u32) {
        for second in (1..corners.len().saturating_sub(1)).step_by(2) {
            let last = if second + 2 < corners.len() { second + 2 } else { second + 1 };
            let strip = [second, 0, second + 1, last].map(|index| &corners[index]);
            let paints = strip.map(|corner| Paint::new(corner.color, corner.tangent, material));
            let mut links = self.links(columns(strip.map(|corner| corner.uv)), paints[0]);
            if paints != [paints[0]; 4] {
                self.is_tinted = true;
                links.paints = 2 * self.records.extend(bytemuck::cast_slice(&paints)) + 1;
            }
            self.push_quad(columns(strip.map(|corner| corner.pixel)), links);
        }
    }
}

/// Rounds to subpixels. Graphics APIs disagree on whether an edge through the middles of pixels
/// covers them, so such a corner moves one step up or left, and all take the same side.
#[inline(always)]
pub(super) fn snap(places: DVec4) -> IVec4 {
    // Adding 1.5 · 2⁵² leaves a number, rounded, in the low bits.
    let DVec4 { x, y, z, w } = places * SUBPIXELS + 6_755_399_441_055_744.0;
    let low = |sum: f64| sum.to_bits() as i32;
    let steps = IVec4::new(low(x), low(y), low(z), low(w));
    // Only 0 turns negative here.
    steps + ((((steps & 255) ^ 128) - 1) >> 31)
}

/// The xs and the ys of four points.
#[inline(always)]
pub(super) fn columns([a, b, c, d]: [DVec2; 4]) -> [DVec4; 2] {
    [DVec4::new(a.x, b.x, c.x, d.x), DVec4::new(a.y, b.y, c.y, d.y)]
}
