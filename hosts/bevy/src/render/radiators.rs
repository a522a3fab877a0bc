//! The sprites that shed bounce light. They count from outside the view too, so Bevy's visible ones are not enough.

use bevy::{
    camera::visibility::RenderLayers,
    prelude::*,
    render::{Extract, render_resource::TextureViewDimension},
    sprite::Anchor,
};
use light2d::TextureKind;

use super::{
    materials::{Extracted, Recorder},
    views::LitViews,
};
use crate::{
    Lighting2d, LitMaterial, Unlit,
    gather::{Outlines, parent_of, sees},
};

struct Radiator {
    entity: Entity,
    image: AssetId<Image>,
    region: [u32; 4],
    outline: light2d::Sprite,
    material: Extracted,
    layers: Option<RenderLayers>,
}

#[derive(Resource, Default)]
pub(super) struct Radiators(Vec<Radiator>);

pub(super) fn extract(
    mut radiators: ResMut<Radiators>,
    cameras: Extract<Query<&Lighting2d>>,
    sprites: Extract<
        Query<(
            Entity,
            &LitMaterial,
            Has<Unlit>,
            (&Sprite, &Anchor),
            &GlobalTransform,
            &InheritedVisibility,
            Option<&RenderLayers>,
        )>,
    >,
    outlines: Extract<Outlines>,
) {
    radiators.0.clear();
    if cameras.iter().all(|lighting| lighting.bounce.is_none()) {
        return;
    }
    for (entity, material, is_unlit, (sprite, anchor), transform, visibility, layers) in &sprites {
        if material.radiate != 0.0
            && visibility.get()
            && let Some((region, mut outline)) = outlines.of(sprite, anchor)
        {
            outline.transform = parent_of(transform).transform(outline.transform);
            let (image, material) = (sprite.image.id(), Extracted::new(Some(material), is_unlit));
            radiators.0.push(Radiator {
                entity,
                image,
                region,
                outline,
                material,
                layers: layers.cloned(),
            });
        }
    }
}

pub(super) fn record(
    radiators: Res<Radiators>,
    mut views: ResMut<LitViews>,
    mut recorder: Recorder,
) {
    for radiator in &radiators.0 {
        let Some(image) = recorder.images.get(radiator.image) else { continue };
        let texture = recorder.gpu.import(radiator.image, image, TextureKind::Color);
        let Some(texture) = recorder.warnings.ok(radiator.entity, "`radiate`", texture) else {
            continue;
        };
        let mut sprite = radiator.outline;
        let (material, _) =
            recorder.with_maps(radiator.entity, &radiator.material, TextureViewDimension::D2);
        sprite.material = material.with_texture(texture).with_region(radiator.region);
        for view in
            views.values_mut().filter(|view| sees(&view.lighting.layers, radiator.layers.as_ref()))
        {
            let skipped = view.frame.skipped().len();
            view.frame.canvas().radiate(&sprite);
            for invalid in &view.frame.skipped()[skipped..] {
                recorder.warnings.skip(radiator.entity, "`radiate`", invalid.problem);
            }
        }
    }
}
