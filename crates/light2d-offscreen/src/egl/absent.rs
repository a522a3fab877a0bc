//! The context of a system that has no EGL.

use std::{
    convert::Infallible,
    ffi::{CStr, c_void},
};

use anyhow::{Result, bail};

use super::Api;
use crate::gl::Driver;

/// A type with no values, since no context can be made. Its private field hides that from other
/// crates, where the compiler would warn that all code with a context is unreachable.
#[derive(Debug)]
pub struct Context(Infallible);

impl Context {
    /// Says why there is no context.
    pub fn new(_api: Api) -> Result<Self> {
        bail!("Apple's systems have no EGL, which OpenGL needs to draw with no window")
    }

    /// The address of an OpenGL function, or null.
    pub fn function(&self, _name: &CStr) -> *const c_void {
        match self.0 {}
    }
}

impl Driver for Context {
    fn make_current(&self) -> Result<()> {
        match self.0 {}
    }

    fn is_software(&self) -> bool {
        match self.0 {}
    }
}
