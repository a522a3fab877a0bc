//! Layers of tiles, against the same tiles as sprites.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine2, Vec2};
use light2d_core::{
    Blend, Bloom, Camera, Color, Encoding, Filter, Fog, Frame, Grid, Image, InFog, Light, Lighting,
    Material, Sprite, Stagger, Tile, TileLayer, TileSet, Upright, Viewer, backend::Upload, cpu,
};

use crate::{assert_alike, draw, random::Random};

const SIZE: [u32; 2] = [9, 7];

fn grids() -> Vec<Grid> {
    let staggers = (0..8).map(|it| {
        Stagger::new().with_columns(it & 1 != 0).with_even(it & 2 != 0).with_side(if it & 4 != 0 {
            3.0
        } else {
            0.0
        })
    });
    staggers.map(Grid::Staggered).chain([Grid::Square, Grid::Isometric]).collect()
}

/// The middle of a cell, with y down the screen, by the formulas of Tiled's manual.
fn middle(grid: Grid, [column, row]: [u32; 2], cell: Vec2) -> Vec2 {
    let place = Vec2::new(column as f32, row as f32);
    match grid {
        Grid::Isometric => Vec2::new(place.x - place.y, place.x + place.y + 1.0) * cell / 2.0,
        Grid::Staggered(it) => {
            let (along, index) = if it.columns { (Vec2::Y, column) } else { (Vec2::X, row) };
            let shift = if (index % 2 == 0) == it.even { 0.5 } else { 0.0 };
            (place + shift) * cell * along
                + place * (cell + it.side) / 2.0 * (1.0 - along)
                + cell / 2.0
        }
        _ => (place + 0.5) * cell,
    }
}

fn places() -> impl Iterator<Item = [u32; 2]> {
    (0..SIZE[1]).flat_map(|row| (0..SIZE[0]).map(move |column| [column, row]))
}

fn any_tile(random: &mut Random, kinds: u32) -> Tile {
    let tile = Tile::from((!random.one_in(5)).then(|| random.0.u32(..kinds)));
    tile.with_flip_x(random.0.bool()).with_flip_y(random.0.bool()).with_transpose(random.0.bool())
}

/// A layer's tiles as sprites, from back to front.
fn as_sprites(layer: &TileLayer, camera: &Camera) -> Vec<Sprite> {
    let (cell, down) = (Vec2::from(layer.tile_size), if camera.y_down { 1.0 } else { -1.0 });
    let mut order: Vec<_> =
        places().map(|it| (middle(layer.grid, it, cell), layer.get(it))).collect();
    order.sort_by(|one, other| (one.0.y, one.0.x).partial_cmp(&(other.0.y, other.0.x)).unwrap());
    let scrolled =
        Affine2::from_translation(Vec2::from(camera.center) * (1.0 - Vec2::from(layer.parallax)));
    let transform = scrolled * Affine2::from_cols_array(&layer.transform);
    let sprite = |(middle, tile): (Vec2, Tile)| {
        let mut material = layer.tile_set().get(tile.number()?)?.material;
        let [.., width, height] = material.region?.map(|it| it as f32);
        let foot =
            Vec2::from(layer.position) + (middle + Vec2::Y * cell / 2.0) * Vec2::new(1.0, down);
        material.upright = material.upright.map(|it| it.with_relative(false)).map(|mut it| {
            it.foot = transform.transform_point2(foot).y;
            it
        });
        let center = foot - Vec2::Y * down * if tile.transpose() { width } else { height } / 2.0;
        let sprite = Sprite::new(material, center)
            .with_transform(transform.to_cols_array())
            .with_color(layer.color);
        // A transpose is a mirror from top to bottom, and then a quarter turn clockwise on the screen.
        Some(match tile.transpose() {
            true => sprite
                .with_rotation(down * FRAC_PI_2)
                .with_flip_y(!tile.flip_x())
                .with_flip_x(tile.flip_y()),
            false => sprite.with_flip_x(tile.flip_x()).with_flip_y(tile.flip_y()),
        })
    };
    order.into_iter().filter_map(sprite).collect()
}

