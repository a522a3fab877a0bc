//! Fog of war, against rays that are cast one by one.

use std::f32::consts::TAU;

use glam::Vec2;
use light2d_core::{
    Blend, Camera, Color, Cone, Fog, FogMemory, Frame, InFog, Light, Lighting, Material, Occluder,
    Probe, Quality, Surface, Upright, Viewer, cpu,
};

use crate::{
    assert_close, backdrop, draw, light_on, pixel_points, random::Random, ray_tracer::RayTracer,
};

fn viewer(random: &mut Random) -> Viewer {
    let mut viewer = Viewer::new(random.point(50.0), random.between(30.0, 120.0))
        .with_fade(random.between(0.0, 30.0));
    let opening = random.between(0.3, TAU);
    viewer.cone = random
        .0
        .bool()
        .then(|| Cone::new(random.between(0.0, TAU), opening * random.between(0.3, 1.0), opening));
    viewer
        .with_source_radius(random.between(-2.0, 6.0).max(0.0))
        .with_height(random.between(-10.0, 20.0).max(0.0))
        .with_owner(random.0.u32(..3))
}

/// How well a viewer sees a point of the ground.
fn traced(viewer: &Viewer, occluders: &[Occluder], point: Vec2) -> f32 {
    let hiding = occluders.iter().filter(|it| it.height > viewer.height && it.tint == Color::BLACK);
    let hiding: Vec<_> = hiding.map(|it| it.clone().with_height(f32::INFINITY)).collect();
    let ease = |t: f32| t.clamp(0.0, 1.0).powi(2) * (3.0 - 2.0 * t.clamp(0.0, 1.0));
    let offset = point - Vec2::from(viewer.position);
    let within = viewer.cone.map_or(1.0, |cone| {
        let [inner, outer] = [cone.inner, cone.outer].map(|it| (it / 2.0).cos());
        ease((offset.normalize().dot(Vec2::from_angle(cone.direction)) - outer) / (inner - outer))
    });
    let eye = Light::new(viewer.position, 1.0)
        .with_source_radius(viewer.source_radius)
        .with_owner(viewer.owner);
    ease(0.5 + (viewer.range - offset.length()) / viewer.fade)
        * within
        * RayTracer::new(&hiding).light(&eye, &Surface::new(point))
}

fn lit_by_ambient<'a>(fog: Fog<'a>) -> Lighting<'a> {
    Lighting::new(&[]).with_ambient(Color::WHITE).with_fog(fog)
}

#[test]
fn the_picture_the_probe_and_the_memory_show_what_rays_reach() {
    for seed in 0..40 {
        let random = &mut Random::new(seed);
        let (mut occluders, viewers) = (random.occluders(), [viewer(random), viewer(random)]);
        occluders.push(Occluder::rectangle([40.0, 3.0]).with_tint(Color::gray(0.5)));
        let quality = if seed % 3 == 0 { Quality::Quarter } else { Quality::Full };
        let lighting =
            lit_by_ambient(Fog::new(&viewers)).with_occluders(&occluders).with_quality(quality);
        let (camera, probe) =
            (Camera::new([20, 20]).with_zoom(0.125).with_y_down(true), Probe::new(&lighting));
        let points = pixel_points(&camera);
        let expected: Vec<f32> = points
            .iter()
            .map(|&point| {
                viewers.iter().map(|it| traced(it, &occluders, point)).fold(0.0, f32::max)
            })
            .collect();

        // A material that takes no shadows, or no light, is hidden all the same.
        let material = [
            Material::new(),
            Material::new().with_shadow_layers(0),
            Material::new().with_lit(false),
        ][seed as usize / 3 % 3];
        assert_close(light_on(material, &camera, &lighting), &expected, 0.03);
        assert_close(
            points.iter().map(|&it| probe.seen(&Surface::new(it))).collect::<Vec<_>>(),
            &expected,
            0.03,
        );
        let mut memory = FogMemory::new([-80.0; 2], [20, 20], 8.0).unwrap();
        probe.reveal(&mut memory);
        assert_close(
            points.iter().map(|&it| memory.known(it)).collect::<Vec<_>>(),
            &expected,
            0.03,
        );
    }
}

