//! Pipelines for the core's WGSL, and the bind groups that they take.

use std::collections::HashMap;

use light2d_core::{
    Error, TargetFormat,
    backend::{ATTRIBUTES, Attribute, Features, VERTEX_SIZE},
};

use super::{LABEL, wgpu};

/// The attachments of the render pass that a frame is drawn in. A colour format converts into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Target {
    /// The format of the one colour attachment.
    pub format: wgpu::TextureFormat,
    /// Its samples for each pixel. Default: 1.
    pub sample_count: u32,
    /// The format of the depth or stencil attachment, which is neither tested nor written.
    /// Default: none.
    pub depth_stencil: Option<wgpu::TextureFormat>,
}

impl Target {
    /// A pass with only a colour attachment, of one sample.
    pub fn new(format: wgpu::TextureFormat) -> Self {
        Self { format, sample_count: 1, depth_stencil: None }
    }

    /// Sets [`sample_count`](Self::sample_count).
    #[must_use]
    pub fn with_sample_count(self, sample_count: u32) -> Self {
        Self { sample_count, ..self }
    }

    /// Sets [`depth_stencil`](Self::depth_stencil).
    #[must_use]
    pub fn with_depth_stencil(self, format: wgpu::TextureFormat) -> Self {
        Self { depth_stencil: Some(format), ..self }
    }

    /// What the shader must know of the format. wgpu would panic on those that this refuses.
    pub(super) fn checked_format(&self, device: &wgpu::Device) -> Result<TargetFormat, Error> {
        use wgpu::TextureFormat as Format;
        let features = self.format.guaranteed_format_features(device.features());
        let blendable = features.flags.contains(wgpu::TextureFormatFeatureFlags::BLENDABLE)
            && features.allowed_usages.contains(wgpu::TextureUsages::RENDER_ATTACHMENT);
        let depth = self.depth_stencil.is_none_or(|format| format.is_depth_stencil_format());
        if !blendable || !depth || !matches!(self.sample_count, 1 | 2 | 4 | 8 | 16) {
            return Err(Error::Driver(format!("this device cannot blend into {self:?}")));
        }
        Ok(match self.format {
            Format::Rgba16Float | Format::Rgba32Float | Format::Rg11b10Ufloat => {
                TargetFormat::Float
            }
            format if format != format.remove_srgb_suffix() => TargetFormat::Srgb,
            _ => TargetFormat::Unorm,
        })
    }
}

impl From<wgpu::TextureFormat> for Target {
    fn from(format: wgpu::TextureFormat) -> Self {
        Self::new(format)
    }
}

#[derive(Debug)]
pub(super) struct Pipelines {
    frame_layout: wgpu::BindGroupLayout,
    map_layout: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
    compiled: HashMap<(Features, Target), wgpu::RenderPipeline>,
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
            map_layout: layout(&[texture(wgpu::TextureSampleType::Float { filterable: true })]),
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

    pub fn bind_map(&self, device: &wgpu::Device, map: &wgpu::Texture) -> wgpu::BindGroup {
        let map = map.create_view(&Default::default());
        bind(device, &self.map_layout, [wgpu::BindingResource::TextureView(&map)])
    }

    pub fn get(
        &mut self,
        device: &wgpu::Device,
        features: Features,
        target: Target,
    ) -> wgpu::RenderPipeline {
        let groups = [&self.frame_layout, &self.map_layout, &self.map_layout];
        let compile = || compile(device, groups, features, target);
        self.compiled.entry((features, target)).or_insert_with(compile).clone()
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
    let source = wgpu::ShaderSource::Wgsl(features.wgsl().into());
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

fn compile(
    device: &wgpu::Device,
    groups: [&wgpu::BindGroupLayout; 3],
    features: Features,
    target: Target,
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
            buffers: &[Some(wgpu::VertexBufferLayout {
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
                blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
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
