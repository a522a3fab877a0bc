//! Plans a layer of cells.

use std::rc::Rc;

use anyhow::{Context, Result};
use glam::{DAffine2, DMat2, DVec2};
use light2d_core::Grid;
use light2d_level::{Cells, Layer, Object};

use super::{Planner, Role};
use crate::level::{
    art::Palette,
    keys::Keys,
    placing::{Locator, rectangle_in_cell, texels_to_cell},
    solids::{Outline, Solids},
};

impl Planner<'_> {
    /// Makes the palette of a layer that has these keys, and returns its index.
    pub(super) fn palette(&mut self, layer: &Keys) -> Result<usize> {
        let (parts, mut palette) = (self.parts, Palette::new());
        // The tiles of one image nearly all have the same material.
        let mut plain = None;
        for (number, kind) in
            parts.level.kinds.iter().enumerate().filter(|it| self.are_in_cells[it.0])
        {
            let likeness = parts.is_plain(number).then_some((kind.set, &kind.image, kind.turn));
            let material = match plain.filter(|&(known, _)| Some(known) == likeness) {
                Some((_, material)) => Some(material).flatten(),
                None => {
                    let keys = parts.of_tile(Some(number), layer, &Keys::default());
                    if keys.switch("silhouette") == Some(true) {
                        self.skipped.add(
                            "only objects cast silhouettes, and not the tiles of a layer",
                            || parts.place_of_kind(number),
                        );
                    }
                    let material = || {
                        self.art.material(parts.level, number, keys.art(), || {
                            parts.place_of_kind(number)
                        })
                    };
                    (keys.switch("visible") != Some(false)).then(material).transpose()?
                }
            };
            plain = likeness.map(|it| (it, material)).or(plain);
            palette.resize(number, None);
            palette.push(material);
        }
        self.art.palettes.push(palette);
        Ok(self.art.palettes.len() - 1)
    }

    pub(super) fn add_cells(
        &mut self,
        cells: &Cells,
        (layer, keys, is_visible): (&Layer, &Keys, bool),
        roles: &mut [Option<Rc<Role>>],
    ) -> Result<()> {
        let (level, locator) =
            (self.parts.level, Locator::new(cells).with_context(|| layer.place())?);
        let (staggered, squares_to_level) =
            (Outline::of_staggered_cell(cells), layer.to_level * Solids::squares_to_layer(cells));
        for (index, &tile) in cells.tiles.iter().enumerate() {
            let Some(number) = tile.number().map(|it| it as usize) else { continue };
            let role = match &mut roles[number] {
                Some(known) => known,
                new => new.insert(self.role_in_cell(number, cells, layer, keys)?.into()),
            };
            if (role.whole.is_none() && role.lamps.is_empty() && role.outlines.is_empty())
                || self.scrolls_apart(layer)
            {
                continue;
            }
            match (role.whole, &staggered) {
                (Some(group), Some(outline)) => self.solids.add_outline(
                    group,
                    outline,
                    layer.to_level
                        * cells.to_layer
                        * DAffine2::from_translation(locator.middle(index)),
                )?,
                (Some(group), None) => {
                    self.solids.add_cell(group, cells, squares_to_level, index)?
                }
                (None, _) => {}
            }
            if !role.lamps.is_empty() || !role.outlines.is_empty() {
                let to_layer = DAffine2::from_translation(locator.corner(index))
                    * texels_to_cell(level, &level.kinds[number], tile, cells.cell);
                self.place(role, layer.to_level * to_layer, is_visible, &|| layer.place())?;
            }
        }
        Ok(())
    }

    fn role_in_cell(
        &mut self,
        number: usize,
        cells: &Cells,
        layer: &Layer,
        of_layer: &Keys,
    ) -> Result<Role> {
        let (parts, kind) = (self.parts, &self.parts.level.kinds[number]);
        let keys = parts.of_tile(Some(number), of_layer, &Keys::default());
        let place = || format!("{}: {}", layer.place(), parts.place_of_kind(number));
        let mut role = self.role_of_shapes(number, &keys, "", &place)?;
        if let Some(light) = keys.of_class("light") {
            role.lamps.push(self.lights.lamp(
                light,
                &Object { size: kind.size(), ..Object::default() },
                place(),
            )?);
        }
        // A shape that fills its cell is far cheaper as a cell of the grid.
        let fits_cell = cells.grid == Grid::Square
            && cells.to_layer.matrix2 == DMat2::IDENTITY
            && cells.cell.x == cells.cell.y
            && rectangle_in_cell(parts.level, kind, cells.cell) == [DVec2::ZERO, cells.cell];
        if let Some(index) =
            role.outlines.iter().position(|it| fits_cell && it.1.fills(kind.size()))
        {
            role.whole = Some(role.outlines.remove(index).0);
        }
        Ok(role)
    }
}
