//! Reads tile sets, and finds the tile that a global id means.

use std::{collections::BTreeMap, f64::consts::FRAC_PI_3, path::Path, sync::Arc};

use anyhow::{Context, Result, anyhow, ensure};
use glam::{DVec2, UVec2};
use light2d_core::{Tile, limits::MAX_SIDE};
use serde::Deserialize;
use serde_json::Value;

use super::{Reader, format};
use crate::{TileKind, TileSet, files::resolve, model::parse_color, property::weight};

/// The bits of a global id. On a grid of hexagons, the last two turn a tile by 60° and by 120°.
const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;
const TRANSPOSE: u32 = 1 << 29;
const TURN_TWICE: u32 = 1 << 28;

/// What the reader keeps of a set.
#[derive(Clone, Debug, Default)]
pub(super) struct Numbering {
    /// The index of its first kind, and how many were cut from its one image.
    first: u32,
    cut: u32,
    /// The kinds of a collection of images, whose ids may have gaps.
    collected: BTreeMap<u32, u32>,
    /// The point of a tile that an object's position gives, if the set says.
    pub alignment: Option<DVec2>,
}

impl Numbering {
    fn kind(&self, id: u32) -> Option<u32> {
        if id < self.cut { Some(self.first + id) } else { self.collected.get(&id).copied() }
    }
}

/// The sets that a file's global ids refer to: the first id and the index of each, in ascending order.
pub(super) type Table = Vec<(u32, usize)>;

impl Reader<'_, '_> {
    pub(super) fn table(
        &mut self,
        sets: Vec<format::TileSet>,
        folder: &Arc<Path>,
    ) -> Result<Table> {
        let mut table = Table::new();
        for saved in sets {
            let (first, name) = (saved.firstgid.unwrap_or(1), saved.name.clone());
            let set = match &saved.source {
                Some(source) => self.external_set(&resolve(folder, source))?,
                None => {
                    self.tile_set(saved, folder).with_context(|| format!("tile set {name:?}"))?
                }
            };
            table.push((first, set));
        }
        table.sort_unstable();
        Ok(table)
    }

    /// The tile that a global id means. `may_turn` is for the cells of a grid of hexagons.
    #[inline]
    pub(super) fn tile(&mut self, table: &Table, global: u32, may_turn: bool) -> Result<Tile> {
        let id = global & (TURN_TWICE - 1);
        if id == 0 {
            return Ok(Tile::EMPTY);
        }
        let &(first, set) = table[..table.partition_point(|it| it.0 <= id)]
            .last()
            .with_context(|| format!("no tile set has the id {id}"))?;
        let mut kind = self.numberings[&set].kind(id - first).with_context(|| {
            format!(
                "the id {id} means tile {} of the set {:?}, which has no such tile",
                id - first,
                self.level.sets[set].name
            )
        })?;
        let has = |bit| global & bit != 0;
        if may_turn && has(TRANSPOSE | TURN_TWICE) {
            kind = self.turned(
                kind,
                u32::from(has(TRANSPOSE)) + 2 * u32::from(has(TURN_TWICE)),
                true,
            )?;
        }
        Ok(Tile::new(kind)
            .with_flip_x(has(FLIP_X))
            .with_flip_y(has(FLIP_Y))
            .with_transpose(has(TRANSPOSE) && !may_turn))
    }

    /// A copy of a kind that is turned by so many sixths of a circle.
    fn turned(&mut self, kind: u32, sixths: u32, animates: bool) -> Result<u32> {
        if let Some(&known) = self.turned.get(&(kind, sixths, animates)) {
            return Ok(known);
        }
        let mut copy = TileKind {
            turn: f64::from(sixths) * FRAC_PI_3,
            ..self.level.kinds[kind as usize].clone()
        };
        self.budgets.kinds.spend(1)?;
        self.budgets.inherited.spend(weight(&copy.properties))?;
        let frames = copy.animation.iter().filter(|_| animates);
        copy.animation = frames
            .map(|&(shown, seconds)| Ok((self.turned(shown, sixths, false)?, seconds)))
            .collect::<Result<_>>()?;
        self.level.kinds.push(copy);
        Ok(*self
            .turned
            .entry((kind, sixths, animates))
            .or_insert(self.level.kinds.len() as u32 - 1))
    }

