//! The cell pass and the other shortcuts, as the GPUs run them, against a probe that takes none.

#[path = "../../../../crates/light2d-core/tests/core/random.rs"]
#[expect(dead_code, reason = "the core's own tests use the rest")]
mod random;

use light2d::{
    Camera, Color, Encoding, Frame, Inspect, Light, Lighting, Look, Material, Occluder, Probe,
    Surface,
};
use light2d_offscreen::{Backend, Offscreen};
use random::Random;

use crate::gpus;

const SIZE: [u32; 2] = [96, 72];

fn scene(seed: u64) -> (Camera, Vec<Light>, Vec<Occluder>) {
    let random = &mut Random::new(seed);
    let camera = Camera::new(SIZE).with_zoom(random.between(0.7, 4.0)).with_rotation(seed as f32);
    let mut occluders = random.occluders();
    // Only plain edges are found to cast an umbra, or go in a short list.
    for plain in occluders.iter_mut().filter(|_| seed.is_multiple_of(2)) {
        (plain.height, plain.owner, plain.layers, plain.self_shadow) = (f32::INFINITY, 0, 1, false);
    }
    let light = |_| {
        let mut light = random.light();
        light.radius = random.between(20.0, 150.0);
        light
    };
    let mut lights: Vec<_> = (0..6).map(light).collect();
    // With these, tiles have several blocks.
    for _ in 0..150 * u32::from(seed.is_multiple_of(3)) {
        let pixel = SIZE.map(|side| random.between(0.0, side as f32));
        lights
            .push(Light::new(camera.pixel_to_world(pixel), random.between(2.0, 9.0) / camera.zoom));
    }
    (camera, lights, occluders)
}

fn reds(device: &mut dyn Offscreen, camera: &Camera, lighting: &Lighting<'_>) -> Vec<f32> {
    let mut frame = Frame::new();
    frame.build(camera, lighting, |canvas| canvas.picture(Material::new())).unwrap();
    device.draw(&frame, Color::BLACK, Encoding::Float).unwrap();
    device
        .read()
        .unwrap()
        .chunks(16)
        .map(|pixel| bytemuck::pod_read_unaligned(&pixel[..4]))
        .collect()
}

#[test]
fn the_cell_pass_drops_no_light_and_no_edge() {
    let probed = |seed| {
        let (camera, lights, occluders) = scene(seed);
        let probe = Probe::new(&Lighting::new(&lights).with_occluders(&occluders));
        let middle = |index: u32| [index % SIZE[0], index / SIZE[0]].map(|it| it as f32 + 0.5);
        (0..SIZE[0] * SIZE[1])
            .map(|it| probe.light_at(&Surface::new(camera.pixel_to_world(middle(it)))).r)
            .collect()
    };
    let expected: Vec<Vec<f32>> = (0..24).map(probed).collect();
    for mut device in gpus() {
        for (seed, expected) in (0..).zip(&expected) {
            let (camera, lights, occluders) = scene(seed);
            let drawn =
                reds(&mut *device, &camera, &Lighting::new(&lights).with_occluders(&occluders));
            let off = drawn
                .iter()
                .zip(expected)
                .filter(|(one, other)| (*one - *other).abs() > 0.03)
                .count();
            assert!(off <= 2, "{off} pixels of seed {seed} on {}", device.adapter());
        }
    }
}

#[test]
fn the_cell_pass_drops_as_many_lights_as_its_twin() {
    let mut cpu = Backend::Cpu.open().unwrap();
    for mut device in gpus() {
        for seed in 0..12 {
            let (camera, lights, occluders) = scene(seed);
            let lighting = Lighting::new(&lights)
                .with_occluders(&occluders)
                .with_look(Look::new().with_inspect(Inspect::LightCount));
            let counts = [&mut device, &mut cpu].map(|it| {
                let mut frame = Frame::new();
                frame.build(&camera, &lighting, |canvas| canvas.picture(Material::new())).unwrap();
                it.picture(&frame, Color::BLACK).unwrap()
            });
            let off = counts[0]
                .chunks(4)
                .zip(counts[1].chunks(4))
                .filter(|(one, other)| crate::greatest_difference(one, other) > 2);
            // Rounding may tip one cell.
            assert!(off.count() <= 64, "seed {seed} on {}", device.adapter());
        }
    }
}
