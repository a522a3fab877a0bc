//! Solids that touch, and holes in them.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2};
use light2d_core::{Camera, Color, Frame, Lighting, Material, Occluder, OccluderSet, Sun, cpu};

use super::flat_lamp;
use crate::{backdrop, light_on, pixel_points, random::Random};

/// How many pixels differ between two pictures. Those on a hard shadow's edge may.
fn differences(one: &[f32], other: &[f32]) -> usize {
    one.iter().zip(other).filter(|(one, other)| (*one - *other).abs() > 0.01).count()
}

#[test]
fn tiles_that_touch_are_lit_as_one_solid() {
    for seed in 0..120 {
        let random = &mut Random::new(seed);
        let side = [8.0, 7.3][seed as usize % 2];
        let turn = if seed % 3 == 0 { random.between(0.0, TAU) } else { 0.0 };
        let placement = Affine2::from_angle_translation(turn, random.point(4.0) - 20.0);
        let solid: Vec<bool> = (0..36).map(|_| !random.one_in(4)).collect();
        let (depth, height) = [
            (f32::INFINITY, f32::INFINITY),
            (15.0, f32::INFINITY),
            (f32::INFINITY, 6.0),
            (9.0, 6.0),
        ][seed as usize / 6 % 4];
        let dress = |it: Occluder| it.with_light_depth(depth).with_height(height);
        let whole = [dress(
            Occluder::tiles([6, 6], [side; 2], |x, y| solid[6 * y + x])
                .with_transform(placement.to_cols_array()),
        )];
        // Some are two tiles wide, so that corners lie within edges too.
        let mut pieces = Vec::new();
        let mut index = 0;
        while index < 36 {
            let wide = if index % 6 < 5 && solid[index] && solid[index + 1] && random.one_in(2) {
                2
            } else {
                1
            };
            let middle =
                Vec2::new((index % 6) as f32 + wide as f32 / 2.0, (index / 6) as f32 + 0.5) * side;
            let piece = Occluder::rectangle([wide as f32 * side, side])
                .with_position(placement.transform_point2(middle));
            pieces.extend(solid[index].then(|| dress(piece.with_rotation(turn))));
            index += wide;
        }

        let lights = [flat_lamp(random.point(35.0), 200.0)
            .with_height(10.0)
            .with_source_radius([0.0, 0.5][seed as usize / 3 % 2])];
        let suns = [Sun::new(random.between(0.0, TAU)).with_elevation(0.5).with_shadows(true)];
        let (camera, lighting) = (Camera::new([64, 64]), Lighting::new(&lights).with_suns(&suns));
        let expected = light_on(Material::new(), &camera, &lighting.with_occluders(&whole));
        // Solids that light soaks into are joined only within one set.
        let halves = if depth.is_finite() {
            vec![0, pieces.len()]
        } else {
            vec![0, pieces.len() / 2, pieces.len()]
        };
        for (fixed, moving) in halves.into_iter().map(|it| pieces.split_at(it)) {
            let level = OccluderSet::new(fixed).unwrap();
            let drawn = light_on(
                Material::new(),
                &camera,
                &lighting.with_fixed_occluders(&level).with_occluders(moving),
            );
            assert!(
                differences(&drawn, &expected) <= 1,
                "seed {seed} with {} fixed: {}",
                fixed.len(),
                differences(&drawn, &expected)
            );
        }
    }
}

#[test]
fn solids_that_differ_or_overlap_keep_their_edges() {
    let (camera, lights) =
        (Camera::new([1, 1]).with_center([15.0, 0.0]), [flat_lamp([-30.0, 0.0], 200.0)]);
    let block = |x| Occluder::rectangle([20.0; 2]).with_position([x, 0.0]);
    let light_in = |second: Occluder| {
        light_on(
            Material::new(),
            &camera,
            &Lighting::new(&lights).with_occluders(&[block(0.0), second]),
        )[0]
    };
    assert_eq!(
        [block(20.0), block(20.0).with_layers(3), block(19.0), block(20.01)].map(light_in),
        [1.0, 0.0, 0.0, 0.0]
    );
}

#[test]
fn a_plug_that_fills_a_hole_does_not_leave_the_holes_shadow_in_a_lights_memory() {
    let level =
        OccluderSet::new([Occluder::tiles([3, 3], [10.0; 2], |x, y| (x, y) != (1, 1))]).unwrap();
    let (plug, lights) = (
        [Occluder::rectangle([10.0; 2]).with_position([15.0; 2])],
        [flat_lamp([-5.0, 15.0], 40.0)],
    );
    let (camera, mut frame) =
        (Camera::new([1, 1]).with_center([15.0; 2]).with_zoom(0.01), Frame::new());
    let light = [0, 0, 0, 1, 1, 0].map(|plugs| {
        let lighting =
            Lighting::new(&lights).with_fixed_occluders(&level).with_occluders(&plug[..plugs]);
        frame
            .build(&camera, &lighting, |it| it.sprite(&backdrop(Material::new(), &camera)))
            .unwrap();
        cpu::Renderer::new().render(&frame, Color::BLACK).unwrap().pixels()[0].r
    });
    assert_eq!(light, [0.0, 0.0, 0.0, 1.0, 1.0, 0.0]);
}

#[test]
fn a_bridge_to_a_hole_casts_no_shadow() {
    for seed in 0..50 {
        let random = &mut Random::new(seed);
        let (from, to) = ([30.0, random.between(-25.0, 25.0)], [15.0, random.between(-12.0, 12.0)]);
        let hole = [[15.0, -15.0], [-15.0, -15.0], [-15.0, 15.0], [15.0, 15.0]];
        let halfway = Vec2::from(from).lerp(to.into(), 0.3).to_array();
        let ring = [
            &[[-30.0, -30.0], [30.0, -30.0], from, halfway, to][..],
            &hole,
            &[to, from, [30.0, 30.0], [-30.0, 30.0]],
        ];
        let (room, lights) =
            ([Occluder::polygon(ring.concat())], [flat_lamp(random.point(14.0), 200.0)]);
        let light = light_on(
            Material::new(),
            &Camera::new([58, 58]),
            &Lighting::new(&lights).with_occluders(&room),
        );
        assert!(light.iter().all(|&it| it == 1.0), "seed {seed}");
    }
}

#[test]
fn a_tiny_hole_in_deep_ground_brings_no_light_back() {
    let camera = Camera::new([60, 40]).with_center([60.0, -80.0]);
    for seed in 0..40 {
        let random = &mut Random::new(seed);
        let hole = (random.0.usize(25..35), random.0.usize(30..40));
        let ground = [Occluder::tiles([60, 60], [2.0, -2.0], |x, y| (x, y) != hole)
            .with_light_depth(random.between(15.0, 50.0))];
        let lights = [flat_lamp([random.between(40.0, 80.0), 35.0], 300.0)
            .with_source_radius(random.between(4.0, 25.0))];
        let suns = [Sun::new(-random.between(1.3, 1.8)).with_shadows(true).with_source_angle(0.3)];
        let light = light_on(
            Material::new(),
            &camera,
            &Lighting::new(&lights).with_suns(&suns).with_occluders(&ground),
        );
        let lit = pixel_points(&camera).into_iter().zip(light).find(|(_, light)| *light > 1e-3);
        assert_eq!(lit, None, "seed {seed}");
    }
}
