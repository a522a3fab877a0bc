//! Culling and batching.

use core::f32::consts::TAU;
use std::vec::Vec;

use glam::{DVec2, Vec2};
use proptest::prelude::*;

use super::tiles::Tiles;
use crate::{
    Camera, Cone, Frame, Image, Light, Lighting, Material, Sprite, Surface, Upright, cpu,
    cpu::steps::with_steps,
    layout::{Bindings, View, cell_codes::COLORED_UMBRA, light::PackedLight, lists::Entry},
    math::{Bounds, widen},
    scene::Packet,
    seeded,
    shading::{point_light, total::visit_lights},
    wide::{Wide2, Wide3},
};

prop_compose! {
    fn camera()(
        size in [1_u32..200, 1_u32..120],
        center in [-1e3_f32..1e3, -1e3_f32..1e3],
        zoom in 0.2_f32..5.0,
        rotation in prop_oneof![Just(0.0), 0.0..TAU],
        y_down: bool,
    ) -> Camera {
        Camera::new(size).with_center(center).with_zoom(zoom).with_rotation(rotation).with_y_down(y_down)
    }
}

prop_compose! {
    /// Relative to the camera's centre.
    fn light()(
        position in [-400.0_f32..400.0, -400.0_f32..400.0],
        radius in prop_oneof![0.1_f32..40.0, 40.0_f32..900.0],
        cone in prop::option::of((prop_oneof![Just(0.0), 0.0..TAU], prop_oneof![0.0_f32..0.3, 0.0..TAU])),
    ) -> Light {
        let cone = cone.map(|(direction, opening)| Cone::new(direction, opening, opening));
        Light { cone, ..Light::new(position, radius) }
    }
}

/// The places of the lights that a frame lists for a ground point.
fn listed(frame: &Bindings<'_>, ground: Vec2) -> Vec<Vec2> {
    let mut places = Vec::new();
    visit_lights(frame, &Packet::of(&Surface::new(ground)), COLORED_UMBRA, |address, _| {
        places.push(frame.data.get::<Entry>(address).position)
    });
    places
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, ..seeded() })]

    #[test]
    fn culling_never_drops_a_light_that_reaches_a_pixel(
        camera in camera(),
        mut lights in prop::collection::vec(light(), 12),
        foot in prop::option::of(-500.0_f32..500.0),
        has_many_blocks: bool,
    ) {
        let center = Vec2::from(camera.center);
        for light in &mut lights {
            light.position = (center + Vec2::from(light.position)).into();
        }
        let material = Material { upright: foot.map(|y| Upright::new(center.y + y)), ..Material::new() };
        let sprite = Sprite::new(material, center).with_size([4000.0; 2]);
        let mut frame = Frame::new();
        let mut all = std::vec![Light::new(center, 1e4); 29 * usize::from(has_many_blocks)];
        all.extend(lights.iter().cloned());
        frame.build(&camera, &Lighting::new(&all), |canvas| canvas.sprite(&sprite)).unwrap();

        let packed: Vec<_> = lights.iter().map(|it| PackedLight::new(it, widen(camera.center))).collect();
        let local = Material { upright: foot.map(Upright::new), ..material };
        let [width, height] = camera.size_in_pixels;
        with_steps(&frame, &frame.view, &frame.steps.list, |_, _| unreachable!(), |bound| {
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let surface = Surface::on(&local, frame.view.ground_at(Wide2::splat(Vec2::new(x as f32, y as f32) + 0.5)).lane(0), &camera);
            let listed = listed(bound, surface.position.into());
            for light in packed.iter().filter(|it| point_light(it, &Packet::of(&surface), |_| Wide3::ONE).light != Wide3::ZERO) {
                assert!(listed.contains(&light.position), "{light:?} is missing at {x}, {y}");
            }
        }
        });
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, ..seeded() })]

    /// Lengths are in tiles. Whole numbers put a disc's rim on the sides of tiles and of the grid.
    #[test]
    fn a_disc_gets_the_tiles_that_it_touches(
        place in [0, 1].map(|_| prop_oneof![-1.0_f32..7.0, (0..13).prop_map(|it| it as f32 / 2.0)]),
        radius in prop_oneof![0.01_f32..2.5, (1..5).prop_map(|it| it as f32 / 2.0 - 0.0012)],
    ) {
        let camera = Camera::new([6 * 64; 2]).with_y_down(true);
        let pixels = Bounds { min: DVec2::ZERO, max: camera.size() };
        let tiles = Tiles::new(&camera, DVec2::ZERO, [pixels, Bounds::EMPTY], None, &mut View::default());
        let (place, mut found) = (Vec2::from(place), Vec::new());
        if let Some(footprint) = tiles.footprint(&Light::new((place - 3.0) * 64.0, radius * 64.0)) {
            tiles.visit(&footprint, |run| found.extend(run));
        }
        prop_assert!(found.is_sorted_by(|one, next| one < next) && found.iter().all(|&it| it < 36));
        for tile in 0..36 {
            let corner = Vec2::new((tile % 6) as f32, (tile / 6) as f32);
            let gap = place.distance(place.clamp(corner, corner + 1.0)) - radius;
            prop_assert!(if found.contains(&tile) { gap < 0.002 } else { gap > 0.0 }, "{tile} of {found:?}");
        }
    }
}

#[test]
fn culling_drops_lights_that_are_far_off_or_point_away() {
    let spot = Light::new([0.0, 0.0], 500.0).with_cone(Cone::new(0.0, 0.2, 0.4));
    let lights = [Light::new([-200.0, 0.0], 50.0), spot, Light::new([9e3, 0.0], 100.0)];
    let mut frame = Frame::new();
    frame.build(&Camera::new([640, 360]), &Lighting::new(&lights), |_| {}).unwrap();
    let only = |index: usize| [Vec2::from(lights[index].position)];
    let listed = |ground| {
        with_steps(
            &frame,
            &frame.view,
            &frame.steps.list,
            |_, _| unreachable!(),
            |bound| listed(bound, ground),
        )
    };
    assert_eq!(listed(Vec2::new(-200.0, 0.0)), only(0));
    assert_eq!(listed(Vec2::new(200.0, 0.0)), only(1));
    assert_eq!(listed(Vec2::new(200.0, 150.0)), []);
    // A corner of the first light's bounding box.
    assert_eq!(listed(Vec2::new(-245.0, 45.0)), []);
}

#[test]
fn only_a_change_of_map_starts_a_draw_call() {
    let mut renderer = cpu::Renderer::new();
    let [a, b] =
        [(); 2].map(|()| renderer.create_texture(&Image::color([1, 1], &[255; 4])).unwrap());
    let at_origin = |material: Material| Sprite::new(material, [0.0; 2]);
    let sprites = [
        at_origin(a.into()),
        at_origin(Material::from(a).with_gray(true).with_lit(false).with_layers(4)),
        at_origin(Material::new()),
        Sprite::new(b, [1e4, 0.0]),
        at_origin(a.into()),
        at_origin(b.into()),
        at_origin(a.into()),
    ];
    let mut frame = Frame::new();
    frame.build(&Camera::new([8, 8]), &Lighting::new(&[]), |it| it.sprites(&sprites)).unwrap();
    let draws: Vec<_> = frame.draws().iter().map(|it| (it.map(0), it.quads())).collect();
    assert_eq!(draws, [(Some(a), 0..4), (Some(b), 4..5), (Some(a), 5..6)]);
}
