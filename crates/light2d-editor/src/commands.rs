//! What a menu or a key can ask for.

use eframe::egui::{self, Event, Key, KeyboardShortcut, Modifiers, Ui, ViewportCommand};
use glam::DVec2;

use crate::{
    Editor,
    canvas::{Tool, View},
    model::{Content, Item, Kind, clipboard, placing, presets},
    panels::picker::Purpose,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Save,
    Reload,
    Quit,
    Pick(Purpose),
    Undo,
    Redo,
    Cut,
    Copy,
    /// Has the window send what the clipboard holds.
    AskToPaste,
    Paste(String),
    Duplicate,
    Remove,
    Rename,
    SelectAll,
    Reorder(Towards),
    /// By so many steps to the right and down.
    Nudge(egui::Vec2),
    /// The preset of this index.
    Add(usize),
    Tool(Tool),
    FinishShape,
    BackOut,
    /// Takes back what has been typed into a box.
    Untype,
    Fit,
    ActualSize,
    Guides,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Towards {
    Front,
    Forward,
    Backward,
    Back,
}

const CTRL: Modifiers = Modifiers::COMMAND;
const NONE: Modifiers = Modifiers::NONE;

/// A key with Shift comes before the same key without, which would match it too. A menu shows a command's first row.
static KEYS: [(Command, &str, Modifiers, Key); 31] = [
    (Command::Pick(Purpose::SaveAs), "Save as…", CTRL.plus(Modifiers::SHIFT), Key::S),
    (Command::Save, "Save", CTRL, Key::S),
    (Command::Quit, "Quit", CTRL, Key::Q),
    (Command::Pick(Purpose::Open), "Open or new…", CTRL, Key::O),
    (Command::Pick(Purpose::Export), "Export a picture…", CTRL, Key::E),
    (Command::Pick(Purpose::AddImages), "Add image", CTRL, Key::I),
    (Command::Reload, "Load all files again", NONE, Key::F5),
    (Command::Redo, "Redo", CTRL, Key::Y),
    (Command::Redo, "Redo", CTRL.plus(Modifiers::SHIFT), Key::Z),
    (Command::Undo, "Undo", CTRL, Key::Z),
    (Command::Cut, "Cut", CTRL, Key::X),
    (Command::Copy, "Copy", CTRL, Key::C),
    (Command::AskToPaste, "Paste", CTRL, Key::V),
    (Command::Duplicate, "Duplicate", CTRL, Key::D),
    (Command::Remove, "Remove", NONE, Key::Delete),
    // The key that a Mac labels "delete" is Backspace.
    (Command::Remove, "Remove", NONE, Key::Backspace),
    (Command::Rename, "Rename", NONE, Key::F2),
    (Command::SelectAll, "Select all", CTRL, Key::A),
    (Command::Reorder(Towards::Front), "Bring to front", NONE, Key::Home),
    (Command::Reorder(Towards::Forward), "Bring forward", NONE, Key::PageUp),
    (Command::Reorder(Towards::Backward), "Send backward", NONE, Key::PageDown),
    (Command::Reorder(Towards::Back), "Send to back", NONE, Key::End),
    (Command::Tool(Tool::Select), "Select", NONE, Key::V),
    (Command::Tool(Tool::Polygon), "Polygon", NONE, Key::P),
    (Command::Tool(Tool::Wall), "Wall", NONE, Key::W),
    (Command::Tool(Tool::Tiles), "Tiles", NONE, Key::T),
    (Command::FinishShape, "", NONE, Key::Enter),
    (Command::BackOut, "", NONE, Key::Escape),
    (Command::Fit, "Fit the picture", NONE, Key::F),
    (Command::ActualSize, "Actual size", NONE, Key::Num1),
    (Command::Guides, "Show or hide guides", NONE, Key::G),
];

impl Command {
    pub fn label(&self) -> &'static str {
        KEYS.iter().find(|it| it.0 == *self).map_or("", |it| it.1)
    }

    pub fn shortcut(&self) -> Option<KeyboardShortcut> {
        KEYS.iter().find(|it| it.0 == *self).map(|it| KeyboardShortcut::new(it.2, it.3))
    }

    /// The command that an event stands for. A text box keeps the keys that it has a use for.
    pub fn of(event: &Event, is_typing: bool) -> Option<Self> {
        let command = match *event {
            Event::Key { key: Key::Escape, pressed: true, .. } if is_typing => {
                return Some(Self::Untype);
            }
            Event::Cut => Self::Cut,
            Event::Copy => Self::Copy,
            Event::Paste(ref text) => Self::Paste(text.clone()),
            Event::Key { key, pressed: true, modifiers, .. } => {
                let arrows = [
                    (Key::ArrowLeft, -egui::Vec2::X),
                    (Key::ArrowRight, egui::Vec2::X),
                    (Key::ArrowUp, -egui::Vec2::Y),
                    (Key::ArrowDown, egui::Vec2::Y),
                ];
                let nudge = arrows
                    .iter()
                    .find(|it| it.0 == key)
                    .map(|it| Self::Nudge(it.1 * if modifiers.shift { 10.0 } else { 1.0 }));
                nudge.or_else(|| {
                    Some(
                        KEYS.iter()
                            .find(|it| it.3 == key && modifiers.matches_logically(it.2))?
                            .0
                            .clone(),
                    )
                })?
            }
            _ => return None,
        };
        Some(command).filter(|it| {
            !is_typing || matches!(it, Self::Save | Self::Quit | Self::Reload | Self::Pick(_))
        })
    }
}

