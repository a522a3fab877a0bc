//! What is done to light once it has been worked out.

use crate::{
    Problem,
    error::{NOT_NEGATIVE, check},
    math::widen,
};

shared_constants! {
    /// In squares of the pixel grid. It settles the side of a point that is exactly between two.
    pub(crate) const SNAP_BIAS: f32 = 1.0 / 1024.0;
}

/// How a whole frame looks: pixel art, toon bands, dithering, exposure and tone mapping.
///
/// ```
/// # use light2d_core::{Lighting, Look};
/// let retro = Lighting::new(&[]).with_look(Look::new().with_pixel_size(1.0).with_bands(5));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Look {
    /// Light is the same throughout each square of this side, on a grid through the world's origin.
    /// Give the size of the art's pixels. Default: 0, for smooth light.
    pub pixel_size: f32,
    /// Rounds the brightness of the lights' sum to steps, of which this many lead up to white.
    /// Ambient light is added afterwards. Default: 0, for none.
    pub bands: u32,
    /// Whether to hide the steps of an 8-bit target with noise of under half a step. Default: no.
    pub dither: bool,
    /// Doubles lit colours this many times, before the tone map. Default: 0.
    pub exposure: f32,
    /// Brings lit colours that are brighter than white into range. Default: none.
    pub tone_map: Option<ToneMap>,
    /// Draws lit materials as a diagram, to find faults in a scene. Default: none.
    pub inspect: Option<Inspect>,
    /// Spreads what is very bright into a halo. Default: none.
    pub bloom: Option<Bloom>,
}

impl Look {
    /// Light as it is.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
           with_pixel_size(pixel_size: f32);
           with_bands(bands: u32);
           with_dither(dither: bool);
           with_exposure(exposure: f32);
           with_tone_map(tone_map: ToneMap);
           with_inspect(inspect: Inspect);
    with_bloom(bloom: Bloom);
       }

    /// The middle of the square of the [pixel grid](Self::pixel_size) that holds a world point.
    pub fn snap(&self, point: impl Into<[f32; 2]>) -> [f32; 2] {
        if !self.snaps() {
            return point.into();
        }
        let size = f64::from(self.pixel_size);
        let square = (widen(point.into()) / size + f64::from(SNAP_BIAS)).floor();
        ((square + 0.5) * size).as_vec2().into()
    }

    /// A finer grid than this would overflow.
    pub(crate) fn snaps(&self) -> bool {
        self.pixel_size >= 1e-12
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        check("look.pixel_size", &[self.pixel_size], NOT_NEGATIVE)?;
        check("look.bands", &[self.bands as f32], 0.0..=256.0)?;
        check("look.exposure", &[self.exposure], -32.0..=32.0)?;
        self.bloom.as_ref().map_or(Ok(()), Bloom::check)
    }

    /// Its bloom, unless that would not show.
    pub(crate) fn visible_bloom(&self) -> Option<Bloom> {
        self.bloom.filter(|it| it.intensity > 0.0 && self.inspect.is_none())
    }
}

/// A halo around what is very bright, for hosts that have no bloom of their own.
///
/// The frame's sprites are drawn once more at half the size, with the exposure but no tone map and no limit.
/// What is past the threshold is blurred, and added to the picture: see [`Canvas::bloom`](crate::Canvas::bloom).
/// That takes a device which can draw into 16-bit floats, as all but a few with OpenGL ES 3.0 can.
///
/// ```
/// # use light2d_core::{Bloom, Look};
/// let look = Look::new().with_bloom(Bloom::new(48.0).with_threshold(0.8));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bloom {
    /// About how far the halo reaches in the world. It is kept between 8 and 2048 pixels.
    pub radius: f32,
    /// The brightness from which a colour blooms. Default: 1, for what is brighter than white.
    pub threshold: f32,
    /// The share of the light past the threshold that is added as a halo. Default: 0.5.
    pub intensity: f32,
}

impl Bloom {
    /// A halo of this radius.
    pub fn new(radius: f32) -> Self {
        Self { radius, threshold: 1.0, intensity: 0.5 }
    }

    setters! {
        with_threshold(threshold: f32);
        with_intensity(intensity: f32);
    }

    fn check(&self) -> Result<(), Problem> {
        check("look.bloom.radius", &[self.radius], NOT_NEGATIVE)?;
        check("look.bloom.threshold", &[self.threshold], NOT_NEGATIVE)?;
        check("look.bloom.intensity", &[self.intensity], 0.0..=100.0)
    }
}

/// A curve that brings any brightness below white.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ToneMap {
    /// Leaves colours up to 0.8 as they were painted, and eases brighter ones towards white.
    Neutral,
    /// `x / (1 + x)` in each channel: gentle, and darker throughout.
    Reinhard,
    /// Krzysztof Narkowicz's fit to the ACES curve, with deep shadows and strong contrast.
    Filmic,
}

/// A diagram to draw in place of lit colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Inspect {
    /// Normals in the world's axes, coloured as in a normal map. Grey is for none.
    Normals,
    /// The light alone, as on white.
    Light,
    /// How many lights and suns each pixel works out: black for 0, then blue for 1, green for 4,
    /// yellow for 16, red for 64 and white for 256 or more.
    LightCount,
}
