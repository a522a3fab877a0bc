//! The WGSL against the Rust that it mirrors, and the sources that are made of it.

use std::{collections::BTreeMap, mem::offset_of, vec::Vec};

use naga::{Expression, Literal, Module, TypeInner};

use super::{
    Features, GLSL_FRAME_TEXTURES, GLSL_MAPS, GLSL_UNIFORMS, GlslVersion, generate::parse,
    glsl_include, glsl_program, wgsl_include, wgsl_program,
};
use crate::{
    backend::{ATTRIBUTES, DATA_WIDTH},
    frame::{View, geometry, material, view},
    math,
    shading::{PackedSun, Receiver, falloff, light, look},
    shadow::{coverage, visibility},
    texture,
};

fn program() -> Module {
    parse(&wgsl_program(Features::ALL))
}

#[test]
fn features_reach_every_source() {
    let features = Features(533);
    for wgsl in [wgsl_program(features), wgsl_include(0, features)] {
        assert!(wgsl.contains("FEATURES: u32 = 533u;"));
    }
    let program = glsl_program(GlslVersion::Core330, features);
    assert!(program.fragment.starts_with("#version 330 core\n"));
    for glsl in [program.fragment, glsl_include(features)] {
        assert!(glsl.contains("FEATURES = 533u;"));
        assert!(glsl.contains("FEATURES & feature)"), "naga folded the constant away");
    }
}

#[test]
fn the_glsl_has_the_names_that_back_ends_look_for() {
    let program = glsl_program(GlslVersion::Es300, Features::ALL).fragment;
    let shared = || GLSL_FRAME_TEXTURES.iter().chain([&GLSL_UNIFORMS]);
    assert!(shared().chain(GLSL_MAPS).all(|name| program.contains(name)));
    assert!(shared().all(|name| glsl_include(Features::ALL).contains(name)));
}

#[test]
fn an_include_keeps_to_its_prefixes_and_its_group() {
    let is_prefixed = |name: &str| name.starts_with("light2d_") || name.starts_with("l2d_");
    let module = parse(&wgsl_include(3, Features::ALL));
    let structs =
        module.types.iter().filter(|(_, it)| matches!(it.inner, TypeInner::Struct { .. }));
    let names = (structs.map(|(_, it)| &it.name))
        .chain(module.constants.iter().map(|(_, it)| &it.name))
        .chain(module.global_variables.iter().map(|(_, it)| &it.name))
        .chain(module.functions.iter().map(|(_, it)| &it.name));
    assert_eq!(names.flatten().find(|name| !is_prefixed(name)), None);
    assert!(module.global_variables.iter().all(|(_, it)| it.binding.unwrap().group == 3));
    let fields = members(&module, "light2d_Surface").0;
    assert!(fields.iter().all(|field| !is_prefixed(field.name.as_ref().unwrap())));

    let glsl = glsl_include(Features::ALL);
    let declarations = glsl.lines().filter(|line| line.starts_with(char::is_alphabetic));
    for line in declarations.filter(|line| !line.starts_with("precision")) {
        let head = line.trim_start_matches("layout(std140)").split(['(', '=', '{', ';']).next();
        assert!(is_prefixed(head.unwrap().split_whitespace().last().unwrap()), "{line}");
    }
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
    let (members, size) = members(&program(), "View");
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
        sun_count,
        center,
        revision,
        features,
        look,
        materials
    ];
    assert_eq!(in_wgsl, in_rust);
    assert_eq!(size as usize, size_of::<View>());
}

#[test]
fn the_attributes_are_the_vertex_shaders_inputs() {
    let module = program();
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
        view::{CLAMP, ENCODE, DECODE, DITHER},
        falloff::{TWO_SLOPES, SMOOTH, INVERSE_SQUARE, FLAT, CURVE},
        look::{SNAP_BIAS, NEUTRAL, REINHARD, FILMIC, SHOW_NORMALS, SHOW_LIGHT, SHOW_COUNT},
        geometry::{MIRRORED},
        texture::{OPAQUE, STRAIGHT, SEPARATE},
        coverage::{SPILLED},
        light::{LIGHT_ADDRESS, SHADOWED, DETAILED, STYLED},
        visibility::{SLOPE_MARGIN, LEAST_SPREAD, SLACK, NEAREST_HIT, BLOCKER, RIM, ENCLOSURE, PANE, WIDE_EDGES},
        material::{
            TEXTURED, NORMAL_MAPPED, NEAREST, GREEN_DOWN, UNIT_NORMALS, GRAY, LIT, PLACED, UPRIGHT,
            GROUND_NORMALS, OWN_AMBIENT, MASKED_NORMALS, HEIGHT_MAPPED, THREE_QUARTER, ADDS,
            GLOWS, SHINES, FIRST_STEP_BIT
        }
    ]);
    in_rust.extend([
        ("DATA_WIDTH", DATA_WIDTH),
        ("SUN_TEXELS", size_of::<PackedSun>() as u32 / 16),
        ("FEATURES", u32::MAX),
        ("LIGHT_STYLE", Features::LIGHT_STYLE.0),
        ("SHINE", Features::SHINE.0),
        ("GLASS", Features::GLASS.0),
        ("BRIGHTEST", Features::BRIGHTEST.0),
        ("LOOK", Features::LOOK.0),
        ("MATTE", Receiver::Matte as u32),
        ("SHINY", Receiver::Shiny as u32),
        ("AIR", Receiver::Air as u32),
        ("LIGHT_DETAIL", Features::LIGHT_DETAIL.0),
        ("MATERIAL_DETAIL", Features::MATERIAL_DETAIL.0),
        ("MIPMAPS", Features::MIPMAPS.0),
        ("HOST_TEXTURES", Features::HOST_TEXTURES.0),
        ("HEIGHT_MAPS", Features::HEIGHT_MAPS.0),
        ("FAR_LIGHTS", Features::FAR_LIGHTS.0),
        ("SHADOWS", Features::SHADOWS.0),
        ("OCCLUDER_DETAIL", Features::OCCLUDER_DETAIL.0),
    ]);

    let module = program();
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
