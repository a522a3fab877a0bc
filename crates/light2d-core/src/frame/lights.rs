//! Packs the lights and suns that reach a view, with their shadows.

use alloc::vec::Vec;

use glam::{UVec2, Vec2};

use super::{Data, View, cookies::Cookies, tiles::Tiles};
use crate::{
    Camera, Error, Invalid, Item, Light, Lighting, OccluderSet,
    math::{Bounds, widen},
    occluder::Occluders,
    shader::Features,
    shading::{PackedLight, PackedSource, PackedSun, Style},
    shadow::{Bins, Casters, Source},
};

/// The working memory for a frame's lights.
#[derive(Debug, Default)]
pub(super) struct LightPacker {
    tiles: Tiles,
    moving: OccluderSet,
    casters: Casters,
    bins: Bins,
    cookies: Cookies,
}

/// The parts of a frame that its lights go into.
pub(super) struct Output<'a> {
    pub data: &'a mut Data,
    pub view: &'a mut View,
    pub features: &'a mut Features,
    pub skipped: &'a mut Vec<Invalid>,
}

impl LightPacker {
    /// Lays out the tiles, and has `data` keep the cookies in view.
    pub fn begin(
        &mut self,
        camera: &Camera,
        lighting: &Lighting<'_>,
        ground_in_pixels: Bounds,
        has_cookies: bool,
        data: &mut Data,
    ) -> Result<(), Error> {
        self.tiles.reset(camera, ground_in_pixels);
        let lights = if has_cookies { lighting.lights } else { &[] };
        let shows = |light: &Light| {
            light.check(lighting.color_space).is_ok() && self.tiles.footprint(light).is_some()
        };
        self.cookies.keep(
            lights.iter().filter_map(|light| light.cookie.as_ref().filter(|_| shows(light))),
            data,
        )
    }

    /// Features are turned on for what the lighting has, in view or not, so that a camera's moves
    /// do not call for new programs.
    pub fn pack(
        &mut self,
        camera: &Camera,
        lighting: &Lighting<'_>,
        ground_in_pixels: Bounds,
        Output { data, view, features, skipped }: Output<'_>,
    ) -> Result<(), Error> {
        let Self { tiles, moving, casters, bins, cookies } = self;
        moving.rebuild(lighting.occluders, skipped);
        let occluders = Occluders { moving, fixed: lighting.fixed_occluders };
        let (can_shadow, center) = (!occluders.is_empty(), widen(camera.center));
        let to_ground = camera.to_pixels().inverse();
        let corners = ground_in_pixels.corners();
        let ground = Bounds::around(corners.map(|pixel| to_ground * (pixel - camera.size() / 2.0)));

        let mut shadowed = Features::SHADOWS;
        shadowed |= occluders.features();

        view.suns = data.next_address();
        data.allocate(lighting.suns.len() * PackedSun::TEXELS as usize)?;
        for (index, sun) in lighting.suns.iter().enumerate() {
            if let Err(problem) = sun.check() {
                skipped.push(problem.of(Item::Sun(index)));
                continue;
            }
            let mut packed = PackedSun::new(sun);
            features.add_if(
                sun.glow > 0.0 || sun.shadow_color.channels() != [0.0; 3],
                Features::LIGHT_STYLE,
            );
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
        for (index, light) in lighting.lights.iter().enumerate() {
            if let Err(problem) = light.check(lighting.color_space) {
                skipped.push(problem.of(Item::Light(index)));
                continue;
            }
            features.add_if(PackedLight::is_detailed(light), Features::LIGHT_DETAIL);
            features.add_if(light.shadows && can_shadow, shadowed);
            features.add_if(light.is_styled(), Features::LIGHT_STYLE);
            let shines = light.is_on() && light.intensity != 0.0;
            let Some(footprint) = tiles.footprint(light).filter(|_| shines) else { continue };
            let mut packed = PackedLight::new(light, center);
            let mut cast = |source: Source, data: &mut Data| {
                let is_far = source.position.distance_squared(center) > far * far;
                features.add_if(is_far, Features::FAR_LIGHTS);
                let position = casters.gather_for_light(
                    &source,
                    &occluders,
                    ground.moved(center),
                    is_far.then_some(center),
                );
                let shadow = bins.store_wedges(casters, source.reach, data)?;
                features.add_if(shadow.has_wide_edges(), Features::OCCLUDER_DETAIL);
                Ok::<_, Error>(PackedSource {
                    position: (position - center).as_vec2(),
                    padding: Vec2::ZERO,
                    shadow,
                })
            };
            let casts = light.shadows && can_shadow;
            let entry = if light.is_styled() {
                let cookie = light.cookie.as_ref().and_then(|cookie| cookies.address(cookie));
                let mut style = Style::new(light).store_points(cookie.unwrap_or(0), data);
                let count = if casts { Source::count(light) } else { 0 };
                style.sources = UVec2::new(data.allocate(2 * count as usize)?.0, count);
                for index in 0..count {
                    let source = cast(Source::of(light, index), data)?;
                    data.set(style.sources.x + 2 * index, &source);
                }
                packed.store_styled(&style, data)
            } else {
                if casts {
                    PackedSource { position: packed.position, shadow: packed.shadow, .. } =
                        cast(Source::of(light, 0), data)?;
                }
                packed.store(data)
            };
            tiles.add(&footprint, entry)?;
        }
        tiles.store(data, view)
    }
}
