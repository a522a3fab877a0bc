//! Sprites, meshes and the switches of their materials, against values worked out by hand.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine2, Vec2};
use light2d_core::{
    Camera, Color, Cone, Filter, Green, Image, Light, Lighting, Material, Mesh, Sprite, Sun,
    Texture, Vertex, cpu,
};

use crate::{assert_close, draw, light_on, random::Random};

/// A texture whose red is one of these levels in each texel, from 0 to 3.
fn levels(renderer: &mut cpu::Renderer, size: [u32; 2], levels: &[u8]) -> Texture {
    // The sRGB codes of 0, ⅓, ⅔ and 1.
    let texel = |&level: &u8| [[0, 156, 213, 255][usize::from(level)], 0, 0, 255];
    let bytes: Vec<u8> = levels.iter().flat_map(texel).collect();
    renderer.create_texture(&Image::color(size, &bytes).with_mipmaps(size[0] > 4)).unwrap()
}

/// The levels that a sprite shows in even light.
fn shown(renderer: &cpu::Renderer, camera: Camera, sprite: Sprite) -> Vec<f32> {
    let lighting = Lighting::new(&[]).with_ambient(Color::WHITE);
    let pixels = draw(renderer, &camera, &lighting, |canvas| canvas.sprite(&sprite));
    pixels.iter().map(|pixel| pixel.r * 3.0).collect()
}

#[test]
fn a_picture_is_placed_as_its_sprite_and_the_camera_say() {
    let mut renderer = cpu::Renderer::new();
    let texture = levels(&mut renderer, [2, 2], &[0, 1, 2, 3]);
    let (camera, sprite) = (Camera::new([2, 2]), Sprite::new(texture, [0.0; 2]));
    let flipped = Material::from(texture).with_flip_texture(true);
    for (camera, sprite, expected) in [
        (camera, sprite, [0, 1, 2, 3]),
        (camera.with_y_down(true), sprite, [0, 1, 2, 3]),
        (camera, sprite.with_flip_x(true), [1, 0, 3, 2]),
        (camera, sprite.with_size([2.0, -2.0]), [2, 3, 0, 1]),
        (camera, sprite.with_rotation(FRAC_PI_2), [1, 3, 0, 2]),
        (camera.with_y_down(true), sprite.with_rotation(FRAC_PI_2), [2, 0, 3, 1]),
        (camera.with_rotation(FRAC_PI_2), sprite, [2, 0, 3, 1]),
        (
            camera,
            sprite.with_anchor([0.0, 1.0]).with_position([-1.0, -1.0]).with_flip_y(true),
            [2, 3, 0, 1],
        ),
        (
            camera,
            sprite.with_position([3.0, 0.0]).with_transform([0.0, 1.0, 1.0, 0.0, 0.0, -3.0]),
            [3, 1, 2, 0],
        ),
        (camera.with_pixel_ratio(2.0).with_zoom(2.0), sprite.with_size([0.5; 2]), [0, 1, 2, 3]),
        (camera, Sprite::new(flipped, [0.0; 2]), [2, 3, 0, 1]),
        (
            camera,
            Sprite::new(flipped.with_region([0, 0, 2, 1]), [0.0; 2]).with_size([2.0; 2]),
            [2, 3, 2, 3],
        ),
    ] {
        assert_close(shown(&renderer, camera, sprite), expected.map(|level| level as f32), 0.01);
    }
}

#[test]
fn filters_stay_inside_the_region() {
    let mut renderer = cpu::Renderer::new();
    let material =
        Material::from(levels(&mut renderer, [4, 1], &[3, 0, 1, 3])).with_region([1, 0, 2, 1]);
    for (filter, expected) in
        [(Filter::Linear, [0.0, 0.25, 0.75, 1.0]), (Filter::Nearest, [0.0, 0.0, 1.0, 1.0])]
    {
        let sprite = Sprite::new(material.with_filter(filter), [0.0; 2]).with_size([4.0, 1.0]);
        assert_close(shown(&renderer, Camera::new([4, 1]), sprite), expected, 0.01);
    }
}

#[test]
fn pixel_art_between_two_pixels_keeps_every_texel_once() {
    let mut renderer = cpu::Renderer::new();
    let material =
        Material::from(levels(&mut renderer, [3, 1], &[1, 2, 3])).with_filter(Filter::Nearest);
    for (flip, expected) in [(false, [1.0, 2.0, 3.0, 0.0]), (true, [3.0, 2.0, 1.0, 0.0])] {
        let sprite = Sprite::new(material, [0.0; 2]).with_flip_x(flip);
        assert_close(shown(&renderer, Camera::new([4, 1]), sprite), expected, 0.01);
    }
}

