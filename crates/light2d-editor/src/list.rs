//! The list of all that is in the scene.

use eframe::egui::{self, Ui};

use super::{
    document::Document,
    items::{Item, Kind},
};

pub(crate) fn show(ui: &mut Ui, document: &Document, selected: &mut Option<Item>) {
    let document = document.value();
    let items = Kind::ALL.into_iter().flat_map(|kind| {
        let listed = document[kind.key()].as_array().map_or(0, Vec::len);
        let count = if (Item { kind, index: 0 }).is_listed(document) { listed } else { 1 };
        (0..count).map(move |index| Item { kind, index })
    });
    ui.add_space(4.0);
    ui.with_layout(egui::Layout::top_down_justified(egui::Align::LEFT), |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        ui.selectable_value(selected, None, "Scene");
        ui.separator();
        let (height, count) = (ui.spacing().interact_size.y, items.clone().count());
        egui::ScrollArea::vertical().show_rows(ui, height, count, |ui, rows| {
            for item in items.skip(rows.start).take(rows.len()) {
                let name =
                    item.of(document).and_then(|it| it["name"].as_str().or(it["texture"].as_str()));
                let label =
                    format!("{} {}  {}", item.kind.name(), item.index, name.unwrap_or_default());
                ui.selectable_value(selected, Some(item), label.trim_end());
            }
        });
    });
}
