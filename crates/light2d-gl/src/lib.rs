//! Draws light2d frames with OpenGL ES 3.0, WebGL2 or desktop OpenGL 3.1.
//!
//! The renderer is a guest in the host's context. It works whatever state it finds, and puts back
//! all that it changes, unless the host chooses another [`StatePolicy`]. It takes a loader function
//! or a browser's context, so the host's own bindings do not matter.

#![expect(unsafe_code, reason = "every OpenGL call is unsafe")]

mod bindings;
mod buffers;
mod connections;
mod context;
mod dialect;
mod frame_texture;
mod host_shader;
mod platform;
mod policy;
mod program;
mod sprite_state;
mod state;
mod support;
mod switches;
mod target;
mod texture;
mod timer;

use std::sync::Arc;

use bindings::{Bindings, Bound};
use buffers::Buffers;
use connections::Connections;
use context::Context;
use glow::HasContext;
pub use host_shader::Binding;
#[doc(inline)]
pub use light2d_core::backend::glsl_include as include;
use light2d_core::{
    Error, Features, Frame, GpuTimes, HostTexture, Image, Texture,
    backend::{Program, TextureTable, Upload},
    internal::{Pool, Timed, check_device},
};
use platform::Place;
pub use platform::{RawProgram, RawTexture};
pub use policy::StatePolicy;
use program::Programs;
use sprite_state::SpriteState;
use state::DrawState;
pub use target::{Slots, Target};
use texture::{Map, Samplers};
use timer::{Stopwatch, Timer};

/// Draws [`Frame`]s into whichever framebuffer is bound.
///
/// Dropping it makes no OpenGL call, since the context may be gone by then. To free its objects
/// sooner than the context does, call [`destroy`](Self::destroy). After a lost context, drop it and
/// make another, with new textures.
///
/// ```
/// # use light2d_core::{Encoding, Error, Frame};
/// # use light2d_gl::Renderer;
/// fn draw(renderer: &mut Renderer, frame: &Frame) -> Result<(), Error> {
///     let prepared = renderer.prepare(frame, Encoding::Unorm)?;
///     // Bind and clear your framebuffer here.
///     renderer.render(&prepared)
/// }
/// ```
#[derive(Debug)]
pub struct Renderer {
    gl: Context,
    samplers: Samplers,
    programs: Programs,
    connections: Connections,
    textures: TextureTable<Arc<Map>>,
    /// Destroyed textures that a prepared frame may still draw with.
    retired: Vec<Arc<Map>>,
    buffers: Pool<Buffers>,
    /// Numbers the labels of the textures.
    textures_made: u64,
    timer: Timer,
}

/// A frame on the GPU, ready for [`Renderer::render`] or [`Renderer::bind`]. Hold one for each view;
/// dropping it lets the renderer reuse its buffers.
#[derive(Clone, Debug)]
#[must_use = "nothing is drawn until this is passed to `render`"]
pub struct Prepared {
    buffers: Arc<Buffers>,
    /// None for a frame with nothing of its own to draw.
    program: Option<glow::Program>,
    target: Target,
    size: [u32; 2],
    stopwatch: Stopwatch,
}

impl Renderer {
    fn in_context(gl: Context) -> Result<Self, Error> {
        Ok(Self {
            samplers: Samplers::new(&gl)?,
            gl,
            programs: Programs::default(),
            connections: Connections::default(),
            textures: TextureTable::default(),
            retired: Vec::new(),
            buffers: Pool::default(),
            textures_made: 0,
            timer: Timer::default(),
        })
    }

    /// Chooses what later calls do about the state that they change. Default:
    /// [`StatePolicy::Restore`].
    pub fn set_state_policy(&mut self, policy: StatePolicy) {
        self.gl.policy = policy;
    }

    /// Makes a texture for this renderer.
    ///
    /// # Errors
    ///
    /// If the image is malformed or larger than the device allows, or the context is lost.
    pub fn create_texture(&mut self, image: &Image<'_>) -> Result<Texture, Error> {
        self.gl.check_alive()?;
        self.textures.insert(image, self.gl.max_texture_side, |texels| {
            let _restore = Bindings::borrow(&self.gl);
            self.textures_made += 1;
            Map::create(&self.gl, &texels, self.textures_made).map(Arc::new)
        })
    }

