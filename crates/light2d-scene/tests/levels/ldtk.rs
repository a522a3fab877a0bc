//! LDtk's projects.

use std::io::Write;

use fastrand::Rng;
use image::{
    Rgba, RgbaImage,
    imageops::{crop_imm, overlay},
};
use serde_json::{Value, json};

use crate::{
    Folder, assert_alike, marked,
    tiled::{FLIP_X, FLIP_Y, flipped, tile},
};

const GRAY: Rgba<u8> = Rgba([16, 32, 48, 255]);

/// A layer of 6 × 4 cells, with some keys added.
fn layer(keys: Value) -> Value {
    let mut layer = json!({ "__identifier": "Ground", "__cWid": 6, "__cHei": 4, "__gridSize": 8, "__tilesetDefUid": 2, "layerDefUid": 1 });
    layer.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    layer
}

fn level(name: &str, [x, y]: [i32; 2], layers: &[Value]) -> Value {
    json!({ "identifier": name, "worldX": x, "worldY": y, "pxWid": 48, "pxHei": 32, "__bgColor": "#102030", "layerInstances": layers })
}

fn project(levels: &[Value]) -> Value {
    let values = json!([
        { "value": 2, "identifier": "dirt", "color": "#804000", "groupUid": 7 },
        { "value": 1, "identifier": "water", "color": "#0040ff" },
        { "value": 3, "identifier": "Walls", "color": "#808080" },
    ]);
    json!({
        "jsonVersion": "1.5.3", "worldLayout": "Free", "levels": levels,
        "defs": {
            "layers": [{ "uid": 1, "identifier": "Ground", "gridSize": 8, "intGridValues": values, "intGridValuesGroups": [{ "uid": 7, "identifier": "Solid" }] }],
            "tilesets": [{ "uid": 2, "identifier": "Set", "relPath": "set.png", "pxWid": 32, "pxHei": 16, "tileGridSize": 8 }],
            "entities": [{ "uid": 3, "renderMode": "Ellipse", "tileRenderMode": "Stretch", "nineSliceBorders": [2, 3, 2, 1] }],
        },
    })
}

fn placed(id: u32, [x, y]: [i64; 2]) -> Value {
    json!({ "px": [x, y], "src": [id % 4 * 8, id / 4 * 8] })
}

fn entity(kind: &str, [x, y, width, height]: [i32; 4], fields: Value) -> Value {
    let fields: Vec<_> = fields
        .as_object()
        .unwrap()
        .iter()
        .map(|(key, value)| json!({ "__identifier": key, "__value": value }))
        .collect();
    json!({ "__identifier": kind, "defUid": 3, "px": [x, y], "__pivot": [0.5, 1], "width": width, "height": height, "fieldInstances": fields })
}

/// A project that has some of everything, for damaging.
pub fn sample() -> Folder {
    let mut lamp = entity(
        "Light",
        [20, 20, 24, 24],
        json!({ "color": "#ff8000", "cone_outer": 90, "polygon": [] }),
    );
    lamp["__tile"] = json!({ "tilesetUid": 2, "x": 0, "y": 0, "w": 8, "h": 8 });
    let tiles = [placed(1, [0, 0]), placed(2, [0, 0]), placed(3, [5, 3])];
    let mut room = level(
        "Room",
        [0, 0],
        &[layer(
            json!({ "entityInstances": [lamp], "autoLayerTiles": tiles, "intGridCsv": vec![2; 24] }),
        )],
    );
    (room["bgRelPath"], room["bgPos"]) = ("set.png".into(), "Repeat".into());
    room["__bgPos"] = json!({ "topLeftPx": [0, 0], "scale": [1, 1], "cropRect": [0, 0, 32, 16] });
    let mut project = project(&[room]);
    project["defs"]["entities"][0]["tileRenderMode"] = "NineSlice".into();
    project["defs"]["tilesets"][0]["relPath"] = "set.aseprite".into();
    let mut folder = Folder::new().with("world.ldtk", format!("{project:#}"));
    folder.0.insert("set.aseprite".into(), aseprite(&marked(32, 16)));
    folder
}

