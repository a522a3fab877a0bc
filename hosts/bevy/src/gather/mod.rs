//! Turns components into the library's values, in the main world. Both game logic and the renderer read those.

mod cameras;
mod data_maps;
mod index;
mod lights;
mod occluders;
mod pictures;
mod sources;

use std::{collections::BTreeMap, sync::Arc};

use bevy::{
    asset::AssetEventSystems,
    camera::visibility::{RenderLayers, VisibilitySystems},
    prelude::*,
};
pub(crate) use cameras::CameraLighting;
pub(crate) use index::OccluderIndex;
use light2d_core::internal::Parent;
pub(crate) use pictures::Outlines;
pub(crate) use sources::Sources;

/// The systems of `PostUpdate` that gather lights and occluders, once their transforms and visibility are known. A
/// [`Probe2d`](crate::Probe2d) that runs after them sees this frame's, and one that runs before sees the last frame's.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Light2dSystems;

/// A value that a scene file has made for an entity, and that no component can hold, since it has no `Image`.
#[derive(Component)]
pub(crate) struct Loaded<T: Send + Sync + 'static>(pub T);

/// What the cameras with some `RenderLayers` are lit by.
#[derive(Default)]
pub(crate) struct Stage {
    /// The render world shares these, so the next frame's go into the memory of those before them.
    pub sources: Arc<Sources>,
    spare_sources: Arc<Sources>,
    pub occluders: OccluderIndex,
}

/// A stage for each set of layers that a lit camera has, or with no such camera for the default layer.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Stages(BTreeMap<RenderLayers, Stage>);

impl Stage {
    /// Its lights and occluders, under a camera's settings.
    pub fn lighting<'a>(
        &'a self,
        camera: &'a CameraLighting,
        memory: Option<&'a light2d::FogMemory>,
    ) -> light2d::Lighting<'a> {
        let (mut lighting, sources): (light2d::Lighting<'a>, _) = (camera.settings, &self.sources);
        (lighting.lights, lighting.suns) = (&sources.lights.list.values, &sources.suns.values);
        // That spares the library a search of the lights.
        lighting.time = lighting.time.filter(|_| sources.lights.wavers);
        lighting.silhouettes = &sources.silhouettes.values;
        (lighting.occluders, lighting.fixed_occluders) =
            (self.occluders.moving(), Some(self.occluders.fixed()));
        lighting.baked_light = camera.baked_light.as_ref();
        if let Some(fog) = &mut lighting.fog {
            (fog.viewers, fog.memory) = (&sources.viewers.values, memory);
        }
        lighting
    }

    /// The entity that an item of that lighting came from, and the name of its component.
    pub fn origin_of(&self, item: light2d::Item) -> Option<(Entity, &'static str)> {
        use light2d::Item;
        let sources = &self.sources;
        Some(match item {
            Item::Light(index) => (sources.lights.list.entities[index], "`Light2d`"),
            Item::Sun(index) => (sources.suns.entities[index], "`Sun2d`"),
            Item::Viewer(index) => (sources.viewers.entities[index], "`Viewer2d`"),
            Item::Silhouette(index) => (sources.silhouettes.entities[index], "`Silhouette2d`"),
            Item::Occluder(index) => (self.occluders.moving_entity(index), "`Occluder2d`"),
            _ => return None,
        })
    }
}

/// The part of a transform that lies in the plane.
#[inline]
pub(crate) fn parent_of(transform: &GlobalTransform) -> Parent {
    let affine = transform.affine();
    let [x_axis, y_axis, origin] = [affine.x_axis, affine.y_axis, affine.translation];
    Parent::new([x_axis.x, x_axis.y, y_axis.x, y_axis.y, origin.x, origin.y])
}

/// Whether a camera with some layers sees an entity with others, or with none.
#[inline]
pub(crate) fn sees(camera: &RenderLayers, own: Option<&RenderLayers>) -> bool {
    camera.intersects(own.unwrap_or_default())
}

pub(crate) fn plugin(app: &mut App) {
    let gathered = Light2dSystems
        .after(TransformSystems::Propagate)
        .after(VisibilitySystems::VisibilityPropagate)
        .after(AssetEventSystems);
    // As one system, they spare the executor a hop between threads for each.
    let gather = pictures::forget_changed
        .pipe(cameras::warn_if_none_is_lit)
        .pipe(cameras::gather)
        .pipe(sources::gather)
        .pipe(occluders::gather)
        .pipe(cameras::reveal);
    app.init_resource::<Stages>()
        .init_resource::<pictures::Pictures>()
        .configure_sets(PostUpdate, gathered)
        .add_systems(PostUpdate, gather.in_set(Light2dSystems))
        .add_systems(PostUpdate, data_maps::mark_as_linear.before(AssetEventSystems));
}
