//! Lights that have a place.

use core::f32::consts::TAU;

use crate::{
    ALL_LAYERS, Color, ColorSpace, Cookie, Falloff, Flicker, Problem, Pulse, Shape,
    error::{ANY, NOT_NEGATIVE, all_within, check},
    limits::MAX_MAGNITUDE,
};

/// A point light, or with a [`Cone`] a spot light, or with a [`Shape`] a tube or a patch.
///
/// ```
/// # use light2d_core::{Color, Light};
/// let torch = Light::new([40.0, 12.0], 200.0)
///     .with_color(Color::hex(0xffb060))
///     .with_shadows(true)
///     .with_source_radius(4.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Light {
    /// Where it is, on the ground.
    pub position: [f32; 2],
    /// How far it reaches from its shape. At 0 a point is off.
    pub radius: f32,
    /// Its colour. Default: white.
    pub color: Color,
    /// Multiplies the colour. A negative one darkens. Default: 1.
    pub intensity: f32,
    /// The share of the radius at which it is half as bright, clamped to 0.001…0.999.
    /// Default: 0.5.
    pub half_radius: f32,
    /// How far above the ground it is, for normal maps and the length of shadows. It does not
    /// dim the light. Default: 0.3 of the radius given to [`new`](Self::new).
    pub height: f32,
    /// Its place along the line of sight. It dims by the difference from a material's
    /// [`depth`](crate::Material::depth), as by any distance. Default: 0.
    pub depth: f32,
    /// Narrows it to a cone. Default: none.
    pub cone: Option<Cone>,
    /// It lights materials whose layers share a bit with these. Default: all.
    pub layers: u32,
    /// Whether occluders block it. Default: no.
    pub shadows: bool,
    /// The radius of the glowing body. Shadows are hard at 0, the default, and softer above.
    /// It shrinks to stay clear of the nearest occluder that is at least as tall as the light.
    pub source_radius: f32,
    /// Whether the source keeps that radius beside a wall, as a torch on one should. Its shadows then
    /// fall from a disc that has been moved just clear of the wall, on the light's own side. It still shrinks
    /// in a gap that it cannot fit. Default: no.
    pub keep_source_radius: bool,
    /// It is blocked by occluders whose layers share a bit with these. Default: all.
    pub shadow_layers: u32,
    /// Occluders with the same owner do not block it. Default: 0, for none.
    pub owner: u32,
    /// Turns its cone, shape and cookie, in radians. Default: 0.
    pub rotation: f32,
    /// How much of it shows in the air, whatever is drawn there: see
    /// [`Canvas::glow`](crate::Canvas::glow). Default: 0.
    pub glow: f32,
    /// The share of each channel that is left in its shadows, from 0 to 1. Default: black.
    pub shadow_color: Color,
    /// How it fades. Default: along two slopes.
    pub falloff: Falloff,
    /// Where it is at full strength. Default: at a point.
    pub shape: Shape,
    /// A picture that multiplies it. Default: none.
    pub cookie: Option<Cookie>,
    /// Makes it waver as a flame does, in a lighting that has a [`time`](crate::Lighting::time). Default: none.
    pub flicker: Option<Flicker>,
    /// Makes it dim and brighten in turn, in a lighting that has a time. Default: none.
    pub pulse: Option<Pulse>,
}

impl Light {
    /// A white light without shadows.
    pub fn new(position: impl Into<[f32; 2]>, radius: f32) -> Self {
        Self {
            position: position.into(),
            radius,
            color: Color::WHITE,
            intensity: 1.0,
            half_radius: 0.5,
            height: 0.3 * radius,
            depth: 0.0,
            cone: None,
            layers: ALL_LAYERS,
            shadows: false,
            source_radius: 0.0,
            keep_source_radius: false,
            shadow_layers: ALL_LAYERS,
            owner: 0,
            rotation: 0.0,
            glow: 0.0,
            shadow_color: Color::BLACK,
            falloff: Falloff::TwoSlopes,
            shape: Shape::Point,
            cookie: None,
            flicker: None,
            pulse: None,
        }
    }

