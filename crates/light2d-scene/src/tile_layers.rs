//! A file's layers of tiles.

use anyhow::{Context, Result, ensure};
use glam::{DAffine2, DVec2, UVec2};
use light2d_core::{Grid, Material, Stagger, TileLayer, TileSet, limits::MAX_TILES};

use crate::{
    blame::bare,
    format,
    images::Loader,
    limits::{Budget, MAX_KINDS},
    load::{Setting, placement},
};

/// Makes a file's layers in turn.
pub(crate) struct Tiler<'a> {
    setting: &'a Setting,
    tiles: Budget,
    kinds: Budget,
}

impl<'a> Tiler<'a> {
    pub fn new(setting: &'a Setting) -> Self {
        let (tiles, kinds) = (
            Budget::new("tiles in its layers", MAX_TILES),
            Budget::new("kinds of tile in its layers", MAX_KINDS),
        );
        Self { setting, tiles, kinds }
    }

    /// `sprite` has the keys that the layer shares with a sprite, and `material` is made of those.
    pub fn layer(
        &mut self,
        sprite: &format::Sprite,
        file: &format::TileLayer,
        material: Material,
        loader: &mut Loader<'_>,
    ) -> Result<TileLayer> {
        ensure!(
            material.frame.is_none() && material.repeat.is_none(),
            "`tiles` cannot have a `turn`, a `trim` or a `repeat`"
        );
        ensure!(
            material.texture.or(material.normal_map).is_some(),
            "`tiles` need a `texture` to be cut from"
        );
        let mut set = self.set(sprite, file, material)?;
        if let Some(path) = &sprite.texture {
            for number in 0..set.len() {
                loader.mark_if_opaque((&mut set, number), path, self.setting.art_usage(sprite))?;
            }
        }
        let (columns, rows) =
            (file.rows.iter().map(Vec::len).max().unwrap_or(0).max(1), file.rows.len().max(1));
        self.tiles.spend(columns as u64 * rows as u64)?;
        let picture = sprite
            .size
            .map(|size| size.map(f32::abs))
            .unwrap_or(file.tile_size.map(|it| it.0 as f32));
        let key = if file.cell_size.is_some() { "tiles.cell_size" } else { "size" };
        let layer =
            TileLayer::new(&set, [columns as u32, rows as u32], file.cell_size.unwrap_or(picture));
        let mut layer =
            layer.map_err(bare).with_context(|| format!("`{key}`, as a cell's size"))?;
        for (row, tiles) in (0..).zip(&file.rows) {
            for (column, tile) in (0..).zip(tiles) {
                layer
                    .set([column, row], tile.0)
                    .map_err(bare)
                    .with_context(|| format!("tiles.rows[{row}][{column}]"))?;
            }
        }

        ensure!(
            file.stagger.is_none() || file.grid == Some(format::Grid::Staggered),
            "tiles: a `stagger` needs the `grid` \"staggered\""
        );
        let mut stagger = Stagger::new();
        if let Some(file) = &file.stagger {
            set_given!(stagger, file; columns, even, side);
        }
        layer.grid = match file.grid.unwrap_or(format::Grid::Square) {
            format::Grid::Square => Grid::Square,
            format::Grid::Isometric => Grid::Isometric,
            format::Grid::Staggered => Grid::Staggered(stagger),
        };
        set_given!(layer, file; parallax, time);
        layer.color = self.setting.color(sprite.color, layer.color);
        // The origin has moved the camera too, and a layer follows that only in part.
        let moved = DAffine2::from_translation(
            -self.setting.origin * DVec2::from(layer.parallax.map(f64::from)),
        );
        layer.transform = (moved * placement(sprite.position, sprite.rotation, sprite.transform))
            .as_affine2()
            .to_cols_array();
        Ok(layer)
    }

    fn set(
        &mut self,
        sprite: &format::Sprite,
        file: &format::TileLayer,
        mut material: Material,
    ) -> Result<TileSet> {
        let upright = |file: &format::Upright| self.setting.upright(file, true);
        material.upright = sprite.upright.as_ref().map(upright);
        let size = UVec2::from(file.tile_size.map(u32::from));
        let set = TileSet::from_spaced_atlas(material, size, file.margin.0, file.spacing.0);
        let mut set = set
            .map_err(bare)
            .context("cutting `tiles` by their `tile_size`, `margin` and `spacing`")?;
        self.kinds.spend(set.len().into())?;
        for number in 0..set.len() {
            let shape = |tile: &mut light2d_core::Sprite| {
                (tile.flip_x, tile.flip_y) = (sprite.flip_x, sprite.flip_y);
                set_given!(tile, sprite; size, anchor);
            };
            set.edit(number, shape).map_err(bare)?;
        }
        for (index, kind) in file.kinds.iter().enumerate() {
            let edited = set.edit(kind.tile.0, |tile| {
                tile.material.upright =
                    kind.upright.as_ref().map(upright).or(tile.material.upright);
                tile.material.emissive = self.setting.color(kind.emissive, tile.material.emissive);
            });
            edited.map_err(bare).with_context(|| format!("tiles.kinds[{index}]"))?;
            let frames = kind.animation.iter().map(|&(shown, seconds)| (shown.0, seconds));
            set.animate(kind.tile.0, frames)
                .map_err(bare)
                .with_context(|| format!("tiles.kinds[{index}].animation"))?;
        }
        Ok(set)
    }
}
