//! Packs the lights and suns that reach a view, with their shadows.

use alloc::vec::Vec;

use super::{Data, View, tiles::Tiles};
use crate::{
    Camera, Error, Invalid, Item, Lighting, OccluderSet,
    math::{Bounds, widen},
    occluder::Occluders,
    shader::Features,
    shading::{PackedLight, PackedSun},
    shadow::{Bins, Casters},
};

/// The working memory for a frame's lights.
#[derive(Debug, Default)]
pub(super) struct LightPacker {
    tiles: Tiles,
    moving: OccluderSet,
    casters: Casters,
    bins: Bins,
}

/// The parts of a frame that its lights go into.
pub(super) struct Output<'a> {
    pub data: &'a mut Data,
    pub view: &'a mut View,
    pub features: &'a mut Features,
    pub skipped: &'a mut Vec<Invalid>,
}

impl LightPacker {
    /// Features are turned on for what the lighting has, in view or not, so that a camera's moves
    /// do not call for new programs.
    pub fn pack(
        &mut self,
        camera: &Camera,
        lighting: &Lighting<'_>,
        ground_in_pixels: Bounds,
        Output { data, view, features, skipped }: Output<'_>,
    ) -> Result<(), Error> {
        let Self { tiles, moving, casters, bins } = self;
        moving.rebuild(lighting.occluders, skipped);
        let occluders = Occluders { moving, fixed: lighting.fixed_occluders };
        let (can_shadow, center) = (!occluders.is_empty(), widen(camera.center));
        let to_ground = camera.to_pixels().inverse();
        let corners = ground_in_pixels.corners();
        let ground = Bounds::around(corners.map(|pixel| to_ground * (pixel - camera.size() / 2.0)));

        let mut shadowed = Features::SHADOWS;
        shadowed.add_if(occluders.are_detailed(), Features::OCCLUDER_DETAIL);

        view.suns = data.next_address();
        data.allocate(lighting.suns.len() * PackedSun::TEXELS as usize)?;
        for (index, sun) in lighting.suns.iter().enumerate() {
            if let Err(problem) = sun.check() {
                skipped.push(problem.of(Item::Sun(index)));
                continue;
            }
            let mut packed = PackedSun::new(sun);
            features.add_if(sun.shadows && can_shadow, shadowed);
            if sun.shadows && can_shadow && sun.intensity != 0.0 {
                casters.gather_for_sun(sun, &occluders, center, ground);
                (packed.shadow, packed.grid) =
                    bins.store_cells(casters, packed.toward, ground, data)?;
                features.add_if(packed.shadow.has_wide_edges(), Features::OCCLUDER_DETAIL);
            }
            data.set(view.suns + view.sun_count * PackedSun::TEXELS, &packed);
            view.sun_count += 1;
        }

        // Up to here, an `f32` that is relative to a light still resolves a thousandth of a pixel.
        let far = (8192.0 / camera.scale()).max(2.0 * ground.max.max(-ground.min).length());
        tiles.reset(camera, ground_in_pixels);
        for (index, light) in lighting.lights.iter().enumerate() {
            if let Err(problem) = light.check() {
                skipped.push(problem.of(Item::Light(index)));
                continue;
            }
            features.add_if(PackedLight::is_detailed(light), Features::LIGHT_DETAIL);
            features.add_if(light.shadows && can_shadow, shadowed);
            let shines = light.is_on() && light.intensity != 0.0;
            let Some(footprint) = tiles.footprint(light).filter(|_| shines) else { continue };
            let mut packed = PackedLight::new(light, center);
            if light.shadows && can_shadow {
                let is_far = widen(light.position).distance_squared(center) > far * far;
                features.add_if(is_far, Features::FAR_LIGHTS);
                let position = casters.gather_for_light(
                    light,
                    &occluders,
                    ground.moved(center),
                    is_far.then_some(center),
                );
                packed.position = (position - center).as_vec2();
                packed.shadow = bins.store_wedges(casters, light.radius, data)?;
                features.add_if(packed.shadow.has_wide_edges(), Features::OCCLUDER_DETAIL);
            }
            tiles.add(&footprint, packed.store(data))?;
        }
        tiles.store(data, view)
    }
}
