//! A driver, which names every object by a number.

mod legacy;
mod load;
mod settings;

use std::{
    ffi::{CStr, c_void},
    fmt,
    mem::transmute,
    num::NonZeroU32,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use glow::HasContext;
pub(crate) use legacy::Legacy;
use light2d_core::Error;
use load::Optional;

use super::Place;
use crate::{Context, Renderer, support::Since};

/// A texture that the host made: its OpenGL name, or in a browser a `web_sys::WebGlTexture`.
pub type RawTexture = u32;

/// A program that the host made: its OpenGL name, or in a browser a `web_sys::WebGlProgram`.
pub type RawProgram = u32;

/// Any object, or 0 for none.
pub(crate) type Object = u32;

pub(crate) type Location = glow::UniformLocation;

/// A host that uses glow may share its own.
pub(crate) type Functions = Arc<glow::Context>;

#[derive(Debug)]
pub(crate) struct Host {
    optional: Optional,
    /// A driver reports a reset only while it is under way.
    was_lost: AtomicBool,
}

impl Renderer {
    /// A renderer in the current context. In a browser, `from_webgl2` takes this one's place.
    ///
    /// # Errors
    ///
    /// If no context is current, or it is older than OpenGL ES 3.0 or OpenGL 3.1, or it is 3.1
    /// or 3.2 and lacks one of the extensions that stand in for 3.3.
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
        let (functions, optional) = unsafe { load::load(&mut loader) };
        let host = Host { optional, was_lost: false.into() };
        // SAFETY: The caller keeps the context current.
        Self::in_context(unsafe { Context::new(functions.into(), host) }?)
    }

    /// A renderer in a context that the host has loaded with glow 0.17 or 0.18. It is for hosts
    /// that give out no loader; prefer [`new`](Self::new) where there is one, since glow cannot
    /// ask whether the context is lost, or undo a few settings such as clip control. A browser has
    /// `from_webgl2` in this one's place.
    ///
    /// # Errors
    ///
    /// If the context is too old, as for [`new`](Self::new).
    ///
    /// # Safety
    ///
    /// The context must be current on the calling thread now, and in every later call of the
    /// renderer's methods. If the host has given glow a debug callback, it must also be current
    /// when the last `Arc` is dropped, since glow then removes that.
    pub unsafe fn from_glow(context: Arc<glow::Context>) -> Result<Self, Error> {
        let host = Host { optional: Optional::in_glow(&context), was_lost: false.into() };
        // SAFETY: The caller keeps the context current.
        Self::in_context(unsafe { Context::new(context, host) }?)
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
            self.optional.reset_status.is_some_and(|status| unsafe { status() } != glow::NO_ERROR);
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
        let has_64_bits = Since::new((3, 2), (3, 0), &[]).is_core(self);
        // SAFETY: The context is current and has the function, and each name has one value.
        let [buffer, start, size] = names.map(|name| unsafe {
            if has_64_bits {
                self.get_parameter_indexed_i64(name, index) as i32
            } else {
                self.get_parameter_indexed_i32(name, index)
            }
        });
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

    /// Names one of the renderer's objects for debuggers, where the context has debug output.
    pub fn label(&self, object: impl Labelled, label: fmt::Arguments<'_>) {
        if self.host.optional.labels {
            let ((kind, name), label) = (object.identity(), format!("light2d {label}"));
            // Every driver takes a label of this length.
            let label = label.get(..255).unwrap_or(&label);
            // SAFETY: The context is current, and has this function.
            unsafe { self.object_label(kind, name.get(), Some(label)) };
        }
    }
}

/// The uniforms of a host's programs. Where the program is none, nothing is found or set.
impl Context {
    pub fn program_object(&self, program: RawProgram) -> Object {
        program
    }

    pub fn is_program_object(&self, program: &Object) -> bool {
        // SAFETY: The context is current, and any name may be asked about.
        as_program(program).is_some_and(|it| unsafe { self.is_program(it) })
    }

    pub fn uniform_count(&self, program: &Object) -> u32 {
        // SAFETY: The context is current.
        as_program(program).map_or(0, |it| unsafe { self.get_active_uniforms(it) })
    }

    pub fn block_index(&self, program: &Object, name: &str) -> Option<u32> {
        // SAFETY: The context is current.
        unsafe { self.get_uniform_block_index(as_program(program)?, name) }
    }

    pub fn block_binding(&self, program: &Object, block: u32) -> u32 {
        let name = glow::UNIFORM_BLOCK_BINDING;
        // SAFETY: The context is current, and the name has one value.
        let read = |it| unsafe { self.get_active_uniform_block_parameter_i32(it, block, name) };
        as_program(program).map_or(0, read) as u32
    }

    pub fn set_block_binding(&self, program: &Object, block: u32, binding: u32) {
        if let Some(program) = as_program(program) {
            // SAFETY: The context is current.
            unsafe { self.uniform_block_binding(program, block, binding) };
        }
    }

    pub fn location(&self, program: &Object, name: &str) -> Option<Location> {
        // SAFETY: The context is current.
        unsafe { self.get_uniform_location(as_program(program)?, name) }
    }

    /// The unit that a sampler reads, where that is quick to ask for.
    pub fn sampler_unit(&self, program: &Object, location: &Location) -> Option<u32> {
        let mut values = [0; 16];
        // SAFETY: The context is current. The location may be another uniform's by now, and there
        // is room for the largest, a 4 × 4 matrix.
        unsafe { self.get_uniform_i32(as_program(program)?, location, &mut values) };
        Some(values[0] as u32)
    }

    /// The location's program must be in use.
    pub fn set_sampler_unit(&self, location: &Location, unit: u32) {
        // SAFETY: The context is current.
        unsafe { self.uniform_1_i32(Some(location), unit as i32) };
    }
}

fn as_program(object: &Object) -> Option<glow::Program> {
    NonZeroU32::new(*object).map(glow::NativeProgram)
}

/// An object that can take a label.
pub(crate) trait Labelled {
    /// Its kind and its name.
    fn identity(self) -> (u32, NonZeroU32);
}

macro_rules! labelled {
    ($($object:ident: $kind:ident),*) => {$(
        impl Labelled for glow::$object {
            fn identity(self) -> (u32, NonZeroU32) {
                (glow::$kind, self.0)
            }
        }
    )*};
}

labelled!(
    NativeBuffer: BUFFER,
    NativeFramebuffer: FRAMEBUFFER,
    NativeProgram: PROGRAM,
    NativeSampler: SAMPLER,
    NativeShader: SHADER,
    NativeTexture: TEXTURE,
    NativeVertexArray: VERTEX_ARRAY
);
