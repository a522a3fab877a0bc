//! Reads tile sets and the values of IntGrids, and finds the tile for a part of an image.

use std::{
    collections::{HashMap, HashSet},
    path::Path,
    sync::Arc,
};

use anyhow::{Context, Result, ensure};
use glam::UVec2;
use light2d_core::{Tile, limits::MAX_SIDE};
use serde_json::{Map, Value};

use super::{Reader, format};
use crate::{Properties, Property, TileKind, TileSet, files::resolve, model::parse_color};

/// An IntGrid's value is solid if it or its group is called one of these, or the plural of one.
const SOLID_NAMES: [&str; 3] = ["solid", "wall", "occluder"];

/// What the reader keeps of a set.
pub(super) struct Atlas {
    set: usize,
    image: Option<Arc<Path>>,
    size: UVec2,
    pub tile_size: u32,
    /// The kind for each region: those of the grid, and any other that has been asked for.
    kinds: HashMap<[u32; 4], u32>,
}

impl Reader<'_, '_> {
    pub(super) fn tile_set(&mut self, saved: format::TileSet) -> Result<()> {
        let (tile_size, set, first) =
            (saved.tile_grid_size, self.level.sets.len(), self.level.kinds.len());
        let image = saved.rel_path.as_ref().map(|it| Arc::<Path>::from(resolve(&self.folder, it)));
        let saved_size = UVec2::new(saved.px_wid, saved.px_hei);
        let size = image
            .as_ref()
            .and_then(|it| self.source.files.image_size(it))
            .map_or(saved_size, UVec2::from);
        ensure!(
            tile_size >= 1
                && [tile_size, saved.padding, saved.spacing, size.max(saved_size).max_element()]
                    .iter()
                    .all(|&it| it <= MAX_SIDE),
            "its tiles must have a size, and they, their padding, their spacing and their image may measure at most {MAX_SIDE}"
        );
        let grid = Some(([tile_size; 2], saved.padding, saved.spacing));
        self.level.sets.push(TileSet {
            name: saved.identifier.clone(),
            grid,
            ..TileSet::default()
        });

        // LDtk numbers the tiles that the image cuts short too.
        let step = tile_size + saved.spacing;
        let counts = (saved_size.saturating_sub(UVec2::splat(2 * saved.padding)) + step - 1) / step;
        let count = if image.is_some() { counts.element_product() } else { 0 };
        self.budgets.kinds.spend(count.into())?;
        let mut atlas = Atlas { set, image, size, tile_size, kinds: HashMap::new() };
        for id in 0..count {
            let start = UVec2::new(id % counts.x, id / counts.x) * step + saved.padding;
            let region = [start.x, start.y, tile_size, tile_size];
            atlas.kinds.insert(region, self.level.kinds.len() as u32);
            self.level.kinds.push(TileKind { id: Some(id), ..atlas.kind(region) });
        }
        self.atlases.insert(saved.uid, atlas);

        let tags = saved
            .enum_tags
            .iter()
            .flat_map(|tag| tag.tile_ids.iter().map(|&id| (id, &tag.enum_value_id)));
        for (id, note) in tags
            .chain(saved.custom_data.iter().map(|it| (it.tile_id, &it.data)))
            .filter(|it| it.0 < count)
        {
            self.budgets.inherited.spend((size_of::<Property>() + note.len()) as u64)?;
            let properties = self.note(note, || format!("tile {id} of {:?}", saved.identifier));
            self.level.kinds[first + id as usize].properties.extend(properties);
        }
        Ok(())
    }

