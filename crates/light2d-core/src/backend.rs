//! What a back end needs: a frame's bytes, the programs that read them, and a table for textures.
//!
//! A game has no use for this module. The bytes are opaque, and change together with the programs.
//! So may the values of the constants here: a back end that reads them keeps working when later
//! versions add textures, maps or passes.

use crate::{
    Encoding, Error, Frame,
    error::check_limit,
    frame::steps::empty_cells,
    layout::{
        DATA_WIDTH, Texel, View,
        bindings::{DATA, INPUTS, LIGHT_COLORS, SHARED_TEXTURES, SLOTS},
        quad::Quad,
    },
    passes::sprites,
};
pub use crate::{
    frame::Draw,
    passes::{Glsl, GlslVersion, Program, Step},
    shader::{glsl_include, wgsl_include, wgsl_include_at},
    texture::{Level, Patch, Texels, TextureTable},
};

/// The size of the uniform block in bytes.
pub const UNIFORM_SIZE: usize = size_of::<View>();

/// The size of a quad in bytes. Each 16 are an input of the vertex shader, of four 32-bit unsigned
/// integers, in the order of their locations.
pub const QUAD_SIZE: usize = size_of::<Quad>();

const _: () = assert!(
    GLSL_MAPS.len() == SLOTS
        && FRAME_TEXTURES.len() == SHARED_TEXTURES
        && STEP_INPUTS.len() == INPUTS
);

/// The name in GLSL of the uniform block.
pub const GLSL_UNIFORMS: &str = "light2d_View";

/// The name in GLSL of each map that a draw can bind.
pub const GLSL_MAPS: &[&str] = &[
    "light2d_color_map",
    "light2d_normal_map",
    "light2d_height_map",
    "light2d_specular_map",
    "light2d_emissive_map",
    "light2d_fourth_color_map",
    "light2d_fifth_color_map",
    "light2d_third_data_map",
    "light2d_fourth_data_map",
    "light2d_fifth_data_map",
];

/// One of the textures of a frame, or a slot for one. None has mipmaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FrameTexture {
    /// Its name in GLSL.
    pub glsl_name: &'static str,
    /// Whether a texel is four 16-bit floats, and not four 32-bit unsigned integers.
    pub is_float: bool,
    /// Whether the sprites' program for bounce light samples it with linear filtering, clamped to its edges. No
    /// other program does, and no include.
    pub is_filtered: bool,
}

impl FrameTexture {
    /// The size of a texel in bytes.
    pub fn texel_size(&self) -> usize {
        if self.is_float { 8 } else { size_of::<Texel>() }
    }
}

/// A frame's textures, in the order of their bindings.
pub const FRAME_TEXTURES: &[FrameTexture] = &[
    FrameTexture { glsl_name: "light2d_data", is_float: false, is_filtered: false },
    FrameTexture { glsl_name: "light2d_light_colors", is_float: true, is_filtered: false },
    FrameTexture { glsl_name: "light2d_cells", is_float: false, is_filtered: false },
    FrameTexture { glsl_name: "light2d_lightmap", is_float: false, is_filtered: false },
    FrameTexture { glsl_name: "light2d_probes", is_float: false, is_filtered: false },
    FrameTexture { glsl_name: "light2d_smooth_probes", is_float: true, is_filtered: true },
];

/// The further textures that a [`Step`] can read, in the order of their bindings. They take the place
/// of a draw's maps.
pub const STEP_INPUTS: &[FrameTexture] = &[
    FrameTexture { glsl_name: "light2d_input_words", is_float: false, is_filtered: false },
    FrameTexture { glsl_name: "light2d_first_input", is_float: true, is_filtered: false },
    FrameTexture { glsl_name: "light2d_second_input", is_float: true, is_filtered: false },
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
    /// The program of the last step that draws into it. For an [`Upload::new`], that is all it takes
    /// to fill it: draw three vertices with no inputs and no blending, in a viewport of `size`, with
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
            // Working textures are large, and change with the view alone.
            let is_working = self.bytes.is_empty() && self.pass.is_none();
            let spare = if is_working { [width / 32, height / 32] } else { [0, height / 4] };
            let rows =
                (height.saturating_add(spare[1]) | 7).saturating_add(1).min(max_texture_side);
            let columns = width.saturating_add(spare[0]).min(max_texture_side).max(width);
            [columns.max(size[0]), rows.max(size[1])]
        })
    }
}

/// All that a back end uploads and draws for a frame.
///
/// Upload the textures that have bytes, and run the [`steps`](Self::steps) in turn. Then for each
/// [`Draw`], draw a triangle strip of four vertices for each of its quads, with no culling or depth
/// test. Sample the maps with linear filtering, between mipmaps too, and clamped to their edges.
#[derive(Clone, Debug)]
pub struct Upload<'a> {
    frame: &'a Frame,
    view: View,
    textures: [Contents<'a>; SHARED_TEXTURES],
    /// The steps of a frame that draws nothing.
    empty: [Step; 1],
}