#[test]
fn pixel_alignment_rounds_down_in_view_space() {
    let mut renderer = cpu::Renderer::new();
    let material = Material::from(levels(&mut renderer, [1, 1], &[3])).with_pixel_align(true);
    let (camera, sprite) = (Camera::new([2, 2]), Sprite::new(material, [0.4, 0.4]));
    assert_close(shown(&renderer, camera, sprite), [0.0, 0.0, 3.0, 0.0], 0.01);
    assert_close(shown(&renderer, camera.with_y_down(true), sprite), [3.0, 0.0, 0.0, 0.0], 0.01);
}

#[test]
fn mipmaps_average_a_shrunk_picture() {
    let mut renderer = cpu::Renderer::new();
    let stripes = levels(&mut renderer, [8, 1], &[3, 0, 0, 0, 3, 3, 0, 3]);
    let sprite = Sprite::new(stripes, [0.0; 2]).with_size([2.0, 1.0]);
    assert_close(shown(&renderer, Camera::new([2, 1]), sprite), [0.75, 2.25], 0.03);
}

#[test]
fn grey_comes_before_the_tint_and_the_alpha_test_after_it() {
    let mut renderer = cpu::Renderer::new();
    let red = Material::from(levels(&mut renderer, [1, 1], &[3])).with_gray(true).with_lit(false);
    let pixel = |threshold| {
        let sprite =
            Sprite::new(red.with_alpha_test(threshold), [0.0; 2]).with_color([0.0, 1.0, 0.0, 0.5]);
        <[f32; 4]>::from(
            draw(&renderer, &Camera::new([1, 1]), &Lighting::new(&[]), |it| it.sprite(&sprite))[0],
        )
    };
    assert_close(pixel(0.5), [0.0, 0.1063, 0.0, 1.0], 1e-6);
    assert_close(pixel(0.51), [0.0, 0.0, 0.0, 1.0], 0.0);
}

