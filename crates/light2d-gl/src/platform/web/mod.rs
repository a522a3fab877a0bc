//! A browser. glow keeps its own table of WebGL objects and panics on any other, so the host's go
//! through web-sys.

mod settings;

use std::fmt;

use light2d_core::Error;
use settings::Optional;
use web_sys::{
    WebGl2RenderingContext as WebGl2,
    wasm_bindgen::{JsCast, JsValue},
};

use super::Place;
use crate::{Context, Renderer};

/// A texture that the host made: a `WebGlTexture`, or outside a browser its OpenGL name.
pub type RawTexture = web_sys::WebGlTexture;

/// A program that the host made: a `WebGlProgram`, or outside a browser its OpenGL name.
pub type RawProgram = web_sys::WebGlProgram;

/// Any object, or `null` or `undefined` for none.
pub(crate) type Object = JsValue;

pub(crate) type Location = web_sys::WebGlUniformLocation;

pub(crate) type Functions = glow::Context;

#[derive(Debug)]
pub(crate) struct Host {
    context: WebGl2,
    optional: Optional,
}

/// The state of OpenGL's compatibility profile, of which WebGL has none.
pub(crate) struct Legacy;

impl Legacy {
    pub fn borrow(_: &Context) -> Self {
        Self
    }

    pub fn restore(&self, _: &Context) {}
}

impl Renderer {
    /// A renderer in a canvas's WebGL2 context.
    ///
    /// # Errors
    ///
    /// If the context is lost.
    pub fn from_webgl2(context: &WebGl2) -> Result<Self, Error> {
        if context.is_context_lost() {
            return Err(Error::ContextLost);
        }
        let functions = glow::Context::from_webgl2_context(context.clone());
        let host = Host { context: context.clone(), optional: Optional::find(context) };
        // SAFETY: A WebGL context is always current for its own methods.
        Self::in_context(unsafe { Context::new(functions, host) }?)
    }
}

impl Host {
    /// Chromium would copy the texels back out of it, and warn of that.
    pub const UPLOADS_FROM_A_BUFFER: bool = false;

    /// The settings that make OpenGL read pixels as they are, beyond those of OpenGL ES.
    pub fn unpacking_switches(_: &Context) -> &'static [u32] {
        &[WebGl2::UNPACK_FLIP_Y_WEBGL, WebGl2::UNPACK_PREMULTIPLY_ALPHA_WEBGL]
    }

    pub fn is_lost(&self) -> bool {
        self.context.is_context_lost()
    }
}

fn typed<T: JsCast>(object: &Object) -> Option<&T> {
    object.is_object().then(|| object.unchecked_ref())
}

impl Context {
    pub fn bound(&self, place: Place) -> Object {
        self.host.context.get_parameter(place.name()).unwrap_or(JsValue::NULL)
    }

    pub fn bind(&self, place: Place, object: &Object) {
        let gl = &self.host.context;
        match place {
            Place::Program => gl.use_program(typed(object)),
            Place::VertexArray => gl.bind_vertex_array(typed(object)),
            Place::DrawFramebuffer => gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, typed(object)),
            Place::Buffer(target, _) => gl.bind_buffer(target, typed(object)),
            Place::Texture => gl.bind_texture(glow::TEXTURE_2D, typed(object)),
            Place::Sampler(unit) => gl.bind_sampler(unit, typed(object)),
        }
    }

    /// The buffer at a uniform binding, and the start and size of its range.
    pub fn uniform_range(&self, index: u32) -> (Object, [i32; 2]) {
        let read =
            |name| self.host.context.get_indexed_parameter(name, index).unwrap_or(JsValue::NULL);
        let range = [glow::UNIFORM_BUFFER_START, glow::UNIFORM_BUFFER_SIZE]
            .map(|name| read(name).as_f64().unwrap_or_default() as i32);
        (read(glow::UNIFORM_BUFFER_BINDING), range)
    }

    pub fn bind_uniform_range(&self, index: u32, (buffer, [start, size]): &(Object, [i32; 2])) {
        let (gl, buffer) = (&self.host.context, typed(buffer));
        if *size > 0 && buffer.is_some() {
            gl.bind_buffer_range_with_i32_and_i32(
                glow::UNIFORM_BUFFER,
                index,
                buffer,
                *start,
                *size,
            );
        } else {
            gl.bind_buffer_base(glow::UNIFORM_BUFFER, index, buffer);
        }
    }

    /// The host's texture as an object, unless the context has no such texture.
    pub fn texture_object(&self, texture: RawTexture) -> Option<Object> {
        self.host.context.is_texture(Some(&texture)).then(|| texture.into())
    }

    /// WebGL has no labels.
    pub fn label<T>(&self, _: T, _: fmt::Arguments<'_>) {}
}

/// The uniforms of a host's programs. Where the program is none, nothing is found or set.
impl Context {
    pub fn program_object(&self, program: RawProgram) -> Object {
        program.into()
    }

    pub fn is_program_object(&self, program: &Object) -> bool {
        self.host.context.is_program(typed(program))
    }

    pub fn uniform_count(&self, program: &Object) -> u32 {
        let read = |it| self.host.context.get_program_parameter(it, glow::ACTIVE_UNIFORMS).as_f64();
        typed(program).and_then(read).unwrap_or_default() as u32
    }

    pub fn block_index(&self, program: &Object, name: &str) -> Option<u32> {
        // A browser reports an error for a program that is not linked, and gives 0.
        let (gl, program) = (&self.host.context, typed(program)?);
        let is_linked = gl.get_program_parameter(program, glow::LINK_STATUS).is_truthy();
        let index = is_linked.then(|| gl.get_uniform_block_index(program, name));
        index.filter(|&it| it != glow::INVALID_INDEX)
    }

    pub fn block_binding(&self, program: &Object, block: u32) -> u32 {
        let (gl, name) = (&self.host.context, glow::UNIFORM_BLOCK_BINDING);
        let read = |it| gl.get_active_uniform_block_parameter(it, block, name).ok()?.as_f64();
        typed(program).and_then(read).unwrap_or_default() as u32
    }

    pub fn set_block_binding(&self, program: &Object, block: u32, binding: u32) {
        if let Some(program) = typed(program) {
            self.host.context.uniform_block_binding(program, block, binding);
        }
    }

    pub fn location(&self, program: &Object, name: &str) -> Option<Location> {
        self.host.context.get_uniform_location(typed(program)?, name)
    }

    /// The unit that a sampler reads, where that is quick to ask for. A browser would wait for its
    /// GPU process, which costs more than looking the uniforms up again.
    pub fn sampler_unit(&self, _: &Object, _: &Location) -> Option<u32> {
        None
    }

    /// The location's program must be in use.
    pub fn set_sampler_unit(&self, location: &Location, unit: u32) {
        self.host.context.uniform1i(Some(location), unit as i32);
    }
}
