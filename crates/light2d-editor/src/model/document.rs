//! The scene that is open: its content, its history, and its place on disk.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use light2d::scene::{SceneFile, pieces::scene_beside};
use light2d_offscreen::files;
use serde_json::{Value, json};

use super::{
    Content, Item, Selection,
    history::History,
    layout,
    paths::{self, Stamp, naming, stamp},
};

pub(crate) struct Document {
    pub path: PathBuf,
    pub content: Content,
    pub selection: Selection,
    history: History,
    /// The content as it was last read or saved, and the file's stamp then.
    saved: (Content, Stamp),
    /// The file's stamp when it was last looked at.
    noticed: Stamp,
    /// The file that has the unsaved changes, and what it has.
    copy: Option<(PathBuf, Content)>,
}

impl Document {
    /// A level is never written. It is lit by a scene file beside it, which is begun if there is none.
    pub fn open(path: &Path) -> Result<Self> {
        let name = || {
            fs::metadata(path)
                .with_context(|| path.display().to_string())
                .and_then(|_| naming(path, path))
        };
        let level = SceneFile::is_level(path).then(name).transpose()?;
        let path = &if level.is_some() { scene_beside(path) } else { path.into() };
        let stamp = stamp(path);
        let is_new =
            matches!(fs::exists(path), Ok(false)) || stamp.is_some_and(|(_, length)| length == 0);
        let content = Content::new(match level {
            _ if !is_new => read(path)?,
            Some(level) => json!({ "version": 1, "level": { "file": level } }),
            None => {
                json!({ "version": 1, "size": [960, 540], "ambient": "#8a8c9c", "tone_map": "neutral", "flat_normals": true })
            }
        });
        Ok(Self {
            path: path.into(),
            selection: Selection::new(),
            history: History::new(content.clone()),
            saved: (content.clone(), stamp),
            content,
            noticed: stamp,
            copy: None,
        })
    }

    /// The selected item, if there is just one.
    pub fn sole(&self) -> Option<Item> {
        self.selection.first().copied().filter(|_| self.selection.len() == 1)
    }

    pub fn has_changes(&self) -> bool {
        self.content != self.saved.0
    }

    /// Makes the edits since the last call into one step.
    pub fn end_step(&mut self) {
        self.history.record(&self.content, &self.selection);
    }

    /// Drops the edits since the last step.
    pub fn abandon_step(&mut self) {
        if let Some(state) = self.history.step(0) {
            (self.content, self.selection) = state;
        }
    }

    pub fn can_step(&self, by: isize) -> bool {
        if self.history.has(&self.content) { self.history.can_step(by) } else { by < 0 }
    }

    /// Undoes with −1, and redoes with 1.
    pub fn step(&mut self, by: isize) {
        self.end_step();
        if let Some(state) = self.history.step(by) {
            (self.content, self.selection) = state;
        }
    }

    /// Whether the file has been written by something else since the last call.
    pub fn notice_change_on_disk(&mut self) -> bool {
        let now = stamp(&self.path);
        now != std::mem::replace(&mut self.noticed, now) && now.is_some()
    }

    /// Takes the file as it is now, as a step that can be undone.
    pub fn reload(&mut self) -> Result<()> {
        let (stamp, content) = (stamp(&self.path), Content::new(read(&self.path)?));
        self.end_step();
        self.selection.retain(|&it| !content.get(it).is_null());
        (self.saved, self.content) = ((content.clone(), stamp), content);
        Ok(())
    }

    pub fn would_overwrite(&self) -> bool {
        stamp(&self.path).is_some_and(|now| Some(now) != self.saved.1)
    }

    pub fn text(&self) -> String {
        layout::write(&self.content.to_value())
    }

    pub fn save(&mut self) -> Result<()> {
        write(&self.content, &self.path)?;
        self.noticed = stamp(&self.path);
        self.saved = (self.content.clone(), self.noticed);
        self.drop_copy();
        Ok(())
    }

    /// Writes it to another place, with paths that hold there.
    pub fn save_as(&self, path: &Path) -> Result<()> {
        ensure!(
            !SceneFile::is_level(path),
            "{} is a level, which only its own editor writes",
            path.display()
        );
        ensure!(path.extension().is_some_and(|it| it == "json"), "a scene's name ends in .json");
        let mut content = self.content.clone();
        paths::rebase(&mut content, &self.path, path);
        write(&content, path)
    }

    /// Keeps any unsaved changes in a file beside the document's own, where its images' paths still hold, and gives that
    /// file. So they outlast a crash, or a shutdown that gives no chance to ask.
    pub fn keep_copy(&mut self) -> Result<Option<&Path>> {
        if !self.has_changes() {
            self.drop_copy();
        } else if self.copy.as_ref().is_none_or(|it| it.1 != self.content) {
            let free = || self.copy_names().find(|path| fs::symlink_metadata(path).is_err());
            let path = self
                .copy
                .as_ref()
                .map(|it| it.0.clone())
                .or_else(free)
                .context("every name is taken")?;
            files::replace(&path, self.text().as_bytes())
                .with_context(|| format!("cannot write {}", path.display()))?;
            self.copy = Some((path, self.content.clone()));
        }
        Ok(self.copy.as_ref().map(|it| &*it.0))
    }

    pub fn drop_copy(&mut self) {
        // One that is left behind does no harm.
        self.copy.take().inspect(|it| _ = fs::remove_file(&it.0));
    }

    /// What to tell the user, if an editor that did not end well has left a copy.
    pub fn earlier_copy(&self) -> Option<String> {
        let last = self.copy_names().take_while(|it| it.exists()).last()?;
        Some(format!(
            "Changes that were never saved are in {}. Open it to go on with them.",
            last.display()
        ))
    }

    fn copy_names(&self) -> impl Iterator<Item = PathBuf> {
        (1..u32::MAX).map(|number| self.path.with_extension(format!("unsaved-{number}.json")))
    }
}

fn write(content: &Content, path: &Path) -> Result<()> {
    let text = layout::write(&content.to_value());
    if let Err(error) = SceneFile::check_text(&text, path).map_err(|it| it.to_string()) {
        // The line is that of a text which has not been written.
        bail!(
            "not saved, since it could not be opened again: {}",
            error.rsplit_once(" at line ").map_or(&*error, |it| it.0)
        );
    }
    files::replace(path, text.as_bytes()).with_context(|| format!("cannot save {}", path.display()))
}

fn read(path: &Path) -> Result<Value> {
    let text = SceneFile::read_text(path)?;
    SceneFile::check_text(&text, path)?;
    let value: Value = text.parse()?;
    ensure!(value.is_object(), "{}: expected a scene, in braces", path.display());
    Ok(value)
}
