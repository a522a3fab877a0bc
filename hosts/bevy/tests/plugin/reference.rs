//! Draws what a test expects with the library's CPU renderer.

use bevy_light2d::light2d::{self, Canvas, Filter, Frame, Image, Lighting, Material, Texture, cpu};

use crate::{
    art::*,
    game::{Picture, SIZE},
};

pub struct Reference {
    pub renderer: cpu::Renderer,
    /// The atlas with its normals.
    pub material: Material,
    pub sparks: Texture,
}

impl Reference {
    pub fn new() -> Self {
        let mut renderer = cpu::Renderer::new();
        let mut create =
            |image: Image<'_>| renderer.create_texture(&image.with_mipmaps(false)).unwrap();
        let material = Material::from(create(Image::color(ATLAS, &colors())))
            .with_normal_map(create(Image::normal_map(ATLAS, &normals())))
            .with_filter(Filter::Nearest);
        Self { sparks: create(Image::color(ATLAS, &sparks())), renderer, material }
    }

    pub fn tile(&self, index: u32) -> Material {
        self.material.with_region([0, index * TILE, TILE, TILE])
    }

    /// Draws over a white floor.
    pub fn draw(
        &self,
        camera: &light2d::Camera,
        lighting: &Lighting<'_>,
        draw: impl FnOnce(&mut Canvas<'_>),
    ) -> Picture {
        let mut frame = Frame::new();
        let all = |canvas: &mut Canvas<'_>| {
            canvas.sprite(&light2d::Sprite::new(Material::new(), [0.0; 2]).with_size([1000.0; 2]));
            draw(canvas);
        };
        frame.build(camera, lighting, all).unwrap();
        assert_eq!(frame.skipped(), []);
        Picture(self.renderer.render_srgba8(&frame, light2d::Color::BLACK).unwrap())
    }
}

pub fn camera() -> light2d::Camera {
    light2d::Camera::new(SIZE)
}
