//! The tooltips of the keys, which are the descriptions in the format's JSON Schema.

use std::sync::LazyLock;

use serde_json::Value;

use crate::model::Kind;

static SCHEMA: LazyLock<Value> =
    LazyLock::new(|| light2d::scene::SCHEMA.parse().expect("it is JSON"));

/// The schema of the items of a kind, or with none of the scene.
pub(crate) fn of(kind: Option<Kind>) -> &'static Value {
    let holder = if kind == Some(Kind::Viewer) { inside(&SCHEMA, "fog") } else { &SCHEMA };
    kind.map_or(holder, |kind| &inside(holder, kind.key())["items"])
}

/// The schema of one of an object's keys. That object may be one of several things that are allowed in its place.
pub(crate) fn inside(schema: &'static Value, key: &str) -> &'static Value {
    let choices = schema["anyOf"].as_array().into_iter().flatten().map(|it| inside(it, key));
    schema["properties"]
        .get(key)
        .into_iter()
        .chain(choices)
        .find(|it| !it.is_null())
        .unwrap_or(&Value::Null)
}

pub(crate) fn text(schema: &Value) -> String {
    schema["description"].as_str().unwrap_or_default().replace('\n', " ").replace('`', "")
}

#[cfg(test)]
mod tests {
    use light2d::scene::SceneFile;
    use serde_json::json;

    use super::*;
    use crate::panels::fields::{self, Control, Field};

    /// Checks a table against the parser, which lists an object's keys as it refuses another.
    fn check(fields: &[Field], schema: &'static Value, wrap: &dyn Fn(Value) -> Value) {
        let parse = |object| SceneFile::check_text(&wrap(object).to_string(), "");
        let starts = fields.iter().map(|it| (it.key, it.start.parse::<Value>().unwrap()));
        parse(starts.clone().collect()).unwrap();

        let message = parse(json!({ "?": 0 })).unwrap_err().to_string();
        let elsewhere = ["$schema", "version", "cocos"].into_iter().chain(Kind::ALL.map(Kind::key));
        let mut known: Vec<_> = message
            .split('`')
            .skip(3)
            .step_by(2)
            .filter(|&key| elsewhere.clone().all(|it| it != key))
            .collect();
        let mut offered: Vec<_> = fields.iter().map(|it| it.key).collect();
        known.sort_unstable();
        offered.sort_unstable();
        assert_eq!(offered, known);

        for field in fields {
            assert!(text(inside(schema, field.key)).ends_with('.'), "{} has no tooltip", field.key);
            let with = |value| wrap(starts.clone().chain([(field.key, value)]).collect());
            match field.control {
                Control::Group(inner) => check(inner, inside(schema, field.key), &with),
                Control::Choice(words) => words.iter().for_each(|&word| {
                    SceneFile::check_text(&with(word.into()).to_string(), "").unwrap()
                }),
                _ => {}
            }
        }
    }

    #[test]
    fn every_key_of_the_format_has_a_control_and_a_tooltip() {
        let scene = |key: &str, value: Value| json!({ "version": 1, "size": [1, 1], key: value });
        check(fields::SCENE, of(None), &|mut settings| {
            settings["version"] = 1.into();
            settings
        });
        check(fields::COCOS, inside(of(None), "cocos"), &|it| scene("cocos", it));
        for kind in Kind::ALL {
            let wrap = |it| {
                if kind == Kind::Viewer {
                    scene("fog", json!({ "viewers": [it] }))
                } else {
                    scene(kind.key(), json!([it]))
                }
            };
            check(fields::of(kind), of(Some(kind)), &wrap);
            assert!(
                fields::common(Some(kind))
                    .iter()
                    .all(|&key| fields::of(kind).iter().any(|it| it.key == key))
            );
        }
    }
}
