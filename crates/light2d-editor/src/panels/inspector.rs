//! The settings of what is selected, or of the scene.

use eframe::egui::{self, Ui};
use serde_json::{Value, json};

use super::{
    fields,
    form::{Change, Form, Object, override_tick},
    picker::Purpose,
    plot, tips,
};
use crate::{
    Editor,
    commands::Command,
    model::{
        Item, Kind,
        numbers::{rounded, rounded_point},
        presets, unset,
    },
};

impl Editor {
    pub(crate) fn inspector(&mut self, ui: &mut Ui) {
        let Self { document, .. } = self;
        let (first, count) = (document.selection.first().copied(), document.selection.len());
        let kind = first.map(|it| it.kind);
        let is_mixed = document.selection.last().map(|it| it.kind) != kind;
        ui.add_space(4.0);
        ui.heading(match kind {
            None => "Scene settings".into(),
            _ if is_mixed => format!("{count} items"),
            Some(kind) if count > 1 => format!("{count} {}", kind.key()),
            Some(kind) => kind.name()[..1].to_uppercase() + &kind.name()[1..] + " settings",
        });
        // What is typed for one item must never turn up in the controls of another.
        if !is_mixed {
            ui.push_id((first, count), |ui| self.settings(ui, first));
        }
    }

    fn settings(&mut self, ui: &mut Ui, first: Option<Item>) {
        let (content, kind) = (self.document.content.clone(), first.map(|it| it.kind));
        let (fields, schema) = match kind {
            Some(kind) if content.is_cocos(kind) => {
                (fields::COCOS, tips::inside(tips::of(None), "cocos"))
            }
            _ => (kind.map_or(fields::SCENE, fields::of), tips::of(kind)),
        };
        let object = Object {
            fields,
            value: first.map_or(&content.settings, |it| content.get(it)),
            schema,
            route: &[],
        };
        let starts = self.starts(first, object.value);
        let (start, renames) =
            (|key: &str| starts.get(key).cloned(), std::mem::take(&mut self.renames));
        let shows_defaults = first.is_some() || content.settings["level"].is_null();
        let mut form = Form {
            start: &start,
            shows_defaults,
            needs_shape: kind == Some(Kind::Occluder),
            renames,
            changes: Vec::new(),
            browsed: None,
        };

        let is_cocos = kind.is_some_and(|it| content.is_cocos(it));
        let mut common: Vec<_> = if is_cocos {
            fields.iter().map(|it| it.key).collect()
        } else {
            fields::common(kind).into()
        };
        // An occluder's shape, and a light's, is as important as anything.
        let shape = fields
            .iter()
            .find(|it| it.presence == fields::Presence::OneOf && !object.value[it.key].is_null());
        common.extend(shape.map(|it| it.key).filter(|&it| it != "polygon" && it != "polyline"));
        if !object.value["sheet"].is_null() {
            common.splice(1..2, ["sheet", "frame"]);
        }
        let is_many = self.document.selection.len() > 1;
        if kind.is_none() {
            self.moods(ui);
            self.level_section(ui, &mut form);
        }
        form.rows(
            ui,
            object,
            common.iter().copied().filter(|&it| !is_many || !matches!(it, "name" | "position")),
        );
        match first {
            Some(sprite @ Item { kind: Kind::Sprite, .. }) => {
                common.extend(self.sprite_sections(ui, &mut form, object, sprite))
            }
            Some(Item { kind: Kind::Light, .. }) => falloff_plot(ui, &mut form, object),
            _ => {}
        }
        let rest: Vec<_> =
            fields.iter().map(|it| it.key).filter(|it| !common.contains(it)).collect();
        if !rest.is_empty() {
            // It stays open or shut from one item to the next.
            let id = egui::Id::unique(("more", kind));
            let header = egui::collapsing_header::CollapsingState::load_with_default_open(
                ui.ctx(),
                id,
                false,
            );
            let mut is_clicked = false;
            let mut header = header.show_header(ui, |ui| {
                is_clicked = ui.add(egui::Button::new("More settings").frame(false)).clicked()
            });
            if is_clicked {
                header.toggle();
            }
            header.body_unindented(|ui| form.rows(ui, object, rest));
        }
        self.orders.extend(form.browsed.map(|route| Command::Pick(Purpose::Key(route))));
        form.changes.iter().for_each(|change| self.apply(change));
    }

