//! Turns sprites and their instances into quads.

use alloc::vec::Vec;

use glam::{DAffine2, DMat2, DVec2};

use super::{Recorder, brush::Brush, pose::Pose, take_numbers, tint, writer::QuadWriter};
use crate::{
    AtlasFrame, Instance, Item, Problem, Sprite,
    math::{affine, widen},
};

/// Whether some number needs all of its digits, as 0.1 does and 16.5 does not.
#[inline(always)]
fn is_rounded(numbers: &[f32]) -> bool {
    numbers.iter().fold(0, |bits, it| bits | it.to_bits()) & 0x3f != 0
}

/// The pose of a sprite's last instance.
#[derive(Clone, Debug)]
pub(super) struct LastPose {
    /// The rotation and the scale that it is for.
    of: (f32, [f32; 2]),
    pub pose: Pose,
    /// Whether the sprite's own numbers have been rounded.
    is_rounded: bool,
}

/// One of many pictures that are drawn in any order: a frame of an animation, or a tile.
#[derive(Clone, Debug)]
pub(super) struct Stamp {
    pub brush: Brush,
    pub last: Option<LastPose>,
    /// Where a tile's anchor is from its cell's place, in the world and in pixels.
    pub offset: [DVec2; 2],
    /// Whether it is a tile that hides all that is under it.
    pub is_opaque: bool,
}

/// The stamps that one call has needed so far, by a small key.
#[derive(Debug, Default)]
pub(super) struct Stamps {
    /// For each key, one more than its place in `made`.
    places: Vec<u32>,
    /// There is none for a picture that is invalid.
    made: Vec<(usize, Option<Stamp>)>,
}

impl Stamps {
    pub fn clear(&mut self) {
        self.made.drain(..).for_each(|(key, _)| self.places[key] = 0);
    }

    #[inline(always)]
    pub fn get(&mut self, key: usize, make: impl FnOnce() -> Option<Stamp>) -> Option<&mut Stamp> {
        let mut place = self.places.get(key).copied().unwrap_or(0);
        if place == 0 {
            place = self.add(key, make());
        }
        self.made[place as usize - 1].1.as_mut()
    }

    #[cold]
    fn add(&mut self, key: usize, stamp: Option<Stamp>) -> u32 {
        self.places.resize(self.places.len().max(key + 1), 0);
        self.made.push((key, stamp));
        self.places[key] = self.made.len() as u32;
        self.places[key]
    }
}

impl LastPose {
    /// For what is placed exactly.
    pub fn exact(pose: Pose) -> Self {
        Self { of: (0.0, [1.0; 2]), pose, is_rounded: false }
    }
}

/// Where a sprite's instances are counted from.
struct Home {
    parent: DMat2,
    world: DVec2,
    pixel: DVec2,
    to_pixels: DMat2,
}

impl Recorder {
    pub fn instances(&mut self, sprite: &Sprite, instances: &[Instance]) {
        let first = take_numbers(&mut self.counts.sprites, instances.len());
        self.numbered_instances(first, sprite, instances);
    }

    /// As `instances`, for sprites whose numbers start at `first`.
    #[inline]
    pub(super) fn numbered_instances(
        &mut self,
        first: usize,
        sprite: &Sprite,
        instances: &[Instance],
    ) {
        if instances.is_empty()
            || !self.take_up(Item::Sprite(first), sprite.check(), &sprite.material)
        {
            return;
        }
        let (home, mut last) = (self.writer.home(sprite), None);
        for (item, instance) in (first..).map(Item::Sprite).zip(instances) {
            if self.admit(item, instance.check()).is_some() {
                self.writer.instance((sprite, &home), (&mut self.brush, &mut last), instance, item);
            }
        }
        self.writer.check_room();
    }

