//! Slanted feet, and ground that is drawn foreshortened.

use glam::{Affine2, Vec2, Vec3};
use light2d_core::{
    Camera, Color, Cone, Falloff, Instance, Light, Lighting, Material, Occluder, Probe, Quality,
    Sprite, Sun, Surface, Upright, cpu,
};

use crate::{assert_alike, assert_close, draw, light_at, light_on, pixel_points, random::Random};

#[test]
fn a_foreshortened_view_is_the_view_from_above_squashed() {
    for seed in 0..40 {
        let random = &mut Random::new(seed);
        let squash = Vec2::new(1.0, random.between(0.2, 0.9));
        let angle = |on_ground: f32| (Vec2::from_angle(on_ground) * squash).to_angle();
        let (aim, occluders, sun) = (random.between(0.0, 6.0), random.occluders(), random.sun());
        let above = [
            random.light(),
            random.light().with_cone(Cone::new(aim, 0.6, 2.0)),
            Light::new(random.point(40.0), 25.0),
        ];
        let mut lights =
            above.clone().map(|it| it.clone().with_position(Vec2::from(it.position) * squash));
        lights[1].cone = Some(Cone::new(angle(aim), 0.6, 2.0));
        let mut suns = [sun.clone()];
        suns[0].direction = angle(sun.direction);
        let squashed: Vec<_> = occluders
            .iter()
            .map(|it| it.clone().with_transform(Affine2::from_scale(squash).to_cols_array()))
            .collect();
        let lighting = Lighting::new(&lights)
            .with_suns(&suns)
            .with_occluders(&squashed)
            .with_foreshortening(squash.y);

        let (camera, sun) = (random.camera([70, 24]), [sun]);
        let probe = Probe::new(&Lighting::new(&above).with_suns(&sun).with_occluders(&occluders));
        let expected: Vec<_> = pixel_points(&camera)
            .into_iter()
            .map(|it| probe.light_at(&Surface::new(it / squash)))
            .collect();
        let drawn = |lighting: &Lighting<'_>| {
            light_on(Material::new(), &camera, lighting)
                .into_iter()
                .map(Color::gray)
                .collect::<Vec<_>>()
        };
        assert_alike(&drawn(&lighting), &expected, 0.02, 1);
        assert_alike(&drawn(&lighting.with_quality(Quality::Half)), &expected, 0.1, 300);
    }
}

#[test]
fn a_round_light_is_an_ellipse() {
    let lights = [Light::new([0.0, 50.0], 100.0)];
    let lighting = Lighting::new(&lights).with_foreshortening(0.5);
    assert_close(
        [[50.0, 50.0], [0.0, 75.0], [0.0, 100.0]].map(|it| light_at(&lighting, it)[0]),
        [0.5, 0.5, 0.0],
        1e-3,
    );
}

/// A block whose footprint is a diamond of 64 × 32 with its front corner at `corner`, and a sprite of its faces.
fn block(corner: Vec2, up: f32) -> (Occluder, Sprite) {
    let diamond = [[0.0, 0.0], [32.0, 16.0], [0.0, 32.0], [-32.0, 16.0]]
        .map(|[x, y]| corner + Vec2::new(x, up * y));
    let upright = Upright::at_anchor().with_slopes([-0.5 * up, 0.5 * up]).with_top(60.0);
    let sprite = Sprite::new(Material::new().with_flat_normals(true).with_upright(upright), corner)
        .with_size([64.0, 92.0])
        .with_anchor([0.5, 1.0]);
    (Occluder::polygon(diamond).with_height(60.0), sprite)
}

