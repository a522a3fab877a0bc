//! Chooses a quality by the times of recent frames.

use core::time::Duration;

use crate::Quality;

const QUALITIES: [Quality; 3] = [Quality::Full, Quality::Half, Quality::Quarter];
/// The share of a frame's time that is left after a step down, until that has been measured.
const GUESSED_SHARE: f32 = 0.5;
/// It decides by the median of this many frames, so that a hitch or a time that comes late changes nothing.
const FRAMES: usize = 15;
/// A higher quality must be expected to take at most this share of the limit, or the two would take turns.
const HEADROOM: f32 = 0.85;
/// Where no quality fits, a step down must save this share of the time.
const LEAST_SAVING: f32 = 0.1;
/// How far each decision at full quality moves the shares back to the guess, since the scene may have changed.
const FORGETTING: f32 = 0.005;

/// Holds frames to a time limit, by choosing the highest [`Quality`] that fits it.
///
/// It learns what each quality saves in the scene at hand, and does not keep one that saves too little. It moves
/// by one quality at most once in 15 frames.
///
/// ```
/// # use core::time::Duration;
/// # use light2d_core::{FrameBudget, Lighting, Quality};
/// let mut budget = FrameBudget::new(Duration::from_millis(4));
/// for _ in 0..15 {
///     budget.record(Duration::from_millis(6));
/// }
/// let lighting = Lighting::new(&[]).with_quality(budget.quality());
/// assert_eq!(lighting.quality, Quality::Half);
/// ```
#[derive(Clone, Debug)]
pub struct FrameBudget {
    /// The most that a frame should take. It may be changed at any time.
    pub limit: Duration,
    /// The place of its choice in `QUALITIES`.
    level: usize,
    /// The share of the time that each step down leaves.
    shares: [f32; 2],
    /// In seconds, since the last decision.
    times: [f32; FRAMES],
    count: usize,
    /// If that was a change, the level before it and the time there.
    before: Option<(usize, f32)>,
}

impl FrameBudget {
    /// It starts at full quality.
    pub const fn new(limit: Duration) -> Self {
        Self {
            limit,
            level: 0,
            shares: [GUESSED_SHARE; 2],
            times: [0.0; FRAMES],
            count: 0,
            before: None,
        }
    }

    /// The quality to draw with now.
    pub fn quality(&self) -> Quality {
        QUALITIES[self.level]
    }

    /// Takes the time of one frame, such as the [total](crate::GpuTimes::total) of its times on the GPU. A time that
    /// includes the wait for the display will not do, since it never shows that there is room to spare.
    pub fn record(&mut self, time: Duration) {
        self.times[self.count] = time.as_secs_f32().max(1e-9);
        self.count = (self.count + 1) % FRAMES;
        if self.count == 0 {
            let time = self.median();
            self.learn(time);
            let level = self.choose(time).clamp(self.level.saturating_sub(1), self.level + 1);
            self.before = (level != self.level).then_some((self.level, time));
            self.level = level;
        }
    }

    fn median(&self) -> f32 {
        let count_up_to = |time: f32| self.times.iter().filter(|&&it| it <= time).count();
        self.times.into_iter().filter(|&it| count_up_to(it) > FRAMES / 2).fold(f32::MAX, f32::min)
    }

    fn learn(&mut self, time: f32) {
        if let Some(before) = self.before {
            let now = (self.level, time);
            let (higher, lower) = if before.0 < now.0 { (before, now) } else { (now, before) };
            // A step down leaves a quarter of the work at least. Any more is a change of scene.
            self.shares[higher.0] = (lower.1 / higher.1).clamp(0.25, 2.0);
        } else if self.level == 0 {
            self.shares = self.shares.map(|share| share + FORGETTING * (GUESSED_SHARE - share));
        }
    }

    fn choose(&self, time: f32) -> usize {
        let costs = [1.0, self.shares[0], self.shares[0] * self.shares[1]];
        let expected = costs.map(|cost| time * (cost / costs[self.level]));
        let share = |level| if level < self.level { HEADROOM } else { 1.0 };
        let fits = |&level: &usize| expected[level] <= share(level) * self.limit.as_secs_f32();
        let quicker = |best: usize, level: usize| {
            if expected[level] < (1.0 - LEAST_SAVING) * expected[best] { level } else { best }
        };
        (0..QUALITIES.len()).find(fits).unwrap_or_else(|| (1..QUALITIES.len()).fold(0, quicker))
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use proptest::prelude::*;

    use super::*;

    const LIMIT: f32 = 10.0;

    /// Draws frames that take these milliseconds at each quality, and reports each three frames late, with a hitch
    /// now and then. Returns the level of each frame.
    fn play(budget: &mut FrameBudget, times: [f32; 3], frames: usize) -> Vec<usize> {
        let mut levels = Vec::new();
        for number in 0..frames {
            levels.push(budget.level);
            let hitch = if number % 11 == 0 { 50.0 } else { 0.0 };
            let time = times[levels[number.saturating_sub(3)]] + hitch;
            budget.record(Duration::from_secs_f32(time / 1e3));
        }
        levels
    }

    fn budget() -> FrameBudget {
        FrameBudget::new(Duration::from_secs_f32(LIMIT / 1e3))
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn it_settles_on_the_highest_quality_that_fits(
            full in 1.0..100_f32,
            savings in [0.26..0.85_f32, 0.26..0.85_f32],
        ) {
            let times = [full, full * savings[0], full * savings[0] * savings[1]];
            let levels = play(&mut budget(), times, 600);
            let level = levels[599];
            prop_assert!(levels[6 * FRAMES..].iter().all(|&it| it == level));
            prop_assert!(times[level] <= 1.001 * LIMIT || level == 2);
            // One that would fit with room to spare is not passed over.
            prop_assert!(times[..level].iter().all(|&it| it > 0.8 * LIMIT), "{times:?} at {level}");
        }
    }

    #[test]
    fn quality_comes_back_when_the_scene_calms_down() {
        let mut budget = budget();
        assert_eq!(play(&mut budget, [30.0, 14.0, 8.0], 150).last(), Some(&2));
        assert_eq!(play(&mut budget, [7.5, 3.5, 2.0], 45).last(), Some(&0));
        assert_eq!(budget.quality(), Quality::Full);
    }

    #[test]
    fn a_quality_that_saves_nothing_is_only_tried_now_and_then() {
        let mut budget = budget();
        let levels = play(&mut budget, [15.0, 15.5, 14.8], 6000);
        assert!(levels.iter().filter(|&&it| it != 0).count() < levels.len() / 6);
        assert_eq!(play(&mut budget, [15.0, 8.0, 5.0], 3000).last(), Some(&1));
    }

    #[test]
    fn no_time_is_too_short_or_too_long() {
        let mut budget = budget();
        for time in [Duration::MAX, Duration::ZERO, Duration::MAX, Duration::ZERO, Duration::ZERO] {
            (0..FRAMES).for_each(|_| budget.record(time));
        }
        assert_eq!(budget.quality(), Quality::Full);
    }
}
