//! How much light2d takes. Input past a limit is refused with an [`Error`](crate::Error), or
//! skipped and listed in [`Frame::skipped`](crate::Frame::skipped). Later versions may raise them.

/// The longest side of a view or a texture, in pixels. A device may allow less.
pub const MAX_SIDE: u32 = 16_384;

/// The largest magnitude of a coordinate, length, colour channel or intensity. Products of two of
/// them, summed over millions of lights, still fit an `f32`.
pub const MAX_MAGNITUDE: f32 = 1e12;

/// The most entries in the per-tile light lists of one frame. A light takes one entry for each
/// 64 × 64 pixel tile that it reaches, and a sun one for every tile.
pub const MAX_LIST_ENTRIES: u32 = 1 << 23;

/// The most bytes of packed lights, cookies, lists, shadow edges and materials in one frame. A device
/// may allow less: 64 MiB fit the smallest texture limit of OpenGL ES 3.0.
pub const MAX_FRAME_BYTES: usize = 256 << 20;

/// The most sprites and mesh triangles in view in one frame.
pub const MAX_QUADS: usize = 2_000_000;

/// The most edges in an [`OccluderSet`](crate::OccluderSet), and in a lighting's moving occluders.
pub const MAX_EDGES: usize = 1 << 22;

/// The most pairs of a light or sun with shadows and an edge near it, in one frame. An edge that
/// fills much of a source's view counts several times.
pub const MAX_SHADOW_PAIRS: u64 = 1 << 25;

/// The most pixels that the CPU renderer draws: 8192 × 8192. They take 1 GiB as floats, and
/// 256 MiB as [bytes](crate::cpu::Renderer::render_srgba8).
pub const MAX_PIXMAP_PIXELS: u64 = 1 << 26;

/// The longest side of a [`Cookie`](crate::Cookie), in pixels. Each pixel takes about 7 bytes of a frame.
pub const MAX_COOKIE_SIDE: u32 = 2048;

/// The most points in a light's polygon or curve.
pub const MAX_LIGHT_POINTS: usize = 256;

/// The most places where the edges of solids meet that are [joined](crate::Occluder::joined) into one.
pub const MAX_CROSSINGS: u64 = 1 << 21;

/// The most tiles in a [`TileLayer`](crate::TileLayer): 8192 × 8192. Each takes 4 bytes.
pub const MAX_TILES: u64 = 1 << 26;

/// The most kinds of tile in a [`TileSet`](crate::TileSet), and the most frames in one's animation.
pub const MAX_TILE_KINDS: u32 = 1 << 18;

/// The most cells in a [`FogMemory`](crate::FogMemory): 16,384 × 16,384. Each takes a byte.
pub const MAX_FOG_CELLS: u64 = 1 << 28;

/// The longest side that a [`Cutout`](crate::Cutout) keeps, in pixels. Each pixel takes 16 bytes of a frame.
pub const MAX_CUTOUT_SIDE: u32 = 128;

/// The most [`bounces`](crate::Bounce::bounces).
pub const MAX_BOUNCES: u32 = 16;

/// The most [cells](crate::Bounce::cell) of bounce light in a view and its margin. Each takes up to a kilobyte
/// of the GPU's memory.
pub const MAX_BOUNCE_CELLS: u64 = 1 << 20;

/// The most sides of edges within any 12 × 12 cells of bounce light. A thin wall's edge has two.
pub const MAX_BOUNCE_SIDES: u32 = 2048;

/// The most wall that reflects or emits bounce light in a view and its margin, in lengths of half a cell.
pub const MAX_BOUNCE_PATCHES: u32 = 1 << 20;

/// The most pixels of a [`BakedLight`](crate::BakedLight): 2048 × 1024. Each takes 16 bytes of a frame, once.
pub const MAX_BAKED_TEXELS: u64 = 1 << 21;
