//! The layouts that the pipelines take, and the bind groups for them.

use light2d_core::backend::FrameTexture;

use super::{MAPS, frame_texture::format_of, label, layout, texture, wgpu};

#[derive(Clone, Debug)]
pub(super) struct Layouts {
    pub frame: wgpu::BindGroupLayout,
    pub maps: wgpu::BindGroupLayout,
    pub inputs: wgpu::BindGroupLayout,
}

/// Makes bind groups.
#[derive(Debug)]
pub(super) struct Groups {
    device: wgpu::Device,
    pub layouts: Layouts,
    pub sampler: wgpu::Sampler,
    /// Of integers, and of floats.
    blanks: [wgpu::TextureView; 2],
}

impl Groups {
    pub fn new(device: &wgpu::Device) -> Self {
        let create_layout = |name, entries: &[_]| {
            let name = label::of(name);
            let label = Some(&*name);
            device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label, entries })
        };
        Self {
            device: device.clone(),
            layouts: Layouts {
                frame: create_layout("frame layout", &layout::of_frame(0)),
                maps: create_layout("map layout", &layout::of_maps()),
                inputs: create_layout("step input layout", &layout::of_inputs()),
            },
            sampler: device.create_sampler(&wgpu::SamplerDescriptor {
                label: Some(&label::of("sampler")),
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                mipmap_filter: wgpu::MipmapFilterMode::Linear,
                ..Default::default()
            }),
            blanks: [("integers", false), ("floats", true)]
                .map(|(name, is_float)| texture::blank(device, name, format_of(is_float))),
        }
    }

    /// Stands in for one of a frame's textures that is not filled, or is being drawn into.
    pub fn blank(&self, kind: FrameTexture) -> &wgpu::TextureView {
        &self.blanks[usize::from(kind.is_float)]
    }

    pub fn frame<'a>(
        &'a self,
        label: &str,
        uniforms: &'a wgpu::Buffer,
        textures: impl Iterator<Item = &'a wgpu::TextureView>,
    ) -> wgpu::BindGroup {
        self.bind(
            label,
            &self.layouts.frame,
            &layout::frame_entries(0, (uniforms, &self.sampler), textures),
        )
    }

    pub fn inputs<'a>(
        &self,
        label: &str,
        textures: impl Iterator<Item = &'a wgpu::TextureView>,
    ) -> wgpu::BindGroup {
        self.bind(
            label,
            &self.layouts.inputs,
            &layout::entries(0, textures.map(wgpu::BindingResource::TextureView)),
        )
    }

    pub fn maps(&self, label: &str, maps: [&wgpu::TextureView; MAPS]) -> wgpu::BindGroup {
        self.bind(
            label,
            &self.layouts.maps,
            &layout::entries(0, maps.map(wgpu::BindingResource::TextureView)),
        )
    }

    fn bind(
        &self,
        label: &str,
        layout: &wgpu::BindGroupLayout,
        entries: &[wgpu::BindGroupEntry<'_>],
    ) -> wgpu::BindGroup {
        self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some(label),
            layout,
            entries,
        })
    }
}
