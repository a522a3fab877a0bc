//! Baked light.

use light2d_core::{backend::Upload, *};

use crate::{assert_close, backdrop, draw, light_at, rgb};

/// Red at the top left, green at the top right, blue at the bottom left, and black.
fn corners(size: [f32; 2]) -> BakedLight {
    let pixels = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [0, 0, 0, 255]];
    BakedLight::new(&Image::color([2, 2], pixels.as_flattened()), [100.0, 50.0], size)
        .unwrap()
        .with_intensity(2.0)
}

#[test]
fn it_lies_where_it_is_put_and_adds_to_the_rest() {
    for down in [1.0, -1.0] {
        let (baked, lights) = (
            corners([20.0, 8.0 * down]),
            [Light::new([0.0; 2], 1e6).with_falloff(Falloff::Flat).with_intensity(0.25)],
        );
        for foreshortening in [1.0, 0.5] {
            let lighting = Lighting::new(&lights)
                .with_ambient(Color::gray(0.25))
                .with_baked_light(&baked)
                .with_foreshortening(foreshortening);
            let at = |x: f32, y: f32| {
                light_at(&lighting, [100.0 + x, 50.0 + y * down]).map(|it| it - 0.5)
            };
            assert_close(
                [at(5.0, 2.0), at(15.0, 2.0), at(5.0, 6.0)].as_flattened(),
                [2.0, 0.0, 0.0, 0.0, 2.0, 0.0, 0.0, 0.0, 2.0],
                1e-3,
            );
            // It is blended as an eye sees it, and goes on past its sides.
            assert_close(
                [at(10.0, 2.0), at(-99.0, 99.0), at(99.0, 99.0)].as_flattened(),
                [0.5, 0.5, 0.0, 0.0, 0.0, 2.0, 0.0, 0.0, 0.0],
                1e-3,
            );
        }
    }
}

#[test]
fn normals_respond_to_its_directions_and_other_layers_get_none() {
    // A flat normal gets 0.6 of it, and it comes from +x.
    let pixels = [255, 255, 255, 255, 179, 128, 153, 255];
    let baked = BakedLight::directional(&Image::color([1, 2], &pixels), [0.0; 2], [1.0; 2])
        .unwrap()
        .with_layers(3);
    let (lighting, camera, mut renderer) =
        (Lighting::new(&[]).with_baked_light(&baked), Camera::new([1, 1]), cpu::Renderer::new());
    let [towards, away] = [[204, 128, 230, 255], [0, 128, 128, 255]].map(|it| {
        Material::new()
            .with_normal_map(renderer.create_texture(&Image::normal_map([1, 1], &it)).unwrap())
    });
    for (material, expected) in [
        (Material::new(), 1.0),
        (Material::new().with_flat_normals(true), 0.6),
        (towards, 0.6 * (0.25 + 0.75 * 0.8) + 0.8 * 0.6),
        (away, 0.0),
        (Material::new().with_layers(4), 0.0),
    ] {
        assert_close(
            rgb(draw(&renderer, &camera, &lighting, |it| it.sprite(&backdrop(material, &camera)))
                [0]),
            [expected; 3],
            0.01,
        );
    }
}

#[test]
fn it_is_uploaded_once() {
    let baked =
        BakedLight::new(&Image::color([256, 256], &[200; 256 * 256 * 4]), [0.0; 2], [64.0; 2])
            .unwrap();
    let (mut frame, mut revision) = (Frame::new(), None);
    let uploaded = [0.0, 9.0].map(|x| {
        let camera = Camera::new([8, 8]).with_center([x, 0.0]);
        frame
            .build(&camera, &Lighting::new(&[]).with_baked_light(&baked), |it| {
                it.sprite(&backdrop(Material::new(), &camera))
            })
            .unwrap();
        let upload = Upload::with_steps(&frame, Encoding::Srgb, u32::MAX).unwrap();
        let (_, data) = upload.all_textures().next().unwrap();
        data.since(revision.replace(data.revision)).1.len()
    });
    assert!(uploaded[0] > 1 << 20 && uploaded[1] <= 1 << 16, "{uploaded:?}");
}

#[test]
fn a_bad_one_is_refused() {
    let image = Image::color([1, 3], &[0; 12]);
    assert!(
        BakedLight::directional(&image, [0.0; 2], [1.0; 2]).is_err()
            && BakedLight::new(&image, [0.0; 2], [0.0, 1.0]).is_err()
    );
    let large = vec![0; 2048 * 1025 * 4];
    assert!(matches!(
        BakedLight::new(&Image::color([2048, 1025], &large), [0.0; 2], [1.0; 2]),
        Err(Error::TooLarge { .. })
    ));
    for (baked, space, field) in [
        (corners([1.0; 2]).with_intensity(f32::NAN), ColorSpace::Linear, "intensity"),
        (corners([1.0; 2]), ColorSpace::Gamma, "baked_light"),
    ] {
        let lighting = Lighting::new(&[]).with_baked_light(&baked).with_color_space(space);
        assert!(
            Frame::new()
                .build(&Camera::new([1, 1]), &lighting, |_| ())
                .unwrap_err()
                .to_string()
                .contains(field)
        );
        assert_eq!(Probe::new(&lighting).light_at(&Surface::new([0.0; 2])), Color::BLACK);
    }
}
