//! Sprites, tiles and meshes that radiate.

use glam::Vec2;
use light2d_core::{
    Canvas, Color, ColorSpace, Frame, Image, Instance, Lighting, Material, Mesh, RetainedMesh,
    Sprite, Tile, TileLayer, TileSet, Vertex, cpu,
};

use super::{assert_within, bounce_with, camera, fine, red};

const POINTS: [[f32; 2]; 3] = [[20.0, 25.0], [-25.0, -3.0], [3.0, -28.0]];

fn shed(renderer: &cpu::Renderer, draw: impl FnOnce(&mut Canvas<'_>)) -> [f32; 3] {
    let light = bounce_with(
        renderer,
        &camera(),
        &Lighting::new(&[]).with_bounce(fine(100.0).with_margin(30.0)),
        draw,
    );
    POINTS.map(|point| red(&light, point))
}

#[track_caller]
fn assert_same(share: f32, actual: [f32; 3], expected: [f32; 3]) {
    assert!(expected.iter().all(|&it| it > 1e-3), "{expected:?}");
    (0..3).for_each(|it| assert_within(share, actual[it], expected[it]));
}

fn lava() -> Material {
    Material::new().with_lit(false).with_radiate(20.0)
}

#[test]
fn a_square_gives_the_integral_over_its_area() {
    let square = Sprite::new(lava(), [0.0; 2])
        .with_size([16.0; 2])
        .with_rotation(0.4)
        .with_color([0.5, 0.0, 0.0, 0.5]);
    let places = (0..64 * 64_u16).map(|it| {
        Vec2::from_angle(0.4).rotate(Vec2::from([it % 64, it / 64].map(f32::from)) - 31.5) / 4.0
    });
    let integral = |point: [f32; 2]| {
        let each =
            places.clone().map(|it| it.distance(point.into())).map(|it| (-it / 100.0).exp() / it);
        each.sum::<f32>() / 16.0 * (20.0 * 0.25) / (100.0 * std::f32::consts::TAU)
    };
    assert_same(0.04, shed(&cpu::Renderer::new(), |it| it.sprite(&square)), POINTS.map(integral));
}

#[test]
fn every_way_to_draw_a_square_sheds_the_same_light_in_the_view_and_out_of_it() {
    let renderer = cpu::Renderer::new();
    for center in [Vec2::new(2.0, 3.0), Vec2::new(46.0, 3.0)] {
        let sprite = Sprite::new(lava(), center).with_size([12.0; 2]);
        let expected = shed(&renderer, |it| it.sprite(&sprite));

        let halves = [-3.0, 3.0].map(|x| Instance::new([x, 0.0]).with_scale([0.5, -1.0]));
        assert_same(0.01, shed(&renderer, |it| it.instances(&sprite, &halves)), expected);

        // A fan of thin triangles.
        let corners =
            [[-6.0, -6.0], [6.0, -6.0], [6.0, -5.0], [6.0, 6.0], [-5.5, 6.0], [-6.0, 6.0]];
        let vertices = corners.map(|it| Vertex::new(center + Vec2::from(it), [0.0; 2]));
        let mesh = Mesh::new(lava(), &vertices, &[0, 1, 2, 0, 3, 2, 0, 3, 4, 4, 5, 0]);
        assert_same(0.01, shed(&renderer, |it| it.mesh(&mesh)), expected);
        let retained = RetainedMesh::new(&mesh).unwrap();
        assert_same(0.01, shed(&renderer, |it| it.retained_mesh(&retained)), expected);

        let set = TileSet::new([Sprite::new(lava(), [0.0; 2])
            .with_size([4.0; 2])
            .with_anchor([0.5, 1.0])])
        .unwrap();
        let mut layer = TileLayer::new(&set, [3, 3], [4.0; 2])
            .unwrap()
            .with_position(center + Vec2::new(-6.0, 6.0));
        layer.fill(|_, _| Tile::new(0)).unwrap();
        assert_same(0.01, shed(&renderer, |it| it.tiles(&layer)), expected);
        layer.fill(|_, _| Tile::EMPTY).unwrap();
        assert_same(0.001, shed(&renderer, |it| it.tiles_and_sprites(&layer, &[sprite])), expected);
    }
}

#[test]
fn it_sheds_what_its_maps_show() {
    let mut renderer = cpu::Renderer::new();
    let left_half: Vec<u8> =
        (0..64).flat_map(|it| if it % 8 < 4 { [255; 4] } else { [0, 0, 0, 255] }).collect();
    let map = renderer.create_texture(&Image::color([8, 8], &left_half)).unwrap();
    let at = |material: Material| Sprite::new(material, [0.0; 2]).with_size([16.0; 2]);
    let expected = shed(&renderer, |it| {
        it.sprite(&at(lava()).with_size([8.0, 16.0]).with_position([4.0, 0.0]))
    });
    for material in [lava().with_texture(map), lava().with_lit(true).with_emissive_map(map)] {
        assert_same(
            0.02,
            shed(&renderer, |it| it.sprite(&at(material).with_flip_x(true))),
            expected,
        );
    }
    assert_eq!(shed(&renderer, |it| it.sprite(&at(lava().with_lit(true)))), [0.0; 3]);

    let picture = Material::new().with_emissive_map(map).with_radiate(1.0);
    let as_sprite = shed(&renderer, |it| it.sprite(&at(picture).with_size([64.0; 2])));
    assert_same(0.01, shed(&renderer, |it| it.picture(picture)), as_sprite);
}

#[test]
fn a_spark_keeps_its_power_between_the_probes() {
    let spark =
        |x: f32| Sprite::new(lava().with_radiate(20_000.0), [x, 0.7 * x]).with_size([0.1; 2]);
    let total = |x: f32| shed(&cpu::Renderer::new(), |it| it.sprite(&spark(x))).iter().sum::<f32>();
    assert!(total(0.0) > 0.01);
    [0.2, 0.4, 0.6, 0.8].into_iter().for_each(|x| assert_within(0.1, total(x), total(0.0)));
}

#[test]
fn a_frame_that_is_begun_is_told_of_a_wide_margin() {
    let (renderer, sprite) =
        (cpu::Renderer::new(), Sprite::new(lava(), [55.0, 0.0]).with_size([6.0; 2]));
    let mut frame = Frame::new();
    frame.begin(&camera(), ColorSpace::Linear).unwrap();
    frame.canvas().allow_margin(30.0);
    frame.canvas().sprite(&sprite.with_color(Color::gray(9.0)));
    frame.finish(&Lighting::new(&[]).with_bounce(fine(100.0).with_margin(30.0))).unwrap();
    let light = renderer.bounce_light(&frame).unwrap();
    assert_same(
        0.0,
        POINTS.map(|it| red(&light, it)),
        shed(&renderer, |it| it.sprite(&sprite.with_color(Color::gray(9.0)))),
    );
}
