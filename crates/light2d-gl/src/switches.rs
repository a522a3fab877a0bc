//! The `glEnable` switches that can change what a draw of triangles puts in a framebuffer.
//!
//! The others cannot. A shader replaces fixed-function lighting, texturing and fog. Polygon offset
//! and depth clamp change only a depth, which is within range and is neither tested nor written.

use glow::HasContext;

use crate::support::{NEVER, Since};

const ALPHA_TEST: u32 = 0x0bc0;
const POLYGON_STIPPLE: u32 = 0x0b42;
const DEPTH_BOUNDS_TEST_EXT: u32 = 0x8890;
const CONSERVATIVE_RASTERIZATION_NV: u32 = 0x9346;
const CONSERVATIVE_RASTERIZATION_INTEL: u32 = 0x83fe;

const fn on_desktops_or(extensions: &'static [&'static str]) -> Since {
    Since::new((3, 0), NEVER, extensions)
}

const fn only_with(extensions: &'static [&'static str]) -> Since {
    Since::new(NEVER, NEVER, extensions)
}

const GROUPS: [(Since, &[u32]); 10] = [
    (
        Since::ALWAYS,
        &[
            glow::BLEND,
            glow::CULL_FACE,
            glow::DEPTH_TEST,
            glow::DITHER,
            glow::RASTERIZER_DISCARD,
            glow::SAMPLE_ALPHA_TO_COVERAGE,
            glow::SAMPLE_COVERAGE,
            glow::SCISSOR_TEST,
            glow::STENCIL_TEST,
        ],
    ),
    (on_desktops_or(&[]), &[glow::COLOR_LOGIC_OP, glow::POLYGON_SMOOTH, glow::PRIMITIVE_RESTART]),
    (on_desktops_or(&["GL_EXT_sRGB_write_control"]), &[glow::FRAMEBUFFER_SRGB]),
    (
        on_desktops_or(&["GL_EXT_multisample_compatibility"]),
        &[glow::MULTISAMPLE, glow::SAMPLE_ALPHA_TO_ONE],
    ),
    (
        Since::new((3, 2), (3, 1), &["GL_ARB_texture_multisample", "GL_ANGLE_texture_multisample"]),
        &[glow::SAMPLE_MASK],
    ),
    (
        Since::new((4, 0), (3, 2), &["GL_ARB_sample_shading", "GL_OES_sample_shading"]),
        &[glow::SAMPLE_SHADING],
    ),
    (only_with(&["GL_QCOM_alpha_test"]), &[ALPHA_TEST]),
    (only_with(&["GL_EXT_depth_bounds_test"]), &[DEPTH_BOUNDS_TEST_EXT]),
    (only_with(&["GL_NV_conservative_raster"]), &[CONSERVATIVE_RASTERIZATION_NV]),
    (only_with(&["GL_INTEL_conservative_rasterization"]), &[CONSERVATIVE_RASTERIZATION_INTEL]),
];

const CLIP_DISTANCES: Since = on_desktops_or(&[
    "GL_EXT_clip_cull_distance",
    "GL_ANGLE_clip_cull_distance",
    "GL_APPLE_clip_distance",
]);

/// Those that a context has. There are fewer than 64, so their values fit in one word.
#[derive(Debug)]
pub(crate) struct Switches(Vec<u32>);

/// Whether each of a context's [`Switches`] is on.
#[derive(Clone, Copy)]
pub(crate) struct Values(u64);

impl Switches {
    /// # Safety
    ///
    /// The context must be current.
    pub unsafe fn of(gl: &glow::Context, is_compatibility: bool) -> Self {
        let groups = GROUPS.iter().filter(|(since, _)| since.holds(gl));
        let mut names: Vec<u32> = groups.flat_map(|(_, names)| *names).copied().collect();
        if is_compatibility {
            names.extend([ALPHA_TEST, POLYGON_STIPPLE]);
        }
        if CLIP_DISTANCES.holds(gl) {
            // SAFETY: The context is current, and the name has one value.
            let count = unsafe { gl.get_parameter_i32(glow::MAX_CLIP_DISTANCES) };
            names.extend((glow::CLIP_DISTANCE0..).take(count.clamp(0, 32) as usize));
        }
        Self(names)
    }

    /// The values that `is_on` gives for their names.
    pub fn values(&self, is_on: impl Fn(u32) -> bool) -> Values {
        Values(self.0.iter().rev().fold(0, |bits, &name| bits << 1 | u64::from(is_on(name))))
    }

    /// Each name with its value.
    pub fn zip(&self, values: Values) -> impl Iterator<Item = (u32, bool)> {
        self.0.iter().zip(0..).map(move |(&name, bit)| (name, values.0 >> bit & 1 != 0))
    }
}
