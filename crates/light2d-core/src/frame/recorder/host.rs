//! Takes what a frame must know of sprites that the host draws itself.

use super::{Recorder, take_numbers};
use crate::{
    Color, Instance, Item, Material, Sprite,
    layout::{FeatureFlags, material::PackedMaterial},
    math::{affine, widen},
};

impl Recorder {
    pub fn host_material(&mut self, material: &Material, anchor: [f32; 2]) -> Option<u32> {
        let item = Item::Material(take_numbers(&mut self.counts.materials, 1));
        let placed = Instance::new(anchor).check();
        if !self.take_up(item, placed, material) || self.writer.error.is_some() {
            return None;
        }
        let (writer, anchor) = (&mut self.writer, widen(anchor));
        let mut packed = PackedMaterial::for_host(material, writer.color_space);
        (packed.placement.corner, packed.placement.foot) =
            writer.stored_for(&self.brush, anchor).corner.into();
        writer.features |= packed.features(material) & FeatureFlags::OF_SURFACES;
        // The host's picture may lie anywhere in the view.
        if let Some(upright) = &material.upright {
            writer.reach_ground(writer.view, upright, anchor);
        } else if let Some(heights) = material.height_map.filter(|map| map.three_quarter) {
            writer.reach_below(writer.view, 1.05 * heights.scale);
        }
        let address = packed.store(&mut writer.geometry.records);
        writer.check_room();
        Some(address)
    }

    pub fn radiate(&mut self, sprite: &Sprite) {
        let item = Item::Sprite(take_numbers(&mut self.counts.sprites, 1));
        if self.take_up(item, sprite.check(), &sprite.material) && sprite.material.radiate != 0.0 {
            let pose = self.writer.pose_of(sprite, &self.brush, &Instance::new([0.0; 2])).pose;
            let anchor = affine(sprite.transform).transform_point2(widen(sprite.position));
            self.writer.radiate_copy((&mut self.brush, &pose), anchor, Color::WHITE, item);
        }
    }
}
