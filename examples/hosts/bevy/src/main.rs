//! light2d lights Bevy's own sprites, on wgpu 29. `glue.rs` is all that joins the two.

mod glue;

use bevy::{
    asset::RenderAssetUsages,
    input::common_conditions::input_just_pressed,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use cellar::{ATLAS_SIZE, Cellar};

/// Which of the cellar's lights an entity is.
#[derive(Component)]
struct Lamp(usize);

fn main() -> AppExit {
    let primary_window = Some(Window { title: "light2d in Bevy".into(), ..default() });
    let quit = |mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success);
    App::new()
        .add_plugins((
            DefaultPlugins.set(WindowPlugin { primary_window, ..default() }),
            glue::plugin(Cellar::AMBIENT),
        ))
        .add_systems(Startup, spawn)
        .add_systems(Update, (move_lamps, quit.run_if(input_just_pressed(KeyCode::Escape))))
        .run()
}

fn spawn(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    commands.spawn((Camera2d, Msaa::Off));
    let ([colors, _], [width, height]) = (cellar::atlas(), ATLAS_SIZE);
    let size = Extent3d { width, height, ..default() };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    let image = images.add(Image::new(size, TextureDimension::D2, colors, format, usage));
    for (order, quad) in cellar::quads().enumerate() {
        let [x, y, width, height] = quad.region.map(|texels| texels as f32);
        let rect = Some(Rect::new(x, y, x + width, y + height));
        let place = Transform::from_translation(Vec2::from(quad.center).extend(order as f32));
        commands.spawn((Sprite { image: image.clone(), rect, ..default() }, place));
    }

    let Cellar { lights, occluders } = Cellar::at(0.0);
    for (index, light) in lights.into_iter().enumerate() {
        commands.spawn((Lamp(index), glue::Light(light)));
    }
    for occluder in occluders {
        let [x, y] = occluder.position;
        commands.spawn((glue::Occluder(occluder), Transform::from_xyz(x, y, 0.0)));
    }
}

fn move_lamps(time: Res<Time>, mut lamps: Query<(&Lamp, &mut glue::Light, &mut Transform)>) {
    let now = Cellar::at(time.elapsed_secs()).dimmed();
    for (&Lamp(index), mut light, mut transform) in &mut lamps {
        light.0 = now.lights[index].clone();
        transform.translation = Vec2::from(now.lights[index].position).extend(0.0);
    }
}
