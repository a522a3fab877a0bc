//! Whatever a frame does to save time must leave the picture as it is.

use std::f32::consts::TAU;

use glam::Vec2;
use light2d_core::{
    Camera, Color, Cone, Falloff, Filter, Frame, Image, Instance, Item, Light, Lighting, Material,
    Occluder, OccluderSet, Probe, Sprite, Surface, Upright, cpu,
};

use crate::{assert_close, backdrop, draw, light_on, pixel_points, random::Random};

/// A probe walks every edge, and so is the reference for the cells' verdicts and for wedges.
#[test]
fn cells_leave_out_no_edge_that_shades_them() {
    let (mut unequal, mut in_penumbra) = (0, 0);
    for seed in 0..300 {
        let random = &mut Random::new(seed);
        let count = if random.one_in(8) { 60 } else { random.0.usize(1..16) };
        let mut occluders: Vec<_> = (0..count).map(|_| random.occluder()).collect();
        for occluder in occluders.iter_mut().skip(seed as usize % 3) {
            (occluder.height, occluder.layers, occluder.owner) = (f32::INFINITY, 3, 0);
        }
        let mut light = random.light();
        match seed % 5 {
            0 => {
                light.cone =
                    Some(Cone::new(random.between(0.0, TAU), 0.0, random.between(0.1, TAU)))
            }
            1 => light = light.with_falloff(Falloff::Flat).with_shadow_color(Color::gray(0.2)),
            _ => {}
        }
        let camera = Camera::new([48, 32])
            .with_center(Vec2::from(light.position).lerp(random.point(70.0), random.0.f32()))
            .with_zoom(random.between(-2.0, 3.0).exp2())
            .with_rotation(random.between(0.0, TAU));
        let (lights, material) = ([light], random.material());
        let lighting = Lighting::new(&lights).with_occluders(&occluders);

        let probe = Probe::new(&lighting);
        for (point, drawn) in
            pixel_points(&camera).into_iter().zip(light_on(material, &camera, &lighting))
        {
            let surface = Surface::on(&material, point, &camera);
            let error = (probe.light_at(&surface).r - drawn).abs();
            // Rounding can flip a bit of the mask that spans spill into, or move a hard edge.
            assert!(
                error < 0.02 || lights[0].source_radius == 0.0,
                "seed {seed}: {error} at {point}"
            );
            unequal += u32::from(error > 1e-3);
            in_penumbra +=
                u32::from((0.01..0.99).contains(&probe.light_visibility(&lights[0], &surface)));
        }
    }
    assert!(unequal < 10 && in_penumbra > 20_000, "{unequal} of {in_penumbra}");
}

#[test]
fn a_tile_holds_any_number_of_lights_of_each_kind() {
    let camera = Camera::new([70, 9]);
    for count in [1, 3, 4, 5, 31, 32, 33, 64, 65, 200] {
        let random = &mut Random::new(count);
        let mut light = |kind| {
            let light =
                Light::new(random.point(30.0) * Vec2::new(1.0, 0.1), random.between(4.0, 90.0));
            light.with_intensity(0.1).with_shadows(kind == 1).with_depth(f32::from(kind == 2))
        };
        let lights: Vec<_> = (0..3 * count).map(|index| light(index % 3)).collect();
        let walls = [Occluder::polyline([[0.3, -1.2], [0.3, 50.0]])];
        let lighting = Lighting::new(&lights).with_occluders(&walls);
        let probe = Probe::new(&lighting);
        let asked: Vec<_> = pixel_points(&camera)
            .into_iter()
            .map(|it| probe.light_at(&Surface::new(it)).r)
            .collect();
        assert_close(light_on(Material::new(), &camera, &lighting), asked, 1e-4);
    }
}

#[test]
fn a_plain_light_is_within_a_thousandth_of_its_brightness() {
    let random = &mut Random::new(0);
    for _ in 0..500 {
        let (brightness, half) = (random.between(-14.0, 20.0).exp2(), random.between(0.01, 0.99));
        let share = if random.one_in(2) { half } else { random.0.f32() };
        let light =
            Light::new([0.0, 10.0 * share], 10.0).with_intensity(brightness).with_half_radius(half);
        let drawn = light_on(Material::new(), &Camera::new([1, 1]), &Lighting::new(&[light]));
        assert_close([drawn[0] / brightness], [Falloff::TwoSlopes.at(share, half)], 1e-3);
    }
}

