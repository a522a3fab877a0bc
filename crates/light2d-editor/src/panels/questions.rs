//! What the editor asks before anything is lost.

use std::path::PathBuf;

use eframe::egui::{self, Ui};

use super::picker::Purpose;
use crate::Editor;

#[derive(Clone)]
pub(crate) enum Question {
    /// Before the scene is left for another, or with none before the window is closed.
    Leave(Option<PathBuf>),
    Reload,
    Overwrite,
    /// Before a file that is there is exported or saved over.
    Replace(Purpose, PathBuf),
}

impl Question {
    /// Its text, and its answers. The last changes nothing.
    fn wording(&self) -> (String, &'static [&'static str]) {
        let (text, answers): (_, &[_]) = match self {
            Self::Replace(_, path) => {
                return (
                    format!("{} is there already.", path.display()),
                    &["Replace it", "Cancel"],
                );
            }
            Self::Leave(_) => (
                "There are changes that are not saved.",
                &["Save and close", "Close without saving", "Cancel"],
            ),
            Self::Reload => (
                "The file has changed on disk, and you have changes too.",
                &["Load the file", "Keep mine"],
            ),
            Self::Overwrite => (
                "The file on disk has changes that are not in the editor.",
                &["Overwrite them", "Cancel"],
            ),
        };
        (text.into(), answers)
    }
}

impl Editor {
    /// Shows the open question.
    pub(crate) fn ask(&mut self, ui: &Ui) {
        let Some((text, answers)) = self.question.as_ref().map(Question::wording) else { return };
        let modal = egui::Modal::new(egui::Id::unique("question")).show(ui.ctx(), |ui| {
            ui.label(text);
            let buttons = |ui: &mut Ui| {
                (0..answers.len()).filter(|&it| ui.button(answers[it]).clicked()).max()
            };
            ui.horizontal(buttons).inner
        });
        let is_cancelled = modal.should_close();
        match (self.question.take_if(|_| modal.inner.is_some() || is_cancelled), modal.inner) {
            (Some(Question::Leave(next)), Some(answer))
                if answer == 1 || (answer == 0 && self.save_unless_changed_on_disk()) =>
            {
                self.leave(next)
            }
            (Some(Question::Replace(purpose, path)), Some(0)) => self.write_to(&purpose, &path),
            (Some(Question::Reload), Some(0)) => self.reload(),
            (Some(Question::Overwrite), Some(0)) => _ = self.save(),
            _ => {}
        }
    }
}
