//! The calls that take a browser's objects.

use light2d_abi::{
    functions::{RendererObject, connect, import_texture},
    objects::{Renderer, create},
    pointers::{In, Out},
};
use wasm_bindgen::prelude::*;
use web_sys::{WebGl2RenderingContext, WebGlProgram, WebGlTexture};

/// As `light2d_create_gl_renderer`.
#[wasm_bindgen]
pub fn create_webgl_renderer(context: &WebGl2RenderingContext, renderer: usize) -> u32 {
    // SAFETY: The package passes the address of room for a handle.
    let renderer = unsafe { Out::new(renderer as *mut Renderer) };
    create(renderer, |_| Ok(RendererObject::Gl(light2d_gl::Renderer::from_webgl2(context)?.into())))
        .0
}

/// As `light2d_import_texture`.
#[wasm_bindgen]
pub fn import_webgl_texture(
    renderer: u32,
    raw: WebGlTexture,
    description: usize,
    texture: usize,
) -> u32 {
    // SAFETY: The package passes the addresses of a record, and of room for a handle.
    let (description, texture) = unsafe { (In::new(description as _), Out::new(texture as _)) };
    import_texture(Renderer { id: renderer }, raw, description, texture).0
}

/// As `light2d_connect`.
#[wasm_bindgen]
pub fn connect_webgl_program(
    renderer: u32,
    program: WebGlProgram,
    first_texture_unit: u32,
    uniform_binding: u32,
) -> u32 {
    connect(
        Renderer { id: renderer },
        program,
        light2d_gl::Slots::new(first_texture_unit, uniform_binding),
    )
    .0
}
