//! Sources that keep their size beside a wall.

use glam::Vec2;
use light2d_core::{Camera, Falloff, Light, Lighting, Material, Occluder, Probe, Surface};

use crate::{assert_close, light_at, light_on, pixel_points, random::Random};

fn torch(position: impl Into<[f32; 2]>, radius: f32) -> Light {
    Light::new(position, 300.0)
        .with_shadows(true)
        .with_source_radius(radius)
        .with_keep_source_radius(true)
}

#[test]
fn a_torch_on_a_wall_has_the_penumbra_of_a_free_one_and_lights_from_its_own_place() {
    let walls = [
        Occluder::rectangle([400.0, 20.0]).with_position([0.0, -10.0]),
        Occluder::polyline([[0.0, 46.0], [90.0, 46.0]]),
    ];
    let camera = Camera::new([30, 1]).with_center([0.0, 86.0]);
    let row = |light: Light, walls: &[Occluder]| {
        light_on(
            Material::new(),
            &camera,
            &Lighting::new(&[light.with_falloff(Falloff::Flat)]).with_occluders(walls),
        )
    };
    let soft = |row: &[f32]| row.iter().filter(|it| (0.02..0.98).contains(*it)).count();
    let on_wall = row(torch([0.0; 2], 6.0), &walls);
    assert_close(&on_wall, row(torch([0.0, 6.0], 6.0), &walls[1..]), 0.01);
    assert_eq!(
        [soft(&on_wall), soft(&row(torch([0.0; 2], 6.0).with_keep_source_radius(false), &walls))],
        [10, 0]
    );

    let lights = [torch([0.0; 2], 6.0)];
    assert_close(
        light_at(&Lighting::new(&lights).with_occluders(&walls), [-30.0, 40.0]),
        light_at(&Lighting::new(&lights), [-30.0, 40.0]),
        1e-4,
    );
}

#[test]
fn it_never_shines_out_of_a_closed_room_however_narrow() {
    for seed in 0..200 {
        let random = &mut Random::new(seed);
        let reach = random.between(3.0, 40.0);
        let corners = random.star(7, [0.2 * reach, reach]);
        let room = [Occluder::polyline(corners.iter().chain(&corners[..1]).copied())];
        // In a corner, or by a wall.
        let place = corners[0].lerp(corners[1], random.between(-0.5, 1.0).max(0.0))
            * random.between(0.9, 0.999);
        let lights = [torch(place, random.between(1.0, 15.0))];
        let (lighting, camera) = (
            Lighting::new(&lights).with_occluders(&room),
            Camera::new([24, 24]).with_zoom(9.0 / reach),
        );
        let solid = [Occluder::polygon(corners)];
        let (inside, probe) =
            (Probe::new(&Lighting::new(&[]).with_occluders(&solid)), Probe::new(&lighting));
        let mut lit = 0;
        for (point, drawn) in
            pixel_points(&camera).into_iter().zip(light_on(Material::new(), &camera, &lighting))
        {
            assert!(
                drawn < 1e-4 || inside.is_trapped(&torch(point, 0.0)),
                "seed {seed}: {drawn} at {point}"
            );
            assert_close([drawn], [probe.light_at(&Surface::new(point)).r], 0.02);
            lit += usize::from(drawn > 0.1);
        }
        assert!(lit > 0, "seed {seed}");
    }
}

#[test]
fn in_a_square_corner_it_still_keeps_its_size() {
    let walls = [
        Occluder::polyline([[0.0, 200.0], [0.0, 0.0], [200.0, 0.0]]),
        Occluder::circle(5.0).with_position([40.0, 40.0]),
    ];
    let camera = Camera::new([40, 40]).with_center([80.0, 80.0]);
    let view = |at: Vec2| {
        light_on(
            Material::new(),
            &camera,
            &Lighting::new(&[torch(at, 6.0).with_falloff(Falloff::Flat)]).with_occluders(&walls),
        )
    };
    assert_close(view(Vec2::splat(0.01)), view(Vec2::splat(6.01)), 0.01);
}
