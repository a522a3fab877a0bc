//! Falloffs, shapes, glow and colours of lights, against values that are worked out by hand.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::Vec2;
use light2d_core::{
    Camera, Color, Combine, Cone, Falloff, Frame, Light, Lighting, Material, Occluder, Probe,
    Shape, Sun, Surface, cpu,
};

use crate::{assert_close, backdrop, draw, light_at, random::Random, ray_tracer::RayTracer, rgb};

fn reds<const N: usize>(light: Light, points: [[f32; 2]; N]) -> [f32; N] {
    let lights = [light];
    points.map(|point| light_at(&Lighting::new(&lights), point)[0])
}

#[test]
fn each_falloff_has_its_curve() {
    let curve = Falloff::curve([[0.1, 2.0], [0.3, 1.0], [0.3, 0.4], [0.7, 0.2]]);
    // A lamp that is h above the ground gives 1 / (1 + d²/h²). Lowered to end at 100, it is half
    // as bright at 20 if h² = 10,000 / 23.
    let lamp = |d: f32| (1.0 / (1.0 + 23e-4 * d * d) - 1.0 / 24.0) * 24.0 / 23.0;
    for (falloff, expected) in [
        (Falloff::TwoSlopes, [1.0, 0.5, 0.3125, 0.125, 0.0]),
        // The hyperbola is 1/5 at 50 and 1/17 at 80, and is eased by 3t² − 2t³.
        (Falloff::Smooth, [1.0, 0.5, 0.104, 49.0 / 4913.0, 0.0]),
        (Falloff::InverseSquare, [1.0, 0.5, lamp(50.0), lamp(80.0), 0.0]),
        (Falloff::Flat, [1.0, 1.0, 1.0, 1.0, 0.0]),
        (curve, [2.0, 1.5, 0.3, 0.2, 0.0]),
    ] {
        let distances = [0.0, 20.0, 50.0, 80.0, 101.0];
        assert_close(distances.map(|it| falloff.at(it / 100.0, 0.2)), expected, 1e-5);
        let light = Light::new([0.0; 2], 100.0).with_half_radius(0.2).with_falloff(falloff);
        assert_close(reds(light, distances.map(|it| [0.6 * it, -0.8 * it])), expected, 2e-4);
    }
}

#[test]
fn a_tube_fades_from_its_nearest_point() {
    let tube = Light::new([5.0, 0.0], 10.0).with_shape(Shape::Line(60.0)).with_rotation(FRAC_PI_2);
    let points = [[5.0, -29.0], [7.0, 20.0], [8.0, 34.0], [5.0, -39.0], [16.0, 0.0]];
    assert_close(reds(tube, points), [1.0, 0.8, 0.5, 0.1, 0.0], 1e-5);
}

#[test]
fn a_tubes_beam_starts_from_all_along_it() {
    let down = Cone::new(-FRAC_PI_2, 0.2, 0.4);
    let tube = Light::new([0.0; 2], 50.0).with_shape(Shape::Line(400.0)).with_cone(down);
    assert_close(
        reds(tube, [[190.0, -10.0], [190.0, 10.0], [220.0, -10.0]]),
        [0.8, 0.0, 0.0],
        1e-5,
    );
}

