//! The programs and the includes that are made of the shader.

use std::{format, vec::Vec};

use naga::{Expression, Module, ScalarKind, TypeInner};

use super::{code_of, parse, validate, words_of};
use crate::{
    Features,
    backend::{
        FRAME_TEXTURES, GLSL_MAPS, GLSL_UNIFORMS, GlslVersion, Program, QUAD_SIZE, STEP_INPUTS,
        glsl_include, wgsl_include, wgsl_include_at,
    },
    layout::FeatureFlags,
};

fn sprites(features: Features) -> Program {
    Program::all_for(features).find(|program| program.draws_sprites()).unwrap()
}

fn program() -> Module {
    parse(&sprites(Features::ALL).wgsl())
}

#[test]
fn features_reach_every_source() {
    let features = Features(FeatureFlags::all() - FeatureFlags::GLASS);
    let bits = features.0.bits();
    for wgsl in [sprites(features).wgsl(), wgsl_include(0, features)] {
        assert!(wgsl.contains(&format!("FEATURES: u32 = {bits}u;")));
    }
    let program = sprites(features).glsl(GlslVersion::Core330);
    assert!(program.fragment.starts_with("#version 330 core\n"));
    for glsl in [program.fragment, glsl_include(features)] {
        assert!(glsl.contains(&format!("FEATURES = {bits}u;")));
        assert!(glsl.contains("FEATURES & feature)"), "naga folded the constant away");
    }
}

#[test]
fn a_step_binds_the_inputs_that_back_ends_look_for() {
    let module = parse(&Program::all_for(Features::ALL).next().unwrap().wgsl());
    let inputs = module.global_variables.iter().filter(|(_, it)| it.binding.unwrap().group == 1);
    let names: Vec<_> =
        inputs.map(|(_, it)| format!("light2d_{}", it.name.as_ref().unwrap())).collect();
    assert_eq!(names, STEP_INPUTS.iter().map(|it| it.glsl_name).collect::<Vec<_>>());
}

#[test]
fn an_include_takes_at_most_eight_bindings_from_where_it_is_told() {
    let module = parse(&wgsl_include_at(2, 9, Features::ALL));
    let mut bindings: Vec<_> =
        module.global_variables.iter().map(|(_, it)| it.binding.unwrap()).collect();
    bindings.sort();
    assert!(bindings.len() <= 8);
    assert!(bindings.iter().zip(9..).all(|(it, wanted)| (it.group, it.binding) == (2, wanted)));
}

/// On WebGL2, wgpu 29 writes such a `select` as a `mix`, which GLSL ES 3.00 has only for floats.
#[test]
fn only_floats_are_selected_by_a_vector() {
    let programs = Program::all_for(Features::ALL).map(Program::wgsl);
    for source in programs.chain([wgsl_include(0, Features::ALL)]) {
        let module = parse(&source);
        let info = validate(&module, &source);
        let functions = module.functions.iter().map(|(handle, it)| (it, &info[handle]));
        let entries = module.entry_points.iter().enumerate();
        for (function, types) in
            functions.chain(entries.map(|(index, it)| (&it.function, info.get_entry_point(index))))
        {
            for (_, expression) in function.expressions.iter() {
                let &Expression::Select { condition, accept, .. } = expression else { continue };
                let [condition, value] =
                    [condition, accept].map(|it| types[it].ty.inner_with(&module.types));
                let is_float = value.scalar_kind() == Some(ScalarKind::Float);
                assert!(
                    is_float || matches!(condition, TypeInner::Scalar(_)),
                    "{:?}",
                    function.name
                );
            }
        }
    }
}

/// LÖVE defines these as macros, before any shader's own text.
#[test]
fn the_glsl_include_has_no_word_that_love_reserves() {
    let reserved = [
        "number",
        "extern",
        "Image",
        "ArrayImage",
        "CubeImage",
        "VolumeImage",
        "Texel",
        "varying",
        "attribute",
        "PIXEL",
        "VERTEX",
    ];
    let glsl = glsl_include(Features::ALL);
    assert_eq!(code_of(&glsl).flat_map(words_of).find(|word| reserved.contains(word)), None);
}

#[test]
fn the_glsl_has_the_names_that_back_ends_look_for() {
    let program = sprites(Features::ALL).glsl(GlslVersion::Es300).fragment;
    let shared = || FRAME_TEXTURES.iter().map(|texture| &texture.glsl_name).chain([&GLSL_UNIFORMS]);
    assert!(shared().chain(GLSL_MAPS).all(|name| program.contains(name)));
    let unfiltered = FRAME_TEXTURES.iter().filter(|it| !it.is_filtered).map(|it| it.glsl_name);
    assert!(
        unfiltered.chain([GLSL_UNIFORMS]).all(|name| glsl_include(Features::ALL).contains(name))
    );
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
fn a_quad_is_the_vertex_shaders_input() {
    assert_eq!(members(&program(), "Quad").1 as usize, QUAD_SIZE);
}
