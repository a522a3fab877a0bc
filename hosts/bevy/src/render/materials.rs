//! Each entity's material, and its place in a frame.

use std::sync::Arc;

use bevy::{
    ecs::{entity::EntityHashMap, system::SystemParam},
    platform::collections::HashMap,
    prelude::*,
    render::{
        Extract, render_asset::RenderAssets, render_resource::TextureViewDimension,
        texture::GpuImage,
    },
};
use light2d::{Material, TextureKind};

use super::{textures::Gpu, views::LitView};
use crate::{Blend, LitMaterial, Mirror, Unlit, gather::parent_of, warnings::Warnings};

/// A material's normal, height, specular and emissive maps.
pub(super) type Maps = [Option<AssetId<Image>>; 4];

/// A material that has no textures yet.
#[derive(Default, PartialEq)]
pub(super) struct Extracted {
    core: Material,
    maps: Maps,
    /// The scale of its height map, and whether that is for a three-quarter view.
    heights: (f32, bool),
}

impl Extracted {
    pub fn new(material: Option<&LitMaterial>, is_unlit: bool) -> Self {
        let heights = material.and_then(|it| it.height_map.as_ref());
        Self {
            core: material.map(Mirror::to_core).unwrap_or_default().with_lit(!is_unlit),
            maps: material.map(LitMaterial::maps).unwrap_or_default(),
            heights: heights.map(|map| (map.scale, map.three_quarter)).unwrap_or_default(),
        }
    }
}

/// Those of the entities that have one. A crowd of entities whose materials are equal shares one.
#[derive(Resource, Default)]
pub(super) struct Materials {
    by_entity: EntityHashMap<Arc<Extracted>>,
    plain: Arc<Extracted>,
}

pub(super) fn extract(
    mut materials: ResMut<Materials>,
    changed: Extract<Query<Entity, Or<(Changed<LitMaterial>, Added<Unlit>)>>>,
    all: Extract<Query<(Option<&LitMaterial>, Has<Unlit>), Or<(With<LitMaterial>, With<Unlit>)>>>,
    mut removed: Extract<(RemovedComponents<LitMaterial>, RemovedComponents<Unlit>)>,
    mut latest: Local<HashMap<Maps, Arc<Extracted>>>,
) {
    let (without_material, without_marker) = &mut *removed;
    for entity in without_material.read().chain(without_marker.read()).chain(&*changed) {
        let Ok((material, is_unlit)) = all.get(entity) else {
            materials.by_entity.remove(&entity);
            continue;
        };
        let extracted = Extracted::new(material, is_unlit);
        let shared = latest.entry(extracted.maps).or_default();
        if **shared != extracted {
            *shared = Arc::new(extracted);
        }
        materials.by_entity.insert(entity, shared.clone());
    }
    latest.retain(|_, shared| Arc::strong_count(shared) > 1);
}

/// A material as one frame has it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stored {
    pub number: u32,
    /// Those that have loaded, and can be bound.
    pub maps: Maps,
    pub blend: Blend,
}

/// Stores materials in frames.
#[derive(SystemParam)]
pub(super) struct Recorder<'w> {
    materials: Res<'w, Materials>,
    pub gpu: ResMut<'w, Gpu>,
    pub images: Res<'w, RenderAssets<GpuImage>>,
    pub warnings: Res<'w, Warnings>,
}

impl Recorder<'_> {
    /// Stores the material of a main-world entity whose maps are of some dimension, unless the frame has it already.
    pub fn store(
        &mut self,
        view: &mut LitView,
        entity: Entity,
        transform: &GlobalTransform,
        dimension: TextureViewDimension,
    ) -> Stored {
        let extracted = self.materials.by_entity.get(&entity).unwrap_or(&self.materials.plain);
        let key = (Arc::as_ptr(extracted).addr(), dimension);
        if let Some(stored) = view.materials.get(&key) {
            return *stored;
        }
        let (extracted, parent) = (extracted.clone(), parent_of(transform));
        let (mut material, mut maps) = self.with_maps(entity, &extracted, dimension);
        material.upright.iter_mut().for_each(|upright| parent.upright(upright));
        material.height_map.iter_mut().for_each(|map| map.scale *= parent.scale());
        let number =
            view.frame.canvas().host_material(&material, parent.point([0.0; 2])).unwrap_or_else(
                || {
                    view.frame
                        .skipped()
                        .last()
                        .iter()
                        .for_each(|it| self.warnings.skip(entity, "`LitMaterial`", it.problem));
                    maps = default();
                    view.frame.canvas().host_material(&default(), [0.0; 2]).unwrap_or_default()
                },
            );
        let stored = Stored { number, maps, blend: Blend::from_core(&material.blend) };
        if material.upright.is_none() && material.height_map.is_none() {
            view.materials.insert(key, stored);
        }
        stored
    }

    /// A material with those of its maps that are on the GPU and fit, and which those are.
    pub fn with_maps(
        &mut self,
        entity: Entity,
        extracted: &Extracted,
        dimension: TextureViewDimension,
    ) -> (Material, Maps) {
        let kinds = [
            (TextureKind::NormalMap, "normal map"),
            (TextureKind::HeightMap, "height map"),
            (TextureKind::Color, "specular map"),
            (TextureKind::Color, "emissive map"),
        ];
        let textures: [_; 4] = std::array::from_fn(|index| {
            let (id, (kind, what)) = (extracted.maps[index]?, kinds[index]);
            let image = self.images.get(id)?;
            let imported = match (dimension_of(image), dimension) {
                (found, needed) if found == needed => self.gpu.import(id, image, kind),
                (found, needed) => Err(format!(
                    "it is {found:?}, but must be {needed:?} as the entity's own image is"
                )),
            };
            self.warnings.ok(entity, what, imported)
        });
        let ([normals, heights, specular, emissive], (scale, three_quarter)) =
            (textures, extracted.heights);
        let mut material = specular.into_iter().fold(extracted.core, Material::with_specular_map);
        material = emissive.into_iter().fold(material, Material::with_emissive_map);
        // An emissive colour must not show all over while its map is loading.
        if extracted.maps[3].is_some() && emissive.is_none() {
            material.emissive = light2d::Color::BLACK;
        }
        material.normal_map = normals;
        material.height_map =
            heights.map(|it| light2d::HeightMap::new(it, scale).with_three_quarter(three_quarter));
        (material, std::array::from_fn(|index| textures[index].and(extracted.maps[index])))
    }
}

fn dimension_of(image: &GpuImage) -> TextureViewDimension {
    let is_array = image.texture_descriptor.size.depth_or_array_layers > 1;
    let natural = if is_array { TextureViewDimension::D2Array } else { TextureViewDimension::D2 };
    image.texture_view_descriptor.as_ref().and_then(|view| view.dimension).unwrap_or(natural)
}
