//! Parses a scene file, with messages that give the place and the cause.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, de::IgnoredAny};

use crate::{
    Error, format, json,
    limits::{MAX_FILE_MIB, MAX_ITEMS},
    strict::strict,
    values::Whole,
};

const VERSION: u32 = 1;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A scene file that has been parsed, and is ready to [`load`](Self::load).
#[derive(Debug)]
pub struct SceneFile {
    pub(crate) path: PathBuf,
    pub(crate) content: format::Scene,
    pub(crate) is_centered: bool,
}

impl SceneFile {
    /// Reads a file of UTF-8.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is larger than 128 MiB, or cannot be [parsed](Self::parse).
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::parse(&Self::read_text(&path)?, path)
    }

    /// A file's text, less any byte-order mark, for the editor.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is larger than 128 MiB, or is not UTF-8.
    #[doc(hidden)]
    pub fn read_text(path: impl AsRef<Path>) -> Result<String, Error> {
        in_file(path.as_ref(), || {
            let mut bytes = Vec::new();
            File::open(&path)?.take((MAX_FILE_MIB << 20) + 1).read_to_end(&mut bytes)?;
            check_size(bytes.len())?;
            let text =
                str::from_utf8(&bytes).map_err(|error| anyhow!("not saved as UTF-8: {error}"))?;
            Ok(text.trim_start_matches(BYTE_ORDER_MARK).into())
        })
    }

    /// Parses the text of the file at `path`, which messages name and images are relative to.
    ///
    /// # Errors
    ///
    /// If it is not JSON, is of a newer version, has an unknown key or a wrong kind of value, or has
    /// more than a million entries in a list.
    pub fn parse(text: &str, path: impl AsRef<Path>) -> Result<Self, Error> {
        let (text, path) = (text.trim_start_matches(BYTE_ORDER_MARK), path.as_ref());
        in_file(path, || {
            check_size(text.len())?;
            // First, since a newer file's keys would hide the real cause.
            let Header { version: Whole(version) } = json::parse(text)?;
            ensure!(
                version == VERSION,
                "the scene is of version {version}, but this light2d reads version {VERSION}"
            );
            json::parse::<Lengths>(text)?.check()?;
            Ok(Self { path: path.into(), content: json::parse(text)?, is_centered: false })
        })
    }

    /// The images that it names, some perhaps many times: the files to watch for changes.
    pub fn image_paths(&self) -> impl Iterator<Item = PathBuf> {
        let maps = self.content.sprites.iter().flat_map(|sprite| {
            let flat =
                [&sprite.texture, &sprite.normal_map, &sprite.specular_map, &sprite.emissive_map];
            flat.into_iter().flatten().chain(sprite.height_map.iter().map(|map| &map.texture))
        });
        let cookies = self.content.lights.iter().flatten().flat_map(|light| &light.cookie);
        maps.chain(cookies.map(|cookie| &cookie.texture)).map(|path| self.folder().join(&path.0))
    }

    /// Has the scene load moved so that its camera is on the origin. The file's coordinates are in
    /// double precision, so nothing is then lost however far out it lies. With a `pixel_size` it moves by
    /// whole squares, and the camera may be up to half of one off.
    #[must_use]
    pub fn centered(self) -> Self {
        Self { is_centered: true, ..self }
    }

    pub(crate) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }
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

fn check_size(bytes: usize) -> Result<()> {
    ensure!(bytes as u64 <= MAX_FILE_MIB << 20, "a scene file may have at most {MAX_FILE_MIB} MiB");
    Ok(())
}

/// Names `path` in any error of `work`.
pub(crate) fn in_file<T>(path: &Path, work: impl FnOnce() -> Result<T>) -> Result<T, Error> {
    work().with_context(|| path.display().to_string()).map_err(Error)
}
