//! Turns what a frame draws into quads.

mod brush;
mod host;
mod meshes;
mod pose;
mod radiators;
mod sprites;
mod tile_layers;
mod writer;

use alloc::vec::Vec;

use brush::Brush;
use glam::{DVec2, Vec2, Vec4};
pub(super) use radiators::{Radiating, Radiators, Tip};
use writer::{Part, QuadWriter};

use super::{
    geometry::Blending,
    polygon::{Corner, picture_axes},
};
use crate::{
    Blend, Bloom, Bounce, Camera, Color, ColorSpace, Error, InFog, Invalid, Item, Material,
    Problem, Tile,
    layout::{FeatureFlags, material::MaterialFlags},
    limits::MAX_MAGNITUDE,
    math::{Bounds, widen},
};

/// What lies behind a [`Canvas`](super::Canvas).
#[derive(Debug, Default)]
pub(super) struct Recorder {
    pub writer: QuadWriter,
    pub skipped: Vec<Invalid>,
    /// Once it is finished with a bloom, how many draws come before the one that adds that.
    pub draws_under_bloom: Option<usize>,
    /// The material of the last sprite or mesh.
    brush: Brush,
    counts: Counts,

    stamps: sprites::Stamps,
    /// The sprites that wait for their place among tiles: how far down the screen each stands, and its index.
    waiting: Vec<(f64, usize)>,
    /// The tiles of one line of a layer, with their places along it.
    line_tiles: Vec<(u32, Tile)>,
    /// For each vertex of a mesh, the sums of the tangents of its plain and its mirrored triangles.
    tangents: Vec<[Vec2; 2]>,
}

/// How many items of each kind it has been given.
#[derive(Debug, Default)]
struct Counts {
    sprites: usize,
    meshes: usize,
    pictures: usize,
    tile_layers: usize,
    materials: usize,
}

/// Counts some items in, and returns the number of the first.
fn take_numbers(count: &mut usize, items: usize) -> usize {
    core::mem::replace(count, *count + items)
}

impl Recorder {
    /// Drops all that it has recorded, and takes nothing more until it is begun.
    pub fn clear(&mut self) {
        let writer = &mut self.writer;
        writer.geometry.clear();
        writer.radiators.clear();
        writer.features &= FeatureFlags::OF_SPRITES;
        (writer.is_past_glow, writer.error) = (false, Some(Error::NotBegun));
        self.skipped.clear();
        (self.brush, self.counts, self.draws_under_bloom) = Default::default();
    }

    /// Starts to record what a valid camera sees.
    pub fn begin(&mut self, camera: &Camera, color_space: ColorSpace) {
        let writer = &mut self.writer;
        (writer.camera, writer.color_space, writer.to_pixels) =
            (*camera, color_space, camera.to_pixels());
        writer.view = Bounds { min: DVec2::ZERO, max: camera.size() };
        (writer.ground_in_pixels, writer.error) = (writer.view, None);
        writer.radiate_within(Some(Bounce::default_margin(camera)));
    }

    /// The ground that must be lit for what it has recorded, in pixels.
    pub fn ground(&self) -> Result<Bounds, Error> {
        self.writer.error.clone().map_or(Ok(self.writer.ground_in_pixels), Err)
    }

    /// Stops recording.
    pub fn finish(&mut self, glows: bool, bloom: Option<Bloom>) -> Result<(), Error> {
        let geometry = &mut self.writer.geometry;
        geometry.close_draw();
        geometry.draws.retain(|draw| !draw.quads().is_empty());
        geometry.covers.hide(&mut geometry.quads);
        let added = Material::new().with_lit(false).with_blend(Blend::Add);
        // Each sprite that covers what is under it adds the glow over its own ground point. This adds the
        // glow of the background under them all, and gives back what sprites that multiply take of it.
        if glows && self.add_draw(&added, Vec4::W, |flags| flags - MaterialFlags::NO_GLOW) {
            self.writer.geometry.insert_glow();
            self.writer.check_room();
        }
        if let Some(color) = bloom.map(|it| Color::gray(it.intensity))
            && self.add_draw(&added.with_in_fog(InFog::Shown), tint(color), |flags| {
                flags | MaterialFlags::IS_BLOOM
            })
        {
            self.draws_under_bloom = Some(self.writer.geometry.insert_bloom());
        }
        let writer = &mut self.writer;
        writer.features.add_if(writer.geometry.is_tinted, FeatureFlags::TINTS);
        writer.radiators.geometry.close_draw();
        writer.features.add_if(
            writer.geometry.shares_slots | writer.radiators.geometry.shares_slots,
            FeatureFlags::ATLASES,
        );
        writer.error.replace(Error::NotBegun).map_or(Ok(()), Err)
    }

