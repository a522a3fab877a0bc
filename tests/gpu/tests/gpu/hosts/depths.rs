//! One opaque scene, as light2d's sprites, through a host's shader, and as a host's picture.

use glam::Vec2;
use light2d::{
    Alpha, Bounce, Camera, Canvas, Color, Cone, Encoding, Features, Filter, Frame, HeightMap,
    HostTexture, Image, Light, Lighting, Material, Occluder, Sprite, Sun, Upright,
};

use super::{Atlas, BatchVertex, Host, Screen, assert_close, hosts};

const SIZE: [u32; 2] = [96, 64];
const CENTER: Vec2 = Vec2::new(300.0, -200.0);
const TOP: f32 = 16.0;
const HEIGHT_SCALE: f32 = 25.5;

/// A rectangle of pixels, which shows the same rectangle of its own page of the atlas.
struct Part {
    pixels: [u32; 4],
    has_normals: bool,
    stands: bool,
}

/// The floor, a rug, a wall, and a wall whose foot is below the view.
const PARTS: [Part; 4] = [
    Part { pixels: [0, 0, 96, 64], has_normals: true, stands: false },
    Part { pixels: [6, 30, 20, 14], has_normals: false, stands: false },
    Part { pixels: [34, 4, 30, 24], has_normals: true, stands: true },
    Part { pixels: [70, 52, 20, 24], has_normals: true, stands: true },
];
const PAGE: [u32; 2] = [96, 80];

fn camera() -> Camera {
    Camera::new(SIZE).with_center(CENTER)
}

impl Part {
    fn foot(&self) -> f32 {
        camera().pixel_to_world([0.0, (self.pixels[1] + self.pixels[3]) as f32])[1]
    }

    fn holds(&self, [x, y]: [u32; 2]) -> bool {
        let [left, top, width, height] = self.pixels;
        (left..left + width).contains(&x) && (top..top + height).contains(&y)
    }
}

fn atlas() -> Atlas {
    let random = &mut fastrand::Rng::with_seed(3);
    let pages = || PARTS.iter().flat_map(|part| (0..PAGE[0] * PAGE[1]).map(move |_| part));
    let colors =
        pages().flat_map(|_| [random.u8(120..), random.u8(120..), random.u8(120..), 255]).collect();
    let normal = |part: &Part| {
        [random.u8(90..166), random.u8(90..166), 230, 255 * u8::from(part.has_normals)]
    };
    Atlas { size: [PAGE[0], 4 * PAGE[1]], maps: [colors, pages().flat_map(normal).collect()] }
}

