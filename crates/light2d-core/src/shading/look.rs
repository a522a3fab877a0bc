//! From the light on a surface to its colour, in the frame's style.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

use super::{
    Receiver, Total,
    lightmap::{is_mapped, mapped_light},
    total::total_light,
};
use crate::{
    Color, ColorSpace, Inspect, Look, Surface, ToneMap,
    frame::Bound,
    math::{pow, widen},
    scene::srgb_to_linear,
};

/// In squares of the pixel grid. It settles the side of a point that is exactly between two.
pub(crate) const SNAP_BIAS: f32 = 1.0 / 1024.0;

pub(crate) const NEUTRAL: u32 = 1;
pub(crate) const REINHARD: u32 = 2;
pub(crate) const FILMIC: u32 = 3;

pub(crate) const SHOW_NORMALS: u32 = 1;
pub(crate) const SHOW_LIGHT: u32 = 2;
pub(crate) const SHOW_COUNT: u32 = 3;

/// The `Look` of `view.wgsl`.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct PackedLook {
    /// Where the frame's origin is within its square of the pixel grid.
    pub grid_phase: Vec2,
    pub pixel_size: f32,
    pub bands: f32,
    /// Raises a brightness to the working space from one in which bands look even.
    pub gamma: f32,
    pub gain: f32,
    pub tone_map: u32,
    pub inspect: u32,
}

impl PackedLook {
    pub fn new(look: &Look, space: ColorSpace, origin: [f32; 2]) -> Self {
        let pixel_size = if look.snaps() { look.pixel_size } else { 0.0 };
        let phase = |place| if look.snaps() { libm::fmod(place, pixel_size.into()) } else { 0.0 };
        Self {
            grid_phase: widen(origin).map(phase).as_vec2(),
            pixel_size,
            bands: look.bands as f32,
            gamma: if space == ColorSpace::Linear { 2.0 } else { 1.0 },
            gain: libm::exp2f(look.exposure),
            tone_map: look.tone_map.map_or(0, |map| match map {
                ToneMap::Neutral => NEUTRAL,
                ToneMap::Reinhard => REINHARD,
                ToneMap::Filmic => FILMIC,
            }),
            inspect: look.inspect.map_or(0, |view| match view {
                Inspect::Normals => SHOW_NORMALS,
                Inspect::Light => SHOW_LIGHT,
                Inspect::LightCount => SHOW_COUNT,
            }),
        }
    }

    /// The middle of the square of the pixel grid that holds a ground point.
    pub(super) fn snap(&self, ground: Vec2) -> Vec2 {
        if self.pixel_size == 0.0 {
            return ground;
        }
        let square = ((ground + self.grid_phase) / self.pixel_size + SNAP_BIAS).floor();
        (square + 0.5) * self.pixel_size - self.grid_phase
    }

    /// Rounds a light's brightness to a band, and keeps its hue.
    pub fn band(&self, light: Vec3) -> Vec3 {
        let level = light.abs().max_element();
        if self.bands == 0.0 || level < 1e-12 {
            return light;
        }
        let step = libm::floorf(pow(level, 1.0 / self.gamma) * self.bands + 0.5) / self.bands;
        light * (pow(step, self.gamma) / level)
    }

    fn develop(&self, rgb: Vec3) -> Vec3 {
        let exposed = rgb * self.gain;
        let x = exposed.max(Vec3::ZERO).min(Vec3::splat(1e6));
        let peak = x.max_element();
        match self.tone_map {
            NEUTRAL if peak > 0.8 => {
                let eased = 1.0 - 0.04 / (peak - 0.6);
                let hue_left = 1.0 / (1.0 + 0.15 * (peak - eased));
                Vec3::ONE.lerp(x / peak, hue_left) * eased
            }
            REINHARD => x / (1.0 + x),
            FILMIC => (x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14)).min(Vec3::ONE),
            _ => exposed,
        }
    }

    /// The colour in the working space that shows as `srgb`.
    fn shown(&self, srgb: Vec3) -> Vec3 {
        if self.gamma == 1.0 { srgb } else { srgb.map(srgb_to_linear) }
    }
}

/// The colours that a material has at one point.
pub(super) struct Paint {
    pub albedo: Vec3,
    pub specular: Vec3,
    pub emissive: Vec3,
}

/// Blue, green, yellow, red and white, each for four times as many lights as the last.
fn heat(count: u32) -> Vec3 {
    let t = 0.5 * libm::log2f((count as f32).max(0.25));
    let ramp = |x: f32| x.clamp(0.0, 1.0);
    let white = ramp(t - 3.0);
    Vec3::new(ramp(t - 1.0), ramp(t).min(ramp(3.0 - t)) + white, ramp(1.0 - t.abs()) + white)
}

/// The lit colour of a surface.
pub(super) fn shade(
    frame: &Bound<'_>,
    paint: &Paint,
    surface: &Surface,
    receiver: Receiver,
) -> Vec3 {
    let (view, look) = (frame.view, &frame.view.look);
    let total = if is_mapped(view, surface, receiver) {
        Total { diffuse: mapped_light(frame, surface), ..Total::NONE }
    } else {
        total_light(frame, surface, receiver)
    };
    let ambient = surface.ambient.map_or(view.ambient, Color::to_vec3);
    let light = (ambient + look.band(total.diffuse)).max(Vec3::ZERO);
    match look.inspect {
        SHOW_NORMALS => look.shown(0.5 + 0.5 * Vec3::from(surface.normal.unwrap_or_default())),
        SHOW_LIGHT => look.develop(light),
        SHOW_COUNT => look.shown(heat(total.count)),
        _ => look.develop(
            paint.albedo * light + paint.specular * look.band(total.gloss) + paint.emissive,
        ),
    }
}
