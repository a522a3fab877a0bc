//! The program on the manual's own levels.

use std::{fs, path::Path};

use image::RgbaImage;
use serde_json::Value;
use tempfile::TempDir;

use crate::program::{light2d, stderr};

/// A copy of the manual's levels.
pub fn levels() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in fs::read_dir("../../docs/levels").unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    folder
}

/// Runs a command that must succeed, and returns its output and its warnings.
#[track_caller]
pub fn run(folder: &Path, arguments: &str) -> [String; 2] {
    let output = light2d(folder, arguments).output().unwrap();
    assert!(output.status.success(), "{}", stderr(&output));
    [String::from_utf8_lossy(&output.stdout).into(), stderr(&output)]
}

#[track_caller]
pub fn refusal(folder: &Path, arguments: &str) -> String {
    let output = light2d(folder, arguments).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{}", stderr(&output));
    stderr(&output)
}

#[track_caller]
fn picture(folder: &Path, arguments: &str) -> RgbaImage {
    let [_, warnings] = run(folder, &format!("render {arguments} -o out.png"));
    assert!(!warnings.contains("warning"), "{warnings}");
    image::open(folder.join("out.png")).unwrap().into_rgba8()
}

fn mean_difference(one: &RgbaImage, other: &RgbaImage) -> f64 {
    assert_eq!(one.dimensions(), other.dimensions());
    one.iter().zip(&**other).map(|(one, other)| f64::from(one.abs_diff(*other))).sum::<f64>()
        / (one.len() as f64 * 0.75)
}

fn edit(path: &Path, old: &str, new: &str) {
    fs::write(path, fs::read_to_string(path).unwrap().replacen(old, new, 1)).unwrap();
}

#[test]
fn the_editors_file_for_a_level_is_pointed_out() {
    let folder = levels();
    let scene = r#"{ "version": 1, "level": { "file": "crypt.tmx" } }"#;
    fs::write(folder.path().join("crypt.light2d.json"), scene).unwrap();
    let [_, warnings] = run(folder.path(), "render crypt.tmx --unlit -b cpu -o out.png");
    assert!(warnings.contains("is in crypt.light2d.json"), "{warnings}");
    picture(folder.path(), "crypt.light2d.json --unlit -b cpu");
}

#[test]
fn a_level_is_drawn_whole_at_one_pixel_a_texel_unless_told_otherwise() {
    let folder = levels();
    let whole = picture(folder.path(), "crypt.tmx --unlit -b cpu");
    assert_eq!(whole.dimensions(), (480, 272));
    assert_eq!(picture(folder.path(), "crypt.ldtk --unlit -b cpu --level Crypt"), whole);
    let part = picture(folder.path(), "crypt.tmx --unlit -b cpu --view 33,20,15,9 --scale 3");
    assert_eq!(part, RgbaImage::from_fn(45, 27, |x, y| whole[(33 + x / 3, 20 + y / 3)]));
    assert!(mean_difference(&picture(folder.path(), "crypt.ldtk -b cpu"), &whole) > 20.0);
    assert!(
        refusal(folder.path(), "render crypt.tmx -b cpu -o out.png --scale 40").contains("--scale")
    );
    assert!(
        run(folder.path(), "bench crypt.ldtk -b cpu --frames 1 --view 0,0,16,16 --json")[0]
            .contains("frame_ms")
    );
}

