//! Bounce light together with the library's other features.

use glam::Vec2;
use light2d_core::{
    Bounce, Camera, Color, Combine, Encoding, Features, Fog, Frame, Light, Lighting, Look,
    Material, Occluder, OccluderSet, Probe, Quality, Sprite, Surface, Upright, Viewer,
    backend::Upload, cpu,
};

use super::{FAR, assert_within, bounce_of, camera, fine, red, room};
use crate::{assert_close, backdrop, draw, light_on, pixel_points, random::Random};

fn glowing_wall() -> [Occluder; 1] {
    [Occluder::polyline([[-25.0, -20.0], [25.0, -20.0]]).with_emission(Color::WHITE)]
}

#[test]
fn a_probe_that_is_lent_it_agrees_with_the_picture() {
    for seed in 0..12 {
        let random = &mut Random::new(seed);
        let (lights, occluders) = ([random.light().with_shadows(false)], random.occluders());
        let mut lighting = Lighting::new(&lights)
            .with_occluders(&occluders)
            .with_bounce(Bounce::new(60.0).with_sky(Color::gray(0.3)));
        lighting.foreshortening = if random.one_in(3) { 0.5 } else { 1.0 };
        lighting.combine = if random.one_in(3) { Combine::Max } else { Combine::Add };
        let (camera, material) = (random.camera([24, 20]), random.material());
        let sprite = backdrop(material, &camera);
        let light = bounce_of(&camera, &lighting, |it| it.sprite(&sprite));
        let probe = Probe::new(&lighting).with_bounce_light(&light);
        let asked = pixel_points(&camera)
            .into_iter()
            .map(|it| probe.light_at(&Surface::on(&material, it, &camera)).r);
        assert_close(asked.collect::<Vec<_>>(), light_on(material, &camera, &lighting), 2e-3);
    }
}

#[test]
fn outside_its_view_it_does_not_know() {
    let lighting = Lighting::new(&[]).with_bounce(fine(FAR).with_sky(Color::WHITE));
    let light = bounce_of(&camera(), &lighting, |_| ());
    assert!(light.at(&Surface::new([32.0, -32.0])).is_some());
    for point in [[36.0, 0.0], [f32::NAN, 0.0]] {
        assert_eq!(light.at(&Surface::new(point)), None);
    }
    assert_eq!(bounce_of(&camera(), &Lighting::new(&[]), |_| ()).at(&Surface::new([0.0; 2])), None);
}

#[test]
fn an_upright_face_takes_the_light_at_its_foot_even_below_the_view() {
    let wall = [Occluder::polyline([[-1e4, -60.0], [1e4, -60.0]])];
    let lighting = Lighting::new(&[])
        .with_occluders(&wall)
        .with_bounce(fine(FAR).with_sky(Color::WHITE).with_margin(0.0));
    let face = |foot: f32| {
        light_on(Material::new().with_upright(Upright::new(foot)), &camera(), &lighting)[99]
    };
    assert!(face(-50.0) < 0.02);
    assert_within(0.02, face(-70.0), 1.0);
}

#[test]
fn foreshortened_ground_is_lit_as_if_seen_from_above() {
    let (above, squashed) = (
        glowing_wall(),
        glowing_wall().map(|it| it.with_transform([1.0, 0.0, 0.0, 0.5, 0.0, 0.0])),
    );
    let lighting = Lighting::new(&[]).with_bounce(fine(30.0));
    let one = bounce_of(&camera(), &lighting.with_occluders(&above), |_| ());
    let other =
        bounce_of(&camera(), &lighting.with_occluders(&squashed).with_foreshortening(0.5), |_| ());
    for point in [Vec2::new(0.0, 10.0), Vec2::new(28.0, -28.0)] {
        assert_within(0.01, red(&other, point * Vec2::new(1.0, 0.5)), red(&one, point));
    }
}

#[test]
fn a_turned_and_zoomed_camera_sees_the_same_light() {
    let wall = glowing_wall();
    let lighting = Lighting::new(&[]).with_occluders(&wall).with_bounce(fine(30.0));
    let turned = Camera::new([200, 150])
        .with_zoom(2.5)
        .with_rotation(1.0)
        .with_y_down(true)
        .with_pixel_ratio(1.25);
    let [one, other] = [camera(), turned].map(|it| bounce_of(&it, &lighting, |_| ()));
    for point in [[0.0, 10.0], [9.0, -12.0]] {
        assert_within(0.005, red(&other, point), red(&one, point));
    }
}

#[test]
fn lower_qualities_bands_and_fog_leave_it_as_it_is() {
    let (wall, viewers) = (glowing_wall(), [Viewer::new([0.0, 0.0], 500.0)]);
    let lighting = Lighting::new(&[]).with_occluders(&wall).with_bounce(Bounce::new(30.0));
    let picture = |lighting: Lighting<'_>| light_on(Material::new(), &camera(), &lighting);
    let plain = picture(lighting);
    assert_eq!(picture(lighting.with_quality(Quality::Quarter)), plain);
    assert_eq!(picture(lighting.with_look(Look::new().with_bands(3))), plain);
    // The viewer does not see behind the wall.
    let (fogged, behind) = (picture(lighting.with_fog(Fog::new(&viewers))), 60 * 64 + 32);
    assert_close(&fogged[..40 * 64], &plain[..40 * 64], 1e-6);
    assert!(plain[behind] > 0.1 && fogged[behind] == 0.0);
}

