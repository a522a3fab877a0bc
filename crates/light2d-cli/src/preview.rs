//! Lights an artist's own files, with no scene.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use glam::{UVec2, Vec2};
use image::RgbaImage;
use light2d::{
    Camera, Color, Filter, Frame, Green, Image, Light, Lighting, Material, Sprite,
    normals::guess_green,
    scene::{Images, normal_map_beside},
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
    /// Its normal map. Without this, one is looked for beside the sprite, as SPRITE_n.png is
    #[arg(short, long)]
    normal: Option<PathBuf>,
    /// Which way the normal map's green points [default: judged from the map]
    #[arg(long)]
    green: Option<GreenName>,
    /// Multiplies the tilt of the normals
    #[arg(long, default_value_t = 1.0)]
    strength: f32,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum GreenName {
    Up,
    Down,
}

impl Art {
    /// Looks for a normal map if none was given.
    pub fn find_normal_map(&mut self) -> Result<()> {
        ensure!(
            self.sprite.extension().is_none_or(|it| it != "json"),
            "{}: give the sheet's image",
            self.sprite.display()
        );
        if self.normal.is_none() {
            self.normal = normal_map_beside(&self.sprite)
                .inspect(|it| eprintln!("using the normal map {}", it.display()));
        }
        ensure!(
            self.normal.is_some() || (self.green.is_none() && self.strength == 1.0),
            "--green and --strength need a normal map: give one with --normal, or make one with `light2d normals`"
        );
        if self.normal.is_none() {
            eprintln!("it has no normal map, so it is lit flat: `light2d normals` can make one");
        }
        Ok(())
    }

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
            None => announce(guess_green(&normals)),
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
