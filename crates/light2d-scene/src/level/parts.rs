//! The keys of each part of a level: its own properties, with those that the scene file adds.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::Arc,
};

use anyhow::{Context, Result, bail};
use light2d_level::{Content, Layer, Level, Object};

use super::keys::{Keys, known_class};
use crate::format;

/// Each kind of thing that was left out of a level, with the first place that it was found in.
#[derive(Debug, Default)]
pub(super) struct Skipped(pub BTreeMap<String, String>);

impl Skipped {
    /// So many are kept, since each may quote the level.
    const MOST: usize = 100;

    pub fn add(&mut self, what: impl Into<String>, place: impl FnOnce() -> String) {
        if self.0.len() < Self::MOST {
            self.0.entry(what.into()).or_insert_with(place);
        }
    }
}

pub(super) struct Parts<'a> {
    pub level: &'a Level,
    /// Those of each set, which lie over those of the whole level.
    sets: Vec<Keys>,
    /// Those of each kind of tile.
    kinds: Vec<Keys>,
    all: Keys,
    layers: BTreeMap<String, Keys>,
    objects: BTreeMap<String, Keys>,
}

impl<'a> Parts<'a> {
    /// `all` are the keys that the map itself has for all its art.
    pub fn new(
        level: &'a Level,
        all: Keys,
        file: &format::Level,
        folder: &Arc<Path>,
        skipped: &mut Skipped,
    ) -> Result<Self> {
        let all = all.under(&Keys::of_file(&file.all, folder).context("level.all")?);
        let set_names = || level.sets.iter().map(|it| &*it.name);
        let added = named(&file.tile_sets, set_names(), folder).context("level.tile_sets")?;
        let sets = level.sets.iter().map(|set| {
            let own = Keys::of_part(&set.class, &set.properties, &mut |what| {
                skipped.add(what, || format!("tile set {:?}", set.name))
            });
            added.get(&set.name).into_iter().fold(all.clone().under(&own), Keys::under)
        });
        let sets = sets.collect();

        let objects = level.layers.iter().flat_map(|layer| match &layer.content {
            Content::Objects(objects) => &objects[..],
            Content::Cells(_) => &[],
        });
        let layer_names = level.layers.iter().flat_map(|it| &it.names).map(|it| &**it);
        let mut parts = Self {
            level,
            sets,
            kinds: Vec::new(),
            all,
            layers: named(&file.layers, layer_names, folder).context("level.layers")?,
            objects: named(&file.objects, objects.flat_map(|it| [&*it.class, &*it.name]), folder)
                .context("level.objects")?,
        };
        let own = |(number, kind): (usize, &light2d_level::TileKind)| {
            Keys::of_part(&kind.class, &kind.properties, &mut |what| {
                skipped.add(what, || parts.place_of_kind(number))
            })
        };
        parts.kinds = level.kinds.iter().enumerate().map(own).collect();

        check_names(file.tiles.keys(), set_names()).context("level.tiles")?;
        for (set, tiles) in &file.tiles {
            let kinds =
                || level.kinds.iter().enumerate().filter(|it| level.sets[it.1.set].name == *set);
            let ids: Vec<_> =
                kinds().map(|it| it.1.id.map(|id| id.to_string()).unwrap_or_default()).collect();
            let names = ids.iter().map(String::as_str).chain(kinds().map(|it| &*it.1.class));
            let added =
                named(tiles, names, folder).with_context(|| format!("level.tiles.{set}"))?;
            for ((number, kind), id) in kinds().zip(&ids) {
                let own = std::mem::take(&mut parts.kinds[number]);
                parts.kinds[number] = [&kind.class, id]
                    .into_iter()
                    .filter_map(|it| added.get(it))
                    .fold(own, Keys::under);
            }
        }
        Ok(parts)
    }

