//! The GPU's copy of one frame.
//!
//! Uploads are copies in the host's encoder. Writes through the queue would all land at the next
//! submit, where a later view's would overwrite an earlier one's.

use std::{
    ops::Range,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use light2d_core::{
    Error,
    backend::{DATA_ROW_SIZE, DATA_WIDTH, UNIFORM_SIZE, Upload},
};

use super::{
    LABEL, Pipelines,
    staging::{self, Staged},
    texture, wgpu,
};

#[derive(Debug)]
pub(super) struct Buffers {
    uniforms: wgpu::Buffer,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    data: wgpu::Texture,
    /// That of the upload that last filled `data`, and whether the host has submitted it.
    revision: Option<(u32, Arc<AtomicBool>)>,
    pub group: wgpu::BindGroup,
    pub draws: Vec<Draw>,
}

#[derive(Debug)]
pub(super) struct Draw {
    pub indices: Range<u32>,
    pub pipeline: wgpu::RenderPipeline,
    pub maps: wgpu::BindGroup,
}

/// What must be copied to buffers whose data is of `revision`.
pub(super) fn parts<'a>(upload: &'a Upload<'_>, revision: Option<u32>) -> [&'a [u8]; 4] {
    [upload.data_since(revision).1, &upload.uniforms, upload.vertices, upload.indices]
}

/// Refuses a frame that no buffer of the device can hold.
pub(super) fn check_size(upload: &Upload<'_>, limits: &wgpu::Limits) -> Result<(), Error> {
    let size = staging::size_of(&parts(upload, None));
    Error::check_limit("bytes in a frame for this device", size, limits.max_buffer_size)
}

/// Sizes go up in powers of two, so that a frame that grows slowly seldom needs new memory.
pub(super) fn roomy(size: u64, device: &wgpu::Device) -> u64 {
    size.next_power_of_two().min(device.limits().max_buffer_size)
}

pub(super) fn create_buffer(
    device: &wgpu::Device,
    size: usize,
    usage: wgpu::BufferUsages,
) -> wgpu::Buffer {
    let (size, usage) = (roomy(size as u64, device), usage | wgpu::BufferUsages::COPY_DST);
    device.create_buffer(&wgpu::BufferDescriptor {
        label: LABEL,
        size,
        usage,
        mapped_at_creation: false,
    })
}

fn create_data(device: &wgpu::Device, rows: u32) -> wgpu::Texture {
    let rows = rows.next_power_of_two().min(device.limits().max_texture_dimension_2d);
    texture::create(device, [DATA_WIDTH, rows], 1, wgpu::TextureFormat::Rgba32Uint)
}

impl Buffers {
    pub fn new(device: &wgpu::Device, pipelines: &Pipelines) -> Self {
        let uniforms = create_buffer(device, UNIFORM_SIZE, wgpu::BufferUsages::UNIFORM);
        let data = create_data(device, 1);
        Self {
            vertices: create_buffer(device, 4, wgpu::BufferUsages::VERTEX),
            indices: create_buffer(device, 4, wgpu::BufferUsages::INDEX),
            group: pipelines.bind_frame(device, &uniforms, &data),
            uniforms,
            data,
            revision: None,
            draws: Vec::new(),
        }
    }

    /// The revision of the data that it is sure to hold when `upload` arrives.
    pub fn revision(&self, upload: &Upload<'_>) -> Option<u32> {
        let (revision, arrived) = self.revision.as_ref()?;
        (arrived.load(Ordering::Acquire) && upload.data_rows <= self.data.height())
            .then_some(*revision)
    }

    /// Makes room for a frame.
    pub fn grow(&mut self, device: &wgpu::Device, pipelines: &Pipelines, upload: &Upload<'_>) {
        for (buffer, bytes) in
            [(&mut self.vertices, upload.vertices), (&mut self.indices, upload.indices)]
        {
            if bytes.len() as u64 > buffer.size() {
                *buffer = create_buffer(device, bytes.len(), buffer.usage());
            }
        }
        if upload.data_rows > self.data.height() {
            self.data = create_data(device, upload.data_rows);
            self.revision = None;
            self.group = pipelines.bind_frame(device, &self.uniforms, &self.data);
        }
    }

    pub fn fill(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        staged: Staged<4>,
        upload: &Upload<'_>,
    ) {
        let (staged, [data, uniforms, vertices, indices]) = staged;
        for (buffer, part) in
            [(&self.uniforms, uniforms), (&self.vertices, vertices), (&self.indices, indices)]
        {
            encoder.copy_buffer_to_buffer(&staged, part.start, buffer, 0, part.end - part.start);
        }
        let rows = ((data.end - data.start) / DATA_ROW_SIZE as u64) as u32;
        let origin = wgpu::Origin3d { x: 0, y: upload.data_rows - rows, z: 0 };
        let layout = wgpu::TexelCopyBufferLayout {
            offset: data.start,
            bytes_per_row: Some(DATA_ROW_SIZE as u32),
            rows_per_image: None,
        };
        encoder.copy_buffer_to_texture(
            wgpu::TexelCopyBufferInfo { buffer: &staged, layout },
            wgpu::TexelCopyTextureInfo { origin, ..self.data.as_image_copy() },
            texture::extent([DATA_WIDTH, rows]),
        );
        if origin.y == 0 {
            self.revision = (upload.kept_rows > 0).then(|| {
                let arrived = Arc::new(AtomicBool::new(false));
                let flag = arrived.clone();
                encoder.on_submitted_work_done(move || flag.store(true, Ordering::Release));
                (upload.revision, arrived)
            });
        }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>) {
        pass.set_bind_group(0, &self.group, &[]);
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        for Draw { indices, pipeline, maps } in &self.draws {
            pass.set_pipeline(pipeline);
            pass.set_bind_group(1, maps, &[]);
            pass.draw_indexed(indices.clone(), 0, 0..1);
        }
    }
}
