//! Turns a loaded scene into components.

use bevy::{
    camera::visibility::RenderLayers,
    platform::collections::{HashMap, HashSet},
    prelude::*,
};
use light2d::scene::Scene;

use super::{LightingFrom, LitScene, LitSceneLights, LitSceneRoot};
use crate::{
    FogMemory2d, Light2d, Lighting2d, Mirror, Occluder2d, Silhouette2d, Sun2d, Viewer2d,
    gather::Loaded,
};

/// Marks a child that a scene has spawned.
#[derive(Component)]
pub(super) struct FromScene;

fn loaded(events: &mut MessageReader<AssetEvent<LitScene>>) -> HashSet<AssetId<LitScene>> {
    let id_of = |event: &AssetEvent<_>| match *event {
        AssetEvent::Added { id } | AssetEvent::Modified { id } => Some(id),
        _ => None,
    };
    events.read().filter_map(id_of).collect()
}

pub(super) fn spawn_children(
    mut commands: Commands,
    roots: Query<(Entity, AnyOf<(Ref<LitSceneRoot>, Ref<LitSceneLights>)>, Option<&RenderLayers>)>,
    (children, spawned): (Query<&Children>, Query<(), With<FromScene>>),
    (scenes, mut events): (Res<Assets<LitScene>>, MessageReader<AssetEvent<LitScene>>),
    (mut without_root, mut without_lights): (
        RemovedComponents<LitSceneRoot>,
        RemovedComponents<LitSceneLights>,
    ),
) {
    let despawn_from = |commands: &mut Commands, root: Entity| {
        let own = children
            .relationship_sources::<Children>(root)
            .filter(|child| spawned.contains(*child));
        own.for_each(|child| commands.entity(child).try_despawn());
    };
    without_root
        .read()
        .chain(without_lights.read())
        .for_each(|root| despawn_from(&mut commands, root));
    let loaded = loaded(&mut events);
    for (root, (whole, lights), layers) in &roots {
        let wanted = whole
            .as_ref()
            .map(|it| (it.id(), it.is_changed()))
            .or(lights.map(|it| (it.id(), it.is_changed())));
        let Some((id, _)) = wanted.filter(|(id, is_changed)| *is_changed || loaded.contains(id))
        else {
            continue;
        };
        despawn_from(&mut commands, root);
        if let Some(asset) = scenes.get(id) {
            Spawner { commands: &mut commands, root, layers }.spawn(&asset.scene, whole.is_some());
        }
    }
}

struct Spawner<'a, 'w, 's> {
    commands: &'a mut Commands<'w, 's>,
    root: Entity,
    layers: Option<&'a RenderLayers>,
}

impl Spawner<'_, '_, '_> {
    fn child(
        &mut self,
        [x, y]: [f32; 2],
        name: Option<&&str>,
        bundle: impl Bundle,
    ) -> EntityCommands<'_> {
        let mut child = self.commands.spawn((
            FromScene,
            ChildOf(self.root),
            Transform::from_xyz(x, y, 0.0),
            bundle,
        ));
        self.layers.into_iter().for_each(|layers| _ = child.insert(layers.clone()));
        name.into_iter()
            .filter(|it| !it.is_empty())
            .for_each(|it| _ = child.insert(Name::new(it.to_string())));
        child
    }

    fn spawn(&mut self, scene: &Scene, has_art: bool) {
        let names: HashMap<_, _> = scene.light_names().map(|(name, index)| (index, name)).collect();
        for (index, light) in scene.lights().iter().enumerate() {
            let own = Light2d { height: Some(light.height), ..Light2d::from_core(light) };
            let mut child = self.child(light.position, names.get(&index), own);
            let [x, y] = light.position;
            child.insert(
                Transform::from_xyz(x, y, 0.0).with_rotation(Quat::from_rotation_z(light.rotation)),
            );
            light.cookie.iter().for_each(|cookie| _ = child.insert(Loaded(cookie.clone())));
        }
        scene.suns.iter().for_each(|sun| _ = self.child([0.0; 2], None, Sun2d::from_core(sun)));
        for viewer in scene.fog.iter().flat_map(|fog| &fog.viewers) {
            self.child(
                viewer.position,
                None,
                Viewer2d { fade: Some(viewer.fade), ..Viewer2d::from_core(viewer) },
            );
        }
        for silhouette in scene.silhouettes.iter().filter(|_| has_art) {
            let own = Silhouette2d { layers: silhouette.layers, ..default() };
            self.child(silhouette.position, None, (own, Loaded(silhouette.clone())));
        }
        let names: HashMap<_, _> =
            scene.level_occluder_names().map(|(name, id)| (id, name)).collect();
        if let Some(set) = scene.lighting().fixed_occluders {
            for (id, occluder) in set.ids().filter_map(|id| Some((id, set.get(id).ok()?))) {
                self.child([0.0; 2], names.get(&id), Occluder2d::from(occluder));
            }
        }
    }
}

pub(super) fn set_lighting(
    mut commands: Commands,
    mut cameras: Query<(Entity, Ref<LightingFrom>, &mut Lighting2d)>,
    (scenes, mut events): (Res<Assets<LitScene>>, MessageReader<AssetEvent<LitScene>>),
) {
    let loaded = loaded(&mut events);
    for (entity, from, mut lighting) in &mut cameras {
        let Some(asset) =
            scenes.get(from.id()).filter(|_| from.is_changed() || loaded.contains(&from.id()))
        else {
            continue;
        };
        // These two are the player's and the game's to choose.
        *lighting = Lighting2d {
            quality: lighting.quality,
            features: lighting.features,
            ..asset.lighting()
        };
        let mut camera = commands.entity(entity);
        camera.remove::<Loaded<light2d::BakedLight>>();
        asset.scene.baked_light.iter().for_each(|baked| _ = camera.insert(Loaded(baked.clone())));
        let memory = asset.scene.fog.as_ref().and_then(|fog| fog.memory.clone());
        memory.into_iter().for_each(|memory| _ = camera.insert(FogMemory2d(memory)));
    }
}
