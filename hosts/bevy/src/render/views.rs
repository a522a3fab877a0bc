//! Builds and uploads a frame of the library's for each lit view.

use bevy::{
    core_pipeline::core_2d::{CORE_2D_DEPTH_FORMAT, Transparent2d},
    ecs::entity::EntityHashMap,
    platform::collections::HashMap,
    prelude::*,
    render::{
        Extract,
        render_phase::{DrawFunctions, ViewSortedRenderPhases},
        render_resource::{CompareFunction, TextureViewDimension},
        renderer::RenderDevice,
        sync_world::RenderEntity,
        view::ExtractedView,
    },
};
use light2d::{
    ColorSpace, Error, Features, Frame,
    wgpu_29::{Prepared, Target},
};

use super::{
    art_parts::{Part, queue_part},
    materials::Stored,
    shading::{Binder, Shadings},
    sprites::Runs,
    textures::Gpu,
    threads::{Submitter, new_frame},
};
use crate::{
    FogMemory2d, Lighting2d,
    gather::{CameraLighting, Stages},
    warnings::{Warnings, cause},
};

/// All that one lit camera keeps in the render world.
#[derive(Default)]
pub(crate) struct LitView {
    pub lighting: CameraLighting,
    memory: Option<light2d::FogMemory>,
    pub frame: Frame,
    /// There is none if the frame has failed. The view is then drawn unlit.
    pub(super) prepared: Option<Prepared>,
    /// All that its frames have used. They never shrink, so that a light which comes and goes compiles nothing.
    features: Features,
    /// The materials that this frame has, by their addresses in memory and the dimension of their maps.
    pub(super) materials: HashMap<(usize, TextureViewDimension), Stored>,
    pub(super) shadings: Shadings,
    pub(super) runs: Runs,
    pub(super) parts: Vec<Part>,
}

/// By the camera's entity in the render world.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct LitViews(EntityHashMap<LitView>);

pub(super) fn extract(
    (mut views, mut stages): (ResMut<LitViews>, ResMut<Stages>),
    cameras: Extract<
        Query<(RenderEntity, &Camera, &CameraLighting, Option<&FogMemory2d>), With<Lighting2d>>,
    >,
    gathered: Extract<Res<Stages>>,
) {
    stages.retain(|layers, _| gathered.contains_key(layers));
    for (layers, stage) in gathered.iter() {
        let copy = stages.entry(layers.clone()).or_default();
        copy.sources = stage.sources.clone();
        copy.occluders.follow(&stage.occluders);
    }
    let active = || cameras.iter().filter(|(_, camera, ..)| camera.is_active);
    views.retain(|entity, _| active().any(|(active, ..)| active == *entity));
    for (entity, _, lighting, memory) in active() {
        let view =
            views.entry(entity).or_insert_with(|| LitView { frame: new_frame(), ..default() });
        view.lighting = lighting.clone();
        view.memory = memory.filter(|_| lighting.settings.fog.is_some()).map(|it| it.0.clone());
    }
}

/// The library's camera that sees just what a view does of the plane at z = 0.
///
/// Its pixels are square, so where the view's are not, it has fewer of them. Shaders look light up by its place in the world,
/// so that changes no picture.
fn camera_of(view: &ExtractedView) -> light2d::Camera {
    let center = view.world_from_view.translation();
    let unmoved =
        view.clip_from_view * Mat4::from_mat3a(view.world_from_view.affine().matrix3.inverse());
    let half_size =
        view.viewport.zw().as_vec2() / (2.0 * (unmoved.w_axis.w - unmoved.z_axis.w * center.z));
    let to_world =
        Mat2::from_cols(unmoved.x_axis.xy() * half_size, unmoved.y_axis.xy() * half_size).inverse();
    let pixel = Vec2::new(to_world.x_axis.length(), to_world.y_axis.length());
    let off_center = unmoved.w_axis.xy() * half_size;
    light2d::Camera::new(
        (view.viewport.zw().as_vec2() * pixel / pixel.max_element()).round().as_uvec2(),
    )
    .with_center(center.xy() - to_world * off_center)
    .with_zoom(1.0 / pixel.max_element())
    .with_rotation(to_world.x_axis.to_angle())
    .with_y_down(to_world.determinant() < 0.0)
}

pub(super) fn begin_frames(
    mut views: ResMut<LitViews>,
    extracted: Query<&ExtractedView>,
    warnings: Res<Warnings>,
) {
    // A minimised window has no view.
    views.retain(|entity, _| extracted.contains(*entity));
    for (&entity, view) in views.iter_mut() {
        let Ok(extracted) = extracted.get(entity) else { continue };
        view.prepared = None;
        view.materials.clear();
        view.shadings.clear();
        view.parts.clear();
        let begun = view.frame.begin(&camera_of(extracted), ColorSpace::Linear);
        warnings.ok(extracted.retained_view_entity.main_entity.id(), "`Lighting2d`", begun);
        let mut canvas = view.frame.canvas();
        // The glow is then all of the frame's first part.
        canvas.glow();
        view.lighting
            .settings
            .bounce
            .and_then(|it| it.margin)
            .into_iter()
            .for_each(|it| canvas.allow_margin(it));
    }
}

pub(super) fn finish_frames(
    (mut views, mut gpu, mut binder): (ResMut<LitViews>, ResMut<Gpu>, Binder),
    extracted: Query<(&ExtractedView, &Msaa)>,
    (mut phases, draws): (
        ResMut<ViewSortedRenderPhases<Transparent2d>>,
        Res<DrawFunctions<Transparent2d>>,
    ),
    (stages, warnings, device): (Res<Stages>, Res<Warnings>, Res<RenderDevice>),
    mut submitter: Submitter,
) {
    for (&entity, view) in views.iter_mut() {
        let (Ok((extracted, msaa)), Some(stage)) =
            (extracted.get(entity), stages.get(&view.lighting.layers))
        else {
            continue;
        };
        let target = Target::new(extracted.target_format)
            .with_sample_count(msaa.samples())
            .with_depth_stencil(CORE_2D_DEPTH_FORMAT)
            .with_depth_compare(CompareFunction::GreaterEqual);
        let mut prepare = || {
            view.frame.finish(&stage.lighting(&view.lighting, view.memory.as_ref()))?;
            if !view.features.contains(view.lighting.features) {
                gpu.renderer.warm_up(view.lighting.features, target)?;
            }
            view.features |= view.frame.features() | view.lighting.features;
            let mut encoder = device.create_command_encoder(&default());
            let prepared = gpu.renderer.prepare(&mut encoder, &view.frame, target)?;
            submitter.submit(encoder);
            Ok::<_, Error>(prepared)
        };
        let camera = extracted.retained_view_entity.main_entity.id();
        view.prepared = warnings.ok(camera, "`Lighting2d`", prepare().map_err(cause));
        for invalid in view.frame.skipped() {
            if let Some((entity, what)) = stage.origin_of(invalid.item) {
                warnings.skip(entity, what, invalid.problem);
            }
        }
        binder.resolve(
            &mut view.shadings,
            view.prepared.as_ref().map(|prepared| (prepared, view.features)),
        );
        queue_part(view, extracted, (&mut phases, &draws), 0, None);
    }
}
