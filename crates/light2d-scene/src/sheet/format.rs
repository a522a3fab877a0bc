//! The JSON that Aseprite and TexturePacker write beside a sprite sheet. Other keys are passed over.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Deserializer, de};

#[derive(Deserialize)]
#[serde(expecting = "a sprite sheet, in braces")]
pub(super) struct Sheet {
    pub frames: Option<Frames>,
    /// The pages of an atlas for Phaser, in place of `frames`.
    #[serde(default)]
    pub textures: Vec<Page>,
    /// The names of each one's frames, in an atlas for PixiJS.
    #[serde(default)]
    pub animations: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    pub meta: Meta,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Page {
    pub image: String,
    pub normal_map: Option<String>,
    pub frames: Frames,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Meta {
    pub app: String,
    pub image: Option<String>,
    pub normal_map: Option<String>,
    pub frame_tags: Vec<Tag>,
}

#[derive(Deserialize)]
pub(super) struct Tag {
    pub name: String,
    pub from: usize,
    pub to: usize,
    #[serde(default)]
    pub direction: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Frame {
    #[serde(default)]
    pub filename: String,
    /// Its width and height are those from before it was turned.
    pub frame: Rectangle,
    #[serde(default)]
    pub rotated: bool,
    pub sprite_source_size: Option<Point<u32>>,
    pub source_size: Option<Size>,
    /// In milliseconds.
    pub duration: Option<f32>,
    pub pivot: Option<Point<f32>>,
    pub anchor: Option<Point<f32>>,
}

#[derive(Deserialize)]
pub(super) struct Rectangle {
    pub x: u32,
    pub y: u32,
    pub w: u32,
    pub h: u32,
}

#[derive(Deserialize)]
pub(super) struct Point<T> {
    pub x: T,
    pub y: T,
}

#[derive(Deserialize)]
pub(super) struct Size {
    pub w: u32,
    pub h: u32,
}

/// A list, or an object whose keys are the names. Tags count the frames in the file's order either way.
pub(super) struct Frames(pub Vec<Frame>);

impl<'de> Deserialize<'de> for Frames {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(FramesVisitor).map(Self)
    }
}

struct FramesVisitor;

impl<'de> de::Visitor<'de> for FramesVisitor {
    type Value = Vec<Frame>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of frames, or frames by their names")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(list))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut named: A) -> Result<Self::Value, A::Error> {
        let mut frames = Vec::new();
        while let Some((filename, frame)) = named.next_entry()? {
            frames.push(Frame { filename, ..frame });
        }
        Ok(frames)
    }
}
