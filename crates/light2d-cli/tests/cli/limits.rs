//! Past a limit the program refuses, where it would otherwise run out of memory or time.

#![cfg(target_os = "linux")]

use std::{fs, path::Path, process::Command};

use image::GrayImage;
use light2d::{Camera, Color, ColorSpace, Frame, Light, Lighting, Material, Occluder, Sprite};
use serde_json::json;

use crate::{
    gpus,
    program::{scene, stderr},
};

/// What the program says of a scene, with 1 GiB of memory and a minute of the processor.
fn refusal(folder: &Path) -> String {
    let script =
        r#"ulimit -v 1048576 && ulimit -t 60 && exec "$0" render scene.json -b cpu -o out.png"#;
    let mut command = Command::new("sh");
    let output = command
        .args(["-c", script, env!("CARGO_BIN_EXE_light2d")])
        .current_dir(folder)
        .output()
        .unwrap();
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
fn no_driver_drops_lights_without_a_sign() {
    let mut frame = Frame::new();
    let floor = Sprite::new(Material::new(), [0.0; 2]);
    // Each is passed over, so that every pixel looks at all their edges.
    let kerbs = vec![Occluder::circle(3.0).with_position([10.0, 0.0]).with_height(0.1); 60];
    for mut device in gpus() {
        for (count, shadows) in [(50_000, false), (100_000, false), (200, true)] {
            let light = Light::new([20.0, 0.0], 1e4).with_intensity(0.4 / count as f32);
            let lights = vec![light.with_shadows(shadows).with_source_radius(3.0); count];
            let lighting =
                Lighting::new(&lights).with_occluders(&kerbs).with_color_space(ColorSpace::Gamma);
            frame.build(&Camera::new([1, 1]), &lighting, |canvas| canvas.sprite(&floor)).unwrap();
            let is_capped = device.adapter().contains("llvmpipe") && count != 50_000;
            match device.picture(&frame, Color::BLACK).map(|picture| picture[(0, 0)].0) {
                Ok([101..=103, 101..=103, 101..=103, 255]) => {}
                Ok([255, 0, 255, 255]) if is_capped && shadows => {}
                Err(error) if is_capped && error.to_string().contains("lights in one tile") => {}
                other => panic!("{count} on {}: {other:?}", device.adapter()),
            }
        }
    }
}
