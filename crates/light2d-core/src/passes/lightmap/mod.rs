//! The pass that fills the [lightmap](crate::shading::lightmap).

use glam::{UVec2, Vec3};

use super::{Pass, Primitives};
use crate::{
    Surface,
    layout::{Bindings, FeatureFlags, Texel},
    scene::Packet,
    shading::{Receiver, total::total_light},
    wide::Wide3,
};

pub(crate) static PASS: Pass = Pass {
    name: "lightmap",
    wgsl: include_str!("mod.wgsl"),
    glsl: include_str!("../../shader/generated/lightmap.frag"),
    features: FeatureFlags::OF_SOURCES.bits(),
    is_float: false,
    primitives: Primitives::Cover(fragment_main),
};

fn pack_three(values: Vec3, per_step: f32) -> u32 {
    let steps = (values * per_step + 0.5).floor().as_ivec3().as_uvec3() & 1023;
    steps.x << 22 | steps.y << 12 | steps.z << 2
}

fn fragment_main(frame: &Bindings<'_>, texel: UVec2, _parameters: u32) -> Texel {
    let view = frame.view;
    let place = (texel.as_vec2() + 0.5 + view.lightmap_corner) / view.texels_per_cell;
    let ground = Surface::new(view.ground_of(place));
    let total = total_light(frame, &Packet::of(&ground), Receiver::Lightmap);
    let [red, green, blue] = total.directions.unwrap_or([Wide3::ZERO; 3]);
    let sums = [red, green, blue, total.diffuse].map(|sum| sum.lane(0));
    let peak = sums.iter().fold(1e-20_f32, |peak, sum| peak.max(sum.abs().max_element()));
    // That of the power of two that a step is, which leaves the peak under 511.5 steps.
    let exponent = ((peak * 1.002).to_bits() >> 23) - 8;
    let per_step = f32::from_bits((254 - exponent) << 23);
    // A field is read where it lies, 22 bits up.
    [0, 1, 2, 3].map(|word| pack_three(sums[word], per_step) | (exponent - 22) >> (2 * word) & 3)
}
