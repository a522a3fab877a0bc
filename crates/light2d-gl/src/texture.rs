//! Makes textures. Each is left bound to the active unit.

use glow::{HasContext, PixelUnpackData};
use light2d_core::{Error, TextureKind, backend::Level};

use crate::Context;

/// A texture with no texels yet.
pub(crate) fn create(
    gl: &Context,
    [minify, magnify]: [u32; 2],
    levels: usize,
) -> Result<glow::Texture, Error> {
    // SAFETY: The context is current, and no pointer is passed.
    unsafe {
        let texture = gl.create_texture().map_err(Error::Driver)?;
        gl.bind_texture(glow::TEXTURE_2D, Some(texture));
        for (name, value) in [
            (glow::TEXTURE_MIN_FILTER, minify),
            (glow::TEXTURE_MAG_FILTER, magnify),
            (glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE),
            (glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE),
            (glow::TEXTURE_MAX_LEVEL, levels as u32 - 1),
        ] {
            gl.tex_parameter_i32(glow::TEXTURE_2D, name, value as i32);
        }
        Ok(texture)
    }
}

/// A sprite's texture or normal map. [`Bindings`](crate::Bindings) must be borrowed.
pub(crate) fn create_map(
    gl: &Context,
    kind: TextureKind,
    levels: &[Level],
) -> Result<glow::Texture, Error> {
    let texture = create(gl, [glow::LINEAR_MIPMAP_LINEAR, glow::LINEAR], levels.len())?;
    let format = if kind.is_srgb() { glow::SRGB8_ALPHA8 } else { glow::RGBA8 };
    for (index, level) in levels.iter().enumerate() {
        let [width, height] = level.size().map(|side| side as i32);
        // SAFETY: The context is current. A level has four bytes for each texel, and with
        // `Bindings` borrowed OpenGL reads them tightly packed and no further.
        unsafe {
            gl.tex_image_2d(
                glow::TEXTURE_2D,
                index as i32,
                format as i32,
                width,
                height,
                0,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                PixelUnpackData::Slice(Some(level.bytes())),
            );
        }
    }
    Ok(texture)
}
