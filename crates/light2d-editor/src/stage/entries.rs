//! Loads items, each as far as it can be.

use std::{borrow::Cow, collections::HashMap, path::Path, rc::Rc};

use light2d::scene::{
    Error, SceneFile,
    pieces::{Art, Basis, Piece},
};
use serde_json::{Value, json};

use super::{Assets, Problem, cause};
use crate::model::{Content, Item, Kind, numbers::point, paths, traced_sprite, unset};

/// What has been made of an item.
pub(crate) struct Entry {
    /// The item, and the sprite that it traces.
    source: (Rc<Value>, Option<Rc<Value>>),
    pub piece: Option<Piece>,
    pub problem: Option<Problem>,
    pub warning: Option<String>,
    /// Whether the piece is a plain rectangle in the place of a sprite that cannot be drawn.
    pub is_placeholder: bool,
    /// These keys are wanted of every item at every change, and JSON is slow to search.
    pub is_hidden: bool,
    pub is_among_tiles: bool,
    pub is_layer: bool,
}

impl Entry {
    pub fn art(&self) -> Option<&Art> {
        if let Some(Piece::Art(art)) = &self.piece { Some(art) } else { None }
    }
}

/// Makes the entries of one kind of item.
pub(super) struct Loader<'a> {
    pub kind: Kind,
    pub content: &'a Content,
    pub path: &'a Path,
    pub basis: &'a Basis,
    pub assets: &'a mut Assets,
}

