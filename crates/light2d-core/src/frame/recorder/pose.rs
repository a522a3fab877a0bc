//! The quick way to draw one rectangle in many places.

use glam::{DAffine2, DMat2, DVec2, DVec4, Vec2, Vec4};

use super::{
    Tip,
    brush::{Brush, Stored},
    tint,
    writer::{GUARD_IN_PIXELS, Part, QuadWriter},
};
use crate::{
    Color, Filter, Item,
    frame::{
        geometry::Links,
        polygon::{picture_axes, texel_step},
    },
    layout::quad::{Attributes, MIRRORED, SUBPIXELS},
    math::Bounds,
};

/// The us and the vs of a picture's corners, in the order of a triangle strip.
const STRIP: [DVec4; 2] = [DVec4::new(1.0, 0.0, 1.0, 0.0), DVec4::new(0.0, 0.0, 1.0, 1.0)];

#[inline(always)]
fn mapped(matrix: DMat2, offset: DVec2, [xs, ys]: [DVec4; 2]) -> [DVec4; 2] {
    let DMat2 { x_axis, y_axis } = matrix;
    [xs * x_axis.x + ys * y_axis.x + offset.x, xs * x_axis.y + ys * y_axis.y + offset.y]
}

/// What the copies of a rectangle that differ only in their place and colour share.
#[derive(Clone, Debug)]
pub(super) struct Pose {
    /// Its corners relative to its anchor, in the world and in pixels, and the bounds of those. The second
    /// of each has been grown, for a copy whose numbers have been rounded.
    world: [[DVec4; 2]; 2],
    pixels: [[DVec4; 2]; 2],
    bounds: Bounds,
    /// The pixels that its anchor can be at, for a copy that is in view and is a quad as it is. For a
    /// material that does not allow that, there are none.
    quick: Bounds,
    /// The transform from its picture to the world, less the place.
    axes: DMat2,
    color: Vec4,
    /// The direction of its picture's right and whether that is mirrored, once a copy is in view.
    facing: Option<(Vec2, bool)>,
    /// Those of the last copy, with what they were made for.
    links: Option<(Vec4, Stored, Links)>,
}

impl QuadWriter {
    /// `outline` takes a brush's picture to around its anchor in the world. `growth` is how far to move each
    /// side outwards for a copy whose numbers have been rounded.
    #[inline]
    pub(super) fn pose(&self, brush: &Brush, outline: DAffine2, growth: f64, color: Vec4) -> Pose {
        let (axes, material, [start, end]) = (outline.matrix2, &brush.material, brush.kept);
        let exact = mapped(DMat2::from_diagonal(end - start), start, STRIP);
        let [x_share, y_share] = [axes.x_axis.length(), axes.y_axis.length()]
            .map(|it| if it > 0.0 { growth / it } else { 0.0 });
        let grown = [
            exact[0] + (2.0 * STRIP[0] - 1.0) * x_share,
            exact[1] + (2.0 * STRIP[1] - 1.0) * y_share,
        ];
        let world =
            [mapped(axes, outline.translation, exact), mapped(axes, outline.translation, grown)];
        let pixels @ [_, [xs, ys]] = [
            mapped(self.to_pixels, DVec2::ZERO, world[0]),
            mapped(self.to_pixels, DVec2::ZERO, world[1]),
        ];
        let (min, max) = (
            DVec2::new(xs.min_element(), ys.min_element()),
            DVec2::new(xs.max_element(), ys.max_element()),
        );
        let is_raised =
            material.height_map.is_some_and(|it| it.three_quarter) && material.upright.is_none();
        // A pixel more allows for `pixel_align`.
        let (bounds, guard) = (Bounds { min, max }.grown(1.0), self.view.grown(GUARD_IN_PIXELS));
        let in_view = Bounds { min: self.view.min - bounds.max, max: self.view.max - bounds.min };
        let in_guard = Bounds { min: guard.min - bounds.min, max: guard.max - bounds.max };
        let is_simple = !is_raised && !material.pixel_align && material.repeat.is_none();
        Pose {
            world,
            pixels,
            bounds,
            quick: if is_simple { in_view.intersection(in_guard) } else { Bounds::EMPTY },
            axes,
            color,
            facing: None,
            links: None,
        }
    }

