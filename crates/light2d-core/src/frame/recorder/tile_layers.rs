//! Turns the tiles that are in view into quads, and sorts sprites in among them.

use alloc::vec::Vec;

use glam::{DAffine2, DMat2, DVec2, Vec4, Vec4Swizzles};

use super::{
    Recorder,
    brush::Brush,
    sprites::{LastPose, Stamp},
    take_numbers, tint,
    writer::QuadWriter,
};
use crate::{
    Blend, Color, InFog, Instance, Item, Material, Problem, Sprite, Tile, TileLayer, TileSet,
    math::{Bounds, affine, widen},
    sort,
    tilemap::Line,
};

impl Recorder {
    /// Draws a layer from back to front, and each of some sprites behind the first tiles that stand before it.
    pub fn tiles(&mut self, layer: &TileLayer, sprites: &[Sprite]) {
        let item = Item::TileLayer(take_numbers(&mut self.counts.tile_layers, 1));
        let first_sprite = take_numbers(&mut self.counts.sprites, sprites.len());
        let (camera, lattice) = (self.writer.camera, layer.lattice());
        let to_world = layer.to_world(&camera);
        let view = self.admit(item, layer.check()).map_or(Bounds::EMPTY, |()| {
            if layer.tile_set().radiates() {
                self.writer.window_in(&to_world)
            } else {
                self.writer.view_in(&to_world)
            }
        });
        // With no layer to go by, sprites are sorted down the screen.
        let upright = DAffine2::from_scale(DVec2::new(1.0, f64::from(-camera.up())));
        let mut waiting = core::mem::take(&mut self.waiting);
        self.line_up(
            sprites,
            first_sprite,
            if view.is_empty() { upright } else { to_world.inverse() },
            &mut waiting,
        );
        let mut draw_up_to = |recorder: &mut Self, y: f64| {
            while let Some((_, index)) = waiting.pop_if(|it| it.0 < y) {
                recorder.numbered_instances(
                    first_sprite + index,
                    &sprites[index],
                    &[Instance::new([0.0; 2])],
                );
            }
        };

        // The set's bounds are in the world's axes, and the lattice's y runs down the screen.
        let art = layer.tile_set().bounds(camera.y_down);
        if !view.is_empty() && !art.is_empty() {
            let art = Bounds::around([art.min, art.max].map(|it| upright.transform_point2(it)));
            self.stamps.clear();
            let geometry = &self.writer.geometry;
            let is_over_any = geometry.quads.len() > geometry.covers.since as usize;
            for line in lattice.lines(Bounds { min: view.min - art.max, max: view.max - art.min }) {
                draw_up_to(self, line.start.y - lattice.sorting_offset());
                self.line_of_tiles(
                    layer,
                    (&line, &to_world),
                    to_world.matrix2 * upright.matrix2,
                    (item, is_over_any),
                );
                if self.writer.error.is_some() {
                    break;
                }
            }
            self.writer.check_room();
        }
        draw_up_to(self, f64::INFINITY);
        self.waiting = waiting;
    }

    /// Lists the sprites that may be in view, from the front to the back. The rest are only checked, all
    /// but their materials.
    fn line_up(
        &mut self,
        sprites: &[Sprite],
        first: usize,
        to_layer: DAffine2,
        waiting: &mut Vec<(f64, usize)>,
    ) {
        waiting.clear();
        let Bounds { min, max } = self.writer.view_in(&DAffine2::IDENTITY);
        let sides = Vec4::from((min.as_vec2(), -max.as_vec2()));
        let sides = sides - 1e-6 * sides.abs();
        for (index, sprite) in sprites.iter().enumerate() {
            if self.admit(Item::Sprite(first + index), sprite.check()).is_some()
                && (may_touch(sprite, sides) || sprite.material.radiate != 0.0)
            {
                waiting.push((
                    to_layer.transform_point2(sprite.standing_point()).y.min(f64::MAX),
                    index,
                ));
            }
        }
        sort::unstable_by(waiting, |one, other| {
            other.0.total_cmp(&one.0).then(other.1.cmp(&one.1))
        });
    }

