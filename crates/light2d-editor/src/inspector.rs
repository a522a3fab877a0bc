//! The controls for each setting of the scene, or of one item.

use eframe::egui::{self, Ui};
use serde_json::{Map, Value};

use super::{
    document::Document,
    fields::{self, Control, Field, Presence},
    items::{Item, Kind, number},
    plot, widgets,
};

const LABEL_WIDTH: f32 = 112.0;

pub(crate) fn show(ui: &mut Ui, document: &mut Document, selected: Option<Item>) {
    ui.add_space(4.0);
    let Some(item) = selected else {
        ui.heading("Scene settings");
        // Only the keys that have controls are copied, since the lists can be long.
        let own = fields::SCENE
            .iter()
            .filter_map(|it| Some((it.key.into(), document.value().get(it.key)?.clone())));
        let mut settings: Map<_, _> = own.collect();
        // A level has defaults of its own.
        let shows_defaults = !settings.contains_key("level");
        if table(ui, fields::SCENE, &mut settings, shows_defaults)
            && let Some(all) = document.edit().as_object_mut()
        {
            all.retain(|key, _| {
                settings.contains_key(key) || fields::SCENE.iter().all(|it| it.key != key)
            });
            all.extend(settings);
        }
        return;
    };
    let Some(Value::Object(mut settings)) = item.of(document.value()).cloned() else { return };
    let fields =
        if item.is_listed(document.value()) { fields::of(item.kind) } else { fields::COCOS };
    ui.heading(format!("Settings of {} {}", item.kind.name(), item.index));
    let changed = ui.push_id(item, |ui| {
        let plotted = item.kind == Kind::Light && plot::show(ui, &mut settings);
        table(ui, fields, &mut settings, true) | plotted
    });
    if changed.inner {
        item.set(document.edit(), settings.into());
    }
}

/// A row for each field. Returns whether any has been changed.
fn table(
    ui: &mut Ui,
    fields: &[Field],
    settings: &mut Map<String, Value>,
    shows_defaults: bool,
) -> bool {
    let mut changed = false;
    for field in fields {
        let given = settings.get(field.key).filter(|it| !it.is_null()).cloned();
        let mut value = given.clone();
        ui.push_id(field.key, |ui| row(ui, field, &mut value, settings, shows_defaults));
        if value == given {
            continue;
        }
        changed = true;
        if field.presence == Presence::OneOf {
            let is_rival =
                |key: &str| fields.iter().any(|it| it.key == key && it.presence == Presence::OneOf);
            settings.retain(|key, _| key == field.key || !is_rival(key));
        }
        match value {
            Some(value) => settings.insert(field.key.into(), value),
            None => settings.shift_remove(field.key),
        };
    }
    changed
}

fn row(
    ui: &mut Ui,
    field: &Field,
    value: &mut Option<Value>,
    siblings: &Map<String, Value>,
    shows_defaults: bool,
) {
    let start = || match (field.key, siblings.get("radius").and_then(Value::as_f64)) {
        ("height", Some(radius)) => number((300.0 * radius).round() / 1e3),
        _ => field.start.parse().expect("the tables hold JSON"),
    };
    let before = value
        .clone()
        .or_else(|| (shows_defaults && field.presence == Presence::Defaulted).then(start));
    let mut shown = before.clone();
    let mut resets = false;
    let label = ui.horizontal(|ui| {
        let text = egui::RichText::new(field.key.replace('_', " "));
        let label = ui.label(if value.is_some() { text.strong() } else { text });
        ui.add_space((LABEL_WIDTH - label.rect.width()).max(0.0));
        match &mut shown {
            Some(shown) => widgets::inline(ui, field, shown, label.id),
            None if ui.button("set").labelled_by(label.id).clicked() => shown = Some(start()),
            None => {}
        }
        resets = value.is_some()
            && field.presence != Presence::Required
            && ui.small_button("×").on_hover_text("Back to the default").clicked();
        label.id
    });
    match (field.control, &mut shown) {
        (Control::Group(fields), Some(Value::Object(settings))) => {
            _ = ui.indent("group", |ui| table(ui, fields, settings, shows_defaults))
        }
        (Control::Points | Control::Falloff, Some(Value::Array(points))) => {
            _ = ui.indent("points", |ui| widgets::points(ui, points, field.control, label.inner))
        }
        _ => {}
    }
    if resets {
        *value = None;
    } else if shown != before {
        *value = shown;
    }
}
