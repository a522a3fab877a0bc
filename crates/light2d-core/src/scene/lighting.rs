//! All the light in a scene, and what blocks it.

use super::Stretch;
use crate::{
    BakedLight, Bounce, Color, ColorSpace, Fog, Inspect, Light, Look, Occluder, OccluderSet,
    Problem, Silhouette, Sun, Viewer,
    error::{ANY, check},
};

/// The lights and occluders of one moment, borrowed from wherever the host keeps them.
///
/// The same value serves a [`Frame`](crate::Frame), which draws, and a [`Probe`](crate::Probe),
/// which answers game logic.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Lighting<'a> {
    /// Point and spot lights. Those out of view cost almost nothing.
    pub lights: &'a [Light],
    /// Suns. Default: none.
    pub suns: &'a [Sun],
    /// Light that reaches every lit material. Default: black.
    pub ambient: Color,
    /// Occluders that move. They are indexed anew for each frame. Default: none.
    pub occluders: &'a [Occluder],
    /// Occluders that stay, indexed once. Default: none.
    pub fixed_occluders: Option<&'a OccluderSet>,
    /// The space that all colours are in. Default: linear.
    pub color_space: ColorSpace,
    /// How lights that overlap are put together. Default: they add up.
    pub combine: Combine,
    /// What is done to their light. Default: nothing.
    pub look: Look,
    /// How finely a frame works light out. Default: for every pixel.
    pub quality: Quality,
    /// Figures that cast shadows in their own shape. Default: none.
    pub silhouettes: &'a [Silhouette],
    /// Fog of war. Default: none.
    pub fog: Option<Fog<'a>>,
    /// How much shorter the ground is drawn along y than along x, from 0.1 to 1. It is 0.5 for isometric
    /// tiles that are twice as wide as high, and makes a round light an ellipse. Places and directions stay as
    /// the picture shows them, while radii, shapes and openings are measured on the ground. Default: 1.
    pub foreshortening: f32,
    /// Light that walls, the floor, glowing things and the sky pass on. Default: none.
    pub bounce: Option<Bounce>,
    /// Light that was worked out beforehand. It is added to that of the lights, however those combine. Default: none.
    pub baked_light: Option<&'a BakedLight>,
    /// The game's clock in seconds, by which lights [flicker](Light::flicker) and [pulse](Light::pulse). Default: none, and
    /// they are steady.
    pub time: Option<f64>,
}

impl<'a> Lighting<'a> {
    /// Some lights in the dark.
    pub fn new(lights: &'a [Light]) -> Self {
        Self {
            lights,
            suns: &[],
            ambient: Color::BLACK,
            occluders: &[],
            fixed_occluders: None,
            color_space: ColorSpace::Linear,
            combine: Combine::Add,
            look: Look::new(),
            quality: Quality::Full,
            silhouettes: &[],
            fog: None,
            foreshortening: 1.0,
            bounce: None,
            baked_light: None,
            time: None,
        }
    }

    setters! {
        with_lights(lights: &'a [Light]);
        with_suns(suns: &'a [Sun]);
        with_ambient(ambient: impl Into<Color>);
        with_occluders(occluders: &'a [Occluder]);
        with_fixed_occluders(fixed_occluders: &'a OccluderSet);
        with_color_space(color_space: ColorSpace);
        with_combine(combine: Combine);
        with_look(look: Look);
        with_quality(quality: Quality);
        with_silhouettes(silhouettes: &'a [Silhouette]);
        with_fog(fog: Fog<'a>);
        with_foreshortening(foreshortening: f32);
        with_bounce(bounce: Bounce);
        with_baked_light(baked_light: &'a BakedLight);
        with_time(time: f64);
    }

    pub(crate) fn stretch(&self) -> Stretch {
        Stretch(1.0 / f64::from(self.foreshortening))
    }

    pub(crate) fn viewers(&self) -> &'a [Viewer] {
        self.fog.map_or(&[], |fog| fog.viewers)
    }

    /// The side of a texel of the lightmap in pixels, if a frame has one.
    pub(crate) fn lightmap_step(&self) -> Option<u32> {
        // Only sums can be mapped, and a diagram is of the lights themselves.
        let can_map =
            self.combine == Combine::Add && self.look.inspect != Some(Inspect::LightCount);
        match self.quality {
            Quality::Half if can_map => Some(2),
            Quality::Quarter if can_map => Some(4),
            _ => None,
        }
    }

    pub(crate) fn check(&self) -> Result<(), Problem> {
        check("ambient", &self.ambient.channels(), ANY)?;
        check("foreshortening", &[self.foreshortening], 0.1..=1.0)?;
        self.fog.as_ref().map_or(Ok(()), Fog::check)?;
        self.bounce.as_ref().map_or(Ok(()), Bounce::check)?;
        self.baked_light.map_or(Ok(()), |it| it.check(self.color_space))?;
        check("time", &[self.time.unwrap_or(0.0) as f32], ANY)?;
        self.look.check()
    }
}

/// How the lights and suns that reach a point are put together, before ambient light is added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Combine {
    /// They add up, as in nature.
    #[default]
    Add,
    /// The brightest wins in each channel, so that a crowd of torches does not wash out. Lights
    /// that darken do nothing.
    Max,
    /// As `Max`, and then the strongest of the lights that darken is taken away, in each channel.
    SignedMax,
}

/// How finely a frame works light out. Less is for weak GPUs, and for deep overdraw.
///
/// Below full, the light on plain ground is worked out once on a coarse grid, with the way that it
/// comes from. Art and normal maps stay sharp, but shadows' edges blur by a square of that grid, and
/// a steep normal gets too little light where some comes from behind it. Pixels beside an occluder's
/// edge are lit in full, so no light passes a wall.
///
/// Materials that are upright or shiny, or have a height map, depth, wrap, owner or layers of their
/// own, are always lit in full. So is everything unless lights [add up](Combine::Add).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Quality {
    /// For every pixel of every sprite.
    #[default]
    Full,
    /// Once for 2 × 2 pixels.
    Half,
    /// Once for 4 × 4 pixels.
    Quarter,
}
