//! Saving, closing, and files that change or are wrong.

use std::fs;

use eframe::{
    App as _,
    egui::{Event, Key, ViewportEvent, ViewportId, accesskit::Role},
};
use egui_kittest::kittest::Queryable;
use serde_json::{Value, json};

use crate::{
    small_room,
    user::{CTRL, User},
};

fn with_a_change() -> User {
    let mut user = User::new(&small_room());
    user.drag(&[[0.0, 0.0], [40.0, 20.0]]);
    user
}

#[test]
fn looking_at_every_item_changes_nothing_and_each_scene_is_drawn_as_it_renders() {
    for file in ["cocos", "lights", "shadows", "sprites", "views"] {
        let scene: Value = fs::read_to_string(::art::scenes().join(format!("{file}.json")))
            .unwrap()
            .parse()
            .unwrap();
        let mut user = User::new(&scene);
        user.resize(820.0, 1100.0);
        let rows = user.harness.query_all_by_role(Role::ListItem).count();
        let mut opened = Vec::new();
        for row in 0..rows {
            user.harness.get_all_by_role(Role::ListItem).nth(row).unwrap().click();
            user.harness.run_steps(2);
            let kind = ["Light", "Sun", "Sprite", "Occluder", "Viewer"]
                .into_iter()
                .find(|it| user.shows(&format!("{it} settings")));
            if !opened.contains(&kind.unwrap()) && user.shows("More settings") {
                opened.extend(kind);
                user.click("More settings");
            }
        }
        user.resize(900.0, 400.0);
        user.check_against_render("room.json");
        for view in ["Normals", "Light alone", "Lights per pixel"] {
            user.choose(&["View", view]);
        }
        assert!(rows > 0 && user.saved() == scene && user.scene() == scene, "{file}");
    }
}

#[test]
fn a_file_that_is_not_json_leaves_the_scene_and_a_bad_value_leaves_out_only_its_item() {
    let mut user = User::new(&small_room());
    let before = user.picture();
    fs::write(user.file("room.json"), "{ \"version\": 1,").unwrap();
    user.wait();
    assert!(user.shows("line 1") && user.picture() == before);

    let mut scene = small_room();
    scene["lights"].as_array_mut().unwrap().insert(0, json!({ "position": [9, 9], "radius": -1 }));
    scene["exposure"] = 99.into();
    fs::write(user.file("room.json"), scene.to_string()).unwrap();
    user.wait();
    assert!(
        user.shows("light 0: `radius` is -1")
            && user.shows("`exposure` is 99")
            && !user.shows("line 1")
    );
    assert_eq!(user.picture(), before);
}

#[test]
fn a_failed_save_loses_nothing_and_closing_asks_first() {
    let mut user = with_a_change();
    let writable = fs::metadata(user.file("room.json")).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(user.file("room.json"), read_only).unwrap();
    user.keys(CTRL, Key::Q);
    user.click("Save and close");
    assert!(user.shows("it is read-only") && !user.is_closing());
    assert_eq!(user.saved(), small_room());

    fs::set_permissions(user.file("room.json"), writable).unwrap();
    user.keys(CTRL, Key::Q);
    user.click("Save and close");
    assert!(user.is_closing());
    assert_eq!(user.saved()["lights"][0]["position"], json!([40, 20]));
}

#[test]
fn a_letter_that_comes_with_the_windows_close_button_is_asked_about() {
    let mut user = User::new(&small_room());
    user.choose(&["occluder 0", "name"]);
    let input = user.harness.input_mut();
    input.events.push(Event::Text("post".into()));
    input.viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    user.harness.step();
    user.harness.input_mut().viewports.values_mut().for_each(|it| it.events.clear());
    user.wait();
    user.click("Save and close");
    assert!(user.is_closing() && user.saved()["occluders"][0]["name"] == "post");
}

#[test]
fn a_value_that_is_typed_wrongly_is_kept_and_is_not_saved() {
    let mut user = User::new(&small_room());
    user.type_in("ambient", "#12");
    user.keys(CTRL, Key::S);
    assert!(user.shows("not saved") && user.saved() == small_room());
    user.harness.event(Event::Text("3456".into()));
    user.keys(CTRL, Key::S);
    assert_eq!(user.saved()["ambient"], "#123456");
    user.type_in("ambient", "123e45");
    assert_eq!(user.scene()["ambient"], "#123e45");
}

