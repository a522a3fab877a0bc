//! A control for each kind of value. None changes its value unless the user does.
//!
//! Each key that is typed changes the value at once. So a control never holds anything that the document lacks, and nothing
//! is lost however the user leaves it.

use eframe::egui::{self, Color32, DragValue, Id, Ui};
use glam::DVec2;
use light2d::{Color, ColorSpace};
use serde_json::{Value, json};

use super::fields::{Control, FALLOFFS, Field};
use crate::model::{
    layout,
    numbers::{number, point, rounded},
};

/// What fits beside a field's label.
pub(crate) fn inline(ui: &mut Ui, field: &Field, value: &mut Value, label: Id) {
    match field.control {
        Control::Number(speed, low, high) => {
            // `alpha_test` may be a switch.
            let old = value.as_f64().unwrap_or(if *value == true { 0.5 } else { 0.0 });
            drag(ui, value, old, |it| it.speed(speed).range(low..=high)).labelled_by(label);
        }
        Control::Slider(low, high) => {
            let mut new = value.as_f64().unwrap_or(low);
            let slider = egui::Slider::new(&mut new, low..=high)
                .clamping(egui::SliderClamping::Edits)
                .max_decimals(2);
            if ui.add(slider).labelled_by(label).changed() {
                *value = number(new);
            }
        }
        Control::Whole => _ = whole(ui, value, |it| it.speed(0.1)).labelled_by(label),
        Control::Mask => {
            _ = whole(ui, value, |it| it.speed(0.1).hexadecimal(1, false, false).prefix("0x"))
                .labelled_by(label)
        }
        Control::Numbers(speed) => numbers(ui, value, speed, label),
        Control::Wholes => {
            for value in value.as_array_mut().into_iter().flatten() {
                whole(ui, value, |it| it).labelled_by(label);
            }
        }
        Control::Switch => {
            let mut on = *value == true;
            ui.add(egui::Checkbox::without_text(&mut on)).labelled_by(label);
            *value = on.into();
        }
        Control::Color => color(ui, value, label),
        Control::Choice(words) => {
            choice(ui, value, words.iter().map(|&word| (word, word.into())), label)
        }
        Control::Falloff => {
            let curve = json!([[0, 1], [0.3, 0.8], [0.5, 0.25], [1, 0]]);
            let named = FALLOFFS.iter().map(|&(word, _)| (word, word.into()));
            let curve = ("curve", if value.is_array() { value.clone() } else { curve });
            choice(ui, value, named.chain([curve]), label);
        }
        Control::Text | Control::File => {
            if let Some(new) = text(ui, value.as_str().unwrap_or_default(), 116.0, label) {
                *value = new.into();
            }
        }
        Control::Json => _ = json_text(ui, value, 130.0, label),
        Control::Group(_) | Control::Points | Control::Painted => {}
    }
}

/// A row for each of some points.
pub(crate) fn points(ui: &mut Ui, points: &mut Vec<Value>, control: Control, label: Id) {
    let speed = if matches!(control, Control::Falloff) { 0.005 } else { 1.0 };
    let (mut added, mut removed, count) = (None, None, points.len());
    let height = ui.spacing().interact_size.y;
    egui::ScrollArea::vertical().max_height(10.0 * height).show_rows(
        ui,
        height,
        count,
        |ui, rows| {
            for index in rows {
                ui.horizontal(|ui| {
                    numbers(ui, &mut points[index], speed, label);
                    if ui.small_button("+").on_hover_text("Add a point after this one").clicked() {
                        added = Some(index);
                    }
                    if count > 2
                        && ui.small_button("×").on_hover_text("Remove this point").clicked()
                    {
                        removed = Some(index);
                    }
                });
            }
        },
    );
    if let Some(index) = added {
        let next = if matches!(control, Control::Falloff) {
            (index + 1).min(count - 1)
        } else {
            (index + 1) % count
        };
        let middle = DVec2::midpoint(point(&points[index]), point(&points[next]));
        points.insert(index + 1, json!(middle.to_array().map(|it| rounded(it, 1e-3))));
    } else if let Some(index) = removed {
        points.remove(index);
    }
}

