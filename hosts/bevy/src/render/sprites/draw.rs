//! The pipeline of sprites, and the draw function of a run.

use std::sync::Arc;

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    mesh::{MeshVertexBufferLayout, MeshVertexBufferLayoutRef, VertexBufferLayout},
    prelude::*,
    render::{
        render_phase::{Draw, DrawError, TrackedRenderPass},
        render_resource::{binding_types::*, *},
        view::ViewUniformOffset,
    },
    sprite_render::{Mesh2dPipeline, Mesh2dPipelineKey, Mesh2dViewBindGroup},
};

use crate::{
    Blend,
    render::{pipelines::SPRITE, views::LitViews},
};

pub(super) fn image_layout() -> BindGroupLayoutDescriptor {
    let entries = (
        texture_2d(TextureSampleType::Float { filterable: true }),
        sampler(SamplerBindingType::Filtering),
    );
    BindGroupLayoutDescriptor::new(
        "light2d sprite image layout",
        &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries),
    )
}

/// It starts from that of a see-through mesh, which has the view's target, depth test, tone mapping and compositing space.
pub(in crate::render) fn descriptor(
    meshes: &Mesh2dPipeline,
    view: Mesh2dPipelineKey,
    blend: Blend,
) -> RenderPipelineDescriptor {
    use VertexFormat::{Float32x3, Float32x4, Uint32};
    let no_vertices =
        MeshVertexBufferLayoutRef(Arc::new(MeshVertexBufferLayout::new(Vec::new(), default())));
    let mut descriptor = meshes
        .specialize(view | Mesh2dPipelineKey::BLEND_ALPHA, &no_vertices)
        .expect("no attribute is asked for");
    descriptor.label = Some("sprite_pipeline".into());
    descriptor.layout = vec![meshes.view_layout.clone(), image_layout()];
    descriptor.primitive.topology = PrimitiveTopology::TriangleStrip;
    descriptor.vertex.shader = SPRITE;
    let formats = [Float32x3, Float32x3, Float32x3, Float32x4, Float32x4, Uint32];
    descriptor.vertex.buffers =
        vec![VertexBufferLayout::from_vertex_formats(VertexStepMode::Instance, formats)];
    let factors = |src_factor, dst_factor| BlendComponent {
        src_factor,
        dst_factor,
        operation: BlendOperation::Add,
    };
    let kept = factors(BlendFactor::Zero, BlendFactor::One);
    let state = match blend {
        Blend::Over => BlendState::ALPHA_BLENDING,
        Blend::Add => {
            BlendState { color: factors(BlendFactor::SrcAlpha, BlendFactor::One), alpha: kept }
        }
        Blend::Multiply => BlendState {
            color: factors(BlendFactor::Dst, BlendFactor::OneMinusSrcAlpha),
            alpha: kept,
        },
    };
    if let Some(fragment) = &mut descriptor.fragment {
        fragment.shader = SPRITE;
        fragment.shader_defs.extend((blend == Blend::Multiply).then(|| "PREMULTIPLY".into()));
        fragment.targets.iter_mut().flatten().for_each(|target| target.blend = Some(state));
    }
    descriptor
}

pub(super) struct DrawRun;

impl Draw<Transparent2d> for DrawRun {
    fn draw<'w>(
        &mut self,
        world: &'w World,
        pass: &mut TrackedRenderPass<'w>,
        entity: Entity,
        item: &Transparent2d,
    ) -> Result<(), DrawError> {
        let view =
            world.resource::<LitViews>().get(&entity).ok_or(DrawError::ViewEntityNotFound)?;
        let bindings =
            world.get::<Mesh2dViewBindGroup>(entity).zip(world.get::<ViewUniformOffset>(entity));
        let (Some((group, uniforms)), Some(quads)) = (bindings, view.runs.quads.buffer()) else {
            return Ok(());
        };
        pass.set_bind_group(0, &group.value, &[uniforms.offset]);
        for batch in &view.runs.runs[item.entity.0.index_u32() as usize / 2] {
            let id = view.shadings.bind(batch.shading, pass);
            if let Some(pipeline) =
                id.and_then(|id| world.resource::<PipelineCache>().get_render_pipeline(id))
            {
                pass.set_render_pipeline(pipeline);
                pass.set_bind_group(1, &batch.image, &[]);
                pass.set_vertex_buffer(0, quads.slice(..));
                pass.draw(0..4, batch.quads.clone());
            }
        }
        Ok(())
    }
}
