//! What wgpu 31 spells in its own way.

use super::wgpu;

macro_rules! texture_descriptor {
    ($($fields:tt)*) => { wgpu::TextureDescriptor { texture_binding_view_dimension: None, $($fields)* } };
}
pub(super) use texture_descriptor;

pub(super) fn vertex_buffer<T>(layout: T) -> Option<T> {
    Some(layout)
}

/// The memory of part of a mapped buffer, unless the device is lost.
pub(super) fn memory(
    slice: wgpu::BufferSlice<'_>,
    _: &wgpu::Queue,
    _: &wgpu::Buffer,
) -> Option<wgpu::BufferViewMut> {
    slice.get_mapped_range_mut().ok()
}

/// The contents of part of a buffer that has just been mapped.
pub(super) fn mapped(slice: wgpu::BufferSlice<'_>) -> Option<wgpu::BufferView> {
    slice.get_mapped_range().ok()
}
