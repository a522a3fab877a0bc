//! An engine on whichever wgpu the parent module names.

use light2d::{Encoding, Error, Features, Frame, HostTexture, Image, Texture};
use wgpu::{TextureFormat as Format, TextureUsages as Usages, util::DeviceExt};

use super::{
    back_end::{Prepared, Renderer, Target, include},
    wgpu,
};
use crate::hosts::{Atlas, BatchVertex, Host, Screen, encoded};

const _: () = {
    const fn is_send_and_sync<T: Send + Sync>() {}
    is_send_and_sync::<(Renderer, Prepared, Frame)>();
};

/// `view`, `Surface` and `total_light` would clash with light2d's names if those had no prefix.
const SHADER: &str = "
@group(0) @binding(0) var view: texture_2d<f32>;
@group(0) @binding(1) var normals: texture_2d<f32>;
struct Surface { @builtin(position) clip: vec4f, @location(0) world: vec2f, @location(1) art: vec4f }

@vertex fn place(@location(0) places: vec4f, @location(1) art: vec4f) -> Surface {
    return Surface(vec4f(places.xy, 0.0, 1.0), places.zw, art);
}

@fragment fn total_light(in: Surface) -> @location(0) vec4f {
    let texel = vec2u(in.art.xy * vec2f(textureDimensions(view)));
    let normal = textureLoad(normals, texel, 0);
    var surface = light2d_surface(in.world);
    surface.normal = normal.a * light2d_normal(normal.rgb, vec2f(1.0, 0.0), vec2f(0.0, 1.0));
    if in.art.w > 0.0 { surface = light2d_stand_up(surface, in.art.z, in.art.w); }
    return vec4f(light2d_for_target(light2d_shade(textureLoad(view, texel, 0).rgb, surface), in.clip.xy), 1.0);
}";

pub struct Engine {
    device: wgpu::Device,
    queue: wgpu::Queue,
    renderer: Renderer,
    target: Option<wgpu::TextureView>,
}

fn target_of(screen: Screen) -> Target {
    let plain = if screen.bgra { Format::Bgra8Unorm } else { Format::Rgba8Unorm };
    let mut target = Target::new(match screen.encoding {
        Encoding::Srgb => plain.add_srgb_suffix(),
        Encoding::Float => Format::Rgba16Float,
        _ => plain,
    });
    target.depth_stencil = screen.depth.then_some(Format::Depth24PlusStencil8);
    target.with_sample_count(screen.samples)
}

impl Engine {
    /// On a device with no more than WebGL2's limits.
    pub fn new() -> Self {
        let instance = wgpu::Instance::default();
        let adapter = pollster::block_on(instance.request_adapter(&Default::default()));
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults();
        let descriptor = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
        let adapter = adapter.expect("install libvulkan1 and mesa-vulkan-drivers");
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor)).unwrap();
        Self { renderer: Renderer::new(&device, &queue), device, queue, target: None }
    }

    fn texture(&self, [width, height]: [u32; 2], format: Format, samples: u32, usage: Usages) -> wgpu::TextureView {
        let size = wgpu::Extent3d { width, height, depth_or_array_layers: 1 };
        self.device.create_texture(&texture_descriptor!(None, size, samples, format, usage)).create_view(&Default::default())
    }

    fn upload(&self, size: [u32; 2], srgb: bool, bytes: &[u8]) -> wgpu::TextureView {
        let format = if srgb { Format::Rgba8UnormSrgb } else { Format::Rgba8Unorm };
        let view = self.texture(size, format, 1, Usages::TEXTURE_BINDING | Usages::COPY_DST);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * size[0]), ..Default::default() };
        self.queue.write_texture(view.texture().as_image_copy(), bytes, layout, view.texture().size());
        view
    }

    /// Clears a new target, lets `draw` draw, submits, and reads it back.
    fn on(&mut self, screen: Screen, mut encoder: wgpu::CommandEncoder, draw: impl FnOnce(&Self, &mut wgpu::RenderPass<'_>)) -> Vec<u8> {
        let (target, usage) = (target_of(screen), Usages::RENDER_ATTACHMENT);
        let resolved = self.texture(screen.size, target.format, 1, usage | Usages::COPY_SRC | Usages::TEXTURE_BINDING);
        let attachment = |format| self.texture(screen.size, format, screen.samples, usage);
        let (samples, depth) = ((screen.samples > 1).then(|| attachment(target.format)), target.depth_stencil.map(attachment));
        let [r, g, b, a] = <[f32; 4]>::from(screen.background).map(f64::from);
        let load = wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a });
        let pass = wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: samples.as_ref().unwrap_or(&resolved),
                depth_slice: None,
                resolve_target: samples.as_ref().and(Some(&resolved)),
                ops: wgpu::Operations { load, ..Default::default() },
            })],
            depth_stencil_attachment: depth.as_ref().map(|view| wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops: Some(Default::default()),
                stencil_ops: Some(Default::default()),
            }),
            ..Default::default()
        };
        draw(self, &mut encoder.begin_render_pass(&pass));
        let bytes = self.read(encoder, resolved.texture());
        self.target = Some(resolved);
        if screen.encoding == Encoding::Float {
            let channels = |pixel: &[u8]| [0, 2, 4, 6].map(|at| half::f16::from_le_bytes([pixel[at], pixel[at + 1]]).to_f32());
            return encoded(bytes.chunks(8).map(channels));
        }
        let order = if screen.bgra { [2, 1, 0, 3] } else { [0, 1, 2, 3] };
        bytes.chunks(4).flat_map(|pixel| order.map(|channel| pixel[channel])).collect()
    }

    fn read(&self, mut encoder: wgpu::CommandEncoder, texture: &wgpu::Texture) -> Vec<u8> {
        const STRIDE: usize = 2048;
        let contents = &vec![0; STRIDE * texture.height() as usize];
        let usage = wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ;
        let buffer = &self.device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage });
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(STRIDE as u32), ..Default::default() };
        encoder.copy_texture_to_buffer(texture.as_image_copy(), wgpu::TexelCopyBufferInfo { buffer, layout }, texture.size());
        encoder.map_buffer_on_submit(buffer, wgpu::MapMode::Read, .., Result::unwrap);
        self.queue.submit([encoder.finish()]);
        self.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
        let row = (texture.width() * texture.format().block_copy_size(None).unwrap()) as usize;
        mapped!(buffer.get_mapped_range(..)).chunks(STRIDE).flat_map(|line| &line[..row]).copied().collect()
    }

    fn encoder(&self) -> wgpu::CommandEncoder {
        self.device.create_command_encoder(&Default::default())
    }
}

