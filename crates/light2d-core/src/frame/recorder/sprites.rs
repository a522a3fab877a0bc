//! Turns sprites into quads.

use glam::{DMat2, DVec2, DVec4, Vec2};

use super::{GUARD_IN_PIXELS, Recorder, tint};
use crate::{
    Color, Filter, Instance, Item, Sprite,
    frame::{geometry::Links, polygon::picture_axes},
    layout::quad::{Attributes, MIRRORED},
    math::{Bounds, affine, widen},
};

/// The us and the vs of a picture's corners, in the order of a triangle strip.
const STRIP: [DVec4; 2] = [DVec4::new(1.0, 0.0, 1.0, 0.0), DVec4::new(0.0, 0.0, 1.0, 1.0)];

#[inline(always)]
fn mapped(matrix: DMat2, offset: DVec2, [xs, ys]: [DVec4; 2]) -> [DVec4; 2] {
    let DMat2 { x_axis, y_axis } = matrix;
    [xs * x_axis.x + ys * y_axis.x + offset.x, xs * x_axis.y + ys * y_axis.y + offset.y]
}

/// Whether some number needs all of its digits, as 0.1 does and 16.5 does not.
#[inline(always)]
fn is_rounded(numbers: &[f32]) -> bool {
    numbers.iter().fold(0, |bits, it| bits | it.to_bits()) & 0x3f != 0
}

/// What the instances of a sprite that have the same rotation and scale share.
struct Pose {
    of: (f32, [f32; 2]),
    /// Its corners relative to its position, in the world and in pixels, and the bounds of those. The
    /// second of each is for an instance whose own position has been rounded: see [`Recorder::growth`].
    world: [[DVec4; 2]; 2],
    pixels: [[DVec4; 2]; 2],
    bounds: Bounds,
    tangent: Vec2,
    mirrored: bool,
    /// Those of the last one that was drawn, and its colour.
    links: Option<(Color, Links)>,
}

impl Recorder {
    pub fn instances(&mut self, sprite: &Sprite, instances: &[Instance]) {
        let first = self.sprites;
        self.sprites += instances.len();
        if instances.is_empty()
            || !self.admit(Item::Sprite(first), sprite.check(), &sprite.material)
        {
            return;
        }
        let (material, parent) = (&sprite.material, affine(sprite.transform));
        let is_flat = material.upright.is_none() && material.height_map.is_none();
        let is_simple = is_flat && !material.pixel_align && material.filter == Filter::Linear;
        let home = parent.transform_point2(widen(sprite.position));
        let (home_pixel, to_pixels) = (self.pixel_of(home), self.to_pixels * parent.matrix2);
        let guard = self.view.grown(GUARD_IN_PIXELS);

        let mut last: Option<Pose> = None;
        for (item, instance) in (first..).map(Item::Sprite).zip(instances) {
            if let Err(problem) = instance.check() {
                self.skipped.push(problem.of(item));
                continue;
            }
            let pose = match &mut last {
                Some(pose) if pose.of == (instance.rotation, instance.scale) => pose,
                other => other.insert(self.pose(sprite, instance)),
            };
            let pixel = home_pixel + to_pixels * widen(instance.position);
            let bounds = pose.bounds.moved(pixel);
            if !bounds.overlaps(self.view) || self.error.is_some() {
                continue;
            }
            let is_inexact = usize::from(is_rounded(&instance.position));
            let color = || tint(sprite.color) * tint(instance.color);
            if !(is_simple & guard.holds(bounds)) {
                let place = home + parent.matrix2 * widen(instance.position);
                let corner = |at: usize| {
                    let of = |[xs, ys]: [DVec4; 2]| DVec2::new(xs[at], ys[at]);
                    self.corner(
                        place + of(pose.world[is_inexact]),
                        of(STRIP),
                        color(),
                        pose.tangent,
                    )
                };
                self.polygon(&[corner(1), corner(0), corner(2), corner(3)], pose.mirrored, item);
                continue;
            }
            let links = match pose.links {
                Some((same, links)) if same == instance.color => links,
                _ => {
                    let material =
                        self.store_material(item) | (MIRRORED * u32::from(pose.mirrored));
                    let [start, end] = self.uv_corners;
                    let uvs = mapped(DMat2::from_diagonal(end - start), start, STRIP);
                    let links = self.geometry.links(
                        uvs,
                        Attributes {
                            color: color().into(),
                            tangent: pose.tangent,
                            material,
                            shift: 0,
                        },
                    );
                    pose.links.insert((instance.color, links)).1
                }
            };
            let [xs, ys] = pose.pixels[is_inexact];
            self.geometry.push_quad([xs + pixel.x, ys + pixel.y], links);
            if self.geometry.quads.len().is_multiple_of(1024) {
                self.check_room();
            }
        }
        self.check_room();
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

    fn pose(&self, sprite: &Sprite, instance: &Instance) -> Pose {
        let outline = sprite.outline(instance.rotation, instance.scale, self.camera.y_down);
        let parent = affine(sprite.transform).matrix2;
        let axes = parent * outline.matrix2;
        let exact = mapped(axes, parent * outline.translation, STRIP);
        let lengths = [axes.x_axis.length(), axes.y_axis.length()];
        // Tiles under one parent meet as exactly as their own numbers do. One that its transform alone
        // places is as exact as that.
        let DMat2 { x_axis, y_axis } = outline.matrix2;
        let is_size_rounded = is_rounded(&[x_axis.length() as f32, y_axis.length() as f32])
            || x_axis.x * x_axis.y != 0.0
            || (sprite.position == [0.0; 2]
                && instance.position == [0.0; 2]
                && is_rounded(&sprite.transform[4..]));
        let growth = self.growth(sprite, lengths[0].max(lengths[1]), is_size_rounded);
        let [x_share, y_share] =
            lengths.map(|length| if length > 0.0 { growth / length } else { 0.0 });
        let outwards = [(2.0 * STRIP[0] - 1.0) * x_share, (2.0 * STRIP[1] - 1.0) * y_share];
        let grown = mapped(
            axes,
            parent * outline.translation,
            [STRIP[0] + outwards[0], STRIP[1] + outwards[1]],
        );
        let is_exact = !is_size_rounded && !is_rounded(&sprite.position);
        let world = [if is_exact { exact } else { grown }, grown];
        let pixels @ [_, [xs, ys]] =
            world.map(|corners| mapped(self.to_pixels, DVec2::ZERO, corners));
        let (min, max) = (
            DVec2::new(xs.min_element(), ys.min_element()),
            DVec2::new(xs.max_element(), ys.max_element()),
        );
        // A pixel more allows for `pixel_align`.
        let bounds = Bounds { min, max }.grown(1.0);
        let (tangent, mirrored) = picture_axes(axes);
        let of = (instance.rotation, instance.scale);
        Pose { of, world, pixels, bounds, tangent, mirrored, links: None }
    }
}
