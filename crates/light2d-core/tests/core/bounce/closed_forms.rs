//! Scenes whose light is known exactly.

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use light2d_core::{Bounce, Color, Light, Lighting, Material, Occluder, Sprite, Sun, Surface};

use super::{FAR, assert_within, bounce_of, camera, fine, red, room};

fn ring(radius: f32) -> impl Iterator<Item = Vec2> {
    (0..120_u8).map(move |it| Vec2::from_angle(f32::from(it) * TAU / 120.0) * radius)
}

fn l_shaped_room() -> Occluder {
    room([[-24.0, -22.0], [21.0, -22.0], [21.0, 2.0], [-3.0, 2.0], [-3.0, 25.0], [-24.0, 25.0]])
}

fn among(bounce: Bounce, occluders: &[Occluder], point: [f32; 2]) -> f32 {
    let lighting = Lighting::new(&[]).with_occluders(occluders).with_bounce(bounce);
    red(&bounce_of(&camera(), &lighting, |_| ()), point)
}

#[test]
fn an_open_sky_arrives_whole_whatever_the_reach() {
    for reach in [0.001, 3.0, FAR] {
        assert_within(0.003, among(fine(reach).with_sky(Color::gray(0.7)), &[], [5.0, -9.0]), 0.7);
    }
}

#[test]
fn an_endless_wall_hides_half_of_the_sky_but_none_from_what_faces_away() {
    let wall = [Occluder::polyline([[-12.0, -1e7], [-12.0, 1e7]])];
    let lighting =
        Lighting::new(&[]).with_occluders(&wall).with_bounce(fine(FAR).with_sky(Color::WHITE));
    let light = bounce_of(&camera(), &lighting, |_| ());
    let facing =
        |normal: [f32; 3]| light.at(&Surface::new([4.0, 3.0]).with_normal(normal)).unwrap().r;
    assert_within(0.02, facing([0.0, 0.0, 1.0]), 0.5);
    assert_within(0.02, facing([3.0, 0.0, 0.0]), 1.0);
    assert_within(0.02, facing([0.0, -1.0, 0.0]), 0.5);
    assert!(facing([-1.0, 0.0, 0.0]) < 0.02);
}

#[test]
fn a_wall_far_outside_the_margin_still_hides_the_sky() {
    let roof = [Occluder::polyline([[-5000.0, 5000.0], [5000.0, 5000.0]])];
    assert_within(0.01, among(fine(10.0).with_sky(Color::WHITE), &roof, [0.0, 0.0]), 0.75);
}

#[test]
fn a_glowing_thing_gives_the_share_of_the_turn_that_it_fills() {
    let disc = [Occluder::polygon(ring(9.0)).with_emission(Color::WHITE)];
    assert_within(0.04, among(fine(FAR), &disc, [24.0, 10.0]), (9.0_f32 / 26.0).asin() / PI);
    assert_within(0.01, among(fine(FAR), &disc, [2.0, 1.0]), 1.0);
    let wall = [Occluder::polyline([[12.0, -12.0], [12.0, 24.0]]).with_emission(Color::WHITE)];
    assert_within(0.03, among(fine(FAR), &wall, [0.0, 0.0]), (1_f32.atan() + 2_f32.atan()) / TAU);
}

#[test]
fn light_fades_with_its_reach() {
    let walls = [room(ring(24.0)).with_emission(Color::WHITE)];
    for reach in [6.0, 16.0, 80.0] {
        assert_within(0.05, among(fine(reach), &walls, [0.0, 0.0]), (-24.0 / reach).exp());
    }
}

#[test]
fn a_ring_throws_back_the_lamp_in_its_middle_in_its_own_colour() {
    // At half of its radius the lamp is half as bright, and its height tilts it to a cosine of 0.8.
    let lamp = [Light::new([0.0, 0.0], 48.0).with_height(18.0)];
    let walls = [room(ring(24.0)).with_albedo([0.8, 0.4, 0.0])];
    let lighting =
        Lighting::new(&lamp).with_occluders(&walls).with_bounce(fine(FAR).with_intensity(3.0));
    let light = bounce_of(&camera(), &lighting, |_| ()).at(&Surface::new([7.0, -3.0])).unwrap();
    assert_within(0.02, light.r, 3.0 * 0.8 * 0.4);
    assert_within(0.02, light.g, 3.0 * 0.4 * 0.4);
    assert_eq!(light.b, 0.0);
}

