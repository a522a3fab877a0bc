//! Reads Tiled's maps, in XML and in JSON.

mod classes;
mod data;
mod extent;
mod format;
mod geometry;
mod layers;
mod objects;
mod tile_sets;
mod xml;

use std::{
    collections::{BTreeMap, HashMap},
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, anyhow, ensure};
use classes::Classes;
use extent::Extent;
use geometry::Geometry;
use glam::{DVec2, I64Vec2};
use serde::de::DeserializeOwned;

use crate::{
    Layer, Level, Options,
    files::{Source, folder_of, parse_json},
    limits::{Budgets, MAX_DEPTH},
    model::parse_color,
};

struct Reader<'a, 'f> {
    source: &'a mut Source<'f>,
    level: Level,
    budgets: Budgets,
    classes: Classes,
    geometry: Geometry,
    is_infinite: bool,
    extent: Extent,
    /// By the index of their set.
    numberings: BTreeMap<usize, tile_sets::Numbering>,
    /// The kinds that are turned copies of others.
    turned: HashMap<(u32, u32, bool), u32>,
    external_sets: HashMap<PathBuf, usize>,
    templates: HashMap<PathBuf, objects::Traits>,
    /// The files that are being read, each named by the one before.
    open: Vec<PathBuf>,
}

pub(crate) fn read(
    text: String,
    path: &Path,
    options: &Options,
    source: &mut Source<'_>,
) -> Result<Level> {
    ensure!(
        options.name.is_none() && options.depth.is_none(),
        "a Tiled map is one level, so there is none to choose by name or depth"
    );
    let map: format::Map = parse(text, "map")?;
    let classes = match &options.project {
        Some(path) => {
            let project = source.text(path).and_then(|text| parse_json(&text));
            Classes::new(project.with_context(|| format!("its project {}", path.display()))?, path)
        }
        None => Classes::new(format::Project::default(), path),
    };
    let (geometry, folder) = (Geometry::new(&map)?, Arc::from(folder_of(path)));
    let mut reader = Reader {
        source,
        level: Level::default(),
        budgets: Budgets::default(),
        classes,
        geometry,
        is_infinite: map.infinite,
        extent: Extent::default(),
        numberings: BTreeMap::new(),
        turned: HashMap::new(),
        external_sets: HashMap::new(),
        templates: HashMap::new(),
        open: Vec::new(),
    };
    if !map.infinite {
        reader.extent.add_cells([I64Vec2::ZERO, I64Vec2::new(map.width.into(), map.height.into())]);
    }
    let table = reader.table(map.tilesets, &folder)?;
    let root = Layer {
        parallax_origin: DVec2::new(map.parallaxoriginx, map.parallaxoriginy),
        ..Layer::default()
    };
    map.layers.into_iter().try_for_each(|layer| reader.layer(layer, &root, &table, &folder))?;
    Ok(Level {
        bounds: reader.extent.bounds(&geometry),
        cell: geometry.cell,
        is_isometric: matches!(
            map.orientation,
            format::Orientation::Isometric | format::Orientation::Staggered
        ),
        background: map
            .backgroundcolor
            .as_deref()
            .map(parse_color)
            .transpose()
            .context("its `backgroundcolor`")?,
        properties: reader.classes.all(
            &map.class,
            map.properties,
            &folder,
            &mut reader.budgets.inherited,
        )?,
        ..reader.level
    })
}

impl Reader<'_, '_> {
    /// Has `read` take a file that another one names, with its folder. In XML, `root` is its outermost element.
    fn open<T: DeserializeOwned, U>(
        &mut self,
        path: &Path,
        root: &str,
        read: impl FnOnce(&mut Self, T, &Arc<Path>) -> Result<U>,
    ) -> Result<U> {
        // The depth catches a circle in which the same file has ever longer names.
        ensure!(
            !self.open.iter().any(|it| it == path) && self.open.len() < MAX_DEPTH / 4,
            "{} is a part of itself: templates and tile sets name each other in a circle",
            path.display()
        );
        self.open.push(path.into());
        let saved = self.source.text(path).and_then(|text| parse(text, root));
        let result = saved.and_then(|saved| read(self, saved, &folder_of(path).into()));
        self.open.pop();
        result.with_context(|| path.display().to_string())
    }
}

/// It takes the text, so that a large one is freed before its tiles are unpacked.
fn parse<T: DeserializeOwned>(text: String, root: &str) -> Result<T> {
    if !text.trim_start().starts_with('<') {
        return parse_json(&text);
    }
    serde_path_to_error::deserialize(xml::to_json(&text, root)?).map_err(|error| anyhow!("{error}"))
}
