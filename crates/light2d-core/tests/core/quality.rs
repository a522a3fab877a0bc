//! The lightmap of a quality below full.

use glam::Vec2;
use light2d_core::{
    Camera, Color, Combine, Image, Light, Lighting, Material, Occluder, Probe, Quality, Sun,
    Upright, cpu,
};

use crate::{assert_close, backdrop, draw, light_on, pixel_points, random::Random, rgb};

const LOWER: [Quality; 2] = [Quality::Half, Quality::Quarter];

#[test]
fn a_normal_gets_each_colour_from_its_own_side() {
    let mut renderer = cpu::Renderer::new();
    // It leans to the right by 3 in 4, and has a length of 255.
    let texel = [204, 127, 230, 255];
    let normals = renderer.create_texture(&Image::normal_map([1, 1], &texel)).unwrap();
    let camera = Camera::new([9, 5]).with_rotation(1.0);
    let sun = |direction: f32, color: [f32; 3]| Sun::new(direction.to_radians()).with_color(color);
    for brightness in [1e-6, 1.0, 1e6] {
        let suns = [sun(180.0, [brightness, 0.0, 0.0]), sun(0.0, [0.0, brightness, 0.0])];
        let lighting = Lighting::new(&[]).with_suns(&suns).with_quality(Quality::Half);
        let floor = backdrop(Material::new().with_normal_map(normals), &camera);
        for pixel in draw(&renderer, &camera, &lighting, |canvas| canvas.sprite(&floor)) {
            // (0.6, 0, 0.8) · (±1, 0, 1) / √2
            assert_close(rgb(pixel).map(|it| it / brightness), [0.990, 0.141, 0.0], 6e-3);
            assert_eq!(pixel.b, 0.0);
        }
    }
}

#[test]
fn light_from_behind_a_normal_leaves_ambient_light_alone() {
    let mut renderer = cpu::Renderer::new();
    let normals = renderer.create_texture(&Image::normal_map([1, 1], &[255, 127, 140, 255]));
    let camera = Camera::new([3, 3]);
    let floor = backdrop(Material::new().with_normal_map(normals.unwrap()), &camera);
    for intensity in [1.0, -1.0] {
        let suns = [Sun::new(0.0).with_intensity(intensity)];
        let lighting = Lighting::new(&[]).with_suns(&suns).with_ambient(Color::gray(0.3));
        let lighting = lighting.with_quality(Quality::Half);
        let pixels = draw(&renderer, &camera, &lighting, |canvas| canvas.sprite(&floor));
        assert_close(rgb(pixels[4]), [0.3; 3], 1e-6);
    }
}

#[test]
fn soft_light_is_nearly_as_it_is_in_full() {
    for (seed, quality) in (0..8).zip(LOWER.into_iter().cycle()) {
        let random = &mut Random::new(seed);
        let mut light = |intensity| Light::new(random.point(60.0), 300.0).with_intensity(intensity);
        let lights = [light(0.7), light(0.5), light(-0.3)];
        let camera =
            Camera::new([131, 67]).with_center(random.point(9.0)).with_rotation(seed as f32);
        let full = Lighting::new(&lights).with_ambient(Color::gray(0.3));
        let [full, less] =
            [full, full.with_quality(quality)].map(|it| light_on(Material::new(), &camera, &it));
        assert_ne!(full, less);
        assert_close(less, full, 0.01);
    }
}

#[test]
fn shadows_do_not_crawl_as_the_camera_pans() {
    let lights = [Light::new([-20.3, 3.1], 200.0).with_shadows(true)];
    let walls = [Occluder::circle(3.0)];
    for quality in LOWER {
        let lighting = Lighting::new(&lights).with_occluders(&walls).with_quality(quality);
        let seen = |shift: usize| {
            let camera = Camera::new([40, 16]).with_center([shift as f32, 0.0]);
            let pixels = light_on(Material::new(), &camera, &lighting);
            pixels
                .chunks(40)
                .flat_map(|row| &row[5 - shift..40 - shift])
                .copied()
                .collect::<Vec<_>>()
        };
        (1..5).for_each(|shift| assert_close(seen(shift), seen(0), 3e-3));
    }
}

/// Boxes of any turn, some thinner than a texel, under a light outside them all.
fn among_boxes(seed: u64, check: impl FnOnce(&Camera, Lighting<'_>)) {
    let random = &mut Random::new(seed);
    let mut any_box = |_| {
        let size = [random.between(1.0, 30.0), random.between(10.0, 30.0)];
        Occluder::rectangle(size)
            .with_position(random.point(40.0))
            .with_rotation(random.between(0.0, 3.0))
    };
    let boxes: Vec<_> = (0..6).map(|index| any_box(index).with_self_shadow(true)).collect();
    let lights = [Light::new([-90.0, 20.0], 400.0).with_shadows(true)];
    let camera = Camera::new([96, 96]).with_center(random.point(3.0));
    let quality = LOWER[seed as usize % 2];
    check(&camera, Lighting::new(&lights).with_occluders(&boxes).with_quality(quality));
}

#[test]
fn no_light_is_mixed_into_a_corner_or_a_sliver() {
    for seed in 0..20 {
        among_boxes(seed, |camera, lighting| {
            let (probe, drawn) =
                (Probe::new(&lighting), light_on(Material::new(), camera, &lighting));
            let inside = pixel_points(camera).into_iter().zip(drawn).filter(|&(point, _)| {
                let steps = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
                steps.iter().all(|&step| {
                    probe.is_trapped(&Light::new(point + 0.02 * step, 1.0).with_shadows(true))
                })
            });
            let inside: Vec<_> = inside.collect();
            assert!(inside.len() > 100);
            assert_eq!(inside.iter().find(|it| it.1 > 1e-6), None, "seed {seed}");
        });
    }
}

#[test]
fn few_pixels_beside_walls_are_lit_in_full() {
    for seed in 0..20 {
        among_boxes(seed, |camera, lighting| {
            let [less, full] = [lighting, lighting.with_quality(Quality::Full)]
                .map(|it| light_on(Material::new(), camera, &it));
            // A lightmap's ten bits hardly ever give the very same number.
            let in_full =
                less.iter().zip(&full).filter(|&(less, full)| less == full && *full > 0.0).count();
            assert!(in_full < 96 * 96 / 50, "{in_full} with seed {seed}");
        });
    }
}

#[test]
fn what_a_lightmap_cannot_hold_is_lit_in_full() {
    let lights = [Light::new([-9.3, -6.1], 40.0).with_shadows(true)];
    let (walls, camera, plain) = ([Occluder::circle(2.0)], Camera::new([24, 16]), Material::new());
    let lighting = Lighting::new(&lights).with_occluders(&walls);
    for (material, lighting) in [
        (plain.with_upright(Upright::new(-9.0)), lighting),
        (plain.with_layers(2), lighting),
        (plain.with_shadow_layers(1), lighting),
        (plain.with_owner(1), lighting),
        (plain.with_depth(3.0), lighting),
        (plain.with_specular(Color::WHITE), lighting),
        (plain, lighting.with_combine(Combine::Max)),
    ] {
        let less = light_on(material, &camera, &lighting.with_quality(Quality::Quarter));
        assert_close(less, light_on(material, &camera, &lighting), 1e-5);
    }
}
