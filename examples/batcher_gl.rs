//! A sprite batcher on OpenGL whose own shader calls light2d's lighting.

#![expect(unsafe_code, reason = "every OpenGL call is unsafe")]

use anyhow::{Error, Result, ensure};
use cellar::{ATLAS_SIZE, Cellar};
use glow::HasContext;
use kit::{
    Input,
    window::{self, GlWindow},
};
use light2d::{
    Camera, Encoding, Features, Frame,
    gl::{Renderer, Slots},
};

const VERTEX: &str = "
layout(location = 0) in vec4 vertex;
out vec2 world, uv;
void main() {
    world = vertex.xy;
    uv = vertex.zw;
    gl_Position = vec4(world / vec2(640.0, 360.0), 0.0, 1.0);
}";

const FRAGMENT: &str = "
uniform sampler2D colors, normals;
in vec2 world, uv;
out vec4 color;
void main() {
    vec4 texel = texture(colors, uv);
    light2d_Surface surface = light2d_surface(world);
    surface.normal = light2d_normal(texture(normals, uv).rgb, vec2(1.0, 0.0), vec2(0.0, 1.0));
    color = vec4(light2d_for_target(light2d_shade(texel.rgb, surface), gl_FragCoord.xy), texel.a);
}";

/// The batcher has units 0 and 1.
const SLOTS: Slots = Slots::new(2, 0);

fn main() -> Result<()> {
    window::run("light2d in a batcher on OpenGL", |window: &GlWindow| {
        // SAFETY: The window's context stays current on this thread.
        let mut renderer = unsafe { Renderer::new(|name| window.function(name)) }?;
        let lighting = light2d::gl::include(Features::ALL);
        let vertices = start_batcher(&window.gl, &(lighting + FRAGMENT))?;
        let (mut frame, mut seconds) = (Frame::new(), 0.0);

        Ok(move |window: &GlWindow, input: &Input| {
            seconds += input.seconds;
            // The camera only has to cover the part of the world that the batcher shows.
            frame.build(&Camera::new([1280, 720]), &Cellar::at(seconds).lighting(), |_| {})?;
            let prepared = renderer.prepare(&frame, Encoding::Unorm)?;
            // SAFETY: The context is current, and the bound buffer has that many vertices.
            let draw = || unsafe {
                window.gl.viewport(0, 0, input.size[0] as i32, input.size[1] as i32);
                window.gl.draw_arrays(glow::TRIANGLES, 0, vertices);
            };
            window.present(|| renderer.bind(&prepared, SLOTS, draw))
        })
    })
}

/// Leaves a program, its textures and its vertices bound, and returns how many of those there are.
fn start_batcher(gl: &glow::Context, fragment: &str) -> Result<i32> {
    let version = if gl.version().is_embedded { "300 es" } else { "330 core" };
    // SAFETY: The context is current, and each texture has four bytes for each texel.
    unsafe {
        let program = gl.create_program().map_err(Error::msg)?;
        for (stage, source) in [(glow::VERTEX_SHADER, VERTEX), (glow::FRAGMENT_SHADER, fragment)] {
            let shader = gl.create_shader(stage).map_err(Error::msg)?;
            gl.shader_source(shader, &format!("#version {version}\n{source}"));
            gl.compile_shader(shader);
            gl.attach_shader(program, shader);
        }
        gl.link_program(program);
        ensure!(gl.get_program_link_status(program), gl.get_program_info_log(program));
        gl.use_program(Some(program));

        let (kind, [width, height]) = (glow::TEXTURE_2D, ATLAS_SIZE.map(|side| side as i32));
        let maps = [("colors", glow::SRGB8_ALPHA8), ("normals", glow::RGBA8)];
        for (unit, ((name, format), bytes)) in (0..).zip(maps.into_iter().zip(cellar::atlas())) {
            gl.uniform_1_i32(gl.get_uniform_location(program, name).as_ref(), unit as i32);
            gl.active_texture(glow::TEXTURE0 + unit);
            gl.bind_texture(kind, gl.create_texture().ok());
            gl.tex_storage_2d(kind, 1, format, width, height);
            let bytes = glow::PixelUnpackData::Slice(Some(&bytes));
            gl.tex_sub_image_2d(
                kind,
                0,
                0,
                0,
                width,
                height,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                bytes,
            );
        }

        let triangles = cellar::triangles();
        gl.bind_vertex_array(gl.create_vertex_array().ok());
        gl.bind_buffer(glow::ARRAY_BUFFER, gl.create_buffer().ok());
        gl.buffer_data_u8_slice(
            glow::ARRAY_BUFFER,
            bytemuck::cast_slice(&triangles),
            glow::STATIC_DRAW,
        );
        gl.vertex_attrib_pointer_f32(0, 4, glow::FLOAT, false, 0, 0);
        gl.enable_vertex_attrib_array(0);
        gl.enable(glow::BLEND);
        gl.blend_func_separate(glow::SRC_ALPHA, glow::ONE_MINUS_SRC_ALPHA, glow::ZERO, glow::ONE);
        Ok(triangles.len() as i32)
    }
}
