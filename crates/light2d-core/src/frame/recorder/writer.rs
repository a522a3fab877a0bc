//! Adds polygons to a frame's geometry, and notes the ground that they need lit.

use alloc::vec::Vec;

use glam::{DAffine2, DMat2, DVec2, UVec2, Vec2, Vec4};

use super::{
    Radiators,
    brush::{Brush, Stored},
};
use crate::{
    Blend, Camera, ColorSpace, Error, Filter, Item, Material, Upright,
    error::check_limit,
    frame::{
        geometry::{Blending, Geometry},
        polygon::{Corner, clip, steady_texels, uv_gradient},
    },
    layout::{
        FeatureFlags,
        material::{MaterialFlags, PackedMaterial},
        quad::MIRRORED,
    },
    limits::MAX_QUADS,
    math::{Bounds, widen},
};

/// Polygons that reach further outside the view are cut, to keep their `f32` corners exact.
pub(super) const GUARD_IN_PIXELS: f64 = 4096.0;

#[derive(Debug)]
pub(in crate::frame) struct QuadWriter {
    pub geometry: Geometry,
    pub radiators: Radiators,
    /// What the sprites in view need.
    pub features: FeatureFlags,
    pub camera: Camera,
    pub color_space: ColorSpace,
    pub(super) to_pixels: DMat2,
    /// In pixels.
    pub(super) view: Bounds,
    /// Holds the view, and the ground that what is upright in it stands on.
    pub(super) ground_in_pixels: Bounds,
    pub(super) is_past_glow: bool,
    /// While there is one, nothing is added.
    pub(super) error: Option<Error>,
    polygon: Vec<Corner>,
}

/// What a polygon is a part of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub item: Item,
    /// The world point that a relative foot line counts from.
    pub anchor: DVec2,
    pub is_mirrored: bool,
}

impl Default for QuadWriter {
    fn default() -> Self {
        Self {
            geometry: Geometry::default(),
            radiators: Radiators::default(),
            features: FeatureFlags::empty(),
            camera: Camera::new([0, 0]),
            color_space: ColorSpace::default(),
            to_pixels: DMat2::IDENTITY,
            view: Bounds::EMPTY,
            ground_in_pixels: Bounds::EMPTY,
            is_past_glow: false,
            error: Some(Error::NotBegun),
            polygon: Vec::new(),
        }
    }
}

impl QuadWriter {
    #[inline]
    pub(super) fn pixel_of(&self, world: DVec2) -> DVec2 {
        self.to_pixels * (world - widen(self.camera.center)) + self.view.max / 2.0
    }

    /// Bounds that hold the view in the space that `to_world` starts from, with a pixel to spare.
    pub(super) fn view_in(&self, to_world: &DAffine2) -> Bounds {
        let (to_pixels, origin) =
            (self.to_pixels * to_world.matrix2, self.pixel_of(to_world.translation));
        if self.error.is_some() || !to_pixels.determinant().is_normal() {
            return Bounds::EMPTY;
        }
        Bounds::around(
            self.view.grown(2.0).corners().map(|pixel| to_pixels.inverse() * (pixel - origin)),
        )
    }

    /// The same for the view and all that may radiate into it.
    pub(super) fn window_in(&self, to_world: &DAffine2) -> Bounds {
        let (view, window) = (self.view_in(to_world), self.radiators.window);
        if view.is_empty() || window.is_empty() {
            return view;
        }
        let to_local = to_world.matrix2.inverse();
        view.union(Bounds::around(
            window.corners().map(|it| to_local * (it - to_world.translation)),
        ))
    }

    /// The corner at a world point, for a point of a brush's picture.
    #[inline(always)]
    pub(super) fn corner(
        &self,
        brush: &Brush,
        world: DVec2,
        point: DVec2,
        color: Vec4,
        tangent: Vec2,
    ) -> Corner {
        let exact = self.pixel_of(world);
        let mut pixel = exact;
        if brush.material.pixel_align {
            // The allowance keeps a corner that is meant to be on a pixel from dropping off it.
            let axes = DVec2::new(1.0, -f64::from(self.camera.up()));
            pixel = (pixel * axes + 1e-3).floor() * axes;
        }
        Corner {
            pixel,
            uv: brush.to_uv.transform_point2(point),
            color,
            tangent,
            shift: (exact - pixel).as_vec2(),
        }
    }

    pub(super) fn polygon(&mut self, brush: &mut Brush, corners: &[Corner], part: Part) {
        let view = self.view;
        let bounds = Bounds::around(corners.iter().map(|corner| corner.pixel));
        if !bounds.overlaps(view) || self.error.is_some() {
            return;
        }
        let address = self.store_material(brush, part.anchor, part.item)
            | (MIRRORED * u32::from(part.is_mirrored));
        let material = &brush.material;
        // An aligned picture is lit where it would have been, which is up to a pixel away.
        let lit = bounds.intersection(view).grown(material.pixel_align.into());
        self.ground_in_pixels = self.ground_in_pixels.union(lit);
        if let Some(upright) = &material.upright {
            self.reach_ground(lit, upright, part.anchor);
        } else if let Some(heights) = material.height_map.filter(|map| map.three_quarter) {
            // A face stands up to a texel further down.
            let texel = uv_gradient(corners).inverse_or_zero()
                * DMat2::from_diagonal(1.0 / UVec2::from(heights.texture.size()).as_dvec2());
            let side = texel.x_axis.length().max(texel.y_axis.length()).min(GUARD_IN_PIXELS);
            self.reach_below(lit.grown(side), 1.01 * heights.scale);
        }

        let (geometry, polygon) = (&mut self.geometry, &mut self.polygon);
        let guard = view.grown(GUARD_IN_PIXELS);
        let (too_large, nearest) = (!guard.holds(bounds), material.filter == Filter::Nearest);
        if too_large || nearest || material.repeat.is_some() {
            polygon.clear();
            polygon.extend(corners);
            if too_large {
                clip(polygon, guard);
            }
            if nearest {
                steady_texels(polygon, uv_gradient(corners));
            }
            if let Some(packed) = brush.packed.as_ref().filter(|it| it.has(MaterialFlags::REPEATS))
            {
                drop_whole_copies(polygon, brush, packed);
            }
            geometry.push_polygon(polygon, address);
        } else {
            geometry.push_polygon(corners, address);
        }
        self.check_room();
    }

