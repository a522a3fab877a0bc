//! Draws with whichever wgpu the parent module names.

use std::sync::mpsc;

use pollster::block_on;
use wgpu::{BufferUsages, TextureUsages};

use super::{Renderer, wgpu};
use crate::WIDTH;

pub fn draw(frame: &light2d::Frame) -> anyhow::Result<Vec<u8>> {
    let adapter = block_on(wgpu::Instance::default().request_adapter(&Default::default()))?;
    let (device, queue) = block_on(adapter.request_device(&Default::default()))?;
    let (format, size) = (
        wgpu::TextureFormat::Rgba8UnormSrgb,
        wgpu::Extent3d { width: WIDTH, ..Default::default() },
    );
    let target = device.create_texture(&descriptor! {
        label: None, size, format, mip_level_count: 1, sample_count: 1, view_formats: &[],
        dimension: wgpu::TextureDimension::D2,
        usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC,
    });
    let (view, ops) = (&target.create_view(&Default::default()), Default::default());
    let color_attachments = &[Some(wgpu::RenderPassColorAttachment {
        view,
        ops,
        depth_slice: None,
        resolve_target: None,
    })];
    let pass = wgpu::RenderPassDescriptor { color_attachments, ..Default::default() };

    let mut renderer = Renderer::new(&device, &queue);
    let mut encoder = device.create_command_encoder(&Default::default());
    let prepared = renderer.prepare(&mut encoder, frame, format)?;
    renderer.render(&mut encoder.begin_render_pass(&pass), &prepared);

    let (bytes, usage) = (4 * u64::from(WIDTH), BufferUsages::COPY_DST | BufferUsages::COPY_SRC);
    let buffer = &device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: bytes,
        usage,
        mapped_at_creation: false,
    });
    let copy = wgpu::TexelCopyBufferInfo { buffer, layout: Default::default() };
    encoder.copy_texture_to_buffer(target.as_image_copy(), copy, size);
    queue.submit([encoder.finish()]);
    let (sender, receiver) = mpsc::channel();
    wgpu::util::DownloadBuffer::read_buffer(&device, &queue, &buffer.slice(..), move |read| {
        _ = sender.send(read.map(|bytes| bytes.to_vec()));
    });
    device.poll(wgpu::PollType::wait_indefinitely())?;
    Ok(receiver.recv()??)
}
