//! How much light2d takes. Input past a limit is refused with an [`Error`](crate::Error), or
//! skipped and listed in [`Frame::skipped`](crate::Frame::skipped).

/// The longest side of a view or a texture, in pixels. A device may allow less.
pub const MAX_SIDE: u32 = 16_384;

/// The largest magnitude of a coordinate, length, colour channel or intensity. Products of two of
/// them, summed over millions of lights, still fit an `f32`.
pub const MAX_MAGNITUDE: f32 = 1e12;

/// The most entries in the per-tile light lists of one frame. A light takes one entry for each
/// 64 × 64 pixel tile that it reaches.
pub const MAX_LIST_ENTRIES: u32 = 1 << 23;

/// The most bytes of packed lights, cookies, lists, shadow edges and materials in one frame. A device
/// may allow less: 64 MiB fit the smallest texture limit of OpenGL ES 3.0.
pub const MAX_FRAME_BYTES: usize = 256 << 20;

/// The most sprites and mesh triangles in view in one frame.
pub const MAX_QUADS: usize = 2_000_000;

/// The longest side of a [`Cookie`](crate::Cookie), in pixels. Each pixel takes 5⅓ bytes of a frame.
pub const MAX_COOKIE_SIDE: u32 = 2048;

/// The most points in a light's polygon or curve.
pub const MAX_LIGHT_POINTS: usize = 256;
