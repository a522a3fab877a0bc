//! Finds the edges that can shade a region from one source.

use alloc::vec::Vec;

use bytemuck::Zeroable;
use glam::{DVec2, Vec2, Vec4};

use super::{
    Source,
    clearance::Clearance,
    edge_culling::{EdgeCuller, NearEdges},
    source::SEARCH_MARGIN,
};
use crate::{
    layout::shadow::{BLOCKER, ENCLOSURE, PANE, PackedEdge, RIM},
    math::{Bounds, ENDLESS},
    occluder::{Body, Occluders},
    sort,
};

/// An edge, and where its shadow lies: in distances from a light, or depths along a sun's rays.
#[derive(Clone, Copy, Debug, Zeroable)]
pub(super) struct Caster {
    pub edge: PackedEdge,
    /// The ends that go into the frame: the edge's own, but for a far light.
    pub stored_ends: [Vec2; 2],
    /// Nothing nearer to the source than this is touched by it.
    pub near: f32,
    /// Nothing further than this is. Only suns set it.
    pub far: f32,
}

/// The edges that shade one source. Reused from one source to the next.
#[derive(Debug, Default)]
pub(crate) struct Casters {
    pub(super) list: Vec<Caster>,
    /// A light's radius once shrunk, or the tangent of half of a sun's width.
    pub source: f32,
    /// Whether a light's stored ends are relative to the frame's origin.
    pub(super) is_far: bool,
    clearance: Clearance,
    /// How many edges have been looked at, for all sources of a frame.
    pub(super) examined: u64,

    /// Room to sort in.
    unsorted: Vec<Caster>,
    keys: Vec<u64>,
}

impl Casters {
    pub fn edges(&self) -> impl Iterator<Item = PackedEdge> + Clone {
        self.list.iter().map(|caster| caster.edge)
    }

    /// All the layers that any of them has.
    pub(super) fn layers(&self) -> u32 {
        self.edges().fold(0, |layers, edge| layers | edge.layers)
    }

    /// Gathers what can shade `light` within `search`, with each path's edges in their order. Returns
    /// where the light is taken to be, which the edges are relative to.
    ///
    /// Relative to a light that is far from the view, an `f32` cannot place an edge within a pixel.
    /// For such a light, give the frame's origin as `far_from`.
    pub fn gather_for_light(
        &mut self,
        light: &Source,
        occluders: &Occluders<'_>,
        search: Bounds,
        far_from: Option<DVec2>,
    ) -> DVec2 {
        self.is_far = far_from.is_some();
        let scale = light.scale(search);
        let (position, source) = self.clearance.fit(light, occluders, scale);
        self.source = source as f32;

        let search = search.grown(scale * SEARCH_MARGIN);
        let culler = EdgeCuller::new(position, source, source.max(light.reach.into()), scale);
        // The distance to a far light is coarse, so its edges must count from a little early.
        let early = if self.is_far { (scale / 1_048_576.0) as f32 } else { 0.0 };
        let (list, mut count) = (&mut self.list, 0);
        occluders.leaves_in(search, |leaf| {
            self.examined += leaf.ends().len() as u64;
            if !light.is_blocked_by(leaf.body) {
                return;
            }
            let NearEdges { ends, distances, within_reach, sides } = culler.look_at(leaf);
            // An edge that touches the source can shade what is nearer to the light than it is.
            let is_clear = (distances - early).cmpgt(Vec4::splat(self.source));
            let near = Vec4::select(is_clear, distances - early, Vec4::NEG_ONE);
            let mut stored = ends;
            if let Some(origin) = far_from {
                for (lane, ends) in stored.iter_mut().enumerate() {
                    *ends = culler.relative_to(origin, leaf, lane).unwrap_or(*ends);
                }
            }
            let settings = (light.shadow_layers, light.height);
            pack(leaf.body, [true; 2], settings, [Vec2::ZERO; 2], |edge, reversed| {
                let size =
                    if light.is_viewer && edge.role == BLOCKER { ENDLESS } else { edge.size };
                let facing = if edge.role == RIM { !0 } else { sides[usize::from(reversed)] };
                let turned = |[a, b]: [Vec2; 2]| if reversed { [b, a] } else { [a, b] };
                if list.len() < count + 4 {
                    list.resize(count + 8, Caster::zeroed());
                }
                // Which of the four count cannot be foreseen. So each is written, and the next may replace it.
                let (room, mut taken) = (&mut list[count..count + 4], 0);
                for lane in 0..4 {
                    let [a, b] = turned(ends[lane]);
                    room[taken % 4] = Caster {
                        edge: PackedEdge { a, b, size, ..edge },
                        stored_ends: turned(stored[lane]),
                        near: near[lane],
                        far: ENDLESS,
                    };
                    taken += ((within_reach & facing) >> lane & 1) as usize;
                }
                count += taken;
            });
        });
        list.truncate(count);
        self.add_enclosures(light, position, occluders);
        position
    }

