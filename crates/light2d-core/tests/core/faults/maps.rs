//! Maps that are magnified or shrunk.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;
use light2d_core::{
    Camera, Color, Cookie, Filter, HeightMap, Image, Lighting, Material, Occluder, Probe, Sprite,
    Sun, Surface, Upright, cpu,
};

use super::{flat_lamp, square_image};
use crate::{assert_close, backdrop, draw, light_on, pixel_points, random::Random};

#[test]
fn a_magnified_height_map_keeps_a_block_dark_from_a_low_lamp_behind_it() {
    let (half, tall) = (16.0, 20.0);
    for seed in 0..48 {
        let (random, mut renderer) = (&mut Random::new(seed), cpu::Renderer::new());
        // A straight wall, or an isometric block, in an image of 32 × 32 that stands on the origin.
        let slant = [0.0, 0.5][seed as usize % 2];
        let bytes = square_image(32, |at| {
            let rise = half - at.y - slant * at.x.abs();
            [
                (rise.clamp(0.0, tall) / tall * 255.0).round() as u8,
                if rise < tall { 255 } else { 0 },
                0,
                255,
            ]
        });
        let heights = HeightMap::new(
            renderer.create_texture(&Image::height_map([32, 32], &bytes)).unwrap(),
            tall,
        );
        let filter = [Filter::Linear, Filter::Nearest][seed as usize / 2 % 2];
        let block = Sprite::new(
            Material::new().with_height_map(heights.with_three_quarter(true)).with_filter(filter),
            [0.0, half],
        )
        .with_size([32.0; 2]);
        let footprint = [Occluder::polygon([
            [0.0, 0.0],
            [half, slant * half],
            [half, 14.0],
            [-half, 14.0],
            [-half, slant * half],
        ])
        .with_height(tall)];
        let camera = Camera::new([48, 96])
            .with_zoom(random.between(1.0, 5.0))
            .with_center(random.point(1.0) + Vec2::Y * 16.0);
        for (lamp, expected) in [([0.0, 30.0], 0.0), ([0.0, -30.0], 1.0)] {
            let lights = [flat_lamp(lamp, 200.0).with_height(tall / 2.0)];
            let pixels = draw(
                &renderer,
                &camera,
                &Lighting::new(&lights).with_occluders(&footprint),
                |it| it.sprite(&block),
            );
            for (point, pixel) in pixel_points(&camera).into_iter().zip(pixels) {
                let rise = point.y - slant * point.x.abs();
                let is_seen =
                    point.x.abs() < 12.0 && rise > 1.0 && (expected == 0.0 || rise < tall - 1.0);
                assert!(!is_seen || pixel.r == expected, "seed {seed} at {point}");
            }
        }
    }
}

#[test]
fn clear_black_or_white_texels_of_a_normal_map_leave_no_rim() {
    let suns = [Sun::new(0.0).with_elevation(FRAC_PI_2)];
    let disc = |inside, outside| {
        square_image(32, move |at| if at.length() < 12.0 { inside } else { outside })
    };
    for (clear, zoom) in [[0; 4], [255, 255, 255, 0]]
        .into_iter()
        .flat_map(|clear| [5.0, 1.3, 0.7, 0.2].map(|zoom| (clear, zoom)))
    {
        let (mut renderer, normals) = (cpu::Renderer::new(), disc([128, 128, 255, 255], clear));
        let normals = renderer
            .create_texture(&Image::normal_map([32, 32], &normals).with_mipmaps(true))
            .unwrap();
        // The sprite is opaque, so it shows too that where there is no normal, light counts in full.
        let sprite =
            Sprite::new(Material::new().with_normal_map(normals), [0.0; 2]).with_size([32.0; 2]);
        let camera = Camera::new([(30.0 * zoom) as u32; 2]).with_zoom(zoom);
        let pixels =
            draw(&renderer, &camera, &Lighting::new(&[]).with_suns(&suns), |it| it.sprite(&sprite));
        assert!(pixels.iter().all(|it| it.r > 0.999), "{clear:?} at {zoom}");
    }
}