#[test]
fn a_layer_is_drawn_as_its_tiles_would_be_as_sprites() {
    let (mut renderer, random) = (cpu::Renderer::new(), &mut Random::new(1));
    let atlas = random.atlas(&mut renderer, [24, 20]);
    for (case, grid) in (0..120).zip(grids().into_iter().cycle()) {
        let filter = if random.0.bool() { Filter::Linear } else { Filter::Nearest };
        let art = if random.0.bool() { [8, 8] } else { [8, 10] };
        let mut set = TileSet::from_atlas(atlas.with_filter(filter), art).unwrap();
        set.edit(1, |it| it.material.upright = Some(Upright::new(0.0).with_top(5.0))).unwrap();
        let mut layer = TileLayer::new(&set, SIZE, [8.0, 6.0])
            .unwrap()
            .with_grid(grid)
            .with_position(random.point(30.0).round());
        layer.color = Color::rgb(1.0, 0.7, 0.9).with_alpha(0.8);
        if case % 3 == 0 {
            layer.parallax = [0.5, 1.25];
            layer.transform =
                Affine2::from_scale_angle_translation(Vec2::new(1.5, -0.75), 0.4, Vec2::ONE)
                    .to_cols_array();
        }
        layer.fill(|_, _| any_tile(random, set.len())).unwrap();
        for _ in 0..20 {
            layer
                .set(
                    [random.0.u32(..SIZE[0]), random.0.u32(..SIZE[1])],
                    any_tile(random, set.len()),
                )
                .unwrap();
        }
        let mut camera = random.camera([40, 30]);
        // With parallax, the layer moves as the camera goes after it.
        (0..8).for_each(|_| camera.center = layer.tile_to_world([4, 3], &camera));
        let lights =
            [Light::new(Vec2::from(camera.center) + random.point(30.0), 150.0).with_height(20.0)];
        let lighting = Lighting::new(&lights).with_ambient(Color::gray(0.2));
        let expected =
            draw(&renderer, &camera, &lighting, |it| it.sprites(&as_sprites(&layer, &camera)));
        assert!(
            expected.iter().filter(|it| it.r > 0.0).count() > 100,
            "case {case} shows too little"
        );
        // A sprite's place is rounded to an `f32`, so a few pixels on an edge may go either way.
        assert_alike(
            &draw(&renderer, &camera, &lighting, |it| it.tiles(&layer)),
            &expected,
            0.02,
            8,
        );
    }
}

#[test]
fn see_through_tiles_neither_crack_nor_overlap_at_any_zoom() {
    let (renderer, random) = (cpu::Renderer::new(), &mut Random::new(2));
    for _ in 0..300 {
        let side = [0.1, 1.0 / 3.0, 16.0, 23.7][random.0.usize(..4)];
        let tile = Sprite::new(Material::new().with_lit(false), [0.0; 2])
            .with_size([side; 2])
            .with_anchor([0.5, 1.0]);
        let set = TileSet::new([tile.with_color(Color::WHITE.with_alpha(0.5))]).unwrap();
        let mut layer = TileLayer::new(&set, [300, 300], [side; 2])
            .unwrap()
            .with_position(random.point(1e4 * side));
        layer.fill(|_, _| 0).unwrap();
        let mut camera =
            random.camera([48, 48]).with_zoom(2_f32.powf(random.between(-1.0, 6.0)) / side);
        camera.center =
            (Vec2::from(layer.tile_to_world([150, 150], &camera)) + random.point(side)).into();
        let pixels = draw(&renderer, &camera, &Lighting::new(&[]), |it| it.tiles(&layer));
        assert!(pixels.iter().all(|it| it.r == 0.5), "{camera:?}");
    }
}

