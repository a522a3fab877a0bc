//! Surfaces that are lit in step.

use glam::{Vec2, Vec3};

use crate::{
    Surface,
    wide::{ALL_LANES, LANES, Mask, Wide, Wide2, Wide3},
};

/// Surfaces of one material, each in a [lane](crate::wide).
pub(crate) struct Packet<'a> {
    /// There is one for each lane, or one for all.
    surfaces: &'a [Surface],
    /// A bit for each that is to be lit. What the rest get means nothing.
    pub lanes: u32,
    pub position: Wide2,
    pub height: Wide,
    /// Without a normal, this is the way that the picture faces.
    pub normal: Wide3,
    pub has_normal: Mask,
    pub lid: Mask,
}

impl<'a> Packet<'a> {
    #[inline(always)]
    pub fn new(surfaces: &'a [Surface; LANES]) -> Self {
        Self::gather(surfaces, ALL_LANES, |lane| &surfaces[lane])
    }

    /// A packet of one, in the first lane.
    pub fn of(surface: &'a Surface) -> Self {
        Self::gather(core::slice::from_ref(surface), 1, |_| surface)
    }

    #[inline(always)]
    fn gather(surfaces: &'a [Surface], lanes: u32, at: impl Fn(usize) -> &'a Surface) -> Self {
        let (mut with_normals, mut lids) = (0, 0);
        for lane in 0..LANES {
            with_normals |= u32::from(at(lane).normal.is_some()) << lane;
            lids |= u32::from(at(lane).lid) << lane;
        }
        Self {
            surfaces,
            lanes,
            position: Wide2::from_fn(|lane| Vec2::from(at(lane).position)),
            height: Wide::from_fn(|lane| at(lane).height),
            normal: Wide3::from_fn(|lane| {
                Vec3::from(*at(lane).normal.as_ref().unwrap_or(&at(lane).plane))
            }),
            has_normal: Mask::of(with_normals),
            lid: Mask::of(lids),
        }
    }

    /// That of a lane which is to be lit.
    #[inline(always)]
    pub fn surface(&self, lane: usize) -> &'a Surface {
        &self.surfaces[lane]
    }

    /// For the settings that all have in common: layers, owner, depth, wrap and shininess.
    #[inline(always)]
    pub fn shared(&self) -> &'a Surface {
        &self.surfaces[0]
    }

    /// A bit for each lane of a mask that is to be lit.
    #[inline(always)]
    pub fn lanes_in(&self, mask: Mask) -> u32 {
        mask.bitmask() & self.lanes
    }
}
