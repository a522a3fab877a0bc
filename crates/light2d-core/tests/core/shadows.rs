//! Shadows against rays, and what must never change them.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2};
use light2d_core::{
    Camera, Color, Frame, Light, Lighting, Material, Occluder, OccluderSet, Probe, Surface, cpu,
};

use crate::{
    assert_close, backdrop, light_on, pixel_points, random::Random, ray_tracer::RayTracer,
};

/// Each pixel's light as a share of what it would be with no occluders, where that is any.
fn drawn_visibility(
    material: Material,
    camera: &Camera,
    lighting: &Lighting<'_>,
) -> Vec<Option<f32>> {
    let open = light_on(material, camera, &lighting.with_occluders(&[]));
    let shadowed = light_on(material, camera, lighting);
    shadowed
        .iter()
        .zip(open)
        .map(|(shadowed, open)| (open > 0.0).then(|| shadowed / open))
        .collect()
}

/// Compares random scenes with the ray tracer, lit by a sun or by a light.
fn compare_with_rays(by_sun: bool) {
    let (mut all, mut penumbrae) = (Vec::new(), Vec::new());
    for seed in 0..60 {
        let random = &mut Random::new(seed);
        let (occluders, material) = (random.occluders(), random.material());
        let (lights, suns) = ([random.light()], [random.sun()]);
        let camera = Camera::new([40, 30]).with_zoom(0.4).with_rotation(random.between(0.0, TAU));
        let lighting =
            if by_sun { Lighting::new(&[]).with_suns(&suns) } else { Lighting::new(&lights) };
        let drawn = drawn_visibility(material, &camera, &lighting.with_occluders(&occluders));

        let tracer = RayTracer::new(&occluders);
        for (point, drawn) in pixel_points(&camera).into_iter().zip(drawn) {
            let Some(drawn) = drawn else { continue };
            let trace = |offset: Vec2| {
                let surface = Surface::on(&material, point + offset, &camera);
                if by_sun {
                    tracer.sun(&suns[0], &surface)
                } else {
                    tracer.light(&lights[0], &surface)
                }
            };
            let traced = trace(Vec2::ZERO);
            let error = (drawn - traced).abs();
            // Within rounding of a hard shadow's edge, either answer is right.
            if error == 1.0
                && Vec2::AXES.iter().any(|&axis| trace(axis * 1e-3) != trace(axis * -1e-3))
            {
                continue;
            }
            assert!(error < 0.05, "seed {seed} at {point}: drew {drawn}, but rays give {traced}");
            all.push(error);
            penumbrae.extend((traced > 0.0 && traced < 1.0).then_some(error));
        }
    }
    let mean = |errors: &[f32]| 100.0 * errors.iter().sum::<f32>() / errors.len() as f32;
    let worst = 100.0 * all.iter().copied().fold(0.0, f32::max);
    println!("mean {:.3}%, in penumbrae {:.3}%, worst {worst:.2}%", mean(&all), mean(&penumbrae));
    assert!(penumbrae.len() > 5000, "only {} points were in a penumbra", penumbrae.len());
    assert!(mean(&all) <= 0.3 && mean(&penumbrae) <= 1.0);
}

#[test]
fn lights_match_the_ray_tracer() {
    compare_with_rays(false);
}

#[test]
fn suns_match_the_ray_tracer() {
    compare_with_rays(true);
}

#[test]
fn a_light_millions_of_pixels_away_still_places_its_shadows() {
    for seed in 0..20 {
        let random = &mut Random::new(seed);
        let (occluders, away) = (random.occluders(), 10.0_f32.powf(random.between(4.0, 7.0)));
        let light = Light::new(Vec2::from_angle(seed as f32) * away, 2.0 * away).with_shadows(true);
        let (lights, camera) =
            ([light.with_source_radius(0.04 * away)], Camera::new([40, 30]).with_zoom(0.4));
        let drawn = drawn_visibility(
            Material::new(),
            &camera,
            &Lighting::new(&lights).with_occluders(&occluders),
        );
        let tracer = RayTracer::new(&occluders);
        let is_off = |(point, drawn): &(Vec2, Option<f32>)| {
            (drawn.unwrap() - tracer.light(&lights[0], &Surface::new(*point))).abs() > 0.02
        };
        let off = pixel_points(&camera).into_iter().zip(drawn).filter(is_off).count();
        assert!(off <= 2, "seed {seed}: {off} pixels are off at a distance of {away}");
    }
}

