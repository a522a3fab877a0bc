//! Generated inputs through the compiled shaders, read back as floats and compared with the core.

#![expect(unsafe_code, reason = "the GL driver is asked for its layout of a block")]

use std::{f32::consts::TAU, mem::offset_of};

use glam::{Vec2, Vec3};
use glow::HasContext;
use light2d::{
    Camera, Canvas, CocosUniforms, Color, Cone, Encoding, Falloff, Filter, Frame, Green, Image,
    Light, Lighting, Material, Occluder, Probe, Sprite, Sun, Surface, Upright,
    backend::{GLSL_UNIFORMS, GlslVersion, UNIFORM_SIZE, Upload},
    decode_normal,
};
use light2d_offscreen::{
    Offscreen,
    egl::{Api, Gl},
};

use crate::gpus;

const TOLERANCE: f32 = 1e-4;

/// The colour of each pixel, in a float target.
fn floats(
    device: &mut dyn Offscreen,
    camera: &Camera,
    lighting: &Lighting<'_>,
    draw: impl FnOnce(&mut Canvas<'_>),
) -> Vec<Vec3> {
    let mut frame = Frame::new();
    frame.build(camera, lighting, draw).unwrap();
    assert_eq!(frame.skipped(), []);
    device.draw(&frame, Color::BLACK, Encoding::Float).unwrap();
    let pixel = |bytes: &[u8]| bytemuck::pod_read_unaligned::<[f32; 3]>(&bytes[..12]).into();
    device.read().unwrap().chunks(16).map(pixel).collect()
}

fn between(random: &mut fastrand::Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * random.f32()
}

#[test]
fn the_shaders_falloff_is_the_cores_on_both_sides_of_the_intercept() {
    // 32 pixels on the origin's row, each with a layer and a light of its own.
    let camera = Camera::new([32, 1]).with_center([15.5, 0.0]);
    let cell = |x: u8| Sprite::new(Material::new().with_layers(1 << x), [x.into(), 0.0]);
    let cells: Vec<_> = (0..32).map(cell).collect();
    for mut device in gpus() {
        let random = &mut fastrand::Rng::with_seed(1);
        for _ in 0..60 {
            let light = |x: u8| {
                let radius = 10.0_f32.powf(between(random, -2.0, 5.0));
                let half = if x < 28 { between(random, 0.005, 0.995) } else { f32::from(x % 2) };
                let near_intercept = [0.99, 0.999_99, 1.0, 1.000_01, 1.01].map(|it| it * half);
                let shares = [&near_intercept[..], &[0.0, 1.0, between(random, 0.0, 1.2)]].concat();
                let distance = radius * shares[random.usize(..shares.len())];
                Light::new([x.into(), distance], radius).with_half_radius(half).with_layers(1 << x)
            };
            let lights: Vec<_> = (0..32).map(light).collect();
            let drawn =
                floats(&mut *device, &camera, &Lighting::new(&lights), |it| it.sprites(&cells));
            for (light, drawn) in lights.iter().zip(drawn) {
                let expected =
                    Falloff::TwoSlopes.at(light.position[1] / light.radius, light.half_radius);
                assert!((drawn.x - expected).abs() <= TOLERANCE, "{drawn} for {light:?}");
            }
        }
    }
}

#[test]
fn the_shaders_normal_decode_is_the_cores() {
    let random = &mut fastrand::Rng::with_seed(2);
    let bytes: Vec<u8> = (0..32 * 32 * 4).map(|_| random.u8(..)).collect();
    // Light from +x, +y and +z in red, green and blue, and darkness from the opposite sides.
    let axes = [(TAU / 2.0, 0.0), (-TAU / 4.0, 0.0), (0.0, TAU / 4.0)].into_iter().zip(Vec3::AXES);
    let suns = axes.flat_map(|((direction, elevation), color)| {
        let sun = Sun::new(direction).with_elevation(elevation).with_color(color.to_array());
        let mut opposite = sun.clone().with_elevation(-elevation).with_intensity(-1.0);
        opposite.direction += TAU / 2.0;
        [sun, opposite]
    });
    let suns: Vec<_> = suns.collect();
    let lighting = Lighting::new(&[]).with_suns(&suns).with_ambient(Color::WHITE);
    for mut device in gpus() {
        let map = device.create_texture(&Image::normal_map([32, 32], &bytes)).unwrap();
        for (green, strength) in
            [(Green::Up, 1.0), (Green::Down, 1.0), (Green::Up, 0.3), (Green::Down, 2.5)]
        {
            let material = Material::new().with_normal_map(map).with_filter(Filter::Nearest);
            let material = material.with_normal_green(green).with_normal_strength(strength);
            let sprite = Sprite::new(material, [0.0; 2]).with_size([32.0; 2]);
            let drawn =
                floats(&mut *device, &Camera::new([32, 32]), &lighting, |it| it.sprite(&sprite));
            for (texel, drawn) in bytes.chunks(4).zip(drawn) {
                let rgb = [0, 1, 2].map(|channel| f32::from(texel[channel]) / 255.0);
                let expected = decode_normal(rgb, green, strength).into();
                assert!((drawn - 1.0).abs_diff_eq(expected, TOLERANCE), "{drawn} for {texel:?}");
            }
        }
    }
}

/// Compares random scenes with a probe. Returns the share of pixels that are off by more than the
/// tolerance, and the greatest error.
fn compare_with_probe(device: &mut dyn Offscreen, occluder_count: usize) -> (f32, f32) {
    let texel = [170, 100, 230, 255];
    let map = device.create_texture(&Image::normal_map([1, 1], &texel)).unwrap();
    let [x, y, z] = decode_normal([0, 1, 2].map(|it| f32::from(texel[it]) / 255.0), Green::Up, 1.0);
    let mut errors = Vec::new();
    for seed in 0..24 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let mut n = |low: f32, high: f32| between(random, low, high);
        let lights = [0, 1, 2, 3].map(|kind| {
            let light = Light::new([n(-60.0, 60.0), n(-60.0, 60.0)], n(40.0, 200.0))
                .with_color([n(0.0, 0.5), n(0.0, 0.5), n(0.0, 0.5)])
                .with_half_radius(n(0.1, 0.9))
                .with_shadows(true)
                .with_source_radius(n(2.0, 20.0));
            match kind {
                0 => light.with_cone(Cone::new(n(0.0, TAU), n(0.0, 1.0), n(1.5, TAU))),
                1 => light.with_depth(n(-30.0, 30.0)).with_owner(1),
                _ => light,
            }
        });
        let sun = Sun::new(n(0.0, TAU)).with_elevation(n(0.2, 1.2)).with_intensity(0.3);
        let suns = [sun.with_shadows(true).with_source_angle(n(0.05, 0.4))];
        let occluder = |index: usize| {
            let shape = Occluder::rectangle([n(1.0, 16.0), n(1.0, 8.0)]).with_rotation(n(0.0, TAU));
            let shape = shape.with_position([n(-50.0, 50.0), n(-50.0, 50.0)]);
            match index * seed as usize % 5 {
                1 => shape.with_height(n(2.0, 40.0)).with_self_shadow(true),
                2 => shape.with_light_depth(n(2.0, 9.0)),
                3 => shape.with_owner(index as u32 % 3),
                _ => shape,
            }
        };
        let occluders: Vec<_> = (0..occluder_count).map(occluder).collect();
        let lighting = Lighting::new(&lights).with_suns(&suns).with_occluders(&occluders);
        let camera = Camera::new([48, 32]).with_zoom(0.5).with_rotation(n(0.0, TAU));
        let mut material =
            Material::new().with_wrap(n(0.0, 1.0)).with_depth(n(0.0, 9.0)).with_owner(2);
        material.normal_map = (seed % 2 == 0).then_some(map);
        material.upright =
            (seed % 3 == 0).then(|| Upright::new(n(-50.0, 0.0)).with_top(n(9.0, 40.0)));
        let sprite = Sprite::new(material, [0.0; 2]).with_size([200.0; 2]);

        let probe = Probe::new(&lighting);
        for (index, drawn) in
            floats(device, &camera, &lighting, |it| it.sprite(&sprite)).iter().enumerate()
        {
            let point =
                camera.pixel_to_world(Vec2::new((index % 48) as f32, (index / 48) as f32) + 0.5);
            let mut surface = Surface::on(&material, point, &camera);
            let on_face = material.upright.is_some() && !surface.lid;
            surface.normal = surface.normal.and(Some(if on_face { [x, -z, y] } else { [x, y, z] }));
            let Color { r, g, b, .. } = probe.light_at(&surface);
            errors.push((drawn - Vec3::new(r, g, b)).abs().max_element());
        }
    }
    assert!(errors.iter().all(|error| error.is_finite()));
    let outliers = errors.iter().filter(|&&error| error > TOLERANCE).count();
    (outliers as f32 / errors.len() as f32, errors.into_iter().fold(0.0, f32::max))
}

