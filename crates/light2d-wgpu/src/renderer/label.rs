//! The names that debuggers and wgpu's errors show for the renderer's objects.

use std::fmt::Display;

use light2d_core::backend::FrameTexture;

/// A label that says whose object it is.
pub(super) fn of(name: impl Display) -> String {
    format!("light2d {name}")
}

/// The part of a label that names one of a frame's textures.
pub(super) fn frame_texture(kind: FrameTexture) -> &'static str {
    kind.glsl_name.trim_start_matches("light2d_")
}
