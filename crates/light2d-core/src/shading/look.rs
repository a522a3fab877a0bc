//! From the light on a surface to its colour, in the frame's [`Look`](crate::Look).

use glam::Vec3;

use super::{
    Receiver,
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
        Bindings, FeatureFlags,
        view::{FILMIC, NEUTRAL, PackedLook, REINHARD, SHOW_COUNT, SHOW_LIGHT, SHOW_NORMALS},
    },
    math::pow,
    scene::{Packet, look::SNAP_BIAS},
    wide::{LANES, Mask, Wide, Wide2, Wide3, each_lane},
};

impl PackedLook {
    /// The middles of the squares of the pixel grid that hold some ground points.
    #[inline]
    pub fn snap(&self, ground: Wide2) -> Wide2 {
        if self.pixel_size == 0.0 {
            return ground;
        }
        let (phase, side) = (Wide2::splat(self.grid_phase), Wide::splat(self.pixel_size));
        let square = ((ground + phase) / Wide2 { x: side, y: side } + SNAP_BIAS).floor();
        (square + 0.5) * side - phase
    }

    /// Rounds a light's brightness to a band, and keeps its hue.
    #[inline(always)]
    pub fn band(&self, light: Wide3) -> Wide3 {
        if self.bands == 0.0 {
            return light;
        }
        light.map(|light| {
            let level = light.abs().max_element();
            let step = libm::floorf(pow(level, 1.0 / self.gamma) * self.bands + 0.5) / self.bands;
            if level < 1e-12 { light } else { light * (pow(step, self.gamma) / level) }
        })
    }

    /// Applies the exposure, and unless the colour is `for_bloom` the tone map.
    #[inline(always)]
    pub fn develop(&self, rgb: Wide3, for_bloom: bool) -> Wide3 {
        let exposed = rgb * Wide::splat(self.gain);
        if for_bloom || self.tone_map == 0 {
            exposed
        } else {
            exposed.map(|it| self.tone_mapped(it))
        }
    }

