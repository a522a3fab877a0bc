//! The parts of the inspector that only a sprite has: its shadow, its normal map and its tiles.

use std::path::PathBuf;

use eframe::egui::{self, Rect, TextureHandle, Ui};
use glam::{DVec2, UVec2};
use light2d::{Image, scene::pieces::Shape};
use serde_json::json;

use super::{
    fields::{GENERATED_NORMALS, TILE_LAYER},
    form::{Change, Form, Object},
    thumbnail, tips,
};
use crate::{
    Editor,
    canvas::{SELECTED, Tool},
    commands::Command,
    model::{Item, art, numbers::rounded, paths::Stamp, tiles},
};

/// The picture of the art that tiles were last chosen from.
pub(crate) type Palette = Option<((PathBuf, Stamp), TextureHandle)>;

impl Editor {
    /// Returns the keys that it has shown.
    pub(super) fn sprite_sections(
        &mut self,
        ui: &mut Ui,
        form: &mut Form<'_>,
        object: Object<'_>,
        sprite: Item,
    ) -> Vec<&'static str> {
        let Some(art) = self.stage.entry(sprite).and_then(|it| it.art()) else { return Vec::new() };
        let (is_plain, is_layer) =
            (matches!(art.shape, Shape::Sprite(_)), matches!(art.shape, Shape::Tiles(_)));
        let (has_art, has_map) = (art.texture.is_some(), art.has_normal_map);
        if is_plain {
            self.shadow_tick(ui, sprite);
        }
        if is_plain && self.document.sole().is_some() {
            ui.horizontal(|ui| self.layout_buttons(ui, sprite, has_art));
        }
        if is_plain && self.document.sole().is_some() && object.value["sheet"].is_null() {
            self.frames(ui, sprite);
        }
        if is_layer {
            ui.separator();
            let (schema, route) = (tips::inside(object.schema, "tiles"), &["tiles"]);
            form.rows(
                ui,
                Object { fields: TILE_LAYER, value: &object.value["tiles"], schema, route },
                ["tile_size", "cell_size"],
            );
            self.palette(ui, sprite);
        }
        ui.separator();
        form.rows(ui, object, ["normal_map"]);
        let generated = &object.value["generate_normals"];
        let mut generates = !generated.is_null() && *generated != false;
        if has_art && !has_map {
            let tip =
                "This art has no normal map. One can be guessed from its outline and its shading.";
            if ui.checkbox(&mut generates, "Generate a normal map").on_hover_text(tip).changed() {
                form.changes
                    .push(Change::new(vec!["generate_normals"], generates.then(|| json!({}))));
                self.canvas.tested = generates.then_some(sprite);
            } else if generates {
                let (schema, route) =
                    (tips::inside(object.schema, "generate_normals"), &["generate_normals"]);
                let inner = Object { fields: GENERATED_NORMALS, value: generated, schema, route };
                ui.indent("generated", |ui| {
                    form.rows(ui, inner, GENERATED_NORMALS.iter().map(|it| it.key))
                });
            }
        }
        let shown = [
            has_map.then_some("normal_green"),
            (has_map || generates).then_some("normal_strength"),
        ]
        .into_iter()
        .flatten();
        form.rows(ui, object, shown.clone());
        let mut is_tested = self.canvas.tested.is_some();
        let tip = "Puts the scene's lights aside while this sprite is selected. It is not saved.";
        if self.document.sole().is_some()
            && ui
                .checkbox(&mut is_tested, "Show it under a moving light")
                .on_hover_text(tip)
                .changed()
        {
            self.canvas.tested = is_tested.then_some(sprite);
        }
        ui.separator();
        shown
            .chain(["normal_map"])
            .chain((has_art && !has_map).then_some("generate_normals"))
            .collect()
    }

    fn shadow_tick(&mut self, ui: &mut Ui, sprite: Item) {
        let (content, sprites) = (&mut self.document.content, &self.document.selection);
        let mut casts = content.casts_shadow(sprite);
        let tip = "Its outline blocks light, and it does not shade itself. If it is upright, it throws its silhouette.";
        if ui.checkbox(&mut casts, "Casts a shadow").on_hover_text(tip).changed() {
            if casts { content.add_shadows(sprites) } else { content.remove_shadows(sprites) }
        }
    }

    fn layout_buttons(&mut self, ui: &mut Ui, sprite: Item, has_art: bool) {
        let overlay = self.canvas.overlay(&self.document, &self.stage);
        let (frame, size) = (overlay.frame(), overlay.size_of(sprite));
        let [min, max] =
            [DVec2::min, DVec2::max].map(|pick| frame.into_iter().fold(frame[0], pick));
        if ui
            .button("Use as floor")
            .on_hover_text(
                "Repeats it over the whole picture, behind all but the floors that are there.",
            )
            .clicked()
        {
            let floors = (0..sprite.index)
                .take_while(|&index| overlay.is_floor(Item { index, ..sprite }))
                .take(16)
                .count();
            let document = &mut self.document;
            document.content.remove_shadows(&document.selection);
            document.content.edit(sprite, |it| art::spread(it, size, min.midpoint(max), max - min));
            document.selection =
                document.content.reorder(&document.selection, Item { index: floors, ..sprite });
        }
        let tip = "Makes its art a set of tiles of the grid's size, and it an empty layer to paint them into.";
        if has_art && ui.button("Use as tiles").on_hover_text(tip).clicked() {
            let side = self.canvas.grid.min(size.abs().min_element()).max(1.0) as u32;
            let document = &mut self.document;
            document.content.remove_shadows(&document.selection);
            document.content.edit(sprite, |it| tiles::cut(it, side, frame[0], max - min));
            self.canvas.brush.tile = self.first_solid_tile(sprite, side).unwrap_or(0);
            self.orders.push(Command::Tool(Tool::Tiles));
        }
    }

    /// A sprite's image, and the region of it that is shown.
    fn texels_of(&mut self, sprite: Item) -> Option<(Image<'_>, [u32; 4])> {
        let art = self.stage.entry(sprite)?.art()?;
        let Shape::Sprite(drawn) = &art.shape else { return None };
        let (region, path) = (
            drawn.material.region,
            art.texture.clone().filter(|_| drawn.material.frame.is_none())?,
        );
        let image = self.stage.assets.images.read(path).ok()?;
        Some((image, region.unwrap_or([0, 0, image.size[0], image.size[1]])))
    }

    /// The first tile whose middle is not clear, so that the first stroke shows.
    fn first_solid_tile(&mut self, sprite: Item, side: u32) -> Option<u32> {
        let (image, [x, y, width, height]) = self.texels_of(sprite)?;
        let columns = width / side;
        (0..columns * (height / side)).find(|it| {
            is_solid(&image, x + it % columns * side + side / 2, y + it / columns * side + side / 2)
        })
    }

    /// Puts the foot line of each selected sprite under the lowest of its art, and not under a clear margin.
    pub(super) fn stand_on_feet(&mut self) {
        let down = self.canvas.room(&self.stage).down.signum();
        for sprite in self.document.selection.clone() {
            let lowest = self.texels_of(sprite).and_then(|(image, [x, y, width, height])| {
                let row = (0..height)
                    .rev()
                    .find(|row| (x..x + width).any(|x| is_solid(&image, x, y + row)))?;
                Some(f64::from(row + 1) / f64::from(height))
            });
            let height = self.canvas.overlay(&self.document, &self.stage).size_of(sprite).y;
            self.document.content.edit(sprite, |it| {
                let is_flipped =
                    it["flip_y"] == true || it["flip_texture"] == true || it["repeat"].is_object();
                let below = lowest.filter(|_| !is_flipped).unwrap_or(1.0)
                    - it["anchor"][1].as_f64().unwrap_or(0.5);
                if it["tiles"].is_null() && it["mesh"].is_null() {
                    it["upright"]["foot"] = rounded(below * height * down, 1e-2);
                }
            });
        }
    }

    /// Shows one frame of art that is a plain grid of them. The grid is read off the sprite's `region`.
    fn frames(&mut self, ui: &mut Ui, sprite: Item) {
        let Some(Shape::Sprite(drawn)) = self.stage.shape(sprite) else {
            return;
        };
        let Some(texels) = drawn
            .material
            .texture
            .filter(|_| drawn.material.frame.is_none())
            .map(|it| UVec2::from(it.size()))
        else {
            return;
        };
        let [x, y, width, height] = drawn.material.region.unwrap_or([0, 0, texels.x, texels.y]);
        let size = UVec2::new(width, height).max(UVec2::ONE);
        let mut counts = (texels / size).max(UVec2::ONE);
        let mut frame = y / size.y * counts.x + x / size.x + 1;
        let before = (counts, frame);
        ui.horizontal(|ui| {
            for (label, count, most) in
                [("columns", &mut counts.x, texels.x), ("rows", &mut counts.y, texels.y)]
            {
                let label = ui
                    .label(label)
                    .on_hover_text("Cuts the art into frames of one size, to show one of them.");
                ui.add(egui::DragValue::new(count).range(1..=most).speed(0.05))
                    .labelled_by(label.id);
            }
            if counts != UVec2::ONE {
                let label =
                    ui.label("frame").on_hover_text("The one to show, from 1 in reading order.");
                let number =
                    egui::DragValue::new(&mut frame).range(1..=counts.element_product()).speed(0.1);
                ui.add(number.clamp_existing_to_range(false)).labelled_by(label.id);
            }
        });
        if (counts, frame) != before {
            self.document
                .content
                .edit(sprite, |it| art::show_frame(it, texels, size, counts, frame - 1));
        }
    }

    /// The layer's art, in which a click chooses the tile to paint with.
    fn palette(&mut self, ui: &mut Ui, sprite: Item) {
        let path =
            self.stage.entry(sprite).and_then(|it| it.art()?.texture.clone()).unwrap_or_default();
        let key = (path.clone(), self.stage.assets.stamp(&path));
        let Ok(image) = self.stage.assets.images.read(&path) else { return };
        let texels = UVec2::from(image.size).as_vec2();
        self.palette.take_if(|it| it.0 != key);
        let (_, texture) =
            self.palette.get_or_insert_with(|| (key, thumbnail::of(ui.ctx(), &image, 1024)));
        let scale = (ui.available_width() / texels.x).min(8.0);
        let picture =
            egui::Image::new((texture.id(), egui::Vec2::from((texels * scale).to_array())))
                .sense(egui::Sense::click());
        let response =
            ui.add(picture.alt_text("Palette")).on_hover_text("Choose a tile, and paint with it.");
        let Some(Shape::Tiles(layer)) = self.stage.shape(sprite) else {
            return;
        };
        let place = |number| {
            let [x, y, width, height] =
                layer.tile_set().get(number)?.material.region?.map(|it| it as f32 * scale);
            Some(Rect::from_min_size(
                response.rect.min + egui::vec2(x, y),
                egui::vec2(width, height),
            ))
        };
        for rect in (0..layer.tile_set().len()).filter_map(place).take_while(|it| it.width() >= 6.0)
        {
            ui.painter().rect_stroke(
                rect,
                0.0,
                (1.0, egui::Color32::from_white_alpha(20)),
                egui::StrokeKind::Inside,
            );
        }
        let click = response.interact_pointer_pos().filter(|_| response.clicked());
        if let Some(tile) = click.and_then(|at| {
            (0..layer.tile_set().len()).find(|&it| place(it).is_some_and(|it| it.contains(at)))
        }) {
            self.canvas.brush.tile = tile;
            self.orders.push(Command::Tool(Tool::Tiles));
        }
        place(self.canvas.brush.tile).inspect(|&it| {
            _ = ui.painter().rect_stroke(it, 0.0, (2.0, SELECTED), egui::StrokeKind::Inside)
        });
    }
}

fn is_solid(image: &Image<'_>, x: u32, y: u32) -> bool {
    image
        .rgba
        .get(4 * (y as usize * image.size[0] as usize + x as usize) + 3)
        .is_some_and(|&alpha| alpha >= 128)
}