#[test]
fn an_unlit_level_is_clear_where_it_has_nothing_on_every_back_end() {
    let folder = levels();
    ["Floor", "Walls"].iter().for_each(|name| {
        edit(&folder.path().join("crypt.tmx"), &format!(r#"name="{name}""#), r#"visible="0""#)
    });
    edit(&folder.path().join("crypt.tmx"), r#"name="Props""#, r#"opacity="0.5""#);
    let expected = picture(folder.path(), "crypt.tmx --unlit -b cpu");
    assert!(
        expected.pixels().all(|it| matches!(it[3], 0 | 127 | 128))
            && expected.pixels().any(|it| it[0] == 255)
    );
    for backend in ["gl", "wgpu"]
        .into_iter()
        .filter(|&it| it != "gl" || light2d_offscreen::Backend::Gl.is_supported())
    {
        let drawn = picture(folder.path(), &format!("crypt.tmx --unlit -b {backend}"));
        assert!(
            drawn.iter().zip(&*expected).all(|(one, other)| one.abs_diff(*other) <= 2),
            "{backend}"
        );
    }
}

#[test]
fn a_level_with_more_tiles_than_a_frame_holds_is_drawn_in_parts() {
    let (folder, row) = (levels(), "1,2,".repeat(750));
    let map = format!(
        r#"<map orientation="orthogonal" width="1500" height="1400" tilewidth="1" tileheight="1"><tileset tilewidth="1" tileheight="1">
        <image source="two.png"/></tileset><layer width="1500" height="1400"><data encoding="csv">{}</data></layer></map>"#,
        row.repeat(1400)
    );
    let two = RgbaImage::from_fn(2, 1, |x, _| [255 * x as u8, 9, 9, 255].into());
    two.save(folder.path().join("two.png")).unwrap();
    fs::write(folder.path().join("large.tmx"), map).unwrap();
    assert!(
        picture(folder.path(), "large.tmx --unlit -b cpu")
            == RgbaImage::from_fn(1500, 1400, |x, _| two[(x % 2, 0)])
    );
}

#[test]
fn a_trapped_light_is_named_and_a_levels_files_are_never_written() {
    let folder = levels();
    edit(&folder.path().join("crypt.tmx"), r#"y="-8""#, r#"y="-50""#);
    let [_, warnings] = run(folder.path(), "render crypt.tmx -b cpu -o out.png --view 0,0,1,1");
    assert!(
        warnings.contains(r#"crypt.tmx: layer "Things": object 2: the light at 352, 6 is trapped"#),
        "{warnings}"
    );
    for command in [
        "render crypt.tmx -o crypt.png",
        "bake crypt.ldtk -o crypt.png",
        "render crypt.tmx -o crypt.tsx",
    ] {
        assert!(refusal(folder.path(), command).contains("same file as the input"), "{command}");
    }
}

#[test]
fn baked_light_looks_as_live_light_does() {
    let folder = levels();
    // A scene whose y is up, with a light that stays live.
    let ball = r#"{"texture": "crypt.png", "region": [32, 32, 16, 16], "size": [32, 32], "position": [-10, -12], "generate_normals": true}"#;
    let room = format!(
        r#""size": [96, 64], "camera": {{"center": [5, 3]}}, "bounce": {{"reach": 80}}, "sprites": [{{"size": [200, 200]}}, {ball}],
        "occluders": [{{"rectangle": [6, 20], "position": [20, 15], "albedo": [1, 0, 0]}}],
        "lights": [{{"position": [-10, 20], "radius": 70, "shadows": true, "source_radius": 4}}, {{"position": [40, -20], "radius": 30, "dynamic": true}}]"#
    );
    for (keys, flags, most) in [
        (&*room, "", 1.5),
        (r#""level": {"file": "crypt.tmx"}"#, "", 3.0),
        (&room.replace("generate_normals", "lit"), " --plain --texel 1", 1.0),
    ] {
        fs::write(folder.path().join("live.json"), format!(r#"{{"version": 1, {keys}}}"#)).unwrap();
        let [key, _] = run(folder.path(), &format!("bake live.json -b cpu -o light.png{flags}"));
        fs::write(folder.path().join("baked.json"), format!(r#"{{"version": 1, {keys}, {key}}}"#))
            .unwrap();
        let difference = mean_difference(
            &picture(folder.path(), "live.json -b cpu"),
            &picture(folder.path(), "baked.json -b cpu"),
        );
        assert!(difference < most, "{difference} with {key}");
        // A scene that has a lightmap is baked from its lights again.
        assert_eq!(
            run(folder.path(), &format!("bake baked.json -b cpu -o light.png{flags}"))[0],
            key
        );
    }
    fs::create_dir(folder.path().join("maps")).unwrap();
    fs::rename(folder.path().join("live.json"), folder.path().join("maps/live.json")).unwrap();
    edit(&folder.path().join("maps/live.json"), "crypt", "../crypt");
    assert!(
        run(folder.path(), "bake maps/live.json -b cpu -o light.png --texel 9")[0]
            .contains(r#""../light.png""#)
    );
    assert!(
        refusal(folder.path(), "bake crypt.tmx -b cpu -o light.png --texel 0.1")
            .contains("larger --texel")
    );
}

#[test]
fn the_shipped_types_are_those_that_the_program_writes() {
    let folder = levels();
    let read = |name: &str| {
        fs::read_to_string(folder.path().join(name)).unwrap().parse::<Value>().unwrap()
    };
    run(folder.path(), "types -o types.json");
    assert_eq!(read("types.json"), read("tiled-types.json"));

    let mut bare = read("crypt.ldtk");
    (bare["defs"]["entities"], bare["defs"]["levelFields"], bare["nextUid"]) =
        (Value::Array(Vec::new()), Value::Array(Vec::new()), 6.into());
    fs::write(folder.path().join("bare.ldtk"), bare.to_string()).unwrap();
    run(folder.path(), "types bare.ldtk -o lit.ldtk");
    assert_eq!(read("lit.ldtk"), read("crypt.ldtk"));
    for (arguments, message) in [
        ("-o lit.ldtk", "is there already"),
        ("-o new.ldtk", "give the project"),
        ("lit.ldtk -o ../a.ldtk", "beside"),
    ] {
        assert!(refusal(folder.path(), &format!("types {arguments}")).contains(message));
    }
    run(folder.path(), "types lit.ldtk -o again.ldtk");
    assert_eq!(read("again.ldtk")["defs"], read("lit.ldtk")["defs"]);
}
