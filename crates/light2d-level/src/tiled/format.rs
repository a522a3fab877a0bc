//! Tiled's files as its JSON spells them. Keys that do not bear on the picture are passed over.

use std::fmt;

use serde::{Deserialize, Deserializer, de};
use serde_json::Value;

use crate::limits::MAX_CELLS;

#[derive(Deserialize)]
#[serde(expecting = "a Tiled map")]
pub(super) struct Map {
    pub orientation: Orientation,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub width: u32,
    pub height: u32,
    #[serde(default)]
    pub infinite: bool,
    pub renderorder: Option<String>,
    pub staggeraxis: Option<String>,
    pub staggerindex: Option<String>,
    #[serde(default)]
    pub hexsidelength: u32,
    #[serde(default)]
    pub skewx: f64,
    #[serde(default)]
    pub skewy: f64,
    #[serde(default)]
    pub parallaxoriginx: f64,
    #[serde(default)]
    pub parallaxoriginy: f64,
    pub backgroundcolor: Option<String>,
    #[serde(default)]
    pub class: String,
    #[serde(default)]
    pub properties: Value,
    #[serde(default)]
    pub tilesets: Vec<TileSet>,
    #[serde(default)]
    pub layers: Vec<Layer>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Orientation {
    Orthogonal,
    Isometric,
    Oblique,
    Staggered,
    Hexagonal,
}

#[derive(Deserialize)]
pub(super) struct Layer {
    #[serde(rename = "type")]
    pub kind: String,
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub class: String,
    #[serde(default)]
    pub properties: Value,
    pub visible: Option<bool>,
    pub opacity: Option<f64>,
    pub tintcolor: Option<String>,
    pub mode: Option<String>,
    pub x: Option<f64>,
    pub y: Option<f64>,
    pub offsetx: Option<f64>,
    pub offsety: Option<f64>,
    pub parallaxx: Option<f64>,
    pub parallaxy: Option<f64>,

    pub width: Option<u32>,
    pub height: Option<u32>,
    pub encoding: Option<String>,
    pub compression: Option<String>,
    pub data: Option<Data>,
    pub chunks: Option<Vec<Chunk>>,

    pub draworder: Option<String>,
    #[serde(default)]
    pub objects: Vec<Object>,

    pub image: Option<String>,
    pub imagewidth: Option<u32>,
    pub imageheight: Option<u32>,
    pub transparentcolor: Option<String>,
    #[serde(default)]
    pub repeatx: bool,
    #[serde(default)]
    pub repeaty: bool,

    #[serde(default)]
    pub layers: Vec<Layer>,
}

#[derive(Deserialize)]
pub(super) struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    pub data: Data,
}

/// The tiles of a layer or a chunk: their global ids, or a text that holds those.
pub(super) enum Data {
    Ids(Vec<u32>),
    Text(String),
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DataVisitor)
    }
}

struct DataVisitor;

impl<'de> de::Visitor<'de> for DataVisitor {
    type Value = Data;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of tiles, or a text in base64")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Data, E> {
        self.visit_string(text.into())
    }

    fn visit_string<E: de::Error>(self, text: String) -> Result<Data, E> {
        Ok(Data::Text(text))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<Data, A::Error> {
        let mut ids = Vec::new();
        while let Some(id) = list.next_element()? {
            if ids.len() as u64 == MAX_CELLS {
                return Err(de::Error::custom(format!(
                    "a level may have at most {MAX_CELLS} cells"
                )));
            }
            ids.push(id);
        }
        Ok(Data::Ids(ids))
    }
}

/// What is left out comes from its template.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    pub id: u32,
    pub template: Option<String>,
    pub name: Option<String>,
    /// Tiled 1.9 alone called this `class`.
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub class: Option<String>,
    pub properties: Value,
    pub visible: Option<bool>,
    pub opacity: Option<f64>,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: Option<f64>,
    pub gid: Option<u32>,
    pub point: bool,
    pub ellipse: bool,
    pub capsule: bool,
    pub polygon: Option<Vec<Point>>,
    pub polyline: Option<Vec<Point>>,
    pub text: Option<de::IgnoredAny>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Deserialize)]
#[serde(expecting = "a Tiled template")]
pub(super) struct Template {
    pub tileset: Option<TileSet>,
    pub object: Object,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a Tiled tile set")]
pub(super) struct TileSet {
    pub firstgid: Option<u32>,
    pub source: Option<String>,
    pub name: String,
    pub class: String,
    pub properties: Value,
    pub tilewidth: Option<u32>,
    pub tileheight: Option<u32>,
    pub margin: u32,
    pub spacing: u32,
    pub tileoffset: Point,
    pub objectalignment: String,
    pub tilerendersize: String,
    pub fillmode: String,
    pub image: Option<String>,
    pub imagewidth: Option<u32>,
    pub imageheight: Option<u32>,
    pub transparentcolor: Option<String>,
    /// Before Tiled 1.2 this was an object with the ids as its keys, and `tileproperties` another.
    pub tiles: Value,
    pub tileproperties: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tile {
    pub id: u32,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub class: Option<String>,
    pub properties: Value,
    pub image: Option<String>,
    pub imagewidth: Option<u32>,
    pub imageheight: Option<u32>,
    pub x: u32,
    pub y: u32,
    pub width: Option<u32>,
    pub height: Option<u32>,
    pub objectgroup: Option<Shapes>,
    pub animation: Vec<Frame>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Shapes {
    pub objects: Vec<Object>,
}

#[derive(Deserialize)]
pub(super) struct Frame {
    pub tileid: u32,
    /// In milliseconds.
    pub duration: u32,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a Tiled project")]
pub(super) struct Project {
    #[serde(rename = "propertyTypes")]
    pub types: Vec<PropertyType>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct PropertyType {
    pub name: String,
    pub members: Vec<Property>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Property {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: String,
    #[serde(alias = "propertyType")]
    pub propertytype: String,
    pub value: Value,
}
