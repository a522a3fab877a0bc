//! Parses a scene file, with messages that give the place and the cause.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;

use crate::{Error, format};

const VERSION: u32 = 1;
const MAX_FILE_BYTES: u64 = 256 << 20;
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
    /// If it cannot be read, is larger than 256 MiB, or cannot be [parsed](Self::parse).
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::parse(&Self::read_text(&path)?, path)
    }

    /// A file's text, less any byte-order mark, for a tool that edits it.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is larger than 256 MiB, or is not UTF-8.
    pub fn read_text(path: impl AsRef<Path>) -> Result<String, Error> {
        in_file(path.as_ref(), || {
            let mut bytes = Vec::new();
            File::open(&path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
            ensure!(bytes.len() as u64 <= MAX_FILE_BYTES, "a scene file may have at most 256 MiB");
            let text =
                str::from_utf8(&bytes).map_err(|error| anyhow!("not saved as UTF-8: {error}"))?;
            Ok(text.trim_start_matches(BYTE_ORDER_MARK).into())
        })
    }

    /// Parses the text of the file at `path`, which messages name and images are relative to.
    ///
    /// # Errors
    ///
    /// If it is not JSON, is of a newer version, or has an unknown key or a wrong kind of value.
    pub fn parse(text: &str, path: impl AsRef<Path>) -> Result<Self, Error> {
        #[derive(Deserialize)]
        #[serde(expecting = "a scene, in braces")]
        struct Header {
            version: u32,
        }

        let (text, path) = (text.trim_start_matches(BYTE_ORDER_MARK), path.as_ref());
        in_file(path, || {
            // First, since a newer file's unknown keys would hide the real cause.
            let Header { version } = from_json(text)?;
            ensure!(
                version == VERSION,
                "the scene is of version {version}, but this light2d reads version {VERSION}"
            );
            Ok(Self { path: path.into(), content: from_json(text)?, is_centered: false })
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
        maps.chain(cookies.map(|cookie| &cookie.texture)).map(|path| self.folder().join(path))
    }

    /// Has the scene load moved so that its camera is on the origin. The file's coordinates are in
    /// double precision, so nothing is then lost however far out it lies.
    #[must_use]
    pub fn centered(self) -> Self {
        Self { is_centered: true, ..self }
    }

    pub(crate) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }
}

/// Names `path` in any error of `work`.
pub(crate) fn in_file<T>(path: &Path, work: impl FnOnce() -> Result<T>) -> Result<T, Error> {
    work().with_context(|| path.display().to_string()).map_err(Error)
}

fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    let mut json = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut json).map_err(|error| {
        // Inside a value, this is what serde_json calls a list that is too long.
        let cause = explain(error.inner(), text).replace("trailing characters", "too many values");
        let path = error.path().to_string();
        match path.trim_end_matches(['.', '?']) {
            "" => anyhow!(cause),
            path => anyhow!("{path}: {cause}"),
        }
    })?;
    json.end().map_err(|error| anyhow!(explain(&error, text)))?;
    Ok(value)
}

/// The parser's message, in the words of someone who writes JSON.
fn explain(error: &serde_json::Error, text: &str) -> String {
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    if error.is_syntax() && line.as_bytes().get(error.column().saturating_sub(1)) == Some(&b'/') {
        return format!("{error} (JSON has no comments)");
    }
    let whole = "a whole number from 0 up";
    [("f32", "a number"), ("f64", "a number"), ("u32", whole), ("usize", whole)].iter().fold(
        error.to_string(),
        |message, (rust, plain)| {
            message
                .replace(&format!("expected {rust} at line"), &format!("expected {plain} at line"))
        },
    )
}