#[test]
fn each_face_of_a_block_is_lit_evenly_by_what_is_before_it() {
    for (y_down, foreshortening, corner) in
        [(false, 0.5, Vec2::ZERO), (true, 0.5, Vec2::new(3000.5, -811.25)), (true, 1.0, Vec2::ZERO)]
    {
        let up = if y_down { -1.0 } else { 1.0 };
        let (footprint, sprite) = block(corner, up);
        // The rows that show both faces whole.
        let camera =
            Camera::new([64, 40]).with_center(corner + Vec2::Y * up * 38.0).with_y_down(y_down);
        let outwards = |side: f32| Vec2::new(side * 0.5 / foreshortening, -up).normalize();
        for side in [-1.0, 1.0] {
            // Straight at one face, along the ground.
            let suns = [Sun::new((-outwards(side) * Vec2::new(1.0, foreshortening)).to_angle())
                .with_elevation(0.3)
                .with_shadows(true)];
            let walls = [footprint.clone()];
            let lighting = Lighting::new(&[])
                .with_suns(&suns)
                .with_occluders(&walls)
                .with_foreshortening(foreshortening);
            let expected = |point: &Vec2| {
                0.3_f32.cos() * outwards((point.x - corner.x).signum()).dot(outwards(side)).max(0.0)
            };
            let points = pixel_points(&camera);
            let drawn: Vec<_> =
                draw(&cpu::Renderer::new(), &camera, &lighting, |it| it.sprite(&sprite))
                    .iter()
                    .map(|it| it.r)
                    .collect();
            assert_close(&drawn, points.iter().map(expected).collect::<Vec<_>>(), 1e-3);

            let mut placed = sprite.material;
            placed.upright = placed.upright.map(|it| {
                Upright::new(corner.y).with_corner(corner.x).with_slopes(it.slopes).with_top(it.top)
            });
            let probe = Probe::new(&lighting);
            assert_close(
                drawn,
                points
                    .iter()
                    .map(|&it| probe.light_at(&Surface::on(&placed, it, &camera)).r)
                    .collect::<Vec<_>>(),
                1e-3,
            );
        }
    }
}

#[test]
fn a_wall_of_many_instances_is_lit_as_one_wall_with_no_saw_teeth() {
    let lights = [Light::new([10.0, -30.0], 200.0)
        .with_falloff(Falloff::Smooth)
        .with_shadows(true)
        .with_height(20.0)];
    let footprint =
        [Occluder::polygon([[-160.0, -80.0], [160.0, 80.0], [150.0, 90.0], [-170.0, -70.0]])];
    let (lighting, camera) = (
        Lighting::new(&lights).with_occluders(&footprint).with_foreshortening(0.5),
        Camera::new([96, 20]).with_center([0.0, 40.0]),
    );
    let face = |upright| Material::new().with_flat_normals(true).with_upright(upright);
    let piece = Sprite::new(face(Upright::at_anchor().with_slopes([0.5; 2])), [0.0; 2])
        .with_size([16.0, 200.0])
        .with_anchor([0.5, 1.0]);
    let pieces: Vec<_> =
        (-4..=4).map(|it| Instance::new([16.0 * it as f32, 8.0 * it as f32])).collect();
    let drawn = draw(&cpu::Renderer::new(), &camera, &lighting, |it| it.instances(&piece, &pieces));
    let whole = light_on(face(Upright::between([-1e6, -5e5], [160.0, 80.0])), &camera, &lighting);
    assert!(whole.iter().all(|&it| it > 0.05));
    assert_close(drawn.iter().map(|it| it.r).collect::<Vec<_>>(), whole, 1e-3);
}

#[test]
fn a_lid_lies_over_the_footprint_and_faces_up() {
    let material = Material::new()
        .with_flat_normals(true)
        .with_upright(Upright::new(0.0).with_slopes([-0.5, 0.5]).with_top(60.0));
    let lid = Surface::on(&material, [10.0, 76.0], &Camera::new([1, 1]));
    assert_close([lid.position[0], lid.position[1], lid.height], [10.0, 16.0, 60.0], 0.03);
    assert_eq!((lid.lid, lid.normal), (true, Some(Vec3::Z.into())));
}
