//! Generated normals, against shapes whose normals are known.

use glam::{Vec2, Vec3};
use light2d_core::{AtlasFrame, Green, Image, Turn};
use light2d_normals::{Cells, Generator, guess_green};

const FLAT: [u8; 4] = [128, 128, 255, 255];

struct Picture {
    size: [u32; 2],
    bytes: Vec<u8>,
}

impl Picture {
    fn new(size: [u32; 2], mut texel: impl FnMut(u32, u32) -> [u8; 4]) -> Self {
        Self {
            size,
            bytes: (0..size[0] * size[1])
                .flat_map(|it| texel(it % size[0], it / size[0]))
                .collect(),
        }
    }

    fn image(&self) -> Image<'_> {
        Image::color(self.size, &self.bytes)
    }

    fn normals(&self, generator: Generator, cells: Cells<'_>) -> Self {
        Self { size: self.size, bytes: generator.for_art(&self.image(), cells).unwrap() }
    }

    fn at(&self, x: u32, y: u32) -> [u8; 4] {
        self.bytes.as_chunks().0[(y * self.size[0] + x) as usize]
    }

    fn normal(&self, x: u32, y: u32) -> Vec3 {
        (Vec3::from_slice(&self.at(x, y).map(f32::from)) / 127.5 - 1.0).normalize()
    }
}

/// A grey disc, around which the clear texels hide white.
fn disc(radius: f32, middle: Vec2) -> impl Fn(u32, u32) -> [u8; 4] {
    move |x, y| {
        if Vec2::new(x as f32 + 0.5, y as f32 + 0.5).distance(middle) < radius {
            [90, 90, 90, 255]
        } else {
            [255, 255, 255, 0]
        }
    }
}

fn gray(level: f32) -> [u8; 4] {
    [level as u8, level as u8, level as u8, 255]
}

fn noise(size: [u32; 2], seed: u64) -> Picture {
    let mut random = fastrand::Rng::with_seed(seed);
    Picture::new(size, |_, _| gray(random.u8(60..200).into()))
}

#[test]
fn a_disc_becomes_a_ball_with_green_up() {
    let map = Picture::new([100, 100], disc(40.0, Vec2::splat(50.0)))
        .normals(Generator::new().with_width(1.0), Cells::Whole);
    let places = (0..10_000)
        .map(|it| (it % 100, it / 100))
        .map(|(x, y)| (x, y, Vec2::new(x as f32 - 49.5, 49.5 - y as f32) / 40.0));
    let errors = Vec::from_iter(places.filter(|it| it.2.length() < 0.9).map(|(x, y, way)| {
        map.normal(x, y).angle_between(way.extend((1.0 - way.length_squared()).sqrt()))
    }));
    assert!((errors.iter().sum::<f32>() / errors.len() as f32).to_degrees() < 3.0);
    assert_eq!(guess_green(&map.image()), Some(Green::Up));
    // The rim goes on past the outline, and then the map is flat.
    assert!(map.normal(94, 50).x > 0.8 && map.at(1, 1) == FLAT);
}

#[test]
fn each_island_has_a_bevel_of_its_own_size() {
    let (large, small) = (disc(40.0, Vec2::splat(50.0)), disc(12.0, Vec2::new(130.0, 50.0)));
    let art = Picture::new([160, 100], |x, y| if x < 100 { large(x, y) } else { small(x, y) });
    let map = art.normals(Generator::new(), Cells::Whole);
    assert_eq!([map.at(65, 50), map.at(134, 50)], [FLAT; 2]);
    assert!([80, 139].iter().all(|&x| (0.35..0.65).contains(&map.normal(x, 50).x)));
    assert_eq!(art.normals(Generator::new().with_max_width(5.0), Cells::Whole).at(80, 50), FLAT);
}

