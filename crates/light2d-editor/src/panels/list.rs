//! The list of all that is in the scene.

use eframe::egui::{self, Align2, Color32, Rect, Response, Sense, Shape, Stroke, Ui, vec2};

use crate::{
    Editor,
    canvas::{SELECTED, WRONG},
    commands::Command,
    model::{Item, Kind, unset},
};

const ROW: f32 = 19.0;

#[derive(Default)]
pub(crate) struct List {
    /// Only items whose names hold this are listed.
    search: String,
    /// Where a range that is selected with Shift begins.
    anchor: Option<Item>,
    /// The item that was last brought into view.
    followed: Option<Item>,
}

enum Row {
    Heading(Kind),
    Item(Item),
}

impl Editor {
    pub(crate) fn list(&mut self, ui: &mut Ui) {
        ui.add_space(4.0);
        let scene = egui::Button::selectable(self.document.selection.is_empty(), "Scene");
        if ui
            .add_sized([ui.available_width(), ROW], scene)
            .on_hover_text("Ambient light, bounce light, fog of war and more")
            .clicked()
        {
            self.document.selection.clear();
        }
        ui.add(
            egui::TextEdit::singleline(&mut self.list.search)
                .hint_text("Search")
                .desired_width(f32::INFINITY),
        );
        let (content, search, mut rows) =
            (&self.document.content, self.list.search.to_lowercase(), Vec::new());
        for kind in [Kind::Light, Kind::Sun, Kind::Viewer, Kind::Sprite, Kind::Occluder] {
            let found = content.of_kind(kind).map(|it| it.0).filter(|&it| {
                search.is_empty() || content.label(it).to_lowercase().contains(&search)
            });
            rows.extend(
                (!content.list(kind).is_empty())
                    .then_some(Row::Heading(kind))
                    .into_iter()
                    .chain(found.map(Row::Item)),
            );
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let first = self.document.selection.first().copied();
        let is_new = std::mem::replace(&mut self.list.followed, first) != first;
        let followed = is_new
            .then(|| rows.iter().position(|row| matches!(*row, Row::Item(it) if Some(it) == first)))
            .flatten();
        egui::ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            ROW,
            rows.len(),
            |ui, range| {
                if let Some(row) =
                    followed.filter(|it| !range.contains(it) || !range.contains(&(it + 2)))
                {
                    let top = ui.cursor().min + vec2(0.0, (row as f32 - range.start as f32) * ROW);
                    ui.scroll_to_rect(Rect::from_min_size(top, vec2(1.0, ROW)), None);
                }
                for row in &rows[range] {
                    match *row {
                        Row::Heading(kind) => heading(ui, kind),
                        Row::Item(item) => self.row(ui, item),
                    }
                }
            },
        );
    }

    fn row(&mut self, ui: &mut Ui, item: Item) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
        let (name, icons) = rect.split_left_right_at_x(rect.right() - 2.0 * ROW - 8.0);
        let (label, is_selected) =
            (self.document.content.label(item), self.document.selection.contains(&item));
        let response =
            ui.interact(name, egui::Id::unique(("row", item)), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| {
            egui::WidgetInfo::selected(egui::Role::ListItem, true, is_selected, &label)
        });
        let visuals = ui.style().interact_selectable(&response, is_selected);
        if is_selected || response.hovered() {
            ui.painter().rect_filled(rect, 2.0, visuals.weak_bg_fill);
        }
        let color = match self.stage.entry(item) {
            Some(entry) if entry.problem.is_some() => WRONG,
            _ if !self.document.content.is_shown(item) => ui.visuals().weak_text_color(),
            _ => visuals.text_color(),
        };
        let font = egui::TextStyle::Body.resolve(ui.style());
        ui.painter_at(name).text(
            name.left_center() + vec2(10.0, 0.0),
            Align2::LEFT_CENTER,
            &label,
            font,
            color,
        );

