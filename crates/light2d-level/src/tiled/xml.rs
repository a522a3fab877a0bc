//! Rewrites one of Tiled's XML files as the JSON that Tiled would have saved, so that one reader serves both.
//!
//! The file is read as a stream, with no recursion. Each element becomes an object when it opens, and is put into its
//! parent when it closes.

use std::fmt::Write;

use anyhow::{Context, Result, anyhow, bail, ensure};
use quick_xml::{
    Reader, XmlVersion,
    escape::resolve_predefined_entity,
    events::{BytesStart, Event},
};
use serde_json::{Map, Value, json};

use crate::limits::{Budget, MAX_DEPTH, MAX_OBJECTS};

/// The attributes that JSON has as whole numbers wherever they stand, as any numbers, and as switches.
const WHOLE: &[&str] = &[
    "tilewidth",
    "tileheight",
    "hexsidelength",
    "firstgid",
    "margin",
    "spacing",
    "id",
    "gid",
    "tileid",
    "duration",
];
const NUMBERS: &[&str] = &[
    "x",
    "y",
    "width",
    "height",
    "rotation",
    "opacity",
    "offsetx",
    "offsety",
    "parallaxx",
    "parallaxy",
    "parallaxoriginx",
    "parallaxoriginy",
    "skewx",
    "skewy",
];
const SWITCHES: &[&str] = &["visible", "infinite", "repeatx", "repeaty"];

/// An element that has been opened.
struct Element {
    name: String,
    keys: Map<String, Value>,
    text: String,
}

/// Converts a file whose outermost element must be `root`.
pub(super) fn to_json(text: &str, root: &str) -> Result<Value> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    convert(&mut reader, root).with_context(|| {
        let before = &text.as_bytes()[..(reader.buffer_position() as usize).min(text.len())];
        format!("line {}", 1 + before.iter().filter(|&&it| it == b'\n').count())
    })
}

fn convert(reader: &mut Reader<&[u8]>, root: &str) -> Result<Value> {
    let (mut open, mut elements) =
        (Vec::<Element>::new(), Budget::new("elements in one file", 2 * MAX_OBJECTS));
    loop {
        match (reader.read_event().map_err(|error| anyhow!("{error}"))?, open.last_mut()) {
            // The oldest encoding has an element for each cell. They are gathered as if they had been CSV.
            (Event::Start(tag), Some(data))
                if matches!(&*data.name, "data" | "chunk") && tag.name().as_ref() == b"tile" =>
            {
                let id = tag.try_get_attribute("gid")?;
                let id = id.as_ref().map_or(Ok("0"), |it| str::from_utf8(&it.value))?;
                write!(data.text, "{id},")?;
                reader.read_to_end(tag.name())?;
            }
            (Event::Start(tag), parent) => {
                let element = Element::new(&tag)?;
                ensure!(
                    parent.is_some() || element.name == root,
                    "expected a <{root}>, but it is a <{}>",
                    element.name
                );
                elements.spend(1)?;
                ensure!(open.len() < MAX_DEPTH, "elements may be nested at most {MAX_DEPTH} deep");
                open.push(element);
            }
            (Event::End(_), _) => {
                let element = open.pop().context("an element is closed that was not opened")?;
                let Some(parent) = open.last_mut() else { return Ok(element.keys.into()) };
                parent.adopt(element)?;
            }
            (Event::Text(text), Some(element)) => element.text += &text.xml10_content()?,
            (Event::CData(text), Some(element)) => element.text += &text.xml10_content()?,
            (Event::GeneralRef(entity), Some(element)) => match entity.resolve_char_ref()? {
                Some(character) => element.text.push(character),
                None => {
                    let name = entity.decode()?;
                    element.text += resolve_predefined_entity(&name)
                        .with_context(|| format!("&{name}; is not known"))?;
                }
            },
            (Event::Eof, Some(element)) => bail!("the file ends inside a <{}>", element.name),
            (Event::Eof, None) => bail!("the file has no <{root}>"),
            _ => {}
        }
    }
}