    pub fn place_of_kind(&self, number: usize) -> String {
        let kind = &self.level.kinds[number];
        match (kind.id, &kind.image) {
            (Some(id), _) => format!("tile {id} of {:?}", self.level.sets[kind.set].name),
            (None, Some(image)) => format!("its picture from {}", image.display()),
            (None, None) => "its colour".into(),
        }
    }

    pub fn of_layer(&self, layer: &Layer, skipped: &mut Skipped) -> Keys {
        let own = Keys::of_layer(&layer.class, &layer.properties, &mut |what| {
            skipped.add(what, || layer.place())
        });
        layer.names.iter().filter_map(|name| self.layers.get(&**name)).fold(own, Keys::under)
    }

    /// Whether a kind has no keys but those of its set.
    pub fn is_plain(&self, kind: usize) -> bool {
        self.kinds[kind].0.is_empty()
    }

    /// Those of a tile in a layer, and then of the `object` that shows it.
    pub fn of_tile(&self, kind: Option<usize>, layer: &Keys, object: &Keys) -> Keys {
        let set = kind.map_or(&self.all, |kind| &self.sets[self.level.kinds[kind].set]);
        let mut keys = [Some(layer), kind.map(|kind| &self.kinds[kind]), Some(object)]
            .into_iter()
            .flatten()
            .fold(set.clone(), Keys::under);
        // A layer of scenery can use the tiles of walls and torches.
        for key in ["solid", "light"]
            .into_iter()
            .filter(|key| layer.switch(key) == Some(false) && !object.0.contains_key(*key))
        {
            keys.0.insert(key.into(), false.into());
        }
        keys
    }

    /// An object's own. One with no class takes that of its layer, and one in a solid layer takes an occluder's keys.
    pub fn of_object(
        &self,
        object: &Object,
        class_of_layer: &str,
        place: &dyn Fn() -> String,
        skipped: &mut Skipped,
    ) -> Keys {
        let skip = &mut |what| skipped.add(what, place);
        let mut own = match known_class(class_of_layer).filter(|_| object.class.is_empty()) {
            None => Keys::of_part(&object.class, &object.properties, skip),
            inherited => Keys::of_member(inherited, false, &object.properties, skip),
        };
        if let Some(class) = known_class(&object.name)
            .filter(|&it| own.0.is_empty() && !self.objects.contains_key(it))
        {
            skip(format!("an object that is only named `{class}` is none: give it that class"));
        }
        if object.picture.is_none() && matches!(known_class(&object.class), Some("light" | "sun")) {
            own.0.entry("solid").or_insert(false.into());
        }
        [&object.class, &object.name]
            .into_iter()
            .filter_map(|it| self.objects.get(it))
            .fold(own, Keys::under)
    }
}

/// Reads the keys that a scene file has for each name.
fn named<'a>(
    file: &BTreeMap<String, format::Properties>,
    known: impl Iterator<Item = &'a str>,
    folder: &Arc<Path>,
) -> Result<BTreeMap<String, Keys>> {
    check_names(file.keys(), known)?;
    file.iter()
        .map(|(name, keys)| {
            Ok((name.clone(), Keys::of_file(keys, folder).with_context(|| format!("{name:?}"))?))
        })
        .collect()
}

fn check_names<'a, 'b>(
    mut names: impl ExactSizeIterator<Item = &'b String>,
    known: impl Iterator<Item = &'a str>,
) -> Result<()> {
    const MOST_LISTED: usize = 20;
    let known: BTreeSet<_> = known
        .filter(|it| !it.is_empty())
        .take(if names.len() == 0 { 0 } else { usize::MAX })
        .collect();
    let Some(name) = names.find(|it| !known.contains(it.as_str())) else { return Ok(()) };
    let listed: Vec<_> = known.iter().take(MOST_LISTED).map(|it| format!("{it:?}")).collect();
    let more = if known.len() > MOST_LISTED { " and more" } else { "" };
    bail!(
        "the level has none called {name:?}, but it has {}{more}",
        if listed.is_empty() { "no others either".into() } else { listed.join(", ") }
    )
}
