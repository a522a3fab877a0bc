//! The OpenGL back end in a host's context.

#![expect(unsafe_code, reason = "every OpenGL call is unsafe")]

use std::{
    ffi::CStr,
    sync::{
        OnceLock,
        atomic::{AtomicU32, Ordering},
    },
};

use glow::HasContext;
use light2d::{
    Camera, Color, Encoding, Error, Features, Frame, HostTexture, Image, Light, Lighting, Material,
    Sprite,
    backend::FRAME_TEXTURES,
    gl::{Renderer, Slots, Target},
};
use light2d_offscreen::{
    Offscreen,
    egl::{Api, Gl},
};

/// An 8 × 8 frame with a new texture, lit in `color`.
pub fn lit_frame(device: &mut dyn Offscreen, color: u32) -> Frame {
    let bytes: Vec<u8> =
        (0..9).flat_map(|index| [255 - 20 * index, 200, 28 * index, 255]).collect();
    let texture = device.create_texture(&Image::color([3, 3], &bytes)).unwrap();
    let sprite = Sprite::new(texture, [0.0; 2]).with_size([8.0; 2]);
    let lights = [Light::new([1.0, 2.0], 9.0).with_color(Color::hex(color))];
    let mut frame = Frame::new();
    frame.build(&Camera::new([8, 8]), &Lighting::new(&lights), |it| it.sprite(&sprite)).unwrap();
    frame
}

/// Leaves every setting that light2d depends on as wrong as it can be.
pub fn make_a_mess(gl: &glow::Context) {
    // SAFETY: The context is current, and no pointer is passed.
    unsafe {
        for switch in
            [glow::CULL_FACE, glow::DEPTH_TEST, glow::SCISSOR_TEST, glow::RASTERIZER_DISCARD]
        {
            gl.enable(switch);
        }
        gl.cull_face(glow::FRONT_AND_BACK);
        gl.scissor(0, 0, 1, 1);
        gl.viewport(1, 2, 3, 4);
        gl.color_mask(false, true, false, true);
        gl.blend_func_separate(glow::ZERO, glow::ONE, glow::DST_ALPHA, glow::SRC_COLOR);
        gl.blend_equation_separate(glow::MIN, glow::FUNC_SUBTRACT);
        for name in [
            glow::UNPACK_ALIGNMENT,
            glow::UNPACK_ROW_LENGTH,
            glow::UNPACK_SKIP_ROWS,
            glow::UNPACK_SKIP_PIXELS,
        ] {
            gl.pixel_store_i32(name, 8);
        }
        gl.bind_vertex_array(gl.create_vertex_array().ok());
        let ranged = gl.create_buffer().ok();
        gl.bind_buffer(glow::UNIFORM_BUFFER, ranged);
        gl.buffer_data_size(glow::UNIFORM_BUFFER, 1024, glow::STATIC_DRAW);
        gl.bind_buffer_range(glow::UNIFORM_BUFFER, 0, ranged, 256, 64);
        for target in [
            glow::ARRAY_BUFFER,
            glow::ELEMENT_ARRAY_BUFFER,
            glow::UNIFORM_BUFFER,
            glow::PIXEL_UNPACK_BUFFER,
        ] {
            gl.bind_buffer(target, gl.create_buffer().ok());
        }
        for unit in 0..9 {
            gl.active_texture(glow::TEXTURE0 + unit);
            gl.bind_texture(glow::TEXTURE_2D, gl.create_texture().ok());
            gl.bind_sampler(unit, gl.create_sampler().ok());
        }
        if !gl.version().is_embedded {
            gl.disable(glow::FRAMEBUFFER_SRGB);
            gl.enable(glow::COLOR_LOGIC_OP);
            gl.enable(glow::PRIMITIVE_RESTART);
            gl.enable(glow::POLYGON_SMOOTH);
            gl.enable(glow::CLIP_DISTANCE2);
            gl.polygon_mode(glow::FRONT_AND_BACK, glow::LINE);
            gl.pixel_store_i32(glow::UNPACK_SWAP_BYTES, 1);
        }
        assert_eq!(gl.get_error(), glow::NO_ERROR);
    }
}

/// Every integer that the context will report, by trying all the names in the ranges that OpenGL's
/// state is numbered in, and each unit's and binding's own.
pub fn snapshot(gl: &glow::Context) -> Vec<(u32, Vec<i32>)> {
    let names = (0x0b00..0x0e00).chain(0x3000..0x3008).chain(0x8000..0x8e20).chain(0x8f00..0x8fa0);
    // SAFETY: The context is current, and no name has more values than there is room for.
    unsafe {
        let read = |name| {
            let mut values = [0; 512];
            gl.get_parameter_i32_slice(name, &mut values);
            (gl.get_error() == glow::NO_ERROR).then(|| (name, values[..4].to_vec()))
        };
        let mut state: Vec<_> = names.filter_map(read).collect();
        let active = gl.get_parameter_i32(glow::ACTIVE_TEXTURE);
        for unit in 0..9 {
            gl.active_texture(glow::TEXTURE0 + unit);
            state.extend(
                [glow::TEXTURE_BINDING_2D, glow::SAMPLER_BINDING].into_iter().filter_map(read),
            );
        }
        gl.active_texture(active as u32);
        let range =
            [glow::UNIFORM_BUFFER_BINDING, glow::UNIFORM_BUFFER_START, glow::UNIFORM_BUFFER_SIZE];
        state.extend(range.map(|name| (name, vec![gl.get_parameter_indexed_i32(name, 0)])));
        state
    }
}