fn holds(polygon: &[[f32; 2]], point: Vec2) -> bool {
    let edges = polygon
        .iter()
        .zip(polygon.iter().cycle().skip(1))
        .map(|(&a, &b)| (Vec2::from(a) - point, Vec2::from(b) - point));
    edges
        .filter(|&(a, b)| (a.y > 0.0) != (b.y > 0.0) && (a.perp_dot(b) > 0.0) == (b.y > 0.0))
        .count()
        % 2
        == 1
}

#[test]
fn the_visibility_polygon_holds_the_points_that_are_at_least_half_seen() {
    let (mut inside, mut outside) = (0, 0);
    for seed in 0..150 {
        let random = &mut Random::new(seed);
        let occluders: Vec<_> =
            random.occluders().into_iter().map(|it| it.with_self_shadow(false)).collect();
        let mut viewer = viewer(random).with_source_radius(0.0);
        // Where a cone's fade meets that of the range, the picture's corner is rounder.
        viewer.fade = if viewer.cone.is_some() { 0.01 } else { viewer.fade };
        let probe = Probe::new(&Lighting::new(&[]).with_occluders(&occluders));
        let polygon = probe.visibility_polygon(&viewer);
        for point in (0..40).map(|_| Vec2::from(viewer.position) + random.point(viewer.range)) {
            let around = [Vec2::ZERO, Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y]
                .map(|step| traced(&viewer, &occluders, point + 0.1 * step) >= 0.5);
            if around == [around[0]; 5] {
                assert_eq!(holds(&polygon, point), around[0], "seed {seed}, at {point}");
                *if around[0] { &mut inside } else { &mut outside } += 1;
            }
        }
    }
    assert!(inside > 1000 && outside > 1000, "{inside} and {outside}");
}

#[test]
fn the_polygon_stops_at_a_solid_that_light_only_soaks_into() {
    let viewer = Viewer::new([0.0; 2], 100.0);
    let seen_inside = |depth| {
        let rock =
            [Occluder::rectangle([40.0, 400.0]).with_position([30.0, 0.0]).with_light_depth(depth)];
        let polygon =
            Probe::new(&Lighting::new(&[]).with_occluders(&rock)).visibility_polygon(&viewer);
        [9.0, 30.0, 51.0].map(|x| holds(&polygon, Vec2::new(x, 1.0)))
    };
    assert_eq!([f32::INFINITY, 4.0].map(seen_inside), [[true, true, false], [true, false, false]]);
}

/// The viewer has walked from x = −100 to 0, with a wall at 30.
fn walked() -> (FogMemory, [Viewer; 1], [Occluder; 1]) {
    let (mut memory, wall) = (
        FogMemory::new([-300.0, -300.0], [150, 150], 4.0).unwrap(),
        [Occluder::polyline([[30.0, -900.0], [30.0, 900.0]])],
    );
    let at = |x| [Viewer::new([x, 0.0], 50.0).with_fade(0.0)];
    for viewers in [-100.0, -50.0, 0.0].map(at) {
        Probe::new(&Lighting::new(&[]).with_fog(Fog::new(&viewers)).with_occluders(&wall))
            .reveal(&mut memory);
    }
    (memory, at(0.0), wall)
}

#[test]
fn each_kind_of_material_meets_its_own_fate_now_before_and_never() {
    let (memory, viewers, wall) = walked();
    let fog = Fog::new(&viewers)
        .with_memory(&memory)
        .with_remembered(Color::gray(0.25))
        .with_unseen(Color::gray(0.1));
    // This light on what is only remembered must not show.
    let lights = [Light::new([-100.0, 0.0], 30.0)];
    let lighting = lit_by_ambient(fog).with_occluders(&wall).with_lights(&lights);
    let over_ground = |material: Material| {
        [0.0, -100.0, 35.0, -200.0].map(|x| {
            let camera = Camera::new([1, 1]).with_center([x, 0.0]).with_zoom(4.0);
            let sprites = [
                backdrop(Material::new(), &camera).with_color(Color::gray(0.8)),
                backdrop(material, &camera).with_color(Color::gray(0.4)),
            ];
            draw(&cpu::Renderer::new(), &camera, &lighting, |it| it.sprites(&sprites))[0].r
        })
    };
    let plain = Material::new();
    assert_close(over_ground(plain), [0.4, 0.1, 0.1, 0.1], 1e-5);
    assert_close(over_ground(plain.with_in_fog(InFog::Hidden)), [0.4, 0.2, 0.1, 0.1], 1e-5);
    assert_close(over_ground(plain.with_in_fog(InFog::Shown).with_lit(false)), [0.4; 4], 1e-5);
    assert_close(over_ground(plain.with_blend(Blend::Add)), [1.2, 0.2, 0.1, 0.1], 1e-5);
    assert_close(over_ground(plain.with_blend(Blend::Multiply)), [0.32, 0.2, 0.1, 0.1], 1e-5);
}

