//! Shadows in a sprite's own shape, against rays that are cast one by one.

use glam::{Vec2, Vec3};
use light2d_core::{
    AtlasFrame, Camera, Color, Cutout, Falloff, Frame, Image, Light, Lighting, Material, Occluder,
    Probe, Shape, Silhouette, Sprite, Sun, Surface, Turn, Upright,
};

use crate::{assert_close, light_at, light_on, pixel_points, random::Random};

/// Lopsided, so that a wrong mirror shows.
const FIGURE: [&[u8; 8]; 10] = [
    b"...##...",
    b"...##..#",
    b"..######",
    b".#####..",
    b"#.####..",
    b"..####..",
    b"..#..#..",
    b"..#..#..",
    b".##..#..",
    b".#...##.",
];

fn cutout() -> Cutout {
    let texels: Vec<u8> = FIGURE
        .iter()
        .copied()
        .flatten()
        .flat_map(|&it| [0, 0, 0, if it == b'#' { 255 } else { 0 }])
        .collect();
    Cutout::new(&Image::color([8, 10], &texels)).unwrap()
}

/// The share of a disc of rays from `point` to a source that pass a figure. The disc faces the figure, as the
/// figure does the source.
fn traced(figure: &Silhouette, (source, radius): (Vec3, f32), point: Vec3) -> f32 {
    let foot = Vec2::from(figure.position).as_dvec2();
    let (source, point) = (source.as_dvec3(), point.as_dvec3());
    let facing = (foot - source.truncate()).normalize();
    let right = facing.perp() * facing.perp().x.signum();
    let offsets = (0..1600)
        .map(|it| glam::DVec2::new(f64::from(it % 40), f64::from(it / 40)) / 20.0 - 0.975)
        .filter(|it| it.length() < 1.0);
    let stopped = offsets.clone().filter(|offset| {
        let ray = source + (right * offset.x).extend(offset.y) * f64::from(radius) - point;
        let share = (foot - point.truncate()).dot(facing) / ray.truncate().dot(facing);
        let hit = point + ray * share;
        let u = f64::from(figure.anchor[0])
            + (hit.truncate() - foot).dot(right) / f64::from(figure.size[0]);
        let v = f64::from(figure.anchor[1]) - hit.z / f64::from(figure.size[1]);
        [share, u, v].iter().all(|it| (0.0..1.0).contains(it))
            && FIGURE[(v * 10.0) as usize][(u * 8.0) as usize] == b'#'
    });
    1.0 - figure.opacity * stopped.count() as f32 / offsets.count() as f32
}

#[test]
fn the_shadow_is_that_of_a_card_that_faces_the_source() {
    let (mut total, mut shaded, mut worst) = (0.0, 0, 0.0_f32);
    for seed in 0..40 {
        let random = &mut Random::new(seed);
        let size = [
            random.between(12.0, 24.0) * if random.0.bool() { 1.0 } else { -1.0 },
            random.between(15.0, 30.0),
        ];
        let figure = [Silhouette::new(&cutout(), random.point(9.0), size)
            .with_anchor([0.4, 1.0])
            .with_opacity(random.between(0.7, 1.0))];
        // Not from straight to the side, where the picture fades into its mirror image.
        let away =
            Vec2::from_angle(random.between(0.3, 2.8)) * if random.0.bool() { 1.0 } else { -1.0 };
        let light =
            Light::new(Vec2::from(figure[0].position) - away * random.between(30.0, 60.0), 1e3)
                .with_falloff(Falloff::Flat);
        let lights = [light
            .with_shadows(true)
            .with_height(random.between(15.0, 70.0))
            .with_source_radius(random.between(1.5, 6.0))];
        let suns = [Sun::new(away.to_angle())
            .with_shadows(true)
            .with_elevation(random.between(0.3, 0.8))
            .with_source_angle(random.between(0.05, 0.2))];
        let (lighting, source) = match seed % 2 {
            0 => (
                Lighting::new(&lights),
                (Vec2::from(lights[0].position).extend(lights[0].height), lights[0].source_radius),
            ),
            _ => (
                Lighting::new(&[]).with_suns(&suns),
                (
                    (-away).extend(suns[0].elevation.tan()) * 1e6,
                    (suns[0].source_angle / 2.0).tan() * 1e6,
                ),
            ),
        };
        let camera = random
            .camera([32, 32])
            .with_zoom(0.5)
            .with_center(Vec2::from(figure[0].position) + away * 20.0);
        let drawn = light_on(Material::new(), &camera, &lighting.with_silhouettes(&figure));
        for (point, drawn) in pixel_points(&camera).into_iter().zip(drawn) {
            let expected = traced(&figure[0], source, point.extend(0.0));
            if expected < 1.0 || drawn < 0.999 {
                (total, shaded) = (total + (drawn - expected).abs(), shaded + 1);
                // An eighth of a pixel of the cutout is always blurred.
                if (point - Vec2::from(figure[0].position)).dot(away) > 12.0 {
                    worst = worst.max((drawn - expected).abs());
                }
            }
        }
    }
    println!("mean {}, worst {worst}", total / shaded as f32);
    assert!(
        shaded > 3000 && total / (shaded as f32) < 0.02 && worst < 0.15,
        "{total} over {shaded}, and {worst}"
    );
}