#[test]
fn stacked_loose_and_faint_tiles_keep_their_order() {
    for seed in 0..60 {
        let (random, mut expected) =
            (&mut Rng::with_seed(seed), RgbaImage::from_pixel(48, 32, GRAY));
        let mut layers = [[0, 0], [3, -2]].map(|[right, down]| {
            let tile = |_| {
                let (id, flips, alpha) = (random.u32(..8), random.usize(..4), if random.u8(..8) == 0 { 0.6 } else { 1.0 });
                let [x, y] = [3, 2].map(|cells| 8 * random.i64(0..cells) + if random.u8(..8) == 0 { random.i64(-4..5) } else { 0 });
                let mut image = flipped(tile(id), [0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y][flips]);
                image.pixels_mut().for_each(|it| it[3] = (255.0 * alpha) as u8);
                overlay(&mut expected, &image, x + right, y + down);
                let mut saved = placed(id, [x, y]);
                (saved["f"], saved["a"]) = (flips.into(), alpha.into());
                saved
            };
            layer(json!({ "autoLayerTiles": Vec::from_iter((0..seed).map(tile)), "__pxTotalOffsetX": right, "__pxTotalOffsetY": down }))
        });
        layers.reverse();
        assert_alike(
            &Folder::new().with("a.ldtk", project(&[level("A", [0, 0], &layers)])).unlit("a.ldtk"),
            &expected,
            3,
        );
    }
}

