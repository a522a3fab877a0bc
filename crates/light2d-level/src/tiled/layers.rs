//! Reads layers, and folds groups into them.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use anyhow::{Context, Result, ensure};
use glam::{DAffine2, DVec2, DVec4, I64Vec2, UVec2};
use light2d_core::{Blend, Tile};

use super::{
    Reader,
    data::{Encoding, decode},
    format,
    tile_sets::Table,
};
use crate::{
    Content, Layer, Object, Picture, TileKind, limits::MAX_DEPTH, model::parse_color,
    property::weight,
};

/// Tiled measures an infinite map in squares of this many cells.
const CHUNK: i64 = 16;
/// An infinite layer whose parts lie far apart is cut into squares of this many cells.
const BLOCK: i64 = 256;

/// A rectangle of cells, as the file has it.
struct Piece {
    start: I64Vec2,
    size: [u32; 2],
    tiles: Vec<Tile>,
}

impl Piece {
    /// The cells that have a tile.
    fn filled(&self) -> impl Iterator<Item = (I64Vec2, Tile)> {
        let columns = i64::from(self.size[0]);
        let filled = (0..).zip(self.tiles.iter().copied()).filter(|it| it.1 != Tile::EMPTY);
        filled.map(move |(index, tile)| {
            (self.start + I64Vec2::new(index % columns, index / columns), tile)
        })
    }
}

impl Reader<'_, '_> {
    /// Adds a layer, or those of a group, to the level.
    pub(super) fn layer(
        &mut self,
        mut saved: format::Layer,
        group: &Layer,
        table: &Table,
        folder: &Arc<Path>,
    ) -> Result<()> {
        let names =
            group.names.iter().cloned().chain([std::mem::take(&mut saved.name).into()]).collect();
        let mut layer = Layer { names, ..group.clone() };
        let (place, children) = (layer.place(), std::mem::take(&mut saved.layers));
        let mut read = || {
            ensure!(
                layer.names.len() <= MAX_DEPTH,
                "groups may be nested at most {MAX_DEPTH} deep"
            );
            self.budgets.layers.spend(1)?;
            self.budgets
                .inherited
                .spend(weight(&layer.properties) + (place.len() + layer.class.len()) as u64)?;
            self.style(&mut layer, &mut saved, folder)?;
            if saved.kind != "group" {
                self.extent.add_offset(layer.to_level.translation);
            }
            match &*saved.kind {
                "tilelayer" => self.tile_layer(&mut saved, &layer, table)?,
                "objectgroup" => {
                    if saved.draworder.as_deref() != Some("index") {
                        saved.objects.sort_by(|one, other| one.y.total_cmp(&other.y));
                    }
                    let objects = self.objects(
                        std::mem::take(&mut saved.objects),
                        table,
                        folder,
                        Some(&place),
                    )?;
                    self.level
                        .layers
                        .push(Layer { content: Content::Objects(objects), ..layer.clone() });
                }
                "imagelayer" => self.image_layer(&saved, &layer, folder)?,
                "group" => {}
                other => self
                    .level
                    .skip(format!("a layer of the type {other:?} is not read"), || place.clone()),
            }
            Ok(())
        };
        read().context(place)?;
        children.into_iter().try_for_each(|child| self.layer(child, &layer, table, folder))
    }

    /// Adds what every kind of layer has to what its group gave it.
    fn style(
        &mut self,
        layer: &mut Layer,
        saved: &mut format::Layer,
        folder: &Arc<Path>,
    ) -> Result<()> {
        layer.properties.extend(self.classes.all(
            &saved.class,
            saved.properties.take(),
            folder,
            &mut self.budgets.inherited,
        )?);
        if !saved.class.is_empty() {
            layer.class = std::mem::take(&mut saved.class);
        }
        layer.is_visible &= saved.visible != Some(false);
        let tint = saved.tintcolor.as_deref().map_or(Ok([255; 4]), parse_color)?;
        layer.color *= DVec4::from(tint.map(f64::from)) / 255.0;
        layer.color.w *= saved.opacity.unwrap_or(1.0).clamp(0.0, 1.0);
        // An image layer once had its offset as x and y.
        let [x, y] = [saved.x, saved.y].map(|it| it.filter(|_| saved.kind == "imagelayer"));
        layer.to_level.translation +=
            DVec2::new(saved.offsetx.or(x).unwrap_or(0.0), saved.offsety.or(y).unwrap_or(0.0));
        layer.parallax *=
            DVec2::new(saved.parallaxx.unwrap_or(1.0), saved.parallaxy.unwrap_or(1.0));
        match saved.mode.as_deref() {
            None | Some("normal") => {}
            Some("add") => layer.blend = Blend::Add,
            Some("multiply") => layer.blend = Blend::Multiply,
            Some(other) => self
                .level
                .skip(format!("the blend mode {other:?} is drawn as the normal one"), || {
                    layer.place()
                }),
        }
        Ok(())
    }

    fn image_layer(&mut self, saved: &format::Layer, layer: &Layer, folder: &Path) -> Result<()> {
        let Some(image) = saved.image.as_ref().filter(|it| !it.is_empty()) else { return Ok(()) };
        let (image, size) = self.image(folder, image, [saved.imagewidth, saved.imageheight])?;
        let tile = self.level.add_picture(TileKind {
            image: Some(image),
            region: [0, 0, size.x, size.y],
            ..TileKind::default()
        });
        let transparent = saved.transparentcolor.as_deref().map(parse_color).transpose()?;
        let set = self.level.sets.len() - 1;
        self.level.sets[set].transparent_color =
            transparent.map(|[red, green, blue, _]| [red, green, blue]);
        let picture = Picture {
            repeats: [saved.repeatx, saved.repeaty],
            ..Picture::new(tile, DAffine2::IDENTITY)
        };
        self.level.layers.push(Layer {
            content: Content::Objects(vec![Object::showing(picture)]),
            ..layer.clone()
        });
        Ok(())
    }

