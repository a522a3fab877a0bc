//! A host with a multisampled target, and a frame that shows up most of OpenGL's settings.

use std::{
    cell::Cell,
    ffi::{CStr, c_void},
    mem::transmute_copy,
};

use glow::{HasContext, PixelPackData};
use light2d::{
    Blend, Bounce, Camera, Color, Encoding, Frame, Image, Light, Lighting, Material, Occluder,
    Sprite, gl::Renderer,
};
use light2d_offscreen::egl::{Api, Gl};

const SIDE: i32 = 16;

pub struct Stage {
    pub host: Gl,
    encoding: Encoding,
    /// The one that is drawn into, and the one that it is resolved into.
    framebuffers: [Option<glow::Framebuffer>; 2],
}

impl Stage {
    pub fn new(api: Api) -> Self {
        Self { host: Gl::new(api).unwrap(), encoding: Encoding::Srgb, framebuffers: [None; 2] }
    }

    pub fn has(&self, extension: &str) -> bool {
        self.host.gl.supported_extensions().contains(extension)
    }

    /// A function that glow lacks.
    ///
    /// # Safety
    ///
    /// `F` must be its type.
    pub unsafe fn function<F>(&self, name: &CStr) -> F {
        let address = self.host.context.function(name);
        assert!(!address.is_null(), "there is no {name:?}");
        // SAFETY: The caller gives the type.
        unsafe { transmute_copy(&address) }
    }

    pub fn error(&self) -> u32 {
        // SAFETY: The context is current.
        unsafe { self.host.gl.get_error() }
    }

    /// Gives the bound framebuffer a new colour attachment.
    fn attach(&self, attachment: u32, samples: i32) {
        let (gl, kind) = (&self.host.gl, glow::RENDERBUFFER);
        let is_float = self.encoding == Encoding::Float;
        let format = if is_float { glow::RGBA16F } else { glow::SRGB8_ALPHA8 };
        // SAFETY: The context is current.
        unsafe {
            let storage = gl.create_renderbuffer().ok();
            gl.bind_renderbuffer(kind, storage);
            gl.renderbuffer_storage_multisample(kind, samples, format, SIDE, SIDE);
            gl.framebuffer_renderbuffer(glow::FRAMEBUFFER, attachment, kind, storage);
        }
    }

    /// Binds a new, black target.
    pub fn clear(&mut self, encoding: Encoding) {
        self.encoding = encoding;
        for (index, samples) in [(1, 0), (0, 4)] {
            let gl = &self.host.gl;
            // SAFETY: The context is current.
            unsafe {
                self.framebuffers[index] = gl.create_framebuffer().ok();
                gl.bind_framebuffer(glow::FRAMEBUFFER, self.framebuffers[index]);
                self.attach(glow::COLOR_ATTACHMENT0, samples);
                gl.clear_buffer_f32_slice(glow::COLOR, 0, &[0.0, 0.0, 0.0, 1.0]);
            }
        }
    }

    pub fn add_second_attachment(&self) {
        self.attach(glow::COLOR_ATTACHMENT1, 4);
        // SAFETY: The context is current.
        unsafe { self.host.gl.draw_buffers(&[glow::COLOR_ATTACHMENT0, glow::COLOR_ATTACHMENT1]) };
    }

    /// Uploads and draws a turned sprite with mipmaps, and an additive one, under a light that is
    /// brighter than white and that a wall reflects.
    pub fn draw(&mut self) {
        let Gl { renderer, gl, .. } = &mut self.host;
        let bytes: Vec<u8> =
            (0..64).flat_map(|index| [4 * index, 250 * (index % 2), 128, 255]).collect();
        let image = Image::color([8, 8], &bytes).with_mipmaps(true);
        let material = Material::from(renderer.create_texture(&image).unwrap());
        let lights = [Light::new([1.0, 2.0], 14.0).with_color(Color::hex(0xffc080))];
        let lights = lights.map(|light| light.with_intensity(3.0));
        let mut frame = Frame::new();
        let wall = [Occluder::rectangle([12.0, 2.0]).with_position([0.0, 6.0])];
        let lighting = Lighting::new(&lights).with_occluders(&wall).with_bounce(Bounce::new(16.0));
        let built = frame.build(&Camera::new([SIDE as u32; 2]), &lighting, |it| {
            it.sprite(&Sprite::new(material, [0.0, 1.0]).with_size([12.0; 2]).with_rotation(0.3));
            it.sprite(&Sprite::new(material.with_blend(Blend::Add), [3.0, -4.0]));
        });
        built.unwrap();
        let prepared = renderer.prepare(&frame, self.encoding).unwrap();
        // SAFETY: The context is current.
        unsafe { gl.bind_framebuffer(glow::FRAMEBUFFER, self.framebuffers[0]) };
        renderer.render(&prepared).unwrap();
    }

