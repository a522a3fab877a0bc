//! Sprite sheets.

use image::{
    RgbaImage,
    imageops::{overlay, rotate90},
};
use light2d_core::{ColorSpace, cpu};
use light2d_scene::{Error, Images, ReadOptions, Sheet, SheetFile};
use serde_json::json;

use crate::{Folder, assert_alike, marked};

fn load(folder: &Folder) -> Result<Sheet, Error> {
    let (file, mut renderer) = (
        SheetFile::read_with("art/a.json", ReadOptions::new().with_files(&mut folder.callback()))?,
        cpu::Renderer::new(),
    );
    file.load(&mut Images::new(), ColorSpace::Linear, |image| renderer.create_texture(image))
}

/// Aseprite's frames by name, which are not in the order of the alphabet.
pub fn aseprite() -> Folder {
    let frame = |(x, name): (u32, &str)| {
        format!(
            r#""{name}": {{"frame": {{"x": {x}, "y": 0, "w": 1, "h": 4}}, "duration": {}}}"#,
            100 + 100 * (x % 2)
        )
    };
    let tags = ["forward", "reverse", "pingpong", "pingpong_reverse"]
        .map(|it| json!({ "name": it, "from": 1, "to": 3, "direction": it }));
    let meta = json!({ "app": "https://www.aseprite.org/", "image": r"C:\art\hero.png", "frameTags": tags });
    let frames =
        Vec::from_iter((0..).zip(["hero 8", "hero 9", "hero 10", "hero 11"]).map(frame)).join(",");
    Folder::new()
        .with("art/a.json", format!(r#"{{"frames": {{{frames}}}, "meta": {meta}}}"#))
        .with_image("art/hero.png", &marked(4, 4))
}

#[test]
fn tags_play_in_the_files_order_for_their_durations() {
    let sheet = load(&aseprite().with_image("art/hero_n.png", &marked(4, 4))).unwrap();
    let shown = |tag| {
        [0, 1, 2, 3, 4, 5, 6].map(|it| {
            sheet.animated(tag, 0.05 + 0.1 * f64::from(it)).unwrap().material.frame.unwrap().region
                [0]
        })
    };
    assert_eq!(shown("forward"), [1, 1, 2, 3, 3, 1, 1]);
    assert_eq!(shown("reverse"), [3, 3, 2, 1, 1, 3, 3]);
    assert_eq!(shown("pingpong"), [1, 1, 2, 3, 3, 2, 1]);
    assert_eq!(shown("pingpong_reverse"), [3, 3, 2, 1, 1, 2, 3]);
    assert_eq!(
        (shown("hero 10"), sheet.sprite("none"), sheet.names().nth(2)),
        ([2; 7], None, Some("hero 10"))
    );
    assert!(sheet.sprite("hero 8").unwrap().material.normal_map.is_some());
}

#[test]
fn a_turned_and_trimmed_frame_is_drawn_as_its_picture() {
    let (mut atlas, mut whole) = (RgbaImage::new(16, 16), RgbaImage::new(8, 10));
    overlay(&mut atlas, &rotate90(&marked(4, 6)), 3, 5);
    overlay(&mut whole, &marked(4, 6), 1, 2);
    let frames = json!([{
        "filename": "hero.png", "frame": { "x": 3, "y": 5, "w": 4, "h": 6 }, "rotated": true, "trimmed": true,
        "spriteSourceSize": { "x": 1, "y": 2, "w": 4, "h": 6 }, "sourceSize": { "w": 8, "h": 10 }, "pivot": { "x": 0.25, "y": 0.8 },
    }]);
    let scene = |sprite| json!({ "version": 1, "size": [20, 20], "ambient": "#ffffff", "sprites": [sprite] });
    let folder = Folder::new().with_image("art/atlas.png", &atlas).with_image("whole.png", &whole);
    let folder =
        folder.with("whole.json", scene(json!({ "texture": "whole.png", "anchor": [0.25, 0.8] })));
    let folder =
        folder.with("framed.json", scene(json!({ "sheet": "art/a.json", "frame": "hero" })));
    for sheet in [
        json!({ "frames": frames, "meta": { "image": "atlas.png" } }),
        json!({ "textures": [{ "image": "atlas.png", "frames": frames }] }),
    ] {
        let folder = folder.clone().with("art/a.json", sheet);
        assert_alike(
            &folder.load("framed.json").picture(),
            &folder.load("whole.json").picture(),
            0,
        );
        assert_eq!(load(&folder).unwrap().sprite("hero.png").unwrap().anchor, [0.25, 0.8]);
        folder
            .replacing("framed.json", "hero", "herd")
            .refuses("framed.json", &["sprites[0]: art/a.json", r#""herd""#, r#""hero.png""#]);
    }
}

#[test]
fn a_bad_sheet_is_blamed_on_its_frame_or_its_tag() {
    for (old, new, message) in [
        (r#""x": 3"#, r#""x": 4"#, r#"the frame "hero 11""#),
        (r#""to":3"#, r#""to":4"#, r#"the tag "forward""#),
        ("frames", "cels", "no `frames`"),
    ] {
        let error = load(&aseprite().replacing("art/a.json", old, new)).unwrap_err().to_string();
        assert!(error.starts_with("art/a.json: ") && error.contains(message), "{error}");
    }
}
