//! The one shader, as WGSL and as the GLSL that is generated from it.

#[cfg(test)]
mod tests;

use alloc::{format, string::String};

const WGSL: &str = concat!(
    include_str!("../frame/view.wgsl"),
    include_str!("../shading/falloff.wgsl"),
    include_str!("../shading/surface.wgsl"),
    include_str!("../shadow/coverage.wgsl"),
    include_str!("../shadow/visibility.wgsl"),
    include_str!("../shading/light.wgsl"),
    include_str!("../shading/sprite.wgsl"),
);
const VERTEX_GLSL: &str = include_str!("generated/sprite.vert.glsl");
const FRAGMENT_GLSL: &str = include_str!("generated/sprite.frag.glsl");
const GLSL_NAMES: GlslNames = include!("generated/names.rs");

/// The parts of the shader that a frame uses. A back end keeps a program for each value it meets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Features(u32);

/// A dialect of GLSL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GlslVersion {
    /// For OpenGL ES 3.0 and WebGL2.
    Es300,
    /// For desktop OpenGL 3.3.
    Core330,
}

/// The source of a GLSL program.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Glsl {
    /// The vertex shader.
    pub vertex: String,
    /// The fragment shader.
    pub fragment: String,
    /// What its resources are called.
    pub names: GlslNames,
}

/// The names of a GLSL program's resources, one for each stage that uses each.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GlslNames {
    /// The uniform block.
    pub uniforms: &'static [&'static str],
    /// The data texture.
    pub data: &'static [&'static str],
    /// A draw's texture.
    pub texture: &'static [&'static str],
    /// A draw's normal map.
    pub normal_map: &'static [&'static str],
}

impl Features {
    /// Lights with a cone, a depth or layers.
    pub(crate) const LIGHT_DETAIL: Self = Self(1);
    /// Materials with a `Placing`.
    pub(crate) const MATERIAL_DETAIL: Self = Self(2);
    pub(crate) const MIPMAPS: Self = Self(4);
    pub(crate) const SHADOWS: Self = Self(8);
    /// Edges of two texels.
    pub(crate) const OCCLUDER_DETAIL: Self = Self(16);
    /// Lights whose edges are relative to the frame's origin.
    pub(crate) const FAR_LIGHTS: Self = Self(32);

    pub(crate) fn add_if(&mut self, condition: bool, features: Self) {
        self.0 |= features.0 * u32::from(condition);
    }

    /// The WGSL module, with the entry points `vertex_main` and `fragment_main`.
    ///
    /// Group 0 binds the uniform block, the data texture and a sampler. Group 1 binds a draw's
    /// texture, and group 2 its normal map.
    pub fn wgsl(self) -> String {
        let line = format!("FEATURES: u32 = {}u", self.0);
        WGSL.replacen("FEATURES: u32 = 0xffffffffu", &line, 1)
    }

    /// The GLSL program.
    pub fn glsl(self, version: GlslVersion) -> Glsl {
        let header = match version {
            GlslVersion::Es300 => "#version 300 es",
            GlslVersion::Core330 => "#version 330 core",
        };
        let line = format!("FEATURES = {}u", self.0);
        let [vertex, fragment] = [VERTEX_GLSL, FRAGMENT_GLSL].map(|source| {
            source.replacen("#version 300 es", header, 1).replacen(
                "FEATURES = 4294967295u",
                &line,
                1,
            )
        });
        Glsl { vertex, fragment, names: GLSL_NAMES }
    }
}
