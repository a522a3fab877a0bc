//! The wgpu back end in a host's encoder and pass.

use light2d::{
    Color, Error, Frame,
    wgpu_31::{Prepared, Renderer, Target},
};
use light2d_cli::offscreen::{
    Offscreen,
    wgpu::{Wgpu, begin_pass},
};
use wgpu::TextureFormat as Format;

use crate::{gl_guest::lit_frame, greatest_difference};

const _: () = {
    const fn is_send_and_sync<T: Send + Sync>() {}
    is_send_and_sync::<(Renderer, Prepared, Frame)>();
};

#[test]
fn views_prepared_before_one_submit_each_keep_their_own_data() {
    let mut host = Wgpu::new().unwrap();
    let frames = [0xff8040, 0x40a0ff, 0x80ff80].map(|color| lit_frame(&mut host, color));
    let alone = frames.each_ref().map(|it| host.picture(it, Color::BLACK).unwrap().into_raw());

    let format = Format::Rgba8UnormSrgb;
    let targets = [[8, 16], [8, 8]].map(|size| host.create_target(size, format, 1).unwrap());
    let views = targets.each_ref().map(|target| target.create_view(&Default::default()));
    let mut encoder = host.device.create_command_encoder(&Default::default());
    let both =
        [0, 1].map(|index| host.renderer.prepare(&mut encoder, &frames[index], format).unwrap());
    let mut pass = begin_pass(&mut encoder, &views[0], Color::BLACK);
    for (prepared, y) in both.into_iter().zip([0.0, 8.0]) {
        pass.set_viewport(0.0, y, 8.0, 8.0, 0.0, 1.0);
        host.renderer.render(&mut pass, &prepared);
    }
    drop(pass);
    // This one reuses the buffers of the first, which has been dropped.
    let third = host.renderer.prepare(&mut encoder, &frames[2], format).unwrap();
    host.renderer.render(&mut begin_pass(&mut encoder, &views[1], Color::BLACK), &third);
    host.finish(encoder).unwrap();
    assert_eq!(targets.map(|target| host.read_target(&target).unwrap()).concat(), alone.concat());
}

#[test]
fn a_plain_bgra_multisampled_target_with_depth_gets_the_same_picture() {
    let mut host = Wgpu::new().unwrap();
    let frame = lit_frame(&mut host, 0xffc080);
    let expected = host.picture(&frame, Color::BLACK).unwrap();

    let target = Target::new(Format::Bgra8Unorm)
        .with_sample_count(4)
        .with_depth_stencil(Format::Depth32Float);
    let textures = [(target.format, 4), (target.format, 1), (Format::Depth32Float, 4)]
        .map(|(format, samples)| host.create_target([8, 8], format, samples).unwrap());
    let [samples, resolved, depth] =
        textures.each_ref().map(|it| it.create_view(&Default::default()));
    let mut encoder = host.device.create_command_encoder(&Default::default());
    let prepared = host.renderer.prepare(&mut encoder, &frame, target).unwrap();
    let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: &samples,
            depth_slice: None,
            resolve_target: Some(&resolved),
            ops: Default::default(),
        })],
        depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
            view: &depth,
            depth_ops: Some(Default::default()),
            stencil_ops: None,
        }),
        ..Default::default()
    });
    host.renderer.render(&mut pass, &prepared);
    drop(pass);
    host.finish(encoder).unwrap();
    let mut drawn = host.read_target(&textures[1]).unwrap();
    drawn.chunks_mut(4).for_each(|pixel| pixel.swap(0, 2));
    assert!(greatest_difference(&drawn, &expected) <= 1);
}

#[test]
fn an_empty_frame_draws_nothing_and_a_target_that_cannot_blend_is_an_error() {
    let mut host = Wgpu::new().unwrap();
    let mut encoder = host.device.create_command_encoder(&Default::default());
    for format in [Format::Rgba8Uint, Format::Depth32Float] {
        let refused = host.renderer.prepare(&mut encoder, &Frame::new(), format);
        assert!(matches!(refused, Err(Error::Driver(_))), "{format:?}");
    }
    let target = host.create_target([1, 1], Format::Rgba8Unorm, 1).unwrap();
    let prepared = host.renderer.prepare(&mut encoder, &Frame::new(), target.format()).unwrap();
    let view = target.create_view(&Default::default());
    host.renderer.render(&mut begin_pass(&mut encoder, &view, Color::WHITE), &prepared);
    host.finish(encoder).unwrap();
    assert_eq!(host.read_target(&target).unwrap(), [255; 4]);
}
