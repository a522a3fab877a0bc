//! Opens, saves, exports and watches the scene.

use std::path::{Path, PathBuf};

use anyhow::Result;
use eframe::egui::Ui;

use crate::{
    Editor,
    canvas::Canvas,
    model::Document,
    panels::{picker::Purpose, questions::Question},
};

/// How often files are checked for changes, in seconds.
const WATCH_PERIOD: f64 = 0.25;
/// How often the copy of unsaved changes is brought up to date.
const COPY_PERIOD: f64 = 3.0;

impl Editor {
    pub(crate) fn watch_files(&mut self, ui: &Ui) {
        ui.request_repaint_after_secs(2.0 * WATCH_PERIOD as f32);
        let (now, is_held) = ui.input(|input| (input.time, input.pointer.any_down()));
        if now < self.last_watch + WATCH_PERIOD || is_held || self.has_dialog() {
            return;
        }
        self.last_watch = now;
        if now >= self.last_copy + COPY_PERIOD && !self.may_close {
            self.last_copy = now;
            // Where that cannot be written, saving cannot either, and says so.
            _ = self.document.keep_copy();
        }
        self.stage.reload(&self.document, false);
        if self.document.notice_change_on_disk() {
            if self.document.has_changes() {
                self.question = Some(Question::Reload);
            } else {
                self.reload();
            }
        }
    }

    /// Shows an error until the next result comes, and says whether there was none.
    pub(crate) fn report(&mut self, result: Result<()>) -> bool {
        self.error = result.err().map(|error| format!("{error:#}"));
        self.error.is_none()
    }

    pub(crate) fn reload(&mut self) {
        let result = self.document.reload();
        self.report(result);
    }

    pub(crate) fn save_unless_changed_on_disk(&mut self) -> bool {
        if self.document.would_overwrite() {
            self.question = Some(Question::Overwrite);
            return false;
        }
        self.save()
    }

    pub(crate) fn save(&mut self) -> bool {
        let result = self.document.save();
        self.notice = result.is_ok().then(|| format!("Saved {}", self.document.path.display()));
        self.report(result)
    }

    pub(crate) fn ask_to_leave(&mut self, next: Option<PathBuf>) {
        if self.document.has_changes() {
            self.question = Some(Question::Leave(next));
        } else {
            self.leave(next);
        }
    }

    /// Opens another scene, or with none lets the window close.
    pub(crate) fn leave(&mut self, next: Option<PathBuf>) {
        let Some(path) = next else {
            self.document.drop_copy();
            return self.may_close = true;
        };
        let opened = Document::open(&path).map(|document| {
            self.document.drop_copy();
            self.stage.begin(&document);
            self.notice = document.earlier_copy();
            (self.document, self.canvas) = (document, Canvas::new());
        });
        self.report(opened);
    }

    /// Exports the picture, or saves the scene under another name and goes on with that one.
    pub(crate) fn write_to(&mut self, purpose: &Purpose, path: &Path) {
        let is_export = *purpose == Purpose::Export;
        let result = if is_export {
            self.stage.export(&self.document, path)
        } else {
            self.document.save_as(path)
        };
        if self.report(result) {
            if !is_export {
                self.leave(Some(path.into()));
            }
            self.notice = Some(format!("Wrote {}", path.display()));
        }
    }
}
