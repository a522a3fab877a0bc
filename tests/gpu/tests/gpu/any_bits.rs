//! The GPU back ends take any bits without a panic, a hang or a driver's error, and draw them as the CPU
//! renderer does.

#[path = "../../../../crates/light2d-core/tests/core/wild.rs"]
mod wild;

use std::array::from_fn;

use light2d::{self, *};
use light2d_offscreen::{
    Backend, Offscreen,
    egl::{Api, Gl},
    wgpu::Wgpu,
};
use wild::{Wild, images};

use crate::greatest_difference;

/// The picture of a seed's frame, unless it is refused or empty.
fn picture(device: &mut dyn Offscreen, textures: [Texture; 3], seed: u64) -> Option<Vec<u8>> {
    let (wild, mut frame) = (&mut Wild::new(seed), Frame::new());
    let (lights, suns, occluders) =
        (from_fn::<_, 4, _>(|_| wild.light()), [wild.sun()], [wild.occluder(), wild.occluder()]);
    let (silhouettes, viewers, memory) =
        (wild.silhouettes(), [wild.viewer(), wild.viewer()], wild.memory());
    let mut lighting = Lighting::new(&lights)
        .with_suns(&suns)
        .with_occluders(&occluders)
        .with_silhouettes(&silhouettes);
    lighting.foreshortening = wild.maybe(|it| 1.0 - it.up_to(0.9)).unwrap_or(1.0);
    lighting.fog =
        memory.as_ref().and_then(|memory| wild.maybe(|_| Fog::new(&viewers).with_memory(memory)));
    lighting.bounce = seed.is_multiple_of(5).then(|| wild.bounce());
    let built = frame.build(&wild.camera(), &lighting.with_look(wild.look()), |canvas| {
        canvas.picture(textures[0]);
        wild.draw(canvas, textures);
    });
    let made = device.create_texture(&wild.image());
    made.into_iter().for_each(|texture| device.destroy_texture(texture));
    (built.is_ok() && !frame.size_in_pixels().contains(&0))
        .then(|| device.picture(&frame, Color::BLACK).unwrap().into_raw())
}

/// A device whose programs serve every frame.
fn warmed_up(backend: Backend) -> Box<dyn Offscreen> {
    match backend {
        Backend::Cpu => backend.open().unwrap(),
        Backend::Gl => {
            let mut device = Gl::new(Api::Es).unwrap();
            device.renderer.warm_up(Features::ALL).unwrap();
            Box::new(device)
        }
        Backend::Wgpu => {
            let mut device = Wgpu::new().unwrap();
            device.renderer.warm_up(Features::ALL, wgpu::TextureFormat::Rgba8UnormSrgb).unwrap();
            Box::new(device)
        }
    }
}

#[test]
fn frames_and_images() {
    let pictures = |backend: Backend| {
        let mut device = warmed_up(backend);
        let textures = images().map(|it| device.create_texture(&it).unwrap());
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

#[test]
fn parts_and_bindings() {
    let mut frame = Frame::new();
    frame.build(&Camera::new([4, 4]), &Lighting::new(&[]), |it| it.multiply_by_light()).unwrap();
    let numbers = [0, 1, 1000, u32::MAX - 1, u32::MAX];

    let mut device = Wgpu::new().unwrap();
    let mut encoder = device.device.create_command_encoder(&Default::default());
    let prepared =
        device.renderer.prepare(&mut encoder, &frame, wgpu::TextureFormat::Rgba8Unorm).unwrap();
    for first in numbers {
        let layout = wgpu_31::Renderer::bind_group_layout_entries(first);
        let bindings = prepared.bind_group_entries(first).into_iter().map(|it| it.binding);
        assert!(bindings.eq(layout.iter().map(|it| it.binding)), "{first}");
    }

    if Backend::Gl.is_supported() {
        let mut device = Gl::new(Api::Es).unwrap();
        device.draw(&frame, Color::BLACK, Encoding::Srgb).unwrap();
        let prepared = device.renderer.prepare(&frame, Encoding::Srgb).unwrap();
        for number in numbers {
            device.renderer.render_part(&prepared, number as usize).unwrap();
            let slots = gl::Slots::new(number, number);
            let bound = device.renderer.begin_bind(&prepared, slots);
            // Slots that exist are refused too, but only because no program is connected to them.
            assert_eq!(matches!(bound.err().unwrap(), Error::TooLarge { .. }), number > 1);
        }
    }
}