fn drag(
    ui: &mut Ui,
    value: &mut Value,
    old: f64,
    set_up: impl FnOnce(DragValue<'_>) -> DragValue<'_>,
) -> egui::Response {
    let mut new = old;
    let parse = |text: &str| text.trim().replace(',', ".").replace('−', "-").parse().ok();
    let response = ui
        .add(set_up(DragValue::new(&mut new).clamp_existing_to_range(false).custom_parser(parse)));
    if new != old && new.is_finite() {
        *value = number(new);
    }
    response
}

fn whole(
    ui: &mut Ui,
    value: &mut Value,
    set_up: impl FnOnce(DragValue<'_>) -> DragValue<'_>,
) -> egui::Response {
    let old = value.as_f64().unwrap_or(0.0) as u32;
    let mut new = old;
    let response = ui.add(set_up(DragValue::new(&mut new)));
    if new != old {
        *value = new.into();
    }
    response
}

fn numbers(ui: &mut Ui, list: &mut Value, speed: f64, label: Id) {
    for value in list.as_array_mut().into_iter().flatten() {
        drag(ui, value, value.as_f64().unwrap_or(0.0), |it| it.speed(speed)).labelled_by(label);
    }
}

fn choice<'a>(
    ui: &mut Ui,
    value: &mut Value,
    options: impl Iterator<Item = (&'a str, Value)> + Clone,
    label: Id,
) {
    let chosen = options.clone().find(|(_, option)| option == value).map_or("", |(word, _)| word);
    let shown = egui::ComboBox::from_id_salt("choice")
        .selected_text(chosen.replace('_', " "))
        .show_ui(ui, |ui| {
            for (word, option) in options {
                ui.selectable_value(value, option, word.replace('_', " "));
            }
        });
    shown.response.labelled_by(label);
}

fn color(ui: &mut Ui, value: &mut Value, label: Id) {
    let linear = |color: Color| {
        let [r, g, b, a] = color.to_srgba8(ColorSpace::Linear);
        Color32::from_rgba_unmultiplied(r, g, b, a)
    };
    let mut swatch = match &*value {
        Value::String(text) => match text.trim_end_matches(['K', 'k', ' ']).parse() {
            Ok(temperature) => linear(Color::kelvin(temperature)),
            Err(_) => Color32::from_hex(text).unwrap_or_default(),
        },
        list => linear([0, 1, 2, 3].map(|it| list[it].as_f64().unwrap_or(1.0) as f32).into()),
    };
    if ui.color_edit_button_srgba(&mut swatch).labelled_by(label).changed() {
        *value = swatch.to_hex()[..if swatch.is_opaque() { 7 } else { 9 }].into();
    }
    if let Some(new) = json_text(ui, value, 96.0, label) {
        // Other programs show a colour's digits with no # before them.
        let digits = new.trim().trim_start_matches('#');
        match digits.len() {
            _ if !digits.bytes().all(|it| it.is_ascii_hexdigit()) => {}
            3 => {
                *value =
                    digits.chars().fold("#".to_owned(), |all, it| format!("{all}{it}{it}")).into()
            }
            6 | 8 => *value = format!("#{digits}").into(),
            _ => {}
        }
    }
}

/// Any value as its JSON, but a string without its quotes. Returns the text whenever the user changes that.
fn json_text(ui: &mut Ui, value: &mut Value, width: f32, label: Id) -> Option<String> {
    let old = value.as_str().map_or_else(|| layout::on_one_line(value), Into::into);
    text(ui, &old, width, label)
        .inspect(|new| *value = new.parse().unwrap_or_else(|_| new.trim().into()))
}

/// A text box. Returns its text whenever the user changes that.
fn text(ui: &mut Ui, old: &str, width: f32, label: Id) -> Option<String> {
    let id = label.with("text");
    // While it is being typed in, it keeps the user's own spelling of the value.
    let typed = ui
        .data_mut(|data| data.remove_temp::<String>(id))
        .filter(|_| ui.memory(|it| it.has_focus(id)));
    let mut new = typed.unwrap_or_else(|| old.into());
    let mut output = egui::TextEdit::singleline(&mut new).id(id).desired_width(width).show(ui);
    if output.response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, new.clone()));
    }
    if output.response.gained_focus() {
        select_all(ui, id, &mut output.state, &new);
    }
    let response = output.response.response.labelled_by(label);
    if output.galley.size().x > width {
        response.clone().on_hover_text(old);
    }
    response.changed().then_some(new)
}

/// Selects all of a text box's text, so that typing replaces it.
fn select_all(ui: &Ui, id: Id, state: &mut egui::text_edit::TextEditState, text: &str) {
    let [start, end] = [0, text.chars().count()].map(egui::text::CCursor::new);
    state.cursor.set_char_range(Some(egui::text::CCursorRange::two(start, end)));
    state.clone().store(ui.ctx(), id);
}

/// Gives the keyboard to the text box that goes with a label.
pub(crate) fn focus_text(ui: &Ui, label: Id) {
    ui.memory_mut(|it| it.request_focus(label.with("text")));
}
