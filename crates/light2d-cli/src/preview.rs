//! Lights an artist's own files, with no scene.

use std::path::PathBuf;

use anyhow::{Context, Result};
use glam::{UVec2, Vec2};
use image::RgbaImage;
use light2d::{
    Camera, Color, Filter, Frame, Green, Image, Light, Lighting, Material, Sprite, scene::Images,
};
use light2d_offscreen::Offscreen;

/// The sprite is shown with at most the area of a square of this side, in pixels.
const ROOM: f32 = 448.0;
const BORDER: f32 = 40.0;

/// The files to light.
#[derive(Debug, clap::Args)]
pub struct Art {
    /// The sprite's colours: a PNG, JPEG, WebP, TGA, BMP, GIF or QOI file
    sprite: PathBuf,
    /// Its normal map
    #[arg(short, long)]
    normal: Option<PathBuf>,
    /// Which way the normal map's green points [default: judged from the map]
    #[arg(long, requires = "normal")]
    green: Option<GreenName>,
    /// Multiplies the tilt of the normals
    #[arg(long, default_value_t = 1.0, requires = "normal")]
    strength: f32,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum GreenName {
    Up,
    Down,
}

impl Art {
    /// The files that are read.
    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        [&self.sprite].into_iter().chain(&self.normal).cloned()
    }

    /// Where the preview goes if the user does not say.
    pub fn default_output(&self) -> PathBuf {
        PathBuf::from(self.sprite.file_name().unwrap_or_default()).with_extension("preview.png")
    }
}

/// Four copies of the sprite, each lit from a dot at its outer corner.
pub fn render(art: &Art, device: &mut dyn Offscreen) -> Result<RgbaImage> {
    let mut images = Images::new();
    let colors = images.read(&art.sprite)?;
    let texels = UVec2::from(colors.size).as_vec2();
    let fit = ROOM / texels.element_product().sqrt().max(texels.max_element() / 2.5);
    let (zoom, filter) =
        if fit < 1.0 { (fit, Filter::Linear) } else { (fit.floor(), Filter::Nearest) };
    let mut upload = |path: &PathBuf, image: Image<'_>| {
        device
            .create_texture(&image.with_mipmaps(fit < 1.0))
            .with_context(|| path.display().to_string())
    };
    let texture = upload(&art.sprite, colors)?;
    let mut material =
        Material::from(texture).with_filter(filter).with_normal_strength(art.strength);
    if let Some(path) = &art.normal {
        let normals = images.read(path)?;
        material.normal_map = Some(upload(path, Image::normal_map(normals.size, normals.rgba))?);
        material.normal_green = match art.green {
            Some(GreenName::Up) => Green::Up,
            Some(GreenName::Down) => Green::Down,
            None => announce(judge_green(&normals)),
        };
    }

    let size = (texels * zoom / 2.0).ceil() * 2.0;
    let panel = size + 2.0 * BORDER;
    let (mut sprites, mut lights) = (Vec::new(), Vec::new());
    for (index, corner) in
        [[-1.0, 1.0], [1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]].into_iter().enumerate()
    {
        let (corner, layer) = (Vec2::from(corner), 1 << index);
        let (middle, lamp) = (corner * panel / 2.0, corner * (panel - BORDER / 2.0));
        sprites.push(Sprite::new(material.with_layers(layer), middle).with_size(texels * zoom));
        sprites.push(
            Sprite::new(Material::new().with_lit(false), lamp)
                .with_size([10.0; 2])
                .with_rotation(std::f32::consts::FRAC_PI_4),
        );
        let light = Light::new(lamp, 2.0 * panel.length()).with_height(0.35 * panel.length());
        lights.push(light.with_intensity(1.9).with_layers(layer));
    }
    let camera = Camera::new((2.0 * panel).as_uvec2());
    let lighting = Lighting::new(&lights).with_ambient(Color::rgb(0.03, 0.035, 0.05));
    let mut frame = Frame::new();
    frame.build(&camera, &lighting, |canvas| canvas.sprites(&sprites))?;
    if let Some(invalid) = frame.skipped().first() {
        return Err(invalid.problem.into());
    }
    device.picture(&frame, Color::hex(0x24262e))
}

fn announce(green: Option<Green>) -> Green {
    eprintln!(
        "{}",
        match green {
            Some(Green::Up) => "the normal map's green seems to point up",
            Some(Green::Down) =>
                "the normal map's green seems to point down: set `normal_green` so",
            None =>
                "cannot tell which way green points, so it is taken as up: --green down flips it",
        }
    );
    green.unwrap_or_default()
}

/// Which convention makes a normal map the slopes of a real surface, if one clearly does.
///
/// On any surface, the sideways slope changes up the picture just as the upward slope changes
/// across it. With green the other way, the two changes are opposite.
fn judge_green(normals: &Image<'_>) -> Option<Green> {
    let ([width, height], texels) = (normals.size, normals.rgba.as_chunks::<4>().0);
    let (mut agreement, mut total) = (0.0, 0.0);
    for y in 1..height {
        for x in 1..width {
            let block = [(x - 1, y - 1), (x, y - 1), (x - 1, y), (x, y)]
                .map(|(x, y)| texels[(y * width + x) as usize]);
            if block.iter().all(|texel| texel[3] > 0) {
                let [top_left, top_right, low_left, low_right] =
                    block.map(|[red, green, ..]| Vec2::new(red.into(), green.into()));
                let red_upwards = f64::from((top_left + top_right - low_left - low_right).x);
                let green_across = f64::from((top_right + low_right - top_left - low_left).y);
                agreement += red_upwards * green_across;
                total += (red_upwards.powi(2) + green_across.powi(2)) / 2.0;
            }
        }
    }
    (agreement.abs() > 0.2 * total).then_some(if agreement > 0.0 { Green::Up } else { Green::Down })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bumps(green: f32) -> RgbaImage {
        RgbaImage::from_fn(32, 32, |x, y| {
            // The height is sin(right) · sin(up), and a normal leans away from the rise.
            let (right, up) = (x as f32 / 3.0, -(y as f32) / 3.0);
            let lean = [-right.cos() * up.sin(), -right.sin() * up.cos() * green];
            let [red, green] = lean.map(|lean| (128.0 + 60.0 * lean) as u8);
            [red, green, 230, 255].into()
        })
    }

    #[test]
    fn green_is_judged_from_the_shape_and_not_from_a_flat_map() {
        let judge = |map: RgbaImage| judge_green(&Image::normal_map(map.dimensions(), &map));
        assert_eq!(judge(bumps(1.0)), Some(Green::Up));
        assert_eq!(judge(bumps(-1.0)), Some(Green::Down));
        assert_eq!(judge(RgbaImage::from_pixel(8, 8, [128, 128, 255, 255].into())), None);
    }
}
