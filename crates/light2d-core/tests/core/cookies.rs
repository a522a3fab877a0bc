//! Pictures that lights shine through.

use std::f32::consts::FRAC_PI_2;

use light2d_core::{
    Camera, Color, Cookie, Encoding, Falloff, Filter, Frame, Image, Light, Lighting, Material,
    backend::Upload, cpu,
};

use crate::{assert_close, backdrop, light_at, light_on};

fn lamp(position: [f32; 2], radius: f32, cookie: Cookie) -> Light {
    Light::new(position, radius).with_falloff(Falloff::Flat).with_cookie(cookie)
}

/// White, at an alpha.
fn veil(side: u32, alpha: u8) -> Cookie {
    let pixels = [255, 255, 255, alpha].repeat((side * side) as usize);
    Cookie::new(&Image::color([side; 2], &pixels)).unwrap()
}

#[test]
fn a_cookie_lies_as_it_is_placed_and_is_filtered_in_linear_light() {
    let [red, green, blue] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
    // 188 is half of white in linear light.
    let texels = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [188, 188, 188, 255]];
    let cookie = Cookie::new(&Image::color([2, 2], texels.as_flattened())).unwrap();
    let sized = || cookie.clone().with_size([20.0, 40.0]);
    let at_origin = |cookie| lamp([0.0; 2], 100.0, cookie);
    for (light, point, expected) in [
        (at_origin(sized()), [-5.0, 10.0], red),
        (at_origin(sized()), [9.0, 19.0], green),
        (at_origin(sized()), [5.0, -10.0], [0.503; 3]),
        (at_origin(sized()), [-2.5, 10.0], [0.75, 0.25, 0.0]),
        (at_origin(sized()), [-5.0, 0.0], [0.5, 0.0, 0.5]),
        (at_origin(sized()), [11.0, 10.0], [0.0; 3]),
        (at_origin(sized().with_y_down(true)), [-5.0, 10.0], blue),
        (at_origin(sized().with_anchor([0.0, 0.0])), [15.0, -10.0], green),
        (at_origin(sized()).with_rotation(FRAC_PI_2), [-10.0, 5.0], green),
        (at_origin(cookie.clone().with_size([-20.0, 40.0])), [5.0, 10.0], red),
        (at_origin(cookie.clone()), [-50.0, -50.0], blue),
    ] {
        assert_close(light_at(&Lighting::new(&[light]), point), expected, 2e-3);
    }
}

#[test]
fn every_pixel_of_a_row_is_read_between_the_right_neighbours() {
    let alphas = [0, 255, 51, 204, 102, 153, 255, 0];
    let texels = alphas.map(|alpha| [255, 255, 255, alpha]);
    let cookie = Cookie::new(&Image::color([8, 1], texels.as_flattened())).unwrap();
    let lights = [lamp([0.0; 2], 9.0, cookie.with_size([8.0, 2.0]))];
    let between = light_on(Material::new(), &Camera::new([7, 1]), &Lighting::new(&lights));
    assert_close(between, [0.5, 0.6, 0.5, 0.6, 0.5, 0.8, 0.5], 2e-3);
}

#[test]
fn each_of_hundreds_of_lights_keeps_its_own_cookie_as_they_come_and_go() {
    // Together they are several times what a frame holds on to.
    let lights: Vec<_> = (0..=255).map(|x| lamp([x.into(), 0.0], 0.4, veil(160, x))).collect();
    let (mut frame, renderer, mut most_rows) = (Frame::new(), cpu::Renderer::new(), 0);
    for first in (0..240).step_by(12).chain([0, 100]) {
        let camera = Camera::new([17, 1]).with_center([first as f32 + 8.0, 0.0]);
        let floor = backdrop(Material::new(), &camera);
        frame.build(&camera, &Lighting::new(&lights), |canvas| canvas.sprite(&floor)).unwrap();
        let picture = renderer.render(&frame, Color::BLACK).unwrap();
        let reds: Vec<_> = picture.pixels().iter().map(|pixel| pixel.r).collect();
        assert_close(reds, (first..first + 17).map(|x| x as f32 / 255.0).collect::<Vec<_>>(), 2e-3);
        most_rows =
            most_rows.max(Upload::new(&frame, Encoding::Srgb, 2048).unwrap().textures()[0].size[1]);
    }
    assert!(most_rows < 384, "{most_rows} rows");
}

#[test]
fn a_cookie_is_uploaded_once() {
    let (mut frame, mut revision) = (Frame::new(), None);
    let mut rows_to_upload = |light| {
        frame.build(&Camera::new([8, 8]), &Lighting::new(&[light]), |_| {}).unwrap();
        let upload = Upload::new(&frame, Encoding::Srgb, 2048).unwrap();
        let data = upload.textures()[0];
        data.size[1] - data.since(revision.replace(data.revision)).0
    };
    let cookie = veil(300, 9);
    assert_eq!(rows_to_upload(lamp([0.0; 2], 9.0, cookie.clone())), 21);
    assert_eq!(rows_to_upload(lamp([1.0; 2], 7.0, cookie)), 2);
    assert_eq!(rows_to_upload(lamp([1.0; 2], 7.0, veil(300, 9))), 41);
}

#[test]
fn a_cookie_with_the_nearest_filter_has_hard_pixels() {
    let halves = Cookie::new(&Image::color([2, 1], &[0, 0, 0, 255, 255, 255, 255, 255]))
        .unwrap()
        .with_size([40.0; 2]);
    let lit = |filter| {
        let lights = [Light::new([0.0; 2], 100.0)
            .with_falloff(Falloff::Flat)
            .with_cookie(halves.clone().with_filter(filter))];
        [-5.0, 5.0, 21.0].map(|x| light_at(&Lighting::new(&lights), [x, 0.0])[0])
    };
    assert_close(lit(Filter::Linear), [0.25, 0.75, 0.0], 1e-3);
    assert_close(lit(Filter::Nearest), [0.0, 1.0, 0.0], 1e-3);
}
