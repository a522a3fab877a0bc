//! light2d in macroquad's OpenGL context.

use std::{error::Error, ffi::c_void, ptr::null};

use light2d::{Encoding, Frame, HostTexture, Texture, gl::Renderer};
use macroquad::{miniquad::RawId, prelude::*};

/// The system's OpenGL, and its function that finds the others.
const LIBRARY: (&str, &str) = cfg_select! {
    windows => ("opengl32.dll", "wglGetProcAddress"),
    target_vendor = "apple" => ("/System/Library/Frameworks/OpenGL.framework/OpenGL", ""),
    _ => ("libGL.so.1", "glXGetProcAddressARB"),
};

/// miniquad offers no loader, so this asks the library that miniquad has loaded already.
pub fn renderer() -> Result<Renderer, Box<dyn Error>> {
    type Find = unsafe extern "system" fn(*const std::ffi::c_char) -> *const c_void;
    // SAFETY: These are the system's own functions, with these types. macroquad keeps the library
    // loaded, and its context current on this thread.
    unsafe {
        let library = libloading::Library::new(LIBRARY.0)?;
        let find = library.get::<Find>(LIBRARY.1.as_bytes()).ok();
        Ok(Renderer::new(|name| match library.get::<*const c_void>(name.to_bytes_with_nul()) {
            Ok(exported) => *exported,
            Err(_) => find.as_ref().map_or(null(), |find| find(name.as_ptr())),
        })?)
    }
}

/// Lends one of macroquad's textures to light2d.
pub fn import(
    renderer: &mut Renderer,
    texture: &Texture2D,
    description: &HostTexture,
) -> Result<Texture, light2d::Error> {
    // SAFETY: Nothing else holds macroquad's context, and the name is only read from.
    match unsafe { get_internal_gl().quad_context.texture_raw_id(texture.raw_miniquad_id()) } {
        RawId::OpenGl(name) => renderer.import_texture(name, description),
        #[cfg(target_vendor = "apple")]
        RawId::Metal(_) => Err(light2d::Error::Driver("macroquad is not on OpenGL".into())),
    }
}

/// Draws a frame in the window, over all that macroquad has drawn so far.
pub fn draw(renderer: &mut Renderer, frame: &Frame) -> Result<(), light2d::Error> {
    // SAFETY: Nothing else holds macroquad's context.
    unsafe { get_internal_gl().flush() };
    let prepared = renderer.prepare(frame, Encoding::Unorm)?;
    renderer.render(&prepared)
}
