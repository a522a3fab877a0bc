//! OpenGL with no window, through EGL.
//!
//! Apple's systems have no EGL. The same items exist there, so that their users build everywhere,
//! but starting a context is an error.

#![expect(unsafe_code, reason = "EGL is unsafe to call")]

#[cfg_attr(target_vendor = "apple", path = "absent.rs")]
mod context;

use anyhow::Result;
pub use context::Context;

/// Whether this kind of system can have EGL. It may still lack a driver.
pub const IS_SUPPORTED: bool = cfg!(not(target_vendor = "apple"));

/// A kind of OpenGL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Api {
    /// OpenGL ES 3.0 or later.
    Es,
    /// Desktop OpenGL 3.3 or later, in the core profile.
    Desktop,
    /// The newest desktop OpenGL that keeps the fixed-function state of the compatibility profile.
    Compatibility,
}

/// A renderer in a context with no window.
pub type Gl = crate::gl::Gl<Context>;

impl Gl {
    /// Starts OpenGL.
    pub fn new(api: Api) -> Result<Self> {
        // SAFETY: A new context is current, and these are its functions.
        unsafe { Self::in_context(Context::new(api)?, Context::function) }
    }
}
