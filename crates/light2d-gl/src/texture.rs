//! A sprite's maps, and the samplers that read them.

use glow::{HasContext, PixelUnpackData};
use light2d_core::{
    Error,
    backend::{Patch, Texels},
};

use crate::{
    Context,
    platform::{Object, Place},
};

/// With these, a texture's own filter and wrap do not matter, and a host's stay as they are.
#[derive(Debug)]
pub(crate) struct Samplers {
    /// An integer texture is incomplete with any other filter.
    pub exact: glow::Sampler,
    pub linear: glow::Sampler,
    mipmapped: glow::Sampler,
}

impl Samplers {
    pub fn new(gl: &Context) -> Result<Self, Error> {
        // SAFETY: The context is current, and no pointer is passed.
        let create = |name: &str, minify: u32, magnify: u32| unsafe {
            let sampler = gl.create_sampler().map_err(Error::Driver)?;
            for (name, value) in [
                (glow::TEXTURE_MIN_FILTER, minify),
                (glow::TEXTURE_MAG_FILTER, magnify),
                (glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE),
                (glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE),
            ] {
                gl.sampler_parameter_i32(sampler, name, value as i32);
            }
            // A sampler's name stands for an object only after its first use.
            gl.label(sampler, format_args!("{name} sampler"));
            Ok::<_, Error>(sampler)
        };
        Ok(Self {
            exact: create("nearest", glow::NEAREST, glow::NEAREST)?,
            linear: create("linear", glow::LINEAR, glow::LINEAR)?,
            mipmapped: create("mipmapped", glow::LINEAR_MIPMAP_LINEAR, glow::LINEAR)?,
        })
    }

    pub fn delete(&self, gl: &Context) {
        for sampler in [self.exact, self.linear, self.mipmapped] {
            // SAFETY: The context is current, and this is its object.
            unsafe { gl.delete_sampler(sampler) };
        }
    }
}

#[derive(Debug)]
pub(crate) struct Map {
    name: Name,
    mipmaps: bool,
}

#[derive(Debug)]
enum Name {
    Own(glow::Texture),
    Host(Object),
}

impl Map {
    /// [`Bindings`](crate::Bindings) must be borrowed. `number` goes into its label.
    pub fn create(
        gl: &Context,
        Texels { levels, is_srgb, .. }: &Texels,
        number: u64,
    ) -> Result<Self, Error> {
        let stored = if *is_srgb { glow::SRGB8_ALPHA8 } else { glow::RGBA8 } as i32;
        let (target, format, kind) = (glow::TEXTURE_2D, glow::RGBA, glow::UNSIGNED_BYTE);
        // SAFETY: The context is current. A level has four bytes for each texel, and with
        // `Bindings` borrowed OpenGL reads them tightly packed and no further.
        unsafe {
            let texture = gl.create_texture().map_err(Error::Driver)?;
            gl.bind_texture(target, Some(texture));
            gl.label(texture, format_args!("texture {number}"));
            for (index, level) in (0..).zip(levels) {
                let [width, height] = level.size().map(|side| side as i32);
                let bytes = PixelUnpackData::Slice(Some(level.bytes()));
                gl.tex_image_2d(target, index, stored, width, height, 0, format, kind, bytes);
            }
            Ok(Self { name: Name::Own(texture), mipmaps: levels.len() > 1 })
        }
    }

    /// [`Bindings`](crate::Bindings) must be borrowed.
    pub fn update(&self, gl: &Context, Patch { level, origin, texels, .. }: &Patch) {
        let Name::Own(texture) = self.name else { return };
        let ([x, y], [width, height]) =
            (origin.map(|it| it as i32), texels.size().map(|it| it as i32));
        let (target, bytes) = (glow::TEXTURE_2D, PixelUnpackData::Slice(Some(texels.bytes())));
        // SAFETY: As in `create`.
        unsafe {
            gl.bind_texture(target, Some(texture));
            gl.tex_sub_image_2d(
                target,
                *level as i32,
                x,
                y,
                width,
                height,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                bytes,
            );
        }
    }

    pub fn of_host(texture: Object, mipmaps: bool) -> Self {
        Self { name: Name::Host(texture), mipmaps }
    }

    pub fn bind(&self, gl: &Context, samplers: &Samplers, unit: u32) {
        // SAFETY: The context is current, and no pointer is passed.
        unsafe {
            gl.active_texture(glow::TEXTURE0 + unit);
            gl.bind_sampler(
                unit,
                Some(if self.mipmaps { samplers.mipmapped } else { samplers.linear }),
            );
            match &self.name {
                Name::Own(texture) => gl.bind_texture(glow::TEXTURE_2D, Some(*texture)),
                Name::Host(texture) => gl.bind(Place::Texture, texture),
            }
        }
    }

    /// Deletes it, unless it is the host's.
    pub fn delete(&self, gl: &Context) {
        if let Name::Own(texture) = self.name {
            // SAFETY: The context is current, and this is its object.
            unsafe { gl.delete_texture(texture) };
        }
    }
}
