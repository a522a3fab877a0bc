//! The GPU's copy of one frame.
//!
//! Uploads are copies in the host's encoder. Writes through the queue would all land at the next
//! submit, where a later view's would overwrite an earlier one's.

use std::ops::Range;

use light2d_core::{
    Error, Texture,
    backend::{DATA_ROW_SIZE, DATA_WIDTH, Draw, UNIFORM_SIZE, Upload},
};

use super::{LABEL, Pipelines, texture, wgpu};

#[derive(Debug)]
pub(super) struct Buffers {
    uniforms: wgpu::Buffer,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    data: wgpu::Texture,
    group: wgpu::BindGroup,
    draws: Vec<(Range<u32>, [wgpu::BindGroup; 2])>,
}

/// Refuses a frame with a part that no buffer of the device can hold.
pub(super) fn check_size(upload: &Upload<'_>, limits: &wgpu::Limits) -> Result<(), Error> {
    let requested = upload.vertices.len().max(upload.data.len()) as u64;
    let (what, limit) = ("bytes in a buffer for this device", limits.max_buffer_size);
    if requested > limit { Err(Error::TooLarge { what, requested, limit }) } else { Ok(()) }
}

/// Sizes go up in powers of two, so that a frame that grows slowly seldom needs new memory.
fn roomy(size: usize, device: &wgpu::Device) -> u64 {
    (size as u64).next_power_of_two().min(device.limits().max_buffer_size)
}

fn create_buffer(device: &wgpu::Device, size: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
    let (size, usage) = (roomy(size, device), usage | wgpu::BufferUsages::COPY_DST);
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
            draws: Vec::new(),
        }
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
            self.group = pipelines.bind_frame(device, &self.uniforms, &self.data);
        }
    }

    pub fn fill(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        staging: &mut Staging,
        upload: &Upload<'_>,
    ) {
        if upload.draws.is_empty() {
            return;
        }
        for (buffer, bytes) in [
            (&self.uniforms, &upload.uniforms[..]),
            (&self.vertices, upload.vertices),
            (&self.indices, upload.indices),
        ] {
            let staged = staging.write(bytes);
            let size = bytes.len() as u64;
            encoder.copy_buffer_to_buffer(staged.buffer(), staged.offset(), buffer, 0, size);
        }
        let staged = staging.write(upload.data);
        let layout = wgpu::TexelCopyBufferLayout {
            offset: staged.offset(),
            bytes_per_row: Some(DATA_ROW_SIZE as u32),
            rows_per_image: None,
        };
        encoder.copy_buffer_to_texture(
            wgpu::TexelCopyBufferInfo { buffer: staged.buffer(), layout },
            self.data.as_image_copy(),
            texture::extent([DATA_WIDTH, upload.data_rows]),
        );
        staging.belt.finish_and_recall_on_submit(encoder);
    }

    pub fn set_draws<'a>(
        &mut self,
        draws: &[Draw],
        find: impl Fn(Option<Texture>) -> &'a wgpu::BindGroup,
    ) {
        let bound = |draw: &Draw| (draw.indices(), draw.textures().map(|map| find(map).clone()));
        self.draws.clear();
        self.draws.extend(draws.iter().map(bound));
    }

    /// Lets go of the textures that its last frame drew with.
    pub fn forget_draws(&mut self) {
        self.draws.clear();
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>) {
        pass.set_bind_group(0, &self.group, &[]);
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        for (indices, [texture, normal_map]) in &self.draws {
            pass.set_bind_group(1, texture, &[]);
            pass.set_bind_group(2, normal_map, &[]);
            pass.draw_indexed(indices.clone(), 0, 0..1);
        }
    }
}

/// Mapped memory that uploads pass through, reused once the GPU has copied from it.
#[derive(Debug)]
pub(super) struct Staging {
    device: wgpu::Device,
    belt: wgpu::util::StagingBelt,
}

impl Staging {
    pub fn new(device: &wgpu::Device) -> Self {
        Self { device: device.clone(), belt: wgpu::util::StagingBelt::new(device.clone(), 1 << 18) }
    }

    fn write(&mut self, bytes: &[u8]) -> wgpu::BufferSlice<'_> {
        // Direct3D's rule for a copy into a texture, which is the strictest.
        const ALIGNMENT: wgpu::BufferSize = wgpu::BufferSize::new(512).unwrap();
        let size = wgpu::BufferSize::new(roomy(bytes.len(), &self.device)).unwrap_or(ALIGNMENT);
        let staged = self.belt.allocate(size, ALIGNMENT);
        // Only a lost device's memory cannot be mapped, and it draws nothing anyway.
        if let Ok(mut mapped) = staged.slice(..bytes.len() as u64).get_mapped_range_mut() {
            mapped.copy_from_slice(bytes);
        }
        staged
    }
}
