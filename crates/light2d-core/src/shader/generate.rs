//! Generates the checked-in GLSL from the WGSL, and fails while that is stale.

use std::{env, format, fs, path::Path, string::String};

use naga::{
    Module, ShaderStage,
    back::glsl,
    compact::{KeepUnused, compact},
    valid::{Capabilities, ModuleInfo, ValidationFlags, Validator},
};

use super::{Features, Program, wgsl_include};
use crate::backend::GLSL_UNIFORMS;

/// Uses all that a host may, so that naga keeps it.
const STUB: &str = "
@fragment fn stub() {
    var surface = light2d_stand_up(light2d_surface(vec2f()), 0.0, 0.0);
    surface.normal = light2d_normal(vec3f(), vec2f(), vec2f());
    let color = light2d_for_target(light2d_shade(vec3f(), surface), vec2f());
}";

pub(super) fn parse(source: &str) -> Module {
    let module = naga::front::wgsl::parse_str(source)
        .unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
    validate(&module, source);
    module
}

fn validate(module: &Module, source: &str) -> ModuleInfo {
    Validator::new(ValidationFlags::all(), Capabilities::empty())
        .validate(module)
        .unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)))
}

/// The one entry point of `stage` as GLSL ES 3.00, less the `#version` line.
fn generate(source: &str, stage: ShaderStage) -> String {
    let mut module = parse(source);
    module.entry_points.retain(|entry| entry.stage == stage);
    compact(&mut module, KeepUnused::No);
    let info = validate(&module, source);
    let options = glsl::Options {
        version: glsl::Version::new_gles(300),
        // Clip space already has y up, and there is no depth to remap.
        writer_flags: glsl::WriterFlags::empty(),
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
    let [program, cells, lightmap] = [
        Program::sprites(Features::ALL),
        Program::cells(Features::ALL),
        Program::lightmap(Features::ALL),
    ]
    .map(Program::wgsl);
    let stub = generate(&(wgsl_include(0, Features::ALL) + STUB), ShaderStage::Fragment);
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/shader/generated");
    for (file, fresh) in [
        ("sprite.vert", &*generate(&program, ShaderStage::Vertex)),
        ("sprite.frag", &*generate(&program, ShaderStage::Fragment)),
        ("fill.vert", &*generate(&cells, ShaderStage::Vertex)),
        ("cells.frag", &*generate(&cells, ShaderStage::Fragment)),
        ("lightmap.frag", &*generate(&lightmap, ShaderStage::Fragment)),
        ("include.glsl", stub.split_once("\nvoid main()").unwrap().0),
    ] {
        if env::var_os("LIGHT2D_REGENERATE").is_some() {
            fs::write(folder.join(file), fresh).unwrap();
        }
        assert!(
            fs::read_to_string(folder.join(file)).unwrap() == fresh,
            "{file} is stale: run `LIGHT2D_REGENERATE=1 cargo test -p light2d-core glsl_is_fresh`"
        );
    }
}
