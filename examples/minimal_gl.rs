//! A lit floor on OpenGL.

use kit::{
    Input,
    window::{self, GlWindow},
};
use light2d::{Camera, Color, Encoding, Frame, Image, Light, Lighting, Sprite, gl::Renderer};

#[expect(unsafe_code, reason = "the renderer must be promised a current context")]
fn main() -> anyhow::Result<()> {
    window::run("light2d on OpenGL", |window: &GlWindow| {
        // SAFETY: The window's context stays current on this thread.
        let mut renderer = unsafe { Renderer::new(|name| window.function(name)) }?;
        let stone = renderer.create_texture(&Image::color([1, 1], &[200, 190, 180, 255]))?;
        let floor = Sprite::new(stone, [0.0, 0.0]).with_size([1000.0, 600.0]);
        let mut frame = Frame::new();

        Ok(move |window: &GlWindow, input: &Input| {
            let camera = Camera::new(input.size);
            let mouse = input.mouse.map_or([0.0, 0.0], |pixel| camera.pixel_to_world(pixel));
            let lights = [Light::new(mouse, 400.0).with_color(Color::hex(0xffc070))];
            frame.build(&camera, &Lighting::new(&lights), |canvas| canvas.sprite(&floor))?;

            let prepared = renderer.prepare(&frame, Encoding::Unorm)?;
            window.present(|| renderer.render(&prepared))
        })
    })
}
