//! The fixed-function settings that a draw needs, and a guard that puts the host's back.
//!
//! Newer contexts keep blending and the colour mask for each draw buffer, and the viewport and
//! scissor for each of several viewports. A plain query reads the first of them, but a plain call
//! overwrites them all. So wherever the context has a call for one alone, only the first is set.

use glow::HasContext;
use light2d_core::Encoding;

use crate::{Context, Target, switches::Values};

/// Source and destination, for colour and then alpha.
pub(crate) fn blend_factors(multiplies: bool) -> [u32; 4] {
    let under = glow::ONE_MINUS_SRC_ALPHA;
    if multiplies {
        [glow::DST_COLOR, under, glow::ZERO, glow::ONE]
    } else {
        [glow::ONE, under, glow::ONE, under]
    }
}

/// The fixed-function settings of a draw.
struct Settings {
    switches: Values,
    /// The viewport, which may lie between pixels, and the scissor box. `None` leaves both alone.
    rectangles: Option<([f32; 4], [i32; 4])>,
    color_mask: [bool; 4],
    blend_factors: [u32; 4],
    blend_equations: [u32; 2],
    /// For front and back faces. Only desktop OpenGL has them.
    polygon_modes: [u32; 2],
}

impl Settings {
    /// Those of a new context.
    fn defaults(gl: &Context) -> Self {
        Self {
            switches: gl.switches.values(|name| match name {
                glow::DITHER | glow::MULTISAMPLE => true,
                glow::FRAMEBUFFER_SRGB => !gl.is_desktop,
                _ => false,
            }),
            rectangles: None,
            color_mask: [true; 4],
            blend_factors: [glow::ONE, glow::ZERO, glow::ONE, glow::ZERO],
            blend_equations: [glow::FUNC_ADD; 2],
            polygon_modes: [glow::FILL; 2],
        }
    }

    fn read(gl: &Context) -> Self {
        // SAFETY: The context is current, and each array has room for all of its name's values.
        unsafe {
            let read = |name| gl.get_parameter_i32(name) as u32;
            let (mut scissor, mut polygon_modes) = ([0; 4], [glow::FILL as i32; 2]);
            gl.get_parameter_i32_slice(glow::SCISSOR_BOX, &mut scissor);
            if gl.is_desktop {
                gl.get_parameter_i32_slice(glow::POLYGON_MODE, &mut polygon_modes);
            }
            // The core profile has one mode for both faces, and some drivers give it only once.
            if !gl.is_compatibility {
                polygon_modes[1] = polygon_modes[0];
            }
            Self {
                switches: gl.switches.values(|name| gl.is_enabled(name)),
                rectangles: Some((gl.first_viewport(), scissor)),
                color_mask: gl.get_parameter_bool_array(glow::COLOR_WRITEMASK),
                blend_factors: [
                    glow::BLEND_SRC_RGB,
                    glow::BLEND_DST_RGB,
                    glow::BLEND_SRC_ALPHA,
                    glow::BLEND_DST_ALPHA,
                ]
                .map(read),
                blend_equations: [glow::BLEND_EQUATION_RGB, glow::BLEND_EQUATION_ALPHA].map(read),
                polygon_modes: polygon_modes.map(|mode| mode as u32),
            }
        }
    }

    fn apply(&self, gl: &Context) {
        for (name, on) in gl.switches.zip(self.switches) {
            gl.set_switch(name, on);
        }
        if let Some((viewport, scissor)) = self.rectangles {
            gl.set_rectangles(viewport, scissor);
        }
        gl.set_color_mask(self.color_mask);
        gl.set_blend_factors(self.blend_factors);
        gl.set_blend_equations(self.blend_equations);
        if gl.is_desktop {
            let [front, back] = self.polygon_modes;
            // SAFETY: The context is current. The modes differ only where each face may be named.
            unsafe {
                gl.polygon_mode(glow::FRONT_AND_BACK, front);
                if back != front {
                    gl.polygon_mode(glow::BACK, back);
                }
            }
        }
    }
}

/// The host's fixed-function settings.
pub(crate) struct DrawState<'a> {
    gl: &'a Context,
    saved: Settings,
}

impl<'a> DrawState<'a> {
    pub fn borrow(gl: &'a Context) -> Self {
        Self {
            gl,
            saved: if gl.saves_state() { Settings::read(gl) } else { Settings::defaults(gl) },
        }
    }

    /// Sets up drawing into a viewport, with nothing in the way but perhaps premultiplied blending.
    pub fn set(&self, target: &Target, size: [u32; 2], blends: bool) {
        let gl = self.gl;
        let viewport = [target.origin[0], target.origin[1], size[0] as i32, size[1] as i32];
        let [x, y, width, height] = target.scissor.unwrap_or(viewport);
        let ours = Settings {
            switches: gl.switches.values(|name| match name {
                glow::BLEND => blends,
                glow::FRAMEBUFFER_SRGB => target.encoding == Encoding::Srgb,
                glow::MULTISAMPLE => true,
                glow::SCISSOR_TEST => target.scissor.is_some(),
                _ => false,
            }),
            rectangles: Some((viewport.map(|it| it as f32), [x, y, width.max(0), height.max(0)])),
            blend_factors: blend_factors(false),
            ..Settings::defaults(gl)
        };
        ours.apply(gl);
    }
}

impl Drop for DrawState<'_> {
    fn drop(&mut self) {
        self.saved.apply(self.gl);
    }
}
