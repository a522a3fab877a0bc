//! Draws with OpenGL ES, in a context with no window.

use anyhow::{Context, Error, Result};
use glow::HasContext;
use glutin::{
    api::egl::{device::Device, display::Display},
    config::{ConfigSurfaceTypes, ConfigTemplateBuilder},
    context::{ContextApi, ContextAttributesBuilder},
    prelude::*,
};
use light2d::{Encoding, Frame, gl::Renderer};

use crate::WIDTH;

pub fn draw(frame: &Frame) -> Result<Vec<u8>> {
    let device = Device::query_devices()?.next().context("no EGL device")?;
    let template = ConfigTemplateBuilder::new().with_surface_type(ConfigSurfaceTypes::empty());
    let attributes = ContextAttributesBuilder::new().with_context_api(ContextApi::Gles(None));
    let mut rgba = vec![0; 4 * WIDTH as usize];
    // SAFETY: No window handle is passed, the context stays current, and `rgba` holds the picture.
    unsafe {
        let display = Display::with_device(&device, None)?;
        let config = display.find_configs(template.build())?.next().context("no configuration")?;
        let _context =
            display.create_context(&config, &attributes.build(None))?.make_current_surfaceless()?;
        let gl = glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name));
        let (target, kind) = (glow::FRAMEBUFFER, glow::RENDERBUFFER);
        let storage = Some(gl.create_renderbuffer().map_err(Error::msg)?);
        gl.bind_renderbuffer(kind, storage);
        gl.renderbuffer_storage(kind, glow::RGBA8, WIDTH as i32, 1);
        gl.bind_framebuffer(target, Some(gl.create_framebuffer().map_err(Error::msg)?));
        gl.framebuffer_renderbuffer(target, glow::COLOR_ATTACHMENT0, kind, storage);

        let mut renderer = Renderer::new(|name| display.get_proc_address(name))?;
        let prepared = renderer.prepare(frame, Encoding::Unorm)?;
        renderer.render(&prepared)?;

        let into = glow::PixelPackData::Slice(Some(&mut rgba));
        gl.read_pixels(0, 0, WIDTH as i32, 1, glow::RGBA, glow::UNSIGNED_BYTE, into);
    }
    Ok(rgba)
}
