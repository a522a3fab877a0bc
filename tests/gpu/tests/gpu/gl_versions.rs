//! The oldest contexts that the OpenGL back end accepts.
//!
//! Mesa gives the newest version that it has, unless a variable in the environment says otherwise.
//! So each test here runs again in a process of its own, with that variable set.

#![expect(unsafe_code, reason = "every OpenGL call is unsafe")]

use std::{env, ffi::CStr, process::Command, ptr::null, thread};

use glow::HasContext;
use light2d::{
    Bounce, Camera, Color, Encoding, Error, Features, Frame, Light, Lighting, Material, Occluder,
    Quality, Sprite, gl::Renderer,
};
use light2d_offscreen::{
    Backend, Offscreen,
    egl::{Api, Gl},
};

use crate::gl_settings::{Stage, check_every_setting};

const OPENGL_3_1: [(&str, &str); 2] =
    [("MESA_GL_VERSION_OVERRIDE", "3.1"), ("MESA_GLSL_VERSION_OVERRIDE", "140")];

/// Runs `test` in a process that has these variables. Call it once, from the test's own thread.
fn with_variables(variables: &[(&str, &str)], test: impl FnOnce()) {
    if variables.iter().all(|(name, value)| env::var(name).is_ok_and(|it| it == *value)) {
        return test();
    }
    let mut again = Command::new(env::current_exe().unwrap());
    again.args(["--exact", thread::current().name().unwrap()]).envs(variables.iter().copied());
    let output = again.output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && printed.contains(" 1 passed"), "{printed}");
}

/// Gives the host a renderer whose loader, like a strict driver's, lacks some functions.
fn hide(host: &mut Gl, hidden: &[&CStr]) {
    let loader =
        |name: &CStr| if hidden.contains(&name) { null() } else { host.context.function(name) };
    // SAFETY: The context is current, and the loader gives its functions or null.
    host.renderer = unsafe { Renderer::new(loader) }.unwrap();
}

/// Soft shadows through a lightmap take each of the renderer's programs.
fn assert_draws_as_the_cpu_does(host: &mut Gl) {
    let lights = [Light::new([-9.0, 2.0], 40.0).with_shadows(true).with_source_radius(3.0)];
    let (occluders, mut frame) = ([Occluder::rectangle([4.0, 6.0])], Frame::new());
    let lighting = Lighting::new(&lights).with_occluders(&occluders).with_quality(Quality::Half);
    let ground = Sprite::new(Material::new(), [0.0; 2]).with_size([32.0; 2]);
    frame.build(&Camera::new([32, 32]), &lighting, |it| it.sprite(&ground)).unwrap();
    let [drawn, expected] = [host, &mut *Backend::Cpu.open().unwrap()]
        .map(|device| device.picture(&frame, Color::BLACK).unwrap());
    assert!(crate::greatest_difference(&drawn, &expected) <= 3);
}

/// macroquad asks Windows for such a context.
#[test]
fn a_forward_compatible_opengl_3_1_draws_too() {
    with_variables(&[("MESA_GL_VERSION_OVERRIDE", "3.1FC"), OPENGL_3_1[1]], || {
        assert_draws_as_the_cpu_does(&mut Gl::new(Api::Compatibility).unwrap());
    });
}

#[test]
fn opengl_3_1_draws_what_the_cpu_renderer_does() {
    with_variables(&OPENGL_3_1, || {
        let mut stage = Stage::new(Api::Compatibility);
        let version = stage.host.gl.version();
        assert_eq!((version.major, version.minor), (3, 1));
        let later = [c"glGetInteger64i_v", c"glVertexAttribDivisor", c"glBlendFuncSeparatei"];
        hide(&mut stage.host, &later);
        assert_draws_as_the_cpu_does(&mut stage.host);
        check_every_setting(&mut stage);
    });
}

