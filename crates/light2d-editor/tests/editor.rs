//! The editor, driven by pointer and keys with no window.

use std::{
    fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    path::PathBuf,
};

use eframe::{
    App as _,
    egui::{Key, Modifiers, Pos2, ViewportCommand, accesskit::Role, vec2},
};
use egui_kittest::{Harness, kittest::Queryable};
use image::RgbaImage;
use light2d_editor::Editor;
use light2d_offscreen::Backend;
use serde_json::{Value, json};
use tempfile::TempDir;

fn room() -> Value {
    json!({
        "version": 1,
        "size": [200, 100],
        "sprites": [{ "texture": "checks.png", "size": [200, 100], "wrap": 0.123_456_789_012 }],
        "lights": [{ "name": "Lämp \"1\"", "position": [0, 0], "radius": 90, "shadows": true }],
        "occluders": [{ "circle": 6, "position": [-60, 0] }],
    })
}

struct Sitting {
    harness: Harness<'static, Editor>,
    folder: TempDir,
}

impl Sitting {
    fn new(scene: &Value) -> Self {
        let folder = art::folder();
        fs::write(folder.path().join("room.json"), scene.to_string()).unwrap();
        Self::open(folder)
    }

    fn open(folder: TempDir) -> Self {
        Self::open_file(folder, "room.json")
    }

    fn open_file(folder: TempDir, name: &str) -> Self {
        let editor = Editor::open(&folder.path().join(name), Backend::Cpu.open().unwrap());
        let builder = Harness::builder().with_size([900.0, 420.0]).with_step_dt(0.1);
        let harness =
            builder.build_ui_state(|ui, editor: &mut Editor| editor.ui(ui), editor.unwrap());
        let mut sitting = Self { harness, folder };
        sitting.settle();
        sitting
    }

    /// Long enough for changed files to be noticed.
    fn settle(&mut self) {
        self.harness.run_steps(6);
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("room.json")
    }

    fn saved(&self) -> Value {
        fs::read_to_string(self.path()).unwrap().parse().unwrap()
    }

    /// A hash, which is short enough to print.
    fn picture(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new()
            .hash_one(self.harness.state().picture().unwrap().as_raw())
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_by_label_contains(text).is_some()
    }

    fn click(&mut self, label: &str) {
        self.harness.get_by_label(label).click();
        self.settle();
    }

    fn command(&mut self, key: Key) {
        self.harness.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle();
    }

    fn drag_on_screen(&mut self, from: Pos2, to: Pos2) {
        self.harness.hover_at(from);
        self.harness.drag_at(from);
        for share in [0.3, 0.6, 1.0] {
            self.harness.hover_at(from.lerp(to, share));
        }
        self.harness.drop_at(to);
        self.settle();
    }

    /// Drags between two points of the world.
    fn drag(&mut self, from: [f32; 2], to: [f32; 2]) {
        let view = self.harness.get_by_label("View").rect();
        let scale = (view.width() / 200.0).min(view.height() / 100.0);
        let [from, to] = [from, to].map(|[x, y]| view.center() + vec2(x, -y) * scale);
        self.drag_on_screen(from, to);
    }

    fn is_closing(&self) -> bool {
        let mut viewports = self.harness.output().viewport_output.values();
        viewports.any(|viewport| viewport.commands.contains(&ViewportCommand::Close))
    }
}

#[test]
fn a_light_is_moved_undone_redone_saved_and_opened_again() {
    let mut sitting = Sitting::new(&room());
    let before = sitting.picture();
    sitting.drag([0.0, 0.0], [40.0, 20.0]);
    let after = sitting.picture();
    assert_ne!(after, before);

    sitting.command(Key::Z);
    assert_eq!(sitting.picture(), before);
    sitting.click("Redo");
    assert_eq!(sitting.picture(), after);
    assert_eq!(sitting.saved(), room());

    sitting.command(Key::S);
    let mut expected = room();
    expected["lights"][0]["position"] = json!([40, 20]);
    assert_eq!(sitting.saved(), expected);
    assert_eq!(Sitting::open(sitting.folder).picture(), after);
}

#[test]
fn items_are_dragged_added_and_removed() {
    let mut sitting = Sitting::new(&room());
    sitting.drag([-60.0, 0.0], [0.0, 0.0]);
    assert!(sitting.shows("Lights caught inside solids: 1"));
    for button in ["Remove", "Add sun", "Add light", "Duplicate", "Save"] {
        sitting.click(button);
    }
    let count = |key: &str| sitting.saved()[key].as_array().unwrap().len();
    assert_eq!(["occluders", "suns", "lights"].map(count), [0, 1, 3]);
    assert!(!sitting.shows("caught inside"));
}

