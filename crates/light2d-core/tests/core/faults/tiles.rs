//! Sprites that share edges, and sprites that are moved to whole pixels.

use glam::{DVec2, Vec2};
use light2d_core::{
    Blend, Camera, Color, Filter, Instance, Lighting, Material, Occluder, Sprite, cpu,
};

use super::flat_lamp;
use crate::{draw, random::Random};

/// How many tiles of a row cover each of 64 pixels, 16 to a tile, when their edges are near the place
/// where they jump from one pixel to the next.
fn coverage(side: f64, first: i32, hair: f64, material: Material) -> Vec<f32> {
    let place = |index: i32| [(side * f64::from(index)) as f32, 0.0];
    let tile = Sprite::new(material.with_lit(false).with_blend(Blend::Add), [0.0; 2])
        .with_size([side as f32; 2]);
    let center = DVec2::X * side * (f64::from(first + 4) - (0.5 + 1.0 / 512.0 + hair) / 16.0);
    let camera = Camera::new([64, 1]).with_zoom((16.0 / side) as f32).with_center(center.as_vec2());
    let pixels =
        draw(&cpu::Renderer::new(), &camera, &Lighting::new(&[]), |canvas| match first % 2 {
            0 => (first..first + 9).for_each(|it| canvas.sprite(&tile.with_position(place(it)))),
            _ => canvas.instances(
                &tile,
                &(first..first + 9).map(|it| Instance::new(place(it))).collect::<Vec<_>>(),
            ),
        });
    pixels.iter().map(|it| it.r).collect()
}

#[test]
fn tiles_leave_no_crack_wherever_the_camera_stops() {
    for seed in 0..1500 {
        let random = &mut Random::new(seed);
        let (side, first) = ([0.16, 0.7, 1.1][seed as usize % 3], random.0.i32(-40..40));
        let material =
            Material::new().with_filter([Filter::Linear, Filter::Nearest][seed as usize % 2]);
        let covered = coverage(side, first, random.between(-3e-5, 3e-5).into(), material);
        assert!(covered.iter().all(|&it| it >= 1.0), "seed {seed}");
    }
}

#[test]
fn tiles_whose_numbers_are_exact_never_overlap() {
    for (first, hair) in (-20..20).flat_map(|first| [-1e-5, 0.0, 1e-5].map(|hair| (first, hair))) {
        assert_eq!(coverage(16.0, first, hair, Material::new()), [1.0; 64]);
    }
}

#[test]
fn an_aligned_wall_stays_out_of_its_own_shadow() {
    for seed in 0..200 {
        let random = &mut Random::new(seed);
        let size = random.point(12.0).abs() + 4.0;
        let wall = Sprite::new(Material::new().with_pixel_align(true), [0.0; 2]).with_size(size);
        let (footprint, lights) =
            ([Occluder::rectangle(size)], [flat_lamp(40.0 * Vec2::from_angle(seed as f32), 400.0)]);
        let camera = Camera::new([40, 40])
            .with_center(random.point(2.0))
            .with_zoom(random.between(0.7, 2.0))
            .with_y_down(seed % 2 == 0);
        let lighting = Lighting::new(&lights)
            .with_occluders(&footprint)
            .with_ambient(Color::rgb(0.0, 1.0, 0.0));
        let pixels = draw(&cpu::Renderer::new(), &camera, &lighting, |it| it.sprite(&wall));
        assert!(
            pixels.iter().any(|it| it.g > 0.0)
                && pixels.iter().all(|it| it.g == 0.0 || it.r == 1.0),
            "seed {seed}"
        );
    }
}