#[test]
fn a_tubes_shadows_are_those_of_many_small_lights() {
    let (mut sum, mut count) = (0.0, 0.0);
    for seed in 0..30 {
        let random = &mut Random::new(seed);
        let posts = [(); 5].map(|()| {
            Occluder::rectangle([8.0, 4.0])
                .with_position(random.point(30.0) * Vec2::new(1.0, 0.3) + Vec2::Y * 40.0)
        });
        let tube = Light::new([0.0; 2], 120.0).with_shape(Shape::Line(90.0)).with_shadows(true);
        let (probe, tracer) =
            (Probe::new(&Lighting::new(&[]).with_occluders(&posts)), RayTracer::new(&posts));
        for _ in 0..20 {
            let point = random.point(25.0) + Vec2::Y * 85.0;
            let (surface, mut seen, mut total) = (Surface::new(point), 0.0, 0.0);
            for piece in (0..90).map(|x| Vec2::new(x as f32 - 44.5, 0.0)) {
                let weight = 1.0 / piece.distance_squared(point);
                seen += weight * tracer.light(&Light::new(piece, 1.0), &surface);
                total += weight;
            }
            let error = (probe.light_visibility(&tube, &surface) - seen / total).abs();
            assert!(error < 0.06, "seed {seed}: {error}");
            (sum, count) = (sum + error, count + 1.0);
        }
    }
    println!("mean error {}", sum / count);
    assert!(sum / count < 0.015);
}

#[test]
fn a_polygon_is_lit_evenly_inside_and_fades_from_its_outline() {
    let ell = [[0.0, 0.0], [40.0, 0.0], [40.0, 10.0], [10.0, 10.0], [10.0, 40.0], [0.0, 40.0]];
    let patch = |radius| Light::new([0.0; 2], radius).with_shape(Shape::polygon(ell));
    let points = [[35.0, 5.0], [5.0, 35.0], [14.0, 16.0], [43.0, -4.0], [25.0, 25.0]];
    assert_close(reds(patch(10.0), points), [1.0, 1.0, 0.6, 0.5, 0.0], 1e-5);
    assert_close(reds(patch(0.0), points), [1.0, 1.0, 0.0, 0.0, 0.0], 0.0);
    assert_close(reds(patch(0.0).with_rotation(PI), [[35.0, 5.0], [-35.0, -5.0]]), [0.0, 1.0], 0.0);
}

#[test]
fn the_brightest_wins_in_each_channel() {
    let lamp = |color: [f32; 3]| Light::new([0.0; 2], 10.0).with_color(color);
    let lights = [lamp([0.8, 0.2, 0.0]), lamp([0.4, 0.6, 0.0]), lamp([-1.0; 3])];
    let suns = [Sun::new(0.0).with_color([0.1, 0.1, 0.1])];
    let lighting = Lighting::new(&lights).with_suns(&suns).with_ambient(Color::gray(0.05));
    assert_close(
        light_at(&lighting.with_combine(Combine::Max), [5.0, 0.0]),
        [0.45, 0.35, 0.15],
        2e-4,
    );
}

#[test]
fn a_shadow_keeps_its_colour_of_the_light() {
    let wall = [Occluder::polyline([[10.0, 0.0], [10.0, 90.0]])];
    let lamp = Light::new([0.0; 2], 40.0).with_shadows(true).with_source_radius(2.0);
    let lights = [lamp.with_shadow_color([0.0, 0.2, 0.6])];
    let lighting = Lighting::new(&lights).with_occluders(&wall);
    assert_close(light_at(&lighting, [16.0, 12.0]), [0.0, 0.1, 0.3], 1e-5);
    // In line with the wall's end, half of the source shows.
    assert_close(light_at(&lighting, [20.0, 0.0]), [0.25, 0.3, 0.4], 1e-3);

    let suns = [Sun::new(0.0).with_shadows(true).with_shadow_color([0.0, 0.2, 0.6])];
    let lighting = Lighting::new(&[]).with_suns(&suns).with_occluders(&wall);
    assert_close(light_at(&lighting, [16.0, 12.0]), [0.0, 0.2, 0.6], 1e-5);
}

