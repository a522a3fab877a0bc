//! Goes once through all of a frame's lights. It lists the plain ones that have no shadows there and then, and
//! picks out the others that shine into the view. Among thousands of lights, threads can share the work.

use alloc::vec::Vec;
use core::ops::Range;

use glam::DVec2;

use super::{features::of_light, lists::BlockLights, tiles::Tiles};
use crate::{
    Invalid, Item, Light, Lighting,
    layout::{FeatureFlags, light::PackedLight},
    shadow::{THREADS, Workers},
};

/// Up to this many lights are sifted on the calling thread, since waking the others takes time.
const FEW_LIGHTS: usize = 2048;

/// What it has found in one thread's stretch of the lights.
#[derive(Debug, Default)]
struct Share {
    others: Vec<u32>,
    invalid: Vec<Invalid>,
    features: FeatureFlags,
}

#[derive(Debug, Default)]
pub(super) struct Sieve([Share; THREADS]);

/// What is the same for all the lights.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub lighting: &'a Lighting<'a>,
    pub tiles: &'a Tiles,
    /// The frame's origin.
    pub center: DVec2,
    /// What a light with shadows needs.
    pub shadowed: FeatureFlags,
}

impl Sieve {
    pub fn sift(
        &mut self,
        setting: Setting<'_>,
        blocks: &mut [BlockLights; THREADS],
        workers: Option<&Workers>,
    ) {
        let count = setting.lighting.lights.len();
        let workers = workers.filter(|_| count > FEW_LIGHTS);
        let length = if workers.is_some() { count.div_ceil(THREADS) } else { count };
        let mut shares = (0..).zip(&mut self.0);
        let mut jobs = blocks.each_mut().map(|listed| {
            let (number, share) = shares.next().expect("there are as many");
            let lights = (number * length).min(count)..((number + 1) * length).min(count);
            move || share.sift(setting, lights.clone(), listed)
        });
        match workers {
            Some(workers) => workers.run_all(jobs),
            None => jobs.iter_mut().for_each(|job| job()),
        }
    }

    /// The valid lights that shine into the view and have not been listed, in their order.
    pub fn others<'a>(&'a self, lights: &'a [Light]) -> impl Iterator<Item = &'a Light> {
        self.0.iter().flat_map(|it| &it.others).map(|&index| &lights[index as usize])
    }

    /// Adds the invalid lights to `skipped`, and returns what the valid ones need, in view or not.
    pub fn report(&mut self, skipped: &mut Vec<Invalid>) -> FeatureFlags {
        self.0.iter_mut().for_each(|it| skipped.append(&mut it.invalid));
        self.0.iter().map(|it| it.features).collect()
    }
}

impl Share {
    fn sift(&mut self, setting: Setting<'_>, indices: Range<usize>, listed: &mut BlockLights) {
        let (Setting { lighting, tiles, center, shadowed }, mut features) =
            (setting, FeatureFlags::empty());
        self.others.clear();
        self.invalid.clear();
        for (index, light) in indices.clone().zip(&lighting.lights[indices]) {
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
            } else if !listed.is_full() {
                listed.add(&PackedLight::without_cone(light, center), tiles, &footprint);
            }
        }
        self.features = features;
    }
}