#[test]
fn what_is_bright_stands_out_unless_inverted() {
    let ridge =
        Picture::new([16, 16], |x, _| gray(if (6..10).contains(&x) { 200.0 } else { 100.0 }));
    let tilts = |generator| [5, 10].map(|x| ridge.normals(generator, Cells::Whole).normal(x, 8).x);
    let [left, right] = tilts(Generator::new());
    assert!(left < -0.3 && right > 0.3);
    assert!(
        tilts(Generator::new().with_invert(true))[0] > 0.3
            && tilts(Generator::new().with_detail(2.0))[1] > right
    );
    assert!(tilts(Generator::new().with_detail(0.0))[0].abs() < 0.01);
}

#[test]
fn a_tile_that_has_no_seam_keeps_none() {
    for seed in 0..20 {
        let tile = noise([16, 12], seed);
        let shifted = Picture::new(tile.size, |x, y| tile.at((x + 5) % 16, (y + 7) % 12));
        let [map, shifted] = [&tile, &shifted].map(|it| it.normals(Generator::new(), Cells::Whole));
        for (x, y) in (0..16 * 12).map(|it| (it % 16, it / 16)) {
            assert!(
                shifted.normal(x, y).distance(map.normal((x + 5) % 16, (y + 7) % 12)) < 0.015,
                "seed {seed}"
            );
        }
    }
}

#[test]
fn a_tile_that_is_part_of_a_picture_gets_no_groove() {
    let map = Picture::new([16, 16], |x, _| gray(60.0 + 8.0 * x as f32))
        .normals(Generator::new(), Cells::Whole);
    assert!((0..16).all(|x| map.normal(x, 3).x < -0.1));
    // A shore, whose step at the seam is no greater than the one inside it.
    let map = Picture::new([16, 16], |x, y| gray(if x > 7 && y > 7 { 60.0 } else { 160.0 }))
        .normals(Generator::new(), Cells::tiles([16, 16]));
    assert!((0..16).all(|it| map.normal(0, it).z > 0.999 && map.normal(it, 0).z > 0.999));
}

#[test]
fn mortar_along_a_tiles_side_has_both_its_slopes() {
    let map = Picture::new([16, 16], |x, _| gray(if x % 8 == 7 { 60.0 } else { 160.0 }))
        .normals(Generator::new(), Cells::tiles([16, 16]));
    assert!((0..8).all(|x| map.at(x, 5) == map.at(x + 8, 5)) && map.normal(0, 5).x < -0.2);
}

#[test]
fn one_ground_has_the_same_relief_in_every_tile() {
    let sand = noise([32, 32], 3);
    let set = Picture::new([64, 32], |x, y| {
        if x > 56 {
            gray(255.0 * (y % 2) as f32)
        } else {
            gray(100.0 + f32::from(sand.at(x % 32, y)[0]) / 8.0)
        }
    });
    let map = set.normals(Generator::new(), Cells::tiles([32, 32]));
    assert!((8..16).all(|it| map.at(it, it) == map.at(32 + it, it)));
}

#[test]
fn tiles_are_shaped_apart_and_ground_goes_on_past_their_sides() {
    let (tile, ground) = (noise([16, 16], 1), |y| if y < 6 { [0; 4] } else { gray(100.0) });
    let set = Picture::new([37, 19], |x, y| match (x, y) {
        (1..17, 1..17) => tile.at(x - 1, y - 1),
        (19..35, 1..17) => ground(y - 1),
        _ => [255, 0, 255, 255],
    });
    let (map, alone) = (
        set.normals(Generator::new(), Cells::spaced_tiles([16, 16], 1, 2)),
        tile.normals(Generator::new(), Cells::Whole),
    );
    assert!((0..256).all(|it| map.at(1 + it % 16, 1 + it / 16) == alone.at(it % 16, it / 16)));
    assert!(
        (19..35).all(|x| map.at(x, 7) == map.at(26, 7) && map.at(x, 16) == FLAT)
            && map.normal(26, 7).y > 0.7
    );
}