    /// Draws with a new renderer, and returns `DRAW_BUFFER1` as it was in the last draw of sprites.
    pub fn second_draw_buffer_while_drawing(&mut self) -> u32 {
        type Draw = unsafe extern "system" fn(u32, i32, i32, i32);
        type Get = unsafe extern "system" fn(u32, &mut u32);
        thread_local! {
            static REAL: Cell<Option<(Draw, Get)>> = const { Cell::new(None) };
            static SEEN: Cell<Option<u32>> = const { Cell::new(None) };
        }
        unsafe extern "system" fn spy(mode: u32, first: i32, count: i32, instances: i32) {
            let ((draw, get), mut buffer) = (REAL.get().unwrap(), 0);
            // SAFETY: The context is current, and the name has one value.
            unsafe {
                get(glow::DRAW_BUFFER1, &mut buffer);
                draw(mode, first, count, instances);
            }
            SEEN.set(Some(buffer));
        }
        let (name, context) = (c"glDrawArraysInstanced", &self.host.context);
        // SAFETY: The context is current, and each function has the type that its name stands for.
        self.host.renderer = unsafe {
            REAL.set(Some((self.function(name), self.function(c"glGetIntegerv"))));
            Renderer::new(|it| if it == name { spy as *const c_void } else { context.function(it) })
        }
        .unwrap();
        self.draw();
        SEEN.get().unwrap()
    }

    /// The target's pixels, as bytes or as the bytes of floats.
    pub fn read(&self) -> Vec<u8> {
        let (gl, mut bytes) = (&self.host.gl, vec![0; (16 * SIDE * SIDE) as usize]);
        let kind = if self.encoding == Encoding::Float { glow::FLOAT } else { glow::UNSIGNED_BYTE };
        let (color, nearest) = (glow::COLOR_BUFFER_BIT, glow::NEAREST);
        // SAFETY: The context is current, and `bytes` has room for every pixel.
        unsafe {
            // The samples are averaged in linear light only with this on.
            if !gl.version().is_embedded {
                gl.enable(glow::FRAMEBUFFER_SRGB);
            }
            gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, self.framebuffers[1]);
            gl.blit_framebuffer(0, 0, SIDE, SIDE, 0, 0, SIDE, SIDE, color, nearest);
            gl.bind_framebuffer(glow::FRAMEBUFFER, self.framebuffers[1]);
            let into = PixelPackData::Slice(Some(&mut bytes));
            gl.read_pixels(0, 0, SIDE, SIDE, glow::RGBA, kind, into);
        }
        assert_eq!(self.error(), glow::NO_ERROR);
        bytes
    }

    /// The state that a plain query reports, and that of a few draw buffers, viewports and units.
    pub fn snapshot(&self) -> Vec<(u32, Vec<i32>)> {
        type GetIndexed = unsafe extern "system" fn(u32, u32, &mut [i32; 4]);
        let (gl, mut state) = (&self.host.gl, crate::gl_state::snapshot(&self.host.gl));
        let mut record = |name, read: &dyn Fn(&mut [i32; 4])| {
            let mut values = [0; 4];
            read(&mut values);
            state.extend((self.error() == glow::NO_ERROR).then(|| (name, values.to_vec())));
        };
        // SAFETY: The context is current, each function has the type that its name stands for, and
        // no name has more than four values.
        unsafe {
            for name in [glow::SAMPLE_MASK, glow::CLIP_ORIGIN, glow::CLIP_DEPTH_MODE] {
                record(name, &|values| gl.get_parameter_i32_slice(name, values));
            }
            record(glow::VIEWPORT, &|values| {
                gl.get_parameter_f32_slice(glow::VIEWPORT, bytemuck::cast_slice_mut(values));
            });
            let get: GetIndexed = self.function(c"glGetIntegeri_v");
            let is_enabled: unsafe extern "system" fn(u32, u32) -> u8 =
                self.function(c"glIsEnabledi");
            for index in 0..3 {
                for name in [glow::BLEND, glow::SCISSOR_TEST] {
                    record(name, &|values| values[0] = is_enabled(name, index).into());
                }
                for name in [
                    glow::COLOR_WRITEMASK,
                    glow::BLEND_SRC_RGB,
                    glow::BLEND_DST_ALPHA,
                    glow::BLEND_EQUATION_RGB,
                    glow::VIEWPORT,
                    glow::SCISSOR_BOX,
                ] {
                    record(name, &|values| get(name, index, values));
                }
            }
            if self.has("GL_ARB_compatibility") {
                let get: GetIndexed = self.function(c"glGetTexEnviv");
                let (active, bias) =
                    (gl.get_parameter_i32(glow::ACTIVE_TEXTURE), glow::TEXTURE_LOD_BIAS);
                for unit in 0..9 {
                    gl.active_texture(glow::TEXTURE0 + unit);
                    record(bias, &|values| get(super::cases::TEXTURE_FILTER_CONTROL, bias, values));
                }
                gl.active_texture(active as u32);
            }
        }
        state
    }
}
