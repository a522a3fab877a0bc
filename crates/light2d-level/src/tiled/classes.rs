//! Reads properties, with the defaults that their classes have in a project. A map saves only what was changed.

use std::{collections::HashMap, path::Path, sync::Arc};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::format;
use crate::{
    Properties, Property,
    files::folder_of,
    limits::{Budget, MAX_DEPTH},
    model::parse_color,
    property::weight,
};

/// The members of a project's classes.
pub(super) struct Classes {
    members: HashMap<String, Vec<format::Property>>,
    folder: Arc<Path>,
}

impl Classes {
    pub fn new(project: format::Project, path: &Path) -> Self {
        // Tiled gives each member a default, so 0 and an empty text have to stand for none.
        let has_default =
            |it: &format::Property| it.value != 0 && it.value != 0.0 && it.value != "";
        let members = project
            .types
            .into_iter()
            .map(|it| (it.name, it.members.into_iter().filter(has_default).collect()));
        Self { members: members.collect(), folder: folder_of(path).into() }
    }

    /// The defaults of a class.
    pub fn defaults(&self, class: &str, inherited: &mut Budget) -> Result<Properties> {
        self.defaults_within(class, 0, inherited)
    }

    /// The properties that were saved on something, in a file in `folder`.
    pub fn saved(
        &self,
        saved: Value,
        folder: &Arc<Path>,
        inherited: &mut Budget,
    ) -> Result<Properties> {
        let listed = match saved {
            Value::Null => Vec::new(),
            // Before Tiled 1.2 they were the keys of an object.
            Value::Object(keys) => keys
                .into_iter()
                .map(|(name, value)| format::Property { name, value, ..Default::default() })
                .collect(),
            list => Vec::deserialize(list).context("its properties")?,
        };
        listed.into_iter().map(|it| self.property(it, folder, 0, inherited)).collect()
    }

    /// The defaults of a class, and then the properties that were saved on something of that class.
    pub fn all(
        &self,
        class: &str,
        saved: Value,
        folder: &Arc<Path>,
        inherited: &mut Budget,
    ) -> Result<Properties> {
        let mut properties = self.defaults(class, inherited)?;
        properties.extend(self.saved(saved, folder, inherited)?);
        Ok(properties)
    }

    fn defaults_within(
        &self,
        class: &str,
        depth: usize,
        inherited: &mut Budget,
    ) -> Result<Properties> {
        ensure!(depth < MAX_DEPTH, "the project's class {class:?} contains itself");
        let members = self.members.get(class).into_iter().flatten();
        let defaults = members
            .map(|it| self.property(it.clone(), &self.folder, depth + 1, inherited))
            .collect::<Result<Properties>>()?;
        inherited.spend(weight(&defaults))?;
        Ok(defaults)
    }

    fn property(
        &self,
        saved: format::Property,
        folder: &Arc<Path>,
        depth: usize,
        inherited: &mut Budget,
    ) -> Result<Property> {
        let value = match (&*saved.kind, saved.value) {
            ("class", Value::Object(members)) => {
                let defaults = self.defaults_within(&saved.propertytype, depth, inherited)?;
                let mut all: Map<_, _> =
                    defaults.into_iter().map(|it| (it.name, it.value)).collect();
                all.extend(members.into_iter().map(|(name, value)| (name, untyped(value))));
                all.into()
            }
            ("color" | "list", value) => untyped(value),
            (_, value) => value,
        };
        Ok(Property { name: saved.name, value, folder: folder.clone() })
    }
}

/// Converts a value that is saved with no type, as a class's members are. A text that is spelt as Tiled spells colours
/// is taken for one, and has its alpha moved to the end.
fn untyped(value: Value) -> Value {
    match value {
        Value::String(text) if text.starts_with('#') => {
            parse_color(&text).map_or(text, |it| format!("#{:08x}", u32::from_be_bytes(it))).into()
        }
        Value::Object(members) => {
            members.into_iter().map(|(name, value)| (name, untyped(value))).collect()
        }
        Value::Array(items) => items
            .into_iter()
            .map(|mut it| untyped(it.get_mut("value").map(Value::take).unwrap_or(it)))
            .collect(),
        value => value,
    }
}
