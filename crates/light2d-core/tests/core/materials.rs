//! Highlights, emission and blending.

use light2d_core::{
    Blend, Camera, Color, Image, Light, Lighting, Material, Probe, Sprite, Surface, cpu,
};

use crate::{assert_close, draw, rgb};

#[test]
fn maps_multiply_highlights_and_emission() {
    let mut renderer = cpu::Renderer::new();
    let mut map = |texels: [[u8; 4]; 2]| {
        renderer.create_texture(&Image::color([2, 1], texels.as_flattened())).unwrap()
    };
    let material = Material::new()
        .with_specular([0.5, 1.0, 1.0])
        .with_shininess(4.0)
        .with_specular_map(map([[255, 0, 0, 255], [255, 255, 255, 0]]))
        .with_emissive_map(map([[0, 0, 0, 255], [0, 255, 255, 51]]));
    let sprite = Sprite::new(material, [0.5, 0.0]).with_size([2.0, 1.0]).with_color(Color::BLACK);
    // The light is 60° from straight up, so half way is 30°, and cos⁴ 30° is 9/16.
    let lights = [Light::new([0.0, 30.0], 60.0).with_height(30.0 / 3.0_f32.sqrt())];
    let (lighting, camera) = (Lighting::new(&lights), Camera::new([2, 1]).with_center([0.5, 0.0]));

    let pixels = draw(&renderer, &camera, &lighting, |canvas| canvas.sprite(&sprite));
    assert_close(rgb(pixels[0]), [0.5 * 0.5 * 0.5625, 0.0, 0.0], 1e-4);
    assert_close(rgb(pixels[1]), [0.0, 0.2, 0.2], 3e-3);
    let surface = Surface::on(&material, [0.0; 2], &camera);
    assert_close(rgb(Probe::new(&lighting).highlight_at(&surface)), [0.5 * 0.5625; 3], 1e-4);
}

#[test]
fn a_sprite_covers_adds_or_multiplies_by_its_alpha() {
    let unlit = |blend, color: [f32; 4]| {
        Sprite::new(Material::new().with_lit(false).with_blend(blend), [0.0; 2]).with_color(color)
    };
    for (blend, expected) in [
        (Blend::Over, [0.65, 0.5, 0.55]),
        (Blend::Add, [0.85, 0.6, 0.7]),
        (Blend::Multiply, [0.64, 0.38, 0.51]),
    ] {
        let sprites =
            [unlit(Blend::Over, [0.8, 0.4, 0.6, 1.0]), unlit(blend, [0.2, 0.8, 0.4, 0.25])];
        let (renderer, camera) = (cpu::Renderer::new(), Camera::new([1, 1]));
        let pixel = draw(&renderer, &camera, &Lighting::new(&[]), |it| it.sprites(&sprites))[0];
        assert_close(rgb(pixel), expected, 1e-6);
        assert_eq!(pixel.a, 1.0);
    }
}

#[test]
fn art_with_no_normal_map_can_match_art_with_a_flat_one() {
    let mut renderer = cpu::Renderer::new();
    let flat = renderer.create_texture(&Image::normal_map([1, 1], &[128, 128, 255, 255])).unwrap();
    let (lights, camera) = ([Light::new([50.0, 0.0], 100.0)], Camera::new([1, 1]));
    let materials = [
        Material::new(),
        Material::new().with_flat_normals(true),
        Material::new().with_normal_map(flat),
    ];
    let drawn = materials.map(|it| {
        draw(&renderer, &camera, &Lighting::new(&lights), |canvas| canvas.picture(it))[0].r
    });
    assert_close(drawn, [0.5, 0.257, 0.257], 0.003);
    let probe = Probe::new(&Lighting::new(&lights));
    assert_close(
        materials.map(|it| probe.light_at(&Surface::on(&it, [0.0; 2], &camera)).r),
        drawn,
        0.003,
    );
}
