//! The host's context, checked for what light2d needs.

use std::ops::Deref;

use glow::HasContext;
use light2d_core::{Error, internal::check_limit};

use crate::{StatePolicy, platform, support, switches::Switches};

/// OpenGL's functions. Whoever has one may assume that its context is current.
#[derive(Debug)]
pub(crate) struct Context {
    functions: platform::Functions,
    /// Reaches objects that the host made, which glow cannot name in a browser.
    pub host: platform::Host,
    /// The name of its device.
    pub name: String,
    pub is_desktop: bool,
    /// Whether it has the fixed-function state of the compatibility profile.
    pub is_compatibility: bool,
    pub switches: Switches,
    pub policy: StatePolicy,
    pub max_texture_side: u32,
    /// How many texture units and uniform binding points it has.
    pub max_slots: [u64; 2],
    pub max_draw_buffers: usize,
    max_viewport: [i32; 2],
}

impl Context {
    /// # Safety
    ///
    /// The context must be current for as long as this is used.
    pub unsafe fn new(functions: platform::Functions, host: platform::Host) -> Result<Self, Error> {
        support::check(&functions)?;
        // SAFETY: The context is current.
        let is_compatibility = unsafe { support::is_compatibility(&functions) };
        let mut max_viewport = [0; 2];
        // SAFETY: The context is current, and only `MAX_VIEWPORT_DIMS` has two values.
        let [side, units, bindings, draw_buffers] = unsafe {
            functions.get_parameter_i32_slice(glow::MAX_VIEWPORT_DIMS, &mut max_viewport);
            [
                glow::MAX_TEXTURE_SIZE,
                glow::MAX_COMBINED_TEXTURE_IMAGE_UNITS,
                glow::MAX_UNIFORM_BUFFER_BINDINGS,
                glow::MAX_DRAW_BUFFERS,
            ]
            .map(|name| functions.get_parameter_i32(name) as u32)
        };
        let max_slots = [units.into(), bindings.into()];
        Ok(Self {
            // SAFETY: The context is current, and has this string.
            name: unsafe { functions.get_parameter_string(glow::RENDERER) },
            // SAFETY: The context is current.
            switches: unsafe { Switches::of(&functions, is_compatibility) },
            is_desktop: !functions.version().is_embedded,
            is_compatibility,
            functions,
            host,
            policy: StatePolicy::default(),
            max_texture_side: side,
            max_slots,
            max_draw_buffers: draw_buffers as usize,
            max_viewport,
        })
    }

    /// Whether the host's state may be read, to put it back afterwards.
    pub fn saves_state(&self) -> bool {
        self.policy == StatePolicy::Restore
    }

    /// Gives a setting the value that is wanted, and returns the one to put back afterwards, if that
    /// differs. Where the host's value may not be read, the one to put back is the default.
    pub fn replace<T: Copy + PartialEq>(
        &self,
        (wanted, default): (T, T),
        read: impl FnOnce() -> T,
        write: impl FnOnce(T),
    ) -> Option<T> {
        let old = self.saves_state().then(read);
        if old != Some(wanted) {
            write(wanted);
        }
        Some(old.unwrap_or(default)).filter(|&old| old != wanted)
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
