//! What changes shows on the next frame, and what does not is not indexed again.

use bevy::{camera::visibility::RenderLayers, ecs::system::RunSystemOnce, prelude::*};
use bevy_light2d::{light2d, prelude::*};

use crate::{art::*, game::*, reference::*};

/// The ids of the fixed occluders, and how many are moving. An occluder that is indexed again gets a new id.
fn index(game: &mut Game) -> (Vec<light2d::OccluderId>, usize) {
    let read = |probe: Probe2d| {
        (
            probe.lighting().fixed_occluders.unwrap().ids().collect(),
            probe.lighting().occluders.len(),
        )
    };
    game.app.world_mut().run_system_once(read).unwrap()
}

#[test]
fn only_what_keeps_moving_leaves_the_fixed_set() {
    let mut game = Game::new();
    let [_, cart] = [-20.0, 20.0]
        .map(|x| game.spawn((Occluder2d::circle(5.0), Transform::from_xyz(x, 0.0, 0.0))));
    let rock = game.spawn(Occluder2d::from(OccluderShape::Tiles {
        columns: 2,
        tile_size: Vec2::splat(4.0),
        solid: vec![true; 4],
    }));
    game.app.update();
    let (ids, moving) = index(&mut game);
    assert_eq!((ids.len(), moving), (3, 0));

    for step in 0..6 {
        game.entity(cart).get_mut::<Transform>().unwrap().translation.y += 1.0;
        if let OccluderShape::Tiles { solid, .. } =
            &mut game.entity(rock).get_mut::<Occluder2d>().unwrap().shape
        {
            solid[step % 4] ^= true;
        }
        game.app.update();
    }
    assert_eq!(index(&mut game), (vec![ids[0], ids[2]], 1));
    (0..40).for_each(|_| game.app.update());
    let (settled, moving) = index(&mut game);
    assert!(
        settled.len() == 3 && moving == 0 && settled.contains(&ids[0]) && settled.contains(&ids[2])
    );
}

#[test]
fn any_series_of_edits_draws_as_a_fresh_scene_does() {
    let (mut game, reference, mut random) =
        (Game::new(), Reference::new(), fastrand::Rng::with_seed(3));
    game.spawn(floor());
    game.spawn(Light2d { radius: 130.0, shadows: true, source_radius: 2.0, ..default() });
    let lights = [light2d::Light::new([0.0; 2], 130.0).with_shadows(true).with_source_radius(2.0)];
    game.camera(Lighting2d::default());
    let mut solid = vec![true; 6];
    let rock = |solid: &[bool]| {
        Occluder2d::from(OccluderShape::Tiles {
            columns: 3,
            tile_size: Vec2::splat(6.0),
            solid: solid.into(),
        })
    };
    let tiles = game.spawn((rock(&solid), Transform::from_xyz(12.0, 10.0, 0.0)));
    game.picture();

    // Each has a ring of its own, so none overlaps another.
    let mut pillars = [None::<(Entity, f32, bool)>; 4];
    for step in 0..60 {
        let (slot, angle) = (random.usize(..4), 7.0 * random.f32());
        let place = |slot: usize, angle| Vec2::from_angle(angle) * (45.0 + 9.0 * slot as f32);
        let transform = Transform::from_translation(place(slot, angle).extend(0.0));
        match (&mut pillars[slot], random.u8(..8)) {
            (empty @ None, _) => {
                *empty = Some((game.spawn((Occluder2d::circle(4.0), transform)), angle, true))
            }
            (full @ Some(_), 0) => game.entity(full.take().unwrap().0).despawn(),
            (Some((entity, _, is_shown)), 1) => {
                *is_shown = false;
                game.entity(*entity).insert(RenderLayers::layer(3));
            }
            (Some((entity, _, is_shown)), 2) => {
                *is_shown = false;
                game.entity(*entity).insert(Visibility::Hidden);
            }
            (Some((entity, _, is_shown)), 3 | 4) => {
                *is_shown = true;
                game.entity(*entity).remove::<RenderLayers>().insert(Visibility::Inherited);
            }
            (Some((entity, old, _)), _) => {
                *old = angle;
                game.entity(*entity).insert(transform);
            }
        }
        solid[random.usize(..6)] ^= true;
        game.entity(tiles).insert(rock(&solid));

        let shown = pillars
            .iter()
            .enumerate()
            .filter_map(|(slot, it)| it.filter(|it| it.2).map(|it| place(slot, it.1)));
        let mut walls: Vec<_> =
            shown.map(|it| light2d::Occluder::circle(4.0).with_position(it)).collect();
        walls.push(
            light2d::Occluder::tiles([3, 2], [6.0; 2], |x, y| solid[3 * y + x])
                .with_position([12.0, 10.0]),
        );
        let expected = reference.draw(
            &camera(),
            &light2d::Lighting::new(&lights).with_occluders(&walls),
            |_| {},
        );
        // Shadows meet the sides of the tiles on whole pixels' corners, and a few of those can round either way.
        game.next_picture().assert_near(&expected, 2, 2, "edits");
        if step == 40 {
            (0..40).for_each(|_| game.app.update());
        }
    }
}