impl<'a> Upload<'a> {
    /// As [`with_steps`](Self::with_steps), for a back end that knows nothing of steps. It fills each of
    /// the [`textures`](Self::textures) in turn, with its bytes or its [`pass`](Contents::pass).
    ///
    /// # Errors
    ///
    /// As for `with_steps`. Also if the frame has a step that cannot be put that way.
    pub fn new(frame: &'a Frame, encoding: Encoding, max_texture_side: u32) -> Result<Self, Error> {
        let upload = Self::with_steps(frame, encoding, max_texture_side)?;
        let mut filled = LIGHT_COLORS;
        for step in upload.steps() {
            let is_next = (filled + 1..SHARED_TEXTURES).contains(&step.target);
            if !is_next || step.parameters != 0 || step.reads != [None; INPUTS] {
                let name = step.program.name();
                return Err(Error::Driver(alloc::format!(
                    "the frame's `{name}` step needs a back end that uses `Upload::with_steps`"
                )));
            }
            filled = step.target;
        }
        Ok(upload)
    }

    /// The bytes and the steps of `frame`, for a target and a device.
    ///
    /// # Errors
    ///
    /// If a texture needs a longer side than `max_texture_side`.
    pub fn with_steps(
        frame: &'a Frame,
        encoding: Encoding,
        max_texture_side: u32,
    ) -> Result<Self, Error> {
        static NOTHING: [Texel; DATA_WIDTH as usize] = [[0; 4]; DATA_WIDTH as usize];
        let mut textures = [Contents::default(); SHARED_TEXTURES];
        textures[DATA] = if frame.is_empty() {
            Contents::rows(bytemuck::cast_slice(&NOTHING), FRAME_TEXTURES[DATA])
        } else {
            let (revision, kept_rows) = frame.data.kept_rows();
            Contents {
                revision,
                kept_rows,
                ..Contents::rows(frame.data.bytes(), FRAME_TEXTURES[DATA])
            }
        };
        textures[LIGHT_COLORS] = Contents::rows(
            bytemuck::cast_slice(frame.light_colors()),
            FRAME_TEXTURES[LIGHT_COLORS],
        );
        let mut upload =
            Self { frame, view: frame.view_for(encoding), textures, empty: [empty_cells()] };
        for step in upload.steps().iter().filter(|step| step.target < SHARED_TEXTURES) {
            textures[step.target] =
                Contents { size: step.size, pass: Some(step.program), ..Contents::default() };
        }
        upload.textures = textures;
        for side in upload.all_textures().flat_map(|(_, contents)| contents.size) {
            let what = "rows or columns in one of a frame's textures for this device";
            check_limit(what, side.into(), max_texture_side.into())?;
        }
        Ok(upload)
    }

    /// Turns the picture upside down, or back. Only the [`uniforms`](Self::uniforms) change.
    #[must_use]
    pub fn with_flip(mut self, flip: bool) -> Self {
        self.view.clip_top = if flip { -1.0 } else { 1.0 };
        self
    }

    /// The format and the contents of each of the frame's textures: first the [`FRAME_TEXTURES`], and
    /// then any that only steps use. The name of such a one is for labels.
    pub fn all_textures(&self) -> impl Iterator<Item = (FrameTexture, Contents<'a>)> {
        let working = self.frame.steps.textures.iter().map(|it| {
            (
                FrameTexture { glsl_name: it.name, is_float: it.is_float, is_filtered: false },
                Contents { size: it.size, ..Contents::default() },
            )
        });
        FRAME_TEXTURES.iter().copied().zip(self.textures).chain(working)
    }

    /// What to run before the draws, in order.
    pub fn steps(&self) -> &[Step] {
        if self.frame.is_empty() { &self.empty } else { &self.frame.steps.list }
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
        bytemuck::cast_slice(self.frame.quads())
    }

    /// The draw calls on the host's target, in order.
    pub fn draws(&self) -> &'a [Draw] {
        self.frame.draws()
    }

    /// Those, and after them any that only [steps](Step::draws) make.
    pub fn all_draws(&self) -> &'a [Draw] {
        self.frame.all_draws()
    }

    /// The program of the draws on the host's target.
    pub fn program(&self) -> Program {
        Program::new(&sprites::PASS, self.view.features)
    }

    /// How many bytes go to a GPU that holds the kept rows already.
    pub fn size_in_bytes(&self) -> usize {
        let textures = self.textures.iter().map(|it| it.since(Some(it.revision)).1.len());
        UNIFORM_SIZE + self.quads().len() + textures.sum::<usize>()
    }
}
