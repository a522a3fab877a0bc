//! The WGSL against the Rust that it mirrors, and the GLSL against the WGSL.

use std::{
    collections::BTreeMap, env, format, fs, mem::offset_of, path::Path, string::String, vec::Vec,
};

use naga::{
    Expression, Literal, Module, ShaderStage, TypeInner,
    back::glsl,
    valid::{Capabilities, ModuleInfo, ValidationFlags, Validator},
};

use super::{Features, GlslVersion, WGSL};
use crate::{
    backend::{ATTRIBUTES, DATA_WIDTH},
    frame::{View, geometry, material, view},
    math,
    shading::{PackedSun, light},
    shadow::{coverage, visibility},
};

fn parse(source: &str) -> (Module, ModuleInfo) {
    let module = naga::front::wgsl::parse_str(source)
        .unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
    let info = Validator::new(ValidationFlags::all(), Capabilities::empty())
        .validate(&module)
        .unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
    (module, info)
}

/// One stage as GLSL ES 3.00. Its resources' names are added to `names`, under their WGSL names.
fn generate(stage: ShaderStage, entry: &str, names: &mut BTreeMap<String, Vec<String>>) -> String {
    let (module, info) = parse(WGSL);
    let options = glsl::Options {
        version: glsl::Version::new_gles(300),
        // Clip space already has y up, and there is no depth to remap.
        writer_flags: glsl::WriterFlags::empty(),
        ..Default::default()
    };
    let pipeline =
        glsl::PipelineOptions { shader_stage: stage, entry_point: entry.into(), multiview: None };
    let mut source = String::new();
    let mut writer =
        glsl::Writer::new(&mut source, &module, &info, &options, &pipeline, Default::default())
            .unwrap();
    let reflection = writer.write().unwrap();
    let textures = reflection.texture_mapping.into_iter().map(|(name, it)| (it.texture, name));
    for (global, name) in reflection.uniforms.into_iter().chain(textures) {
        names.entry(module.global_variables[global].name.clone().unwrap()).or_default().push(name);
    }
    source.replacen('\n', "\n// Generated from the WGSL by `shader/tests.rs`. Do not edit.\n", 1)
}

#[test]
fn generated_glsl_is_fresh() {
    let mut names = BTreeMap::new();
    let vertex = generate(ShaderStage::Vertex, "vertex_main", &mut names);
    let fragment = generate(ShaderStage::Fragment, "fragment_main", &mut names);
    let table = format!(
        "// Generated from the WGSL by `shader/tests.rs`. Do not edit.\n\
         GlslNames {{\n    uniforms: &{:?},\n    data: &{:?},\n    texture: &{:?},\n    \
         normal_map: &{:?},\n}}\n",
        names["view"], names["data"], names["color_map"], names["normal_map"],
    );
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/shader/generated");
    for (file, fresh) in
        [("sprite.vert.glsl", vertex), ("sprite.frag.glsl", fragment), ("names.rs", table)]
    {
        if env::var_os("LIGHT2D_REGENERATE").is_some() {
            fs::write(folder.join(file), &fresh).unwrap();
        }
        assert!(
            fs::read_to_string(folder.join(file)).unwrap() == fresh,
            "{file} is stale: run `LIGHT2D_REGENERATE=1 cargo test -p light2d-core glsl_is_fresh`"
        );
    }
}

#[test]
fn features_reach_every_source() {
    let features = Features(21);
    assert!(features.wgsl().contains("const FEATURES: u32 = 21u;"));
    let glsl = features.glsl(GlslVersion::Core330);
    assert!(glsl.fragment.starts_with("#version 330 core\n"));
    assert!(glsl.fragment.contains("const uint FEATURES = 21u;"));
    assert!(glsl.fragment.contains("(FEATURES & feature)"), "naga folded the constant away");
}

