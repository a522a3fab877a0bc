//! The wgpu back end as an [`Offscreen`].

use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use light2d::{Color, Encoding, Frame, GpuTimes, Image, Texture, wgpu_31::Renderer};

use super::{Backend, Offscreen};

const ADVICE: &str = "there is no Vulkan, Metal or Direct3D 12 adapter (on Debian or Ubuntu, \
                      install libvulkan1 and mesa-vulkan-drivers)";

const TIMERS: wgpu::Features =
    wgpu::Features::TIMESTAMP_QUERY.union(wgpu::Features::TIMESTAMP_QUERY_INSIDE_ENCODERS);

const READ_BACK: wgpu::BufferUsages =
    wgpu::BufferUsages::COPY_DST.union(wgpu::BufferUsages::MAP_READ);

/// A device, and a renderer on it.
#[derive(Debug)]
pub struct Wgpu {
    /// The renderer.
    pub renderer: Renderer,
    /// The device.
    pub device: wgpu::Device,
    /// Its queue.
    pub queue: wgpu::Queue,
    target: Option<wgpu::Texture>,
}

impl Wgpu {
    /// Starts wgpu on the fastest adapter.
    pub fn new() -> Result<Self> {
        let descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            ..Default::default()
        };
        let adapter = pollster::block_on(wgpu::Instance::new(descriptor).request_adapter(&options))
            .map_err(|_| anyhow!(ADVICE))?;
        let (device, queue) =
            pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
                // Only a float target and the benchmark need these.
                required_features: adapter.features()
                    & (wgpu::Features::FLOAT32_BLENDABLE | TIMERS),
                required_limits: adapter.limits(),
                ..Default::default()
            }))?;
        Ok(Self { renderer: Renderer::new(&device, &queue), device, queue, target: None })
    }

    /// A texture to draw into and read back.
    pub fn create_target(
        &self,
        [width, height]: [u32; 2],
        format: wgpu::TextureFormat,
        sample_count: u32,
    ) -> Result<wgpu::Texture> {
        let limit = self.device.limits().max_texture_dimension_2d;
        ensure!(width.max(height) <= limit, "this device draws at most {limit} pixels a side");
        Ok(self.device.create_texture(&wgpu::TextureDescriptor {
            label: Some("target"),
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
            view_formats: &[],
            texture_binding_view_dimension: None,
        }))
    }

    /// Submits `encoder` and waits for the GPU.
    pub fn finish(&self, encoder: wgpu::CommandEncoder) -> Result<()> {
        self.queue.submit([encoder.finish()]);
        self.device.poll(wgpu::PollType::wait_indefinitely())?;
        Ok(())
    }

    /// The bytes of a target, top row first.
    pub fn read_target(&self, target: &wgpu::Texture) -> Result<Vec<u8>> {
        let row = target.width() * target.format().block_copy_size(None).unwrap_or(4);
        let stride = row.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.buffer(u64::from(stride) * u64::from(target.height()), READ_BACK);
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let into = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(target.as_image_copy(), into, target.size());
        let bytes = self.finish_and_map(encoder, &buffer)?;
        Ok(bytes.chunks(stride as usize).flat_map(|line| &line[..row as usize]).copied().collect())
    }

    fn buffer(&self, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        })
    }

    fn finish_and_map(
        &self,
        encoder: wgpu::CommandEncoder,
        buffer: &wgpu::Buffer,
    ) -> Result<wgpu::BufferView> {
        // A failure to map shows in `get_mapped_range`.
        encoder.map_buffer_on_submit(buffer, wgpu::MapMode::Read, .., drop);
        self.finish(encoder)?;
        Ok(buffer.get_mapped_range(..)?)
    }

    /// Records the drawing of a frame into a cleared target.
    fn record(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        frame: &Frame,
        background: Color,
        format: Encoding,
    ) -> Result<()> {
        let size = frame.size_in_pixels();
        let format = match format {
            Encoding::Srgb => wgpu::TextureFormat::Rgba8UnormSrgb,
            Encoding::Float => wgpu::TextureFormat::Rgba32Float,
            _ => wgpu::TextureFormat::Rgba8Unorm,
        };
        let fits =
            |old: &wgpu::Texture| ([old.width(), old.height()], old.format()) == (size, format);
        let target = self.target.take().filter(fits);
        let target = target.map_or_else(|| self.create_target(size, format, 1), Ok)?;
        let view = self.target.insert(target).create_view(&Default::default());
        let prepared = self.renderer.prepare(encoder, frame, format)?;
        let color_attachments = &[Some(cleared(&view, background))];
        let descriptor = wgpu::RenderPassDescriptor { color_attachments, ..Default::default() };
        self.renderer.timed_pass(encoder, &descriptor, &prepared, |pass| {
            self.renderer.render(pass, &prepared)
        });
        Ok(())
    }

    /// Runs `work`, and turns the errors that wgpu would panic on into a result.
    fn catching<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let [outer, inner] = [wgpu::ErrorFilter::Validation, wgpu::ErrorFilter::OutOfMemory]
            .map(|filter| self.device.push_error_scope(filter));
        let result = work(self);
        match [inner, outer].map(|scope| pollster::block_on(scope.pop())) {
            [Some(error), _] | [_, Some(error)] => Err(anyhow!("{error}")),
            _ => result,
        }
    }
}

