//! A bad component is skipped, with one warning that names its entity.

use bevy::{asset::RenderAssetUsages, prelude::*};
use bevy_light2d::prelude::*;

use crate::{art::*, game::*};

#[test]
fn each_is_named_once_and_changes_nothing_else() {
    let mut game = Game::new();
    game.spawn(floor());
    game.spawn(Light2d { shadows: true, ..default() });
    game.camera(Lighting2d::default());
    let good = game.picture();

    let white = || Sprite::from_color(Color::WHITE, Vec2::splat(30.0));
    let array = game.add(array_image(normals()));
    // By the time that it is used as a normal map, it is only on the GPU.
    let gone = game.add(Image { asset_usage: RenderAssetUsages::RENDER_WORLD, ..image(normals()) });
    game.app.update();
    let bad = [
        (game.spawn(Light2d { radius: f32::NAN, ..default() }), "`radius` is NaN"),
        (
            game.spawn((Light2d::default(), Transform::from_xyz(f32::INFINITY, 0.0, 0.0))),
            "`position`",
        ),
        (game.spawn(Sun2d { elevation: 3.0, ..default() }), "`elevation` is 3"),
        (game.spawn(Occluder2d::polygon([Vec2::ZERO, Vec2::ONE])), "points"),
        (game.spawn(Occluder2d::default()), "`Sprite`"),
        (game.spawn((Name::new("gate"), Occluder2d::default())), r#"("gate") is skipped"#),
        (
            game.spawn((Name::new("torch"), Light2d { radius: -1.0, ..default() })),
            r#"("torch") is skipped"#,
        ),
        (
            game.spawn(Occluder2d::from(OccluderShape::Tiles {
                columns: 0,
                tile_size: Vec2::ONE,
                solid: vec![true],
            })),
            "rows of 0",
        ),
        (game.spawn(Silhouette2d::default()), "`Sprite`"),
        (game.spawn((white(), LitMaterial { shininess: -1.0, ..default() })), "`shininess` is -1"),
        (game.spawn((white(), LitMaterial { normal_map: Some(array), ..default() })), "D2Array"),
        (game.spawn((white(), LitMaterial { normal_map: Some(gone), ..default() })), "sRGB"),
    ];
    game.picture().assert_near(&good, 0, 0, "mistakes");
    let complaints = game.complaints();
    assert_eq!(complaints.len(), bad.len(), "{complaints:#?}");
    for (entity, cause) in bad {
        assert!(
            complaints
                .iter()
                .any(|it| it.contains(&format!("entity {entity} ")) && it.contains(cause)),
            "{cause}: {complaints:#?}"
        );
    }
}

#[test]
fn a_camera_with_bad_settings_draws_unlit_until_they_are_mended() {
    let mut game = Game::new();
    game.spawn(floor());
    let (mesh, material) =
        (game.add(Circle::new(9.0)), game.add::<ColorMaterial>(Color::srgb(1.0, 0.0, 0.0)));
    game.spawn((Mesh2d(mesh), MeshMaterial2d(material)));
    let camera = game.camera(Lighting2d { foreshortening: 0.0, ..default() });
    let picture = game.picture();
    assert_eq!([picture.at(0, 0), picture.at(30, 0)], [[255, 0, 0], [255; 3]]);
    let complaints = game.complaints();
    assert!(
        complaints.len() == 1
            && complaints[0].contains(&format!("entity {camera} "))
            && complaints[0].contains("`foreshortening`"),
        "{complaints:?}"
    );

    game.entity(camera).insert(Lighting2d::default());
    let picture = game.picture();
    assert_eq!([picture.at(0, 0), picture.at(30, 0)], [[0; 3]; 2]);
}

#[test]
fn lights_with_no_lit_camera_are_warned_of_once() {
    let mut game = Game::new();
    game.camera(());
    game.picture();
    assert_eq!(game.complaints(), [""; 0]);
    game.spawn(Light2d::default());
    game.picture();
    let complaints = game.complaints();
    assert!(complaints.len() == 1 && complaints[0].contains("`Lighting2d`"), "{complaints:?}");
}

#[test]
fn a_lit_camera_with_no_plugin_is_warned_of() {
    let complaints = complaints_of(|| _ = World::new().spawn(Lighting2d::default()));
    assert!(complaints.len() == 1 && complaints[0].contains("`Light2dPlugin`"), "{complaints:?}");
}

#[test]
#[should_panic = "after `DefaultPlugins`"]
fn the_plugin_comes_after_bevys() {
    App::new().add_plugins(Light2dPlugin);
}