    /// Draws a copy whose anchor is at `pixel`, and in the world at `anchor`.
    #[inline(always)]
    pub(super) fn copy(
        &mut self,
        (brush, pose): (&mut Brush, &mut Pose),
        (pixel, anchor): (DVec2, impl Fn() -> DVec2),
        is_rounded: bool,
        color: Color,
        item: Item,
    ) {
        if brush.material.radiate != 0.0 {
            self.radiate_copy((brush, pose), anchor(), color, item);
        }
        if !pose.quick.contains(pixel) || self.error.is_some() {
            if pose.bounds.moved(pixel).overlaps(self.view) && self.error.is_none() {
                self.copy_as_polygon((brush, pose), anchor(), is_rounded, color, item);
            }
            return;
        }
        let mut stored = Stored { draws: self.geometry.draws.len(), corner: Vec2::ZERO };
        if brush.material.upright.is_some() {
            stored = self.stand(brush, pose, pose.bounds.moved(pixel), anchor());
        }
        let links = match pose.links {
            Some((same, as_it_was, links))
                if (same == Vec4::from_array(color.into())) & (as_it_was == stored) =>
            {
                links
            }
            _ => self.link((brush, pose), anchor(), color, item),
        };
        let [xs, ys] = pose.pixels[usize::from(is_rounded)];
        self.geometry.push_quad([xs + pixel.x, ys + pixel.y], links);
        if self.geometry.quads.len().is_multiple_of(1024) {
            self.check_room();
        }
    }

    #[cold]
    pub(super) fn radiate_copy(
        &mut self,
        (brush, pose): (&mut Brush, &Pose),
        anchor: DVec2,
        color: Color,
        item: Item,
    ) {
        let [start, end] = brush.kept;
        let tips = [1, 0, 3].map(|at: usize| {
            let of = |[xs, ys]: [DVec4; 2]| DVec2::new(xs[at], ys[at]);
            let (place, uv) = (anchor + of(pose.world[0]), start + of(STRIP) * (end - start));
            Tip { place, uv, color: pose.color * tint(color) }
        });
        self.radiate(brush, tips, false, item);
    }

    /// Notes the ground that an upright copy within `pixels` stands on.
    fn stand(&mut self, brush: &Brush, pose: &Pose, pixels: Bounds, anchor: DVec2) -> Stored {
        if let Some(upright) = &brush.material.upright {
            // Most are so far inside the view that a rough bound on their height settles it.
            let ([xs, ys], up) = (pose.world[1], f64::from(self.camera.up()));
            let slant = f64::from(upright.slopes[0].abs().max(upright.slopes[1].abs()))
                * xs.abs().max_element();
            let rise = up * (anchor.y - upright.foot_line(anchor).y_at(anchor.x))
                + (ys * up).max_element()
                + slant;
            let shown = pixels.intersection(self.view);
            let swept =
                shown.union(shown.moved(self.way_down(rise.clamp(0.0, upright.top.into()))));
            if !self.ground_in_pixels.holds(swept.grown(2.0)) {
                self.reach_ground(shown, upright, anchor);
            }
        }
        self.stored_for(brush, anchor)
    }

    fn link(
        &mut self,
        (brush, pose): (&mut Brush, &mut Pose),
        anchor: DVec2,
        color: Color,
        item: Item,
    ) -> Links {
        let (tangent, is_mirrored) = pose.facing();
        let material =
            self.store_material(brush, anchor, item) | (MIRRORED * u32::from(is_mirrored));
        let (mut to_uv, [start, end]) = (brush.to_uv, brush.kept);
        if brush.material.filter == Filter::Nearest {
            // As `steady_texels`, for any rounding of the corners.
            let gradient = to_uv.matrix2 * (self.to_pixels * pose.axes).inverse_or_zero();
            let step = texel_step(gradient);
            to_uv.translation += gradient
                * DVec2::splat(if step > 0.0 { step + 0.5 / f64::from(SUBPIXELS) } else { 0.0 });
        }
        let uvs = mapped(
            to_uv.matrix2 * DMat2::from_diagonal(end - start),
            to_uv.transform_point2(start),
            STRIP,
        );
        let links = self.geometry.links(
            uvs,
            Attributes { color: (pose.color * tint(color)).into(), tangent, material, shift: 0 },
        );
        pose.links =
            brush.stored.map(|(stored, _)| (Vec4::from_array(color.into()), stored, links));
        links
    }

    fn copy_as_polygon(
        &mut self,
        (brush, pose): (&mut Brush, &mut Pose),
        anchor: DVec2,
        is_rounded: bool,
        color: Color,
        item: Item,
    ) {
        let ((tangent, is_mirrored), [start, end]) = (pose.facing(), brush.kept);
        let corners = [1, 0, 2, 3].map(|at: usize| {
            let of = |[xs, ys]: [DVec4; 2]| DVec2::new(xs[at], ys[at]);
            let world = anchor + of(pose.world[usize::from(is_rounded)]);
            self.corner(
                brush,
                world,
                start + of(STRIP) * (end - start),
                pose.color * tint(color),
                tangent,
            )
        });
        self.polygon(brush, &corners, Part { item, anchor, is_mirrored });
    }
}

impl Pose {
    fn facing(&mut self) -> (Vec2, bool) {
        *self.facing.get_or_insert_with(|| picture_axes(self.axes))
    }
}