fn build(draw: impl FnOnce(&mut Canvas<'_>)) -> Frame {
    build_with(None, draw)
}

fn build_with(bounce: Option<Bounce>, draw: impl FnOnce(&mut Canvas<'_>)) -> Frame {
    let lamp = |x, y, radius| {
        Light::new(CENTER + Vec2::new(x, y), radius)
            .with_shadows(true)
            .with_source_radius(6.0)
            .with_height(22.0)
    };
    let lights = [
        lamp(-20.0, -20.0, 90.0).with_color(Color::hex(0xffc080)),
        lamp(40.0, 20.0, 100.0).with_cone(Cone::new(3.6, 0.6, 2.2)).with_intensity(0.5),
        // It reaches only the ground that the last wall stands on.
        lamp(32.0, -62.0, 29.0).with_color(Color::hex(0x4080ff)).with_intensity(2.0),
    ];
    let suns = [Sun::new(1.0).with_intensity(0.15).with_shadows(true).with_source_angle(0.4)];
    let occluders = [
        Occluder::rectangle([30.0, 8.0])
            .with_position(CENTER + Vec2::new(1.0, 8.0))
            .with_height(TOP),
        Occluder::circle(2.0).with_position(CENTER + Vec2::new(-10.0, -10.0)),
    ];
    let mut lighting = Lighting::new(&lights)
        .with_suns(&suns)
        .with_occluders(&occluders)
        .with_ambient(Color::gray(0.08));
    lighting.bounce = bounce;
    let mut frame = Frame::new();
    frame.build(&camera(), &lighting, draw).unwrap();
    assert_eq!(frame.skipped(), []);
    frame
}

fn sprites(host: &mut dyn Host, atlas: &Atlas) -> Vec<Sprite> {
    let colors = host.create_texture(&Image::color(atlas.size, &atlas.maps[0]));
    let normals = host.create_texture(&Image::normal_map(atlas.size, &atlas.maps[1]));
    let sprite = |(page, part): (u32, &Part)| {
        let [x, y, width, height] = part.pixels;
        let mut material = Material::from(colors).with_filter(Filter::Nearest).with_region([
            x,
            page * PAGE[1] + y,
            width,
            height,
        ]);
        material.normal_map = part.has_normals.then_some(normals);
        material.upright = part.stands.then(|| Upright::new(part.foot()).with_top(TOP));
        Sprite::new(material, camera().pixel_to_world([x as f32, y as f32])).with_anchor([0.0; 2])
    };
    (0..).zip(&PARTS).map(sprite).collect()
}

fn triangles() -> Vec<BatchVertex> {
    let quad = |(page, part): (u32, &Part)| {
        let [left, top, width, height] = part.pixels;
        [[0, 0], [0, 1], [1, 1], [0, 0], [1, 1], [1, 0]].map(|[right, down]| {
            let [x, y] = [left + right * width, top + down * height].map(|it| it as f32);
            let [world_x, world_y] = camera().pixel_to_world([x, y]);
            let (v, top) = ((page as f32 + y / PAGE[1] as f32) / 4.0, TOP * f32::from(part.stands));
            [
                x / 48.0 - 1.0,
                1.0 - y / 32.0,
                world_x,
                world_y,
                x / PAGE[0] as f32,
                v,
                part.foot(),
                top,
            ]
        })
    };
    (0..).zip(&PARTS).flat_map(quad).collect()
}

/// The normals and the heights that an engine would draw beside its colours.
fn buffers(atlas: &Atlas, bottom_first: bool) -> [Vec<u8>; 2] {
    let pixel = |index: u32| {
        let (x, row) = (index % SIZE[0], index / SIZE[0]);
        let y = if bottom_first { SIZE[1] - 1 - row } else { row };
        let page = PARTS.iter().rposition(|part| part.holds([x, y])).unwrap();
        let rise = (PARTS[page].pixels[1] + PARTS[page].pixels[3] - y) as f32 - 0.5;
        let (height, is_face) =
            if PARTS[page].stands { (rise.min(TOP), rise < TOP) } else { (0.0, false) };
        let normal =
            atlas.maps[1].as_chunks::<4>().0[((page as u32 * PAGE[1] + y) * PAGE[0] + x) as usize];
        [normal, [(height / HEIGHT_SCALE * 255.0).round() as u8, 255 * u8::from(is_face), 0, 255]]
    };
    [0, 1].map(|map| (0..SIZE[0] * SIZE[1]).flat_map(|index| pixel(index)[map]).collect())
}

fn unlit(sprites: &[Sprite]) -> Frame {
    build(|canvas| {
        for mut sprite in sprites.iter().copied() {
            sprite.material.lit = false;
            canvas.sprite(&sprite);
        }
    })
}

#[test]
fn the_three_depths_give_the_same_picture() {
    let atlas = &atlas();
    for mut host in hosts() {
        let sprites = sprites(&mut *host, atlas);
        let screen = Screen::new(SIZE, Encoding::Srgb);
        let expected = host.draw(screen, &[(&build(|it| it.sprites(&sprites)), [0, 0])]);

        let lights = build(|canvas| canvas.allow_height(TOP));
        for (encoding, features) in
            [(Encoding::Unorm, Features::ALL), (Encoding::Srgb, lights.features())]
        {
            let drawn =
                host.batch(Screen::new(SIZE, encoding), &lights, features, atlas, &triangles());
            assert_close(&*host, ("their shader", encoding), [&drawn, &expected], 1);
        }

        for encoding in [Encoding::Unorm, Encoding::Srgb, Encoding::Float] {
            host.draw(Screen::new(SIZE, encoding), &[(&unlit(&sprites), [0, 0])]);
            let (colors, flipped) =
                host.import_target(&HostTexture::color(SIZE, encoding, Alpha::Premultiplied));
            let [normals, heights] = buffers(atlas, flipped);
            let heights = host.import(&heights, &HostTexture::height_map(SIZE)).unwrap();
            let picture = Material::from(colors)
                .with_normal_map(host.import(&normals, &HostTexture::normal_map(SIZE)).unwrap())
                .with_height_map(HeightMap::new(heights, HEIGHT_SCALE).with_three_quarter(true))
                .with_flip_texture(flipped);
            let drawn = host.draw(screen, &[(&build(|it| it.picture(picture)), [0, 0])]);
            assert_close(&*host, ("their picture", encoding), [&drawn, &expected], 2);
        }
    }
}

#[test]
fn a_hosts_shader_gets_the_bounce_light_that_sprites_do() {
    let (atlas, screen) = (&atlas(), Screen::new(SIZE, Encoding::Srgb));
    let bounce = Some(Bounce::new(60.0).with_sky([0.0, 0.1, 0.2]).with_floor(Color::gray(0.5)));
    for mut host in hosts() {
        let sprites = sprites(&mut *host, atlas);
        let [direct, expected] = [None, bounce]
            .map(|it| host.draw(screen, &[(&build_with(it, |it| it.sprites(&sprites)), [0, 0])]));
        assert!(crate::greatest_difference(&direct, &expected) > 40);
        let lights = build_with(bounce, |canvas| canvas.allow_height(TOP));
        let drawn = host.batch(screen, &lights, lights.features(), atlas, &triangles());
        assert_close(&*host, "their shader", [&drawn, &expected], 1);
    }
}

#[test]
fn multiplying_by_light_is_lighting_with_no_normals() {
    for mut host in hosts() {
        let mut sprites = sprites(&mut *host, &atlas());
        sprites
            .iter_mut()
            .for_each(|it| (it.material.normal_map, it.material.upright) = (None, None));
        let frames =
            [build(|it| it.sprites(&sprites)), unlit(&sprites), build(|it| it.multiply_by_light())];
        let [lit, art, multiplied] = frames.each_ref().map(|frame| (frame, [0, 0]));
        // Encoded values multiply only nearly as linear ones do.
        for (encoding, steps) in [(Encoding::Float, 1), (Encoding::Srgb, 1), (Encoding::Unorm, 6)] {
            let screen = Screen::new(SIZE, encoding);
            let mut expected = host.draw(screen, &[lit]);
            if encoding != Encoding::Float {
                let art = host.draw(screen, &[art]);
                expected.iter_mut().zip(art).for_each(|(lit, art)| *lit = art.min(*lit));
            }
            let drawn = host.draw(screen, &[art, multiplied]);
            assert_close(&*host, encoding, [&drawn, &expected], steps);
        }
    }
}

#[test]
fn a_shader_that_lacks_a_frames_features_draws_magenta() {
    let (atlas, screen) = (atlas(), Screen::new(SIZE, Encoding::Unorm));
    for mut host in hosts() {
        let drawn = host.batch(screen, &build(|_| {}), Features::default(), &atlas, &triangles());
        assert!(drawn.chunks(4).all(|pixel| pixel == [255, 0, 255, 255]), "{}", host.name());
        let drawn = host.batch(screen, &Frame::new(), Features::default(), &atlas, &triangles());
        assert!(drawn.chunks(4).all(|pixel| pixel == [0, 0, 0, 255]), "{}", host.name());
    }
}
