//! How a game finds the parts of a level in its scene.

use std::{collections::BTreeMap, ops::Range, sync::Arc};

use light2d_core::{OccluderId, Sprite, Tile, TileLayer, internal::Parent};

use crate::{Scene, batches::Batch};

/// An object of a Tiled map or an entity of an LDtk level, such as a place to start from.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LevelObject {
    /// Its name. That of an entity is its field `name`.
    pub name: String,
    /// Its class, or its kind of entity.
    pub class: String,
    /// The point of the world that its editor gives as its position.
    pub position: [f32; 2],
    /// Its width and height.
    pub size: [f32; 2],
    /// The name and the value of each property or field. A value that is no text is written as JSON.
    pub properties: Vec<(String, String)>,
}

#[derive(Debug, Default)]
pub(crate) struct Names {
    pub(super) bounds: Option<[[f32; 2]; 2]>,
    /// The names of each layer and of its groups, and the batches that it became.
    pub(super) layers: Vec<(Vec<Arc<str>>, Range<usize>)>,
    /// The name of each set, and its tiles by their ids.
    pub(super) tiles: Vec<(String, BTreeMap<u32, Tile>)>,
    pub(super) occluders: Vec<(String, OccluderId)>,
    pub(super) objects: Vec<LevelObject>,
    /// The index of the level's first light, and the place of each from there on.
    pub(super) first_light: usize,
    pub(super) light_places: Vec<Arc<str>>,
}

impl Names {
    pub fn is_there(&self) -> bool {
        self.bounds.is_some()
    }

    /// The number and the name of the layer that a batch is of, if it is of the level.
    pub fn layer_of(&self, batch: usize) -> Option<(usize, &str)> {
        let number = self.layers.partition_point(|it| it.1.end <= batch);
        Some((number, self.layers.get(number)?.0.last().map_or("", |name| name)))
    }

    pub fn move_by(&mut self, parent: &Parent) {
        self.bounds = self.bounds.map(|corners| corners.map(|corner| parent.point(corner)));
        self.objects.iter_mut().for_each(|object| object.position = parent.point(object.position));
    }

    pub fn place_of_light(&self, index: usize) -> Option<&str> {
        Some(self.light_places.get(index.checked_sub(self.first_light)?)?)
    }
}

impl Scene {
    /// The top left and the bottom right corner of its level, if it has one.
    pub fn level_bounds(&self) -> Option<[[f32; 2]; 2]> {
        self.level.bounds
    }

    /// The names of its level's layers that have art, for the editor.
    #[doc(hidden)]
    pub fn level_layer_names(&self) -> std::collections::BTreeSet<&str> {
        self.level
            .layers
            .iter()
            .flat_map(|it| &it.0)
            .map(|it| &**it)
            .filter(|it| !it.is_empty())
            .collect()
    }

    /// Those of its level's objects and entities that have a name, a class or properties.
    pub fn level_objects(&self) -> &[LevelObject] {
        &self.level.objects
    }

    /// As [`tile_layers_mut`](Self::tile_layers_mut), for the level's layers that have this name or are in a group of it.
    /// One of LDtk's is as many as its tiles are stacked high.
    pub fn level_layers_mut(
        &mut self,
        name: &str,
    ) -> impl Iterator<Item = (&mut TileLayer, &mut Vec<Sprite>)> {
        let named = self.level.layers.iter().filter(|it| it.0.iter().any(|own| **own == *name));
        let ranges: Vec<_> = named.map(|it| it.1.clone()).collect();
        self.batches.iter_mut().enumerate().filter_map(move |(index, batch)| match batch {
            Batch::Tiles(layer, sprites) if ranges.iter().any(|it| it.contains(&index)) => {
                Some((layer, sprites))
            }
            _ => None,
        })
    }

    /// What to put in one of those layers for the tile with an id in the set of a name, if that set is in use.
    pub fn level_tile(&self, set: &str, id: u32) -> Option<Tile> {
        self.level.tiles.iter().filter(|it| it.0 == set).find_map(|it| it.1.get(&id).copied())
    }

    /// All that [`level_tile`](Self::level_tile) can give, each with the name of its set and its id, for adapters.
    #[doc(hidden)]
    pub fn level_tiles(&self) -> impl Iterator<Item = (&str, u32, Tile)> {
        let sets = self.level.tiles.iter();
        sets.flat_map(|(set, tiles)| tiles.iter().map(|(&id, &tile)| (set.as_str(), id, tile)))
    }

    /// The name and the id of each of the level's occluders, for adapters.
    #[doc(hidden)]
    pub fn level_occluder_names(&self) -> impl Iterator<Item = (&str, OccluderId)> {
        self.level.occluders.iter().map(|(name, id)| (&**name, *id))
    }

    /// The ids in its [set](Self::occluder_set_mut) of the level's occluders that have this name, or this word to `join`.
    /// Those with neither have the name `""`.
    pub fn level_occluders(&self, name: &str) -> Vec<OccluderId> {
        self.level.occluders.iter().filter(|it| it.0 == name).map(|it| it.1).collect()
    }
}