impl Editor {
    pub(crate) fn can(&self, command: &Command) -> bool {
        let document = &self.document;
        match command {
            _ if self.canvas.is_dragging() => *command == Command::BackOut,
            Command::Undo => document.can_step(-1) || self.canvas.is_sketching(),
            Command::Redo => document.can_step(1),
            Command::Remove if self.canvas.is_sketching() => true,
            Command::Cut
            | Command::Copy
            | Command::Duplicate
            | Command::Remove
            | Command::Reorder(_)
            | Command::Nudge(_) => !document.selection.is_empty(),
            Command::Rename => document.sole().is_some(),
            &Command::Add(index) => !document.content.is_cocos(presets::ALL[index].kind),
            _ => true,
        }
    }

    pub(crate) fn run(&mut self, ui: &Ui, command: Command) {
        if matches!(command, Command::Undo | Command::Remove) && self.canvas.take_back_point() {
            return;
        }
        let Self { document, canvas, stage, .. } = self;
        if matches!(command, Command::Save | Command::Quit | Command::Pick(_)) {
            canvas.finish_shape(document, stage);
        }
        match command {
            Command::Save => _ = self.save_unless_changed_on_disk(),
            Command::Reload => stage.reload(document, true),
            Command::Quit => self.ask_to_leave(None),
            Command::Pick(purpose) => self.open_picker(purpose),
            Command::Undo => document.step(-1),
            Command::Redo => document.step(1),
            Command::Copy => ui.copy_text(clipboard::copy(document)),
            Command::Cut => {
                [Command::Copy, Command::Remove].into_iter().for_each(|it| self.run(ui, it))
            }
            Command::AskToPaste => ui.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Paste(text) => match clipboard::read(&text, document) {
                Ok(items) => self.insert(&items, self.canvas.hover),
                Err(error) => self.error = Some(format!("{error:#}")),
            },
            Command::Duplicate => self.insert(&clipboard::extract(&self.document), None),
            Command::Remove => document.content.remove(&std::mem::take(&mut document.selection)),
            Command::Rename => self.renames = true,
            Command::SelectAll => {
                document.selection = document
                    .content
                    .items()
                    .map(|it| it.0)
                    .filter(|&it| document.content.is_free(it))
                    .collect()
            }
            Command::Reorder(towards) => {
                Kind::ALL.into_iter().for_each(|kind| self.reorder(kind, towards))
            }
            Command::Nudge(steps) => self.nudge(steps),
            Command::Add(index) => {
                canvas.set_tool(Tool::Select, document, stage);
                let room = canvas.free_room(document, stage);
                document.selection =
                    [presets::ALL[index].add_to(&mut document.content, room)].into();
            }
            Command::Tool(tool) => canvas.set_tool(tool, document, stage),
            Command::FinishShape => canvas.finish_shape(document, stage),
            Command::BackOut => canvas.back_out(document),
            Command::Untype => document.abandon_step(),
            Command::Fit => canvas.view = View::default(),
            Command::ActualSize => canvas.view = View { zoom: Some(1.0), ..View::default() },
            Command::Guides => canvas.shows_guides ^= true,
        }
    }

    /// Adds copies with their middle at a point, or with none a little aside from where they were.
    fn insert(&mut self, items: &Content, at: Option<DVec2>) {
        self.canvas.set_tool(Tool::Select, &mut self.document, &self.stage);
        self.document.selection = clipboard::insert(items, &mut self.document.content);
        self.stage.follow(&self.document);
        let overlay = self.canvas.overlay(&self.document, &self.stage);
        let middle = overlay
            .bounds(&self.document.selection)
            .map(|it| it.transform_point2(DVec2::splat(0.5)));
        let (view, lattice) = (overlay.view, self.canvas.lattice(overlay.view));
        let aside = self.way(egui::vec2(1.0, 1.0))
            * (16.0 * view.step()).max(lattice.spacing.unwrap_or(0.0));
        self.shift(lattice.nearest(at.zip(middle).map_or(aside, |(at, middle)| at - middle)));
    }

    fn nudge(&mut self, steps: egui::Vec2) {
        let view = self.canvas.projection(&self.stage);
        self.shift(self.way(steps) * self.canvas.lattice(view).spacing.unwrap_or(view.texel()));
    }

    /// The steps along the world's axes that look most like some steps on the screen.
    fn way(&self, steps: egui::Vec2) -> DVec2 {
        let view = self.canvas.projection(&self.stage);
        let far =
            view.to_world(view.rect.center() + steps * 100.0) - view.to_world(view.rect.center());
        (far / (100.0 * view.step())).round()
    }

    fn shift(&mut self, by: DVec2) {
        let content = &mut self.document.content;
        for item in content.with_shadows(&self.document.selection) {
            if content.get(item)["locked"] != true {
                content.edit(item, |it| placing::shift(item.kind, it, by));
            }
        }
    }

    fn reorder(&mut self, kind: Kind, towards: Towards) {
        let document = &mut self.document;
        let mut selected =
            document.selection.iter().filter(|it| it.kind == kind).map(|it| it.index);
        let Some(first) = selected.next() else { return };
        let index = match towards {
            Towards::Front => usize::MAX,
            Towards::Forward => selected.next_back().unwrap_or(first) + 2,
            Towards::Backward => first.saturating_sub(1),
            Towards::Back => 0,
        };
        document.selection = document.content.reorder(&document.selection, Item { kind, index });
    }
}
