//! Images, textures and targets.

use light2d_core as core;

use super::{ColorSpace, Flag, Region, UVec2};
use crate::{pointers::Range, status::Result};

words! {
    /// What a texture's texels hold.
    TextureKind for core::TextureKind {
        /// Colours, as sRGB.
        Color,
        /// Normals. There is none where the alpha is 0.
        NormalMap,
        /// Heights, in the red channel.
        HeightMap,
    }

    /// How alpha is stored.
    Alpha for core::Alpha {
        /// Beside the colours, which do not depend on it, as in a PNG.
        Straight,
        /// The colours have been multiplied by it.
        Premultiplied,
        /// In the red channel of the image's lower half.
        Separate,
        /// Not at all.
        Opaque,
    }

    /// How a target or a host's texture stores colours.
    Encoding for core::Encoding {
        /// As bytes of sRGB that the GPU does not convert: most windows, a canvas, and `RGBA8`.
        Unorm,
        /// As bytes that the GPU converts: `SRGB8_ALPHA8`.
        Srgb,
        /// As linear floats.
        Float,
    }
}

structs! {
    /// Pixels in memory.
    Record Image for core::Image<'static> = core::Image::color([0; 2], &[]); {
        /// Its width and height.
        size: UVec2,
        /// What its bytes mean.
        kind: TextureKind,
        /// The space of the frames that its colours are for.
        color_space: ColorSpace,
        /// How its alpha is stored.
        alpha: Alpha,
        /// Whether to make smaller copies, for sprites that are drawn shrunk.
        mipmaps: Flag,
        /// Whether a renderer keeps a copy of its mipmaps, which it needs to update a part of them.
        keep_copy: Flag,
        /// Red, green, blue and alpha for each pixel, with the top row first.
        bytes: Range<u8> = Range::EMPTY,
    }

    /// Describes a texture that the host has made.
    Record HostTexture (whole) for core::HostTexture = core::HostTexture::color([0; 2], core::Encoding::Unorm, core::Alpha::Straight); {
        /// Its width and height in texels.
        size: UVec2,
        /// What its texels hold.
        kind: TextureKind,
        /// How its colours are stored.
        encoding: Encoding,
        /// How its alpha is stored.
        alpha: Alpha,
        /// Whether it has mipmaps that should be used.
        mipmaps: Flag,
    }

    /// Where in the bound framebuffer a frame goes. Places count from its lower left corner.
    Record Target for () = (); {
        /// What the framebuffer stores.
        encoding: Encoding = Encoding::Unorm,
        /// The left side of the viewport, whose size is the camera's.
        left: i32 = 0,
        /// Its bottom.
        bottom: i32 = 0,
        /// The only pixels to touch. All zeros stand for all of them.
        scissor: Region = Region::default(),
        /// Whether the picture's top row goes to the viewport's lowest, as some engines' render textures have it.
        flip: Flag = Flag(0),
    }

    /// How a normal map is made for art that has none.
    Record NormalOptions for () = (); {
        /// How far the bevel reaches towards the middle of each shape, from 0 to 2. At 1 a disc becomes a ball.
        width: f32 = 0.5,
        /// The widest that the bevel may be, in texels.
        max_width: f32 = f32::INFINITY,
        /// How strongly the bright parts stand out from the dark ones, from 0 to 100.
        detail: f32 = 1.0,
        /// Whether the dark parts stand out, as bricks do from pale mortar.
        invert: Flag = Flag(0),
        /// The size of the tiles that the art is cut into, so that none is shaped by the next. Zeros stand for one picture.
        tile_size: UVec2 = UVec2::default(),
    }
}

impl Image {
    /// The core's image.
    pub fn to_core(&self) -> Result<core::Image<'_>> {
        let mut image: core::Image<'_> = self.copy_to(Self::base())?;
        image.rgba = self.bytes.slice("bytes")?;
        Ok(image)
    }

    /// One of the core's, less its bytes.
    pub fn describing(core: &core::Image<'_>) -> Self {
        let mut empty = Self::base();
        (empty.size, empty.kind, empty.color_space) = (core.size, core.kind, core.color_space);
        (empty.alpha, empty.mipmaps, empty.keep_copy) = (core.alpha, core.mipmaps, core.keep_copy);
        Self::copy_of(&empty)
    }
}

#[cfg(feature = "gl")]
impl Target {
    pub(crate) fn to_core(self) -> Result<light2d_gl::Target> {
        let mut target = light2d_gl::Target::new(super::Mirror::to_core(&self.encoding)?)
            .with_origin([self.left, self.bottom]);
        target.scissor =
            self.scissor.if_any().map(|it| it.map(|side| side.min(i32::MAX as u32) as i32));
        Ok(target.with_flip(self.flip.is_set()))
    }
}
