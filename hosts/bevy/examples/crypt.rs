//! Gather the wisps in a crypt that was made in Tiled, by the light of a lantern.
//!
//! The arrow keys walk, F turns fog of war on and off, B bounce light, and G the gizmos.

use bevy::{
    asset::AssetMetaCheck,
    camera::{Hdr, ScalingMode},
    post_process::bloom::Bloom,
    prelude::*,
    sprite::Anchor,
};
use bevy_light2d::{light2d::FogMemory, prelude::*};

const WALKING_SPEED: f32 = 70.0;
const HERO_SIZE: UVec2 = UVec2::new(14, 22);
const WISPS: [Vec2; 5] = [
    Vec2::new(60.0, -60.0),
    Vec2::new(215.0, -90.0),
    Vec2::new(410.0, -45.0),
    Vec2::new(430.0, -205.0),
    Vec2::new(265.0, -235.0),
];

#[derive(Component)]
struct Hero;

#[derive(Component)]
struct Wisp;

fn main() -> AppExit {
    let assets = AssetPlugin {
        file_path: "../../docs".into(),
        meta_check: AssetMetaCheck::Never,
        ..default()
    };
    let primary_window = Some(Window { title: "light2d in Bevy".into(), ..default() });
    let plugins = DefaultPlugins
        .set(assets)
        .set(ImagePlugin::default_nearest())
        .set(WindowPlugin { primary_window, ..default() });
    App::new()
        .add_plugins((plugins, Light2dPlugin))
        .insert_resource(ClearColor(Color::BLACK))
        .add_systems(Startup, spawn)
        .add_systems(Update, (enter_level, walk, gather, switch))
        .run()
}

fn spawn(mut commands: Commands, assets: Res<AssetServer>) -> Result {
    let level = assets.load::<LitScene>("levels/crypt.tmx");
    let scaling_mode = ScalingMode::AutoMin { min_width: 480.0, min_height: 272.0 };
    commands.spawn((
        LightingFrom(level.clone()),
        FogMemory2d(FogMemory::new([0.0, -272.0], [120, 68], 4.0)?),
        (Hdr, Bloom::NATURAL, Msaa::Off),
        Projection::Orthographic(OrthographicProjection {
            scaling_mode,
            ..OrthographicProjection::default_2d()
        }),
        Transform::from_xyz(240.0, -136.0, 0.0),
    ));
    commands.spawn(LitSceneRoot(level));

    let puff = assets.load("gallery/art/puff.png");
    for (number, place) in (0..).zip(WISPS) {
        let color = Color::hsl(170.0 + 35.0 * number as f32, 0.9, 0.7);
        let bright = (color.to_linear() * 8.0).with_alpha(1.0).into();
        let pulse = Some(Pulse { period: 2.0, phase: 0.3 * number as f32, ..default() });
        commands.spawn((
            Wisp,
            Sprite {
                image: puff.clone(),
                color: bright,
                custom_size: Some(Vec2::splat(7.0)),
                ..default()
            },
            (Unlit, LitMaterial { in_fog: InFog::Hidden, ..default() }),
            Light2d {
                color,
                radius: 44.0,
                falloff: Falloff::Smooth,
                half_radius: 0.35,
                shadows: true,
                pulse,
                ..default()
            },
            Transform::from_translation(place.extend(20.0)),
        ));
    }
    commands.spawn((
        Text2d::default(),
        TextFont::from_font_size(24.0),
        (Unlit, LitMaterial { in_fog: InFog::Shown, ..default() }),
        Transform::from_xyz(240.0, -264.0, 30.0).with_scale(Vec3::splat(0.3)),
    ));
    Ok(())
}

