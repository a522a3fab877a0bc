//! Lit variants of pipelines, and the shaders that they take.

use bevy::{
    asset::uuid_handle,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{binding_types::*, *},
    shader::ShaderDefVal,
    sprite_render::{Mesh2dPipeline, Mesh2dPipelineKey},
};
use light2d::{Features, wgpu_29::Renderer};
use light2d_core::internal::{include_bits, wgsl_template};

use super::sprites;
use crate::Blend;

const CORE: Handle<Shader> = uuid_handle!("6f0a4d0e-2c0b-4f57-9d0e-5b1f1c7a2d01");
const LIGHTING: Handle<Shader> = uuid_handle!("6f0a4d0e-2c0b-4f57-9d0e-5b1f1c7a2d02");
pub(super) const SPRITE: Handle<Shader> = uuid_handle!("6f0a4d0e-2c0b-4f57-9d0e-5b1f1c7a2d03");
const COLOR_MATERIAL: Handle<Shader> = uuid_handle!("6f0a4d0e-2c0b-4f57-9d0e-5b1f1c7a2d04");
const TILEMAP_CHUNK: Handle<Shader> = uuid_handle!("6f0a4d0e-2c0b-4f57-9d0e-5b1f1c7a2d05");
#[cfg(feature = "ecs_tilemap")]
const ECS_TILEMAP: Handle<Shader> = uuid_handle!("6f0a4d0e-2c0b-4f57-9d0e-5b1f1c7a2d06");

/// The first binding after the lighting's own. `lighting.wgsl` has those from there on.
pub(super) const FIRST_BINDING: u32 = Renderer::BINDINGS;

/// What an entity with a pipeline of its own is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    ColorMaterial,
    TilemapChunk,
    /// It has a shader that calls the lighting itself.
    OwnMaterial,
    #[cfg(feature = "ecs_tilemap")]
    EcsTilemap,
}

/// What a lit pipeline is a variant of.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Base {
    Sprites(Mesh2dPipelineKey, Blend),
    Pipeline(CachedRenderPipelineId, Kind),
}

impl Base {
    /// That of its maps, which is that of its own image.
    pub fn dimension(self) -> TextureViewDimension {
        match self {
            Self::Pipeline(_, Kind::TilemapChunk) => TextureViewDimension::D2Array,
            _ => TextureViewDimension::D2,
        }
    }

    /// The index of the bind group that has the lighting.
    pub fn group(self) -> usize {
        if matches!(self, Self::Sprites(..)) { 2 } else { 3 }
    }
}

/// The layout of that group: the lighting, a material's number, a sampler and four maps.
pub(super) fn group_layout(view_dimension: TextureViewDimension) -> BindGroupLayoutDescriptor {
    let sample_type = TextureSampleType::Float { filterable: true };
    let map = BindingType::Texture { sample_type, view_dimension, multisampled: false }
        .into_bind_group_layout_entry_builder();
    let own =
        [uniform_buffer::<UVec4>(true), sampler(SamplerBindingType::Filtering), map, map, map, map];
    let mut entries = Renderer::bind_group_layout_entries(0);
    entries.extend(
        (FIRST_BINDING..).zip(own).map(|(binding, it)| it.build(binding, ShaderStages::FRAGMENT)),
    );
    BindGroupLayoutDescriptor::new("light2d layout", &entries)
}

/// By their base and the features of their lighting, if they are lit.
#[derive(Resource, Default)]
pub(super) struct LitPipelines(HashMap<(Base, Option<Features>), CachedRenderPipelineId>);

impl LitPipelines {
    /// It waits for a pipeline that is new, since to draw without it would make the picture flash.
    pub fn get(
        &mut self,
        base: Base,
        features: Option<Features>,
        cache: &mut PipelineCache,
        meshes: &Mesh2dPipeline,
    ) -> CachedRenderPipelineId {
        let id = *self.0.entry((base, features)).or_insert_with(|| {
            let mut descriptor = match base {
                Base::Sprites(key, blend) => sprites::descriptor(meshes, key, blend),
                Base::Pipeline(id, _) => {
                    // A pipeline that was queued in this frame has no descriptor until then.
                    cache.process_queue();
                    cache.get_render_pipeline_descriptor(id).clone()
                }
            };
            descriptor.layout.truncate(base.group());
            features.into_iter().for_each(|features| add_lighting(&mut descriptor, base, features));
            cache.queue_render_pipeline(descriptor)
        });
        cache.block_on_render_pipeline(id);
        id
    }
}

fn add_lighting(descriptor: &mut RenderPipelineDescriptor, base: Base, features: Features) {
    descriptor.label = descriptor.label.take().map(|label| format!("lit {label}").into());
    descriptor.layout.push(group_layout(base.dimension()));
    let Some(fragment) = &mut descriptor.fragment else { return };
    let has_own_surfaces = matches!(base, Base::Pipeline(_, Kind::OwnMaterial));
    let is_srgb = fragment.targets.iter().flatten().all(|target| target.format.is_srgb());
    let switches = [
        ("LIGHT2D", true),
        ("LIGHT2D_ARRAY_MAPS", base.dimension() == TextureViewDimension::D2Array),
        ("LIGHT2D_SRGB_TARGET", is_srgb),
    ];
    fragment
        .shader_defs
        .extend(switches.into_iter().filter(|(_, is_on)| *is_on).map(|(name, _)| name.into()));
    fragment.shader_defs.extend([
        ShaderDefVal::UInt("LIGHT2D_GROUP".into(), base.group() as u32),
        ShaderDefVal::UInt("LIGHT2D_FEATURES".into(), include_bits(features, has_own_surfaces)),
    ]);
    fragment.shader = match base {
        Base::Sprites(..) => {
            return descriptor.vertex.shader_defs.clone_from(&fragment.shader_defs);
        }
        Base::Pipeline(_, Kind::OwnMaterial) => return,
        Base::Pipeline(_, Kind::ColorMaterial) => COLOR_MATERIAL,
        Base::Pipeline(_, Kind::TilemapChunk) => TILEMAP_CHUNK,
        #[cfg(feature = "ecs_tilemap")]
        Base::Pipeline(_, Kind::EcsTilemap) => ECS_TILEMAP,
    };
}

pub(super) fn plugin(app: &mut App) {
    let core = format!(
        "#define_import_path bevy_light2d::core\n{}",
        wgsl_template("#{LIGHT2D_GROUP}", 0, "#{LIGHT2D_FEATURES}")
    );
    let sources = [
        (CORE, "core", &*core),
        (LIGHTING, "lighting", include_str!("lighting.wgsl")),
        (SPRITE, "sprite", include_str!("sprites/sprite.wgsl")),
        (COLOR_MATERIAL, "color_material", include_str!("color_material.wgsl")),
        (TILEMAP_CHUNK, "tilemap_chunk", include_str!("tilemap_chunk.wgsl")),
        #[cfg(feature = "ecs_tilemap")]
        (ECS_TILEMAP, "ecs_tilemap", include_str!("ecs_tilemap.wgsl")),
    ];
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    for (handle, name, source) in sources {
        let shader = Shader::from_wgsl(source.to_owned(), format!("bevy_light2d/{name}.wgsl"));
        shaders.insert(&handle, shader).expect("a handle by UUID is never stale");
    }
}
