//! The editor, driven by pointer and keys with no window.

mod art;
mod drawing;
mod files;
mod levels;
mod placing;
mod random;
mod room;
mod user;

use serde_json::{Value, json};

fn small_room() -> Value {
    json!({
        "version": 1,
        "size": [200, 100],
        "sprites": [{ "texture": "checks.png", "size": [200, 100], "wrap": 0.123_456_789_012 }],
        "lights": [{ "name": "Lämp \"1\"", "position": [0, 0], "radius": 90, "shadows": true }],
        "occluders": [{ "circle": 6, "position": [-60, 0] }],
    })
}
