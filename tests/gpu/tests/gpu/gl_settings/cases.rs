//! The settings, from the state tables of OpenGL 3.3 and ES 3.0, later versions and extensions.

use glow::HasContext;

use super::Stage;

const ALPHA_TEST: u32 = 0x0bc0;
const POLYGON_STIPPLE: u32 = 0x0b42;
const FOG: u32 = 0x0b60;
const MAP_COLOR: u32 = 0x0d10;
const RED_SCALE: u32 = 0x0d14;
const BLUE_BIAS: u32 = 0x0d1b;
const ALPHA_SCALE: u32 = 0x0d1c;
const CLAMP_FRAGMENT_COLOR: u32 = 0x891b;
const MULTIPLY_KHR: u32 = 0x9294;
pub const TEXTURE_FILTER_CONTROL: u32 = 0x8500;

pub struct Case {
    pub name: &'static str,
    /// Whether the context has the setting.
    pub applies: fn(&Stage) -> bool,
    /// Spoils the setting, or with `false` gives it its default again.
    pub set: fn(&Stage, bool),
}

/// `call!(stage, c"glName", argument => type, ...)` calls a function that glow lacks.
macro_rules! call {
    ($stage:ident, $name:literal, $($argument:expr => $kind:ty),*) => {
        $stage.function::<unsafe extern "system" fn($($kind),*)>($name)($($argument),*)
    };
}

macro_rules! cases {
    (|$stage:ident, $gl:ident, $on:ident| $($name:literal if $applies:expr => $set:expr,)*) => {&[$(
        Case {
            name: $name,
            applies: $applies,
            set: |$stage, $on| {
                let $gl = &$stage.host.gl;
                _ = $gl;
                // SAFETY: The context is current and has the setting. Each function has the type
                // that its name stands for, and each pointer is to as many values as it reads.
                unsafe { $set }
            },
        }
    ),*]};
}

/// # Safety
///
/// The context must be current.
unsafe fn switch(gl: &glow::Context, name: u32, on: bool) {
    // SAFETY: The context is current.
    unsafe { if on { gl.enable(name) } else { gl.disable(name) } }
}

fn always(_: &Stage) -> bool {
    true
}

fn desktop(stage: &Stage) -> bool {
    !stage.host.gl.version().is_embedded
}

fn compatibility(stage: &Stage) -> bool {
    stage.has("GL_ARB_compatibility")
}

/// Whether the context has an extension of this name, from any vendor.
fn has(stage: &Stage, name: &str) -> bool {
    ["ARB", "EXT", "KHR", "OES"].iter().any(|vendor| stage.has(&format!("GL_{vendor}_{name}")))
}

fn blends_apart(stage: &Stage) -> bool {
    has(stage, "draw_buffers_blend") || has(stage, "draw_buffers_indexed")
}