    /// The tile that shows a region of a set's image. It is empty if the set has no image.
    pub(super) fn tile(
        &mut self,
        uid: i64,
        region: [i64; 4],
        place: impl FnOnce() -> String,
    ) -> Result<Tile> {
        let atlas =
            self.atlases.get_mut(&uid).with_context(|| format!("no tile set has the uid {uid}"))?;
        if atlas.image.is_none() {
            let name = &self.level.sets[atlas.set].name;
            self.level.skip(
                format!("the tile set {name:?} has no image file, so its tiles are not drawn"),
                place,
            );
            return Ok(Tile::EMPTY);
        }
        ensure!(
            region.iter().all(|it| (0..=MAX_SIDE.into()).contains(it)),
            "{region:?} is no part of an image"
        );
        let region = region.map(|it| it as u32);
        if let Some(&known) = atlas.kinds.get(&region) {
            return Ok(Tile::new(known));
        }
        self.budgets.kinds.spend(1)?;
        self.level.kinds.push(atlas.kind(region));
        Ok(Tile::new(*atlas.kinds.entry(region).or_insert(self.level.kinds.len() as u32 - 1)))
    }

    /// Makes a set of an IntGrid's values, which has the layer's name. Returns the tile for each value.
    pub(super) fn grid_values(
        &mut self,
        layer: &format::LayerDefinition,
    ) -> Result<HashMap<u32, Tile>> {
        let is_solid = |name: &Option<String>| {
            name.as_ref().is_some_and(|name| {
                SOLID_NAMES.contains(&name.to_lowercase().trim_end_matches('s'))
            })
        };
        let (set, mut tiles) = (self.level.sets.len(), HashMap::new());
        if !layer.int_grid_values.is_empty() {
            self.level.sets.push(TileSet {
                name: layer.identifier.clone(),
                fills_cells: true,
                ..TileSet::default()
            });
        }
        self.budgets.kinds.spend(layer.int_grid_values.len() as u64)?;
        let solid_groups: HashSet<_> = layer
            .int_grid_values_groups
            .iter()
            .filter(|it| is_solid(&it.identifier))
            .map(|it| it.uid)
            .collect();
        for (order, value) in (1..).zip(&layer.int_grid_values) {
            let is_solid = is_solid(&value.identifier)
                || value.group_uid.is_some_and(|it| solid_groups.contains(&it));
            let id = value.value.unwrap_or(order);
            tiles.insert(id, Tile::new(self.level.kinds.len() as u32));
            self.level.kinds.push(TileKind {
                set,
                id: Some(id),
                class: value.identifier.clone().unwrap_or_default(),
                properties: Vec::from_iter(
                    is_solid.then(|| self.property("solid".into(), true.into())),
                ),
                color: Some(parse_color(&value.color)?),
                region: [0, 0, layer.grid_size.max(1), layer.grid_size.max(1)],
                ..TileKind::default()
            });
        }
        Ok(tiles)
    }

    /// The properties in a text that LDtk keeps for the author: the keys of a JSON object, or a word on each line that
    /// is set to true. Prose has none.
    pub(super) fn note(&mut self, text: &str, place: impl FnOnce() -> String) -> Properties {
        let text = &unescaped(text);
        let keys = if text.trim_start().starts_with('{') || text.contains("\":") {
            serde_json::from_str(text).unwrap_or_else(|error| {
                self.level.skip("a text that is not a JSON object in braces sets nothing", || {
                    format!("{}: {error}", place())
                });
                Map::new()
            })
        } else {
            let words =
                text.lines().map(str::trim).filter(|it| !it.is_empty() && !it.contains(' '));
            words.map(|word| (word.into(), Value::Bool(true))).collect()
        };
        keys.into_iter().map(|(name, value)| self.property(name, value)).collect()
    }

    pub(super) fn property(&self, name: String, value: Value) -> Property {
        Property { name, value, folder: self.folder.clone() }
    }
}

/// LDtk escapes line breaks and backslashes once more than JSON needs.
pub(super) fn unescaped(text: &str) -> String {
    Vec::from_iter(text.split(r"\\").map(|it| it.replace(r"\n", "\n"))).join("\\")
}

impl Atlas {
    /// What of a region lies inside the image. If nothing does, it is not drawn.
    fn kind(&self, [x, y, width, height]: [u32; 4]) -> TileKind {
        let size = UVec2::new(width, height).min(self.size.saturating_sub(UVec2::new(x, y)));
        let image = self.image.clone().filter(|_| size.min_element() > 0);
        TileKind {
            set: self.set,
            image,
            region: [x, y, size.x.max(1), size.y.max(1)],
            ..TileKind::default()
        }
    }
}
