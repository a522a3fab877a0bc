//! Writes a normal map for an artist's own file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use image::RgbaImage;
use light2d::{
    Error, Invalid, Problem,
    normals::{Cells, Generator},
    scene::{Images, SheetFile},
};
use light2d_offscreen::{files, inputs};

/// The art, and how to shape it.
#[derive(Debug, clap::Args)]
pub struct Request {
    /// A sprite, a sheet or a tile set, or the JSON of a sheet from Aseprite or TexturePacker
    art: PathBuf,
    /// The PNG to write, whose green points up [default: the art's name with _n.png, beside it]
    #[arg(short, long)]
    output: Option<PathBuf>,
    /// Shape it in tiles of this size, such as 16 or 32x16, which get no bevel where they meet
    #[arg(long, visible_alias = "tile", value_name = "SIZE", value_parser = size)]
    cell: Option<[u32; 2]>,
    /// The texels around all the tiles
    #[arg(long, default_value_t = 0, requires = "cell")]
    margin: u32,
    /// The texels between them
    #[arg(long, default_value_t = 0, requires = "cell")]
    spacing: u32,
    /// How far the bevel reaches towards the middle of each shape, from 0 to 2. Round figures look best at 1.5
    #[arg(long, default_value_t = Generator::new().width, conflicts_with = "height_map")]
    width: f32,
    /// The widest that the bevel may be, in texels
    #[arg(long, value_name = "TEXELS", conflicts_with = "height_map")]
    max_width: Option<f32>,
    /// How strongly the bright parts stand out from the dark ones
    #[arg(long, default_value_t = Generator::new().detail, conflicts_with = "height_map")]
    detail: f32,
    /// Make the dark parts stand out, as bricks do from pale mortar
    #[arg(long)]
    invert: bool,
    /// Take the art as a height map, whose red is the height
    #[arg(long)]
    height_map: bool,
    /// How many texels high its full red is
    #[arg(long, value_name = "TEXELS", default_value_t = 8.0, requires = "height_map")]
    height: f32,
}

/// Makes the map and writes it.
pub fn run(request: &Request) -> Result<()> {
    let is_sheet = request.art.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"));
    let sheet = is_sheet.then(|| SheetFile::read(&request.art)).transpose()?;
    let (path, cells) = match (&sheet, request.cell) {
        (None, cell) => (
            request.art.clone(),
            cell.map_or(Cells::Whole, |it| {
                Cells::spaced_tiles(it, request.margin, request.spacing)
            }),
        ),
        (Some(_), Some(_)) => bail!("a sheet gives its own frames: leave out --cell"),
        (Some(sheet), None) => match &Vec::from_iter(sheet.pages())[..] {
            [(image, frames)] => (image.clone(), Cells::Frames(frames)),
            _ => bail!(
                "{} has many pages: give each image, or use `generate_normals` in a scene",
                request.art.display()
            ),
        },
    };
    let output = request.output.clone().map_or_else(|| beside(&path), Ok)?;
    inputs::check_spared([request.art.clone(), path.clone()], &output)?;

    let mut images = Images::new();
    let art = images.read(&path)?;
    let generator = Generator::new()
        .with_width(request.width)
        .with_detail(request.detail)
        .with_invert(request.invert);
    let generator = generator.with_max_width(request.max_width.unwrap_or(generator.max_width));
    let normals = if request.height_map {
        generator.for_heights(&art, request.height, cells)
    } else {
        generator.for_art(&art, cells)
    };
    let explain = |error| match error {
        Error::Invalid(Invalid {
            problem: Problem::BadRegion { size: [width, height], .. },
            ..
        }) if request.cell.is_some() => {
            anyhow!(
                "not one tile of that --cell and --margin fits in its {width} × {height} texels"
            )
        }
        Error::Invalid(invalid) => invalid.problem.into(),
        error => error.into(),
    };
    let normals = normals.map_err(explain).with_context(|| path.display().to_string())?;
    files::write_png(
        &output,
        &RgbaImage::from_raw(art.size[0], art.size[1], normals)
            .context("the map came back short")?,
    )?;
    eprintln!("wrote {}", output.display());
    Ok(())
}

/// Where a level or a sheet would find the map. One that is there may have been painted by hand.
fn beside(art: &Path) -> Result<PathBuf> {
    let mut name = art.file_stem().unwrap_or_default().to_owned();
    name.push("_n.png");
    let path = art.with_file_name(name);
    ensure!(
        !path.exists(),
        "{} is there already: to replace it, name it with --output",
        path.display()
    );
    Ok(path)
}

fn size(text: &str) -> Result<[u32; 2]> {
    let (width, height) = text.split_once(['x', 'X', ',']).unwrap_or((text, text));
    Ok([width.trim().parse()?, height.trim().parse()?])
}
