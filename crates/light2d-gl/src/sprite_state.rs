//! The settings that few hosts change, and that are set only where they have been.

use glow::HasContext;

use crate::Context;

/// More draw buffers than any driver has.
const MOST_DRAW_BUFFERS: usize = 16;

/// A guard that holds the host's values of the settings that had to change.
pub(crate) struct SpriteState<'a> {
    gl: &'a Context,
    clip_origin: Option<u32>,
    provoking_vertex: Option<u32>,
    draw_buffers: Option<[u32; MOST_DRAW_BUFFERS]>,
}

impl<'a> SpriteState<'a> {
    pub fn set(gl: &'a Context) -> Self {
        // SAFETY: The context is current, and has each name that is read, with one value.
        let read = |name| unsafe { gl.get_parameter_i32(name) } as u32;
        let mut state = Self { gl, clip_origin: None, provoking_vertex: None, draw_buffers: None };

        // An origin at the upper left would turn the picture upside down.
        if gl.has_clip_control() {
            let (origin, read) = (glow::LOWER_LEFT, || read(glow::CLIP_ORIGIN));
            state.clip_origin = gl.replace((origin, origin), read, |it| set_clip_origin(gl, it));
        }
        // Any of a quad's vertices may give its flat varyings. Metal and Direct3D can take only the
        // first, so OpenGL on top of them emulates the last with a geometry shader or more indices.
        if gl.has_provoking_vertex() {
            state.provoking_vertex = gl.replace(
                (glow::FIRST_VERTEX_CONVENTION, glow::LAST_VERTEX_CONVENTION),
                || read(glow::PROVOKING_VERTEX),
                |convention| gl.set_provoking_vertex(convention),
            );
        }
        // The shader has one output. OpenGL may put anything in a further draw buffer, and WebGL
        // refuses the draw. A window's framebuffer has no attachments, and is left as it is.
        if gl.saves_state() && read(glow::DRAW_BUFFER0) >= glow::COLOR_ATTACHMENT0 {
            let mut buffers = [glow::NONE; MOST_DRAW_BUFFERS];
            for (name, buffer) in (glow::DRAW_BUFFER0..).zip(&mut buffers).take(gl.max_draw_buffers)
            {
                *buffer = read(name);
            }
            if buffers[1..].iter().any(|&buffer| buffer != glow::NONE) {
                // SAFETY: The context is current.
                unsafe { gl.draw_buffers(&buffers[..1]) };
                state.draw_buffers = Some(buffers);
            }
        }
        state
    }
}

/// One call sets the origin and the range of depths. The range does not matter here, so it is kept.
fn set_clip_origin(gl: &Context, origin: u32) {
    let depth = gl.saved_integer(glow::CLIP_DEPTH_MODE, glow::NEGATIVE_ONE_TO_ONE as i32);
    gl.set_clip_control(origin, depth as u32);
}

impl Drop for SpriteState<'_> {
    fn drop(&mut self) {
        let gl = self.gl;
        if let Some(origin) = self.clip_origin {
            set_clip_origin(gl, origin);
        }
        if let Some(convention) = self.provoking_vertex {
            gl.set_provoking_vertex(convention);
        }
        if let Some(buffers) = &self.draw_buffers {
            // SAFETY: The context is current.
            unsafe { gl.draw_buffers(&buffers[..gl.max_draw_buffers.min(MOST_DRAW_BUFFERS)]) };
        }
    }
}
