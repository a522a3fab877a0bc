//! A sprite batcher on wgpu whose own shader calls light2d's lighting.

use cellar::{ATLAS_SIZE, Cellar};
use kit::{
    Input,
    window::{self, WgpuWindow},
};
use light2d::{Camera, Features, Frame, wgpu_31::Renderer};
use wgpu::util::DeviceExt;

const SHADER: &str = "
@group(0) @binding(0) var colors: texture_2d<f32>;
@group(0) @binding(1) var normals: texture_2d<f32>;

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) world: vec2f,
    @location(1) uv: vec2f,
}

@vertex fn place(@location(0) vertex: vec4f) -> Fragment {
    return Fragment(vec4f(vertex.xy / vec2f(640.0, 360.0), 0.0, 1.0), vertex.xy, vertex.zw);
}

@fragment fn paint(in: Fragment) -> @location(0) vec4f {
    let at = vec2u(in.uv * vec2f(textureDimensions(colors)));
    let texel = textureLoad(colors, at, 0);
    var surface = light2d_surface(in.world);
    surface.normal = light2d_normal(textureLoad(normals, at, 0).rgb, vec2f(1.0, 0.0), vec2f(0.0, 1.0));
    return vec4f(light2d_for_target(light2d_shade(texel.rgb, surface), in.clip.xy), texel.a);
}";

/// The batcher has group 0.
const LIGHTING_GROUP: u32 = 1;

fn main() -> anyhow::Result<()> {
    window::run("light2d in a batcher on wgpu", |window: &WgpuWindow| {
        let mut renderer = Renderer::new(&window.device, &window.queue);
        let source = light2d::wgpu_31::include(LIGHTING_GROUP, Features::ALL) + SHADER;
        let batcher = Batcher::new(window, &source, renderer.bind_group_layout());
        let (mut frame, mut seconds) = (Frame::new(), 0.0);

        Ok(move |window: &WgpuWindow, input: &Input| {
            seconds += input.seconds;
            // The camera only has to cover the part of the world that the batcher shows.
            frame.build(&Camera::new([1280, 720]), &Cellar::at(seconds).lighting(), |_| {})?;
            let mut encoder = window.device.create_command_encoder(&Default::default());
            let prepared = renderer.prepare(&mut encoder, &frame, window.config.format)?;
            window.present(encoder, |pass| {
                pass.set_bind_group(LIGHTING_GROUP, prepared.bind_group(), &[]);
                batcher.draw(pass);
            })
        })
    })
}

struct Batcher {
    pipeline: wgpu::RenderPipeline,
    atlas: wgpu::BindGroup,
    vertices: wgpu::Buffer,
}

impl Batcher {
    fn new(window: &WgpuWindow, source: &str, lighting: &wgpu::BindGroupLayout) -> Self {
        let device = &window.device;
        let (atlas_layout, atlas) = load_atlas(window);
        let source = wgpu::ShaderSource::Wgsl(source.into());
        let module =
            &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&atlas_layout), Some(lighting)],
            ..Default::default()
        });
        let blend = Some(wgpu::BlendState::ALPHA_BLENDING);
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some("place"),
                compilation_options: Default::default(),
                buffers: &[Some(wgpu::VertexBufferLayout {
                    array_stride: 16,
                    step_mode: wgpu::VertexStepMode::Vertex,
                    attributes: &wgpu::vertex_attr_array![0 => Float32x4],
                })],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some("paint"),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState { blend, ..window.config.format.into() })],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        let vertices = device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
            label: None,
            contents: bytemuck::cast_slice(&cellar::triangles()),
            usage: wgpu::BufferUsages::VERTEX,
        });
        Self { pipeline, atlas, vertices }
    }

    fn draw(&self, pass: &mut wgpu::RenderPass<'_>) {
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.atlas, &[]);
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.draw(0..self.vertices.size() as u32 / 16, 0..1);
    }
}

fn load_atlas(
    WgpuWindow { device, queue, .. }: &WgpuWindow,
) -> (wgpu::BindGroupLayout, wgpu::BindGroup) {
    let (maps, [width, height]) = (cellar::atlas(), ATLAS_SIZE);
    let formats = [wgpu::TextureFormat::Rgba8UnormSrgb, wgpu::TextureFormat::Rgba8Unorm];
    let views = [0, 1].map(|index| {
        let descriptor = wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: formats[index],
            usage: wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
            texture_binding_view_dimension: None,
        };
        let texture =
            device.create_texture_with_data(queue, &descriptor, Default::default(), &maps[index]);
        texture.create_view(&Default::default())
    });
    let ty = wgpu::BindingType::Texture {
        sample_type: Default::default(),
        view_dimension: Default::default(),
        multisampled: false,
    };
    let visibility = wgpu::ShaderStages::FRAGMENT;
    let entries =
        &[0, 1].map(|binding| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None });
    let layout =
        device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries });
    let entries = &[0, 1].map(|binding| wgpu::BindGroupEntry {
        binding,
        resource: wgpu::BindingResource::TextureView(&views[binding as usize]),
    });
    let group = device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &layout,
        entries,
    });
    (layout, group)
}