#[test]
fn a_cell_is_found_from_any_point_of_it() {
    let (set, random) = (TileSet::new([]).unwrap(), &mut Random::new(3));
    for grid in grids() {
        let layer = TileLayer::new(&set, SIZE, [8.0, 6.0])
            .unwrap()
            .with_grid(grid)
            .with_position([5.0, -9.0]);
        let camera = random.camera([1, 1]);
        let down = Vec2::new(1.0, if camera.y_down { 1.0 } else { -1.0 });
        for place in places() {
            let expected = Vec2::new(5.0, -9.0) + middle(grid, place, Vec2::new(8.0, 6.0)) * down;
            assert_eq!(layer.tile_to_world(place, &camera), expected.to_array());
            for step in [Vec2::ZERO, Vec2::X * 3.9, Vec2::X * -3.9, Vec2::Y * 2.9, Vec2::Y * -2.9] {
                assert_eq!(layer.world_to_tile(expected + step, &camera), Some(place), "{grid:?}");
            }
        }
        assert_eq!(
            [[900.0, 0.0], [f32::NAN; 2]].map(|it| layer.world_to_tile(it, &camera)),
            [None; 2]
        );
    }
}

fn plain_tiles(reds: &[f32], size: [f32; 2]) -> TileSet {
    let tile = |&red: &f32| {
        Sprite::new(Material::new().with_lit(false), [0.0; 2])
            .with_size(size)
            .with_anchor([0.5, 1.0])
            .with_color(Color::gray(red))
    };
    TileSet::new(reds.iter().map(tile)).unwrap()
}

#[test]
fn an_animation_shows_each_frame_for_its_time_and_starts_again() {
    let mut set = plain_tiles(&[0.1, 0.2, 0.3], [2.0; 2]);
    set.animate(0, [(1, 0.5), (2, 1.0), (0, 0.5)]).unwrap();
    let mut layer = TileLayer::new(&set, [1, 1], [2.0; 2]).unwrap().with_position([-1.0, 1.0]);
    layer.set([0, 0], 0).unwrap();
    let shown = [0.0, 0.5, 1.4, 1.6, 2.1, -0.1, 2e9 + 0.6].map(|time| {
        layer.time = time;
        draw(&cpu::Renderer::new(), &Camera::new([1, 1]), &Lighting::new(&[]), |it| {
            it.tiles(&layer)
        })[0]
            .r
    });
    assert_eq!(shown, [0.2, 0.3, 0.3, 0.1, 0.2, 0.1, 0.3]);
}

#[test]
fn sprites_go_behind_the_tiles_that_stand_before_them() {
    for y_down in [false, true] {
        let down = if y_down { 1.0 } else { -1.0 };
        let mut layer =
            TileLayer::new(&plain_tiles(&[0.5], [10.0, 100.0]), [1, 3], [10.0; 2]).unwrap();
        layer.set([0, 1], 0).unwrap();
        let figure = |foot: f32, red| {
            let material = Material::new().with_lit(false).with_upright(Upright::at_anchor());
            Sprite::new(material, [5.0, down * foot])
                .with_size([10.0, 100.0])
                .with_anchor([0.5, 1.0])
                .with_color(Color::gray(red))
        };
        let camera = Camera::new([1, 1]).with_center([5.0, 0.0]).with_y_down(y_down);
        let front = |sprites: &[Sprite]| {
            draw(&cpu::Renderer::new(), &camera, &Lighting::new(&[]), |it| {
                it.tiles_and_sprites(&layer, sprites)
            })[0]
                .r
        };
        assert_eq!(front(&[figure(19.0, 0.1)]), 0.5);
        assert_eq!(front(&[figure(21.0, 0.1), figure(19.0, 0.2)]), 0.1);
        assert_eq!(front(&[figure(60.0, 0.1), figure(21.0, 0.2), figure(60.0, 0.3)]), 0.3);
    }
}

