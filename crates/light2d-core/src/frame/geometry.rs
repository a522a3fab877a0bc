//! Quads in pixels, and the draw calls that they fall into.

use alloc::vec::Vec;
use core::ops::Range;

use glam::{DVec2, DVec4, IVec4, UVec4, Vec2};

use super::{covers::Covers, polygon::Corner};
use crate::{
    Item, Texture,
    layout::{
        Data, Texel,
        bindings::{SLOTS, SLOTS_FOR},
        quad::{Attributes, Quad, RESTORES_GLOW, SHIFT_STEPS, SUBPIXELS, Uvs},
    },
    math::set_bits,
    scene::MAPS,
};

/// Where the rest of a quad is, so that those that differ only in their place share it.
/// Each has a byte in each of four words, as in a [`Quad`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Links {
    /// The address of its UVs.
    uvs: UVec4,
    /// Twice the address of its attributes, and 1 more if each corner has its own.
    attributes: UVec4,
}

#[inline]
fn spread(link: u32) -> UVec4 {
    UVec4::new(link, link >> 8, link >> 16, link >> 24) & 255
}

/// How a draw's colours meet the target's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Blending {
    Premultiplied,
    Multiplies,
    /// It multiplies, but must leave the glow as it is.
    MultipliesUnderGlow,
}

/// One draw call: a run of quads that need no other textures than these.
#[derive(Clone, Debug)]
pub struct Draw {
    quads: Range<u32>,
    blending: Blending,
    /// Each with the first item that uses it.
    pub(crate) maps: [Option<(Texture, Item)>; SLOTS],
    pub(super) working: Option<usize>,
    is_over_bloom: bool,
    part: usize,
}

impl Draw {
    /// The number of the [part](crate::Canvas::split) of its frame that it is in.
    pub fn part(&self) -> usize {
        self.part
    }

    /// Which of the frame's quads it draws.
    pub fn quads(&self) -> Range<u32> {
        self.quads.clone()
    }

    /// Whether to blend its colour with the factors "destination" and "one minus source alpha",
    /// and keep the target's alpha. Otherwise it is blended as premultiplied colour.
    pub fn multiplies(&self) -> bool {
        self.blending != Blending::Premultiplied
    }

    /// What to bind as the map at `index` in [`GLSL_MAPS`](crate::backend::GLSL_MAPS). If there is
    /// none, any texture will do.
    pub fn map(&self, index: usize) -> Option<Texture> {
        self.maps.get(index)?.map(|(texture, _)| texture)
    }

    /// The number of one of the frame's [own textures](crate::backend::Upload::all_textures), if that is to
    /// be bound as its first map. An [`Upload::new`](crate::backend::Upload::new) has no such draw.
    pub fn frame_texture(&self) -> Option<usize> {
        self.working
    }

