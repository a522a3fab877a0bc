//! Scene files and levels as assets.

use std::{fs, path::Path};

use bevy::{asset::LoadState, prelude::*};
use bevy_light2d::{
    light2d::{
        self,
        scene::{Images, SceneFile},
    },
    prelude::*,
};

use crate::{art::floor, game::*};

fn load(game: &mut Game, path: &'static str) -> Handle<LitScene> {
    let scene = game.app.world().resource::<AssetServer>().load(path);
    game.update_until(|app| {
        matches!(
            app.world().resource::<AssetServer>().load_state(&scene),
            LoadState::Loaded | LoadState::Failed(_)
        )
    });
    scene
}

/// What the CPU renderer draws of a file around a point of the file's own world.
fn expected(path: &str, center: [f32; 2]) -> Picture {
    let (mut renderer, mut frame) = (light2d::cpu::Renderer::new(), light2d::Frame::new());
    let mut scene = SceneFile::read(Path::new("../../docs").join(path))
        .unwrap()
        .load(&mut Images::new(), |it| renderer.create_texture(it))
        .unwrap();
    scene.set_time(0.0);
    let camera = light2d::Camera::new(SIZE).with_center(center).with_y_down(scene.camera.y_down);
    frame
        .build(
            &camera,
            &scene.lighting().with_bounce(light2d::Bounce::new(1.0).with_intensity(0.0)),
            |canvas| scene.draw(canvas),
        )
        .unwrap();
    Picture(renderer.render_srgba8(&frame, light2d::Color::BLACK).unwrap())
}

#[test]
fn a_level_is_drawn_whole_wherever_it_is_put() {
    for (path, name) in [("levels/crypt.tmx", "tiled"), ("levels/crypt.ldtk", "ldtk")] {
        let mut game = Game::new();
        let level = load(&mut game, path);
        let root = game.spawn((LitSceneRoot(level.clone()), Transform::from_xyz(100.0, 20.0, 0.0)));
        let camera = game.camera((LightingFrom(level), Transform::from_xyz(-120.0, 300.0, 0.0)));
        game.picture();
        // The probes of bounce light lie elsewhere in a level that has been moved.
        assert!(game.entity(camera).get_mut::<Lighting2d>().unwrap().bounce.take().is_some());
        game.entity(root).insert(Transform::from_xyz(-220.0, 420.0, 0.0));
        game.picture().assert_near(&expected(path, [100.0, 120.0]), 2, 5, name);
    }
}

#[test]
fn sprites_and_opaque_meshes_go_between_its_layers() {
    let mut game = Game::new();
    let level = load(&mut game, "levels/crypt.tmx");
    let asset = game.app.world().resource::<Assets<LitScene>>().get(&level).unwrap();
    assert_eq!(asset.level_bounds(), Some(Rect::new(0.0, -272.0, 480.0, 0.0)));
    assert_eq!(
        asset.level_objects().iter().find(|it| it.name == "start").unwrap().position,
        [104.0, -216.0]
    );
    let z = asset.layer_z("Walls").unwrap() - 0.5;
    game.spawn((LitSceneRoot(level), Transform::from_xyz(-32.0, 200.0, 0.0)));
    game.camera(Lighting2d::default());
    let red = Color::srgb(1.0, 0.0, 0.0);
    let (mesh, material) = (game.add(Rectangle::new(60.0, 8.0)), game.add::<ColorMaterial>(red));
    game.spawn((
        Sprite::from_color(red, Vec2::new(60.0, 8.0)),
        Unlit,
        Transform::from_xyz(0.0, 0.0, z),
    ));
    game.spawn((Mesh2d(mesh), MeshMaterial2d(material), Unlit, Transform::from_xyz(0.0, -40.0, z)));
    // The level's west wall ends at x = 0.
    let picture = game.picture();
    assert_eq!(
        [(-10, 0), (24, 0), (-10, -40), (24, -40)].map(|(x, y)| picture.at(x, y) == [255, 0, 0]),
        [false, true, false, true]
    );
}

#[test]
fn lights_load_alone_and_follow_their_file() {
    let folder = tempfile::tempdir().unwrap();
    let save = |x: i32| {
        let text = format!(
            r#"{{"version": 1, "size": [8, 8], "camera": {{"y_down": true}}, "sprites": [{{"texture": "lost.png"}}],
            "lights": [{{"name": "lamp", "position": [{x}, 20], "radius": 30}}]}}"#
        );
        fs::write(folder.path().join("room.json"), text).unwrap();
    };
    save(40);
    let mut game = Game::with(folder.path(), |_| {});
    let room = load(&mut game, "room.json");
    game.spawn(floor());
    game.camera(Lighting2d::default());
    let root = game.spawn(LitSceneLights(room.clone()));
    let lit_at = |picture: Picture| [40, -40].map(|x| picture.at(x, -20)[0] > 200);
    assert_eq!(lit_at(game.picture()), [true, false]);

    save(-40);
    game.app.world().resource::<AssetServer>().reload("room.json");
    let lamps = |app: &App| {
        app.world()
            .iter_entities()
            .filter_map(|it| {
                Some((it.get::<Name>()?.to_string(), it.get::<Transform>()?.translation.x))
            })
            .collect::<Vec<_>>()
    };
    game.update_until(|app| lamps(app) == [("lamp".into(), -40.0)]);
    assert_eq!(lit_at(game.picture()), [false, true]);

    game.entity(root).remove::<LitSceneLights>();
    assert_eq!(lit_at(game.picture()), [false; 2]);
    game.entity(root).insert(LitSceneRoot(room));
    assert_eq!(lit_at(game.picture()), [false, true]);
    let complaints = game.complaints();
    assert!(complaints.len() == 1 && complaints[0].contains("lost.png"), "{complaints:?}");
}

#[test]
fn a_damaged_file_fails_to_load_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("room.json"), r#"{"version": 1, "size": [8, 8], "lihgts": []}"#)
        .unwrap();
    let mut game = Game::with(folder.path(), |_| {});
    let room = load(&mut game, "room.json");
    let state = game.app.world().resource::<AssetServer>().load_state(&room);
    assert!(
        matches!(&state, LoadState::Failed(error) if error.to_string().contains("lihgts")),
        "{state:?}"
    );
    game.complaints();
}