#[test]
fn a_turned_frame_has_the_normals_of_its_picture() {
    let (shape, detail) = (disc(9.0, Vec2::new(8.0, 12.0)), noise([20, 24], 2));
    let art =
        Picture::new([20, 24], |x, y| if shape(x, y)[3] > 0 { detail.at(x, y) } else { [0; 4] });
    let map = art.normals(Generator::new(), Cells::Whole);
    for turn in [Turn::Clockwise, Turn::Counterclockwise] {
        let before = |x, y| if turn == Turn::Clockwise { (y, 23 - x) } else { (19 - y, x) };
        let atlas = Picture::new([24, 20], |x, y| art.at(before(x, y).0, before(x, y).1));
        let turned = atlas.normals(
            Generator::new(),
            Cells::Frames(&[AtlasFrame::new([0, 0, 20, 24]).with_turn(turn); 9]),
        );
        for (x, y) in (0..480).map(|it| (it % 24, it / 24)).filter(|&(x, y)| atlas.at(x, y)[3] > 0)
        {
            assert!(
                turned.normal(x, y).distance(map.normal(before(x, y).0, before(x, y).1)) < 0.015
            );
        }
    }
}

#[test]
fn a_height_map_gives_its_slopes_up_to_its_outline() {
    let heights =
        Picture::new([20, 20], |x, y| if x < 15 { gray((10 * x + 5 * y) as f32) } else { [0; 4] });
    for (invert, sign) in [(false, 1.0), (true, -1.0)] {
        let map = Picture {
            size: [20, 20],
            bytes: Generator::new()
                .with_invert(invert)
                .for_heights(&heights.image(), 25.5, Cells::Whole)
                .unwrap(),
        };
        assert!([(0, 0), (7, 9), (14, 19)].iter().all(|&(x, y)| {
            map.normal(x, y).distance(Vec3::new(-sign, 0.5 * sign, 1.0).normalize()) < 0.01
        }));
    }
}

#[test]
fn green_is_judged_from_the_shape_and_not_from_a_flat_map() {
    let bumps = |green: f32| {
        Picture::new([32, 32], |x, y| {
            // The height is sin(right) · sin(up), and a normal leans away from the rise.
            let (right, up) = (x as f32 / 3.0, -(y as f32) / 3.0);
            let [red, green] = [-right.cos() * up.sin(), -right.sin() * up.cos() * green]
                .map(|lean| (128.0 + 60.0 * lean) as u8);
            [red, green, 230, 255]
        })
    };
    let maps = [bumps(1.0), bumps(-1.0), Picture::new([8, 8], |_, _| FLAT)];
    assert_eq!(
        maps.each_ref().map(|it| guess_green(&it.image())),
        [Some(Green::Up), Some(Green::Down), None]
    );
}

#[test]
fn any_picture_and_any_cells_give_unit_normals_or_an_error() {
    let mut made = 0;
    for seed in 0..1500 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let (size, clear) = ([random.u32(1..12), random.u32(1..12)], random.u8(..));
        let art = Picture::new(size, |_, _| {
            [random.u8(..), 0, 9, if random.u8(..) < clear { 0 } else { random.u8(..) }]
        });
        let mut whole = || if random.u8(..16) == 0 { u32::MAX } else { random.u32(..4) };
        let frames = [AtlasFrame::new([whole(), whole(), whole(), whole()])];
        let cells = [
            Cells::Whole,
            Cells::spaced_tiles([whole(), whole()], whole(), whole()),
            Cells::Frames(&frames),
        ][seed as usize % 3];
        let mut number =
            || random.choice([0.0, 1e-30, 0.5, 1.0, 2.0, 2.0, 1e12, -1.0, f32::NAN]).unwrap();
        let generator =
            Generator::new().with_width(number()).with_detail(number()).with_max_width(number());
        for bytes in [
            generator.for_art(&art.image(), cells),
            generator.for_heights(&art.image(), number().min(9.0), cells),
        ]
        .into_iter()
        .flatten()
        {
            assert!(
                bytes.len() == art.bytes.len()
                    && bytes.chunks(4).all(|it| it[2] >= 128 && it[3] == 255),
                "seed {seed}"
            );
            made += 1;
        }
    }
    assert!(made > 500);
}