#[test]
fn the_hosts_state_does_no_harm_and_reads_back_unchanged() {
    for api in [Api::Es, Api::Desktop] {
        let mut host = Gl::new(api).unwrap();
        let frame = lit_frame(&mut host, 0xffc080);
        let expected = host.picture(&frame, Color::BLACK).unwrap();

        let mut host = Gl::new(api).unwrap();
        host.clear([8, 8], Encoding::Srgb, Color::BLACK).unwrap();
        make_a_mess(&host.gl);
        let before = snapshot(&host.gl);
        assert!(before.len() > 150);
        let frame = lit_frame(&mut host, 0xffc080);
        let prepared = host.renderer.prepare(&frame, Encoding::Srgb).unwrap();
        host.renderer.render(&prepared).unwrap();
        // SAFETY: The context is current.
        assert_eq!(unsafe { host.gl.get_error() }, glow::NO_ERROR);
        let changed: Vec<_> =
            snapshot(&host.gl).into_iter().zip(before).filter(|(a, b)| a != b).collect();
        assert!(changed.is_empty(), "{api:?} changed {changed:x?}");
        assert_eq!(host.read().unwrap(), *expected);
    }
}

#[test]
fn a_hosts_shader_and_textures_leave_the_state_as_it_was() {
    for api in [Api::Es, Api::Desktop] {
        let mut host = Gl::new(api).unwrap();
        host.clear([8, 8], Encoding::Srgb, Color::BLACK).unwrap();
        let frame = lit_frame(&mut host, 0xffc080);
        let prepared = host.renderer.prepare(&frame, Encoding::Srgb).unwrap();
        let bind = |host: &Gl, slots| {
            host.renderer.bind(&prepared, slots, || ()).map_err(|it| it.to_string())
        };
        assert_eq!(
            bind(&host, Slots::new(1, 0)),
            Err("no program is in use, or it does not call `light2d_shade`".into())
        );

        let own = crate::hosts::gl::upload(&host.gl, [1, 1], false, &[9; 4]);
        crate::hosts::gl::use_batcher(&host.gl, Features::ALL);
        make_a_mess(&host.gl);
        let before = snapshot(&host.gl);
        assert_eq!(bind(&host, Slots::new(1, 0)), Ok(()));
        assert!(
            bind(&host, Slots::new(u32::MAX, 0)).unwrap_err().starts_with("too many texture units")
        );
        let description = HostTexture::normal_map([1, 1]);
        assert!(host.renderer.import_texture(9999, &description).is_err());
        let texture = host.renderer.import_texture(own.0.get(), &description).unwrap();
        host.renderer.destroy_texture(texture);
        assert_eq!(snapshot(&host.gl), before);
        // SAFETY: The context is current.
        assert!(unsafe { host.gl.is_texture(own) }, "the host's texture was deleted");
    }
}

#[test]
fn a_targets_scissor_clips_the_frame() {
    let mut host = Gl::new(Api::Es).unwrap();
    let frame = lit_frame(&mut host, 0xffc080);
    let whole = host.picture(&frame, Color::BLACK).unwrap();
    host.clear([8, 8], Encoding::Srgb, Color::BLACK).unwrap();
    let target = Target::new(Encoding::Srgb).with_scissor([0, 5, 8, 3]);
    let prepared = host.renderer.prepare(&frame, target).unwrap();
    host.renderer.render(&prepared).unwrap();
    let expected = [&whole.as_raw()[..8 * 3 * 4], &[0, 0, 0, 255].repeat(8 * 5)].concat();
    assert_eq!(host.read().unwrap(), expected);
}

#[test]
fn a_context_that_is_too_old_is_an_error_that_gives_its_version() {
    // An old context cannot be asked for, so the real one reports another version.
    type GetString = unsafe extern "system" fn(u32) -> *const std::ffi::c_char;
    static REAL: OnceLock<GetString> = OnceLock::new();
    unsafe extern "system" fn get_string(name: u32) -> *const std::ffi::c_char {
        if name == glow::VERSION {
            c"OpenGL ES 2.0".as_ptr()
        } else {
            // SAFETY: The context is current.
            unsafe { REAL.get().unwrap()(name) }
        }
    }
    let Gl { context, .. } = Gl::new(Api::Es).unwrap();
    // SAFETY: The context is current, and each function has the type that its name stands for.
    let made = unsafe {
        REAL.get_or_init(|| {
            std::mem::transmute::<*const _, GetString>(context.function(c"glGetString"))
        });
        Renderer::new(
            |name| if name == c"glGetString" { get_string as _ } else { context.function(name) },
        )
    };
    assert_eq!(
        made.unwrap_err().to_string(),
        "light2d needs OpenGL ES 3.0 or OpenGL 3.1, but the context is OpenGL ES 2.0"
    );
}

