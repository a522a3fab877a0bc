//! Times a scene.

use std::{fmt, time::Instant};

use anyhow::Result;
use glam::Vec2;
use light2d::{Frame, scene::Scene};
use serde::Serialize;

use crate::{
    offscreen::{self, Offscreen},
    scene,
};

/// Enough for programs to compile, buffers to grow and a GPU's clock to rise.
const WARM_UP_FRAMES: u32 = 10;

/// What `light2d bench` prints. Times are medians.
#[derive(Debug, Serialize)]
pub struct Report {
    /// From the scene's lights and sprites to finished pixels, with no read-back or overlap.
    frame_ms: f64,
    /// The part of that in which the core culls and packs.
    cpu_ms: f64,
    frames: u32,
    draw_calls: usize,
    backend: String,
    adapter: String,
}

/// Draws `frames` frames with every light circling its place, so that nothing can be cached.
pub fn run(mut scene: Scene, device: &mut dyn Offscreen, frames: u32) -> Result<Report> {
    let homes: Vec<Vec2> = scene.lights.iter().map(|light| light.position.into()).collect();
    let (mut frame, mut whole, mut core) = (Frame::new(), Vec::new(), Vec::new());
    for number in 0..WARM_UP_FRAMES + frames {
        for (index, (light, home)) in scene.lights.iter_mut().zip(&homes).enumerate() {
            let angle = 0.05 * f64::from(number) + index as f64;
            light.position = (home + 8.0 * glam::DVec2::from_angle(angle).as_vec2()).into();
        }
        let start = Instant::now();
        scene::build(&scene, &mut frame)?;
        let built = start.elapsed();
        device.draw(&frame, scene.background, offscreen::byte_format(&frame))?;
        if number >= WARM_UP_FRAMES {
            whole.push(start.elapsed());
            core.push(built);
        }
    }
    let [frame_ms, cpu_ms] = [whole, core].map(|mut times| {
        times.sort();
        times[times.len() / 2].as_nanos() as f64 / 1e6
    });
    let (backend, adapter) = (device.backend().to_string(), device.adapter());
    Ok(Report { frame_ms, cpu_ms, frames, draw_calls: frame.draw_calls(), backend, adapter })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { frame_ms, cpu_ms, frames, draw_calls, backend, adapter } = self;
        writeln!(f, "back end    {backend} on {adapter}")?;
        writeln!(f, "frame       {frame_ms:.2} ms (median of {frames})")?;
        writeln!(f, "  the core  {cpu_ms:.2} ms")?;
        write!(f, "draw calls  {draw_calls}")
    }
}
