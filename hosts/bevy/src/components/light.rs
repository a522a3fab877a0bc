//! Lights, suns, and the viewers of fog of war.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_3, FRAC_PI_4};

use bevy::prelude::*;

use super::Mirror;

mirror_struct! {
    /// A point light, or with a cone a spot light, or with a shape a tube or a patch.
    ///
    /// It turns with its entity, and its lengths grow with that entity's scale. The entity's z plays no part. It shines
    /// for the cameras whose `RenderLayers` meet its own, unless it is hidden. [`light2d::Light`] has each field's range.
    #[derive(Component)]
    #[require(Transform, Visibility)]
    #[reflect(Component)]
    Light2d: light2d::Light = light2d::Light::new([0.0; 2], 200.0);
    {
        /// How far it reaches from its shape. Default: 200.
        radius: f32,
        /// Default: white.
        color: Color,
        /// Multiplies the colour. A negative one darkens. Default: 1.
        intensity: f32,
        /// The share of the radius at which it is half as bright. Default: 0.5.
        half_radius: f32,
        /// How it fades.
        falloff: Falloff,
        /// Whether occluders block it. Default: no.
        shadows: bool,
        /// The radius of the glowing body. Shadows are hard at 0, the default, and softer above.
        source_radius: f32,
        /// Whether its shadows stay as soft beside a wall, as those of a torch on one should. Default: no.
        keep_source_radius: bool,
        /// The share of each channel that is left in its shadows. Default: black.
        shadow_color: Color,
        /// Narrows it to a cone. Default: none.
        cone: Option<Cone2d>,
        /// Where it is at full strength. Default: at a point.
        shape: Shape,
        /// How much of it shows in the air, over all that is drawn. Default: 0.
        glow: f32,
        /// Makes it waver as a flame does. Default: none.
        flicker: Option<Flicker>,
        /// Makes it dim and brighten in turn. Default: none.
        pulse: Option<Pulse>,
        /// It dims by the difference from a material's `depth`, as by any distance. Default: 0.
        depth: f32,
        /// It lights materials whose layers share a bit with these. Default: all.
        layers: u32,
        /// It is blocked by occluders whose layers share a bit with these. Default: all.
        shadow_layers: u32,
        /// Occluders with the same owner do not block it. Default: 0, for none.
        owner: u32,
    }
    {
        /// How far above the ground it is, for normal maps and the length of shadows. Default: 0.3 of its radius.
        height: Option<f32>,
        /// A picture that multiplies it. Default: none.
        cookie: Option<Cookie>,
    }

    /// A light so far away that it reaches everything, from one direction. See [`light2d::Sun`].
    #[derive(Component)]
    #[require(Transform, Visibility)]
    #[reflect(Component)]
    Sun2d: light2d::Sun = light2d::Sun::new(-FRAC_PI_4);
    {
        /// The way its light travels along the ground, in radians from its entity's x axis. Default: down and right.
        direction: f32,
        /// Its angle above the ground, in radians. Default: π/4.
        elevation: f32,
        /// Default: white.
        color: Color,
        /// Multiplies the colour. Default: 1.
        intensity: f32,
        /// Whether occluders block it. Default: no.
        shadows: bool,
        /// Its full angular width in radians. Shadows are hard at 0, the default.
        source_angle: f32,
        /// The share of each channel that is left in its shadows. Default: black.
        shadow_color: Color,
        /// How much of it shows in the air, as shafts. Default: 0.
        glow: f32,
        /// It lights materials whose layers share a bit with these. Default: all.
        layers: u32,
        /// It is blocked by occluders whose layers share a bit with these. Default: all.
        shadow_layers: u32,
        /// Occluders with the same owner do not block it. Default: 0, for none.
        owner: u32,
    }
    {}

    /// A pair of eyes, for the cameras that have a [`Fog`](crate::Fog). See [`light2d::Viewer`].
    #[derive(Component)]
    #[require(Transform, Visibility)]
    #[reflect(Component)]
    Viewer2d: light2d::Viewer = light2d::Viewer::new([0.0; 2], 400.0);
    {
        /// How far it sees. Default: 400.
        range: f32,
        /// Narrows its sight to a cone. Default: none.
        cone: Option<Cone2d>,
        /// Softens the edges of what occluders hide. Default: 0.
        source_radius: f32,
        /// It sees over occluders that are no higher than this. Default: 0.
        height: f32,
        /// It is blocked by occluders whose layers share a bit with these. Default: all.
        shadow_layers: u32,
        /// Occluders with the same owner do not block it. Default: 0, for none.
        owner: u32,
    }
    {
        /// The width of the band in which its sight fades out. Default: a tenth of its range.
        fade: Option<f32>,
    }

    /// The cone of a spot light or a viewer. Angles are in radians, and openings are full angles.
    #[derive(Copy)]
    Cone2d: light2d::Cone = light2d::Cone::new(0.0, FRAC_PI_3, FRAC_PI_2);
    {
        /// Where it points, from its entity's x axis. Default: 0.
        direction: f32,
        /// The opening within which it is at full strength. Default: π/3.
        inner: f32,
        /// The opening outside which it is dark. Default: π/2.
        outer: f32,
    }
    {}

    /// The irregular wavering of a flame. It follows Bevy's virtual time.
    #[derive(Copy)]
    Flicker: light2d::Flicker = light2d::Flicker::new();
    {
        /// The share by which the light may grow brighter or dimmer. Default: 0.3.
        amount: f32,
        /// About how many times a second it changes. Default: 8.
        speed: f32,
        /// How far the light may stray from its place, which makes its shadows dance. Default: 0.
        sway: f32,
        /// Lights with the same seed and speed flicker together. Default: 0.
        seed: u32,
    }
    {}

    /// A regular dimming, as of a beacon.
    #[derive(Copy)]
    Pulse: light2d::Pulse = light2d::Pulse::new(1.0);
    {
        /// The seconds from one peak to the next. Default: 1.
        period: f32,
        /// The share of the light that is gone halfway between peaks. Default: 0.5.
        amount: f32,
        /// The share of a period by which it is ahead. Default: 0.
        phase: f32,
    }
    {}
}

