//! Times a scene.

use std::{
    fmt,
    time::{Duration, Instant},
};

use anyhow::Result;
use light2d::{Frame, GpuTimes, backend::Upload, scene::Scene};
use light2d_offscreen::{Offscreen, byte_format, scene};
use serde::Serialize;

use crate::motion::{Motion, Mover};

/// Enough for programs to compile, buffers to grow and a GPU's clock to rise.
const WARM_UP_FRAMES: u32 = 10;

/// What `light2d bench` prints. Times are medians.
#[derive(Debug, Serialize)]
pub struct Report {
    /// From the scene's lights and sprites to finished pixels, with no read-back or overlap.
    frame_ms: f64,
    /// The part of that in which the core takes edits, culls and packs.
    cpu_ms: f64,
    /// From the GPU's first command to its last, by its own clock, if it has one.
    gpu_ms: Option<f64>,
    /// The parts of that, from a few more frames.
    gpu_parts_ms: Option<Parts>,
    frames: u32,
    draw_calls: usize,
    uploaded_bytes: usize,
    /// What the frame's own textures hold.
    texture_bytes: usize,
    backend: String,
    adapter: String,
}

/// As [`GpuTimes`].
#[derive(Debug, Serialize)]
struct Parts {
    cells: f64,
    lightmap: f64,
    bounce: f64,
    bloom: f64,
    sprites: f64,
}

impl Parts {
    fn of(frames: &[GpuTimes]) -> Option<Self> {
        let of = |part: fn(&GpuTimes) -> Duration| median(frames.iter().map(part).collect());
        Some(Self {
            cells: of(|it| it.cells)?,
            lightmap: of(|it| it.lightmap)?,
            bounce: of(|it| it.bounce)?,
            bloom: of(|it| it.bloom)?,
            sprites: of(|it| it.sprites)?,
        })
    }
}

/// Draws `frames` frames against the wall's clock, and as many again against the GPU's.
pub fn run(
    mut scene: Scene,
    device: &mut dyn Offscreen,
    frames: u32,
    motion: Motion,
    mut frame: Frame,
) -> Result<Report> {
    let mut mover = Mover::new(&scene, motion);
    let (mut whole, mut core, mut gpu) = (Vec::new(), Vec::new(), Vec::new());
    for number in 0..WARM_UP_FRAMES + 2 * frames {
        mover.advance(&mut scene, number);
        let start = Instant::now();
        mover.edit(&mut scene)?;
        scene::build(&scene, &mut frame)?;
        let (built, format) = (start.elapsed(), byte_format(&frame));
        if number >= WARM_UP_FRAMES + frames {
            let Some(time) = device.time(&frame, scene.background, format)? else { break };
            gpu.push(time);
            continue;
        }
        device.draw(&frame, scene.background, format)?;
        if number >= WARM_UP_FRAMES {
            whole.push(start.elapsed());
            core.push(built);
        }
    }
    let mut parts = Vec::new();
    for _ in 0..frames.min(5) {
        parts.extend(device.time_parts(&frame, scene.background, byte_format(&frame))?);
    }
    let upload = Upload::with_steps(&frame, byte_format(&frame), u32::MAX)?;
    Ok(Report {
        frame_ms: median(whole).unwrap_or_default(),
        cpu_ms: median(core).unwrap_or_default(),
        gpu_ms: median(gpu),
        gpu_parts_ms: Parts::of(&parts),
        frames,
        draw_calls: frame.draw_calls(),
        uploaded_bytes: upload.size_in_bytes(),
        texture_bytes: upload
            .all_textures()
            .map(|(kind, it)| it.size[0] as usize * it.size[1] as usize * kind.texel_size())
            .sum(),
        backend: device.backend().to_string(),
        adapter: device.adapter(),
    })
}

/// In milliseconds.
fn median(mut times: Vec<Duration>) -> Option<f64> {
    times.sort();
    times.get(times.len() / 2).map(|time| time.as_nanos() as f64 / 1e6)
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            frame_ms,
            cpu_ms,
            gpu_ms,
            gpu_parts_ms,
            frames,
            draw_calls,
            uploaded_bytes,
            texture_bytes,
            backend,
            adapter,
        } = self;
        writeln!(f, "back end    {backend} on {adapter}")?;
        writeln!(f, "frame       {frame_ms:.2} ms (median of {frames})")?;
        writeln!(f, "  the core  {cpu_ms:.2} ms")?;
        if let Some(gpu_ms) = gpu_ms {
            writeln!(f, "  the GPU   {gpu_ms:.2} ms")?;
        }
        if let &Some(Parts { cells, lightmap, bounce, bloom, sprites }) = gpu_parts_ms {
            let names = ["cells", "lightmap", "bounce", "bloom", "sprites"];
            for (name, time) in names
                .into_iter()
                .zip([cells, lightmap, bounce, bloom, sprites])
                .filter(|it| it.1 > 0.0)
            {
                writeln!(f, "    {name:<8} {time:.2} ms")?;
            }
        }
        writeln!(f, "draw calls  {draw_calls}")?;
        writeln!(f, "uploaded    {uploaded_bytes} bytes")?;
        write!(f, "textures    {texture_bytes} bytes")
    }
}
