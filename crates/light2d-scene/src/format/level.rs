//! The keys that name a level, and add to it.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};

use crate::{strict::strict, values::ImagePath};

strict!(Level);

/// The same keys that a part of a level can have as properties in its editor.
pub(crate) type Properties = Map<String, Value>;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(
    remote = "Self",
    deny_unknown_fields,
    expecting = "a `file` in braces, as in {\"file\": \"cave.tmx\"}"
)]
pub(crate) struct Level {
    /// A map of Tiled's, or a project of LDtk's.
    pub file: ImagePath,
    /// One level or one world of an LDtk project. Default: its first world.
    pub name: Option<String>,
    /// The depth of the levels to take from that world. Default: the one that is nearest to 0.
    pub depth: Option<i32>,
    /// The Tiled project that has the defaults of the map's classes. Default: the nearest one in or above its folder.
    pub project: Option<ImagePath>,
    /// Properties for everything in the level, such as `generate_normals`.
    #[serde(default)]
    pub all: Properties,
    /// Properties for each layer or group of a name, such as `solid`.
    #[serde(default)]
    pub layers: BTreeMap<String, Properties>,
    /// Properties for all the tiles in each set of a name.
    #[serde(default)]
    pub tile_sets: BTreeMap<String, Properties>,
    /// Properties such as `light` for single tiles: by the name of their set or IntGrid, and then by their id or class.
    #[serde(default)]
    pub tiles: BTreeMap<String, BTreeMap<String, Properties>>,
    /// Properties for each object or entity of a name or a class.
    #[serde(default)]
    pub objects: BTreeMap<String, Properties>,
}

impl Level {
    /// One that adds nothing.
    pub fn new(file: ImagePath) -> Self {
        let (all, layers, tile_sets, tiles, objects) = Default::default();
        Self {
            file,
            name: None,
            depth: None,
            project: None,
            all,
            layers,
            tile_sets,
            tiles,
            objects,
        }
    }
}
