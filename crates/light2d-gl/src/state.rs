//! The fixed-function settings that a draw needs, and a guard that puts the host's back.

use glow::HasContext;
use light2d_core::Encoding;

use crate::{Context, Target};

/// The switches that affect a draw. All kinds of OpenGL have the first nine.
const SWITCHES: [u32; 23] = [
    glow::BLEND,
    glow::CULL_FACE,
    glow::DEPTH_TEST,
    glow::DITHER,
    glow::RASTERIZER_DISCARD,
    glow::SAMPLE_ALPHA_TO_COVERAGE,
    glow::SAMPLE_COVERAGE,
    glow::SCISSOR_TEST,
    glow::STENCIL_TEST,
    glow::COLOR_LOGIC_OP,
    glow::FRAMEBUFFER_SRGB,
    glow::PRIMITIVE_RESTART,
    glow::POLYGON_SMOOTH,
    glow::SAMPLE_ALPHA_TO_ONE,
    glow::SAMPLE_MASK,
    glow::CLIP_DISTANCE0,
    glow::CLIP_DISTANCE1,
    glow::CLIP_DISTANCE2,
    glow::CLIP_DISTANCE3,
    glow::CLIP_DISTANCE4,
    glow::CLIP_DISTANCE5,
    glow::CLIP_DISTANCE6,
    glow::CLIP_DISTANCE7,
];

fn switches(gl: &Context) -> &'static [u32] {
    if gl.is_desktop { &SWITCHES } else { &SWITCHES[..9] }
}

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
    switches: [bool; SWITCHES.len()],
    /// The viewport and the scissor box, or `None` to leave them as they are.
    rectangles: Option<[[i32; 4]; 2]>,
    color_mask: [bool; 4],
    blend_factors: [u32; 4],
    blend_equations: [u32; 2],
    /// Only desktop OpenGL has it.
    polygon_mode: u32,
}

impl Settings {
    /// Those of a new context.
    fn defaults() -> Self {
        Self {
            switches: SWITCHES.map(|name| name == glow::DITHER),
            rectangles: None,
            color_mask: [true; 4],
            blend_factors: [glow::ONE, glow::ZERO, glow::ONE, glow::ZERO],
            blend_equations: [glow::FUNC_ADD; 2],
            polygon_mode: glow::FILL,
        }
    }

    fn read(gl: &Context) -> Self {
        // SAFETY: The context is current, and each array has room for all of its name's values.
        unsafe {
            let read = |name| gl.get_parameter_i32(name) as u32;
            let mut are_on = [false; SWITCHES.len()];
            let (mut viewport, mut scissor) = ([0; 4], [0; 4]);
            // Drivers give one value or two, and the specification of 3.3 promises none.
            let mut polygon_modes = [glow::FILL as i32; 2];
            for (&name, on) in switches(gl).iter().zip(&mut are_on) {
                *on = gl.is_enabled(name);
            }
            gl.get_parameter_i32_slice(glow::VIEWPORT, &mut viewport);
            gl.get_parameter_i32_slice(glow::SCISSOR_BOX, &mut scissor);
            if gl.is_desktop {
                gl.get_parameter_i32_slice(glow::POLYGON_MODE, &mut polygon_modes);
            }
            Self {
                switches: are_on,
                rectangles: Some([viewport, scissor]),
                color_mask: gl.get_parameter_bool_array(glow::COLOR_WRITEMASK),
                blend_factors: [
                    glow::BLEND_SRC_RGB,
                    glow::BLEND_DST_RGB,
                    glow::BLEND_SRC_ALPHA,
                    glow::BLEND_DST_ALPHA,
                ]
                .map(read),
                blend_equations: [glow::BLEND_EQUATION_RGB, glow::BLEND_EQUATION_ALPHA].map(read),
                polygon_mode: polygon_modes[0] as u32,
            }
        }
    }

    fn apply(&self, gl: &Context) {
        // SAFETY: The context is current, and no pointer is passed.
        unsafe {
            for (&name, on) in switches(gl).iter().zip(self.switches) {
                if on { gl.enable(name) } else { gl.disable(name) }
            }
            if let Some([[x, y, width, height], scissor]) = self.rectangles {
                gl.viewport(x, y, width, height);
                let [x, y, width, height] = scissor;
                gl.scissor(x, y, width, height);
            }
            let [r, g, b, a] = self.color_mask;
            gl.color_mask(r, g, b, a);
            let [from_color, to_color, from_alpha, to_alpha] = self.blend_factors;
            gl.blend_func_separate(from_color, to_color, from_alpha, to_alpha);
            gl.blend_equation_separate(self.blend_equations[0], self.blend_equations[1]);
            if gl.is_desktop {
                gl.polygon_mode(glow::FRONT_AND_BACK, self.polygon_mode);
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
    /// Sets up drawing into a viewport, with nothing in the way but perhaps premultiplied blending.
    pub fn set(gl: &'a Context, target: &Target, size: [u32; 2], blends: bool) -> Self {
        let saved = if gl.saves_state() { Settings::read(gl) } else { Settings::defaults() };
        let viewport = [target.origin[0], target.origin[1], size[0] as i32, size[1] as i32];
        let [x, y, width, height] = target.scissor.unwrap_or(viewport);
        let ours = Settings {
            switches: SWITCHES.map(|name| match name {
                glow::BLEND => blends,
                glow::FRAMEBUFFER_SRGB => target.encoding == Encoding::Srgb,
                glow::SCISSOR_TEST => target.scissor.is_some(),
                _ => false,
            }),
            rectangles: Some([viewport, [x, y, width.max(0), height.max(0)]]),
            blend_factors: blend_factors(false),
            ..Settings::defaults()
        };
        ours.apply(gl);
        Self { gl, saved }
    }
}

impl Drop for DrawState<'_> {
    fn drop(&mut self) {
        self.saved.apply(self.gl);
    }
}
