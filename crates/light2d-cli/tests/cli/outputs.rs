//! Where the program may write, and what it does when a file system will not do all that it asks.

use std::{fs, path::Path};

use serde_json::json;

use crate::program::{light2d, scene, stderr};

/// Runs a command that must refuse to write, and leave `input` as it was.
#[track_caller]
fn assert_spared(folder: &Path, command: &str, input: &str) {
    let before = fs::read(folder.join(input)).unwrap();
    let output = light2d(folder, &format!("{command} -b cpu")).output().unwrap();
    assert!(fs::read(folder.join(input)).unwrap() == before, "`{command}` changed {input}");
    let error = stderr(&output);
    assert_eq!(output.status.code(), Some(1), "{command}: {error}");
    assert!(error.contains(&format!("same file as the input {input}")), "{command}: {error}");
}

#[test]
fn render_spares_the_scene_and_every_image_that_it_names() {
    let folder = art::folder();
    let folder = folder.path();
    let sprite = json!({
        "texture": "0.png", "normal_map": "1.png", "specular_map": "2.png", "emissive_map": "3.png",
        "height_map": { "texture": "4.png", "scale": 1 },
    });
    let light = json!({ "position": [0, 0], "radius": 1, "cookie": { "texture": "5.png" } });
    let text = scene(json!({ "sprites": [sprite], "lights": [light] }));
    fs::write(folder.join("s.json"), text).unwrap();
    let images = [0, 1, 2, 3, 4, 5].map(|number| format!("{number}.png"));
    for image in &images {
        fs::copy(folder.join("ball.png"), folder.join(image)).unwrap();
    }
    for input in images.iter().map(String::as_str).chain(["s.json"]) {
        assert_spared(folder, &format!("render s.json -o {input}"), input);
    }
    // A file that only has the same contents as an input is replaced.
    assert!(light2d(folder, "render s.json -b cpu -o ball.png").status().unwrap().success());
}

#[test]
fn preview_spares_the_sprite_and_its_normal_map() {
    let folder = art::folder();
    let folder = folder.path();
    assert_spared(folder, "preview ball.png -o ball.png", "ball.png");
    assert_spared(folder, "preview ball.png -n ball_n.png -o ball_n.png", "ball_n.png");
    fs::rename(folder.join("ball_n.png"), folder.join("ball.preview.png")).unwrap();
    assert_spared(folder, "preview ball.png -n ball.preview.png", "ball.preview.png");
}

#[test]
fn an_input_is_known_by_any_of_its_names() {
    let folder = art::folder();
    let folder = folder.path();
    fs::create_dir(folder.join("out")).unwrap();
    fs::hard_link(folder.join("ball.png"), folder.join("hard.png")).unwrap();
    for name in ["./ball.png", "out/../ball.png", "hard.png"] {
        assert_spared(folder, &format!("preview ball.png -o {name}"), "ball.png");
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("ball.png", folder.join("soft.png")).unwrap();
        std::os::unix::fs::symlink(folder, folder.join("here")).unwrap();
        assert_spared(folder, "preview ball.png -o soft.png", "ball.png");
        assert_spared(folder, "preview soft.png -o ball.png", "soft.png");
        assert_spared(folder, "preview ball.png -o here/ball.png", "ball.png");
    }
}

#[cfg(unix)]
#[test]
fn a_picture_can_be_written_to_a_pipe() {
    let folder = art::folder();
    let output = light2d(folder.path(), "preview ball.png -b cpu -o /dev/stdout").output().unwrap();
    assert!(output.stdout.starts_with(b"\x89PNG"), "{}", stderr(&output));
}

/// The editor saves through the same function as `render`.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn a_network_share_that_lacks_a_call_is_written_to_and_one_that_fails_is_not() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let [share, out] = ["share.so", "out.png"].map(|name| folder.path().join(name));
    let mut rustc = std::process::Command::new("rustc");
    rustc.args(["--edition=2024", "--crate-type=cdylib", "tests/mocks/share.rs", "-o"]).arg(&share);
    assert!(rustc.status().unwrap().success());
    fs::write(folder.path().join("scene.json"), scene(json!({}))).unwrap();

    let [not_permitted, io_error, invalid, disk_full, unsupported] = ["1", "5", "22", "28", "95"];
    for (call, errno, is_written) in [
        ("FSYNC", unsupported, true),
        ("FSYNC", invalid, true),
        ("FSYNC", io_error, false),
        ("FSYNC", disk_full, false),
        ("FCHMOD", unsupported, true),
        ("FCHMOD", not_permitted, true),
        ("FCHMOD", io_error, false),
    ] {
        fs::write(&out, "older").unwrap();
        fs::set_permissions(&out, fs::Permissions::from_mode(0o640)).unwrap();
        let mut command = light2d(folder.path(), "render scene.json -b cpu -o out.png");
        let output = command.env("LD_PRELOAD", &share).env(call, errno).output().unwrap();
        let outcome = (output.status.success(), fs::read(&out).unwrap() != b"older");
        assert_eq!(outcome, (is_written, is_written), "{call} {errno}: {}", stderr(&output));
    }
}
