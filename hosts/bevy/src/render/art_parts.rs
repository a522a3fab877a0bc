//! Puts what the library draws itself among Bevy's items: the layers of a scene, and the glow.

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    math::FloatOrd,
    prelude::*,
    render::{
        RenderApp,
        render_phase::{
            Draw, DrawError, DrawFunctionId, DrawFunctions, PhaseItemExtraIndex, TrackedRenderPass,
            ViewSortedRenderPhases,
        },
        render_resource::CachedRenderPipelineId,
        view::ExtractedView,
    },
};

use super::{
    textures::Gpu,
    views::{LitView, LitViews},
};

/// A part of a view's frame.
pub(super) struct Part {
    number: usize,
    /// As the depth buffer has it.
    depth: f32,
    viewport: Vec4,
}

/// An item that stands for no entity. `key` must be its view's only one with that number.
pub(super) fn phase_item(
    view: &ExtractedView,
    key: u32,
    z: f32,
    draw_function: DrawFunctionId,
) -> Transparent2d {
    Transparent2d {
        sort_key: FloatOrd(z),
        entity: (
            Entity::from_raw_u32(key).unwrap_or(Entity::PLACEHOLDER),
            view.retained_view_entity.main_entity,
        ),
        pipeline: CachedRenderPipelineId::INVALID,
        draw_function,
        batch_range: 0..1,
        extracted_index: usize::MAX,
        extra_index: PhaseItemExtraIndex::None,
        indexed: false,
    }
}

/// Has a part drawn at some z, or with none in front of everything but gizmos. Parts take the odd keys.
pub(crate) fn queue_part(
    view: &mut LitView,
    extracted: &ExtractedView,
    (phases, draws): (&mut ViewSortedRenderPhases<Transparent2d>, &DrawFunctions<Transparent2d>),
    number: usize,
    z: Option<f32>,
) {
    let clip_from_world = extracted.clip_from_view * extracted.world_from_view.affine().inverse();
    let depth = z.map_or(1.0, |z| {
        clip_from_world.project_point3(extracted.world_from_view.translation().with_z(z)).z
    });
    if let Some(phase) =
        phases.get_mut(&extracted.retained_view_entity).filter(|_| (0.0..=1.0).contains(&depth))
    {
        let key = 2 * view.parts.len() as u32 + 1;
        phase.add_transient(phase_item(
            extracted,
            key,
            z.unwrap_or(f32::MAX),
            draws.read().id::<DrawPart>(),
        ));
        view.parts.push(Part { number, depth, viewport: extracted.viewport.as_vec4() });
    }
}

struct DrawPart;

impl Draw<Transparent2d> for DrawPart {
    fn draw<'w>(
        &mut self,
        world: &'w World,
        pass: &mut TrackedRenderPass<'w>,
        entity: Entity,
        item: &Transparent2d,
    ) -> Result<(), DrawError> {
        let view =
            world.resource::<LitViews>().get(&entity).ok_or(DrawError::ViewEntityNotFound)?;
        if let Some(prepared) = &view.prepared {
            let &Part { number, depth, viewport } =
                &view.parts[item.entity.0.index_u32() as usize / 2];
            let (pass, [x, y, width, height]) = (pass.wgpu_pass(), viewport.to_array());
            // The library's sprites lie at the viewport's least depth, so this lets opaque meshes hide them.
            pass.set_viewport(x, y, width, height, depth, depth);
            world.resource::<Gpu>().renderer.render_part(pass, prepared, number);
            let own = world
                .get::<bevy::render::camera::ExtractedCamera>(entity)
                .and_then(|it| it.viewport.as_ref());
            let depths = own.map_or(0.0..1.0, |viewport| viewport.depth.clone());
            pass.set_viewport(x, y, width, height, depths.start, depths.end);
        }
        Ok(())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.sub_app(RenderApp).world().resource::<DrawFunctions<Transparent2d>>().write().add(DrawPart);
}
