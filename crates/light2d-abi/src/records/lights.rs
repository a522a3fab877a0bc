//! Lights, suns, viewers and silhouettes.

use light2d_core as core;

use super::{Auto, Color, Filter, Flag, Keep, Mirror, Vec2};
use crate::{
    objects::{CookieImage, Cutout, Objects},
    pointers::Range,
    status::Result,
};

words! {
    /// How a light fades over its radius.
    Falloff for core::Falloff {
        /// Along two straight lines, which meet at its half radius.
        TwoSlopes,
        /// Along a curve that is level at both ends, so that it has no bright point and no rim.
        Smooth,
        /// As a real lamp does. It looks most natural with a half radius of about 0.15.
        InverseSquare,
        /// Not at all up to its radius, for a light that its cookie shapes.
        Flat,
    }
}

structs! {
    /// The cone of a spot light or a viewer. Angles are in radians, and openings are full angles.
    Optional Cone (whole) for core::Cone = core::Cone::new(0.0, std::f32::consts::FRAC_PI_3, std::f32::consts::FRAC_PI_2); {
        /// Where it points.
        direction: f32,
        /// The opening within which it is at full strength.
        inner: f32,
        /// The opening outside which it is dark.
        outer: f32,
    }

    /// The irregular wavering of a flame, by the lighting's `time`.
    Optional Flicker (whole) for core::Flicker = core::Flicker::new(); {
        /// The share by which the light may grow brighter or dimmer.
        amount: f32,
        /// About how many times a second it changes.
        speed: f32,
        /// How far the light may stray from its place, which makes its shadows dance.
        sway: f32,
        /// Lights with the same seed and speed flicker together.
        seed: u32,
    }

    /// A regular dimming, as of a beacon, by the lighting's `time`.
    Optional Pulse (whole) for core::Pulse = core::Pulse::new(1.0); {
        /// The seconds from one peak to the next.
        period: f32,
        /// The share of the light that is gone halfway between peaks.
        amount: f32,
        /// The share of a period by which it is ahead.
        phase: f32,
    }

    /// A picture that multiplies a light. It lies on the ground, and outside it the light is dark.
    Plain Cookie for () = (); {
        /// The picture, if there is one.
        image: CookieImage = CookieImage::default(),
        /// Its width and height in the world. Left to the library, its longer side spans all that the light reaches.
        size: Auto<Vec2> = Auto::<Vec2>::NONE,
        /// The point of it that lies on the light, from 0 at the top left to 1 at the bottom right.
        anchor: Vec2 = Vec2 { x: 0.5, y: 0.5 },
        /// Whether its top points to negative y, as it should in a world whose y is down.
        y_down: Flag = Flag(0),
        /// How it is magnified.
        filter: Filter = Filter::Linear,
    }

    /// A point light, or with a cone a spot light, or with a line or a polygon a tube or a patch.
    Record Light for core::Light = core::Light::new([0.0; 2], 200.0); {
        /// Where it is, on the ground.
        position: Vec2,
        /// How far it reaches from its shape.
        radius: f32,
        /// Its colour.
        color: Color,
        /// Multiplies the colour. A negative one darkens.
        intensity: f32,
        /// The share of the radius at which it is half as bright.
        half_radius: f32,
        /// How it fades, unless it has a `curve`.
        falloff: Falloff,
        /// How far above the ground it is, for normal maps and the length of shadows. Left to the library, it is 0.3 of the radius.
        height: Auto<f32> = Auto::<f32>::NONE,
        /// It dims by the difference from a material's `depth`, as by any distance.
        depth: f32,
        /// Whether occluders block it.
        shadows: Flag,
        /// Whether its shadows stay as soft beside a wall, as those of a torch on one should.
        keep_source_radius: Flag,
        /// The radius of the glowing body. Shadows are hard at 0, and softer above.
        source_radius: f32,
        /// The share of each channel that is left in its shadows.
        shadow_color: Color,
        /// Turns its cone, its shape and its cookie, in radians.
        rotation: f32,
        /// How much of it shows in the air.
        glow: f32,
        /// It lights materials whose layers share a bit with these.
        layers: u32,
        /// It is blocked by occluders whose layers share a bit with these.
        shadow_layers: u32,
        /// Occluders with the same owner do not block it, unless that is 0.
        owner: u32,
        /// Narrows it to a cone.
        cone: Cone,
        /// Makes it waver as a flame does.
        flicker: Flicker,
        /// Makes it dim and brighten in turn.
        pulse: Pulse,
        /// A picture that multiplies it.
        cookie: Cookie = Cookie::default(),
        /// Makes it a tube of this length, which lies along x.
        line: f32 = 0.0,
        /// Makes it a patch with these corners, which may be concave.
        polygon: Range<Vec2> = Range::EMPTY,
        /// Has it fade along straight lines through points whose x is a share of the radius, and whose y is the brightness there.
        curve: Range<Vec2> = Range::EMPTY,
    }

    /// A light so far away that it reaches everything, from one direction.
    Record Sun (whole) for core::Sun = core::Sun::new(0.0); {
        /// The way its light travels along the ground, in radians.
        direction: f32,
        /// Its angle above the ground, in radians.
        elevation: f32,
        /// Its colour.
        color: Color,
        /// Multiplies the colour.
        intensity: f32,
        /// Whether occluders block it.
        shadows: Flag,
        /// Its full angular width in radians. Shadows are hard at 0.
        source_angle: f32,
        /// The share of each channel that is left in its shadows.
        shadow_color: Color,
        /// How much of it shows in the air, as shafts.
        glow: f32,
        /// It lights materials whose layers share a bit with these.
        layers: u32,
        /// It is blocked by occluders whose layers share a bit with these.
        shadow_layers: u32,
        /// Occluders with the same owner do not block it, unless that is 0.
        owner: u32,
    }

    /// A pair of eyes in fog of war.
    Record Viewer for core::Viewer = core::Viewer::new([0.0; 2], 400.0); {
        /// Where it is, on the ground.
        position: Vec2,
        /// How far it sees.
        range: f32,
        /// The width of the band in which its sight fades out. Left to the library, it is a tenth of the range.
        fade: Auto<f32> = Auto::<f32>::NONE,
        /// Narrows its sight to a cone.
        cone: Cone,
        /// Softens the edges of what occluders hide.
        source_radius: f32,
        /// It sees over occluders that are no higher than this.
        height: f32,
        /// It is blocked by occluders whose layers share a bit with these.
        shadow_layers: u32,
        /// Occluders with the same owner do not block it, unless that is 0.
        owner: u32,
    }

    /// A figure that stands on the ground, and casts a shadow in its own shape.
    Record Silhouette for () = (); {
        /// Its shape. Change it with the animation's frame.
        cutout: Cutout = Cutout::default(),
        /// Where it stands.
        position: Vec2 = Vec2::default(),
        /// The width and height of its picture. A negative width mirrors it.
        size: Vec2 = Vec2 { x: 32.0, y: 32.0 },
        /// The point of the picture that stands there, from 0 at the top left to 1 at the bottom right.
        anchor: Vec2 = Vec2 { x: 0.5, y: 1.0 },
        /// The share of light that it stops.
        opacity: f32 = 1.0,
        /// As an occluder's.
        layers: u32 = 1,
        /// As an occluder's.
        owner: u32 = 0,
    }
}

