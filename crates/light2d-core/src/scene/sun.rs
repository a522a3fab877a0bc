//! Lights that have only a direction.

use core::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use crate::{
    ALL_LAYERS, Color, Problem,
    error::{ANY, check},
};

/// A light so far away that it reaches everything, from one direction.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sun {
    /// The way its light travels along the ground, in radians.
    pub direction: f32,
    /// Its angle above the ground, in radians, from −π/2 to π/2. Default: π/4.
    pub elevation: f32,
    /// Its colour. Default: white.
    pub color: Color,
    /// Multiplies the colour. Default: 1.
    pub intensity: f32,
    /// It lights materials whose layers share a bit with these. Default: all.
    pub layers: u32,
    /// Whether occluders block it. Default: no.
    pub shadows: bool,
    /// Its full angular width in radians, up to 179°. Shadows are hard at 0, the default.
    pub source_angle: f32,
    /// It is blocked by occluders whose layers share a bit with these. Default: all.
    pub shadow_layers: u32,
    /// Occluders with the same owner do not block it. Default: 0, for none.
    pub owner: u32,
    /// As [`Light::glow`](crate::Light::glow): shafts of sunlight.
    pub glow: f32,
    /// As [`Light::shadow_color`](crate::Light::shadow_color).
    pub shadow_color: Color,
}

impl Sun {
    /// A white sun without shadows, whose light travels towards `direction`.
    pub fn new(direction: f32) -> Self {
        Self {
            direction,
            elevation: FRAC_PI_4,
            color: Color::WHITE,
            intensity: 1.0,
            layers: ALL_LAYERS,
            shadows: false,
            source_angle: 0.0,
            shadow_layers: ALL_LAYERS,
            owner: 0,
            glow: 0.0,
            shadow_color: Color::BLACK,
        }
    }

    setters! {
        with_elevation(elevation: f32);
        with_color(color: impl Into<Color>);
        with_intensity(intensity: f32);
        with_layers(layers: u32);
        with_shadows(shadows: bool);
        with_source_angle(source_angle: f32);
        with_shadow_layers(shadow_layers: u32);
        with_owner(owner: u32);
        with_glow(glow: f32);
        with_shadow_color(shadow_color: impl Into<Color>);
    }

    pub(crate) fn check(&self) -> Result<(), Problem> {
        check("direction", &[self.direction], ANY)?;
        check("elevation", &[self.elevation], -FRAC_PI_2..=FRAC_PI_2)?;
        check("color", &self.color.channels(), ANY)?;
        check("intensity", &[self.intensity], ANY)?;
        check("glow", &[self.glow], 0.0..=1e4)?;
        check("shadow_color", &self.shadow_color.channels(), 0.0..=1.0)?;
        check("source_angle", &[self.source_angle], 0.0..=179.0_f32.to_radians())
    }
}
