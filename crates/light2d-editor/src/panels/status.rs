//! The status line, and the messages that float over the picture.

use eframe::egui::{self, RichText, Ui};
use light2d::Inspect;

use super::picker::Purpose;
use crate::{
    Editor,
    canvas::{Tool, WRONG},
    commands::Command,
};

/// More messages than this would cover the picture.
const MOST_SHOWN: usize = 3;

impl Editor {
    pub(crate) fn status(&mut self, ui: &mut Ui) {
        let zoom = self.canvas.projection(&self.stage).zoom;
        ui.weak(format!("{:.0}%", 100.0 * zoom));
        if let Some(&(_, item)) = self.stage.trapped.first() {
            let text = format!("Lights caught inside solids: {}", self.stage.trapped.len());
            if ui.button(RichText::new(text).color(WRONG)).clicked() {
                self.document.selection = item.into_iter().collect();
            }
        }
        let hint = match self.canvas.tool() {
            _ if self.canvas.inspect == Some(Inspect::LightCount) => {
                "Lights that a pixel works out: black 0, blue 1, green 4, yellow 16, red 64, white 256 or more."
            }
            Tool::Select => {
                "Click to select, with Shift for more. Drag with the right button or Space to pan, and scroll to zoom."
            }
            Tool::Polygon | Tool::Wall => {
                "Click each corner. End on the first or the last one, or with Enter. Backspace takes one back."
            }
            Tool::Tiles => {
                "Drag to paint solid tiles, or the tiles of a selected layer. Erase with the right button or Shift."
            }
        };
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            self.canvas.hover.inspect(|at| _ = ui.weak(format!("{}, {}", at.x, at.y)));
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                let text = self
                    .notice
                    .as_ref()
                    .map_or(RichText::new(hint), |it| RichText::new(it).strong());
                ui.add(egui::Label::new(text).truncate());
            });
        });
    }

    /// They float, so that the picture does not jump as they come and go.
    pub(crate) fn messages(&mut self, ui: &Ui, canvas: egui::Rect) {
        let area = egui::Area::new(egui::Id::unique("messages")).pivot(egui::Align2::LEFT_BOTTOM);
        area.fixed_pos(canvas.shrink(8.0).left_bottom()).show(ui.ctx(), |ui| {
            ui.set_max_width((canvas.width() - 32.0).max(120.0));
            if self.error.as_ref().is_some_and(|error| {
                message(ui, RichText::new(error).color(WRONG), &["Dismiss"]).is_some()
            }) {
                self.error = None;
            }
            self.canvas
                .error()
                .inspect(|error| _ = message(ui, RichText::new(*error).color(WRONG), &[]));
            for problem in self.stage.problems.iter().take(MOST_SHOWN) {
                let name = problem
                    .item
                    .map(|it| self.document.content.label(it) + ": ")
                    .unwrap_or_default();
                let answers =
                    [problem.lost.as_ref().map(|_| "Find it"), problem.item.map(|_| "Show it")];
                let answers: Vec<_> = answers.into_iter().flatten().collect();
                match (
                    message(ui, RichText::new(name + &problem.message).color(WRONG), &answers),
                    &problem.lost,
                ) {
                    (Some("Find it"), Some(path)) => {
                        self.orders.push(Command::Pick(Purpose::Find(path.clone())))
                    }
                    (Some(_), _) => self.document.selection = problem.item.into_iter().collect(),
                    (None, _) => {}
                }
            }
            if let Some(more @ 1..) = self.stage.problems.len().checked_sub(MOST_SHOWN) {
                message(
                    ui,
                    RichText::new(format!("There are {more} more problems.")).color(WRONG),
                    &[],
                );
            }
            let warning = self.stage.warnings.iter().find(|it| !self.dismissed.contains(*it));
            let color = ui.visuals().warn_fg_color;
            self.dismissed.extend(
                warning
                    .filter(|it| {
                        message(ui, RichText::new(*it).color(color), &["Dismiss"]).is_some()
                    })
                    .cloned(),
            );
        });
    }
}

/// Returns the answer that was clicked.
fn message(ui: &mut Ui, text: RichText, answers: &[&'static str]) -> Option<&'static str> {
    let row = |ui: &mut Ui| {
        let clicked: Vec<_> =
            answers.iter().copied().filter(|&it| ui.button(it).clicked()).collect();
        ui.add(egui::Label::new(text).wrap());
        clicked.first().copied()
    };
    egui::Frame::popup(ui.style()).show(ui, |ui| ui.horizontal(row).inner).inner
}
