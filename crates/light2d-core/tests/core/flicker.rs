//! Lights that change with time.

use light2d_core::{Flicker, Frame, Light, Lighting, Occluder, Probe, Pulse, Surface};

use super::*;

fn lamp() -> Light {
    Light::new([0.0, 0.0], 100.0)
}

/// A minute of a light, at 240 frames a second.
fn film(light: &Light, start: f64) -> Vec<Light> {
    (0..14_400).map(|frame| light.at_time(start + f64::from(frame) / 240.0)).collect()
}

#[test]
fn a_pulse_is_a_cosine_and_a_lighting_with_no_time_is_steady() {
    let lights = [lamp().with_pulse(Pulse::new(4.0).with_amount(0.8).with_phase(0.25))];
    let lighting = Lighting::new(&lights);
    assert_eq!(light_at(&lighting, [50.0, 0.0]), [0.5; 3]);
    for (seconds, share) in [(-1.0, 1.0), (0.0, 0.6), (1.0, 0.2), (2.0, 0.6), (4e9 + 1.0, 0.2)] {
        assert_close(light_at(&lighting.with_time(seconds), [50.0, 0.0]), [0.5 * share; 3], 5e-4);
    }
}

#[test]
fn a_flame_keeps_its_mean_and_its_bounds_and_never_jumps() {
    // The last has been burning for a year.
    for (seed, start) in [(0, 0.0), (1, -30.0), (u32::MAX, 3e7)] {
        let flicker = Flicker::new().with_amount(0.4).with_sway(3.0).with_seed(seed);
        let film = film(&lamp().with_flicker(flicker), start);
        let intensities = || film.iter().map(|it| it.intensity);
        assert_close([intensities().sum::<f32>() / film.len() as f32], [1.0], 0.02);
        let [least, most] = [f32::min, f32::max].map(|pick| intensities().reduce(pick).unwrap());
        assert!((0.6..0.75).contains(&least) && (1.25..=1.4).contains(&most), "{least} {most}");
        let farthest = film.iter().map(|it| Vec2::from(it.position).length()).fold(0.0, f32::max);
        assert!((2.0..3.001).contains(&farthest), "{farthest}");
        assert!(film.windows(2).all(|it| (it[0].intensity - it[1].intensity).abs() < 0.05));
    }
}

#[test]
fn flames_with_neighbouring_seeds_do_not_keep_step() {
    let films =
        [0, 1, 2].map(|seed| film(&lamp().with_flicker(Flicker::new().with_seed(seed)), 0.0));
    let product = |one: usize, other: usize| {
        films[one]
            .iter()
            .zip(&films[other])
            .map(|(a, b)| (a.intensity - 1.0) * (b.intensity - 1.0))
            .sum::<f32>()
    };
    for (one, other) in [(0, 1), (1, 2), (0, 2)] {
        assert!(product(one, other).abs() < 0.15 * product(one, one), "{one} and {other}");
    }
}

#[test]
fn frames_and_probes_see_the_light_of_the_moment() {
    let flicker = Flicker::new().with_sway(8.0);
    let lights = [lamp().with_shadows(true).with_source_radius(3.0).with_flicker(flicker)];
    let walls = [Occluder::rectangle([4.0; 2]).with_position([14.0, 0.0])];
    let (camera, behind) = (Camera::new([80, 40]), Surface::new([36.0, 5.0]));
    for (seconds, foreshortening) in [(0.3, 1.0), (7.7, 1.0), (2.1, 0.5)] {
        let lighting =
            Lighting::new(&lights).with_occluders(&walls).with_foreshortening(foreshortening);
        let then = [lights[0].at_time(seconds)];
        let [steady, timed, expected] =
            [lighting, lighting.with_time(seconds), lighting.with_lights(&then)];
        let picture = |lighting| light_on(Material::new(), &camera, lighting);
        assert_eq!(picture(&timed), picture(&expected));
        assert_ne!(picture(&timed), picture(&steady));
        let [timed, expected] = [timed, expected].map(|it| Probe::new(&it));
        assert_eq!(timed.light_at(&behind), expected.light_at(&behind));
        assert_eq!(
            timed.light_visibility(&lights[0], &behind),
            expected.light_visibility(&then[0], &behind)
        );
    }
}

#[test]
fn bad_settings_are_named_with_a_time_or_without() {
    let lights =
        [lamp().with_flicker(Flicker::new().with_amount(2.0)), lamp().with_pulse(Pulse::new(0.0))];
    let (mut frame, camera, lighting) = (Frame::new(), Camera::new([4, 4]), Lighting::new(&lights));
    for lighting in [lighting, lighting.with_time(1.0)] {
        frame.build(&camera, &lighting, |_| {}).unwrap();
        let messages: Vec<_> = frame.skipped().iter().map(ToString::to_string).collect();
        assert!(
            messages[0].contains("`flicker.amount` is 2")
                && messages[1].contains("`pulse.period` is 0"),
            "{messages:?}"
        );
    }
    let error = frame.build(&camera, &lighting.with_time(f64::NAN), |_| {}).unwrap_err();
    assert!(error.to_string().contains("`time` is NaN"), "{error}");
}
