//! Seeded scenes, about 100 units across.

use std::f32::consts::TAU;

use glam::Vec2;
use light2d_core::{Camera, Image, Light, Material, Occluder, Sun, Upright, cpu};

pub struct Random(pub fastrand::Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.f32()
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.0.u32(..count) == 0
    }

    pub fn point(&mut self, reach: f32) -> Vec2 {
        Vec2::new(self.between(-reach, reach), self.between(-reach, reach))
    }

    /// A simple polygon around the origin, seldom convex.
    pub fn star(&mut self, corners: usize, radii: [f32; 2]) -> Vec<Vec2> {
        let corner = |index| {
            let angle = (index as f32 + self.between(0.0, 0.4)) * TAU / corners as f32;
            Vec2::from_angle(angle) * self.between(radii[0], radii[1])
        };
        (0..corners).map(corner).collect()
    }

    pub fn occluder(&mut self) -> Occluder {
        let corners = self.0.usize(3..9);
        let mut occluder = match self.0.u32(..6) {
            0 => Occluder::rectangle(self.point(14.0).abs()),
            1 => Occluder::circle(self.between(0.5, 6.0)),
            2 => Occluder::polyline([self.point(20.0), self.point(20.0), self.point(20.0)]),
            3 => Occluder::polyline([self.point(30.0), self.point(3000.0)]),
            4 => Occluder::polygon(self.star(corners, [2.0, 14.0])),
            _ => Occluder::polygon(self.star(corners, [2.0, 14.0]).into_iter().rev()),
        };
        occluder.position = self.point(60.0).into();
        occluder.rotation = if self.one_in(3) { 0.0 } else { self.between(0.0, TAU) };
        occluder.self_shadow = self.one_in(3);
        occluder.height = if self.one_in(2) { f32::INFINITY } else { self.between(1.0, 40.0) };
        occluder.with_layers(self.0.u32(1..4)).with_owner(self.0.u32(..9).saturating_sub(6))
    }

    pub fn occluders(&mut self) -> Vec<Occluder> {
        (0..self.0.usize(1..24)).map(|_| self.occluder()).collect()
    }

    fn mask(&mut self) -> u32 {
        if self.one_in(4) { self.0.u32(..3) } else { u32::MAX }
    }

    pub fn light(&mut self) -> Light {
        Light::new(self.point(70.0), self.between(150.0, 400.0))
            .with_shadows(true)
            .with_source_radius(if self.one_in(5) { 0.0 } else { self.between(0.5, 20.0) })
            .with_height(self.between(2.0, 50.0))
            .with_shadow_layers(self.mask())
            .with_owner(self.0.u32(..3))
    }

    pub fn sun(&mut self) -> Sun {
        Sun::new(self.between(0.0, TAU))
            .with_shadows(true)
            .with_source_angle(if self.one_in(5) { 0.0 } else { self.between(0.01, 0.6) })
            .with_elevation(self.between(0.1, 1.3))
            .with_shadow_layers(self.mask())
    }

    /// The bytes of an opaque image of noise, which serves as a normal map too.
    pub fn texels(&mut self, [width, height]: [u32; 2]) -> Vec<u8> {
        (0..width * height)
            .flat_map(|_| [self.0.u8(..), self.0.u8(..), self.0.u8(160..), 255])
            .collect()
    }

    /// A material with such colours and normals.
    pub fn atlas(&mut self, renderer: &mut cpu::Renderer, size: [u32; 2]) -> Material {
        let colors = renderer.create_texture(&Image::color(size, &self.texels(size))).unwrap();
        let normals =
            renderer.create_texture(&Image::normal_map(size, &self.texels(size))).unwrap();
        Material::from(colors).with_normal_map(normals)
    }

    pub fn camera(&mut self, size: [u32; 2]) -> Camera {
        let rotation = if self.one_in(3) { self.between(0.0, TAU) } else { 0.0 };
        let camera =
            Camera::new(size).with_center(self.point(20.0)).with_zoom(self.between(0.4, 1.6));
        camera.with_rotation(rotation).with_y_down(self.0.bool())
    }

    pub fn material(&mut self) -> Material {
        let mut material =
            Material::new().with_shadow_layers(self.mask()).with_owner(self.0.u32(..3));
        material.upright = self.one_in(4).then(|| Upright::new(self.between(-60.0, 20.0)));
        material
    }
}
