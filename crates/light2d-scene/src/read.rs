//! Parses a scene file, with messages that give the place and the cause, and reads the files that it names.

use std::{
    collections::{HashMap, hash_map::Entry},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, de::IgnoredAny};

use crate::{
    Error, ReadOptions,
    files::{Fetcher, Files, check_size, folder_of, without_mark},
    format, json,
    level::{self, Plan},
    limits::MAX_ITEMS,
    sheet::Index,
    strict::strict,
    values::{ImagePath, Space, Whole},
};

const VERSION: u32 = 1;

/// A scene file or a level that has been read, and is ready to [`load`](Self::load).
#[derive(Debug)]
pub struct SceneFile {
    pub(crate) path: PathBuf,
    pub(crate) content: format::Scene,
    pub(crate) level: Option<Plan>,
    pub(crate) files: Files,
    /// The levels, sheets and the like that were read with it.
    sources: Vec<PathBuf>,
    pub(crate) is_centered: bool,
    pub(crate) is_for_baking: bool,
}

impl SceneFile {
    /// Reads a scene file of UTF-8. With the feature `levels`, it may also be a Tiled map or an LDtk project.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is larger than 128 MiB, or cannot be [parsed](Self::parse).
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::read_with(path, ReadOptions::new())
    }

    /// As [`read`](Self::read), through a callback or with other choices.
    ///
    /// # Errors
    ///
    /// As for `read`.
    pub fn read_with(path: impl AsRef<Path>, mut options: ReadOptions<'_>) -> Result<Self, Error> {
        let (path, mut fetcher) = (path.as_ref(), Fetcher::new(options.callback.take()));
        in_file(path, || {
            let mut content = None;
            if !level::has_extension(path) {
                let text = fetcher.text(path)?;
                content = parse(&text)
                    .map(Some)
                    .or_else(|error| if level::is_level(&text) { Ok(None) } else { Err(error) })?;
            }
            let content = content.map_or_else(|| naming(path), Ok)?;
            Self::new(path, content, &options, fetcher)
        })
    }

    /// A file's text, less any byte-order mark, for the editor.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is larger than 128 MiB, or is not UTF-8.
    #[doc(hidden)]
    pub fn read_text(path: impl AsRef<Path>) -> Result<String, Error> {
        in_file(path.as_ref(), || Fetcher::new(None).text(path.as_ref()))
    }

    /// Whether a file on the disk is a level and no scene file, for the editor.
    #[doc(hidden)]
    pub fn is_level(path: impl AsRef<Path>) -> bool {
        level::has_extension(path.as_ref())
            || Self::read_text(path).is_ok_and(|text| level::is_level(&text))
    }

    /// Parses the text of the scene file at `path`, which messages name and other files are relative to. A level or a
    /// sheet that it names is read from the disk.
    ///
    /// # Errors
    ///
    /// If it is not JSON, is of a newer version, has an unknown key or a wrong kind of value, or has
    /// more than a million entries in a list. Also if its level or a sheet is missing or damaged.
    pub fn parse(text: &str, path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        in_file(path, || {
            Self::new(path, parse(without_mark(text))?, &ReadOptions::new(), Fetcher::new(None))
        })
    }

    /// Whether a text is a scene file, without a look at the files that it names, for the editor.
    ///
    /// # Errors
    ///
    /// As for [`parse`](Self::parse).
    #[doc(hidden)]
    pub fn check_text(text: &str, path: impl AsRef<Path>) -> Result<(), Error> {
        in_file(path.as_ref(), || parse(text).map(drop))
    }

    fn new(
        path: &Path,
        mut content: format::Scene,
        options: &ReadOptions<'_>,
        mut fetcher: Fetcher<'_>,
    ) -> Result<Self> {
        let (folder, mut sheets) = (folder_of(path), HashMap::new());
        for (index, sprite) in content.sprites.iter_mut().enumerate() {
            let mut give_frame = || {
                let Some(ImagePath(sheet)) = sprite.sheet.take() else {
                    ensure!(sprite.frame.is_none(), "a `frame` needs a `sheet`");
                    return Ok(());
                };
                let known = match sheets.entry(sheet.clone()) {
                    Entry::Occupied(known) => Ok(known.into_mut()),
                    Entry::Vacant(new) => {
                        Index::read(&folder.join(&sheet), &mut fetcher).map(|it| new.insert(it))
                    }
                };
                known
                    .and_then(|it| it.give_frame(sprite, &sheet))
                    .with_context(|| folder.join(&sheet).display().to_string())
            };
            give_frame().with_context(|| format!("sprites[{index}]"))?;
            fetcher.complete(sprite, folder, options.generates_normals);
        }
        let level = content
            .level
            .take()
            .map(|level| Plan::new(level, &mut content, path, options, &mut fetcher))
            .transpose()?;
        ensure!(
            level.is_some() || (options.level.is_none() && options.depth.is_none()),
            "it has no LDtk project to choose a level from"
        );
        let sources = std::mem::take(&mut fetcher.sources);
        let file = Self {
            path: path.into(),
            content,
            level,
            files: Files::default(),
            sources,
            is_centered: false,
            is_for_baking: false,
        };
        Ok(Self { files: fetcher.finish(file.image_paths())?, ..file })
    }

    /// The images that it names, some perhaps many times: files to watch for changes.
    pub fn image_paths(&self) -> impl Iterator<Item = PathBuf> {
        let maps = self.content.sprites.iter().flat_map(format::Sprite::images);
        let cookies = self.content.lights.iter().flatten().flat_map(|light| &light.cookie);
        let baked = self.content.baked_light.iter().map(|it| &it.texture);
        let own = maps
            .chain(cookies.map(|cookie| &cookie.texture))
            .chain(baked)
            .map(|path| self.folder().join(&path.0));
        own.chain(self.level.iter().flat_map(Plan::image_paths))
    }

    /// The other files that were read for it, such as its level, that level's tile sets, and its sheets.
    pub fn source_paths(&self) -> impl Iterator<Item = &Path> {
        self.sources.iter().map(PathBuf::as_path)
    }

    /// Has the scene load moved so that its camera is on the origin. The file's coordinates are in
    /// double precision, so nothing is then lost however far out it lies. With a `pixel_size` it moves by
    /// whole squares, and the camera may be up to half of one off.
    #[must_use]
    pub fn centered(self) -> Self {
        Self { is_centered: true, ..self }
    }

    /// Has the scene load with no lighting, so that all art has its own colours. A level is then mixed in the gamma
    /// space over a clear background, as its editor exports it, unless a key says otherwise.
    #[must_use]
    pub fn unlit(mut self) -> Self {
        let file = &mut self.content;
        if file.cocos.take().is_some() || self.level.is_some() {
            file.color_space.get_or_insert(Space::Gamma);
        }
        (file.lights, file.bounce, file.fog, file.bloom, file.tone_map, file.dither) =
            (None, None, None, None, None, None);
        file.baked_light = None;
        file.suns.clear();
        file.occluders.clear();
        file.sprites.iter_mut().for_each(format::Sprite::remove_lighting);
        self.level.iter_mut().for_each(Plan::remove_lighting);
        self
    }

    pub(crate) fn folder(&self) -> &Path {
        folder_of(&self.path)
    }
}

