//! Tinted occluders.

use light2d_core::{Color, Light, Lighting, Occluder, Probe, Sight, Sun, Surface};

use crate::{assert_close, light_at, random::Random, ray_tracer::RayTracer};

fn pane(x: f32, [from, to]: [f32; 2], tint: [f32; 3]) -> Occluder {
    Occluder::polyline([[x, from], [x, to]]).with_tint(tint)
}

#[test]
fn panes_multiply_in_a_row_and_share_the_source_side_by_side() {
    let (amber, teal, whole) = ([1.0, 0.5, 0.2], [0.2, 0.8, 1.0], [-50.0, 50.0]);
    let lights = [Light::new([0.0; 2], 60.0).with_shadows(true).with_source_radius(5.0)];
    let suns = [Sun::new(0.0).with_intensity(0.5).with_shadows(true).with_source_angle(0.2)];
    let solid = Occluder::rectangle([6.0, 90.0]).with_position([15.0, 0.0]).with_tint(amber);
    for (panes, expected) in [
        (vec![pane(10.0, whole, amber)], amber),
        (vec![solid.clone()], amber),
        (vec![solid.with_self_shadow(true)], amber),
        (vec![pane(10.0, whole, amber), pane(20.0, whole, teal)], [0.2, 0.4, 0.2]),
        (vec![pane(10.0, [0.0, 50.0], amber)], [1.0, 0.75, 0.6]),
        (vec![pane(10.0, [0.0, 50.0], amber), pane(10.0, [-50.0, 0.0], teal)], [0.6, 0.65, 0.6]),
        (vec![pane(10.0, whole, amber), pane(20.0, [0.0, 50.0], [0.0; 3])], [0.5, 0.25, 0.1]),
        (vec![pane(10.0, whole, amber).with_height(1.0)], [1.0; 3]),
    ] {
        for lighting in [Lighting::new(&lights), Lighting::new(&[]).with_suns(&suns)] {
            let light = light_at(&lighting.with_occluders(&panes), [30.0, 0.0]);
            assert_close(light.map(|channel| 2.0 * channel), expected, 3e-3);
        }
    }
}

#[test]
fn glass_blocks_no_line_of_sight() {
    let window = [pane(0.0, [-9.0, 9.0], [0.1, 0.0, 0.0])];
    let probe = Probe::new(&Lighting::new(&[]).with_occluders(&window));
    assert!(probe.line_of_sight(&Sight::new([-5.0, 0.0], [5.0, 0.0])));
}

#[test]
fn overlapping_panes_and_walls_nearly_match_the_ray_tracer() {
    let mut errors = Vec::new();
    for seed in 0..100 {
        let random = &mut Random::new(seed);
        let occluders = [(); 12].map(|()| {
            let tint = if random.one_in(4) { 0.0 } else { random.between(0.05, 0.95) };
            random.occluder().with_self_shadow(false).with_tint(Color::gray(tint))
        });
        let (probe, tracer) = (
            Probe::new(&Lighting::new(&[]).with_occluders(&occluders)),
            RayTracer::new(&occluders),
        );
        let light = random.light().with_source_radius(random.between(1.0, 20.0));
        for surface in [(); 200].map(|()| Surface::new(random.point(90.0))) {
            let expected = tracer.light(&light, &surface);
            if expected > 0.0 && expected < 1.0 {
                errors.push((probe.light_visibility(&light, &surface) - expected).abs());
            }
        }
    }
    errors.sort_by(f32::total_cmp);
    let mean = errors.iter().sum::<f32>() / errors.len() as f32;
    let [most, worst] = [errors.len() * 99 / 100, errors.len() - 1].map(|index| errors[index]);
    println!("{} shaded points: mean {mean}, 99 in 100 within {most}, worst {worst}", errors.len());
    assert!(errors.len() > 3000 && mean < 0.013 && most < 0.15 && worst < 0.35);
}
