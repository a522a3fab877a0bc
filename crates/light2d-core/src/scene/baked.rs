//! Light that was worked out beforehand.

use alloc::{sync::Arc, vec::Vec};

use glam::Vec3;

use super::Pixels;
use crate::{
    ALL_LAYERS, Alpha, Color, ColorSpace, Error, Image, Item, Problem,
    color::{pack_color, unpack_color},
    error::{ANY, NOT_NEGATIVE, check, check_limit},
    limits::{MAX_BAKED_TEXELS, MAX_MAGNITUDE, MAX_SIDE},
};

/// A lightmap that lies over the world, and that every lit sprite takes beside its ambient light.
///
/// It holds the light that never changes, as `light2d bake` writes it or as an artist paints it. A pixel then pays two
/// reads for all of that, and full price only for the lights that move. It is uploaded once, needs no renderer, and
/// its clones share its pixels. Past its sides, the light at those sides goes on.
///
/// ```
/// # use light2d_core::{BakedLight, Image, Lighting};
/// # let pixels = [255; 64 * 32 * 4];
/// let baked = BakedLight::new(&Image::color([64, 32], &pixels), [0.0, 0.0], [256.0, -128.0])?.with_intensity(4.0);
/// let lighting = Lighting::new(&[]).with_baked_light(&baked);
/// # Ok::<(), light2d_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct BakedLight {
    /// Where its top left corner is.
    pub position: [f32; 2],
    /// Its width and height in the world. Give a negative height to lay its rows downwards in a world whose y is up.
    pub size: [f32; 2],
    /// The light that white stands for. Default: 1.
    pub intensity: f32,
    /// It lights materials whose layers share a bit with these. Default: all.
    pub layers: u32,
    /// A texel holds the colour and the direction of a pixel, and then those of the next in its row. The last row is
    /// there twice, so that any four neighbours are two reads.
    pub(crate) pixels: Arc<Pixels>,
    pub(crate) is_directional: bool,
}

impl BakedLight {
    /// Light of an image's colours, which falls on every normal alike.
    ///
    /// # Errors
    ///
    /// If the image is malformed, or has more pixels than [`MAX_BAKED_TEXELS`].
    pub fn new(
        image: &Image<'_>,
        position: impl Into<[f32; 2]>,
        size: impl Into<[f32; 2]>,
    ) -> Result<Self, Error> {
        Self::read(image, false, position.into(), size.into())
    }

    /// Light that normal maps respond to, from an image that has its colours above and its directions below.
    ///
    /// Blue there is the share of the light that a flat normal gets. Red and green, from −2 at 0 to 2 at 255, are how
    /// much that share grows with a normal's x and with its y, in the world's axes.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new). Also if the image has an odd height.
    pub fn directional(
        image: &Image<'_>,
        position: impl Into<[f32; 2]>,
        size: impl Into<[f32; 2]>,
    ) -> Result<Self, Error> {
        Self::read(image, true, position.into(), size.into())
    }

    setters! {
        with_intensity(intensity: f32);
        with_layers(layers: u32);
    }

    fn read(
        image: &Image<'_>,
        is_directional: bool,
        position: [f32; 2],
        size: [f32; 2],
    ) -> Result<Self, Error> {
        let halved = if is_directional { image.with_alpha(Alpha::Separate) } else { *image };
        let [columns, rows] = halved.checked_size(MAX_SIDE)?.map(|it| it as usize);
        check_limit("pixels of baked light", (columns * rows) as u64, MAX_BAKED_TEXELS)?;
        let (bytes, color_space) = (image.rgba.as_chunks::<4>().0, image.color_space);
        let pixel = |index: usize| {
            let color = Color::from_srgba8(
                if is_directional { bytes[index] } else { image.pixel(index) },
                color_space,
            );
            let [x, y, flat, _] = if is_directional {
                bytes[index + columns * rows].map(f32::from)
            } else {
                [0.0; 4]
            };
            // A colour is packed by its square root.
            let direction = Vec3::new(x, y, flat) / 255.0;
            [pack_color(color.to_vec3() * color.a), pack_color(direction * direction)]
        };
        let mut texels: Vec<_> = (0..columns * rows)
            .map(pixel)
            .map(|[color, direction]| [color, direction, color, direction])
            .collect();
        for index in (0..texels.len()).filter(|it| (it + 1) % columns != 0) {
            [texels[index][2], texels[index][3]] = [texels[index + 1][0], texels[index + 1][1]];
        }
        texels.extend_from_within((rows - 1) * columns..);
        let pixels =
            Pixels { size: [columns as u32, rows as u32], texels: texels.into(), color_space };
        let baked = Self {
            position,
            size,
            intensity: 1.0,
            layers: ALL_LAYERS,
            pixels: Arc::new(pixels),
            is_directional,
        };
        baked.check(color_space).map_err(|problem| problem.of(Item::Image))?;
        Ok(baked)
    }

    /// Turns the y of its directions round.
    pub(super) fn mirror_directions(&mut self) {
        let mirrored = |word: u32| {
            let squares = unpack_color(word);
            let y = 1.0 - libm::sqrtf(squares.y);
            pack_color(squares.with_y(y * y))
        };
        if self.is_directional {
            let texels =
                self.pixels.texels.iter().map(|&[a, b, c, d]| [a, mirrored(b), c, mirrored(d)]);
            self.pixels = Arc::new(Pixels { texels: texels.collect(), ..*self.pixels });
        }
    }

    pub(super) fn check(&self, needed: ColorSpace) -> Result<(), Problem> {
        let found = self.pixels.color_space;
        if found != needed {
            return Err(Problem::WrongColorSpace { field: "baked_light", found, needed });
        }
        check("baked_light.position", &self.position, ANY)?;
        check("baked_light.size", &self.size.map(f32::abs), 1.0 / MAX_MAGNITUDE..=MAX_MAGNITUDE)?;
        check("baked_light.intensity", &[self.intensity], NOT_NEGATIVE)
    }
}
