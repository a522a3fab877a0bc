//! The settings of a whole picture.

use bevy::prelude::*;

use super::Mirror;

mirror_struct! {
    /// Lights what its `Camera2d` sees. A camera without one draws as it always did.
    #[derive(Component)]
    #[require(Camera2d, crate::gather::CameraLighting)]
    #[reflect(Component)]
    Lighting2d: light2d::Lighting<'static> = light2d::Lighting::new(&[]);
    {
        /// Light that reaches everything. Default: black.
        ambient: Color,
        /// Light that walls, the floor, glowing things and the sky pass on. Default: none.
        bounce: Option<Bounce>,
        /// Pixel art, toon bands, dithering, exposure and tone mapping. Default: none of those.
        look: Look,
        /// How lights that overlap are put together.
        combine: Combine,
        /// How finely light is worked out.
        quality: Quality,
        /// How much shorter the ground is drawn along y than along x: 0.5 for most isometric tiles. Default: 1.
        foreshortening: f32,
    }
    {
        /// Fog of war: only what some [`Viewer2d`](crate::Viewer2d) sees is drawn as it is lit. Default: none.
        fog: Option<Fog>,
        /// Light that was worked out beforehand. Default: none.
        baked_light: Option<BakedLight>,
        /// What its shaders have from the start. They gain each other feature when it is first met, and that frame waits for
        /// the compiler. [`Probe2d::features`](crate::Probe2d::features) tells what a level needs. Default: nothing.
        #[reflect(ignore, clone)]
        features: light2d::Features,
    }

    /// Global illumination in the plane. See [`light2d::Bounce`].
    #[derive(Copy)]
    Bounce: light2d::Bounce = light2d::Bounce::new(300.0);
    {
        /// The distance over which it falls to 1/e. The size of a large room is a good start. Default: 300.
        reach: f32,
        /// How many times light is reflected. Default: 1.
        bounces: u32,
        /// Multiplies what sprites receive. Default: 1.
        intensity: f32,
        /// The light of a ray that meets nothing. Default: black.
        sky: Color,
        /// That of the occluders which have none of their own. Default: a linear grey of 0.5.
        albedo: Color,
        /// The albedo of the ground, for views from above. Default: black.
        floor: Color,
        /// The spacing in the world of its probes. Set it if the camera zooms. Default: 4 pixels.
        cell: Option<f32>,
        /// How far outside the view things still give light. Default: a quarter of the view's shorter side.
        margin: Option<f32>,
        /// The materials that receive it, and the lights that are reflected. Default: 1.
        layers: u32,
        /// The occluders that take part. Default: all.
        shadow_layers: u32,
    }
    {}

    /// What is done to light once it has been worked out. For a bloom, use Bevy's. See [`light2d::Look`].
    #[derive(Copy)]
    Look: light2d::Look = light2d::Look::new();
    {
        /// Light is the same throughout each square of this side. Give the size of the art's pixels. Default: 0, for smooth light.
        pixel_size: f32,
        /// Rounds the light to steps, of which this many lead up to white. Default: 0, for none.
        bands: u32,
        /// Whether to hide the steps of an 8-bit target with noise. Default: no.
        dither: bool,
        /// Doubles lit colours this many times. Default: 0.
        exposure: f32,
        /// Brings lit colours into range, and unlike Bevy's `Tonemapping` leaves unlit ones alone. Default: none.
        tone_map: Option<ToneMap>,
        /// Draws lit materials as a diagram, to find faults in a scene. Default: none.
        inspect: Option<Inspect>,
    }
    {}

    /// How fog of war draws what is not seen. Put a [`FogMemory2d`] on the camera for it to remember.
    #[derive(Copy)]
    Fog: light2d::Fog<'static> = light2d::Fog::new(&[]);
    {
        /// The light on what was seen before, in place of all other. Default: a dim blue-grey.
        remembered: Color,
        /// The colour that covers what has never been seen. Default: black.
        unseen: Color,
    }
    {}
}

/// What the viewers of its camera's [`Fog`] have seen. It is added to on each frame, and can be saved and restored.
///
/// ```
/// # use bevy_light2d::{FogMemory2d, light2d::FogMemory};
/// let memory = FogMemory2d(FogMemory::new([0.0, 0.0], [512, 512], 8.0)?);
/// let saved = memory.cells().to_vec();
/// # Ok::<(), bevy_light2d::light2d::Error>(())
/// ```
#[derive(Component, Clone, Debug, PartialEq, Deref, DerefMut, Reflect)]
#[reflect(opaque, Component, Clone, Debug, PartialEq)]
pub struct FogMemory2d(pub light2d::FogMemory);

/// A lightmap that lies over the world, as `light2d bake` writes it. See [`light2d::BakedLight`].
#[derive(Clone, Debug, PartialEq, Reflect)]
#[reflect(Default, Clone, Debug, PartialEq)]
pub struct BakedLight {
    /// It must stay in the main world, as a loaded image does by default.
    pub image: Handle<Image>,
    /// Whether the image has its colours above and their directions below. Default: no.
    pub directional: bool,
    /// The part of the world that it covers.
    pub rect: Rect,
    /// The light that white stands for. Default: 1.
    pub intensity: f32,
    /// It lights materials whose layers share a bit with these. Default: all.
    pub layers: u32,
}

impl Default for BakedLight {
    fn default() -> Self {
        Self {
            image: default(),
            directional: false,
            rect: default(),
            intensity: 1.0,
            layers: light2d::ALL_LAYERS,
        }
    }
}

mirror_enum! {
    /// How the lights that reach a point are put together.
    Combine {
        /// They add up, as in nature.
        Add,
        /// The brightest wins in each channel, so that a crowd of torches does not wash out.
        Max,
        /// As `Max`, and then the strongest of the lights that darken is taken away.
        SignedMax,
    }

    /// How finely light is worked out. Art and normal maps stay sharp. See [`light2d::Quality`].
    Quality {
        /// For every pixel of every sprite.
        Full,
        /// Once for 2 × 2 pixels.
        Half,
        /// Once for 4 × 4 pixels.
        Quarter,
    }

    /// A curve that brings any brightness below white.
    ToneMap {
        /// Leaves colours up to 0.8 as they were painted, and eases brighter ones towards white.
        Neutral,
        /// Gentle, and darker throughout.
        Reinhard,
        /// With deep shadows and strong contrast.
        Filmic,
    }

    /// A diagram to draw in place of lit colours.
    Inspect {
        /// The light alone, as on white.
        Light,
        /// Normals in the world's axes, coloured as in a normal map.
        Normals,
        /// How many lights each pixel works out, from blue through green and red to white.
        LightCount,
    }
}

/// For the choice of a [`light2d::FrameBudget`].
impl From<light2d::Quality> for Quality {
    fn from(quality: light2d::Quality) -> Self {
        Self::from_core(&quality)
    }
}