    /// Replaces the part of a texture whose top left texel is at `origin` with an image.
    ///
    /// # Errors
    ///
    /// As for [`TextureTable::update`], or if the context is lost.
    pub fn update_texture(
        &mut self,
        texture: Texture,
        origin: impl Into<[u32; 2]>,
        image: &Image<'_>,
    ) -> Result<(), Error> {
        self.gl.check_alive()?;
        let _restore = Bindings::borrow(&self.gl);
        self.textures
            .update(texture, origin.into(), image, |map, patch| map.update(&self.gl, patch))
    }

    /// Draws with one of the host's `TEXTURE_2D`s, and never copies, changes or deletes it. The
    /// host must keep it for as long as frames use it.
    ///
    /// # Errors
    ///
    /// If the context has no such texture, or the description is malformed.
    pub fn import_texture(
        &mut self,
        texture: RawTexture,
        description: &HostTexture,
    ) -> Result<Texture, Error> {
        self.gl.check_alive()?;
        let missing = || Error::Driver("the host's texture is not one of this context's".into());
        let texture = self.gl.texture_object(texture).ok_or_else(missing)?;
        self.textures.import(Arc::new(Map::of_host(texture, description.mipmaps)), description)
    }

    /// Lets go of a texture once no [`Prepared`] frame uses it. A stale handle is ignored.
    pub fn destroy_texture(&mut self, texture: Texture) {
        self.retired.extend(self.textures.remove(texture));
        self.delete_retired();
    }

    /// Starts to compile the programs for all frames whose features are among these, so that no such
    /// frame will have to. It returns at once if the context has `KHR_parallel_shader_compile`, and
    /// otherwise when they are compiled. Get the features from [`Features::of_lighting`].
    ///
    /// A frame is drawn with the leanest program that is ready and covers it. So warming up a frame's
    /// own [`features`](Frame::features) as well, at any time, gives it its full speed.
    ///
    /// # Errors
    ///
    /// If the context is lost, or the driver fails.
    pub fn warm_up(&mut self, features: Features) -> Result<(), Error> {
        self.gl.check_alive()?;
        Program::all_for(features).try_for_each(|program| self.programs.warm_up(&self.gl, program))
    }

    /// Whether frames with these features can be prepared without waiting for a compiler. It does not
    /// wait itself. In a browser, the answer changes only after a return to the event loop.
    ///
    /// # Errors
    ///
    /// If the context is lost, or the driver has failed to compile a program.
    pub fn is_ready(&mut self, features: Features) -> Result<bool, Error> {
        self.gl.check_alive()?;
        self.programs.poll(&self.gl)?;
        Ok(Program::all_for(features).all(|program| self.programs.is_ready(program)))
    }

    /// How many programs it has compiled or is compiling. If that rises during play, the
    /// [`warm_up`](Self::warm_up) lacked a feature.
    pub fn program_count(&self) -> usize {
        self.programs.count()
    }

