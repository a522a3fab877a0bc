//! `Probe2d`, reflection and the gizmos.

use bevy::{
    camera::visibility::RenderLayers, ecs::system::RunSystemOnce, prelude::*, reflect::GetPath,
};
use bevy_light2d::{light2d::Surface, prelude::*};

use crate::{art::*, game::*};

#[test]
fn a_probe_answers_with_no_renderer_and_no_camera() {
    let mut app = App::new();
    app.add_plugins((
        MinimalPlugins,
        AssetPlugin::default(),
        ImagePlugin::default(),
        bevy::image::TextureAtlasPlugin,
        TransformPlugin,
    ))
    .add_plugins((
        bevy::mesh::MeshPlugin,
        bevy::camera::visibility::VisibilityPlugin,
        Light2dPlugin,
    ));
    app.world_mut().spawn(Light2d { radius: 100.0, shadows: true, ..default() });
    app.world_mut()
        .spawn((Occluder2d::rectangle(Vec2::new(4.0, 40.0)), Transform::from_xyz(20.0, 0.0, 0.0)));
    app.update();
    let [near, far] = [-50.0, 50.0].map(|x| Vec2::new(x, 0.0));
    let ask = move |probe: Probe2d| {
        (
            probe.light_at(near).red,
            probe.light_at(far).red,
            probe.line_of_sight(near, far),
            probe.line_of_sight(near, Vec2::Y),
        )
    };
    assert_eq!(app.world_mut().run_system_once(ask).unwrap(), (0.5, 0.0, false, true));
}

#[test]
fn a_probe_takes_each_cameras_settings_and_layers() {
    let mut game = Game::new();
    game.spawn((Light2d { radius: 100.0, ..default() }, RenderLayers::layer(1)));
    game.spawn(Viewer2d { range: 60.0, ..default() });
    let second = game.camera((
        Lighting2d::default(),
        RenderLayers::layer(1),
        Camera { order: 1, ..default() },
    ));
    game.camera(Lighting2d {
        ambient: Color::linear_rgb(0.25, 0.0, 0.0),
        fog: Some(default()),
        ..default()
    });
    game.app.update();
    let ask = move |probe: Probe2d| {
        let of_second = probe.of(second).unwrap().light_at(&Surface::new([50.0, 0.0])).r;
        (
            probe.light_at(50.0 * Vec2::X).red,
            of_second,
            [50.0, 70.0].map(|x| probe.can_see(x * Vec2::X)),
        )
    };
    assert_eq!(game.app.world_mut().run_system_once(ask).unwrap(), (0.25, 0.5, [true, false]));
}

#[test]
fn an_inspector_reaches_nested_fields() {
    let mut light = Light2d { flicker: Some(default()), ..default() };
    *light.path_mut::<f32>("flicker.0.speed").unwrap() = 3.0;
    assert_eq!(light.flicker, Some(Flicker { speed: 3.0, ..default() }));
}

#[test]
fn gizmos_outline_occluders_and_lights_when_asked() {
    let mut game = Game::new();
    game.spawn(floor());
    game.spawn((Occluder2d::rectangle(Vec2::splat(20.0)), Transform::from_xyz(50.0, 0.0, 0.0)));
    game.spawn(Light2d {
        radius: 30.0,
        intensity: 0.0,
        color: Color::srgb(1.0, 0.0, 0.0),
        ..default()
    });
    game.camera(Lighting2d::default());
    assert!(game.picture().0.chunks(4).all(|pixel| pixel[..3] == [0; 3]));
    game.app
        .world_mut()
        .resource_mut::<GizmoConfigStore>()
        .config_mut::<LightingGizmos>()
        .1
        .draw_all = true;
    let picture = game.picture();
    assert!(
        picture.at(60, 0)[2] > 200 && picture.at(1, 29)[0] > 200 && picture.at(50, 0) == [0; 3]
    );
}