/// A probe tries every silhouette, and a frame only those that it has filed.
#[test]
fn filing_never_drops_a_silhouette() {
    for seed in 0..60 {
        let random = &mut Random::new(seed);
        let figure = |random: &mut Random| {
            let figure = Silhouette::new(
                &cutout(),
                random.point(150.0),
                [random.between(-40.0, 40.0), random.between(2.0, 60.0)],
            );
            figure
                .with_anchor([random.between(-0.5, 1.5), random.between(0.6, 1.2)])
                .with_layers(random.0.u32(1..4))
                .with_owner(random.0.u32(..3))
        };
        let figures: Vec<_> = (0..40).map(|_| figure(random)).collect();
        let mut lights = [
            random.light(),
            random.light().with_shape(Shape::Line(40.0)),
            random.light().with_keep_source_radius(true),
            random.light(),
        ];
        (lights[3].radius, lights[3].position) = (60.0, random.point(110.0).into());
        let (suns, occluders) =
            ([random.sun()], if seed % 2 == 0 { random.occluders() } else { Vec::new() });
        let lighting = Lighting::new(&lights)
            .with_suns(&suns)
            .with_occluders(&occluders)
            .with_silhouettes(&figures);
        let lighting = lighting.with_foreshortening(if seed % 3 == 0 { 0.6 } else { 1.0 });
        let (camera, material, probe) =
            (random.camera([70, 12]), random.material(), Probe::new(&lighting));
        let probed = pixel_points(&camera)
            .into_iter()
            .map(|it| probe.light_at(&Surface::on(&material, it, &camera)));
        let drawn: Vec<_> =
            light_on(material, &camera, &lighting).into_iter().map(Color::gray).collect();
        crate::assert_alike(&drawn, &probed.collect::<Vec<_>>(), 0.02, 2);
    }
}

#[test]
fn it_takes_away_only_the_light_that_it_stands_before() {
    let flat = |y, color| {
        Light::new([0.0, y], 900.0)
            .with_falloff(Falloff::Flat)
            .with_shadows(true)
            .with_height(40.0)
            .with_color(color)
    };
    let (lights, figure) = (
        [flat(-40.0, [1.0, 0.0, 0.0]), flat(60.0, [0.0, 1.0, 0.0])],
        [Silhouette::new(&cutout(), [0.0; 2], [16.0, 20.0])],
    );
    let lighting = Lighting::new(&lights).with_silhouettes(&figure).with_ambient([0.0, 0.0, 0.5]);
    assert_close(light_at(&lighting, [0.0, 15.0]), [0.0, 1.0, 0.5], 1e-3);
    assert_close(light_at(&lighting, [0.0, -22.0]), [1.0, 0.0, 0.5], 1e-3);
    assert_close(light_at(&lighting, [0.0, 45.0]), [1.0, 1.0, 0.5], 1e-3);
}

