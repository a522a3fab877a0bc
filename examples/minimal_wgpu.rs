//! A wall's shadow on wgpu.

use kit::{
    Input,
    window::{self, WgpuWindow},
};
use light2d::{Camera, Frame, Light, Lighting, Material, Occluder, Sprite, wgpu_31::Renderer};

fn main() -> anyhow::Result<()> {
    window::run("light2d on wgpu", |window: &WgpuWindow| {
        let mut renderer = Renderer::new(&window.device, &window.queue);
        let floor = Sprite::new(Material::new(), [0.0, 0.0]).with_size([1000.0, 600.0]);
        let walls = [Occluder::rectangle([20.0, 120.0]).with_position([150.0, 0.0])];
        let mut frame = Frame::new();

        Ok(move |window: &WgpuWindow, input: &Input| {
            let camera = Camera::new(input.size);
            let mouse = input.mouse.map_or([0.0, 0.0], |pixel| camera.pixel_to_world(pixel));
            let lights = [Light::new(mouse, 500.0).with_shadows(true).with_source_radius(20.0)];
            let lighting = Lighting::new(&lights).with_occluders(&walls);
            frame.build(&camera, &lighting, |canvas| canvas.sprite(&floor))?;

            let mut encoder = window.device.create_command_encoder(&Default::default());
            let prepared = renderer.prepare(&mut encoder, &frame, window.config.format)?;
            window.present(encoder, |pass| renderer.render(pass, &prepared))
        })
    })
}
