//! The OpenGL back end as an [`Offscreen`].

#![expect(unsafe_code, reason = "every OpenGL call is unsafe")]

use std::{
    ffi::{CStr, c_void},
    time::Duration,
};

use anyhow::{Context, Result, anyhow, ensure};
use glow::HasContext;
use light2d::{Color, Encoding, Frame, GpuTimes, Image, Texture, gl::Renderer};

use super::{Backend, Offscreen, pixel_size};

/// An OpenGL context, wherever it came from.
pub trait Driver {
    /// Makes it the one that calls on this thread go to.
    fn make_current(&self) -> Result<()>;

    /// Whether its device is really the CPU.
    fn is_software(&self) -> bool;
}

/// A context with a framebuffer bound, and a renderer in it.
#[derive(Debug)]
pub struct Gl<D> {
    /// The renderer.
    pub renderer: Renderer,
    /// The context's functions.
    pub gl: glow::Context,
    /// The context.
    pub context: D,
    framebuffer: glow::Framebuffer,
    storage: glow::Renderbuffer,
    adapter: String,
    target: Option<([u32; 2], Encoding)>,
}

impl<D: Driver> Gl<D> {
    /// Starts drawing in a context.
    ///
    /// # Safety
    ///
    /// It must be current, and `function` must find its functions.
    pub unsafe fn in_context(
        context: D,
        function: impl Fn(&D, &CStr) -> *const c_void,
    ) -> Result<Self> {
        // SAFETY: The context is current, and every method makes it so again before it calls it.
        unsafe {
            let renderer = Renderer::new(|name| function(&context, name))?;
            let gl = glow::Context::from_loader_function_cstr(|name| function(&context, name));
            let framebuffer = gl.create_framebuffer().map_err(|error| anyhow!(error))?;
            let storage = gl.create_renderbuffer().map_err(|error| anyhow!(error))?;
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(framebuffer));
            gl.bind_renderbuffer(glow::RENDERBUFFER, Some(storage));
            let (attachment, kind) = (glow::COLOR_ATTACHMENT0, glow::RENDERBUFFER);
            gl.framebuffer_renderbuffer(glow::FRAMEBUFFER, attachment, kind, Some(storage));

            let [device, version] =
                [glow::RENDERER, glow::VERSION].map(|it| gl.get_parameter_string(it));
            Ok(Self {
                renderer,
                gl,
                context,
                framebuffer,
                storage,
                adapter: format!("{device} ({version})"),
                target: None,
            })
        }
    }

    /// Gives the framebuffer a size and a format, and fills it.
    pub fn clear(&mut self, size: [u32; 2], format: Encoding, color: Color) -> Result<()> {
        self.context.make_current()?;
        let (gl, [width, height]) = (&self.gl, size.map(|side| side as i32));
        // SAFETY: The context is current, and no pointer is passed.
        unsafe {
            // An error that a window has left is not ours to report.
            gl.get_error();
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(self.framebuffer));
            if !gl.version().is_embedded {
                gl.enable(glow::FRAMEBUFFER_SRGB);
            }
            if self.target != Some((size, format)) {
                gl.bind_renderbuffer(glow::RENDERBUFFER, Some(self.storage));
                let stored = match format {
                    Encoding::Srgb => glow::SRGB8_ALPHA8,
                    Encoding::Float => glow::RGBA32F,
                    _ => glow::RGBA8,
                };
                self.target = None;
                gl.renderbuffer_storage(glow::RENDERBUFFER, stored, width, height);
                ensure!(
                    gl.get_error() == glow::NO_ERROR
                        && gl.check_framebuffer_status(glow::FRAMEBUFFER)
                            == glow::FRAMEBUFFER_COMPLETE,
                    "{} cannot draw into {width} × {height} pixels of {format:?}",
                    self.adapter,
                );
                self.target = Some((size, format));
            }
            gl.clear_color(color.r, color.g, color.b, color.a);
            gl.clear(glow::COLOR_BUFFER_BIT);
        }
        Ok(())
    }

    fn submit(&mut self, frame: &Frame, background: Color, format: Encoding) -> Result<()> {
        self.clear(frame.size_in_pixels(), format, background)?;
        let prepared = self.renderer.prepare(frame, format)?;
        self.renderer.render(&prepared)?;
        Ok(())
    }

    /// Waits for the GPU. The context must be current.
    fn finish(&self) -> Result<()> {
        // SAFETY: The context is current.
        let error = unsafe {
            self.gl.finish();
            self.gl.get_error()
        };
        ensure!(error == glow::NO_ERROR, "OpenGL reports error {error:#06x}");
        Ok(())
    }
}

impl<D: Driver> Offscreen for Gl<D> {
    fn backend(&self) -> Backend {
        Backend::Gl
    }

    fn adapter(&self) -> String {
        self.adapter.clone()
    }

    fn is_software(&self) -> bool {
        self.context.is_software()
    }

    fn create_texture(&mut self, image: &Image<'_>) -> Result<Texture, light2d::Error> {
        self.context.make_current().map_err(|error| light2d::Error::Driver(error.to_string()))?;
        self.renderer.create_texture(image)
    }

    fn update_texture(
        &mut self,
        texture: Texture,
        origin: [u32; 2],
        image: &Image<'_>,
    ) -> Result<(), light2d::Error> {
        self.context.make_current().map_err(|error| light2d::Error::Driver(error.to_string()))?;
        self.renderer.update_texture(texture, origin, image)
    }

    fn destroy_texture(&mut self, texture: Texture) {
        if self.context.make_current().is_ok() {
            self.renderer.destroy_texture(texture);
        }
    }

    fn draw(&mut self, frame: &Frame, background: Color, format: Encoding) -> Result<()> {
        self.submit(frame, background, format)?;
        self.finish()
    }

    fn time(
        &mut self,
        frame: &Frame,
        background: Color,
        format: Encoding,
    ) -> Result<Option<Duration>> {
        self.context.make_current()?;
        if self.gl.version().is_embedded
            && !self.gl.supported_extensions().contains("GL_EXT_disjoint_timer_query")
        {
            return Ok(None);
        }
        // SAFETY: The context is current, and has timer queries.
        unsafe {
            let query = self.gl.create_query().map_err(|error| anyhow!(error))?;
            self.gl.begin_query(glow::TIME_ELAPSED, query);
            let submitted = self.submit(frame, background, format);
            self.gl.end_query(glow::TIME_ELAPSED);
            let nanoseconds = self.gl.get_query_parameter_u32(query, glow::QUERY_RESULT);
            self.gl.delete_query(query);
            submitted.and(self.finish()).map(|()| Some(Duration::from_nanos(nanoseconds.into())))
        }
    }

    fn set_timing(&mut self, is_on: bool) -> bool {
        self.renderer.set_timing(is_on).is_ok()
    }

    fn take_times(&mut self) -> Option<GpuTimes> {
        self.renderer.take_times()
    }

    fn read(&mut self) -> Result<Vec<u8>> {
        self.context.make_current()?;
        let ([width, height], format) = self.target.context("nothing has been drawn")?;
        let row = width as usize * pixel_size(format);
        let mut bytes = vec![0; row * height as usize];
        let kind = if format == Encoding::Float { glow::FLOAT } else { glow::UNSIGNED_BYTE };
        let into = glow::PixelPackData::Slice(Some(&mut bytes));
        // SAFETY: The context is current, and `bytes` has room for every pixel.
        unsafe { self.gl.read_pixels(0, 0, width as i32, height as i32, glow::RGBA, kind, into) };
        Ok(bytes.rchunks(row).flatten().copied().collect())
    }
}
