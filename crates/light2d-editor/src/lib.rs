//! `light2d edit`: a scene file, its picture, and the controls that change it.
//!
//! The controls change the file's own JSON, so all that was loaded is kept. After each change the
//! scene is loaded again from that JSON, just as a game would load it.
//!
//! This crate is a part of the `light2d` program, and is not a stable interface.

mod document;
mod fields;
mod handles;
mod inspector;
mod items;
mod layout;
mod list;
mod plot;
mod questions;
mod stage;
mod viewport;
mod widgets;
mod window;

use std::{fmt, path::Path, time::Duration};

use anyhow::Result;
use document::Document;
use eframe::egui::{self, Key, Modifiers, Ui};
use items::{Item, Kind};
use light2d::Inspect;
use light2d_offscreen::Offscreen;
use questions::Question;
use stage::Stage;
use viewport::Viewport;
pub use window::run;

/// How often files are checked for changes, in seconds.
const WATCH_PERIOD: f64 = 0.25;

/// The editor, in any egui.
pub struct Editor {
    document: Document,
    stage: Stage,
    viewport: Viewport,
    selected: Option<Item>,
    question: Option<Question>,
    /// Why the file could not be read again, or saved.
    file_error: Option<String>,
    last_watch: f64,
    title: String,
    may_close: bool,
}

impl Editor {
    /// Opens a scene file, or begins one if there is none.
    pub fn open(path: &Path, device: Box<dyn Offscreen>) -> Result<Self> {
        Ok(Self::new(Document::open(path)?, device))
    }

    fn new(document: Document, device: Box<dyn Offscreen>) -> Self {
        let mut stage = Stage::new(device);
        stage.follow(&document);
        Self {
            document,
            stage,
            viewport: Viewport::default(),
            selected: None,
            question: None,
            file_error: None,
            last_watch: 0.0,
            title: String::new(),
            may_close: false,
        }
    }

    /// The picture on show.
    pub fn picture(&self) -> Option<&image::RgbaImage> {
        self.viewport.picture()
    }

    /// Shows it for one frame.
    pub fn ui(&mut self, ui: &mut Ui) {
        self.watch_files(ui);
        self.ask(ui);
        egui::Panel::top("tools").show(ui, |ui| ui.horizontal_wrapped(|ui| self.tools(ui)));
        egui::Panel::bottom("status").show(ui, |ui| ui.horizontal(|ui| self.status(ui)));
        egui::Panel::left("list")
            .default_size(150.0)
            .show(ui, |ui| list::show(ui, &self.document, &mut self.selected));
        self.selected = self.selected.filter(|item| item.of(self.document.value()).is_some());
        egui::Panel::right("inspector").default_size(310.0).min_size(310.0).show(ui, |ui| {
            egui::ScrollArea::vertical()
                .show(ui, |ui| inspector::show(ui, &mut self.document, self.selected));
        });
        egui::CentralPanel::no_frame().show(ui, |ui| {
            self.viewport.show(ui, &mut self.document, &mut self.stage, &mut self.selected);
            self.show_errors(ui, ui.min_rect());
        });

        // A whole drag is one step to undo.
        if !ui.input(|input| input.pointer.any_down()) {
            self.document.end_step();
        }
        self.show_title(ui);
    }

