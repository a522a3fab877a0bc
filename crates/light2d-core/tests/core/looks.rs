//! Pixel grids, bands, dithering, exposure, tone maps and diagrams.

use light2d_core::{
    Camera, Color, ColorSpace, Frame, Inspect, Light, Lighting, Look, Material, ToneMap, cpu,
};

use crate::{assert_close, backdrop, draw, light_at, light_on, rgb};

fn white_under(lighting: &Lighting<'_>) -> [f32; 3] {
    let camera = Camera::new([1, 1]);
    let floor = backdrop(Material::new(), &camera);
    rgb(draw(&cpu::Renderer::new(), &camera, lighting, |canvas| canvas.sprite(&floor))[0])
}

#[test]
fn light_is_taken_at_the_middle_of_each_square_wherever_the_camera_is() {
    for left in [0.0, -3000.0] {
        let lights = [Light::new([left, 1.5], 30.0)];
        let lighting = Lighting::new(&lights).with_look(Look::new().with_pixel_size(3.0));
        let camera = Camera::new([7, 1]).with_center([left + 4.75, 0.2]);
        let expected = [0.95, 0.95, 0.85, 0.85, 0.85, 0.75, 0.75];
        assert_close(light_on(Material::new(), &camera, &lighting), expected, 1e-5);
        assert_close(light_at(&lighting, [left + 5.9, 2.9]), [0.85; 3], 1e-5);
    }
}

#[test]
fn bands_are_even_to_the_eye_and_keep_the_hue() {
    let lights = [Light::new([0.0; 2], 100.0).with_color([1.0, 0.5, 0.0])];
    let lighting = Lighting::new(&lights).with_look(Look::new().with_bands(4));
    let lighting = lighting.with_ambient(Color::gray(0.01));
    // In linear light the steps are the squares of quarters.
    for (x, linear, gamma) in
        [(10.0, 1.0, 1.0), (30.0, 0.5625, 0.75), (70.0, 0.25, 0.25), (95.0, 0.0625, 0.0)]
    {
        for (space, level) in [(ColorSpace::Linear, linear), (ColorSpace::Gamma, gamma)] {
            let expected = [level + 0.01, level / 2.0 + 0.01, 0.01];
            assert_close(light_at(&lighting.with_color_space(space), [x, 0.0]), expected, 1e-5);
        }
    }
}

#[test]
fn exposure_comes_before_the_tone_map() {
    let exposed = Look::new().with_exposure(2.0);
    for (look, ambient, expected) in [
        (exposed, [0.05, 0.25, 0.75], [0.2, 1.0, 3.0]),
        (exposed.with_tone_map(ToneMap::Reinhard), [0.0625, 0.25, 0.75], [0.2, 0.5, 0.75]),
        // 2.54 / 3.16 at 1, and 0.6425 / 1.0425 at ½.
        (exposed.with_tone_map(ToneMap::Filmic), [0.25, 0.125, 1e4], [0.8038, 0.6163, 1.0]),
        (exposed.with_tone_map(ToneMap::Neutral), [0.0, 0.1, 0.2], [0.0, 0.4, 0.8]),
        // A peak of 1 is eased to 0.9, and 0.015 / 1.015 of the way to white.
        (exposed.with_tone_map(ToneMap::Neutral), [0.25, 0.0, 0.125], [0.9, 0.0133, 0.4567]),
    ] {
        let lighting = Lighting::new(&[]).with_ambient(ambient).with_look(look);
        assert_close(white_under(&lighting), expected, 1e-4);
    }
}

#[test]
fn dithering_mixes_two_steps_in_the_right_shares_and_leaves_a_whole_step_alone() {
    let camera = Camera::new([32, 32]);
    for space in [ColorSpace::Linear, ColorSpace::Gamma] {
        for fraction in [0.0, 0.25, 0.5, 0.8] {
            let [low, high] = [40, 41].map(|it| Color::from_srgba8([it; 4], space));
            let lighting = Lighting::new(&[])
                .with_color_space(space)
                .with_ambient(low.lerp(high, fraction))
                .with_look(Look::new().with_dither(true));
            let (mut frame, floor) = (Frame::new(), backdrop(Material::new(), &camera));
            frame.build(&camera, &lighting, |canvas| canvas.sprite(&floor)).unwrap();
            let bytes = cpu::Renderer::new().render(&frame, Color::BLACK).unwrap().to_srgba8();
            let count = |level| bytes.iter().step_by(4).filter(|&&byte| byte == level).count();
            assert_eq!(count(40) + count(41), 1024);
            assert_close([count(41) as f32 / 1024.0], [fraction], 0.04 * fraction.ceil());
        }
    }
}

#[test]
fn the_diagrams_show_the_light_and_how_many_lights_there_are() {
    let lights = vec![Light::new([0.0, 5.0], 10.0).with_intensity(0.1); 16];
    let seen = |count: usize, inspect| {
        white_under(&Lighting::new(&lights[..count]).with_look(Look::new().with_inspect(inspect)))
    };
    assert_close(seen(4, Inspect::Light), [0.2; 3], 1e-4);
    let colors = [0, 1, 4, 16].map(|count| seen(count, Inspect::LightCount));
    let expected = [[0.0; 3], [0.0, 0.0, 1.0], [0.0, 1.0, 0.0], [1.0, 1.0, 0.0]];
    assert_close(colors.as_flattened(), expected.as_flattened(), 1e-6);
}
