//! Turns the properties of a part of a level into the keys of a scene file.
//!
//! A level's properties are shared with its game. So one that light2d does not know is passed over, and one that it knows
//! but cannot use is reported and left out. Only what is surely meant for light2d can be an error: a light's own keys,
//! and those that a scene file adds.

use std::{path::Path, sync::Arc};

use anyhow::{Result, bail, ensure};
use light2d_level::Property;
use serde_json::{Map, Value, json};

use super::vocabulary::{
    ART, ART_OF_MAP, CLASSES, FLAGS, PATHS, SCENE, SIGNS_OF_LIGHT, SWITCHES, TEXTS, inside,
    misspelt,
};
use crate::{format, json};

/// Keys in the scene file's own spelling. Those of a light, a sun or an occluder are under a key of that name.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Keys(pub Map<String, Value>);

/// Takes each thing that is left out of the level.
pub(super) type Skip<'a> = &'a mut dyn FnMut(String);

/// The one of light2d's classes that a level's class stands for.
pub(super) fn known_class(class: &str) -> Option<&'static str> {
    CLASSES.iter().copied().find(|it| it.eq_ignore_ascii_case(class))
}

impl Keys {
    /// Those of a layer, a tile set, a tile or an object.
    pub fn of_part(class: &str, properties: &[Property], skip: Skip<'_>) -> Self {
        if let Some(meant) = misspelt(&class.to_lowercase(), &[CLASSES]) {
            skip(format!("the class {class:?} does nothing: it may be meant as `{meant}`"));
        }
        let keys = Self::of_member(known_class(class), true, properties, skip);
        if class.eq_ignore_ascii_case("solid") && keys.switch("solid").is_none() {
            skip(format!(
                "the class {class:?} casts no shadow: add a property `solid` that is true"
            ));
        }
        keys
    }

    /// As [`of_part`](Self::of_part), for a layer, which is easily taken for its map.
    pub fn of_layer(class: &str, properties: &[Property], skip: Skip<'_>) -> Self {
        let is_for_map = |it: &&Property| matches!(&*spelling(&it.name), "bounce" | "bloom");
        for Property { name, .. } in
            properties.iter().filter(is_for_map).filter(|it| it.value == true)
        {
            skip(format!("the property {name:?} does nothing here: it belongs on the map"));
        }
        Self::of_part(class, properties, skip)
    }

    /// Those of a part that has one of light2d's classes or none, either as its own or from its layer.
    pub fn of_member(
        class: Option<&'static str>,
        is_own: bool,
        properties: &[Property],
        skip: Skip<'_>,
    ) -> Self {
        let is_solid = properties
            .iter()
            .any(|it| spelling(&it.name) == "solid" && typed("solid", &it.value) == true);
        let (mut keys, mut like_a_light) = (Self::default(), Vec::<&str>::new());
        if let Some(class) = class {
            keys.put(&[class], true.into());
        }
        for property in properties.iter().filter(|it| !it.value.is_null()) {
            let name = spelling(&property.name);
            let own = class
                .or(is_solid.then_some("occluder"))
                .and_then(|class| route(&format!("{class}.{name}"), CLASSES));
            if let Some(route) = own.or_else(|| {
                [CLASSES, SWITCHES, ART].into_iter().find_map(|among| route(&name, among))
            }) {
                keys.read(&route, &property.value, property, skip);
            } else if let Some(meant) =
                misspelt(&name, &[class.map_or(&[], inside), CLASSES, SWITCHES, ART])
            {
                skip(format!(
                    "the property {:?} does nothing: it may be meant as `{meant}`",
                    property.name
                ));
            } else if let Some(class) = class.filter(|_| is_own) {
                skip(format!(
                    "the property {:?} is not a key of the class `{class}`",
                    property.name
                ));
            }
            like_a_light
                .extend(SIGNS_OF_LIGHT.iter().find(|&&it| it == name).filter(|_| class.is_none()));
        }
        match (keys.of_class("light"), like_a_light.iter().find(|it| !ART.contains(it))) {
            (Some(own), Some(key)) if own.is_empty() => skip(format!(
                "the property `{key}` is not its light's: write `light.{key}` for that"
            )),
            _ if like_a_light.len() >= 3 && !keys.0.contains_key("light") => {
                skip("it has the properties of a light, but not the class `light`".into())
            }
            _ => {}
        }
        keys.0.retain(|key, value| match check(key, value) {
            Ok(()) => true,
            Err(error) => {
                skip(format!("a property is left out: {error}"));
                false
            }
        });
        keys
    }

