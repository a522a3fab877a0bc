//! The ways in which an OpenGL host can make a renderer, bind its lighting and skip saving state.

#![expect(unsafe_code, reason = "every OpenGL call is unsafe")]

use std::{collections::HashSet, sync::Arc};

use glow::HasContext;
use light2d::{
    Color, Encoding, Error, Features, Frame,
    gl::{Prepared, Renderer, Slots, StatePolicy},
};
use light2d_offscreen::{
    Offscreen,
    egl::{Api, Context, Gl},
};

use super::gl_calls::{count, counting_host};
use crate::gl_state::{lit_frame, make_a_mess, snapshot};

const SLOTS: Slots = Slots::new(5, 3);

/// Links `program` anew, to cover an 8 × 8 view with lit white ground. Its `padding` uniforms come
/// before the lighting's, and so move those.
fn link(gl: &glow::Context, program: glow::Program, padding: usize) {
    let version = if gl.version().is_embedded { "300 es" } else { "330 core" };
    let vertex = format!(
        "uniform highp vec2 padding[{padding}];
        void main() {{
            vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
            gl_Position = vec4(corner + padding[gl_VertexID % {padding}], 0.0, 1.0);
        }}"
    );
    let fragment = light2d::gl::include(Features::default())
        + "out vec4 color;
        void main() {
            vec3 lit = light2d_shade(vec3(1.0), light2d_surface(gl_FragCoord.xy - 4.0));
            color = vec4(light2d_for_target(lit, gl_FragCoord.xy), 1.0);
        }";
    // SAFETY: The context is current, and the objects are its own.
    unsafe {
        let stages = [(glow::VERTEX_SHADER, vertex), (glow::FRAGMENT_SHADER, fragment)];
        let shaders = stages.map(|(stage, source)| {
            let shader = gl.create_shader(stage).unwrap();
            gl.shader_source(shader, &format!("#version {version}\n{source}"));
            gl.compile_shader(shader);
            gl.attach_shader(program, shader);
            shader
        });
        gl.link_program(program);
        assert!(gl.get_program_link_status(program), "{}", gl.get_program_info_log(program));
        shaders.into_iter().for_each(|shader| gl.detach_shader(program, shader));
    }
}

/// A host with a program of its own, which is not in use, and a frame to light it with.
struct Batcher {
    host: Gl,
    program: glow::Program,
    prepared: Prepared,
}

impl Batcher {
    fn new(api: Api) -> Self {
        let mut host = counting_host(api);
        let frame = lit_frame(&mut host, 0xffc080);
        let prepared = host.renderer.prepare(&frame, Encoding::Unorm).unwrap();
        host.clear([8, 8], Encoding::Unorm, Color::BLACK).unwrap();
        // SAFETY: The context is current.
        let program = unsafe {
            host.gl.viewport(0, 0, 8, 8);
            host.gl.bind_vertex_array(host.gl.create_vertex_array().ok());
            host.gl.create_program().unwrap()
        };
        link(&host.gl, program, 1);
        Self { host, program, prepared }
    }

    fn put_in_use(&self, is_used: bool) {
        // SAFETY: The context is current.
        unsafe { self.host.gl.use_program(is_used.then_some(self.program)) };
    }

    /// Draws between a begin and an end, with its program in use for the draw at least.
    fn picture(&mut self, slots: Slots) -> Vec<u8> {
        let binding = self.host.renderer.begin_bind(&self.prepared, slots).unwrap();
        // Only a binding that borrows nothing lets the host be changed here.
        self.host.clear([8, 8], Encoding::Unorm, Color::BLACK).unwrap();
        self.put_in_use(true);
        // SAFETY: The context is current, and the program reads no vertex buffer.
        unsafe { self.host.gl.draw_arrays(glow::TRIANGLES, 0, 3) };
        self.host.renderer.end_bind(binding).unwrap();
        // SAFETY: The context is current.
        assert_eq!(unsafe { self.host.gl.get_error() }, glow::NO_ERROR);
        self.host.read().unwrap()
    }

    /// What the closure form draws.
    fn expected(api: Api) -> Vec<u8> {
        let mut batcher = Self::new(api);
        batcher.put_in_use(true);
        let Gl { renderer, gl, .. } = &batcher.host;
        // SAFETY: The context is current, and the program reads no vertex buffer.
        let draw = || unsafe { gl.draw_arrays(glow::TRIANGLES, 0, 3) };
        renderer.bind(&batcher.prepared, SLOTS, draw).unwrap();
        let picture = batcher.host.read().unwrap();
        assert!(picture.chunks(4).all(|pixel| pixel[0] > pixel[2] && pixel[1] > 30));
        picture
    }
}