    /// Fills the view in a draw of its own, and returns whether it has.
    fn add_draw(
        &mut self,
        material: &Material,
        color: Vec4,
        adjust: fn(MaterialFlags) -> MaterialFlags,
    ) -> bool {
        if self.writer.error.is_some() {
            return false;
        }
        self.writer.geometry.open_draw(Blending::Premultiplied);
        self.fill_view(material, color, Item::Lighting, adjust);
        self.writer.geometry.close_draw();
        true
    }

    pub fn picture(&mut self, material: &Material) {
        let item = Item::Picture(take_numbers(&mut self.counts.pictures, 1));
        self.fill_view(material, Vec4::ONE, item, |flags| {
            (flags | MaterialFlags::MASKED_NORMALS) - MaterialFlags::FACTOR
        });
    }

    /// Puts all that follows in front of the glow.
    pub fn end_glow(&mut self) {
        (self.writer.is_past_glow, self.brush) = (true, Brush::default());
    }

    /// Puts all that follows in front of the bloom.
    pub fn end_bloom(&mut self) {
        if self.writer.error.is_none() {
            self.writer.geometry.end_bloom();
        }
    }

    pub fn split(&mut self) -> usize {
        if self.writer.error.is_none() { self.writer.geometry.split() } else { 0 }
    }

    pub fn allow_height(&mut self, height: f32) {
        let height = if height > 0.0 { height.min(MAX_MAGNITUDE) } else { 0.0 };
        self.writer.reach_below(self.writer.view, height);
    }

    pub fn allow_margin(&mut self, margin: f32) {
        let margin = if margin > 0.0 { margin.min(MAX_MAGNITUDE) } else { 0.0 };
        self.writer.radiate_within(Some(margin.into()));
    }

    fn fill_view(
        &mut self,
        material: &Material,
        color: Vec4,
        item: Item,
        adjust: fn(MaterialFlags) -> MaterialFlags,
    ) {
        let Some(mut brush) = self.admit(item, Brush::new(material, self.writer.color_space))
        else {
            return;
        };
        let writer = &mut self.writer;
        let (tangent, is_mirrored) = picture_axes(writer.to_pixels.inverse());
        let corners =
            Bounds { min: brush.kept[0], max: brush.kept[1] }.corners().map(|point| Corner {
                pixel: point * writer.camera.size(),
                uv: brush.to_uv.transform_point2(point),
                color,
                tangent,
                shift: Vec2::ZERO,
            });
        if material.radiate != 0.0 {
            let (to_world, center) = (writer.to_pixels.inverse(), widen(writer.camera.center));
            let [start, end] = brush.kept;
            let tips = [start, end.with_y(start.y), end.with_x(start.x)].map(|uv| Tip {
                place: center + to_world * ((uv - 0.5) * writer.camera.size()),
                uv,
                color,
            });
            writer.radiate(&mut brush, tips, false, item);
        }
        let packed = brush.packed.insert(writer.pack(material));
        packed.flags = adjust(packed.flags);
        writer.polygon(&mut brush, &corners, Part { item, anchor: DVec2::ZERO, is_mirrored });
    }

    /// Lists an item if there is something wrong with it.
    #[inline]
    fn admit<T>(&mut self, item: Item, checked: Result<T, Problem>) -> Option<T> {
        checked.map_err(|problem| self.skipped.push(problem.of(item))).ok()
    }

    /// Whether a sprite or a mesh can be drawn. If so its material is now the brush.
    #[inline]
    fn take_up(&mut self, item: Item, checked: Result<(), Problem>, material: &Material) -> bool {
        let checked =
            checked.and_then(|()| self.brush.switch_to(material, self.writer.color_space));
        self.admit(item, checked).is_some()
    }
}

#[inline]
fn tint(color: Color) -> Vec4 {
    color.to_vec3().extend(color.a.clamp(0.0, 1.0))
}
