//! The images that scene files name.

use std::{
    collections::{BTreeSet, HashMap, hash_map::Entry},
    hash::Hash,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use image::RgbaImage;
use light2d_core::{
    Alpha, AtlasFrame, ColorSpace, Cookie, Cutout, Green, Image, Occluder, Texture, TextureKind,
    TileSet, Trace,
};
use light2d_normals::{Cells, Generator, guess_green};

use crate::{
    Error,
    blame::bare,
    decode::{measure, read_image},
    files::Files,
    format::Cut,
    limits::{Budget, MAX_GENERATED, MAX_PIXELS},
    values::ImagePath,
};

/// What has been made of the images that scenes name, so that each is read and uploaded once.
///
/// It goes with one renderer. To free the textures, destroy each of [`textures`](Self::textures)
/// and drop it. To see files that have changed, load with a new one.
#[derive(Debug, Default)]
pub struct Images {
    pixels: Pixels,
    textures: HashMap<(PathBuf, Usage), Texture>,
    cookies: HashMap<(PathBuf, Usage), Cookie>,
    cutouts: HashMap<(PathBuf, Usage, AtlasFrame), Cutout>,
    /// A forest traces each kind of tree once.
    outlines: HashMap<(PathBuf, Usage, Tracing), Occluder>,
    greens: HashMap<PathBuf, Green>,
    /// By their art, and the bits of their generator's settings.
    generated: HashMap<(PathBuf, Usage, [u32; 4], Cut), Texture>,
}

/// A region, and the bits of a threshold and a tolerance.
type Tracing = (Option<[u32; 4]>, [u32; 2]);

impl Images {
    /// None yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// All the textures that have been made, by loads that failed too.
    pub fn textures(&self) -> impl Iterator<Item = Texture> {
        self.textures.values().chain(self.generated.values()).copied()
    }

    /// The colours of a PNG, JPEG, WebP, TGA, BMP, GIF or QOI file, for a cookie or a texture of your
    /// own. For a normal map, add [`Image::with_kind`].
    ///
    /// # Errors
    ///
    /// If the file is missing, damaged, cut short or too large.
    pub fn read(&mut self, path: impl AsRef<Path>) -> Result<Image<'_>, Error> {
        self.pixels
            .image(&Files::default(), path.as_ref(), Usage::color(ColorSpace::Linear))
            .map_err(Error)
    }

    /// Forgets all that was made of a file, and returns the textures to destroy, for the editor.
    #[doc(hidden)]
    pub fn forget(&mut self, path: &Path) -> Vec<Texture> {
        self.pixels.0.retain(|key, _| key.0 != path);
        self.cookies.retain(|key, _| key.0 != path);
        self.cutouts.retain(|key, _| key.0 != path);
        self.outlines.retain(|key, _| key.0 != path);
        self.greens.remove(path);
        let generated = self.generated.extract_if(|key, _| key.0 == path).map(|it| it.1);
        self.textures.extract_if(|key, _| key.0 == path).map(|it| it.1).chain(generated).collect()
    }

    /// Forgets the generated normal maps that are used no more, and returns them to be destroyed, for the editor.
    #[doc(hidden)]
    pub fn forget_generated(&mut self, is_used: impl Fn(Texture) -> bool) -> Vec<Texture> {
        self.generated.extract_if(|_, it| !is_used(*it)).map(|it| it.1).collect()
    }

    /// Refuses too many pixels before any is decoded. A bad image is named later, with its place.
    pub(crate) fn check_total(
        &self,
        files: &Files,
        paths: impl Iterator<Item = PathBuf>,
    ) -> Result<()> {
        let mut budget = Budget::new("pixels in its images", MAX_PIXELS);
        BTreeSet::from_iter(paths).iter().try_for_each(|path| {
            let known = self.pixels.0.get(&(path.clone(), None)).map(|it| it.dimensions().into());
            let [width, height] = known.or_else(|| measure(files, path).ok()).unwrap_or_default();
            budget
                .spend(u64::from(width) * u64::from(height))
                .with_context(|| path.display().to_string())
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
    pub transparent_color: Option<[u8; 3]>,
}

impl Usage {
    pub fn color(color_space: ColorSpace) -> Self {
        Self {
            kind: TextureKind::Color,
            color_space,
            alpha: Alpha::Straight,
            mipmaps: false,
            transparent_color: None,
        }
    }
}

/// One scene's way to the images.
pub(crate) struct Loader<'a> {
    images: &'a mut Images,
    files: &'a Files,
    /// What paths are relative to.
    pub folder: &'a Path,
    create_texture: &'a mut dyn FnMut(&Image<'_>) -> Result<Texture, light2d_core::Error>,
    generated: Budget,
    /// How many more texels may be looked at, to learn which tiles are opaque.
    scannable: u64,
}

impl<'a> Loader<'a> {
    pub fn new(
        images: &'a mut Images,
        (files, folder): (&'a Files, &'a Path),
        create_texture: &'a mut dyn FnMut(&Image<'_>) -> Result<Texture, light2d_core::Error>,
    ) -> Self {
        Self {
            images,
            files,
            folder,
            create_texture,
            generated: Budget::new("pixels of generated normals", MAX_GENERATED),
            scannable: MAX_GENERATED,
        }
    }

    pub fn image(&mut self, path: &ImagePath, usage: Usage) -> Result<Image<'_>> {
        self.images.pixels.image(self.files, &self.folder.join(&path.0), usage)
    }

    pub fn texture(&mut self, path: &ImagePath, usage: Usage) -> Result<Texture> {
        let (Images { pixels, textures, .. }, path) =
            (&mut *self.images, self.folder.join(&path.0));
        made_once(textures, (path.clone(), usage), || {
            (self.create_texture)(&pixels.image(self.files, &path, usage)?)
                .with_context(|| path.display().to_string())
        })
    }

    /// Notes whether a kind of tile, whose texture this is, is opaque. That only saves time in a frame, so in a file
    /// that would make it slow, the last kinds go without.
    pub fn mark_if_opaque(
        &mut self,
        (set, number): (&mut TileSet, u32),
        path: &ImagePath,
        usage: Usage,
    ) -> Result<()> {
        let Some([.., width, height]) = set.get(number).and_then(|it| it.material.region) else {
            return Ok(());
        };
        if let Some(left) = self.scannable.checked_sub(u64::from(width) * u64::from(height)) {
            self.scannable = left;
            set.mark_if_opaque(number, &self.image(path, usage)?).map_err(bare)?;
        }
        Ok(())
    }

    pub fn cookie(&mut self, path: &ImagePath, usage: Usage) -> Result<Cookie> {
        let (Images { pixels, cookies, .. }, path) = (&mut *self.images, self.folder.join(&path.0));
        made_once(cookies, (path.clone(), usage), || {
            Cookie::new(&pixels.image(self.files, &path, usage)?)
                .with_context(|| path.display().to_string())
        })
    }

    /// `outlined` counts the texels of a new one.
    pub fn cutout(
        &mut self,
        path: &ImagePath,
        usage: Usage,
        frame: AtlasFrame,
        outlined: &mut Budget,
    ) -> Result<Cutout> {
        let (Images { pixels, cutouts, .. }, path) = (&mut *self.images, self.folder.join(&path.0));
        made_once(cutouts, (path.clone(), usage, frame), || {
            let cutout =
                Cutout::of_frame(&pixels.image(self.files, &path, usage)?, frame).map_err(bare)?;
            // A cutout keeps 16 bytes for a texel.
            outlined.spend(4 * u64::from(frame.region[2]) * u64::from(frame.region[3]))?;
            Ok(cutout)
        })
    }

    /// `outlined` counts the texels of a new one.
    pub fn outline(
        &mut self,
        path: &ImagePath,
        usage: Usage,
        trace: &Trace,
        outlined: &mut Budget,
    ) -> Result<Occluder> {
        let (Images { pixels, outlines, .. }, path) =
            (&mut *self.images, self.folder.join(&path.0));
        let tracing = (trace.region, [trace.threshold, trace.tolerance].map(f32::to_bits));
        made_once(outlines, (path.clone(), usage, tracing), || {
            let image = pixels.image(self.files, &path, usage)?;
            let [width, height] =
                trace.region.map_or(image.size, |[_, _, across, down]| [across, down]);
            outlined.spend(u64::from(width) * u64::from(height))?;
            Ok(Occluder::traced(&image, trace)?)
        })
    }

    /// Which way a normal map's green seems to point.
    pub fn green(&mut self, path: &ImagePath) -> Result<Green> {
        let (Images { pixels, greens, .. }, path) = (&mut *self.images, self.folder.join(&path.0));
        made_once(greens, path.clone(), || {
            Ok(guess_green(&pixels.image(self.files, &path, Usage::color(ColorSpace::Linear))?)
                .unwrap_or_default())
        })
    }

    /// A normal map that is guessed from some art.
    pub fn generated_normals(
        &mut self,
        path: &ImagePath,
        usage: Usage,
        generator: Generator,
        cut: &Cut,
    ) -> Result<Texture> {
        let (Images { pixels, generated, .. }, path) =
            (&mut *self.images, self.folder.join(&path.0));
        let settings =
            [generator.width, generator.max_width, generator.detail, generator.invert.into()]
                .map(f32::to_bits);
        made_once(generated, (path.clone(), usage, settings, cut.clone()), || {
            let art = pixels.image(self.files, &path, usage)?;
            self.generated.spend(art.rgba.len() as u64 / 4)?;
            let cells = match cut {
                Cut::Whole => Cells::Whole,
                &Cut::Tiles(size, margin, spacing) => Cells::spaced_tiles(size, margin, spacing),
                Cut::Frames(frames) => Cells::Frames(frames),
            };
            let normals = generator.for_art(&art, cells).map_err(bare)?;
            let size = [art.size[0], (normals.len() / 4) as u32 / art.size[0]];
            Ok((self.create_texture)(
                &Image::normal_map(size, &normals).with_mipmaps(usage.mipmaps),
            )?)
        })
    }
}

fn made_once<K: Eq + Hash, T: Clone>(
    made: &mut HashMap<K, T>,
    key: K,
    make: impl FnOnce() -> Result<T>,
) -> Result<T> {
    Ok(match made.entry(key) {
        Entry::Occupied(known) => known.get().clone(),
        Entry::Vacant(new) => new.insert(make()?).clone(),
    })
}

/// The files that have been decoded, each with the colour that was made clear.
#[derive(Debug, Default)]
struct Pixels(HashMap<(PathBuf, Option<[u8; 3]>), RgbaImage>);

impl Pixels {
    fn image(&mut self, files: &Files, path: &Path, usage: Usage) -> Result<Image<'_>> {
        let pixels = match self.0.entry((path.into(), usage.transparent_color)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let pixels = new.insert(read_image(files, path)?);
                if let Some(color) = usage.transparent_color {
                    pixels
                        .pixels_mut()
                        .filter(|it| it.0[..3] == color)
                        .for_each(|it| it.0 = [0; 4]);
                }
                pixels
            }
        };
        let image =
            Image::color(pixels.dimensions(), pixels).with_kind(usage.kind).with_alpha(usage.alpha);
        Ok(image.with_color_space(usage.color_space).with_mipmaps(usage.mipmaps))
    }
}
