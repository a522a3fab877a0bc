//! A scene file's JSON, its history, and its place on disk.

use std::{
    cell::OnceCell,
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use anyhow::{Context, Result, ensure};
use light2d::scene::SceneFile;
use light2d_offscreen::files;
use serde_json::{Value, json};

use super::layout;

/// The oldest steps are forgotten past this many bytes.
const HISTORY_BYTES: usize = 256 << 20;

/// When a file was changed and how long it is, if it is there.
pub(crate) type Stamp = Option<(SystemTime, u64)>;

pub(crate) fn stamp(path: &Path) -> Stamp {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

pub(crate) struct Document {
    pub path: PathBuf,
    value: Value,
    /// `value` as compact JSON.
    text: OnceCell<String>,
    /// The text after each step, and which of those `value` goes on from.
    history: Vec<String>,
    place: usize,
    /// The text as it was last read or saved, and the file's stamp then.
    saved: (String, Stamp),
    /// The file's stamp when it was last looked at.
    noticed: Stamp,
}

impl Document {
    /// A level is never written. It is lit by a scene file beside it, which is begun if there is none.
    pub fn open(path: &Path) -> Result<Self> {
        let level = SceneFile::is_level(path).then(|| file_name(path)).transpose()?;
        let path = &if level.is_some() { path.with_extension("light2d.json") } else { path.into() };
        let stamp = stamp(path);
        let is_new = matches!(fs::exists(path), Ok(false));
        let value = if is_new {
            level.map_or_else(starter, |it| json!({ "version": 1, "level": { "file": it } }))
        } else {
            read(path)?
        };
        let text = value.to_string();
        Ok(Self {
            path: path.into(),
            value,
            text: OnceCell::new(),
            history: vec![text.clone()],
            place: 0,
            saved: (text, stamp),
            noticed: stamp,
        })
    }

    pub fn value(&self) -> &Value {
        &self.value
    }

    pub fn edit(&mut self) -> &mut Value {
        self.text.take();
        &mut self.value
    }

    pub fn text(&self) -> &str {
        self.text.get_or_init(|| self.value.to_string())
    }

    pub fn has_changes(&self) -> bool {
        self.text() != self.saved.0
    }

    /// Makes the edits since the last call into one step.
    pub fn end_step(&mut self) {
        if self.text() == self.history[self.place] {
            return;
        }
        self.history.truncate(self.place + 1);
        self.history.push(self.text().into());
        while self.history.len() > 2
            && self.history.iter().map(String::len).sum::<usize>() > HISTORY_BYTES
        {
            self.history.remove(0);
        }
        self.place = self.history.len() - 1;
    }

    pub fn can_step(&self, by: isize) -> bool {
        self.place.wrapping_add_signed(by) < self.history.len()
    }

    /// Undoes with −1, and redoes with 1.
    pub fn step(&mut self, by: isize) {
        self.end_step();
        if self.can_step(by) {
            self.place = self.place.wrapping_add_signed(by);
            *self.edit() = self.history[self.place].parse().expect("it was written as JSON");
        }
    }

    /// Whether the file has been written by something else since the last call.
    pub fn notice_change_on_disk(&mut self) -> bool {
        let now = stamp(&self.path);
        now != std::mem::replace(&mut self.noticed, now) && now.is_some()
    }

    /// Takes the file as it is now, as a step that can be undone.
    pub fn reload(&mut self) -> Result<()> {
        let (stamp, value) = (stamp(&self.path), read(&self.path)?);
        self.end_step();
        *self.edit() = value;
        self.saved = (self.text().into(), stamp);
        Ok(())
    }

    pub fn would_overwrite(&self) -> bool {
        stamp(&self.path).is_some_and(|now| Some(now) != self.saved.1)
    }

    pub fn save(&mut self) -> Result<()> {
        let text = layout::write(&self.value);
        SceneFile::check_text(&text, &self.path)
            .context("not saved, since it could not be opened again")?;
        files::replace(&self.path, text.as_bytes())
            .with_context(|| format!("cannot save {}", self.path.display()))?;
        self.noticed = stamp(&self.path);
        self.saved = (self.text().into(), self.noticed);
        Ok(())
    }

    /// Writes the document into a new file beside its own, where its images' paths still hold.
    pub fn save_copy(&self) -> Result<PathBuf> {
        let path = (1..u32::MAX)
            .map(|number| self.path.with_extension(format!("unsaved-{number}.json")))
            .find(|path| fs::symlink_metadata(path).is_err())
            .context("every name is taken")?;
        files::replace(&path, layout::write(&self.value).as_bytes())
            .with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }
}

fn read(path: &Path) -> Result<Value> {
    let text = SceneFile::read_text(path)?;
    SceneFile::check_text(&text, path)?;
    let value: Value = text.parse()?;
    ensure!(value.is_object(), "{}: expected a scene, in braces", path.display());
    Ok(value)
}

/// The name of a file that must be there.
fn file_name(path: &Path) -> Result<&str> {
    let name = || {
        fs::metadata(path)?;
        path.file_name()
            .and_then(|it| it.to_str())
            .context("a scene can name only a file whose name is Unicode")
    };
    name().with_context(|| path.display().to_string())
}

fn starter() -> Value {
    json!({
        "version": 1,
        "size": [640, 360],
        "ambient": "#262c3c",
        "sprites": [{ "size": [640, 360], "color": "#c8beb4" }],
        "lights": [{ "position": [-120, 20], "radius": 360, "color": "3200K", "falloff": "smooth", "shadows": true, "source_radius": 10 }],
        "occluders": [{ "rectangle": [40, 60], "position": [20, 0] }],
    })
}
