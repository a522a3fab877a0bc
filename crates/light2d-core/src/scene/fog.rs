//! Fog of war: who looks, and how what they do not see is drawn.

use crate::{
    ALL_LAYERS, Color, Cone, FogMemory, Light, Problem,
    error::{ANY, NOT_NEGATIVE, check},
};

/// Fog of war. Only what some [`Viewer`] sees is drawn as it is lit.
///
/// What they saw before is drawn dim and with no lights on it, so that it gives nothing away. The rest
/// is covered. Each material says what becomes of it: see [`InFog`].
///
/// ```
/// # use light2d_core::{Fog, FogMemory, Lighting, Probe, Viewer};
/// let mut memory = FogMemory::new([0.0, 0.0], [512, 512], 8.0)?;
///
/// // On each tick:
/// let viewers = [Viewer::new([300.0, 200.0], 240.0)];
/// let lighting = Lighting::new(&[]).with_fog(Fog::new(&viewers));
/// Probe::new(&lighting).reveal(&mut memory);
/// let to_draw = lighting.with_fog(Fog::new(&viewers).with_memory(&memory));
/// # assert_eq!(memory.known([310.0, 200.0]), 1.0);
/// # Ok::<(), light2d_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Fog<'a> {
    /// Who looks. A point is seen as well as the best of them sees it.
    pub viewers: &'a [Viewer],
    /// What they have seen before. Default: nothing.
    pub memory: Option<&'a FogMemory>,
    /// The light on what was seen before, in place of all other. Default: a dim blue-grey.
    pub remembered: Color,
    /// The colour that covers what has never been seen. With an alpha below 1, that shows through as
    /// if it were remembered. Default: black.
    pub unseen: Color,
}

impl<'a> Fog<'a> {
    /// Black fog with no memory.
    pub fn new(viewers: &'a [Viewer]) -> Self {
        Self {
            viewers,
            memory: None,
            remembered: Color::rgb(0.06, 0.07, 0.1),
            unseen: Color::BLACK,
        }
    }

    setters! {
        with_memory(memory: &'a FogMemory);
        with_remembered(remembered: impl Into<Color>);
        with_unseen(unseen: impl Into<Color>);
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        check("fog.remembered", &self.remembered.channels(), ANY)?;
        check("fog.unseen", &self.unseen.channels(), ANY)?;
        check("fog.unseen", &[self.unseen.a], 0.0..=1.0)
    }
}

/// A pair of eyes in a [`Fog`].
///
/// It sees what a light in its place would reach. So a solid is itself seen, as deep as its
/// [`light_depth`](crate::Occluder::light_depth). Tinted occluders hide nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Viewer {
    /// Where it is, on the ground.
    pub position: [f32; 2],
    /// How far it sees.
    pub range: f32,
    /// The width of the band in which its sight fades out, which has `range` in its middle. Default: a
    /// tenth of the range given to [`new`](Self::new).
    pub fade: f32,
    /// Narrows its sight to a cone. Default: none.
    pub cone: Option<Cone>,
    /// Softens the edges of what occluders hide, as a light's [`source_radius`](Light::source_radius)
    /// does. Default: 0.
    pub source_radius: f32,
    /// It sees over occluders that are no higher than this, and any other hides all that is behind it.
    /// Default: 0.
    pub height: f32,
    /// It is blocked by occluders whose layers share a bit with these. Default: all.
    pub shadow_layers: u32,
    /// Occluders with the same owner do not block it. Default: 0, for none.
    pub owner: u32,
}

impl Viewer {
    /// One that sees all round.
    pub fn new(position: impl Into<[f32; 2]>, range: f32) -> Self {
        Self {
            position: position.into(),
            range,
            fade: 0.1 * range,
            cone: None,
            source_radius: 0.0,
            height: 0.0,
            shadow_layers: ALL_LAYERS,
            owner: 0,
        }
    }

    setters! {
        with_position(position: impl Into<[f32; 2]>);
        with_fade(fade: f32);
        with_cone(cone: Cone);
        with_source_radius(source_radius: f32);
        with_height(height: f32);
        with_shadow_layers(shadow_layers: u32);
        with_owner(owner: u32);
    }

    /// The light that reaches as far as it sees at all.
    pub(crate) fn as_light(&self) -> Light {
        let &Self { cone, source_radius, height, shadow_layers, owner, .. } = self;
        let light = Light::new(self.position, self.range + self.fade.min(2.0 * self.range) / 2.0);
        Light { cone, source_radius, height, shadow_layers, owner, shadows: true, ..light }
    }

    pub(crate) fn check(&self) -> Result<(), Problem> {
        check("position", &self.position, ANY)?;
        check("range", &[self.range], NOT_NEGATIVE)?;
        check("fade", &[self.fade], NOT_NEGATIVE)?;
        check("source_radius", &[self.source_radius], NOT_NEGATIVE)?;
        check("height", &[self.height], NOT_NEGATIVE)?;
        self.cone.as_ref().map_or(Ok(()), Cone::check)
    }
}

/// What becomes of a material where a [`Fog`]'s viewers do not see it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InFog {
    /// It is drawn dim where it was seen before, and covered elsewhere: the ground and the walls.
    #[default]
    Remembered,
    /// It is not drawn at all: monsters, and whatever else must not be given away.
    Hidden,
    /// It is drawn as ever: markers, and the sky.
    Shown,
}
