//! Draws light2d frames with wgpu.
//!
//! Types from different major versions of wgpu do not mix, so each has a feature and a module of
//! its own. All of them are built from the one source in `renderer/`.

/// Draws light2d frames with wgpu 31.
///
/// The renderer is a guest: it records into the host's encoder and pass, and never submits.
#[cfg(feature = "wgpu-31")]
#[path = "renderer"]
pub mod v31 {
    use wgpu_31 as wgpu;

    #[path = "mod.rs"]
    mod renderer;
    pub use renderer::{Prepared, Renderer, Target};
}