    fn tile_layer(
        &mut self,
        saved: &mut format::Layer,
        layer: &Layer,
        table: &Table,
    ) -> Result<()> {
        let encoding =
            Encoding { name: saved.encoding.as_deref(), compression: saved.compression.as_deref() };
        let pieces = if self.is_infinite || saved.chunks.is_some() {
            let chunk = |chunk: format::Chunk| {
                let start = I64Vec2::new(chunk.x.into(), chunk.y.into());
                let piece =
                    self.piece(chunk.data, encoding, (start, [chunk.width, chunk.height]), table);
                piece.with_context(|| format!("the chunk at {}, {}", start.x, start.y))
            };
            let chunks =
                saved.chunks.take().into_iter().flatten().map(chunk).collect::<Result<Vec<_>>>()?;
            self.gather(&chunks)?
        } else {
            let size = saved.width.zip(saved.height).context("it has no `width` or no `height`")?;
            vec![self.piece(
                saved.data.take().context("it has no `data`")?,
                encoding,
                (I64Vec2::ZERO, size.into()),
                table,
            )?]
        };
        for Piece { start, size, tiles } in pieces.into_iter().filter(|it| !it.tiles.is_empty()) {
            self.budgets.layers.spend(1)?;
            self.budgets.inherited.spend(weight(&layer.properties))?;
            let overlap =
                || tiles.iter().filter_map(|it| it.number()).any(|it| self.sticks_out(it));
            let overlap = self.geometry.is_reordered() && overlap();
            let content = Content::Cells(self.geometry.cells(start, size, tiles, overlap));
            self.level.layers.push(Layer { content, ..layer.clone() });
        }
        Ok(())
    }

    fn sticks_out(&self, kind: u32) -> bool {
        let kind = &self.level.kinds[kind as usize];
        self.geometry.is_sheared()
            || kind.size().max_element() > self.geometry.cell.min_element()
            || self.level.sets[kind.set].offset != DVec2::ZERO
    }

    fn piece(
        &mut self,
        data: format::Data,
        encoding: Encoding<'_>,
        (start, size): (I64Vec2, [u32; 2]),
        table: &Table,
    ) -> Result<Piece> {
        self.budgets.cells.spend(UVec2::from(size).as_u64vec2().element_product())?;
        let mut last = (0, Tile::EMPTY);
        let tile = |(index, id): (usize, u32)| {
            if id != last.0 {
                let place = || {
                    format!("column {}, row {}", index % size[0] as usize, index / size[0] as usize)
                };
                last = (id, self.tile(table, id, self.geometry.is_hexagonal).with_context(place)?);
            }
            Ok(last.1)
        };
        Ok(Piece {
            start,
            size,
            tiles: decode(data, encoding, size)?
                .into_iter()
                .enumerate()
                .map(tile)
                .collect::<Result<_>>()?,
        })
    }

    /// Puts the chunks of an infinite layer into one rectangle, or into many if that would be mostly empty.
    fn gather(&mut self, chunks: &[Piece]) -> Result<Vec<Piece>> {
        let filled = || chunks.iter().flat_map(Piece::filled);
        let widen = |bounds: &mut Option<[I64Vec2; 2]>, cell: I64Vec2| {
            let start = cell.div_euclid(I64Vec2::splat(CHUNK)) * CHUNK;
            *bounds = Some(bounds.map_or([start, start + CHUNK], |[min, max]| {
                [min.min(start), max.max(start + CHUNK)]
            }));
        };
        let mut whole = None;
        filled().for_each(|(cell, _)| widen(&mut whole, cell));
        let Some(whole @ [min, max]) = whole else { return Ok(Vec::new()) };
        self.extent.add_cells(whole);

        let saved: u64 = chunks.iter().map(|it| it.tiles.len() as u64).sum();
        let is_sparse = (max - min).as_dvec2().element_product() > (4 * saved + (1 << 20)) as f64;
        let block_of = |cell: I64Vec2| {
            if is_sparse { [cell.y, cell.x].map(|it| it.div_euclid(BLOCK)) } else { [0; 2] }
        };
        let mut blocks = BTreeMap::new();
        filled().for_each(|(cell, _)| widen(blocks.entry(block_of(cell)).or_default(), cell));
        // The chunks have been counted, and these take their place.
        let area = |[min, max]: [I64Vec2; 2]| (max - min).element_product() as u64;
        self.budgets.cells.spend(
            blocks.values().copied().flatten().map(area).sum::<u64>().saturating_sub(saved),
        )?;
        let empty = |(key, bounds): (_, Option<_>)| {
            let bounds @ [start, end] = bounds?;
            Some((
                key,
                Piece {
                    start,
                    size: (end - start).as_uvec2().into(),
                    tiles: vec![Tile::EMPTY; area(bounds) as usize],
                },
            ))
        };
        let mut pieces: BTreeMap<_, _> = blocks.into_iter().filter_map(empty).collect();
        for (cell, tile) in filled() {
            pieces.entry(block_of(cell)).and_modify(|piece| {
                let within = cell - piece.start;
                piece.tiles[(within.y * i64::from(piece.size[0]) + within.x) as usize] = tile;
            });
        }
        Ok(pieces.into_values().collect())
    }
}
