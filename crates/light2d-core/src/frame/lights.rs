//! Packs the lights and suns that reach a view, with their shadows.

use alloc::{boxed::Box, vec::Vec};

use glam::{DVec2, UVec2, Vec2};

use super::{
    features::{of_shadows, of_sun, of_viewers},
    kept::KeptPixels,
    lists::{ListedLight, Lists},
    sieve::Sieve,
    silhouettes::Silhouettes,
    tiles::Tiles,
    walls::Walls,
};
use crate::layout::view::PackedBaked;
use crate::{
    Camera, Error, Invalid, Item, Light, Lighting, Shape, Sun, Viewer,
    layout::{
        Data, FeatureFlags, View,
        data::texels_in,
        light::{CONE_CULLED, Extras, IS_VIEWER, PackedLight, PackedSource, PackedSun},
        shadow::{HAS_BILLBOARDS, PackedShadow},
    },
    math::{Bounds, widen},
    occluder::{MovingOccluders, Occluders},
    shadow::{Request, ShadowPacker, Source, Workers},
};

/// The working memory for a frame's lights.
#[derive(Debug, Default)]
pub(super) struct LightPacker {
    pub lists: Lists,
    sieve: Sieve,
    moving: MovingOccluders,
    shadows: ShadowPacker,
    /// Takes over the lights' shadows, in a frame that may use threads.
    pub workers: Option<Box<Workers>>,
    kept: KeptPixels,
    silhouettes: Silhouettes,
    walls: Walls,
}

/// The parts of a frame that its lights go into.
pub(super) struct Output<'a> {
    pub data: &'a mut Data,
    pub view: &'a mut View,
    pub features: &'a mut FeatureFlags,
    pub skipped: &'a mut Vec<Invalid>,
}

/// What is the same for all of a frame's sources.
struct Stage<'a> {
    occluders: Occluders<'a>,
    shadows: &'a mut ShadowPacker,
    workers: Option<&'a mut Workers>,
    silhouettes: &'a mut Silhouettes,
    region: Region,
    /// What a source with shadows needs. Nothing, if there are no occluders or silhouettes.
    shadowed: FeatureFlags,
    out: Output<'a>,
}

/// Where shadows are needed.
#[derive(Clone, Copy)]
struct Region {
    /// The frame's origin, and relative to it the ground that must be lit.
    center: DVec2,
    ground: Bounds,
    /// Up to this far from the origin, an `f32` that is relative to a light still resolves a
    /// thousandth of a pixel.
    far: f64,
    /// How far apart the points are that light is worked out for.
    spacing: f32,
}

impl Region {
    /// For the same arguments as a grid of [`Tiles`].
    fn new(
        camera: &Camera,
        center: DVec2,
        [pixels, window]: [Bounds; 2],
        step: Option<u32>,
    ) -> Self {
        let to_ground = camera.to_pixels().inverse();
        let corners = pixels.grown(3.0 * f64::from(step.unwrap_or(0))).corners();
        let ground = Bounds::around(corners.map(|pixel| to_ground * (pixel - camera.size() / 2.0)))
            .union(window);
        let far = (8192.0 / camera.scale()).max(2.0 * ground.max.max(-ground.min).length());
        Self {
            center,
            ground,
            far,
            spacing: (f64::from(step.unwrap_or(1)) / camera.scale()) as f32,
        }
    }

    /// Asks for the edges of one of a light's sources.
    fn request(self, light: &Light, part: u32) -> Request {
        let (Self { center, ground, far, .. }, source) = (self, Source::of(light, part));
        let far_from = (source.position.distance_squared(center) > far * far).then_some(center);
        // A small light takes in all its surroundings, so that its edges outlast a camera's moves.
        let is_small = 2.0 * f64::from(source.reach.max(source.radius))
            <= (ground.max - ground.min).min_element();
        let search =
            if is_small { source.surroundings() } else { source.between(ground.moved(center)) };
        Request { source, search, far_from, is_classified: Source::count(light) == 1 }
    }

    /// Where a silhouette must stand, relative to the origin, for a light to throw it on to the ground.
    fn casting_area(self, light: &Light) -> Bounds {
        let (place, extent) =
            (Bounds::point(widen(light.position) - self.center), f64::from(light.shape.extent()));
        let between =
            self.ground.union(place.grown(extent)).intersection(place.grown(light.reach().into()));
        between.grown(f64::from(light.source_radius + 2.0 * Source::leeway(light)) + extent)
    }
}

fn occluders_of<'a>(moving: &'a MovingOccluders, lighting: &Lighting<'a>) -> Occluders<'a> {
    Occluders { moving, fixed: lighting.fixed_occluders, stretch: lighting.stretch().factors() }
}

impl LightPacker {
    /// Those of the lighting that it last packed.
    pub fn occluders<'a>(&'a self, lighting: &Lighting<'a>) -> Occluders<'a> {
        occluders_of(&self.moving, lighting)
    }

