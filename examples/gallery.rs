//! Paints the gallery's art, and draws each of its scene files into the picture beside it. One with
//! bounce light is also drawn without. It plots the falloffs for the manual too.

use std::{f32::consts::TAU, fs, path::Path};

use anyhow::Result;
use glam::Vec2;
use image::RgbaImage;
use kit::{
    figures::Walker,
    isometric,
    paint::{Relief, dome, hash, noise, stone},
};
use light2d::{
    Color, ColorSpace, Falloff, Frame, Image, Lighting, TextureKind, cpu,
    scene::{Images, SceneFile},
};

const SIZE: [i32; 2] = [384, 216];
/// That of the pictures of bounce light.
const WIDE: [i32; 2] = [512, 288];

/// The sRGB code of a colour at some brightness.
fn shade(code: u32, brightness: f32) -> u32 {
    let [r, g, b, _] =
        Color::BLACK.lerp(Color::hex(code), brightness).to_srgba8(ColorSpace::Linear);
    u32::from_be_bytes([0, r, g, b])
}

fn ease(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// How far a point of the cave's picture is inside the rock, and how far under the hill's surface.
fn depths_in_cave(at: Vec2) -> [f32; 2] {
    let tunnel = |from: [f32; 2], to: [f32; 2], radius: f32| {
        let (offset, along) = (at - Vec2::from(from), Vec2::from(to) - Vec2::from(from));
        offset.distance(along * (offset.dot(along) / along.length_squared()).clamp(0.0, 1.0))
            - radius
    };
    let tunnels = [
        tunnel([150.0, 0.0], [118.0, 150.0], 24.0),
        tunnel([70.0, 186.0], [200.0, 180.0], 50.0),
        tunnel([200.0, 180.0], [310.0, 150.0], 27.0),
        tunnel([340.0, 150.0], [440.0, 160.0], 52.0),
        tunnel([380.0, 222.0], [450.0, 220.0], 36.0),
    ];
    let rough = 16.0 * (noise(at / 34.0, 7) - 0.5) + 5.0 * (noise(at / 10.0, 8) - 0.5);
    let under = at.y - 50.0 + 0.04 * at.x + 0.6 * rough;
    [tunnels.into_iter().fold(under, |least, it| least.min(it + rough)), under]
}

fn cave() -> [Relief; 2] {
    let rock = Relief::paint(WIDE, |at| {
        let ([depth, under], slab) = (depths_in_cave(at), stone(at / 17.0, 9));
        let raised = ease(slab.inset * 6.0);
        let color = if under < 4.0 + 4.0 * noise(at / 3.0, 2) { 0x86b04c } else { 0xb09a80 };
        let brightness = (0.55 + 0.35 * slab.shade) * (0.5 + 0.5 * raised);
        (depth > 0.0).then(|| (shade(color, brightness), 1.4 * raised + 3.0 * ease(depth / 6.0)))
    });
    let back = Relief::paint(WIDE, |at| {
        let slab = stone(at / Vec2::new(34.0, 22.0), 3);
        let (raised, wear) = (ease(slab.inset * 5.0), noise(at / 6.0, 4));
        let brightness = (0.5 + 0.25 * slab.shade + 0.1 * wear) * (0.65 + 0.35 * raised);
        (depths_in_cave(at)[1] > 9.0)
            .then(|| (shade(0xc4bcb4, brightness), 2.6 * raised + 0.9 * wear))
    });
    [rock, back]
}

fn reliefs() -> [(&'static str, Relief); 11] {
    let [rock, cavern] = cave();
    let floor = Relief::paint(SIZE, |at| {
        let slab = stone(at / 30.0, 4);
        let (raised, wear) = (ease(slab.inset * 11.0), noise(at / 7.0, 1));
        let brightness = (0.62 + 0.3 * slab.shade + 0.08 * wear) * (0.45 + 0.55 * raised);
        Some((shade(0xcfc8bc, brightness), 1.1 * raised + 0.45 * wear))
    });
    let wall = Relief::paint(SIZE, |at| {
        let bricks = at / Vec2::new(32.0, 14.0) + Vec2::X * 0.5 * (at.y / 14.0).floor();
        let inset = ((0.5 - (bricks.fract() - 0.5).abs()) * Vec2::new(32.0, 14.0)).min_element();
        let raised = ease(inset / 2.0);
        let brightness = (0.65 + 0.35 * hash(bricks, 2)) * (0.4 + 0.6 * raised);
        Some((shade(0xc0aca0, brightness), 1.2 * raised + 0.5 * noise(at / 5.0, 3)))
    });
    let pillar = Relief::paint([72, 72], |at| {
        let distance = at.distance(Vec2::splat(36.0));
        let height = dome(distance, 36.0)?.min(22.0);
        Some((shade(0xd8d0c4, if distance > 33.0 { 0.3 } else { 0.9 }), 0.6 * height))
    });
    let ball =
        Relief::paint([64, 64], |at| Some((0xffffff, dome(at.distance(Vec2::splat(32.0)), 32.0)?)));
    let walkers = Walker::poses([0x8c2c34, 0xc84848]);
    let figures =
        Relief::paint([42, 22], |at| walkers[at.x as usize / 14].dot(at % Vec2::new(14.0, 22.0)));
    let brick = Relief::paint([64, 28], |at| wall.dot(at));
    [
        ("rock", rock),
        ("cavern", cavern),
        ("floor", floor),
        ("wall", wall),
        ("pillar", pillar),
        ("ball", ball),
        ("brick", brick),
        ("figures", figures),
        ("ground", isometric::ground()),
        ("blocks", isometric::blocks()),
        ("tree", isometric::tree(20).outlined()),
    ]
}

type Mask = fn(Vec2) -> f32;

/// Each gives the alpha of white, at points from −1 to 1.
const MASKS: [(&str, Mask); 5] = [
    ("window", |at| {
        let arch = 0.62 - Vec2::new(at.x, (at.y + 0.3).min(0.0)).length();
        let bars = at.x.abs().min((at.y + 0.3).abs()).min((at.y - 0.3).abs()) - 0.02;
        ease(arch.min(0.92 - at.y).min(bars) * 18.0)
    }),
    ("lens", |at| {
        let distance = at.length();
        ease((1.0 - distance) * 6.0) * (0.72 - 0.45 * distance + 0.2 * (distance * 2.7 * TAU).cos())
    }),
    ("leaves", |at| {
        let gaps = 0.7 * noise(at * 6.0 + 9.0, 5) + 0.3 * noise(at * 14.0 + 20.0, 6);
        ease((gaps - 0.3 - 0.35 * at.length()) * 7.0) * ease((1.0 - at.length()) * 5.0)
    }),
    ("seal", |at| {
        let side = |turn: u8| Vec2::from_angle(f32::from(turn) * TAU / 8.0).dot(at) - 0.566;
        let star = (0..8).map(|turn| side(turn).abs()).fold(1.0, f32::min);
        let rings = (at.length() - 0.8).abs().min((at.length() - 0.92).abs());
        let star = star.min((at.length() - 0.25).abs());
        ease(1.4 - 45.0 * if at.length() < 0.8 { rings.min(star) } else { rings })
    }),
    ("puff", |at| ease(1.0 - at.length()).powi(2)),
];

fn save(path: &Path, image: &Image<'_>) -> Result<()> {
    let [width, height] = image.size;
    Ok(image::save_buffer(path, image.rgba, width, height, image::ColorType::Rgba8)?)
}

fn paint_art(folder: &Path) -> Result<()> {
    let mut renderer = cpu::Renderer::new();
    for (name, relief) in reliefs() {
        let mut saved = Ok(());
        relief.material(&mut |image| {
            let suffix = if image.kind == TextureKind::NormalMap { "_n" } else { "" };
            if saved.is_ok() {
                saved = save(&folder.join(format!("{name}{suffix}.png")), image);
            }
            renderer.create_texture(image)
        })?;
        saved?;
    }
    // As a packer would turn them.
    for name in ["figures", "figures_n"] {
        image::open(folder.join(format!("{name}.png")))?
            .rotate90()
            .save(folder.join(format!("turned_{name}.png")))?;
    }
    for (name, alpha) in MASKS {
        let at = |x: u32, y: u32| (Vec2::new(x as f32, y as f32) - 63.5) / 64.0;
        let pixel = |x, y| [255, 255, 255, (255.0 * alpha(at(x, y))) as u8].into();
        RgbaImage::from_fn(128, 128, pixel).save(folder.join(format!("{name}.png")))?;
    }
    Ok(())
}

/// The manual's plot of the falloffs, as SVG.
fn plot() -> String {
    let mut svg = String::from(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 460 250" width="460" font-family="sans-serif" font-size="13">
<rect width="460" height="250" fill="#fff"/>
<path d="M40 20V220H440" fill="none" stroke="#444"/>
<path d="M40 120H140V220" fill="none" stroke="#999" stroke-dasharray="3"/>
<g text-anchor="end"><text x="34" y="25">1</text><text x="34" y="125">½</text><text x="34" y="236">0</text>
<text x="174" y="238">half_radius</text><text x="450" y="238">radius</text></g>
"##,
    );
    let curves = [
        (Falloff::TwoSlopes, "#c2410c"),
        (Falloff::Smooth, "#1d4ed8"),
        (Falloff::InverseSquare, "#15803d"),
    ];
    for (y, (falloff, color)) in (40..).step_by(20).zip(curves) {
        let point = |step: u8| {
            let share = f32::from(step) / 100.0;
            format!("{:.0},{:.1} ", 40.0 + 400.0 * share, 220.0 - 200.0 * falloff.at(share, 0.25))
        };
        let points: String = (0..=100).map(point).collect();
        svg += &format!(
            r#"<polyline points="{points}" fill="none" stroke="{color}" stroke-width="2"/>
<text x="330" y="{y}" fill="{color}">{falloff:?}</text>
"#
        );
    }
    svg + "</svg>\n"
}

fn main() -> Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/gallery");
    paint_art(&folder.join("art"))?;
    fs::write(folder.join("../images/falloff.svg"), plot())?;
    let (mut renderer, mut images, mut frame) = (cpu::Renderer::new(), Images::new(), Frame::new());
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|it| it == "json") {
            let scene =
                SceneFile::read(&path)?.load(&mut images, |it| renderer.create_texture(it))?;
            let mut draw = |lighting: &Lighting<'_>, extension| {
                frame.build(&scene.camera, lighting, |canvas| scene.draw(canvas))?;
                let bytes = renderer.render(&frame, scene.background)?.to_srgba8();
                save(
                    &path.with_extension(extension),
                    &Image::color(scene.camera.size_in_pixels, &bytes),
                )
            };
            let mut lighting = scene.lighting();
            draw(&lighting, "png")?;
            if lighting.bounce.take().is_some() {
                draw(&lighting, "direct.png")?;
            }
        }
    }
    Ok(())
}
