//! What light2d's own crates share. It is no part of the API, so they pin each other's version.

use crate::{Error, Frame};
pub use crate::{
    error::check_limit,
    frame::steps::{StepWriter, WorkingTexture},
    layout::bindings::{Bindings, Plane},
    passes::{Pass, Twin},
    pool::Pool,
};

/// Adds steps to a finished frame, so that a test can try the back ends on a pass of its own.
pub fn add_steps(
    frame: &mut Frame,
    write: impl FnOnce(&mut StepWriter<'_>) -> Result<(), Error>,
) -> Result<(), Error> {
    frame.write_steps(write)
}

/// Refuses a frame from which the device of this name would drop lights.
///
/// Mesa's software drivers allow a pixel 65,535 steps of loops, and a light takes up to 1¼.
pub fn check_device(frame: &Frame, name: &str) -> Result<(), Error> {
    let limit = if name.contains("llvmpipe") { 50_000 } else { u64::MAX };
    check_limit("lights in one tile for llvmpipe", frame.most_lights().into(), limit)
}
