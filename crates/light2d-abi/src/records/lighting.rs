//! The settings of a whole picture.

use light2d_core as core;

use super::{Auto, Color, Flag, Light, Mirror, Occluder, Silhouette, Sun, UVec2, Vec2, Viewer};
use crate::{
    objects::{FogMemory, Lightmap, Objects, OccluderSet},
    pointers::{In, Range},
    status::Result,
};

words! {
    /// The space that colours are multiplied and added in.
    ColorSpace for core::ColorSpace {
        /// Linear light, as in nature.
        Linear,
        /// The encoded values of sRGB, as in older engines.
        Gamma,
    }

    /// How the lights that reach a point are put together.
    Combine for core::Combine {
        /// They add up, as in nature.
        Add,
        /// The brightest wins in each channel, so that a crowd of torches does not wash out.
        Max,
        /// As that, and then the strongest of the lights that darken is taken away.
        SignedMax,
    }

    /// How finely light is worked out. Art and normal maps stay sharp.
    Quality for core::Quality {
        /// For every pixel of every sprite.
        Full,
        /// Once for 2 by 2 pixels.
        Half,
        /// Once for 4 by 4 pixels.
        Quarter,
    }

    /// A curve that brings any brightness below white.
    ToneMap for Option<core::ToneMap> {
        /// What is brighter than white is clipped.
        None => [None],
        /// Leaves colours up to 0.8 as they were painted, and eases brighter ones towards white.
        Neutral => [Some(core::ToneMap::Neutral)],
        /// Gentle, and darker throughout.
        Reinhard => [Some(core::ToneMap::Reinhard)],
        /// With deep shadows and strong contrast.
        Filmic => [Some(core::ToneMap::Filmic)],
    }

    /// A diagram to draw in place of lit colours, to find faults in a scene.
    Inspect for Option<core::Inspect> {
        /// The picture itself.
        None => [None],
        /// The light alone, as on white.
        Light => [Some(core::Inspect::Light)],
        /// Normals in the world's axes, coloured as in a normal map.
        Normals => [Some(core::Inspect::Normals)],
        /// How many lights each pixel works out, from blue through green and red to white.
        LightCount => [Some(core::Inspect::LightCount)],
    }
}

