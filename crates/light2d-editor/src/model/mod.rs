//! A scene file's JSON, and the changes that can be made to it. Nothing here knows of the screen.

pub(crate) mod art;
pub(crate) mod clipboard;
mod content;
mod document;
mod history;
mod items;
pub(crate) mod layout;
pub(crate) mod numbers;
pub(crate) mod paths;
pub(crate) mod placing;
pub(crate) mod presets;
pub(crate) mod tiles;

pub(crate) use content::{Content, Item, Kind, Selection, traced_sprite, unset};
pub(crate) use document::Document;
