//! Pipelines for the core's WGSL, and the bind groups that they take.

use std::collections::HashMap;

use light2d_core::backend::{FRAME_TEXTURES, Program, QUAD_SIZE};

use super::{LABEL, MAPS, Target, compat, frame_texture::format_of, texture, wgpu};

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
    sampler: wgpu::Sampler,
    /// Stand in for those of a frame's textures that are not filled.
    pub blanks: [wgpu::TextureView; FRAME_TEXTURES.len()],
    compiled: HashMap<Variant, wgpu::RenderPipeline>,
}

impl Pipelines {
    pub fn new(device: &wgpu::Device) -> Self {
        let layout = |types: &[wgpu::BindingType]| {
            let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
            let entries: Vec<_> = (0..)
                .zip(types)
                .map(|(binding, &ty)| wgpu::BindGroupLayoutEntry {
                    binding,
                    visibility,
                    ty,
                    count: None,
                })
                .collect();
            let descriptor = wgpu::BindGroupLayoutDescriptor { label: LABEL, entries: &entries };
            device.create_bind_group_layout(&descriptor)
        };
        let texture = |sample_type| wgpu::BindingType::Texture {
            sample_type,
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let uniforms = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let sampler = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        let textures = FRAME_TEXTURES.iter().map(|kind| {
            use wgpu::TextureSampleType::{Float, Uint};
            texture(if kind.is_float { Float { filterable: false } } else { Uint })
        });
        Self {
            frame_layout: layout(&Vec::from_iter([uniforms, sampler].into_iter().chain(textures))),
            blanks: std::array::from_fn(|it| texture::blank(device, format_of(FRAME_TEXTURES[it]))),
            map_layout: layout(
                &[texture(wgpu::TextureSampleType::Float { filterable: true }); MAPS],
            ),
            sampler: device.create_sampler(&wgpu::SamplerDescriptor {
                label: LABEL,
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
        uniforms: &'a wgpu::Buffer,
        textures: impl ExactSizeIterator<Item = &'a wgpu::TextureView>,
    ) -> wgpu::BindGroup {
        let blanks = &self.blanks[textures.len()..];
        let textures = textures.chain(blanks).map(wgpu::BindingResource::TextureView);
        let shared = [uniforms.as_entire_binding(), wgpu::BindingResource::Sampler(&self.sampler)];
        bind(device, &self.frame_layout, shared.into_iter().chain(textures))
    }

    pub fn bind_maps(
        &self,
        device: &wgpu::Device,
        maps: [&wgpu::TextureView; MAPS],
    ) -> wgpu::BindGroup {
        bind(device, &self.map_layout, maps.map(wgpu::BindingResource::TextureView))
    }

    pub fn get(&mut self, device: &wgpu::Device, variant: Variant) -> wgpu::RenderPipeline {
        let compile = || compile(device, [&self.frame_layout, &self.map_layout], variant);
        self.compiled.entry(variant).or_insert_with(compile).clone()
    }
}

fn bind<'a>(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    resources: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
) -> wgpu::BindGroup {
    let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
    let entries: Vec<_> = (0..).zip(resources).map(entry).collect();
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: LABEL, layout, entries: &entries })
}

#[expect(
    unsafe_code,
    reason = "wgpu's guard on every loop costs an eighth of a frame with shadows"
)]
fn create_module(device: &wgpu::Device, program: Program) -> wgpu::ShaderModule {
    let source = wgpu::ShaderSource::Wgsl(program.wgsl().into());
    let checks = wgpu::ShaderRuntimeChecks { force_loop_bounding: false, ..Default::default() };
    // SAFETY: Every loop in the shader ends: each counts up to a length that the core wrote, follows
    // a tile's blocks to the last, or uses up the bits of a mask. `cell_at` and `bin_at` keep even a
    // NaN from leading to other texels than those. All other checks stay on.
    unsafe {
        device.create_shader_module_trusted(
            wgpu::ShaderModuleDescriptor { label: LABEL, source },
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
    let module = &create_module(device, program);
    let of_sprites = usize::from(blend.is_some());
    let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        label: LABEL,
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
        label: LABEL,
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