#[test]
fn the_plots_handle_moves_the_intercept() {
    let mut sitting = Sitting::new(&room());
    sitting.click("light 0  Lämp \"1\"");
    let handle = sitting.harness.get_by_label("Falloff handle 0").rect().center();
    sitting.drag_on_screen(handle, handle - vec2(70.0, 0.0));
    sitting.click("Save");
    let half_radius = sitting.saved()["lights"][0]["half_radius"].as_f64().unwrap();
    assert!((0.2..0.3).contains(&half_radius), "{half_radius}");
}

#[test]
fn looking_at_every_item_and_view_changes_nothing() {
    for file in ["cocos", "lights", "shadows", "sprites", "views"] {
        let text = fs::read_to_string(art::scenes().join(format!("{file}.json"))).unwrap();
        let scene: Value = text.parse().unwrap();
        let mut sitting = Sitting::new(&scene);
        sitting.harness.set_size(vec2(640.0, 1100.0)).run_steps(3);
        for kind in ["light", "sun", "occluder", "sprite"] {
            for index in 0..scene[format!("{kind}s")].as_array().map_or(0, Vec::len) {
                let name = format!("{kind} {index}");
                sitting.harness.get_all_by_label_contains(&name).next().unwrap().click();
                sitting.harness.run_steps(2);
                assert!(sitting.shows(&format!("Settings of {name}")));
            }
        }
        for button in ["Normals", "Light alone", "Lights per pixel", "Save"] {
            sitting.click(button);
        }
        assert_eq!(sitting.saved(), scene, "{file}");
    }
}

#[test]
fn a_broken_file_shows_its_error_and_the_last_good_scene_stays() {
    let mut sitting = Sitting::new(&room());
    let before = sitting.picture();
    let mut out_of_range = room();
    out_of_range["lights"][0]["radius"] = json!(-1);
    for (text, error) in
        [("{ \"version\": 1,".into(), "line 1"), (out_of_range.to_string(), "`radius` is -1")]
    {
        fs::write(sitting.path(), text).unwrap();
        sitting.settle();
        assert!(sitting.shows(error));
        assert_eq!(sitting.picture(), before);
    }

    let mut brighter = room();
    brighter["ambient"] = json!("#808080");
    fs::write(sitting.path(), brighter.to_string()).unwrap();
    sitting.settle();
    assert!(!sitting.shows("room.json"));
    assert_ne!(sitting.picture(), before);
}

#[test]
fn a_texture_is_loaded_again_when_it_changes_unless_it_is_damaged() {
    let mut sitting = Sitting::new(&room());
    let (before, texture) = (sitting.picture(), sitting.folder.path().join("checks.png"));
    fs::write(&texture, "half written").unwrap();
    sitting.settle();
    assert!(sitting.shows("cannot read the image"));
    assert_eq!(sitting.picture(), before);

    RgbaImage::from_pixel(1, 1, [255, 0, 0, 255].into()).save(&texture).unwrap();
    sitting.settle();
    let picture = sitting.harness.state().picture().unwrap();
    assert!(matches!(
        picture[(picture.width() / 2, picture.height() / 2)].0,
        [250..=255, 0, 0, 255]
    ));
}

#[test]
fn a_failed_save_loses_nothing_and_closing_asks_first() {
    let mut sitting = Sitting::new(&room());
    sitting.drag([0.0, 0.0], [40.0, 20.0]);
    let writable = fs::metadata(sitting.path()).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(sitting.path(), read_only).unwrap();

    sitting.command(Key::Q);
    sitting.click("Save and close");
    assert!(sitting.shows("it is read-only") && !sitting.is_closing());
    assert_eq!(sitting.saved(), room());

    fs::set_permissions(sitting.path(), writable).unwrap();
    sitting.command(Key::Q);
    sitting.click("Save and close");
    assert!(sitting.is_closing());
    assert_eq!(sitting.saved()["lights"][0]["position"], json!([40, 20]));
}

#[test]
fn changes_on_both_sides_are_asked_about() {
    let mut sitting = Sitting::new(&room());
    sitting.drag([0.0, 0.0], [40.0, 20.0]);
    let mut theirs = room();
    theirs["dither"] = json!(true);
    fs::write(sitting.path(), theirs.to_string()).unwrap();
    sitting.settle();
    for button in ["Keep mine", "Save", "Cancel"] {
        sitting.click(button);
    }
    assert_eq!(sitting.saved(), theirs);
    sitting.click("Save");
    sitting.click("Overwrite them");
    assert_eq!(sitting.saved()["lights"][0]["position"], json!([40, 20]));
}

