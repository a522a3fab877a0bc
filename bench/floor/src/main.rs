//! Works out how fast a GPU could light some scenes at best: `floor SCENE.json…`
//!
//! It measures the GPU's rates in fragment shaders, and counts the work that no method can skip.

#![expect(unsafe_code, reason = "every OpenGL call is unsafe")]

use std::time::Instant;

use anyhow::{Result, anyhow, ensure};
use glam::Vec2;
use glow::HasContext;
use light2d::{Color, Encoding, Probe, Surface, scene::SceneFile};
use light2d_offscreen::{
    Offscreen,
    egl::{Api, Gl},
    scene,
};

const PIXELS: f64 = 1920.0 * 1080.0;
const HEADER: &str = "#version 300 es\nprecision highp float; precision highp int;";
const FILL: &str = "void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }";

/// The seconds that a pixel takes, if its shader runs `step` so many times and is then blended.
fn time(gl: &glow::Context, step: &str, count: u32) -> Result<f64> {
    let fragment = format!(
        "uniform highp usampler2D data; uniform int count; out vec4 a; void main() {{ \
         a = gl_FragCoord * 1e-3; int row = int(gl_FragCoord.y) / 32; \
         for (int i = 0; i < count; i++) {{ {step} }} }}"
    );
    // SAFETY: The context is current, and the program reads no buffer.
    unsafe {
        let program = gl.create_program().map_err(|error| anyhow!(error))?;
        for (stage, source) in [(glow::VERTEX_SHADER, FILL), (glow::FRAGMENT_SHADER, &fragment)] {
            let shader = gl.create_shader(stage).map_err(|error| anyhow!(error))?;
            gl.shader_source(shader, &format!("{HEADER}{source}"));
            gl.compile_shader(shader);
            gl.attach_shader(program, shader);
        }
        gl.link_program(program);
        ensure!(gl.get_program_link_status(program), gl.get_program_info_log(program));
        gl.use_program(Some(program));
        gl.uniform_1_i32(gl.get_uniform_location(program, "count").as_ref(), count as i32);
        let draw = |_| {
            let start = Instant::now();
            (0..4).for_each(|_| gl.draw_arrays(glow::TRIANGLES, 0, 3));
            gl.finish();
            start.elapsed().as_secs_f64() / (4.0 * PIXELS)
        };
        Ok((0..5).map(draw).fold(f64::MAX, f64::min))
    }
}

fn main() -> Result<()> {
    let mut device = Gl::new(Api::Es)?;
    device.clear([1920, 1080], Encoding::Srgb, Color::BLACK)?;
    let gl = &device.gl;
    // SAFETY: The context is current, and no pointer is passed.
    unsafe {
        gl.viewport(0, 0, 1920, 1080);
        gl.enable(glow::BLEND);
        gl.blend_func(glow::ONE, glow::ONE_MINUS_SRC_ALPHA);
        gl.bind_texture(glow::TEXTURE_2D, gl.create_texture().ok());
        gl.tex_storage_2d(glow::TEXTURE_2D, 1, glow::RGBA32UI, 64, 64);
        for filter in [glow::TEXTURE_MIN_FILTER, glow::TEXTURE_MAG_FILTER] {
            gl.tex_parameter_i32(glow::TEXTURE_2D, filter, glow::NEAREST as i32);
        }
    }
    let blend = time(gl, "", 0)?;
    let multiply = time(gl, &"a = a * a.yzwx + 0.1;".repeat(16), 16)? / 1024.0;
    let byte = time(gl, "a += uintBitsToFloat(texelFetch(data, ivec2(i, row), 0));", 64)? / 1024.0;
    let [blends, multiplies, bytes] = [blend, multiply, byte].map(|seconds| 1e-9 / seconds);
    println!(
        "{}: in a nanosecond, {blends:.1} blends, {multiplies:.0} multiply-adds or {bytes:.0} bytes",
        device.adapter()
    );

    println!("Millions of pairs of a light and a pixel of the floor:");
    for path in std::env::args_os().skip(1) {
        let scene = scene::load(SceneFile::read(&path)?, &mut device)?;
        let (probe, mut pairs) = (Probe::new(&scene.lighting()), [0.0; 3]);
        // One pixel in 400.
        for pixel in
            (0..54).flat_map(|y| (0..96).map(move |x| Vec2::new(x as f32, y as f32) * 20.0 + 10.0))
        {
            let point = Vec2::from(scene.camera.pixel_to_world(pixel));
            for light in
                scene.lights().iter().filter(|it| point.distance(it.position.into()) < it.radius)
            {
                let seen = probe.light_visibility(light, &Surface::new(point));
                pairs[usize::from(seen > 0.0) + usize::from(seen == 1.0)] += 400e-6;
            }
        }
        let [dark, partly, lit]: [f64; 3] = pairs;
        println!("{}: {lit:.1} lit, {partly:.1} in a penumbra, {dark:.1} dark", path.display());
    }
    Ok(())
}
