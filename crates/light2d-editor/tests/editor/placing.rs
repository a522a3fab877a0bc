//! Selecting, moving, scaling, turning and ordering.

use eframe::egui::{Event, Key, Modifiers, PointerButton, vec2};
use egui_kittest::kittest::Queryable;
use serde_json::{Value, json};

use crate::{
    small_room,
    user::{CTRL, User},
};

fn two_balls() -> Value {
    json!({
        "version": 1, "size": [200, 100], "ambient": "#808080",
        "sprites": [
            { "name": "floor", "size": [200, 100] },
            { "name": "left", "texture": "ball.png", "position": [-40, 0], "owner": 1 },
            { "name": "right", "texture": "ball.png", "position": [40, 0], "upright": { "foot": -16 } },
        ],
        "lights": [{ "name": "lamp", "position": [0, 30], "radius": 90, "shadows": true }],
        "occluders": [{ "trace": { "sprite": 1 }, "self_shadow": true, "owner": 1 }],
    })
}

fn names(scene: &Value) -> Vec<&str> {
    scene["sprites"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect()
}

#[test]
fn a_light_is_moved_undone_redone_saved_and_opened_again() {
    let mut user = User::new(&small_room());
    let before = user.picture();
    user.drag(&[[0.0, 0.0], [40.0, 20.0]]);
    let after = user.picture();
    assert_ne!(after, before);
    user.keys(CTRL, Key::Z);
    assert_eq!(user.picture(), before);
    user.choose(&["Edit", "Redo"]);
    assert_eq!((user.picture(), user.saved()), (after, small_room()));

    user.keys(CTRL, Key::S);
    let mut expected = small_room();
    expected["lights"][0]["position"] = json!([40, 20]);
    assert_eq!(user.saved(), expected);
    assert_eq!(User::open(user.folder, "room.json").picture(), after);
}

#[test]
fn a_click_takes_a_sprite_by_its_art_and_goes_through_what_is_clear_locked_or_hidden() {
    let mut user = User::new(&two_balls());
    let removed_by_click = |user: &mut User, at| {
        user.key(Key::Escape);
        user.drag(&[at]);
        let before = user.scene();
        user.key(Key::Delete);
        let after = user.scene();
        let gone =
            names(&before).into_iter().find(|it| !names(&after).contains(it)).map(String::from);
        gone.inspect(|_| user.keys(CTRL, Key::Z))
    };
    assert_eq!(removed_by_click(&mut user, [-40.0, 0.0]).unwrap(), "left");
    assert_eq!(removed_by_click(&mut user, [-54.0, 14.0]).unwrap(), "floor");
    user.click("Hide left");
    assert_eq!(removed_by_click(&mut user, [-40.0, 0.0]).unwrap(), "floor");
    user.click("Lock floor");
    assert_eq!(removed_by_click(&mut user, [-40.0, 0.0]), None);
    user.check_against_render("room.json");
}

#[test]
fn handles_scale_and_turn() {
    let mut user = User::new(&two_balls());
    user.drag(&[[-40.0, 0.0]]);
    // A corner keeps the proportions, and the opposite one stays.
    user.drag(&[[-24.0, 16.0], [-8.0, 20.0]]);
    let placed = |user: &User| {
        ["position", "size", "rotation"].map(|key| user.scene()["sprites"][1][key].clone())
    };
    assert_eq!(placed(&user), [json!([-32, 8]), json!([48, 48]), Value::Null]);
    user.drag(&[[-56.0, 8.0], [-66.0, 0.0]]);
    assert_eq!(placed(&user), [json!([-37, 8]), json!([58, 48]), Value::Null]);
    user.drag(&[[-37.0, 58.0], [-87.0, 8.0]]);
    assert_eq!(placed(&user), [json!([-37, 8]), json!([58, 48]), json!(90)]);
    // Its own x now runs up the screen.
    user.drag(&[[-37.0, -21.0], [-37.0, -31.0]]);
    assert_eq!(placed(&user), [json!([-37, 3]), json!([68, 48]), json!(90)]);

    user.drag(&[[0.0, 30.0]]);
    user.drag(&[[90.0, 30.0], [60.0, 30.0]]);
    assert_eq!(user.scene()["lights"][0]["radius"], 60);
    user.check_against_render("room.json");
}

#[test]
fn a_box_selects_many_and_they_move_turn_and_change_together() {
    let mut user = User::new(&two_balls());
    user.drag(&[[-70.0, -25.0], [70.0, 22.0]]);
    assert!(user.shows("2 sprites") && user.scene() == two_balls());
    user.drag(&[[40.0, 0.0], [50.0, -10.0]]);
    user.key(Key::ArrowUp);
    user.keys(Modifiers::SHIFT, Key::ArrowLeft);
    user.click("flip x");
    let mut expected = two_balls();
    for (index, x) in [(1, -40), (2, 40)] {
        (expected["sprites"][index]["position"], expected["sprites"][index]["flip_x"]) =
            (json!([x, -9]), true.into());
    }
    expected["sprites"][2]["upright"]["foot"] = json!(-25);
    assert_eq!(user.scene(), expected);

    user.drag(&[[0.0, 47.0], [-56.0, -9.0]]);
    let places = |user: &User| [1, 2].map(|it| user.scene()["sprites"][it]["position"].clone());
    assert_eq!(places(&user), [json!([0, -49]), json!([0, 31])]);
    user.holding(Modifiers::SHIFT, |user| user.drag(&[[0.0, -49.0]]));
    assert!(user.shows("Sprite settings"));
}

#[test]
fn a_corner_snaps_to_the_grid_or_to_pixels_and_escape_drops_a_drag() {
    let mut scene = two_balls();
    (scene["sprites"][1]["size"], scene["sprites"][1]["position"]) =
        (json!([31, 32]), json!([-40.2, 0.3]));
    let mut user = User::new(&scene);
    user.click("Pixels");
    user.drag(&[[-40.0, 0.0], [-30.0, 0.0]]);
    assert_eq!(user.scene()["sprites"][1]["position"], json!([-30.5, 0]));
    user.click("Grid");
    user.drag(&[[-30.0, 0.0], [-45.0, 12.0]]);
    assert_eq!(user.scene()["sprites"][1]["position"], json!([-48.5, 16]));

    let before = user.scene();
    user.harness.drag_at(user.place([-48.0, 16.0]));
    user.harness.hover_at(user.place([40.0, 40.0]));
    user.wait();
    assert_ne!(user.scene(), before);
    user.key(Key::Escape);
    user.harness.drop_at(user.place([40.0, 40.0]));
    user.wait();
    assert_eq!(user.scene(), before);
}

#[test]
fn a_copy_takes_its_shadow_along_with_an_owner_of_its_own() {
    let mut user = User::new(&two_balls());
    user.click("left");
    user.keys(CTRL, Key::D);
    let text = user.copy();
    let scene = user.scene();
    assert_eq!(
        (&scene["sprites"][3]["name"], &scene["sprites"][3]["owner"]),
        (&json!("left 2"), &json!(2))
    );
    assert_eq!(
        scene["occluders"][1],
        json!({ "trace": { "sprite": 3 }, "self_shadow": true, "owner": 2 })
    );

    // Another scene, in another folder, still finds the art.
    let mut other = User::new(&small_room());
    std::fs::remove_file(other.file("ball.png")).unwrap();
    other.paste(text, [50.0, 20.0]);
    let scene = other.scene();
    assert_eq!(
        (&scene["sprites"][1]["position"], &scene["occluders"][1]["trace"]),
        (&json!([50, 20]), &json!({ "sprite": 1 }))
    );
    other.check_against_render("room.json");
    other.paste("a shopping list".into(), [0.0; 2]);
    assert!(other.shows("no items of a scene") && other.scene() == scene);
}

#[test]
fn the_list_renames_and_reorders_and_traces_follow() {
    let mut user = User::new(&two_balls());
    user.click("left");
    user.key(Key::F2);
    user.harness.event(Event::Text("hero".into()));
    user.key(Key::Enter);
    user.key(Key::Home);
    assert_eq!(names(&user.scene()), ["floor", "right", "hero"]);
    let [from, to] = ["hero", "floor"].map(|it| user.row(it).rect().center());
    user.stroke(PointerButton::Primary, &[from, to - vec2(0.0, 5.0)]);
    let scene = user.scene();
    assert_eq!(
        (names(&scene), &scene["occluders"][0]["trace"]["sprite"]),
        (vec!["hero", "floor", "right"], &json!(0))
    );
    user.key(Key::Backspace);
    assert_eq!(user.scene()["occluders"], json!([]));
}

#[test]
fn a_trapped_light_is_pointed_out() {
    let mut user = User::new(&small_room());
    user.drag(&[[-60.0, 0.0], [0.0, 0.0]]);
    assert!(user.shows("Lights caught inside solids: 1"));
    user.key(Key::Delete);
    assert!(!user.shows("caught inside"));
}

#[test]
fn the_plots_handle_moves_the_intercept() {
    let mut user = User::new(&small_room());
    user.click("Lämp \"1\"");
    let handle = user.harness.get_by_label("Falloff handle 0").rect().center();
    user.stroke(PointerButton::Primary, &[handle, handle - vec2(70.0, 0.0)]);
    let half_radius = user.scene()["lights"][0]["half_radius"].as_f64().unwrap();
    assert!((0.2..0.3).contains(&half_radius), "{half_radius}");
}

#[test]
fn new_lights_and_viewers_land_clear_of_each_other_and_of_solids() {
    let mut scene = small_room();
    (scene["lights"], scene["occluders"]) = (json!([]), json!([{ "circle": 10 }]));
    let mut user = User::new(&scene);
    user.choose(&["Add light", "Lamp", "Add light", "Lamp", "Scene", "fog"]);
    let scene = user.scene();
    let places = [&scene["lights"][0], &scene["lights"][1], &scene["fog"]["viewers"][0]];
    let [a, b, c] = places
        .map(|it| glam::DVec2::from([0, 1].map(|axis| it["position"][axis].as_f64().unwrap())));
    assert!(
        [a, b, c].iter().all(|it| it.length() >= 9.9)
            && [a - b, b - c, c - a].iter().all(|it| it.length() > 20.0)
    );
}

#[test]
fn the_view_zooms_about_the_pointer_and_pans_without_changing_the_scene() {
    let mut user = User::new(&small_room());
    let under = user.place([50.0, 20.0]);
    user.harness.hover_at(under);
    user.harness.event(Event::Zoom(2.0));
    user.wait();
    assert!(
        user.place([50.0, 20.0]).distance(under) < 0.01
            && (user.place([60.0, 20.0]).x - under.x - 20.0).abs() < 0.01
    );
    user.stroke(PointerButton::Secondary, &[under, under + vec2(-40.0, 30.0)]);
    assert!(
        user.place([50.0, 20.0]).distance(under + vec2(-40.0, 30.0)) < 0.01
            && user.scene() == small_room()
    );
}