impl Light {
    /// The core's light.
    #[inline]
    pub fn to_core(&self, objects: &Objects) -> Result<core::Light> {
        let mut light = self.copy_to(core::Light::new([0.0; 2], self.radius))?;
        light.height = self.height.to_core()?.unwrap_or(light.height);
        if self.polygon.1 != 0 {
            light.shape = core::Shape::polygon(self.polygon.points("polygon")?);
        } else if self.line != 0.0 {
            light.shape = core::Shape::Line(self.line);
        }
        if self.curve.1 != 0 {
            light.falloff = core::Falloff::curve(self.curve.points("curve")?);
        }
        if let Some(image) = objects.get_if_any(self.cookie.image)? {
            let (cookie, own) = (light.cookie.insert(image.clone()), &self.cookie);
            (cookie.size, cookie.anchor) = (own.size.to_core()?, own.anchor.to_core()?);
            (cookie.y_down, cookie.filter) = (own.y_down.is_set(), own.filter.to_core()?);
        }
        Ok(light)
    }

    /// The way back.
    pub fn from_core(core: &core::Light, objects: &mut Objects, keep: &mut Keep) -> Self {
        let mut light =
            Self { height: Mirror::from_core(&Some(core.height)), ..Self::copy_of(core) };
        match &core.shape {
            core::Shape::Line(length) => light.line = *length,
            core::Shape::Polygon(points) => light.polygon = keep.points(points),
            _ => {}
        }
        if let core::Falloff::Curve(points) = &core.falloff {
            light.curve = keep.points(points);
        }
        if let Some(cookie) = &core.cookie {
            light.cookie = Cookie {
                image: keep.object(objects, cookie.clone()),
                size: Mirror::from_core(&cookie.size),
                anchor: Mirror::from_core(&cookie.anchor),
                y_down: Mirror::from_core(&cookie.y_down),
                filter: Mirror::from_core(&cookie.filter),
            };
        }
        light
    }
}

impl Mirror for Viewer {
    type Core = core::Viewer;

    fn to_core(&self) -> Result<core::Viewer> {
        let mut viewer = self.copy_to(core::Viewer::new([0.0; 2], self.range))?;
        viewer.fade = self.fade.to_core()?.unwrap_or(viewer.fade);
        Ok(viewer)
    }

    fn from_core(core: &core::Viewer) -> Self {
        Self { fade: Mirror::from_core(&Some(core.fade)), ..Self::copy_of(core) }
    }
}

impl Silhouette {
    /// The core's silhouette.
    pub fn to_core(&self, objects: &Objects) -> Result<core::Silhouette> {
        let placed = core::Silhouette::new(
            &*objects.get(self.cutout)?,
            self.position.to_core()?,
            self.size.to_core()?,
        );
        Ok(placed
            .with_anchor(self.anchor.to_core()?)
            .with_opacity(self.opacity)
            .with_layers(self.layers)
            .with_owner(self.owner))
    }

    /// The way back.
    pub fn from_core(core: &core::Silhouette, objects: &mut Objects, keep: &mut Keep) -> Self {
        let [position, size, anchor] =
            [core.position, core.size, core.anchor].map(|it| Vec2::from_core(&it));
        let core::Silhouette { opacity, layers, owner, .. } = *core;
        let cutout = keep.object(objects, core.cutout.clone());
        Self { cutout, position, size, anchor, opacity, layers, owner, ..Self::default() }
    }
}