    setters! {
        with_position(position: impl Into<[f32; 2]>);
        with_color(color: impl Into<Color>);
        with_intensity(intensity: f32);
        with_half_radius(half_radius: f32);
        with_height(height: f32);
        with_depth(depth: f32);
        with_cone(cone: Cone);
        with_layers(layers: u32);
        with_shadows(shadows: bool);
        with_source_radius(source_radius: f32);
        with_keep_source_radius(keep_source_radius: bool);
        with_shadow_layers(shadow_layers: u32);
        with_owner(owner: u32);
        with_rotation(rotation: f32);
        with_glow(glow: f32);
        with_shadow_color(shadow_color: impl Into<Color>);
        with_falloff(falloff: Falloff);
        with_shape(shape: Shape);
        with_cookie(cookie: Cookie);
        with_flicker(flicker: Flicker);
        with_pulse(pulse: Pulse);
    }

    /// Whether it reaches anything. Below this radius, distances over the radius would overflow.
    #[inline]
    pub(crate) fn is_on(&self) -> bool {
        self.reach() >= 1.0 / MAX_MAGNITUDE
    }

    /// How far it reaches from its position.
    #[inline]
    pub(crate) fn reach(&self) -> f32 {
        self.radius + self.shape.extent()
    }

    /// Its cone, as it is turned.
    #[inline]
    pub(crate) fn world_cone(&self) -> Option<Cone> {
        self.cone.map(|cone| Cone { direction: cone.direction + self.rotation, ..cone })
    }

    /// Whether it has a shape, a cookie, a glow, coloured shadows or another falloff than the default.
    #[inline(always)]
    pub(crate) fn has_extras(&self) -> bool {
        (self.glow != 0.0)
            | (self.shadow_color.r != 0.0)
            | (self.shadow_color.g != 0.0)
            | (self.shadow_color.b != 0.0)
            | !matches!(self.falloff, Falloff::TwoSlopes)
            | !matches!(self.shape, Shape::Point)
            | self.cookie.is_some()
    }

    #[inline(always)]
    pub(crate) fn check(&self, space: ColorSpace) -> Result<(), Problem> {
        let &Self { position: [x, y], radius, source_radius, color: Color { r, g, b, .. }, .. } =
            self;
        let is_usual = (radius >= 0.0)
            & (source_radius >= 0.0)
            & self.cone.is_none()
            & !self.has_extras()
            & !self.changes_with_time();
        let rest = [self.half_radius, self.height, self.depth, self.rotation];
        if is_usual & all_within([[x, y, radius, source_radius], [r, g, b, self.intensity], rest]) {
            return Ok(());
        }
        self.check_each(space)
    }

    fn check_each(&self, space: ColorSpace) -> Result<(), Problem> {
        check("position", &self.position, ANY)?;
        check("radius", &[self.radius], NOT_NEGATIVE)?;
        check("color", &self.color.channels(), ANY)?;
        check("intensity", &[self.intensity], ANY)?;
        check("half_radius", &[self.half_radius], ANY)?;
        check("height", &[self.height], ANY)?;
        check("depth", &[self.depth], ANY)?;
        check("source_radius", &[self.source_radius], NOT_NEGATIVE)?;
        check("rotation", &[self.rotation], ANY)?;
        if self.has_extras() {
            check("glow", &[self.glow], 0.0..=1e4)?;
            check("shadow_color", &self.shadow_color.channels(), 0.0..=1.0)?;
            self.falloff.check()?;
            self.shape.check()?;
            self.cookie.as_ref().map_or(Ok(()), |cookie| cookie.check(space))?;
        }
        self.check_changes()?;
        self.cone.as_ref().map_or(Ok(()), Cone::check)
    }
}

/// The cone of a spotlight. Angles are in radians, and openings are full angles up to 2π.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cone {
    /// Where it points.
    pub direction: f32,
    /// The opening within which it is at full strength.
    pub inner: f32,
    /// The opening outside which it is dark. The edge is hard if this is no wider than `inner`.
    pub outer: f32,
}

impl Cone {
    /// A cone that fades between two openings.
    pub fn new(direction: f32, inner: f32, outer: f32) -> Self {
        Self { direction, inner, outer }
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        check("cone.direction", &[self.direction], ANY)?;
        check("cone.inner", &[self.inner], 0.0..=TAU)?;
        check("cone.outer", &[self.outer], 0.0..=TAU)
    }
}
