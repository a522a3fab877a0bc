//! A whole room, from an empty file.

use std::fs;

use eframe::egui::{Event, Key, Modifiers};
use serde_json::json;

use crate::user::{CTRL, User};

#[test]
fn a_room_is_built_by_pointer_and_keys_and_renders_as_the_canvas_shows_it() {
    let folder = ::art::folder();
    fs::write(folder.path().join("room.json"), "").unwrap();
    let mut user = User::open(folder, "room.json");
    user.click("Play");
    user.type_in("size", "160");
    user.keys(Modifiers::SHIFT, Key::Tab);
    user.keys(CTRL, Key::A);
    user.harness.event(Event::Text("256".into()));
    user.key(Key::Enter);
    user.click("Night");

    user.choose(&["Add image", "checks.png", "Add", "Use as floor", "Lock checks"]);
    user.click("Wall");
    user.click_each(&[[-20.0, 70.0], [-20.0, 10.0], [-60.0, 10.0]]);
    user.key(Key::Enter);
    user.click("Polygon");
    user.click_each(&[[90.0, 40.0], [120.0, 40.0], [120.0, 70.0], [90.0, 40.0]]);

    user.drop_files(&["ball.png", "ball_n.png"], [40.0, -30.0]);
    user.click("Casts a shadow");
    user.choose(&["Add light", "Torch"]);
    user.drag(&[[0.0, 0.0], [0.0, -30.0]]);
    user.choose(&["Add light", "Neon"]);
    user.drag(&[[0.0, 0.0], [-70.0, 50.0]]);

    let rendered = user.check_against_render("room.json");
    let room = user.saved();
    assert_eq!(
        (&room["size"], &room["sprites"][0]["repeat"]),
        (&json!([256, 160]), &json!({ "times": [8, 5] }))
    );
    let figure = json!({ "name": "ball", "position": [40, -30], "texture": "ball.png", "filter": "nearest", "normal_map": "ball_n.png", "owner": 1 });
    assert_eq!(room["sprites"][1], figure);
    assert_eq!(room["occluders"][0]["polyline"], json!([[0, 0], [0, -60], [-40, -60]]));
    assert_eq!(room["occluders"][1]["polygon"], json!([[0, 0], [30, 0], [30, 30]]));
    assert_eq!(
        room["occluders"][2],
        json!({ "trace": { "sprite": 1 }, "self_shadow": true, "owner": 1 })
    );
    assert_eq!(
        [0, 1].map(|it| room["lights"][it]["position"].clone()),
        [json!([0, -30]), json!([-70, 50])]
    );

    // These are as far from the torch, on the same texel of the floor, but the first is behind the figure.
    let [shaded, lit] = [[64.5, -30.5], [-63.5, -30.5]].map(|it| user.color_at(it)[1]);
    assert!(lit > shaded + 8, "{lit} and {shaded}");

    user.keys(CTRL, Key::E);
    user.click("Export");
    assert!(image::open(user.file("room.png")).unwrap().into_rgba8() == rendered);
    let art = fs::read(user.file("ball.png")).unwrap();
    user.keys(CTRL, Key::E);
    user.pick("ball.png");
    user.click("Replace it");
    assert!(
        user.shows("the same file as the input") && fs::read(user.file("ball.png")).unwrap() == art
    );

    let still = user.picture();
    user.click("Play");
    let playing = user.picture();
    user.wait();
    assert!(playing != still && playing != user.picture());
}

#[test]
fn every_preset_and_mood_gives_a_scene_that_renders_as_the_canvas_shows_it() {
    let mut user = User::new(
        &json!({ "version": 1, "size": [96, 64], "ambient": "#404040", "sprites": [{ "size": [96, 64] }] }),
    );
    user.resize(700.0, 400.0);
    user.click("Play");
    let lights = ["Torch", "Candle", "Window", "Neon", "Lamp", "Spotlight", "Moon", "Sun"]
        .map(|it| vec!["Add light", it]);
    let others = ["Plain sprite", "Viewer"].map(|it| vec!["Add other", it]);
    for clicks in
        lights.into_iter().chain(others).chain(["Night", "Dusk", "Day"].map(|it| vec![it]))
    {
        let before = user.picture();
        user.choose(&clicks);
        assert_ne!(user.picture(), before, "{clicks:?}");
        user.check_against_render("room.json");
        user.keys(CTRL, Key::Z);
    }
    user.choose(&["Cave", "fog"]);
    let scene = user.scene();
    assert!(
        scene["bounce"]["reach"].is_number() && scene["fog"]["viewers"][0]["range"].is_number()
    );
    user.click("fog");
    assert!(user.scene()["fog"].is_null() && !user.shows("viewer"));
}
