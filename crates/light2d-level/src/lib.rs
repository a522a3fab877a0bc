//! Reads the levels of Tiled and LDtk into one type, [`Level`], which knows nothing of light.
//!
//! `light2d-scene` makes a scene of that. This crate is not a stable interface: games turn on the feature `levels`
//! of the `light2d` crate.
//!
//! ```text
//!     TMX ── tiled::xml ──┐
//!     TMJ ────────────────┴─ tiled::format ── tiled::Reader ──┐
//!     LDtk ───────────────── ldtk::format ─── ldtk::Reader ───┴─ Level
//! ```

#![forbid(unsafe_code)]

pub mod aseprite;
mod files;
mod ldtk;
pub mod limits;
mod model;
mod property;
mod tiled;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
pub use files::Files;
use files::Source;
pub use model::{Cells, Content, Layer, Level, Object, Picture, Shape, TileKind, TileSet};
pub use property::{Properties, Property};
use serde::{Deserialize, de::IgnoredAny};

/// What to read, where a file leaves a choice.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// One level or one world of an LDtk project. Default: its first world.
    pub name: Option<String>,
    /// The depth of the levels to take from that world. Default: the one that is nearest to 0.
    pub depth: Option<i32>,
    /// The Tiled project that has the defaults of a map's classes.
    pub project: Option<PathBuf>,
}

/// The editors whose levels can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Editor {
    /// Its maps are TMX or TMJ.
    Tiled,
    /// Its projects hold the levels, or name their files.
    Ldtk,
}

impl Editor {
    /// The editor that a file's extension belongs to.
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "tmx" | "tmj" | "tsx" | "tsj" | "world" => Some(Self::Tiled),
            "ldtk" | "ldtkl" => Some(Self::Ldtk),
            _ => None,
        }
    }

    /// The editor that wrote a text. Both have saved their levels as `.json`.
    pub fn of_text(text: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Marks {
            orientation: Option<IgnoredAny>,
            #[serde(rename = "jsonVersion")]
            json_version: Option<IgnoredAny>,
        }
        if text.trim_start().starts_with('<') {
            return Some(Self::Tiled);
        }
        let marks: Marks = serde_json::from_str(text).ok()?;
        marks.orientation.map(|_| Self::Tiled).or(marks.json_version.map(|_| Self::Ldtk))
    }
}

/// Reads a level, and the tile sets, templates and level files that it names. Images are only measured.
///
/// # Errors
///
/// If a file is missing, damaged or past one of the [`limits`]. The error names the file and the place.
pub fn read(path: &Path, options: &Options, files: &mut dyn Files) -> Result<Level> {
    let mut source = Source::new(files);
    let mut read = || {
        match path.extension().and_then(|it| it.to_str()) {
            Some("ldtkl") => bail!(
                "it is one level of a project: open the .ldtk file, and give the level's name"
            ),
            Some("world") => bail!("Tiled's worlds are not read: open one of its maps"),
            _ => {}
        }
        let text = source.text(path)?;
        match Editor::of_path(path).or_else(|| Editor::of_text(&text)) {
            Some(Editor::Ldtk) => ldtk::read(text, path, options, &mut source),
            // That reader can best say what is wrong with any other file.
            _ => tiled::read(text, path, options, &mut source),
        }
    };
    read().with_context(|| path.display().to_string())
}