    fn tools(&mut self, ui: &mut Ui) {
        let keys_are_free = self.question.is_none() && !ui.text_edit_focused();
        let command = |ui: &mut Ui, label: &str, enabled: bool, modifiers, key| {
            let shortcut = egui::KeyboardShortcut::new(modifiers, key);
            let pressed = keys_are_free && ui.input_mut(|input| input.consume_shortcut(&shortcut));
            let button = ui.add_enabled(enabled, egui::Button::new(label));
            enabled && (button.on_hover_text(ui.format_shortcut(&shortcut)).clicked() || pressed)
        };
        if command(ui, "Save", true, Modifiers::COMMAND, Key::S) {
            self.save_unless_changed_on_disk();
        }
        // Before undo, whose shortcut would match with shift held too.
        let redo = keys_are_free
            && ui.input_mut(|input| {
                input.consume_key(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
            });
        if command(ui, "Undo", self.document.can_step(-1), Modifiers::COMMAND, Key::Z) {
            self.document.step(-1);
        }
        if command(ui, "Redo", self.document.can_step(1), Modifiers::COMMAND, Key::Y) || redo {
            self.document.step(1);
        }
        ui.separator();
        for kind in Kind::ALL {
            let allowed = kind != Kind::Light || self.document.value()["cocos"].is_null();
            if ui.add_enabled(allowed, egui::Button::new(format!("Add {}", kind.name()))).clicked()
            {
                let (middle, size) = self.viewport.room(&self.stage);
                self.selected =
                    Some(items::add(self.document.edit(), kind, kind.starter(middle, size)));
            }
        }
        let item = self.selected.filter(|item| item.is_listed(self.document.value()));
        if command(ui, "Duplicate", item.is_some(), Modifiers::COMMAND, Key::D) {
            self.selected = item.map(|item| item.duplicate(self.document.edit()));
        }
        // The key that a Mac labels "delete" is Backspace.
        let backspace = keys_are_free
            && item.is_some()
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Backspace));
        if command(ui, "Remove", item.is_some(), Modifiers::NONE, Key::Delete) || backspace {
            self.selected.take().inspect(|item| item.remove(self.document.edit()));
        }
        ui.separator();
        for (label, inspect) in [
            ("Picture", None),
            ("Normals", Some(Inspect::Normals)),
            ("Light alone", Some(Inspect::Light)),
            ("Lights per pixel", Some(Inspect::LightCount)),
        ] {
            ui.selectable_value(&mut self.viewport.inspect, inspect, label);
        }
        ui.separator();
        ui.checkbox(&mut self.viewport.shows_guides, "Guides");
        if command(ui, "Fit", true, Modifiers::NONE, Key::F) {
            self.viewport.fit();
        }
    }

    /// They float over the view, so that it does not jump as they come and go.
    fn show_errors(&self, ui: &Ui, view: egui::Rect) {
        let errors = [&self.file_error, &self.stage.error, &self.viewport.error];
        let area = egui::Area::new(egui::Id::unique("errors")).pivot(egui::Align2::LEFT_BOTTOM);
        area.fixed_pos(view.shrink(8.0).left_bottom()).show(ui.ctx(), |ui| {
            ui.set_max_width(view.width() - 16.0);
            for error in errors.into_iter().flatten() {
                let text = egui::RichText::new(error).color(handles::TRAPPED);
                egui::Frame::popup(ui.style()).show(ui, |ui| ui.label(text));
            }
            if let Some(warning) = &self.stage.warning {
                let text = egui::RichText::new(warning).color(ui.visuals().warn_fg_color);
                egui::Frame::popup(ui.style()).show(ui, |ui| ui.label(text));
            }
        });
    }

    fn status(&mut self, ui: &mut Ui) {
        if let Some(&index) = self.stage.trapped.first() {
            let text = format!("Lights caught inside solids: {}", self.stage.trapped.len());
            if ui.button(egui::RichText::new(text).color(handles::TRAPPED)).clicked() {
                self.selected = Some(Item { kind: Kind::Light, index });
            }
        }
        ui.weak(if self.viewport.inspect == Some(Inspect::LightCount) {
            "Lights that a pixel works out: black 0, blue 1, green 4, yellow 16, red 64, white 256 or more."
        } else {
            "Drag a light, an occluder or a handle. Drag elsewhere to pan, and scroll to zoom."
        });
    }

    fn watch_files(&mut self, ui: &Ui) {
        ui.request_repaint_after(Duration::from_secs_f64(WATCH_PERIOD * 2.0));
        let now = ui.input(|input| input.time);
        if now < self.last_watch + WATCH_PERIOD || self.question.is_some() {
            return;
        }
        self.last_watch = now;
        self.stage.watch_images(&self.document);
        if self.document.notice_change_on_disk() {
            if self.document.has_changes() {
                self.question = Some(Question::Reload);
            } else {
                self.reload();
            }
        }
    }

    fn reload(&mut self) {
        self.file_error = self.document.reload().err().map(|error| format!("{error:#}"));
    }

    fn save_unless_changed_on_disk(&mut self) -> bool {
        if self.document.would_overwrite() {
            self.question = Some(Question::Overwrite);
            return false;
        }
        self.save()
    }

    fn save(&mut self) -> bool {
        self.file_error = self.document.save().err().map(|error| format!("{error:#}"));
        self.file_error.is_none()
    }

    fn show_title(&mut self, ui: &Ui) {
        let mark = if self.document.has_changes() { " (not saved)" } else { "" };
        let title = format!("light2d: {}{mark}", self.document.path.display());
        if title != self.title {
            ui.send_viewport_cmd(egui::ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl fmt::Debug for Editor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Editor").field("title", &self.title).finish_non_exhaustive()
    }
}
