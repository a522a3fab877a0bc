//! Reads one level's background and layers.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use glam::{DAffine2, DVec2, DVec4, UVec2};
use light2d_core::Tile;

use super::{
    Reader,
    entities::field_value,
    format,
    stacks::{Stacks, square_cells},
};
use crate::{
    Content, Layer, Object, Picture, TileKind, files::resolve, model::parse_color, property::weight,
};

impl Reader<'_, '_> {
    /// Adds a level whose top left corner is at `start`.
    pub(super) fn add_level(&mut self, mut saved: format::Level, start: DVec2) -> Result<()> {
        let size = UVec2::new(saved.px_wid, saved.px_hei).as_dvec2();
        let group = Layer {
            names: vec![saved.identifier.as_str().into()],
            to_level: DAffine2::from_translation(start),
            parallax_origin: start + size / 2.0,
            ..Layer::default()
        };
        self.background(&saved, &group).with_context(|| format!("level {:?}", saved.identifier))?;
        for field in std::mem::take(&mut saved.field_instances) {
            // A switch cannot be left empty, so one that is off does not undo another level's.
            if field.value == false && self.switched_on.contains(&field.identifier) {
                continue;
            }
            self.switched_on.extend((field.value == true).then(|| field.identifier.clone()));
            self.level.properties.push(
                self.property(
                    field.identifier,
                    field_value(field.value, self.level.cell.x, -start),
                ),
            );
        }
        let layers = saved.layer_instances.with_context(|| {
            format!("level {:?} has no layers, and names no file", saved.identifier)
        })?;
        let has_tiles =
            layers.iter().any(|it| !it.grid_tiles.is_empty() || !it.auto_layer_tiles.is_empty());
        for saved in layers.into_iter().rev() {
            let names = vec![group.names[0].clone(), saved.identifier.as_str().into()];
            let layer = Layer { names, ..group.clone() };
            let place = layer.place();
            self.layer(saved, layer, has_tiles).context(place)?;
        }
        Ok(())
    }

    /// Its colour and its image are a layer, so that light falls on them.
    fn background(&mut self, saved: &format::Level, group: &Layer) -> Result<()> {
        let (size, mut pictures) = (UVec2::new(saved.px_wid, saved.px_hei), Vec::new());
        self.budgets.kinds.spend(2)?;
        if let Some(color) = &saved.background {
            let kind = TileKind {
                color: Some(parse_color(color)?),
                region: [0, 0, size.x, size.y],
                ..TileKind::default()
            };
            pictures.push(Picture::new(self.level.add_picture(kind), DAffine2::IDENTITY));
        }
        if let (Some(path), Some(place)) = (&saved.bg_rel_path, &saved.background_place) {
            let (image, [x, y, width, height]) =
                (Some(resolve(&self.folder, path).into()), place.crop_rect);
            let region = [x, y, width, height].map(|it| it as u32);
            let tile = self.level.add_picture(TileKind { image, region, ..TileKind::default() });
            let kept = DVec2::new(width, height).floor().max(DVec2::ONE);
            if saved.bg_pos.as_deref() == Some("Repeat") {
                let pivot = DVec2::new(saved.bg_pivot_x, saved.bg_pivot_y);
                pictures.extend(self.wallpaper(tile, kept, size.as_dvec2(), pivot)?);
            } else {
                // The crop is rounded to whole texels, and stretched by as much.
                let scale = DVec2::from(place.scale) * DVec2::new(width, height) / kept;
                pictures.push(Picture::new(
                    tile,
                    DAffine2::from_scale_angle_translation(scale, 0.0, place.top_left_px.into()),
                ));
            }
        }
        let names = vec![group.names[0].clone(), "background".into()];
        self.add_layer(
            &Layer { names, ..group.clone() },
            Content::Objects(pictures.into_iter().map(Object::showing).collect()),
        )
    }

    /// Copies of a picture of size `each` that fill a level, and are cut off at its sides.
    fn wallpaper(
        &mut self,
        tile: Tile,
        each: DVec2,
        room: DVec2,
        pivot: DVec2,
    ) -> Result<Vec<Picture>> {
        let first = -((each - room) * pivot).round().rem_euclid(each);
        let counts = ((room - first) / each).ceil().as_uvec2();
        let count = counts.as_u64vec2().element_product();
        self.budgets.objects.spend(count)?;
        let (whole, mut cuts) =
            (self.level.kinds[tile.number().unwrap_or_default() as usize].clone(), HashMap::new());
        let copy = |index: u32| {
            let start = first + UVec2::new(index % counts.x, index / counts.x).as_dvec2() * each;
            let [from, to] = [start, start + each].map(|it| it.clamp(DVec2::ZERO, room));
            let [offset, size] = [from - start, to - from].map(|it| it.as_uvec2());
            let region = [
                whole.region[0].saturating_add(offset.x),
                whole.region[1].saturating_add(offset.y),
                size.x,
                size.y,
            ];
            let number = *cuts.entry(region).or_insert_with(|| {
                self.level.kinds.push(TileKind { region, ..whole.clone() });
                self.level.kinds.len() as u32 - 1
            });
            Picture::new(Tile::new(number), DAffine2::from_translation(from))
        };
        Ok((0..count as u32).map(copy).collect())
    }

