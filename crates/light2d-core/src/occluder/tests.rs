//! The shapes that occluders are made into.

use std::vec::Vec;

use glam::Vec2;
use proptest::prelude::*;

use super::{Occluder, Trace};
use crate::{
    Image,
    math::{distance_squared_to_segment, widen},
    seeded,
};

fn edges(occluder: &Occluder) -> Vec<[Vec2; 2]> {
    let ring = |path: &[[f32; 2]]| -> Vec<_> {
        (0..path.len()).map(|i| [path[i].into(), path[(i + 1) % path.len()].into()]).collect()
    };
    occluder.paths().flat_map(ring).collect()
}

fn winding(occluder: &Occluder, point: Vec2) -> i32 {
    let angle = |[a, b]: [Vec2; 2]| (a - point).angle_to(b - point);
    (edges(occluder).into_iter().map(angle).sum::<f32>() / core::f32::consts::TAU).round() as i32
}

fn area(occluder: &Occluder) -> f32 {
    edges(occluder).iter().map(|[a, b]| a.perp_dot(*b) / 2.0).sum()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, ..seeded() })]

    #[test]
    fn tile_outlines_hold_exactly_the_solid_tiles(grid: [[bool; 7]; 6]) {
        let tiles = Occluder::tiles([7, 6], [2.0, 3.0], |x, y| grid[y][x]);
        for (x, y) in (0..6).flat_map(|y| (0..7).map(move |x| (x, y))) {
            let middle = (Vec2::new(x as f32, y as f32) + 0.5) * Vec2::new(2.0, 3.0);
            prop_assert_eq!(winding(&tiles, middle), i32::from(grid[y][x]));
        }
        // Merged: every point is a corner.
        for path in tiles.paths() {
            for points in path.windows(3) {
                let [a, b, c] = [0, 1, 2].map(|index| Vec2::from(points[index]));
                prop_assert_ne!((b - a).perp_dot(c - b), 0.0);
            }
        }
    }

    #[test]
    fn a_traced_outline_stays_within_its_tolerance(alphas: [[u8; 12]; 12], tolerance in 0.0_f32..3.0) {
        let bytes: Vec<u8> = alphas.as_flattened().iter().flat_map(|&a| [9, 9, 9, a]).collect();
        let image = Image::color([12, 12], &bytes);
        let [exact, simple] = [0.0, tolerance]
            .map(|it| Occluder::traced(&image, &Trace::new().with_tolerance(it)).unwrap());
        prop_assert_eq!(simple.check(), Ok(()));
        let solid = alphas.as_flattened().iter().filter(|&&alpha| alpha >= 128).count();
        prop_assert!((area(&exact) * 144.0 - solid as f32).abs() < 1e-2);
        let simple = edges(&simple);
        for point in exact.paths().flatten().map(|&point| widen(point)) {
            let distance = |[a, b]: &[Vec2; 2]| {
                distance_squared_to_segment(a.as_dvec2() - point, b.as_dvec2() - point).sqrt()
            };
            let stray = simple.iter().map(distance).fold(f64::MAX, f64::min) * 12.0;
            prop_assert!(stray <= f64::from(tolerance) + 1e-4);
        }
    }
}

#[test]
fn a_traced_ring_keeps_its_hole_with_few_edges() {
    let alpha = |index: u32| {
        let distance = (Vec2::new((index % 80) as f32, (index / 80) as f32) - 47.5).length();
        [0, 0, 0, if (12.0..30.0).contains(&distance) { 255 } else { 0 }]
    };
    let bytes: Vec<u8> = (0..80 * 80).flat_map(alpha).collect();
    let trace = Trace::new().with_region([16, 16, 64, 64]);
    let ring = Occluder::traced(&Image::color([80, 80], &bytes), &trace).unwrap();
    assert_eq!([0.5, 0.8, 0.99].map(|u| winding(&ring, Vec2::new(u, 0.5))), [0, 1, 0]);
    assert!(edges(&ring).len() < 50, "{} edges", edges(&ring).len());
}

#[test]
fn round_shapes_have_their_areas() {
    let disc = core::f32::consts::PI * 25.0;
    assert_eq!(area(&Occluder::rectangle([4.0, 3.0])), 12.0);
    assert!((area(&Occluder::circle(5.0)) / disc - 1.0).abs() < 0.01);
    assert!((area(&Occluder::capsule(20.0, 5.0)) / (disc + 200.0) - 1.0).abs() < 0.01);
    assert_eq!(winding(&Occluder::capsule(20.0, 5.0), Vec2::new(14.0, 0.0)), 1);
}

#[test]
fn it_is_turned_and_moved_before_its_transform() {
    let scale = [2.0, 0.0, 0.0, 3.0, 0.0, 1.0];
    let placed = Occluder::circle(1.0).with_transform(scale).with_position([5.0, 7.0]);
    let columns = placed.with_rotation(core::f32::consts::FRAC_PI_2).to_world();
    assert_eq!(columns.map(libm::roundf), [0.0, 3.0, -2.0, 0.0, 10.0, 22.0]);
}