    fn external_set(&mut self, path: &Path) -> Result<usize> {
        if let Some(&known) = self.external_sets.get(path) {
            return Ok(known);
        }
        let set = self.open(path, "tileset", |reader, saved: format::TileSet, folder| {
            ensure!(
                saved.source.is_none(),
                "it names another tile set, and has no tiles of its own"
            );
            reader.tile_set(saved, folder)
        })?;
        Ok(*self.external_sets.entry(path.into()).or_insert(set))
    }

    fn tile_set(&mut self, saved: format::TileSet, folder: &Arc<Path>) -> Result<usize> {
        let (set, tiles) =
            (self.level.sets.len(), listed_tiles(saved.tiles, saved.tileproperties)?);
        let size = saved
            .tilewidth
            .zip(saved.tileheight)
            .context("it has no `tilewidth` or no `tileheight`")?;
        let (size, image) = (UVec2::from(size), saved.image.filter(|it| !it.is_empty()));
        let transparent = saved.transparentcolor.as_deref().map(parse_color).transpose()?;
        self.level.sets.push(TileSet {
            properties: self.classes.all(
                &saved.class,
                saved.properties,
                folder,
                &mut self.budgets.inherited,
            )?,
            name: saved.name,
            class: saved.class,
            grid: image.as_ref().map(|_| (size.into(), saved.margin, saved.spacing)),
            transparent_color: transparent.map(|[red, green, blue, _]| [red, green, blue]),
            fills_cells: saved.tilerendersize == "grid",
            keeps_aspect: saved.fillmode == "preserve-aspect-fit",
            offset: DVec2::new(saved.tileoffset.x, saved.tileoffset.y),
        });
        let first = self.level.kinds.len() as u32;
        let mut numbering = Numbering {
            first,
            alignment: alignment(&saved.objectalignment),
            ..Numbering::default()
        };
        if let Some(image) = image {
            let (image, whole) =
                self.image(folder, &image, [saved.imagewidth, saved.imageheight])?;
            numbering.cut = self.cut(set, &image, whole)?;
        }
        for tile in tiles.iter().filter(|it| it.id >= numbering.cut) {
            let Some(image) = tile.image.as_ref().filter(|it| !it.is_empty()) else { continue };
            let (image, whole) = self
                .image(folder, image, [tile.imagewidth, tile.imageheight])
                .with_context(|| format!("tile {}", tile.id))?;
            let region =
                [tile.x, tile.y, tile.width.unwrap_or(whole.x), tile.height.unwrap_or(whole.y)];
            self.budgets.kinds.spend(1)?;
            numbering.collected.insert(tile.id, self.level.kinds.len() as u32);
            self.level.kinds.push(TileKind {
                set,
                id: Some(tile.id),
                image: Some(image),
                region,
                ..TileKind::default()
            });
        }
        // Tiled keeps the details of tiles that were lost when an image shrank.
        for (kind, tile) in tiles.into_iter().filter_map(|it| Some((numbering.kind(it.id)?, it))) {
            let id = tile.id;
            self.describe(kind as usize, tile, &numbering, folder)
                .with_context(|| format!("tile {id}"))?;
        }
        self.numberings.insert(set, numbering);
        Ok(set)
    }

    /// The path and the size of an image. If it cannot be measured, the size is the one that was saved.
    pub(super) fn image(
        &mut self,
        folder: &Path,
        relative: &str,
        [width, height]: [Option<u32>; 2],
    ) -> Result<(Arc<Path>, UVec2)> {
        let path = resolve(folder, relative);
        let size = self
            .source
            .files
            .image_size(&path)
            .map(UVec2::from)
            .or(width.zip(height).map(UVec2::from));
        let size = size.with_context(|| format!("cannot read the image {}", path.display()))?;
        Ok((path.into(), size))
    }