    /// `axes` take a tile's sprite to the world. `is_over_any` is whether the layer has anything to hide.
    #[inline]
    fn line_of_tiles(
        &mut self,
        layer: &TileLayer,
        (line, to_world): (&Line, &DAffine2),
        axes: DMat2,
        (item, is_over_any): (Item, bool),
    ) {
        let Self { writer, stamps, skipped, line_tiles, .. } = self;
        let (start, step) = (to_world.transform_point2(line.start), to_world.x_axis * line.spacing);
        let (start_pixel, step_in_pixels) = (writer.pixel_of(start), writer.to_pixels * step);
        // The empty ones are dropped with no branch, since which they are cannot be foreseen.
        let mut count = 0;
        line_tiles.resize(line_tiles.len().max(line.count as usize), (0, Tile::EMPTY));
        for index in 0..line.count {
            let tile = layer.tiles()[line.index(index)];
            line_tiles[count] = (index, tile);
            count += usize::from(tile.number().is_some());
        }
        for &(index, tile) in &line_tiles[..count] {
            let Some(number) = tile.number() else { continue };
            let make = || {
                writer
                    .stamp(layer, (tile, number), axes)
                    .map_err(|problem| skipped.push(problem.of(item)))
                    .ok()
            };
            if let Some(Stamp { brush, last: Some(last), offset, is_opaque }) =
                stamps.get(tile.key(), make)
            {
                let anchor = || start + step * f64::from(index) + offset[0];
                let pixel = start_pixel + step_in_pixels * f64::from(index) + offset[1];
                let quad = writer.geometry.quads.len();
                writer.copy((brush, &mut last.pose), (pixel, anchor), false, Color::WHITE, item);
                if is_over_any && *is_opaque && writer.geometry.quads.len() > quad {
                    writer.geometry.covers.add(quad);
                }
            }
        }
    }
}

impl QuadWriter {
    /// Tiles are placed in double precision from whole numbers, so neighbours meet with no help.
    #[cold]
    fn stamp(
        &self,
        layer: &TileLayer,
        (tile, number): (Tile, u32),
        axes: DMat2,
    ) -> Result<Stamp, Problem> {
        let (sprite, has_opaque_texels) = layer.tile_set().shown(number, layer.time);
        let (brush, parent) =
            (Brush::new(&sprite.material, self.color_space)?, affine(sprite.transform));
        let outline = DAffine2::from_mat2(axes * parent.matrix2)
            * TileSet::outline(sprite, tile, self.camera.y_down);
        let offset = axes * parent.transform_point2(widen(sprite.position));
        let (color, Material { blend, in_fog, .. }) =
            (tint(sprite.color) * tint(layer.color), sprite.material);
        let pose = self.pose(&brush, outline, 0.0, color);
        Ok(Stamp {
            brush,
            last: Some(LastPose::exact(pose)),
            offset: [offset, self.to_pixels * offset],
            is_opaque: has_opaque_texels
                && color.w == 1.0
                && blend == Blend::Over
                && in_fog != InFog::Hidden,
        })
    }
}

/// Whether a valid sprite may touch a part of the world, by a rough bound on its size. The part is given by its
/// least x and y, and its greatest negated.
#[inline]
fn may_touch(sprite: &Sprite, sides: Vec4) -> bool {
    let [a, b, c, d, x, y] = sprite.transform;
    let (axes, origin) = (Vec4::new(a, b, c, d), Vec4::new(x, y, x, y));
    // It sums the parts of each of the world's axes.
    let folded = |parts: Vec4| parts + parts.zwxy();
    let twice = |[x, y]: [f32; 2]| Vec4::new(x, x, y, y);
    let size = twice(sprite.size.unwrap_or_else(|| sprite.material.natural_size()));
    let lengths = size.abs() * ((twice(sprite.anchor) - 0.5).abs() + 0.501);
    let moves = axes * twice(sprite.position);
    let rounding = 1e-6 * (moves.abs() + origin.abs());
    let reach = folded(axes.abs() * folded(lengths) + rounding);
    // A size that overflows here leaves no number, which is kept.
    !((folded(moves) + origin) * Vec4::new(1.0, 1.0, -1.0, -1.0) + reach).cmplt(sides).any()
}