    fn apply(&mut self, change: &Change) {
        let document = &mut self.document;
        if document.selection.is_empty() {
            document.content.edit_settings(|it| change.apply(it));
        }
        // A key inside a group is for those items that have the group.
        let has_group = |item: &Value| change.route.len() == 1 || !item[change.route[0]].is_null();
        for &item in &document.selection {
            if has_group(document.content.get(item)) {
                document.content.edit(item, |it| change.apply(it));
            }
        }
        if change.route == ["upright"] && change.value.is_some() {
            self.stand_on_feet();
        }
        // Fog with no viewer would cover everything.
        if change.route == ["fog"] && change.value.is_some() {
            let room = self.canvas.free_room(&self.document, &self.stage);
            presets::VIEWER.add_to(&mut self.document.content, room);
        }
    }

    /// What keys start as, so that switching one on changes little, or suits the view.
    fn starts(&self, item: Option<Item>, value: &Value) -> Value {
        let (room, lighting) = (self.canvas.room(&self.stage), self.stage.lighting());
        let [red, green, blue, _] = lighting.ambient.to_srgba8(lighting.color_space);
        match item {
            None => json!({
                "size": self.stage.scene().camera.size_in_pixels,
                "bounce": { "reach": room.length(0.6) },
                "bloom": { "radius": room.length(0.1) },
                "ambient": format!("#{red:02x}{green:02x}{blue:02x}"),
            }),
            Some(sprite @ Item { kind: Kind::Sprite, .. }) => {
                let size = self.canvas.overlay(&self.document, &self.stage).size_of(sprite);
                json!({
                    "size": rounded_point(size, 1e-3),
                    "repeat": { "times": [1, 1] },
                    "upright": { "foot": 0, "relative": true },
                })
            }
            Some(Item { kind: Kind::Light, .. }) => json!({
                "height": rounded(0.3 * value["radius"].as_f64().unwrap_or(100.0), 1e-3),
                "line": room.length(0.2),
            }),
            _ => json!({ "height": room.length(0.05), "light_depth": room.length(0.03) }),
        }
    }

    fn moods(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.label("Start from");
            for mood in &presets::MOODS {
                if ui
                    .add_enabled(
                        !self.document.content.is_cocos(Kind::Light),
                        egui::Button::new(mood.name),
                    )
                    .on_hover_text(format!(
                        "{} It sets the ambient light, bloom and bounce light anew.",
                        mood.about
                    ))
                    .clicked()
                {
                    mood.apply(&mut self.document.content, self.canvas.room(&self.stage));
                }
            }
        });
        ui.separator();
    }

    /// What most levels need before they can be lit.
    fn level_section(&self, ui: &mut Ui, form: &mut Form<'_>) {
        let level = &self.document.content.settings["level"];
        if !level.is_object() {
            return;
        }
        let mut set = |key, value| form.changes.push(Change::new(vec!["level", key], Some(value)));
        let set_in = |object: &Value, key: &str, value: Option<bool>| {
            let mut object = if object.is_object() { object.clone() } else { json!({}) };
            match value {
                Some(value) => object[key] = value.into(),
                None => unset(&mut object, &[key]),
            }
            object
        };
        if let Some(new) =
            override_tick(ui, ("Generate normal maps", None), &level["all"]["generate_normals"])
        {
            set("all", set_in(&level["all"], "generate_normals", new));
        }
        ui.label("Layers that block light");
        for name in self.stage.scene().level_layer_names() {
            if let Some(new) = override_tick(ui, (name, None), &level["layers"][name]["solid"]) {
                let mut layers = set_in(&level["layers"], name, Some(true));
                layers[name] = set_in(&level["layers"][name], "solid", new);
                set("layers", layers);
            }
        }
        ui.separator();
    }
}

fn falloff_plot(ui: &mut Ui, form: &mut Form<'_>, light: Object<'_>) {
    let mut keys = light.value.as_object().cloned().unwrap_or_default();
    if plot::show(ui, &mut keys) {
        let changed = light.fields.iter().filter_map(|it| {
            Some((it.key, keys.remove(it.key).filter(|new| *new != light.value[it.key])?))
        });
        form.changes.extend(changed.map(|(key, value)| Change::new(vec![key], Some(value))));
    }
}