    /// Features are turned on for what the lighting has, in view or not, so that a camera's moves
    /// do not call for new programs. The camera and the sources are as they are on the ground.
    /// `window` is further ground around the frame's origin, in which few points will be lit.
    pub fn pack(
        &mut self,
        camera: &Camera,
        lighting: &Lighting<'_>,
        (ground_in_pixels, window): (Bounds, Bounds),
        out: Output<'_>,
    ) -> Result<(), Error> {
        let Self { lists, sieve, moving, shadows, workers, kept, silhouettes, walls } = self;
        let step = lighting.lightmap_step();
        let center = out.view.center.as_dvec2() * lighting.stretch().factors();
        let tiles = Tiles::new(camera, center, [ground_in_pixels, window], step, out.view);
        lists.reset(out.view.tile_count, lighting.suns.len())?;

        moving.rebuild(lighting.occluders, lighting.fixed_occluders, out.skipped);
        let occluders = occluders_of(moving, lighting);
        shadows.begin(&occluders);
        let (shadowed, region) = (
            of_shadows(&occluders, lighting),
            Region::new(camera, center, [ground_in_pixels, window], step),
        );
        *out.features |= sieve.sift((lighting, shadowed), (&tiles, center), lists)?;
        let (others, ground) = (|| sieve.others(lighting.lights), region.ground);

        let casting =
            others().take_while(|_| !lighting.silhouettes.is_empty()).filter(|it| it.shadows);
        let of_lights =
            casting.map(|it| region.casting_area(it)).fold(Bounds::EMPTY, Bounds::union);
        let suns = lighting.suns.iter().filter(|sun| sun.shadows && sun.check().is_ok());
        silhouettes.choose(lighting.silhouettes, (of_lights, ground), suns, out.view, out.skipped);
        let cookies = others().filter_map(|it| Some(&it.cookie.as_ref()?.pixels));
        let baked = lighting.baked_light.iter().map(|it| &it.pixels);
        kept.keep(baked.chain(cookies).chain(silhouettes.cutouts(lighting.silhouettes)), out.data)?;
        if let Some((baked, address)) =
            lighting.baked_light.and_then(|it| Some((it, kept.address(&it.pixels)?)))
        {
            out.view.baked = PackedBaked::new(baked, out.view.center.as_dvec2(), address);
        }
        silhouettes.store(lighting.silhouettes, kept, out.data)?;

        let mut workers = workers.as_deref_mut().filter(|_| !occluders.is_empty());
        if let Some(workers) = &mut workers {
            let requests =
                |light| (0..Source::count(light)).map(move |part| region.request(light, part));
            let requests = others().filter(|it| it.shadows).flat_map(requests);
            shadows.add_work(workers.run(requests, &occluders)?)?;
        }
        let mut stage = Stage { occluders, shadows, workers, silhouettes, region, shadowed, out };

        stage.suns(lighting.suns)?;
        for (light, footprint) in others().filter_map(|it| Some((it, tiles.footprint(it)?))) {
            let is_plain = PackedLight::is_plain(light, &lighting.look);
            lists.add(stage.light(light, is_plain, kept)?, &tiles, &footprint)?;
        }
        stage.out.skipped.append(&mut sieve.invalid);
        stage.viewers(lighting.viewers(), &tiles, lists)?;
        *stage.out.features |= of_viewers(lighting, shadowed);
        if step.is_some() && stage.out.features.contains(FeatureFlags::SHADOWS) {
            stage.out.view.walls =
                walls.pack(&occluders, (region.center, ground), stage.out.view, stage.out.data)?;
        }
        lists.store(stage.out.data, stage.out.view)
    }
}