    /// Those that a scene file adds to a part.
    pub fn of_file(file: &format::Properties, folder: &Arc<Path>) -> Result<Self> {
        let is_solid = file.get("solid") == Some(&Value::Bool(true));
        let mut properties = Vec::new();
        for (name, value) in file {
            let lists = [CLASSES, SWITCHES, ART, if is_solid { inside("occluder") } else { &[] }];
            if !lists.into_iter().any(|among| route(&spelling(name), among).is_some()) {
                ensure!(
                    route(name, inside("light")).is_none(),
                    "`{name}` is a key of a light, and goes inside `light`"
                );
                let known = lists.concat().join("`, `");
                bail!(json::with_suggestion(format!(
                    "unknown key `{name}`, expected one of `{known}`"
                )));
            }
            properties.push(Property {
                name: name.clone(),
                value: value.clone(),
                folder: folder.clone(),
            });
        }
        let mut mistake = None;
        let keys = Self::of_part("", &properties, &mut |what| _ = mistake.get_or_insert(what));
        mistake.map_or(Ok(keys), |what| {
            bail!("{}", what.trim_start_matches("a property is left out: "))
        })
    }

    /// Those of a whole map: first for its scene, and then for all its art.
    pub fn of_map(properties: &[Property], skip: Skip<'_>) -> (Self, Self) {
        let (mut scene, mut art) = (Self::default(), Vec::new());
        for property in properties {
            let name = spelling(&property.name);
            if let Some(route) = route(&name, SCENE) {
                scene.read(&route, &property.value, property, skip);
            } else if route(&name, ART_OF_MAP).is_some() || name == "collision_shapes" {
                art.push(property.clone());
            } else if route(&name, CLASSES).is_some() || name == "solid" {
                skip(format!(
                    "the property {:?} does nothing here: it belongs on a layer, a tile or an object",
                    property.name
                ));
            } else if let Some(meant) = misspelt(&name, &[SCENE, ART_OF_MAP]) {
                skip(format!(
                    "the property {:?} does nothing: it may be meant as `{meant}`",
                    property.name
                ));
            }
        }
        (scene, Self::of_part("", &art, skip))
    }

    /// These, with others laid over them.
    pub fn under(mut self, others: &Self) -> Self {
        others.0.iter().for_each(|(key, value)| self.put(&[key], value.clone()));
        self
    }

    /// The keys of its light, its sun or its occluder, if it has one.
    pub fn of_class(&self, class: &str) -> Option<&Map<String, Value>> {
        self.0.get(class)?.as_object()
    }

    pub fn switch(&self, key: &str) -> Option<bool> {
        self.0.get(key)?.as_bool()
    }

    /// The keys of its sprite.
    pub fn art(&self) -> Map<String, Value> {
        self.0
            .iter()
            .filter(|it| ART.contains(&it.0.as_str()))
            .map(|(key, value)| (key.clone(), with_defaults(key, value)))
            .collect()
    }

