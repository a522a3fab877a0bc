//! Writes `shadows.hlsl`, `demo.hlsl` and `all.hlsl` into a folder, for `bench/compile-times`. Beside them
//! goes each step's program, with every feature.

#[path = "../../../examples/demo/features.rs"]
mod demo;

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result};
use light2d::{Features, Light, Lighting, Occluder, backend::Program};
use naga::{
    back::hlsl,
    valid::{Capabilities, ValidationFlags, Validator},
};

/// What a game warms up for plain sprites under lights with shadows.
fn shadows() -> Features {
    let lights = [Light::new([0.0, 0.0], 1.0).with_shadows(true)];
    Features::of_lighting(&Lighting::new(&lights).with_occluders(&[Occluder::circle(1.0)]))
}

fn as_hlsl(program: Program) -> Result<String> {
    let module = naga::front::wgsl::parse_str(&program.wgsl())?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module)?;
    let options = hlsl::Options {
        shader_model: hlsl::ShaderModel::V5_1,
        // As light2d's wgpu back end has it.
        force_loop_bounding: false,
        ..Default::default()
    };
    let mut text = String::new();
    hlsl::Writer::new(&mut text, &options, &Default::default()).write(&module, &info, None)?;
    Ok(text)
}

fn main() -> Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).context("usage: hlsl FOLDER")?);
    for (name, features) in
        [("shadows", shadows()), ("demo", demo::features()), ("all", Features::ALL)]
    {
        let program =
            Program::all_for(features).find(|it| it.draws_sprites()).context("no sprites")?;
        fs::write(folder.join(name).with_extension("hlsl"), as_hlsl(program)?)?;
    }
    for program in Program::all_for(Features::ALL).filter(|it| !it.draws_sprites()) {
        fs::write(folder.join(format!("step-{}.hlsl", program.name())), as_hlsl(program)?)?;
    }
    Ok(())
}
