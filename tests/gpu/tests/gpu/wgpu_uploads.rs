//! How much the wgpu back end uploads, as its staging memory shows.

use light2d::{Camera, Color, Cookie, Frame, Image, Light, Lighting, Sprite};
use light2d_offscreen::{Offscreen, wgpu::Wgpu};

/// The bytes in the test's cookie, which takes at least as many on the GPU.
const COOKIE_BYTES: isize = 4 * 512 * 512;

fn frame(has_cookie: bool) -> Frame {
    let (bytes, mut frame) = (vec![200; COOKIE_BYTES as usize], Frame::new());
    let mut light = Light::new([0.0; 2], 9.0);
    light.cookie = has_cookie.then(|| Cookie::new(&Image::color([512, 512], &bytes)).unwrap());
    let ground = Sprite::new(light2d::Material::new(), [0.0; 2]).with_size([8.0; 2]);
    frame.build(&Camera::new([8, 8]), &Lighting::new(&[light]), |it| it.sprite(&ground)).unwrap();
    frame
}

fn buffer_memory(host: &Wgpu) -> isize {
    host.device.get_internal_counters().hal.buffer_memory.read()
}

/// Prepares and submits some views. With `late`, wgpu's callbacks for one frame run only after the
/// next is prepared. So it is for a host that never polls, since a submit runs them too.
fn submit(host: &mut Wgpu, views: &[&Frame], late: bool) {
    let mut encoder = host.device.create_command_encoder(&Default::default());
    let format = wgpu::TextureFormat::Rgba8UnormSrgb;
    let prepare = |frame: &&Frame| host.renderer.prepare(&mut encoder, frame, format).unwrap();
    let _views: Vec<_> = views.iter().map(prepare).collect();
    if late {
        host.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
        host.queue.submit([encoder.finish()]);
    } else {
        host.finish(encoder).unwrap();
    }
}

#[test]
fn staging_memory_shrinks_after_a_large_frame() {
    let (mut host, small) = (Wgpu::new().unwrap(), frame(false));
    submit(&mut host, &[&frame(true)], false);
    assert!(buffer_memory(&host) > COOKIE_BYTES);
    (0..100).for_each(|_| submit(&mut host, &[&small], false));
    assert!(buffer_memory(&host) < COOKIE_BYTES, "{} bytes", buffer_memory(&host));
}

#[test]
fn a_cookie_stops_being_uploaded_for_a_host_that_never_polls() {
    let (mut host, frame) = (Wgpu::new().unwrap(), frame(true));
    (0..100).for_each(|_| submit(&mut host, &[&frame], true));
    assert!(buffer_memory(&host) < COOKIE_BYTES, "{} bytes", buffer_memory(&host));
    let expected = Wgpu::new().unwrap().picture(&frame, Color::BLACK).unwrap();
    assert_eq!(host.picture(&frame, Color::BLACK).unwrap(), expected);
}

#[test]
fn a_cookie_whose_upload_was_never_submitted_is_uploaded_again() {
    let (mut host, frame) = (Wgpu::new().unwrap(), frame(true));
    for _ in 0..3 {
        let mut dropped = host.device.create_command_encoder(&Default::default());
        _ = host.renderer.prepare(&mut dropped, &frame, wgpu::TextureFormat::Rgba8Unorm).unwrap();
        submit(&mut host, &[], false);
    }
    let expected = Wgpu::new().unwrap().picture(&frame, Color::BLACK).unwrap();
    assert!(expected.pixels().any(|pixel| pixel[0] > 50));
    assert_eq!(host.picture(&frame, Color::BLACK).unwrap(), expected);
}
