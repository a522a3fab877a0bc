//! Compiles the core's WGSL into a pipeline.

use light2d_core::{
    Features,
    backend::{Program, QUAD_SIZE},
};

use super::{Layouts, Target, compat, frame_texture::format_of, label, wgpu};

/// What sets one pipeline apart from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Variant {
    pub program: Program,
    pub target: Target,
    /// None for a step, which takes no quads or maps either.
    pub blend: Option<wgpu::BlendState>,
}

/// What a step draws sprites into.
pub(super) fn step_target() -> Target {
    format_of(true).into()
}

impl Variant {
    /// That of a step, whose program decides what it draws into.
    pub fn of_step(program: Program) -> Self {
        Self { program, target: format_of(program.writes_floats()).into(), blend: None }
    }

    pub fn of_sprites(program: Program, target: Target, multiplies: bool) -> Self {
        let blend =
            if multiplies { MULTIPLY } else { wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING };
        Self { program, target, blend: Some(blend) }
    }

    /// All that frames with these features can need.
    pub fn all_for(features: Features, target: Target) -> impl Iterator<Item = Self> {
        let steps = Program::all_for(features).filter(|it| !it.draws_quads()).map(Self::of_step);
        let of_quads = Program::all_for(features).flat_map(move |it| {
            let targets =
                [it.draws_sprites().then_some(target), it.draws_quads_in_steps().then(step_target)];
            let blends = [false, true].into_iter().take(1 + usize::from(it.draws_sprites()));
            targets.into_iter().flatten().flat_map(move |target| {
                blends.clone().map(move |multiplies| Self::of_sprites(it, target, multiplies))
            })
        });
        steps.chain(of_quads)
    }
}

#[expect(
    unsafe_code,
    reason = "wgpu's guard on every loop costs an eighth of a frame with shadows"
)]
fn create_module(device: &wgpu::Device, label: &str, program: Program) -> wgpu::ShaderModule {
    let source = wgpu::ShaderSource::Wgsl(program.wgsl().into());
    let checks = wgpu::ShaderRuntimeChecks { force_loop_bounding: false, ..Default::default() };
    // SAFETY: Every loop in the shader ends: each counts up to a length that the core wrote, follows
    // a tile's blocks to the last, or uses up the bits of a mask. `cell_at`, `block_of` and the lookups of bins keep
    // even a NaN, or a pixel outside what is drawn, from leading to other texels than those. All other checks stay on.
    unsafe {
        device.create_shader_module_trusted(
            wgpu::ShaderModuleDescriptor { label: Some(label), source },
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

pub(super) fn compile(
    device: &wgpu::Device,
    layouts: &Layouts,
    Variant { program, target, blend }: Variant,
) -> wgpu::RenderPipeline {
    let blending = match blend {
        Some(MULTIPLY) => "multiplied into",
        Some(_) => "blended over",
        None => "written to",
    };
    let label = label::of(format_args!("{program:?} {blending} {target:?}"));
    let module = &create_module(device, &format!("{label}: module"), program);
    let of_sprites = usize::from(blend.is_some());
    let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        label: Some(&format!("{label}: layout")),
        bind_group_layouts: &[
            &layouts.frame,
            if blend.is_some() { &layouts.maps } else { &layouts.inputs },
        ]
        .map(Some),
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
            depth_compare: target.depth_compare.filter(|_| format.has_depth_aspect()),
            stencil: Default::default(),
            bias: Default::default(),
        }),
        multisample: wgpu::MultisampleState { count: target.sample_count, ..Default::default() },
        primitive: wgpu::PrimitiveState {
            topology: if blend.is_some() {
                wgpu::PrimitiveTopology::TriangleStrip
            } else {
                wgpu::PrimitiveTopology::TriangleList
            },
            ..Default::default()
        },
        multiview_mask: None,
        cache: None,
    })
}
