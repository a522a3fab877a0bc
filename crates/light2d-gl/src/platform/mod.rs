//! What differs between a driver and a browser: how a context and its optional functions are found,
//! and how the objects that the host made are named.

#[cfg(not(all(target_family = "wasm", not(target_os = "emscripten"))))]
#[path = "native/mod.rs"]
mod this;
#[cfg(all(target_family = "wasm", not(target_os = "emscripten")))]
#[path = "web/mod.rs"]
mod this;

pub(crate) use this::{Functions, Host, Legacy, Location, Object};
pub use this::{RawProgram, RawTexture};

/// A place where an object is bound.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Place {
    Program,
    VertexArray,
    DrawFramebuffer,
    /// A target, and the name that reads its binding.
    Buffer(u32, u32),
    /// On the active unit.
    Texture,
    /// On this unit, which must be the active one.
    Sampler(u32),
}

impl Place {
    fn name(self) -> u32 {
        match self {
            Self::Program => glow::CURRENT_PROGRAM,
            Self::VertexArray => glow::VERTEX_ARRAY_BINDING,
            Self::DrawFramebuffer => glow::DRAW_FRAMEBUFFER_BINDING,
            Self::Buffer(_, name) => name,
            Self::Texture => glow::TEXTURE_BINDING_2D,
            Self::Sampler(_) => glow::SAMPLER_BINDING,
        }
    }
}
