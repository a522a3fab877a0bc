//! What the editor asks before anything is lost.

use eframe::egui::{self, Key, Modifiers, Ui, ViewportCommand};

use super::Editor;

#[derive(Clone, Copy)]
pub(crate) enum Question {
    Close,
    Reload,
    Overwrite,
}

type Answer = (&'static str, fn(&mut Editor));

impl Question {
    fn wording(self) -> (&'static str, &'static [Answer]) {
        match self {
            Self::Close => (
                "There are changes that are not saved.",
                &[
                    ("Save and close", |editor| {
                        editor.may_close = editor.save_unless_changed_on_disk()
                    }),
                    ("Close without saving", |editor| editor.may_close = true),
                    ("Cancel", |_| {}),
                ],
            ),
            Self::Reload => (
                "The file has changed on disk, and you have changes too.",
                &[("Load the file", Editor::reload), ("Keep mine", |_| {})],
            ),
            Self::Overwrite => (
                "The file on disk has changes that are not in the editor.",
                &[("Overwrite them", |editor| _ = editor.save()), ("Cancel", |_| {})],
            ),
        }
    }
}

impl Editor {
    /// Holds back a request to close if need be, and shows the open question.
    pub(crate) fn ask(&mut self, ui: &Ui) {
        let quits = ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Q));
        if (quits || ui.input(|input| input.viewport().close_requested())) && !self.may_close {
            self.may_close = !self.document.has_changes();
            if !self.may_close {
                ui.send_viewport_cmd(ViewportCommand::CancelClose);
                self.question = Some(Question::Close);
            }
        }
        if let Some((text, answers)) = self.question.map(Question::wording) {
            let modal = egui::Modal::new(egui::Id::unique("question")).show(ui.ctx(), |ui| {
                ui.label(text);
                ui.horizontal(|ui| {
                    answers.iter().fold(None, |chosen, &(label, act)| {
                        ui.button(label).clicked().then_some(act).or(chosen)
                    })
                })
                .inner
            });
            if modal.inner.is_some() || modal.should_close() {
                self.question = None;
                modal.inner.inspect(|act| act(self));
            }
        }
        if self.may_close {
            ui.send_viewport_cmd(ViewportCommand::Close);
        }
    }
}