    pub fn animated_instances(
        &mut self,
        sprite: &Sprite,
        frames: &[AtlasFrame],
        instances: &[Instance],
    ) {
        let first = take_numbers(&mut self.counts.sprites, instances.len());
        if instances.is_empty() || self.admit(Item::Sprite(first), sprite.check()).is_none() {
            return;
        }
        let (home, space) = (self.writer.home(sprite), self.writer.color_space);
        self.stamps.clear();
        for (item, instance) in (first..).map(Item::Sprite).zip(instances) {
            let missing = Problem::NoSuchFrame { frame: instance.frame, frames: frames.len() };
            let frame = instance.check().and(frames.get(instance.frame as usize).ok_or(missing));
            let Some(&frame) = self.admit(item, frame) else { continue };
            let brush = || Brush::new(&sprite.material.with_frame(frame), space);
            let stamp = || {
                Some(Stamp {
                    brush: brush().ok()?,
                    last: None,
                    offset: [DVec2::ZERO; 2],
                    is_opaque: false,
                })
            };
            match self.stamps.get(instance.frame as usize, stamp) {
                Some(Stamp { brush, last, .. }) => {
                    self.writer.instance((sprite, &home), (brush, last), instance, item)
                }
                None => drop(self.admit(item, brush())),
            }
        }
        self.writer.check_room();
    }
}

impl QuadWriter {
    #[inline]
    fn home(&self, sprite: &Sprite) -> Home {
        let parent = affine(sprite.transform);
        let world = parent.transform_point2(widen(sprite.position));
        Home {
            parent: parent.matrix2,
            world,
            pixel: self.pixel_of(world),
            to_pixels: self.to_pixels * parent.matrix2,
        }
    }

    #[inline(always)]
    fn instance(
        &mut self,
        (sprite, home): (&Sprite, &Home),
        (brush, last): (&mut Brush, &mut Option<LastPose>),
        instance: &Instance,
        item: Item,
    ) {
        let last = match last {
            Some(last) if last.of == (instance.rotation, instance.scale) => last,
            other => other.insert(self.pose_of(sprite, brush, instance)),
        };
        let offset = widen(instance.position);
        let place = (home.pixel + home.to_pixels * offset, || home.world + home.parent * offset);
        self.copy(
            (brush, &mut last.pose),
            place,
            last.is_rounded | is_rounded(&instance.position),
            instance.color,
            item,
        );
    }

    /// How far to move each side of a sprite outwards, in the world, if its numbers have been rounded.
    ///
    /// Two tiles that are meant to share an edge then miss each other by a rounding, and at some places of
    /// the camera a row of pixels falls between them. Growing both by that much closes the gap. Tiles whose
    /// numbers are exact are left alone, so that see-through ones never overlap.
    fn growth(&self, sprite: &Sprite, length: f64, is_size_rounded: bool) -> f64 {
        let pixel = 1.0 / self.camera.scale();
        let [.., x, y] = sprite.transform;
        let largest = widen(self.camera.center).abs().max_element()
            + self.view.max.max_element() * pixel
            + widen([x, y]).abs().max_element()
            + length;
        // Far from the origin it must not show. Aligned corners allow for a thousandth of a pixel.
        let most = match (sprite.material.pixel_align, is_size_rounded) {
            (true, _) => 1.0 / 4096.0,
            (false, false) => 1.0 / 512.0,
            (false, true) => 1.0 / 32.0,
        };
        (largest * f64::from(f32::EPSILON)).min(most * pixel)
    }

    pub(super) fn pose_of(&self, sprite: &Sprite, brush: &Brush, instance: &Instance) -> LastPose {
        let size = sprite.size.unwrap_or_else(|| brush.material.natural_size());
        let outline = sprite.outline(
            widen(size) * widen(instance.scale),
            instance.rotation,
            self.camera.y_down,
        );
        // Tiles under one parent meet as exactly as their own numbers do. One that its transform alone
        // places is as exact as that.
        let DMat2 { x_axis, y_axis } = outline.matrix2;
        let is_size_rounded = x_axis.x * x_axis.y != 0.0
            || is_rounded(&[x_axis.length() as f32, y_axis.length() as f32])
            || (sprite.position == [0.0; 2]
                && instance.position == [0.0; 2]
                && is_rounded(&sprite.transform[4..]));
        let outline = DAffine2::from_mat2(affine(sprite.transform).matrix2) * outline;
        let growth = self.growth(
            sprite,
            outline.x_axis.length().max(outline.y_axis.length()),
            is_size_rounded,
        );
        LastPose {
            of: (instance.rotation, instance.scale),
            pose: self.pose(brush, outline, growth, tint(sprite.color)),
            is_rounded: is_size_rounded || is_rounded(&sprite.position),
        }
    }
}