structs! {
    /// What is seen of the world, and at what size.
    Record Camera (whole) for core::Camera = core::Camera::new([1280, 720]); {
        /// The width and height of the viewport. With either at 0, a frame is empty.
        size_in_pixels: UVec2,
        /// The world point in the middle of the view.
        center: Vec2,
        /// Logical pixels for each unit of the world.
        zoom: f32,
        /// How far it is turned, in radians. The world appears turned the other way.
        rotation: f32,
        /// Whether the world's y points down the screen.
        y_down: Flag,
        /// Physical pixels for each logical one.
        pixel_ratio: f32,
    }

    /// A halo around what is bright, among the sprites that light2d draws.
    Optional Bloom (whole) for core::Bloom = core::Bloom::new(32.0); {
        /// About how far it reaches in the world.
        radius: f32,
        /// The brightness from which a colour blooms.
        threshold: f32,
        /// The share of the light past that which is added.
        intensity: f32,
    }

    /// What is done to light once it has been worked out.
    Plain Look (whole) for core::Look = core::Look::new(); {
        /// Light is the same throughout each square of this side, for pixel art. It is smooth at 0.
        pixel_size: f32,
        /// Rounds the light to steps, of which this many lead up to white. There are none at 0.
        bands: u32,
        /// Whether to hide the steps of an 8-bit target with noise.
        dither: Flag,
        /// Doubles lit colours this many times.
        exposure: f32,
        /// Brings lit colours into range.
        tone_map: ToneMap,
        /// Draws lit materials as a diagram.
        inspect: Inspect,
        /// A halo around what is bright.
        bloom: Bloom,
    }

    /// Global illumination in the plane: light that walls, the floor, glowing things and the sky pass on.
    Optional Bounce (whole) for core::Bounce = core::Bounce::new(300.0); {
        /// The distance over which it falls to 1/e. The size of a large room is a good start.
        reach: f32,
        /// How many times light is reflected.
        bounces: u32,
        /// Multiplies what sprites receive.
        intensity: f32,
        /// The light of a ray that meets nothing.
        sky: Color,
        /// That of the occluders which have none of their own.
        albedo: Color,
        /// The albedo of the ground, for views from above.
        floor: Color,
        /// The spacing in the world of its probes. Left to the library it is 4 pixels, so set it if the camera zooms.
        cell: Auto<f32>,
        /// How far outside the view things still give light. Left to the library, it is a quarter of the view's shorter side.
        margin: Auto<f32>,
        /// The materials that receive it, and the lights that are reflected.
        layers: u32,
        /// The occluders that take part.
        shadow_layers: u32,
    }

    /// Fog of war: only what some viewer sees is drawn as it is lit.
    Optional Fog for core::Fog<'static> = core::Fog::new(&[]); {
        /// What has been seen before, if that is kept.
        memory: FogMemory = FogMemory::default(),
        /// The light on that, in place of all other.
        remembered: Color,
        /// The colour that covers what has never been seen.
        unseen: Color,
    }

    /// A lightmap that lies over the world, and that every lit sprite takes beside its ambient light.
    Plain BakedLight for () = (); {
        /// The light, if there is any.
        lightmap: Lightmap = Lightmap::default(),
        /// Where its top left corner is.
        position: Vec2 = Vec2::default(),
        /// Its width and height in the world. Give a negative height in a world whose y is up.
        size: Vec2 = Vec2 { x: 1.0, y: 1.0 },
        /// The light that white stands for.
        intensity: f32 = 1.0,
        /// It lights materials whose layers share a bit with these.
        layers: u32 = core::ALL_LAYERS,
    }

    /// All that lights a picture.
    Record Lighting for core::Lighting<'static> = core::Lighting::new(&[]); {
        /// Light that reaches every lit material.
        ambient: Color,
        /// The space that all colours are in.
        color_space: ColorSpace,
        /// How lights that overlap are put together.
        combine: Combine,
        /// How finely light is worked out.
        quality: Quality,
        /// How much shorter the ground is drawn along y than along x: 0.5 for most isometric tiles.
        foreshortening: f32,
        /// Pixel art, toon bands, dithering, exposure, tone mapping and bloom.
        look: Look,
        /// Global illumination.
        bounce: Bounce,
        /// Fog of war.
        fog: Fog = Fog::default(),
        /// Light that was worked out beforehand.
        baked_light: BakedLight = BakedLight::default(),
        /// Occluders that are indexed once.
        fixed_occluders: OccluderSet = OccluderSet::default(),
        /// The game's clock in seconds, by which lights flicker and pulse.
        time: f64 = 0.0,
        /// Its lights. Those out of view cost almost nothing.
        lights: Range<Light> = Range::EMPTY,
        /// Its suns.
        suns: Range<Sun> = Range::EMPTY,
        /// Occluders that move. They are indexed anew for each frame.
        occluders: Range<Occluder> = Range::EMPTY,
        /// Figures that cast shadows in their own shape.
        silhouettes: Range<Silhouette> = Range::EMPTY,
        /// Those who see through its fog.
        viewers: Range<Viewer> = Range::EMPTY,
    }
}

/// The arrays that the core's lighting borrows. Keeping one saves their memory for the next.
#[derive(Debug, Default)]
pub(crate) struct Arrays {
    lights: Vec<core::Light>,
    suns: Vec<core::Sun>,
    occluders: Vec<core::Occluder>,
    silhouettes: Vec<core::Silhouette>,
    viewers: Vec<core::Viewer>,
}

fn refill<T: crate::pointers::Record, U>(
    array: &mut Vec<U>,
    range: Range<T>,
    name: &str,
    make: impl Fn(&T) -> Result<U>,
) -> Result {
    array.clear();
    range.0.each(range.1, name, |record| make(record).map(|it| array.push(it)))
}

