//! The renderer's methods for a host that draws with a shader of its own.

use light2d_core::Error;

use crate::{Prepared, RawProgram, Renderer, Slots, bindings::Units};

/// The lighting as [`Renderer::begin_bind`] bound it, and what the slots held before.
///
/// It borrows nothing, and keeps its frame's buffers from being reused. Dropping it makes no OpenGL
/// call, and so leaves the lighting bound.
#[derive(Debug)]
#[must_use = "the lighting stays bound until this is passed to `end_bind`"]
pub struct Binding {
    prepared: Prepared,
    saved: Units<{ Slots::FIRST_MAP_UNIT as usize }>,
}

impl Renderer {
    /// Points a program that [includes](crate::include()) the lighting at some slots. The program
    /// need not be in use, and stays connected until it is linked again.
    ///
    /// # Errors
    ///
    /// If the context has no such program or no such slots, the program has no lighting, or the
    /// context is lost.
    pub fn connect(&self, program: RawProgram, slots: Slots) -> Result<(), Error> {
        self.gl.check_alive()?;
        slots.check(&self.gl)?;
        self.connections.connect_named(&self.gl, self.gl.program_object(program), slots)
    }

    /// Runs `draw` with a prepared frame's lighting bound. It is [`begin_bind`](Self::begin_bind)
    /// and [`end_bind`](Self::end_bind) in one call.
    ///
    /// # Errors
    ///
    /// As for [`begin_bind`](Self::begin_bind).
    pub fn bind<T>(
        &self,
        prepared: &Prepared,
        slots: Slots,
        draw: impl FnOnce() -> T,
    ) -> Result<T, Error> {
        /// Puts the slots back even if `draw` panics.
        struct Guard<'a>(&'a Renderer, Binding);
        impl Drop for Guard<'_> {
            fn drop(&mut self) {
                self.0.unbind(&mut self.1);
            }
        }
        let _guard = Guard(self, self.begin_bind(prepared, slots)?);
        Ok(draw())
    }

    /// Binds a prepared frame's lighting at some slots, until [`end_bind`](Self::end_bind).
    ///
    /// It lights each program that [`connect`](Self::connect) has pointed at these slots. Under
    /// [`StatePolicy::Restore`](crate::StatePolicy::Restore) it also connects the program that is
    /// in use, if that [includes](crate::include()) the lighting.
    ///
    /// # Errors
    ///
    /// As for [`render`](Self::render), or if the device has no such slots, or no program is
    /// connected to them in either way.
    pub fn begin_bind(&self, prepared: &Prepared, slots: Slots) -> Result<Binding, Error> {
        let (buffers, gl) = (self.own(prepared)?, &self.gl);
        slots.check(gl)?;
        self.connections.connect_current(gl, slots)?;
        let saved = Units::borrow(gl, slots);
        buffers.bind(gl, &self.samplers, slots);
        saved.restore_selection(gl);
        Ok(Binding { prepared: prepared.clone(), saved })
    }

    /// Gives the slots back what they held before [`begin_bind`](Self::begin_bind), or empties them
    /// under [`StatePolicy::Reset`](crate::StatePolicy::Reset). If several bindings share slots,
    /// end the latest first.
    ///
    /// # Errors
    ///
    /// If another renderer began it, or the context is lost.
    pub fn end_bind(&self, mut binding: Binding) -> Result<(), Error> {
        self.own(&binding.prepared)?;
        self.unbind(&mut binding);
        Ok(())
    }

    fn unbind(&self, binding: &mut Binding) {
        binding.saved.save_selection(&self.gl);
        binding.saved.restore(&self.gl);
    }
}