/// The normal that `paint` shows in the middle of the view, measured with suns.
fn normal_of(
    renderer: &cpu::Renderer,
    camera: Camera,
    paint: impl Fn(&mut light2d_core::Canvas<'_>),
) -> Vec2 {
    let facing = |angle: f32| {
        let suns = [Sun::new(angle + PI).with_elevation(0.0)];
        draw(renderer, &camera, &Lighting::new(&[]).with_suns(&suns), &paint)[0].r
    };
    Vec2::new(facing(0.0) - facing(PI), facing(FRAC_PI_2) - facing(-FRAC_PI_2))
}

/// A normal map that leans (0.6, 0.2) before it is normalised.
fn leaning(renderer: &mut cpu::Renderer) -> Material {
    let map = renderer.create_texture(&Image::normal_map([1, 1], &[204, 153, 255, 255])).unwrap();
    Material::new().with_normal_map(map).with_normalize_normals(false)
}

#[test]
fn normals_turn_and_mirror_with_a_sprite_but_do_not_stretch() {
    let mut renderer = cpu::Renderer::new();
    let material = leaning(&mut renderer);
    let (camera, sprite) = (Camera::new([1, 1]), Sprite::new(material, [0.0; 2]));
    let with = |material| Sprite::new(material, [0.0; 2]);
    for (camera, sprite, expected) in [
        (camera, sprite.with_size([90.0, 1.0]), [0.6, 0.2]),
        (camera, sprite.with_flip_x(true), [-0.6, 0.2]),
        (camera, sprite.with_rotation(FRAC_PI_2), [-0.2, 0.6]),
        (camera, sprite.with_transform([0.0, 5.0, 1.0, 0.0, 0.0, 0.0]), [0.2, 0.6]),
        (camera.with_rotation(1.0), sprite, [0.6, 0.2]),
        (camera.with_y_down(true), sprite, [0.6, -0.2]),
        (camera, with(material.with_normal_green(Green::Down)), [0.6, -0.2]),
        (camera, with(material.with_flip_texture(true)), [0.6, 0.2]),
        (camera, with(material.with_normal_strength(0.5)), [0.3, 0.1]),
        (camera, with(material.with_normalize_normals(true)), [0.5071, 0.169]),
    ] {
        assert_close(
            normal_of(&renderer, camera, |it| it.sprite(&sprite)).to_array(),
            expected,
            1e-4,
        );
    }
}

#[test]
fn a_meshs_normals_follow_its_uvs_up_to_a_mirrored_seam() {
    let mut renderer = cpu::Renderer::new();
    let material = leaning(&mut renderer);
    // Two wings on one spine, whose picture is mirrored, and turned so that u runs along +y.
    let vertices = [
        ([0.0, -9.0], [0.0, 0.0]),
        ([0.0, 9.0], [1.0, 0.0]),
        ([9.0, 0.0], [0.5, 1.0]),
        ([-9.0, 0.0], [0.5, 1.0]),
    ]
    .map(|(position, uv)| Vertex::new(position, uv));
    let mesh = Mesh::new(material, &vertices, &[0, 1, 2, 0, 1, 3]);
    for (x, expected) in [(0.1, [-0.2, 0.6]), (-0.1, [0.2, 0.6])] {
        let camera = Camera::new([1, 1]).with_center([x, 0.0]);
        assert_close(normal_of(&renderer, camera, |it| it.mesh(&mesh)).to_array(), expected, 1e-4);
    }
}

#[test]
fn vertex_colours_blend_across_a_triangle() {
    let corner = |x, y, red| Vertex::new([x, y], [0.0; 2]).with_color([red, 0.0, 0.0]);
    let vertices = [corner(-2.0, -9.0, 0.0), corner(-2.0, 9.0, 0.0), corner(2.0, 0.0, 1.0)];
    let mesh = Mesh::new(Material::new().with_lit(false), &vertices, &[0, 1, 2])
        .with_color(Color::gray(0.8));
    let pixels =
        draw(&cpu::Renderer::new(), &Camera::new([4, 1]), &Lighting::new(&[]), |it| it.mesh(&mesh));
    assert_close(pixels.iter().map(|it| it.r).collect::<Vec<_>>(), [0.1, 0.3, 0.5, 0.7], 1e-3);
}

#[test]
fn tiles_cover_each_pixel_exactly_once_at_any_angle_and_size() {
    let glass = Color::WHITE.with_alpha(0.5);
    for seed in 0..40 {
        let random = &mut Random::new(seed);
        let side = [7.0, 8.0, 1e5, 4_294_967_296.0][seed as usize % 4];
        let turn = if seed < 8 { 0.0 } else { random.between(0.0, 6.0) };
        let parent = Affine2::from_angle(turn).to_cols_array();
        let tile = |index: i32| {
            let corner = Vec2::new((index % 8 - 4) as f32, (index / 8 - 4) as f32) * side;
            Sprite::new(Material::new().with_lit(false), corner)
                .with_anchor([0.0, 1.0])
                .with_size([side; 2])
        };
        let tiles: Vec<_> =
            (0..64).map(|index| tile(index).with_transform(parent).with_color(glass)).collect();
        let pixels =
            draw(&cpu::Renderer::new(), &Camera::new([31, 31]), &Lighting::new(&[]), |it| {
                it.sprites(&tiles);
            });
        assert!(pixels.iter().all(|pixel| pixel.r == 0.5), "seed {seed}");
    }
}

#[test]
fn cones_layers_and_darkness_shape_the_light() {
    let lamp = || Light::new([-50.0, 0.0], 100.0);
    let beam = |direction| lamp().with_cone(Cone::new(direction, 0.0, PI));
    for (light, expected) in [
        (lamp().with_intensity(2.0).with_color([0.5, 0.0, 0.0]), 0.7),
        (beam(0.0), 0.7),
        // The cosine is ½, which is half way.
        (beam(PI / 3.0), 0.45),
        (beam(2.0), 0.2),
        (lamp().with_cone(Cone::new(PI, 2.0 * PI, 2.0 * PI)), 0.7),
        (lamp().with_layers(2), 0.2),
        (lamp().with_intensity(-0.2), 0.1),
        (lamp().with_intensity(-9.0), 0.0),
    ] {
        let lighting = Lighting::new(std::slice::from_ref(&light)).with_ambient(Color::gray(0.2));
        assert_close(light_on(Material::new(), &Camera::new([1, 1]), &lighting), [expected], 1e-4);
    }
}

#[test]
fn there_is_no_cap_on_the_lights_over_one_pixel() {
    let lights = vec![Light::new([0.0; 2], 9.0); 70_000];
    assert_eq!(
        light_on(Material::new(), &Camera::new([1, 1]), &Lighting::new(&lights)),
        [70_000.0]
    );
}
