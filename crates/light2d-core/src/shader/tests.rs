//! The WGSL against the Rust that it mirrors, and the sources that are made of it.

use std::{collections::BTreeMap, mem::offset_of, vec::Vec};

use naga::{Expression, Literal, Module, TypeInner};

use super::{Features, GlslVersion, Program, generate::parse, glsl_include, wgsl_include};
use crate::{
    backend::{FRAME_TEXTURES, GLSL_MAPS, GLSL_UNIFORMS, QUAD_SIZE},
    frame::{DATA_WIDTH, View, cells, geometry, lists, material, view},
    math,
    shading::{PackedSun, Receiver, falloff, light, look},
    shadow::{coverage, few, packed, sectors, verdict, visibility},
    texture,
};

fn program() -> Module {
    parse(&Program::sprites(Features::ALL).wgsl())
}

#[test]
fn features_reach_every_source() {
    let features = Features(533) | super::HOSTS_OWN;
    let bits = features.0;
    for wgsl in [Program::sprites(features).wgsl(), wgsl_include(0, features)] {
        assert!(wgsl.contains(&std::format!("FEATURES: u32 = {bits}u;")));
    }
    let program = Program::sprites(features).glsl(GlslVersion::Core330);
    assert!(program.fragment.starts_with("#version 330 core\n"));
    for glsl in [program.fragment, glsl_include(features)] {
        assert!(glsl.contains(&std::format!("FEATURES = {bits}u;")));
        assert!(glsl.contains("FEATURES & feature)"), "naga folded the constant away");
    }
}

#[test]
fn the_glsl_has_the_names_that_back_ends_look_for() {
    let program = Program::sprites(Features::ALL).glsl(GlslVersion::Es300).fragment;
    let shared = || FRAME_TEXTURES.iter().map(|texture| &texture.glsl_name).chain([&GLSL_UNIFORMS]);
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
        to_cell,
        cell_offset,
        last_cell,
        half_size,
        up,
        standoff,
        ambient,
        output_steps,
        list_row,
        tile_columns,
        suns,
        sun_count,
        center,
        revision,
        features,
        look,
        closed_cells,
        lightmap,
        texels_per_cell,
        pixels_per_cell,
        patches,
        tile_count,
        materials
    ];
    assert_eq!(in_wgsl, in_rust);
    assert_eq!(size as usize, size_of::<View>());
}

#[test]
fn a_quad_is_the_vertex_shaders_input() {
    assert_eq!(members(&program(), "Quad").1 as usize, QUAD_SIZE);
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
        lists::{TILE_SIDE, PATCHES_IN_A_ROW, BLOCK_SIZE, MORE_BLOCKS, HAS_RECORD},
        cells::{CELL_REACH, RADIUS_MARGIN},
        packed::{WIDE_EDGES, LISTED_EDGES, EDGE_ADDRESS},
        verdict::{UNLIT, DARK, DIMMED, LIT_UP, FIRST_GROUP, UNKNOWN},
        texture::{OPAQUE, STRAIGHT, SEPARATE},
        coverage::{SPILLED},
        sectors::{SECTORS, RINGS, MASKS},
        few::{NAMED, NAME_BITS},
        light::{LIGHT_ADDRESS, CONE_CULLED, STYLED},
        visibility::{SLOPE_MARGIN, LEAST_SPREAD, SLACK, NEAREST_HIT, BLOCKER, RIM, ENCLOSURE, PANE},
        material::{
            TEXTURED, NORMAL_MAPPED, NEAREST, GREEN_DOWN, UNIT_NORMALS, GRAY, LIT, PLACED, UPRIGHT,
            GROUND_NORMALS, OWN_AMBIENT, MASKED_NORMALS, HEIGHT_MAPPED, THREE_QUARTER, ADDS,
            GLOWS, SHINES, FIRST_STEP_BIT, SWITCHED, USUAL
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
        ("LIGHTMAP", Features::LIGHTMAP.0),
        ("REGIONS", Features::REGIONS.0),
        ("TINTS", Features::TINTS.0),
        ("SWITCHES", Features::SWITCHES.0),
        ("SUBPIXELS", (geometry::SUBPIXELS as f32).to_bits()),
        ("FIELD", Receiver::Field as u32),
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

    let mut in_wgsl = BTreeMap::new();
    let modules = [program(), parse(&Program::cells(Features::ALL).wgsl())];
    for module in &modules {
        for (_, constant) in module.constants.iter() {
            let bits = match module.global_expressions[constant.init] {
                Expression::Literal(Literal::U32(value)) => value,
                Expression::Literal(Literal::F32(value)) => value.to_bits(),
                _ => continue,
            };
            in_wgsl.insert(constant.name.as_deref().unwrap(), bits);
        }
    }
    assert_eq!(in_wgsl, in_rust);
}