    /// `has_tiles` says whether any layer of the level has.
    fn layer(&mut self, saved: format::Layer, mut layer: Layer, has_tiles: bool) -> Result<()> {
        let uid = saved.layer_def_uid;
        let (definition, properties, values) = self
            .layers
            .get(&uid)
            .with_context(|| format!("no layer is defined with the uid {uid}"))?;
        ensure!(saved.grid_size > 0, "its `__gridSize` is 0");
        let (size, cell) = (UVec2::new(saved.columns, saved.rows), f64::from(saved.grid_size));
        let pivot = DVec2::new(definition.tile_pivot_x, definition.tile_pivot_y);
        layer.properties = properties.clone();
        layer.is_visible = saved.visible != Some(false);
        layer.color = DVec4::ONE.with_w(saved.opacity.unwrap_or(1.0).clamp(0.0, 1.0));
        layer.to_level.translation += DVec2::new(saved.offset_x, saved.offset_y);
        layer.parallax =
            1.0 - DVec2::new(definition.parallax_factor_x, definition.parallax_factor_y);
        if definition.parallax_scaling && layer.parallax.x != 1.0 {
            // It shrinks about the middle of the level, as if it were further away.
            let scale = layer.parallax.x.max(0.01);
            layer.to_level = DAffine2::from_scale_angle_translation(
                DVec2::splat(scale),
                0.0,
                layer.parallax_origin * (1.0 - scale),
            ) * layer.to_level;
        }

        let placed = || saved.auto_layer_tiles.iter().chain(&saved.grid_tiles);
        let count = size.as_u64vec2().element_product();
        if saved.int_grid_csv.iter().any(|&it| it != 0) {
            let found = saved.int_grid_csv.len();
            ensure!(
                found as u64 == count,
                "its `intGridCsv` must have {} × {} values, but it has {found}",
                size.x,
                size.y
            );
            self.budgets.cells.spend(count)?;
            let tile = |(index, &value): (u32, &u32)| match values.get(&value) {
                None if value != 0 => anyhow::bail!(
                    "column {}, row {}: the layer has no value {value}",
                    index % size.x,
                    index / size.x
                ),
                known => Ok(known.copied().unwrap_or_default()),
            };
            let tiles = (0..).zip(&saved.int_grid_csv).map(tile).collect::<Result<_>>()?;
            // Its colours are for the editor. They stand in for the art only where there is none.
            let has_solids = values
                .values()
                .filter_map(|it| it.number())
                .any(|it| !self.level.kinds[it as usize].properties.is_empty());
            if layer.is_visible && has_tiles && !has_solids && placed().next().is_none() {
                let what = "this IntGrid is not drawn over tiles, and casts no shadows: for those, call a value or its group `wall`";
                self.level.skip(what, || layer.place());
            }
            let colors = Layer { is_guide: has_tiles, ..layer.clone() };
            self.add_layer(&colors, Content::Cells(square_cells(size, cell, tiles)))?;
        }
        if let Some(uid) = saved.tile_set.filter(|_| placed().next().is_some()) {
            self.budgets.cells.spend(count)?;
            let side = self
                .atlases
                .get(&uid)
                .with_context(|| format!("no tile set has the uid {uid}"))?
                .tile_size;
            let mut stacks = Stacks::new(size, cell);
            for placed in placed() {
                let region = [placed.src[0], placed.src[1], side.into(), side.into()];
                let tile = self
                    .tile(uid, region, || layer.place())
                    .with_context(|| format!("the tile at {}, {}", placed.px[0], placed.px[1]))?;
                let Some(number) = tile.number() else { continue };
                let (flips, size) = (
                    [1, 2].map(|bit| placed.flips & bit != 0),
                    self.level.kinds[number as usize].size(),
                );
                // A tile that is not of its cell's size is held by its pivot, and mirrored within the cell.
                let start = (cell - f64::from(side)) * pivot;
                let start = DVec2::from(placed.px)
                    + DVec2::select(flips.into(), cell - size - start, start);
                let opacity = placed.alpha.unwrap_or(1.0).clamp(0.0, 1.0);
                stacks.add(
                    tile.with_flip_x(flips[0]).with_flip_y(flips[1]),
                    [start, size],
                    opacity,
                    &mut self.budgets,
                )?;
            }
            stacks.into_contents().try_for_each(|content| self.add_layer(&layer, content))?;
        }
        let (mut objects, place) = (Vec::new(), layer.place());
        saved
            .entity_instances
            .into_iter()
            .try_for_each(|it| self.entity(it, cell, &place, &mut objects))?;
        // Even an empty layer is listed, so that a scene file can name it.
        self.add_layer(&layer, Content::Objects(objects))
    }

    fn add_layer(&mut self, layer: &Layer, content: Content) -> Result<()> {
        self.budgets.layers.spend(1)?;
        self.budgets.inherited.spend(weight(&layer.properties))?;
        self.level.layers.push(Layer { content, ..layer.clone() });
        Ok(())
    }
}
