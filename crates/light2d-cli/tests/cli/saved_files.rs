//! Scene files as people and their programs really save them.

use std::fs;

use serde_json::{Value, json};

use crate::program::{light2d, reds, render, scene, stderr};

#[test]
fn a_byte_order_mark_and_crlf_change_nothing() {
    let text = fs::read_to_string(art::scenes().join("cocos.json")).unwrap();
    let from_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(render(from_windows).unwrap(), render(text).unwrap());
}

#[test]
fn paths_may_have_spaces_accents_and_either_slash() {
    let with =
        |path: &str| scene(json!({ "ambient": "#ffffff", "sprites": [{ "texture": path }] }));
    let folder = art::folder();
    let home = folder.path().join("mes scènes");
    fs::create_dir_all(home.join("絵 art")).unwrap();
    fs::copy(folder.path().join("checks.png"), home.join("絵 art/carré 1.png")).unwrap();
    for path in ["絵 art/carré 1.png", r".\絵 art\carré 1.png"] {
        fs::write(home.join("été 2.json"), with(path)).unwrap();
        let mut command = light2d(folder.path(), "render -b cpu");
        let output = command.args(["mes scènes/été 2.json", "-o", "ça va.png"]).output().unwrap();
        assert!(output.status.success(), "{}", stderr(&output));
        let drawn = image::open(folder.path().join("ça va.png")).unwrap().into_rgba8();
        assert_eq!(drawn, render(with("checks.png")).unwrap());
    }
}

#[test]
fn whole_numbers_may_end_in_point_zero() {
    let sprites = json!([{ "size": [9, 9], "layers": 2.0 }]);
    let lights = json!([{ "position": [-0.5, 0], "radius": 1, "layers": 2.0 }]);
    let keys = json!({ "version": 1.0, "size": [2.0, 1.0], "sprites": sprites, "lights": lights });
    assert_eq!(reds(keys), [255, 0]);
}

#[test]
fn a_normal_map_of_another_size_covers_the_same_picture() {
    let folder = art::folder();
    // Its left half faces left, and its right half right.
    let normals = image::RgbImage::from_fn(2, 1, |x, _| [255 * x as u8, 128, 128].into());
    normals.save(folder.path().join("halves.png")).unwrap();
    let sprite = json!({ "texture": "checks.png", "normal_map": folder.path().join("halves.png"), "filter": "nearest", "size": [4, 1] });
    let suns = json!([{ "direction": 0, "elevation": 0 }]);
    let drawn = reds(json!({ "sprites": [sprite], "suns": suns }));
    assert_eq!(drawn.iter().map(|&red| red > 0).collect::<Vec<_>>(), [true, true, false, false]);
}

