//! Lights meshes. Bevy queues, sorts and batches them as ever, and their draw function swaps the pipeline.

use std::marker::PhantomData;

use bevy::{
    core_pipeline::core_2d::{AlphaMask2d, Opaque2d, Transparent2d},
    math::Affine3A,
    prelude::*,
    render::{
        Render, RenderApp, batching::NoAutomaticBatching, render_phase::*,
        render_resource::PipelineCache, sync_world::MainEntity,
    },
    sprite_render::*,
};

use super::{
    FrameSystems,
    materials::Recorder,
    pipelines::{Base, Kind},
    views::LitViews,
};

/// Lets the shader of a `Material2d` call the lighting. Add it after the material's own `Material2dPlugin`.
///
/// ```wgsl
/// #import bevy_light2d::lighting::light
/// #import bevy_sprite::mesh2d_vertex_output::VertexOutput
///
/// @fragment
/// fn fragment(mesh: VertexOutput) -> @location(0) vec4f {
///     return light(vec4f(mesh.uv, 1.0, 1.0), mesh.position, mesh.uv);
/// }
/// ```
///
/// `light` applies the entity's [`LitMaterial`](crate::LitMaterial), and under a camera that is not lit it returns the colour
/// as it is. It samples textures, so call it outside any branch. The lighting takes bind group 3.
pub struct LitMaterial2dPlugin<M: Material2d> {
    kind: Kind,
    material: PhantomData<M>,
}

impl<M: Material2d> Default for LitMaterial2dPlugin<M> {
    fn default() -> Self {
        Self { kind: Kind::OwnMaterial, material: PhantomData }
    }
}

impl<M: Material2d> Plugin for LitMaterial2dPlugin<M> {
    fn build(&self, app: &mut App) {
        let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
        replace_draw::<Opaque2d, M>(render_app.world_mut());
        replace_draw::<AlphaMask2d, M>(render_app.world_mut());
        replace_draw::<Transparent2d, M>(render_app.world_mut());
        render_app
            .add_systems(Render, record::<M>.with_input(self.kind).in_set(FrameSystems::Record));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, queue_again.before(bevy::asset::AssetEventSystems)).add_plugins((
        LitMaterial2dPlugin::<ColorMaterial> { kind: Kind::ColorMaterial, material: PhantomData },
        LitMaterial2dPlugin::<TilemapChunkMaterial> {
            kind: Kind::TilemapChunk,
            material: PhantomData,
        },
    ));
}

/// A mesh with a material of its own must leave its batch, which Bevy notices only when the mesh changes.
fn queue_again(mut meshes: Query<&mut Mesh2d, Added<NoAutomaticBatching>>) {
    meshes.iter_mut().for_each(|mut mesh| mesh.set_changed());
}

fn record<M: Material2d>(
    InMut(&mut kind): InMut<Kind>,
    (mut views, mut recorder): (ResMut<LitViews>, Recorder),
    cameras: Query<&MainEntity>,
    (materials, pipelines): (
        Res<RenderMaterial2dInstances<M>>,
        Res<SpecializedMaterial2dPipelineCache<M>>,
    ),
    meshes: Res<RenderMesh2dInstances>,
) {
    for (&camera, view) in views.iter_mut() {
        let Some(pipelines) = cameras.get(camera).ok().and_then(|it| pipelines.get(it)) else {
            continue;
        };
        for entity in materials.keys() {
            let (Some(&pipeline), Some(mesh)) = (pipelines.get(entity), meshes.get(entity)) else {
                continue;
            };
            let (base, transform) =
                (Base::Pipeline(pipeline, kind), Affine3A::from(mesh.transforms.world_from_local));
            let material = recorder.store(view, entity.id(), &transform.into(), base.dimension());
            let shading = view.shadings.want(base, material);
            view.shadings.of_items.insert((Entity::PLACEHOLDER, *entity), shading);
        }
    }
}

type BindAndDraw<M> =
    (SetMesh2dViewBindGroup<0>, SetMesh2dBindGroup<1>, SetMaterial2dBindGroup<M, 2>, DrawMesh2d);

/// The type that Bevy registers a material's draw function under.
type BevysDraw<M> = (
    SetItemPipeline,
    SetMesh2dViewBindGroup<0>,
    SetMesh2dBindGroup<1>,
    SetMaterial2dBindGroup<M, 2>,
    DrawMesh2d,
);

fn replace_draw<P: CachedRenderPipelinePhaseItem, M: Material2d>(world: &mut World) {
    let draw = DrawLitMesh::<P, M>(RenderCommandState::new(world));
    let mut functions = world.resource::<DrawFunctions<P>>().write();
    let id = functions.get_id::<BevysDraw<M>>().unwrap_or_else(|| {
        panic!(
            "add the `Material2dPlugin` of `{}` before its `LitMaterial2dPlugin`",
            M::short_type_path()
        )
    });
    functions.draw_functions[id.0 as usize] = Box::new(draw);
}

struct DrawLitMesh<P: PhaseItem, M: Material2d>(RenderCommandState<P, BindAndDraw<M>>);

impl<P: CachedRenderPipelinePhaseItem, M: Material2d> Draw<P> for DrawLitMesh<P, M> {
    fn prepare(&mut self, world: &World) {
        self.0.prepare(world);
    }

    fn draw<'w>(
        &mut self,
        world: &'w World,
        pass: &mut TrackedRenderPass<'w>,
        view: Entity,
        item: &P,
    ) -> Result<(), DrawError> {
        let lit = world.resource::<LitViews>().get(&view).and_then(|view| {
            let shading = view.shadings.of_items.get(&(Entity::PLACEHOLDER, item.main_entity()))?;
            view.shadings.bind(*shading, pass)
        });
        let id = lit.unwrap_or(item.cached_pipeline());
        let Some(pipeline) = world.resource::<PipelineCache>().get_render_pipeline(id) else {
            return Ok(());
        };
        pass.set_render_pipeline(pipeline);
        self.0.draw(world, pass, view, item)
    }
}
