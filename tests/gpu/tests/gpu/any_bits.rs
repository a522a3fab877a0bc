//! The GPU back ends take any bits without a panic, a hang or a driver's error, and draw them as the CPU
//! renderer does.

#[path = "../../../../crates/light2d-core/tests/core/wild.rs"]
mod wild;

use std::array::from_fn;

use light2d::{self, *};
use light2d_offscreen::{Backend, Offscreen};
use wild::{Wild, images};

use crate::greatest_difference;

/// The picture of a seed's frame, unless it is refused or empty.
fn picture(device: &mut dyn Offscreen, textures: [Texture; 3], seed: u64) -> Option<Vec<u8>> {
    let (wild, mut frame) = (&mut Wild::new(seed), Frame::new());
    let (lights, suns, occluders) =
        (from_fn::<_, 4, _>(|_| wild.light()), [wild.sun()], [wild.occluder(), wild.occluder()]);
    let lighting = Lighting::new(&lights).with_suns(&suns).with_occluders(&occluders);
    let built = frame.build(&wild.camera(), &lighting.with_look(wild.look()), |canvas| {
        canvas.picture(textures[0]);
        wild.draw(canvas, textures);
    });
    let made = device.create_texture(&wild.image());
    made.into_iter().for_each(|texture| device.destroy_texture(texture));
    (built.is_ok() && !frame.size_in_pixels().contains(&0))
        .then(|| device.picture(&frame, Color::BLACK).unwrap().into_raw())
}

/// Draws a frame with every part of the shader that wild ones use, so that its programs serve them all.
fn compile_for_all(device: &mut dyn Offscreen, [colors, _, heights]: [Texture; 3]) {
    let (far, near) = (Light::new([1e9, 0.0], 2e9).with_shadows(true), Light::new([0.0; 2], 1.0));
    let (lights, suns) =
        ([far, near.clone().with_depth(1.0), near.with_glow(1.0)], [Sun::new(0.0)]);
    let glass = [Occluder::circle(1.0).with_tint(Color::WHITE)];
    let lighting = Lighting::new(&lights)
        .with_suns(&suns)
        .with_occluders(&glass)
        .with_look(Look::new().with_bands(2));
    let material = Material::from(colors)
        .with_specular(Color::WHITE)
        .with_height_map(HeightMap::new(heights, 1.0));
    let mut frame = Frame::new();
    frame
        .build(&Camera::new([1, 1]), &lighting, |canvas| {
            canvas.picture(material.with_filter(Filter::Nearest));
            canvas.multiply_by_light();
        })
        .unwrap();
    device.draw(&frame, Color::BLACK, Encoding::Srgb).unwrap();
}

#[test]
fn frames_and_images() {
    let pictures = |backend: Backend| {
        let mut device = backend.open().unwrap();
        let textures = images().map(|it| device.create_texture(&it).unwrap());
        compile_for_all(&mut *device, textures);
        (0..600)
            .filter_map(|seed| Some((seed, picture(&mut *device, textures, seed)?)))
            .collect::<Vec<_>>()
    };
    let expected = pictures(Backend::Cpu);
    assert!(expected.len() > 200, "only {} were drawn", expected.len());
    for backend in [Backend::Wgpu, Backend::Gl].into_iter().filter(Backend::is_supported) {
        let differs = |((seed, drawn), (_, right)): ((u64, Vec<u8>), &(_, Vec<_>))| {
            let off = drawn
                .chunks(4)
                .zip(right.chunks(4))
                .filter(|(one, other)| greatest_difference(one, other) > 4);
            (off.count() > 1 + drawn.len() / 4 / 20).then_some(seed)
        };
        let wrong: Vec<_> =
            pictures(backend).into_iter().zip(&expected).filter_map(differs).collect();
        // A number near 1e12 leaves no digits for a pixel, and the two may then round a whole area apart.
        assert!(wrong.len() <= expected.len() / 50, "{backend} is wrong for the seeds {wrong:?}");
    }
}
