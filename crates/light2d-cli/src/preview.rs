//! Lights an artist's own files, with no scene.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use glam::{UVec2, Vec2};
use image::RgbaImage;
use light2d::{
    Camera, Color, Falloff, Filter, Frame, Green, HeightMap, Image, Light, Lighting, Look,
    Material, Sprite, TextureKind, ToneMap,
    normals::{guess_green, guess_kind},
    scene::{Images, pieces::maps_beside},
};
use light2d_offscreen::Offscreen;

/// The sprite is shown with at most the area of a square of this side, in pixels.
const ROOM: f32 = 448.0;
const BORDER: f32 = 40.0;
/// Together these stay below 1, so that white art is not clipped where it faces the lamp.
const LAMP: f32 = 0.92;
const AMBIENT: Color = Color::rgb(0.04, 0.045, 0.06);
/// It is lighter than any art can be in the ambient light alone, so the shadow side stands out from it.
const BACKDROP: u32 = 0x5c6470;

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
    /// Its specular map. Without this, one is looked for beside the sprite
    #[arg(long)]
    specular: Option<PathBuf>,
    /// Its emissive map. Without this, one is looked for beside the sprite
    #[arg(long)]
    emissive: Option<PathBuf>,
    /// Its height map, whose red lifts each texel towards the lamp
    #[arg(long)]
    height_map: Option<PathBuf>,
    /// How many texels high its full red is
    #[arg(long, value_name = "TEXELS", default_value_t = 8.0, requires = "height_map")]
    height: f32,
    /// The part of the sprite to show, in texels from its top left
    #[arg(long, value_name = "X,Y,WIDTH,HEIGHT", value_parser = region)]
    region: Option<[u32; 4]>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum GreenName {
    Up,
    Down,
}

impl Art {
    /// Looks for the maps that were not given.
    pub fn find_maps(&mut self) -> Result<()> {
        ensure!(
            self.sprite.extension().is_none_or(|it| it != "json"),
            "{}: give an image; a scene is drawn by `light2d render`, and a sheet's frame by --region",
            self.sprite.display()
        );
        std::fs::metadata(&self.sprite)
            .with_context(|| format!("cannot read the image {}", self.sprite.display()))?;
        let maps = [
            ("normal", &mut self.normal),
            ("specular", &mut self.specular),
            ("emissive", &mut self.emissive),
        ];
        for ((kind, map), found) in
            maps.into_iter().zip(maps_beside(&self.sprite)).filter(|it| it.0.1.is_none())
        {
            *map = found.inspect(|it| eprintln!("using the {kind} map {}", it.display()));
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
        let maps = [&self.normal, &self.specular, &self.emissive, &self.height_map];
        [&self.sprite].into_iter().chain(maps.into_iter().flatten()).cloned()
    }

    /// Where the preview goes if the user does not say.
    pub fn default_output(&self) -> PathBuf {
        PathBuf::from(self.sprite.file_name().unwrap_or_default()).with_extension("preview.png")
    }
}

/// Four copies of the sprite, each lit from a dot at its outer corner.
pub fn render(art: &Art, device: &mut dyn Offscreen) -> Result<RgbaImage> {
    let mut images = Images::new();
    warn_of_mix_ups(art, &mut images)?;
    let colors = images.read(&art.sprite)?;
    let texels =
        UVec2::from(art.region.map_or(colors.size, |[_, _, width, height]| [width, height]))
            .as_vec2();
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
    material.region = art.region;
    if let Some(path) = &art.specular {
        material = material.with_specular_map(upload(path, images.read(path)?)?);
    }
    if let Some(path) = &art.emissive {
        material = material.with_emissive_map(upload(path, images.read(path)?)?);
    }
    if let Some(path) = &art.height_map {
        let heights = upload(path, images.read(path)?.with_kind(TextureKind::HeightMap))?;
        material.height_map = Some(HeightMap::new(heights, art.height * zoom));
    }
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
        let light = Light::new(lamp, 2.0 * panel.length()).with_height(0.4 * panel.length());
        lights.push(light.with_falloff(Falloff::Flat).with_intensity(LAMP).with_layers(layer));
    }
    let camera = Camera::new((2.0 * panel).as_uvec2());
    let mut look = Look::new();
    // Highlights and glow come on top of the art's own colour.
    look.tone_map = art.specular.as_ref().or(art.emissive.as_ref()).map(|_| ToneMap::Neutral);
    let lighting = Lighting::new(&lights).with_ambient(AMBIENT).with_look(look);
    let mut frame = Frame::new();
    frame.build(&camera, &lighting, |canvas| canvas.sprites(&sprites))?;
    if let Some(invalid) = frame.skipped().first() {
        return Err(invalid.problem.into());
    }
    device.picture(&frame, Color::hex(BACKDROP))
}

/// Says so if a file does not look like what it was given as.
fn warn_of_mix_ups(art: &Art, images: &mut Images) -> Result<()> {
    let mut kind = |path: &PathBuf| images.read(path).map(|it| guess_kind(&it));
    let (sprite, of_sprite) = (art.sprite.display(), kind(&art.sprite)?);
    let Some(path) = &art.normal else {
        if of_sprite == TextureKind::NormalMap {
            eprintln!(
                "warning: {sprite} looks like a normal map: give the art first, and this after --normal"
            );
        }
        return Ok(());
    };
    let (normal, of_map) = (path.display(), kind(path)?);
    let mut shape = |path| images.read(path).map(|it| it.size[0] as f32 / it.size[1] as f32);
    match (of_sprite, of_map) {
        (_, TextureKind::NormalMap) if (shape(&art.sprite)? / shape(path)? - 1.0).abs() > 0.05 => {
            eprintln!(
                "warning: {normal} has other proportions than {sprite}, and is stretched over it"
            )
        }
        (_, TextureKind::NormalMap) => {}
        (TextureKind::NormalMap, _) => {
            eprintln!(
                "warning: the arguments seem to be swapped: try `light2d preview {normal} --normal {sprite}`"
            )
        }
        (_, TextureKind::HeightMap) => {
            eprintln!(
                "warning: {normal} is grey, so it is probably a height map: `light2d normals {normal} --height-map` makes a normal map of it"
            )
        }
        _ => eprintln!(
            "warning: {normal} does not look like a normal map, which is mostly pale blue"
        ),
    }
    Ok(())
}

fn region(text: &str) -> Result<[u32; 4]> {
    let numbers = crate::source::rectangle(text)?;
    let whole = numbers.map(|it| it as u32);
    ensure!(whole.map(f64::from) == numbers, "expected whole numbers of texels");
    Ok(whole)
}

fn announce(green: Option<Green>) -> Green {
    eprintln!(
        "{}",
        match green {
            Some(Green::Up) => "the normal map's green seems to point up",
            Some(Green::Down) =>
                "the normal map's green seems to point down, so its sprite needs `normal_green` to be \"down\"",
            None =>
                "cannot tell which way green points, so it is taken as up: --green down flips it",
        }
    );
    green.unwrap_or_default()
}
