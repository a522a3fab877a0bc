//! Pipelines for the core's WGSL, and the bind groups that they take.

use std::collections::HashMap;

use light2d_core::backend::{FRAME_TEXTURES, Program, QUAD_SIZE};

use super::{MAPS, Target, compat, frame_texture::format_of, label, layout, texture, wgpu};

/// What sets one pipeline apart from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Variant {
    pub program: Program,
    pub target: Target,
    /// None for a pass, which takes no quads or maps either.
    pub blend: Option<wgpu::BlendState>,
}

#[derive(Debug)]
pub(super) struct Pipelines {
    pub frame_layout: wgpu::BindGroupLayout,
    map_layout: wgpu::BindGroupLayout,
    pub sampler: wgpu::Sampler,
    /// Stand in for those of a frame's textures that are not filled.
    pub blanks: [wgpu::TextureView; FRAME_TEXTURES.len()],
    compiled: HashMap<Variant, wgpu::RenderPipeline>,
}

impl Pipelines {
    pub fn new(device: &wgpu::Device) -> Self {
        let create_layout = |name, entries: &[_]| {
            let label = Some(&*label::of(name));
            device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label, entries })
        };
        Self {
            frame_layout: create_layout("frame layout", &layout::of_frame(0)),
            blanks: std::array::from_fn(|index| {
                let kind = FRAME_TEXTURES[index];
                texture::blank(device, label::frame_texture(kind), format_of(kind))
            }),
            map_layout: create_layout("map layout", &layout::of_maps()),
            sampler: device.create_sampler(&wgpu::SamplerDescriptor {
                label: Some(&label::of("sampler")),
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                mipmap_filter: wgpu::MipmapFilterMode::Linear,
                ..Default::default()
            }),
            compiled: HashMap::new(),
        }
    }

    /// Binds the first few of a frame's textures.
    pub fn bind_frame<'a>(
        &'a self,
        device: &wgpu::Device,
        label: &str,
        uniforms: &'a wgpu::Buffer,
        textures: impl ExactSizeIterator<Item = &'a wgpu::TextureView>,
    ) -> wgpu::BindGroup {
        let blanks = &self.blanks[textures.len()..];
        let entries = layout::frame_entries(0, (uniforms, &self.sampler), textures.chain(blanks));
        bind(device, label, &self.frame_layout, &entries)
    }

    pub fn bind_maps(
        &self,
        device: &wgpu::Device,
        label: &str,
        maps: [&wgpu::TextureView; MAPS],
    ) -> wgpu::BindGroup {
        let entries = layout::entries(0, maps.map(wgpu::BindingResource::TextureView));
        bind(device, label, &self.map_layout, &entries)
    }

    pub fn get(&mut self, device: &wgpu::Device, variant: Variant) -> wgpu::RenderPipeline {
        let compile = || compile(device, [&self.frame_layout, &self.map_layout], variant);
        self.compiled.entry(variant).or_insert_with(compile).clone()
    }
}

fn bind(
    device: &wgpu::Device,
    label: &str,
    layout: &wgpu::BindGroupLayout,
    entries: &[wgpu::BindGroupEntry<'_>],
) -> wgpu::BindGroup {
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: Some(label), layout, entries })
}

#[expect(
    unsafe_code,
    reason = "wgpu's guard on every loop costs an eighth of a frame with shadows"
)]
fn create_module(device: &wgpu::Device, label: &str, program: Program) -> wgpu::ShaderModule {
    let source = wgpu::ShaderSource::Wgsl(program.wgsl().into());
    let checks = wgpu::ShaderRuntimeChecks { force_loop_bounding: false, ..Default::default() };
    // SAFETY: Every loop in the shader ends: each counts up to a length that the core wrote, follows
    // a tile's blocks to the last, or uses up the bits of a mask. `cell_at` and `bin_at` keep even a
    // NaN from leading to other texels than those. All other checks stay on.
    unsafe {
        device.create_shader_module_trusted(
            wgpu::ShaderModuleDescriptor { label: Some(label), source },
            checks,
        )
    }
}

pub(super) const MULTIPLY: wgpu::BlendState = {
    use wgpu::{
        BlendComponent,
        BlendFactor::{Dst, One, Zero},
    };
    wgpu::BlendState {
        color: BlendComponent { src_factor: Dst, ..BlendComponent::OVER },
        alpha: BlendComponent { src_factor: Zero, dst_factor: One, ..BlendComponent::OVER },
    }
};

fn compile(
    device: &wgpu::Device,
    groups: [&wgpu::BindGroupLayout; 2],
    Variant { program, target, blend }: Variant,
) -> wgpu::RenderPipeline {
    let blending = match blend {
        Some(MULTIPLY) => "multiplied into",
        Some(_) => "blended over",
        None => "written to",
    };
    let label = label::of(format_args!("{} {blending} {target:?}", label::program(program)));
    let module = &create_module(device, &format!("{label}: module"), program);
    let of_sprites = usize::from(blend.is_some());
    let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        label: Some(&format!("{label}: layout")),
        bind_group_layouts: &groups.map(Some)[..1 + of_sprites],
        immediate_size: 0,
    });
    let attributes: Vec<_> = (0..QUAD_SIZE as u32 / 16)
        .map(|shader_location| wgpu::VertexAttribute {
            format: wgpu::VertexFormat::Uint32x4,
            offset: 16 * u64::from(shader_location),
            shader_location,
        })
        .collect();
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some(&label),
        layout: Some(&layout),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some("vertex_main"),
            compilation_options: Default::default(),
            buffers: &[compat::vertex_buffer(wgpu::VertexBufferLayout {
                array_stride: QUAD_SIZE as u64,
                step_mode: wgpu::VertexStepMode::Instance,
                attributes: &attributes,
            })][..of_sprites],
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some("fragment_main"),
            compilation_options: Default::default(),
            targets: &[Some(wgpu::ColorTargetState {
                format: target.format,
                blend,
                write_mask: wgpu::ColorWrites::ALL,
            })],
        }),
        depth_stencil: target.depth_stencil.map(|format| wgpu::DepthStencilState {
            format,
            depth_write_enabled: format.has_depth_aspect().then_some(false),
            depth_compare: None,
            stencil: Default::default(),
            bias: Default::default(),
        }),
        multisample: wgpu::MultisampleState { count: target.sample_count, ..Default::default() },
        primitive: wgpu::PrimitiveState {
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            ..Default::default()
        },
        multiview_mask: None,
        cache: None,
    })
}
