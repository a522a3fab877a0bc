//! The host's context, checked for what light2d needs.

use std::ops::Deref;

use glow::HasContext;
use light2d_core::{Error, internal::check_limit};

use crate::{StatePolicy, platform};

/// OpenGL's functions. Whoever has one may assume that its context is current.
#[derive(Debug)]
pub(crate) struct Context {
    functions: platform::Functions,
    /// Reaches objects that the host made, which glow cannot name in a browser.
    pub host: platform::Host,
    /// The name of its device.
    pub name: String,
    pub is_desktop: bool,
    pub policy: StatePolicy,
    pub max_texture_side: u32,
    /// How many texture units and uniform binding points it has.
    pub max_slots: [u64; 2],
    max_viewport: [i32; 2],
}

impl Context {
    /// # Safety
    ///
    /// The context must be current for as long as this is used.
    pub unsafe fn new(functions: platform::Functions, host: platform::Host) -> Result<Self, Error> {
        let &glow::Version { major, minor, is_embedded, .. } = functions.version();
        // glow numbers WebGL2 as OpenGL ES 3.0.
        if (major, minor) < if is_embedded { (3, 0) } else { (3, 3) } {
            let api = if is_embedded { "OpenGL ES" } else { "OpenGL" };
            return Err(Error::Driver(format!(
                "light2d needs OpenGL ES 3.0 or OpenGL 3.3, but the context is {api} {major}.{minor}"
            )));
        }
        let mut max_viewport = [0; 2];
        // SAFETY: The context is current, and only `MAX_VIEWPORT_DIMS` has two values.
        let [side, units, bindings] = unsafe {
            functions.get_parameter_i32_slice(glow::MAX_VIEWPORT_DIMS, &mut max_viewport);
            [
                glow::MAX_TEXTURE_SIZE,
                glow::MAX_COMBINED_TEXTURE_IMAGE_UNITS,
                glow::MAX_UNIFORM_BUFFER_BINDINGS,
            ]
            .map(|name| functions.get_parameter_i32(name) as u32)
        };
        let max_slots = [units.into(), bindings.into()];
        Ok(Self {
            // SAFETY: The context is current, and has this string.
            name: unsafe { functions.get_parameter_string(glow::RENDERER) },
            functions,
            host,
            is_desktop: !is_embedded,
            policy: StatePolicy::default(),
            max_texture_side: side,
            max_slots,
            max_viewport,
        })
    }

    /// Whether the host's state may be read, to put it back afterwards.
    pub fn saves_state(&self) -> bool {
        self.policy == StatePolicy::Restore
    }

    /// The longest side of a texture that can be drawn into as well.
    pub fn max_target_side(&self) -> u32 {
        self.max_texture_side.min(self.max_viewport[0].min(self.max_viewport[1]) as u32)
    }

    /// OpenGL would shrink a viewport that is too large without a word.
    pub fn check_viewport(&self, size: [u32; 2]) -> Result<(), Error> {
        size.into_iter().zip(self.max_viewport).try_for_each(|(side, limit)| {
            check_limit("pixels on a viewport's side", side.into(), limit as u64)
        })
    }

    pub fn check_alive(&self) -> Result<(), Error> {
        if self.host.is_lost() { Err(Error::ContextLost) } else { Ok(()) }
    }
}

impl Deref for Context {
    type Target = glow::Context;

    fn deref(&self) -> &glow::Context {
        &self.functions
    }
}
