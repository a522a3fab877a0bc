//! An engine on OpenGL.

#![expect(unsafe_code, reason = "every OpenGL call is unsafe")]

use glow::{HasContext, PixelPackData, PixelUnpackData};
use light2d::{
    Encoding, Error, Features, Frame, HostTexture, Image, Texture,
    gl::{Slots, Target},
};
use light2d_offscreen::egl::{Api, Gl};

use super::{Atlas, BatchVertex, Host, Screen, encoded};

const VERTEX: &str = "
layout(location = 0) in vec4 places;
layout(location = 1) in vec4 more;
out vec2 world;
out vec4 art;
void main() { gl_Position = vec4(places.xy, 0.0, 1.0); world = places.zw; art = more; }";

/// `view`, `Surface` and `total_light` would clash with light2d's names if those had no prefix.
const FRAGMENT: &str = "
uniform sampler2D view, Surface;
in vec2 world;
in vec4 art;
out vec4 total_light;
void main() {
    vec4 normal = texture(Surface, art.xy);
    light2d_Surface surface = light2d_surface(world);
    surface.normal = normal.a * light2d_normal(normal.rgb, vec2(1.0, 0.0), vec2(0.0, 1.0));
    if (art.w > 0.0) surface = light2d_stand_up(surface, art.z, art.w);
    total_light = vec4(light2d_for_target(light2d_shade(texture(view, art.xy).rgb, surface), gl_FragCoord.xy), 1.0);
}";

pub(super) struct Engine {
    api: Api,
    host: Gl,
    target: Option<glow::Texture>,
}

/// A texture whose own settings would leave it incomplete, bound to the active unit.
pub fn upload(gl: &glow::Context, size: [u32; 2], srgb: bool, bytes: &[u8]) -> glow::Texture {
    let stored = if srgb { glow::SRGB8_ALPHA8 } else { glow::RGBA8 } as i32;
    let ([width, height], pixels) =
        (size.map(|side| side as i32), PixelUnpackData::Slice(Some(bytes)));
    assert!(bytes.len() as i32 >= 4 * width * height);
    // SAFETY: The context is current, and there are enough bytes.
    unsafe {
        let texture = gl.create_texture().unwrap();
        gl.bind_texture(glow::TEXTURE_2D, Some(texture));
        gl.tex_image_2d(
            glow::TEXTURE_2D,
            0,
            stored,
            width,
            height,
            0,
            glow::RGBA,
            glow::UNSIGNED_BYTE,
            pixels,
        );
        texture
    }
}

/// Puts the engine's own program in use.
pub fn use_batcher(gl: &glow::Context, features: Features) {
    let version = if gl.version().is_embedded { "300 es" } else { "330 core" };
    let fragment = light2d::gl::include(features) + FRAGMENT;
    // SAFETY: The context is current, and the objects are its own.
    unsafe {
        let program = gl.create_program().unwrap();
        for (stage, source) in [(glow::VERTEX_SHADER, VERTEX), (glow::FRAGMENT_SHADER, &fragment)] {
            let shader = gl.create_shader(stage).unwrap();
            gl.shader_source(shader, &format!("#version {version}\n{source}"));
            gl.compile_shader(shader);
            assert!(gl.get_shader_compile_status(shader), "{}", gl.get_shader_info_log(shader));
            gl.attach_shader(program, shader);
        }
        gl.link_program(program);
        gl.use_program(Some(program));
        gl.uniform_1_i32(gl.get_uniform_location(program, "Surface").as_ref(), 1);
    }
}

impl Engine {
    pub fn new(api: Api) -> Self {
        Self { api, host: Gl::new(api).unwrap(), target: None }
    }

    /// Clears a new framebuffer, lets `draw` draw, and reads it back.
    fn on(&mut self, screen: Screen, draw: impl FnOnce(&mut Gl)) -> Vec<u8> {
        let ([width, height], gl) = (screen.size.map(|side| side as i32), &self.host.gl);
        let stored = match screen.encoding {
            Encoding::Srgb => glow::SRGB8_ALPHA8,
            Encoding::Float => glow::RGBA16F,
            _ => glow::RGBA8,
        };
        let (kind, color) = (glow::FRAMEBUFFER, glow::COLOR_ATTACHMENT0);
        // SAFETY: The context is current, and `bytes` has room for every pixel.
        unsafe {
            let [drawn, resolved] = [(); 2].map(|()| gl.create_framebuffer().ok());
            self.target = gl.create_texture().ok();
            gl.bind_texture(glow::TEXTURE_2D, self.target);
            gl.tex_storage_2d(glow::TEXTURE_2D, 1, stored, width, height);
            gl.bind_framebuffer(kind, resolved);
            gl.framebuffer_texture_2d(kind, color, glow::TEXTURE_2D, self.target, 0);
            gl.bind_framebuffer(kind, drawn);
            let depth =
                screen.depth.then_some((glow::DEPTH_STENCIL_ATTACHMENT, glow::DEPTH24_STENCIL8));
            for (attachment, format) in depth.into_iter().chain([(color, stored)]) {
                let (buffer, samples) = (gl.create_renderbuffer().ok(), screen.samples as i32 & !1);
                gl.bind_renderbuffer(glow::RENDERBUFFER, buffer);
                gl.renderbuffer_storage_multisample(
                    glow::RENDERBUFFER,
                    samples,
                    format,
                    width,
                    height,
                );
                gl.framebuffer_renderbuffer(kind, attachment, glow::RENDERBUFFER, buffer);
            }
            gl.clear_buffer_f32_slice(glow::COLOR, 0, &<[f32; 4]>::from(screen.background));
            // Nothing would pass this test, if it were made.
            gl.clear_buffer_depth_stencil(glow::DEPTH_STENCIL, 0, 0.0, 0);
            gl.enable(glow::DEPTH_TEST);

            draw(&mut self.host);

            let gl = &self.host.gl;
            gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, resolved);
            gl.blit_framebuffer(
                0,
                0,
                width,
                height,
                0,
                0,
                width,
                height,
                glow::COLOR_BUFFER_BIT,
                glow::NEAREST,
            );
            gl.bind_framebuffer(kind, resolved);
            let mut floats = vec![[0.0_f32; 4]; (width * height) as usize];
            let is_float = screen.encoding == Encoding::Float;
            let into = PixelPackData::Slice(Some(bytemuck::cast_slice_mut(&mut floats)));
            gl.read_pixels(
                0,
                0,
                width,
                height,
                glow::RGBA,
                if is_float { glow::FLOAT } else { glow::UNSIGNED_BYTE },
                into,
            );
            assert_eq!(gl.get_error(), glow::NO_ERROR);
            let bytes = if is_float {
                encoded(floats.iter().copied())
            } else {
                bytemuck::cast_slice(&floats)[..4 * floats.len()].into()
            };
            bytes.rchunks(4 * width as usize).flatten().copied().collect()
        }
    }
}

