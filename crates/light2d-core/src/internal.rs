//! What light2d's own crates share. It is no part of the API, so they pin each other's version.

use crate::{Error, Frame};
pub use crate::{error::check_limit, pool::Pool};

/// Refuses a frame from which the device of this name would drop lights.
///
/// Mesa's software drivers allow a pixel 65,535 steps of loops, and a light takes up to 1¼.
pub fn check_device(frame: &Frame, name: &str) -> Result<(), Error> {
    let limit = if name.contains("llvmpipe") { 50_000 } else { u64::MAX };
    check_limit("lights in one tile for llvmpipe", frame.most_lights().into(), limit)
}
