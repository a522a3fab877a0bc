//! Every usual target, and what happens to one.

use light2d::{Camera, Color, Encoding, Frame, Image, Light, Lighting, Material, Sprite};

use super::{Host, Screen, assert_close, hosts};

/// An 8 × 8 frame with a new texture, lit in `color`.
pub(super) fn lit_frame(host: &mut dyn Host, color: u32) -> Frame {
    let bytes: Vec<u8> =
        (0..9).flat_map(|index| [255 - 20 * index, 200, 28 * index, 255]).collect();
    let sprite = Sprite::new(host.create_texture(&Image::color([3, 3], &bytes)), [0.0; 2]);
    let lights = [Light::new([1.0, 2.0], 9.0).with_color(Color::hex(color))];
    let (lighting, mut frame) = (Lighting::new(&lights), Frame::new());
    frame
        .build(&Camera::new([8, 8]), &lighting, |it| it.sprite(&sprite.with_size([8.0; 2])))
        .unwrap();
    frame
}

fn alone(host: &mut dyn Host, frame: &Frame) -> Vec<u8> {
    host.draw(Screen::new([8, 8], Encoding::Srgb), &[(frame, [0, 0])])
}

#[test]
fn every_kind_of_target_gets_the_same_picture() {
    for mut host in hosts() {
        let frame = lit_frame(&mut *host, 0xffc080);
        let expected = alone(&mut *host, &frame);
        assert!(expected.chunks(4).all(|pixel| pixel[1] > 30));
        for encoding in [Encoding::Unorm, Encoding::Srgb, Encoding::Float] {
            for (bgra, samples, depth) in
                [(true, 1, false), (false, 4, false), (false, 1, true), (true, 4, true)]
            {
                let screen = Screen { bgra, samples, depth, ..Screen::new([8, 8], encoding) };
                let drawn = host.draw(screen, &[(&frame, [0, 0])]);
                assert_close(&*host, screen, [&drawn, &expected], 1);
            }
        }
    }
}

#[test]
fn views_that_are_prepared_together_each_fill_their_own_viewport_and_no_more() {
    for mut host in hosts() {
        let frames = [0xff8040, 0x40a0ff].map(|color| lit_frame(&mut *host, color));
        let views = [(&frames[0], [1, 2]), (&frames[1], [11, 5])];
        let mut expected = [255; 4].repeat(20 * 14);
        for (frame, [left, top]) in views {
            for (y, row) in (top..).zip(alone(&mut *host, frame).chunks(32)) {
                expected[4 * (20 * y + left) as usize..][..32].copy_from_slice(row);
            }
        }
        let screen = Screen { background: Color::WHITE, ..Screen::new([20, 14], Encoding::Srgb) };
        assert_eq!(host.draw(screen, &views), expected, "{}", host.name());
    }
}

#[test]
fn a_view_shrinks_to_nothing_and_comes_back() {
    let floor = Sprite::new(Material::new(), [0.0; 2]).with_size([99.0; 2]);
    let lights = [Light::new([0.0; 2], 9.0)];
    for mut host in hosts() {
        let mut frame = Frame::new();
        let [before, no_width, nothing, after] = [[8, 8], [0, 8], [0, 0], [8, 8]].map(|size| {
            frame
                .build(&Camera::new(size), &Lighting::new(&lights), |it| it.sprite(&floor))
                .unwrap();
            alone(&mut *host, &frame)
        });
        assert!(before == after && before != nothing, "{}", host.name());
        assert_eq!([no_width, nothing], [(); 2].map(|()| [0, 0, 0, 255].repeat(64)));
    }
}

#[test]
fn a_new_renderer_takes_over_after_a_lost_device() {
    for mut host in hosts() {
        let frame = lit_frame(&mut *host, 0xffc080);
        let before = alone(&mut *host, &frame);
        host.restart(&frame);
        let frame = lit_frame(&mut *host, 0xffc080);
        assert_eq!(alone(&mut *host, &frame), before, "{}", host.name());
    }
}

#[test]
#[cfg(not(target_vendor = "apple"))]
fn a_flipped_target_gets_the_same_rows_in_the_other_order() {
    use light2d::gl::Target;
    use light2d_offscreen::{
        Offscreen,
        egl::{Api, Gl},
    };
    // The sprite's top edge runs through the middles of pixels, and the light is off centre.
    let sprite = Sprite::new(Material::new(), [0.0, 0.5]).with_size([6.0, 4.0]);
    let (lights, mut frame) = ([Light::new([1.0, 2.0], 9.0)], Frame::new());
    frame.build(&Camera::new([8, 8]), &Lighting::new(&lights), |it| it.sprite(&sprite)).unwrap();
    let mut gl = Gl::new(Api::Es).unwrap();
    let [upright, flipped] = [false, true].map(|flip| {
        gl.clear([8, 8], Encoding::Srgb, Color::BLACK).unwrap();
        let target = Target::new(Encoding::Srgb).with_flip(flip);
        let prepared = gl.renderer.prepare(&frame, target).unwrap();
        gl.renderer.render(&prepared).unwrap();
        gl.read().unwrap()
    });
    assert_ne!(upright, flipped);
    assert!(upright.chunks(32).eq(flipped.rchunks(32)));
}

#[test]
fn a_meshs_colours_stay_within_those_of_its_corners_with_several_samples() {
    use light2d::{Mesh, Vertex};
    // A sliver that covers a sample of some pixels, but not their middles. Its green runs across it.
    let corner =
        |position, green| Vertex::new(position, [0.0; 2]).with_color(Color::rgb(1.0, green, 0.0));
    let vertices = [corner([-9.0, 0.05], 0.0), corner([9.0, 0.05], 0.0), corner([0.0, 0.2], 0.5)];
    let mut frame = Frame::new();
    let mesh = Mesh::new(Material::new().with_lit(false), &vertices, &[0, 1, 2]);
    frame.build(&Camera::new([8, 8]), &Lighting::new(&[]), |it| it.mesh(&mesh)).unwrap();
    for mut host in hosts() {
        let drawn = host.draw(
            Screen { samples: 4, ..Screen::new([8, 8], Encoding::Srgb) },
            &[(&frame, [0, 0])],
        );
        assert!(drawn.chunks(4).any(|pixel| pixel[0] > 0));
        assert!(
            drawn.chunks(4).all(|pixel| pixel[0] == 0 || pixel[1] < pixel[0] - 20),
            "{}",
            host.name()
        );
    }
}
