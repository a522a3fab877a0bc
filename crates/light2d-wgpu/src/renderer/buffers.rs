//! The GPU's copy of one frame.
//!
//! Uploads are copies in the host's encoder. Writes through the queue would all land at the next
//! submit, where a later view's would overwrite an earlier one's.

use std::{array, ops::Range};

use light2d_core::{
    Error,
    backend::{FRAME_TEXTURES, UNIFORM_SIZE, Upload},
    internal::check_limit,
};

use super::{Pipelines, Staging, Variant, frame_texture::FrameTexture, label, layout, wgpu};

const TEXTURES: usize = FRAME_TEXTURES.len();

#[derive(Debug)]
pub(super) struct Buffers {
    /// The start of its objects' labels.
    label: String,
    uniforms: wgpu::Buffer,
    sampler: wgpu::Sampler,
    quads: wgpu::Buffer,
    textures: [FrameTexture; TEXTURES],
    /// With none of the textures, then with the first, and so on up to all.
    groups: [wgpu::BindGroup; TEXTURES + 1],
    pub draws: Vec<Draw>,
}

#[derive(Debug)]
pub(super) struct Draw {
    pub quads: Range<u32>,
    pub pipeline: wgpu::RenderPipeline,
    pub maps: wgpu::BindGroup,
}

/// Sizes go up in powers of two, so that a frame that grows slowly seldom needs new memory.
pub(super) fn roomy(size: u64, device: &wgpu::Device) -> u64 {
    size.next_power_of_two().min(device.limits().max_buffer_size)
}

pub(super) fn create_buffer(
    device: &wgpu::Device,
    label: &str,
    size: usize,
    usage: wgpu::BufferUsages,
) -> wgpu::Buffer {
    let (size, usage) = (roomy(size as u64, device), usage | wgpu::BufferUsages::COPY_DST);
    device.create_buffer(&wgpu::BufferDescriptor {
        label: Some(label),
        size,
        usage,
        mapped_at_creation: false,
    })
}

fn bind(
    device: &wgpu::Device,
    label: &str,
    pipelines: &Pipelines,
    uniforms: &wgpu::Buffer,
    textures: &[FrameTexture],
) -> [wgpu::BindGroup; TEXTURES + 1] {
    array::from_fn(|count| {
        let label = format!("{label} group with {count} textures");
        pipelines.bind_frame(device, &label, uniforms, textures[..count].iter().map(|it| &it.view))
    })
}

impl Buffers {
    /// `view` numbers its objects' labels.
    pub fn new(device: &wgpu::Device, pipelines: &Pipelines, view: usize) -> Self {
        use wgpu::BufferUsages as Usages;
        let label = label::of(format_args!("view {view}"));
        let uniforms =
            create_buffer(device, &format!("{label} uniforms"), UNIFORM_SIZE, Usages::UNIFORM);
        let textures = array::from_fn(|index| {
            let name = label::frame_texture(FRAME_TEXTURES[index]);
            FrameTexture::new(&pipelines.blanks[index], format!("{label} {name}"))
        });
        Self {
            quads: create_buffer(device, &format!("{label} quads"), 4, Usages::VERTEX),
            groups: bind(device, &label, pipelines, &uniforms, &textures),
            sampler: pipelines.sampler.clone(),
            label,
            uniforms,
            textures,
            draws: Vec::new(),
        }
    }

    pub fn group(&self) -> &wgpu::BindGroup {
        &self.groups[TEXTURES]
    }

    /// The resources of that group.
    pub fn entries(&self, first_binding: u32) -> Vec<wgpu::BindGroupEntry<'_>> {
        let textures = self.textures.iter().map(|it| &it.view);
        layout::frame_entries(first_binding, (&self.uniforms, &self.sampler), textures)
    }

    /// Makes room for a frame.
    fn grow(
        &mut self,
        device: &wgpu::Device,
        pipelines: &Pipelines,
        upload: &Upload<'_>,
    ) -> Result<(), Error> {
        let limits = device.limits();
        let most = Staging::size_of(
            upload.textures().iter().map(|it| it.bytes).chain([upload.uniforms(), upload.quads()]),
        );
        check_limit("bytes in a frame for this device", most, limits.max_buffer_size)?;
        if upload.quads().len() as u64 > self.quads.size() {
            self.quads = create_buffer(
                device,
                &format!("{} quads", self.label),
                upload.quads().len(),
                self.quads.usage(),
            );
        }
        let mut is_new = false;
        for (texture, contents) in self.textures.iter_mut().zip(upload.textures()) {
            is_new |= texture.grow(device, contents, limits.max_texture_dimension_2d);
        }
        if is_new {
            self.groups = bind(device, &self.label, pipelines, &self.uniforms, &self.textures);
        }
        Ok(())
    }

    /// Records a frame's upload and its passes.
    pub fn fill(
        &mut self,
        device: &wgpu::Device,
        encoder: &mut wgpu::CommandEncoder,
        upload: &Upload<'_>,
        (pipelines, staging): (&mut Pipelines, &Staging),
    ) -> Result<(), Error> {
        self.grow(device, pipelines, upload)?;
        let parts: [&[u8]; TEXTURES + 2] = array::from_fn(|index| match index {
            0 => upload.uniforms(),
            1 => upload.quads(),
            _ => self.textures[index - 2].lacks(&upload.textures()[index - 2]),
        });
        let (staged, [uniforms, quads, parts @ ..]) = staging.write(encoder, parts)?;
        for (buffer, part) in [(&self.uniforms, uniforms), (&self.quads, quads)] {
            encoder.copy_buffer_to_buffer(&staged, part.start, buffer, 0, part.end - part.start);
        }
        for (index, (contents, part)) in upload.textures().iter().zip(parts).enumerate() {
            let texture = &mut self.textures[index];
            if let Some(program) = contents.pass {
                let target = texture.view.texture().format().into();
                let pipeline = pipelines.get(device, Variant { program, target, blend: None });
                texture.draw(encoder, (&pipeline, &self.groups[index]), contents.size);
            } else if !part.is_empty() {
                texture.upload(encoder, contents, (&staged, part));
            }
        }
        Ok(())
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>) {
        pass.set_bind_group(0, self.group(), &[]);
        pass.set_vertex_buffer(0, self.quads.slice(..));
        for Draw { quads, pipeline, maps } in &self.draws {
            pass.set_pipeline(pipeline);
            pass.set_bind_group(1, maps, &[]);
            pass.draw(0..4, quads.clone());
        }
    }
}
