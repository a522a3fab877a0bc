//! The host's context, checked for what light2d needs.

use std::{
    ffi::{CStr, c_void},
    ops::Deref,
};

use glow::HasContext;
use light2d_core::Error;

/// OpenGL's functions. Whoever has one may assume that its context is current.
#[derive(Debug)]
pub(crate) struct Context {
    functions: glow::Context,
    pub is_desktop: bool,
    pub max_texture_side: u32,
    max_viewport: [i32; 2],
}

impl Context {
    /// # Safety
    ///
    /// As for [`Renderer::new`](crate::Renderer::new).
    pub unsafe fn new(mut loader: impl FnMut(&CStr) -> *const c_void) -> Result<Self, Error> {
        type GetString = Option<unsafe extern "system" fn(u32) -> *const u8>;
        // SAFETY: The loader returns null, which is `None`, or `glGetString`, which has this type.
        let has_context = unsafe {
            std::mem::transmute::<*const c_void, GetString>(loader(c"glGetString"))
                .is_some_and(|get_string| !get_string(glow::VERSION).is_null())
        };
        // glow would panic.
        if !has_context {
            return Err(Error::Driver("no OpenGL context is current".into()));
        }

        // SAFETY: A context is current, and the loader gives its functions.
        let functions = unsafe { glow::Context::from_loader_function_cstr(loader) };
        let &glow::Version { major, minor, is_embedded, .. } = functions.version();
        if (major, minor) < if is_embedded { (3, 0) } else { (3, 3) } {
            let api = if is_embedded { "OpenGL ES" } else { "OpenGL" };
            return Err(Error::Driver(format!(
                "light2d needs OpenGL ES 3.0 or OpenGL 3.3, but the context is {api} {major}.{minor}"
            )));
        }
        let mut max_viewport = [0; 2];
        // SAFETY: The context is current, and `MAX_VIEWPORT_DIMS` has two values.
        let max_texture_side = unsafe {
            functions.get_parameter_i32_slice(glow::MAX_VIEWPORT_DIMS, &mut max_viewport);
            functions.get_parameter_i32(glow::MAX_TEXTURE_SIZE) as u32
        };
        Ok(Self { functions, is_desktop: !is_embedded, max_texture_side, max_viewport })
    }

    /// OpenGL would shrink a viewport that is too large without a word.
    pub fn check_viewport(&self, size: [u32; 2]) -> Result<(), Error> {
        match size.into_iter().zip(self.max_viewport).find(|&(side, limit)| side > limit as u32) {
            Some((side, limit)) => Err(Error::TooLarge {
                what: "pixels on a viewport's side",
                requested: side.into(),
                limit: limit as u64,
            }),
            None => Ok(()),
        }
    }
}

impl Deref for Context {
    type Target = glow::Context;

    fn deref(&self) -> &glow::Context {
        &self.functions
    }
}
