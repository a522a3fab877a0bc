//! What wgpu 29 spells in its own way.

use super::wgpu;

macro_rules! texture_descriptor {
    ($($fields:tt)*) => { wgpu::TextureDescriptor { $($fields)* } };
}
pub(super) use texture_descriptor;

pub(super) fn vertex_buffer<T>(layout: T) -> T {
    layout
}

/// The memory of part of a mapped buffer, unless the device is lost.
///
/// This version panics on a lost device's memory, so first a write to `spare` asks if it is lost.
pub(super) fn memory(
    slice: wgpu::BufferSlice<'_>,
    queue: &wgpu::Queue,
    spare: &wgpu::Buffer,
) -> Option<wgpu::BufferViewMut> {
    queue.write_buffer_with(spare, 0, wgpu::BufferSize::new(spare.size())?)?;
    Some(slice.get_mapped_range_mut())
}

/// The contents of part of a buffer that has just been mapped.
pub(super) fn mapped(slice: wgpu::BufferSlice<'_>) -> Option<wgpu::BufferView> {
    Some(slice.get_mapped_range())
}
