//! The dialect of GLSL that a context compiles.

use light2d_core::backend::{Glsl, GlslVersion, Program};

use crate::{Context, support::COMPLETE};

/// GLSL 1.40, with what light2d's shaders use of 3.30.
const HEADER_BEFORE_3_3: &str = "#version 140
#extension GL_ARB_explicit_attrib_location : require
#extension GL_ARB_shader_bit_encoding : require";

impl Context {
    /// A program's source for this context.
    pub fn glsl(&self, program: Program) -> Glsl {
        let version = if self.is_desktop { GlslVersion::Core330 } else { GlslVersion::Es300 };
        let mut glsl = program.glsl(version);
        if !COMPLETE.is_core(self) {
            for source in [&mut glsl.vertex, &mut glsl.fragment] {
                // A shader's first line is its `#version`.
                source.replace_range(..source.find('\n').unwrap_or(0), HEADER_BEFORE_3_3);
            }
        }
        glsl
    }
}
