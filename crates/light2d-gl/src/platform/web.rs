//! A browser. glow keeps its own table of WebGL objects and panics on any other, so the host's go
//! through web-sys.

use light2d_core::Error;
use web_sys::{
    WebGl2RenderingContext as WebGl2,
    wasm_bindgen::{JsCast, JsValue},
};

use super::Place;
use crate::{Context, Renderer};

/// A texture that the host made: a `WebGlTexture`, or outside a browser its OpenGL name.
pub type RawTexture = web_sys::WebGlTexture;

/// Any object, or `null` for none.
pub(crate) type Object = JsValue;

#[derive(Debug)]
pub(crate) struct Host(WebGl2);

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
        // SAFETY: A WebGL context is always current for its own methods.
        Self::in_context(unsafe { Context::new(functions, Host(context.clone())) }?)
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
        self.0.is_context_lost()
    }
}

fn typed<T: JsCast>(object: &Object) -> Option<&T> {
    object.is_object().then(|| object.unchecked_ref())
}

impl Context {
    pub fn bound(&self, place: Place) -> Object {
        self.host.0.get_parameter(place.name()).unwrap_or(JsValue::NULL)
    }

    pub fn bind(&self, place: Place, object: &Object) {
        let gl = &self.host.0;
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
        let read = |name| self.host.0.get_indexed_parameter(name, index).unwrap_or(JsValue::NULL);
        let range = [glow::UNIFORM_BUFFER_START, glow::UNIFORM_BUFFER_SIZE]
            .map(|name| read(name).as_f64().unwrap_or_default() as i32);
        (read(glow::UNIFORM_BUFFER_BINDING), range)
    }

    pub fn bind_uniform_range(&self, index: u32, (buffer, [start, size]): &(Object, [i32; 2])) {
        let (gl, buffer) = (&self.host.0, typed(buffer));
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
        self.host.0.is_texture(Some(&texture)).then(|| texture.into())
    }

    /// Points the program in use at a uniform binding and some units. `None` if it has no such block.
    pub fn connect<'a>(
        &self,
        block: &str,
        binding: u32,
        units: impl Iterator<Item = (&'a str, u32)>,
    ) -> Option<()> {
        let (gl, program) = (&self.host.0, self.bound(Place::Program));
        let program = typed(&program)?;
        let block = Some(gl.get_uniform_block_index(program, block));
        gl.uniform_block_binding(program, block.filter(|&it| it != glow::INVALID_INDEX)?, binding);
        for (name, unit) in units {
            gl.uniform1i(gl.get_uniform_location(program, name).as_ref(), unit as i32);
        }
        Some(())
    }
}
