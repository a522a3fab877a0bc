//! What a back end needs: a frame's bytes, the shader that reads them, and a table for textures.
//!
//! A game has no use for this module. The bytes are opaque, and change together with the shader.

use core::mem::offset_of;

use crate::{
    Encoding, Error, Features, Frame,
    frame::{View, geometry::PackedVertex},
};
pub use crate::{
    frame::{DATA_WIDTH, Draw},
    pool::Pool,
    shader::{
        GLSL_FRAME_TEXTURES, GLSL_MAPS, GLSL_UNIFORMS, Glsl, GlslVersion, glsl_include,
        glsl_program, wgsl_include, wgsl_program,
    },
    texture::{Level, Texels, TextureTable},
};

/// The size of the uniform block in bytes.
pub const UNIFORM_SIZE: usize = size_of::<View>();

/// The size of a row of the data texture in bytes.
pub const DATA_ROW_SIZE: usize = DATA_WIDTH as usize * 16;

/// How many maps a draw can bind.
pub const MAPS: usize = 5;

/// The size of a vertex in bytes.
pub const VERTEX_SIZE: usize = size_of::<PackedVertex>();

/// An input of the vertex shader, of 32-bit numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attribute {
    /// Where it starts in a vertex, in bytes.
    pub offset: usize,
    /// How many numbers it has.
    pub components: usize,
    /// Whether they are unsigned integers, and not floats.
    pub integer: bool,
}

/// The vertex shader's inputs, in the order of their locations.
pub const ATTRIBUTES: &[Attribute] = &[
    Attribute { offset: offset_of!(PackedVertex, pixel), components: 2, integer: false },
    Attribute { offset: offset_of!(PackedVertex, uv), components: 2, integer: false },
    Attribute { offset: offset_of!(PackedVertex, color), components: 4, integer: false },
    Attribute { offset: offset_of!(PackedVertex, tangent), components: 2, integer: false },
    Attribute { offset: offset_of!(PackedVertex, material), components: 1, integer: true },
];

/// All that a back end uploads and draws for a frame.
///
/// Draw triangles with no culling or depth test, and blend them as each [`Draw`] says. Sample
/// the maps with linear filtering, between mipmaps too, and clamped to their edges.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Upload<'a> {
    /// Selects the program.
    pub features: Features,
    /// The uniform block.
    pub uniforms: [u8; UNIFORM_SIZE],
    /// Whole rows of a texture of four 32-bit unsigned integers a texel, [`DATA_WIDTH`] wide.
    pub data: &'a [u8],
    /// How many rows that is.
    pub data_rows: u32,
    /// How many rows at the start, such as cookies, seldom change.
    pub kept_rows: u32,
    /// Names what those hold. If a texture was last filled with the same revision, it has them.
    pub revision: u32,
    /// The vertex buffer.
    pub vertices: &'a [u8],
    /// The index buffer, of 32-bit indices.
    pub indices: &'a [u8],
    /// The draw calls, in order.
    pub draws: &'a [Draw],
}

impl<'a> Upload<'a> {
    /// The bytes of `frame`, for a target and a device.
    ///
    /// # Errors
    ///
    /// If the data needs a taller texture than `max_texture_side`.
    pub fn new(frame: &'a Frame, encoding: Encoding, max_texture_side: u32) -> Result<Self, Error> {
        // A host's shader may read even an empty frame, and must then find an empty list of lights.
        static NOTHING: [u8; DATA_ROW_SIZE] = [0; DATA_ROW_SIZE];
        let data = Some(frame.data.bytes()).filter(|data| !data.is_empty()).unwrap_or(&NOTHING);
        let limit = u64::from(max_texture_side) * DATA_ROW_SIZE as u64;
        Error::check_limit("bytes of frame data for this device", data.len() as u64, limit)?;
        let (revision, kept_rows) = frame.data.kept_rows();
        Ok(Self {
            revision,
            kept_rows,
            features: frame.features(),
            uniforms: bytemuck::cast(frame.view_for(encoding)),
            data,
            data_rows: (data.len() / DATA_ROW_SIZE) as u32,
            vertices: bytemuck::cast_slice(&frame.geometry.vertices),
            indices: bytemuck::cast_slice(&frame.geometry.indices),
            draws: frame.draws(),
        })
    }

    /// The first row that a texture lacks if it was last filled with `revision`, and the bytes from
    /// there on.
    pub fn data_since(&self, revision: Option<u32>) -> (u32, &'a [u8]) {
        let first = if revision == Some(self.revision) { self.kept_rows } else { 0 };
        (first, &self.data[first as usize * DATA_ROW_SIZE..])
    }
}