fn parse(text: &str) -> Result<format::Scene> {
    check_size(text.len())?;
    // First, since a newer file's keys would hide the real cause.
    let Header { version: Whole(version) } = json::parse(text)?;
    ensure!(
        version == VERSION,
        "the scene is of version {version}, but this light2d reads version {VERSION}"
    );
    json::parse::<Lengths>(text)?.check()?;
    let scene: format::Scene = json::parse(text)?;
    ensure!(scene.size.is_some() || scene.level.is_some(), "missing field `size`");
    Ok(scene)
}

/// A scene that has nothing but the level at `path`, and lies beside it.
fn naming(path: &Path) -> Result<format::Scene> {
    let mut scene: format::Scene = json::parse(r#"{"version": 1}"#)?;
    scene.level = Some(format::Level::new(ImagePath(path.file_name().unwrap_or_default().into())));
    Ok(scene)
}

#[derive(Deserialize)]
#[serde(remote = "Self", expecting = "a scene, in braces")]
struct Header {
    version: Whole,
}

strict!(Header);

/// The lists, whose entries take no memory here.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Lengths {
    sprites: Vec<IgnoredAny>,
    lights: Option<Vec<IgnoredAny>>,
    suns: Vec<IgnoredAny>,
    occluders: Vec<IgnoredAny>,
}

impl Lengths {
    fn check(self) -> Result<()> {
        let lists = [self.sprites, self.lights.unwrap_or_default(), self.suns, self.occluders];
        for (key, list) in ["sprites", "lights", "suns", "occluders"].iter().zip(lists) {
            let found = list.len();
            ensure!(
                found <= MAX_ITEMS,
                "`{key}` has {found} entries, but may have at most {MAX_ITEMS}"
            );
        }
        Ok(())
    }
}

/// Names `path` in any error of `work` that does not begin with it already.
pub(crate) fn in_file<T>(path: &Path, work: impl FnOnce() -> Result<T>) -> Result<T, Error> {
    let name = path.display().to_string();
    work()
        .map_err(|error| Error(if error.to_string() == name { error } else { error.context(name) }))
}
