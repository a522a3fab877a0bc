//! Past a limit the program refuses, where it would otherwise run out of memory or time.

#![cfg(target_os = "linux")]

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use image::GrayImage;
use serde_json::json;

use crate::program::{scene, stderr};

/// Renders a scene with some memory and a minute of the processor.
fn render_within(mebibytes: u32, folder: &Path) -> Output {
    let script =
        r#"ulimit -v "$1" && ulimit -t 60 && exec "$0" render scene.json -b cpu -o out.png"#;
    let arguments = ["-c", script, env!("CARGO_BIN_EXE_light2d"), &(1024 * mebibytes).to_string()];
    Command::new("sh").args(arguments).current_dir(folder).output().unwrap()
}

/// What the program says of a scene, with 1 GiB of memory.
fn refusal(folder: &Path) -> String {
    let output = render_within(1024, folder);
    assert_eq!(output.status.code(), Some(1), "{}", stderr(&output));
    stderr(&output)
}

/// A scene of 1920 × 1080 with lists in which one entry repeats.
fn repeating(lists: &[(&str, &str, usize)]) -> String {
    let list = |&(key, entry, count): &(&str, &str, usize)| {
        format!(r#", "{key}": [{}]"#, vec![entry; count].join(","))
    };
    format!(
        r#"{{"version": 1, "size": [1920, 1080]{}}}"#,
        lists.iter().map(list).collect::<String>()
    )
}

#[test]
fn a_scene_that_asks_for_too_much_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let wide = r#"{"position": [0, 0], "radius": 5000}"#;
    let shadowed = r#"{"position": [0, 0], "radius": 40, "shadows": true}"#;
    let rows = [vec!["#".repeat(16_000)], vec![String::new(); 16_000]].concat();
    let grid = json!({ "tiles": { "rows": rows, "tile_size": [1, 1] } }).to_string();
    for (lists, message) in [
        (&[("lights", wide, 100_000)][..], "too many entries in the tiles' light lists"),
        (&[("suns", r#"{"direction": 0}"#, 20_000)], "too many entries in the tiles' light lists"),
        (
            &[("sprites", "{}", 3_000_000)],
            "`sprites` has 3000000 entries, but may have at most 1000000",
        ),
        (
            &[("occluders", r#"{"circle": 1}"#, 200_000)],
            "occluders[131072]: a scene may have at most 4194304 points",
        ),
        (
            &[("occluders", &grid, 9)],
            "occluders[0]: tiles: a scene may have at most 134217728 tiles",
        ),
        (&[("lights", shadowed, 20_000), ("occluders", r#"{"circle": 9}"#, 1000)], "too many "),
    ] {
        fs::write(folder.path().join("scene.json"), repeating(lists)).unwrap();
        let error = refusal(folder.path());
        assert!(error.contains(message), "{error}");
    }
    fs::File::create(folder.path().join("scene.json")).unwrap().set_len(1 << 32).unwrap();
    assert!(refusal(folder.path()).contains("a scene file may have at most 128 MiB"));
}

#[test]
fn images_are_refused_by_their_headers() {
    let folder = tempfile::tempdir().unwrap();
    let refusal_of = |names: &[String]| {
        let sprites: Vec<_> = names.iter().map(|name| json!({ "texture": name })).collect();
        fs::write(folder.path().join("scene.json"), scene(json!({ "sprites": sprites }))).unwrap();
        refusal(folder.path())
    };
    GrayImage::new(20_000, 1).save(folder.path().join("long.png")).unwrap();
    assert!(
        refusal_of(&["long.png".into()])
            .contains("long.png: it is 20000 × 1, but may have at most")
    );

    let large = folder.path().join("large.png");
    GrayImage::new(2048, 2048).save(&large).unwrap();
    let names: Vec<_> = (0..257).map(|number| format!("{number}.png")).collect();
    names.iter().for_each(|name| fs::hard_link(&large, folder.path().join(name)).unwrap());
    assert!(refusal_of(&names).contains("at most 1073741824 pixels in its images"));
}

#[test]
fn the_largest_picture_fits_in_a_gibibyte_and_is_refused_in_a_quarter_of_that() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("scene.json"),
        scene(json!({ "size": [8192, 8192], "sprites": [] })),
    )
    .unwrap();
    let refused = render_within(256, folder.path());
    assert_eq!(refused.status.code(), Some(1));
    assert!(
        stderr(&refused).contains("memory for a picture of 8192 × 8192"),
        "{}",
        stderr(&refused)
    );
    let drawn = render_within(1024, folder.path());
    assert!(drawn.status.success(), "{}", stderr(&drawn));
}

#[test]
fn an_image_that_does_not_fit_in_memory_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let file = fs::File::create(folder.path().join("deep.png")).unwrap();
    let mut encoder = png::Encoder::new(file, 16_384, 8192);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_depth(png::BitDepth::Sixteen);
    encoder.write_header().unwrap().write_chunk(png::chunk::IDAT, &[0x78, 0x01]).unwrap();
    let text = scene(json!({ "sprites": [{ "texture": "deep.png" }] }));
    fs::write(folder.path().join("scene.json"), text).unwrap();
    let error = refusal(folder.path());
    assert!(error.contains("deep.png: there is not enough memory"), "{error}");
}

#[test]
fn a_level_that_asks_for_too_much_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("scene.json", r#"{"version": 1, "level": {"file": "a.tmx"}}"#);
    write("wide.tx", &format!(r#"<template><object name="{}"/></template>"#, "a".repeat(1 << 20)));
    write("round.tx", r#"<template><object template="round.tx"/></template>"#);
    // Each block of a stream that has been flushed in full stands alone, so these unpack to 4 GiB.
    let (mut deflater, mut block) =
        (flate2::Compress::new(flate2::Compression::best(), false), Vec::with_capacity(1 << 16));
    deflater.compress_vec(&vec![0; 1 << 20], &mut block, flate2::FlushCompress::Full).unwrap();
    let bomb = base64::Engine::encode(
        &base64::prelude::BASE64_STANDARD,
        [vec![0x78, 0x9c], block.repeat(4096)].concat(),
    );
    let packed = |side: u32| {
        format!(
            r#"<layer width="{side}" height="{side}"><data encoding="base64" compression="zlib">{bomb}</data></layer>"#
        )
    };
    let objects = |template: &str| {
        format!(
            "<objectgroup>{}</objectgroup>",
            format!(r#"<object template="{template}"/>"#).repeat(10_000)
        )
    };
    for (inside, message) in [
        (packed(16), "it must have 16 × 16 tiles, but it has more"),
        (packed(8192), "it must have 8192 × 8192 tiles, but it has more"),
        (packed(32_768), "at most 67108864 cells"),
        (objects("round.tx"), "in a circle"),
        (objects("wide.tx"), "inherited properties"),
        (r#"<tileset tilewidth="1" tileheight="1"><image source="a.png" width="16384" height="16384"/></tileset>"#.into(), "tiles in its sets"),
        (format!("<objectgroup>{}</objectgroup>", r#"<object x="1"/>"#.repeat(3_000_000)), "elements in one file"),
    ] {
        write("a.tmx", &format!(r#"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">{inside}</map>"#));
        let said = refusal(folder.path());
        assert!(said.contains("a.tmx") && said.contains(message), "{said}");
    }
}
