//! Draws scenes' art with the library's own renderer, a layer at a time among Bevy's items.

use std::sync::Arc;

use bevy::{
    camera::visibility::RenderLayers,
    core_pipeline::core_2d::Transparent2d,
    ecs::entity::EntityHashMap,
    prelude::*,
    render::{
        Extract, Render, RenderApp, RenderStartup,
        render_phase::{DrawFunctions, ViewSortedRenderPhases},
        view::ExtractedView,
    },
};
use light2d::scene::{Images, Scene, SceneFile};

use super::{LitScene, LitSceneRoot};
use crate::{
    gather::sees,
    render::{FrameSystems, Gpu, LitViews, queue_part},
    warnings::Warnings,
};

/// A scene with textures on the GPU.
struct Art {
    file: Arc<SceneFile>,
    images: Images,
    /// There is none if it has failed to load.
    scene: Option<Scene>,
    place: Vec3,
    /// Those that it is shown on, unless it is hidden.
    layers: Option<RenderLayers>,
}

/// By the entity in the main world.
#[derive(Resource, Default)]
struct Arts(EntityHashMap<Art>);

pub(super) fn plugin(app: &mut App) {
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .add_systems(RenderStartup, |mut commands: Commands| {
                commands.insert_resource(Arts::default())
            })
            .add_systems(ExtractSchedule, extract)
            .add_systems(Render, record.in_set(FrameSystems::Record));
    }
}

fn upload(asset: &LitScene, images: &mut Images, gpu: &mut Gpu) -> Result<Scene> {
    asset.art_error.as_deref().map_or(Ok(()), Err)?;
    let mut scene = asset.file.load(images, |image| gpu.renderer.create_texture(image))?;
    // The entity's children stand for these, and they would be slow to move.
    *scene.occluder_set_mut() = default();
    scene.set_y_down(false)?;
    Ok(scene)
}

fn extract(
    (mut arts, mut gpu, warnings): (ResMut<Arts>, ResMut<Gpu>, Res<Warnings>),
    roots: Extract<
        Query<(
            Entity,
            &LitSceneRoot,
            &GlobalTransform,
            &InheritedVisibility,
            Option<&RenderLayers>,
        )>,
    >,
    (scenes, time): (Extract<Res<Assets<LitScene>>>, Extract<Res<Time>>),
) {
    let file_of = |entity| Some(&scenes.get(roots.get(entity).ok()?.1.id())?.file);
    for (_, stale) in arts
        .0
        .extract_if(|&entity, art| !file_of(entity).is_some_and(|it| Arc::ptr_eq(it, &art.file)))
    {
        stale.images.textures().for_each(|texture| gpu.renderer.destroy_texture(texture));
    }
    for (entity, root, transform, visibility, layers) in &roots {
        let Some(asset) = scenes.get(root.id()) else { continue };
        let art = arts.0.entry(entity).or_insert_with(|| {
            let mut images = Images::new();
            let scene = warnings.ok(entity, "scene's art", upload(asset, &mut images, &mut gpu));
            Art { file: asset.file.clone(), images, scene, place: Vec3::ZERO, layers: None }
        });
        art.layers = visibility.get().then(|| layers.unwrap_or_default().clone());
        let (Some(scene), place) = (&mut art.scene, transform.translation()) else { continue };
        if !transform.affine().matrix3.abs_diff_eq(default(), 1e-5) {
            warnings.skip(
                entity,
                "rotation and scale",
                "a scene's art can only be moved, so zoom or turn the camera",
            );
        }
        if place.xy() != art.place.xy() && place.is_finite() {
            warnings.ok(entity, "translation", scene.move_by((place - art.place).xy()));
        }
        art.place = if place.is_finite() { place } else { art.place };
        scene.set_time(time.elapsed_secs_f64());
    }
}

fn record(
    (arts, mut views, extracted): (Res<Arts>, ResMut<LitViews>, Query<&ExtractedView>),
    (mut phases, draws): (
        ResMut<ViewSortedRenderPhases<Transparent2d>>,
        Res<DrawFunctions<Transparent2d>>,
    ),
) {
    for (&camera, view) in views.iter_mut() {
        let Ok(extracted) = extracted.get(camera) else { continue };
        for art in arts.0.values() {
            let is_seen = art.layers.is_some() && sees(&view.lighting.layers, art.layers.as_ref());
            let Some(scene) = art.scene.as_ref().filter(|_| is_seen) else { continue };
            let first = scene.draw_layers(&mut view.frame.canvas());
            for layer in 0..scene.layer_names().count() {
                queue_part(
                    view,
                    extracted,
                    (&mut phases, &draws),
                    first + layer,
                    Some(art.place.z + layer as f32),
                );
            }
        }
    }
}
