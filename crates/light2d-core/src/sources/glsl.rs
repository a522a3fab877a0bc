//! Generates the checked-in GLSL from the WGSL, and fails while that is stale.

use std::{format, string::String};

use naga::{
    ShaderStage,
    back::glsl,
    compact::{KeepUnused, compact},
};

use super::{check_generated, parse, validate};
use crate::{
    Features,
    backend::{GLSL_UNIFORMS, Program, wgsl_include},
    passes::Primitives,
};

/// Uses all that a host may, so that naga keeps it.
const STUB: &str = "
@fragment fn stub() {
    var surface = light2d_stand_up(light2d_surface(vec2f()), 0.0, 0.0);
    surface = light2d_stand_on(surface, vec2f(), vec2f(), light2d_shade_seen(vec3f(), surface).a);
    surface.normal = light2d_normal(vec3f(), vec2f(), vec2f());
    var texels = light2d_texels(vec2f(), vec4f(light2d_from_srgb(vec3f()), 1.0));
    texels.axes = light2d_axes(vec4f(), vec4f());
    surface.emissive = light2d_shade_material(0u, texels).rgb;
    let color = light2d_for_target(light2d_shade(vec3f(), surface), vec2f());
}";

/// The one entry point of `stage` as GLSL ES 3.00, less the `#version` line. A shader that aims at
/// a texture's rows `flips` clip space, since OpenGL has the first row at the bottom.
fn generate(source: &str, stage: ShaderStage, flips: bool) -> String {
    let mut module = parse(source);
    module.entry_points.retain(|entry| entry.stage == stage);
    compact(&mut module, KeepUnused::No);
    let info = validate(&module, source);
    let options = glsl::Options {
        version: glsl::Version::new_gles(300),
        writer_flags: if flips {
            glsl::WriterFlags::ADJUST_COORDINATE_SPACE
        } else {
            glsl::WriterFlags::empty()
        },
        ..Default::default()
    };
    let entry_point = module.entry_points[0].name.clone();
    let pipeline = glsl::PipelineOptions { shader_stage: stage, entry_point, multiview: None };
    let mut glsl = String::new();
    let mut writer =
        glsl::Writer::new(&mut glsl, &module, &info, &options, &pipeline, Default::default())
            .unwrap();
    let reflection = writer.write().unwrap();

    // naga names resources by their bindings, and apart for each stage.
    for block in reflection.uniforms.values() {
        glsl = glsl.replace(block, GLSL_UNIFORMS);
    }
    for (_, global) in module.global_variables.iter() {
        let naga::ResourceBinding { group, binding } = global.binding.unwrap();
        let suffix = if stage == ShaderStage::Vertex { "vs" } else { "fs" };
        let name = global.name.as_ref().unwrap().trim_start_matches("l2d_");
        glsl = glsl.replace(
            &format!("_group_{group}_binding_{binding}_{suffix}"),
            &format!("light2d_{name}"),
        );
    }
    glsl.replacen("#version 300 es", "// Generated from light2d's WGSL. Do not edit.", 1)
}

#[test]
fn generated_glsl_is_fresh() {
    let check =
        |file: &str, fresh: &str| check_generated(&format!("shader/generated/{file}"), fresh);
    for program in Program::all_for(Features::ALL) {
        // The value of `FEATURES` must stay the one that is replaced later.
        let primitives = program.pass.primitives;
        let source = program.wgsl_with(Features::ALL.0);
        let fragment = generate(&source, ShaderStage::Fragment, false);
        check(&format!("{}.frag", program.name()), &fragment);
        let (vertex, flips) = match primitives {
            Primitives::Cover(_) => ("fill.vert", false),
            Primitives::Sweeps(_) => ("part.vert", true),
            Primitives::Sprites => ("sprites.vert", false),
            Primitives::Radiators => ("radiate.vert", true),
        };
        check(vertex, &generate(&source, ShaderStage::Vertex, flips));
    }
    let stub = generate(&(wgsl_include(0, Features::ALL) + STUB), ShaderStage::Fragment, false);
    check("include.glsl", stub.split_once("\nvoid main()").unwrap().0);
}