    /// Takes in a value, or each member of one that has members.
    fn read(&mut self, route: &[&'static str], value: &Value, property: &Property, skip: Skip<'_>) {
        let key = route[route.len() - 1];
        let is_text = TEXTS.contains(&key) || PATHS.contains(&key);
        match if is_text { value.clone() } else { typed(key, value) } {
            Value::Null => {}
            Value::String(text) if text.is_empty() && !SWITCHES.contains(&key) => {}
            Value::String(path) if PATHS.contains(&key) => {
                self.put(route, property.path(&path).to_string_lossy().into())
            }
            Value::String(_) if key == "cookie" => {
                self.read(&[route, &["texture"]].concat(), value, property, skip)
            }
            opening @ Value::Number(_) if key == "cone" => {
                self.put(&[route, &["outer"]].concat(), opening)
            }
            Value::Number(number) if TEXTS.contains(&key) => {
                self.put(route, number.to_string().into())
            }
            Value::Object(members) if !inside(key).is_empty() => {
                if route.len() == 1 {
                    self.put(route, true.into());
                }
                for (name, value) in members {
                    match self::route(&spelling(&name), inside(key)) {
                        Some(further) => {
                            self.read(&[route, &further].concat(), &value, property, skip)
                        }
                        None => skip(format!("`{key}` has no key {name:?}")),
                    }
                }
            }
            value => self.put(route, value),
        }
    }

    /// Sets a key. Members are added to those that are there, and `true` keeps them.
    fn put(&mut self, route: &[&str], value: Value) {
        fn merge(old: &mut Value, new: Value) {
            match (old, new) {
                (Value::Object(old), Value::Object(new)) => new
                    .into_iter()
                    .for_each(|(key, it)| merge(old.entry(key).or_insert(Value::Null), it)),
                (old, new) => *old = new,
            }
        }
        if let (["occluder"], Value::Bool(is_solid)) = (route, &value) {
            return self.put(&["solid"], (*is_solid).into());
        }
        let value = if value == true && !inside(route[route.len() - 1]).is_empty() {
            json!({})
        } else {
            value
        };
        let nested = route[1..].iter().rev().fold(value, |value, &key| json!({ key: value }));
        merge(self.0.entry(route[0]).or_insert(Value::Null), nested);
    }
}

/// Refuses a value that cannot be that of a part's key. What is inside a light is checked once it is complete.
fn check(key: &str, value: &Value) -> Result<()> {
    match value {
        Value::Bool(_) if SWITCHES.contains(&key) || CLASSES.contains(&key) => Ok(()),
        Value::Object(_) if CLASSES.contains(&key) => Ok(()),
        _ if SWITCHES.contains(&key) => bail!("`{key}` is {value}, but must be true or false"),
        _ if CLASSES.contains(&key) => {
            bail!("`{key}` is {value}, but must be true, false, or its keys in braces")
        }
        _ => {
            json::from_value::<format::Sprite>(json!({ key: with_defaults(key, value) })).map(drop)
        }
    }
}

/// Art stands on its bottom edge, unless it says otherwise.
fn with_defaults(key: &str, value: &Value) -> Value {
    let mut value = value.clone();
    match (key, &mut value) {
        ("upright", Value::Object(members)) => _ = members.entry("foot").or_insert(0.into()),
        ("upright", Value::Bool(false)) => value = Value::Null,
        _ => {}
    }
    value
}

/// Spells `SourceRadius`, `sourceRadius` and `source radius` as `source_radius`.
fn spelling(name: &str) -> String {
    let mut spelt = String::new();
    let mut follows_small = false;
    for letter in name.trim().chars() {
        if letter.is_ascii_uppercase() && follows_small {
            spelt.push('_');
        }
        spelt.push(if matches!(letter, ' ' | '-') { '_' } else { letter.to_ascii_lowercase() });
        follows_small = letter.is_ascii_lowercase();
    }
    // This is how Godot's importers mark a tile.
    if spelt == "light_occluder" { "occluder".into() } else { spelt }
}

/// The keys that lead to what a name means: `cone.outer` and `cone_outer` are both the `outer` of the `cone`.
fn route(name: &str, among: &[&'static str]) -> Option<Vec<&'static str>> {
    among.iter().find(|&&key| key == name).map(|&key| vec![key]).or_else(|| {
        among.iter().find_map(|&key| {
            let further = route(name.strip_prefix(key)?.strip_prefix(['.', '_'])?, inside(key))?;
            Some([key].into_iter().chain(further).collect())
        })
    })
}

/// A text that is JSON stands for that. It is how a list is typed in, and a new property of Tiled's is a text.
fn typed(key: &str, value: &Value) -> Value {
    let parsed = |text: &str| {
        serde_json::from_str(text)
            .ok()
            .or_else(|| text.trim().to_lowercase().parse().ok().map(Value::Bool))
    };
    let value = value.as_str().and_then(parsed).unwrap_or_else(|| value.clone());
    value
        .as_u64()
        .filter(|&it| it <= 1 && FLAGS.contains(&key))
        .map_or(value, |it| (it == 1).into())
}
