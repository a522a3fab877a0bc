//! Frames as packers write them, and atlases that share draws.

use glam::Vec2;
use light2d_core::{
    AtlasFrame, Camera, Color, Filter, Frame, Image, Instance, Light, Lighting, Material, Mesh,
    Sprite, Turn, Upright, Vertex, cpu,
};

use crate::{assert_alike, draw, random::Random};

fn lights() -> [Light; 1] {
    [Light::new([25.0, 14.0], 150.0).with_height(15.0)]
}

#[test]
fn a_turned_and_trimmed_frame_is_drawn_and_lit_as_the_whole_picture() {
    let (mut renderer, random) = (cpu::Renderer::new(), &mut Random::new(1));
    let kept = [random.texels([5, 7]), random.texels([5, 7])];
    // Each gives the kept texel that lies at a place of an image of 12 × 12.
    let mut material = |texel_at: &dyn Fn(i32, i32) -> [i32; 2]| {
        let [colors, normals] = kept.each_ref().map(|kept| {
            let texel = |[x, y]: [i32; 2]| {
                ((0..5).contains(&x) && (0..7).contains(&y))
                    .then(|| kept.as_chunks::<4>().0[(y * 5 + x) as usize])
            };
            (0..144)
                .flat_map(|it| texel(texel_at(it % 12, it / 12)).unwrap_or_default())
                .collect::<Vec<_>>()
        });
        let material =
            Material::from(renderer.create_texture(&Image::color([12, 12], &colors)).unwrap())
                .with_filter(Filter::Nearest);
        material.with_normal_map(
            renderer.create_texture(&Image::normal_map([12, 12], &normals)).unwrap(),
        )
    };
    let whole = material(&|x, y| [x - 6, y - 1]);
    let frame = AtlasFrame::new([2, 3, 5, 7]).with_trim([6, 1], [12, 12]);
    let packed = [
        material(&|x, y| [x - 2, y - 3]).with_frame(frame),
        material(&|x, y| [y - 3, 8 - x]).with_frame(frame.with_turn(Turn::Clockwise)),
        material(&|x, y| [7 - y, x - 2]).with_frame(frame.with_turn(Turn::Counterclockwise)),
    ];
    for (case, packed) in (0..48).zip(packed.into_iter().cycle()) {
        let sprite = Sprite::new(whole, [1.0, 2.0])
            .with_anchor([0.3, 0.8])
            .with_flip_x(random.0.bool())
            .with_flip_y(random.0.bool());
        let mut sprite =
            sprite.with_rotation(if case % 2 == 0 { 0.0 } else { random.between(0.0, 6.0) });
        let (camera, lights) =
            (Camera::new([90, 90]).with_zoom(3.0).with_y_down(random.0.bool()), lights());
        let picture = |sprite: &Sprite| {
            draw(&renderer, &camera, &Lighting::new(&lights), |it| it.sprite(sprite))
        };
        let expected = picture(&sprite);
        sprite.material = packed;
        assert_alike(&picture(&sprite), &expected, 1e-3, 2 * (case % 2));
    }

    let corners = [[6.0, 1.0], [11.0, 1.0], [6.0, 8.0]]
        .map(Vec2::from)
        .map(|it| Vertex::new(it * 2.9, it / 12.0));
    let (camera, lights) = (Camera::new([80, 80]), lights());
    let [one, other] = [whole, packed[1]].map(|it| {
        draw(&renderer, &camera, &Lighting::new(&lights), |canvas| {
            canvas.mesh(&Mesh::new(it, &corners, &[0, 1, 2]))
        })
    });
    assert_alike(&one, &other, 1e-3, 0);
}