    /// Once the frame is full, nothing more is added to it.
    #[inline]
    pub(super) fn check_room(&mut self) {
        let geometry = &self.geometry;
        let quads = check_limit(
            "sprites and triangles in view",
            geometry.quads.len() as u64,
            MAX_QUADS as u64,
        );
        if let Err(error) = quads.and_then(|()| geometry.records.check_room(0)) {
            self.error = Some(error);
        }
    }

    /// What the record of a brush's material would depend on now.
    #[inline(always)]
    pub(super) fn stored_for(&self, brush: &Brush, anchor: DVec2) -> Stored {
        let corner = brush.material.upright.as_ref().map_or(Vec2::ZERO, |upright| {
            let reach = (self.view.max.element_sum() + GUARD_IN_PIXELS) / self.camera.scale();
            upright.foot_line(anchor).corner_near(widen(self.camera.center), reach)
        });
        Stored { draws: self.geometry.draws.len(), corner }
    }

    /// The address of a brush's material, whose maps the last draw binds.
    pub(super) fn store_material(&mut self, brush: &mut Brush, anchor: DVec2, item: Item) -> u32 {
        let wanted = self.stored_for(brush, anchor);
        if let Some((_, address)) = brush.stored.filter(|it| it.0 == wanted) {
            return address;
        }
        let is_bound = brush.stored.is_some_and(|it| it.0.draws == wanted.draws);
        let material = &brush.material;
        let packed = brush.packed.get_or_insert_with(|| self.pack(material));
        if !is_bound {
            let blending = match material.blend {
                Blend::Multiply if self.is_past_glow => Blending::Multiplies,
                Blend::Multiply => Blending::MultipliesUnderGlow,
                _ => Blending::Premultiplied,
            };
            packed.slots = self.geometry.bind(material.maps(), blending, item);
            self.features |= packed.features(material);
        }
        (packed.placement.corner, packed.placement.foot) = wanted.corner.into();
        let address = packed.store(&mut self.geometry.records);
        brush.stored = Some((Stored { draws: self.geometry.draws.len(), ..wanted }, address));
        address
    }

    pub(super) fn pack(&self, material: &Material) -> PackedMaterial {
        let mut packed = PackedMaterial::new(material, self.color_space);
        if self.is_past_glow {
            packed.flags |= MaterialFlags::NO_GLOW;
        }
        packed
    }

    /// Notes the ground that the part of an upright picture within `pixels` stands on.
    pub(super) fn reach_ground(&mut self, pixels: Bounds, upright: &Upright, anchor: DVec2) {
        let (middle, up) = (self.camera.size() / 2.0, f64::from(self.camera.up()));
        let (to_ground, center, line) =
            (self.to_pixels.inverse(), widen(self.camera.center), upright.foot_line(anchor));
        let drawn = Bounds::around(pixels.corners().map(|pixel| to_ground * (pixel - middle)));
        let turn = (line.corner.x - center.x).clamp(drawn.min.x, drawn.max.x);
        let ground = [drawn.min.x, turn, drawn.max.x].into_iter().flat_map(|x| {
            let foot = line.y_at(center.x + x) - center.y;
            [drawn.min.y, drawn.max.y]
                .map(|y| DVec2::new(x, y - up * (up * (y - foot)).clamp(0.0, upright.top.into())))
        });
        // Two pixels more hold the standoff.
        let ground =
            Bounds::around(Bounds::around(ground).corners().map(|it| self.to_pixels * it + middle))
                .grown(2.0);
        self.ground_in_pixels = self.ground_in_pixels.union(ground);
    }

    /// From a pixel to the ground under something that is drawn there, and is so high.
    #[inline]
    pub(super) fn way_down(&self, height: f64) -> DVec2 {
        self.to_pixels.y_axis * (f64::from(-self.camera.up()) * height)
    }

    /// Notes the ground that anything up to `height` high within `pixels` may stand on.
    pub(super) fn reach_below(&mut self, pixels: Bounds, height: f32) {
        let swept = pixels.union(pixels.moved(self.way_down(height.into())));
        self.ground_in_pixels = self.ground_in_pixels.union(swept.grown(1.0));
    }
}

/// Brings the UVs of a picture that repeats near to its region, where an `f32` resolves its texels.
fn drop_whole_copies(polygon: &mut [Corner], brush: &Brush, packed: &PackedMaterial) {
    let size = UVec2::from(brush.material.map_size().unwrap_or([1, 1])).as_dvec2();
    let extent = ((packed.region[1] - packed.region[0]).as_dvec2() * size).round() / size;
    let middle = polygon.iter().map(|it| it.uv).sum::<DVec2>() / polygon.len() as f64;
    let whole = (middle / extent).trunc() * extent;
    polygon.iter_mut().for_each(|corner| corner.uv -= whole);
}
