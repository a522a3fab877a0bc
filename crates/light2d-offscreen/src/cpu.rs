//! The CPU renderer as an [`Offscreen`].

use std::hint::black_box;

use anyhow::{Context, Result, ensure};
use light2d::{Color, Encoding, Frame, Image, Texture, cpu};

use super::{Backend, Offscreen, pixel_size};

#[derive(Default)]
pub(crate) struct Cpu {
    renderer: cpu::Renderer,
    drawn: Option<(cpu::Pixmap, Encoding)>,
}

impl Offscreen for Cpu {
    fn backend(&self) -> Backend {
        Backend::Cpu
    }

    fn adapter(&self) -> String {
        "one CPU thread".into()
    }

    fn is_software(&self) -> bool {
        true
    }

    fn create_texture(&mut self, image: &Image<'_>) -> Result<Texture, light2d::Error> {
        self.renderer.create_texture(image)
    }

    fn destroy_texture(&mut self, texture: Texture) {
        self.renderer.destroy_texture(texture);
    }

    fn draw(&mut self, frame: &Frame, background: Color, format: Encoding) -> Result<()> {
        self.drawn = None;
        check_memory(frame.size_in_pixels(), size_of::<Color>() + pixel_size(format))?;
        let pixmap = match format {
            Encoding::Float => self.renderer.render_unclamped(frame, background),
            _ => self.renderer.render(frame, background),
        };
        self.drawn = Some((pixmap?, format));
        Ok(())
    }

    fn read(&mut self) -> Result<Vec<u8>> {
        let floats = |&pixel: &Color| bytemuck::cast::<[f32; 4], [u8; 16]>(pixel.into());
        Ok(match self.drawn.as_ref().context("nothing has been drawn")? {
            (pixmap, Encoding::Float) => pixmap.pixels().iter().flat_map(floats).collect(),
            (pixmap, _) => pixmap.to_srgba8(),
        })
    }
}

/// Asks beforehand for the memory of the renderer's floats and of the pixels that are read from
/// them, since the program would abort if either were denied.
fn check_memory([width, height]: [u32; 2], bytes_per_pixel: usize) -> Result<()> {
    let bytes = u64::from(width) * u64::from(height) * bytes_per_pixel as u64;
    ensure!(
        black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes.try_into()?).is_ok(),
        "there is not enough memory for a picture of {width} × {height} on the CPU: it needs {} MiB",
        bytes >> 20
    );
    Ok(())
}