impl Loader<'_> {
    /// An entry for each item. One of the old ones serves wherever its item has not changed.
    pub fn renew(&mut self, old: &[Rc<Entry>]) -> Vec<Rc<Entry>> {
        let mut by_address = None;
        let mut known = |index: usize| {
            let (value, traced) = self.source(index);
            let is_same = |entry: &&Rc<Entry>| {
                Rc::ptr_eq(&entry.source.0, value)
                    && entry.source.1.as_ref().map(Rc::as_ptr) == traced.map(Rc::as_ptr)
            };
            let moved = || {
                let all = by_address.get_or_insert_with(|| {
                    HashMap::<_, _>::from_iter(old.iter().map(|it| (Rc::as_ptr(&it.source.0), it)))
                });
                all.get(&Rc::as_ptr(value)).copied().filter(is_same)
            };
            old.get(index).filter(is_same).or_else(moved).cloned()
        };
        let known: Vec<_> = (0..self.content.list(self.kind).len()).map(&mut known).collect();
        let mut new = Vec::new();
        self.load(
            &(0..known.len()).filter(|&it| known[it].is_none()).collect::<Vec<_>>(),
            &mut new,
        );
        let mut new = new.into_iter().map(Rc::new);
        known.into_iter().filter_map(|it| it.or_else(|| new.next())).collect()
    }

    fn source(&self, index: usize) -> (&Rc<Value>, Option<&Rc<Value>>) {
        let value = &self.content.list(self.kind)[index];
        let traced =
            Some(value).filter(|_| self.kind == Kind::Occluder).and_then(|it| traced_sprite(it));
        (value, traced.and_then(|it| self.content.list(Kind::Sprite).get(it.index)))
    }

    /// Loads items together. If that fails it halves them, until the one at fault is alone.
    fn load(&mut self, indices: &[usize], entries: &mut Vec<Entry>) {
        let (content, kind) = (self.content, self.kind);
        let (mut values, mut sprites, first) = (Vec::new(), Vec::new(), entries.len());
        for &index in indices {
            let (value, traced) = self.source(index);
            let source = (value.clone(), traced.cloned());
            let (mut value, problem, is_placeholder) =
                self.usable(content.get(Item { kind, index }));
            if let Some(sprite) = traced_sprite(&value).filter(|_| kind == Kind::Occluder) {
                let is_there = source.1.is_some();
                value.to_mut()["trace"]["sprite"] =
                    if is_there { sprites.len() } else { u32::MAX as usize }.into();
                sprites.extend(is_there.then(|| self.usable(content.get(sprite)).0));
            }
            values.push(value);
            let [is_hidden, is_among_tiles] =
                ["hidden", "among_tiles"].map(|key| source.0[key] == true);
            let is_layer = source.0["tiles"].is_object();
            entries.push(Entry {
                source,
                piece: None,
                problem,
                warning: None,
                is_placeholder,
                is_hidden,
                is_among_tiles,
                is_layer,
            });
        }
        let error = match (indices, self.convert(&values, &sprites, &mut entries[first..])) {
            ([], _) | (_, Ok(())) => return,
            (_, Err(error)) => error.to_string(),
        };
        let mut images =
            values.iter().chain(&sprites).flat_map(|it| paths::of(it)).filter(|it| it.0 != "sheet");
        if indices.len() > 1
            || images.any(|it| self.assets.proves_damaged(&paths::resolve(self.path, it.1)))
        {
            entries.truncate(first);
            let (front, back) = indices.split_at(indices.len() / 2);
            return [front, back]
                .into_iter()
                .filter(|it| !it.is_empty())
                .for_each(|half| self.load(half, entries));
        }
        let message = cause(&error, self.path);
        let message = message
            .split_once("[0]")
            .map_or(message, |it| it.1.trim_start_matches(['.', ':', ' ']));
        let message = if traced_sprite(&values[0]).is_some() && sprites.is_empty() {
            "the sprite that it traces is not there"
        } else {
            message
        };
        entries[first].problem = Some(Problem { message: message.into(), item: None, lost: None });
        if kind == Kind::Sprite {
            // Its very place may be what is wrong, and then nothing can be drawn.
            let placeholder = [Cow::Owned(placeholder(&values[0]))];
            entries[first].is_placeholder =
                self.convert(&placeholder, &[], &mut entries[first..]).is_ok();
        }
    }

    /// An item less the files that cannot be had, the first of those, and whether only a placeholder is left.
    fn usable<'v>(&mut self, item: &'v Value) -> (Cow<'v, Value>, Option<Problem>, bool) {
        let (mut value, mut problem) = (Cow::Borrowed(item), None);
        for (key, path) in paths::of(item) {
            if let Some(message) = self.assets.watch(paths::resolve(self.path, path)).clone() {
                problem.get_or_insert(Problem { message, item: None, lost: Some(path.into()) });
                if matches!(key, "texture" | "sheet") {
                    return (Cow::Owned(placeholder(item)), problem, true);
                }
                unset(value.to_mut(), &[key]);
            }
        }
        (value, problem, false)
    }

    /// Gives entries the pieces of a file that has nothing but these items, and the sprites that they trace.
    fn convert(
        &mut self,
        values: &[Cow<'_, Value>],
        traced: &[Cow<'_, Value>],
        entries: &mut [Entry],
    ) -> Result<(), Error> {
        let list = |values: &[Cow<'_, Value>]| {
            values.iter().map(|it| it.to_string()).collect::<Vec<_>>().join(",")
        };
        let (key, items) = (self.kind.key(), list(values));
        let lists = match self.kind {
            _ if values.is_empty() => return Ok(()),
            kind if self.content.is_cocos(kind) => format!(r#""cocos": {items}"#),
            Kind::Viewer => format!(r#""fog": {{ "{key}": [{items}] }}"#),
            Kind::Occluder => format!(r#""{key}": [{items}], "sprites": [{}]"#, list(traced)),
            _ => format!(r#""{key}": [{items}]"#),
        };
        // Some keys are warned of where there is no bounce light.
        let bounce =
            self.content.settings["bounce"].as_object().map(|_| json!({ "reach": 1, "cell": 1e6 }));
        let text =
            format!(r#"{{ "version": 1, "size": [1, 1], "bounce": {}, {lists} }}"#, json!(bounce));
        let file = SceneFile::parse(&text, self.path).inspect(|it| self.assets.watch_all(it))?;
        let Assets { images, device, .. } = &mut *self.assets;
        let pieces =
            file.load_pieces(self.basis, images, &mut |image| device.create_texture(image))?;
        entries
            .iter_mut()
            .zip(pieces.into_iter().skip(traced.len()))
            .for_each(|(entry, piece)| entry.piece = Some(piece));
        for warning in file.warnings() {
            let placed = cause(&warning, self.path)
                .strip_prefix(key)
                .and_then(|it| it.strip_prefix('[')?.split_once("]."));
            if let Some((entry, text)) = placed.and_then(|(index, text)| {
                Some((entries.get_mut(index.parse::<usize>().ok()?)?, text))
            }) {
                entry.warning = Some(text.into());
            }
        }
        Ok(())
    }
}

/// A rectangle where a sprite would be.
fn placeholder(sprite: &Value) -> Value {
    let region = sprite["region"].as_array().and_then(|it| it.get(2..4)).map(Value::from);
    let size = Some(sprite["size"].clone())
        .filter(Value::is_array)
        .or(region)
        .filter(|it| point(it).abs().min_element() > 0.0);
    let mut value =
        json!({ "size": size.unwrap_or(json!([64, 64])), "color": "#c040c060", "lit": false });
    for key in ["position", "anchor", "rotation", "transform"]
        .into_iter()
        .filter(|&it| !sprite[it].is_null())
    {
        value[key] = sprite[key].clone();
    }
    value
}
