//! The `light2d` program, run as a user runs it.

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use image::RgbaImage;
use serde_json::{Value, json};

pub fn light2d(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_light2d"));
    command.current_dir(folder).args(arguments.split(' '));
    command
}

pub fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into()
}

/// Renders a scene's bytes over an older picture, which a failure must leave as it was.
pub fn render(scene: impl AsRef<[u8]>) -> Result<RgbaImage, String> {
    let folder = art::folder();
    let out = folder.path().join("out.png");
    fs::write(folder.path().join("scene.json"), scene).unwrap();
    fs::write(folder.path().join("damaged.png"), b"\x89PNG\r\n\x1a\nnot really").unwrap();
    fs::write(&out, "older").unwrap();
    let output = light2d(folder.path(), "render scene.json -b cpu -o out.png").output().unwrap();
    if output.status.success() {
        return Ok(image::open(out).unwrap().into_rgba8());
    }
    assert_eq!((output.status.code(), fs::read(out).unwrap()), (Some(1), b"older".into()));
    Err(stderr(&output))
}

/// A scene of one row of pixels, with some keys added or replaced.
pub fn scene(keys: Value) -> String {
    let mut scene = json!({ "version": 1, "size": [4, 1] });
    scene.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    scene.to_string()
}

pub fn reds(keys: Value) -> Vec<u8> {
    render(scene(keys)).unwrap().pixels().map(|pixel| pixel[0]).collect()
}

#[test]
fn a_scene_gives_the_pixels_that_the_model_says() {
    let (floor, light) =
        (json!([{ "size": [9, 9] }]), json!([{ "position": [-1.5, 0], "radius": 4 }]));
    // 1, ¾, ½ and ¼: as sRGB, and then as they are.
    assert_eq!(reds(json!({ "sprites": floor, "lights": light })), [255, 225, 188, 137]);
    assert_eq!(
        reds(json!({ "sprites": floor, "lights": light, "color_space": "gamma" })),
        [255, 191, 128, 64]
    );
    // A radius of 2 reaches 8, on top of the default ambient of 127.
    let cocos = json!({ "light_worldpos": [-5.5, 0, 0], "light_radius": 2 });
    assert_eq!(reds(json!({ "sprites": floor, "cocos": cocos })), [255, 223, 191, 159]);
    assert_eq!(reds(json!({ "background": "#12345600" })), [0x12; 4]);
}

#[test]
fn a_scene_far_from_the_origin_keeps_its_fractions() {
    let sprites = json!([{ "position": [1e9 + 0.5, 0], "lit": false }]);
    assert_eq!(
        reds(json!({ "camera": { "center": [1e9, 0] }, "sprites": sprites })),
        [0, 0, 255, 0]
    );
}

#[test]
fn every_kind_of_occluder_casts_where_it_is_put() {
    for occluder in [
        json!({ "polygon": [[0, 20], [1, 20], [1, 21]] }),
        json!({ "polyline": [[0, 0], [0, 1]], "rotation": -90, "position": [0, 20] }),
        json!({ "rectangle": [1, 1], "position": [0.5, 20] }),
        json!({ "circle": 1, "transform": [0.4, 0, 0, 1, 0.5, 20] }),
        json!({ "capsule": { "length": 9, "radius": 0.4 }, "rotation": 90, "position": [0.5, 20] }),
        json!({ "tiles": { "rows": ["..#", "", "", "####"], "tile_size": [1, 1] }, "position": [-2, 2] }),
        json!({ "trace": { "sprite": 1 } }),
    ] {
        let sprites = json!([{ "size": [9, 9] }, { "texture": "ball.png", "size": [1, 1], "position": [0.5, 20] }]);
        let suns = json!([{ "direction": -90, "shadows": true }]);
        let drawn = reds(json!({ "sprites": sprites, "suns": suns, "occluders": [occluder] }));
        assert_eq!(drawn, [255, 255, 0, 255], "{occluder}");
    }
}