#[test]
fn a_begin_and_an_end_light_a_draw_and_put_the_slots_back() {
    for api in [Api::Es, Api::Desktop] {
        let (expected, mut batcher) = (Batcher::expected(api), Batcher::new(api));
        batcher.put_in_use(true);
        assert_eq!(batcher.picture(SLOTS), expected);

        let Batcher { mut host, prepared, .. } = batcher;
        make_a_mess(&host.gl);
        let before = snapshot(&host.gl);
        let binding = host.renderer.begin_bind(&prepared, Slots::new(1, 0)).unwrap();
        assert_ne!(snapshot(&host.gl), before);
        host.renderer.end_bind(binding).unwrap();
        assert_eq!(snapshot(&host.gl), before);

        let binding = host.renderer.begin_bind(&prepared, SLOTS).unwrap();
        // SAFETY: The context is current, and these are its functions.
        host.renderer = unsafe { Renderer::new(|name| host.context.function(name)) }.unwrap();
        assert_eq!(host.renderer.end_bind(binding), Err(Error::ForeignFrame));
    }
}

#[test]
fn a_binding_keeps_its_frame_while_another_is_prepared() {
    let (expected, batcher) = (Batcher::expected(Api::Es), Batcher::new(Api::Es));
    batcher.put_in_use(true);
    let Batcher { mut host, prepared, .. } = batcher;
    let binding = host.renderer.begin_bind(&prepared, SLOTS).unwrap();
    drop(prepared);
    let blue = lit_frame(&mut host, 0x0000ff);
    _ = host.renderer.prepare(&blue, Encoding::Unorm).unwrap();
    // SAFETY: The context is current, and the program reads no vertex buffer.
    unsafe { host.gl.draw_arrays(glow::TRIANGLES, 0, 3) };
    host.renderer.end_bind(binding).unwrap();
    assert_eq!(host.read().unwrap(), expected);
}

#[test]
fn a_named_program_is_lit_though_none_is_in_use() {
    for api in [Api::Es, Api::Desktop] {
        let (expected, mut batcher) = (Batcher::expected(api), Batcher::new(api));
        let Gl { renderer, gl, .. } = &batcher.host;
        let connect = |name| renderer.connect(name, SLOTS).map_err(|it| it.to_string());
        // SAFETY: The context is current.
        let empty = unsafe { gl.create_program() }.unwrap().0.get();
        assert!(connect(empty).unwrap_err().ends_with("does not call `light2d_shade`"));
        for name in [0, 9999] {
            assert!(connect(name).unwrap_err().ends_with("is not one of this context's"));
        }
        assert!(renderer.connect(batcher.program.0.get(), Slots::new(0, u32::MAX)).is_err());
        assert!(renderer.begin_bind(&batcher.prepared, SLOTS).is_err());

        let before = snapshot(gl);
        connect(batcher.program.0.get()).unwrap();
        assert_eq!(snapshot(gl), before);
        assert!(renderer.begin_bind(&batcher.prepared, Slots::new(6, 3)).is_err());
        assert_eq!(batcher.picture(SLOTS), expected);
    }
}

/// Mesa does not give a deleted program's name out again. To the renderer that is the same as this:
/// a name that it knows, linked from other shaders.
#[test]
fn uniforms_are_looked_up_once_for_each_link() {
    for api in [Api::Es, Api::Desktop] {
        let (expected, mut batcher) = (Batcher::expected(api), Batcher::new(api));
        batcher.put_in_use(true);
        let lookups = |batcher: &mut Batcher, slots| {
            count(|| assert_eq!(batcher.picture(slots), expected, "{slots:?}")).lookups
        };
        // A link leaves a binding of 0, so those slots look the same before and after.
        for (padding, slots) in [(1, SLOTS), (3, SLOTS), (2, Slots::new(0, 0)), (2, SLOTS)] {
            for host_sets_the_binding in [false, true] {
                let (gl, program) = (&batcher.host.gl, batcher.program);
                link(gl, program, padding);
                if host_sets_the_binding {
                    // SAFETY: The context is current.
                    unsafe {
                        let block = gl.get_uniform_block_index(program, "light2d_View").unwrap();
                        gl.uniform_block_binding(program, block, slots.uniform_binding);
                    }
                }
                assert_ne!(lookups(&mut batcher, slots), 0);
                assert_eq!(lookups(&mut batcher, Slots::new(9, 1)), 0);
                assert_eq!(lookups(&mut batcher, slots), 0);
            }
        }
    }
}