#[test]
fn an_emissive_maps_alpha_and_its_sprites_dim_an_edge_once() {
    let mut renderer = cpu::Renderer::new();
    let bytes = square_image(16, |at| [255, 255, 255, ((7.0 - at.length()) * 100.0) as u8]);
    let art = renderer.create_texture(&Image::color([16, 16], &bytes)).unwrap();
    let picture = |material: Material| {
        let pixels =
            draw(&renderer, &Camera::new([64, 64]).with_zoom(4.0), &Lighting::new(&[]), |it| {
                it.sprite(&Sprite::new(material, [0.0; 2]).with_size([16.0; 2]))
            });
        pixels.iter().map(|it| it.r).collect::<Vec<_>>()
    };
    let unlit = picture(Material::from(art).with_lit(false));
    assert_close(picture(Material::from(art).with_emissive_map(art)), &unlit, 0.01);
    // On an opaque sprite the map's own alpha still counts.
    assert_close(picture(Material::new().with_emissive_map(art)), &unlit, 0.01);
}

#[test]
fn mipmaps_take_nothing_from_outside_a_region_on_a_grid() {
    for seed in 0..60 {
        let (random, mut renderer) = (&mut Random::new(seed), cpu::Renderer::new());
        let (grid, side) = [(8, 64), (16, 96), (32, 128)][seed as usize % 3];
        let region @ [x, y, width, height] = [(); 4].map(|()| grid * random.0.u32(1..3));
        let is_inside = |at: Vec2| {
            (x..x + width).contains(&(at.x as u32)) && (y..y + height).contains(&(at.y as u32))
        };
        let bytes = square_image(side, |at| {
            if is_inside(at + side as f32 / 2.0) { [0, 255, 0, 255] } else { [255, 0, 0, 255] }
        });
        let atlas =
            renderer.create_texture(&Image::color([side; 2], &bytes).with_mipmaps(true)).unwrap();
        let tile = Material::from(atlas).with_region(region).with_lit(false);
        let camera = Camera::new([24, 24])
            .with_zoom(random.between(-6.0, 0.0).exp2())
            .with_center(random.point(4.0));
        let pixels = draw(&renderer, &camera, &Lighting::new(&[]), |it| {
            it.sprite(&Sprite::new(tile, [0.0; 2]))
        });
        assert!(pixels.iter().all(|it| it.r < 0.002), "seed {seed}");
    }
}

#[test]
fn a_shrunk_cookie_of_fine_stripes_is_even() {
    let bytes =
        square_image(128, |at| [if at.x.floor() % 2.0 == 0.0 { 255 } else { 0 }, 0, 0, 255]);
    let cookie = Cookie::new(&Image::color([128, 128], &bytes)).unwrap();
    for size in [60.0, 37.0, 21.0] {
        let lights = [flat_lamp([0.0; 2], 99.0).with_cookie(cookie.clone().with_size([size; 2]))];
        assert_close(
            light_on(Material::new(), &Camera::new([18, 2]), &Lighting::new(&lights)),
            [0.5; 36],
            0.005,
        );
    }
}

#[test]
fn a_face_without_a_normal_map_has_the_highlight_of_a_flat_one() {
    let (mut renderer, camera) = (cpu::Renderer::new(), Camera::new([1, 1]));
    let flat = renderer.create_texture(&Image::normal_map([1, 1], &[128, 128, 255, 255])).unwrap();
    let face = Material::new()
        .with_upright(Upright::new(-10.0))
        .with_specular(Color::WHITE)
        .with_shininess(4.0);
    for elevation in [0.0, 0.3, FRAC_PI_2] {
        let suns = [Sun::new(FRAC_PI_2).with_elevation(elevation)];
        let lighting = Lighting::new(&[]).with_suns(&suns);
        let gloss = |material| {
            draw(&renderer, &camera, &lighting, |it| {
                it.sprite(&backdrop(material, &camera).with_color(Color::BLACK))
            })[0]
                .r
        };
        // The face looks along −y, and the halfway vector lies between the sun and straight up.
        let expected = ((FRAC_PI_2 + elevation) / 2.0).cos().powi(4);
        let probed = Probe::new(&lighting).highlight_at(&Surface::on(&face, [0.0; 2], &camera)).r;
        assert_close([gloss(face), probed], [expected; 2], 1e-3);
        assert_close([gloss(face.with_normal_map(flat))], [expected * elevation.cos()], 0.01);
    }
}
