//! The tool that paints tiles: solid ones into an occluder, or those of its art into a selected layer.

use eframe::egui::{PointerButton, Pos2};
use glam::{DMat2, DVec2, I64Vec2, UVec2, Vec2};
use light2d::{Grid, Tile, TileLayer, scene::pieces::Shape};
use serde_json::Value;

use super::{
    Pointer,
    shapes::{Overlay, UNIT_SQUARE},
    view::Projection,
};
use crate::{
    model::{Document, Item, Kind, numbers::placement, tiles},
    stage::Stage,
};

#[derive(Default)]
pub(crate) struct Brush {
    /// The number of the tile that a layer of art gets.
    pub tile: u32,
    /// Where the pointer was in the last frame of a stroke.
    last: Option<Pos2>,
}

/// The selected grid, or else the last occluder that is one.
fn target(document: &Document) -> Option<Item> {
    let (content, occluders) =
        (&document.content, document.content.of_kind(Kind::Occluder).rev().map(|it| it.0));
    document
        .sole()
        .into_iter()
        .chain(occluders)
        .find(|&it| content.get(it)["tiles"].is_object() && content.is_free(it))
}

/// The cells of a layer of art. Only a square grid has any outside the layer, since others would shift as it grew.
struct ArtGrid<'a> {
    layer: &'a TileLayer,
    view: &'a Projection,
    stage: &'a Stage,
    /// In the file's world, the ways to the next column and the next row of a square grid.
    steps: DMat2,
}

impl<'a> ArtGrid<'a> {
    fn new(layer: &'a TileLayer, sprite: &Value, view: &'a Projection, stage: &'a Stage) -> Self {
        let down = if view.camera.y_down { 1.0 } else { -1.0 };
        let size = Vec2::from(layer.tile_size).as_dvec2() * DVec2::new(1.0, down);
        Self { layer, view, stage, steps: placement(sprite).matrix2 * DMat2::from_diagonal(size) }
    }

    fn cell_at(&self, at: DVec2) -> Option<I64Vec2> {
        if self.layer.grid == Grid::Square {
            let place = self.steps.inverse_or_zero() * (at - self.middle_of(I64Vec2::ZERO));
            return Some(tiles::cell_of(place + 0.5));
        }
        let cell = self.layer.world_to_tile(self.view.to_scene(at), &self.view.camera)?;
        Some(UVec2::from(cell).as_i64vec2())
    }

    fn middle_of(&self, cell: I64Vec2) -> DVec2 {
        let within = cell.max(I64Vec2::ZERO);
        self.stage.in_file(self.layer.tile_to_world(within.as_uvec2(), &self.view.camera))
            + self.steps * (cell - within).as_dvec2()
    }
}

impl Brush {
    pub(super) fn steer(
        &mut self,
        pointer: &Pointer<'_>,
        document: &mut Document,
        stage: &Stage,
        side: f64,
    ) {
        let Pointer { response, place, view, shift, .. } = *pointer;
        let is_down = |button| {
            response.is_pointer_button_down_on()
                && response.ctx.input(|it| it.pointer.button_down(button))
        };
        let erases = is_down(PointerButton::Secondary) || shift;
        if !is_down(PointerButton::Primary) && !is_down(PointerButton::Secondary) {
            return self.last = None;
        }
        let from = self.last.replace(place);
        if from == Some(place) {
            return;
        }
        // A quick stroke leaves no gaps.
        let (from, steps) = from.map_or((place, 1.0), |it| (it, (it.distance(place) / 2.0).ceil()));
        let points: Vec<_> = (1..=steps as u32)
            .map(|it| view.to_world(from.lerp(place, it as f32 / steps)))
            .collect();
        let item = target(document).or_else(|| {
            (!erases).then(|| document.content.add(Kind::Occluder, tiles::blank(side, points[0])))
        });
        let Some(item) = item else { return };
        document.selection = [item].into();
        match stage.shape(item) {
            Some(Shape::Tiles(layer)) => {
                let tile = Some(self.tile).filter(|&it| !erases && it < layer.tile_set().len());
                let grid = ArtGrid::new(layer, document.content.get(item), &view, stage);
                let wanted = tile.map_or(Tile::EMPTY, Into::into);
                let old =
                    |cell: I64Vec2| UVec2::try_from(cell).map_or(Tile::EMPTY, |it| layer.get(it));
                let cells = points.iter().filter_map(|&it| grid.cell_at(it));
                let cells: Vec<_> = cells.filter(|&it| old(it) != wanted).collect();
                if !cells.is_empty() {
                    let shape = (UVec2::from(layer.size()).as_i64vec2(), grid.steps);
                    document.content.edit(item, |it| tiles::paint_art(it, shape, &cells, tile));
                }
            }
            _ if item.kind == Kind::Occluder => {
                let mut value = document.content.get(item).clone();
                tiles::paint_solid(&mut value, &points, !erases, view.camera.y_down);
                if value != *document.content.get(item) {
                    document.content.edit(item, |it| *it = value);
                }
            }
            _ => {}
        }
    }

    /// The corners of the cell that a click at a point would paint.
    pub(super) fn cell(
        overlay: Overlay<'_>,
        document: &Document,
        at: DVec2,
        side: f64,
    ) -> Option<[DVec2; 4]> {
        let (item, camera, blank) =
            (target(document), &overlay.view.camera, tiles::blank(side, at));
        let value = item.map_or(&blank, |it| document.content.get(it));
        if let Some(art) = item.and_then(|it| overlay.stage.entry(it)?.art()) {
            let Shape::Tiles(layer) = &art.shape else { return None };
            let grid = ArtGrid::new(layer, value, &overlay.view, overlay.stage);
            let middle = grid.middle_of(grid.cell_at(at)?);
            return Some(UNIT_SQUARE.map(|it| middle + grid.steps * (it - 0.5)));
        }
        let (cell, steps) = (
            tiles::cell_at(value, at, camera.y_down).as_dvec2(),
            tiles::cell_steps(value, camera.y_down),
        );
        Some(UNIT_SQUARE.map(|it| placement(value).transform_point2((cell + it) * steps)))
    }
}