#[test]
fn changes_on_both_sides_are_asked_about() {
    let mut user = with_a_change();
    let mut theirs = small_room();
    theirs["dither"] = json!(true);
    fs::write(user.file("room.json"), theirs.to_string()).unwrap();
    user.wait();
    user.choose(&["Keep mine", "File", "Save", "Cancel"]);
    assert_eq!(user.saved(), theirs);
    user.choose(&["File", "Save", "Overwrite them"]);
    assert_eq!(user.saved()["lights"][0]["position"], json!([40, 20]));
}

#[test]
fn keys_that_are_typed_into_a_box_are_no_commands() {
    let mut user = User::new(&small_room());
    user.click("occluder 0");
    user.type_in("name", "post");
    [Key::Backspace, Key::Delete, Key::P, Key::Home, Key::ArrowRight]
        .into_iter()
        .for_each(|key| user.key(key));
    assert_eq!(
        user.scene()["occluders"],
        json!([{ "circle": 6, "position": [-60, 0], "name": "pos" }])
    );
    user.key(Key::Escape);
    assert!(user.shows("Occluder settings") && user.scene() == small_room());
}

#[test]
fn the_schema_key_is_kept_in_its_place() {
    let text = r#"{ "$schema": "../scene.schema.json", "version": 1, "size": [200, 100] }"#;
    let mut user = User::new(&text.parse().unwrap());
    user.choose(&["More settings", "dither", "File", "Save"]);
    assert_eq!(
        fs::read_to_string(user.file("room.json")).unwrap(),
        text.replace(" }", ", \"dither\": true }\n")
    );
}

/// A crash or a shutdown gives no chance to ask.
#[test]
fn unsaved_changes_are_kept_in_a_file_of_their_own_until_they_are_saved_or_given_up() {
    let mut user = User::new(&small_room());
    let [older, new] = [1, 2].map(|number| user.file(&format!("room.unsaved-{number}.json")));
    let kept = || {
        fs::read_to_string(&new)
            .ok()
            .map(|it| it.parse::<Value>().unwrap()["lights"][0]["position"].take())
    };
    fs::write(&older, "from last time").unwrap();
    user.harness.run_steps(35);
    assert_eq!(kept(), None);

    user.drag(&[[0.0, 0.0], [40.0, 20.0]]);
    user.harness.run_steps(35);
    assert_eq!((kept(), user.saved()), (Some(json!([40, 20])), small_room()));
    user.keys(CTRL, Key::S);
    assert_eq!(kept(), None);
    user.key(Key::ArrowUp);
    user.harness.state_mut().on_exit(None);
    assert_eq!(kept(), Some(json!([40, 21])));

    user.keys(CTRL, Key::Q);
    user.click("Close without saving");
    user.harness.state_mut().on_exit(None);
    assert_eq!((kept(), &*fs::read_to_string(older).unwrap()), (None, "from last time"));
    assert!(User::open(user.folder, "room.json").shows("never saved are in"));
}

#[test]
fn a_scene_is_saved_into_another_folder_with_its_paths_and_over_no_file_unasked() {
    let mut user = with_a_change();
    fs::create_dir(user.file("rooms")).unwrap();
    fs::write(user.file("rooms/hall.json"), "precious").unwrap();
    for answer in ["Cancel", "Replace it"] {
        assert_eq!(fs::read_to_string(user.file("rooms/hall.json")).unwrap(), "precious");
        user.choose(&["File", "Save as…"]);
        user.pick("rooms/hall");
        user.click(answer);
    }
    assert!(
        user.scene()["sprites"][0]["texture"] == "../checks.png" && user.saved() == small_room()
    );
    user.check_against_render("rooms/hall.json");
}

#[test]
fn a_click_counts_however_slow_the_frame_in_the_middle_of_it() {
    let mut user = User::new(&small_room());
    let row = user.row("occluder 0").rect().center();
    user.harness.drag_at(row);
    user.harness.run_steps(30);
    user.harness.drop_at(row);
    user.wait();
    assert!(user.shows("Occluder settings"));
}

#[test]
fn a_colour_that_looks_like_bytes_gets_a_warning() {
    let mut scene = small_room();
    assert!(!User::new(&scene).shows("for bytes"));
    scene["sprites"][0]["color"] = json!([255, 128, 0]);
    assert!(User::new(&scene).shows("for bytes, write \"#ff8000\""));
}
