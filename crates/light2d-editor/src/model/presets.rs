//! Items and moods to start from.

use glam::DVec2;
use serde_json::{Value, json};

use super::{
    Content, Item, Kind,
    numbers::{rounded, rounded_point},
    unset,
};

/// The part of the world that a new item should suit.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub middle: DVec2,
    /// How high the view is.
    pub size: f64,
    /// The angle that points down the screen, in degrees.
    pub down: f64,
}

impl Room {
    pub fn length(self, share: f64) -> Value {
        rounded(self.size * share, self.size / 300.0)
    }
}

pub(crate) struct Preset {
    pub name: &'static str,
    pub about: &'static str,
    pub kind: Kind,
    keys: fn(Room) -> Value,
}

impl Preset {
    pub fn add_to(&self, content: &mut Content, room: Room) -> Item {
        let mut item = json!({ "name": self.name.to_lowercase() });
        if self.kind != Kind::Sun {
            item["position"] = rounded_point(room.middle, room.size / 300.0);
        }
        (self.keys)(room)
            .as_object()
            .into_iter()
            .flatten()
            .for_each(|(key, value)| item[key] = value.clone());
        content.add(self.kind, item)
    }
}

pub(crate) const VIEWER: Preset = Preset {
    name: "Viewer",
    about: "An eye for fog of war. What it cannot see is covered.",
    kind: Kind::Viewer,
    keys: |room| json!({ "range": room.length(0.6), "source_radius": room.length(0.01) }),
};

pub(crate) static ALL: [Preset; 12] = [
    Preset {
        name: "Torch",
        about: "A warm flame that flickers.",
        kind: Kind::Light,
        keys: |room| {
            json!({
                "radius": room.length(0.7), "color": "2400K", "intensity": 1.8, "falloff": "smooth", "half_radius": 0.35,
                "height": room.length(0.14), "shadows": true, "source_radius": room.length(0.018), "keep_source_radius": true,
                "glow": 0.02, "flicker": { "amount": 0.25, "sway": room.length(0.004) },
            })
        },
    },
    Preset {
        name: "Candle",
        about: "A small, low flame that wavers gently.",
        kind: Kind::Light,
        keys: |room| {
            json!({
                "radius": room.length(0.32), "color": "2000K", "intensity": 1.5, "falloff": "smooth", "half_radius": 0.3,
                "height": room.length(0.07), "shadows": true, "source_radius": room.length(0.006), "keep_source_radius": true,
                "glow": 0.03, "flicker": { "amount": 0.15, "speed": 5 },
            })
        },
    },
    Preset {
        name: "Window",
        about: "A broad beam of daylight. Turn it by its round handle.",
        kind: Kind::Light,
        keys: |room| {
            json!({
                "radius": room.length(0.9), "color": "9000K", "intensity": 1.2, "falloff": "smooth", "half_radius": 0.55,
                "height": room.length(0.3), "line": room.length(0.18), "cone": { "direction": room.down, "inner": 14, "outer": 44 },
                "shadows": true, "source_radius": room.length(0.02), "keep_source_radius": true, "glow": 0.03,
            })
        },
    },
    Preset {
        name: "Neon",
        about: "A glowing tube that pulses.",
        kind: Kind::Light,
        keys: |room| {
            json!({
                "radius": room.length(0.4), "color": "#ff3cc8", "intensity": 2.2, "falloff": "inverse_square", "half_radius": 0.12,
                "height": room.length(0.08), "line": room.length(0.25), "shadows": true, "source_radius": room.length(0.02),
                "glow": 0.12, "pulse": { "period": 2.5, "amount": 0.25 },
            })
        },
    },
    Preset {
        name: "Lamp",
        about: "A plain white light.",
        kind: Kind::Light,
        keys: |room| json!({ "radius": room.length(0.6), "falloff": "smooth", "shadows": true, "source_radius": room.length(0.02) }),
    },
    Preset {
        name: "Spotlight",
        about: "A cone of light. Turn it by its round handle.",
        kind: Kind::Light,
        keys: |room| {
            json!({
                "radius": room.length(0.8), "intensity": 1.5, "falloff": "smooth", "height": room.length(0.15),
                "cone": { "direction": 0, "inner": 30, "outer": 60 }, "shadows": true, "source_radius": room.length(0.01),
            })
        },
    },
    Preset {
        name: "Moon",
        about: "Faint blue light over everything, with soft shadows.",
        kind: Kind::Sun,
        keys: |room| {
            json!({
                "direction": room.down * 4.0 / 3.0, "elevation": 40, "color": "#9db8ff", "intensity": 0.3, "shadows": true, "source_angle": 4,
            })
        },
    },
    Preset {
        name: "Sun",
        about: "Daylight over everything.",
        kind: Kind::Sun,
        keys: |room| json!({ "direction": room.down * 2.0 / 3.0, "color": "5200K", "shadows": true, "source_angle": 2 }),
    },
    Preset {
        name: "Box",
        about: "A solid that blocks light. It has no art of its own.",
        kind: Kind::Occluder,
        keys: |room| json!({ "rectangle": [room.length(0.12), room.length(0.12)], "light_depth": room.length(0.03) }),
    },
    Preset {
        name: "Pillar",
        about: "A round solid that blocks light. It has no art of its own.",
        kind: Kind::Occluder,
        keys: |room| json!({ "circle": room.length(0.05), "light_depth": room.length(0.03) }),
    },
    Preset {
        name: "Plain sprite",
        about: "A rectangle of one colour.",
        kind: Kind::Sprite,
        keys: |room| json!({ "size": [room.length(0.2), room.length(0.2)], "color": "#c8beb4" }),
    },
    VIEWER,
];

/// Settings of the whole scene.
pub(crate) struct Mood {
    pub name: &'static str,
    pub about: &'static str,
    keys: fn(Room) -> Value,
}

impl Mood {
    /// Nothing is left of an earlier mood.
    pub fn apply(&self, content: &mut Content, room: Room) {
        content.edit_settings(|settings| {
            unset(settings, &["exposure", "bloom", "bounce"]);
            settings["tone_map"] = "neutral".into();
            (self.keys)(room)
                .as_object()
                .into_iter()
                .flatten()
                .for_each(|(key, value)| settings[key] = value.clone());
        });
    }
}

pub(crate) static MOODS: [Mood; 4] = [
    Mood {
        name: "Night",
        about: "Deep blue shadows, and a halo round what is bright.",
        keys: |room| json!({ "ambient": "#363f60", "bloom": { "radius": room.length(0.1) } }),
    },
    Mood { name: "Dusk", about: "A violet half light.", keys: |_| json!({ "ambient": "#7c6886" }) },
    Mood {
        name: "Cave",
        about: "Next to no light but what lamps give and walls pass on.",
        keys: |room| json!({ "ambient": "#1c1e26", "bounce": { "reach": room.length(0.6), "floor": [0.2, 0.18, 0.16] } }),
    },
    Mood {
        name: "Day",
        about: "Bright shade, to go with a sun.",
        keys: |_| json!({ "ambient": "#a8b4cc" }),
    },
];
