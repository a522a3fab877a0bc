//! Takes what is described in a parent's space into the world, for hosts that have a hierarchy of transforms.

use glam::{DAffine2, DMat2, DVec2};

use crate::{
    BakedLight, Cone, Light, Occluder, Shape, Sun, Upright, Viewer,
    math::{affine, heading, sqrt64, widen},
};

/// A parent's transform. Places and directions follow it exactly. Lengths and heights grow by its mean scale, so a
/// light stays round under a parent that is stretched.
#[derive(Clone, Copy, Debug)]
pub struct Parent {
    to_world: DAffine2,
    scale: f32,
    /// −1 if it mirrors, and else 1.
    hand: f32,
}

impl Parent {
    /// From the columns of its affine matrix.
    #[inline]
    pub fn new(transform: [f32; 6]) -> Self {
        let (to_world, area) = (affine(transform), affine(transform).matrix2.determinant());
        // The rounding of a mere turn must not change a radius.
        let scale = if (area.abs() - 1.0).abs() < 1e-6 { 1.0 } else { sqrt64(area.abs()) as f32 };
        Self { to_world, scale, hand: if area < 0.0 { -1.0 } else { 1.0 } }
    }

    /// What it multiplies lengths by.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Where a point is in the world.
    #[inline]
    pub fn point(&self, point: [f32; 2]) -> [f32; 2] {
        self.to_world.transform_point2(widen(point)).as_vec2().into()
    }

    /// A child's transform, followed by this one.
    pub fn transform(&self, transform: [f32; 6]) -> [f32; 6] {
        (self.to_world * affine(transform)).as_affine2().to_cols_array()
    }

    fn angle(&self, angle: f32) -> f32 {
        let way = self.to_world.matrix2 * heading(angle);
        libm::atan2(way.y, way.x) as f32
    }

    /// Endless stays so, even at a scale of 0.
    fn height(&self, height: f32) -> f32 {
        if height.is_finite() { height * self.scale } else { height }
    }

    /// Moves a light into the world.
    #[inline]
    pub fn light(&self, light: &mut Light) {
        light.position = self.point(light.position);
        if self.to_world.matrix2 == DMat2::IDENTITY {
            return;
        }
        let (scale, hand) = (self.scale, self.hand);
        let rotation = self.angle(light.rotation);
        light.cone = light
            .world_cone()
            .map(|it| Cone { direction: self.angle(it.direction) - rotation, ..it });
        light.rotation = rotation;
        for length in
            [&mut light.radius, &mut light.height, &mut light.depth, &mut light.source_radius]
        {
            *length *= scale;
        }
        light.flicker.iter_mut().for_each(|flicker| flicker.sway *= scale);
        light.shape = match &light.shape {
            Shape::Point => Shape::Point,
            Shape::Line(length) => Shape::Line(length * scale),
            Shape::Polygon(points) => {
                Shape::polygon(points.iter().map(|[x, y]| [x * scale, y * scale * hand]))
            }
        };
        if let Some(cookie) = &mut light.cookie {
            cookie.size = cookie.size.map(|size| size.map(|side| side * scale));
            cookie.y_down ^= hand < 0.0;
        }
    }

    /// Turns a sun into the world.
    pub fn sun(&self, sun: &mut Sun) {
        sun.direction = self.angle(sun.direction);
    }

    /// Moves a viewer into the world.
    pub fn viewer(&self, viewer: &mut Viewer) {
        viewer.position = self.point(viewer.position);
        viewer.cone.iter_mut().for_each(|cone| cone.direction = self.angle(cone.direction));
        for length in
            [&mut viewer.range, &mut viewer.fade, &mut viewer.height, &mut viewer.source_radius]
        {
            *length *= self.scale;
        }
    }

    /// Moves baked light into the world. It cannot turn, so the parent must keep x and may only mirror y.
    pub fn baked_light(&self, baked: &mut BakedLight) {
        baked.position = self.point(baked.position);
        if self.hand < 0.0 {
            baked.size[1] = -baked.size[1];
            baked.mirror_directions();
        }
    }

    /// Moves an occluder into the world.
    pub fn occluder(&self, occluder: &mut Occluder) {
        occluder.transform = self.transform(occluder.transform);
        occluder.height = self.height(occluder.height);
        occluder.light_depth = self.height(occluder.light_depth);
    }

    /// Moves a foot line into the world. A figure that leans still stands on a level line, so a turn plays no part.
    pub fn upright(&self, upright: &mut Upright) {
        let DMat2 { x_axis, y_axis } = self.to_world.matrix2;
        let factors =
            DVec2::new(x_axis.length().copysign(x_axis.x), y_axis.length().copysign(y_axis.y));
        let origin = if upright.relative { DVec2::ZERO } else { self.to_world.translation };
        [upright.corner, upright.foot] =
            (origin + factors * widen([upright.corner, upright.foot])).as_vec2().into();
        upright.top = self.height(upright.top);
        if factors.x != 0.0 {
            upright.slopes = upright.slopes.map(|slope| slope * (factors.y / factors.x) as f32);
        }
        if factors.x < 0.0 {
            upright.slopes.reverse();
        }
    }
}
