//! Writes the light of a scene that never changes into a lightmap.
//!
//! The light is drawn on a white ground as any frame draws it: once with no normal, and then with a flat normal and four
//! tilted ones, which give its direction.

use std::path::Path;

use anyhow::{Result, ensure};
use glam::{DVec2, UVec2, Vec2, Vec3, Vec4};
use image::RgbaImage;
use light2d::{
    Camera, Color, Encoding, Frame, Image, Look, Material, Sprite,
    limits::{MAX_BAKED_TEXELS, MAX_SIDE},
    scene::Scene,
};
use light2d_offscreen::Offscreen;
use serde_json::{Value, json};

/// The samples along each side of a texel.
const SAMPLES: u32 = 2;
/// The pixels of the scene's own view along a texel's side, unless that makes too many.
const USUAL_TEXEL: f64 = 2.0;
/// The most texels along the side of a piece that is drawn at once.
const PIECE: u32 = 1024;
/// With bounce light, the most of its cells along that side, and in the margin around it.
const PIECE_IN_CELLS: f64 = 400.0;
const MARGIN_IN_CELLS: f64 = 250.0;
/// The sine of the tilted normals' angle.
const TILT: f32 = 0.5;
/// The share of the texels that may be too bright for the map.
const CLIPPED: f64 = 0.002;

/// What to bake.
#[derive(Debug, clap::Args)]
pub struct Request {
    /// The side of a texel in the world. A smaller one gives sharper shadows [default: 2 pixels, or what fits]
    #[arg(long)]
    texel: Option<f64>,
    /// Leave out the directions, so that the map is a plain picture of the light and normal maps do not respond to it
    #[arg(long)]
    plain: bool,
    /// The part of the world to bake, from its least x and y. Without this, it is the whole level or the scene's view
    #[arg(long, value_name = "X,Y,WIDTH,HEIGHT", value_parser = crate::source::rectangle, allow_hyphen_values = true)]
    area: Option<[f64; 4]>,
}

/// Where the texels lie in the scene.
#[derive(Clone, Copy)]
struct Lattice {
    /// The top left corner, and the step from one texel to the next along a row and down a column.
    corner: DVec2,
    step: DVec2,
    size: UVec2,
}

/// Returns the lightmap, and the scene file's key for it, where `texture` is its path from that file.
pub fn run(
    scene: &Scene,
    request: &Request,
    texture: &Path,
    device: &mut dyn Offscreen,
) -> Result<(RgbaImage, Value)> {
    let has_light = !scene.lights().is_empty() || !scene.suns.is_empty() || scene.bounce.is_some();
    ensure!(
        has_light,
        "it has no light to bake: lights stay live if they are `dynamic`, or have a `glow` or `layers`"
    );
    let lattice = Lattice::new(scene, request)?;
    let mut draw = |normal: Option<Vec3>| lattice.draw(scene, normal, device);
    let colors = draw(None)?;
    let mut peaks: Vec<_> = colors.iter().map(|it| it.max_element()).collect();
    let rank = ((1.0 - CLIPPED) * peaks.len() as f64) as usize;
    let intensity = peaks.select_nth_unstable_by(rank, f32::total_cmp).1.clamp(1.0, 16.0).ceil();

    let space = scene.lighting().color_space;
    let mut pixels: Vec<_> =
        colors.iter().map(|it| Color::from((it / intensity).to_array()).to_srgba8(space)).collect();
    if !request.plain {
        let mut share_of = |normal: Vec3| -> Result<Vec<f32>> {
            let share = |(tilted, whole): (Vec3, &Vec3)| {
                tilted.element_sum() / whole.element_sum().max(1e-6)
            };
            Ok(draw(Some(normal))?.into_iter().zip(&colors).map(share).collect())
        };
        let flat = share_of(Vec3::Z)?;
        let mut tilted = |way: Vec2| share_of((way * TILT).extend((1.0 - TILT * TILT).sqrt()));
        let [right, left, ahead, back] =
            [tilted(Vec2::X)?, tilted(-Vec2::X)?, tilted(Vec2::Y)?, tilted(-Vec2::Y)?];
        pixels.extend((0..colors.len()).map(|it| {
            let growth = Vec2::new(right[it] - left[it], ahead[it] - back[it]) / (2.0 * TILT);
            // Where there is no light, the direction must not darken the lit texel beside it.
            let flat = if colors[it].element_sum() > 1e-6 { flat[it] } else { 0.5 };
            (Vec4::from((growth / 4.0 + 0.5, flat, 1.0)) * 255.0)
                .round()
                .to_array()
                .map(|it| it as u8)
        }));
    }
    let height = pixels.len() as u32 / lattice.size.x;
    let picture = RgbaImage::from_fn(lattice.size.x, height, |x, y| {
        pixels[(y * lattice.size.x + x) as usize].into()
    });
    let key = json!({
        "texture": texture.to_string_lossy(),
        "position": (lattice.corner + DVec2::from(scene.origin())).to_array(),
        "size": (lattice.step.abs() * lattice.size.as_dvec2()).to_array(),
        "intensity": intensity,
        "directional": !request.plain,
    });
    Ok((picture, key))
}

