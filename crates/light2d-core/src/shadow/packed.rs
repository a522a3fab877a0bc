//! A source's edges as they lie in a frame, and the way from a surface to those that can shade it.
//!
//! A light with few edges lists them, and the cell pass picks out those for each cell. Any other
//! source files them into bins.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

use super::{
    Casters, SunGrid,
    few::{NAME_BITS, NAMED, named, past_named},
    sectors::{self, MASKS},
    verdict::{FIRST_GROUP, GROUPS, LIT_UP, UNKNOWN},
    visibility::{BLOCKER, PackedEdge, Rays, visibility},
    wedges::wedge_of,
};
use crate::{
    Error, Surface,
    frame::{Data, Texel, lists::set_bits},
    math::ENDLESS,
};

/// Set beside the address of edges that take two texels each. Plain blockers take one.
pub(crate) const WIDE_EDGES: u32 = 0x8000_0000;
/// Set beside the address of a list. Without it, the address is that of bins.
pub(crate) const LISTED_EDGES: u32 = 0x4000_0000;
pub(crate) const EDGE_ADDRESS: u32 = 0x3fff_ffff;

/// As many as a verdict can name. With more, the cell pass would cost more than wedges do.
pub(super) const MOST_LISTED: usize = (1 << NAME_BITS) - 1;

/// Where a source's edges are.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct PackedShadow {
    pub(super) address: u32,
    /// 0 without shadows. For a list, its length, and in the high half that of a group. For bins,
    /// the bits of a float: a light's wedges for each unit of pseudo-angle, or a sun's squares along
    /// each side.
    pub(super) layout: u32,
    /// A light's source radius, or the tangent of half of a sun's width. It is negated for a far
    /// light, whose edges are relative to the frame's origin.
    pub(super) source: f32,
    /// All the layers that any of its edges has.
    pub(super) layers: u32,
}

/// The edges that can shade one wedge or square, nearest to the source first.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Bin {
    /// Up to this distance from a light, or depth along a sun's rays, all is lit.
    pub lit_until: f32,
    /// Past this one all is dark.
    pub dark_from: f32,
    /// Counted from the first bin.
    pub first: u32,
    pub count: u32,
}

impl PackedShadow {
    pub const NONE: Self = Self { address: 0, layout: 0, source: 0.0, layers: 0 };

    /// Appends a light's casters as a list, after their masks.
    pub(super) fn list(casters: &Casters, reach: f32, data: &mut Data) -> Result<Self, Error> {
        let (layers, count) = (casters.layers(), casters.list.len() as u32);
        let wide = !casters.edges().fold(true, |plain, edge| plain & edge.is_plain(layers));
        let (address, texels) =
            data.allocate(MASKS as usize + (casters.list.len() << u32::from(wide)))?;
        let (masks, texels) = texels.split_at_mut(MASKS as usize);
        sectors::fill(masks, casters, reach);
        if wide {
            let pairs = texels.as_chunks_mut::<2>().0.iter_mut();
            pairs.zip(casters.edges()).for_each(|(pair, edge)| *pair = bytemuck::cast(edge));
        } else {
            let ends = casters.edges().map(|edge| bytemuck::cast::<_, Texel>([edge.a, edge.b]));
            texels.iter_mut().zip(ends).for_each(|(texel, ends)| *texel = ends);
        }
        Ok(Self {
            address: address | LISTED_EDGES | (WIDE_EDGES * u32::from(wide)),
            layout: count | count.div_ceil(GROUPS) << 16,
            source: casters.source,
            layers,
        })
    }

    pub fn is_some(&self) -> bool {
        self.layout != 0
    }

    pub fn has_wide_edges(&self) -> bool {
        self.address >= WIDE_EDGES
    }

    pub(super) fn is_listed(&self) -> bool {
        self.address & LISTED_EDGES != 0
    }

