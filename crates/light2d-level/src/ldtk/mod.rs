//! Reads LDtk's projects.

mod entities;
mod format;
mod levels;
mod stacks;
mod tile_sets;

use std::{
    collections::{HashMap, HashSet},
    path::Path,
    sync::Arc,
};

use anyhow::{Context, Result, bail, ensure};
use glam::{DVec2, UVec2};
use light2d_core::Tile;

use crate::{
    Level, Options, Properties,
    files::{Source, folder_of, parse_json, resolve},
    limits::Budgets,
};

/// The pixels between the levels of a world that is only a row or a column of them.
const GAP: f64 = 32.0;

struct Reader<'a, 'f> {
    source: &'a mut Source<'f>,
    /// That of the project. The paths in the files of its levels are relative to it too.
    folder: Arc<Path>,
    level: Level,
    budgets: Budgets,
    /// The fields that some level has set to true.
    switched_on: HashSet<String>,
    /// These three are by their uids. A layer comes with its properties, and the tile for each of its values.
    atlases: HashMap<i64, tile_sets::Atlas>,
    layers: HashMap<i64, (format::LayerDefinition, Properties, HashMap<u32, Tile>)>,
    entities: HashMap<i64, format::EntityDefinition>,
}

pub(crate) fn read(
    text: String,
    path: &Path,
    options: &Options,
    source: &mut Source<'_>,
) -> Result<Level> {
    let project: format::Project = parse_json(&text)?;
    drop(text);
    let mut reader = Reader {
        source,
        folder: folder_of(path).into(),
        level: Level::default(),
        budgets: Budgets::default(),
        switched_on: HashSet::new(),
        atlases: HashMap::new(),
        layers: HashMap::new(),
        entities: project.defs.entities.into_iter().map(|it| (it.uid, it)).collect(),
    };
    for set in project.defs.tilesets {
        let place = format!("tile set {:?}", set.identifier);
        reader.tile_set(set).context(place)?;
    }
    let cell = project
        .defs
        .layers
        .iter()
        .map(|it| it.grid_size)
        .max()
        .or(project.default_grid_size)
        .unwrap_or(16)
        .max(1);
    reader.level.cell = DVec2::splat(cell.into());
    for layer in project.defs.layers {
        let place = || format!("layer {:?}", layer.identifier);
        let values = reader.grid_values(&layer).with_context(place)?;
        let properties = reader.note(layer.doc.as_deref().unwrap_or_default(), place);
        reader.layers.insert(layer.uid, (layer, properties, values));
    }

    let mut worlds = project.worlds;
    if worlds.is_empty() {
        worlds.push(format::World {
            identifier: "World".into(),
            world_layout: project.world_layout,
            levels: project.levels,
        });
    }
    let world = reader.choose(worlds, options)?;
    let row = match world.world_layout.as_deref() {
        Some("LinearHorizontal") => Some(DVec2::X),
        Some("LinearVertical") => Some(DVec2::Y),
        _ => None,
    };
    let (mut next, mut bounds) = (DVec2::ZERO, [DVec2::INFINITY, DVec2::NEG_INFINITY]);
    for saved in world.levels {
        let size = UVec2::new(saved.px_wid, saved.px_hei).as_dvec2();
        let start = if row.is_some() { next } else { DVec2::new(saved.world_x, saved.world_y) };
        next += row.unwrap_or_default() * (size + GAP);
        bounds = [bounds[0].min(start), bounds[1].max(start + size)];
        match saved.external_rel_path.as_ref().filter(|_| saved.layer_instances.is_none()) {
            Some(relative) => {
                let path = resolve(&reader.folder, relative);
                let saved = reader.source.text(&path).and_then(|text| parse_json(&text));
                saved
                    .and_then(|it| reader.add_level(it, start))
                    .with_context(|| path.display().to_string())?;
            }
            None => reader.add_level(saved, start)?,
        }
    }

    Ok(Level { bounds, ..reader.level })
}

impl Reader<'_, '_> {
    /// The world that the options ask for, with only the levels that they ask for. It has at least one.
    fn choose(
        &mut self,
        mut worlds: Vec<format::World>,
        options: &Options,
    ) -> Result<format::World> {
        let index = match &options.name {
            Some(name) => {
                let has_level =
                    |world: &format::World| world.levels.iter().any(|it| it.identifier == *name);
                if let Some(index) = worlds.iter().position(has_level) {
                    let mut world = worlds.swap_remove(index);
                    world.levels.retain(|it| it.identifier == *name);
                    return Ok(world);
                }
                let Some(index) = worlds.iter().position(|it| it.identifier == *name) else {
                    let levels = worlds.iter().flat_map(|it| &it.levels).map(|it| &*it.identifier);
                    let names: Vec<_> =
                        worlds.iter().map(|it| &*it.identifier).chain(levels).take(40).collect();
                    bail!(
                        "it has no world or level called {name:?}, but it has {}",
                        names.join(", ")
                    );
                };
                index
            }
            None => {
                if let Some(second) = worlds.get(1) {
                    self.level
                        .skip("only the first world is read, unless another is named", || {
                            format!("world {:?}", second.identifier)
                        });
                }
                0
            }
        };
        let mut world = worlds.swap_remove(index);
        let nearest =
            world.levels.iter().map(|it| it.world_depth).min_by_key(|it| it.unsigned_abs());
        let depth = options
            .depth
            .or(nearest)
            .with_context(|| format!("the world {:?} has no levels", world.identifier))?;
        if let Some(other) = world
            .levels
            .iter()
            .find(|it| it.world_depth != depth)
            .filter(|_| options.depth.is_none())
        {
            let what = format!(
                "only the levels at depth {depth} are read, unless another depth or level is asked for"
            );
            self.level.skip(what, || format!("level {:?}", other.identifier));
        }
        world.levels.retain(|it| it.world_depth == depth);
        ensure!(
            !world.levels.is_empty(),
            "the world {:?} has no levels at depth {depth}",
            world.identifier
        );
        Ok(world)
    }
}
