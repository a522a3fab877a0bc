//! Questions from game logic.

use glam::Vec2;
use light2d_core::{
    Camera, Color, Cone, Light, Lighting, Occluder, OccluderSet, Probe, Sight, Sun, Surface,
};

use crate::{assert_close, light_on, pixel_points, random::Random};

#[test]
fn the_light_at_a_point_is_the_drawn_pixel() {
    let mut unequal = 0;
    for seed in 0..40 {
        let random = &mut Random::new(seed);
        let mut occluders = random.occluders();
        occluders[0].light_depth = 6.0;
        let beam = random.light().with_cone(Cone::new(random.between(0.0, 6.0), 1.0, 2.0));
        let lights = [random.light().with_depth(20.0), beam, random.light().with_layers(2)];
        let (suns, material) = ([random.sun()], random.material());
        let camera = Camera::new([32, 24]).with_zoom(0.25).with_y_down(random.one_in(2));
        let lighting = Lighting::new(&lights).with_suns(&suns).with_ambient(Color::gray(0.1));
        let lighting = lighting.with_occluders(&occluders);

        let probe = Probe::new(&lighting);
        let ask = |point| probe.light_at(&Surface::on(&material, point, &camera)).r;
        let asked: Vec<_> = pixel_points(&camera).into_iter().map(ask).collect();
        let drawn = light_on(material, &camera, &lighting);
        // Where spans spill into the mask, rounding can flip one of its bits.
        assert_close(&asked, &drawn, 0.01);
        unequal +=
            asked.iter().zip(drawn).filter(|(asked, drawn)| (*asked - drawn).abs() > 1e-3).count();
    }
    assert!(unequal <= 3, "{unequal} of 30,720 pixels");
}

#[test]
fn it_answers_far_from_the_origin_with_no_camera() {
    let far = Vec2::new(3e6, -2e6);
    let wall = Occluder::polyline([[10.0, 0.0], [10.0, 50.0]]).with_position(far);
    let fixed = OccluderSet::new([wall]).unwrap();
    let lights = [Light::new(far, 40.0).with_shadows(true).with_source_radius(2.0)];
    let probe = Probe::new(&Lighting::new(&lights).with_fixed_occluders(&fixed));
    let at = |x, y| Surface::new(far + Vec2::new(x, y));
    // Half way out, and in line with the wall's end.
    assert_close([probe.light_at(&at(20.0, 0.0)).g], [0.25], 1e-4);
    // Beyond its radius it gives no light, but can still be seen.
    let seen = [-99.0, 0.0, 99.0].map(|y| probe.light_visibility(&lights[0], &at(200.0, y)));
    assert_close(seen, [1.0, 0.5, 0.0], 1e-3);
}

#[test]
fn a_suns_shadow_is_as_long_as_its_height_and_elevation_make_it() {
    let fence = [Occluder::polyline([[0.0, -9.0], [0.0, 9.0]]).with_height(10.0)];
    let probe = Probe::new(&Lighting::new(&[]).with_occluders(&fence));
    let sun = Sun::new(0.0).with_elevation(0.5_f32.atan()).with_shadows(true);
    let seen = |x, z| probe.sun_visibility(&sun, &Surface::new([x, 0.0]).with_height(z));
    assert_eq!(
        [seen(19.9, 0.0), seen(20.1, 0.0), seen(9.9, 5.0), seen(10.1, 5.0)],
        [0.0, 1.0, 0.0, 1.0]
    );
}

#[test]
fn a_line_of_sight_heeds_height_layers_and_owners() {
    let block = [Occluder::rectangle([4.0; 2]).with_height(10.0).with_layers(2).with_owner(7)];
    let probe = Probe::new(&Lighting::new(&[]).with_occluders(&block));
    let across = Sight::new([-10.0, 0.0], [10.0, 0.0]);
    for (sight, clear) in [
        (across, false),
        (across.with_heights([11.0, 11.0]), true),
        (across.with_heights([22.0, 0.0]), false),
        (across.with_layers(1), true),
        (across.with_owners([0, 7]), true),
        (across.with_owners([3, 4]), false),
        (Sight::new([-10.0, 0.0], [-2.0, 0.0]), true),
        (Sight::new([-10.0, 0.0], [0.0, 0.0]), false),
        (Sight::new([-10.0, -10.0], [10.0, 10.0]), false),
        (Sight::new([5.0, 5.0], [5.0, 5.0]), true),
        (Sight::new([f32::NAN, 5.0], [5.0, 5.0]), false),
    ] {
        assert_eq!(probe.line_of_sight(&sight), clear, "{sight:?}");
    }
}

#[test]
fn a_line_of_sight_is_a_hard_light_on_thin_walls_and_runs_both_ways() {
    let mut blocked = 0;
    for seed in 0..300 {
        let random = &mut Random::new(seed);
        let walls: Vec<_> =
            (0..12).map(|_| random.occluder()).filter(|it| !it.is_solid()).collect();
        let probe = Probe::new(&Lighting::new(&[]).with_occluders(&walls));
        let (from, to) = (random.point(70.0), random.point(70.0));
        let lamp = Light::new(from, 1.0).with_shadows(true).with_height(0.0);
        let seen = probe.light_visibility(&lamp, &Surface::new(to)) == 1.0;
        assert_eq!(probe.line_of_sight(&Sight::new(from, to)), seen, "seed {seed}");
        assert_eq!(probe.line_of_sight(&Sight::new(to, from)), seen, "seed {seed}");
        blocked += u32::from(!seen);
    }
    assert!((50..250).contains(&blocked));
}
