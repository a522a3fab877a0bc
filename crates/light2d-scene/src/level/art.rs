//! What is drawn of a level, and which material each tile has.

use std::collections::HashMap;

use anyhow::{Context, Result};
use light2d_core::Grid;
use light2d_level::{Content, Level};
use serde_json::{Map, Value};

use crate::{
    files::Fetcher,
    format::{self, Cut},
    json,
    values::{self, Filter, ImagePath, Switched},
};

/// A grid of tiles that are no larger than this is taken for pixel art.
const PIXEL_ART_TILE: f64 = 64.0;
/// So is any other picture in a level whose cells are no larger than this.
const PIXEL_ART_CELL: f64 = 24.0;

/// The index of a material for each kind of tile, up to the last that is drawn.
pub(super) type Palette = Vec<Option<usize>>;

/// What is drawn of one of the level's layers.
#[derive(Debug)]
pub(super) enum Drawing {
    /// The index of a palette.
    Cells(usize),
    /// The index of each object that is shown, and the material of its picture and of each frame of its animation.
    Pictures(Vec<(usize, Vec<usize>)>),
}

#[derive(Debug, Default)]
pub(super) struct Art {
    /// Each with the first place in the level that has it.
    pub materials: Vec<(format::Sprite, String)>,
    /// By their set, their image, their keys and whether they are pixel art.
    known: HashMap<(usize, Option<std::path::PathBuf>, String, bool), usize>,
    pub palettes: Vec<Palette>,
    /// Each with the index of its layer.
    pub drawings: Vec<(usize, Drawing)>,
}

impl Art {
    /// The index of the material of a kind of tile that has these keys.
    pub fn material(
        &mut self,
        level: &Level,
        kind: usize,
        keys: Map<String, Value>,
        place: impl FnOnce() -> String,
    ) -> Result<usize> {
        let kind = &level.kinds[kind];
        let is_small = match level.sets[kind.set].grid {
            Some(([width, height], ..)) => f64::from(width.max(height)) <= PIXEL_ART_TILE,
            None => level.cell.max_element() <= PIXEL_ART_CELL,
        };
        // Texels that are turned by 60° do not stay crisp.
        let is_pixel_art = is_small && kind.turn == 0.0;
        let key = (
            kind.set,
            kind.image.as_deref().map(Into::into),
            serde_json::to_string(&keys)?,
            is_pixel_art,
        );
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let (set, place) = (&level.sets[kind.set], place());
        let mut sprite: format::Sprite = json::from_value(keys).with_context(|| place.clone())?;
        sprite.texture = key.1.clone().map(ImagePath);
        sprite.transparent_color = set
            .transparent_color
            .map(|[red, green, blue]| values::Color::Srgb([red, green, blue, 255]));
        sprite.cut = set
            .grid
            .map_or(Cut::Whole, |(size, margin, spacing)| Cut::Tiles(size, margin, spacing));
        sprite.find_maps.get_or_insert(true);
        sprite.filter.get_or_insert(if is_pixel_art { Filter::Nearest } else { Filter::Linear });
        self.materials.push((sprite, place));
        Ok(*self.known.entry(key).or_insert(self.materials.len() - 1))
    }

    /// Finds the maps of all the materials. Returns whether any then has normals.
    pub fn complete(
        &mut self,
        level: &Level,
        fetcher: &mut Fetcher<'_>,
        generates_normals: bool,
    ) -> bool {
        let is_slanted = level
            .layers
            .iter()
            .any(|it| matches!(&it.content, Content::Cells(cells) if cells.grid != Grid::Square));
        for (sprite, _) in &mut self.materials {
            fetcher.complete(sprite, "".as_ref(), generates_normals);
            // The outline of a diamond or a hexagon is only where it meets the next.
            if let (Some(Switched(Some(settings))), Cut::Tiles(..), true) =
                (&mut sprite.generate_normals, &sprite.cut, is_slanted)
            {
                settings.width.get_or_insert(0.0);
            }
        }
        self.materials.iter().any(|(it, _)| {
            it.normal_map.is_some() || matches!(it.generate_normals, Some(Switched(Some(_))))
        })
    }
}
