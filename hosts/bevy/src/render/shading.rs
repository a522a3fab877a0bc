//! What a lit draw sets: its pipeline, and the bind group with the lighting and its maps.

use bevy::{
    ecs::system::SystemParam,
    platform::collections::HashMap,
    prelude::*,
    render::{
        render_asset::RenderAssets,
        render_phase::TrackedRenderPass,
        render_resource::*,
        renderer::{RenderDevice, RenderQueue},
        sync_world::MainEntity,
        texture::{FallbackImage, GpuImage},
    },
    sprite_render::Mesh2dPipeline,
};
use light2d::{Features, wgpu_29::Prepared};

use super::{
    materials::{Maps, Stored},
    pipelines::{Base, FIRST_BINDING, LitPipelines, group_layout},
};

/// Names a pipeline and a bind group of one view's. They are made once its frame is finished.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Shading {
    index: usize,
    /// Where a mesh's material is in the buffer of their numbers. Sprites have theirs in their vertices.
    offset: u32,
}

/// The resources of a bind group, but for the lighting's.
type GroupKey = ([TextureViewId; 4], SamplerId, Option<BufferId>);

#[derive(Default)]
pub(super) struct Shadings {
    wanted: Vec<(Base, Maps)>,
    indices: HashMap<(Base, Maps), usize>,
    numbers: DynamicUniformBuffer<UVec4>,
    offsets: HashMap<u32, u32>,
    /// Those of the items that keep their own draw function, by the entities that an item has.
    pub of_items: HashMap<(Entity, MainEntity), Shading>,
    /// For each that is wanted, its pipeline, and its group unless the frame has failed.
    resolved: Vec<(CachedRenderPipelineId, Option<BindGroup>)>,
    /// The groups of the last frame, and the library's own group with the same lighting.
    groups: HashMap<GroupKey, BindGroup>,
    lighting: Option<wgpu::BindGroup>,
}

impl Shadings {
    pub fn clear(&mut self) {
        self.wanted.clear();
        self.indices.clear();
        self.numbers.clear();
        self.offsets.clear();
        self.of_items.clear();
        self.resolved.clear();
    }

    pub fn want(&mut self, base: Base, material: Stored) -> Shading {
        let index = *self.indices.entry((base, material.maps)).or_insert_with_key(|key| {
            self.wanted.push(*key);
            self.wanted.len() - 1
        });
        let number = if matches!(base, Base::Sprites(..)) { 0 } else { material.number };
        Shading {
            index,
            offset: *self
                .offsets
                .entry(number)
                .or_insert_with(|| self.numbers.push(&UVec4::splat(number))),
        }
    }

    /// Sets a shading's bind group, and returns its pipeline.
    pub fn bind<'w>(
        &'w self,
        Shading { index, offset }: Shading,
        pass: &mut TrackedRenderPass<'w>,
    ) -> Option<CachedRenderPipelineId> {
        let (pipeline, group) = self.resolved.get(index)?;
        group
            .iter()
            .for_each(|group| pass.set_bind_group(self.wanted[index].0.group(), group, &[offset]));
        Some(*pipeline)
    }
}

/// Makes the pipelines and the bind groups that views want.
#[derive(SystemParam)]
pub(super) struct Binder<'w> {
    pipelines: ResMut<'w, LitPipelines>,
    cache: ResMut<'w, PipelineCache>,
    meshes: Res<'w, Mesh2dPipeline>,
    images: Res<'w, RenderAssets<GpuImage>>,
    fallback: Res<'w, FallbackImage>,
    device: Res<'w, RenderDevice>,
    queue: Res<'w, RenderQueue>,
}

impl Binder<'_> {
    pub fn resolve(&mut self, shadings: &mut Shadings, lighting: Option<(&Prepared, Features)>) {
        shadings.numbers.write_buffer(&self.device, &self.queue);
        let mut earlier = std::mem::take(&mut shadings.groups);
        let own_group = lighting.map(|(prepared, _)| prepared.bind_group().clone());
        if std::mem::replace(&mut shadings.lighting, own_group) != shadings.lighting {
            earlier.clear();
        }
        for &(base, maps) in &shadings.wanted {
            let pipeline =
                self.pipelines.get(base, lighting.map(|it| it.1), &mut self.cache, &self.meshes);
            let group = lighting.zip(shadings.numbers.binding()).map(|((prepared, _), numbers)| {
                let (images, blank) =
                    (maps.map(|map| self.images.get(map?)), self.fallback.get(base.dimension()));
                let sampler = &images.into_iter().flatten().next().unwrap_or(blank).sampler;
                let views = images.map(|image| &image.unwrap_or(blank).texture_view);
                let key = (
                    views.map(TextureView::id),
                    sampler.id(),
                    shadings.numbers.buffer().map(Buffer::id),
                );
                let create = || {
                    let own = [numbers, BindingResource::Sampler(sampler)]
                        .into_iter()
                        .chain(views.map(|it| BindingResource::TextureView(it)));
                    let mut entries = prepared.bind_group_entries(0);
                    entries.extend(
                        (FIRST_BINDING..)
                            .zip(own)
                            .map(|(binding, resource)| BindGroupEntry { binding, resource }),
                    );
                    let layout = self.cache.get_bind_group_layout(&group_layout(base.dimension()));
                    self.device.create_bind_group("light2d group", &layout, &entries)
                };
                shadings
                    .groups
                    .entry(key)
                    .or_insert_with(|| earlier.remove(&key).unwrap_or_else(create))
                    .clone()
            });
            shadings.resolved.push((pipeline, group));
        }
    }
}
