//! A driver, which names every object by a number.

use std::{
    ffi::{CStr, c_void},
    mem::transmute,
    num::NonZeroU32,
    sync::atomic::{AtomicBool, Ordering},
};

use glow::HasContext;
use light2d_core::Error;

use super::Place;
use crate::{Context, Renderer};

/// A texture that the host made: its OpenGL name, or in a browser a `web_sys::WebGlTexture`.
pub type RawTexture = u32;

/// Any object, or 0 for none.
pub(crate) type Object = u32;

#[derive(Debug)]
pub(crate) struct Host {
    reset_status: Option<unsafe extern "system" fn() -> u32>,
    /// A driver reports a reset only while it is under way.
    was_lost: AtomicBool,
}

impl Renderer {
    /// A renderer in the current context. In a browser, `from_webgl2` takes this one's place.
    ///
    /// # Errors
    ///
    /// If no context is current, or it is older than OpenGL ES 3.0 or OpenGL 3.3.
    ///
    /// # Safety
    ///
    /// `loader` must return the context's function of each name, or null. That context must be
    /// current on the calling thread now, and in every later call of the renderer's methods.
    pub unsafe fn new(mut loader: impl FnMut(&CStr) -> *const c_void) -> Result<Self, Error> {
        type GetString = Option<unsafe extern "system" fn(u32) -> *const u8>;
        // SAFETY: The loader returns null, which is `None`, or `glGetString`, which has this type.
        let has_context = unsafe {
            transmute::<*const c_void, GetString>(loader(c"glGetString"))
                .is_some_and(|get_string| !get_string(glow::VERSION).is_null())
        };
        // glow would panic.
        if !has_context {
            return Err(Error::Driver("no OpenGL context is current".into()));
        }

        // SAFETY: A context is current, and the loader gives its functions.
        let functions = unsafe { glow::Context::from_loader_function_cstr(&mut loader) };
        // Loaders return an address for any name, so only the version says that this one is real.
        let &glow::Version { major, minor, is_embedded, .. } = functions.version();
        let has_status = (major, minor) >= if is_embedded { (3, 2) } else { (4, 5) };
        let address =
            if has_status { loader(c"glGetGraphicsResetStatus") } else { std::ptr::null() };
        // SAFETY: The address is null, which is `None`, or that of a function of this type.
        let reset_status = unsafe {
            transmute::<*const c_void, Option<unsafe extern "system" fn() -> u32>>(address)
        };
        let host = Host { reset_status, was_lost: false.into() };
        // SAFETY: The caller keeps the context current.
        Self::in_context(unsafe { Context::new(functions, host) }?)
    }
}

impl Host {
    /// From a buffer, the GPU and not the driver lays texels out.
    pub const UPLOADS_FROM_A_BUFFER: bool = true;

    /// The settings that make OpenGL read pixels as they are, beyond those of OpenGL ES.
    pub fn unpacking_switches(gl: &Context) -> &'static [u32] {
        if gl.is_desktop { &[glow::UNPACK_SWAP_BYTES] } else { &[] }
    }

    pub fn is_lost(&self) -> bool {
        // SAFETY: The context is current.
        let is_reset =
            self.reset_status.is_some_and(|status| unsafe { status() } != glow::NO_ERROR);
        self.was_lost.fetch_or(is_reset, Ordering::Relaxed) | is_reset
    }
}

impl Context {
    pub fn bound(&self, place: Place) -> Object {
        // SAFETY: The context is current, and each binding has one value.
        unsafe { self.get_parameter_i32(place.name()) as u32 }
    }

    pub fn bind(&self, place: Place, object: &Object) {
        let name = NonZeroU32::new(*object);
        // SAFETY: The context is current. A wrong name is an OpenGL error, and no worse.
        unsafe {
            match place {
                Place::Program => self.use_program(name.map(glow::NativeProgram)),
                Place::VertexArray => self.bind_vertex_array(name.map(glow::NativeVertexArray)),
                Place::DrawFramebuffer => {
                    self.bind_framebuffer(glow::DRAW_FRAMEBUFFER, name.map(glow::NativeFramebuffer))
                }
                Place::Buffer(target, _) => self.bind_buffer(target, name.map(glow::NativeBuffer)),
                Place::Texture => {
                    self.bind_texture(glow::TEXTURE_2D, name.map(glow::NativeTexture))
                }
                Place::Sampler(unit) => self.bind_sampler(unit, name.map(glow::NativeSampler)),
            }
        }
    }

    /// The buffer at a uniform binding, and the start and size of its range.
    pub fn uniform_range(&self, index: u32) -> (Object, [i32; 2]) {
        let names =
            [glow::UNIFORM_BUFFER_BINDING, glow::UNIFORM_BUFFER_START, glow::UNIFORM_BUFFER_SIZE];
        // SAFETY: The context is current, and each name has one value.
        let [buffer, start, size] =
            names.map(|name| unsafe { self.get_parameter_indexed_i64(name, index) } as i32);
        (buffer as u32, [start, size])
    }

    pub fn bind_uniform_range(&self, index: u32, &(buffer, [start, size]): &(Object, [i32; 2])) {
        let buffer = NonZeroU32::new(buffer).map(glow::NativeBuffer);
        // SAFETY: The context is current, and no pointer is passed.
        unsafe {
            if size > 0 && buffer.is_some() {
                self.bind_buffer_range(glow::UNIFORM_BUFFER, index, buffer, start, size);
            } else {
                self.bind_buffer_base(glow::UNIFORM_BUFFER, index, buffer);
            }
        }
    }

    /// The host's texture as an object, unless the context has no such texture.
    pub fn texture_object(&self, texture: RawTexture) -> Option<Object> {
        let name = glow::NativeTexture(NonZeroU32::new(texture)?);
        // SAFETY: The context is current.
        unsafe { self.is_texture(name) }.then_some(texture)
    }

    /// Points the program in use at a uniform binding and some units. `None` if it has no such block.
    pub fn connect<'a>(
        &self,
        block: &str,
        binding: u32,
        units: impl Iterator<Item = (&'a str, u32)>,
    ) -> Option<()> {
        let program = glow::NativeProgram(NonZeroU32::new(self.bound(Place::Program))?);
        // SAFETY: The context is current, and the program is in use.
        unsafe {
            self.uniform_block_binding(
                program,
                self.get_uniform_block_index(program, block)?,
                binding,
            );
            for (name, unit) in units {
                self.uniform_1_i32(self.get_uniform_location(program, name).as_ref(), unit as i32);
            }
        }
        Some(())
    }
}