#[test]
fn a_memory_is_smooth_shows_nothing_past_a_wall_and_is_restored_whole() {
    let (memory, _, wall) = walked();
    let mut restored = FogMemory::new(memory.origin(), memory.size(), memory.cell_size()).unwrap();
    let error = restored.restore(&memory.cells()[1..]).unwrap_err();
    assert_eq!(
        error.to_string(),
        "fog memory: has 150 × 150 cells, but was given 22499 values for them"
    );
    restored.restore(memory.cells()).unwrap();
    let lighting =
        lit_by_ambient(Fog::new(&[]).with_memory(&restored).with_remembered(Color::WHITE))
            .with_occluders(&wall);
    for zoom in [0.3, 1.0, 7.3] {
        let camera =
            Camera::new([(240.0 * zoom) as u32, 1]).with_center([-50.0, 1.0]).with_zoom(zoom);
        let row = draw(&cpu::Renderer::new(), &camera, &lighting, |it| it.picture(Material::new()));
        let coarse = if zoom < 0.75 { 24.0 } else { 0.0 };
        for (point, pixel) in pixel_points(&camera).into_iter().zip(&row) {
            let (is_known, is_unknown) = (
                (coarse - 140.0..22.0 - coarse).contains(&point.x),
                !(-152.0 - coarse..32.0 + coarse).contains(&point.x),
            );
            assert!(!is_known || pixel.r > 0.99, "{point} at {zoom}");
            assert!(!is_unknown || pixel.r < 0.01, "{point} at {zoom}");
        }
        assert!(zoom < 5.0 || row.windows(2).all(|it| (it[0].r - it[1].r).abs() < 0.1));
    }
}

#[test]
fn a_face_is_seen_from_before_it_only_and_remembered_with_its_wall() {
    let (wall, face) = (
        [Occluder::rectangle([200.0, 20.0]).with_position([0.0, 10.0])],
        Material::new().with_upright(Upright::new(0.0)),
    );
    let camera = Camera::new([1, 1]).with_center([0.0, 30.0]);
    for (y, expected) in [(-30.0, [1.0, 1.0]), (50.0, [0.0, 1.0]), (150.0, [0.0, 0.0])] {
        let (viewers, mut memory) =
            ([Viewer::new([0.0, y], 90.0)], FogMemory::new([-200.0; 2], [100, 100], 4.0).unwrap());
        let now = lit_by_ambient(Fog::new(&viewers)).with_occluders(&wall);
        Probe::new(&now).reveal(&mut memory);
        let later = now.with_fog(Fog::new(&[]).with_memory(&memory).with_remembered(Color::WHITE));
        assert_close([now, later].map(|it| light_on(face, &camera, &it)[0]), expected, 1e-5);
    }
}

#[test]
fn bad_viewers_and_memories_are_named() {
    let (viewers, mut frame) =
        ([Viewer::new([0.0; 2], 9.0), Viewer::new([0.0; 2], -1.0)], Frame::new());
    let lighting = lit_by_ambient(Fog::new(&viewers));
    frame.build(&Camera::new([4, 4]), &lighting, |_| {}).unwrap();
    assert_eq!(
        frame.skipped()[0].to_string(),
        "viewer 1: `range` is -1, but must be from 0 to 1e12"
    );
    assert_eq!(Probe::new(&lighting).skipped(), frame.skipped());
    let errors = [([1 << 20; 2], 1.0), ([4, 4], 0.0)]
        .map(|(size, side)| FogMemory::new([0.0; 2], size, side).unwrap_err().to_string());
    assert_eq!(
        errors,
        [
            "too many cells in a fog's memory: 1099511627776, and the limit is 268435456",
            "fog memory: `cell_size` is 0, but must be from 1e-12 to 1e12"
        ]
    );
}
