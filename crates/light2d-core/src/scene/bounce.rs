//! The settings of bounce light.

use crate::{
    ALL_LAYERS, Camera, Color, Problem,
    error::{NOT_NEGATIVE, check},
    limits::{MAX_BOUNCES, MAX_MAGNITUDE},
};

/// Light that has left a wall, the floor, a glowing thing or the sky: global illumination in the plane.
///
/// Occluders reflect by their [`albedo`](crate::Occluder::albedo) and give off their
/// [`emission`](crate::Occluder::emission), and sprites shed light if they [`radiate`](crate::Material::radiate).
/// Heights play no part, and tinted occluders none. It is worked out anew for each frame, with no noise.
///
/// ```
/// # use light2d_core::{Bounce, Lighting};
/// let cave = Lighting::new(&[]).with_bounce(Bounce::new(300.0).with_bounces(2).with_sky([0.6, 0.7, 1.0]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bounce {
    /// The distance in the world over which it falls to 1/e. The size of a large room is a good start.
    pub reach: f32,
    /// How many times light is reflected, from 1 to [`MAX_BOUNCES`]. Emission and the sky are reflected from
    /// 2 on. Each costs about as much as the first. Default: 1.
    pub bounces: u32,
    /// Multiplies what sprites receive, and not what walls pass on. Default: 1.
    pub intensity: f32,
    /// The light of a ray that meets nothing. It does not fade with `reach`. Default: black.
    pub sky: Color,
    /// That of the occluders which have none of their own. Default: a grey of 0.5.
    pub albedo: Color,
    /// The albedo of the ground, for views from above. Default: black, so that it reflects nothing.
    pub floor: Color,
    /// How far outside the view things still give light. They fade out across it, so nothing pops as the camera
    /// moves. Default: a quarter of the view's shorter side.
    pub margin: Option<f32>,
    /// The materials that receive it, and the lights and suns that are reflected. Default: 1.
    pub layers: u32,
    /// The occluders that take part. Default: all.
    pub shadow_layers: u32,
    /// The spacing in the world of the probes that it is worked out at. Half as much is sharper, and takes four
    /// times the time and memory. Set it if the camera zooms, so that the probes stay put. Default: 4 pixels.
    pub cell: Option<f32>,
}

impl Bounce {
    /// The pattern of its probes repeats after this many cells. A game that shifts its world's origin should
    /// shift it by a multiple of that, or the light will twitch.
    pub const PERIOD: u32 = 2048;

    /// One bounce off grey walls.
    pub const fn new(reach: f32) -> Self {
        Self {
            reach,
            bounces: 1,
            intensity: 1.0,
            sky: Color::BLACK,
            albedo: Color::gray(0.5),
            floor: Color::BLACK,
            margin: None,
            layers: 1,
            shadow_layers: ALL_LAYERS,
            cell: None,
        }
    }

    setters! {
        with_reach(reach: f32);
        with_bounces(bounces: u32);
        with_intensity(intensity: f32);
        with_sky(sky: impl Into<Color>);
        with_albedo(albedo: impl Into<Color>);
        with_floor(floor: impl Into<Color>);
        with_margin(margin: f32);
        with_layers(layers: u32);
        with_shadow_layers(shadow_layers: u32);
        with_cell(cell: f32);
    }

    pub(crate) fn default_margin(camera: &Camera) -> f64 {
        camera.size().min_element() / (4.0 * camera.scale())
    }

    pub(crate) fn margin_for(&self, camera: &Camera) -> f64 {
        self.margin.map_or_else(|| Self::default_margin(camera), f64::from)
    }

    pub(crate) fn cell_for(&self, camera: &Camera) -> f64 {
        self.cell.map_or_else(|| 4.0 / camera.scale(), f64::from)
    }

    pub(crate) fn check(&self) -> Result<(), Problem> {
        let length = 1.0 / MAX_MAGNITUDE..=MAX_MAGNITUDE;
        check("bounce.reach", &[self.reach], length.clone())?;
        check("bounce.bounces", &[self.bounces as f32], 1.0..=MAX_BOUNCES as f32)?;
        check("bounce.intensity", &[self.intensity], NOT_NEGATIVE)?;
        check("bounce.sky", &self.sky.channels(), NOT_NEGATIVE)?;
        check("bounce.albedo", &self.albedo.channels(), 0.0..=1.0)?;
        check("bounce.floor", &self.floor.channels(), 0.0..=1.0)?;
        check("bounce.margin", self.margin.as_slice(), NOT_NEGATIVE)?;
        check("bounce.cell", self.cell.as_slice(), length)
    }
}
