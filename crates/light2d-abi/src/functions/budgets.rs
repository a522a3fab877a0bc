//! Frame budgets

use std::time::Duration;

use light2d_core as core;

use crate::{
    objects::{FrameBudget, call, create, destroy},
    pointers::Out,
    records::{Mirror, Quality},
    status::{Status, check_finite},
};

/// Makes a budget, which starts at full quality.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_create_frame_budget(budget: Out<FrameBudget>) -> Status {
    create(budget, |_| Ok(core::FrameBudget::new(Duration::ZERO)))
}

/// Destroys it.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_destroy_frame_budget(budget: FrameBudget) -> Status {
    destroy(budget)
}

/// Takes the time of one frame and the most that one should take, both in milliseconds, and gives the quality to draw
/// with now. The time must leave out the wait for the display.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_record_time(
    budget: FrameBudget,
    time: f32,
    limit: f32,
    quality: Out<Quality>,
) -> Status {
    call(|objects| {
        check_finite("the time or the limit", &[time, limit])?;
        let [time, limit] = [time, limit].map(|it| Duration::from_nanos((1e6 * it) as u64));
        let mut budget = objects.get_mut(budget)?;
        budget.limit = limit;
        budget.record(time);
        quality.set(Quality::from_core(&budget.quality()), "quality")
    })
}