    /// Adds the tiles of a set's one image, and returns how many there are.
    fn cut(&mut self, set: usize, image: &Arc<Path>, whole: UVec2) -> Result<u32> {
        let (size @ [width, height], margin, spacing) =
            self.level.sets[set].grid.unwrap_or_default();
        ensure!(
            width.min(height) >= 1
                && [width, height, margin, spacing, whole.x, whole.y]
                    .iter()
                    .all(|&it| it <= MAX_SIDE),
            "its tiles must have a size, and they, their margin, their spacing and their image may measure at most {MAX_SIDE}"
        );
        let step = UVec2::from(size) + spacing;
        let counts = (whole + spacing).saturating_sub(UVec2::splat(margin)) / step;
        self.budgets.kinds.spend(counts.element_product().into())?;
        let plain = TileKind { set, image: Some(image.clone()), ..TileKind::default() };
        self.level.kinds.extend((0..counts.element_product()).map(|id| {
            let start = UVec2::new(id % counts.x, id / counts.x) * step + margin;
            TileKind { id: Some(id), region: [start.x, start.y, width, height], ..plain.clone() }
        }));
        Ok(counts.element_product())
    }

    /// Gives a kind its class, its properties, its shapes and its animation.
    fn describe(
        &mut self,
        kind: usize,
        tile: format::Tile,
        numbering: &Numbering,
        folder: &Arc<Path>,
    ) -> Result<()> {
        let class = tile.kind.or(tile.class).unwrap_or_default();
        let properties =
            self.classes.all(&class, tile.properties, folder, &mut self.budgets.inherited)?;
        let shapes = tile.objectgroup.unwrap_or_default().objects;
        let shapes = self.objects(shapes, &Table::new(), folder, None)?.into();
        let frame = |frame: &format::Frame| {
            let shown = numbering.kind(frame.tileid).with_context(|| {
                format!("its animation shows tile {}, which the set does not have", frame.tileid)
            })?;
            // Tiled stops at a frame of no length. A year is as good.
            Ok((shown, if frame.duration == 0 { 3e7 } else { frame.duration as f32 / 1e3 }))
        };
        let animation = tile.animation.iter().map(frame).collect::<Result<_>>()?;
        let kind = &mut self.level.kinds[kind];
        (kind.class, kind.properties, kind.shapes, kind.animation) =
            (class, properties, shapes, animation);
        Ok(())
    }
}

/// The tiles that a set says something of, in either of the forms that JSON has had.
fn listed_tiles(tiles: Value, old_properties: Value) -> Result<Vec<format::Tile>> {
    let mut by_id = match tiles {
        Value::Null => serde_json::Map::new(),
        Value::Object(by_id) => by_id,
        list => {
            return serde_path_to_error::deserialize(list).map_err(|error| anyhow!("tiles{error}"));
        }
    };
    old_properties
        .as_object()
        .into_iter()
        .flatten()
        .for_each(|(id, _)| _ = by_id.entry(id).or_insert(serde_json::json!({})));
    let tile = |(id, tile): (String, Value)| {
        let tile = format::Tile::deserialize(tile).with_context(|| format!("tile {id}"))?;
        Ok(format::Tile {
            id: id.parse().with_context(|| format!("tile {id:?}"))?,
            properties: old_properties[&id].clone(),
            ..tile
        })
    };
    by_id.into_iter().map(tile).collect()
}

fn alignment(word: &str) -> Option<DVec2> {
    let words = [
        "topleft",
        "top",
        "topright",
        "left",
        "center",
        "right",
        "bottomleft",
        "bottom",
        "bottomright",
    ];
    words
        .iter()
        .position(|&it| it == word)
        .map(|index| DVec2::new((index % 3) as f64, (index / 3) as f64) / 2.0)
}
