//! Lights and surfaces that lie exactly on an edge, and the outlines of shapes.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use glam::{DVec2, Vec2};
use light2d_core::{
    Camera, Color, Cone, Frame, Light, Lighting, Material, Occluder, OccluderSet, Probe, Quality,
    Sun, Surface, cpu,
};

use super::flat_lamp;
use crate::{backdrop, light_at, light_on, pixel_points, random::Random};

#[test]
fn a_light_on_a_solids_edge_is_outside_it_however_the_numbers_round() {
    for seed in 0..600 {
        let random = &mut Random::new(seed);
        let (home, turn) =
            (random.point([100.0, 3e3, 3e4][seed as usize % 3]), random.between(0.0, TAU));
        let size = random.point(200.0).abs() + 30.0;
        let wall = [Occluder::rectangle(size).with_position(home).with_rotation(turn)];
        let along = DVec2::from_angle(turn.into());
        let local = DVec2::new(random.between(-0.4, 0.4).into(), 0.5) * size.as_dvec2();
        let (place, outwards) =
            ((home.as_dvec2() + along.rotate(local)).as_vec2(), along.perp().as_vec2());
        let lights = [flat_lamp(place, 20.0)];
        let lighting = Lighting::new(&lights).with_occluders(&wall);
        assert_eq!(light_at(&lighting, (place + 10.0 * outwards).into())[0], 1.0, "seed {seed}");
        assert!(!Probe::new(&lighting).is_trapped(&lights[0]), "seed {seed}");

        let buried = [flat_lamp(place - 0.2 * outwards, 20.0)];
        assert_eq!(
            light_at(&lighting.with_lights(&buried), (place + 10.0 * outwards).into())[0],
            0.0,
            "seed {seed}"
        );
    }
}

#[test]
fn a_cone_on_a_thin_wall_lights_the_side_that_it_points_to_as_it_turns() {
    for seed in 0..100 {
        let random = &mut Random::new(seed);
        let (ends, mut frame) = ([random.point(300.0), random.point(300.0)], Frame::new());
        let (wall, place) =
            (OccluderSet::new([Occluder::polyline(ends)]).unwrap(), ends[0].midpoint(ends[1]));
        let across = (ends[1] - ends[0]).to_angle() + FRAC_PI_2;
        // Its edges are kept from the second frame on, and must not outlast a turn to the other side.
        for direction in [across, across + 0.3, across - 0.3, across + TAU / 2.0, across] {
            let lights = [flat_lamp(place, 20.0).with_cone(Cone::new(direction, 1.0, 1.0))];
            let camera = Camera::new([1, 1])
                .with_center(place + 8.0 * Vec2::from_angle(direction))
                .with_zoom(0.02);
            let lighting = Lighting::new(&lights).with_fixed_occluders(&wall);
            frame
                .build(&camera, &lighting, |it| it.sprite(&backdrop(Material::new(), &camera)))
                .unwrap();
            assert_eq!(
                cpu::Renderer::new().render(&frame, Color::BLACK).unwrap().pixels()[0].r,
                1.0,
                "seed {seed}"
            );
        }
    }
}

#[test]
fn pixels_on_an_edge_that_runs_along_the_rays_are_lit() {
    let camera = Camera::new([64, 64]);
    for (half, quarter) in
        (5..28).flat_map(|half| (0..4).map(move |quarter| (half as f32, quarter as f32)))
    {
        let diamond = [Occluder::polygon([[half, 0.0], [0.0, half], [-half, 0.0], [0.0, -half]])];
        let direction = FRAC_PI_4 + quarter * FRAC_PI_2;
        let (suns, way) =
            ([Sun::new(direction).with_shadows(true)], Vec2::from_angle(direction).signum());
        // This one is in line with a side.
        let lamps = [flat_lamp(half * Vec2::X - 60.0 * way, 200.0)];
        for lighting in [Lighting::new(&[]).with_suns(&suns), Lighting::new(&lamps)] {
            let light = light_on(Material::new(), &camera, &lighting.with_occluders(&diamond));
            for (point, light) in pixel_points(&camera).into_iter().zip(light) {
                assert!(
                    point.abs().element_sum() != half || light == 1.0,
                    "{point} of {half} is dark"
                );
            }
        }
    }
}

