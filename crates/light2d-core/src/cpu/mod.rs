//! A renderer that needs no GPU: for servers, thumbnails and tests.
//!
//! It draws the same [`Frame`] as the GPU back ends, on one thread.
//!
//! ```
//! # use light2d_core::{Camera, Color, Frame, Light, Lighting, Material, Sprite, cpu};
//! let floor = Sprite::new(Material::new(), [0.0, 0.0]).with_size([3.0, 1.0]);
//! let lights = [Light::new([0.0, 0.0], 2.0)];
//! let mut frame = Frame::new();
//! frame.build(&Camera::new([3, 1]), &Lighting::new(&lights), |canvas| canvas.sprite(&floor))?;
//!
//! let picture = cpu::Renderer::new().render(&frame, Color::BLACK)?;
//! assert_eq!(picture.pixels(), [0.5, 1.0, 0.5].map(Color::gray));
//! # Ok::<(), light2d_core::Error>(())
//! ```

mod raster;
pub(crate) mod steps;

use alloc::{vec, vec::Vec};

use glam::Vec4;
use raster::Triangle;

use crate::{
    Color, ColorSpace, Encoding, Error, Frame, Image, Texture,
    error::check_limit,
    frame::Draw,
    layout::{Bindings, material::PackedMaterial},
    limits::{MAX_PIXMAP_PIXELS, MAX_SIDE},
    passes::sprites::{Shader, vertex_main},
    texture::{Sampler, TextureTable},
};

/// Draws frames into [`Pixmap`]s.
#[derive(Debug, Default)]
pub struct Renderer {
    textures: TextureTable<Sampler>,
}

/// A picture in memory.
#[derive(Clone, Debug, PartialEq)]
pub struct Pixmap {
    size: [u32; 2],
    pixels: Vec<Color>,
    color_space: ColorSpace,
}

impl Renderer {
    /// A renderer with no textures.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes a texture for this renderer.
    ///
    /// # Errors
    ///
    /// If the image is malformed, or larger than [`MAX_SIDE`].
    pub fn create_texture(&mut self, image: &Image<'_>) -> Result<Texture, Error> {
        self.textures.insert(image, MAX_SIDE, |texels| Ok(Sampler::new(texels)))
    }

    /// Frees a texture. A stale handle is ignored.
    pub fn destroy_texture(&mut self, texture: Texture) {
        self.textures.remove(texture);
    }

    /// Draws a frame over `background`, clamping each sprite's colour as an 8-bit target does.
    ///
    /// # Errors
    ///
    /// If the frame uses a stale texture, or has more than [`MAX_PIXMAP_PIXELS`].
    pub fn render(&self, frame: &Frame, background: impl Into<Color>) -> Result<Pixmap, Error> {
        self.draw(frame, background.into(), Encoding::Srgb)
    }

    /// As [`render`](Self::render), but with no clamping, like a float target.
    ///
    /// # Errors
    ///
    /// If the frame uses a stale texture, or has more than [`MAX_PIXMAP_PIXELS`].
    pub fn render_unclamped(
        &self,
        frame: &Frame,
        background: impl Into<Color>,
    ) -> Result<Pixmap, Error> {
        self.draw(frame, background.into(), Encoding::Float)
    }

    fn draw(&self, frame: &Frame, background: Color, format: Encoding) -> Result<Pixmap, Error> {
        self.textures.check(frame)?;
        let size @ [width, height] = frame.size_in_pixels();
        check_limit("pixels in a pixmap", u64::from(width) * u64::from(height), MAX_PIXMAP_PIXELS)?;
        let background = (background.to_vec3() * background.a).extend(background.a).to_array();
        let mut pixels = vec![Color::from(background); width as usize * height as usize];
        steps::with_steps(frame, &frame.view_for(format), |bound| {
            frame.draws().iter().for_each(|draw| self.run(draw, frame, bound, &mut pixels));
        });
        for pixel in pixels.iter_mut().filter(|pixel| pixel.a > 0.0) {
            *pixel = (pixel.to_vec3() / pixel.a).extend(pixel.a).to_array().into();
        }
        Ok(Pixmap { size, pixels, color_space: frame.color_space() })
    }

    /// Blends one draw into premultiplied pixels.
    fn run(&self, draw: &Draw, frame: &Frame, bound: &Bindings<'_>, pixels: &mut [Color]) {
        let maps = draw.textures().map(|map| self.textures.get(map?));
        for quad in &frame.quads()[draw.quads().start as usize..draw.quads().end as usize] {
            let [a, b, c, d] = [0, 1, 2, 3].map(|corner| vertex_main(bound, quad, corner));
            let material = PackedMaterial::load(bound.data, a.material);
            for triangle in [[a, b, c], [b, c, d]].into_iter().filter_map(Triangle::new) {
                let shader = Shader { frame: bound, material, maps, uv_steps: triangle.uv_steps() };
                triangle.fill(frame.size_in_pixels(), |index, fragment| {
                    let over = shader.fragment_main(fragment);
                    let under = Vec4::from_array(pixels[index].into());
                    let factor = if draw.multiplies() { under } else { Vec4::ONE };
                    pixels[index] = (over * factor + under * (1.0 - over.w)).to_array().into();
                });
            }
        }
    }
}

impl Pixmap {
    /// Its width and height in pixels.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Its pixels in the frame's colour space, top row first.
    pub fn pixels(&self) -> &[Color] {
        &self.pixels
    }

    /// Its pixels as a PNG holds them: four bytes each, sRGB with straight alpha.
    pub fn to_srgba8(&self) -> Vec<u8> {
        self.pixels.iter().flat_map(|pixel| pixel.to_srgba8(self.color_space)).collect()
    }
}
