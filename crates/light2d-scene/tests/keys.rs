//! Keys that change what a file's other keys come to, and keys that are mistyped.

use light2d_core::{Frame, cpu};
use light2d_scene::{Error, Images, Scene, SceneFile};
use serde_json::{Value, json};

fn load(scene: &Value, renderer: &mut cpu::Renderer) -> Result<Scene, Error> {
    let file = SceneFile::parse(&scene.to_string(), "tests/format-1/scene.json")?;
    file.load(&mut Images::new(), |image| renderer.create_texture(image))
}

fn picture(scene: &Value) -> Vec<u8> {
    let (mut renderer, mut frame) = (cpu::Renderer::new(), Frame::new());
    let scene = load(scene, &mut renderer).unwrap();
    frame.build(&scene.camera, &scene.lighting(), |canvas| scene.draw(canvas)).unwrap();
    renderer.render(&frame, scene.background).unwrap().to_srgba8()
}

#[test]
fn a_hidden_item_is_as_if_it_were_not_there() {
    let scene = json!({
        "version": 1, "size": [64, 48], "ambient": "#303030",
        "sprites": [
            { "size": [64, 48] },
            { "texture": "ball.png", "size": [8, 12], "position": [-12, 8], "silhouette": true },
            { "texture": "checks.png", "position": [8, 20], "tiles": { "tile_size": [4, 4], "rows": [[0, 0], [0, 0]] } },
            { "size": [6, 6], "position": [10, 14], "color": "#ff0000", "among_tiles": true },
            { "size": [4, 8], "position": [-14, -8] },
        ],
        "lights": [{ "position": [0, 0], "radius": 60, "shadows": true }, { "position": [20, -10], "radius": 20 }],
        "suns": [{ "direction": 30, "intensity": 0.2 }],
        "occluders": [
            { "rectangle": [4, 4], "position": [10, -2], "join": "wall" },
            { "rectangle": [4, 4], "position": [12, -5], "join": "wall" },
            { "trace": { "sprite": 4 } },
        ],
        "fog": { "viewers": [{ "position": [-5, 0], "range": 30 }, { "position": [20, 0], "range": 20 }] },
    });
    for list in ["/sprites", "/lights", "/suns", "/occluders", "/fog/viewers"] {
        for index in 0..scene.pointer(list).unwrap().as_array().unwrap().len() {
            let (mut hidden, mut removed) = (scene.clone(), scene.clone());
            hidden.pointer_mut(list).unwrap()[index]["hidden"] = true.into();
            removed.pointer_mut(list).unwrap().as_array_mut().unwrap().remove(index);
            match (list, index) {
                ("/sprites", 4) => drop(removed["occluders"].as_array_mut().unwrap().pop()),
                ("/sprites", _) => removed["occluders"][2]["trace"]["sprite"] = 3.into(),
                _ => {}
            }
            if (list, index) == ("/sprites", 2) {
                removed["sprites"][2]["among_tiles"] = false.into();
            }
            assert!(picture(&hidden) == picture(&removed), "{list}/{index}");
            assert!(picture(&hidden) != picture(&scene), "{list}/{index}");
        }
    }
}

#[test]
fn lights_keep_their_names_and_their_places_in_messages_past_a_hidden_one() {
    let light = |name: &str, x: i32| json!({ "name": name, "position": [x, 0], "radius": 9, "shadows": true });
    let mut scene = json!({
        "version": 1, "size": [8, 8], "lights": [light("a", 30), light("a", 20), light("b", 0)], "occluders": [{ "circle": 3 }],
    });
    scene["lights"][0]["hidden"] = true.into();
    let mut loaded = load(&scene, &mut cpu::Renderer::new()).unwrap();
    assert_eq!(["a", "b"].map(|name| loaded.light_mut(name).unwrap().position[0]), [20.0, 0.0]);
    assert!(loaded.warnings()[0].starts_with("lights[2]: "));
}

#[test]
fn a_scenes_torches_flicker_apart_once_it_has_a_time() {
    let torch = |x: i32| json!({ "position": [x, 0], "radius": 9, "flicker": true });
    let scene = json!({ "version": 1, "size": [8, 8], "lights": [torch(-20), torch(20)] });
    let mut scene = load(&scene, &mut cpu::Renderer::new()).unwrap();
    let light = |scene: &Scene| {
        let probe = light2d_core::Probe::new(&scene.lighting());
        [-20.0, 20.0].map(|x| probe.light_at(&light2d_core::Surface::new([x, 0.0])).r)
    };
    assert_eq!(light(&scene), [1.0; 2]);
    scene.set_time(1.5);
    let [left, right] = light(&scene);
    assert!(left != right && left != 1.0 && right != 1.0, "{left} {right}");
}

#[test]
fn a_mistyped_key_or_word_gets_the_nearest_one() {
    let message = |light: Value| {
        let scene = json!({ "version": 1, "size": [8, 8], "lights": [light] });
        load(&scene, &mut cpu::Renderer::new()).unwrap_err().to_string()
    };
    let slips = [
        ("raduis", "radius"),
        ("colour", "color"),
        ("sourceRadius", "source_radius"),
        ("pos", "position"),
    ];
    for (given, meant) in
        slips.into_iter().chain([("shadow", "shadows"), ("Intensity", "intensity")])
    {
        let message = message(json!({ given: 1 }));
        assert!(message.contains(&format!("`{given}` (did you mean `{meant}`?)")), "{message}");
    }
    assert!(message(json!({ "falloff": "smoth" })).contains("did you mean `smooth`?"));
    assert!(message(json!({ "flicker": { "sped": 1 } })).contains("did you mean `speed`?"));
    assert!(!message(json!({ "banana": 1 })).contains("did you mean"));
}

#[test]
fn a_misspelt_word_to_join_is_warned_of() {
    let solids = ["wall", "Wall", "wall"].map(|word| json!({ "circle": 4, "join": word }));
    let scene = json!({ "version": 1, "size": [8, 8], "occluders": solids });
    let warnings: Vec<_> =
        SceneFile::parse(&scene.to_string(), "a.json").unwrap().warnings().collect();
    assert_eq!(warnings, ["a.json: occluders[1].join: no other occluder has the word \"Wall\""]);
}