/// The ways to build the walls of a room that runs from −16 to 16 inside, and to 24 outside.
fn rooms() -> Vec<Vec<Occluder>> {
    let is_wall = |x: usize, y: usize| x.is_multiple_of(5) || y.is_multiple_of(5);
    let tile = |index: usize| {
        let middle = Vec2::new((index % 6) as f32, (index / 6) as f32) * 8.0 - 20.0;
        is_wall(index % 6, index / 6).then(|| Occluder::rectangle([8.0; 2]).with_position(middle))
    };
    let tiles: Vec<_> = (0..36).filter_map(tile).collect();
    let corners = [[-16.0, -16.0], [16.0, -16.0], [16.0, 16.0], [-16.0, 16.0], [-16.0, -16.0]];
    let pieces = corners.windows(2).flat_map(|side| {
        let at = |step: u8| Vec2::from(side[0]).lerp(side[1].into(), f32::from(step) / 32.0);
        (0..32).map(move |step| Occluder::polyline([at(step), at(step + 1)]))
    });
    vec![
        vec![Occluder::tiles([6, 6], [8.0; 2], is_wall).with_position([-24.0; 2])],
        tiles.iter().map(|tile| tile.clone().with_self_shadow(true)).collect(),
        tiles,
        vec![Occluder::polyline(corners)],
        pieces.collect(),
    ]
}

#[test]
fn no_light_crosses_a_closed_wall_wherever_the_light_stands() {
    // With an odd size, pixels' middles lie on the seams and on the diagonals through corners.
    let camera = Camera::new([41, 41]).with_zoom(0.5);
    let distances: Vec<_> = pixel_points(&camera).iter().map(|it| it.abs().max_element()).collect();
    let random = &mut Random::new(1);
    let on_grid = (0..=4).flat_map(|x| (0..=4).map(move |y| Vec2::new(x as f32, y as f32) * 8.0));
    let places: Vec<_> = on_grid.chain((0..10).map(|_| random.point(30.0))).collect();
    for (kind, room) in rooms().iter().enumerate() {
        for (&place, source) in places.iter().flat_map(|it| [(it, 0.0), (it, 3.0), (it, 40.0)]) {
            let lights = [Light::new(place, 300.0).with_shadows(true).with_source_radius(source)];
            let light =
                light_on(Material::new(), &camera, &Lighting::new(&lights).with_occluders(room));
            let lit = |side: fn(f32) -> bool| {
                light
                    .iter()
                    .zip(&distances)
                    .any(|(&light, &distance)| light > 0.0 && side(distance))
            };
            let (inside, outside) = (lit(|it| it < 15.9), lit(|it| it > 24.1));
            let case = format!("room {kind}, light at {place} of radius {source}");
            assert!(!(inside && outside), "{case} lights both sides");
            assert!(inside || place.abs().max_element() >= 16.0, "{case} is dark");
            assert!(outside || place.abs().max_element() <= 24.0, "{case} is dark");
        }
    }
}

#[test]
fn no_light_gets_into_a_closed_outline_of_any_shape() {
    for seed in 0..150 {
        let random = &mut Random::new(seed);
        let corners = random.0.usize(5..200);
        let mut ring = random.star(corners, [20.0, 40.0]);
        ring.push(ring[0]);
        let walls = [Occluder::polyline(ring.iter().copied())];
        let outside = ring[0].normalize() * 41.0;
        let lights = [random.light().with_position(outside).with_shadow_layers(1)];
        let suns = [random.sun().with_shadow_layers(1)];
        let lighting = Lighting::new(&lights).with_suns(&suns).with_occluders(&walls);
        let light = light_on(Material::new(), &Camera::new([16, 16]), &lighting);
        assert!(light.iter().all(|&light| light == 0.0), "seed {seed}");
    }
}