#[test]
fn a_frame_that_is_built_again_forgets_all_that_has_changed() {
    let random = &mut Random::new(7);
    let small = |random: &mut Random| {
        let mut light = random.light();
        light.radius = random.between(10.0, 70.0);
        light
    };
    let mut lights: Vec<_> = (0..6).map(|_| small(random)).collect();
    let mut fixed = OccluderSet::new(random.occluders()).unwrap();
    let (mut moving, mut camera) = (Vec::new(), Camera::new([48, 48]).with_zoom(0.4));
    let (mut kept, renderer) = (Frame::new(), cpu::Renderer::new());
    for step in 0..200 {
        let index = random.0.usize(..lights.len());
        match random.0.u32(..9) {
            0 => lights[index] = small(random),
            1 => lights[index].source_radius = random.between(0.0, 9.0),
            2 => lights[index].shadow_layers = random.0.u32(..4),
            3 => lights[index].radius = random.between(10.0, 70.0),
            4 => lights.swap(index, 0),
            5 => fixed = OccluderSet::new(random.occluders()).unwrap(),
            6 => moving = (0..random.0.u32(..3)).map(|_| random.occluder()).collect(),
            _ => camera.center = random.point(40.0).into(),
        }
        let lighting = Lighting::new(&lights).with_fixed_occluders(&fixed).with_occluders(&moving);
        let floor = backdrop(Material::new(), &camera);
        let [again, fresh] = [&mut kept, &mut Frame::new()].map(|frame| {
            frame.build(&camera, &lighting, |canvas| canvas.sprite(&floor)).unwrap();
            renderer.render(frame, Color::BLACK).unwrap()
        });
        assert!(again == fresh, "step {step}");
    }
}

#[test]
fn instances_are_drawn_as_so_many_sprites() {
    let mut renderer = cpu::Renderer::new();
    let bytes: Vec<u8> = (0..36).map(|index| 255 - index * 7).collect();
    let [texture, normals] = [Image::color([3, 3], &bytes), Image::normal_map([3, 3], &bytes)]
        .map(|image| renderer.create_texture(&image).unwrap());
    let (camera, lights) =
        (Camera::new([40, 30]).with_rotation(0.3), [Light::new([9.0, 9.0], 60.0)]);
    for seed in 0..12 {
        let random = &mut Random::new(seed);
        let mut material = Material::from(texture).with_normal_map(normals);
        material.filter = if seed % 3 == 0 { Filter::Nearest } else { Filter::Linear };
        material.upright = (seed % 4 == 0).then(|| Upright::new(-20.0));
        let sprite = Sprite::new(material, random.point(4.0))
            .with_size([6.0, 4.0])
            .with_anchor([0.25, 1.0])
            .with_rotation(0.5)
            .with_transform([1.0, 0.2, -0.3, 0.9, 2.0, 1.0])
            .with_color([0.5, 1.0, 1.0]);
        let mut instance = Instance::new([0.0; 2]);
        let change = |_| {
            match random.0.u32(..5) {
                0 => instance.rotation = random.between(0.0, TAU),
                1 => instance.scale = random.point(2.0).into(),
                2 => instance.color = [random.0.f32(), 0.5, 1.0, 0.8].into(),
                _ => {}
            }
            instance.with_position(random.point(30.0))
        };
        let instances: Vec<_> = (0..40).map(change).collect();
        let alone = |it: &Instance| {
            sprite
                .with_position(Vec2::from(sprite.position) + Vec2::from(it.position))
                .with_rotation(0.5 + it.rotation)
                .with_size(Vec2::new(6.0, 4.0) * Vec2::from(it.scale))
                .with_color([0.5 * it.color.r, it.color.g, it.color.b, it.color.a])
        };
        let sprites: Vec<_> = instances.iter().map(alone).collect();
        let lighting = Lighting::new(&lights);
        let together = draw(&renderer, &camera, &lighting, |it| it.instances(&sprite, &instances));
        let apart = draw(&renderer, &camera, &lighting, |it| it.sprites(&sprites));
        let [together, apart] =
            [together, apart].map(|it| it.iter().map(|it| it.r).collect::<Vec<_>>());
        assert!(together.iter().filter(|&&red| red > 0.0).count() > 50);
        assert_close(together, apart, 2e-3);
    }
}

#[test]
fn a_bad_instance_is_named_as_a_sprite() {
    let (sprite, mut frame) = (Sprite::new(Material::new(), [0.0; 2]), Frame::new());
    let good = Instance::new([0.0; 2]);
    let instances = [good, good.with_scale([1.0, f32::NAN]), good];
    let built = frame.build(&Camera::new([4, 4]), &Lighting::new(&[]), |canvas| {
        canvas.sprite(&sprite);
        canvas.instances(&sprite, &instances);
        canvas.sprite(&sprite.with_rotation(f32::NAN));
    });
    let items: Vec<_> = frame.skipped().iter().map(|it| it.item).collect();
    assert_eq!((built, items), (Ok(()), vec![Item::Sprite(2), Item::Sprite(4)]));
}
