//! Levels, which are lit from a scene beside them.

use std::fs;

use eframe::egui::Key;
use serde_json::{Value, json};

use crate::user::{CTRL, User};

fn map(radius: u32) -> String {
    let walls = (0..15).map(|cell| if cell == 8 { "1" } else { "0" }).collect::<Vec<_>>().join(",");
    format!(
        r#"<map orientation="orthogonal" width="5" height="3" tilewidth="32" tileheight="32">
        <tileset firstgid="1" name="set" tilewidth="32" tileheight="32" tilecount="1" columns="1"><image source="ball.png" width="32" height="32"/></tileset>
        <imagelayer repeatx="1" repeaty="1"><image source="checks.png"/></imagelayer>
        <layer name="Walls" width="5" height="3"><data encoding="csv">{walls}</data></layer>
        <objectgroup><object type="light" x="80" y="48"><properties><property name="radius" value="{radius}"/></properties></object></objectgroup></map>"#
    )
}

#[test]
fn a_level_is_watched_and_lit_and_never_written() {
    let mut user = User::new(&crate::small_room());
    let (level, scene) = (user.file("cave.tmx"), user.file("cave.light2d.json"));
    fs::write(&level, map(40)).unwrap();
    user.drop_files(&["cave.tmx"], [0.0; 2]);
    user.key(Key::Num1);
    let before = user.picture();
    fs::write(&level, &map(120)[..200]).unwrap();
    user.wait();
    assert!(user.shows("cave.tmx") && user.picture() == before);
    fs::write(&level, map(120)).unwrap();
    user.wait();
    assert!(!user.shows("cave.tmx") && user.picture() != before);

    let behind = user.color_at([140.0, 48.0]);
    user.choose(&["Walls", "Generate normal maps"]);
    assert!(user.color_at([140.0, 48.0]) < behind);
    // A new light is in the middle too. It is the one that a drag takes.
    user.choose(&["Add light", "Lamp"]);
    user.drag(&[[80.0, 48.0], [20.0, 20.0]]);
    user.check_against_render("cave.light2d.json");
    let saved: Value = fs::read_to_string(scene).unwrap().parse().unwrap();
    let keys = json!({ "file": "cave.tmx", "layers": { "Walls": { "solid": true } }, "all": { "generate_normals": true } });
    assert_eq!((&saved["level"], &saved["lights"][0]["position"]), (&keys, &json!([20, 20])));
    assert_eq!(fs::read_to_string(level).unwrap(), map(120));
    let lit = user.picture();
    assert_eq!(User::open(user.folder, "cave.tmx").picture(), lit);
}

#[test]
fn a_levels_bloom_is_left_to_it_or_overridden_or_turned_off() {
    let mut user = User::new(&json!({ "version": 1, "level": { "file": "cave.tmx" } }));
    let [own, off, left] = [(); 3].map(|()| {
        user.click("bloom");
        user.scene()["bloom"].clone()
    });
    assert!(own["radius"].is_number() && off == false && left.is_null());
}

#[test]
fn a_level_that_has_moved_is_found_again_and_the_scenes_own_items_are_drawn_meanwhile() {
    let mut user = User::new(
        &json!({ "version": 1, "level": { "file": "gone.tmx" }, "sprites": [{ "size": [9, 9], "lit": false }] }),
    );
    assert!(user.shows("gone.tmx") && user.color_at([0.0; 2]) == [255; 4]);
    fs::write(user.file("cave.tmx"), map(40)).unwrap();
    user.choose(&["Find it", "cave.tmx", "Choose"]);
    user.keys(CTRL, Key::S);
    assert!(!user.shows("gone.tmx") && user.saved()["level"]["file"] == "cave.tmx");
}
