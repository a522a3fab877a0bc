//! The `light2d` program.

mod bench;
mod inputs;
mod motion;
mod preview;
mod warnings;

use std::{io::Write, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result, bail};
use clap::{Args, Parser};
use light2d::{
    Features, Frame,
    backend::{glsl_include, wgsl_include},
    scene::{SCHEMA, Scene, SceneFile},
};
use light2d_offscreen::{Backend, Offscreen, files, scene};

/// Edits, renders, previews and times 2D lighting.
#[derive(Parser)]
#[command(name = "light2d", version)]
enum Command {
    /// Opens a scene file in a live editor
    #[cfg(feature = "editor")]
    Edit {
        /// The scene, in JSON. If there is no such file, a new scene is begun
        scene: PathBuf,
    },
    /// Draws a scene file into a PNG
    Render {
        /// The scene, in JSON
        scene: PathBuf,
        /// The PNG to write
        #[arg(short, long)]
        output: PathBuf,
        #[command(flatten)]
        device: SceneDevice,
    },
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
    /// Times a scene file
    Bench {
        /// The scene, in JSON
        scene: PathBuf,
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
    fn load(&self, file: SceneFile) -> Result<(Scene, Box<dyn Offscreen>)> {
        warnings::print(&file);
        let mut device = self.device.open()?;
        let mut scene = scene::load(file, &mut *device)?;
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
        Command::Render { scene: path, output, device } => {
            let file = SceneFile::read(&path)?;
            inputs::check_spared(file.image_paths().chain([path.clone()]), &output)?;
            let (scene, mut device) = device.load(file)?;
            let picture =
                scene::render(&scene, &mut *device).with_context(|| path.display().to_string())?;
            // This frees the target and the textures before the PNG takes memory of its own.
            drop(device);
            files::write_png(&output, &picture)
        }
        Command::Preview { art, output, device } => {
            let output = output.unwrap_or_else(|| art.default_output());
            inputs::check_spared(art.paths(), &output)?;
            let picture = preview::render(&art, &mut *device.open()?)?;
            files::write_png(&output, &picture)?;
            eprintln!("wrote {}", output.display());
            Ok(())
        }
        Command::Bench { scene: path, frames, moving, threads, json, device } => {
            let (scene, mut device) = device.load(SceneFile::read(&path)?)?;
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
