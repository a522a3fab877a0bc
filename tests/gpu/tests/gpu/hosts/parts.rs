//! A frame that is drawn a part at a time.

use light2d::{Blend, Camera, Color, Encoding, Frame, Light, Lighting, Material, Sprite};

use super::{Screen, assert_close, hosts};

const SIZE: [u32; 2] = [48, 32];

/// Overlapping squares, each in a part of its own. Square 2 is out of view, so its part is empty.
fn build(squares: &[usize]) -> Frame {
    let (lights, mut frame) = ([Light::new([0.0; 2], 60.0)], Frame::new());
    frame.begin(&Camera::new(SIZE), Default::default()).unwrap();
    for (part, &square) in squares.iter().enumerate() {
        let (x, color, blend) = [
            (-6.0, 0xff4040, Blend::Over),
            (0.0, 0x40ff40, Blend::Over),
            (500.0, 0xffffff, Blend::Over),
            (6.0, 0x8080ff, Blend::Multiply),
        ][square];
        let sprite = Sprite::new(Material::new().with_blend(blend), [x, 0.0]);
        frame.canvas().sprite(&sprite.with_size([20.0; 2]).with_color(Color::hex(color)));
        assert_eq!(frame.canvas().split(), part + 1);
    }
    frame.finish(&Lighting::new(&lights)).unwrap();
    frame
}

#[test]
fn parts_are_drawn_in_the_order_that_the_host_chooses() {
    let (whole, screen) = (build(&[0, 1, 2, 3]), Screen::new(SIZE, Encoding::Srgb));
    for mut host in hosts() {
        let mut pictures = Vec::new();
        for (parts, squares) in [
            (&[0, 1, 2, 3][..], &[0, 1, 2, 3][..]),
            (&[1, 3, 0], &[1, 3, 0]),
            // A part that the frame lacks draws nothing.
            (&[2, 1, 9], &[1]),
        ] {
            let drawn = host.draw(Screen { parts, ..screen }, &[(&whole, [0; 2])]);
            let expected = host.draw(screen, &[(&build(squares), [0; 2])]);
            assert_close(&*host, parts, [&drawn, &expected], 0);
            assert!(!pictures.contains(&drawn));
            pictures.push(drawn);
        }
    }
}
