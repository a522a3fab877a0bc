//! Images: those that are added, those that are missing, and those that change.

use std::fs;

use eframe::egui::{Key, PointerButton, accesskit::Role, vec2};
use egui_kittest::kittest::Queryable;
use image::RgbaImage;
use serde_json::json;

use crate::{
    small_room,
    user::{CTRL, User},
};

#[test]
fn new_art_brings_its_size_its_maps_and_their_green() {
    let mut user = User::new(&small_room());
    let mut normals = image::open(user.file("ball_n.png")).unwrap().into_rgba8();
    normals.pixels_mut().for_each(|it| it[1] = 255 - it[1]);
    fs::create_dir(user.file("art")).unwrap();
    normals.save(user.file("art/orb_normal.png")).unwrap();
    for name in ["art/orb.png", "art/orb_e.png"] {
        fs::copy(user.file("ball.png"), user.file(name)).unwrap();
    }
    user.click("checks.png");
    user.harness.get_all_by_label("…").next().unwrap().click();
    user.wait();
    user.choose(&["art", "orb.png", "Choose"]);
    let expected = json!({
        "wrap": 0.123_456_789_012, "texture": "art/orb.png", "filter": "nearest",
        "normal_map": "art/orb_normal.png", "normal_green": "down", "emissive_map": "art/orb_e.png",
    });
    assert_eq!(user.scene()["sprites"], json!([expected]));

    user.drop_files(&["ball_n.png"], [0.0; 2]);
    let sprites = &user.scene()["sprites"];
    assert!(
        sprites[0]["normal_map"] == "ball_n.png"
            && sprites[0]["normal_green"].is_null()
            && sprites[1].is_null()
    );
    fs::write(user.file("notes.png"), "not a picture").unwrap();
    user.drop_files(&["notes.png", "checks.png"], [0.0; 2]);
    assert!(user.shows("notes.png") && user.scene()["sprites"][1]["texture"] == "checks.png");
}

#[test]
fn a_generated_map_follows_its_sliders_under_a_moving_light_and_leaks_no_texture() {
    let mut user = User::new(&small_room());
    user.choose(&["checks.png", "Generate a normal map"]);
    let moving = user.picture();
    user.wait();
    assert_ne!(user.picture(), moving);
    user.click("Show it under a moving light");
    let (before, slider) =
        (user.picture(), user.harness.get_by_role_and_label(Role::Slider, "detail").rect());
    user.stroke(
        PointerButton::Primary,
        &[slider.center(), slider.center() + vec2(20.0, 0.0), slider.right_center()],
    );
    assert!(
        user.picture() != before
            && user.scene()["sprites"][0]["generate_normals"] == json!({ "detail": 4 })
    );
    let [made, destroyed] = user.textures.get();
    assert!(made > 4 && made - destroyed == 2, "{made} and {destroyed}");
    user.check_against_render("room.json");
}

#[test]
fn a_shadow_darkens_the_floor_and_leaves_the_figures_own_light_alone() {
    let mut scene = small_room();
    scene["sprites"] = json!([{ "size": [200, 100] }, { "name": "arch", "texture": "arch.png", "position": [40, 0] }]);
    let mut user = User::new(&scene);
    let is_art = |x: u32, y: u32| !(8..24).contains(&x) || y < 8;
    RgbaImage::from_fn(32, 32, |x, y| [255, 255, 255, 255 * u8::from(is_art(x, y))].into())
        .save(user.file("arch.png"))
        .unwrap();
    user.click("arch");
    let colors =
        |user: &User| [[52.0, 0.0], [40.0, 0.0], [70.0, 0.0]].map(|it| user.color_at(it)[0]);
    let [far_leg, between, behind] = colors(&user);
    user.click("Casts a shadow");
    assert!(between > 0 && behind > 0 && colors(&user) == [far_leg, 0, 0]);
    user.click("Casts a shadow");
    assert_eq!(user.scene(), scene);

    user.choose(&["upright", "Casts a shadow"]);
    let arch = &user.scene()["sprites"][1];
    assert!(
        arch["silhouette"] == true && arch["upright"] == json!({ "foot": -16, "relative": true })
    );
    user.check_against_render("room.json");
}

#[test]
fn missing_files_get_placeholders_while_the_rest_is_drawn_and_one_search_finds_them_all() {
    let mut scene = small_room();
    let ball = json!({ "texture": "old/ball.png", "position": [50, 0] });
    scene["sprites"] = json!([{ "texture": "checks.png", "size": [200, 100], "normal_map": "old/ball_n.png" }, ball, ball]);
    scene["occluders"] = json!([{ "trace": { "sprite": 1 } }]);
    let mut user = User::new(&scene);
    assert!(user.shows("ball.png is missing") && user.shows("ball_n.png is missing"));
    let ([red, green, blue, _], before) = (user.color_at([75.0, 25.0]), user.picture());
    assert!(red > 2 * green && blue > 2 * green && user.color_at([-5.0, 0.0]) != [0, 0, 0, 255]);
    user.drag(&[[0.0, 0.0], [-30.0, 0.0]]);
    assert_ne!(user.picture(), before);

    user.choose(&["Find it", "ball.png", "Choose"]);
    let sprites = &user.scene()["sprites"];
    assert!(
        sprites[0]["normal_map"] == "ball_n.png"
            && sprites[2]["texture"] == "ball.png"
            && !user.shows("missing")
    );
    user.check_against_render("room.json");
}