pub const ALL: &[Case] = cases! { |stage, gl, on|
    // Clipping and rasterisation.
    "a clip distance" if |it| desktop(it) || has(it, "clip_cull_distance") =>
        switch(gl, glow::CLIP_DISTANCE5, on),
    "depth clamp" if |it| has(it, "depth_clamp") => switch(gl, glow::DEPTH_CLAMP, on),
    "clip control" if |it| has(it, "clip_control") => {
        let origin = if on { glow::UPPER_LEFT } else { glow::LOWER_LEFT };
        let depth = if on { glow::ZERO_TO_ONE } else { glow::NEGATIVE_ONE_TO_ONE };
        call!(stage, c"glClipControl", origin => u32, depth => u32);
    },
    "the first vertex provokes" if |it| has(it, "provoking_vertex") => {
        let mode = if on { glow::FIRST_VERTEX_CONVENTION } else { glow::LAST_VERTEX_CONVENTION };
        call!(stage, c"glProvokingVertex", mode => u32);
    },
    "a second viewport and scissor" if |it| has(it, "viewport_array") => {
        for (index, x) in [(0, 0.5), (1, 5.0)] {
            call!(stage, c"glViewportIndexedf", index => u32, x => f32, x => f32, 3.0 => f32, 4.0 => f32);
        }
        gl.scissor_slice(0, 2, &[[1, 2, 3, 4], [5, 6, 7, 8]]);
        gl.disable(glow::SCISSOR_TEST);
        if on {
            gl.enable_draw_buffer(glow::SCISSOR_TEST, 1);
        }
    },
    "clockwise fronts" if always => gl.front_face(if on { glow::CW } else { glow::CCW }),
    "polygon offset" if always => {
        gl.polygon_offset(1e6, 1e6);
        switch(gl, glow::POLYGON_OFFSET_FILL, on);
    },
    "polygon stipple" if compatibility => {
        call!(stage, c"glPolygonStipple", &[0x55; 128] => &[u8; 128]);
        switch(gl, POLYGON_STIPPLE, on);
    },
    "a polygon mode for back faces" if compatibility =>
        gl.polygon_mode(glow::BACK, if on { glow::LINE } else { glow::FILL }),

    // Multisampling.
    "multisampling off" if desktop => switch(gl, glow::MULTISAMPLE, !on),
    "alpha to coverage" if always => switch(gl, glow::SAMPLE_ALPHA_TO_COVERAGE, on),
    "alpha to one" if desktop => switch(gl, glow::SAMPLE_ALPHA_TO_ONE, on),
    "sample coverage" if always => {
        gl.sample_coverage(0.25, false);
        switch(gl, glow::SAMPLE_COVERAGE, on);
    },
    "the sample mask" if |it| has(it, "texture_multisample") || !desktop(it) && it.host.gl.version().minor > 0 => {
        call!(stage, c"glSampleMaski", 0 => u32, 1 => u32);
        switch(gl, glow::SAMPLE_MASK, on);
    },
    "sample shading" if |it| has(it, "sample_shading") => {
        call!(stage, c"glMinSampleShading", 1.0 => f32);
        switch(gl, glow::SAMPLE_SHADING, on);
    },

    // Fragments.
    "fog" if compatibility => switch(gl, FOG, on),
    "the alpha test" if compatibility => {
        call!(stage, c"glAlphaFunc", glow::GREATER => u32, 0.1 => f32);
        switch(gl, ALPHA_TEST, on);
    },
    "clamped fragment colours" if compatibility => {
        let clamp = if on { glow::TRUE.into() } else { glow::FIXED_ONLY };
        call!(stage, c"glClampColor", CLAMP_FRAGMENT_COLOR => u32, clamp => u32);
    },
    "sRGB writes off" if |it| has(it, "sRGB_write_control") =>
        switch(gl, glow::FRAMEBUFFER_SRGB, !on),
    "an advanced blend equation" if |it| has(it, "blend_equation_advanced") =>
        gl.blend_equation(if on { MULTIPLY_KHR } else { glow::FUNC_ADD }),
    "a mask for draw buffer 1" if |it| desktop(it) || blends_apart(it) =>
        gl.color_mask_draw_buffer(1, !on, true, !on, true),
    "blending on for draw buffer 1" if |it| desktop(it) || blends_apart(it) => {
        gl.disable(glow::BLEND);
        if on {
            gl.enable_draw_buffer(glow::BLEND, 1);
        }
    },
    "a blend function for draw buffer 1" if blends_apart => {
        gl.blend_func_draw_buffer(1, glow::SRC_ALPHA, glow::DST_ALPHA);
        gl.blend_equation_draw_buffer(1, glow::MAX);
        if !on {
            gl.blend_func(glow::ONE, glow::ZERO);
            gl.blend_equation(glow::FUNC_ADD);
        }
    },

    // Textures.
    "pixel transfer scales and biases" if compatibility => {
        for (name, default) in [(RED_SCALE, 1.0), (BLUE_BIAS, 0.0), (ALPHA_SCALE, 1.0)] {
            call!(stage, c"glPixelTransferf", name => u32, if on { 0.5 } else { default } => f32);
        }
    },
    "pixel transfer maps" if compatibility =>
        call!(stage, c"glPixelTransferi", MAP_COLOR => u32, on.into() => i32),
    "a texture unit's LOD bias" if compatibility => {
        let (name, bias) = (glow::TEXTURE_LOD_BIAS, if on { 2.0 } else { 0.0 });
        for unit in (0..9).rev() {
            gl.active_texture(glow::TEXTURE0 + unit);
            call!(stage, c"glTexEnvf", TEXTURE_FILTER_CONTROL => u32, name => u32, bias => f32);
        }
    },
    "unpacking for 3D textures" if always => {
        for name in [glow::UNPACK_IMAGE_HEIGHT, glow::UNPACK_SKIP_IMAGES] {
            gl.pixel_store_i32(name, on.into());
        }
    },
};
