//! Makes textures.

use light2d_core::{TextureKind, backend::Level};

use super::{LABEL, wgpu};

pub(super) fn extent([width, height]: [u32; 2]) -> wgpu::Extent3d {
    wgpu::Extent3d { width, height, depth_or_array_layers: 1 }
}

pub(super) fn create(
    device: &wgpu::Device,
    size: [u32; 2],
    mip_level_count: u32,
    format: wgpu::TextureFormat,
) -> wgpu::Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: LABEL,
        size: extent(size),
        mip_level_count,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
        view_formats: &[],
        texture_binding_view_dimension: None,
    })
}

/// A sprite's texture or normal map.
pub(super) fn create_map(
    device: &wgpu::Device,
    queue: &wgpu::Queue,
    kind: TextureKind,
    levels: &[Level],
) -> wgpu::Texture {
    let plain = wgpu::TextureFormat::Rgba8Unorm;
    let format = if kind.is_srgb() { plain.add_srgb_suffix() } else { plain };
    let texture = create(device, levels[0].size(), levels.len() as u32, format);
    for (mip_level, level) in (0..).zip(levels) {
        let bytes_per_row = Some(4 * level.size()[0]);
        queue.write_texture(
            wgpu::TexelCopyTextureInfo { mip_level, ..texture.as_image_copy() },
            level.bytes(),
            wgpu::TexelCopyBufferLayout { bytes_per_row, ..Default::default() },
            extent(level.size()),
        );
    }
    texture
}
