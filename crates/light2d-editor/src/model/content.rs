//! All that a scene file says, in a form that is cheap to copy and to compare.

use std::{collections::BTreeSet, path::Path, rc::Rc};

use serde_json::{Value, json};

/// They are in the order in which the loader gives their pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Kind {
    Sprite,
    Light,
    Sun,
    Occluder,
    Viewer,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Sprite, Self::Light, Self::Sun, Self::Occluder, Self::Viewer];

    /// The key of their list. That of the viewers is inside `fog`.
    pub fn key(self) -> &'static str {
        ["sprites", "lights", "suns", "occluders", "viewers"][self as usize]
    }

    pub fn name(self) -> &'static str {
        self.key().trim_end_matches('s')
    }

    /// The object in a scene that has their list.
    fn holder(self, scene: &mut Value) -> Option<&mut Value> {
        if self == Self::Viewer {
            scene.get_mut("fog").filter(|it| it.is_object())
        } else {
            Some(scene)
        }
    }
}

/// An entry of one of the lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Item {
    pub kind: Kind,
    pub index: usize,
}

pub(crate) type Selection = BTreeSet<Item>;

/// Copies share every item that neither has changed. So an item's address tells whether it must be loaded again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Content {
    /// The file with its lists emptied, so that they keep their places among its keys.
    pub settings: Rc<Value>,
    /// In a Cocos scene, the only light is the `cocos` material.
    lists: [Rc<Vec<Rc<Value>>>; 5],
}

impl Content {
    pub fn new(mut scene: Value) -> Self {
        let mut lists = Kind::ALL.map(|kind| {
            let list =
                kind.holder(&mut scene).and_then(|it| it.get_mut(kind.key())?.as_array_mut());
            Rc::new(
                list.map(std::mem::take)
                    .unwrap_or_default()
                    .into_iter()
                    .map(Rc::new)
                    .collect::<Vec<_>>(),
            )
        });
        // A file that has both is refused by the loader, and must not lose its lights meanwhile.
        if scene["cocos"].is_object() && lists[Kind::Light as usize].is_empty() {
            lists[Kind::Light as usize] = vec![Rc::new(scene["cocos"].take())].into();
            scene["cocos"] = true.into();
        }
        Self { settings: scene.into(), lists }
    }

    pub fn to_value(&self) -> Value {
        let mut scene = Value::clone(&self.settings);
        for kind in Kind::ALL.into_iter().filter(|&it| !self.list(it).is_empty()) {
            let mut list = self.list(kind).iter().map(|it| Value::clone(it));
            if self.is_cocos(kind) {
                scene["cocos"] = list.next().unwrap_or_default();
            } else if let Some(holder) = kind.holder(&mut scene) {
                holder[kind.key()] = list.collect();
            }
        }
        scene
    }

    /// Whether the items of a kind are the one Cocos material, which cannot be added or removed.
    pub fn is_cocos(&self, kind: Kind) -> bool {
        kind == Kind::Light && self.settings["cocos"] == true
    }

    pub fn list(&self, kind: Kind) -> &Rc<Vec<Rc<Value>>> {
        &self.lists[kind as usize]
    }

    pub fn list_mut(&mut self, kind: Kind) -> &mut Vec<Rc<Value>> {
        Rc::make_mut(&mut self.lists[kind as usize])
    }

    pub fn of_kind(&self, kind: Kind) -> impl DoubleEndedIterator<Item = (Item, &Value)> {
        self.list(kind).iter().enumerate().map(move |(index, it)| (Item { kind, index }, &**it))
    }

    pub fn items(&self) -> impl Iterator<Item = (Item, &Value)> {
        Kind::ALL.into_iter().flat_map(|kind| self.of_kind(kind))
    }

    /// Its keys, or null if it is not there.
    pub fn get(&self, item: Item) -> &Value {
        self.list(item.kind).get(item.index).map_or(&Value::Null, |it| it)
    }

    pub fn edit(&mut self, item: Item, change: impl FnOnce(&mut Value)) {
        if let Some(value) = self.list_mut(item.kind).get_mut(item.index) {
            change(Rc::make_mut(value));
        }
    }

    /// Viewers go when the fog does.
    pub fn edit_settings(&mut self, change: impl FnOnce(&mut Value)) {
        change(Rc::make_mut(&mut self.settings));
        if !self.settings["fog"].is_object() {
            self.list_mut(Kind::Viewer).clear();
        }
    }

    pub fn push(&mut self, kind: Kind, value: Value) -> Item {
        if kind == Kind::Viewer && !self.settings["fog"].is_object() {
            self.edit_settings(|it| it["fog"] = json!({}));
        }
        self.list_mut(kind).push(value.into());
        Item { kind, index: self.list(kind).len() - 1 }
    }

    /// What the user knows an item as.
    pub fn label(&self, item: Item) -> String {
        let value = self.get(item);
        let art = || {
            Path::new(value["frame"].as_str().or(value["texture"].as_str())?).file_name()?.to_str()
        };
        match (
            value["name"].as_str().filter(|it| !it.is_empty()).or_else(art),
            traced_sprite(value),
        ) {
            (Some(name), _) => name.into(),
            (None, Some(sprite)) => format!("shadow of {}", self.label(sprite)),
            (None, None) => format!("{} {}", item.kind.name(), item.index),
        }
    }

    /// An occluder that is traced from a sprite is hidden with that sprite.
    pub fn is_shown(&self, item: Item) -> bool {
        let value = self.get(item);
        value["hidden"] != true && traced_sprite(value).is_none_or(|it| self.is_shown(it))
    }

    /// Whether the pointer can take hold of it in the picture.
    pub fn is_free(&self, item: Item) -> bool {
        self.is_shown(item) && self.get(item)["locked"] != true
    }
}

/// The sprite whose outline an occluder is.
pub(crate) fn traced_sprite(occluder: &Value) -> Option<Item> {
    Some(Item { kind: Kind::Sprite, index: occluder["trace"]["sprite"].as_f64()? as usize })
}

/// Removes some keys, and keeps the order of the rest.
pub(crate) fn unset(value: &mut Value, keys: &[&str]) {
    value
        .as_object_mut()
        .into_iter()
        .for_each(|it| it.retain(|key, _| !keys.contains(&key.as_str())));
}
