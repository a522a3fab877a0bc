//! Lights what a `Camera2d` has drawn, as a post-process.

use bevy::{
    core_pipeline::{Core2d, Core2dSystems},
    prelude::*,
    render::{
        Extract, RenderApp,
        render_resource::{RenderPassColorAttachment, RenderPassDescriptor},
        renderer::{RenderContext, RenderQueue, ViewQuery},
        view::{ExtractedView, ViewTarget},
    },
};
use light2d::{Alpha, Encoding, Frame, HostTexture, Lighting, wgpu_29::Renderer};

/// A light that follows its entity.
#[derive(Component)]
#[require(Transform)]
pub struct Light(pub light2d::Light);

/// An occluder that follows its entity.
#[derive(Component)]
#[require(Transform)]
pub struct Occluder(pub light2d::Occluder);

#[derive(Resource)]
struct Extracted(Vec<light2d::Light>, Vec<light2d::Occluder>, light2d::Color);

pub fn plugin(ambient: light2d::Color) -> impl Plugin {
    move |app: &mut App| {
        app.sub_app_mut(RenderApp)
            .insert_resource(Extracted(Vec::new(), Vec::new(), ambient))
            .add_systems(ExtractSchedule, extract)
            .add_systems(Core2d, light.in_set(Core2dSystems::EarlyPostProcess));
    }
}

fn extract(
    mut into: ResMut<Extracted>,
    lights: Extract<Query<(&Light, &GlobalTransform)>>,
    occluders: Extract<Query<(&Occluder, &GlobalTransform)>>,
) {
    into.0 =
        lights.iter().map(|(it, at)| it.0.clone().with_position(at.translation().xy())).collect();
    into.1 = occluders
        .iter()
        .map(|(it, at)| it.0.clone().with_position(at.translation().xy()))
        .collect();
}

fn light(
    view: ViewQuery<(&ExtractedView, &ViewTarget)>,
    (scene, queue): (Res<Extracted>, Res<RenderQueue>),
    (mut renderer, mut frame): (Local<Option<Renderer>>, Local<Frame>),
    mut context: RenderContext,
) -> Result {
    let (view, target) = view.into_inner();
    let (size, images) = (view.viewport.zw(), target.post_process_write());
    let renderer = renderer
        .get_or_insert_with(|| Renderer::new(context.render_device().wgpu_device(), &queue));
    let encoding = if view.target_format.is_srgb() { Encoding::Srgb } else { Encoding::Float };
    let picture = renderer
        .import_texture(images.source, &HostTexture::color(size, encoding, Alpha::Opaque))?;

    let camera = light2d::Camera::new(size)
        .with_center(view.world_from_view.translation().xy())
        .with_zoom(view.clip_from_view.x_axis.x * size.x as f32 / 2.0);
    let lighting = Lighting::new(&scene.0).with_occluders(&scene.1).with_ambient(scene.2);
    frame.build(&camera, &lighting, |canvas| canvas.picture(picture))?;
    let prepared = renderer.prepare(context.command_encoder(), &frame, view.target_format)?;
    renderer.destroy_texture(picture);

    let (view, ops) = (images.destination, default());
    let color_attachments =
        &[Some(RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops })];
    let pass = RenderPassDescriptor { color_attachments, ..default() };
    renderer.render(&mut context.command_encoder().begin_render_pass(&pass), &prepared);
    Ok(())
}