#[test]
fn a_frame_holds_only_the_tiles_in_view() {
    let bytes = |side: u32| {
        let mut layer = TileLayer::new(&plain_tiles(&[0.5], [16.0; 2]), [side; 2], [16.0; 2])
            .unwrap()
            .with_position([-160.0, 160.0]);
        layer.fill(|_, _| 0).unwrap();
        let mut frame = Frame::new();
        frame.build(&Camera::new([120, 120]), &Lighting::new(&[]), |it| it.tiles(&layer)).unwrap();
        Upload::new(&frame, Encoding::Srgb, 4096).unwrap().quads().len()
    };
    assert_eq!([20, 2000].map(bytes), [64 * light2d_core::backend::QUAD_SIZE; 2]);
}

#[test]
fn bad_sizes_places_and_numbers_are_named_and_change_nothing() {
    let mut set = plain_tiles(&[0.1, 0.2], [1.0; 2]);
    let mut layer = TileLayer::new(&set, [3, 2], [1.0; 2]).unwrap();
    layer.fill(|column, _| column % 2).unwrap();
    let before = layer.tiles().to_vec();
    let errors = [
        layer.set([3, 0], 0).unwrap_err(),
        layer.set([0, 0], 2).unwrap_err(),
        layer.fill(|column, _| column).unwrap_err(),
        layer.set_all(&[Tile::EMPTY; 5]).unwrap_err(),
        layer.replace_tile_set(&plain_tiles(&[0.1], [1.0; 2])).unwrap_err(),
        TileLayer::new(&set, [u32::MAX; 2], [1.0; 2]).unwrap_err(),
        TileLayer::new(&set, [0, 4], [1.0; 2]).unwrap_err(),
        TileLayer::new(&set, [1, 1], [1.0, 0.0]).unwrap_err(),
        TileSet::from_atlas(Material::new(), [0, 16]).unwrap_err(),
        set.animate(1, [(0, 0.0)]).unwrap_err(),
        set.edit(0, |it| it.rotation = f32::NAN).unwrap_err(),
    ];
    assert_eq!(
        errors.map(|it| it.to_string()),
        [
            "tile layer: has 3 × 2 tiles, so there is none at column 3 and row 0",
            "tile layer: tile 2 is not in the set, which has 2 kinds numbered from 0",
            "tile layer: tile 2 is not in the set, which has 2 kinds numbered from 0",
            "tile layer: has 3 × 2 cells, but was given 5 values for them",
            "tile layer: tile 1 is not in the set, which has 1 kinds numbered from 0",
            "too many tiles in a layer: 18446744065119617025, and the limit is 67108864",
            "tile layer: `size` is 0, but must be from 1 to 6.7108864e7",
            "tile layer: `tile_size` is 0, but must be from 1e-12 to 1e12",
            "tile 0: `tile_size` is 0, but must be from 1 to 16384",
            "tile 1: `seconds` is 0, but must be from 1e-6 to 1e12",
            "tile 0: `rotation` is NaN, but must be from -1e12 to 1e12",
        ]
    );
    assert_eq!((layer.tiles(), set.get(0).unwrap().rotation), (&before[..], 0.0));

    let mut frame = Frame::new();
    layer.parallax[0] = f32::NAN;
    frame.build(&Camera::new([4, 4]), &Lighting::new(&[]), |it| it.tiles(&layer)).unwrap();
    assert_eq!(
        frame.skipped()[0].to_string(),
        "tile layer 0: `parallax` is NaN, but must be from -10000 to 10000"
    );
}

/// An atlas of four tiles of 2 × 2, of which the last has one texel that is not quite opaque.
fn atlas_bytes(random: &mut Random) -> Vec<u8> {
    let mut bytes: Vec<u8> =
        (0..16).flat_map(|_| [random.0.u8(..), random.0.u8(..), 99, 255]).collect();
    bytes[63] = 200;
    bytes
}

