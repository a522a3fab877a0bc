//! A canvas on WebGPU.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicU32, Ordering},
};

use anyhow::{Context, Result, anyhow, ensure};
use light2d::{Error, Features, Frame, Image, Texture, wgpu_31::Renderer};
use web_sys::HtmlCanvasElement;

use super::Screen;

pub(super) struct WebGpu {
    device: wgpu::Device,
    queue: wgpu::Queue,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    renderer: Renderer,
    is_lost: Arc<AtomicBool>,
    /// The frames that the GPU has yet to finish. A browser asks for more however many there are.
    in_flight: Arc<AtomicU32>,
}

impl Screen for WebGpu {
    async fn open(canvas: &HtmlCanvasElement) -> Result<Self> {
        const ADVICE: &str = "this browser has no WebGPU, but WebGL2 may work";
        ensure!(wgpu::util::is_browser_webgpu_supported().await, ADVICE);
        let instance = wgpu::Instance::default();
        let surface = instance.create_surface(wgpu::SurfaceTarget::Canvas(canvas.clone()));
        let surface = surface.map_err(|error| anyhow!("{error}"))?;
        let adapter = instance.request_adapter(&Default::default()).await.context(ADVICE)?;
        let requested = adapter.request_device(&Default::default()).await;
        let (device, queue) = requested.map_err(|error| anyhow!("{error}"))?;
        let is_lost = Arc::new(AtomicBool::new(false));
        let flag = is_lost.clone();
        device.set_device_lost_callback(move |_, _| flag.store(true, Ordering::Relaxed));
        let mut config = surface.get_default_config(&adapter, 0, 0).context(ADVICE)?;
        // A canvas is never sRGB itself, but a view of it can be.
        config.view_formats = vec![config.format.add_srgb_suffix()];
        Ok(Self {
            renderer: Renderer::new(&device, &queue),
            device,
            queue,
            surface,
            config,
            is_lost,
            in_flight: Arc::default(),
        })
    }

    fn warm_up(&mut self, features: Features) -> Result<bool, Error> {
        self.renderer.warm_up(features, self.config.view_formats[0])?;
        Ok(self.renderer.is_ready(features, self.config.view_formats[0]))
    }

    fn create_texture(&mut self, image: &Image<'_>) -> Result<Texture, Error> {
        self.renderer.create_texture(image)
    }

    fn update_texture(
        &mut self,
        texture: Texture,
        origin: [u32; 2],
        image: &Image<'_>,
    ) -> Result<(), Error> {
        self.renderer.update_texture(texture, origin, image)
    }

    fn is_busy(&self) -> bool {
        self.in_flight.load(Ordering::Relaxed) >= 2 && !self.is_lost.load(Ordering::Relaxed)
    }

    fn draw(&mut self, frame: &Frame) -> Result<()> {
        ensure!(!self.is_lost.load(Ordering::Relaxed), Error::ContextLost);
        if [self.config.width, self.config.height] != frame.size_in_pixels() {
            [self.config.width, self.config.height] = frame.size_in_pixels();
            self.surface.configure(&self.device, &self.config);
        }
        let wgpu::CurrentSurfaceTexture::Success(target) = self.surface.get_current_texture()
        else {
            return Ok(());
        };
        let format = self.config.view_formats[0];
        let view = wgpu::TextureViewDescriptor { format: Some(format), ..Default::default() };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let prepared = self.renderer.prepare(&mut encoder, frame, format)?;
        let pass = wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &target.texture.create_view(&view),
                depth_slice: None,
                resolve_target: None,
                ops: Default::default(),
            })],
            ..Default::default()
        };
        self.renderer.render(&mut encoder.begin_render_pass(&pass), &prepared);
        self.queue.submit([encoder.finish()]);
        let in_flight = self.in_flight.clone();
        in_flight.fetch_add(1, Ordering::Relaxed);
        self.queue.on_submitted_work_done(move || _ = in_flight.fetch_sub(1, Ordering::Relaxed));
        self.queue.present(target);
        Ok(())
    }
}
