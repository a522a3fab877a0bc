//! Pipelines for the core's WGSL, and the bind groups that they take.

use std::collections::HashMap;

use light2d_core::{
    Features,
    backend::{ATTRIBUTES, Attribute, MAPS, VERTEX_SIZE, wgsl_program},
};

use super::{LABEL, Target, compat, wgpu};

/// What sets one pipeline apart from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Variant {
    pub features: Features,
    pub target: Target,
    pub multiplies: bool,
}

#[derive(Debug)]
pub(super) struct Pipelines {
    pub frame_layout: wgpu::BindGroupLayout,
    map_layout: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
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
        Self {
            frame_layout: layout(&[uniforms, texture(wgpu::TextureSampleType::Uint), sampler]),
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

    pub fn bind_frame(
        &self,
        device: &wgpu::Device,
        uniforms: &wgpu::Buffer,
        data: &wgpu::Texture,
    ) -> wgpu::BindGroup {
        let data = data.create_view(&Default::default());
        let data = wgpu::BindingResource::TextureView(&data);
        let sampler = wgpu::BindingResource::Sampler(&self.sampler);
        bind(device, &self.frame_layout, [uniforms.as_entire_binding(), data, sampler])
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
fn create_module(device: &wgpu::Device, features: Features) -> wgpu::ShaderModule {
    let source = wgpu::ShaderSource::Wgsl(wgsl_program(features).into());
    let checks = wgpu::ShaderRuntimeChecks { force_loop_bounding: false, ..Default::default() };
    // SAFETY: Every loop in the shader ends: each counts up to a length that the core wrote, or
    // shifts four values out. All other checks stay on.
    unsafe {
        device.create_shader_module_trusted(
            wgpu::ShaderModuleDescriptor { label: LABEL, source },
            checks,
        )
    }
}

const MULTIPLY: wgpu::BlendState = {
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
    Variant { features, target, multiplies }: Variant,
) -> wgpu::RenderPipeline {
    let module = &create_module(device, features);
    let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        label: LABEL,
        bind_group_layouts: &groups.map(Some),
        immediate_size: 0,
    });
    let attributes: Vec<_> = (0..).zip(ATTRIBUTES).map(vertex_attribute).collect();
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: LABEL,
        layout: Some(&layout),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some("vertex_main"),
            compilation_options: Default::default(),
            buffers: &[compat::vertex_buffer(wgpu::VertexBufferLayout {
                array_stride: VERTEX_SIZE as u64,
                step_mode: wgpu::VertexStepMode::Vertex,
                attributes: &attributes,
            })],
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some("fragment_main"),
            compilation_options: Default::default(),
            targets: &[Some(wgpu::ColorTargetState {
                format: target.format,
                blend: Some(if multiplies {
                    MULTIPLY
                } else {
                    wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING
                }),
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
        primitive: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}

fn vertex_attribute((shader_location, attribute): (u32, &Attribute)) -> wgpu::VertexAttribute {
    use wgpu::VertexFormat as Format;
    let formats = if attribute.integer {
        [Format::Uint32, Format::Uint32x2, Format::Uint32x3, Format::Uint32x4]
    } else {
        [Format::Float32, Format::Float32x2, Format::Float32x3, Format::Float32x4]
    };
    let (format, offset) = (formats[attribute.components - 1], attribute.offset as u64);
    wgpu::VertexAttribute { format, offset, shader_location }
}
