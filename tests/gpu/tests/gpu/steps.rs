//! A pass that no back end has heard of runs on all three, with parameters and working textures.

use std::sync::LazyLock;

use glam::UVec2;
use light2d::{
    Bounce, Camera, Color, Encoding, Frame, Lighting, Material, Occluder, Quality, backend::Upload,
};
use light2d_core::internal::{Bindings, Pass, Primitives, WorkingTexture, add_steps};
use light2d_offscreen::Backend;

use crate::{gpus, greatest_difference};

/// The number of the lightmap among a frame's textures.
const LIGHTMAP: usize = 3;
/// That of the lightmap of a view of 32 × 8 pixels at half quality.
const SIZE: [u32; 2] = [19, 7];

/// A pass whose two shaders give one expression, which may use `texel` and `parameters`.
fn pass(
    name: &'static str,
    is_float: bool,
    [wgsl, glsl]: [&str; 2],
    run: fn(&Bindings<'_>, UVec2, u32) -> [u32; 4],
) -> Pass {
    let (wgsl_type, glsl_type) = if is_float { ("vec4f", "vec4") } else { ("vec4u", "uvec4") };
    let wgsl = format!(
        "@fragment fn fragment_main(fill: Fill) -> @location(0) {wgsl_type} {{
            let texel = vec2u(fill.position.xy);
            let parameters = words(fill.parameters);
            return {wgsl};
        }}"
    );
    let glsl = format!(
        "precision highp float;
        precision highp int;
        uniform highp usampler2D light2d_data, light2d_input_words;
        uvec4 words(uint at) {{ return texelFetch(light2d_data, ivec2(at % 2048u, at / 2048u), 0); }}
        uniform highp sampler2D light2d_second_input;
        flat in uint _vs2fs_location0;
        out {glsl_type} result;
        void main() {{
            ivec2 texel = ivec2(gl_FragCoord.xy);
            uvec4 parameters = words(_vs2fs_location0);
            result = {glsl};
        }}"
    );
    Pass {
        name,
        wgsl: wgsl.leak(),
        glsl: glsl.leak(),
        features: 0,
        is_float,
        primitives: Primitives::Cover(run),
    }
}

/// Writes each texel's column as a float.
static RAMP: LazyLock<Pass> = LazyLock::new(|| {
    pass("ramp", true, ["vec4f(f32(texel.x))", "vec4(float(texel.x))"], |_, texel, _| {
        [(texel.x as f32).to_bits(); 4]
    })
});

/// Reads those floats, and writes them as integers.
static TRUNCATE: LazyLock<Pass> = LazyLock::new(|| {
    let shaders = [
        "vec4u(textureLoad(second_input, texel, 0))",
        "uvec4(texelFetch(light2d_second_input, texel, 0))",
    ];
    pass("truncate", false, shaders, |bound, texel, _| {
        bound.inputs[2].load(texel).map(|it| f32::from_bits(it) as u32)
    })
});

/// Multiplies integers by its first parameter, and adds its second texel of parameters.
static SCALE: LazyLock<Pass> = LazyLock::new(|| {
    let shaders = [
        "textureLoad(input_words, texel, 0) * parameters.x + words(fill.parameters + 1u)",
        "texelFetch(light2d_input_words, texel, 0) * parameters.x + words(_vs2fs_location0 + 1u)",
    ];
    pass("scale", false, shaders, |bound, texel, parameters| {
        let (read, [factor, ..], added) =
            (bound.inputs[0].load(texel), bound.words(parameters), bound.words(parameters + 1));
        [0, 1, 2, 3].map(|lane| read[lane] * factor + added[lane])
    })
});

