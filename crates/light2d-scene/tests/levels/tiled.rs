//! Tiled's maps, against pictures that are pasted together texel by texel.

use std::io::Write;

use base64::{Engine, engine::general_purpose::STANDARD};
use fastrand::Rng;
use flate2::write::{GzEncoder, ZlibEncoder};
use image::{
    RgbaImage,
    imageops::{crop_imm, flip_horizontal, flip_vertical, overlay, rotate90},
};
use serde_json::{Value, json};

use crate::{Folder, Loaded, assert_alike, layer, marked, properties};

pub const FLIP_X: u32 = 1 << 31;
pub const FLIP_Y: u32 = 1 << 30;
pub const TRANSPOSE: u32 = 1 << 29;

pub fn tile(id: u32) -> RgbaImage {
    crop_imm(&marked(32, 16), id % 4 * 8, id / 4 * 8, 8, 8).to_image()
}

pub fn flipped(mut image: RgbaImage, flips: u32) -> RgbaImage {
    if flips & TRANSPOSE != 0 {
        image = flip_horizontal(&rotate90(&image));
    }
    image = if flips & FLIP_X != 0 { flip_horizontal(&image) } else { image };
    if flips & FLIP_Y != 0 { flip_vertical(&image) } else { image }
}

/// A picture of the map of `Folder::of_map`, with some images at their top left corners.
fn pasted(images: &[(RgbaImage, [i64; 2])]) -> RgbaImage {
    let mut picture = RgbaImage::new(48, 32);
    images.iter().for_each(|(image, [x, y])| overlay(&mut picture, image, *x, *y));
    picture
}

/// A map of one layer, with a set of 8 × 8 tiles, a spaced one of 6 × 12 that is drawn 2 left and 3 down, and a collection.
struct Map {
    keys: Value,
    ids: Vec<u32>,
}

impl Map {
    fn random(random: &mut Rng) -> Self {
        let mut pick = |words: &[&str]| Value::from(*random.choice(words).unwrap());
        let mut keys = json!({
            "orientation": pick(&["orthogonal", "oblique", "isometric", "staggered", "hexagonal"]),
            "renderorder": pick(&["right-down", "right-up", "left-down", "left-up"]),
            "staggeraxis": pick(&["x", "y"]), "staggerindex": pick(&["odd", "even"]),
            "tileheight": 8, "hexsidelength": 4, "skewx": 3, "skewy": -2,
        });
        let (width, height) = (random.u32(2..7), random.u32(2..7));
        (keys["width"], keys["height"], keys["tilewidth"]) =
            (width.into(), height.into(), (8 << random.u8(..2)).into());
        let flips = if keys["orientation"] == "hexagonal" {
            FLIP_X | FLIP_Y
        } else {
            FLIP_X | FLIP_Y | TRANSPOSE
        };
        let id = |_| {
            random
                .choice([0, 0, 1, 6, 8, 9, 12, 25])
                .map_or(0, |id| if id == 0 { 0 } else { id | random.u32(..) & flips })
        };
        Self { keys, ids: (0..width * height).map(id).collect() }
    }