    /// Notes the solids that a light is inside, of those whose inside is shaded.
    fn add_enclosures(&mut self, light: &Source, position: DVec2, occluders: &Occluders<'_>) {
        let start = self.list.len();
        occluders.crossings_right_of(position, |body, winding| {
            self.examined += 1;
            if !light.is_blocked_by(body) {
                return;
            }
            let (size, layers) = (rim_size(body, light.height), body.layers & light.shadow_layers);
            let (a, b) = (Vec2::new(winding, 0.0), Vec2::ZERO);
            let edge = PackedEdge { a, b, size, layers, owner: body.owner, role: ENCLOSURE };
            self.list.push(Caster { edge, stored_ends: [a, b], near: -2.0, far: ENDLESS });
        });
        // The crossings of solids that are alike add up, and mostly cancel.
        let kind = |it: &Caster| (it.edge.size.to_bits(), it.edge.layers, it.edge.owner);
        sort::unstable_by(&mut self.list[start..], |one, other| kind(one).cmp(&kind(other)));
        for alike in self.list[start..].chunk_by_mut(|one, other| kind(one) == kind(other)) {
            let sum = alike.iter_mut().map(|caster| core::mem::take(&mut caster.edge.a)).sum();
            (alike[0].edge.a, alike[0].stored_ends[0]) = (sum, sum);
        }
        self.list.extract_if(start.., |caster| caster.edge.a.x == 0.0).for_each(drop);
    }

    /// Puts the nearest first. Sorting whole numbers is several times faster than comparing casters.
    pub(super) fn sort(&mut self) {
        core::mem::swap(&mut self.list, &mut self.unsorted);
        let key = |(index, caster): (u64, &Caster)| {
            let bits = caster.near.to_bits();
            let ascending = if caster.near.is_sign_negative() { !bits } else { bits | 1 << 31 };
            u64::from(ascending) << 32 | index
        };
        self.keys.clear();
        self.keys.extend((0..).zip(&self.unsorted).map(key));
        sort::ascending(&mut self.keys);
        self.list.clear();
        self.list.extend(self.keys.iter().map(|&key| self.unsorted[key as u32 as usize]));
    }
}

/// The `size` of a solid's rims, for a source at this height.
pub(super) fn rim_size(body: &Body, source_height: f32) -> f32 {
    if body.height >= source_height { body.light_depth } else { -body.light_depth }
}

/// Shows `found` an edge of `body` once for each role that it plays for a source on these sides,
/// and whether its ends have been swapped.
#[inline(always)]
pub(super) fn pack(
    body: &Body,
    sides: [bool; 2],
    (shadow_layers, source_height): (u32, f32),
    [a, b]: [Vec2; 2],
    mut found: impl FnMut(PackedEdge, bool),
) {
    let roles = body.roles_for(sides);
    let (size, layers) = (body.height.min(ENDLESS), body.layers & shadow_layers);
    let blocker = PackedEdge {
        a,
        b,
        size,
        layers,
        owner: body.owner,
        role: body.glass.map_or(BLOCKER, |tint| tint | PANE),
    };
    if roles & Body::BLOCKS_LEAVING != 0 {
        found(blocker, false);
    }
    if roles & Body::BLOCKS_ENTERING != 0 {
        found(PackedEdge { a: b, b: a, ..blocker }, true);
    }
    if roles & Body::HAS_RIMS != 0 {
        found(PackedEdge { size: rim_size(body, source_height), role: RIM, ..blocker }, false);
    }
}
