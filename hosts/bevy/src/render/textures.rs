//! The library's renderer, and its handles for Bevy's images.

use bevy::{
    platform::collections::HashMap,
    prelude::*,
    render::{
        render_asset::RenderAssets,
        render_resource::TextureViewId,
        renderer::{RenderDevice, RenderQueue},
        texture::GpuImage,
    },
};
use light2d::{Alpha, Encoding, HostTexture, Texture, TextureKind, wgpu_29::Renderer};

use crate::warnings::cause;

#[derive(Resource)]
pub(crate) struct Gpu {
    pub renderer: Renderer,
    imported: HashMap<(AssetId<Image>, TextureKind), (TextureViewId, Result<Texture, String>)>,
}

impl FromWorld for Gpu {
    fn from_world(world: &mut World) -> Self {
        let (device, queue) = (world.resource::<RenderDevice>(), world.resource::<RenderQueue>());
        Self { renderer: Renderer::new(device.wgpu_device(), queue), imported: default() }
    }
}

impl Gpu {
    /// The handle of an image as a map of some kind.
    pub fn import(
        &mut self,
        id: AssetId<Image>,
        image: &GpuImage,
        kind: TextureKind,
    ) -> Result<Texture, String> {
        let mut import = || {
            let is_srgb = image.texture_descriptor.format.is_srgb();
            if is_srgb && kind != TextureKind::Color {
                return Err("it reached the GPU as sRGB: load it with `is_srgb` off".into());
            }
            // Bevy takes what any other format holds for linear colour.
            let mut description = HostTexture::color(
                image.size_2d(),
                if is_srgb { Encoding::Srgb } else { Encoding::Float },
                Alpha::Straight,
            );
            description.kind = kind;
            self.renderer.import_texture(&image.texture_view, &description).map_err(cause)
        };
        self.imported
            .entry((id, kind))
            .or_insert_with(|| (image.texture_view.id(), import()))
            .1
            .clone()
    }
}

/// Lets go of the images that have been dropped or reloaded.
pub(super) fn forget_stale(gpu: ResMut<Gpu>, images: Res<RenderAssets<GpuImage>>) {
    let Gpu { renderer, imported } = gpu.into_inner();
    let stale = imported.extract_if(|(id, _), (view, _)| {
        images.get(*id).is_none_or(|it| it.texture_view.id() != *view)
    });
    stale
        .flat_map(|(_, (_, texture))| texture)
        .for_each(|texture| renderer.destroy_texture(texture));
}
