//! The shaders in the manual. Its Rust is compiled as doctests.

#![expect(unsafe_code, reason = "every OpenGL call is unsafe")]

use glow::HasContext;
use light2d::Features;
use light2d_offscreen::egl::{Api, Gl};

fn code(language: &str) -> String {
    let page = std::fs::read_to_string("../../docs/embedding.md").unwrap();
    page.split("```").find_map(|block| block.strip_prefix(language)).unwrap().into()
}

#[test]
#[cfg_attr(target_vendor = "apple", ignore = "Apple's systems have no EGL")]
fn the_manuals_shaders_compile() {
    let wgsl = light2d::wgpu_31::include(2, Features::ALL) + &code("wgsl");
    let module = naga::front::wgsl::parse_str(&wgsl).unwrap();
    let mut validator = naga::valid::Validator::new(Default::default(), Default::default());
    validator.validate(&module).unwrap();

    let Gl { gl, context: _context, .. } = &Gl::new(Api::Desktop).unwrap();
    let glsl =
        format!("#version 330 core\n{}{}", light2d::gl::include(Features::ALL), code("glsl"));
    // SAFETY: The context is current, and the shader is its own.
    unsafe {
        let shader = gl.create_shader(glow::FRAGMENT_SHADER).unwrap();
        gl.shader_source(shader, &glsl);
        gl.compile_shader(shader);
        assert!(gl.get_shader_compile_status(shader), "{}", gl.get_shader_info_log(shader));
    }
}
