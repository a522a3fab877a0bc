//! The CPU renderer

use light2d_core::cpu;

use super::RendererObject;
use crate::{
    objects::{Frame, Objects, Renderer, call, create},
    pointers::{In, Out},
    records::{Color, Mirror, Surface},
    status::{Result, Status, check_finite},
};

fn with_cpu(
    objects: &Objects,
    renderer: Renderer,
    work: impl FnOnce(&cpu::Renderer) -> Result,
) -> Result {
    #[allow(irrefutable_let_patterns, reason = "without OpenGL there is no other kind")]
    let RendererObject::Cpu(renderer) = &*objects.get(renderer)? else {
        return Err(RendererObject::wrong_kind("a CPU"));
    };
    work(renderer)
}

/// Makes a renderer that needs no GPU, for tests, thumbnails and servers. It is too slow for play.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_create_cpu_renderer(renderer: Out<Renderer>) -> Status {
    create(renderer, |_| Ok(RendererObject::Cpu(cpu::Renderer::new())))
}

/// Draws a finished frame over a background. `pixels` takes four bytes of sRGB and alpha for each, with the top row first.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_render_pixels(
    renderer: Renderer,
    frame: Frame,
    background: In<Color>,
    pixels: Out<u8>,
    size: usize,
) -> Status {
    call(|objects| {
        let (object, background) =
            (objects.get(frame)?, background.slice(1, "background")?[0].to_core()?);
        check_finite("background", &<[f32; 4]>::from(background))?;
        with_cpu(objects, renderer, |it| {
            pixels.fill_exactly(size, "pixels", &it.render_srgba8(object.finished()?, background)?)
        })
    })
}

/// Gives the bounce light of a finished frame on each of some surfaces. Its alpha is 0 outside what that frame covers.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_bounce_light_at(
    renderer: Renderer,
    frame: Frame,
    surfaces: In<Surface>,
    count: usize,
    colors: Out<Color>,
) -> Status {
    call(|objects| {
        with_cpu(objects, renderer, |renderer| {
            let bounce = renderer.bounce_light(objects.get(frame)?.finished()?)?;
            let light = |it: &Surface| {
                Ok(bounce.at(&it.checked()?).as_ref().map(Color::from_core).unwrap_or_default())
            };
            colors.fill(count, "colors", surfaces.map(count, "surfaces", light)?)
        })
    })
}
