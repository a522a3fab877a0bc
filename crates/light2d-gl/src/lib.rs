//! Draws light2d frames with OpenGL ES 3.0 or desktop OpenGL 3.3.
//!
//! The renderer is a guest in the host's context. It works whatever state it finds, and puts back
//! all that it changes. It takes a loader function, so the host's own bindings do not matter.

#![expect(unsafe_code, reason = "every OpenGL call is unsafe")]

mod buffers;
mod context;
mod program;
mod state;
mod texture;

use std::{
    collections::BTreeMap,
    ffi::{CStr, c_void},
    sync::Arc,
};

use buffers::Buffers;
use context::Context;
use glow::HasContext;
use light2d_core::{
    Error, Frame, Image, TargetFormat, Texture,
    backend::{Features, Pool, TextureTable, Upload},
};
use state::{Bindings, DrawState};

// The texture units and the uniform binding that are borrowed while drawing.
const DATA_UNIT: u32 = 0;
const MAP_UNITS: [u32; 2] = [1, 2];
const UNIFORM_BINDING: u32 = 0;

/// Draws [`Frame`]s into whichever framebuffer is bound.
///
/// Dropping it makes no OpenGL call, since the context may be gone by then. To free its objects
/// sooner than the context does, call [`destroy`](Self::destroy).
#[derive(Debug)]
pub struct Renderer {
    gl: Context,
    programs: BTreeMap<Features, glow::Program>,
    textures: TextureTable<Arc<glow::Texture>>,
    /// Destroyed textures that a prepared frame may still draw with.
    retired: Vec<Arc<glow::Texture>>,
    buffers: Pool<Buffers>,
}

/// Where in the bound framebuffer a frame goes, and what its pixels are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Target {
    /// What the framebuffer stores.
    pub format: TargetFormat,
    /// The lower left corner of the viewport, whose size is the camera's. Default: `[0, 0]`.
    pub origin: [i32; 2],
}

impl Target {
    /// A viewport in the corner of a framebuffer of `format`.
    pub fn new(format: TargetFormat) -> Self {
        Self { format, origin: [0, 0] }
    }

    /// Sets [`origin`](Self::origin).
    #[must_use]
    pub fn with_origin(self, origin: impl Into<[i32; 2]>) -> Self {
        Self { origin: origin.into(), ..self }
    }
}

impl From<TargetFormat> for Target {
    fn from(format: TargetFormat) -> Self {
        Self::new(format)
    }
}

/// A frame on the GPU, ready for [`Renderer::render`]. Hold one for each view; dropping it lets the
/// renderer reuse its buffers.
#[derive(Clone, Debug)]
#[must_use = "nothing is drawn until this is passed to `render`"]
pub struct Prepared {
    buffers: Arc<Buffers>,
    program: glow::Program,
    target: Target,
    size: [u32; 2],
}

impl Renderer {
    /// A renderer in the current context.
    ///
    /// # Errors
    ///
    /// If no context is current, or it is older than OpenGL ES 3.0 or OpenGL 3.3.
    ///
    /// # Safety
    ///
    /// `loader` must return the context's function of each name, or null. That context must be
    /// current on the calling thread now, and in every later call of the renderer's methods.
    pub unsafe fn new(loader: impl FnMut(&CStr) -> *const c_void) -> Result<Self, Error> {
        Ok(Self {
            // SAFETY: The caller promises the same.
            gl: unsafe { Context::new(loader) }?,
            programs: BTreeMap::new(),
            textures: TextureTable::default(),
            retired: Vec::new(),
            buffers: Pool::default(),
        })
    }

    /// Makes a texture for this renderer.
    ///
    /// # Errors
    ///
    /// If the image is malformed, or larger than the device allows.
    pub fn create_texture(&mut self, image: &Image<'_>) -> Result<Texture, Error> {
        self.textures.insert(image, self.gl.max_texture_side, |levels| {
            let _restore = Bindings::borrow(&self.gl);
            texture::create_map(&self.gl, image.kind, &levels).map(Arc::new)
        })
    }

    /// Frees a texture once no [`Prepared`] frame uses it. A stale handle is ignored.
    pub fn destroy_texture(&mut self, texture: Texture) {
        self.retired.extend(self.textures.remove(texture));
        self.delete_retired();
    }

    /// Uploads a frame. The first frame to use a feature, such as shadows, compiles a program.
    ///
    /// # Errors
    ///
    /// If the frame uses a stale texture or is too large for the device, or the driver fails.
    pub fn prepare(&mut self, frame: &Frame, target: impl Into<Target>) -> Result<Prepared, Error> {
        let (target, size) = (target.into(), frame.size_in_pixels());
        self.delete_retired();
        self.textures.check(frame)?;
        self.gl.check_viewport(size)?;
        let gl = &self.gl;
        let upload = Upload::new(frame, target.format, gl.max_texture_side)?;

        let _restore = Bindings::borrow(gl);
        let program = match self.programs.get(&upload.features) {
            Some(&program) => program,
            None => {
                *self.programs.entry(upload.features).or_insert(program::link(gl, upload.features)?)
            }
        };
        let fill = |buffers: &mut Buffers| buffers.fill(gl, &upload, &self.textures);
        let buffers = self.buffers.lend(|| Buffers::new(gl), fill)?;
        Ok(Prepared { buffers, program, target, size })
    }

    /// Draws a prepared frame over what the bound framebuffer holds.
    ///
    /// # Panics
    ///
    /// If another renderer prepared it.
    pub fn render(&self, prepared: &Prepared) {
        let Prepared { buffers, program, target, size } = prepared;
        let own = self.buffers.iter().any(|own| Arc::ptr_eq(own, buffers));
        assert!(own, "this frame was prepared by another renderer");
        let _restore = (Bindings::borrow(&self.gl), DrawState::set(&self.gl, target, *size));
        // SAFETY: The context is current, and the program is its own.
        unsafe { self.gl.use_program(Some(*program)) };
        buffers.draw(&self.gl);
    }

    /// Deletes all its OpenGL objects.
    pub fn destroy(self) {
        self.buffers.iter().for_each(|buffers| buffers.delete(&self.gl));
        // SAFETY: The context is current, and nothing can use these objects once `self` is gone.
        unsafe {
            self.programs.values().for_each(|&program| self.gl.delete_program(program));
            self.textures.iter().chain(&self.retired).for_each(|it| self.gl.delete_texture(**it));
        }
    }

    fn delete_retired(&mut self) {
        self.buffers.idle().for_each(Buffers::forget_draws);
        for texture in self.retired.extract_if(.., |texture| Arc::strong_count(texture) == 1) {
            // SAFETY: The context is current, and nothing else holds the texture.
            unsafe { self.gl.delete_texture(*texture) };
        }
    }
}