#[test]
fn a_texture_outlives_its_handle_while_a_prepared_frame_needs_it() {
    let mut host = Gl::new(Api::Es).unwrap();
    host.clear([1, 1], Encoding::Srgb, Color::BLACK).unwrap();
    let texture = host.create_texture(&Image::color([1, 1], &[0, 255, 0, 255])).unwrap();
    let (sprite, mut frame) =
        (Sprite::new(Material::from(texture).with_lit(false), [0.0; 2]), Frame::new());
    frame.build(&Camera::new([1, 1]), &Lighting::new(&[]), |it| it.sprite(&sprite)).unwrap();
    let prepared = host.renderer.prepare(&frame, Encoding::Srgb).unwrap();
    host.destroy_texture(texture);
    host.renderer.render(&prepared).unwrap();
    assert_eq!(host.read().unwrap(), [0, 255, 0, 255]);

    let alive = |gl: &glow::Context| {
        let names = (1..50).map(|name| glow::NativeTexture(name.try_into().unwrap()));
        // SAFETY: The context is current.
        names.filter(|&name| unsafe { gl.is_texture(name) }).count()
    };
    assert_eq!(alive(&host.gl), FRAME_TEXTURES.len() + 1);
    drop(prepared);
    host.destroy_texture(texture);
    assert_eq!(alive(&host.gl), FRAME_TEXTURES.len());
    host.renderer.destroy();
    assert_eq!(alive(&host.gl), 0);
}

#[test]
fn any_target_slots_or_description_is_taken_or_refused() {
    let (mut host, random) = (Gl::new(Api::Es).unwrap(), &mut fastrand::Rng::with_seed(1));
    let frame = lit_frame(&mut host, 0xffc080);
    host.clear([8, 8], Encoding::Srgb, Color::BLACK).unwrap();
    let mut any = || random.i32(..) >> random.u32(..32);
    for _ in 0..300 {
        let target = Target::new(Encoding::Srgb).with_origin([any(), any()]);
        let target = target.with_scissor([any(), any(), any(), any()]);
        let prepared = host.renderer.prepare(&frame, target).unwrap();
        host.renderer.render(&prepared).unwrap();
        let [first, second, name] = [any(), any(), any()].map(i32::cast_unsigned);
        assert!(host.renderer.bind(&prepared, Slots::new(first, second), || ()).is_err());
        _ = host.renderer.import_texture(name, &HostTexture::normal_map([first, second]));
        // SAFETY: The context is current.
        assert_eq!(unsafe { host.gl.get_error() }, glow::NO_ERROR, "{target:?}");
    }
}

#[test]
fn another_renderers_frame_is_an_error() {
    let mut host = Gl::new(Api::Es).unwrap();
    let prepared = host.renderer.prepare(&Frame::new(), Encoding::Srgb).unwrap();
    // SAFETY: The context is current, and these are its functions.
    let other = unsafe { Renderer::new(|name| host.context.function(name)) }.unwrap();
    assert_eq!(other.render(&prepared), Err(Error::ForeignFrame));
    assert_eq!(other.bind(&prepared, Slots::new(0, 0), || ()), Err(Error::ForeignFrame));
}

#[test]
fn a_reset_that_the_driver_reports_once_is_remembered() {
    // No driver can be made to reset, so a function stands in for the one that reports it.
    static STATUS: AtomicU32 = AtomicU32::new(glow::NO_ERROR);
    extern "system" fn status() -> u32 {
        STATUS.swap(glow::NO_ERROR, Ordering::Relaxed)
    }
    let Gl { context, .. } = Gl::new(Api::Es).unwrap();
    let function = |name: &CStr| {
        if name == c"glGetGraphicsResetStatus" { status as _ } else { context.function(name) }
    };
    // SAFETY: The context is current, and each function has the type that its name stands for.
    let mut renderer = unsafe { Renderer::new(function) }.unwrap();
    let prepared = renderer.prepare(&Frame::new(), Encoding::Srgb).unwrap();
    STATUS.store(glow::UNKNOWN_CONTEXT_RESET, Ordering::Relaxed);
    assert_eq!(renderer.render(&prepared), Err(Error::ContextLost));
    assert_eq!(renderer.prepare(&Frame::new(), Encoding::Srgb).err(), Some(Error::ContextLost));
}

#[test]
fn a_loader_with_no_context_is_an_error() {
    // SAFETY: Null is a right answer for every name.
    let error = unsafe { Renderer::new(|_| std::ptr::null()) }.unwrap_err();
    assert_eq!(error.to_string(), "no OpenGL context is current");
}

#[test]
fn an_error_that_a_window_left_does_not_stop_a_picture() {
    let mut device = Gl::new(Api::Desktop).unwrap();
    // SAFETY: The context is current. Its framebuffer has no size yet, so this is an error.
    unsafe { device.gl.clear(glow::COLOR_BUFFER_BIT) };
    device.clear([1, 1], Encoding::Srgb, Color::BLACK).unwrap();
}
