//! The pass that blurs a [bloom](crate::Bloom), through a pyramid of ever smaller textures.
//!
//! ```text
//!     sprites --> 1/4 --> 1/8 --> 1/16        each is the last one, halved
//!                  |       |       |
//!       1/2 <---- (+) <-- (+) <----'          each is the next one, doubled, plus its own level
//! ```
//!
//! The sum of blurs that each reach twice as far as the last is bright near its source and has a long faint
//! tail, as glare in an eye has. Either way a texel is a weighted sum of 4 × 4 others.

use glam::{IVec2, UVec2, Vec3, Vec4, Vec4Swizzles};

use super::{Pass, Primitives};
use crate::{
    layout::{Bindings, Texel},
    math::TINY,
};

/// Its parameters are a [`BloomStep`]. It resamples its first input of floats, and may add its second.
pub(crate) static PASS: Pass = Pass {
    name: "bloom",
    wgsl: include_str!("mod.wgsl"),
    glsl: include_str!("../../shader/generated/bloom.frag"),
    features: 0,
    is_float: true,
    primitives: Primitives::Cover(fragment_main),
};

shared_records! {
    /// What one run of the pass does.
    pub(crate) struct BloomStep {
        /// The size of what it resamples.
        pub size: UVec2,
        /// 1 to double that, and 0 to halve it.
        pub doubles: u32,
        /// Is taken off the brightness of each texel that it resamples.
        pub threshold: f32,

        /// The weights of the two inputs.
        pub weight: f32,
        pub own_weight: f32,
        pub padding: UVec2,
    }
}

/// The weights of the four texels along one axis. To double, they are those of a cubic B-spline.
fn weights_for(step: &BloomStep, place: u32) -> Vec4 {
    let of_odd = Vec4::new(27.0, 235.0, 121.0, 1.0) / 384.0;
    match (step.doubles, place % 2) {
        (0, _) => Vec4::new(1.0, 3.0, 3.0, 1.0) / 8.0,
        (_, 0) => of_odd.wzyx(),
        _ => of_odd,
    }
}

/// The part of a colour that is past the threshold, in the same hue.
fn excess(rgb: Vec3, threshold: f32) -> Vec3 {
    let peak = rgb.max_element();
    rgb * ((peak - threshold).max(0.0) / (peak + TINY))
}

fn fragment_main(frame: &Bindings<'_>, texel: UVec2, parameters: u32) -> Texel {
    let step: BloomStep = frame.data.get(parameters);
    let first =
        if step.doubles == 0 { 2 * texel.as_ivec2() - 1 } else { (texel.as_ivec2() + 1) / 2 - 2 };
    let [across, down] = texel.to_array().map(|it| weights_for(&step, it));
    let term = |index: usize| {
        let place = (first + IVec2::new(index as i32 % 4, index as i32 / 4))
            .clamp(IVec2::ZERO, step.size.as_ivec2() - 1);
        excess(frame.inputs[1].load_floats(place.as_uvec2()).xyz(), step.threshold)
            * (across[index % 4] * down[index / 4])
    };
    let mut rgb = (0..16).map(term).sum::<Vec3>() * step.weight;
    if step.own_weight != 0.0 {
        rgb += frame.inputs[2].load_floats(texel).xyz() * step.own_weight;
    }
    rgb.extend(1.0).to_array().map(f32::to_bits)
}
