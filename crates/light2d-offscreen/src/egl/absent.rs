//! The context of a system that has no EGL.

use std::ffi::{CStr, c_void};

use anyhow::{Result, bail};

use super::Api;
use crate::gl::Driver;

/// A type with no values, since no context can be made.
#[derive(Debug)]
pub enum Context {}

impl Context {
    /// Says why there is no context.
    pub fn new(_api: Api) -> Result<Self> {
        bail!("Apple's systems have no EGL, which OpenGL needs to draw with no window")
    }

    /// The address of an OpenGL function, or null.
    pub fn function(&self, _name: &CStr) -> *const c_void {
        match *self {}
    }
}

impl Driver for Context {
    fn make_current(&self) -> Result<()> {
        match *self {}
    }

    fn is_software(&self) -> bool {
        match *self {}
    }
}