    fn tone_mapped(&self, exposed: Vec3) -> Vec3 {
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

/// The colours that a material has at each lane's point.
pub(crate) struct SurfaceColors {
    pub albedo: Wide3,
    pub specular: Wide3,
    pub emissive: Wide3,
}

/// What the lights and suns give to each lane's surface.
pub(crate) struct Received {
    diffuse: Wide3,
    gloss: Wide3,
    /// How many were worked out for each.
    counts: [u32; LANES],
}

/// Blue, green, yellow, red and white, each for four times as many lights as the last.
fn heat(count: u32) -> Vec3 {
    let t = 0.5 * libm::log2f((count as f32).max(0.25));
    let ramp = |x: f32| x.clamp(0.0, 1.0);
    let white = ramp(t - 3.0);
    Vec3::new(ramp(t - 1.0), ramp(t).min(ramp(3.0 - t)) + white, ramp(1.0 - t.abs()) + white)
}

/// A surface where it is on the ground, which a foreshortened view draws shorter.
fn on_ground(frame: &Bindings<'_>, drawn: &Surface) -> Surface {
    Surface { position: [drawn.position[0], drawn.position[1] * frame.view.stretch], ..*drawn }
}

/// Shows `found` some lanes' surfaces on the ground, as packets that each lie within one cell.
#[inline(always)]
pub(super) fn in_packets(
    frame: &Bindings<'_>,
    (drawn, mut lanes): (&[Surface; LANES], u32),
    mut found: impl FnMut(&Packet<'_>),
) {
    let stretched;
    let mut surfaces = drawn;
    if frame.view.stretch != 1.0 {
        stretched = drawn.each_ref().map(|it| on_ground(frame, it));
        surfaces = &stretched;
    }
    let mut packet = Packet::new(surfaces);
    let cells = frame.view.cells_at(packet.position);
    while lanes != 0 {
        let cell = Wide2::splat(cells.lane(lanes.trailing_zeros() as usize));
        packet.lanes = lanes & (cells.x.cmpeq(cell.x) & cells.y.cmpeq(cell.y)).bitmask();
        found(&packet);
        lanes ^= packet.lanes;
    }
}

/// The lights and suns on some lanes' surfaces, from the lightmap if that holds them. `shiny` has a bit
/// for each that shows highlights.
#[inline(always)]
pub(crate) fn light_on(
    frame: &Bindings<'_>,
    (drawn, mut lanes): (&[Surface; LANES], u32),
    shiny: u32,
) -> Received {
    let mut received = Received { diffuse: Wide3::ZERO, gloss: Wide3::ZERO, counts: [0; LANES] };
    if frame.uses(FeatureFlags::LIGHTMAP) {
        received.diffuse = Wide3::one_by_one(lanes & !shiny, |lane| {
            let surface = &on_ground(frame, &drawn[lane]);
            let mapped = is_mapped(surface).then(|| mapped_light(frame, surface)).flatten();
            lanes ^= u32::from(mapped.is_some()) << lane;
            mapped.unwrap_or_default()
        });
    }
    let receiver = if shiny & lanes == 0 { Receiver::Matte } else { Receiver::Shiny };
    in_packets(frame, (drawn, lanes), |packet| {
        let (total, mask) = (total_light(frame, packet, receiver), Mask::of(packet.lanes));
        received.diffuse = Wide3::select(mask, total.diffuse, received.diffuse);
        if receiver == Receiver::Shiny {
            received.gloss = Wide3::select(mask, total.gloss, received.gloss);
        }
        if frame.view.look.inspect == SHOW_COUNT {
            // Alone, a surface has only the lights of its own quarter of the cell.
            for lane in each_lane(packet.lanes) {
                let alone = Packet::of(packet.surface(lane));
                received.counts[lane] = total_light(frame, &alone, receiver).count;
            }
        }
    });
    received
}

/// The glow of the air over some lanes' surfaces, before exposure.
pub(crate) fn glow_over(frame: &Bindings<'_>, (drawn, lanes): (&[Surface; LANES], u32)) -> Wide3 {
    let (air, mut glow) = (drawn.each_ref().map(|it| air_over(it.position)), Wide3::ZERO);
    in_packets(frame, (&air, lanes), |packet| {
        glow = Wide3::select(
            Mask::of(packet.lanes),
            total_light(frame, packet, Receiver::Air).diffuse,
            glow,
        );
    });
    frame.view.look.band(glow).max(0.0)
}

/// The colours of some lanes' surfaces under some light, with `glow` over them. The exposure and the tone
/// map apply unless it `is_factor`, and multiplies colours that have had them.
#[inline(always)]
pub(crate) fn shade(
    frame: &Bindings<'_>,
    colors: &SurfaceColors,
    (drawn, lanes): (&[Surface; LANES], u32),
    (received, glow): (&Received, Wide3),
    is_factor: bool,
    for_bloom: bool,
) -> Wide3 {
    let (view, look) = (frame.view, &frame.view.look);
    let (ambient, mut direct) =
        (drawn[0].ambient.map_or(view.ambient, Color::to_vec3), received.diffuse);
    if frame.uses(FeatureFlags::BAKED_LIGHT) {
        let baked = |lane: usize| baked_light(&view.baked, |it| frame.words(it), &drawn[lane]);
        direct = direct + Wide3::one_by_one(lanes, baked);
    }
    let mut light = (Wide3::splat(ambient) + look.band(direct)).max(0.0);
    if frame.uses(FeatureFlags::BOUNCE) {
        light = light
            + Wide3::one_by_one(lanes, |it| bounce_light(frame, &on_ground(frame, &drawn[it])));
    }
    let rgb = match look.inspect {
        SHOW_NORMALS => {
            let normal = |lane: usize| Vec3::from(drawn[lane].normal.unwrap_or_default());
            return Wide3::one_by_one(lanes, |lane| look.shown(0.5 + 0.5 * normal(lane)));
        }
        SHOW_COUNT => return Wide3::one_by_one(lanes, |it| look.shown(heat(received.counts[it]))),
        SHOW_LIGHT => light,
        _ => colors.albedo * light + colors.specular * look.band(received.gloss) + colors.emissive,
    };
    if is_factor { rgb } else { look.develop(rgb + glow, for_bloom) }
}
