//! Surfaces that are lit in step.

use core::ops::Deref;

use glam::{BVec4A, Vec2, Vec3, Vec4};

use crate::{
    Surface,
    wide::{LANES, Wide2, Wide3},
};

/// One to four surfaces of one material, each in a [lane](crate::wide). Spare lanes repeat the last.
///
/// It dereferences to its surfaces.
pub(crate) struct Packet<'a> {
    surfaces: &'a [Surface],
    pub position: Wide2,
    pub height: Vec4,
    /// Without a normal, this is the way that the picture faces.
    pub normal: Wide3,
    pub has_normal: BVec4A,
    pub lid: BVec4A,
}

impl<'a> Packet<'a> {
    #[inline(always)]
    pub fn new(surfaces: &'a [Surface]) -> Self {
        let last = surfaces.len() - 1;
        let [a, b, c, d] =
            [&surfaces[0], &surfaces[last.min(1)], &surfaces[last.min(2)], &surfaces[last]];
        let position = |it: &Surface| Vec2::from(it.position);
        let normal = |it: &Surface| Vec3::from(it.normal.unwrap_or(it.plane));
        let mask = |test: fn(&Surface) -> bool| BVec4A::new(test(a), test(b), test(c), test(d));
        Self {
            surfaces,
            position: Wide2::from_lanes([position(a), position(b), position(c), position(d)]),
            height: Vec4::new(a.height, b.height, c.height, d.height),
            normal: Wide3::from_lanes([normal(a), normal(b), normal(c), normal(d)]),
            has_normal: mask(|it| it.normal.is_some()),
            lid: mask(|it| it.lid),
        }
    }

    /// A packet of one.
    pub fn of(surface: &'a Surface) -> Self {
        Self::new(core::slice::from_ref(surface))
    }

    /// For the settings that all have in common: layers, owner, depth, wrap and shininess.
    #[inline(always)]
    pub fn shared(&self) -> &Surface {
        &self.surfaces[0]
    }

    /// A bit for each lane of a mask that is not spare.
    #[inline(always)]
    pub fn lanes_in(&self, mask: BVec4A) -> u32 {
        mask.bitmask() & ((1 << self.surfaces.len().min(LANES)) - 1)
    }
}

impl Deref for Packet<'_> {
    type Target = [Surface];

    fn deref(&self) -> &[Surface] {
        self.surfaces
    }
}