impl Host for Engine {
    fn name(&self) -> String {
        format!("OpenGL {:?}", self.api)
    }

    fn create_texture(&mut self, image: &Image<'_>) -> Texture {
        self.host.renderer.create_texture(image).unwrap()
    }

    fn import(&mut self, bytes: &[u8], description: &HostTexture) -> Result<Texture, Error> {
        let texture =
            upload(&self.host.gl, description.size, description.encoding == Encoding::Srgb, bytes);
        self.host.renderer.import_texture(texture.0.get(), description)
    }

    fn draw(&mut self, screen: Screen, views: &[(&Frame, [u32; 2])]) -> Vec<u8> {
        self.on(screen, |Gl { renderer, .. }| {
            let prepare = |&(frame, [x, y]): &(&Frame, [u32; 2])| {
                let origin = [x, screen.size[1] - y - frame.size_in_pixels()[1]];
                renderer
                    .prepare(
                        frame,
                        Target::new(screen.encoding).with_origin(origin.map(|it| it as i32)),
                    )
                    .unwrap()
            };
            let prepared: Vec<_> = views.iter().map(prepare).collect();
            for view in &prepared {
                match screen.parts {
                    [] => renderer.render(view).unwrap(),
                    parts => parts.iter().for_each(|&it| renderer.render_part(view, it).unwrap()),
                }
            }
        })
    }

    fn import_target(&mut self, description: &HostTexture) -> (Texture, bool) {
        (
            self.host.renderer.import_texture(self.target.unwrap().0.get(), description).unwrap(),
            true,
        )
    }

    fn batch(
        &mut self,
        screen: Screen,
        frame: &Frame,
        features: Features,
        atlas: &Atlas,
        triangles: &[BatchVertex],
    ) -> Vec<u8> {
        // SAFETY: The context is current, and the buffer has every vertex that is drawn.
        self.on(screen, |Gl { renderer, gl, .. }| unsafe {
            use_batcher(gl, features);
            if !gl.version().is_embedded {
                gl.enable(glow::FRAMEBUFFER_SRGB);
            }
            for (unit, bytes) in (0..).zip(&atlas.maps) {
                gl.active_texture(glow::TEXTURE0 + unit);
                upload(gl, atlas.size, unit == 0, bytes);
                for filter in [glow::TEXTURE_MIN_FILTER, glow::TEXTURE_MAG_FILTER] {
                    gl.tex_parameter_i32(glow::TEXTURE_2D, filter, glow::NEAREST as i32);
                }
            }
            gl.bind_vertex_array(gl.create_vertex_array().ok());
            gl.bind_buffer(glow::ARRAY_BUFFER, gl.create_buffer().ok());
            gl.buffer_data_u8_slice(
                glow::ARRAY_BUFFER,
                bytemuck::cast_slice(triangles),
                glow::STATIC_DRAW,
            );
            for location in 0..2 {
                gl.vertex_attrib_pointer_f32(
                    location,
                    4,
                    glow::FLOAT,
                    false,
                    32,
                    16 * location as i32,
                );
                gl.enable_vertex_attrib_array(location);
            }
            gl.viewport(0, 0, screen.size[0] as i32, screen.size[1] as i32);
            let prepared = renderer.prepare(frame, screen.encoding).unwrap();
            let draw = || gl.draw_arrays(glow::TRIANGLES, 0, triangles.len() as i32);
            renderer.bind(&prepared, Slots::new(5, 3), draw).unwrap();
        })
    }

    /// The old renderer is dropped after its context, and so must make no call.
    fn restart(&mut self, frame: &Frame) {
        let held = self.host.renderer.prepare(frame, Encoding::Srgb).unwrap();
        let Gl { renderer, context, .. } = std::mem::replace(self, Self::new(self.api)).host;
        drop((context, renderer, held));
    }
}
