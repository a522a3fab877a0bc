//! The records of bounce light, which [`passes::bounce`](crate::passes::bounce) explains.
//!
//! Places are on the grid of probes, where probe (i, j) stands at the point (i, j).

use glam::{IVec2, Vec2, Vec3};

shared_constants! {
    /// An edge is tested as a box that is this much larger on every side. Then no rounding can open the joint
    /// between two, or let a probe on a wall see both rooms.
    pub(crate) const SKIN: f32 = 1.0 / 1024.0;
    /// How far along either axis a probe looks for sides.
    pub(crate) const PROBE_RANGE: f32 = 2.01;
    /// A block has 8 × 8 probes.
    pub(crate) const BLOCK_SHIFT: u32 = 3;
    /// From a block's first probe to the point that its `extinction` is for, along x and along y.
    pub(crate) const BLOCK_ANCHOR_X: f32 = 3.6037;
    pub(crate) const BLOCK_ANCHOR_Y: f32 = 3.7719;
    /// The mask of all of a block's sides.
    pub(crate) const ALL_SIDES: u32 = u32::MAX;
    /// Patches lie in strips of 4 rows, column by column, so that those which a GPU shades in step are neighbours.
    pub(crate) const PATCHES_IN_A_STRIP: u32 = 4096;
    /// No source is brighter, so that sums of them fit a 16-bit float.
    pub(crate) const BRIGHTEST_SOURCE: f32 = 16_000.0;

    /// The kinds of `SkyNode`. The last two may be joined with `EDGE`.
    pub(crate) const SKY_GROUP: u32 = 0;
    pub(crate) const SKY_SOLID_BOX: u32 = 1;
    pub(crate) const SKY_EDGE: u32 = 2;
    pub(crate) const SKY_TWO_SIDED: u32 = 4;
    pub(crate) const SKY_MURKY: u32 = 8;
}

shared_records! {
    /// The sides that lie within range of some probe of a block. A mask of 32 bits picks among them.
    pub(crate) struct SideBlock {
        /// The addresses of its first `Side`, and after its last.
        pub first: u32,
        pub end: u32,
        /// How many texels of sides each bit of a mask stands for.
        pub group: u32,
        /// How fast light dies at its anchor, in the solids that hold that.
        pub extinction: f32,
    }

    /// A side of an edge. It stops the rays that come from its right, which is its front.
    pub(crate) struct Side {
        pub ends: [Vec2; 2],

        /// The number of its first patch, and how many it has. One that gives no light has none.
        pub first_patch: u32,
        pub patches: f32,
        /// What the extinction gains on the way through it from the block's anchor. So it is positive if that
        /// is in front.
        pub extinction: f32,
        pub padding: u32,
    }

    /// A side that gives light. They are listed in the order of their patches.
    pub(crate) struct Wall {
        pub ends: [Vec2; 2],

        pub albedo: Vec3,
        pub first_patch: u32,

        pub emission: Vec3,
        pub patches: f32,
    }

    /// A box or an edge of the tree that hides the sky. What a group holds follows it.
    pub(crate) struct SkyNode {
        /// A box's least and greatest corner, or an edge's ends.
        pub points: [Vec2; 2],

        pub kind: u32,
        /// The address after it and all that it holds.
        pub next: u32,
        pub padding: [u32; 2],
    }

    /// A sprite or a triangle that radiates, as a lattice of samples that is fixed to it.
    pub(crate) struct Radiator {
        /// From a sample to the next in its row, and to the next row. They are square to each other.
        pub steps: [Vec2; 2],

        /// The place and the UV of sample (0, 0).
        pub origin: Vec2,
        pub uv: Vec2,

        pub uv_steps: [Vec2; 2],
        pub color: [f32; 4],
        pub color_along: [f32; 4],
        pub color_across: [f32; 4],

        /// Where row 0 starts and ends, in samples, and how both change from row to row.
        pub span: Vec2,
        pub span_step: Vec2,

        /// Its first row and its last.
        pub rows: Vec2,
        /// Multiplies a whole sample's colour.
        pub strength: f32,
        /// The address of its material, as a quad's attributes have it.
        pub material: u32,
    }

    /// One level of rays or of cones, for a quarter of the directions.
    ///
    /// A *row* of probes runs the way that the quarter looks, and takes one x of a texture. Each *column* takes
    /// as many ys as it has rays or cones. Level n has every 2ⁿth column, and numbers those in turn.
    pub(crate) struct Sweep {
        /// The least corner of the texels to fill, and the greatest, in clip space with the first row on top.
        pub rectangle: [Vec2; 2],

        pub level: i32,
        /// The number of its first column.
        pub first: i32,
        /// The x of the first row, and that after the last.
        pub rows: IVec2,

        /// The number of the first column of the level that it reads, and how many of those are on the grid.
        pub other_first: i32,
        pub other_count: i32,
        /// 0 to look along x, 1 along y, and 2 and 3 the other way.
        pub quarter: i32,
        /// How far along that way column 0 is from the grid's first probe.
        pub origin: i32,
    }
}

/// The side of a block, in probes.
pub(crate) const BLOCK_SIDE: i32 = 1 << BLOCK_SHIFT;
/// From a block's first probe to its anchor.
pub(crate) const BLOCK_ANCHOR: Vec2 = Vec2::new(BLOCK_ANCHOR_X, BLOCK_ANCHOR_Y);