impl Lattice {
    fn new(scene: &Scene, request: &Request) -> Result<Self> {
        let camera = &scene.camera;
        let [width, height] = camera.size_in_pixels.map(|it| it as f32);
        let corners = [[0.0, 0.0], [width, 0.0], [0.0, height], [width, height]]
            .map(|it| Vec2::from(camera.pixel_to_world(it)));
        let view = [Vec2::min, Vec2::max]
            .map(|pick| corners.into_iter().fold(corners[0], pick).to_array());
        let asked = request.area.map(|[x, y, width, height]| {
            [[x, y], [x + width, y + height]]
                .map(|it| DVec2::from(it) - DVec2::from(scene.origin()))
        });
        let [min, max] = asked
            .unwrap_or(scene.level_bounds().unwrap_or(view).map(|it| Vec2::from(it).as_dvec2()));

        let count = |texel: f64| ((max - min) / texel).ceil().max(DVec2::ONE);
        // The directions double its height.
        let fits = |texel: f64| {
            count(texel).element_product() <= MAX_BAKED_TEXELS as f64
                && count(texel).max_element() <= f64::from(MAX_SIDE / 2)
        };
        let finest = std::iter::successors(Some(USUAL_TEXEL * pixel(camera)), |it| Some(2.0 * it))
            .find(|&it| fits(it) || !it.is_finite());
        let texel = request.texel.or(finest).unwrap_or_default();
        ensure!(texel > 0.0 && texel.is_finite(), "--texel is {texel}, but must be above 0");
        let DVec2 { x: columns, y: rows } = count(texel);
        ensure!(
            fits(texel),
            "the lightmap would be {columns} × {rows}, but may have at most {MAX_BAKED_TEXELS} texels: \
             give a larger --texel, or a smaller --area"
        );
        let (top, down) = if camera.y_down { (min.y, texel) } else { (max.y, -texel) };
        Ok(Self {
            corner: DVec2::new(min.x, top),
            step: DVec2::new(texel, down),
            size: count(texel).as_uvec2(),
        })
    }

    /// The mean light in each texel, on ground that has a normal in the world's axes, or none.
    fn draw(
        &self,
        scene: &Scene,
        normal: Option<Vec3>,
        device: &mut dyn Offscreen,
    ) -> Result<Vec<Vec3>> {
        let mut ground = Material::new().with_layers(light2d::ALL_LAYERS);
        if let Some(normal) = normal {
            // Green points up the screen.
            let bytes = (normal * Vec3::new(1.0, -self.step.y.signum() as f32, 1.0) * 127.5
                + 128.0)
                .extend(255.0);
            ground.normal_map = Some(device.create_texture(&Image::normal_map(
                [1, 1],
                &bytes.to_array().map(|it| it as u8),
            ))?);
        }
        let mut lighting = scene.lighting().with_ambient(Color::BLACK).with_look(Look::new());
        lighting.fog = None;
        let mut side = PIECE;
        if let Some(bounce) = &mut lighting.bounce {
            let cell = f64::from(
                *bounce.cell.get_or_insert((4.0 * pixel(&scene.camera)).max(self.step.x) as f32),
            );
            side = ((PIECE_IN_CELLS * cell / self.step.x) as u32).clamp(1, PIECE);
            // Each piece must see far enough into the next that they meet with no seam.
            let is_cut = self.size.max_element() > side;
            bounce.margin = Some(
                (4.0 * bounce.reach)
                    .min((cell * if is_cut { MARGIN_IN_CELLS } else { 16.0 }) as f32),
            );
        }

        let (mut light, mut frame) =
            (vec![Vec3::ZERO; self.size.element_product() as usize], Frame::new());
        let starts = |length: u32| (0..length).step_by(side as usize);
        for start in
            starts(self.size.y).flat_map(|y| starts(self.size.x).map(move |x| UVec2::new(x, y)))
        {
            let size = (self.size - start).min(UVec2::splat(side));
            let center =
                (self.corner + self.step * (start.as_dvec2() + size.as_dvec2() / 2.0)).as_vec2();
            let camera = Camera::new(size * SAMPLES)
                .with_center(center)
                .with_zoom((f64::from(SAMPLES) / self.step.x) as f32)
                .with_y_down(self.step.y > 0.0);
            frame.build(&camera, &lighting, |canvas| {
                // The art is hidden, but may radiate.
                if lighting.bounce.is_some() {
                    scene.draw(canvas);
                }
                canvas.sprite(
                    &Sprite::new(ground, center)
                        .with_size((size + 2).as_vec2() * self.step.x as f32),
                );
            })?;
            device.draw(&frame, Color::BLACK, Encoding::Float)?;
            for (index, sample) in (0..).zip(device.read()?.as_chunks::<16>().0) {
                let channels = sample.as_chunks::<4>().0;
                let texel = start
                    + UVec2::new(index % (size.x * SAMPLES), index / (size.x * SAMPLES)) / SAMPLES;
                light[(texel.y * self.size.x + texel.x) as usize] +=
                    Vec3::from([0, 1, 2].map(|it| f32::from_ne_bytes(channels[it])))
                        / (SAMPLES * SAMPLES) as f32;
            }
        }
        ground.normal_map.into_iter().for_each(|it| device.destroy_texture(it));
        Ok(light)
    }
}

/// The side of one of a camera's pixels in the world.
fn pixel(camera: &Camera) -> f64 {
    1.0 / f64::from(camera.zoom * camera.pixel_ratio)
}
