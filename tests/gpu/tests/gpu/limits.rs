//! Past a driver's own limit, a frame is refused or marked, and is never quietly wrong.

use light2d::{Camera, Color, ColorSpace, Frame, Light, Lighting, Material, Occluder, Sprite};

use crate::gpus;

#[test]
fn no_driver_drops_lights_without_a_sign() {
    let mut frame = Frame::new();
    let floor = Sprite::new(Material::new(), [0.0; 2]);
    // Each is passed over, so that every pixel looks at all their edges.
    let kerbs = vec![Occluder::circle(3.0).with_position([10.0, 0.0]).with_height(0.1); 60];
    for mut device in gpus() {
        for (count, shadows) in [(50_000, false), (100_000, false), (200, true)] {
            let light = Light::new([20.0, 0.0], 1e4).with_intensity(0.4 / count as f32);
            let lights = vec![light.with_shadows(shadows).with_source_radius(3.0); count];
            let lighting =
                Lighting::new(&lights).with_occluders(&kerbs).with_color_space(ColorSpace::Gamma);
            frame.build(&Camera::new([1, 1]), &lighting, |canvas| canvas.sprite(&floor)).unwrap();
            let is_capped = device.adapter().contains("llvmpipe") && count != 50_000;
            match device.picture(&frame, Color::BLACK).map(|picture| picture[(0, 0)].0) {
                Ok([101..=103, 101..=103, 101..=103, 255]) => {}
                Ok([255, 0, 255, 255]) if is_capped && shadows => {}
                Err(error) if is_capped && error.to_string().contains("lights in one tile") => {}
                other => panic!("{count} on {}: {other:?}", device.adapter()),
            }
        }
    }
}