#[test]
fn a_torch_exactly_on_a_solid_lights_the_open_side() {
    let block = [Occluder::rectangle([20.0, 20.0])];
    for place in [[10.0, 3.0], [10.0, 10.0], [10.0, -10.0]] {
        let torch = Light::new(place, 100.0).with_shadows(true).with_source_radius(5.0);
        let probe = Probe::new(&Lighting::new(&[]).with_occluders(&block));
        assert_eq!(probe.light_visibility(&torch, &Surface::new([40.0, 0.0])), 1.0);
        assert_eq!(probe.light_visibility(&torch, &Surface::new([-40.0, 0.0])), 0.0);
        // The source has shrunk to nothing, so no shadow of it is soft.
        let around =
            (0..90).map(|step| Vec2::from(place) + Vec2::from_angle(0.07 * step as f32) * 9.0);
        assert!(
            around
                .map(|at| probe.light_visibility(&torch, &Surface::new(at)))
                .all(|seen| seen.fract() == 0.0)
        );
    }
}

#[test]
fn pixels_exactly_on_an_edge_do_not_flicker_as_the_light_moves() {
    let wall = [Occluder::polyline([[10.0, -99.0], [10.0, 99.0]])];
    let camera = Camera::new([1, 41]).with_center([10.0, 0.0]);
    for seed in 0..50 {
        let place = Random::new(seed).point(20.0) - Vec2::X * 30.0;
        let lights =
            [Light::new(place, 200.0).with_shadows(true).with_source_radius(seed as f32 % 3.0)];
        let drawn = drawn_visibility(
            Material::new(),
            &camera,
            &Lighting::new(&lights).with_occluders(&wall),
        );
        assert!(drawn.iter().all(|&seen| seen == Some(1.0)), "seed {seed}: {drawn:?}");
    }
}

/// A random scene, after `change` to both the world and the camera, whose view is then panned.
fn changed_scene(seed: u64, scale: f32, offset: Vec2, pan: Vec2) -> Vec<f32> {
    let random = &mut Random::new(seed);
    // On a grid, so that the moved coordinates are exact.
    let place = |point: Vec2| (point * 8.0).round() / 8.0 * scale + offset;
    let mut occluders = random.occluders();
    for occluder in &mut occluders {
        let old = Affine2::from_cols_array(&occluder.transform);
        let new = Affine2::from_mat2_translation(old.matrix2 * scale, place(old.translation));
        occluder.transform = new.to_cols_array();
        occluder.height *= scale;
    }
    let mut lights = [random.light(), random.light()];
    for light in &mut lights {
        light.position = place(light.position.into()).into();
        for length in [&mut light.radius, &mut light.height, &mut light.source_radius] {
            *length *= scale;
        }
    }
    let suns = [random.sun()];
    let camera = Camera::new([96, 64]).with_center(place(pan)).with_zoom(1.0 / scale);
    light_on(
        Material::new(),
        &camera,
        &Lighting::new(&lights).with_suns(&suns).with_occluders(&occluders),
    )
}

#[test]
fn panning_by_whole_pixels_only_shifts_the_picture() {
    for seed in 0..25 {
        let [still, panned] = [Vec2::ZERO, Vec2::new(37.0, -11.0)]
            .map(|pan| changed_scene(seed, 1.0, Vec2::ZERO, pan));
        for (still, panned) in still.chunks(96).skip(11).zip(panned.chunks(96)) {
            assert_close(&still[37..], &panned[..59], 1e-3);
        }
    }
}

#[test]
fn scaling_or_moving_the_world_and_the_camera_together_changes_nothing() {
    for seed in 0..12 {
        let plain = changed_scene(seed, 1.0, Vec2::ZERO, Vec2::ZERO);
        for (scale, offset) in [(1.0 / 65_536.0, 0.0), (4096.0, 0.0), (1.0, 1e6), (0.3, 0.0)] {
            assert_close(
                changed_scene(seed, scale, Vec2::new(offset, -offset), Vec2::ZERO),
                &plain,
                2e-3,
            );
        }
    }
}

