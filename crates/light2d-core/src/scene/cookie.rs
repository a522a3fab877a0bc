//! Pictures that lights shine through.

use alloc::{boxed::Box, sync::Arc, vec::Vec};
use core::fmt;

use glam::{UVec2, Vec2, Vec3};

use crate::{
    Color, ColorSpace, Error, Filter, Image, Problem,
    color::pack_color,
    error::{ANY, check},
    limits::MAX_COOKIE_SIDE,
    texture::covered,
};

/// A picture that multiplies a [`Light`](crate::Light): a window's bars, or a torch's rings.
///
/// It lies on the ground, and turns with the light. Outside it, and where it is see-through, the
/// light is dark. It has mipmaps, so it may be drawn shrunk. It needs no renderer, and its clones share its pixels.
///
/// ```
/// # use light2d_core::{Cookie, Falloff, Image, Light};
/// # let pixels = [255; 8 * 8 * 4];
/// let panes = Cookie::new(&Image::color([8, 8], &pixels))?.with_size([60.0, 80.0]);
/// let window = Light::new([0.0, 0.0], 50.0).with_falloff(Falloff::Flat).with_cookie(panes);
/// # Ok::<(), light2d_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Cookie {
    /// Its width and height in the world. A negative one mirrors it. Default: its longer side
    /// spans all that the light reaches.
    pub size: Option<[f32; 2]>,
    /// The point of it that lies on the light: `[0, 0]` is the top left corner and `[1, 1]` the
    /// bottom right. Default: the centre.
    pub anchor: [f32; 2],
    /// Whether its top points to −y, as it should in a world whose y is down. Default: to +y.
    pub y_down: bool,
    /// How it is magnified. Default: linear.
    pub filter: Filter,
    /// Each texel holds four pixels of a row, of which the last starts the next texel too, so that any
    /// two neighbours are read at once. Each mipmap level follows the last, down to a single pixel.
    pub(crate) pixels: Arc<Pixels>,
}

/// A picture that a frame keeps in its data.
pub(crate) struct Pixels {
    pub size: [u32; 2],
    pub texels: Box<[[u32; 4]]>,
    pub color_space: ColorSpace,
}

impl Cookie {
    /// A cookie of an image's colours.
    ///
    /// # Errors
    ///
    /// If the image is malformed, or larger than [`MAX_COOKIE_SIDE`].
    pub fn new(image: &Image<'_>) -> Result<Self, Error> {
        let (size, color_space) = (image.checked_size(MAX_COOKIE_SIDE)?, image.color_space);
        let color = |index: u32| {
            let color = Color::from_srgba8(image.pixel(index as usize), color_space);
            color.to_vec3() * color.a
        };
        let mut colors: Vec<Vec3> = (0..size[0] * size[1]).map(color).collect();
        let (mut level, mut texels) = (UVec2::from(size), Vec::new());
        loop {
            for row in colors.chunks(level.x as usize) {
                let pixel = |x: usize| pack_color(row[x.min(row.len() - 1)]);
                texels.extend(
                    (0..row.len()).step_by(3).map(|x| [0, 1, 2, 3].map(|it| pixel(x + it))),
                );
            }
            if level == UVec2::ONE {
                break;
            }
            (colors, level) = (halved(&colors, level), coarser(level).0);
        }
        let pixels = Pixels { size, texels: texels.into(), color_space };
        Ok(Self {
            size: None,
            anchor: [0.5; 2],
            y_down: false,
            filter: Filter::Linear,
            pixels: Arc::new(pixels),
        })
    }

    setters! {
        with_size(size: impl Into<[f32; 2]>) => Some(size.into());
        with_anchor(anchor: impl Into<[f32; 2]>);
        with_y_down(y_down: bool);
        with_filter(filter: Filter);
    }

    /// How far its picture runs along the axes of a light that reaches `reach`.
    pub(crate) fn span(&self, reach: f32) -> Vec2 {
        let texels = UVec2::from(self.pixels.size).as_vec2();
        let size = self.size.map_or(texels * (2.0 * reach / texels.max_element()), Vec2::from);
        if self.y_down { size } else { Vec2::new(size.x, -size.y) }
    }

    pub(super) fn check(&self, needed: ColorSpace) -> Result<(), Problem> {
        let found = self.pixels.color_space;
        if found != needed {
            return Err(Problem::WrongColorSpace { field: "cookie", found, needed });
        }
        check("cookie.size", &self.size.unwrap_or_default(), ANY)?;
        check("cookie.anchor", &self.anchor, ANY)
    }
}

/// The size of the level after one of this size, and how many texels further on it starts.
pub(crate) fn coarser(size: UVec2) -> (UVec2, u32) {
    ((size / 2).max(UVec2::ONE), size.x.div_ceil(3) * size.y)
}

fn halved(colors: &[Vec3], size: UVec2) -> Vec<Vec3> {
    let small = coarser(size).0;
    let mean = |index: u32| {
        let row = |(y, y_share): (u32, f32)| {
            covered(index % small.x, small.x, size.x)
                .map(move |(x, share)| colors[(y * size.x + x) as usize] * (share * y_share))
        };
        covered(index / small.x, small.y, size.y).flat_map(row).sum()
    };
    (0..small.element_product()).map(mean).collect()
}

/// By identity, as for a texture.
impl PartialEq for Pixels {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self, other)
    }
}

impl fmt::Debug for Pixels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pixels").field("size", &self.size).finish_non_exhaustive()
    }
}