#[test]
fn a_lamp_in_the_margin_lights_walls_there_at_every_quality() {
    let lamp = [Light::new([0.0, 140.0], 30.0).with_shadows(true).with_intensity(20.0)];
    let walls = [
        Occluder::polyline([[-20.0, 150.0], [20.0, 150.0]]),
        Occluder::rectangle([4.0, 2.0]).with_position([3.0, 146.0]),
    ];
    let lighting = Lighting::new(&lamp)
        .with_occluders(&walls)
        .with_bounce(Bounce::new(300.0).with_cell(4.0).with_margin(400.0));
    let expected = red(&bounce_of(&Camera::new([64, 320]), &lighting, |_| ()), [0.0; 2]);
    for quality in [Quality::Full, Quality::Quarter] {
        // It is three tenths of the way across the margin.
        let window = 1.0_f32 - 118.0 / 400.0;
        let found = red(&bounce_of(&camera(), &lighting.with_quality(quality), |_| ()), [0.0; 2]);
        assert_within(0.03, found, expected * window * window * (3.0 - 2.0 * window));
    }
}

#[test]
fn a_broken_wall_lets_the_sky_in_at_once() {
    let hut = Occluder::tiles([5, 5], [8.0, 8.0], |x, y| x % 4 == 0 || y % 4 == 0)
        .with_position([-20.0, -20.0]);
    let (mut set, mut frame) = (OccluderSet::default(), Frame::new());
    let id = set.insert(&hut).unwrap();
    let mut inside = |set: &OccluderSet, door: &[Occluder]| {
        let lighting = Lighting::new(&[]).with_fixed_occluders(set).with_occluders(door);
        frame
            .build(&camera(), &lighting.with_bounce(fine(FAR).with_sky(Color::WHITE)), |_| ())
            .unwrap();
        red(&cpu::Renderer::new().bounce_light(&frame).unwrap(), [0.0; 2])
    };
    assert_eq!(inside(&set, &[]), 0.0);
    set.set_tile(id, [4, 2], false).unwrap();
    assert_within(0.1, inside(&set, &[]), 0.2_f32.atan() / std::f32::consts::PI);
    assert_eq!(inside(&set, &[Occluder::rectangle([8.0, 8.0]).with_position([16.0, 0.0])]), 0.0);
}

#[test]
fn light_dies_alike_in_a_solid_and_in_the_chunks_of_the_same_tiles() {
    let is_solid = |x: usize, y: usize| y < 30 && !(18..22).contains(&x);
    let tiles = Occluder::tiles([40, 40], [2.0, 2.0], is_solid)
        .with_position([-40.0, -40.0])
        .with_light_depth(25.0);
    let (set, whole) = (OccluderSet::new([&tiles]).unwrap(), [tiles]);
    let lighting = Lighting::new(&[]).with_bounce(fine(FAR).with_sky(Color::WHITE));
    let [one, other] = [lighting.with_fixed_occluders(&set), lighting.with_occluders(&whole)]
        .map(|it| light_on(Material::new(), &camera(), &it));
    assert!(other[40 * 64 + 14] < 0.1 && other[13 * 64 + 14] > 0.3);
    assert_close(one, other, 0.005);
}

#[test]
fn without_it_its_settings_change_nothing_and_cost_nothing() {
    let lights = [Light::new([0.0, 0.0], 50.0).with_shadows(true)];
    let build = |wall: Occluder, material: Material| {
        let (walls, mut frame) = ([wall], Frame::new());
        let lighting = Lighting::new(&lights).with_occluders(&walls);
        let sprite = Sprite::new(material, [0.0; 2]).with_size([64.0; 2]);
        frame.build(&camera(), &lighting, |it| it.sprite(&sprite)).unwrap();
        let bytes = Upload::new(&frame, Encoding::Srgb, 2048).unwrap().size_in_bytes();
        (
            draw(&cpu::Renderer::new(), &camera(), &lighting, |it| it.sprite(&sprite)),
            bytes,
            frame.draw_calls(),
            frame.features(),
        )
    };
    let (wall, material) = (
        room([[-9.0, -9.0], [9.0, -9.0], [0.0, 9.0]]),
        Material::new().with_emissive(Color::WHITE),
    );
    let plain = build(wall.clone(), material);
    assert_eq!(
        build(
            wall.with_emission(Color::WHITE).with_albedo(Color::WHITE),
            material.with_radiate(9.0)
        ),
        plain
    );
    assert!(!plain.3.contains(Features::of_lighting(&Lighting::new(&[]).with_bounce(fine(1.0)))));
}
