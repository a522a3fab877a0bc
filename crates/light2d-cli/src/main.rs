//! The `light2d` program.

mod bake;
mod bench;
mod motion;
mod normals;
mod preview;
mod source;
mod types;
mod warnings;

use std::{io::Write, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result, bail};
use clap::{Args, Parser};
use light2d::{
    Features, Frame,
    backend::{glsl_include, wgsl_include},
    scene::{SCHEMA, Scene, SceneFile},
};
use light2d_offscreen::{Backend, Offscreen, files, inputs, scene};
use source::{Source, View};

/// `bench` shows at most so much of a level, as a game would.
const GAME_VIEW: glam::UVec2 = glam::UVec2::new(1920, 1080);

/// Edits, renders, previews and times 2D lighting.
#[derive(Parser)]
#[command(name = "light2d", version)]
enum Command {
    /// Opens a scene file or a level in a live editor
    #[cfg(feature = "editor")]
    Edit {
        /// A scene in JSON, which is begun if there is no such file, or a level, which is lit by a scene beside it
        scene: PathBuf,
    },
    /// Draws a scene file or a level into a PNG
    Render {
        #[command(flatten)]
        source: Source,
        /// The PNG to write
        #[arg(short, long)]
        output: PathBuf,
        /// Leave the lighting out. A level is then as its editor exports it, and clear where it has nothing
        #[arg(long)]
        unlit: bool,
        /// The moment to show, by which tiles are animated and lights flicker. Without this, lights are steady
        #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
        time: Option<f64>,
        #[command(flatten)]
        view: View,
        #[command(flatten)]
        device: SceneDevice,
    },
    /// Writes the light that never changes into a lightmap, and prints the key that a scene file takes it by
    Bake {
        #[command(flatten)]
        source: Source,
        /// The PNG to write
        #[arg(short, long)]
        output: PathBuf,
        #[command(flatten)]
        request: bake::Request,
        #[command(flatten)]
        device: Device,
    },
    /// Generates a normal map for art that has none
    Normals(normals::Request),
    /// Lights a sprite from four sides, to show how its normal map works
    Preview {
        #[command(flatten)]
        art: preview::Art,
        /// The PNG to write [default: the sprite's name with .preview.png, in this folder]
        #[arg(short, long)]
        output: Option<PathBuf>,
        #[command(flatten)]
        device: Device,
    },
    /// Times a scene file or a level
    Bench {
        #[command(flatten)]
        source: Source,
        /// How many frames to time
        #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
        frames: u32,
        /// What moves
        #[arg(long, default_value = "lights")]
        moving: motion::Motion,
        /// Find shadows on up to four threads
        #[arg(long)]
        threads: bool,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        view: View,
        #[command(flatten)]
        device: SceneDevice,
    },
    /// Prints the lighting as source for an engine's own shader to include
    Shader {
        /// The shading language
        #[arg(long)]
        lang: Language,
        /// The bind group that it takes, in WGSL [default: 0]
        #[arg(long)]
        group: Option<u32>,
    },
    /// Prints the JSON Schema of scene files, with which a text editor completes their keys
    Schema,
    /// Writes the definitions of lights, suns and occluders for Tiled to import, or adds them to a copy of an LDtk project
    Types {
        /// An LDtk project. Without one, the definitions are for Tiled
        project: Option<PathBuf>,
        /// The file to write
        #[arg(short, long)]
        output: PathBuf,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    /// For wgpu and WebGPU
    Wgsl,
    /// For GLSL ES 3.00, GLSL 330 and later, after the #version line
    Glsl,
}

#[derive(Args)]
struct Device {
    /// What to draw with [default: the best that works]
    #[arg(short, long)]
    backend: Option<Backend>,
}

impl Device {
    fn open(&self) -> Result<Box<dyn Offscreen>> {
        let Some(backend) = self.backend else {
            let device = light2d_offscreen::best();
            eprintln!("drawing with {} on {}", device.backend(), device.adapter());
            return Ok(device);
        };
        backend.open()
    }
}

#[derive(Args)]
struct SceneDevice {
    /// How finely light is worked out
    #[arg(long, default_value = "full")]
    quality: Quality,
    #[command(flatten)]
    device: Device,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Quality {
    /// For every pixel
    Full,
    /// Once for 2 × 2 pixels
    Half,
    /// Once for 4 × 4 pixels
    Quarter,
}

impl SceneDevice {
    fn load(&self, source: &Source, file: SceneFile) -> Result<(Scene, Box<dyn Offscreen>)> {
        let mut device = self.device.open()?;
        let mut scene = source.load(file, &mut *device)?;
        scene.quality = match self.quality {
            Quality::Full => light2d::Quality::Full,
            Quality::Half => light2d::Quality::Half,
            Quality::Quarter => light2d::Quality::Quarter,
        };
        Ok((scene, device))
    }
}

fn run(command: Command) -> Result<()> {
    match command {
        #[cfg(feature = "editor")]
        Command::Edit { scene } => light2d_editor::run(&scene),
        Command::Render { source, output, unlit, time, view, device } => {
            let file = source.read(view.view.is_none())?;
            inputs::check_spared(inputs::of_scene(&file), &output)?;
            let (mut scene, mut device) =
                device.load(&source, if unlit { file.unlit() } else { file })?;
            time.inspect(|&seconds| scene.set_time(seconds));
            let picture = view
                .apply(&mut scene, source.is_level(), None)
                .and_then(|()| scene::render(&scene, &mut *device));
            let picture = picture.with_context(|| source.scene.display().to_string())?;
            // This frees the target and the textures before the PNG takes memory of its own.
            drop(device);
            files::write_png(&output, &picture)
        }
        Command::Bake { source, output, request, device } => {
            let file = source.read(true)?.for_baking();
            inputs::check_spared(inputs::of_scene(&file), &output)?;
            let mut device = device.open()?;
            let scene = source.load(file, &mut *device)?;
            let baked = bake::run(
                &scene,
                &request,
                &inputs::relative_to(&source.scene, &output)?,
                &mut *device,
            );
            let (picture, key) = baked.with_context(|| source.scene.display().to_string())?;
            files::write_png(&output, &picture)?;
            eprintln!("wrote {}; a scene file takes it by this key:", output.display());
            Ok(writeln!(std::io::stdout(), "\"baked_light\": {key}")?)
        }
        Command::Normals(request) => normals::run(&request),
        Command::Preview { mut art, output, device } => {
            art.find_maps()?;
            let output = output.unwrap_or_else(|| art.default_output());
            inputs::check_spared(art.paths(), &output)?;
            let picture = preview::render(&art, &mut *device.open()?)?;
            files::write_png(&output, &picture)?;
            eprintln!("wrote {}", output.display());
            Ok(())
        }
        Command::Bench { source, frames, moving, threads, json, view, device } => {
            let (mut scene, mut device) = device.load(&source, source.read(false)?)?;
            let path = &source.scene;
            view.apply(&mut scene, source.is_level(), Some(GAME_VIEW))
                .with_context(|| path.display().to_string())?;
            let frame = if threads { Frame::with_threads() } else { Frame::new() };
            let report = bench::run(scene, &mut *device, frames, moving, frame);
            let report = report.with_context(|| path.display().to_string())?;
            let text = if json { serde_json::to_string(&report)? } else { report.to_string() };
            Ok(writeln!(std::io::stdout(), "{text}")?)
        }
        Command::Shader { lang, group } => {
            let source = match (lang, group) {
                (Language::Wgsl, _) => wgsl_include(group.unwrap_or(0), Features::ALL),
                (Language::Glsl, None) => glsl_include(Features::ALL),
                (Language::Glsl, Some(_)) => bail!("GLSL has no groups: leave out --group"),
            };
            Ok(std::io::stdout().write_all(source.as_bytes())?)
        }
        Command::Types { project, output } => types::write(project.as_deref(), &output),
        Command::Schema => Ok(std::io::stdout().write_all(SCHEMA.as_bytes())?),
    }
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