impl Stage<'_> {
    fn can_shadow(&self) -> bool {
        self.shadowed != FeatureFlags::empty()
    }

    fn suns(&mut self, suns: &[Sun]) -> Result<(), Error> {
        let can_shadow = self.can_shadow();
        let Output { data, view, features, skipped } = &mut self.out;
        view.suns = data.allocate(suns.len() * texels_in::<PackedSun>() as usize)?.0;
        for (index, sun) in suns.iter().enumerate() {
            if let Err(problem) = sun.check() {
                skipped.push(problem.of(Item::Sun(index)));
                continue;
            }
            let mut packed = PackedSun::new(sun);
            **features |= of_sun(sun, self.shadowed);
            if sun.shadows && can_shadow && sun.intensity != 0.0 {
                self.shadows.add_work(self.silhouettes.file_for_sun(
                    sun,
                    self.region.ground,
                    view,
                    data,
                )? as u64)?;
                let table = self.silhouettes.table.store(data)?;
                (packed.shadow, packed.grid) = self.shadows.sun(
                    (sun, packed.toward),
                    &self.occluders,
                    (self.region.center, self.region.ground),
                    data,
                )?;
                packed.shadow = with_table(packed.shadow, table);
                features.add_if(packed.shadow.has_wide_edges(), FeatureFlags::OCCLUDER_DETAIL);
            }
            data.set(view.suns + view.sun_count * texels_in::<PackedSun>(), &packed);
            view.sun_count += 1;
        }
        Ok(())
    }

    /// Lists the viewers that see any of the tiles.
    fn viewers(
        &mut self,
        viewers: &[Viewer],
        tiles: &Tiles,
        lists: &mut Lists,
    ) -> Result<(), Error> {
        for (index, viewer) in viewers.iter().enumerate() {
            if let Err(problem) = viewer.check() {
                self.out.skipped.push(problem.of(Item::Viewer(index)));
                continue;
            }
            let light = viewer.as_light();
            if let Some(footprint) = tiles.footprint(&light).filter(|_| light.is_on()) {
                lists.add(self.viewer(viewer, &light)?, tiles, &footprint)?;
            }
        }
        Ok(())
    }

    /// Appends what a light needs beside its entries.
    #[inline(always)]
    fn light(
        &mut self,
        light: &Light,
        is_plain: bool,
        kept: &KeptPixels,
    ) -> Result<ListedLight, Error> {
        let mut packed = PackedLight::new(light, self.region.center);
        let sources = if light.shadows && self.can_shadow() { Source::count(light) } else { 0 };
        let (mut position, mut shadow, mut extras) = (packed.position, PackedShadow::NONE, None);
        if sources == 1 {
            PackedSource { position, shadow, .. } = self.source(light, 0)?;
        }
        if is_plain {
            packed.position = position;
            return Ok(ListedLight::plain(&packed, shadow));
        }
        if light.has_extras() {
            let cookie = light.cookie.as_ref().and_then(|cookie| kept.address(&cookie.pixels));
            let extras = extras.insert(Extras::new(light).store_points(
                cookie.unwrap_or(0),
                self.region.spacing,
                self.out.data,
            ));
            extras.sources = UVec2::new(self.out.data.allocate(2 * sources as usize)?.0, sources);
            for part in 0..sources {
                let whole = PackedSource { position, padding: Vec2::ZERO, shadow };
                let source = if sources == 1 { whole } else { self.source(light, part)? };
                self.out.data.set(extras.sources.x + 2 * part, &source);
            }
        } else if !light.keep_source_radius {
            packed.position = position;
        }
        // A tube's cone starts from all along it, and that of a source which was moved from elsewhere.
        let is_culled = light.cone.is_some()
            && !matches!(light.shape, Shape::Line(_))
            && !light.keep_source_radius;
        let record =
            packed.store(extras.as_ref(), self.out.data) | (CONE_CULLED * u32::from(is_culled));
        Ok(ListedLight::with_record(
            position,
            light.reach() + Source::leeway(light),
            record,
            shadow,
        ))
    }

    /// Appends what a viewer needs beside its entries. `light` reaches as far as it sees.
    fn viewer(&mut self, viewer: &Viewer, light: &Light) -> Result<ListedLight, Error> {
        let mut request = self.region.request(light, 0);
        request.source.is_viewer = true;
        let found = self.shadows.light(request, &self.occluders, self.out.data)?;
        let PackedSource { position, shadow, .. } = self.pack_source(&request, found);
        let packed =
            PackedLight { position, ..PackedLight::of_viewer(viewer, light, self.region.center) };
        let record = packed.store(None, self.out.data)
            | IS_VIEWER
            | (CONE_CULLED * u32::from(light.cone.is_some()));
        Ok(ListedLight::with_record(position, light.reach(), record, shadow))
    }

    /// Appends the silhouettes and the edges of one of a light's sources.
    fn source(&mut self, light: &Light, part: u32) -> Result<PackedSource, Error> {
        let (request, mut table) = (self.region.request(light, part), None);
        if self.shadowed.contains(FeatureFlags::SILHOUETTES) {
            let position = (request.source.position - self.region.center).as_vec2();
            self.shadows
                .add_work(self.silhouettes.file_for_light(&request.source, position) as u64)?;
            table = self.silhouettes.table.store(self.out.data)?;
        }
        let (position, shadow) = match &mut self.workers {
            Some(workers) => workers.take(request, self.out.data)?,
            None => self.shadows.light(request, &self.occluders, self.out.data)?,
        };
        Ok(self.pack_source(&request, (position, with_table(shadow, table))))
    }

    #[inline]
    fn pack_source(
        &mut self,
        request: &Request,
        (position, shadow): (DVec2, PackedShadow),
    ) -> PackedSource {
        self.out.features.add_if(request.far_from.is_some(), FeatureFlags::FAR_LIGHTS);
        self.out.features.add_if(shadow.has_wide_edges(), FeatureFlags::OCCLUDER_DETAIL);
        PackedSource {
            position: (position - self.region.center).as_vec2(),
            padding: Vec2::ZERO,
            shadow,
        }
    }
}

/// Tells a source's edges, which may be none, of the table of billboards that ends where they start.
#[inline]
fn with_table(shadow: PackedShadow, end: Option<u32>) -> PackedShadow {
    end.map_or(shadow, |end| shadow.moved_to(end | HAS_BILLBOARDS))
}
