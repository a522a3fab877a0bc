//! The settings of the Cocos Creator effect that light2d grew from.

use light2d_abi::{
    pointers::Out,
    status::{Status, guard},
};
use light2d_core::CocosUniforms;

/// Gives the radius and the height of the light that has this `light_radius`.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_cocos_light(radius: f32, measures: Out<f32>) -> Status {
    let light = CocosUniforms { radius, ..Default::default() }.light();
    guard(|| measures.fill(2, "measures", [light.radius, light.height]))
}
