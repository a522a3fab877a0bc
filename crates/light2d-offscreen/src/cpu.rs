//! The CPU renderer as an [`Offscreen`].

use anyhow::{Context, Result};
use light2d::{Color, Encoding, Frame, Image, Texture, cpu};

use super::{Backend, Offscreen};

#[derive(Default)]
pub(crate) struct Cpu {
    renderer: cpu::Renderer,
    /// Reading takes them, since a copy could be more than memory holds.
    drawn: Option<Vec<u8>>,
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

    fn update_texture(
        &mut self,
        texture: Texture,
        origin: [u32; 2],
        image: &Image<'_>,
    ) -> Result<(), light2d::Error> {
        self.renderer.update_texture(texture, origin, image)
    }

    fn destroy_texture(&mut self, texture: Texture) {
        self.renderer.destroy_texture(texture);
    }

    fn draw(&mut self, frame: &Frame, background: Color, format: Encoding) -> Result<()> {
        self.drawn = None;
        let floats = |&pixel: &Color| bytemuck::cast::<[f32; 4], [u8; 16]>(pixel.into());
        self.drawn = Some(match format {
            Encoding::Float => self
                .renderer
                .render_unclamped(frame, background)?
                .pixels()
                .iter()
                .flat_map(floats)
                .collect(),
            _ => self.renderer.render_srgba8(frame, background)?,
        });
        Ok(())
    }

    fn read(&mut self) -> Result<Vec<u8>> {
        self.drawn.take().context("nothing has been drawn since the last reading")
    }
}