impl Host for Engine {
    fn name(&self) -> String {
        module_path!().into()
    }

    fn create_texture(&mut self, image: &Image<'_>) -> Texture {
        self.renderer.create_texture(image).unwrap()
    }

    fn import(&mut self, bytes: &[u8], description: &HostTexture) -> Result<Texture, Error> {
        let view = self.upload(description.size, description.encoding == Encoding::Srgb, bytes);
        self.renderer.import_texture(&view, description)
    }

    fn draw(&mut self, screen: Screen, views: &[(&Frame, [u32; 2])]) -> Vec<u8> {
        let mut encoder = self.encoder();
        let prepare = |view: &(&Frame, _)| self.renderer.prepare(&mut encoder, view.0, target_of(screen)).unwrap();
        let prepared: Vec<_> = views.iter().map(prepare).collect();
        self.on(screen, encoder, |this, pass| {
            for (prepared, (frame, corner)) in prepared.into_iter().zip(views) {
                let [[x, y], [width, height]] = [*corner, frame.size_in_pixels()].map(|pair| pair.map(|it| it as f32));
                pass.set_viewport(x, y, width, height, 0.0, 1.0);
                match screen.parts {
                    [] => this.renderer.render(pass, &prepared),
                    parts => parts.iter().for_each(|&it| this.renderer.render_part(pass, &prepared, it)),
                }
            }
        })
    }

    fn import_target(&mut self, description: &HostTexture) -> (Texture, bool) {
        (self.renderer.import_texture(self.target.as_ref().unwrap(), description).unwrap(), false)
    }

