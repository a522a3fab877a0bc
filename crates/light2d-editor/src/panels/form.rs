//! A row of controls for each key of an object.

use eframe::egui::{self, Ui};
use serde_json::Value;

use super::{
    fields::{Control, Field, Presence},
    tips, widgets,
};
use crate::model::unset;

const LABEL_WIDTH: f32 = 108.0;

/// The keys that lead to a value from its item, or from the scene.
pub(crate) type Route = Vec<&'static str>;

/// What the user has done to one key.
pub(crate) struct Change {
    pub route: Route,
    /// With none, the key is removed.
    pub value: Option<Value>,
    /// The keys beside it that it takes the place of.
    pub rivals: Vec<&'static str>,
}

impl Change {
    pub fn new(route: Route, value: Option<Value>) -> Self {
        Self { route, value, rivals: Vec::new() }
    }

    pub fn apply(&self, item: &mut Value) {
        let Some((&key, outer)) = self.route.split_last() else { return };
        let object = outer.iter().fold(item, |object, &key| {
            if !object[key].is_object() {
                object[key] = Value::Object(Default::default());
            }
            &mut object[key]
        });
        unset(object, &self.rivals);
        match &self.value {
            Some(value) => object[key] = value.clone(),
            None => unset(object, &[key]),
        }
    }
}

pub(crate) struct Form<'a> {
    /// What a key starts as when it is switched on, where that depends on the item or on the view.
    pub start: &'a dyn Fn(&str) -> Option<Value>,
    /// Whether a key that is left out is shown with the format's default. A level has defaults of its own.
    pub shows_defaults: bool,
    /// Whether one of the keys that take each other's places must stay.
    pub needs_shape: bool,
    /// Whether the name is to get the keyboard.
    pub renames: bool,
    pub changes: Vec<Change>,
    /// The key for which the user wants to pick a file.
    pub browsed: Option<Route>,
}

/// An object, and where it is.
#[derive(Clone, Copy)]
pub(crate) struct Object<'a> {
    pub fields: &'static [Field],
    pub value: &'a Value,
    pub schema: &'static Value,
    pub route: &'a [&'static str],
}

impl Form<'_> {
    /// The rows of some keys, in this order.
    pub fn rows(
        &mut self,
        ui: &mut Ui,
        object: Object<'_>,
        keys: impl IntoIterator<Item = &'static str>,
    ) {
        for field in
            keys.into_iter().filter_map(|key| object.fields.iter().find(|it| it.key == key))
        {
            ui.push_id(field.key, |ui| self.row(ui, field, object));
        }
    }

    fn row(&mut self, ui: &mut Ui, field: &'static Field, object: Object<'_>) {
        let (schema, route) =
            (tips::inside(object.schema, field.key), [object.route, &[field.key]].concat());
        let given = Some(&object.value[field.key]).filter(|it| !it.is_null());
        let start = || {
            let suited = object.route.is_empty().then(|| (self.start)(field.key)).flatten();
            suited.unwrap_or_else(|| field.start.parse().expect("the tables hold JSON"))
        };
        let has_default = field.presence == Presence::Defaulted
            && (self.shows_defaults || matches!(field.control, Control::Group(_)));
        let must_stay = field.presence == Presence::Required
            || (field.presence == Presence::OneOf && self.needs_shape && given.is_some());
        // The new value, or none to remove the key.
        let (mut new, mut browses) = (None, false);
        let label = ui.horizontal(|ui| {
            let text = egui::RichText::new(field.key.replace('_', " "));
            let label = ui
                .label(if given.is_some() { text.strong() } else { text })
                .on_hover_ui(|ui| _ = ui.label(tips::text(schema)));
            ui.add_space(
                (LABEL_WIDTH - 18.0 * object.route.len() as f32 - label.rect.width()).max(0.0),
            );
            if field.key == "name" && self.renames {
                widgets::focus_text(ui, label.id);
            }
            match field.control {
                Control::Group(_) if field.presence == Presence::Defaulted || must_stay => {
                    return label.id;
                }
                Control::Group(_)
                    if !self.shows_defaults && matches!(route[..], ["bounce" | "bloom"]) =>
                {
                    let next = override_tick(ui, ("", Some(label.id)), &object.value[field.key]);
                    new = next.map(|it| it.map(|is_on| if is_on { start() } else { false.into() }));
                    return label.id;
                }
                Control::Group(_) => {
                    let mut is_on = given.is_some_and(|it| *it != false);
                    if ui
                        .add(egui::Checkbox::without_text(&mut is_on))
                        .labelled_by(label.id)
                        .changed()
                    {
                        new = Some(is_on.then(start));
                    }
                    return label.id;
                }
                Control::Painted => _ = ui.weak("Paint them with the Tiles tool."),
                _ if given.is_some() || has_default || matches!(field.control, Control::File) => {
                    let before = given.cloned().unwrap_or_else(start);
                    let mut shown = before.clone();
                    widgets::inline(ui, field, &mut shown, label.id);
                    new = (shown != before).then(|| {
                        Some(shown).filter(|it| *it != "" || field.presence == Presence::Required)
                    });
                }
                _ => new = ui.button("Set").labelled_by(label.id).clicked().then(|| Some(start())),
            }
            browses = matches!(field.control, Control::File)
                && ui.small_button("…").on_hover_text("Choose a file").clicked();
            if given.is_some()
                && !must_stay
                && ui.small_button("×").on_hover_text("Back to the default").clicked()
            {
                new = Some(None);
            }
            label.id
        });
        match (field.control, given) {
            (Control::Group(fields), _) if given.is_some_and(|it| *it != false) || has_default => {
                let inner =
                    Object { fields, value: &object.value[field.key], schema, route: &route };
                ui.indent("group", |ui| self.rows(ui, inner, fields.iter().map(|it| it.key)));
            }
            (Control::Points | Control::Falloff, Some(Value::Array(before))) => {
                let mut points = before.clone();
                ui.indent("points", |ui| {
                    widgets::points(ui, &mut points, field.control, label.inner)
                });
                new = new.or((points != *before).then(|| Some(points.into())));
            }
            _ => {}
        }
        if browses {
            self.browsed = Some(route.clone());
        }
        let is_rival = |it: &&Field| {
            it.key != field.key && [it, field].iter().all(|it| it.presence == Presence::OneOf)
        };
        let rivals = object.fields.iter().filter(is_rival).map(|it| it.key);
        self.changes.extend(new.map(|value| Change {
            route,
            rivals: rivals.filter(|_| value.is_some()).collect(),
            value,
        }));
    }
}

/// A tick that goes round from leaving a property to the level, to on, to off. Returns what it has become.
pub(super) fn override_tick(
    ui: &mut Ui,
    (text, label): (&str, Option<egui::Id>),
    value: &Value,
) -> Option<Option<bool>> {
    let (mut is_on, is_left) = (!value.is_null() && *value != false, value.is_null());
    let tick = ui.add(egui::Checkbox::new(&mut is_on, text).indeterminate(is_left));
    let tick = label.into_iter().fold(tick, egui::Response::labelled_by);
    let next = if is_left { Some(true) } else { (*value != false).then_some(false) };
    tick.on_hover_text(
        "A dash leaves this as the level has it. A tick or an empty box overrides the level.",
    )
    .clicked()
    .then_some(next)
}
