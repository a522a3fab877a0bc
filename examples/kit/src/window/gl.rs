//! An OpenGL window.

#![expect(unsafe_code, reason = "glutin and OpenGL are unsafe to call")]

use std::{
    ffi::{CStr, c_void},
    num::NonZeroU32,
    sync::Arc,
};

use anyhow::{Context, Result, anyhow};
use glow::HasContext;
use glutin::{
    config::ConfigTemplateBuilder,
    context::{ContextApi, ContextAttributesBuilder, PossiblyCurrentContext, Version},
    display::GetGlDisplay,
    prelude::*,
    surface::{SwapInterval, WindowSurface},
};
use glutin_winit::{DisplayBuilder, GlWindow as _};
use winit::{
    event_loop::ActiveEventLoop,
    raw_window_handle::HasWindowHandle,
    window::{Window, WindowAttributes},
};

use super::Surface;

/// A window whose context is current on its thread, and stores bytes as they are written.
#[derive(Debug)]
pub struct GlWindow {
    /// The context's functions.
    pub gl: glow::Context,
    context: PossiblyCurrentContext,
    surface: glutin::surface::Surface<WindowSurface>,
}

impl GlWindow {
    /// The address of an OpenGL function, or null.
    pub fn function(&self, name: &CStr) -> *const c_void {
        self.context.display().get_proc_address(name)
    }

    /// Clears the window to black, lets `draw` draw, and shows the result.
    pub fn present(&self, draw: impl FnOnce() -> Result<(), light2d::Error>) -> Result<()> {
        // SAFETY: The context is current.
        unsafe {
            self.gl.clear_color(0.0, 0.0, 0.0, 1.0);
            self.gl.clear(glow::COLOR_BUFFER_BIT);
        }
        draw()?;
        Ok(self.surface.swap_buffers(&self.context)?)
    }
}

impl Surface for GlWindow {
    fn open(events: &ActiveEventLoop, attributes: WindowAttributes) -> Result<(Arc<Window>, Self)> {
        let (window, config) = DisplayBuilder::new()
            .with_window_attributes(Some(attributes))
            .build(events, ConfigTemplateBuilder::new(), |configs| {
                configs.min_by_key(GlConfig::num_samples).expect("glutin offers at least one")
            })
            .map_err(|error| anyhow!("cannot open an OpenGL window: {error}"))?;
        let (window, display) = (window.context("no window was made")?, config.display());
        let handle = Some(window.window_handle()?.as_raw());
        let [desktop, embedded] = [
            ContextApi::OpenGl(Some(Version::new(3, 3))),
            ContextApi::Gles(Some(Version::new(3, 0))),
        ]
        .map(|api| ContextAttributesBuilder::new().with_context_api(api).build(handle));
        let plain = glutin::surface::SurfaceAttributesBuilder::new().with_srgb(Some(false));

        // SAFETY: The window outlives the surface and the context, since `App` drops it last. The
        // context is current before its functions are loaded.
        unsafe {
            let surface =
                display.create_window_surface(&config, &window.build_surface_attributes(plain)?)?;
            let context = display
                .create_context(&config, &desktop)
                .or_else(|_| display.create_context(&config, &embedded))?
                .make_current(&surface)?;
            // Without it the example only draws more often than it needs to.
            _ = surface.set_swap_interval(&context, SwapInterval::Wait(NonZeroU32::MIN));
            let gl =
                glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name));
            Ok((Arc::new(window), Self { gl, context, surface }))
        }
    }

    fn resize(&mut self, size: [u32; 2]) {
        if let [Some(width), Some(height)] = size.map(NonZeroU32::new) {
            self.surface.resize(&self.context, width, height);
        }
    }
}
