//! From the light on a surface to its colour, in the frame's [`Look`](crate::Look).

use glam::{Vec2, Vec3};

use super::{
    Receiver, Total,
    baked::baked_light,
    bounce::bounce_light,
    lightmap::{is_mapped, mapped_light},
    surface::air_over,
    total::total_light,
};
use crate::{
    Color, Surface,
    color::srgb_to_linear,
    layout::{
        Bindings,
        view::{FILMIC, NEUTRAL, PackedLook, REINHARD, SHOW_COUNT, SHOW_LIGHT, SHOW_NORMALS},
    },
    math::pow,
    scene::look::SNAP_BIAS,
};

impl PackedLook {
    /// The middle of the square of the pixel grid that holds a ground point.
    pub fn snap(&self, ground: Vec2) -> Vec2 {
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

    /// Applies the exposure, and unless the colour is `for_bloom` the tone map.
    pub fn develop(&self, rgb: Vec3, for_bloom: bool) -> Vec3 {
        let exposed = rgb * self.gain;
        let x = exposed.max(Vec3::ZERO).min(Vec3::splat(1e6));
        let peak = x.max_element();
        match self.tone_map {
            _ if for_bloom => exposed,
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
pub(crate) struct SurfaceColors {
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

/// A surface where it is on the ground, which a foreshortened view draws shorter.
pub(super) fn on_ground(frame: &Bindings<'_>, drawn: &Surface) -> Surface {
    Surface { position: [drawn.position[0], drawn.position[1] * frame.view.stretch], ..*drawn }
}

/// The lights and suns on a surface, from the lightmap if that holds them.
pub(crate) fn light_on(frame: &Bindings<'_>, drawn: &Surface, receiver: Receiver) -> Total {
    let surface = &on_ground(frame, drawn);
    if is_mapped(frame, surface, receiver)
        && let Some(diffuse) = mapped_light(frame, surface)
    {
        Total { diffuse, ..Total::NONE }
    } else {
        total_light(frame, surface, receiver)
    }
}

/// The glow of the air over a surface, before exposure.
pub(crate) fn glow_over(frame: &Bindings<'_>, surface: &Surface) -> Vec3 {
    let total = total_light(frame, &air_over(on_ground(frame, surface).position), Receiver::Air);
    frame.view.look.band(total.diffuse).max(Vec3::ZERO)
}

/// The colour of a surface under some light, with `glow` over it. The exposure and the tone map apply
/// unless it `is_factor`, and multiplies colours that have had them.
pub(crate) fn shade(
    frame: &Bindings<'_>,
    colors: &SurfaceColors,
    surface: &Surface,
    (total, glow): (&Total, Vec3),
    is_factor: bool,
    for_bloom: bool,
) -> Vec3 {
    let (view, look) = (frame.view, &frame.view.look);
    let ambient = surface.ambient.map_or(view.ambient, Color::to_vec3);
    let baked = baked_light(&view.baked, |address| frame.words(address), surface);
    let light = (ambient + look.band(total.diffuse + baked)).max(Vec3::ZERO)
        + bounce_light(frame, &on_ground(frame, surface));
    let rgb = match look.inspect {
        SHOW_NORMALS => {
            return look.shown(0.5 + 0.5 * Vec3::from(surface.normal.unwrap_or_default()));
        }
        SHOW_COUNT => return look.shown(heat(total.count)),
        SHOW_LIGHT => light,
        _ => colors.albedo * light + colors.specular * look.band(total.gloss) + colors.emissive,
    };
    if is_factor { rgb } else { look.develop(rgb + glow, for_bloom) }
}