#[test]
fn animated_instances_are_the_sprites_of_their_frames() {
    let (mut renderer, random) = (cpu::Renderer::new(), &mut Random::new(2));
    let sprite = Sprite::new(
        random.atlas(&mut renderer, [16, 16]).with_upright(Upright::at_anchor()),
        [2.0, 1.0],
    );
    let frames = [
        AtlasFrame::new([0, 0, 8, 6]),
        AtlasFrame::new([8, 0, 5, 7]).with_turn(Turn::Clockwise).with_trim([1, 2], [9, 9]),
        AtlasFrame::new([0, 8, 16, 8]),
    ];
    let instance = |random: &mut Random| {
        Instance::new(random.point(25.0))
            .with_frame(random.0.u32(..3))
            .with_rotation(random.0.u8(..3).into())
    };
    let instances: Vec<_> = (0..60)
        .map(|_| instance(random).with_color(Color::gray(random.between(0.5, 1.0))))
        .collect();
    let alone = |it: &Instance| {
        let position = Vec2::from(it.position) + Vec2::from(sprite.position);
        let material = sprite
            .material
            .with_frame(frames[it.frame as usize])
            .with_upright(Upright::new(position.y));
        Sprite::new(material, position).with_rotation(it.rotation).with_color(it.color)
    };
    let (camera, lights) = (Camera::new([60, 60]), lights());
    let expected = draw(&renderer, &camera, &Lighting::new(&lights), |canvas| {
        instances.iter().for_each(|it| canvas.sprite(&alone(it)))
    });
    assert_alike(
        &draw(&renderer, &camera, &Lighting::new(&lights), |it| {
            it.animated_instances(&sprite, &frames, &instances)
        }),
        &expected,
        0.02,
        1,
    );

    let (mut frame, bad) = (
        Frame::new(),
        [frames[0], frames[0].with_trim([1, 0], [8, 6]), AtlasFrame::new([9, 0, 8, 6])],
    );
    let instances = [0, 1, 2, 3].map(|it| Instance::new([0.0; 2]).with_frame(it));
    frame
        .build(&camera, &Lighting::new(&[]), |it| it.animated_instances(&sprite, &bad, &instances))
        .unwrap();
    assert_eq!(
        frame.skipped().iter().map(|it| it.to_string()).collect::<Vec<_>>(),
        [
            "sprite 1: the trimmed `frame` [1, 0, 8, 6] is empty or not inside its 8 × 6 picture",
            "sprite 2: `region` [9, 0, 8, 6] is empty or not inside the 16 × 16 texture",
            "sprite 3: `frame` is 3, but there are 3 frames numbered from 0",
        ]
    );
}

#[test]
fn sprites_of_five_atlases_in_any_order_take_a_few_draws_and_keep_their_own_maps() {
    let (mut renderer, random) = (cpu::Renderer::new(), &mut Random::new(3));
    let mut atlases = [(); 7].map(|()| random.atlas(&mut renderer, [4, 4]));
    atlases[6] = atlases[6]
        .with_emissive_map(atlases[0].texture.unwrap())
        .with_specular_map(atlases[1].texture.unwrap());
    let (camera, lights) = (Camera::new([100, 100]), lights());
    for (count, most_draws) in [(2, 6), (5, 12), (7, 150)] {
        let place =
            |index: usize| [(index % 20) as f32 * 5.0 - 48.0, (index / 20) as f32 * 5.0 - 48.0];
        let mut sprites: Vec<_> = (0..400)
            .map(|index| Sprite::new(atlases[random.0.usize(..count)], place(index)))
            .collect();
        let mut frame = Frame::new();
        frame.build(&camera, &Lighting::new(&lights), |it| it.sprites(&sprites)).unwrap();
        assert!(frame.draw_calls() <= most_draws, "{} for {count}", frame.draw_calls());
        // None overlaps another, so their order does not show.
        sprites.sort_by_key(|sprite| atlases.iter().position(|it| *it == sprite.material));
        let expected = draw(&renderer, &camera, &Lighting::new(&lights), |it| it.sprites(&sprites));
        assert_alike(
            renderer.render_unclamped(&frame, Color::BLACK).unwrap().pixels(),
            &expected,
            0.0,
            0,
        );
    }
}