#[test]
fn the_include_compiles_as_glsl_1_40() {
    with_variables(&OPENGL_3_1, || {
        let Gl { gl, context: _context, .. } = &Gl::new(Api::Compatibility).unwrap();
        let header = "#version 140\n#extension GL_ARB_shader_bit_encoding : require\n";
        let source = [header, &light2d::gl::include(Features::ALL), "void main() {}"].concat();
        // SAFETY: The context is current, and the shader is its own.
        unsafe {
            let shader = gl.create_shader(glow::FRAGMENT_SHADER).unwrap();
            gl.shader_source(shader, &source);
            gl.compile_shader(shader);
            assert!(gl.get_shader_compile_status(shader), "{}", gl.get_shader_info_log(shader));
        }
    });
}

#[test]
fn opengl_3_1_without_an_extension_is_an_error_that_names_it() {
    let without = ("MESA_EXTENSION_OVERRIDE", "-GL_ARB_shader_bit_encoding");
    with_variables(&[OPENGL_3_1[0], without], || {
        assert_eq!(
            Gl::new(Api::Compatibility).unwrap_err().to_string(),
            "light2d needs GL_ARB_shader_bit_encoding on OpenGL 3.1, but the context lacks it"
        );
    });
}

#[test]
fn opengl_es_3_0_reaches_each_draw_buffer_through_its_extension() {
    with_variables(&[("MESA_GLES_VERSION_OVERRIDE", "3.0")], || {
        let mut stage = Stage::new(Api::Es);
        hide(&mut stage.host, &[c"glColorMaski", c"glEnablei", c"glBlendFuncSeparatei"]);
        check_every_setting(&mut stage);
    });
}

fn bouncing() -> Frame {
    let lava = Sprite::new(Material::new().with_lit(false).with_radiate(9.0), [-9.0, 2.0])
        .with_size([5.0; 2]);
    let (occluders, ground) = (
        [Occluder::rectangle([4.0, 6.0])],
        Sprite::new(Material::new(), [0.0; 2]).with_size([32.0; 2]),
    );
    let bounce = Bounce::new(30.0).with_cell(2.0).with_bounces(2).with_sky(Color::gray(0.1));
    let lighting = Lighting::new(&[]).with_occluders(&occluders).with_bounce(bounce);
    let mut frame = Frame::new();
    frame.build(&Camera::new([32, 32]), &lighting, |it| it.sprites(&[ground, lava])).unwrap();
    frame
}

#[test]
fn opengl_es_3_0_draws_bounce_light_with_half_floats_alone() {
    let without = ("MESA_EXTENSION_OVERRIDE", "-GL_EXT_color_buffer_float");
    with_variables(&[("MESA_GLES_VERSION_OVERRIDE", "3.0"), without], || {
        let frame = bouncing();
        let drawn = Gl::new(Api::Es).unwrap().picture(&frame, Color::BLACK).unwrap();
        let expected = Backend::Cpu.open().unwrap().picture(&frame, Color::BLACK).unwrap();
        assert!(crate::greatest_difference(&drawn, &expected) <= 2);
    });
}

#[test]
fn without_float_targets_bounce_light_is_refused_and_the_rest_is_drawn() {
    let without =
        ("MESA_EXTENSION_OVERRIDE", "-GL_EXT_color_buffer_float -GL_EXT_color_buffer_half_float");
    with_variables(&[("MESA_GLES_VERSION_OVERRIDE", "3.0"), without], || {
        let (mut host, frame) = (Gl::new(Api::Es).unwrap(), bouncing());
        assert_eq!(
            host.renderer.prepare(&frame, Encoding::Unorm).unwrap_err(),
            Error::NoFloatTargets
        );
        assert_draws_as_the_cpu_does(&mut host);
    });
}

/// A loader that looks only among a library's exports finds no extension's functions.
#[test]
fn an_optional_function_that_the_loader_lacks_is_done_without() {
    let mut host = Gl::new(Api::Desktop).unwrap();
    let optional = [
        c"glObjectLabel",
        c"glObjectLabelKHR",
        c"glColorMaski",
        c"glBlendEquationi",
        c"glBlendEquationiARB",
        c"glViewportIndexedf",
        c"glClipControl",
    ];
    hide(&mut host, &optional);
    assert_draws_as_the_cpu_does(&mut host);
}
