//! Pictures that lights shine through.

use alloc::{boxed::Box, sync::Arc};
use core::fmt;

use glam::{UVec2, Vec2};

use crate::{
    Color, ColorSpace, Error, Image, Problem,
    color::pack_color,
    error::{ANY, check},
    limits::MAX_COOKIE_SIDE,
};

/// A picture that multiplies a [`Light`](crate::Light): a window's bars, or a torch's rings.
///
/// It lies on the ground, and turns with the light. Outside it, and where it is see-through, the
/// light is dark. It needs no renderer, and its clones share its pixels.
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
    pub(crate) pixels: Arc<Pixels>,
}

/// Each texel holds four pixels of a row, of which the last starts the next texel too, so that any
/// two neighbours are read at once.
pub(crate) struct Pixels {
    pub size: [u32; 2],
    pub texels: Box<[[u32; 4]]>,
    color_space: ColorSpace,
}

impl Cookie {
    /// A cookie of an image's colours.
    ///
    /// # Errors
    ///
    /// If the image is malformed, or larger than [`MAX_COOKIE_SIDE`].
    pub fn new(image: &Image<'_>) -> Result<Self, Error> {
        let size @ [width, height] = image.checked_size(MAX_COOKIE_SIDE)?;
        let color_space = image.color_space;
        let pixel = |x: u32, y: u32| {
            let index = y * width + x.min(width - 1);
            let color = Color::from_srgba8(image.pixel(index as usize), color_space);
            pack_color(color.to_vec3() * color.a)
        };
        let row = |y| (0..width).step_by(3).map(move |x| [0, 1, 2, 3].map(|it| pixel(x + it, y)));
        let pixels = Pixels { size, texels: (0..height).flat_map(row).collect(), color_space };
        Ok(Self { size: None, anchor: [0.5; 2], y_down: false, pixels: Arc::new(pixels) })
    }

    setters! {
        with_size(size: impl Into<[f32; 2]>) => Some(size.into());
        with_anchor(anchor: impl Into<[f32; 2]>);
        with_y_down(y_down: bool);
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
