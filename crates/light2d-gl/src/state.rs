//! Guards that set the state that light2d needs, and put the host's back when they are dropped.

use std::num::NonZeroU32;

use glow::HasContext;
use light2d_core::TargetFormat;

use crate::{Context, DATA_UNIT, MAP_UNITS, Target, UNIFORM_BINDING};

const UNITS: [u32; 3] = [DATA_UNIT, MAP_UNITS[0], MAP_UNITS[1]];

/// Each buffer target that is used, and the name that reads its binding.
const BUFFER_TARGETS: [(u32, u32); 3] = [
    (glow::ARRAY_BUFFER, glow::ARRAY_BUFFER_BINDING),
    (glow::UNIFORM_BUFFER, glow::UNIFORM_BUFFER_BINDING),
    (glow::PIXEL_UNPACK_BUFFER, glow::PIXEL_UNPACK_BUFFER_BINDING),
];

/// The settings that make OpenGL read pixels tightly packed. Only desktop OpenGL has the last.
const UNPACKING: [(u32, i32); 5] = [
    (glow::UNPACK_ALIGNMENT, 4),
    (glow::UNPACK_ROW_LENGTH, 0),
    (glow::UNPACK_SKIP_ROWS, 0),
    (glow::UNPACK_SKIP_PIXELS, 0),
    (glow::UNPACK_SWAP_BYTES, 0),
];

/// The switches that affect a draw. Only desktop OpenGL has the last three.
const SWITCHES: [u32; 12] = [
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
];

/// The part of a list that a context has, where only desktop OpenGL has the `last` few.
fn supported<'a, T>(gl: &Context, list: &'a [T], last: usize) -> &'a [T] {
    if gl.is_desktop { list } else { &list[..list.len() - last] }
}

/// The host's bound objects and unpacking settings.
pub(crate) struct Bindings<'a> {
    gl: &'a Context,
    program: Option<glow::Program>,
    vertex_array: Option<glow::VertexArray>,
    buffers: [Option<glow::Buffer>; 3],
    /// The buffer at the uniform binding, and the start and size of the range that is bound.
    uniform_range: [i64; 3],
    active_unit: u32,
    units: [(Option<glow::Texture>, Option<glow::Sampler>); 3],
    unpacking: [i32; 5],
}

impl<'a> Bindings<'a> {
    /// Leaves one of the renderer's units active, no sampler on any of them, and pixels read
    /// tightly packed from memory.
    pub fn borrow(gl: &'a Context) -> Self {
        // SAFETY: The context is current, and each name that is read has one value.
        unsafe {
            let mut saved = Self {
                gl,
                program: gl.get_parameter_program(glow::CURRENT_PROGRAM),
                vertex_array: gl.get_parameter_vertex_array(glow::VERTEX_ARRAY_BINDING),
                buffers: BUFFER_TARGETS.map(|(_, binding)| gl.get_parameter_buffer(binding)),
                uniform_range: [
                    glow::UNIFORM_BUFFER_BINDING,
                    glow::UNIFORM_BUFFER_START,
                    glow::UNIFORM_BUFFER_SIZE,
                ]
                .map(|name| gl.get_parameter_indexed_i64(name, UNIFORM_BINDING)),
                active_unit: gl.get_parameter_i32(glow::ACTIVE_TEXTURE) as u32,
                units: UNITS.map(|unit| {
                    gl.active_texture(glow::TEXTURE0 + unit);
                    let sampler = gl.get_parameter_sampler(glow::SAMPLER_BINDING);
                    gl.bind_sampler(unit, None);
                    (gl.get_parameter_texture(glow::TEXTURE_BINDING_2D), sampler)
                }),
                unpacking: [0; 5],
            };
            for (&(name, value), old) in
                supported(gl, &UNPACKING, 1).iter().zip(&mut saved.unpacking)
            {
                *old = gl.get_parameter_i32(name);
                gl.pixel_store_i32(name, value);
            }
            gl.bind_buffer(glow::PIXEL_UNPACK_BUFFER, None);
            saved
        }
    }
}

impl Drop for Bindings<'_> {
    fn drop(&mut self) {
        let gl = self.gl;
        // SAFETY: The context is current, and these are the values that it reported.
        unsafe {
            gl.use_program(self.program);
            gl.bind_vertex_array(self.vertex_array);
            // This also sets the plain uniform binding, so it comes before that.
            let [name, start, size] = self.uniform_range.map(|value| value as i32);
            let buffer = NonZeroU32::new(name as u32).map(glow::NativeBuffer);
            if size > 0 && buffer.is_some() {
                gl.bind_buffer_range(glow::UNIFORM_BUFFER, UNIFORM_BINDING, buffer, start, size);
            } else {
                gl.bind_buffer_base(glow::UNIFORM_BUFFER, UNIFORM_BINDING, buffer);
            }
            for ((target, _), buffer) in BUFFER_TARGETS.into_iter().zip(self.buffers) {
                gl.bind_buffer(target, buffer);
            }
            for (unit, (texture, sampler)) in UNITS.into_iter().zip(self.units) {
                gl.active_texture(glow::TEXTURE0 + unit);
                gl.bind_texture(glow::TEXTURE_2D, texture);
                gl.bind_sampler(unit, sampler);
            }
            gl.active_texture(self.active_unit);
            for (&(name, _), value) in supported(gl, &UNPACKING, 1).iter().zip(self.unpacking) {
                gl.pixel_store_i32(name, value);
            }
        }
    }
}

/// The fixed-function settings of a draw.
struct Settings {
    switches: [bool; 12],
    viewport: [i32; 4],
    color_mask: [bool; 4],
    /// Source and destination, for colour and then alpha.
    blend_factors: [u32; 4],
    blend_equations: [u32; 2],
    /// Only desktop OpenGL has it.
    polygon_mode: u32,
}

impl Settings {
    fn read(gl: &Context) -> Self {
        // SAFETY: The context is current, and each array has room for all of its name's values.
        unsafe {
            let read = |name| gl.get_parameter_i32(name) as u32;
            let (mut switches, mut viewport, mut polygon_modes) = ([false; 12], [0; 4], [0; 2]);
            for (&name, on) in supported(gl, &SWITCHES, 3).iter().zip(&mut switches) {
                *on = gl.is_enabled(name);
            }
            gl.get_parameter_i32_slice(glow::VIEWPORT, &mut viewport);
            if gl.is_desktop {
                gl.get_parameter_i32_slice(glow::POLYGON_MODE, &mut polygon_modes);
            }
            Self {
                switches,
                viewport,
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
            for (&name, on) in supported(gl, &SWITCHES, 3).iter().zip(self.switches) {
                if on { gl.enable(name) } else { gl.disable(name) }
            }
            let ([x, y, width, height], [r, g, b, a]) = (self.viewport, self.color_mask);
            gl.viewport(x, y, width, height);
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
    /// Sets up premultiplied blending into a viewport, with nothing else in the way.
    pub fn set(gl: &'a Context, target: &Target, size: [u32; 2]) -> Self {
        let saved = Settings::read(gl);
        let srgb = target.format == TargetFormat::Srgb;
        let (over, under) = (glow::ONE, glow::ONE_MINUS_SRC_ALPHA);
        let ours = Settings {
            switches: SWITCHES
                .map(|name| name == glow::BLEND || (name == glow::FRAMEBUFFER_SRGB && srgb)),
            viewport: [target.origin[0], target.origin[1], size[0] as i32, size[1] as i32],
            color_mask: [true; 4],
            blend_factors: [over, under, over, under],
            blend_equations: [glow::FUNC_ADD; 2],
            polygon_mode: glow::FILL,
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
