//! The choice between putting the host's state back and leaving OpenGL's defaults.

/// What a renderer does about the OpenGL state that it changes. Under any policy it sets all the
/// state that it depends on, so the picture is the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StatePolicy {
    /// Reads the state first, and puts it back afterwards.
    #[default]
    Restore,
    /// Makes no `getParameter` or `isEnabled` call, since a browser may stall on each. It is for a
    /// host that sets its own state again afterwards.
    ///
    /// Whatever a call changes, it leaves as a new context has it. So no program, vertex array or
    /// buffer of the renderer's stays bound, the texture units that it used hold no texture and no
    /// sampler object, and unit 0 is active. `prepare` leaves the default framebuffer bound for
    /// drawing, and no other call changes the framebuffer. The viewport and the scissor box have no
    /// fixed default, so `prepare` and `render` leave them as they last drew.
    ///
    /// The renderer cannot ask which program is in use, so a host's program must be given to
    /// [`connect`](crate::Renderer::connect) before the lighting is bound for it. Nor can it ask
    /// for the draw buffers of the host's framebuffer, so the host must turn off all but the first.
    Reset,
}