impl Lighting {
    /// Lends the core's lighting.
    pub(crate) fn with_core(
        &self,
        objects: &Objects,
        arrays: &mut Arrays,
        take: &mut dyn FnMut(core::Lighting<'_>) -> Result,
    ) -> Result {
        refill(&mut arrays.lights, self.lights, "lights", |it| it.to_core(objects))?;
        refill(&mut arrays.suns, self.suns, "suns", Mirror::to_core)?;
        refill(&mut arrays.occluders, self.occluders, "occluders", |it| it.to_core(objects))?;
        refill(&mut arrays.silhouettes, self.silhouettes, "silhouettes", |it| it.to_core(objects))?;
        refill(&mut arrays.viewers, self.viewers, "viewers", Mirror::to_core)?;
        let memory = if self.fog.enabled.is_set() { self.fog.memory } else { FogMemory::default() };
        let (set, memory) =
            (objects.get_if_any(self.fixed_occluders)?, objects.get_if_any(memory)?);
        let mut baked = objects.get_if_any(self.baked_light.lightmap)?.map(|it| it.clone());
        if let Some(baked) = &mut baked {
            let BakedLight { position, size, intensity, layers, .. } = self.baked_light;
            (baked.position, baked.size) = (position.to_core()?, size.to_core()?);
            (baked.intensity, baked.layers) = (intensity, layers);
        }

        let mut lighting: core::Lighting<'_> = self.copy_to(Self::base())?;
        (lighting.lights, lighting.suns) = (&arrays.lights, &arrays.suns);
        (lighting.occluders, lighting.silhouettes) = (&arrays.occluders, &arrays.silhouettes);
        (lighting.fixed_occluders, lighting.baked_light) =
            (set.as_ref().map(|it| &it.set), baked.as_ref());
        lighting.time = Some(self.time);
        if self.fog.enabled.is_set() {
            let fog = lighting.fog.insert(self.fog.copy_to(Fog::base())?);
            (fog.viewers, fog.memory) = (&arrays.viewers, memory.as_deref());
        }
        take(lighting)
    }

    /// The way back, less its occluders.
    #[cfg(feature = "scene")]
    pub fn from_core(
        core: &core::Lighting<'_>,
        objects: &mut Objects,
        keep: &mut super::Keep,
    ) -> Self {
        let mut settings = Self::base()
            .with_ambient(core.ambient)
            .with_color_space(core.color_space)
            .with_look(core.look);
        (settings.combine, settings.quality) = (core.combine, core.quality);
        (settings.foreshortening, settings.bounce) = (core.foreshortening, core.bounce);
        let mut lighting = Self::copy_of(&settings);
        let lights: Vec<_> =
            core.lights.iter().map(|it| Light::from_core(it, objects, keep)).collect();
        let silhouettes: Vec<_> =
            core.silhouettes.iter().map(|it| Silhouette::from_core(it, objects, keep)).collect();
        (lighting.lights, lighting.silhouettes) = (keep.range(lights), keep.range(silhouettes));
        lighting.suns = keep.range(core.suns.iter().map(Sun::from_core));
        if let Some(fog) = core.fog {
            lighting.viewers = keep.range(fog.viewers.iter().map(Viewer::from_core));
            lighting.fog = Fog {
                enabled: Flag(1),
                memory: fog.memory.map(|it| keep.object(objects, it.clone())).unwrap_or_default(),
                ..Fog::copy_of(&Fog::base().with_remembered(fog.remembered).with_unseen(fog.unseen))
            };
        }
        if let Some(baked @ &core::BakedLight { position, size, intensity, layers, .. }) =
            core.baked_light
        {
            let [position, size] = [position, size].map(|it| Vec2::from_core(&it));
            let lightmap = keep.object(objects, baked.clone());
            lighting.baked_light = BakedLight { lightmap, position, size, intensity, layers };
        }
        lighting
    }
}

impl In<Lighting> {
    /// Lends the core's lighting, for one use.
    pub(crate) fn with_core(
        self,
        objects: &Objects,
        take: &mut dyn FnMut(core::Lighting<'_>) -> Result,
    ) -> Result {
        self.get("lighting")?.with_core(objects, &mut Arrays::default(), take)
    }
}