#[test]
fn a_sprite_is_not_in_its_own_shadow_and_its_silhouette_follows_it() {
    for (y_down, angle) in
        [false, true].into_iter().flat_map(|it| (0..12).map(move |turn| (it, 0.55 * turn as f32)))
    {
        let material = Material::new().with_upright(Upright::at_anchor());
        let hero = Sprite::new(material, [1000.3, -700.1])
            .with_size([16.0, 20.0])
            .with_anchor([0.25, 0.9])
            .with_flip_x(true);
        let camera = Camera::new([30, 44]).with_center(hero.position).with_y_down(y_down);
        let figure = [Silhouette::of(&hero, &cutout(), &camera)];
        assert_close(
            [figure[0].position, figure[0].size].concat(),
            [1000.3, -700.1, -16.0, 20.0],
            1e-4,
        );
        assert_close(figure[0].anchor, [0.75, 0.9], 1e-4);

        let lights =
            [Light::new(Vec2::from(hero.position) + Vec2::from_angle(angle) * 40.0, 200.0)
                .with_shadows(true)];
        let [with, without] = [&figure[..], &[]].map(|it| {
            crate::draw(
                &light2d_core::cpu::Renderer::new(),
                &camera,
                &Lighting::new(&lights).with_silhouettes(it),
                |it| it.sprite(&hero),
            )
        });
        // Its two lowest rows are below its foot, and so lie on the ground.
        crate::assert_alike(&with[..22 * 30], &without[..22 * 30], 1e-4, 0);
    }
}

#[test]
fn a_cutout_of_a_turned_and_trimmed_frame_is_that_of_the_whole_picture() {
    // The figure lies with its top to the right, at (1, 2) of an atlas.
    let alpha = |x: usize, y: usize| {
        FIGURE.get(10_usize.wrapping_sub(x)).and_then(|row| row.get(y.wrapping_sub(2)))
            == Some(&b'#')
    };
    let texels: Vec<u8> =
        (0..12 * 11).flat_map(|it| [9, 9, 9, 255 * u8::from(alpha(it % 12, it / 12))]).collect();
    let frame =
        AtlasFrame::new([1, 2, 8, 10]).with_turn(Turn::Clockwise).with_trim([4, 10], [16, 20]);
    let packed = Cutout::of_frame(&Image::color([12, 11], &texels), frame).unwrap();
    let lights = [Light::new([9.0, -40.0], 300.0)
        .with_shadows(true)
        .with_height(40.0)
        .with_source_radius(2.0)];
    let [one, other] = [(packed, [32.0, 40.0]), (cutout(), [16.0, 20.0])].map(|(cutout, size)| {
        light_on(
            Material::new(),
            &Camera::new([40, 80]),
            &Lighting::new(&lights).with_silhouettes(&[Silhouette::new(&cutout, [0.0; 2], size)]),
        )
    });
    assert!(one.contains(&0.0));
    assert_close(one, other, 1e-3);
}

#[test]
fn it_hides_nothing_from_a_viewer_and_a_bad_one_is_named() {
    let (viewers, mut frame) = ([light2d_core::Viewer::new([0.0, -40.0], 200.0)], Frame::new());
    let figures = [1.0, 7.0].map(|opacity| {
        Silhouette::new(&cutout(), [0.0; 2], [160.0, 200.0])
            .with_anchor([0.5, 0.5])
            .with_opacity(opacity)
    });
    let far_wall = [Occluder::circle(1.0).with_position([90.0, 0.0])];
    let lighting = Lighting::new(&[])
        .with_ambient(Color::WHITE)
        .with_fog(light2d_core::Fog::new(&viewers))
        .with_occluders(&far_wall);
    assert_eq!(light_at(&lighting.with_silhouettes(&figures[..1]), [0.0, 15.0]), [1.0; 3]);
    frame.build(&Camera::new([4, 4]), &lighting.with_silhouettes(&figures), |_| {}).unwrap();
    assert_eq!(
        frame.skipped()[0].to_string(),
        "silhouette 1: `opacity` is 7, but must be from 0 to 1"
    );
}
