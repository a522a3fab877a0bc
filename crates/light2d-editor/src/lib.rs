//! `light2d edit`: a scene file, its picture, and the controls that change it.
//!
//! ```text
//!     panels, canvas, commands, picking   take the user's input, and change the document
//!     stage                               loads what has changed, with the library's own loader
//!     model                               the file's own JSON, so that all that was opened is kept
//! ```
//!
//! This crate is a part of the `light2d` program, and is not a stable interface.

mod canvas;
mod commands;
mod files;
mod model;
mod pacing;
mod panels;
mod picking;
mod stage;
mod window;

use std::{
    collections::HashSet,
    fmt,
    path::{Path, PathBuf},
};

use anyhow::Result;
use canvas::{Canvas, Tool};
use commands::Command;
use eframe::egui::{self, Event, Ui, ViewportCommand};
use light2d_offscreen::Offscreen;
use model::Document;
use panels::{list::List, picker::Picker, questions::Question, sprite::Palette};
use stage::Stage;
pub use window::run;

/// The picture waits for so many seconds after a letter is typed, so that half a word is not shown as an error.
const TYPING_PAUSE: f64 = 0.5;

/// The editor, in any egui.
pub struct Editor {
    document: Document,
    stage: Stage,
    canvas: Canvas,
    list: List,
    palette: Palette,
    /// What the panels have asked for in this frame. It is done once they have all been shown.
    orders: Vec<Command>,
    /// Whether the name of the selected item is to get the keyboard.
    renames: bool,
    /// The text box that had the keyboard at the end of the last frame, and when a letter was last typed.
    typing: (Option<egui::Id>, f64),
    /// Whether a button of the pointer is down.
    is_held: bool,
    picker: Option<Picker>,
    /// Where art was last picked from.
    art_folder: Option<PathBuf>,
    question: Option<Question>,
    /// Why the last thing that was done with a file failed.
    error: Option<String>,
    /// What was last done with a file, until the next click.
    notice: Option<String>,
    /// The warnings that the user has seen enough of.
    dismissed: HashSet<String>,
    last_watch: f64,
    last_copy: f64,
    title: String,
    may_close: bool,
}

impl Editor {
    /// Opens a scene file or a level, or begins a scene if there is no such file.
    pub fn open(path: &Path, device: Box<dyn Offscreen>) -> Result<Self> {
        Ok(Self::new(Document::open(path)?, device))
    }

    fn new(document: Document, device: Box<dyn Offscreen>) -> Self {
        Self {
            stage: Stage::new(device, &document),
            notice: document.earlier_copy(),
            document,
            canvas: Canvas::new(),
            list: List::default(),
            palette: None,
            orders: Vec::new(),
            renames: false,
            typing: (None, f64::MIN),
            is_held: false,
            picker: None,
            art_folder: None,
            question: None,
            error: None,
            dismissed: HashSet::new(),
            last_watch: 0.0,
            last_copy: 0.0,
            title: String::new(),
            may_close: false,
        }
    }

    /// The picture on show.
    pub fn picture(&self) -> Option<&image::RgbaImage> {
        self.canvas.picture()
    }

    /// The text that saving would write.
    pub fn text(&self) -> String {
        self.document.text()
    }

    /// Where a point of the file's world is on the screen.
    pub fn place_of(&self, point: [f64; 2]) -> egui::Pos2 {
        self.canvas.projection(&self.stage).to_screen(point.into())
    }

