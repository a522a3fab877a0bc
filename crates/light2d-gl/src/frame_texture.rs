//! One of the textures that a frame's lighting is in. [`Bindings`](crate::Bindings) must be borrowed
//! to fill it.

use glow::{HasContext, PixelUnpackData};
use light2d_core::{
    Error,
    backend::{self, Contents},
};

use crate::{Context, platform::Host};

#[derive(Debug)]
pub(crate) struct FrameTexture {
    pub name: glow::Texture,
    pub kind: backend::FrameTexture,
    label: String,
    /// How it is stored, and the format and type of its bytes.
    formats: [u32; 3],
    size: [u32; 2],
    /// That of the bytes that last filled it.
    revision: Option<u32>,
    framebuffer: Option<glow::Framebuffer>,
    /// Whether the driver has said that it can be drawn into, at its present size.
    is_complete: bool,
}

impl FrameTexture {
    pub fn new(gl: &Context, kind: backend::FrameTexture, view: usize) -> Result<Self, Error> {
        let formats = if kind.is_float {
            [glow::RGBA16F, glow::RGBA, glow::HALF_FLOAT]
        } else {
            [glow::RGBA32UI, glow::RGBA_INTEGER, glow::UNSIGNED_INT]
        };
        // SAFETY: The context is current.
        let name = unsafe { gl.create_texture() }.map_err(Error::Driver)?;
        let label = format!("view {view} {}", kind.glsl_name.trim_start_matches("light2d_"));
        // SAFETY: The context is current, and this is its object.
        unsafe { gl.bind_texture(glow::TEXTURE_2D, Some(name)) };
        gl.label(name, format_args!("{label}"));
        // SAFETY: The context is current.
        unsafe { gl.bind_texture(glow::TEXTURE_2D, None) };
        Ok(Self {
            name,
            kind,
            label,
            formats,
            size: [0; 2],
            revision: None,
            framebuffer: None,
            is_complete: false,
        })
    }

    /// Binds it on the active unit, makes room for `contents`, and uploads their bytes.
    pub fn upload(&mut self, gl: &Context, contents: &Contents<'_>, staging: glow::Buffer) {
        let ([stored, format, kind], target) = (self.formats, glow::TEXTURE_2D);
        // WebGL refuses to draw with an integer sampler on a texture that has no texels.
        let at_least = (self.size == [0; 2]).then_some([1; 2]);
        // SAFETY: The context is current. The bytes are as many whole rows as are set, and with
        // `Bindings` borrowed OpenGL reads them tightly packed and no further. They are the core's
        // arrays of words, and so aligned as glow needs in a browser.
        unsafe {
            gl.bind_texture(target, Some(self.name));
            if let Some(size) = contents.outgrows(self.size, gl.max_target_side()).or(at_least) {
                (self.size, self.revision, self.is_complete) = (size, None, false);
                let ([width, height], nothing) =
                    (size.map(|it| it as i32), PixelUnpackData::Slice(None));
                gl.tex_image_2d(target, 0, stored as i32, width, height, 0, format, kind, nothing);
            }
            if !contents.bytes.is_empty() {
                let (first, bytes) = contents.since(self.revision.replace(contents.revision));
                let [width, first, rows] =
                    [contents.size[0], first, contents.size[1] - first].map(|it| it as i32);
                let mut source = PixelUnpackData::Slice(Some(bytes));
                if Host::UPLOADS_FROM_A_BUFFER {
                    gl.bind_buffer(glow::PIXEL_UNPACK_BUFFER, Some(staging));
                    gl.buffer_data_u8_slice(glow::PIXEL_UNPACK_BUFFER, bytes, glow::STREAM_DRAW);
                    source = PixelUnpackData::BufferOffset(0);
                }
                gl.tex_sub_image_2d(target, 0, 0, first, width, rows, format, kind, source);
                gl.bind_buffer(glow::PIXEL_UNPACK_BUFFER, None);
            }
        }
    }

    /// Binds its framebuffer.
    pub fn make_target(&mut self, gl: &Context) -> Result<(), Error> {
        let (target, attachment) = (glow::DRAW_FRAMEBUFFER, glow::COLOR_ATTACHMENT0);
        // SAFETY: The context is current, and no pointer is passed.
        unsafe {
            if self.framebuffer.is_none() {
                let framebuffer = gl.create_framebuffer().map_err(Error::Driver)?;
                self.framebuffer = Some(framebuffer);
                gl.bind_framebuffer(target, self.framebuffer);
                gl.label(framebuffer, format_args!("{} framebuffer", self.label));
                gl.framebuffer_texture_2d(target, attachment, glow::TEXTURE_2D, Some(self.name), 0);
            }
            gl.bind_framebuffer(target, self.framebuffer);
            self.is_complete = self.is_complete
                || gl.check_framebuffer_status(target) == glow::FRAMEBUFFER_COMPLETE;
            if !self.is_complete {
                let [width, height] = std::mem::take(&mut self.size);
                let label = &self.label;
                return Err(Error::Driver(format!(
                    "the driver has no room for the texture `{label}` of {width} × {height}"
                )));
            }
        }
        Ok(())
    }

    pub fn delete(&self, gl: &Context) {
        // SAFETY: The context is current, and these are its objects.
        unsafe {
            self.framebuffer.into_iter().for_each(|framebuffer| gl.delete_framebuffer(framebuffer));
            gl.delete_texture(self.name);
        }
    }
}