    /// Binds those of a material's maps that it lacks, and returns four bits for each with its slot. If some
    /// map has no room in the first `choices` of its slots, it stays as it was.
    #[inline]
    fn take(&mut self, maps: [Option<Texture>; MAPS], choices: usize, item: Item) -> Option<u32> {
        // A bit for each slot that this call has filled.
        let (mut filled, mut slots) = (0, 0);
        for (map, wanted) in maps.iter().enumerate() {
            let mut slot = Some(map);
            if let Some(texture) = *wanted {
                let allowed = || SLOTS_FOR[map][..choices].iter().copied();
                slot = allowed().find(|&it| self.map(it) == Some(texture));
                if slot.is_none() {
                    slot = allowed().find(|&it| self.maps[it].is_none());
                    if let Some(free) = slot {
                        (self.maps[free], filled) = (Some((texture, item)), filled | 1 << free);
                    }
                }
            }
            let Some(slot) = slot else {
                set_bits(filled).for_each(|it| self.maps[it as usize] = None);
                return None;
            };
            slots |= (slot as u32) << (4 * map);
        }
        Some(slots)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Geometry {
    pub quads: Vec<Quad>,
    pub draws: Vec<Draw>,
    /// UVs, attributes and materials. They join the frame's data once the lights are in it.
    pub records: Data,
    /// Whether some quad is not white, or has corners whose attributes differ.
    pub is_tinted: bool,
    /// Whether maps may take other slots than their own. That slows the shader a little, so it starts only once
    /// textures have come back a few times.
    pub shares_slots: bool,
    pub(super) covers: Covers,
    comebacks: u32,
    is_past_bloom: bool,
    /// The part that new draws go into.
    part: usize,
    /// The last UVs and the last attributes that were stored, and their addresses.
    last_uvs: Option<([Texel; 2], u32)>,
    last_attributes: Option<([Texel; 2], u32)>,
}

impl Geometry {
    pub fn clear(&mut self) {
        self.quads.clear();
        self.draws.clear();
        self.records.clear();
        self.covers.clear();
        (self.last_uvs, self.last_attributes, self.is_tinted) = (None, None, false);
        (self.comebacks, self.is_past_bloom, self.part) = (0, false, 0);
    }

    /// Ends the last draw after the last quad.
    pub(super) fn close_draw(&mut self) {
        if let Some(draw) = self.draws.last_mut() {
            draw.quads.end = self.quads.len() as u32;
        }
    }

    fn start_draw(&mut self, blending: Blending) {
        self.close_draw();
        self.open_draw(blending);
    }

    /// Starts a draw, once the last has been closed.
    pub(super) fn open_draw(&mut self, blending: Blending) {
        let end = self.quads.len() as u32;
        self.draws.push(Draw {
            quads: end..end,
            blending,
            maps: [None; SLOTS],
            working: None,
            is_over_bloom: self.is_past_bloom,
            part: self.part,
        });
    }

    /// Continues the last draw if it can bind these maps too, and else starts another. Returns their slots.
    pub(super) fn bind(
        &mut self,
        maps: [Option<Texture>; MAPS],
        blending: Blending,
        item: Item,
    ) -> u32 {
        if let [earlier @ .., last] = &mut self.draws[..]
            && last.blending == blending
        {
            if let Some(slots) = last.take(maps, 1, item) {
                return slots;
            }
            let had_it = |draw: &Draw| maps[0].is_some() && draw.map(0) == maps[0];
            self.comebacks += u32::from(earlier.iter().rev().take(4).any(had_it));
            self.shares_slots |= self.comebacks > 2;
            if let Some(slots) =
                self.shares_slots.then(|| last.take(maps, SLOTS_FOR[0].len(), item)).flatten()
            {
                return slots;
            }
        }
        self.start_draw(blending);
        self.draws
            .last_mut()
            .and_then(|draw| draw.take(maps, 1, item))
            .expect("each map has a slot of its own")
    }

    /// Puts the last draw, which adds the background's glow, under the others. It stays over those at
    /// the very start that multiply, such as the light on a host's picture. After each later one that
    /// would dim the glow, it adds a copy that restores as much.
    pub(super) fn insert_glow(&mut self) {
        let Some(background) = self.draws.pop() else { return };
        let dims = |draw: &Draw| draw.blending == Blending::MultipliesUnderGlow;
        let leading = self.draws.iter().take_while(|draw| dims(draw)).count();
        let count = self.draws.len();
        self.draws.extend_from_within(..leading);
        let part = self.draws[..leading].last().map_or(0, Draw::part);
        self.draws.push(Draw { is_over_bloom: false, part, ..background });
        for index in leading..count {
            let draw = self.draws[index].clone();
            self.draws.push(draw.clone());
            if dims(&draw) {
                let start = self.quads.len();
                self.quads.extend_from_within(draw.quads.start as usize..draw.quads.end as usize);
                // The last coordinate holds the highest byte of the link.
                self.quads[start..].iter_mut().for_each(|quad| quad.xs[3] |= RESTORES_GLOW >> 24);
                let quads = start as u32..self.quads.len() as u32;
                self.draws.push(Draw { quads, blending: Blending::Premultiplied, ..draw });
            }
        }
        self.draws.drain(..count);
    }

    /// Starts the next part, and returns its number.
    pub(super) fn split(&mut self) -> usize {
        self.part += 1;
        self.covers.since = self.quads.len() as u32;
        self.start_draw(Blending::Premultiplied);
        self.part
    }

    /// Puts the draws that follow over the bloom.
    pub(super) fn end_bloom(&mut self) {
        if !core::mem::replace(&mut self.is_past_bloom, true) {
            self.covers.since = self.quads.len() as u32;
            self.start_draw(Blending::Premultiplied);
        }
    }

    /// Puts the last draw, which adds the bloom, in its place, and returns that.
    pub(super) fn insert_bloom(&mut self) -> usize {
        let last = self.draws.len() - 1;
        let place = self.draws[..last].iter().position(|it| it.is_over_bloom).unwrap_or(last);
        self.draws[last].part = self.draws[place].part;
        self.draws[place..].rotate_right(1);
        place
    }

    /// Adds another's quads and draws after its own, and returns where those draws now are.
    pub(super) fn append(&mut self, other: &Self) -> Range<usize> {
        let (first, shift) = (self.draws.len(), self.quads.len() as u32);
        let moved =
            |draw: &Draw| Draw { quads: draw.quads.start + shift..draw.quads.end + shift, ..*draw };
        self.draws.extend(other.draws.iter().map(moved));
        self.quads.extend(&other.quads);
        first..self.draws.len()
    }

    /// Stores what a quad whose corners have the same attributes points to, unless the last such did.
    #[inline]
    pub(super) fn links(&mut self, [us, vs]: [DVec4; 2], attributes: Attributes) -> Links {
        self.is_tinted |= attributes.color != [1.0; 4];
        let uvs = bytemuck::cast(Uvs { us: us.as_vec4().into(), vs: vs.as_vec4().into() });
        let mut store = |last: &mut Option<_>, texels: [Texel; 2]| match *last {
            Some((same, address)) if same == texels => address,
            _ => last.insert((texels, self.records.extend(&texels))).1,
        };
        let uvs = store(&mut self.last_uvs, uvs);
        let attributes = store(&mut self.last_attributes, bytemuck::cast(attributes));
        Links { uvs: spread(uvs), attributes: spread(2 * attributes) }
    }

    /// Adds a quad to the last draw.
    #[inline(always)]
    pub(super) fn push_quad(&mut self, [xs, ys]: [DVec4; 2], Links { uvs, attributes }: Links) {
        let words = |places, link: UVec4| (snap(places).as_uvec4() << 8_u32 | link).to_array();
        self.quads.push(Quad { xs: words(xs, uvs), ys: words(ys, attributes) });
    }

    /// Adds a convex polygon to the last draw.
    pub(super) fn push_polygon(&mut self, corners: &[Corner], material: u32) {
        for second in (1..corners.len().saturating_sub(1)).step_by(2) {
            let last = if second + 2 < corners.len() { second + 2 } else { second + 1 };
            let strip = [second, 0, second + 1, last].map(|index| &corners[index]);
            let attributes = strip.map(|corner| Attributes {
                color: corner.color.into(),
                tangent: corner.tangent,
                material,
                shift: pack_shift(corner.shift),
            });
            let mut links = self.links(columns(strip.map(|corner| corner.uv)), attributes[0]);
            if attributes != [attributes[0]; 4] {
                self.is_tinted |= strip
                    .iter()
                    .any(|it| (it.color, it.tangent) != (strip[0].color, strip[0].tangent));
                links.attributes =
                    spread(2 * self.records.extend(bytemuck::cast_slice(&attributes)) + 1);
            }
            self.push_quad(columns(strip.map(|corner| corner.pixel)), links);
        }
    }
}

fn pack_shift(shift: Vec2) -> u32 {
    let steps = (shift * SHIFT_STEPS).as_ivec2().as_uvec2();
    steps.x & 0xffff | steps.y << 16
}

/// Rounds to subpixels. Graphics APIs disagree on whether an edge through the middles of pixels
/// covers them, so such a corner moves one step up or left, and all take the same side.
#[inline(always)]
pub(super) fn snap(places: DVec4) -> IVec4 {
    // Adding 1.5 · 2⁵² leaves a number, rounded, in the low bits.
    let DVec4 { x, y, z, w } = places * f64::from(SUBPIXELS) + 6_755_399_441_055_744.0;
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
