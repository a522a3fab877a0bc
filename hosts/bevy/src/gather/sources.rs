//! Gathers lights, suns, viewers and silhouettes for each frame. The library finds a light's cached shadow by its
//! place, so their order does not matter.

use bevy::{camera::visibility::RenderLayers, prelude::*, sprite::Anchor};
use light2d_core::internal::Parent;

use super::{
    Loaded, Outlines, Stages,
    lights::{LightQuery, Lights},
    parent_of,
    pictures::Pictures,
    sees,
};
use crate::{LitMaterial, Mirror, Silhouette2d, Sun2d, Viewer2d, warnings::Warnings};

/// Values, and the entity that each came from.
#[derive(Clone)]
pub(crate) struct List<T> {
    pub values: Vec<T>,
    pub entities: Vec<Entity>,
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self { values: Vec::new(), entities: Vec::new() }
    }
}

type Placed<'a, Item> =
    (Item, (Entity, &'a GlobalTransform, &'a InheritedVisibility, Option<&'a RenderLayers>));

/// Those of some entities that a camera with these layers sees.
pub(super) fn shown<'a, Item>(
    layers: &RenderLayers,
    items: impl IntoIterator<Item = Placed<'a, Item>>,
) -> impl Iterator<Item = (Item, Entity, &'a GlobalTransform)> {
    let sees_default = sees(layers, None);
    items.into_iter().filter_map(move |(item, (entity, transform, visibility, own))| {
        let is_shown = visibility.get() && own.map_or(sees_default, |own| layers.intersects(own));
        is_shown.then_some((item, entity, transform))
    })
}

impl<T> List<T> {
    /// Takes what `make` gives for each that is [`shown`].
    fn refill<'a, Item>(
        &mut self,
        layers: &RenderLayers,
        items: impl IntoIterator<Item = Placed<'a, Item>>,
        mut make: impl FnMut(Entity, Item, &Parent) -> Option<T>,
    ) {
        self.values.clear();
        self.entities.clear();
        for (item, entity, transform) in shown(layers, items) {
            if let Some(value) = make(entity, item, &parent_of(transform)) {
                self.values.push(value);
                self.entities.push(entity);
            }
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Sources {
    pub lights: Lights,
    pub suns: List<light2d::Sun>,
    pub viewers: List<light2d::Viewer>,
    pub silhouettes: List<light2d::Silhouette>,
}

pub(super) type Place =
    (Entity, &'static GlobalTransform, &'static InheritedVisibility, Option<&'static RenderLayers>);

pub(super) fn gather(
    lights: LightQuery,
    suns: Query<(&Sun2d, Place)>,
    viewers: Query<(&Viewer2d, Place)>,
    silhouettes: Query<(
        (
            &Silhouette2d,
            Option<(&Sprite, &Anchor)>,
            Option<&LitMaterial>,
            Option<&Loaded<light2d::Silhouette>>,
        ),
        Place,
    )>,
    (mut stages, mut pictures): (ResMut<Stages>, ResMut<Pictures>),
    (outlines, warnings): (Outlines, Res<Warnings>),
) {
    for (layers, stage) in stages.iter_mut() {
        std::mem::swap(&mut stage.sources, &mut stage.spare_sources);
        let sources = std::sync::Arc::make_mut(&mut stage.sources);
        sources.lights.refill(layers, &lights, |entity, cookie| {
            warnings.ok(entity, "`Light2d`", pictures.cookie(cookie, &outlines.images))?
        });
        sources.suns.refill(layers, suns, |_, own, parent| {
            let mut sun = own.to_core();
            parent.sun(&mut sun);
            Some(sun)
        });
        sources.viewers.refill(layers, viewers, |_, own, parent| {
            let mut viewer = own.to_core();
            viewer.fade = own.fade.unwrap_or(light2d::Viewer::new([0.0; 2], own.range).fade);
            parent.viewer(&mut viewer);
            Some(viewer)
        });
        sources.silhouettes.refill(
            layers,
            silhouettes,
            |entity, (own, sprite, material, loaded), parent| {
                let made = match (loaded, sprite) {
                    (Some(Loaded(loaded)), _) => {
                        Ok(Some(loaded.clone().with_position(parent.point([0.0; 2]))))
                    }
                    (None, Some(sprite)) => {
                        silhouette_of(sprite, material, parent, &outlines, &mut pictures)
                    }
                    (None, None) => Err("it needs a `Sprite` on the same entity".into()),
                };
                let silhouette = warnings.ok(entity, "`Silhouette2d`", made)??;
                let opacity = silhouette.opacity * own.opacity;
                Some(silhouette.with_opacity(opacity).with_layers(own.layers))
            },
        );
    }
}

fn silhouette_of(
    (sprite, anchor): (&Sprite, &Anchor),
    material: Option<&LitMaterial>,
    parent: &Parent,
    outlines: &Outlines,
    pictures: &mut Pictures,
) -> Result<Option<light2d::Silhouette>, String> {
    let Some((region, mut outline)) = outlines.of(sprite, anchor) else { return Ok(None) };
    outline.transform = parent.transform(outline.transform);
    outline.material = material.map(Mirror::to_core).unwrap_or_default();
    outline.material.upright.iter_mut().for_each(|upright| parent.upright(upright));
    let cutout = pictures.cutout(sprite.image.id(), region, &outlines.images)?;
    Ok(cutout
        .map(|cutout| light2d::Silhouette::of(&outline, &cutout, &light2d::Camera::new([0, 0]))))
}