    fn batch(&mut self, screen: Screen, frame: &Frame, features: Features, atlas: &Atlas, triangles: &[BatchVertex]) -> Vec<u8> {
        let (device, visibility) = (&self.device, wgpu::ShaderStages::FRAGMENT);
        let ty = wgpu::BindingType::Texture { sample_type: Default::default(), view_dimension: Default::default(), multisampled: false };
        let entries = &[0, 1].map(|binding| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None });
        let layout = &device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries });
        let views = [0, 1].map(|map| self.upload(atlas.size, map == 0, &atlas.maps[map]));
        let resource = |binding| wgpu::BindingResource::TextureView(&views[binding as usize]);
        let entries = &[0, 1].map(|binding| wgpu::BindGroupEntry { binding, resource: resource(binding) });
        let maps = device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries });

        let source = wgpu::ShaderSource::Wgsl((include(2, features) + SHADER).into());
        let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let bind_group_layouts = &[Some(layout), None, Some(self.renderer.bind_group_layout())];
        let layout = wgpu::PipelineLayoutDescriptor { bind_group_layouts, ..Default::default() };
        let attributes = &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4];
        let vertices = wgpu::VertexBufferLayout { array_stride: 32, step_mode: Default::default(), attributes };
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(&device.create_pipeline_layout(&layout)),
            vertex: wgpu::VertexState { module, entry_point: None, compilation_options: Default::default(), buffers: &[vertex_buffer!(vertices)] },
            fragment: Some(wgpu::FragmentState { module, entry_point: None, compilation_options: Default::default(), targets: &[Some(target_of(screen).format.into())] }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        let (contents, usage) = (bytemuck::cast_slice(triangles), wgpu::BufferUsages::VERTEX);
        let buffer = device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage });

        let mut encoder = self.encoder();
        let prepared = self.renderer.prepare(&mut encoder, frame, target_of(screen)).unwrap();
        self.on(screen, encoder, |_, pass| {
            pass.set_pipeline(&pipeline);
            pass.set_bind_group(0, &maps, &[]);
            pass.set_bind_group(2, prepared.bind_group(), &[]);
            pass.set_vertex_buffer(0, buffer.slice(..));
            pass.draw(0..triangles.len() as u32, 0..1);
        })
    }

    /// A host learns of the loss late, so the old renderer must outlast a few more frames.
    fn restart(&mut self, frame: &Frame) {
        self.device.destroy();
        for _ in 0..3 {
            _ = self.device.poll(wgpu::PollType::wait_indefinitely());
            let prepared = self.renderer.prepare(&mut self.encoder(), frame, Format::Rgba8Unorm);
            assert_eq!(prepared.err(), Some(Error::ContextLost));
        }
        *self = Self::new();
    }
}

#[test]
fn what_wgpu_would_panic_on_is_an_error() {
    let mut host = Engine::new();
    let plain = Target::new(Format::Rgba8Unorm);
    let odd = [plain.with_sample_count(16), plain.with_depth_stencil(Format::Depth32FloatStencil8)];
    for target in [Format::Rgba8Uint, Format::Depth32Float].map(Target::new).into_iter().chain(odd) {
        let refused = host.renderer.prepare(&mut host.encoder(), &Frame::new(), target);
        assert!(matches!(refused, Err(Error::Driver(_))), "{target:?}");
    }
    let (sampled, attached) = (Usages::TEXTURE_BINDING, Usages::RENDER_ATTACHMENT);
    for (size, format, samples, usage, fault) in [
        ([4, 4], Format::Rgba8Unorm, 1, attached, "lacks the usage `TEXTURE_BINDING`"),
        ([4, 4], Format::Rgba8Unorm, 4, attached | sampled, "is multisampled, or not two-dimensional"),
        ([4, 4], Format::Rgba32Float, 1, sampled, "is Rgba32Float, which this device cannot filter"),
        ([4, 2], Format::Rgba8Unorm, 1, sampled, "has the size [4, 2], but is described as [4, 4]"),
    ] {
        let view = host.texture(size, format, samples, usage);
        let refused = host.renderer.import_texture(&view, &HostTexture::normal_map([4, 4]));
        assert_eq!(refused.unwrap_err().to_string(), format!("the host's texture {fault}"));
    }
}

#[test]
fn buffers_that_are_reused_before_a_submit_keep_each_views_data() {
    let (mut host, screen) = (Engine::new(), Screen::new([8, 8], Encoding::Srgb));
    let frames = [0xff8040, 0x40a0ff].map(|color| crate::hosts::targets::lit_frame(&mut host, color));
    let expected = host.draw(screen, &[(&frames[0], [0, 0])]);

    let mut encoder = host.encoder();
    let first = host.renderer.prepare(&mut encoder, &frames[0], target_of(screen)).unwrap();
    let view = host.texture([8, 8], target_of(screen).format, 1, Usages::RENDER_ATTACHMENT | Usages::COPY_SRC);
    let attachment = wgpu::RenderPassColorAttachment { view: &view, depth_slice: None, resolve_target: None, ops: Default::default() };
    let pass = wgpu::RenderPassDescriptor { color_attachments: &[Some(attachment)], ..Default::default() };
    host.renderer.render(&mut encoder.begin_render_pass(&pass), &first);
    drop(first);
    _ = host.renderer.prepare(&mut encoder, &frames[1], target_of(screen)).unwrap();
    assert_eq!(host.read(encoder, view.texture()), expected);
}