/// A frame whose lightmap is overwritten: its red is `(3 · (2 · column + 1) + 4) / 256`.
fn frame_with_steps() -> Frame {
    let (mut frame, lighting) = (Frame::new(), Lighting::new(&[]).with_quality(Quality::Half));
    frame
        .build(&Camera::new([32, 8]), &lighting, |canvas| canvas.picture(Material::new()))
        .unwrap();
    add_steps(&mut frame, |steps| {
        let [floats, ping, pong] = [("floats", true), ("ping", false), ("pong", false)]
            .map(|(name, is_float)| steps.texture(WorkingTexture { name, size: SIZE, is_float }));
        steps.step(&RAMP, (floats, SIZE), [None; 3], &[])?;
        steps.step(&TRUNCATE, (ping, SIZE), [None, None, Some(floats)], &[])?;
        // A lightmap has red in the top ten bits, and an exponent spread over the lowest two of each word.
        let exponent = [0, 2, 4, 6].map(|shift| (127 - 22 - 8) >> shift & 3);
        let runs =
            [(ping, pong, 2, [1; 4]), (pong, ping, 3, [4; 4]), (ping, LIGHTMAP, 1 << 22, exponent)];
        runs.into_iter().try_for_each(|(from, to, factor, added)| {
            steps.step(&SCALE, (to, SIZE), [Some(from), None, None], &[[factor; 4], added])
        })
    })
    .unwrap();
    frame
}

#[test]
fn a_new_pass_runs_three_times_with_parameters_and_ping_pongs_on_every_back_end() {
    let frame = frame_with_steps();
    // The lightmap starts two texels left of the view, and is filtered linearly.
    let red = |x: u32| (3.0 * (2.0 * ((x as f32 + 0.5) / 2.0 + 1.5) + 1.0) + 4.0) / 256.0;
    let pixel = |index: u32| Color::rgb(red(index % 32), 0.0, 0.0).to_srgba8(frame.color_space());
    let expected: Vec<u8> = (0_u32..32 * 8).flat_map(pixel).collect();
    for mut device in gpus().chain([Backend::Cpu.open().unwrap()]) {
        // The second time, the textures and their groups are there already.
        for _ in 0..2 {
            let picture = device.picture(&frame, Color::BLACK).unwrap();
            assert!(greatest_difference(&picture, &expected) <= 1, "on {}", device.adapter());
        }
    }
}

#[test]
fn a_back_end_that_knows_no_steps_is_told_so() {
    let error = Upload::new(&frame_with_steps(), Encoding::Srgb, 4096).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the frame's `ramp` step needs a back end that uses `Upload::with_steps`"
    );
}

/// A GPU runs steps for pixels outside their rectangles too. No picture shows those, but a loop of theirs can hang it.
#[test]
fn a_probe_off_the_grid_finds_a_real_block_of_sides() {
    static CHECK: LazyLock<Pass> = LazyLock::new(|| {
        let block = "block_of((vec2i(texel) - vec2i(9, 3)) * view.bounce.size / 2)";
        let is_real = format!(
            "view.bounce.blocks < {block}.first && {block}.first <= {block}.end && {block}.end <= view.parameters"
        );
        // In a lightmap, this is a half.
        let half = "vec4u(128u << 22u) | (vec4u(127u - 22u - 8u) >> vec4u(0u, 2u, 4u, 6u)) % 4u";
        pass("check", false, [&format!("select(vec4u(), {half}, {is_real})"), ""], |_, _, _| [0; 4])
    });
    let (mut frame, walls) = (Frame::new(), [Occluder::circle(2.0).with_position([0.0, 6.5])]);
    let lighting = Lighting::new(&[]).with_occluders(&walls).with_quality(Quality::Half);
    let lighting = lighting.with_bounce(Bounce::new(8.0).with_margin(16.0));
    frame.build(&Camera::new([32, 8]), &lighting, |it| it.picture(Material::new())).unwrap();
    add_steps(&mut frame, |steps| steps.step(&CHECK, (LIGHTMAP, SIZE), [None; 3], &[])).unwrap();
    // The GLSL is generated from the same source.
    let picture = Backend::Wgpu.open().unwrap().picture(&frame, Color::BLACK).unwrap();
    let half = Color::rgb(0.5, 0.0, 0.0).to_srgba8(frame.color_space());
    assert!(greatest_difference(&picture, &half.repeat(32 * 8)) <= 1, "{picture:?}");
}