#[test]
fn delete_and_backspace_both_remove_unless_text_is_being_typed() {
    for key in [Key::Delete, Key::Backspace] {
        let mut sitting = Sitting::new(&room());
        sitting.click("occluder 0");
        sitting.harness.key_press(key);
        sitting.settle();
        sitting.click("sprite 0  checks.png");
        sitting.harness.get_by_role_and_label(Role::TextInput, "texture").click();
        sitting.settle();
        sitting.harness.key_press(key);
        sitting.settle();
        sitting.click("Save");
        let count = |key: &str| sitting.saved()[key].as_array().unwrap().len();
        assert_eq!(["occluders", "sprites"].map(count), [0, 1], "{key:?}");
    }
}

#[test]
fn the_schema_key_is_kept_in_its_place() {
    let text = r#"{ "$schema": "../scene.schema.json", "version": 1, "size": [200, 100] }"#;
    let mut sitting = Sitting::new(&text.parse().unwrap());
    sitting.click("dither");
    sitting.click("Save");
    let expected = text.replace(" }", ", \"dither\": true }\n");
    assert_eq!(fs::read_to_string(sitting.path()).unwrap(), expected);
}

/// macOS ends a program with no question on a logout, or on Quit in the Dock.
#[test]
fn an_exit_that_cannot_be_held_back_leaves_the_changes_in_a_file_of_their_own() {
    let mut sitting = Sitting::new(&room());
    let copy = |number| sitting.folder.path().join(format!("room.unsaved-{number}.json"));
    let [older, new, next] = [1, 2, 3].map(copy);
    fs::write(&older, "from last time").unwrap();
    sitting.harness.state_mut().on_exit(None);
    assert!(!new.exists());

    sitting.drag([0.0, 0.0], [40.0, 20.0]);
    sitting.harness.state_mut().on_exit(None);
    let kept: Value = fs::read_to_string(new).unwrap().parse().unwrap();
    assert_eq!(kept["lights"][0]["position"], json!([40, 20]));
    assert_eq!(sitting.saved(), room());
    assert_eq!(fs::read_to_string(older).unwrap(), "from last time");

    sitting.command(Key::Q);
    sitting.click("Close without saving");
    sitting.harness.state_mut().on_exit(None);
    assert!(!next.exists());
}

#[test]
fn a_colour_that_looks_like_bytes_gets_a_warning() {
    let mut scene = room();
    assert!(!Sitting::new(&scene).shows("for bytes"));
    scene["sprites"][0]["color"] = json!([255, 128, 0]);
    assert!(Sitting::new(&scene).shows("for bytes, write \"#ff8000\""));
}

#[test]
fn a_level_is_watched_and_lit_from_a_scene_beside_it() {
    let map = |radius: u32| {
        format!(
            r#"<map orientation="orthogonal" width="20" height="10" tilewidth="10" tileheight="10">
            <imagelayer repeatx="1" repeaty="1"><image source="checks.png"/></imagelayer><objectgroup><object type="light" x="100" y="50">
            <properties><property name="radius" value="{radius}"/></properties></object></objectgroup></map>"#
        )
    };
    let folder = art::folder();
    let (level, scene) = (folder.path().join("cave.tmx"), folder.path().join("cave.light2d.json"));
    fs::write(&level, map(40)).unwrap();
    let mut sitting = Sitting::open_file(folder, "cave.tmx");
    let before = sitting.picture();
    fs::write(&level, map(120)).unwrap();
    sitting.settle();
    assert_ne!(sitting.picture(), before);

    // A new light is in the middle too. It is the one that a drag takes, and the world's y is down.
    sitting.click("Add light");
    sitting.drag([0.0, 0.0], [40.0, 20.0]);
    sitting.command(Key::S);
    let saved: Value = fs::read_to_string(scene).unwrap().parse().unwrap();
    assert_eq!(
        (&saved["level"], &saved["lights"][0]["position"]),
        (&json!({ "file": "cave.tmx" }), &json!([140, 30]))
    );
    assert_eq!(fs::read_to_string(level).unwrap(), map(120));
    let lit = sitting.picture();
    assert_eq!(Sitting::open_file(sitting.folder, "cave.tmx").picture(), lit);
}