#[test]
fn a_bad_scene_is_refused_with_the_file_the_place_and_the_cause() {
    let light = json!({ "position": [0, 0], "radius": 1 });
    let triangle = json!({ "vertices": [{ "position": [0, 0] }], "indices": [0, 0, 4] });
    for (text, message) in [
        (
            scene(json!({ "lights": [{ "position": [0, 0, 9] }] })),
            "lights[0].position: too many values",
        ),
        (
            scene(json!({ "suns": [{ "direction": [1, 0] }] })),
            "suns[0].direction: invalid type: a list, expected a number",
        ),
        (
            scene(json!({ "sprites": [{ "alpha_test": 128 }] })),
            "`alpha_test` is 128, but must be from 0 to 1",
        ),
        ("{}".into(), "missing field `version`"),
        (
            scene(json!({ "version": 2, "new": 0 })),
            "of version 2, but this light2d reads version 1",
        ),
        (scene(json!({ "size": [0, 4] })), "`size` is 0 × 4"),
        (scene(json!({ "size": [16000, 16000] })), "may have at most 67108864 pixels"),
        (scene(json!({ "camera": { "zoom": -1 } })), "camera: `zoom` is -1"),
        (
            scene(json!({ "ambient": "red" })),
            "ambient: invalid value: string \"red\", expected a colour",
        ),
        (
            scene(json!({ "lights": [{ "postion": 1 }] })),
            "lights[0].postion: unknown field `postion`",
        ),
        (
            scene(json!({ "lights": [light, { "position": [0, 0], "radius": -3 }] })),
            "lights[1]: `radius` is -3",
        ),
        (
            scene(json!({ "suns": [{ "direction": 0, "elevation": 120 }] })),
            "suns[0]: `elevation` is 120, but must be from -90 to 90",
        ),
        (
            scene(json!({ "lights": [light], "cocos": { "light_worldpos": [0, 0, 0] } })),
            "`cocos` stands in place of",
        ),
        (
            scene(json!({ "sprites": [{}, { "texture": "gone.png" }] })),
            "sprites[1]: texture: cannot read the image gone.png",
        ),
        (
            scene(json!({ "sprites": [{ "normal_map": "damaged.png" }] })),
            "normal_map: cannot read the image damaged.png",
        ),
        (
            scene(json!({ "sprites": [{ "texture": "ball.png", "region": [30, 0, 9, 9] }] })),
            "sprites[0]: `region` [30, 0, 9, 9]",
        ),
        (
            scene(json!({ "sprites": [{}, { "mesh": triangle }] })),
            "sprites[1]: mesh: index 4 names none",
        ),
        (
            scene(json!({ "occluders": [{ "circle": 1 }, { "polyline": [[0, 0]] }] })),
            "occluders[1]: needs at least 2 points",
        ),
        (
            scene(json!({ "occluders": [{ "circle": 1, "rectangle": [1, 1] }] })),
            "occluders[0]: needs exactly one of",
        ),
        (
            scene(json!({ "occluders": [{ "tiles": { "rows": ["#x"], "tile_size": [1, 1] } }] })),
            "tiles: rows[0] has 'x'",
        ),
        (
            scene(json!({ "occluders": [{ "trace": { "sprite": 3 } }] })),
            "trace: sprites[3] is not there",
        ),
    ] {
        let error = render(&text).unwrap_err();
        assert!(
            error.starts_with("error: scene.json: ") && error.contains(message),
            "{text}: {error}"
        );
    }
    assert!(render(b"\xff\xfe{\0}\0").unwrap_err().contains("not saved as UTF-8"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it hides the drivers as only Linux allows")]
fn with_no_driver_the_cpu_draws_unless_another_back_end_was_asked_for() {
    let folder = art::folder();
    fs::write(folder.path().join("scene.json"), scene(json!({}))).unwrap();
    let run = |backend: &str| {
        let mut command = light2d(folder.path(), &format!("render scene.json -o out.png{backend}"));
        let none = folder.path().join("no-driver.json");
        command
            .env("__EGL_VENDOR_LIBRARY_FILENAMES", none)
            .env("WGPU_BACKEND", "none")
            .output()
            .unwrap()
    };
    for (backend, package) in [(" -b gl", "libegl-mesa0"), (" -b wgpu", "mesa-vulkan-drivers")] {
        let output = run(backend);
        assert!(
            !output.status.success() && stderr(&output).contains(package),
            "{}",
            stderr(&output)
        );
    }
    let output = run("");
    assert!(output.status.success() && stderr(&output).contains("drawing with cpu"));
}

#[test]
#[cfg_attr(target_vendor = "apple", ignore = "Apple's systems have no EGL")]
fn opengl_es_3_0_is_enough() {
    let folder = art::folder();
    fs::copy(art::scenes().join("views.json"), folder.path().join("scene.json")).unwrap();
    let mut command = light2d(folder.path(), "bench scene.json -b gl --frames 2 --json");
    let output = command.env("MESA_GLES_VERSION_OVERRIDE", "3.0").output().unwrap();
    let report: Value =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{}", stderr(&output)));
    let adapter = report["adapter"].as_str().unwrap();
    assert!(adapter.contains("OpenGL ES 3.0") || !adapter.contains("Mesa"), "{adapter}");
    assert!(report["frame_ms"].as_f64().unwrap() >= report["cpu_ms"].as_f64().unwrap());
}

#[test]
fn the_shader_is_printed_as_the_back_ends_give_it() {
    let print = |arguments| light2d(Path::new("."), arguments).output().unwrap();
    let all = light2d::Features::ALL;
    assert_eq!(
        print("shader --lang wgsl --group 2").stdout,
        light2d::wgpu_31::include(2, all).as_bytes()
    );
    assert_eq!(print("shader --lang glsl").stdout, light2d::gl::include(all).as_bytes());
    assert_eq!(print("shader --lang glsl --group 2").status.code(), Some(1));
}

#[test]
fn lights_are_steady_unless_a_time_is_given() {
    let folder = art::folder();
    let light = r#"{"position": [0, 0], "radius": 9, "falloff": "flat", "pulse": {"period": 2, "amount": 1}}"#;
    let scene =
        format!(r#"{{"version": 1, "size": [1, 1], "sprites": [{{}}], "lights": [{light}]}}"#);
    fs::write(folder.path().join("beacon.json"), scene).unwrap();
    let reds = ["", " --time 1", " --time 2"].map(|time| {
        let output = light2d(folder.path(), &format!("render beacon.json -b cpu -o out.png{time}"))
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", stderr(&output));
        image::open(folder.path().join("out.png")).unwrap().into_rgba8()[(0, 0)][0]
    });
    assert_eq!(reds, [255, 0, 255]);
}