/// Begins a pass that clears `view` to `color`.
pub fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    color: Color,
) -> wgpu::RenderPass<'a> {
    let color_attachments = &[Some(cleared(view, color))];
    encoder
        .begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..Default::default() })
}

fn cleared(view: &wgpu::TextureView, color: Color) -> wgpu::RenderPassColorAttachment<'_> {
    let [r, g, b, a] = <[f32; 4]>::from(color).map(f64::from);
    let load = wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a });
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops }
}

impl Offscreen for Wgpu {
    fn backend(&self) -> Backend {
        Backend::Wgpu
    }

    fn adapter(&self) -> String {
        let info = self.device.adapter_info();
        format!("{} ({}, {})", info.name, info.backend, info.driver_info)
    }

    fn is_software(&self) -> bool {
        self.device.adapter_info().device_type == wgpu::DeviceType::Cpu
    }

    fn create_texture(&mut self, image: &Image<'_>) -> Result<Texture, light2d::Error> {
        self.renderer.create_texture(image)
    }

    fn update_texture(
        &mut self,
        texture: Texture,
        origin: [u32; 2],
        image: &Image<'_>,
    ) -> Result<(), light2d::Error> {
        self.renderer.update_texture(texture, origin, image)
    }

    fn destroy_texture(&mut self, texture: Texture) {
        self.renderer.destroy_texture(texture);
    }

    fn draw(&mut self, frame: &Frame, background: Color, format: Encoding) -> Result<()> {
        self.catching(|this| {
            let mut encoder = this.device.create_command_encoder(&Default::default());
            this.record(&mut encoder, frame, background, format)?;
            this.finish(encoder)
        })
    }

    fn time(
        &mut self,
        frame: &Frame,
        background: Color,
        format: Encoding,
    ) -> Result<Option<Duration>> {
        if !self.device.features().contains(TIMERS) {
            return Ok(None);
        }
        self.catching(|this| {
            let (ty, mut encoder) = (
                wgpu::QueryType::Timestamp,
                this.device.create_command_encoder(&Default::default()),
            );
            let queries = this.device.create_query_set(&wgpu::QuerySetDescriptor {
                label: None,
                ty,
                count: 2,
            });
            encoder.write_timestamp(&queries, 0);
            this.record(&mut encoder, frame, background, format)?;
            encoder.write_timestamp(&queries, 1);
            let resolving = wgpu::BufferUsages::QUERY_RESOLVE | wgpu::BufferUsages::COPY_SRC;
            let [resolved, read] = [resolving, READ_BACK].map(|usage| this.buffer(16, usage));
            encoder.resolve_query_set(&queries, 0..2, &resolved, 0);
            encoder.copy_buffer_to_buffer(&resolved, 0, &read, 0, 16);
            let [start, end]: [u64; 2] =
                bytemuck::pod_read_unaligned(&this.finish_and_map(encoder, &read)?);
            let nanoseconds =
                end.saturating_sub(start) as f64 * f64::from(this.queue.get_timestamp_period());
            Ok(Some(Duration::from_nanos(nanoseconds as u64)))
        })
    }

    fn set_timing(&mut self, is_on: bool) -> bool {
        self.renderer.set_timing(is_on).is_ok()
    }

    fn take_times(&mut self) -> Option<GpuTimes> {
        self.renderer.take_times()
    }

    fn read(&mut self) -> Result<Vec<u8>> {
        self.catching(|this| {
            this.read_target(this.target.as_ref().context("nothing has been drawn")?)
        })
    }
}
