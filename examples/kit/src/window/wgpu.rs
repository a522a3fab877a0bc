//! A wgpu window.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use light2d::Color;
use wgpu::CurrentSurfaceTexture as Current;
use winit::{
    event_loop::ActiveEventLoop,
    window::{Window, WindowAttributes},
};

use super::Surface;

/// A window, and the device that draws in it.
#[derive(Debug)]
pub struct WgpuWindow {
    /// The device.
    pub device: wgpu::Device,
    /// Its queue.
    pub queue: wgpu::Queue,
    /// The window's size and format.
    pub config: wgpu::SurfaceConfiguration,
    surface: wgpu::Surface<'static>,
}

impl WgpuWindow {
    /// Lets `draw` draw in a pass that is cleared to black, submits `encoder`, and shows the result.
    pub fn present(
        &self,
        mut encoder: wgpu::CommandEncoder,
        draw: impl FnOnce(&mut wgpu::RenderPass<'_>),
    ) -> Result<()> {
        let target = match self.surface.get_current_texture() {
            Current::Success(target) | Current::Suboptimal(target) => target,
            Current::Timeout | Current::Occluded => return Ok(()),
            Current::Outdated => {
                self.surface.configure(&self.device, &self.config);
                return Ok(());
            }
            Current::Lost | Current::Validation => bail!("the window's surface is lost"),
        };
        let view = target.texture.create_view(&Default::default());
        draw(&mut light2d_offscreen::wgpu::begin_pass(&mut encoder, &view, Color::BLACK));
        self.queue.submit([encoder.finish()]);
        self.queue.present(target);
        Ok(())
    }
}

impl Surface for WgpuWindow {
    fn open(events: &ActiveEventLoop, attributes: WindowAttributes) -> Result<(Arc<Window>, Self)> {
        let window = Arc::new(events.create_window(attributes)?);
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let surface = instance.create_surface(window.clone())?;
        let options = wgpu::RequestAdapterOptions {
            compatible_surface: Some(&surface),
            ..Default::default()
        };
        let adapter = pollster::block_on(instance.request_adapter(&options))?;
        let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;
        let config =
            surface.get_default_config(&adapter, 1, 1).context("the adapter cannot present")?;
        let config =
            wgpu::SurfaceConfiguration { present_mode: wgpu::PresentMode::AutoVsync, ..config };
        Ok((window, Self { device, queue, config, surface }))
    }

    fn resize(&mut self, size: [u32; 2]) {
        [self.config.width, self.config.height] = size;
        self.surface.configure(&self.device, &self.config);
    }
}
