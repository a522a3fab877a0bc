//! The images that scene files name.

use std::{
    collections::{BTreeSet, HashMap, hash_map::Entry},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use image::RgbaImage;
use light2d_core::{Alpha, AtlasFrame, ColorSpace, Cookie, Cutout, Image, Texture, TextureKind};

use crate::{
    Error,
    blame::bare,
    decode::{count_pixels, read_image},
    limits::{Budget, MAX_PIXELS},
    values::ImagePath,
};

/// What has been made of the images that scenes name, so that each is read and uploaded once.
///
/// It goes with one renderer. To free the textures, destroy each of [`textures`](Self::textures)
/// and drop it. To see files that have changed, load with a new one.
#[derive(Debug, Default)]
pub struct Images {
    pixels: HashMap<PathBuf, RgbaImage>,
    textures: HashMap<(PathBuf, Usage), Texture>,
    cookies: HashMap<(PathBuf, Usage), Cookie>,
    cutouts: HashMap<(PathBuf, Usage, AtlasFrame), Cutout>,
}

impl Images {
    /// None yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// All the textures that have been made, by loads that failed too.
    pub fn textures(&self) -> impl Iterator<Item = Texture> {
        self.textures.values().copied()
    }

    /// The colours of a PNG, JPEG, WebP, TGA, BMP, GIF or QOI file, for a cookie or a texture of your
    /// own. For a normal map, add [`Image::with_kind`].
    ///
    /// # Errors
    ///
    /// If the file is missing, damaged, cut short or too large.
    pub fn read(&mut self, path: impl AsRef<Path>) -> Result<Image<'_>, Error> {
        image(&mut self.pixels, path.as_ref(), Usage::color(ColorSpace::Linear)).map_err(Error)
    }

    /// Refuses too many pixels before any is decoded. A bad image is named later, with its place.
    pub(crate) fn check_total(&self, paths: impl Iterator<Item = PathBuf>) -> Result<()> {
        let mut budget = Budget::new("pixels in its images", MAX_PIXELS);
        BTreeSet::from_iter(paths).iter().try_for_each(|path| {
            let known = self.pixels.get(path).map(|it| it.len() as u64 / 4);
            let pixels = known.or_else(|| count_pixels(path).ok()).unwrap_or(0);
            budget.spend(pixels).with_context(|| path.display().to_string())
        })
    }
}

/// How a file's pixels are to be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Usage {
    pub kind: TextureKind,
    pub color_space: ColorSpace,
    pub alpha: Alpha,
    pub mipmaps: bool,
}

impl Usage {
    pub fn color(color_space: ColorSpace) -> Self {
        Self { kind: TextureKind::Color, color_space, alpha: Alpha::Straight, mipmaps: false }
    }
}

/// One scene's way to the images.
pub(crate) struct Loader<'a> {
    pub images: &'a mut Images,
    pub folder: &'a Path,
    pub create_texture: &'a mut dyn FnMut(&Image<'_>) -> Result<Texture, light2d_core::Error>,
}

impl Loader<'_> {
    pub fn image(&mut self, path: &ImagePath, usage: Usage) -> Result<Image<'_>> {
        image(&mut self.images.pixels, &self.folder.join(&path.0), usage)
    }

    pub fn texture(&mut self, path: &ImagePath, usage: Usage) -> Result<Texture> {
        let Images { pixels, textures, .. } = self.images;
        made_once(textures, pixels, (self.folder.join(&path.0), usage), &mut self.create_texture)
    }

    pub fn cookie(&mut self, path: &ImagePath, usage: Usage) -> Result<Cookie> {
        let Images { pixels, cookies, .. } = self.images;
        made_once(cookies, pixels, (self.folder.join(&path.0), usage), Cookie::new)
    }

    /// `outlined` counts the texels of a new one.
    pub fn cutout(
        &mut self,
        path: &ImagePath,
        usage: Usage,
        frame: AtlasFrame,
        outlined: &mut Budget,
    ) -> Result<Cutout> {
        let Images { pixels, cutouts, .. } = self.images;
        Ok(match cutouts.entry((self.folder.join(&path.0), usage, frame)) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => {
                let cutout =
                    Cutout::of_frame(&image(pixels, &new.key().0, usage)?, frame).map_err(bare)?;
                // A cutout keeps 16 bytes for a texel.
                outlined.spend(4 * u64::from(frame.region[2]) * u64::from(frame.region[3]))?;
                new.insert(cutout).clone()
            }
        })
    }
}

fn made_once<T: Clone>(
    made: &mut HashMap<(PathBuf, Usage), T>,
    pixels: &mut HashMap<PathBuf, RgbaImage>,
    key: (PathBuf, Usage),
    make: impl FnOnce(&Image<'_>) -> Result<T, light2d_core::Error>,
) -> Result<T> {
    if let Some(known) = made.get(&key) {
        return Ok(known.clone());
    }
    let new = make(&image(pixels, &key.0, key.1)?).with_context(|| key.0.display().to_string())?;
    Ok(made.entry(key).or_insert(new).clone())
}

fn image<'a>(
    known: &'a mut HashMap<PathBuf, RgbaImage>,
    path: &Path,
    usage: Usage,
) -> Result<Image<'a>> {
    let pixels = match known.entry(path.into()) {
        Entry::Occupied(known) => known.into_mut(),
        Entry::Vacant(new) => new.insert(read_image(path)?),
    };
    let mut image = Image::color(pixels.dimensions(), pixels);
    Usage {
        kind: image.kind,
        color_space: image.color_space,
        alpha: image.alpha,
        mipmaps: image.mipmaps,
    } = usage;
    Ok(image)
}
