//! What a back end needs: a frame's bytes, the programs that read them, and a table for textures.
//!
//! A game has no use for this module. The bytes are opaque, and change together with the programs.
//! So may the values of the constants here: a back end that reads them keeps working when later
//! versions add textures, maps or passes.

use crate::{
    Encoding, Error, Features, Frame,
    error::check_limit,
    frame::{DATA_WIDTH, Texel, View, geometry::Quad, lists::TILE_SIDE},
};
pub use crate::{
    frame::Draw,
    shader::{Glsl, GlslVersion, Program, glsl_include, wgsl_include},
    texture::{Level, Texels, TextureTable},
};

/// The size of the uniform block in bytes.
pub const UNIFORM_SIZE: usize = size_of::<View>();

/// The size of a quad in bytes. Each 16 are an input of the vertex shader, of four 32-bit unsigned
/// integers, in the order of their locations.
pub const QUAD_SIZE: usize = size_of::<Quad>();

pub(crate) const MAPS: usize = GLSL_MAPS.len();

/// The name in GLSL of the uniform block.
pub const GLSL_UNIFORMS: &str = "light2d_View";

/// The name in GLSL of each map that a draw can bind.
pub const GLSL_MAPS: &[&str] = &[
    "light2d_color_map",
    "light2d_normal_map",
    "light2d_height_map",
    "light2d_specular_map",
    "light2d_emissive_map",
];

/// One of the textures that every frame binds. None is filtered or has mipmaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FrameTexture {
    /// Its name in GLSL.
    pub glsl_name: &'static str,
    /// Whether a texel is four 16-bit floats, and not four 32-bit unsigned integers.
    pub is_float: bool,
}

impl FrameTexture {
    /// The size of a texel in bytes.
    pub fn texel_size(&self) -> usize {
        if self.is_float { 8 } else { size_of::<Texel>() }
    }
}

/// A frame's textures, in the order of their bindings.
pub const FRAME_TEXTURES: &[FrameTexture] = &[
    FrameTexture { glsl_name: "light2d_data", is_float: false },
    FrameTexture { glsl_name: "light2d_tones", is_float: true },
    FrameTexture { glsl_name: "light2d_cells", is_float: false },
    FrameTexture { glsl_name: "light2d_lightmap", is_float: false },
];

/// What a frame puts in one of its textures: bytes, or the output of a pass, or nothing.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Contents<'a> {
    /// How much of the texture it fills, from the first texel. The texture may be larger.
    pub size: [u32; 2],
    /// Whole rows of that width, or none.
    pub bytes: &'a [u8],
    /// How many rows at the start, such as cookies, seldom change.
    pub kept_rows: u32,
    /// Names what those hold. A texture that was last filled with the same revision has them.
    pub revision: u32,
    /// Fills it: draw three vertices with no inputs and no blending, in a viewport of `size`, with
    /// the uniform block and the textures before this one bound.
    pub pass: Option<Program>,
}

impl<'a> Contents<'a> {
    fn rows(bytes: &'a [u8], texture: FrameTexture) -> Self {
        let rows = bytes.len() / (DATA_WIDTH as usize * texture.texel_size());
        Self { size: [DATA_WIDTH, rows as u32], bytes, ..Self::default() }
    }

    /// The first row that a texture lacks if it was last filled with `revision`, and the bytes from
    /// there on.
    pub fn since(&self, revision: Option<u32>) -> (u32, &'a [u8]) {
        let first =
            if revision == Some(self.revision) { self.kept_rows.min(self.size[1]) } else { 0 };
        let row = self.bytes.len() / self.size[1].max(1) as usize;
        (first, &self.bytes[first as usize * row..])
    }

    /// The size to give a texture that has `size` and is too small. It has room to spare, so that
    /// a frame that grows slowly seldom needs a new one.
    pub fn outgrows(&self, size: [u32; 2], max_texture_side: u32) -> Option<[u32; 2]> {
        let [width, height] = self.size;
        (height > 0 && (width > size[0] || height > size[1])).then(|| {
            let rows =
                (height.saturating_add(height / 4) | 7).saturating_add(1).min(max_texture_side);
            [width.max(size[0]), rows.max(size[1])]
        })
    }
}

/// All that a back end uploads and draws for a frame.
///
/// Fill the textures in turn. Then for each [`Draw`], draw a triangle strip of four vertices for
/// each of its quads, with no culling or depth test. Sample the maps with linear filtering, between
/// mipmaps too, and clamped to their edges.
#[derive(Clone, Debug)]
pub struct Upload<'a> {
    frame: &'a Frame,
    view: View,
    textures: [Contents<'a>; FRAME_TEXTURES.len()],
}

impl<'a> Upload<'a> {
    /// The bytes of `frame`, for a target and a device.
    ///
    /// # Errors
    ///
    /// If a texture needs a longer side than `max_texture_side`.
    pub fn new(frame: &'a Frame, encoding: Encoding, max_texture_side: u32) -> Result<Self, Error> {
        // A host's shader may read even an empty frame, and must then find an empty list of lights.
        static NOTHING: [Texel; DATA_WIDTH as usize] = [[0; 4]; DATA_WIDTH as usize];
        let (features, (tones, patch_rows)) = (frame.features(), frame.lists());
        let data = if patch_rows == 0 {
            Contents::rows(bytemuck::cast_slice(&NOTHING), FRAME_TEXTURES[0])
        } else {
            let (revision, kept_rows) = frame.data.kept_rows();
            Contents {
                revision,
                kept_rows,
                ..Contents::rows(frame.data.bytes(), FRAME_TEXTURES[0])
            }
        };
        let drawn = |size, pass| Contents { size, pass, ..Contents::default() };
        let lightmap = features.contains(Features::LIGHTMAP).then(|| Program::lightmap(features));
        let textures = [
            data,
            Contents::rows(bytemuck::cast_slice(tones), FRAME_TEXTURES[1]),
            drawn([DATA_WIDTH, patch_rows.max(1) * TILE_SIDE], Some(Program::cells(features))),
            drawn(frame.view.lightmap_size().into(), lightmap),
        ];
        for side in textures.iter().flat_map(|texture| texture.size) {
            let what = "rows or columns in one of a frame's textures for this device";
            check_limit(what, side.into(), max_texture_side.into())?;
        }
        Ok(Self { frame, view: frame.view_for(encoding), textures })
    }

    /// The uniform block.
    pub fn uniforms(&self) -> &[u8] {
        bytemuck::bytes_of(&self.view)
    }

    /// What goes into each of the [`FRAME_TEXTURES`].
    pub fn textures(&self) -> &[Contents<'a>] {
        &self.textures
    }

    /// A vertex buffer that advances with each instance.
    pub fn quads(&self) -> &'a [u8] {
        bytemuck::cast_slice(&self.frame.geometry.quads)
    }

    /// The draw calls, in order.
    pub fn draws(&self) -> &'a [Draw] {
        self.frame.draws()
    }

    /// Their program.
    pub fn program(&self) -> Program {
        Program::sprites(self.frame.features())
    }

    /// How many bytes go to a GPU that holds the kept rows already.
    pub fn size_in_bytes(&self) -> usize {
        let textures = self.textures.iter().map(|it| it.since(Some(it.revision)).1.len());
        UNIFORM_SIZE + self.quads().len() + textures.sum::<usize>()
    }
}