#[test]
fn reloaded_images_show_at_once() {
    let (mut game, reference) = (Game::new(), Reference::new());
    let (picture, normal_map) = (game.add(image(sparks())), game.add(Image::default()));
    game.spawn(floor());
    game.spawn((
        Sprite::from_image(picture.clone()),
        LitMaterial { normal_map: Some(normal_map.clone()), ..default() },
    ));
    game.spawn((Light2d::default(), Transform::from_xyz(30.0, 30.0, 0.0)));
    game.camera(Lighting2d::default());
    game.picture();

    let mut images = game.app.world_mut().resource_mut::<Assets<Image>>();
    images.insert(&picture, image(colors())).unwrap();
    images.insert(&normal_map, image(normals())).unwrap();
    let lights = [light2d::Light::new([30.0; 2], 200.0)];
    let expected = reference.draw(&camera(), &light2d::Lighting::new(&lights), |it| {
        it.sprite(&light2d::Sprite::new(reference.material, [0.0; 2]))
    });
    game.next_picture().assert_near(&expected, 2, 0, "reloaded");
}

#[test]
fn a_new_kind_of_light_never_makes_a_frame_flash() {
    let mut game = Game::new();
    game.spawn(floor());
    game.camera(Lighting2d { ambient: Color::WHITE, ..default() });
    let before = game.picture();
    game.spawn((
        Light2d { cone: Some(default()), falloff: Falloff::Smooth, ..default() },
        Transform::from_xyz(900.0, 0.0, 0.0),
    ));
    assert!(game.next_picture() == before && before.at(0, 0) == [255; 3]);
}

#[test]
fn a_light_that_is_kept_follows_each_change_on_every_frame() {
    let mut game = Game::new();
    let first = game.spawn(Light2d { radius: 100.0, ..default() });
    let second =
        game.spawn((Light2d { radius: 200.0, ..default() }, Transform::from_xyz(1e3, 0.0, 0.0)));
    // The plugin fills two lists in turn, so both must have each change.
    let expect = |game: &mut Game, x: f32, light: f32| {
        for _ in 0..3 {
            game.app.update();
            let ask = move |probe: Probe2d| probe.light_at(x * Vec2::X).red;
            let found = game.app.world_mut().run_system_once(ask).unwrap();
            assert!((found - light).abs() < 1e-4, "{found} at {x}, and not {light}");
        }
    };
    expect(&mut game, 50.0, 0.5);
    game.entity(first).insert(Transform::from_xyz(25.0, 0.0, 0.0));
    expect(&mut game, 50.0, 0.75);
    game.entity(first).get_mut::<Light2d>().unwrap().intensity = 2.0;
    expect(&mut game, 50.0, 1.5);
    game.entity(first).insert(Transform::from_scale(Vec3::splat(2.0)));
    expect(&mut game, 100.0, 1.0);
    game.entity(first).insert(Transform::IDENTITY);
    expect(&mut game, 100.0, 0.0);
    // The second takes the place of the first.
    game.entity(first).insert(Visibility::Hidden);
    expect(&mut game, 1100.0, 0.5);
    game.entity(second).despawn();
    expect(&mut game, 1100.0, 0.0);
}
