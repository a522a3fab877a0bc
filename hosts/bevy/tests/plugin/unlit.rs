//! Under white ambient light and no other, the picture is plain Bevy's.

use std::path::Path;

use bevy::{
    camera::{CompositingSpace, Hdr},
    core_pipeline::tonemapping::Tonemapping,
    image::ImageSampler,
    post_process::bloom::Bloom,
    prelude::*,
    sprite::{Anchor, SpriteScalingMode::*, Text2dShadow},
    sprite_render::AlphaMode2d,
};
use bevy_light2d::prelude::*;

use crate::{art::*, game::Game};

/// Things of every kind, which overlap in a shuffled order of z.
fn spawn_everything(game: &mut Game, has_tiles: bool) {
    let (mut random, mut count) = (fastrand::Rng::with_seed(7), 0);
    let mut place = || {
        count += 1;
        let position =
            Vec2::new((count % 7) as f32 * 25.0 - 75.3, (count / 7 % 5) as f32 * 22.0 - 44.2);
        Transform::from_translation(position.extend(random.f32() * 10.0))
            .with_rotation(Quat::from_rotation_z(random.f32() - 0.5))
    };
    let (sharp, smooth) = (
        game.add(image(colors())),
        game.add(Image { sampler: ImageSampler::linear(), ..image(colors()) }),
    );
    let layout = game.add(TextureAtlasLayout::from_grid(UVec2::splat(TILE), 1, 2, None, None));
    let see_through = Color::srgba(1.0, 0.7, 0.9, 0.6);
    let large =
        Sprite { custom_size: Some(Vec2::new(40.0, 30.0)), ..Sprite::from_image(smooth.clone()) };

    let sliced =
        SpriteImageMode::Sliced(TextureSlicer { border: BorderRect::all(4.0), ..default() });
    let tiled = SpriteImageMode::Tiled { tile_x: true, tile_y: true, stretch_value: 0.7 };
    let scaled =
        [FillCenter, FillStart, FillEnd, FitCenter, FitStart, FitEnd].map(SpriteImageMode::Scale);
    for (index, image_mode) in
        scaled.iter().chain(&scaled).cloned().chain([sliced, tiled]).enumerate()
    {
        let custom_size = Some(if (6..12).contains(&index) {
            Vec2::new(12.0, 44.0)
        } else {
            Vec2::new(40.0, 30.0)
        });
        game.spawn((
            Sprite {
                image_mode,
                custom_size,
                flip_x: index % 2 == 0,
                flip_y: index % 3 == 0,
                ..large.clone()
            },
            Anchor(Vec2::new(0.1, -0.2)),
            place(),
        ));
    }
    for index in 0..2 {
        let sprite =
            Sprite::from_atlas_image(sharp.clone(), TextureAtlas { layout: layout.clone(), index });
        game.spawn((
            Sprite { flip_x: true, ..sprite.clone() },
            place().with_scale(Vec3::new(2.0, -2.0, 1.0)),
        ));
        game.spawn((
            Sprite { color: see_through, rect: Some(Rect::new(2.0, 3.0, 14.0, 12.0)), ..sprite },
            Anchor::TOP_LEFT,
            place(),
        ));
        game.spawn((Sprite { color: see_through, ..large.clone() }, Unlit, place()));
        game.spawn((
            Text2d::new("Light"),
            TextColor(see_through),
            bevy::text::TextBackgroundColor(Color::srgba(0.0, 0.0, 0.5, 0.5)),
            Text2dShadow::default(),
            place(),
        ));
    }
    let colored = Mesh::from(Rectangle::new(36.0, 28.0)).with_inserted_attribute(
        Mesh::ATTRIBUTE_COLOR,
        vec![[1.0, 0.2, 0.2, 1.0], [0.2, 1.0, 0.2, 0.7], [1.0; 4], [0.3; 4]],
    );
    for mesh in [game.add(Circle::new(18.0)), game.add(colored)] {
        for alpha_mode in [AlphaMode2d::Opaque, AlphaMode2d::Mask(0.4), AlphaMode2d::Blend] {
            let uv_transform = bevy::math::Affine2::from_scale_angle_translation(
                Vec2::splat(0.8),
                0.1,
                Vec2::splat(0.1),
            );
            let material = game.add::<ColorMaterial>(ColorMaterial {
                color: see_through,
                alpha_mode,
                uv_transform,
                texture: Some(smooth.clone()),
            });
            game.spawn((Mesh2d(mesh.clone()), MeshMaterial2d(material), place()));
        }
        let plain = game.add::<ColorMaterial>(Color::srgb(0.2, 0.6, 0.9));
        game.spawn((Mesh2d(mesh), MeshMaterial2d(plain), place()));
    }
    if has_tiles {
        for alpha_mode in [AlphaMode2d::Opaque, AlphaMode2d::Blend] {
            let chunk = chunk(game, alpha_mode);
            game.spawn((chunk, place()));
            spawn_tilemap(game, place());
        }
    }
    // Sprites at one z keep their order, and go over a mesh there.
    let (mesh, material) = (game.add(Circle::new(9.0)), game.add::<ColorMaterial>(see_through));
    game.spawn((Mesh2d(mesh), MeshMaterial2d(material), Transform::from_xyz(0.0, 50.0, 20.0)));
    for (x, image) in [(0.0, &sharp), (6.0, &smooth), (12.0, &sharp)] {
        game.spawn((Sprite::from_image(image.clone()), Transform::from_xyz(x, 50.0, 20.0)));
    }
}

fn compare(name: &str, has_tiles: bool, camera: impl Bundle) {
    let mut game = Game::with(Path::new("."), with_tilemaps);
    spawn_everything(&mut game, has_tiles);
    let camera = game.camera(camera);
    let plain = game.picture();
    game.entity(camera).insert(Lighting2d { ambient: Color::WHITE, ..default() });
    game.picture().assert_near(&plain, 1, 0, name);

    // Only what is unlit shows in the dark, so all the rest did go through the lighting.
    let unlit: Vec<_> = game
        .app
        .world_mut()
        .query_filtered::<Entity, With<Unlit>>()
        .iter(game.app.world())
        .collect();
    game.entity(camera).insert(Lighting2d::default());
    assert!(game.picture().0.chunks(4).any(|pixel| pixel[0] > 50));
    unlit.into_iter().for_each(|entity| _ = game.entity(entity).remove::<Unlit>());
    assert!(game.picture().0.chunks(4).all(|pixel| pixel[..3].iter().all(|&it| it < 4)));

    game.entity(camera).remove::<Lighting2d>();
    game.picture().assert_near(&plain, 1, 0, name);
}

#[test]
fn every_kind_is_as_bevy_draws_it() {
    compare("plain", true, ());
}

#[test]
fn so_it_is_under_a_turned_and_zoomed_camera_with_msaa() {
    let projection = Projection::Orthographic(OrthographicProjection {
        scale: 0.8,
        ..OrthographicProjection::default_2d()
    });
    compare(
        "turned",
        true,
        (
            Msaa::Sample4,
            projection,
            Transform::from_xyz(9.0, -4.0, 0.0).with_rotation(Quat::from_rotation_z(0.4)),
        ),
    );
}

#[test]
fn so_it_is_in_hdr_with_bloom() {
    compare("bloom", true, (Hdr, Bloom::NATURAL, Tonemapping::TonyMcMapface));
}

/// Bevy's own tile maps ignore both settings.
#[test]
fn so_it_is_with_a_tone_map_in_the_shader_and_srgb_compositing() {
    compare("compositing", false, (Tonemapping::Reinhard, CompositingSpace::Srgb));
}