#[test]
fn a_world_lays_out_its_levels_and_one_can_be_chosen() {
    let room = |name, place, id| {
        level(name, place, &[layer(json!({ "gridTiles": [placed(id, [0, 0])] }))])
    };
    let (mut cellar, mut apart) = (room("Cellar", [0, 0], 3), room("B", [48, -8], 2));
    cellar["worldDepth"] = (-1).into();
    let folder = Folder::new().with("levels/b.ldtkl", &apart);
    (apart["layerInstances"], apart["externalRelPath"]) = (Value::Null, "levels/b.ldtkl".into());
    let mut saved = project(&[]);
    saved["worlds"] = json!([
        { "identifier": "Town", "worldLayout": "Free", "levels": [room("A", [0, 0], 1), apart, cellar] },
        { "identifier": "Row", "worldLayout": "LinearHorizontal", "levels": [room("C", [-1, -1], 4), room("D", [-1, -1], 5)] },
    ]);
    let folder = folder.with("a.ldtk", saved);
    for (keys, size, tiles) in [
        (json!({}), (96, 40), &[(1, [0, 8]), (2, [48, 0])][..]),
        (json!({ "name": "B" }), (48, 32), &[(2, [0, 0])]),
        (json!({ "depth": -1 }), (48, 32), &[(3, [0, 0])]),
        (json!({ "name": "Row" }), (128, 32), &[(4, [0, 0]), (5, [80, 0])]),
    ] {
        let picture = folder.clone().lit_by("a.ldtk", keys).unlit("scene.json");
        assert_eq!(picture.dimensions(), size);
        tiles.iter().for_each(|&(id, [x, y])| {
            assert_alike(&crop_imm(&picture, x, y, 8, 8).to_image(), &tile(id), 0)
        });
    }
    let loaded = folder.load("a.ldtk");
    assert_eq!([r#"world "Row""#, r#"level "Cellar""#].map(|it| loaded.warns(it)), [1, 1]);
    folder
        .clone()
        .lit_by("a.ldtk", json!({ "name": "E" }))
        .refuses("scene.json", &["a.ldtk", "Town, Row, A, B"]);
    folder.refuses("levels/b.ldtkl", &["open the .ldtk file"]);
}

#[test]
fn a_switch_that_one_level_turns_on_stays_on() {
    let levels = [false, true, false].map(|is_on| {
        let mut room = level("A", [0, 0], &[]);
        room["fieldInstances"] = json!([{ "__identifier": "bounce", "__value": is_on }]);
        room
    });
    let has_bounce = |levels| {
        Folder::new().with("a.ldtk", project(levels)).load("a.ldtk").scene.bounce.is_some()
    };
    assert!(has_bounce(&levels) && !has_bounce(&levels[..1]));
}

#[test]
fn an_entity_fills_its_rectangle_in_each_render_mode() {
    // The entity is 16 × 24, and its pivot is the middle of its bottom edge. Each function gives a pixel's texel.
    type Texel = fn(u32, u32) -> Option<(u32, u32)>;
    let modes: [(_, Texel); 6] = [
        ("Stretch", |x, y| Some((x / 2, y / 3))),
        ("FitInside", |x, y| Some((x / 2, y.checked_sub(8)? / 2))),
        ("Repeat", |x, y| Some((x % 8, y % 8))),
        ("FullSizeUncropped", |x, y| {
            Some((x.checked_sub(4).filter(|&it| it < 8)?, y.checked_sub(16)?))
        }),
        ("FullSizeCropped", |x, y| {
            Some((x.checked_sub(4).filter(|&it| it < 8)?, y.checked_sub(16)?))
        }),
        ("NineSlice", |x, y| {
            Some((
                if x < 1 {
                    x
                } else if x < 13 {
                    1 + (x - 1) % 4
                } else {
                    x - 8
                },
                if y < 2 {
                    y
                } else if y < 22 {
                    2 + (y - 2) % 4
                } else {
                    y - 16
                },
            ))
        }),
    ];
    for (mode, texel) in modes {
        let mut chest = entity("Chest", [8, 24, 16, 24], json!({}));
        chest["__tile"] = json!({ "tilesetUid": 2, "x": 8, "y": 8, "w": 8, "h": 8 });
        let folder = Folder::new().with(
            "a.ldtk",
            project(&[level("A", [0, 0], &[layer(json!({ "entityInstances": [chest] }))])]),
        );
        let expected = RgbaImage::from_fn(48, 32, |x, y| {
            texel(x, y).filter(|_| x < 16 && y < 24).map_or(GRAY, |it| tile(5)[it])
        });
        println!("{mode}");
        assert_alike(&folder.replacing("a.ldtk", "Stretch", mode).unlit("a.ldtk"), &expected, 0);
    }
}

#[test]
fn values_of_an_int_grid_are_solid_by_name_and_join_across_levels() {
    let grid =
        |row: [u32; 6]| [layer(json!({ "intGridCsv": ([[0; 6], row, [0; 6], [0; 6]].concat()) }))];
    let folder = Folder::new().with(
        "a.ldtk",
        project(&[
            level("A", [0, 0], &grid([1, 0, 0, 0, 2, 3])),
            level("B", [48, 0], &grid([3, 2, 0, 0, 0, 0])),
        ]),
    );
    let loaded = folder.load("a.ldtk");
    assert_eq!(
        Vec::from_iter(loaded.scene.occluders().iter().flat_map(|it| it.paths()).map(<[_]>::len)),
        [4]
    );
    assert_eq!(
        [4.0, 31.0, 33.0, 48.0, 63.0, 65.0].map(|x| loaded.is_open([x, 0.0], [x, 30.0])),
        [true, true, false, false, false, true]
    );
    // With no tiles, its colours are the picture.
    assert_eq!(loaded.picture()[(4, 12)].0, [0, 0x40, 0xff, 255]);

    let tiles =
        json!({ "Ground": { "water": { "solid": true, "light": true }, "3": { "solid": false } } });
    let loaded = folder.lit_by("a.ldtk", json!({ "tiles": tiles })).load("scene.json");
    assert_eq!(
        [4.0, 36.0, 44.0].map(|x| loaded.is_open([x, 0.0], [x, 30.0])),
        [false, false, true]
    );
    assert_eq!((loaded.scene.lights()[0].position, loaded.warns("trapped")), ([4.0, 12.0], 1));
}

#[test]
fn entities_and_notes_on_tiles_are_lights_and_occluders() {
    let corners = json!([{ "cx": 0, "cy": 0 }, { "cx": 2, "cy": 0 }, { "cx": 0, "cy": 1 }]);
    let entities = [
        entity(
            "Light",
            [20, 40, 40, 40],
            json!({ "Color": "#ff0000", "radius": null, "SourceRadius": 3, "name": "42", "polygon": [] }),
        ),
        entity("Light", [4, 8, 8, 8], json!({ "polygon": corners })),
        entity("Occluder", [40, 32, 8, 8], json!({ "height": 5 })),
    ];
    let mut room = level(
        "A",
        [100, 0],
        &[
            layer(json!({ "entityInstances": entities })),
            layer(json!({ "gridTiles": [placed(1, [8, 0]), placed(2, [24, 24])] })),
        ],
    );
    room["fieldInstances"] = json!([{ "__identifier": "ambient", "__value": "#ffffff" }]);
    let mut saved = project(&[room]);
    // LDtk escapes a line break twice.
    saved["defs"]["tilesets"][0]["customData"] =
        json!([{ "tileId": 1, "data": r#"{\n"light": {"radius": 9}\n}"# }]);
    saved["defs"]["tilesets"][0]["enumTags"] = json!([{ "enumValueId": "Solid", "tileIds": [2] }]);
    let mut loaded = Folder::new().with("a.ldtk", saved).load("a.ldtk");
    assert_eq!(loaded.warnings, [""; 0]);
    let lights = loaded.scene.lights();
    assert_eq!(
        Vec::from_iter(lights.iter().map(|it| (it.position, it.radius))),
        [([112.0, 4.0], 9.0), ([120.0, 20.0], 20.0), ([104.0, 4.0], 64.0)]
    );
    assert_eq!(
        lights[2].shape,
        light2d_core::Shape::polygon([[0.0, 0.0], [16.0, 0.0], [0.0, 8.0]])
    );
    assert_eq!(
        Vec::from_iter(loaded.scene.occluders().iter().map(|it| it.height)),
        [f32::INFINITY, 5.0]
    );
    assert_eq!(loaded.scene.ambient, light2d_core::Color::WHITE);
    assert_eq!(
        loaded.scene.light_mut("42").map(|it| (it.source_radius, it.color.g)),
        Some((3.0, 0.0))
    );
}

/// An Aseprite file that shows an image, under a red layer in a hidden group.
fn aseprite(image: &RgbaImage) -> Vec<u8> {
    let words = |words: &[u16]| Vec::from_iter(words.iter().flat_map(|it| it.to_le_bytes()));
    let chunk = |kind: u16, body: Vec<u8>| {
        [(6 + body.len() as u32).to_le_bytes().to_vec(), words(&[kind]), body].concat()
    };
    let layer =
        |flags, kind, depth| chunk(0x2004, words(&[flags, kind, depth, 0, 0, 0, 255, 0, 0]));
    let cel = |layer, image: &RgbaImage| {
        let mut body = [
            words(&[layer, 0, 0]),
            vec![255],
            words(&[2]),
            vec![0; 7],
            words(&[image.width() as u16, image.height() as u16]),
        ]
        .concat();
        flate2::write::ZlibEncoder::new(&mut body, Default::default()).write_all(image).unwrap();
        chunk(0x2005, body)
    };
    let chunks = [
        layer(1, 0, 0),
        layer(0, 1, 0),
        layer(1, 0, 1),
        cel(0, image),
        cel(2, &RgbaImage::from_pixel(9, 9, [255, 0, 0, 255].into())),
    ]
    .concat();
    let mut file = words(&[0, 0, 0xa5e0, 1, image.width() as u16, image.height() as u16, 32, 1]);
    file.resize(128, 0);
    [
        file,
        (16 + chunks.len() as u32).to_le_bytes().to_vec(),
        words(&[0xf1fa, 5, 100, 0, 5, 0]),
        chunks,
    ]
    .concat()
}

#[test]
fn an_aseprite_file_is_a_tile_set_as_its_picture_is() {
    assert_alike(
        &sample().unlit("world.ldtk"),
        &sample().replacing("world.ldtk", "set.aseprite", "set.png").unlit("world.ldtk"),
        0,
    );
    // The background repeats from the level's corner.
    assert_eq!(sample().unlit("world.ldtk")[(40, 30)], marked(32, 16)[(8, 14)]);
}
