//! The GPU's copy of one frame.
//!
//! Uploads are copies in the host's encoder. Writes through the queue would all land at the next
//! submit, where a later view's would overwrite an earlier one's.

use std::{array, collections::HashMap, ops::Range};

use light2d_core::{
    Error,
    backend::{FRAME_TEXTURES, Program, STEP_INPUTS, Step, UNIFORM_SIZE, Upload},
    internal::{check_limit, draws_in},
};

use super::{
    Groups, Pipelines, Staging, Target, Variant, frame_texture::FrameTexture, label, layout,
    pipeline::step_target, wgpu,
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
    /// For a draw that binds one of those textures, by its number.
    texture_groups: HashMap<usize, wgpu::BindGroup>,
    pub draws: Vec<Draw>,
    /// How many of those are on the host's target.
    shown: usize,
    /// Those of the draws on the host's target: one to blend over it, and one to multiply.
    pub pipelines: [Option<wgpu::RenderPipeline>; 2],
}

#[derive(Debug)]
pub(super) struct Draw {
    pub quads: Range<u32>,
    pub multiplies: bool,
    pub part: usize,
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
            texture_groups: HashMap::new(),
            pipelines: [None, None],
            sampler: groups.sampler.clone(),
            label,
            uniforms,
            textures: Vec::new(),
            draws: Vec::new(),
            shown: 0,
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
            self.texture_groups.clear();
        }
        Ok(())
    }

    /// The maps of a draw that binds one of its own textures, once it has been filled.
    pub fn maps_of_texture(
        &mut self,
        index: usize,
        groups: &Groups,
        no_map: &wgpu::TextureView,
    ) -> wgpu::BindGroup {
        let views =
            array::from_fn(|slot| if slot == 0 { &self.textures[index].view } else { no_map });
        let create = || groups.maps(&format!("{} texture {index} as a map", self.label), views);
        self.texture_groups.entry(index).or_insert_with(create).clone()
    }

    /// A pipeline for each way in which some of its draws blend into a target.
    pub fn pipelines_for(
        &self,
        draws: Range<usize>,
        program: Program,
        target: Target,
        pipelines: &mut Pipelines,
    ) -> [Option<wgpu::RenderPipeline>; 2] {
        [false, true].map(|multiplies| {
            let is_used =
                self.draws[draws.clone()].iter().any(|draw| draw.multiplies == multiplies);
            is_used.then(|| pipelines.get(Variant::of_sprites(program, target, multiplies)))
        })
    }

    /// Records a frame's upload.
    pub fn fill(
        &mut self,
        device: &wgpu::Device,
        encoder: &mut wgpu::CommandEncoder,
        upload: &Upload<'_>,
        (groups, staging): (&Groups, &Staging),
    ) -> Result<(), Error> {
        self.grow(device, groups, upload)?;
        self.shown = upload.draws().len();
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
        Ok(())
    }

    /// Records a step, once the draws have been listed.
    pub fn run(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        (step, timestamps): (&Step, Option<wgpu::RenderPassTimestampWrites<'_>>),
        pipelines: &mut Pipelines,
        groups: &Groups,
    ) {
        let mut pass = self.textures[step.target()].begin(encoder, step, timestamps);
        if let Some(draws) = step.draws() {
            let pipelines =
                self.pipelines_for(draws.clone(), step.program(), step_target(), pipelines);
            return self.draw_some(
                &mut pass,
                &self.draws[draws],
                &pipelines,
                Step::quad_vertices(false),
            );
        }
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
        pass.set_pipeline(&pipelines.get(Variant::of_step(step.program())));
        (0..).zip(&*bound).for_each(|(index, group)| pass.set_bind_group(index, group, &[]));
        pass.draw(step.vertices(), 0..1);
    }

    /// Draws one part of the frame, or all of it.
    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>, part: Option<usize>) {
        let draws = draws_in(part, &self.draws[..self.shown], |draw| draw.part);
        self.draw_some(pass, &self.draws[draws], &self.pipelines, 0..4);
    }

    fn draw_some(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        draws: &[Draw],
        pipelines: &[Option<wgpu::RenderPipeline>; 2],
        vertices: Range<u32>,
    ) {
        pass.set_bind_group(0, self.group(), &[]);
        pass.set_vertex_buffer(0, self.quads.slice(..));
        for Draw { quads, multiplies, maps, .. } in draws {
            pipelines[usize::from(*multiplies)]
                .iter()
                .for_each(|pipeline| pass.set_pipeline(pipeline));
            pass.set_bind_group(1, maps, &[]);
            pass.draw(vertices.clone(), quads.clone());
        }
    }
}