#[test]
fn the_shaders_lights_are_the_cores() {
    for mut device in gpus() {
        let (_, worst) = compare_with_probe(&mut *device, 0);
        assert!(worst <= TOLERANCE, "{worst} on {}", device.adapter());
    }
}

#[test]
fn the_shaders_shadows_are_the_cores() {
    for mut device in gpus() {
        // A penumbra narrows to nothing where it meets its edge, and magnifies rounding there.
        let (outliers, worst) = compare_with_probe(&mut *device, 20);
        println!(
            "{:.3}% past {TOLERANCE}, worst {worst} on {}",
            100.0 * outliers,
            device.adapter()
        );
        assert!(outliers < 1e-3 && worst < 0.01, "{outliers}, {worst} on {}", device.adapter());
    }
}

/// The offset that the driver gives each member of a block, and the block's size.
fn driver_layout(sources: [&str; 2], block: &str, members: &[String]) -> (Vec<usize>, usize) {
    let Gl { gl, context: _context, .. } = &Gl::new(Api::Es).unwrap();
    // SAFETY: The context is current, and the program is its own.
    unsafe {
        let program = gl.create_program().unwrap();
        for (stage, source) in [glow::VERTEX_SHADER, glow::FRAGMENT_SHADER].into_iter().zip(sources)
        {
            let shader = gl.create_shader(stage).unwrap();
            gl.shader_source(shader, source);
            gl.compile_shader(shader);
            gl.attach_shader(program, shader);
        }
        gl.link_program(program);
        assert!(gl.get_program_link_status(program), "{}", gl.get_program_info_log(program));
        let names: Vec<_> = members.iter().map(String::as_str).collect();
        let indices: Vec<_> =
            gl.get_uniform_indices(program, &names).into_iter().map(Option::unwrap).collect();
        let offsets = gl.get_active_uniforms_parameter(program, &indices, glow::UNIFORM_OFFSET);
        let block = gl.get_uniform_block_index(program, block).unwrap();
        let size = gl.get_active_uniform_block_parameter_i32(
            program,
            block,
            glow::UNIFORM_BLOCK_DATA_SIZE,
        );
        (offsets.into_iter().map(|offset| offset as usize).collect(), size as usize)
    }
}

