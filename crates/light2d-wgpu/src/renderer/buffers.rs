//! The GPU's copy of one frame.
//!
//! Uploads are copies in the host's encoder. Writes through the queue would all land at the next
//! submit, where a later view's would overwrite an earlier one's.

use std::{array, collections::HashMap, ops::Range};

use light2d_core::{
    Error,
    backend::{FRAME_TEXTURES, STEP_INPUTS, Step, UNIFORM_SIZE, Upload},
    internal::check_limit,
};

use super::{
    Groups, Pipelines, Staging, Variant, frame_texture::FrameTexture, label, layout, wgpu,
};

const TEXTURES: usize = FRAME_TEXTURES.len();

#[derive(Debug)]
pub(super) struct Buffers {
    /// The start of its objects' labels.
    label: String,
    uniforms: wgpu::Buffer,
    sampler: wgpu::Sampler,
    quads: wgpu::Buffer,
    /// First those that every shader can read, and then those that only steps do.
    textures: Vec<FrameTexture>,
    group: wgpu::BindGroup,
    /// The two groups of each step, by the texture in each slot.
    step_groups: HashMap<[Option<usize>; TEXTURES + STEP_INPUTS.len()], [wgpu::BindGroup; 2]>,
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

impl Buffers {
    /// `view` numbers its objects' labels.
    pub fn new(device: &wgpu::Device, groups: &Groups, view: usize) -> Self {
        use wgpu::BufferUsages as Usages;
        let label = label::of(format_args!("view {view}"));
        let uniforms =
            create_buffer(device, &format!("{label} uniforms"), UNIFORM_SIZE, Usages::UNIFORM);
        let blanks = FRAME_TEXTURES.iter().map(|&kind| groups.blank(kind));
        Self {
            quads: create_buffer(device, &format!("{label} quads"), 4, Usages::VERTEX),
            group: groups.frame(&format!("{label} group"), &uniforms, blanks),
            step_groups: HashMap::new(),
            sampler: groups.sampler.clone(),
            label,
            uniforms,
            textures: Vec::new(),
            draws: Vec::new(),
        }
    }

    pub fn group(&self) -> &wgpu::BindGroup {
        &self.group
    }

    /// The resources of that group.
    pub fn entries(&self, first_binding: u32) -> Vec<wgpu::BindGroupEntry<'_>> {
        let textures = self.textures[..TEXTURES].iter().map(|it| &it.view);
        layout::frame_entries(first_binding, (&self.uniforms, &self.sampler), textures)
    }

    /// Makes room for a frame.
    fn grow(
        &mut self,
        device: &wgpu::Device,
        groups: &Groups,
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
        for (index, (kind, contents)) in upload.all_textures().enumerate() {
            if self.textures.get(index).is_none_or(|texture| texture.kind != kind) {
                let label = format!("{} {}", self.label, label::frame_texture(kind));
                self.textures.truncate(index);
                self.textures.push(FrameTexture::new(kind, groups.blank(kind), label));
            }
            is_new |= self.textures[index].grow(device, &contents, limits.max_texture_dimension_2d);
        }
        if is_new {
            let shared = self.textures[..TEXTURES].iter().map(|it| &it.view);
            self.group = groups.frame(&format!("{} group", self.label), &self.uniforms, shared);
            self.step_groups.clear();
        }
        Ok(())
    }

    /// Records a frame's upload and its steps.
    pub fn fill(
        &mut self,
        device: &wgpu::Device,
        encoder: &mut wgpu::CommandEncoder,
        upload: &Upload<'_>,
        (pipelines, groups, staging): (&mut Pipelines, &Groups, &Staging),
    ) -> Result<(), Error> {
        self.grow(device, groups, upload)?;
        let parts: [&[u8]; TEXTURES + 2] = array::from_fn(|index| match index {
            0 => upload.uniforms(),
            1 => upload.quads(),
            _ => self.textures[index - 2].lacks(&upload.textures()[index - 2]),
        });
        let (staged, [uniforms, quads, parts @ ..]) = staging.write(encoder, parts)?;
        for (buffer, part) in [(&self.uniforms, uniforms), (&self.quads, quads)] {
            encoder.copy_buffer_to_buffer(&staged, part.start, buffer, 0, part.end - part.start);
        }
        for ((texture, contents), part) in
            self.textures.iter_mut().zip(upload.textures()).zip(parts)
        {
            if !part.is_empty() {
                texture.upload(encoder, contents, (&staged, part));
            }
        }
        for step in upload.steps() {
            self.run(encoder, step, &pipelines.get(Variant::of_step(step.program())), groups);
        }
        Ok(())
    }

    fn run(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        step: &Step,
        pipeline: &wgpu::RenderPipeline,
        groups: &Groups,
    ) {
        let bound = self
            .step_groups
            .entry(array::from_fn(|slot| step.texture(slot)))
            .or_insert_with_key(|slots| {
                let kinds = FRAME_TEXTURES.iter().chain(STEP_INPUTS);
                let views = slots.iter().zip(kinds).map(|(slot, &kind)| {
                    slot.map_or(groups.blank(kind), |it| &self.textures[it].view)
                });
                let label = format!("{} step on {slots:?}", self.label);
                [
                    groups.frame(
                        &format!("{label}: group"),
                        &self.uniforms,
                        views.clone().take(TEXTURES),
                    ),
                    groups.inputs(&format!("{label}: inputs"), views.skip(TEXTURES)),
                ]
            });
        self.textures[step.target()].draw(encoder, (pipeline, bound), step);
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
