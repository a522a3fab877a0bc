//! The bindings that the lighting takes, for the renderer's own group or one that a host shares.

use light2d_core::backend::{FRAME_TEXTURES, FrameTexture, STEP_INPUTS};

use super::{MAPS, wgpu};

/// The uniform buffer, the sampler, and the eight textures that hosts are told to leave room for.
pub(super) const RESERVED: u32 = 10;
const _: () = assert!(2 + FRAME_TEXTURES.len() <= RESERVED as usize);

/// Binding numbers from `first` on. They stop rising at the largest, which wgpu then refuses.
fn bindings(first: u32) -> impl Iterator<Item = u32> {
    (0..).map(move |index| first.saturating_add(index))
}

fn layout_entries(
    first_binding: u32,
    types: impl IntoIterator<Item = wgpu::BindingType>,
) -> Vec<wgpu::BindGroupLayoutEntry> {
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entry = |(binding, ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    bindings(first_binding).zip(types).map(entry).collect()
}

fn texture(sample_type: wgpu::TextureSampleType) -> wgpu::BindingType {
    let view_dimension = wgpu::TextureViewDimension::D2;
    wgpu::BindingType::Texture { sample_type, view_dimension, multisampled: false }
}

fn binding_of(kind: &FrameTexture) -> wgpu::BindingType {
    use wgpu::TextureSampleType::{Float, Uint};
    texture(if kind.is_float { Float { filterable: kind.is_filtered } } else { Uint })
}

/// The layout of a frame's lighting.
pub(super) fn of_frame(first_binding: u32) -> Vec<wgpu::BindGroupLayoutEntry> {
    let uniforms = wgpu::BindingType::Buffer {
        ty: wgpu::BufferBindingType::Uniform,
        has_dynamic_offset: false,
        min_binding_size: None,
    };
    let sampler = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
    layout_entries(
        first_binding,
        [uniforms, sampler].into_iter().chain(FRAME_TEXTURES.iter().map(binding_of)),
    )
}

/// The layout of a step's inputs.
pub(super) fn of_inputs() -> Vec<wgpu::BindGroupLayoutEntry> {
    layout_entries(0, STEP_INPUTS.iter().map(binding_of))
}

/// The layout of a sprite's maps.
pub(super) fn of_maps() -> Vec<wgpu::BindGroupLayoutEntry> {
    layout_entries(0, [texture(wgpu::TextureSampleType::Float { filterable: true }); MAPS])
}

/// Numbers some resources in turn.
pub(super) fn entries<'a>(
    first_binding: u32,
    resources: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
) -> Vec<wgpu::BindGroupEntry<'a>> {
    let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
    bindings(first_binding).zip(resources).map(entry).collect()
}

/// A frame's resources, in the order of [`of_frame`].
pub(super) fn frame_entries<'a>(
    first_binding: u32,
    (uniforms, sampler): (&'a wgpu::Buffer, &'a wgpu::Sampler),
    textures: impl Iterator<Item = &'a wgpu::TextureView>,
) -> Vec<wgpu::BindGroupEntry<'a>> {
    let shared = [uniforms.as_entire_binding(), wgpu::BindingResource::Sampler(sampler)];
    let textures = textures.map(wgpu::BindingResource::TextureView);
    entries(first_binding, shared.into_iter().chain(textures))
}
