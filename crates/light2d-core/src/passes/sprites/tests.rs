//! Corners under a GPU's rounding.

use proptest::prelude::*;

use super::vertex::vertex_main;
use crate::{Camera, Frame, Lighting, Material, Sprite, cpu::steps::with_steps, seeded};

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, ..seeded() })]

    #[test]
    fn four_bits_keep_a_corner_on_its_side_of_a_pixels_middle_and_the_picture_in_place(steps in -24_i32..24, turns in 0_u8..4) {
        let x = 0.5 + steps as f32 / 256.0;
        let sprite = Sprite::new(Material::new(), [x, 0.0]).with_size([4.0; 2]).with_rotation(f32::from(turns) * core::f32::consts::FRAC_PI_2);
        let mut frame = Frame::new();
        frame.build(&Camera::new([8, 8]), &Lighting::new(&[]), |it| it.sprite(&sprite)).unwrap();
        for corner in with_steps(&frame, &frame.view, &frame.steps.list, |_, _| unreachable!(), |bound| [0, 1, 2, 3].map(|it| vertex_main(bound, &frame.quads()[0], it))) {
            let coarse = (corner.pixel.x * 16.0).round() / 16.0;
            let is_on_its_side = if steps > 0 { coarse.fract() > 0.5 } else { coarse.fract() < 0.5 };
            prop_assert!(is_on_its_side, "{}", coarse);
            let (drawn, meant) = ((corner.pixel.x - 4.0 - x).abs() / 4.0, (corner.uv - 0.5).abs().to_array()[usize::from(turns % 2)]);
            prop_assert!((drawn - meant).abs() < 1.1 / 1024.0);
        }
    }
}
