//! Goes once through all of a frame's lights. It lists the plain ones that have no shadows there and then, and
//! picks out the others that shine into the view.

use alloc::vec::Vec;

use glam::DVec2;

use super::{
    features::of_light,
    lists::{ListedLight, Lists},
    tiles::Tiles,
};
use crate::{
    Error, Invalid, Item, Light, Lighting,
    layout::{FeatureFlags, light::PackedLight, shadow::PackedShadow},
};

#[derive(Debug, Default)]
pub(super) struct Sieve {
    others: Vec<u32>,
    pub invalid: Vec<Invalid>,
}

impl Sieve {
    /// `center` is the frame's origin, and `shadowed` what a light with shadows needs. Returns what the valid lights
    /// need, in view or not.
    #[inline(never)]
    pub fn sift(
        &mut self,
        (lighting, shadowed): (&Lighting<'_>, FeatureFlags),
        (tiles, center): (&Tiles, DVec2),
        lists: &mut Lists,
    ) -> Result<FeatureFlags, Error> {
        let mut features = FeatureFlags::empty();
        self.others.clear();
        self.invalid.clear();
        for (index, light) in lighting.lights.iter().enumerate() {
            if let Err(problem) = light.check(lighting.color_space) {
                self.invalid.push(problem.of(Item::Light(index)));
                continue;
            }
            let is_plain = PackedLight::is_plain(light, &lighting.look);
            features |= of_light(light, is_plain, shadowed);
            if !light.is_on() || light.intensity == 0.0 {
                continue;
            }
            let Some(footprint) = tiles.footprint(light) else { continue };
            if !is_plain || (light.shadows && !shadowed.is_empty()) {
                self.others.push(index as u32);
            } else {
                let packed = PackedLight::without_cone(light, center);
                lists.add(ListedLight::plain(&packed, PackedShadow::NONE), tiles, &footprint)?;
            }
        }
        Ok(features)
    }

    /// The valid lights that shine into the view and have not been listed, in their order.
    pub fn others<'a>(&'a self, lights: &'a [Light]) -> impl Iterator<Item = &'a Light> {
        self.others.iter().map(|&index| &lights[index as usize])
    }
}
