//! Day and night.

use std::f32::consts::{FRAC_PI_2, TAU};

use light2d::{Color, Sun};

/// The light of the sky at one time.
pub struct Sky {
    pub ambient: Color,
    /// The sun by day, and the moon by night.
    pub sun: Sun,
    /// From 0 by day to 1 at night.
    pub darkness: f32,
}

impl Sky {
    /// `day` counts from midnight, in days.
    pub fn at(day: f32) -> Self {
        let altitude = -(day * TAU).cos();
        let [twilight, noon] =
            [1.0 - altitude.abs() * 2.5, altitude * 1.6].map(|it| it.clamp(0.0, 1.0));
        let (sky, color, strength) = if altitude > 0.0 {
            (Color::hex(0x8d9cbd), Color::hex(0xff9550).lerp(Color::hex(0xfff0d2), noon), 1.35)
        } else {
            (Color::hex(0x262e54), Color::hex(0x7f9cff), 0.11)
        };
        // Each crosses the south from east to west, so that it lights the faces that we see.
        let across = (2.0 * day + 0.5).fract() - 0.5;
        let sun = Sun::new(-FRAC_PI_2 + 2.6 * across)
            .with_elevation(0.25 + 0.6 * altitude.abs())
            .with_color(color)
            // It is dark as the two change places.
            .with_intensity(strength * (altitude.abs() * 4.0).min(1.0))
            .with_shadows(true)
            .with_source_angle(0.07);
        let darkness = (0.6 - altitude * 1.5).clamp(0.0, 1.0);
        Self { ambient: sky.lerp(Color::hex(0x6c5878), twilight), sun, darkness }
    }
}