fn members(module: &Module, name: &str) -> (Vec<naga::StructMember>, u32) {
    let (_, found) = module.types.iter().find(|(_, ty)| ty.name.as_deref() == Some(name)).unwrap();
    let TypeInner::Struct { members, span } = &found.inner else { panic!("{name} is no struct") };
    (members.clone(), *span)
}

#[test]
fn the_uniform_block_has_the_offsets_that_naga_gives_it() {
    macro_rules! offsets {
        ($($field:ident),*) => { [$((stringify!($field), offset_of!(View, $field))),*] };
    }
    let (members, size) = members(&parse(WGSL).0, "View");
    let in_wgsl: Vec<_> =
        members.iter().map(|it| (it.name.as_deref().unwrap(), it.offset as usize)).collect();
    let in_rust = offsets![
        to_ground,
        to_tile,
        tile_offset,
        last_tile,
        half_size,
        up,
        standoff,
        ambient,
        output_steps,
        tiles,
        tile_columns,
        suns,
        sun_count
    ];
    assert_eq!(in_wgsl, in_rust);
    assert_eq!(size as usize, size_of::<View>());
}

#[test]
fn the_attributes_are_the_vertex_shaders_inputs() {
    let (module, _) = parse(WGSL);
    let input = |member: &naga::StructMember| match module.types[member.ty].inner {
        TypeInner::Scalar(scalar) => (1, scalar.kind == naga::ScalarKind::Uint),
        TypeInner::Vector { size, scalar } => {
            (size as usize, scalar.kind == naga::ScalarKind::Uint)
        }
        ref other => panic!("{other:?}"),
    };
    let inputs: Vec<_> = members(&module, "Vertex").0.iter().map(input).collect();
    let attributes: Vec<_> = ATTRIBUTES.iter().map(|it| (it.components, it.integer)).collect();
    assert_eq!(inputs, attributes);
}

#[test]
fn every_constant_has_the_same_value_in_both_languages() {
    macro_rules! named {
        ($($module:ident::{$($name:ident),*}),*) => {
            [$($((stringify!($name), bytemuck::cast::<_, u32>($module::$name)),)*)*]
        };
    }
    let mut in_rust = BTreeMap::from(named![
        math::{TINY, ENDLESS},
        view::{CLAMP, ENCODE, DECODE},
        geometry::{MIRRORED},
        coverage::{SPILLED},
        light::{LIGHT_ADDRESS, SHADOWED, DETAILED},
        visibility::{SLOPE_MARGIN, LEAST_SPREAD, SLACK, NEAREST_HIT, BLOCKER, RIM, ENCLOSURE},
        material::{
            TEXTURED, NORMAL_MAPPED, NEAREST, GREEN_DOWN, UNIT_NORMALS, GRAY, LIT, PLACED, UPRIGHT,
            GROUND_NORMALS, OWN_AMBIENT
        }
    ]);
    in_rust.extend([
        ("DATA_WIDTH", DATA_WIDTH),
        ("SUN_TEXELS", size_of::<PackedSun>() as u32 / 16),
        ("FEATURES", u32::MAX),
        ("LIGHT_DETAIL", Features::LIGHT_DETAIL.0),
        ("MATERIAL_DETAIL", Features::MATERIAL_DETAIL.0),
        ("MIPMAPS", Features::MIPMAPS.0),
        ("FAR_LIGHTS", Features::FAR_LIGHTS.0),
        ("SHADOWS", Features::SHADOWS.0),
        ("OCCLUDER_DETAIL", Features::OCCLUDER_DETAIL.0),
    ]);

    let (module, _) = parse(WGSL);
    let scalars = module.constants.iter().filter_map(|(_, constant)| {
        let bits = match module.global_expressions[constant.init] {
            Expression::Literal(Literal::U32(value)) => value,
            Expression::Literal(Literal::F32(value)) => value.to_bits(),
            _ => return None,
        };
        Some((constant.name.as_deref()?, bits))
    });
    assert_eq!(scalars.collect::<BTreeMap<_, _>>(), in_rust);
}
