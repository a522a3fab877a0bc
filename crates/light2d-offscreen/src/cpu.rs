//! The CPU renderer as an [`Offscreen`].

use anyhow::{Context, Result};
use light2d::{Color, Encoding, Frame, Image, Texture, cpu};

use super::{Backend, Offscreen};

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
