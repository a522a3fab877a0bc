//! What light2d's own crates share. It is no part of the API, so they pin each other's version.

use crate::{Error, Frame, passes::Program};
pub use crate::{
    error::check_limit,
    frame::steps::{StepWriter, WorkingTexture},
    layout::bindings::{Bindings, Plane},
    passes::{Pass, Primitives, Twin},
    pool::Pool,
};

/// Adds steps to a finished frame, so that a test can try the back ends on a pass of its own.
pub fn add_steps(
    frame: &mut Frame,
    write: impl FnOnce(&mut StepWriter<'_>) -> Result<(), Error>,
) -> Result<(), Error> {
    frame.write_steps(write)
}

/// Of the programs that a back end has, each with whether it is compiled yet, picks the one to draw
/// with in place of `wanted`. One that is ready comes before one that is not, and then the leanest.
pub fn choose_program(
    wanted: Program,
    known: impl Iterator<Item = (Program, bool)>,
) -> Option<(Program, bool)> {
    let covering = known.filter(|(program, _)| program.covers(wanted));
    covering.min_by_key(|&(program, is_ready)| (!is_ready, program.feature_count(), program))
}

/// Refuses a frame from which the device of this name would drop lights.
///
/// Mesa's software drivers allow a pixel 65,535 steps of loops, and a light takes up to 1¼.
pub fn check_device(frame: &Frame, name: &str) -> Result<(), Error> {
    let limit = if name.contains("llvmpipe") { 50_000 } else { u64::MAX };
    check_limit("lights in one tile for llvmpipe", frame.most_lights().into(), limit)
}