/// Puts the hero on the level's object `start`, once that has loaded.
fn enter_level(
    mut commands: Commands,
    (root, heroes): (Single<&LitSceneRoot>, Query<(), With<Hero>>),
    (levels, assets): (Res<Assets<LitScene>>, Res<AssetServer>),
    mut layouts: ResMut<Assets<TextureAtlasLayout>>,
) {
    let Some(level) = levels.get(root.id()).filter(|_| heroes.is_empty()) else { return };
    let start = level.level_objects().iter().find(|object| object.name == "start");
    let place = start.map_or(Vec2::ZERO, |object| object.position.into());
    let layout = layouts.add(TextureAtlasLayout::from_grid(HERO_SIZE, 3, 1, None, None));
    let lantern = Light2d {
        color: Color::srgb(1.0, 0.85, 0.6),
        radius: 90.0,
        height: Some(20.0),
        intensity: 1.3,
        falloff: Falloff::Smooth,
        half_radius: 0.4,
        shadows: true,
        source_radius: 2.0,
        flicker: Some(Flicker { amount: 0.12, ..default() }),
        owner: 1,
        ..default()
    };
    commands.spawn((
        Hero,
        Sprite::from_atlas_image(assets.load("gallery/art/figures.png"), layout.into()),
        Anchor::BOTTOM_CENTER,
        LitMaterial {
            normal_map: Some(assets.load("gallery/art/figures_n.png")),
            upright: Some(default()),
            wrap: 0.5,
            owner: 1,
            ..default()
        },
        Silhouette2d::default(),
        Viewer2d { range: 170.0, source_radius: 2.0, ..default() },
        Transform::from_translation(place.extend(level.layer_z("Props").unwrap_or(0.0) - 0.5)),
        children![(lantern, Transform::from_xyz(0.0, -3.0, 0.0))],
    ));
}

fn walk(
    hero: Single<(&mut Transform, &mut Sprite), With<Hero>>,
    (keys, time, probe): (Res<ButtonInput<KeyCode>>, Res<Time>, Probe2d),
) {
    let (mut transform, mut sprite) = hero.into_inner();
    let axis = |less, more| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less));
    let way = Vec2::new(
        axis(KeyCode::ArrowLeft, KeyCode::ArrowRight),
        axis(KeyCode::ArrowDown, KeyCode::ArrowUp),
    );
    let step = way.normalize_or_zero() * WALKING_SPEED * time.delta_secs();
    // What blocks light blocks the hero, who slides along it.
    for step in [step * Vec2::X, step * Vec2::Y] {
        let here = transform.translation.xy();
        let ahead = here + step + 5.0 * step.normalize_or_zero();
        if probe.line_of_sight(ahead, here) && probe.line_of_sight(here, ahead) {
            transform.translation += step.extend(0.0);
        }
    }
    sprite.flip_x = if way.x == 0.0 { sprite.flip_x } else { way.x < 0.0 };
}

fn gather(
    mut commands: Commands,
    hero: Single<&Transform, With<Hero>>,
    wisps: Query<(Entity, &Transform), With<Wisp>>,
    (mut text, probe): (Single<&mut Text2d>, Probe2d),
) {
    let feet = hero.translation.xy();
    for (wisp, _) in
        wisps.iter().filter(|(_, it)| it.translation.xy().distance(feet + 8.0 * Vec2::Y) < 14.0)
    {
        commands.entity(wisp).despawn();
    }
    let (found, light) = (WISPS.len() - wisps.count(), probe.light_at(feet).luminance());
    text.0 = format!(
        "Wisps {found}/{}   Light {light:.1}   Arrows walk, F fog, B bounce, G gizmos",
        WISPS.len()
    );
}

fn switch(
    keys: Res<ButtonInput<KeyCode>>,
    mut lighting: Single<&mut Lighting2d>,
    mut gizmos: ResMut<GizmoConfigStore>,
    mut spare: Local<Option<Bounce>>,
) {
    if keys.just_pressed(KeyCode::KeyF) {
        lighting.fog = lighting.fog.xor(Some(default()));
    }
    if keys.just_pressed(KeyCode::KeyB) {
        std::mem::swap(&mut lighting.bounce, &mut spare);
    }
    gizmos.config_mut::<LightingGizmos>().1.draw_all ^= keys.just_pressed(KeyCode::KeyG);
}
