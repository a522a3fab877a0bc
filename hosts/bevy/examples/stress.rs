//! Thousands of normal-mapped sprites under hundreds of moving lights with soft shadows. It logs its frame rate.
//!
//! `cargo run --release --example stress -- [LIGHTS] [OCCLUDERS] [SPRITES]`

use bevy::{
    diagnostic::{FrameTimeDiagnosticsPlugin, LogDiagnosticsPlugin},
    prelude::*,
    window::PresentMode,
};
use bevy_light2d::prelude::*;

/// Where something circles, and how far round it starts.
#[derive(Component)]
struct Orbit(Vec2, f32);

fn main() -> AppExit {
    let primary_window = Some(Window { present_mode: PresentMode::AutoNoVsync, ..default() });
    let plugins = DefaultPlugins
        .set(AssetPlugin { file_path: "../../docs/gallery/art".into(), ..default() })
        .set(WindowPlugin { primary_window, ..default() });
    App::new()
        .add_plugins((plugins, Light2dPlugin))
        .add_plugins((FrameTimeDiagnosticsPlugin::default(), LogDiagnosticsPlugin::default()))
        .add_systems(Startup, spawn)
        .add_systems(Update, orbit)
        .run()
}

fn spawn(mut commands: Commands, assets: Res<AssetServer>, window: Single<&Window>) -> Result {
    let count =
        |place, usual| std::env::args().nth(place).map_or(Ok(usual), |word| word.parse::<u32>());
    let (lights, occluders, sprites) = (count(1, 300)?, count(2, 150)?, count(3, 3000)?);
    let art = |name: &str, size: Vec2| {
        let image = assets.load(format!("{name}.png"));
        let normal_map = Some(assets.load(format!("{name}_n.png")));
        (
            Sprite { image, custom_size: Some(size), ..default() },
            LitMaterial { normal_map, ..default() },
        )
    };
    let anywhere = || (Vec2::new(fastrand::f32(), fastrand::f32()) - 0.5) * window.size();

    commands.spawn((Camera2d, Lighting2d { ambient: Color::srgb(0.08, 0.08, 0.12), ..default() }));
    let (mut floor, material) = art("floor", window.size());
    floor.image_mode = SpriteImageMode::Tiled { tile_x: true, tile_y: true, stretch_value: 1.0 };
    commands.spawn((floor, material));
    for _ in 0..sprites {
        commands.spawn((
            art("ball", Vec2::splat(5.0)),
            Orbit(anywhere(), 7.0 * fastrand::f32()),
            Transform::from_xyz(0.0, 0.0, 1.0),
        ));
    }
    for _ in 0..occluders {
        commands.spawn((
            art("ball", Vec2::splat(20.0)),
            Occluder2d::circle(9.0),
            Transform::from_translation(anywhere().extend(2.0)),
        ));
    }
    for _ in 0..lights {
        let color = Color::hsl(360.0 * fastrand::f32(), 0.9, 0.6);
        let light = Light2d {
            color,
            radius: 110.0,
            intensity: 0.45,
            shadows: true,
            source_radius: 3.0,
            ..default()
        };
        commands.spawn((light, Orbit(anywhere(), 7.0 * fastrand::f32())));
    }
    Ok(())
}

fn orbit(time: Res<Time>, mut things: Query<(&Orbit, &mut Transform)>) {
    for (&Orbit(middle, start), mut transform) in &mut things {
        let place = middle + 24.0 * Vec2::from_angle(start + time.elapsed_secs());
        transform.translation = place.extend(transform.translation.z);
    }
}