        for (place, (key, verbs)) in
            [("hidden", ["Hide", "Show"]), ("locked", ["Lock", "Unlock"])].into_iter().enumerate()
        {
            let spot =
                Rect::from_min_size(icons.min + vec2(place as f32 * ROW, 0.0), vec2(ROW, ROW));
            let is_on = self.document.content.get(item)[key] == true;
            if !self.document.content.is_cocos(item.kind)
                && toggle(
                    ui,
                    spot,
                    (item, key),
                    is_on,
                    format!("{} {label}", verbs[usize::from(is_on)]),
                )
            {
                // The switch of a selected item is that of all that are selected.
                let items =
                    if is_selected { self.document.selection.clone() } else { [item].into() };
                for item in items
                    .into_iter()
                    .filter(|it| !self.document.content.is_cocos(it.kind))
                    .collect::<Vec<_>>()
                {
                    self.document.content.edit(item, |it| {
                        if is_on { unset(it, &[key]) } else { it[key] = true.into() }
                    });
                }
            }
        }
        self.select_in_list(ui, &response, item);
        self.reorder_in_list(ui, &response, item);
    }

    fn select_in_list(&mut self, ui: &Ui, response: &Response, item: Item) {
        let (selection, modifiers) = (&mut self.document.selection, ui.input(|it| it.modifiers));
        if !response.clicked() && (!response.drag_started() || selection.contains(&item)) {
            return;
        }
        if response.double_clicked() && self.list.anchor == Some(item) {
            self.orders.push(Command::Rename);
        }
        match self
            .list
            .anchor
            .filter(|it| it.kind == item.kind && !self.document.content.get(*it).is_null())
        {
            Some(anchor) if modifiers.shift => {
                let range = (anchor.index.min(item.index)..=anchor.index.max(item.index))
                    .map(|index| Item { index, ..item });
                let search = self.list.search.to_lowercase();
                return selection.extend(range.filter(|&it| {
                    self.document.content.label(it).to_lowercase().contains(&search)
                }));
            }
            _ if modifiers.command && selection.remove(&item) => {}
            _ if modifiers.command || modifiers.shift => _ = selection.insert(item),
            _ => *selection = [item].into(),
        }
        self.list.anchor = Some(item);
    }

    fn reorder_in_list(&mut self, ui: &Ui, response: &Response, item: Item) {
        response.dnd_set_drag_payload(item.kind);
        let is_target = response.dnd_hover_payload::<Kind>().is_some_and(|it| *it == item.kind);
        let Some(pointer) = ui.input(|it| it.pointer.interact_pos()).filter(|_| is_target) else {
            return;
        };
        let (rect, is_after) = (response.rect, pointer.y > response.rect.center().y);
        ui.painter().hline(
            rect.x_range(),
            if is_after { rect.bottom() } else { rect.top() },
            (2.0, SELECTED),
        );
        if response.dnd_release_payload::<Kind>().is_some() {
            let place = Item { index: item.index + usize::from(is_after), ..item };
            self.document.selection =
                self.document.content.reorder(&self.document.selection, place);
        }
    }
}

fn heading(ui: &mut Ui, kind: Kind) {
    let text = ["Sprites, from the back", "Lights", "Suns", "Occluders", "Viewers of the fog"]
        [kind as usize];
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
    ui.painter().text(
        rect.left_bottom(),
        Align2::LEFT_BOTTOM,
        text,
        egui::FontId::proportional(11.0),
        ui.visuals().weak_text_color(),
    );
}

/// An eye or a padlock. Says whether it was clicked.
fn toggle(ui: &Ui, rect: Rect, id @ (_, key): (Item, &str), is_on: bool, label: String) -> bool {
    let response = ui.interact(rect, egui::Id::unique(id), Sense::CLICK);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &label));
    let color = if is_on {
        SELECTED
    } else {
        Color32::from_gray(if response.hovered() { 230 } else { 105 })
    };
    let (painter, middle, stroke) = (ui.painter(), rect.center(), Stroke::new(1.2, color));
    if key == "hidden" {
        painter.add(Shape::ellipse_stroke(middle, vec2(6.0, 3.5), stroke));
        painter.circle_filled(middle, 1.8, color);
        painter.extend(is_on.then(|| {
            Shape::line_segment([middle - vec2(5.0, -5.0), middle + vec2(5.0, -5.0)], stroke)
        }));
    } else {
        painter.circle_stroke(middle + vec2(if is_on { 0.0 } else { 3.0 }, -2.0), 2.6, stroke);
        painter.rect_filled(
            Rect::from_center_size(middle + vec2(0.0, 2.0), vec2(9.0, 6.0)),
            1.0,
            color,
        );
    }
    response.on_hover_text(label).clicked()
}
