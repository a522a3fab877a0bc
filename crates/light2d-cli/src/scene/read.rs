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
