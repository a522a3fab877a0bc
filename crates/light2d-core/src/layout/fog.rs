//! Fog of war as the shader reads it. Its viewers are in the tiles' lists, among the lights.

use glam::{UVec2, Vec2, Vec3};

shared_records! {
    /// A fog's colours, and the part of its memory that is in view.
    ///
    /// A texel of that holds 4 × 4 cells, a row in each word, and starts two cells after its neighbour. So
    /// any 3 × 3 cells are read at once.
    pub(crate) struct PackedFog {
        pub remembered: Vec3,
        /// The address of the memory's first texel.
        pub memory: u32,

        pub unseen: [f32; 4],

        /// With `cells_per_unit`, takes a point that is relative to the frame's origin to the cells.
        pub offset: Vec2,
        /// The last column and the last row of texels.
        pub last: UVec2,

        pub cells_per_unit: f32,
        pub padding: [u32; 3],
    }
}
