//! Lights that change with time.

use core::f64::consts::TAU;

use glam::DVec2;

use crate::{
    Light, Problem,
    error::{ANY, NOT_NEGATIVE, check},
    limits::MAX_MAGNITUDE,
    math::widen,
};

/// The irregular wavering of a flame. It depends on the time alone, so it is the same at any frame rate.
///
/// ```
/// # use light2d_core::{Flicker, Light, Lighting};
/// let torches = [0, 1, 2].map(|number| {
///     Light::new([80.0 * number as f32, 0.0], 120.0).with_flicker(Flicker::new().with_seed(number))
/// });
/// let seconds = 12.5;
/// let lighting = Lighting::new(&torches).with_time(seconds);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flicker {
    /// The share by which the light may grow brighter or dimmer, from 0 to 1. Default: 0.3.
    pub amount: f32,
    /// About how many times a second it changes, up to 1,000. Default: 8.
    pub speed: f32,
    /// How far the light may stray from its position, which makes its shadows dance. Keep this below its distance from
    /// the nearest wall. Default: 0.
    pub sway: f32,
    /// Lights with the same seed and speed flicker together. Default: 0.
    pub seed: u32,
}

impl Flicker {
    /// That of a torch.
    pub const fn new() -> Self {
        Self { amount: 0.3, speed: 8.0, sway: 0.0, seed: 0 }
    }

    setters! {
        with_amount(amount: f32);
        with_speed(speed: f32);
        with_sway(sway: f32);
        with_seed(seed: u32);
    }

    /// One of several independent signals from −1 to 1. Its three rates share no period.
    fn signal(&self, channel: u64, seconds: f64) -> f64 {
        let layers = [(0.37, 0.3), (1.0, 0.45), (2.3, 0.25)].into_iter().zip(3 * channel..);
        let layer = |((rate, weight), number): ((f64, f64), u64)| {
            let stream = u64::from(self.seed) << 8 | number;
            weight * noise(stream, seconds * f64::from(self.speed) * rate)
        };
        layers.map(layer).sum()
    }
}

impl Default for Flicker {
    fn default() -> Self {
        Self::new()
    }
}

/// A regular dimming, as of a beacon or a magic crystal.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pulse {
    /// The seconds from one peak to the next, from 0.001 up.
    pub period: f32,
    /// The share of the light that is gone halfway between peaks, from 0 to 1. Default: 0.5.
    pub amount: f32,
    /// The share of a period by which it is ahead. Default: 0, for a peak at the time 0.
    pub phase: f32,
}

impl Pulse {
    /// One that dims to a half.
    pub const fn new(period: f32) -> Self {
        Self { period, amount: 0.5, phase: 0.0 }
    }

    setters! {
        with_amount(amount: f32);
        with_phase(phase: f32);
    }
}

impl Light {
    /// The steady light that this one is at a moment, with its [`flicker`](Self::flicker) and [`pulse`](Self::pulse)
    /// worked in. A lighting with a [`time`](crate::Lighting::time) does this by itself, so it is for a game that
    /// wants a flame's sprite to follow. An invalid light stays as it is.
    #[must_use]
    pub fn at_time(&self, seconds: f64) -> Self {
        let [x, y] = self.position;
        let is_valid = || self.check_changes().and(check("", &[x, y, self.intensity], ANY)).is_ok();
        if !self.changes_with_time() || !is_valid() {
            return self.clone();
        }
        let (mut intensity, mut position) = (f64::from(self.intensity), widen(self.position));
        if let Some(flicker) = &self.flicker {
            intensity *= 1.0 + f64::from(flicker.amount) * flicker.signal(0, seconds);
            // A flame leans more slowly than it flares.
            let lean = DVec2::from([1, 2].map(|channel| flicker.signal(channel, seconds / 2.0)));
            position += f64::from(flicker.sway) * lean.clamp_length_max(1.0);
        }
        if let Some(pulse) = &self.pulse {
            let turns = seconds / f64::from(pulse.period) + f64::from(pulse.phase);
            intensity *= 1.0
                - f64::from(pulse.amount) * (1.0 - libm::cos(TAU * libm::fmod(turns, 1.0))) / 2.0;
        }
        let narrowed = |number: f64| (number as f32).clamp(-MAX_MAGNITUDE, MAX_MAGNITUDE);
        let (intensity, position) = (narrowed(intensity), position.to_array().map(narrowed));
        Self { intensity, position, flicker: None, pulse: None, ..self.clone() }
    }

    #[inline(always)]
    pub(crate) fn changes_with_time(&self) -> bool {
        self.flicker.is_some() | self.pulse.is_some()
    }

    pub(super) fn check_changes(&self) -> Result<(), Problem> {
        if let Some(flicker) = &self.flicker {
            check("flicker.amount", &[flicker.amount], 0.0..=1.0)?;
            check("flicker.speed", &[flicker.speed], 0.0..=1e3)?;
            check("flicker.sway", &[flicker.sway], NOT_NEGATIVE)?;
        }
        if let Some(pulse) = &self.pulse {
            check("pulse.period", &[pulse.period], 1e-3..=MAX_MAGNITUDE)?;
            check("pulse.amount", &[pulse.amount], 0.0..=1.0)?;
            check("pulse.phase", &[pulse.phase], ANY)?;
        }
        Ok(())
    }
}

/// Value noise: a random height from −1 to 1 at each whole number, and a smooth step between them.
fn noise(stream: u64, at: f64) -> f64 {
    // Each stream has its knots in other places, or all flames would pause together.
    let at = at + random(stream, u64::MAX);
    let knot = libm::floor(at);
    let [before, after] =
        [0, 1].map(|next| random(stream, (knot as i64).wrapping_add(next) as u64));
    let share = at - knot;
    before + (after - before) * share * share * (3.0 - 2.0 * share)
}

/// A hash of two numbers, from −1 to 1. The multiplier is 2⁶⁴ over the golden ratio.
fn random(stream: u64, index: u64) -> f64 {
    let stir = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = stir(stir(stir(stream + 1) ^ index));
    bits as i64 as f64 / i64::MAX as f64
}
