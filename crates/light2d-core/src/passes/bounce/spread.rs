//! The pass that copies the probes into floats, which a GPU can blend by itself wherever no edge is in the way.
//!
//! Its target has three bands, each as high as the grid: the mean light, and what a normal along x and along y
//! adds to that. Alpha is 1 for a probe beside an edge. So it blends to 1 in every square that has an edge.

use glam::{UVec2, Vec2};

use super::floats;
use crate::{
    layout::{Bindings, Texel},
    passes::{Pass, Primitives},
    shading::bounce::probe_light,
};

/// It reads what is near each probe.
pub(crate) static PASS: Pass = Pass {
    name: "spread",
    wgsl: include_str!("spread.wgsl"),
    glsl: include_str!("../../shader/generated/spread.frag"),
    features: 0,
    is_float: true,
    primitives: Primitives::Cover(fragment_main),
};

fn fragment_main(frame: &Bindings<'_>, texel: UVec2, _parameters: u32) -> Texel {
    let rows = frame.view.bounce.size.y as u32;
    let probe = texel.with_y(texel.y % rows);
    let light = |tilt: Vec2| probe_light(frame.probes.load(probe), tilt);
    let values = match texel.y / rows {
        0 => light(Vec2::ZERO),
        band => light(Vec2::AXES[band as usize - 1]) - light(Vec2::ZERO),
    };
    floats(values.extend(f32::from(frame.inputs[0].load(probe)[3] != 0)))
}