/// Covers an 8 × 8 view with lit ground, whose colour is the host's own uniform.
const SHARING_SHADER: &str = "
@vertex fn place(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(vec2f(vec2u(index & 1u, index >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment fn paint(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let surface = light2d_surface(vec2f(pixel.x - 4.0, 4.0 - pixel.y));
    return vec4f(light2d_for_target(light2d_shade(albedo.rgb, surface), pixel.xy), 1.0);
}";

#[test]
fn the_lighting_can_share_a_group_with_the_hosts_bindings() {
    use light2d::{Camera, Light, Lighting, Sprite};
    let (mut host, screen) = (Engine::new(), Screen::new([8, 8], Encoding::Srgb));
    let yellow = host.create_texture(&Image::color([1, 1], &[255, 255, 0, 255]));
    let (lights, mut frame) = ([Light::new([1.0, 2.0], 9.0)], Frame::new());
    let ground = Sprite::new(yellow, [0.0; 2]).with_size([8.0; 2]);
    frame.build(&Camera::new([8, 8]), &Lighting::new(&lights), |it| it.sprite(&ground)).unwrap();
    let expected = host.draw(screen, &[(&frame, [0, 0])]);

    let mut encoder = host.encoder();
    let prepared = host.renderer.prepare(&mut encoder, &frame, target_of(screen)).unwrap();
    let (device, binding) = (&host.device, Renderer::BINDINGS);
    let ty = wgpu::BindingType::Buffer { ty: Default::default(), has_dynamic_offset: false, min_binding_size: None };
    let (contents, usage) = (bytemuck::cast_slice(&[1.0_f32, 1.0, 0.0, 1.0]), wgpu::BufferUsages::UNIFORM);
    let albedo = device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage });
    let share = |first_binding, binding| {
        let mut entries = Renderer::bind_group_layout_entries(first_binding);
        entries.push(wgpu::BindGroupLayoutEntry { binding, visibility: wgpu::ShaderStages::FRAGMENT, ty, count: None });
        let layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries });
        let mut entries = prepared.bind_group_entries(first_binding);
        entries.push(wgpu::BindGroupEntry { binding, resource: albedo.as_entire_binding() });
        (device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout: &layout, entries: &entries }), layout)
    };
    // wgpu panics unless both lists have moved off binding 0, and by the same amount.
    share(1, 0);
    let (group, layout) = share(0, binding);

    let source = format!("{}@group(0) @binding({binding}) var<uniform> albedo: vec4f;{SHARING_SHADER}", include(0, frame.features()));
    let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source: wgpu::ShaderSource::Wgsl(source.into()) });
    let layout = wgpu::PipelineLayoutDescriptor { bind_group_layouts: &[Some(&layout)], ..Default::default() };
    let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: Some(&device.create_pipeline_layout(&layout)),
        vertex: wgpu::VertexState { module, entry_point: None, compilation_options: Default::default(), buffers: &[] },
        fragment: Some(wgpu::FragmentState { module, entry_point: None, compilation_options: Default::default(), targets: &[Some(target_of(screen).format.into())] }),
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    });
    let drawn = host.on(screen, encoder, |_, pass| {
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, &group, &[]);
        pass.draw(0..3, 0..1);
    });
    crate::hosts::assert_close(&host, "a shared group", [&drawn, &expected], 1);
}

/// wgpu gives a label back only in an error, so each object is misused to make one.
#[test]
fn errors_name_each_of_a_views_objects_by_its_own_label() {
    let mut host = Engine::new();
    let frame = crate::hosts::targets::lit_frame(&mut host, 0xffffff);
    let views = [(); 2].map(|()| host.renderer.prepare(&mut host.encoder(), &frame, Format::Rgba8Unorm).unwrap());
    let error_of = |misuse: &dyn Fn()| {
        let scope = host.device.push_error_scope(wgpu::ErrorFilter::Validation);
        misuse();
        pollster::block_on(scope.pop()).unwrap().to_string()
    };
    for (view, prepared) in views.iter().enumerate() {
        let entries = prepared.bind_group_entries(0);
        let wgpu::BindingResource::Buffer(uniforms) = &entries[0].resource else { panic!("{entries:?}") };
        let error = error_of(&|| uniforms.buffer.map_async(wgpu::MapMode::Read, .., |_| {}));
        assert!(error.contains(&format!("'light2d view {view} uniforms'")), "{error}");

        let wgpu::BindingResource::TextureView(data) = &entries[2].resource else { panic!("{entries:?}") };
        let as_target = wgpu::TextureViewDescriptor { usage: Some(Usages::RENDER_ATTACHMENT), ..Default::default() };
        data.texture().destroy();
        let error = error_of(&|| _ = data.texture().create_view(&as_target));
        assert!(error.contains(&format!("'light2d view {view} data'")), "{error}");
    }
}
