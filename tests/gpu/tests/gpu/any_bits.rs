//! The GPU back ends take any bits without a panic, a hang or a driver's error.

#[path = "../../../../crates/light2d-core/tests/core/wild.rs"]
mod wild;

use std::array::from_fn;

use light2d::{self, *};
use light2d_offscreen::Backend;
use wild::{Wild, images};

/// Uses every part of the shader that the lighting decides on, so that few programs are compiled.
fn regulars() -> ([Light; 3], Occluder) {
    let far = Light::new([1e9, 0.0], 2e9).with_shadows(true);
    let lights =
        [far, Light::new([0.0; 2], 1.0).with_depth(1.0), Light::new([0.0; 2], 1.0).with_glow(1.0)];
    (lights, Occluder::circle(1.0).with_tint(Color::WHITE))
}

#[test]
fn frames_and_images() {
    for backend in [Backend::Wgpu, Backend::Gl].into_iter().filter(Backend::is_supported) {
        let (mut device, mut frame, mut drawn) = (backend.open().unwrap(), Frame::new(), 0);
        let textures @ [colors, _, heights] =
            images().map(|it| device.create_texture(&it).unwrap());
        let material = Material::from(colors)
            .with_specular(Color::WHITE)
            .with_height_map(HeightMap::new(heights, 1.0));
        let material = material.with_filter(Filter::Nearest).with_gray(true);
        let mut features = None;
        for seed in 0..600 {
            let (wild, (lights, glass)) = (&mut Wild::new(seed), regulars());
            let lights = [&lights[..], &from_fn::<_, 4, _>(|_| wild.light())].concat();
            let (suns, occluders) = ([wild.sun()], [glass, wild.occluder(), wild.occluder()]);
            let lighting = Lighting::new(&lights).with_suns(&suns).with_occluders(&occluders);
            let built = frame.build(&wild.camera(), &lighting.with_look(wild.look()), |canvas| {
                canvas.picture(material);
                wild.draw(canvas, textures);
            });
            if built.is_ok() && *features.get_or_insert(frame.features()) == frame.features() {
                device.draw(&frame, Color::BLACK, Encoding::Srgb).unwrap();
                drawn += 1;
            }
            let made = device.create_texture(&wild.image());
            made.into_iter().for_each(|texture| device.destroy_texture(texture));
        }
        assert!(drawn > 200, "only {drawn} were drawn");
    }
}
