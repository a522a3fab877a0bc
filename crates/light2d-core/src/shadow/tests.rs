//! The union of spans of a disc.

use core::f32::consts::PI;
use std::vec::Vec;

use glam::Vec2;
use proptest::prelude::*;

use super::coverage::{Coverage, disc_shares};
use crate::seeded;

fn exact_share(u: f32) -> f32 {
    0.5 + (u * (1.0 - u * u).sqrt() + u.asin()) / PI
}

/// The uncovered share, by sorting the spans and adding up the gaps.
fn sweep(mut spans: Vec<Vec2>) -> f32 {
    spans.sort_by(|a, b| a.x.total_cmp(&b.x));
    let (mut open, mut reached) = (0.0, 0.0_f32);
    for span in spans {
        let shares = span.clamp(Vec2::NEG_ONE, Vec2::ONE).map(exact_share);
        open += (shares.x - reached).max(0.0);
        reached = reached.max(shares.y);
    }
    open + 1.0 - reached
}

fn uncovered(spans: &[Vec2]) -> f32 {
    let mut coverage = Coverage::new(1.0);
    spans.iter().for_each(|&span| coverage.cover(span));
    coverage.uncovered()
}

fn span() -> impl Strategy<Value = Vec2> {
    (-1.3_f32..1.1, 0.0_f32..0.4).prop_map(|(start, width)| Vec2::new(start, start + width))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn shares_are_those_of_a_disc(u in -1.0_f32..=1.0) {
        prop_assert!((disc_shares(Vec2::splat(3.0 * u), 3.0).x - exact_share(u)).abs() < 1e-4);
    }

    #[test]
    fn two_spans_are_exact_and_have_no_bands(spans in prop::collection::vec(span(), 0..=2)) {
        prop_assert!((uncovered(&spans) - sweep(spans)).abs() < 4e-4);
    }

    #[test]
    fn many_spans_are_within_a_few_bits(spans in prop::collection::vec(span(), 3..12)) {
        prop_assert!((uncovered(&spans) - sweep(spans)).abs() < 3.0 / 128.0);
    }

    #[test]
    fn spans_that_tile_the_source_hide_it_in_any_order(
        mut cuts in prop::collection::vec(-1.0_f32..1.0, 0..40),
        seed: u64,
    ) {
        cuts.extend([-1.0, 1.0]);
        cuts.sort_by(f32::total_cmp);
        let mut spans: Vec<_> = cuts.windows(2).map(Vec2::from_slice).collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut spans);
        prop_assert_eq!(uncovered(&spans), 0.0);
    }
}