#[test]
fn a_slip_of_the_hand_gets_its_place_and_its_cause() {
    for (line, message) in [
        (r#""exposure": 1,5"#, "line 2 column 15 (if that is a decimal comma, write a point)"),
        (r#""camera": {"center": [1,5, 2]}"#, "camera.center: too many values at line 2"),
        (
            r#""exposure": "1,5""#,
            r#"exposure: invalid type: string "1,5", expected a number at line 2"#,
        ),
        (r#""bands": 2.5"#, "bands: expected a whole number from 0 to 4294967295, but it is 2.5"),
        (r#""dither": true,"#, "trailing comma at line 3 column 1"),
        (r#""dither": true // Less banding"#, "line 2 column 16 (JSON has no comments)"),
        (
            r#""suns": [{"direction": 0},]"#,
            "line 2 column 27 (JSON allows no comma after the last entry)",
        ),
        (
            "\"camera\": {\"zoom\": 2,\r\n}",
            "line 3 column 1 (JSON allows no comma after the last entry)",
        ),
        (
            r#""sprites": [{"texture": "art\nail.png"}]"#,
            r#"reads the \ in "art\nail.png" as an escape"#,
        ),
        ("# A room", "line 2 column 1 (JSON has no comments)"),
        ("“dither”: true", "line 2 column 1 (quotes must be plain and double)"),
        (r#""combine": 'max'"#, "line 2 column 12 (quotes must be plain and double)"),
        (r#""sprites": [{"texture": "art\wall.png"}]"#, "line 2 column 30 (write a path with /)"),
        (
            r#""ligths": []"#,
            "unknown field `ligths` (did you mean `lights`?), expected one of `version`",
        ),
        (r#""size": [1, 1]"#, "duplicate field `size` at line 2"),
    ] {
        let error = render(format!("{{\"version\": 1, \"size\": [4, 1],\n{line}\n}}")).unwrap_err();
        assert!(error.starts_with("error: scene.json: ") && error.contains(message), "{error}");
    }
}

#[test]
fn a_likely_mistake_gets_a_warning() {
    let folder = art::folder();
    let warnings = |keys| {
        fs::write(folder.path().join("scene.json"), scene(keys)).unwrap();
        let output =
            light2d(folder.path(), "render scene.json -b cpu -o out.png").output().unwrap();
        assert!(output.status.success(), "{}", stderr(&output));
        stderr(&output)
    };
    let places = |color: Value| {
        let light = json!({ "position": [0, 0], "radius": 1, "color": color });
        let vertices = json!([{ "position": [0, 0] }, { "position": [0, 0], "color": color }]);
        let mesh = json!({ "mesh": { "vertices": vertices, "indices": [] } });
        [
            ("ambient", json!({ "ambient": color })),
            ("background", json!({ "background": color })),
            ("lights[0].color", json!({ "lights": [light] })),
            ("suns[0].color", json!({ "suns": [{ "direction": 0, "color": color }] })),
            ("sprites[1].color", json!({ "sprites": [{}, { "color": color }] })),
            ("sprites[0].ambient", json!({ "sprites": [{ "ambient": color }] })),
            ("sprites[0].specular", json!({ "sprites": [{ "specular": color }] })),
            ("sprites[0].emissive", json!({ "sprites": [{ "emissive": color }] })),
            ("sprites[0].mesh.vertices[1].color", json!({ "sprites": [mesh] })),
        ]
    };
    for (place, keys) in places(json!([255, 128, 0])) {
        let text = warnings(keys);
        assert!(text.contains("for bytes, write \"#ff8000\""), "{place}: {text}");
        assert!(text.starts_with(&format!("warning: scene.json: {place}: ")), "{text}");
    }
    for (_, keys) in places(json!([30.5, 2, 0])) {
        assert_eq!(warnings(keys), "");
    }
    // A tint of ten may be meant, but a background is never brighter than white.
    assert_eq!(warnings(json!({ "sprites": [{ "color": [10, 10, 12] }] })), "");
    assert!(warnings(json!({ "background": [10, 10, 12] })).contains("\"#0a0a0c\""));
    assert!(warnings(json!({ "sprites": [{ "color": [0, 0, 0, 128] }] })).contains("#00000080"));

    let glowing = json!([{ "circle": 1, "emission": [135, 206, 235] }]);
    let bounce = json!({ "reach": 9 });
    assert!(warnings(json!({ "bounce": bounce, "occluders": glowing })).contains("#87ceeb"));
    assert!(
        warnings(json!({ "occluders": glowing }))
            .contains("occluders[0].emission: does nothing without `bounce`")
    );
    let radiating =
        |lit| warnings(json!({ "bounce": bounce, "sprites": [{ "radiate": 1, "lit": lit }] }));
    assert!(radiating(true).contains("sprites[0].radiate: it has no light of its own"));
    assert_eq!(radiating(false), "");

    let many = warnings(json!({ "sprites": vec![json!({ "color": [255, 0, 0] }); 100] }));
    assert!(many.lines().count() == 6 && many.contains("95 more"), "{many}");
}

#[test]
fn a_scene_may_name_the_schema_that_the_program_prints() {
    let printed = light2d(".".as_ref(), "schema").output().unwrap();
    let schema: Value = serde_json::from_slice(&printed.stdout).unwrap();
    assert_eq!(schema["required"], json!(["version"]));
    assert_eq!(reds(json!({ "$schema": "scene.schema.json", "background": "#120000" })), [0x12; 4]);
}
