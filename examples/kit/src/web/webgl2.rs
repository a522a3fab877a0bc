//! A canvas on WebGL2.
//!
//! A canvas blends encoded values, which dims see-through glows. So the game is drawn into an sRGB
//! texture of the page's own, and light2d then draws that, unlit, on to the canvas.

use anyhow::{Context, Result};
use light2d::{
    Alpha, Camera, Encoding, Error, Features, Frame, HostTexture, Image, Lighting, Material,
    Texture, gl::Renderer,
};
use web_sys::{
    HtmlCanvasElement, WebGl2RenderingContext as Gl, WebGlFramebuffer, WebGlTexture,
    wasm_bindgen::JsCast,
};

use super::{Screen, failure};

pub(super) struct WebGl2 {
    gl: Gl,
    renderer: Renderer,
    framebuffer: Option<WebGlFramebuffer>,
    target: Option<(WebGlTexture, Texture)>,
    copy: Frame,
}

impl WebGl2 {
    /// Attaches a new texture to the bound framebuffer.
    fn resize(&mut self, size: [u32; 2]) -> Result<(), Error> {
        let (gl, [width, height]) = (&self.gl, size.map(|side| side as i32));
        if let Some((old, handle)) = self.target.take() {
            self.renderer.destroy_texture(handle);
            gl.delete_texture(Some(&old));
        }
        let texture = gl.create_texture().ok_or(Error::ContextLost)?;
        gl.bind_texture(Gl::TEXTURE_2D, Some(&texture));
        gl.tex_storage_2d(Gl::TEXTURE_2D, 1, Gl::SRGB8_ALPHA8, width, height);
        gl.framebuffer_texture_2d(
            Gl::FRAMEBUFFER,
            Gl::COLOR_ATTACHMENT0,
            Gl::TEXTURE_2D,
            Some(&texture),
            0,
        );
        let description = HostTexture::color(size, Encoding::Srgb, Alpha::Opaque);
        let handle = self.renderer.import_texture(texture.clone(), &description)?;
        self.target = Some((texture, handle));
        let picture = Material::from(handle).with_flip_texture(true).with_lit(false);
        self.copy.build(&Camera::new(size), &Lighting::new(&[]), |canvas| canvas.picture(picture))
    }
}

impl Screen for WebGl2 {
    async fn open(canvas: &HtmlCanvasElement) -> Result<Self> {
        let gl = canvas.get_context("webgl2").map_err(failure)?;
        let gl: Gl = gl.context("this browser has no WebGL2")?.unchecked_into();
        let (renderer, framebuffer) = (Renderer::from_webgl2(&gl)?, gl.create_framebuffer());
        gl.bind_framebuffer(Gl::FRAMEBUFFER, framebuffer.as_ref());
        let mut screen = Self { gl, renderer, framebuffer, target: None, copy: Frame::new() };
        // This builds the copy, whose features must be known before the first frame.
        screen.resize([1, 1])?;
        Ok(screen)
    }

    fn warm_up(&mut self, features: Features) -> Result<bool, Error> {
        let mut is_ready = true;
        for features in [features, self.copy.features()] {
            self.renderer.warm_up(features)?;
            is_ready &= self.renderer.is_ready(features)?;
        }
        Ok(is_ready)
    }

    fn create_texture(&mut self, image: &Image<'_>) -> Result<Texture, Error> {
        self.renderer.create_texture(image)
    }

    fn update_texture(
        &mut self,
        texture: Texture,
        origin: [u32; 2],
        image: &Image<'_>,
    ) -> Result<(), Error> {
        self.renderer.update_texture(texture, origin, image)
    }

    fn draw(&mut self, frame: &Frame) -> Result<()> {
        let prepared = self.renderer.prepare(frame, Encoding::Srgb)?;
        self.gl.bind_framebuffer(Gl::FRAMEBUFFER, self.framebuffer.as_ref());
        if self.copy.size_in_pixels() != frame.size_in_pixels() {
            self.resize(frame.size_in_pixels())?;
        }
        self.gl.clear(Gl::COLOR_BUFFER_BIT);
        self.renderer.render(&prepared)?;
        self.gl.bind_framebuffer(Gl::FRAMEBUFFER, None);
        let copy = self.renderer.prepare(&self.copy, Encoding::Unorm)?;
        Ok(self.renderer.render(&copy)?)
    }
}
