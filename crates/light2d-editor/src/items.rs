//! The lights, suns, occluders and sprites in a document's JSON.

use glam::{DAffine2, DVec2};
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Light,
    Sun,
    Occluder,
    Sprite,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Light, Self::Sun, Self::Occluder, Self::Sprite];

    /// The key of their list.
    pub fn key(self) -> &'static str {
        ["lights", "suns", "occluders", "sprites"][self as usize]
    }

    pub fn name(self) -> &'static str {
        self.key().trim_end_matches('s')
    }

    /// A new one that shows well in a view of this middle and size.
    pub fn starter(self, middle: DVec2, size: f64) -> Value {
        let length = |share: f64| rounded(size * share, size / 100.0);
        let position = middle.to_array().map(|it| rounded(it, size / 100.0));
        match self {
            Self::Light => {
                json!({ "position": position, "radius": length(0.5), "shadows": true, "source_radius": length(0.02) })
            }
            Self::Sun => {
                json!({ "direction": -60, "intensity": 0.4, "shadows": true, "source_angle": 3 })
            }
            Self::Occluder => {
                let corners = [[-0.06, -0.06], [0.06, -0.06], [0.06, 0.06], [-0.06, 0.06]];
                json!({ "polygon": corners.map(|corner| corner.map(length)), "position": position })
            }
            Self::Sprite => json!({ "position": position, "size": [length(0.2), length(0.2)] }),
        }
    }
}

/// One of them. In a Cocos scene, the only light stands for the `cocos` material.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Item {
    pub kind: Kind,
    pub index: usize,
}

impl Item {
    pub fn is_listed(self, document: &Value) -> bool {
        self.kind != Kind::Light || document["cocos"].is_null()
    }

    fn pointer(self, document: &Value) -> String {
        if self.is_listed(document) {
            format!("/{}/{}", self.kind.key(), self.index)
        } else {
            "/cocos".into()
        }
    }

    pub fn of(self, document: &Value) -> Option<&Value> {
        document.pointer(&self.pointer(document)).filter(|it| it.is_object())
    }

    pub fn set(self, document: &mut Value, value: Value) {
        if let Some(old) = document.pointer_mut(&self.pointer(document)) {
            *old = value;
        }
    }

    pub fn duplicate(self, document: &mut Value) -> Self {
        self.of(document).cloned().map_or(self, |copy| add(document, self.kind, copy))
    }

    /// Removes it. A sprite takes the occluders that trace it along, and the others keep theirs.
    pub fn remove(self, document: &mut Value) {
        if let Some(list) = document[self.kind.key()].as_array_mut() {
            list.remove(self.index);
        }
        if let (Kind::Sprite, Some(Value::Array(occluders))) =
            (self.kind, document.get_mut("occluders"))
        {
            occluders.retain_mut(|occluder| {
                let Some(traced) = traced_sprite(occluder).map(|it| it.index) else { return true };
                occluder["trace"]["sprite"] = (traced - usize::from(traced > self.index)).into();
                traced != self.index
            });
        }
    }
}

pub(crate) fn add(document: &mut Value, kind: Kind, value: Value) -> Item {
    let mut list = document[kind.key()].as_array_mut().map(std::mem::take).unwrap_or_default();
    let index = list.len();
    list.push(value);
    document[kind.key()] = list.into();
    Item { kind, index }
}

/// The sprite whose outline an occluder is.
pub(crate) fn traced_sprite(occluder: &Value) -> Option<Item> {
    Some(Item { kind: Kind::Sprite, index: occluder["trace"]["sprite"].as_f64()? as usize })
}

/// The first two numbers of a list, which are 0 if they are not there.
pub(crate) fn point(list: &Value) -> DVec2 {
    [0, 1].map(|axis| list[axis].as_f64().unwrap_or(0.0)).into()
}

/// An item's `transform`.
pub(crate) fn parent(item: &Value) -> DAffine2 {
    let columns = serde_json::from_value(item["transform"].clone());
    columns.map_or(DAffine2::IDENTITY, |columns| DAffine2::from_cols_array(&columns))
}

/// Takes an item's own points into the file's world.
pub(crate) fn placement(item: &Value) -> DAffine2 {
    let angle = item["rotation"].as_f64().unwrap_or(0.0).to_radians();
    parent(item) * DAffine2::from_angle_translation(angle, point(&item["position"]))
}

/// A number with no more digits than it takes to be within `step`.
pub(crate) fn rounded(value: f64, step: f64) -> Value {
    let decimals = (-step.log10()).ceil().clamp(0.0, 12.0) as usize;
    number(format!("{value:.decimals$}").parse().unwrap_or(value))
}

/// A number that is written with no `.0` if it is whole.
pub(crate) fn number(value: f64) -> Value {
    if value.fract() == 0.0 && value.abs() < 1e15 { (value as i64).into() } else { value.into() }
}
