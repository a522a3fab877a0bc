//! Runs a game in a window on either back end, or into a PNG.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Parser;
use glam::Vec2;
use light2d::{Color, Encoding, Frame};
use light2d_offscreen::{Backend, files};

use crate::{
    Game, Input,
    game::step,
    window::{self, GlWindow, WgpuWindow},
};

#[derive(Parser)]
struct Options {
    /// What to draw with [default: wgpu in a window, and else the best that works]
    #[arg(short, long)]
    backend: Option<Backend>,
    /// Write one picture here, and open no window
    #[arg(long)]
    png: Option<PathBuf>,
    /// Keys to hold for a quarter of a second each before that picture: w, a, s, d, _ for the space
    /// bar, or . for none. A capital holds the space bar too. A last b is held for the picture
    #[arg(long, default_value = "")]
    keys: String,
}

/// Runs a game as the command line says.
pub fn play<G: Game>() -> Result<()> {
    let options = Options::parse();
    let title = format!("light2d: {}", G::HELP);
    match (&options.png, options.backend) {
        (Some(path), _) => write_png::<G>(path, &options),
        (None, _) if !window::has_display() => {
            write_png::<G>(format!("{}.png", G::NAME).as_ref(), &options)
        }
        (None, Some(Backend::Cpu)) => bail!("the CPU renderer has no window: add --png FILE"),
        (None, Some(Backend::Gl)) => on_gl::<G>(&title),
        (None, _) => on_wgpu::<G>(&title).context("wgpu failed (--backend gl may work)"),
    }
}

fn on_gl<G: Game>(title: &str) -> Result<()> {
    window::run(title, |window: &GlWindow| {
        #[expect(unsafe_code, reason = "the renderer must be promised a current context")]
        // SAFETY: The window's context stays current on this thread.
        let mut renderer = unsafe { light2d::gl::Renderer::new(|name| window.function(name)) }?;
        renderer.warm_up(G::features())?;
        let (mut game, mut frame) = (G::new(&mut |it| renderer.create_texture(it))?, Frame::new());
        Ok(move |window: &GlWindow, input: &Input| {
            step(&mut game, input, &mut frame, &mut |it, at, image| {
                renderer.update_texture(it, at, image)
            })?;
            let prepared = renderer.prepare(&frame, Encoding::Unorm)?;
            window.present(|| renderer.render(&prepared))
        })
    })
}

fn on_wgpu<G: Game>(title: &str) -> Result<()> {
    window::run(title, |window: &WgpuWindow| {
        let mut renderer = light2d::wgpu_31::Renderer::new(&window.device, &window.queue);
        renderer.warm_up(G::features(), window.config.format)?;
        let (mut game, mut frame) = (G::new(&mut |it| renderer.create_texture(it))?, Frame::new());
        Ok(move |window: &WgpuWindow, input: &Input| {
            step(&mut game, input, &mut frame, &mut |it, at, image| {
                renderer.update_texture(it, at, image)
            })?;
            let mut encoder = window.device.create_command_encoder(&Default::default());
            let prepared = renderer.prepare(&mut encoder, &frame, window.config.format)?;
            window.present(encoder, |pass| renderer.render(pass, &prepared))
        })
    })
}

fn write_png<G: Game>(path: &Path, options: &Options) -> Result<()> {
    let mut device =
        options.backend.map_or_else(|| Ok(light2d_offscreen::best()), Backend::open)?;
    let (mut game, mut frame) = (G::new(&mut |it| device.create_texture(it))?, Frame::new());
    let still = Input { size: [1280, 720], ..Input::default() };
    for key in options.keys.chars() {
        let axis = |less, more| {
            f32::from(key.eq_ignore_ascii_case(&more)) - f32::from(key.eq_ignore_ascii_case(&less))
        };
        let (movement, space) =
            (Vec2::new(axis('a', 'd'), axis('w', 's')), key == '_' || key.is_uppercase());
        (0..15).for_each(|_| game.update(&Input { seconds: 1.0 / 60.0, movement, space, ..still }));
        game.repaint(&mut |it, at, image| device.update_texture(it, at, image))?;
    }
    let last = Input { compares: options.keys.ends_with('b'), ..still };
    step(&mut game, &last, &mut frame, &mut |it, at, image| device.update_texture(it, at, image))?;
    files::write_png(path, &device.picture(&frame, Color::BLACK)?)?;
    println!("wrote {}, drawn with {}", std::path::absolute(path)?.display(), device.backend());
    Ok(())
}
