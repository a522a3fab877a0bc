//! One of the textures that a frame's lighting is in.

use std::{
    ops::Range,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use light2d_core::backend::{self, Contents, Step};

use super::{texture, wgpu};

pub(super) fn format_of(is_float: bool) -> wgpu::TextureFormat {
    if is_float { wgpu::TextureFormat::Rgba16Float } else { wgpu::TextureFormat::Rgba32Uint }
}

#[derive(Debug)]
pub(super) struct FrameTexture {
    pub view: wgpu::TextureView,
    pub kind: backend::FrameTexture,
    /// That of the texture, and of the pass that fills it.
    label: String,
    size: [u32; 2],
    /// That of the bytes that last filled it, and whether the host has submitted them.
    revision: Option<(u32, Arc<AtomicBool>)>,
}

impl FrameTexture {
    /// One that has no room yet.
    pub fn new(kind: backend::FrameTexture, blank: &wgpu::TextureView, label: String) -> Self {
        Self { view: blank.clone(), kind, label, size: [0; 2], revision: None }
    }

    /// Makes room for `contents`, and returns whether that took a new texture.
    pub fn grow(&mut self, device: &wgpu::Device, contents: &Contents<'_>, max_side: u32) -> bool {
        use wgpu::TextureUsages as Usages;
        let Some(size) = contents.outgrows(self.size, max_side) else { return false };
        let filling =
            if contents.bytes.is_empty() { Usages::RENDER_ATTACHMENT } else { Usages::COPY_DST };
        let format = self.view.texture().format();
        self.view = texture::create(device, &self.label, size, 1, format, filling);
        (self.size, self.revision) = (size, None);
        true
    }

    /// The bytes that it is not sure to hold already.
    pub fn lacks<'a>(&self, contents: &Contents<'a>) -> &'a [u8] {
        let held = self.revision.as_ref().filter(|(_, arrived)| arrived.load(Ordering::Acquire));
        contents.since(held.map(|(revision, _)| *revision)).1
    }

    /// Copies those bytes from a part of `staged`.
    pub fn upload(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        contents: &Contents<'_>,
        (staged, part): (&wgpu::Buffer, Range<u64>),
    ) {
        let [width, height] = contents.size;
        let row = contents.bytes.len() as u32 / height;
        let rows = (part.end - part.start) as u32 / row;
        let origin = wgpu::Origin3d { x: 0, y: height - rows, z: 0 };
        let layout = wgpu::TexelCopyBufferLayout {
            offset: part.start,
            bytes_per_row: Some(row),
            rows_per_image: None,
        };
        encoder.copy_buffer_to_texture(
            wgpu::TexelCopyBufferInfo { buffer: staged, layout },
            wgpu::TexelCopyTextureInfo { origin, ..self.view.texture().as_image_copy() },
            texture::extent([width, rows]),
        );
        if origin.y == 0 {
            // Any upload of the same rows will do. Word of one comes only after the next frame is
            // prepared if the host never polls, so waiting for the latest would never end.
            let earlier = self.revision.take().filter(|(it, _)| *it == contents.revision);
            self.revision = (contents.kept_rows > 0).then(|| {
                let arrived = earlier.map(|(_, arrived)| arrived).unwrap_or_default();
                let flag = arrived.clone();
                encoder.on_submitted_work_done(move || flag.store(true, Ordering::Release));
                (contents.revision, arrived)
            });
        }
    }

    /// Starts the pass of a step of which it is the target.
    pub fn begin<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        step: &Step,
        timestamp_writes: Option<wgpu::RenderPassTimestampWrites<'_>>,
    ) -> wgpu::RenderPass<'a> {
        let [width, height] = step.size();
        // Bounce light fills only parts of large textures, and to clear those would take longer than to fill them.
        let load = if step.draws().is_some() {
            wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT)
        } else {
            wgpu::LoadOp::Load
        };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some(&self.label),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &self.view,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
            })],
            timestamp_writes,
            ..Default::default()
        });
        pass.set_viewport(0.0, 0.0, width as f32, height as f32, 0.0, 1.0);
        pass
    }
}