#[test]
fn both_lobes_of_a_polygon_that_crosses_itself_are_solids() {
    for seed in 0..200 {
        let random = &mut Random::new(seed);
        let (wide, high) = (random.between(8.0, 30.0), random.between(4.0, 30.0));
        let mut corners =
            vec![[-20.0, -15.0], [-20.0, 15.0], [wide, -high * wide / 20.0], [wide, 0.75 * wide]];
        if seed % 2 == 0 {
            // It crosses at a corner.
            corners = vec![
                [-20.0, -15.0],
                [-20.0, 15.0],
                [0.0, 0.0],
                [wide, -high],
                [wide, high],
                [0.0, 0.0],
            ];
        }
        corners.rotate_left(random.0.usize(..4));
        let bow = [Occluder::polygon(corners)];
        for (x, beyond) in [(-18.0, -1.0), (wide - 1.0, 1.0)] {
            let lights = [flat_lamp([x + beyond * 20.0, 0.5], 200.0)];
            let lighting = Lighting::new(&lights).with_occluders(&bow);
            assert_eq!(light_at(&lighting, [x, 0.5])[0], 1.0, "seed {seed}");
            assert_eq!(
                light_at(&lighting.with_lights(&[flat_lamp([x, 0.5], 200.0)]), lights[0].position)
                    [0],
                0.0,
                "seed {seed}"
            );
        }
    }
}

#[test]
fn any_tangle_is_solid_just_where_it_winds_around() {
    for seed in 0..300 {
        let random = &mut Random::new(seed);
        // On a coarse grid, corners and edges often coincide.
        let step = [0.001, 10.0][seed as usize % 2];
        let corners: Vec<Vec2> = (0..random.0.usize(4..14))
            .map(|_| (random.point(40.0) / step).round() * step)
            .collect();
        let tangle = [Occluder::polygon(corners.iter().copied())];
        let probe = Probe::new(&Lighting::new(&[]).with_occluders(&tangle));
        for point in (0..30).map(|_| random.point(40.0)) {
            let turns = (0..corners.len()).map(|it| {
                (corners[it] - point).angle_to(corners[(it + 1) % corners.len()] - point)
            });
            let is_inside = turns.sum::<f32>().abs() > 1.0;
            assert_eq!(
                probe.is_trapped(&flat_lamp(point, 1.0)),
                is_inside,
                "seed {seed} at {point}"
            );
        }
    }
}

#[test]
fn round_shapes_stay_within_a_quarter_of_a_unit_at_any_size() {
    for radius in [3.0, 60.0, 400.0, 5000.0] {
        for shape in [Occluder::circle(radius), Occluder::capsule(0.0, radius)] {
            let ring = shape.paths().next().unwrap();
            let nearest = ring
                .windows(2)
                .map(|it| Vec2::from(it[0]).midpoint(it[1].into()).length())
                .fold(radius, f32::min);
            assert!(radius - nearest <= 0.251, "{radius} has a side at {nearest}");
        }
    }
}

#[test]
fn no_light_passes_a_wall_at_a_lower_quality() {
    for seed in 0..60 {
        let random = &mut Random::new(seed);
        let (middle, along) = (random.point(8.0), Vec2::from_angle(random.between(0.0, TAU)));
        let wall = [Occluder::polyline([middle - 900.0 * along, middle + 900.0 * along])];
        let lights = [Light::new(middle + 9.0 * along.perp(), 200.0).with_shadows(true)];
        let camera = Camera::new([40, 30])
            .with_center(random.point(3.0))
            .with_rotation(seed as f32)
            .with_zoom(random.between(0.5, 3.0));
        let lighting = Lighting::new(&lights)
            .with_occluders(&wall)
            .with_quality([Quality::Half, Quality::Quarter][seed as usize % 2]);
        for (point, light) in
            pixel_points(&camera).into_iter().zip(light_on(Material::new(), &camera, &lighting))
        {
            let (side, full) = (
                along.perp_dot(point - middle),
                Probe::new(&lighting).light_at(&Surface::new(point)).r,
            );
            assert!(
                side.abs() < 0.01 || (light - full).abs() < if side < 0.0 { 1e-6 } else { 0.05 },
                "seed {seed} at {point}"
            );
        }
    }
}
