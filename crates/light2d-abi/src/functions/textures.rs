//! Renderers and their textures

use light2d_core as core;

use crate::{
    objects::{Objects, Renderer, Texture, call, create},
    pointers::{In, Out},
    records::Image,
    status::{Failure, Result, Status},
};

/// What a [`Renderer`] stands for.
#[derive(Debug)]
pub enum RendererObject {
    /// One on OpenGL.
    #[cfg(feature = "gl")]
    Gl(Box<light2d_gl::Renderer>),
    /// One that needs no GPU.
    #[cfg(feature = "cpu")]
    Cpu(core::cpu::Renderer),
}

/// Makes the same call on either kind.
macro_rules! on_either {
    ($object:expr, $renderer:ident => $call:expr) => {
        match *$object {
            #[cfg(feature = "gl")]
            RendererObject::Gl(ref mut $renderer) => $call,
            #[cfg(feature = "cpu")]
            RendererObject::Cpu(ref mut $renderer) => $call,
        }
    };
}

impl RendererObject {
    pub(crate) fn create_texture(
        &mut self,
        image: &core::Image<'_>,
    ) -> std::result::Result<core::Texture, core::Error> {
        on_either!(self, it => it.create_texture(image))
    }

    pub(crate) fn wrong_kind(needed: &str) -> Failure {
        Failure::new(Status::BadHandle, format!("this call needs {needed} renderer"))
    }
}

pub(crate) fn destroy_texture(objects: &mut Objects, texture: Texture) -> Result {
    let (renderer, texture) = objects.remove(texture)?;
    on_either!(objects.get_mut(renderer)?, it => it.destroy_texture(texture));
    Ok(())
}

fn end_renderer(renderer: Renderer, end: fn(RendererObject)) -> Status {
    call(|objects| {
        if renderer.id != 0 {
            end(objects.remove(renderer)?);
            objects.retain::<Texture>(|it| it.0 != renderer);
        }
        Ok(())
    })
}

/// Destroys a renderer and its textures. An OpenGL renderer's context must be current.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_destroy_renderer(renderer: Renderer) -> Status {
    end_renderer(renderer, |object| match object {
        #[cfg(feature = "gl")]
        RendererObject::Gl(it) => it.destroy(),
        #[cfg(feature = "cpu")]
        RendererObject::Cpu(_) => {}
    })
}

/// As that, with no OpenGL call, for a context that is lost or gone.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_forget_renderer(renderer: Renderer) -> Status {
    end_renderer(renderer, drop)
}

/// Makes a texture of an image.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_create_texture(
    renderer: Renderer,
    image: In<Image>,
    texture: Out<Texture>,
) -> Status {
    create(texture, |objects| {
        Ok((renderer, objects.get_mut(renderer)?.create_texture(&image.get("image")?.to_core()?)?))
    })
}

/// Replaces the part of a texture whose top left texel is at some place.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_update_texture(
    texture: Texture,
    x: u32,
    y: u32,
    image: In<Image>,
) -> Status {
    call(|objects| {
        let ((renderer, texture), image) = (*objects.get(texture)?, image.get("image")?);
        Ok(
            on_either!(objects.get_mut(renderer)?, it => it.update_texture(texture, [x, y], &image.to_core()?))?,
        )
    })
}

/// Destroys a texture, once no prepared frame uses it. One that was imported is left to its host.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_destroy_texture(texture: Texture) -> Status {
    call(|objects| if texture.id == 0 { Ok(()) } else { destroy_texture(objects, texture) })
}
