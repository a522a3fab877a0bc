//! A renderer that needs no GPU: for servers, thumbnails and tests.
//!
//! It draws the same [`Frame`] as the GPU back ends, on one thread and eight pixels at a time.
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

mod bounce;
mod raster;
mod srgb;
pub(crate) mod steps;

use alloc::vec::Vec;
use core::ops::Range;

use glam::Vec4;
use raster::{Triangle, may_cover};
use srgb::Encoder;

use crate::{
    Color, ColorSpace, Encoding, Error, Frame, Image, Texture,
    encoding::Conversions,
    error::check_limit,
    frame::Draw,
    layout::{Bindings, Texel, material::PackedMaterial},
    limits::{MAX_PIXMAP_PIXELS, MAX_SIDE},
    passes::{
        Step,
        sprites::{Shader, vertex::vertex_main},
    },
    scene::MAPS,
    texture::{Sampler, TextureTable},
    wide::each_lane,
};

/// A picture is drawn in about this many bands of rows, so that each stays in the processor's cache. Every
/// band looks at every quad.
const BANDS: u32 = 32;
/// The fewest and the most pixels in one. They take from 512 KiB to 64 MiB.
const BAND_PIXELS: [u32; 2] = [1 << 15, 1 << 22];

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

    /// Replaces the part of a texture whose top left texel is at `origin` with an image.
    ///
    /// # Errors
    ///
    /// As for [`TextureTable::update`].
    pub fn update_texture(
        &mut self,
        texture: Texture,
        origin: impl Into<[u32; 2]>,
        image: &Image<'_>,
    ) -> Result<(), Error> {
        self.textures.update(texture, origin.into(), image, Sampler::update)
    }

    /// Frees a texture. A stale handle is ignored.
    pub fn destroy_texture(&mut self, texture: Texture) {
        self.textures.remove(texture);
    }

    /// Draws a frame over `background`, clamping each sprite's colour as an 8-bit target does.
    ///
    /// # Errors
    ///
    /// If the frame uses a stale texture, or has more than [`MAX_PIXMAP_PIXELS`] or than memory holds.
    pub fn render(&self, frame: &Frame, background: impl Into<Color>) -> Result<Pixmap, Error> {
        self.draw(frame, background.into(), Encoding::Srgb)
    }

    /// As [`render`](Self::render), but with no clamping, like a float target.
    ///
    /// # Errors
    ///
    /// If the frame uses a stale texture, or has more than [`MAX_PIXMAP_PIXELS`] or than memory holds.
    pub fn render_unclamped(
        &self,
        frame: &Frame,
        background: impl Into<Color>,
    ) -> Result<Pixmap, Error> {
        self.draw(frame, background.into(), Encoding::Float)
    }

    /// As [`render`](Self::render) and then [`Pixmap::to_srgba8`], in a quarter of the memory.
    ///
    /// # Errors
    ///
    /// As for `render`.
    pub fn render_srgba8(
        &self,
        frame: &Frame,
        background: impl Into<Color>,
    ) -> Result<Vec<u8>, Error> {
        self.draw_bytes(frame, background.into())
    }

    fn draw_bytes(&self, frame: &Frame, background: Color) -> Result<Vec<u8>, Error> {
        let (mut bytes, encoder) = (room_for(frame)?, Encoder::new(frame.color_space()));
        self.draw_bands(frame, background, Encoding::Srgb, |band| {
            bytes.extend(band.iter().map(|&pixel| encoder.encode(pixel)));
        })?;
        Ok(bytes.into_flattened())
    }

    fn draw(&self, frame: &Frame, background: Color, format: Encoding) -> Result<Pixmap, Error> {
        let mut pixels = room_for(frame)?;
        self.draw_bands(frame, background, format, |band| pixels.extend_from_slice(band))?;
        Ok(Pixmap { size: frame.size_in_pixels(), pixels, color_space: frame.color_space() })
    }

    /// Shows `take` the picture's pixels, some rows at a time.
    fn draw_bands(
        &self,
        frame: &Frame,
        background: Color,
        format: Encoding,
        mut take: impl FnMut(&[Color]),
    ) -> Result<(), Error> {
        self.textures.check(frame)?;
        let [width, height] = frame.size_in_pixels();
        let background =
            Color::from((background.to_vec3() * background.a).extend(background.a).to_array());
        let [fewest, most] = BAND_PIXELS.map(|pixels| pixels / width.max(1));
        let (rows, mut band) =
            (height.div_ceil(BANDS).max(fewest).min(most).next_multiple_of(8), Vec::new());
        let quads = |bound: &Bindings<'_>, step: &Step| self.run_step(frame, bound, step);
        steps::with_steps(frame, &frame.view_for(format), &frame.steps.list, quads, |bound| {
            for top in (0..height).step_by(rows as usize) {
                let area = [0..width, top..height.min(top + rows)];
                band.clear();
                band.resize(area[0].len() * area[1].len(), background);
                frame
                    .draws()
                    .iter()
                    .for_each(|draw| self.run(draw, frame, (bound, false), &area, &mut band));
                for pixel in band.iter_mut().filter(|pixel| pixel.a > 0.0 && pixel.a != 1.0) {
                    *pixel = (pixel.to_vec3() / pixel.a).extend(pixel.a).to_array().into();
                }
                take(&band);
            }
        });
        Ok(())
    }

    /// The texels of a step that draws quads.
    fn run_step(&self, frame: &Frame, bound: &Bindings<'_>, step: &Step) -> Vec<Texel> {
        let [width, height] = step.size;
        let mut texels = alloc::vec![Color::from([0.0; 4]); width as usize * height as usize];
        for draw in &frame.all_draws()[step.draws().unwrap_or_default()] {
            if step.program.draws_sprites() {
                self.run(draw, frame, (bound, true), &[0..width, 0..height], &mut texels);
            } else {
                self.radiate(draw, frame, bound, &mut texels);
            }
        }
        texels.into_iter().map(|it| <[f32; 4]>::from(it).map(f32::to_bits)).collect()
    }

    /// The maps of a material in a draw.
    fn maps_of(&self, draw: &Draw, material: &PackedMaterial) -> [Option<&Sampler>; MAPS] {
        core::array::from_fn(|map| {
            self.textures.get(draw.map(material.slots as usize >> (4 * map) & 15)?)
        })
    }

    /// Blends one draw into the premultiplied pixels of some columns and rows.
    fn run(
        &self,
        draw: &Draw,
        frame: &Frame,
        (bound, for_bloom): (&Bindings<'_>, bool),
        area: &[Range<u32>; 2],
        pixels: &mut [Color],
    ) {
        // A target of bytes holds nothing outside this range, even between two sprites.
        let clamps = !for_bloom && bound.view.output_conversions.contains(Conversions::CLAMP);
        let multiplies = draw.multiplies();
        let blend = |pixel: &mut Color, over: Vec4| {
            let under = Vec4::from_array((*pixel).into());
            let under = if clamps { under.saturate() } else { under };
            let blended = if multiplies { over * under } else { over } + under * (1.0 - over.w);
            *pixel = if clamps { blended.saturate() } else { blended }.to_array().into();
        };
        let step = 1 + i64::from(for_bloom);
        let quads = &frame.quads()[draw.quads().start as usize..draw.quads().end as usize];
        for quad in quads.iter().filter(|quad| may_cover(quad, &area[1], step)) {
            let [a, b, c, d] = [0, 1, 2, 3].map(|corner| vertex_main(bound, quad, corner));
            let material = PackedMaterial::load(bound.data, a.material);
            let maps = self.maps_of(draw, &material);
            for triangle in [[a, b, c], [b, c, d]].into_iter().filter_map(Triangle::new) {
                let shader = Shader::new(bound, (&material, maps), triangle.uv_steps(), for_bloom);
                let mut surfaces = shader.surfaces();
                triangle.fill(area, step, |first, fragments| {
                    let colors = shader.fragment_main(fragments, &mut surfaces);
                    for (row, colors) in colors.as_chunks::<4>().0.iter().enumerate() {
                        let lanes = fragments.lanes >> (4 * row) & 15;
                        let start = first + row * area[0].len();
                        if lanes == 15 {
                            pixels[start..start + 4]
                                .iter_mut()
                                .zip(colors)
                                .for_each(|(pixel, &over)| blend(pixel, over));
                        } else {
                            each_lane(lanes)
                                .for_each(|lane| blend(&mut pixels[start + lane], colors[lane]));
                        }
                    }
                });
            }
        }
    }
}

/// An empty vector with room for a value for each pixel of a frame.
fn room_for<T>(frame: &Frame) -> Result<Vec<T>, Error> {
    let ([width, height], mut values) = (frame.size_in_pixels(), Vec::new());
    check_limit("pixels in a pixmap", u64::from(width) * u64::from(height), MAX_PIXMAP_PIXELS)?;
    let reserved = values.try_reserve_exact(width as usize * height as usize);
    reserved.map_err(|_| {
        Error::Driver(alloc::format!(
            "there is not enough memory for a picture of {width} × {height}"
        ))
    })?;
    Ok(values)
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
        let encoder = Encoder::new(self.color_space);
        self.pixels.iter().map(|&pixel| encoder.encode(pixel)).collect::<Vec<_>>().into_flattened()
    }
}
