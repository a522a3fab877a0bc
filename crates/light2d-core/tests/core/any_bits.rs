//! Every public function takes any bits without a panic, and light is always a number.

use std::array::from_fn;

use light2d_core::{backend::Upload, *};

use crate::wild::{self, Wild, images};

/// Shows `test` a lighting for each seed.
fn with_lightings(seeds: u64, mut test: impl FnMut(u64, &mut Wild, &Lighting<'_>)) {
    for seed in 0..seeds {
        let wild = &mut Wild::new(seed);
        let (mut lights, suns): ([_; 4], _) = (from_fn(|_| wild.light()), [wild.sun()]);
        if seed % 6 == 0 {
            let flicker = Flicker::new()
                .with_amount(wild.up_to(1.0))
                .with_speed(wild.number())
                .with_sway(wild.number());
            lights[0].flicker = Some(flicker.with_seed(wild.random.u32(..)));
            lights[1].pulse = Some(
                Pulse::new(wild.number()).with_amount(wild.up_to(1.0)).with_phase(wild.number()),
            );
        }
        let occluders: [_; 3] = from_fn(|_| wild.occluder());
        let mut fixed = OccluderSet::new([wild.occluder()]).unwrap_or_default();
        if let Some(Ok(id)) = wild.maybe(|it| fixed.insert(&it.occluder())) {
            _ = fixed.set_tile(id, [wild.whole(2), wild.whole(2)], wild.random.bool());
            _ = fixed.move_to(id, wild.numbers(), wild.number());
            _ = Occluder::joined(&occluders[..2]).and_then(|it| fixed.replace(id, &it));
        }
        let (silhouettes, viewers, memory) =
            (wild.silhouettes(), [wild.viewer(), wild.viewer()], wild.memory());
        let mut lighting = Lighting::new(&lights)
            .with_silhouettes(&silhouettes)
            .with_foreshortening(wild.maybe(|it| 1.0 - it.up_to(0.9)).unwrap_or(1.0))
            .with_suns(&suns)
            .with_occluders(&occluders)
            .with_fixed_occluders(&fixed)
            .with_ambient(wild.maybe(Wild::color).unwrap_or(Color::BLACK))
            .with_look(wild.maybe(Wild::look).unwrap_or_default())
            .with_combine(wild.pick([Combine::Add, Combine::Add, Combine::Max, Combine::SignedMax]))
            .with_quality(wild.pick([
                Quality::Full,
                Quality::Full,
                Quality::Half,
                Quality::Quarter,
            ]));
        lighting.fog =
            wild.maybe(|it| Fog::new(&viewers).with_remembered(it.color()).with_unseen(it.color()));
        lighting.fog.iter_mut().for_each(|fog| fog.memory = memory.as_ref());
        lighting.bounce = (seed % 5 == 0).then(|| wild.bounce());
        let baked = (seed % 7 == 0)
            .then(|| BakedLight::directional(&wild.image(), wild.numbers(), wild.numbers()));
        let baked = baked.and_then(Result::ok).map(|it| it.with_intensity(wild.up_to(4.0)));
        lighting.baked_light = baked.as_ref();
        lighting.time = (seed % 3 == 0).then(|| wild.number().into());
        test(seed, wild, &lighting);
    }
}

fn is_finite(color: Color) -> bool {
    <[f32; 4]>::from(color).iter().all(|channel| channel.is_finite())
}

#[test]
fn frames() {
    let mut renderer = cpu::Renderer::new();
    let textures = images().map(|image| renderer.create_texture(&image).unwrap());
    let (mut frame, mut drawn) = (Frame::new(), 0);
    with_lightings(6000, |seed, wild, lighting| {
        let built = frame.build(&wild.camera(), lighting, |canvas| wild.draw(canvas, textures));
        drawn += u32::from(built.is_ok() && frame.draw_calls() > 1);
        let picture = renderer.render(&frame, Color::BLACK).unwrap();
        assert!(picture.pixels().iter().all(|&pixel| is_finite(pixel)), "seed {seed}");

        wild.maybe(|it| renderer.render_unclamped(&frame, it.color()).unwrap().to_srgba8());
        let upload = Upload::new(&frame, Encoding::Float, wild.whole(4096));
        for mut contents in upload.iter().flat_map(|it| it.textures().to_vec()) {
            (contents.size[1], contents.kept_rows) = (wild.whole(4), wild.whole(4));
            contents.since(Some(contents.revision));
            contents.outgrows([wild.whole(4), wild.whole(4)], wild.whole(4096));
        }
    });
    assert!(drawn > 3000, "only {drawn} scenes drew anything");
}

#[cfg(feature = "threads")]
#[test]
fn threads_give_the_same_picture() {
    let (mut frames, mut with_edges) = ([Frame::new(), Frame::with_threads()], 0);
    with_lightings(300, |seed, wild, lighting| {
        let (lights, camera): ([_; 40], _) = (from_fn(|_| wild.light()), wild.camera());
        // Twice more, for the edges that a frame remembers.
        for _ in 0..3 {
            let [one, other] = frames.each_mut().map(|frame| {
                frame
                    .build(&camera, &lighting.with_lights(&lights), |it| it.multiply_by_light())
                    .ok()?;
                let picture = cpu::Renderer::new().render_unclamped(frame, Color::WHITE).unwrap();
                Some((
                    picture,
                    Upload::with_steps(frame, Encoding::Srgb, 2048).unwrap().size_in_bytes(),
                ))
            });
            assert_eq!(one, other, "seed {seed}");
            with_edges += u32::from(one.is_some_and(|(_, bytes)| bytes > 65_536));
        }
    });
    assert!(with_edges > 300, "only {with_edges} had many edges");
}

#[test]
fn probes() {
    let mut renderer = cpu::Renderer::new();
    let textures = images().map(|image| renderer.create_texture(&image).unwrap());
    let mut lit = 0;
    with_lightings(20_000, |seed, wild, lighting| {
        let mut surface = Surface::on(&wild.material(textures), wild.numbers(), &wild.camera());
        wild.maybe(|it| (surface.height, surface.normal) = (it.number(), Some(it.numbers())));
        surface.ambient = None;
        let (probe, light) = (Probe::new(lighting), wild.light());
        let colors =
            [probe.light_at(&surface), probe.highlight_at(&surface), probe.glow_at(wild.numbers())];
        assert!(colors.into_iter().all(is_finite), "seed {seed}: {colors:?}");
        lit += u32::from(colors[0].r > lighting.ambient.r);

        let seen =
            [probe.light_visibility(&light, &surface), probe.sun_visibility(&wild.sun(), &surface)];
        assert!(seen.iter().all(|it| (0.0..=1.000_001).contains(it)), "seed {seed}: {seen:?}");
        probe.is_trapped(&light);
        assert!((0.0..=1.000_001).contains(&probe.seen(&surface)), "seed {seed}");
        wild.maybe(|it| it.memory().map(|mut memory| probe.reveal(&mut memory)));
        let polygon = wild.maybe(|it| probe.visibility_polygon(&it.viewer())).unwrap_or_default();
        assert!(polygon.as_flattened().iter().all(|it| it.is_finite()), "seed {seed}");
        probe.line_of_sight(
            &Sight::new(wild.numbers(), wild.numbers()).with_heights(wild.numbers()),
        );
    });
    assert!(lit > 3000, "only {lit} surfaces were lit");
}

#[test]
fn conversions() {
    let (mut renderer, mut frame) = (cpu::Renderer::new(), Frame::new());
    let textures = images().map(|image| renderer.create_texture(&image).unwrap());
    for seed in 0..5000 {
        let wild = &mut Wild::new(seed);
        let mut camera = wild.camera();
        camera.size_in_pixels = [wild.whole(200), wild.whole(200)];
        camera.world_to_pixel(camera.pixel_to_world(wild.numbers()));
        wild.sprite(textures).uv_to_world(&camera);
        wild.sprite(textures).region_to_world(&camera);
        Silhouette::of(&wild.sprite(textures), &Cutout::new(&images()[0]).unwrap(), &camera);
        if let Some(layer) = wild.tile_layer(textures) {
            layer.world_to_tile(
                layer.tile_to_world([wild.whole(4), wild.whole(4)], &camera),
                &camera,
            );
        }
        wild.light().falloff.at(wild.up_to(1.0), wild.up_to(1.0));
        wild.look().snap(wild.numbers());
        decode_normal(wild.numbers(), Green::Down, wild.number());
        let color =
            Color::kelvin(wild.up_to(3e4)).lerp(Color::hex(wild.random.u32(..)), wild.number());
        color.with_alpha(color.luminance()).to_srgba8(ColorSpace::Linear);

        let block: CocosUniforms = bytemuck::cast(wild.numbers::<16>());
        let built = frame.build(&camera, &block.lighting(&[block.light()]), |_| {});
        assert!(built.is_ok() || frame.size_in_pixels() == [0, 0], "seed {seed}");
        let image = wild.image();
        if let Ok(texture) = renderer.create_texture(&image) {
            assert_eq!(texture.size()[0], image.size[0]);
            _ = renderer.update_texture(
                texture,
                [wild.whole(2) / 2, wild.whole(2) / 2],
                &wild.image(),
            );
        }
    }
}

#[test]
fn frames_in_parts_and_their_bounce_light() {
    let mut renderer = cpu::Renderer::new();
    let textures =
        images().map(|image| renderer.create_texture(&image.with_keep_copy(true)).unwrap());
    let (mut frame, mut bounced) = (Frame::new(), 0);
    with_lightings(1500, |seed, wild, lighting| {
        _ = frame.begin(
            &wild.camera(),
            wild.pick([ColorSpace::Linear, ColorSpace::Linear, ColorSpace::Gamma]),
        );
        wild.draw(&mut frame.canvas(), textures);
        _ = frame.finish(lighting);
        let [width, height] = frame.size_in_pixels();
        let bytes = renderer.render_srgba8(&frame, wild.color()).unwrap();
        assert_eq!(bytes.len(), (4 * width * height) as usize, "seed {seed}");

        let (bounce, surface) =
            (renderer.bounce_light(&frame).unwrap(), Surface::new(wild.numbers()));
        bounced += u32::from(bounce.at(&surface).is_some());
        let probe = Probe::new(lighting).with_bounce_light(&bounce);
        assert!(is_finite(probe.light_at(&surface)), "seed {seed}");
        assert!(
            (0.0..=1.000_001).contains(&probe.seen_by(&wild.viewer(), &surface)),
            "seed {seed}"
        );
        probe.can_see(wild.numbers());

        let features = Features::of_lighting(lighting)
            | Features::of_material(&wild.material(textures), ColorSpace::Gamma);
        assert!(
            backend::Program::all_for(features).any(backend::Program::draws_sprites),
            "seed {seed}"
        );
        if seed % 100 == 0 {
            backend::wgsl_include_at(wild.whole(4), wild.whole(4), features);
        }
    });
    assert!(bounced > 20, "only {bounced} had bounce light");
}

#[test]
fn edits() {
    let mut renderer = cpu::Renderer::new();
    let textures = images().map(|image| renderer.create_texture(&image).unwrap());
    let (mut set, mut ids, mut frame) = (OccluderSet::default(), Vec::new(), Frame::new());
    for seed in 0..3000 {
        let wild = &mut Wild::new(seed);
        let round = [
            Occluder::circle_within(wild.number(), wild.number()),
            Occluder::capsule_within(wild.number(), wild.number(), wild.number()),
            wild.occluder(),
        ];
        ids.extend(set.insert(&wild.pick(round)));
        // Some of the ids are stale.
        if let Some(&id) = wild.random.choice(&ids) {
            _ = set.is_solid(id, [wild.whole(2), wild.whole(2)]);
            assert_eq!(set.get(id).is_ok(), set.contains(id), "seed {seed}");
            assert_eq!(set.contains(id), set.remove(id).is_ok(), "seed {seed}");
        }
        // A heap of solids that all overlap is slow to edit.
        if set.ids().count() > 3 {
            set = OccluderSet::default();
        }
        if let Some(mut memory) = wild.memory() {
            _ = memory.restore(&wild::PIXELS[..wild.whole(64).min(64) as usize]);
            assert!((0.0..=1.0).contains(&memory.known(wild.numbers())), "seed {seed}");
        }

        let Some(mut layer) = wild.tile_layer(textures) else { continue };
        let cut = TileSet::from_atlas(wild.material(textures), [wild.whole(4), wild.whole(4)]);
        let mut tiles = cut.unwrap_or_else(|_| layer.tile_set().clone());
        _ = tiles.edit(wild.whole(2).wrapping_sub(1), |tile| *tile = wild.sprite(textures));
        _ = tiles.push(wild.sprite(textures));
        _ = tiles.mark_if_opaque(wild.whole(2).wrapping_sub(1), &wild.image());
        _ = layer.replace_tile_set(&tiles);
        let tile = Tile::new(wild.whole(2))
            .with_flip_x(wild.random.bool())
            .with_flip_y(wild.random.bool());
        _ = layer.set_all(&vec![tile; layer.tiles().len() - usize::from(seed % 9 == 0)]);
        layer.get([wild.whole(4), wild.whole(4)]);
        AtlasFrame::new(from_fn(|_| wild.whole(4))).with_turn(Turn::Clockwise).stored_region();

        let lights = [wild.light().with_flicker(Flicker::new()).at_time(wild.number().into())];
        let lighting = Lighting::new(&lights).with_fixed_occluders(&set);
        _ = frame.build(&wild.camera(), &lighting, |canvas| canvas.tiles(&layer));
        let picture = renderer.render(&frame, Color::BLACK).unwrap();
        assert!(picture.pixels().iter().all(|&pixel| is_finite(pixel)), "seed {seed}");
    }
    assert!(ids.len() > 1000, "only {} were inserted", ids.len());
}
