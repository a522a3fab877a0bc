//! Parses a scene file, with messages that give the place and the cause.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Result, anyhow, ensure};
use serde::Deserialize;

use super::SceneFile;

const VERSION: u32 = 1;
const MAX_FILE_BYTES: u64 = 256 << 20;

impl SceneFile {
    /// Reads a file of UTF-8.
    pub fn read(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= MAX_FILE_BYTES, "a scene file may have at most 256 MiB");
        Self::parse(str::from_utf8(&bytes).map_err(|error| anyhow!("not saved as UTF-8: {error}"))?)
    }

    /// Parses a file's text.
    pub fn parse(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        #[serde(expecting = "a scene, in braces")]
        struct Header {
            version: u32,
        }

        let text = text.trim_start_matches('\u{feff}');
        // First, since a newer file's unknown keys would hide the real cause.
        let Header { version } = from_json(text)?;
        ensure!(
            version == VERSION,
            "the scene is of version {version}, but this light2d reads version {VERSION}"
        );
        from_json(text)
    }
}

fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    let mut json = serde_json::Deserializer::from_str(text);
    let explain = |place: String, error: serde_json::Error| {
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let is_comment = error.is_syntax()
            && line.as_bytes().get(error.column().saturating_sub(1)) == Some(&b'/');
        anyhow!("{place}{error}{}", if is_comment { " (JSON has no comments)" } else { "" })
    };
    let value = serde_path_to_error::deserialize(&mut json).map_err(|error| {
        // A mistake in the syntax has its line and column, and no key of its own.
        let has_path = !error.inner().is_syntax() && error.path().iter().next().is_some();
        explain(
            if has_path { format!("{}: ", error.path()) } else { String::new() },
            error.into_inner(),
        )
    })?;
    json.end().map_err(|error| explain(String::new(), error))?;
    Ok(value)
}
