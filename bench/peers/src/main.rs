//! Times one of Bevy's lighting crates on a benchmark scene, as `light2d bench` times light2d.

mod peer;
mod scene;

use std::{
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use bevy::{
    app::PluginsState,
    camera::RenderTarget,
    prelude::*,
    render::{
        RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        render_resource::{PollType, TextureFormat},
        renderer::{RenderAdapterInfo, RenderDevice},
        view::screenshot::{Screenshot, save_to_disk},
    },
    window::ExitCondition,
    winit::WinitPlugin,
};
use clap::Parser;
use peer::Peer;

/// Frames that are not timed, with pauses in which Bevy's other threads load images and shaders.
const LOADING_FRAMES: u32 = 12;
const WARM_UP_FRAMES: u32 = 5;

/// Prints the median frame time as JSON. A frame is one update and the wait for the GPU.
#[derive(Parser)]
struct Options {
    peer: Peer,
    /// A scene that `bench/scenes.py` has made
    scene: PathBuf,
    /// How many frames to time
    #[arg(long, default_value_t = 11, value_parser = clap::value_parser!(u32).range(1..))]
    frames: u32,
    /// Where to save a picture, which shows whether the peer drew anything
    #[arg(long)]
    png: Option<PathBuf>,
}

/// An app with no window, whose frames do not overlap.
fn headless_app(peer: Peer, folder: &Path) -> App {
    let plugins = DefaultPlugins
        .build()
        .disable::<WinitPlugin>()
        .disable::<PipelinedRenderingPlugin>()
        .set(AssetPlugin { file_path: folder.display().to_string(), ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        });
    let mut app = App::new();
    app.add_plugins(plugins);
    peer.add_plugin(&mut app);
    while app.plugins_state() != PluginsState::Ready {
        bevy::tasks::tick_global_task_pools_on_main_thread();
    }
    app.finish();
    app.cleanup();
    app
}

/// Returns the time of the update, and that with the wait for the GPU.
fn draw_frame(app: &mut App) -> Result<[Duration; 2]> {
    let start = Instant::now();
    app.update();
    let update = start.elapsed();
    app.world().resource::<RenderDevice>().poll(PollType::wait_indefinitely())?;
    Ok([update, start.elapsed()])
}

fn main() -> Result<()> {
    let Options { peer, scene: path, frames, png } = Options::parse();
    let scene = scene::read(&path).with_context(|| path.display().to_string())?;
    ensure!(!scene.lights.is_empty(), "{} has no lights", path.display());
    let mut app = headless_app(peer, path.canonicalize()?.parent().context("no folder")?);

    let ([width, height], world) = (scene.size, app.world_mut());
    let target = Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
    let target = world.add_asset(target);
    let camera = (Camera2d, Msaa::Off, RenderTarget::Image(target.clone().into()));
    peer.set_up_camera(&mut world.spawn(camera), scene.ambient[0]);
    for (index, sprite) in scene.sprites.iter().enumerate() {
        // The floor comes first. The rest share a depth, so that Bevy can batch them.
        peer.spawn_sprite(world, sprite, if index == 0 { -2.0 } else { -1.0 });
    }

    // Loading with one light keeps these frames short. bevy_firefly panics with none.
    let mut lights = vec![peer.spawn_light(world, &scene.lights[0])];
    for _ in 0..LOADING_FRAMES {
        draw_frame(&mut app)?;
        thread::sleep(Duration::from_millis(50));
    }
    lights.extend(scene.lights[1..].iter().map(|light| peer.spawn_light(app.world_mut(), light)));
    peer.spawn_boxes(app.world_mut(), scene.occluders.iter().map(scene::Occluder::bounds));

    let mut times = Vec::new();
    for number in 0..WARM_UP_FRAMES + frames {
        for (index, (&entity, light)) in lights.iter().zip(&scene.lights).enumerate() {
            let offset = 8.0 * Vec2::from_angle(0.05 * number as f32 + index as f32);
            let mut place = app.world_mut().get_mut::<Transform>(entity).context("no light")?;
            place.translation = (Vec2::from(light.position) + offset).extend(0.0);
        }
        times.push(draw_frame(&mut app)?);
    }
    let timed = &mut times[WARM_UP_FRAMES as usize..];
    let [update_ms, frame_ms] = [0, 1].map(|part| {
        timed.sort_by_key(|it| it[part]);
        timed[timed.len() / 2][part].as_secs_f64() * 1e3
    });

    if let Some(png) = png {
        let shot = app.world_mut().spawn(Screenshot::image(target)).observe(save_to_disk(png)).id();
        while app.world().get_entity(shot).is_ok() {
            draw_frame(&mut app)?;
        }
    }
    let report = serde_json::json!({
        "frame_ms": frame_ms,
        "update_ms": update_ms,
        "adapter": app.world().resource::<RenderAdapterInfo>().name,
    });
    println!("{report}");
    Ok(())
}