/// How many of a frame's quads have any area.
fn quads_drawn(frame: &Frame) -> usize {
    let upload = Upload::with_steps(frame, Encoding::Srgb, 2048).unwrap();
    let quads: Vec<[u32; 8]> =
        upload.quads().chunks(32).map(bytemuck::pod_read_unaligned).collect();
    quads.iter().filter(|words| words.iter().any(|word| word >> 8 != 0)).count()
}

#[test]
fn leaving_out_hidden_tiles_changes_no_pixel() {
    let (mut renderer, mut frame, mut savings) = (cpu::Renderer::new(), Frame::new(), 0);
    for seed in 0..300 {
        let random = &mut Random::new(seed);
        let bytes = atlas_bytes(random);
        let image = Image::color([8, 2], &bytes);
        let mut plain =
            TileSet::from_atlas(renderer.create_texture(&image).unwrap(), [2, 2]).unwrap();
        let mut marked = plain.clone();
        let found = [0, 1, 2, 3].map(|number| marked.mark_if_opaque(number, &image).unwrap());
        assert_eq!(found, [true, true, true, false]);
        let changes: [fn(&mut Sprite); 8] = [
            |_| {},
            |it| it.color.a = 0.9,
            |it| it.material.blend = Blend::Add,
            |it| it.material.blend = Blend::Multiply,
            |it| it.material.in_fog = InFog::Hidden,
            |it| it.material.region = Some([6, 0, 2, 2]),
            |it| it.material.emissive = Color::gray(3.0),
            |it| it.size = Some([1.5, 2.0]),
        ];
        let change = random.0.choice(changes).unwrap();
        for set in [&mut plain, &mut marked] {
            set.edit(1, change).unwrap();
            set.animate(2, [(2, 1.0), (3, 1.0)]).unwrap();
        }

        let tiles = [(); 3].map(|()| places().map(|_| any_tile(random, 4)).collect::<Vec<_>>());
        let (lights, viewers) = ([Light::new([9.0, -7.0], 30.0)], [Viewer::new([4.0, -4.0], 9.0)]);
        let mut lighting = Lighting::new(&lights);
        lighting.fog = random.one_in(3).then(|| Fog::new(&viewers));
        lighting.look.bloom = Some(Bloom::new(4.0));
        let camera = Camera::new([40, 30]).with_center([9.3, -7.1]).with_zoom(1.0 + random.0.f32());
        let (camera, time) = (camera.with_rotation(random.0.f32()), f64::from(seed as u8 % 2));
        let [without, with] = [&plain, &marked].map(|set| {
            let built = frame.build(&camera, &lighting, |canvas| {
                for (index, tiles) in tiles.iter().enumerate() {
                    let mut layer = TileLayer::new(set, SIZE, [2.0; 2]).unwrap().with_time(time);
                    layer.set_all(tiles).unwrap();
                    canvas.tiles(&layer);
                    if index == 1 && seed % 3 == 0 {
                        canvas.bloom();
                    }
                }
            });
            built.unwrap();
            (renderer.render(&frame, Color::WHITE).unwrap(), quads_drawn(&frame))
        });
        assert_eq!(with.0, without.0, "seed {seed}");
        savings += without.1 - with.1;
    }
    assert!(savings > 300 * 20, "only {savings} were left out");
}

#[test]
fn a_tile_hides_nothing_in_another_part() {
    let set = TileSet::new([Sprite::new(Material::new(), [0.0; 2]).with_size([2.0; 2])]).unwrap();
    let (mut layer, mut frame) = (TileLayer::new(&set, [1, 1], [2.0; 2]).unwrap(), Frame::new());
    layer.set([0, 0], 0).unwrap();
    let drawn = [false, true].map(|splits| {
        let built = frame.build(&Camera::new([8, 8]), &Lighting::new(&[]), |canvas| {
            canvas.tiles(&layer);
            splits.then(|| canvas.split());
            canvas.tiles(&layer);
        });
        built.map(|()| quads_drawn(&frame))
    });
    assert_eq!(drawn, [Ok(1), Ok(2)]);
}