    fn expected(&self) -> RgbaImage {
        let [columns, rows, width, height] = ["width", "height", "tilewidth", "tileheight"]
            .map(|it| self.keys[it].as_i64().unwrap());
        let word = |key: &str| self.keys[key].as_str().unwrap();
        let (orientation, by_columns) = (word("orientation"), word("staggeraxis") == "x");
        let side = if orientation == "hexagonal" { 4 } else { 0 };
        let shift = |line: i64| (line + i64::from(word("staggerindex") == "even")) % 2;
        let bottom_left = |x: i64, y: i64| match orientation {
            "orthogonal" => [x * width, (y + 1) * height],
            "oblique" => [x * width + 3 * (y + 1), (y + 1) * height - 2 * x + 2 * columns],
            "isometric" => [(x - y + rows - 1) * width / 2, (x + y + 2) * height / 2],
            _ if by_columns => [x * (width + side) / 2, (y + 1) * height + shift(x) * height / 2],
            _ => [x * width + shift(y) * width / 2, y * (height + side) / 2 + height],
        };
        let size = match orientation {
            "orthogonal" => [columns * width, rows * height],
            "oblique" => [columns * width + 3 * rows, rows * height + 2 * columns],
            "isometric" => [(columns + rows) * width / 2, (columns + rows) * height / 2],
            _ if by_columns => {
                [columns * (width + side) / 2 + (width - side) / 2, rows * height + height / 2]
            }
            _ => [columns * width + width / 2, rows * (height + side) / 2 + (height - side) / 2],
        };
        let mut cells: Vec<_> = (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))).collect();
        let sign = |is_reversed: bool| if is_reversed { -1 } else { 1 };
        cells.sort_by_key(|&(x, y)| match orientation {
            "orthogonal" | "oblique" => [
                y * sign(word("renderorder").ends_with("up")),
                x * sign(word("renderorder").starts_with("left")),
            ],
            _ => [bottom_left(x, y)[1], bottom_left(x, y)[0]],
        });
        let mut picture = RgbaImage::new(size[0] as u32, size[1] as u32);
        for (x, y) in cells {
            let id = self.ids[(y * columns + x) as usize];
            let (image, [right, down]) = match id & 0xff {
                0 => continue,
                25 => (marked(10, 5), [0, 0]),
                id @ 9.. => (
                    crop_imm(&marked(15, 27), 1 + (id - 9) % 2 * 7, 1 + (id - 9) / 2 * 13, 6, 12)
                        .to_image(),
                    [-2, 3],
                ),
                id => (tile(id - 1), [0, 0]),
            };
            let (image, [left, bottom]) = (flipped(image, id), bottom_left(x, y));
            overlay(&mut picture, &image, left + right, bottom + down - i64::from(image.height()));
        }
        picture
    }

    /// With the map as `map.tmx` and as `map.json`.
    fn folder(&self, compression: &str) -> Folder {
        let bytes: Vec<_> = self.ids.iter().flat_map(|it| it.to_le_bytes()).collect();
        let mut packed = Vec::new();
        match compression {
            "zlib" => ZlibEncoder::new(&mut packed, Default::default()).write_all(&bytes).unwrap(),
            "gzip" => GzEncoder::new(&mut packed, Default::default()).write_all(&bytes).unwrap(),
            "zstd" => ruzstd::encoding::compress(
                &bytes[..],
                &mut packed,
                ruzstd::encoding::CompressionLevel::Fastest,
            ),
            _ => packed = bytes,
        }
        let (text, size) = (
            STANDARD.encode(packed),
            format!(r#"width="{}" height="{}""#, self.keys["width"], self.keys["height"]),
        );
        let data = match compression {
            "csv" => format!(
                r#"<data encoding="csv">{}</data>"#,
                json!(self.ids).to_string().trim_matches(['[', ']']).replace(',', ",\r\n")
            ),
            "xml" => format!(
                "<data>{}</data>",
                String::from_iter(
                    self.ids
                        .iter()
                        .map(|id| format!(r#"<tile gid="{id}"/>"#).replace(r#" gid="0""#, ""))
                )
            ),
            _ => {
                format!("<data encoding='base64' compression='{compression}'>\n  {text}\n </data>")
            }
        };
        let attributes = self
            .keys
            .as_object()
            .unwrap()
            .iter()
            .map(|(key, value)| format!("{key}='{}' ", value.to_string().trim_matches('"')));
        let collection = r#"<tileset firstgid="20" tilewidth="10" tileheight="5"><tile id="5"><image source="one.png"/></tile></tileset>"#;
        let sets = format!(
            r#"{}</tileset><tileset firstgid="9" source="sets/tall.tsx"/>{collection}"#,
            crate::SET
        );
        let tmx = format!(
            "\u{feff}<?xml version='1.0'?><!-- a -->\n<map {}>{sets}<layer {size}>{data}</layer></map>",
            String::from_iter(attributes)
        );

        let mut tmj = self.keys.clone();
        tmj["tilesets"] = json!([
            { "firstgid": 1, "image": "set.png", "tilewidth": 8, "tileheight": 8 },
            { "firstgid": 9, "source": "sets\\tall.tsj" },
            { "firstgid": 20, "tilewidth": 10, "tileheight": 5, "tiles": { "5": { "image": "one.png" } } },
        ]);
        tmj["layers"] = json!([{ "type": "tilelayer", "width": tmj["width"], "height": tmj["height"], "data": self.ids }]);
        if !matches!(compression, "csv" | "xml") {
            let layer = &mut tmj["layers"][0];
            (layer["data"], layer["encoding"], layer["compression"]) =
                (text.into(), "base64".into(), compression.into());
        }
        let tall = r#"<tileset tilewidth="6" tileheight="12" margin="1" spacing="1"><tileoffset x="-2" y="3"/><image source="../tall.png"/></tileset>"#;
        let tall_json = json!({ "tilewidth": 6, "tileheight": 12, "margin": 1, "spacing": 1, "tileoffset": { "x": -2, "y": 3 }, "image": "../tall.png" });
        let folder = Folder::new()
            .with_image("tall.png", &marked(15, 27))
            .with_image("one.png", &marked(10, 5));
        folder
            .with("sets/tall.tsx", tall)
            .with("sets/tall.tsj", tall_json)
            .with("map.tmx", tmx)
            .with("map.json", tmj)
    }
}

/// A small map in each encoding, for damaging.
pub fn samples() -> impl Iterator<Item = Folder> {
    ["csv", "xml", "", "zlib", "gzip", "zstd"]
        .into_iter()
        .zip(0..)
        .map(|(it, seed)| Map::random(&mut Rng::with_seed(seed)).folder(it))
}

#[test]
fn every_orientation_order_flip_and_encoding_gives_its_picture() {
    for (seed, compression) in
        (0..240).zip(["csv", "xml", "", "zlib", "gzip", "zstd"].into_iter().cycle())
    {
        let map = Map::random(&mut Rng::with_seed(seed));
        println!("{} in {compression:?}", map.keys);
        let (folder, expected) = (map.folder(compression), map.expected());
        ["map.tmx", "map.json"]
            .into_iter()
            .for_each(|name| assert_alike(&folder.unlit(name), &expected, 0));
    }
}

#[test]
fn a_hexagon_is_turned_in_sixths() {
    let turned = |id| {
        Folder::of_map("", &layer("", "", &[0, 0, 0, 0, 0, 0, 0, id]))
            .replacing("map.tmx", "orthogonal", "hexagonal")
            .unlit("map.tmx")
    };
    assert_alike(&turned(2 | TRANSPOSE | TRANSPOSE >> 1), &turned(2 | FLIP_X | FLIP_Y), 1);
    // The cell's middle is at 16, 8. What was straight above that is now up to the right of it.
    let [red, green, ..] = turned(1 | TRANSPOSE)[(18, 6)].0;
    assert!(red.abs_diff(25) <= 2 && green.abs_diff(4) <= 2, "{red}, {green}");
}

#[test]
fn an_infinite_map_shows_the_chunks_that_have_tiles() {
    let chunk = |[x, y]: [i32; 2], id| {
        format!(r#"<chunk x="{x}" y="{y}" width="2" height="1">0,{id}</chunk>"#)
    };
    let map = |chunks: &[String]| {
        let layer = format!(r#"<layer><data encoding="csv">{}</data></layer>"#, chunks.concat());
        Folder::of_map("", &layer).replacing("map.tmx", "<map", r#"<map infinite="1""#)
    };
    let mut expected = RgbaImage::new(256, 256);
    overlay(&mut expected, &tile(1), 8, 0);
    overlay(&mut expected, &tile(2), 136, 160);
    assert_alike(
        &map(&[chunk([-16, -16], 2), chunk([0, 4], 3), chunk([64, 64], 0)]).unlit("map.tmx"),
        &expected,
        0,
    );

    // Islands that are far apart cost only themselves.
    let mut loaded = Loaded::new(
        map(&[chunk([0, 0], 2), chunk([1_000_000, -1_000_000], 3)])
            .read("map.tmx")
            .unwrap()
            .unlit(),
    )
    .unwrap();
    assert_eq!(Vec::from_iter(loaded.scene.tile_layers_mut().map(|it| it.0.size())), [[16, 16]; 2]);
    (loaded.scene.camera.center, loaded.scene.camera.size_in_pixels) =
        ([8_000_012.0, -7_999_996.0], [8, 8]);
    assert_alike(&loaded.picture(), &tile(2), 0);
}

#[test]
fn groups_pass_on_their_offset_tint_opacity_and_visibility() {
    let inner = layer(r##"offsetx="2" opacity="0.5" tintcolor="#ff8000""##, "", &[8]);
    let hidden = format!(r#"<group visible="0">{}</group>"#, layer("", "", &[1; 24]));
    let picture = Folder::of_map(
        "",
        &format!(
            r##"<group offsety="3" opacity="0.8" tintcolor="#80ffff">{inner}</group>{hidden}"##
        ),
    )
    .unlit("map.tmx");
    let (mut expected, mut tinted) = (RgbaImage::new(50, 35), tile(7));
    tinted.pixels_mut().for_each(|it| it.0 = [it[0] / 2, it[1] / 2, 0, 102]);
    image::imageops::replace(&mut expected, &tinted, 2, 3);
    assert_alike(&picture, &expected, 1);
}

#[test]
fn tile_objects_are_aligned_turned_stretched_and_sorted() {
    let objects = |attributes: &str, objects: &str| {
        Folder::of_map("", &format!("<objectgroup {attributes}>{objects}</objectgroup>"))
    };
    let turned =
        objects("", &format!(r#"<object gid="{}" x="10" y="12" rotation="90"/>"#, 2 | FLIP_X));
    assert_alike(
        &turned.unlit("map.tmx"),
        &pasted(&[(rotate90(&flip_horizontal(&tile(1))), [10, 12])]),
        0,
    );

    let wide = objects("", r#"<object gid="1" x="20" y="12" width="24" height="8"/>"#).replacing(
        "map.tmx",
        "<tileset",
        r#"<tileset objectalignment="center""#,
    );
    assert_alike(
        &wide.unlit("map.tmx"),
        &pasted(&[(RgbaImage::from_fn(24, 8, |x, y| tile(0)[(x / 3, y)]), [8, 8])]),
        0,
    );
    let kept = wide.replacing("map.tmx", "<tileset", r#"<tileset fillmode="preserve-aspect-fit""#);
    assert_alike(&kept.unlit("map.tmx"), &pasted(&[(tile(0), [16, 8])]), 0);

    let three = r#"<object gid="1" x="0" y="12"/><object gid="2" x="2" y="10"/><object gid="3" x="4" y="11" visible="0"/>"#;
    let [lower, upper] = [(tile(0), [0, 4]), (tile(1), [2, 2])];
    assert_alike(&objects("", three).unlit("map.tmx"), &pasted(&[upper.clone(), lower.clone()]), 0);
    assert_alike(
        &objects(r#"draworder="index""#, three).unlit("map.tmx"),
        &pasted(&[lower, upper]),
        0,
    );
}

#[test]
fn a_template_gives_what_its_object_leaves_out() {
    let template = format!(
        r#"<template><tileset firstgid="5" source="set.tsx"/><object name="lamp" type="light" gid="7">{}</object></template>"#,
        properties(&[("radius", "float", "30"), ("intensity", "float", "2")])
    );
    let object = format!(
        r#"<objectgroup><object template="parts/lamp.tx" x="8" y="16">{}</object></objectgroup>"#,
        properties(&[("radius", "int", "50")])
    );
    let set = r#"<tileset tilewidth="8" tileheight="8"><image source="../set.png"/></tileset>"#;
    let folder =
        Folder::of_map("", &object).with("parts/lamp.tx", template).with("parts/set.tsx", set);
    assert_alike(&folder.unlit("map.tmx"), &pasted(&[(tile(2), [8, 8])]), 0);
    let lamp = folder.load("map.tmx").scene.light_mut("lamp").unwrap().clone();
    assert_eq!((lamp.position, lamp.radius, lamp.intensity), ([12.0, 12.0], 50.0, 2.0));
}

#[test]
fn an_image_layer_repeats_and_drops_its_transparent_color() {
    let image = r#"<imagelayer offsetx="3" repeatx="1"><image source="back.png" trans="00000a"/></imagelayer>"#;
    let picture = Folder::of_map("", image).with_image("back.png", &marked(10, 5)).unlit("map.tmx");
    let texel = |x: u32, y| {
        if y < 5 && ((x + 7) % 10, y) != (0, 0) {
            marked(10, 5)[((x + 7) % 10, y)]
        } else {
            [0; 4].into()
        }
    };
    assert_alike(&picture, &RgbaImage::from_fn(51, 32, texel), 0);
}

#[test]
fn tiles_and_tile_objects_animate() {
    let frames = r#"<tile id="0"><animation><frame tileid="3" duration="100"/><frame tileid="5" duration="300"/></animation></tile>"#;
    let layers = layer("", "", &[1 | FLIP_Y])
        + r#"<objectgroup><object gid="1" x="20" y="20"/></objectgroup>"#;
    let mut loaded =
        Loaded::new(Folder::of_map(frames, &layers).read("map.tmx").unwrap().unlit()).unwrap();
    for (seconds, shown) in [(0.05, 3), (0.15, 5), (0.39, 5), (0.41, 3)] {
        loaded.scene.set_time(seconds);
        assert_alike(
            &loaded.picture(),
            &pasted(&[(flip_vertical(&tile(shown)), [0, 0]), (tile(shown), [20, 12])]),
            0,
        );
    }
}

#[test]
fn parallax_counts_from_its_origin_however_the_scene_is_loaded() {
    let layers = format!(
        r#"<group parallaxx="0.5">{}<objectgroup parallaxy="0"><object gid="2" x="16" y="16"/></objectgroup></group>"#,
        layer("", "", &[1])
    );
    let folder = Folder::of_map("", &layers).replacing(
        "map.tmx",
        "<map",
        r#"<map parallaxoriginx="4" parallaxoriginy="10""#,
    );
    // The camera is 20 to the right of the origin, and 6 below it.
    let expected = pasted(&[(tile(0), [10, 0]), (tile(1), [26, 14])]);
    assert_alike(&folder.unlit("map.tmx"), &expected, 0);
    assert_alike(
        &Loaded::new(folder.read("map.tmx").unwrap().unlit().centered()).unwrap().picture(),
        &expected,
        0,
    );

    let mut read = folder.callback();
    let overview = crate::SceneFile::read_with(
        "map.tmx",
        crate::ReadOptions::new().with_files(&mut read).with_overview(true),
    );
    assert_alike(
        &Loaded::new(overview.unwrap().unlit()).unwrap().picture(),
        &pasted(&[(tile(0), [0, 0]), (tile(1), [16, 8])]),
        0,
    );
}

#[test]
fn a_game_finds_layers_tiles_and_objects_by_name() {
    let start = format!(
        r#"<objectgroup offsetx="1"><object name="a &amp; &lt;b>" type="spawn" x="5" y="6">{}</object></objectgroup>"#,
        properties(&[("lives", "int", "3"), ("say", "string", "007")])
    );
    let file = Folder::of_map(
        "",
        &format!(
            r#"{}<group name="front">{}</group>{start}"#,
            layer("", "", &[1]),
            layer("", "", &[0, 2])
        ),
    )
    .read("map.tmx");
    let mut loaded = Loaded::new(file.unwrap().unlit()).unwrap();
    let (object, unused) =
        (loaded.scene.level_objects()[0].clone(), loaded.scene.level_tile("set", 6).unwrap());
    assert_eq!((&*object.name, &*object.class, object.position), ("a & <b>", "spawn", [6.0, 6.0]));
    assert_eq!(object.properties, [("lives".into(), "3".into()), ("say".into(), "007".into())]);
    assert_eq!(
        (loaded.scene.level_tile("set", 8), loaded.scene.level_bounds()),
        (None, Some([[0.0; 2], [49.0, 32.0]]))
    );
    loaded
        .scene
        .level_layers_mut("front")
        .for_each(|(layer, _)| layer.set([1, 0], unused).unwrap());
    assert_alike(
        &crop_imm(&loaded.picture(), 0, 0, 48, 32).to_image(),
        &pasted(&[(tile(0), [0, 0]), (tile(6), [8, 0])]),
        0,
    );
}

#[test]
fn each_kind_of_thing_that_is_skipped_is_reported_once() {
    let text = r#"<objectgroup name="signs"><object id="4"><text>Hi</text></object><object id="5"><text>Ho</text></object></objectgroup>"#;
    let loaded =
        Folder::of_map("", &format!("{text}{}", layer(r#"mode="screen""#, "", &[1]).repeat(2)))
            .load("map.tmx");
    assert_eq!(
        [r#"map.tmx: layer "signs": object 4: text"#, "screen", "no lights", ""]
            .map(|it| loaded.warns(it)),
        [1, 1, 1, 3]
    );
}
