//! The values that a level's author has put on its parts.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use serde_json::Value;

/// A custom property of Tiled's, or a field of LDtk's.
#[derive(Clone, Debug, PartialEq)]
pub struct Property {
    /// Its name, as the author wrote it.
    pub name: String,
    /// Its value. A colour is `"#rrggbb"` or `"#rrggbbaa"`, and a value that was left empty is null.
    pub value: Value,
    /// The folder that a path in it is relative to.
    pub folder: Arc<Path>,
}

/// Where two have the same name, the later one counts.
pub type Properties = Vec<Property>;

impl Property {
    /// A path that is a part of its value.
    pub fn path(&self, relative: &str) -> PathBuf {
        crate::files::resolve(&self.folder, relative)
    }
}

/// About how many bytes a copy of some properties takes.
pub(crate) fn weight(properties: &[Property]) -> u64 {
    fn of_value(value: &Value) -> usize {
        size_of::<Value>()
            + match value {
                Value::String(text) => text.len(),
                Value::Array(items) => items.iter().map(of_value).sum(),
                // An object takes a whole node of a tree at once.
                Value::Object(members) => {
                    640 + members.iter().map(|(key, it)| key.len() + of_value(it)).sum::<usize>()
                }
                _ => 0,
            }
    }
    properties
        .iter()
        .map(|it| (size_of::<Property>() + it.name.len() + of_value(&it.value)) as u64)
        .sum()
}