/// A picture that multiplies a light. The light is dark until the image has loaded.
#[derive(Clone, Debug, Default, PartialEq, Reflect)]
#[reflect(Default, Clone, Debug, PartialEq)]
pub struct Cookie {
    /// It must stay in the main world, as a loaded image does by default.
    pub image: Handle<Image>,
    /// Its width and height in the world. Default: its longer side spans all that the light reaches.
    pub size: Option<Vec2>,
    /// The point of it that lies on the light, from −0.5 to 0.5 as for a sprite. Default: the centre.
    pub anchor: Vec2,
    /// How it is magnified.
    pub filter: Filter,
}

mirror_enum! {
    /// How a cookie is read between its texels.
    Filter {
        /// Blends the four nearest texels.
        Linear,
        /// Takes the nearest texel, for pixel art.
        Nearest,
    }
}

/// Where a light is at full strength. It fades over its radius from there.
#[derive(Clone, Debug, Default, PartialEq, Reflect)]
#[reflect(Default, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// At its entity's origin.
    #[default]
    Point,
    /// Along a tube of this length, which lies along x.
    Line(f32),
    /// Inside a polygon, which may be concave.
    Polygon(Vec<Vec2>),
}

impl Mirror for Shape {
    type Core = light2d::Shape;

    fn to_core(&self) -> light2d::Shape {
        match self {
            Self::Point => light2d::Shape::Point,
            Self::Line(length) => light2d::Shape::Line(*length),
            Self::Polygon(points) => light2d::Shape::polygon(points.iter().copied()),
        }
    }

    fn from_core(core: &light2d::Shape) -> Self {
        match core {
            light2d::Shape::Line(length) => Self::Line(*length),
            light2d::Shape::Polygon(points) => {
                Self::Polygon(points.iter().map(Vec2::from_core).collect())
            }
            _ => Self::Point,
        }
    }
}

/// How a light fades over its radius. See [`light2d::Falloff`].
#[derive(Clone, Debug, Default, PartialEq, Reflect)]
#[reflect(Default, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Falloff {
    /// Two straight lines.
    #[default]
    TwoSlopes,
    /// A curve that is level at both ends, so that the light has no bright point and no rim.
    Smooth,
    /// As a real lamp's. It looks most natural with a `half_radius` of about 0.15.
    InverseSquare,
    /// Full strength up to the radius, for a light that its cookie shapes.
    Flat,
    /// Straight lines through points whose x is a share of the radius, and whose y is the brightness there.
    Curve(Vec<Vec2>),
}

impl Mirror for Falloff {
    type Core = light2d::Falloff;

    fn to_core(&self) -> light2d::Falloff {
        match self {
            Self::TwoSlopes => light2d::Falloff::TwoSlopes,
            Self::Smooth => light2d::Falloff::Smooth,
            Self::InverseSquare => light2d::Falloff::InverseSquare,
            Self::Flat => light2d::Falloff::Flat,
            Self::Curve(points) => light2d::Falloff::curve(points.iter().copied()),
        }
    }

    fn from_core(core: &light2d::Falloff) -> Self {
        match core {
            light2d::Falloff::Smooth => Self::Smooth,
            light2d::Falloff::InverseSquare => Self::InverseSquare,
            light2d::Falloff::Flat => Self::Flat,
            light2d::Falloff::Curve(points) => {
                Self::Curve(points.iter().map(Vec2::from_core).collect())
            }
            _ => Self::TwoSlopes,
        }
    }
}
