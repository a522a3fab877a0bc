//! Textures that are updated, and that repeat.

use light2d_core::{
    Camera, Color, Filter, Image, Light, Lighting, Material, Repeat, Sprite, TextureKind, cpu,
};

use crate::{assert_alike, draw, random::Random};

#[test]
fn any_series_of_updates_equals_a_new_texture_at_every_size() {
    let (mut renderer, random) = (cpu::Renderer::new(), &mut Random::new(1));
    for case in 0..40 {
        let size = [random.0.u32(1..40), random.0.u32(1..40)];
        let kind = if case % 2 == 0 { TextureKind::Color } else { TextureKind::NormalMap };
        let create = |renderer: &mut cpu::Renderer, texels: &[u8]| {
            renderer
                .create_texture(
                    &Image::color(size, texels)
                        .with_kind(kind)
                        .with_mipmaps(case % 4 < 3)
                        .with_keep_copy(true),
                )
                .unwrap()
        };
        let mut texels = random.texels(size);
        let texture = create(&mut renderer, &texels);
        for _ in 0..5 {
            let origin = size.map(|side| random.0.u32(..side));
            let part = [0, 1].map(|axis| random.0.u32(1..=size[axis] - origin[axis]));
            let mut new = random.texels(part);
            new.iter_mut().skip(3).step_by(8).for_each(|alpha| *alpha = random.0.u8(1..));
            renderer
                .update_texture(texture, origin, &Image::color(part, &new).with_kind(kind))
                .unwrap();
            for (y, row) in (origin[1]..).zip(new.chunks(4 * part[0] as usize)) {
                texels[4 * (y * size[0] + origin[0]) as usize..][..row.len()].copy_from_slice(row);
            }
        }
        let (fresh, lights) =
            (create(&mut renderer, &texels), [Light::new([9.0, 4.0], 200.0).with_height(10.0)]);
        for zoom in [1.0, 0.4, 0.1] {
            let [updated, fresh] = [texture, fresh].map(|map| {
                let material = if kind == TextureKind::Color {
                    map.into()
                } else {
                    Material::new().with_normal_map(map)
                };
                let sprite = Sprite::new(material, [0.0; 2]).with_size(size.map(|it| it as f32));
                draw(
                    &renderer,
                    &Camera::new([40, 40]).with_zoom(zoom),
                    &Lighting::new(&lights),
                    |it| it.sprite(&sprite),
                )
            });
            assert_eq!(updated, fresh);
        }
    }
}

#[test]
fn a_bad_update_is_named() {
    let (mut renderer, texels) = (cpu::Renderer::new(), [255; 16]);
    let (whole, dot) = (Image::color([2, 2], &texels), Image::color([1, 1], &texels[..4]));
    let [plain, mipmapped, gone] =
        [false, true, false].map(|it| renderer.create_texture(&whole.with_mipmaps(it)).unwrap());
    renderer.destroy_texture(gone);
    renderer.update_texture(mipmapped, [0, 0], &whole).unwrap();
    let cases = [
        (plain, [2, 0], dot),
        (plain, [0, 0], dot.with_kind(TextureKind::NormalMap)),
        (mipmapped, [0, 0], dot),
        (gone, [0, 0], dot),
    ];
    assert_eq!(
        cases.map(|(texture, origin, image)| renderer
            .update_texture(texture, origin, &image)
            .unwrap_err()
            .to_string()),
        [
            "image: `region` [2, 0, 1, 1] is empty or not inside the 2 × 2 texture",
            "image: `texture` was made as a colour image, but must be a normal map",
            "image: a texture with mipmaps can be updated in part only if it was made with `keep_copy`",
            "image: its texture has been destroyed, or belongs to another renderer",
        ]
    );
}

#[test]
fn a_region_that_repeats_is_a_large_picture_of_many_copies_with_no_seam() {
    let (mut renderer, random) = (cpu::Renderer::new(), &mut Random::new(2));
    let atlas = [random.texels([8, 8]), random.texels([8, 8])];
    let mut material = |side: u32, source: &dyn Fn(u32, u32) -> u32| {
        let [colors, normals] = atlas.each_ref().map(|it| {
            (0..side * side)
                .flat_map(|at| it.as_chunks::<4>().0[source(at % side, at / side) as usize])
                .collect::<Vec<_>>()
        });
        let colors = renderer.create_texture(&Image::color([side; 2], &colors)).unwrap();
        Material::from(colors).with_normal_map(
            renderer.create_texture(&Image::normal_map([side; 2], &normals)).unwrap(),
        )
    };
    let (small, large) = (
        material(8, &|x, y| 8 * y + x).with_region([2, 1, 4, 5]),
        material(40, &|x, y| 8 * (1 + (y + 2) % 5) + 2 + (x + 1) % 4),
    );
    let lights = [Light::new([9.0, 4.0], 200.0).with_height(10.0)];
    // A hundred thousand times as long, it is the same around its middle.
    for (filter, times) in
        [(Filter::Linear, 1.0), (Filter::Nearest, 1.0), (Filter::Linear, 100_001.0)]
    {
        let repeat = Repeat::new([10.0 * times, 8.0]).with_offset([-2.75, 0.4]);
        let camera = Camera::new([70, 70]).with_zoom(2.3).with_rotation(0.2);
        let [repeated, whole] =
            [(small.with_repeat(repeat), 40.0 * times), (large, 40.0)].map(|(material, width)| {
                let sprite =
                    Sprite::new(material.with_filter(filter), [0.0; 2]).with_size([width, 40.0]);
                draw(
                    &renderer,
                    &camera,
                    &Lighting::new(&lights).with_ambient(Color::gray(0.2)),
                    |it| it.sprite(&sprite),
                )
            });
        assert_alike(&repeated, &whole, 0.02, 8);
    }
}