#[test]
fn a_glow_shows_over_nothing_and_is_cut_by_shadows() {
    let wall = [Occluder::polyline([[5.0, -90.0], [5.0, 90.0]])];
    let lamp = Light::new([0.0; 2], 40.0).with_shadows(true);
    let lights = [lamp.clone().with_glow(0.4), lamp];
    let suns = [Sun::new(PI).with_shadows(true).with_glow(0.1)];
    let lighting = Lighting::new(&lights).with_suns(&suns).with_occluders(&wall);
    let lighting = lighting.with_ambient(Color::gray(0.5));
    let (camera, renderer) = (Camera::new([2, 1]).with_zoom(0.05), cpu::Renderer::new());

    // The pixels are 10 to each side: the lamp's on the left, and the sun's on the right.
    let air = draw(&renderer, &camera, &lighting, |_| {});
    assert_close([air[0].r, air[1].r], [0.3, 0.1], 1e-6);
    let probe = Probe::new(&lighting);
    assert_close([-10.0, 10.0].map(|x| probe.glow_at([x, 0.0]).r), [0.3, 0.1], 1e-6);

    let panel = backdrop(Material::new().with_lit(false), &camera).with_color(Color::gray(0.2));
    assert_close([draw(&renderer, &camera, &lighting, |it| it.sprite(&panel))[0].r], [0.5], 1e-6);
    let in_front = draw(&renderer, &camera, &lighting, |canvas| {
        canvas.glow();
        canvas.sprite(&panel);
    });
    assert_close([in_front[0].r], [0.2], 1e-6);
}

#[test]
fn a_temperature_has_the_colour_of_a_black_body() {
    // The CIE's chromaticities for illuminant A, and for Planck's law at 4,000 K and 10,000 K.
    for (kelvin, expected) in
        [(2856.0, [0.4476, 0.4074]), (4000.0, [0.3805, 0.3768]), (1e4, [0.2807, 0.2884])]
    {
        let color = glam::Vec3::from(rgb(Color::kelvin(kelvin)));
        let [x, y, z] =
            [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]]
                .map(|row| color.dot(row.into()));
        assert_close([x, y].map(|it| it / (x + y + z)), expected, 1e-3);
        assert_eq!(color.max_element(), 1.0);
    }
}

#[test]
fn a_light_is_trapped_only_in_a_solid_that_stops_it() {
    let block = || Occluder::rectangle([10.0; 2]);
    let lamp = Light::new([1.0, 2.0], 100.0).with_shadows(true).with_owner(3);
    for (occluder, trapped) in [
        (block(), true),
        (block().with_position([20.0, 0.0]), false),
        (block().with_height(10.0), false),
        (block().with_owner(3), false),
        (block().with_tint([1.0, 0.0, 0.0]), false),
    ] {
        let occluders = [occluder];
        assert_eq!(
            Probe::new(&Lighting::new(&[]).with_occluders(&occluders)).is_trapped(&lamp),
            trapped
        );
    }
}

#[test]
fn a_plain_scene_needs_none_of_the_shaders_options() {
    let (mut frame, camera) = (Frame::new(), Camera::new([8, 8]));
    let mut features = |light: Light| {
        let floor = backdrop(Material::new(), &camera);
        frame.build(&camera, &Lighting::new(&[light]), |canvas| canvas.sprite(&floor)).unwrap();
        frame.features()
    };
    let plain = features(Light::new([0.0; 2], 9.0));
    let styled = features(Light::new([0.0; 2], 9.0).with_falloff(Falloff::Flat));
    assert!(styled.contains(plain) && !plain.contains(styled));
    assert_eq!(features(Light::new([0.0; 2], 9.0)), plain);
}

#[test]
fn under_a_signed_max_the_darkest_light_is_taken_from_the_brightest() {
    let lights = [0.8, 0.5, -0.3, -0.1]
        .map(|it| Light::new([0.0; 2], 100.0).with_falloff(Falloff::Flat).with_intensity(it));
    let lit = |combine| {
        light_at(&Lighting::new(&lights).with_combine(combine).with_ambient([0.1; 3]), [5.0, 0.0])
            [0]
    };
    assert_close([Combine::Add, Combine::Max, Combine::SignedMax].map(lit), [1.0, 0.9, 0.6], 1e-4);
}
