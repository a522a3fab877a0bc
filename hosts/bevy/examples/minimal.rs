//! A light that follows the mouse among three pillars.

use bevy::prelude::*;
use bevy_light2d::prelude::*;

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, Light2dPlugin))
        .add_systems(Startup, spawn)
        .add_systems(Update, follow_mouse)
        .run()
}

fn spawn(mut commands: Commands) {
    commands.spawn((Camera2d, Lighting2d { ambient: Color::srgb(0.1, 0.1, 0.2), ..default() }));
    commands.spawn(Sprite::from_color(Color::srgb(0.8, 0.8, 0.8), Vec2::splat(4000.0)));
    let color = Color::srgb(1.0, 0.8, 0.5);
    commands.spawn(Light2d {
        radius: 600.0,
        color,
        shadows: true,
        source_radius: 12.0,
        ..default()
    });
    for (x, y) in [(-200.0, 60.0), (40.0, -140.0), (180.0, 100.0)] {
        let pillar = Sprite::from_color(Color::srgb(0.4, 0.5, 0.9), Vec2::splat(50.0));
        commands.spawn((
            pillar,
            Occluder2d::rectangle(Vec2::splat(50.0)),
            Transform::from_xyz(x, y, 1.0),
        ));
    }
}

fn follow_mouse(window: Single<&Window>, mut light: Single<&mut Transform, With<Light2d>>) {
    if let Some(mouse) = window.cursor_position() {
        light.translation = ((mouse - window.size() / 2.0) * Vec2::new(1.0, -1.0)).extend(0.0);
    }
}