    /// The same, for a copy of its texels that starts at `address`.
    pub(super) fn moved_to(self, address: u32) -> Self {
        Self { address: self.address & !EDGE_ADDRESS | address, ..self }
    }

    /// How many edges a list has, and how many are in a group.
    pub(super) fn counts(&self) -> [u32; 2] {
        [self.layout & 0xffff, self.layout >> 16]
    }

    /// A bit for each edge of a list that can shade a sector or a ring.
    pub(super) fn mask(&self, data: &Data, place: u32) -> Texel {
        data.get((self.address & EDGE_ADDRESS) + place)
    }

    #[inline]
    pub(super) fn listed(&self, data: &Data, index: u32) -> PackedEdge {
        self.edge(data, MASKS, index)
    }

    /// An edge of the run that starts `offset` texels in.
    #[inline]
    fn edge(&self, data: &Data, offset: u32, index: u32) -> PackedEdge {
        let first = (self.address & EDGE_ADDRESS) + offset;
        if self.has_wide_edges() {
            return data.get(first + 2 * index);
        }
        let [a, b] = data.get(first + index);
        PackedEdge { a, b, size: ENDLESS, layers: self.layers, owner: 0, role: BLOCKER }
    }

    /// Walks the edges that a verdict names, or else those of the bin that `find_bin` gives, with a
    /// depth in it.
    fn walk(
        &self,
        data: &Data,
        mut verdict: u32,
        rays: &Rays,
        surface: &Surface,
        find_bin: impl FnOnce(f32) -> (u32, f32),
    ) -> Vec3 {
        if surface.shadow_layers & self.layers == 0 {
            return Vec3::ONE;
        }
        if verdict < LIT_UP {
            return Vec3::ZERO;
        }
        if verdict >= NAMED {
            let open = past_named(rays, named(verdict).map(|index| self.listed(data, index)));
            if let Some(open) = open {
                return Vec3::splat(open);
            }
            verdict = UNKNOWN;
        }
        if self.is_listed() {
            let [count, group] = self.counts();
            let chosen = set_bits(verdict / FIRST_GROUP)
                .flat_map(|bit| bit * group..count.min((bit + 1) * group));
            return visibility(rays, surface, chosen.map(|index| self.listed(data, index)), false);
        }
        let (index, depth) = find_bin(f32::from_bits(self.layout));
        let bin: Bin = data.get((self.address & EDGE_ADDRESS) + index);
        if depth <= bin.lit_until {
            return Vec3::ONE;
        }
        if depth > bin.dark_from {
            return Vec3::ZERO;
        }
        visibility(rays, surface, (0..bin.count).map(|it| self.edge(data, bin.first, it)), true)
    }

    /// The share of a light at `position` and `height` that a surface sees.
    pub fn point_shadow(
        &self,
        data: &Data,
        verdict: u32,
        (position, height): (Vec2, f32),
        surface: &Surface,
    ) -> Vec3 {
        if !self.is_some() || verdict == LIT_UP {
            return Vec3::ONE;
        }
        let rays = Rays::to_light(position, height, self.source, surface);
        self.walk(data, verdict, &rays, surface, |divisions| {
            (wedge_of(Vec2::from(surface.position) - position, divisions), rays.length)
        })
    }

    /// The share of a sun that a surface sees.
    pub fn sun_shadow(
        &self,
        data: &Data,
        grid: &SunGrid,
        [toward, slant]: [Vec2; 2],
        surface: &Surface,
    ) -> Vec3 {
        if !self.is_some() {
            return Vec3::ONE;
        }
        let rays = Rays::to_sun(toward, slant, self.source, surface);
        self.walk(data, UNKNOWN, &rays, surface, |side| {
            let place = Vec2::new(-rays.offset.x, rays.offset.y + rays.slack);
            let square = grid.square_of(place, side as u32);
            (square.y * side as u32 + square.x, rays.offset.y)
        })
    }
}