    /// Shows it for one frame.
    pub fn ui(&mut self, ui: &mut Ui) {
        ui.add_plugin(pacing::Pacing::default());
        self.watch_files(ui);
        self.read_input(ui);
        egui::Panel::top("tools").show(ui, |ui| ui.horizontal_wrapped(|ui| self.toolbar(ui)));
        // Its height is fixed, or the picture would jump as a button came and went.
        egui::Panel::bottom("status")
            .exact_size(24.0)
            .resizable(false)
            .show(ui, |ui| ui.horizontal(|ui| self.status(ui)));
        egui::Panel::left("list").default_size(200.0).show(ui, |ui| self.list(ui));
        egui::Panel::right("inspector").default_size(330.0).min_size(300.0).show(ui, |ui| {
            // A wide row scrolls, and does not push the picture aside.
            egui::ScrollArea::both().auto_shrink(false).show(ui, |ui| self.inspector(ui));
        });
        egui::CentralPanel::no_frame().show(ui, |ui| {
            let response = self.canvas.steer(ui, &mut self.document, &mut self.stage);
            if self.canvas.tool() == Tool::Select && !self.canvas.is_on_handle() {
                response.context_menu(|ui| self.edit_menu(ui));
            }
            self.show_picker(ui);
            self.ask(ui);
            self.carry_out_orders(ui);
            self.canvas.paint(
                &ui.painter_at(response.rect),
                &response,
                &self.document,
                &mut self.stage,
            );
            self.messages(ui, response.rect);
        });
        self.show_title(ui);
    }

    fn has_dialog(&self) -> bool {
        self.question.is_some() || self.picker.is_some()
    }

    fn read_input(&mut self, ui: &Ui) {
        let (is_typing, is_free) =
            (self.typing.0.is_some(), !self.has_dialog() && !ui.any_popup_open());
        let dropped: Vec<_> = ui.input(|input| {
            self.orders.extend(
                input
                    .events
                    .iter()
                    .filter_map(|it| Command::of(it, is_typing))
                    .filter(|it| is_free || *it == Command::Save),
            );
            self.orders.extend(
                (input.viewport().close_requested() && !self.may_close).then_some(Command::Quit),
            );
            self.notice.take_if(|_| input.pointer.any_pressed());
            // When frames are slow, there may have been none between two clicks.
            let was_held = std::mem::replace(&mut self.is_held, input.pointer.any_down());
            if self.is_held && !was_held {
                self.document.end_step();
            }
            if is_typing
                && input
                    .events
                    .iter()
                    .any(|it| matches!(it, Event::Text(_) | Event::Key { pressed: true, .. }))
            {
                self.typing.1 = input.time;
            }
            input.raw.dropped_files.iter().map(|it| it.path().to_owned()).collect()
        });
        if !self.has_dialog() {
            self.take_dropped(&dropped);
        }
    }

    /// Runs the commands of this frame, and lets the history and the stage catch up with the document.
    fn carry_out_orders(&mut self, ui: &Ui) {
        for command in std::mem::take(&mut self.orders) {
            if self.can(&command) {
                self.run(ui, command);
                ui.request_repaint();
            }
        }
        let (now, closes) = ui.input(|it| (it.time, it.viewport().close_requested()));
        if self.may_close || closes {
            ui.send_viewport_cmd(if self.may_close {
                ViewportCommand::Close
            } else {
                ViewportCommand::CancelClose
            });
        }
        // A whole drag is one step to undo, and so is all that is typed into one box.
        let text_box = ui.memory(|it| it.focused()).filter(|_| ui.text_edit_focused());
        let is_in_same_box =
            std::mem::replace(&mut self.typing.0, text_box) == text_box && text_box.is_some();
        if !self.is_held && !is_in_same_box {
            self.document.end_step();
        }
        if is_in_same_box && now < self.typing.1 + TYPING_PAUSE {
            ui.request_repaint_after_secs(0.1);
        } else {
            let revision = self.stage.revision;
            self.stage.follow(&self.document);
            // The panels have been laid out already.
            if self.stage.revision != revision {
                ui.request_repaint();
            }
        }
    }

    fn show_title(&mut self, ui: &Ui) {
        let mark = if self.document.has_changes() { " (not saved)" } else { "" };
        let title = format!("light2d: {}{mark}", self.document.path.display());
        if title != self.title {
            ui.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl fmt::Debug for Editor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Editor").field("title", &self.title).finish_non_exhaustive()
    }
}