#[test]
fn the_reset_policy_reads_no_state_and_leaves_the_defaults() {
    for api in [Api::Es, Api::Desktop] {
        let mut host = counting_host(api);
        let frame = lit_frame(&mut host, 0xffc080);
        let mut expected = None;
        assert!(count(|| expected = host.picture(&frame, Color::BLACK).ok()).state_reads > 50);
        drop(host);

        let mut host = counting_host(api);
        host.renderer.set_state_policy(StatePolicy::Reset);
        let new = snapshot(&host.gl);
        host.clear([8, 8], Encoding::Srgb, Color::BLACK).unwrap();
        make_a_mess(&host.gl);
        let calls = count(|| {
            let frame = lit_frame(&mut host, 0xffc080);
            // SAFETY: The context is current.
            let target = unsafe { host.gl.get_parameter_framebuffer(glow::FRAMEBUFFER_BINDING) };
            let prepared = host.renderer.prepare(&frame, Encoding::Srgb).unwrap();
            // SAFETY: The context is current.
            unsafe {
                assert_eq!(host.gl.get_parameter_i32(glow::DRAW_FRAMEBUFFER_BINDING), 0);
                host.gl.bind_framebuffer(glow::FRAMEBUFFER, target);
            }
            host.renderer.render(&prepared).unwrap();
        });
        assert_eq!(calls.state_reads, 0);
        assert_eq!(host.read().unwrap(), *expected.unwrap());

        // The renderer never sets the first two, and the last two have no fixed default.
        let kept =
            [glow::CULL_FACE_MODE, glow::COLOR_CLEAR_VALUE, glow::VIEWPORT, glow::SCISSOR_BOX];
        // These describe the framebuffer, which had no storage at first.
        let storage = [glow::RED_BITS..=glow::ALPHA_BITS, 0x8b9a..=0x8b9b, 0x8dba..=0x8dba];
        let changed: Vec<_> = (snapshot(&host.gl).into_iter())
            .filter(|(name, _)| !kept.contains(name) && !storage.iter().any(|it| it.contains(name)))
            .filter(|setting| !new.contains(setting))
            .collect();
        assert!(changed.is_empty(), "{api:?} left {changed:x?}");
    }
}

#[test]
fn the_reset_policy_binds_a_connected_program_and_empties_the_slots() {
    let (expected, mut batcher) = (Batcher::expected(Api::Es), Batcher::new(Api::Es));
    batcher.host.renderer.set_state_policy(StatePolicy::Reset);
    let before = snapshot(&batcher.host.gl);
    let calls = count(|| {
        batcher.put_in_use(true);
        let refused = batcher.host.renderer.bind(&batcher.prepared, SLOTS, || ());
        assert!(refused.unwrap_err().to_string().contains("first `connect`"));
        batcher.host.renderer.connect(batcher.program.0.get(), SLOTS).unwrap();
        batcher.host.renderer.bind(&batcher.prepared, SLOTS, || ()).unwrap();
        assert_eq!(snapshot(&batcher.host.gl), before);
        assert_eq!(batcher.picture(SLOTS), expected);
    });
    assert_eq!(calls.state_reads, 0);
}

#[test]
fn a_renderer_from_the_hosts_glow_context_draws_the_same() {
    for api in [Api::Es, Api::Desktop] {
        let mut host = Gl::new(api).unwrap();
        let frame = lit_frame(&mut host, 0xffc080);
        let expected = host.picture(&frame, Color::BLACK).unwrap();
        // SAFETY: The context is current, and these are its functions.
        host.renderer = unsafe {
            let shared = glow::Context::from_loader_function_cstr(|it| host.context.function(it));
            Renderer::from_glow(Arc::new(shared)).unwrap()
        };
        let frame = lit_frame(&mut host, 0xffc080);
        assert_eq!(host.picture(&frame, Color::BLACK).unwrap(), expected);
    }
}

#[test]
fn every_object_has_a_label_of_its_own() {
    // This context holds nothing but the renderer's objects.
    let context = &Context::new(Api::Desktop).unwrap();
    // SAFETY: The context is current, these are its functions, and any name may be asked about.
    unsafe {
        let mut renderer = Renderer::new(|name| context.function(name)).unwrap();
        let gl = glow::Context::from_loader_function_cstr(|name| context.function(name));
        let image = light2d::Image::color([1, 1], &[255; 4]);
        let _textures = [(); 2].map(|()| renderer.create_texture(&image).unwrap());
        let _views = [(); 2].map(|()| renderer.prepare(&Frame::new(), Encoding::Srgb).unwrap());
        assert_eq!(gl.get_error(), glow::NO_ERROR);

        // glow's own reads memory that was never written if there is no such object.
        let get_label: unsafe extern "system" fn(u32, u32, i32, &mut i32, &mut [u8; 256]) =
            std::mem::transmute_copy(&context.function(c"glGetObjectLabel"));
        let mut labels = HashSet::new();
        for kind in [
            glow::BUFFER,
            glow::FRAMEBUFFER,
            glow::PROGRAM,
            glow::SAMPLER,
            glow::SHADER,
            glow::TEXTURE,
            glow::VERTEX_ARRAY,
        ] {
            let before = labels.len();
            for name in 1..50 {
                let (mut bytes, mut length) = ([0; 256], 0);
                get_label(kind, name, 256, &mut length, &mut bytes);
                let label = String::from_utf8_lossy(&bytes[..length as usize]).into_owned();
                if gl.get_error() == glow::NO_ERROR {
                    assert!(label.starts_with("light2d "), "{kind:#x} {name} is {label:?}");
                    assert!(labels.insert(label.clone()), "two objects are {label:?}");
                }
            }
            assert!(labels.len() > before, "there is no object of kind {kind:#x}");
        }
    }
}
