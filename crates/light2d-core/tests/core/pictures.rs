//! Pictures that fill the view, and height maps.

use std::f32::consts::FRAC_PI_2;

use light2d_core::{
    Camera, Color, HeightMap, Image, Light, Lighting, Material, Occluder, Sun, cpu,
};

use crate::{assert_close, draw};

fn reds(pixels: Vec<Color>) -> Vec<f32> {
    pixels.iter().map(|pixel| pixel.r).collect()
}

#[test]
fn a_pictures_normals_are_in_the_screens_axes_and_missing_where_see_through() {
    let mut renderer = cpu::Renderer::new();
    let (right, up, none) = ([255, 128, 128, 255], [128, 255, 128, 255], [255, 128, 128, 0]);
    let normals = renderer.create_texture(&Image::normal_map([3, 1], &[right, up, none].concat()));
    let picture = Material::new().with_normal_map(normals.unwrap());
    // The light comes from the world's +y.
    let suns = [Sun::new(-FRAC_PI_2).with_elevation(0.0)];
    for (rotation, y_down, expected) in [
        (0.0, false, [0.0, 1.0, 1.0]),
        (0.0, true, [0.0, 0.0, 1.0]),
        (FRAC_PI_2, false, [1.0, 0.0, 1.0]),
        (FRAC_PI_2, true, [1.0, 0.0, 1.0]),
    ] {
        let camera = Camera::new([3, 1]).with_rotation(rotation).with_y_down(y_down).with_zoom(7.0);
        let lighting = Lighting::new(&[]).with_suns(&suns);
        assert_close(
            reds(draw(&renderer, &camera, &lighting, |it| it.picture(picture))),
            expected,
            0.01,
        );
    }
}

#[test]
fn a_height_map_lifts_a_pixel_out_of_a_low_walls_shadow() {
    let mut renderer = cpu::Renderer::new();
    let texels = [0, 120, 135, 255].map(|red| [red, 0, 0, 255]);
    let heights = renderer.create_texture(&Image::height_map([1, 4], texels.as_flattened()));
    let picture = Material::new().with_height_map(HeightMap::new(heights.unwrap(), 20.0));
    // Half way to a light that is 10 high, a wall of 10 hides all that is below 10.
    let lights = [Light::new([-100.0, 0.0], 200.0).with_height(10.0).with_shadows(true)];
    let walls = [Occluder::polyline([[-50.0, -9.0], [-50.0, 9.0]]).with_height(10.0)];
    let lighting = Lighting::new(&lights).with_occluders(&walls);
    let drawn = draw(&renderer, &Camera::new([1, 4]), &lighting, |it| it.picture(picture));
    assert_close(reds(drawn), [0.0, 0.0, 0.5, 0.5], 1e-3);
}
