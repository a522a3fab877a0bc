//! Sprite sheets, from the JSON of Aseprite and TexturePacker.

mod format;
mod index;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::Context;
use glam::DVec2;
pub(crate) use index::Index;
use light2d_core::{AtlasFrame, Camera, ColorSpace, Image, Material, Sprite, Texture, TileSet};

use crate::{
    Error, Images, ReadOptions,
    blame::bare,
    files::{Fetcher, Files, folder_of},
    images::Loader,
    load::Setting,
    read::in_file,
};

/// The JSON of a sprite sheet that has been read, and is ready to [`load`](Self::load).
///
/// It may list its frames or have them by name, and may have many pages. Maps beside its images are found.
///
/// ```no_run
/// # use light2d_core::{ColorSpace, cpu};
/// # use light2d_scene::{Images, SheetFile};
/// # let (mut renderer, mut images, seconds) = (cpu::Renderer::new(), Images::new(), 1.5);
/// let hero = SheetFile::read("hero.json")?.load(&mut images, ColorSpace::Linear, |it| renderer.create_texture(it))?;
/// let walking = hero.animated("walk", seconds).map(|it| it.with_position([40.0, 12.0]));
/// # Ok::<(), light2d_scene::Error>(())
/// ```
#[derive(Debug)]
pub struct SheetFile {
    path: PathBuf,
    index: Arc<Index>,
    /// The maps of each page.
    pages: Vec<crate::format::Sprite>,
    files: Files,
}

impl SheetFile {
    /// Reads it from the disk.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is larger than 128 MiB, or is not such a sheet.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::read_with(path, ReadOptions::new())
    }

    /// As [`read`](Self::read), through a callback or with generated normals.
    ///
    /// # Errors
    ///
    /// As for `read`.
    pub fn read_with(path: impl AsRef<Path>, options: ReadOptions<'_>) -> Result<Self, Error> {
        let (path, mut fetcher) = (path.as_ref(), Fetcher::new(options.callback));
        in_file(path, || {
            let index = Index::read(path, &mut fetcher)?;
            let page = |number| {
                let mut sprite = crate::format::Sprite::default();
                index.give_page(number, &mut sprite, Path::new(""));
                fetcher.complete(&mut sprite, folder_of(path), options.generates_normals);
                sprite
            };
            let pages = (0..index.pages.len()).map(page).collect();
            let sheet =
                Self { path: path.into(), index: index.into(), pages, files: Files::default() };
            Ok(Self { files: fetcher.finish(sheet.image_paths())?, ..sheet })
        })
    }

    /// Its images and their maps.
    pub fn image_paths(&self) -> impl Iterator<Item = PathBuf> {
        self.pages.iter().flat_map(|page| page.images()).map(|it| folder_of(&self.path).join(&it.0))
    }

    /// The image of each page, and the frames in it.
    pub fn pages(&self) -> impl Iterator<Item = (PathBuf, &[AtlasFrame])> {
        self.index.pages.iter().map(|page| (folder_of(&self.path).join(&page.image), &*page.frames))
    }

    /// Makes its sprites, for frames in this colour space, and any texture that `images` does not have yet.
    ///
    /// # Errors
    ///
    /// If an image is missing or damaged, or a frame lies outside its image.
    pub fn load(
        &self,
        images: &mut Images,
        color_space: ColorSpace,
        mut create_texture: impl FnMut(&Image<'_>) -> Result<Texture, light2d_core::Error>,
    ) -> Result<Sheet, Error> {
        in_file(&self.path, || {
            images.check_total(&self.files, self.image_paths())?;
            let mut loader =
                Loader::new(images, (&self.files, folder_of(&self.path)), &mut create_texture);
            let setting = Setting {
                origin: DVec2::ZERO,
                camera: Camera::new([1, 1]),
                color_space,
                is_cocos: false,
                flat_normals: false,
            };
            let materials = self.pages.iter().map(|it| setting.textured_material(it, &mut loader));
            let sheet = Sheet {
                materials: materials.collect::<anyhow::Result<_>>()?,
                index: self.index.clone(),
            };
            for (number, name) in self.index.names.iter().enumerate() {
                // A set checks its sprites with no frame to draw them in.
                TileSet::new([sheet.numbered(number)])
                    .map_err(bare)
                    .with_context(|| format!("the frame {name:?}"))?;
            }
            Ok(sheet)
        })
    }
}

/// The sprites of a sheet, by name. Each stands on the origin, with the sheet's pivot as its anchor.
#[derive(Clone, Debug)]
pub struct Sheet {
    index: Arc<Index>,
    /// That of each page.
    materials: Vec<Material>,
}

impl Sheet {
    /// The names of its frames, in the file's order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.index.names.iter().map(String::as_str)
    }

    /// A frame, or the first of an animation. A name's `.png` may be left out.
    pub fn sprite(&self, name: &str) -> Option<Sprite> {
        self.animated(name, 0.0)
    }

    /// The frame that an animation shows after so many seconds, going round and round. Animations are Aseprite's tags,
    /// and those that TexturePacker finds for PixiJS, which show ten frames a second.
    pub fn animated(&self, name: &str, seconds: f64) -> Option<Sprite> {
        let (round, duration) = (self.index.named.get(name)?, |&number: &usize| {
            f64::from(self.index.entries[number].seconds)
        });
        let mut left = seconds.rem_euclid(round.iter().map(duration).sum());
        let shown = round.iter().find(|number| {
            left -= duration(number);
            left < 0.0
        });
        Some(self.numbered(*shown.or(round.last())?))
    }

    fn numbered(&self, number: usize) -> Sprite {
        let entry = self.index.entries[number];
        let sprite = Sprite::new(self.materials[entry.page].with_frame(entry.frame), [0.0; 2]);
        sprite.with_anchor(entry.pivot.unwrap_or(sprite.anchor))
    }
}