#[test]
fn each_bounce_in_a_furnace_adds_a_term_of_the_series() {
    let walls = [l_shaped_room().with_emission(Color::WHITE)];
    for (bounces, albedo, sum) in [(1, 0.5, 1.0), (2, 0.5, 1.5), (4, 0.5, 1.875), (3, 1.0, 3.0)] {
        let bounce = fine(FAR).with_bounces(bounces).with_albedo(Color::gray(albedo));
        assert_within(0.02, among(bounce, &walls, [12.0, -9.0]), sum);
    }
}

#[test]
fn walls_and_ground_that_glow_alike_give_the_same_light_at_any_reach() {
    let walls = [l_shaped_room().with_emission(Color::WHITE)];
    let lava = Material::new().with_emissive(Color::WHITE).with_radiate(1.0);
    for reach in [0.5, 12.0] {
        let bounce = fine(reach).with_bounces(2).with_floor(Color::gray(0.5));
        let lighting = Lighting::new(&[]).with_occluders(&walls).with_bounce(bounce);
        let light = bounce_of(&camera(), &lighting, |it| {
            it.sprite(&Sprite::new(lava, [0.0; 2]).with_size([1e9; 2]))
        });
        for point in [[-22.5, 20.0], [8.0, -8.0]] {
            assert_within(0.03, red(&light, point), 1.5);
        }
    }
}

#[test]
fn a_sunlit_floor_gives_back_its_albedo() {
    let sun = [Sun::new(1.0).with_intensity(2.0)];
    let lighting =
        Lighting::new(&[]).with_suns(&sun).with_bounce(fine(4.0).with_floor(Color::gray(0.3)));
    assert_within(0.02, red(&bounce_of(&camera(), &lighting, |_| ()), [1.0, 2.0]), 0.6);
}

#[test]
fn the_sky_dies_away_within_a_solid_and_never_enters_one_that_shadows_itself() {
    let (sky, disc) = (fine(FAR).with_sky(Color::WHITE), Occluder::polygon(ring(12.0)));
    assert_within(
        0.05,
        among(sky, &[disc.clone().with_light_depth(36.0)], [0.0, 0.0]),
        (-1_f32).exp(),
    );
    assert_within(0.01, among(sky, std::slice::from_ref(&disc), [0.0, 0.0]), 1.0);
    assert_within(
        0.01,
        among(sky, &[disc.clone().with_self_shadow(true).with_owner(1)], [0.0, 0.0]),
        1.0,
    );
    assert_eq!(among(sky, &[disc.with_self_shadow(true)], [0.0, 0.0]), 0.0);
    // No edge of this one is on the grid.
    let vast = [Occluder::polygon(ring(600.0)).with_light_depth(1800.0)];
    assert_within(0.02, among(sky, &vast, [0.0, 0.0]), (-1_f32).exp());
}

#[test]
fn a_source_fades_out_across_the_margin() {
    let at = |x: f32| {
        let wall = [Occluder::polyline([[x, -20.0], [x, 20.0]]).with_emission(Color::WHITE)];
        among(fine(FAR).with_margin(20.0), &wall, [x - 20.0 - 2.0, 0.0])
            / ((20.0_f32 / 22.0).atan() / PI)
    };
    assert_within(0.03, at(31.0), 1.0);
    assert_within(0.03, at(42.0), 0.5);
    assert_eq!(at(52.5), 0.0);
}

#[test]
fn only_what_is_on_its_layers_takes_part() {
    let walls = [room(ring(20.0)).with_layers(2)];
    let sky = fine(FAR).with_sky(Color::WHITE);
    assert_eq!(among(sky, &walls, [0.0, 0.0]), 0.0);
    assert_within(0.01, among(sky.with_shadow_layers(1), &walls, [0.0, 0.0]), 1.0);
    assert_within(
        0.01,
        among(sky, &[room(ring(20.0)).with_tint([0.5, 0.0, 0.0])], [0.0, 0.0]),
        1.0,
    );
    assert_eq!(among(sky.with_layers(2), &[], [0.0, 0.0]), 0.0);

    let lamp = [Light::new([0.0, 0.0], 48.0).with_layers(2)];
    let lighting = Lighting::new(&lamp).with_occluders(&walls).with_bounce(fine(FAR));
    assert_eq!(red(&bounce_of(&camera(), &lighting, |_| ()), [0.0, 0.0]), 0.0);
}