    /// Uploads a frame, and sorts its lights in a framebuffer of the renderer's own. So on a phone,
    /// call it before anything is drawn in the host's. If no program covers the frame's features, it
    /// compiles one and waits for that: see [`warm_up`](Self::warm_up).
    ///
    /// # Errors
    ///
    /// If the frame uses a stale texture, is too large for the device or needs
    /// [float targets](Error::NoFloatTargets) that it lacks, the context is lost, or the driver fails.
    pub fn prepare(&mut self, frame: &Frame, target: impl Into<Target>) -> Result<Prepared, Error> {
        let (target, size) = (target.into(), frame.size_in_pixels());
        self.gl.check_alive()?;
        self.delete_retired();
        self.textures.check(frame)?;
        self.gl.check_viewport(size)?;
        check_device(frame, &self.gl.name)?;
        let gl = &self.gl;
        let upload = Upload::with_steps(frame, target.encoding, gl.max_target_side())?
            .with_flip(target.flip);
        if upload
            .steps()
            .iter()
            .any(|step| step.program().writes_floats() || step.draws().is_some())
        {
            support::check_float_targets(gl)?;
        }
        self.programs.poll(gl)?;

        let _restore = (Bindings::borrow(gl), Bound::borrow(gl, Place::DrawFramebuffer));
        let program = (!upload.draws().is_empty())
            .then(|| self.programs.get(gl, upload.program()))
            .transpose()?;
        let stopwatch = self.timer.start();
        let tools = (&mut self.programs, &self.samplers, &stopwatch);
        let view = self.buffers.iter().count();
        let buffers = self
            .buffers
            .lend(|| Buffers::new(gl, view), |it| it.fill(gl, &upload, &self.textures, tools))?;
        Ok(Prepared { buffers, program, target, size, stopwatch })
    }

    /// Draws a prepared frame over what the bound framebuffer holds.
    ///
    /// # Errors
    ///
    /// If another renderer prepared it, or the context is lost.
    pub fn render(&self, prepared: &Prepared) -> Result<(), Error> {
        self.draw(prepared, None)
    }

    /// As [`render`](Self::render), for one [part](light2d_core::Canvas::split) of the frame.
    ///
    /// # Errors
    ///
    /// As for `render`.
    pub fn render_part(&self, prepared: &Prepared, part: usize) -> Result<(), Error> {
        self.draw(prepared, Some(part))
    }

    fn draw(&self, prepared: &Prepared, part: Option<usize>) -> Result<(), Error> {
        let (buffers, gl) = (self.own(prepared)?, &self.gl);
        let draws = buffers.shown(part);
        if !draws.is_empty() {
            let (_restore, state) = (Bindings::borrow(gl), DrawState::borrow(gl));
            state.set(&prepared.target, prepared.size, true);
            let _restore = SpriteState::set(gl);
            // SAFETY: The context is current, and the program is its own.
            unsafe { gl.use_program(prepared.program) };
            prepared.stopwatch.time(gl, Timed::Sprites, || buffers.draw(gl, &self.samplers, draws));
        }
        Ok(())
    }

    /// Starts or stops timing the frames that are prepared from now on, for [`take_times`](Self::take_times).
    /// OpenGL runs one `TIME_ELAPSED` query at a time, so the host must have none open around a timed frame's calls.
    ///
    /// # Errors
    ///
    /// If the context has no timer queries, as in some browsers.
    pub fn set_timing(&mut self, is_on: bool) -> Result<(), Error> {
        self.timer.switch(&self.gl, is_on)
    }

    /// The times of the oldest timed frame that the GPU has finished, and whose [`Prepared`] has been dropped. It never
    /// waits, so they come a few frames late. What a host's own shader draws is not in them.
    pub fn take_times(&mut self) -> Option<GpuTimes> {
        self.timer.take(&self.gl)
    }

    /// Deletes all its OpenGL objects.
    pub fn destroy(self) {
        self.samplers.delete(&self.gl);
        self.buffers.iter().for_each(|buffers| buffers.delete(&self.gl));
        self.textures.iter().chain(&self.retired).for_each(|map| map.delete(&self.gl));
        self.programs.delete(&self.gl);
        self.timer.delete(&self.gl);
    }

    /// Another renderer's object names would mean something else in this context.
    fn own<'a>(&self, prepared: &'a Prepared) -> Result<&'a Buffers, Error> {
        self.gl.check_alive()?;
        let is_own = self.buffers.iter().any(|own| Arc::ptr_eq(own, &prepared.buffers));
        if is_own { Ok(&prepared.buffers) } else { Err(Error::ForeignFrame) }
    }

    fn delete_retired(&mut self) {
        self.buffers.idle().for_each(Buffers::forget_draws);
        for map in self.retired.extract_if(.., |map| Arc::strong_count(map) == 1) {
            map.delete(&self.gl);
        }
    }
}
