//! Turns sprites into quads.

use glam::{DVec2, Vec2};

use super::{Canvas, GUARD_IN_PIXELS, tint};
use crate::{
    Color, Filter, Instance, Item, Sprite,
    frame::{
        geometry::{Links, MIRRORED, Paint},
        polygon::picture_axes,
    },
    math::{Bounds, affine, widen},
};

/// A picture's corners, in the order of a triangle strip.
const STRIP: [DVec2; 4] = [DVec2::X, DVec2::ZERO, DVec2::ONE, DVec2::Y];

/// What the instances of a sprite that have the same rotation and scale share.
struct Pose {
    of: (f32, [f32; 2]),
    /// Its corners relative to its position, in the world and in pixels, and the bounds of those.
    world: [DVec2; 4],
    pixels: [DVec2; 4],
    bounds: Bounds,
    tangent: Vec2,
    mirrored: bool,
    /// Those of the last one that was drawn, and its colour.
    links: Option<(Color, Links)>,
}

impl Canvas<'_> {
    /// Draws a sprite over all that came before.
    pub fn sprite(&mut self, sprite: &Sprite) {
        self.instances(sprite, &[Instance::new([0.0; 2])]);
    }

    /// Draws each of some sprites in turn.
    pub fn sprites<'s>(&mut self, sprites: impl IntoIterator<Item = &'s Sprite>) {
        sprites.into_iter().for_each(|sprite| self.sprite(sprite));
    }

    /// Draws a sprite once for each instance, several times faster than one by one. It is for
    /// crowds, particles and grass. Each instance counts as a sprite in [`Item::Sprite`].
    ///
    /// ```
    /// # use light2d_core::{Canvas, Instance, Sprite};
    /// fn draw_herd(canvas: &mut Canvas<'_>, cow: &Sprite) {
    ///     let facing_left = Instance::new([90.0, 0.0]).with_scale([-1.0, 1.0]);
    ///     canvas.instances(cow, &[Instance::new([40.0, 8.0]), facing_left]);
    /// }
    /// ```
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
                self.frame.skipped.push(problem.of(item));
                continue;
            }
            let pose = match &mut last {
                Some(pose) if pose.of == (instance.rotation, instance.scale) => pose,
                other => other.insert(self.pose(sprite, instance)),
            };
            let pixel = home_pixel + to_pixels * widen(instance.position);
            // A pixel more allows for `pixel_align`.
            let bounds = pose.bounds.moved(pixel).grown(1.0);
            if !bounds.overlaps(self.view) || self.error.is_some() {
                continue;
            }
            let color = || tint(sprite.color) * tint(instance.color);
            if !(is_simple & guard.holds(bounds)) {
                let place = home + parent.matrix2 * widen(instance.position);
                let corner = |at: usize| {
                    self.corner(place + pose.world[at], STRIP[at], color(), pose.tangent)
                };
                self.polygon(&[1, 0, 2, 3].map(corner), pose.mirrored, item);
                continue;
            }
            let links = match pose.links {
                Some((same, links)) if same == instance.color => links,
                _ => {
                    let material =
                        self.store_material(item) | (MIRRORED * u32::from(pose.mirrored));
                    let [start, end] = self.uv_corners;
                    let uvs = STRIP.map(|uv| start + uv * (end - start));
                    let links =
                        self.frame.geometry.links(uvs, Paint::new(color(), pose.tangent, material));
                    pose.links.insert((instance.color, links)).1
                }
            };
            self.frame.geometry.push_quad(pose.pixels.map(|corner| pixel + corner), links);
            self.check_room();
        }
    }

    fn pose(&self, sprite: &Sprite, instance: &Instance) -> Pose {
        let mut placement = sprite.outline(instance.rotation, instance.scale, self.camera.y_down);
        let parent = affine(sprite.transform).matrix2;
        (placement.matrix2, placement.translation) =
            (parent * placement.matrix2, parent * placement.translation);
        let world = STRIP.map(|uv| placement.transform_point2(uv));
        let pixels = world.map(|corner| self.to_pixels * corner);
        let (tangent, mirrored) = picture_axes(placement.matrix2);
        let of = (instance.rotation, instance.scale);
        Pose { of, world, pixels, bounds: Bounds::around(pixels), tangent, mirrored, links: None }
    }
}
