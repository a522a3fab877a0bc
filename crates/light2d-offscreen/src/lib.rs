//! light2d's three renderers behind one interface, each with a device and a target of its own, so
//! that a frame can be drawn with no window. [`scene`] draws scene files on them, and [`files`]
//! saves the pictures.
//!
//! The `light2d` program, its editor, the examples and the tests share this crate. It is not a
//! stable interface: games depend on the `light2d` crate.

mod cpu;
pub mod egl;
pub mod files;
pub mod gl;
pub mod inputs;
pub mod scene;
pub mod wgpu;

use std::{fmt, time::Duration};

use anyhow::{Context, Result};
use image::RgbaImage;
use light2d::{Color, ColorSpace, Encoding, Frame, GpuTimes, Image, Texture};

/// A renderer with somewhere to draw.
pub trait Offscreen {
    /// Which kind it is.
    fn backend(&self) -> Backend;

    /// The name of its device.
    fn adapter(&self) -> String;

    /// Whether its device is really the CPU.
    fn is_software(&self) -> bool;

    /// Makes a texture.
    fn create_texture(&mut self, image: &Image<'_>) -> Result<Texture, light2d::Error>;

    /// Replaces a part of a texture.
    fn update_texture(
        &mut self,
        texture: Texture,
        origin: [u32; 2],
        image: &Image<'_>,
    ) -> Result<(), light2d::Error>;

    /// Frees a texture.
    fn destroy_texture(&mut self, texture: Texture);

    /// Clears a target of `format`, draws `frame` in it, and waits for the pixels.
    fn draw(&mut self, frame: &Frame, background: Color, format: Encoding) -> Result<()>;

    /// As [`draw`](Self::draw), and returns how long the GPU took. None if it has no clock.
    fn time(
        &mut self,
        _frame: &Frame,
        _background: Color,
        _format: Encoding,
    ) -> Result<Option<Duration>> {
        Ok(None)
    }

    /// Starts or stops timing the parts of frames, and returns whether it could.
    fn set_timing(&mut self, _is_on: bool) -> bool {
        false
    }

    /// The times of the oldest frame that was drawn while that was on.
    fn take_times(&mut self) -> Option<GpuTimes> {
        None
    }

    /// As [`draw`](Self::draw), and returns how long the GPU took for each part. None if it has no clock.
    fn time_parts(
        &mut self,
        frame: &Frame,
        background: Color,
        format: Encoding,
    ) -> Result<Option<GpuTimes>> {
        if !self.set_timing(true) {
            return Ok(None);
        }
        let drawn = self.draw(frame, background, format);
        self.set_timing(false);
        drawn.map(|()| self.take_times())
    }

    /// The pixels last drawn, top row first: four bytes each, or four `f32`s from a float target.
    fn read(&mut self) -> Result<Vec<u8>>;

    /// Draws `frame` and reads it back.
    fn picture(&mut self, frame: &Frame, background: Color) -> Result<RgbaImage> {
        self.draw(frame, background, byte_format(frame))?;
        let [width, height] = frame.size_in_pixels();
        RgbaImage::from_raw(width, height, self.read()?).context("the picture came back short")
    }
}

/// The 8-bit target that blends in a frame's own colour space.
pub fn byte_format(frame: &Frame) -> Encoding {
    if frame.color_space() == ColorSpace::Linear { Encoding::Srgb } else { Encoding::Unorm }
}

/// The bytes in a pixel of an offscreen target.
fn pixel_size(format: Encoding) -> usize {
    if format == Encoding::Float { 16 } else { 4 }
}

/// A way to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Backend {
    /// The core's own maths, with no driver
    Cpu,
    /// OpenGL ES 3.0 through EGL
    Gl,
    /// Vulkan, Metal or Direct3D 12 through wgpu
    Wgpu,
}

impl Backend {
    /// Whether this kind of system can have it. It may still lack a driver.
    pub fn is_supported(&self) -> bool {
        *self != Self::Gl || egl::IS_SUPPORTED
    }

    /// Starts it.
    pub fn open(self) -> Result<Box<dyn Offscreen>> {
        let open = || -> Result<Box<dyn Offscreen>> {
            Ok(match self {
                Self::Cpu => Box::new(cpu::Cpu::default()),
                Self::Gl => Box::new(egl::Gl::new(egl::Api::Es)?),
                Self::Wgpu => Box::new(wgpu::Wgpu::new()?),
            })
        };
        open().with_context(|| format!("cannot start the {self} back end"))
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cpu => "cpu",
            Self::Gl => "gl",
            Self::Wgpu => "wgpu",
        })
    }
}

/// A real GPU if either back end finds one, else a software driver, else the CPU renderer.
pub fn best() -> Box<dyn Offscreen> {
    let mut software = None;
    for device in [Backend::Wgpu, Backend::Gl].into_iter().filter_map(|it| it.open().ok()) {
        if !device.is_software() {
            return device;
        }
        software.get_or_insert(device);
    }
    software.unwrap_or_else(|| Box::new(cpu::Cpu::default()))
}
