//! Haloes around what is very bright.

use light2d_core::{
    Bloom, Camera, Canvas, Color, Encoding, Frame, Lighting, Look, Material, Sprite, ToneMap,
    backend::Upload, cpu,
};

use crate::{assert_close, channels, draw};

const SIDE: usize = 161;

fn square(side: f32, color: Color) -> Sprite {
    Sprite::new(Material::new().with_lit(false), [0.0; 2]).with_size([side; 2]).with_color(color)
}

/// What a bloom adds to a picture.
fn halo(look: Look, bloom: Bloom, scene: impl Fn(&mut Canvas<'_>)) -> Vec<f32> {
    let camera = Camera::new([SIDE as u32; 2]);
    let [with, without] = [look.with_bloom(bloom), look].map(|look| {
        channels(&draw(
            &cpu::Renderer::new(),
            &camera,
            &Lighting::new(&[]).with_ambient(Color::WHITE).with_look(look),
            &scene,
        ))
    });
    with.iter().zip(without).map(|(with, without)| with - without).collect()
}

#[test]
fn a_halo_holds_its_share_of_the_excess_in_the_same_hue_and_falls_off_all_round() {
    for radius in [8.0, 13.0, 32.0] {
        let bloom = Bloom::new(radius).with_intensity(0.4).with_threshold(2.0);
        let added = halo(Look::new(), bloom, |it| {
            it.sprites(&[square(400.0, Color::gray(1.9)), square(10.0, Color::rgb(10.0, 5.0, 0.0))])
        });
        let sums = [0, 1, 2].map(|channel| added.iter().skip(channel).step_by(3).sum::<f32>());
        assert_close(sums, [320.0, 160.0, 0.0], 3.0);

        let red = |x: i32, y: i32| added[3 * ((80 + y) as usize * SIDE + (80 + x) as usize)];
        assert!((2..60).all(|x| red(x + 1, 0) <= red(x, 0) + 1e-4));
        assert!(red(radius as i32, 0) > 1e-3 && red(5 + 2 * radius as i32, 0) < 0.01 * red(0, 0));
        let ring = [red(20, 0), red(-20, 0), red(0, 20), red(0, -20), red(14, 14), red(-14, 14)];
        assert!(
            radius < 20.0 || ring.iter().all(|it| (0.7..1.4).contains(&(it / ring[4]))),
            "{ring:?}"
        );
    }
}

#[test]
fn its_source_has_the_exposure_but_no_tone_map_and_is_hidden_by_what_covers_it() {
    let (look, bloom) = (
        Look::new().with_exposure(2.0).with_tone_map(ToneMap::Reinhard),
        Bloom::new(16.0).with_intensity(1.0),
    );
    let lit = Sprite::new(Material::new(), [0.0; 2]).with_size([10.0; 2]);
    assert_close([halo(look, bloom, |it| it.sprite(&lit)).iter().sum::<f32>()], [900.0], 9.0);
    assert!(
        halo(look, bloom, |it| it.sprites(&[lit, square(20.0, Color::gray(0.5))]))
            .iter()
            .all(|&it| it == 0.0)
    );
}

#[test]
fn what_follows_the_bloom_neither_blooms_nor_is_washed_over() {
    let added = halo(Look::new(), Bloom::new(32.0), |canvas| {
        canvas.sprite(&square(10.0, Color::rgb(9.0, 0.0, 0.0)));
        canvas.bloom();
        canvas.sprite(&square(20.0, Color::rgb(0.0, 9.0, 0.0)));
    });
    let pixel = |x: usize| &added[3 * (80 * SIDE + x)..][..2];
    assert!(pixel(80) == [0.0; 2] && pixel(95)[0] > 0.01 && pixel(95)[1] == 0.0);
}

#[test]
fn a_frame_with_no_bloom_has_none_of_its_steps() {
    let steps = |look| {
        let mut frame = Frame::new();
        frame
            .build(&Camera::new([8, 8]), &Lighting::new(&[]).with_look(look), |it| {
                it.sprite(&square(4.0, Color::WHITE))
            })
            .unwrap();
        Upload::with_steps(&frame, Encoding::Srgb, 4096).unwrap().steps().len()
    };
    assert_eq!(
        [0.0, 1.0].map(|it| steps(Look::new().with_bloom(Bloom::new(8.0).with_intensity(it)))),
        [1, 4]
    );
}
