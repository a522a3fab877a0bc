//! A renderer that has been warmed up compiles nothing more, and draws the same.

use std::{collections::BTreeSet, thread, time::Duration};

use light2d::*;
use light2d_offscreen::{
    Backend, Offscreen,
    egl::{Api, Gl},
    wgpu::Wgpu,
};

use crate::greatest_difference;

const SPACING: f32 = 100.0;
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8UnormSrgb;

trait WarmsUp: Offscreen {
    fn start(&mut self, features: Features);
    fn is_ready(&mut self, features: Features) -> bool;
    fn program_count(&self) -> usize;

    fn wait_for(&mut self, features: Features) {
        self.start(features);
        while !self.is_ready(features) {
            thread::sleep(Duration::from_millis(5));
        }
    }
}

impl WarmsUp for Gl {
    fn start(&mut self, features: Features) {
        self.renderer.warm_up(features).unwrap();
    }

    fn is_ready(&mut self, features: Features) -> bool {
        self.renderer.is_ready(features).unwrap()
    }

    fn program_count(&self) -> usize {
        self.renderer.program_count()
    }
}

impl WarmsUp for Wgpu {
    fn start(&mut self, features: Features) {
        self.renderer.warm_up(features, FORMAT).unwrap();
    }

    fn is_ready(&mut self, features: Features) -> bool {
        self.renderer.is_ready(features, FORMAT)
    }

    fn program_count(&self) -> usize {
        self.renderer.program_count()
    }
}

fn on_each_gpu(test: impl Fn(&mut dyn WarmsUp)) {
    test(&mut Wgpu::new().unwrap());
    if cfg!(not(target_vendor = "apple")) {
        test(&mut Gl::new(Api::Es).unwrap());
    }
}

/// A street with another kind of light, occluder and material at each house.
struct Street {
    lights: Vec<Light>,
    suns: [Sun; 1],
    silhouettes: [Silhouette; 1],
    viewers: [Viewer; 1],
    occluders: Vec<Occluder>,
    sprites: Vec<Sprite>,
}

impl Street {
    fn new(device: &mut dyn Offscreen) -> Self {
        let pixels = [200; 16];
        let image = Image::color([2, 2], &pixels);
        let [art, mipmapped, heights] =
            [image, image.with_mipmaps(true), Image::height_map([2, 2], &pixels)]
                .map(|it| device.create_texture(&it).unwrap());
        let (lamp, plain) = (Light::new([0.0; 2], 40.0).with_shadows(true), Material::from(art));
        let lights = [
            lamp.clone().with_shadows(false),
            lamp.clone().with_source_radius(3.0).with_keep_source_radius(true),
            lamp.clone().with_cone(Cone::new(0.0, 0.5, 1.0)),
            lamp.clone().with_depth(5.0).with_layers(3),
            lamp.clone().with_shape(Shape::Line(30.0)).with_falloff(Falloff::Smooth),
            lamp.clone()
                .with_shape(Shape::Polygon(vec![[0.0, 0.0], [9.0, 0.0], [0.0, 9.0]].into())),
            lamp.clone().with_cookie(Cookie::new(&image).unwrap()),
            lamp.clone().with_glow(0.3).with_shadow_color(Color::gray(0.2)),
        ];
        let materials = [
            plain,
            plain.with_filter(Filter::Nearest).with_gray(true),
            plain.with_blend(Blend::Multiply),
            plain.with_upright(Upright::new(-8.0)),
            plain.with_specular(Color::WHITE),
            plain.with_height_map(HeightMap::new(heights, 4.0)),
            Material::from(mipmapped).with_repeat(Repeat::new([2.0, 1.0])),
            plain.with_blend(Blend::Add).with_lit(false),
        ];
        let at = |house: usize, x: f32| [house as f32 * SPACING + x, 0.3];
        let post = |house| {
            Occluder::circle(3.0).with_position(at(house, 12.0)).with_layers(1 << (house % 2))
        };
        let mut lights = Vec::from(lights);
        (0..).zip(&mut lights).for_each(|(house, light)| light.position = at(house, 0.0));
        // It reaches only the end of the street, from very far away.
        lights
            .push(Light::new([2e4, 0.0], 2e4 - 6.5 * SPACING).with_shadows(true).with_height(1e4));
        Self {
            lights,
            suns: [Sun::new(1.0).with_shadows(true).with_intensity(0.1)],
            silhouettes: [Silhouette::new(&Cutout::new(&image).unwrap(), at(1, -9.0), [6.0, 9.0])],
            viewers: [Viewer::new(at(4, 0.0), 4.0 * SPACING).with_shadow_layers(0)],
            occluders: (0..8).map(post).collect(),
            sprites: (0..)
                .zip(materials)
                .map(|(house, it)| Sprite::new(it, at(house, 0.0)).with_size([50.0, 16.0]))
                .collect(),
        }
    }

    fn lighting(&self) -> Lighting<'_> {
        let lighting =
            Lighting::new(&self.lights).with_suns(&self.suns).with_occluders(&self.occluders);
        let look = Look::new().with_bloom(Bloom::new(8.0).with_threshold(0.3));
        lighting
            .with_silhouettes(&self.silhouettes)
            .with_fog(Fog::new(&self.viewers))
            .with_look(look)
    }

    fn features(&self) -> Features {
        let materials =
            self.sprites.iter().map(|it| Features::of_material(&it.material, ColorSpace::Linear));
        materials.fold(Features::of_lighting(&self.lighting()), |all, it| all | it)
    }

    /// Builds the view from a share of the way along it.
    fn build(&self, frame: &mut Frame, share: f32) {
        let camera = Camera::new([32, 16]).with_center([share * 7.5 * SPACING, 0.0]);
        frame.build(&camera, &self.lighting(), |canvas| canvas.sprites(&self.sprites)).unwrap();
    }
}

#[test]
fn a_thousand_frames_across_every_kind_of_light_compile_nothing() {
    on_each_gpu(|device| {
        let (street, mut frame, mut seen) = (Street::new(device), Frame::new(), BTreeSet::new());
        assert!(!device.is_ready(street.features()));
        device.wait_for(street.features());
        let programs = device.program_count();
        for index in 0..1000 {
            street.build(&mut frame, index as f32 / 1000.0);
            device.draw(&frame, Color::BLACK, Encoding::Srgb).unwrap();
            seen.insert(frame.features());
        }
        assert_eq!(device.program_count(), programs);
        assert!(seen.len() >= 6, "the pan would have needed only {} programs", seen.len());
    });
}

#[test]
fn a_frame_waits_for_the_warm_up_and_the_widest_program_draws_what_the_cpu_does() {
    on_each_gpu(|device| {
        let (mut cpu, mut frame) = (Backend::Cpu.open().unwrap(), Frame::new());
        let streets = [Street::new(device), Street::new(&mut *cpu)];
        device.start(Features::ALL);
        let programs = device.program_count();
        for house in 0..8 {
            let mut draw = |street: &Street, device: &mut dyn Offscreen| {
                street.build(&mut frame, (house as f32 + 0.1) / 7.5);
                device.picture(&frame, Color::gray(0.1)).unwrap()
            };
            let difference =
                greatest_difference(&draw(&streets[0], device), &draw(&streets[1], &mut *cpu));
            assert!(difference <= 3, "house {house} is {difference} steps off");
        }
        assert_eq!(device.program_count(), programs);
    });
}
