//! Every public function takes any bits without a panic, and light is always a number.

use std::array::from_fn;

use light2d_core::{backend::Upload, *};

use crate::wild::{Wild, images};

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