/// The name and the offset that naga gives each member of a struct, and its size.
fn naga_layout(wgsl: &str, name: &str) -> (Vec<String>, (Vec<usize>, usize)) {
    let module = naga::front::wgsl::parse_str(wgsl).unwrap();
    let (_, found) = module.types.iter().find(|(_, ty)| ty.name.as_deref() == Some(name)).unwrap();
    let naga::TypeInner::Struct { members, span } = &found.inner else {
        panic!("{name} is no struct")
    };
    // OpenGL knows a struct only by its members.
    let name = |member: &naga::StructMember| match &module.types[member.ty].inner {
        naga::TypeInner::Struct { members, .. } => {
            [member, &members[0]].map(|it| it.name.clone().unwrap()).join(".")
        }
        _ => member.name.clone().unwrap(),
    };
    let (names, offsets) = members.iter().map(|it| (name(it), it.offset as usize)).unzip();
    (names, (offsets, *span as usize))
}

/// The core's own tests compare naga's offsets with Rust's.
#[test]
#[cfg_attr(target_vendor = "apple", ignore = "Apple's systems have no EGL")]
fn the_gl_driver_lays_out_the_uniform_block_as_naga_does() {
    let program = Upload::new(&Frame::new(), Encoding::Srgb, 2048).unwrap().program();
    let (names, layout) = naga_layout(&program.wgsl(), "View");
    let names: Vec<_> = names.iter().map(|name| format!("light2d_view.{name}")).collect();
    let glsl = program.glsl(GlslVersion::Es300);
    assert_eq!(layout.1, UNIFORM_SIZE);
    assert_eq!(driver_layout([&glsl.vertex, &glsl.fragment], GLSL_UNIFORMS, &names), layout);
}

#[test]
#[cfg_attr(target_vendor = "apple", ignore = "Apple's systems have no EGL")]
fn the_cocos_block_has_the_offsets_that_naga_and_the_gl_driver_report() {
    let offsets = vec![
        offset_of!(CocosUniforms, ambient_color),
        offset_of!(CocosUniforms, light_color),
        offset_of!(CocosUniforms, world_position),
        offset_of!(CocosUniforms, radius),
        offset_of!(CocosUniforms, half_radius),
        offset_of!(CocosUniforms, brightness),
        offset_of!(CocosUniforms, padding),
    ];
    let in_rust = (offsets, size_of::<CocosUniforms>());
    let wgsl = "struct Constant { a: vec4f, b: vec4f, c: vec4f, d: f32, e: f32, f: f32, g: f32 }";
    let (names, in_naga) = naga_layout(wgsl, "Constant");
    let vertex = "#version 300 es\nlayout(std140) uniform Constant { vec4 a, b, c; float d, e, f, g; };\n\
                  void main() { gl_Position = a + b + c + vec4(d, e, f, g); }";
    let in_driver = driver_layout([vertex, "#version 300 es\nvoid main() {}"], "Constant", &names);
    assert_eq!([&in_naga, &in_driver], [&in_rust; 2]);
}