#[test]
fn a_reused_frame_equals_one_built_afresh() {
    let random = &mut Random::new(5);
    let (mut occluders, mut lights, mut suns) = (random.occluders(), vec![], vec![]);
    let (renderer, mut reused) = (cpu::Renderer::new(), Frame::new());
    for _ in 0..80 {
        match random.0.u32(..7) {
            0 => occluders.push(random.occluder()),
            1 => drop(occluders.pop()),
            2 | 3 => lights.push(random.light()),
            4 => lights.truncate(lights.len() / 2),
            5 => suns = (0..random.0.u32(..3)).map(|_| random.sun()).collect(),
            _ => occluders
                .iter_mut()
                .step_by(2)
                .for_each(|it| it.position = random.point(60.0).into()),
        }
        let camera = Camera::new([random.0.u32(1..60), random.0.u32(1..60)]);
        let sprite = backdrop(random.material(), &camera);
        let lighting = Lighting::new(&lights).with_suns(&suns).with_occluders(&occluders);
        let [reused, fresh] = [&mut reused, &mut Frame::new()].map(|frame| {
            frame.build(&camera, &lighting, |canvas| canvas.sprite(&sprite)).unwrap();
            renderer.render_unclamped(frame, Color::BLACK).unwrap()
        });
        assert_eq!(reused, fresh);
    }
}

#[test]
fn fixed_and_moving_occluders_cast_the_same_shadows() {
    for seed in 0..20 {
        let random = &mut Random::new(seed);
        let (occluders, lights, suns) = (random.occluders(), [random.light()], [random.sun()]);
        let (fixed, moving) = occluders.split_at(occluders.len() / 2);
        let (fixed, camera) = (OccluderSet::new(fixed).unwrap(), Camera::new([64, 48]));
        let lighting = Lighting::new(&lights).with_suns(&suns);
        let split = lighting.with_occluders(moving).with_fixed_occluders(&fixed);
        let [split, whole] = [split, lighting.with_occluders(&occluders)]
            .map(|it| light_on(Material::new(), &camera, &it));
        // The order of equally near edges can change which spans go into the mask.
        assert_close(split, whole, 2.0 / 128.0);
    }
}

#[test]
fn thousands_of_edges_around_one_light_all_count() {
    let ring = (0..=20_000).map(|step| Vec2::from_angle(TAU * (step % 20_000) as f32 / 2e4) * 10.0);
    let walls = [Occluder::polyline(ring)];
    let lights = [Light::new([1.0, 0.0], 100.0).with_shadows(true).with_source_radius(8.0)];
    let camera = Camera::new([12, 12]).with_zoom(0.3);
    let light = light_on(Material::new(), &camera, &Lighting::new(&lights).with_occluders(&walls));
    for (point, light) in pixel_points(&camera).into_iter().zip(light) {
        assert_eq!(light > 0.0, point.length() < 10.0, "at {point}");
    }
}

#[test]
fn repeated_points_points_in_line_and_winding_change_nothing() {
    let square = [[-8.0, -8.0], [8.0, -8.0], [8.0, 8.0], [-8.0, 8.0]];
    let untidy = [square[3], square[3], [0.0, 8.0], square[2], square[1], square[0], square[3]];
    let lights = [Light::new([-30.0, -21.0], 200.0).with_shadows(true).with_source_radius(5.0)];
    let [tidy, untidy] = [&square[..], &untidy].map(|points| {
        let occluders = [Occluder::polygon(points.to_vec()), Occluder::polyline([[20.0; 2]; 2])];
        light_on(
            Material::new(),
            &Camera::new([64, 64]),
            &Lighting::new(&lights).with_occluders(&occluders),
        )
    });
    assert!(tidy.contains(&0.0));
    assert_close(untidy, tidy, 1e-5);
}
