//! A source's edges as they lie in a frame.
//!
//! A light with few edges lists them, and the cell pass picks out those for each cell. Any other
//! source files them into bins by where their shadows fall.
//!
//! ```text
//!  a list:  | a mask for each sector | a mask for each ring | edge | edge | ...
//!  bins:    | bin | bin | ... | the first bin's edges | the second's | ...
//! ```

use glam::Vec2;

use super::{Data, Texel};
use crate::math::ENDLESS;

shared_constants! {
    /// Set beside the address of edges that take two texels each. Plain blockers take one.
    pub(crate) const WIDE_EDGES: u32 = 0x8000_0000;
    /// Set beside the address of a list. Without it, the address is that of bins.
    pub(crate) const LISTED_EDGES: u32 = 0x4000_0000;
    /// Set if a table of [billboards](super::billboard) ends at the address.
    pub(crate) const HAS_BILLBOARDS: u32 = 0x2000_0000;
    pub(crate) const EDGE_ADDRESS: u32 = 0x1fff_ffff;

    /// The directions around a light, and the distances from it, that a list has masks for.
    pub(crate) const SECTORS: u32 = 16;
    pub(crate) const RINGS: u32 = 8;
    /// A mask is a texel with a bit for each edge.
    pub(crate) const MASKS: u32 = SECTORS + RINGS;

    // The roles of an edge.
    /// Stops rays that cross from its left to its right on their way from the source, below `size`.
    pub(crate) const BLOCKER: u32 = 0;
    /// Part of the outline of a solid, which is to its left. Light soaks `size` deep into that solid.
    pub(crate) const RIM: u32 = 1;
    /// No edge, but the news that the light is inside a solid as for a rim, `a.x` times over.
    pub(crate) const ENCLOSURE: u32 = 2;
    /// As a blocker, but lets through the tint that is packed in the role's other bits.
    pub(crate) const PANE: u32 = 3;
}

shared_records! {
    /// Where a source's edges are.
    pub(crate) struct PackedShadow {
        pub address: u32,
        /// 0 without edges. For a list, a byte for its length, one for that of a group, and the high half
        /// of the float [`plain_height`](PackedShadow::plain_height). For bins,
        /// the bits of a float: a light's wedges for each unit of pseudo-angle, or a sun's squares along
        /// each side.
        pub dimensions: u32,
        /// A light's source radius, or the tangent of half of a sun's width. It is negated for a far
        /// light, whose edges are relative to the frame's origin.
        pub source: f32,
        /// All the layers that any of its edges has.
        pub layers: u32,
    }

    /// The edges that can shade one wedge or square, nearest to the source first.
    pub(crate) struct Bin {
        /// Up to this distance from a light, or depth along a sun's rays, all is lit.
        pub lit_until: f32,
        /// Past this one all is dark.
        pub dark_from: f32,
        /// Counted from the first bin.
        pub first: u32,
        pub count: u32,
    }

    /// A square grid in a sun's axes, where x runs across its rays and y along them.
    pub(crate) struct SunGrid {
        pub corner: Vec2,
        pub squares_per_unit: Vec2,
    }

    /// An edge, relative to its light, or for a sun or a far light to the frame's origin.
    pub(crate) struct PackedEdge {
        pub a: Vec2,
        pub b: Vec2,

        /// A height. For a rim or an enclosure it is a depth, negated if rays may pass over the solid.
        pub size: f32,
        pub layers: u32,
        pub owner: u32,
        /// One of the roles above.
        pub role: u32,
    }
}

impl PackedShadow {
    pub const NONE: Self = Self { address: 0, dimensions: 0, source: 0.0, layers: 0 };

    pub fn is_some(&self) -> bool {
        self.dimensions != 0
    }

    pub fn has_wide_edges(&self) -> bool {
        self.address >= WIDE_EDGES
    }

    pub fn has_billboards(&self) -> bool {
        self.address & HAS_BILLBOARDS != 0
    }

    pub fn is_listed(&self) -> bool {
        self.address & LISTED_EDGES != 0
    }

    /// The same, for a copy of its texels that starts at `address`.
    pub fn moved_to(self, address: u32) -> Self {
        Self { address: self.address & !EDGE_ADDRESS | address, ..self }
    }

    /// How many edges a list has, and how many are in a group.
    pub fn counts(&self) -> [u32; 2] {
        [self.dimensions & 0xff, self.dimensions >> 8 & 0xff]
    }

    /// The edges of a list that are at least this high are no lower than its light. So for any lower surface they
    /// are as good as endless, and the cell pass takes them as plain.
    pub fn plain_height(&self) -> f32 {
        f32::from_bits(self.dimensions & 0xffff_0000)
    }

    /// A bit for each edge of a list that can shade a sector or a ring.
    pub fn edge_mask(&self, data: &Data, place: u32) -> Texel {
        data.get((self.address & EDGE_ADDRESS) + place)
    }

    #[inline(always)]
    pub fn listed(&self, data: &Data, index: u32) -> PackedEdge {
        self.edge(data, MASKS, index)
    }

    /// The address of an edge of the run that starts `offset` texels in.
    #[inline]
    fn edge_address(&self, offset: u32, index: u32) -> u32 {
        (self.address & EDGE_ADDRESS) + offset + (index << u32::from(self.has_wide_edges()))
    }

    /// That edge itself.
    #[inline(always)]
    pub fn edge(&self, data: &Data, offset: u32, index: u32) -> PackedEdge {
        let address = self.edge_address(offset, index);
        if self.has_wide_edges() {
            return data.get(address);
        }
        let [a, b] = data.get(address);
        PackedEdge { a, b, size: ENDLESS, layers: self.layers, owner: 0, role: BLOCKER }
    }
}

impl PackedEdge {
    /// Whether all the rays to a source count for it, and not just the middle one.
    pub fn has_penumbra(&self) -> bool {
        self.role == BLOCKER || self.role >= PANE
    }

    /// Whether it blocks every ray that crosses it, for every surface that has one of `layers`,
    /// which are all that its source's edges have. It must be at least `height` high.
    #[inline]
    pub fn is_plain(&self, layers: u32, height: f32) -> bool {
        (self.role == BLOCKER) & (self.size >= height) & (self.owner == 0) & (self.layers == layers)
    }
}
