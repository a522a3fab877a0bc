//! Makes textures.

use light2d_core::{
    Encoding, Error, HostTexture, TextureKind,
    backend::{Level, Texels},
};

use super::{compat, label, wgpu};

pub(super) fn extent([width, height]: [u32; 2]) -> wgpu::Extent3d {
    wgpu::Extent3d { width, height, depth_or_array_layers: 1 }
}

pub(super) fn create(
    device: &wgpu::Device,
    label: &str,
    size: [u32; 2],
    mip_level_count: u32,
    format: wgpu::TextureFormat,
    filling: wgpu::TextureUsages,
) -> wgpu::TextureView {
    let label = Some(label);
    let texture = device.create_texture(&compat::texture_descriptor! {
    label,
    size: extent(size),
    mip_level_count,
    sample_count: 1,
    dimension: wgpu::TextureDimension::D2,
    format,
    usage: wgpu::TextureUsages::TEXTURE_BINDING | filling,
    view_formats: &[],
    });
    texture.create_view(&wgpu::TextureViewDescriptor { label, ..Default::default() })
}

/// A texel to bind where there is nothing to read.
pub(super) fn blank(
    device: &wgpu::Device,
    name: &str,
    format: wgpu::TextureFormat,
) -> wgpu::TextureView {
    let label = label::of(format_args!("blank {name}"));
    create(device, &label, [1, 1], 1, format, wgpu::TextureUsages::COPY_DST)
}

/// One of a sprite's maps. `number` goes into its label.
pub(super) fn create_map(
    device: &wgpu::Device,
    queue: &wgpu::Queue,
    Texels { levels, is_srgb, .. }: &Texels,
    number: u64,
) -> wgpu::TextureView {
    let plain = wgpu::TextureFormat::Rgba8Unorm;
    let format = if *is_srgb { plain.add_srgb_suffix() } else { plain };
    let view = create(
        device,
        &label::of(format_args!("texture {number}")),
        levels[0].size(),
        levels.len() as u32,
        format,
        wgpu::TextureUsages::COPY_DST,
    );
    for (mip_level, level) in (0..).zip(levels) {
        write(queue, &view, (mip_level, [0, 0]), level);
    }
    view
}

/// Puts some texels at a place in one level of a map.
pub(super) fn write(
    queue: &wgpu::Queue,
    view: &wgpu::TextureView,
    (mip_level, [x, y]): (u32, [u32; 2]),
    texels: &Level,
) {
    let (origin, bytes_per_row) = (wgpu::Origin3d { x, y, z: 0 }, Some(4 * texels.size()[0]));
    queue.write_texture(
        wgpu::TexelCopyTextureInfo { mip_level, origin, ..view.texture().as_image_copy() },
        texels.bytes(),
        wgpu::TexelCopyBufferLayout { bytes_per_row, ..Default::default() },
        extent(texels.size()),
    );
}

/// Refuses a host's texture that wgpu would panic on, or that is not as it is described.
pub(super) fn check_host(
    device: &wgpu::Device,
    texture: &wgpu::Texture,
    description: &HostTexture,
) -> Result<(), Error> {
    let (format, size) = (texture.format(), [texture.width(), texture.height()]);
    let filterable = Some(wgpu::TextureSampleType::Float { filterable: true });
    let decodes = description.kind == TextureKind::Color && description.encoding == Encoding::Srgb;
    let fault = if !texture.usage().contains(wgpu::TextureUsages::TEXTURE_BINDING) {
        "lacks the usage `TEXTURE_BINDING`".into()
    } else if texture.sample_count() != 1 || texture.dimension() != wgpu::TextureDimension::D2 {
        "is multisampled, or not two-dimensional".into()
    } else if format.sample_type(None, Some(device.features())) != filterable {
        format!("is {format:?}, which this device cannot filter")
    } else if size != description.size {
        format!("has the size {size:?}, but is described as {:?}", description.size)
    } else if decodes && format.add_srgb_suffix() == format.remove_srgb_suffix() {
        format!("is {format:?}, but is described as sRGB")
    } else {
        return Ok(());
    };
    Err(Error::Driver(format!("the host's texture {fault}")))
}
