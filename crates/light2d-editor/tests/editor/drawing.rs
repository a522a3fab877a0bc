//! Drawing occluders, and painting tiles.

use eframe::egui::{Event, Key, Modifiers, PointerButton};
use egui_kittest::kittest::Queryable;
use serde_json::{Value, json};

use crate::user::{CTRL, User};

fn bare(y_down: bool) -> Value {
    json!({ "version": 1, "size": [200, 200], "camera": { "y_down": y_down }, "ambient": "#ffffff" })
}

#[test]
fn points_are_added_moved_and_removed() {
    let mut user = User::new(&bare(false));
    user.key(Key::W);
    user.click_each(&[[0.0, 0.0], [80.0, 0.0], [30.0, 30.0]]);
    user.key(Key::Backspace);
    user.holding(Modifiers::SHIFT, |user| user.drag(&[[83.0, 80.0]]));
    user.drag(&[[2.0, 1.0]]);
    let wall = |user: &User| user.scene()["occluders"][0]["polyline"].clone();
    assert_eq!(wall(&user), json!([[0, 0], [80, 0], [80, 80], [0, 0]]));

    user.key(Key::V);
    user.drag(&[[40.0, 40.0], [0.0, 80.0]]);
    user.drag(&[[0.0, 0.0], [-20.0, 0.0]]);
    assert_eq!(wall(&user), json!([[-20, 0], [80, 0], [80, 80], [0, 80], [-20, 0]]));
    for point in [[-20.0, 0.0], [80.0, 80.0]] {
        user.stroke(PointerButton::Secondary, &[user.place(point)]);
        assert_eq!(wall(&user), json!([[80, 0], [80, 80], [0, 80], [80, 0]]));
    }
}

#[test]
fn a_shape_that_is_being_drawn_is_saved_and_clicks_that_pile_up_in_one_frame_all_count() {
    let mut user = User::new(&bare(false));
    user.key(Key::P);
    for pos in [[0.0, 0.0], [50.0, 0.0], [50.0, 50.0]].map(|it| user.place(it)) {
        let click = [true, false].map(|pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
        user.harness.input_mut().events.extend([Event::PointerMoved(pos)].into_iter().chain(click));
    }
    user.harness.run_steps(12);
    user.keys(CTRL, Key::S);
    assert_eq!(user.saved()["occluders"][0]["polygon"], json!([[0, 0], [50, 0], [50, 50]]));
}

#[test]
fn solid_tiles_are_painted_where_the_pointer_goes_and_the_grid_grows() {
    for (y_down, down) in [(false, -1.0), (true, 1.0)] {
        let mut user = User::new(&bare(y_down));
        user.key(Key::T);
        user.drag(&[[10.0, 10.0 * down], [-50.0, 10.0 * down], [-50.0, -40.0 * down]]);
        user.stroke(PointerButton::Secondary, &[user.place([-10.0, 10.0 * down])]);
        let solid = &user.scene()["occluders"][0];
        assert_eq!(
            (&solid["position"], &solid["tiles"]["rows"]),
            (&json!([-64, -64 * down as i32]), &json!(["#..", "#..", "#.#"]))
        );
        user.keys(CTRL, Key::Z);
        user.keys(CTRL, Key::Z);
        assert_eq!(user.scene(), bare(y_down));
    }
}

#[test]
fn art_is_cut_into_tiles_and_painted_from_its_palette() {
    let mut user = User::new(&bare(true));
    image::RgbaImage::from_fn(64, 32, |x, _| [if x < 32 { 255 } else { 0 }, 0, 255, 255].into())
        .save(user.file("set.png"))
        .unwrap();
    user.drop_files(&["set.png"], [0.0; 2]);
    user.click("Use as tiles");
    user.drag(&[[-90.0, -90.0]]);
    let palette = user.harness.get_by_label("Palette").rect();
    user.stroke(PointerButton::Primary, &[palette.lerp_inside([0.75, 0.1])]);
    user.drag(&[[-60.0, -90.0], [-20.0, -90.0]]);
    assert_eq!(user.scene()["sprites"][0]["tiles"]["rows"][0], json!([0, 1, 1, -1, -1, -1, -1]));
    assert_eq!(
        [[-90.0, -90.0], [-20.0, -90.0]].map(|it| user.color_at(it)),
        [[255, 0, 255, 255], [0, 0, 255, 255]]
    );
    user.check_against_render("room.json");
}

#[test]
fn a_layer_of_art_grows_to_where_it_is_painted() {
    for y_down in [false, true] {
        let (mut scene, upright) = (bare(y_down), json!({ "foot": 0 }));
        let tiles = json!({ "tile_size": [16, 16], "rows": [[0]] });
        scene["sprites"] = json!([{ "name": "floor", "texture": "checks.png", "upright": upright, "tiles": tiles }]);
        let (mut user, down) = (User::new(&scene), if y_down { 1.0 } else { -1.0 });
        user.row("floor").click();
        user.wait();
        user.key(Key::T);
        let first = user.color_at([5.0, 5.0 * down]);
        let cells =
            [[2.0, 1.0], [-1.0, -2.0]].map(|[x, y]| [16.0 * x + 5.0, (16.0 * y + 5.0) * down]);
        user.click_each(&cells);
        let layer = &user.scene()["sprites"][0];
        assert_eq!(layer["tiles"]["rows"], json!([[0], [], [-1, 0], [-1, -1, -1, 0]]));
        assert_eq!(
            (&layer["position"], &layer["upright"]),
            (&json!([-16, -32 * down as i32]), &upright)
        );
        assert_eq!(cells.map(|it| user.color_at(it)), [first; 2]);
    }
}

#[test]
fn a_drag_straight_after_a_dialog_is_a_step_of_its_own() {
    let mut user = User::new(&bare(true));
    user.click("Add image");
    user.type_in("File name", "checks.png");
    user.wait();
    user.harness.get_by_label("Add").click();
    user.drag(&[[0.0; 2], [40.0; 2]]);
    let moved = user.scene();
    user.keys(CTRL, Key::Z);
    assert!(user.scene() != moved && user.scene()["sprites"][0]["texture"] == "checks.png");
}
