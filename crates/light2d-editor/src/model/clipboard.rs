//! Items as text, to be pasted into this scene or another.

use std::{collections::HashMap, path::PathBuf};

use anyhow::{Context, Result};
use light2d::scene::SceneFile;
use serde_json::{Value, json};

use super::{Content, Document, Item, Kind, Selection, items::owner, paths, traced_sprite, unset};

/// The key of the scene that the items come from, and that their paths are relative to.
const SOURCE: &str = "copied_from";

/// The selected items and their shadows, as the lists of a scene.
pub(crate) fn extract(document: &Document) -> Content {
    let (content, mut copy) = (&document.content, Content::new(json!({})));
    let mut places = HashMap::new();
    for item in content
        .with_shadows(&document.selection)
        .into_iter()
        .filter(|it| !content.is_cocos(it.kind))
    {
        let mut value = content.get(item).clone();
        if let Some(sprite) = traced_sprite(&value) {
            let Some(&Item { index, .. }) = places.get(&sprite) else { continue };
            value["trace"]["sprite"] = index.into();
        }
        places.insert(item, copy.push(item.kind, value));
    }
    copy
}

pub(crate) fn copy(document: &Document) -> String {
    let mut copy = extract(document).to_value();
    copy[SOURCE] =
        std::path::absolute(&document.path).ok().as_deref().and_then(|it| it.to_str()).into();
    copy.to_string()
}

/// The items in a text, with paths that hold in a document.
pub(crate) fn read(text: &str, document: &Document) -> Result<Content> {
    let mut scene = text
        .parse::<Value>()
        .ok()
        .filter(Value::is_object)
        .context("the clipboard has no items of a scene")?;
    let source = scene[SOURCE].as_str().map(PathBuf::from);
    unset(&mut scene, &[SOURCE, "cocos"]);
    (scene["version"], scene["size"]) = (1.into(), json!([1, 1]));
    SceneFile::check_text(&scene.to_string(), "the clipboard")?;
    let mut items = Content::new(scene);
    if let Some(source) =
        source.filter(|it| std::path::absolute(&document.path).ok().as_ref() != Some(it))
    {
        paths::rebase(&mut items, &source, &document.path);
    }
    Ok(items)
}

/// Adds items, and returns those to select. A copy of a figure gets an owner of its own, so that the two shade each other.
pub(crate) fn insert(items: &Content, content: &mut Content) -> Selection {
    let casters = items
        .items()
        .filter(|(item, value)| item.kind == Kind::Occluder || value["silhouette"] == true);
    let figures: std::collections::HashSet<_> =
        items.of_kind(Kind::Sprite).filter_map(|it| owner(it.1)).collect();
    let mut free =
        content.free_owners().filter(|it| items.items().all(|item| owner(item.1) != Some(*it)));
    let mut owners = HashMap::new();
    for old in casters.filter_map(|it| owner(it.1)).filter(|it| figures.contains(it)) {
        owners.entry(old).or_insert_with(|| free.next());
    }
    let first_sprite = content.list(Kind::Sprite).len();
    let copies = items.items().filter(|it| !content.is_cocos(it.0.kind)).map(|(item, value)| {
        let mut value = value.clone();
        if let Some(&new) = owner(&value).and_then(|it| owners.get(&it)) {
            value["owner"] = new.into();
        }
        if let Some(sprite) = traced_sprite(&value) {
            value["trace"]["sprite"] = sprite.index.saturating_add(first_sprite).into();
        }
        (item.kind, value)
    });
    let added = content.add_all(copies.collect::<Vec<_>>());
    added.into_iter().filter(|&it| traced_sprite(content.get(it)).is_none()).collect()
}
