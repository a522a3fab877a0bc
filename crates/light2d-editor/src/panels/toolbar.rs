//! The menus and the tools.

use eframe::egui::{self, Ui};
use light2d::Inspect;

use super::picker::Purpose;
use crate::{
    Editor,
    canvas::{Snap, Tool},
    commands::{Command, Towards},
    model::{Kind, presets},
};

impl Editor {
    pub(crate) fn toolbar(&mut self, ui: &mut Ui) {
        let file = [
            Command::Pick(Purpose::Open),
            Command::Save,
            Command::Pick(Purpose::SaveAs),
            Command::Pick(Purpose::Export),
            Command::Reload,
            Command::Quit,
        ];
        ui.menu_button("File", |ui| self.buttons(ui, file));
        ui.menu_button("Edit", |ui| {
            self.buttons(ui, [Command::Undo, Command::Redo]);
            ui.separator();
            self.edit_menu(ui);
        });
        ui.menu_button("View", |ui| self.view_menu(ui));
        ui.separator();
        if ui
            .button("Add image")
            .on_hover_text("Images can also be dropped on the window.")
            .clicked()
        {
            self.orders.push(Command::Pick(Purpose::AddImages));
        }
        ui.menu_button("Add light", |ui| {
            self.presets(ui, |kind| matches!(kind, Kind::Light | Kind::Sun))
        });
        ui.menu_button("Add other", |ui| {
            self.presets(ui, |kind| !matches!(kind, Kind::Light | Kind::Sun))
        });
        ui.separator();
        for command in [Tool::Select, Tool::Polygon, Tool::Wall, Tool::Tiles].map(Command::Tool) {
            let key = command.shortcut().map(|it| ui.format_shortcut(&it)).unwrap_or_default();
            if ui
                .selectable_label(command == Command::Tool(self.canvas.tool()), command.label())
                .on_hover_text(key)
                .clicked()
            {
                self.orders.push(command);
            }
        }
        ui.separator();
        for (snap, label) in
            [(Snap::Off, "No snap"), (Snap::Pixels, "Pixels"), (Snap::Grid, "Grid")]
        {
            ui.selectable_value(&mut self.canvas.snap, snap, label)
                .on_hover_text("What points snap to as they are placed.");
        }
        let grid = egui::DragValue::new(&mut self.canvas.grid)
            .range(0.01..=4096.0)
            .speed(0.25)
            .max_decimals(2);
        ui.add(grid).on_hover_text("The side of a square of the grid, and of a new tile.");
        ui.separator();
        ui.checkbox(&mut self.canvas.plays, "Play").on_hover_text("Lets lights flicker and pulse.");
    }

    /// What can be done to the selection.
    pub(crate) fn edit_menu(&mut self, ui: &mut Ui) {
        self.buttons(
            ui,
            [
                Command::Cut,
                Command::Copy,
                Command::AskToPaste,
                Command::Duplicate,
                Command::Remove,
                Command::Rename,
                Command::SelectAll,
            ],
        );
        ui.separator();
        self.buttons(
            ui,
            [Towards::Front, Towards::Forward, Towards::Backward, Towards::Back]
                .map(Command::Reorder),
        );
    }

    fn view_menu(&mut self, ui: &mut Ui) {
        self.buttons(ui, [Command::Fit, Command::ActualSize, Command::Guides]);
        ui.separator();
        for (label, inspect) in [
            ("Picture", None),
            ("Normals", Some(Inspect::Normals)),
            ("Light alone", Some(Inspect::Light)),
            ("Lights per pixel", Some(Inspect::LightCount)),
        ] {
            ui.radio_value(&mut self.canvas.inspect, inspect, label);
        }
    }

    fn presets(&mut self, ui: &mut Ui, is_listed: fn(Kind) -> bool) {
        for (index, preset) in presets::ALL.iter().enumerate().filter(|it| is_listed(it.1.kind)) {
            if ui
                .add_enabled(self.can(&Command::Add(index)), egui::Button::new(preset.name))
                .on_hover_text(preset.about)
                .clicked()
            {
                self.orders.push(Command::Add(index));
            }
        }
    }

    fn buttons(&mut self, ui: &mut Ui, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            let shortcut = command.shortcut().map(|it| ui.format_shortcut(&it)).unwrap_or_default();
            let button = ui.add_enabled(
                self.can(&command),
                egui::Button::new(command.label()).shortcut_text(shortcut),
            );
            button.widget_info(|| {
                egui::WidgetInfo::labeled(egui::Role::Button, button.enabled(), command.label())
            });
            if button.clicked() {
                self.orders.push(command);
            }
        }
    }
}
