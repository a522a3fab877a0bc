//! A renderer says which parts of a frame the GPU spent time on. No test here asks how much.

use light2d::{
    Bloom, Bounce, Camera, Color, Encoding, Frame, GpuTimes, Light, Lighting, Look, Material,
    Quality, Sprite,
};
use light2d_core::internal::MOST_TIMED_FRAMES;
use light2d_offscreen::{Offscreen, wgpu::Wgpu};

use crate::gpus;

fn frame_of(change: fn(Lighting<'_>) -> Lighting<'_>) -> Frame {
    let (lights, mut frame) = ([Light::new([0.0; 2], 20.0)], Frame::new());
    let floor = Sprite::new(Material::new(), [0.0; 2]).with_size([32.0; 2]);
    let lighting = change(Lighting::new(&lights));
    frame.build(&Camera::new([32, 32]), &lighting, |canvas| canvas.sprite(&floor)).unwrap();
    frame
}

fn parts_in(times: GpuTimes) -> [bool; 5] {
    [times.cells, times.lightmap, times.bounce, times.bloom, times.sprites].map(|it| !it.is_zero())
}

#[test]
fn just_the_parts_that_a_frame_has_take_time_and_its_picture_is_the_same() {
    let frames = [
        (frame_of(|it| it), [true, false, false, false, true]),
        (frame_of(|it| it.with_quality(Quality::Half)), [true, true, false, false, true]),
        (frame_of(|it| it.with_bounce(Bounce::new(9.0))), [true, false, true, false, true]),
        (
            frame_of(|it| it.with_look(Look::new().with_bloom(Bloom::new(8.0)))),
            [true, false, false, true, true],
        ),
    ];
    for mut device in gpus() {
        for (frame, parts) in &frames {
            let untimed = device.picture(frame, Color::BLACK).unwrap();
            let times = device.time_parts(frame, Color::BLACK, Encoding::Srgb).unwrap();
            assert_eq!(times.map(parts_in), Some(*parts), "{}", device.adapter());
            assert!(device.read().unwrap() == *untimed);
        }
    }
}

#[test]
fn times_wait_for_their_frame_and_do_not_pile_up() {
    let (mut device, frame) = (Wgpu::new().unwrap(), frame_of(|it| it));
    let prepare = |device: &mut Wgpu| {
        let mut encoder = device.device.create_command_encoder(&Default::default());
        (
            device.renderer.prepare(&mut encoder, &frame, wgpu::TextureFormat::Rgba8Unorm).unwrap(),
            encoder,
        )
    };
    device.draw(&frame, Color::BLACK, Encoding::Srgb).unwrap();
    assert_eq!(device.renderer.take_times(), None, "timing is off at first");

    device.renderer.set_timing(true).unwrap();
    drop(prepare(&mut device));
    let (held, encoder) = prepare(&mut device);
    device.finish(encoder).unwrap();
    assert_eq!(
        device.renderer.take_times(),
        None,
        "one was never submitted, and one may yet be drawn"
    );
    drop(held);
    assert_eq!(
        device.renderer.take_times().map(parts_in),
        Some([true, false, false, false, false])
    );

    for _ in 0..MOST_TIMED_FRAMES + 3 {
        device.draw(&frame, Color::BLACK, Encoding::Srgb).unwrap();
    }
    assert_eq!(std::iter::from_fn(|| device.renderer.take_times()).count(), MOST_TIMED_FRAMES);
}