impl Element {
    fn new(tag: &BytesStart<'_>) -> Result<Self> {
        let (name, mut keys) =
            (String::from_utf8_lossy(tag.name().as_ref()).into_owned(), Map::new());
        // The check for repeated attributes takes quadratic time.
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute?;
            let (key, text) = (
                String::from_utf8_lossy(attribute.key.as_ref()),
                attribute.normalized_value(XmlVersion::Implicit1_0)?,
            );
            let (value, wanted) = match &*key {
                key if WHOLE.contains(&key) => {
                    (text.trim().parse::<u32>().ok().map(Value::from), "a whole number")
                }
                key if NUMBERS.contains(&key) => (number(&text), "a number"),
                key if SWITCHES.contains(&key) => (switch(&text), "0 or 1"),
                "points" => {
                    (text.split_whitespace().map(point).collect(), "pairs such as 0,0 16,8")
                }
                _ => (Some((*text).into()), ""),
            };
            let value = value.with_context(|| {
                format!("the `{key}` of a <{name}> is {text:.40?}, but must be {wanted}")
            })?;
            keys.insert(key.into(), value);
        }
        Ok(Self { name, keys, text: String::new() })
    }

    /// Takes in a child that has closed.
    fn adopt(&mut self, Self { name, mut keys, text }: Self) -> Result<()> {
        let mut take = |key: &str| keys.remove(key).unwrap_or_default();
        match (&*self.name, &*name) {
            ("map" | "group", "layer" | "objectgroup" | "imagelayer" | "group") => {
                keys.insert(
                    "type".into(),
                    if name == "layer" { "tilelayer" } else { &name }.into(),
                );
                self.push("layers", keys);
            }
            ("map", "tileset") => self.push("tilesets", keys),
            ("tileset", "tile") => self.push("tiles", keys),
            ("objectgroup", "object") => self.push("objects", keys),
            ("animation", "frame") | ("property" | "item", "item") | ("properties", "property") => {
                if name != "frame" {
                    let value = typed_value(&mut keys, text)?;
                    keys.insert("value".into(), value);
                }
                self.push("items", keys);
            }
            ("tile", "animation") | (_, "properties") => self.set(&name, take("items")),
            ("data", "chunk") => {
                keys.insert("data".into(), text.into());
                self.push("chunks", keys);
            }
            ("layer", "data") => {
                self.set(
                    "encoding",
                    Some(take("encoding")).filter(|it| !it.is_null()).unwrap_or("csv".into()),
                );
                self.set("compression", take("compression"));
                self.set("chunks", take("chunks"));
                self.set("data", text.into());
            }
            ("image", "data") => {
                bail!("an image that is stored inside the file cannot be read: save it as a file")
            }
            (_, "image") => {
                let renamed = [
                    ("source", "image"),
                    ("width", "imagewidth"),
                    ("height", "imageheight"),
                    ("trans", "transparentcolor"),
                ];
                renamed.into_iter().for_each(|(from, to)| self.set(to, take(from)));
            }
            ("object", "polygon" | "polyline") => self.set(&name, take("points")),
            ("object", "point" | "ellipse" | "capsule" | "text") => self.set(&name, true.into()),
            ("tileset", "tileoffset")
            | ("tile", "objectgroup")
            | ("template", "tileset" | "object") => self.set(&name, keys.into()),
            _ => {}
        }
        Ok(())
    }

    fn set(&mut self, key: &str, value: Value) {
        if !value.is_null() {
            self.keys.insert(key.into(), value);
        }
    }

    fn push(&mut self, key: &str, item: Map<String, Value>) {
        match self.keys.get_mut(key) {
            Some(Value::Array(list)) => list.push(item.into()),
            _ => self.set(key, json!([item])),
        }
    }
}

/// The value of a property. One of many lines is the element's text.
fn typed_value(keys: &mut Map<String, Value>, text: String) -> Result<Value> {
    let (given, members, items) =
        (keys.remove("value"), keys.remove("properties"), keys.remove("items"));
    let text = given.as_ref().and_then(Value::as_str).unwrap_or(&text);
    let kind = keys.get("type").and_then(Value::as_str).unwrap_or_default();
    let value = match kind {
        "int" | "float" | "object" if text.is_empty() => Some(0.into()),
        // Tiled writes an endless float as `inf`, which JSON cannot hold.
        "int" | "float" | "object" => {
            number(text).or(text.parse::<f64>().ok().map(|_| Value::Null))
        }
        "bool" => switch(text).or(text.is_empty().then_some(false.into())),
        "list" => Some(items.unwrap_or(json!([]))),
        "class" => {
            let members = members.as_ref().and_then(Value::as_array).into_iter().flatten();
            Some(
                members
                    .map(|it| (it["name"].as_str().unwrap_or_default(), it["value"].clone()))
                    .collect(),
            )
        }
        _ => Some(text.into()),
    };
    value.with_context(|| {
        format!(
            "the property {} is {text:.40?}, which is no {kind}",
            keys.get("name").unwrap_or(&Value::Null)
        )
    })
}

fn number(text: &str) -> Option<Value> {
    let number = text.trim().parse().ok().filter(|it: &f64| it.is_finite())?;
    Some(if number == (number as i64) as f64 { (number as i64).into() } else { number.into() })
}

fn switch(text: &str) -> Option<Value> {
    match text.trim() {
        "0" | "false" => Some(false.into()),
        "1" | "true" => Some(true.into()),
        _ => None,
    }
}

/// As a list, which takes far less memory than an object and is read alike.
fn point(text: &str) -> Option<Value> {
    let (x, y) = text.split_once(',')?;
    Some(json!([number(x)?, number(y)?]))
}