#[test]
fn only_the_image_that_changes_is_loaded_again() {
    let mut scene = small_room();
    scene["sprites"]
        .as_array_mut()
        .unwrap()
        .push(json!({ "texture": "ball.png", "position": [80, 30] }));
    let mut user = User::new(&scene);
    fs::write(user.file("checks.png"), "half written").unwrap();
    user.wait();
    assert!(user.shows("cannot read the image"));
    RgbaImage::from_pixel(1, 1, [255, 0, 0, 255].into()).save(user.file("checks.png")).unwrap();
    user.wait();
    assert!(
        matches!(user.color_at([0.0; 2]), [250..=255, 0, 0, 255]) && !user.shows("cannot read")
    );
    assert_eq!(user.textures.get(), [3, 1]);
}

#[test]
fn no_edit_of_a_large_scene_loads_an_image_again() {
    let place = |index: i32| [index % 100 * 40, index / 100 * 40];
    let sprites: Vec<_> = (0..10_000).map(|it| json!({ "texture": "ball.png", "normal_map": "ball_n.png", "position": place(it) })).collect();
    let lights: Vec<_> =
        (0..1000).map(|it| json!({ "position": place(10 * it + 1), "radius": 60 })).collect();
    let mut user = User::new(
        &json!({ "version": 1, "size": [200, 100], "sprites": sprites, "lights": lights }),
    );
    user.drag(&[[0.0, 0.0], [-30.0, 0.0]]);
    user.click("Casts a shadow");
    user.drag(&[[40.0, 0.0], [20.0, 20.0]]);
    user.key(Key::Delete);
    user.keys(CTRL, Key::Z);
    user.choose(&["Scene", "Dusk"]);
    user.check_against_render("room.json");
    let saved = user.saved();
    assert_eq!(
        [&saved["sprites"][0]["position"], &saved["lights"][0]["position"]],
        [&json!([-30, 0]), &json!([20, 20])]
    );
    assert_eq!(user.textures.get(), [2, 0]);
}

#[test]
fn a_strip_is_cut_into_frames() {
    let mut user = User::new(&small_room());
    user.click("checks.png");
    for (label, text) in [("columns", "4"), ("rows", "2"), ("frame", "6")] {
        user.type_in(label, text);
        user.key(Key::Enter);
    }
    let sprite = &user.scene()["sprites"][0];
    assert_eq!((&sprite["region"], &sprite["size"]), (&json!([8, 16, 8, 16]), &json!([50, 50])));
}

#[test]
fn maps_that_were_renamed_with_their_art_are_found_with_it() {
    let mut scene = small_room();
    scene["sprites"] = json!([{ "texture": "orb.png", "normal_map": "orb_n.png" }]);
    let mut user = User::new(&scene);
    user.choose(&["Find it", "ball.png", "Choose"]);
    assert_eq!(
        user.scene()["sprites"],
        json!([{ "texture": "ball.png", "normal_map": "ball_n.png" }])
    );
}

#[test]
fn a_new_floor_covers_the_old_one_and_casts_no_shadow() {
    let mut user = User::new(&small_room());
    user.drop_files(&["ball.png"], [50.0, 0.0]);
    user.choose(&["Casts a shadow", "Use as floor"]);
    let scene = user.scene();
    assert!(
        scene["sprites"][1]["repeat"].is_object()
            && scene["occluders"] == small_room()["occluders"]
    );
}

#[test]
fn a_figure_stands_on_its_feet_and_is_dragged_by_its_clear_parts_once_selected() {
    let mut user = User::new(&small_room());
    RgbaImage::from_fn(40, 40, |_, y| [255, 255, 255, 255 * u8::from(y < 25)].into())
        .save(user.file("hero.png"))
        .unwrap();
    user.drop_files(&["hero.png"], [0.0, 0.0]);
    user.choose(&["upright"]);
    user.drag(&[[-10.0, -11.0], [-10.0, -21.0]]);
    let hero = &user.scene()["sprites"][1];
    assert_eq!((&hero["upright"]["foot"], &hero["position"]), (&json!(-5), &json!([0, -10])));
}

#[test]
fn a_sheet_is_added_as_its_first_frame() {
    let mut user = User::new(&small_room());
    let sheet = json!({ "frames": { "half": { "frame": { "x": 0, "y": 0, "w": 16, "h": 32 } } }, "meta": { "image": "ball.png" } });
    fs::write(user.file("hero.json"), sheet.to_string()).unwrap();
    user.drop_files(&["hero.json"], [30.0, 0.0]);
    user.click("Casts a shadow");
    assert_eq!(
        user.scene()["sprites"][1],
        json!({ "name": "hero", "position": [30, 0], "sheet": "hero.json", "frame": "half", "owner": 1 })
    );
    user.check_against_render("room.json");
}
