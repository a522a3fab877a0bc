//! No light enters a closed room, and none moves with the camera.

use glam::Vec2;
use light2d_core::{
    Bounce, Camera, Color, Light, Lighting, Material, Occluder, OccluderSet, Sprite,
};

use super::{FAR, assert_within, bounce_of, camera, fine, red, room};
use crate::{pixel_points, random::Random};

/// How far a point is inside a convex outline that runs anticlockwise.
fn depth_in(corners: &[Vec2], point: Vec2) -> f32 {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    edges.map(|(a, b)| (b - a).normalize().perp_dot(point - a)).fold(f32::MAX, f32::min)
}

#[test]
fn a_closed_room_is_black_however_bright_it_is_outside() {
    let lava = Material::new().with_lit(false).with_radiate(100.0);
    for seed in 0..40 {
        let random = &mut Random::new(seed);
        let (count, center) = (random.0.usize(3..7), random.point(8.0));
        // Some reach far off the grid, and some have corners on whole cells.
        let stretch = Vec2::new(if random.one_in(3) { 300.0 } else { 1.0 }, 1.0);
        let mut corners: Vec<_> =
            random.star(count, [17.0, 17.0]).iter().map(|it| it * stretch + center).collect();
        if random.one_in(3) {
            corners.iter_mut().for_each(|it| *it = it.round());
        }
        // Each wall runs on past its corners, so that it lies in the dark and in the light.
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let walls: Vec<_> = match seed % 2 {
            0 => vec![room(corners.iter().copied())],
            _ => edges
                .map(|(a, b)| Occluder::polyline([a.lerp(*b, -0.3), a.lerp(*b, 1.3)]))
                .collect(),
        };
        let outside = |random: &mut Random| loop {
            let point = random.point(40.0);
            if depth_in(&corners, point) < -3.0 {
                return point;
            }
        };
        let lights = [(); 3]
            .map(|()| Light::new(outside(random), 200.0).with_shadows(true).with_intensity(50.0));
        let sparks = [(); 20].map(|()| Sprite::new(lava, outside(random)).with_size([4.0; 2]));
        let bounce = Bounce::new(100.0).with_cell(random.between(1.5, 5.0)).with_bounces(2);
        let bounce =
            bounce.with_sky(Color::gray(50.0)).with_floor(Color::WHITE).with_albedo(Color::WHITE);
        let light = bounce_of(
            &camera(),
            &Lighting::new(&lights).with_occluders(&walls).with_bounce(bounce),
            |it| it.sprites(&sparks),
        );

        let (inside, others): (Vec<_>, Vec<_>) =
            pixel_points(&camera()).into_iter().partition(|&it| depth_in(&corners, it) > 0.02);
        assert!(inside.len() > 100 && others.iter().any(|&it| red(&light, it) > 10.0));
        assert_eq!(inside.into_iter().find(|&it| red(&light, it) != 0.0), None, "seed {seed}");
    }
}

#[test]
fn a_cave_in_a_level_too_large_to_copy_lets_no_sky_in() {
    let mut random = Random::new(1);
    let posts =
        (0..30_000).map(|_| Occluder::rectangle([3.0, 3.0]).with_position(random.point(40_000.0)));
    let posts: Vec<_> = posts.collect();
    let cave =
        room(random.star(3000, [50_000.0, 60_000.0]).iter().map(|it| it * Vec2::new(1.0, 1.3)));
    let under = |occluders: &[Occluder]| {
        let set = OccluderSet::new(occluders).unwrap();
        let lighting = Lighting::new(&[])
            .with_fixed_occluders(&set)
            .with_bounce(Bounce::new(50.0).with_sky(Color::WHITE));
        red(&bounce_of(&camera(), &lighting, |_| ()), [0.0, 0.0])
    };
    assert_eq!(under(&[&posts[..], &[cave]].concat()), 0.0);
    // Where they lie along the horizon, the rest of the sky is open.
    let flat = posts.into_iter().map(|it| it.with_transform([1.0, 0.0, 0.0, 0.001, 0.0, -200.0]));
    let ground = Occluder::polyline([[-1e6, -150.0], [1e6, -150.0]]);
    assert_within(0.02, under(&flat.chain([ground]).collect::<Vec<_>>()), 0.5);
}

#[test]
fn a_pixel_on_a_wall_is_not_black() {
    let walls = [
        Occluder::polyline([[-20.0, -20.0], [20.0, 20.0]]),
        Occluder::rectangle([9.0, 9.0]).with_position([15.0, -15.0]),
    ];
    let light = bounce_of(
        &camera(),
        &Lighting::new(&[])
            .with_occluders(&walls)
            .with_bounce(Bounce::new(FAR).with_sky(Color::WHITE)),
        |_| (),
    );
    assert_eq!(pixel_points(&camera()).into_iter().find(|&it| red(&light, it) < 0.2), None);
}

#[test]
fn nothing_swims_as_the_camera_pans_even_far_from_the_origin() {
    for home in [Vec2::ZERO, Vec2::new(-70_000.0, 123_000.0)] {
        let occluders = [
            Occluder::circle(3.0)
                .with_position(home + Vec2::new(-9.0, 4.0))
                .with_emission(Color::gray(5.0)),
            Occluder::rectangle([3.0, 7.0]).with_position(home + Vec2::new(3.0, 1.0)),
        ];
        let lighting =
            Lighting::new(&[]).with_occluders(&occluders).with_bounce(fine(60.0).with_cell(1.7));
        let from = |shift: Vec2| bounce_of(&camera().with_center(home + shift), &lighting, |_| ());
        let (still, points) = (
            from(Vec2::ZERO),
            pixel_points(&Camera::new([20, 20]).with_center(home + 0.125).with_zoom(0.5)),
        );
        for shift in [Vec2::new(0.25, 0.5), Vec2::new(-5.0, 3.0), Vec2::new(9.0, -11.0)] {
            let moved = from(shift);
            for &point in &points {
                assert!(
                    (red(&moved, point) - red(&still, point)).abs() < 0.004,
                    "{shift} at {point}"
                );
            }
        }
    }
}
