//! The tool that paints tiles: solid ones into an occluder, or those of its art into a selected layer.

use eframe::egui::{PointerButton, Pos2};
use glam::DVec2;
use light2d::scene::pieces::Shape;

use super::{
    Pointer,
    shapes::{Overlay, UNIT_SQUARE},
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
                let cells = points
                    .iter()
                    .filter_map(|&it| layer.world_to_tile(view.to_scene(it), &view.camera));
                let cells: Vec<_> = cells
                    .filter(|&it| layer.get(it) != tile.map_or(light2d::Tile::EMPTY, Into::into))
                    .collect();
                cells.into_iter().for_each(|cell| {
                    document.content.edit(item, |it| tiles::paint_art(it, cell, tile))
                });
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
            let middle = overlay.stage.in_file(
                layer
                    .tile_to_world(layer.world_to_tile(overlay.view.to_scene(at), camera)?, camera),
            );
            let size = DVec2::from(layer.tile_size.map(f64::from));
            return Some(
                UNIT_SQUARE.map(|it| middle + placement(value).matrix2 * ((it - 0.5) * size)),
            );
        }
        let (cell, steps) = (
            tiles::cell_at(value, at, camera.y_down).as_dvec2(),
            tiles::cell_steps(value, camera.y_down),
        );
        Some(UNIT_SQUARE.map(|it| placement(value).transform_point2((cell + it) * steps)))
    }
}
