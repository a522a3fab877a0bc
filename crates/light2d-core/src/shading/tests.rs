//! The falloff, the normal decode and the packing of lights.

use core::mem::offset_of;

use glam::{Vec3, Vec4};
use proptest::prelude::*;

use super::decode_normal;
use crate::{CocosUniforms, Green, layout::HalfColor, seeded};

/// The original's curve as it is specified: two clamped lines, and a choice between them.
fn near_far_select(distance: f64, cutoff: f64, half: f64) -> f64 {
    let intercept = cutoff * half;
    let far_slope = 0.5 / (cutoff - intercept);
    let near = (1.0 - distance * 0.5 / intercept).clamp(0.0, 1.0);
    let far = (0.5 + intercept * far_slope - distance * far_slope).clamp(0.0, 1.0);
    if distance < intercept { near } else { far }
}

fn radius() -> impl Strategy<Value = f32> {
    (-3.0_f32..6.0).prop_map(|exponent| 10.0_f32.powf(exponent))
}

fn finite() -> impl Strategy<Value = f32> {
    use proptest::num::f32::{NEGATIVE, NORMAL, POSITIVE, SUBNORMAL, ZERO};
    POSITIVE | NEGATIVE | NORMAL | SUBNORMAL | ZERO
}

fn falloff(distance: f32, radius: f32, half_radius: f32) -> f32 {
    crate::Falloff::TwoSlopes.at(distance / radius, half_radius)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn falloff_is_the_originals(radius in radius(), half in 0.001_f32..0.999, share in 0.0_f32..1.3) {
        let distance = share * radius;
        let expected = near_far_select(distance.into(), radius.into(), half.into());
        prop_assert!((f64::from(falloff(distance, radius, half)) - expected).abs() < 5e-5);
    }

    #[test]
    fn falloff_is_a_half_on_both_sides_of_the_intercept(radius in radius(), half in 0.001_f32..0.999) {
        let intercept = radius * half;
        for distance in [intercept.next_down(), intercept, intercept.next_up()] {
            prop_assert!((falloff(distance, radius, half) - 0.5).abs() < 2e-4);
        }
    }

    #[test]
    fn falloff_runs_from_one_to_zero(radius in radius(), half in -1.0_f32..2.0, past in 1.0_f32..1e6) {
        prop_assert_eq!(falloff(0.0, radius, half), 1.0);
        prop_assert_eq!(falloff(radius, radius, half), 0.0);
        prop_assert_eq!(falloff(radius * past, radius, half), 0.0);
    }

    #[test]
    fn falloff_never_rises(radius in radius(), half in 0.0_f32..1.0, a in 0.0_f32..1.2, b in 0.0_f32..1.2) {
        let [near, far] = [a.min(b) * radius, a.max(b) * radius];
        let values = [near, near.next_up(), far.max(near.next_up())].map(|d| falloff(d, radius, half));
        prop_assert!(values[0] >= values[1] && values[1] >= values[2]);
    }

    #[test]
    fn falloff_is_from_zero_to_one_for_all_finite_input(d in finite(), radius in finite(), half in finite()) {
        prop_assert!((0.0..=1.0).contains(&falloff(d, radius, half)));
    }

    #[test]
    fn decoding_undoes_encoding_at_any_length(turn in 0.0_f32..6.3, tilt in 0.0_f32..1.5, length in 0.1_f32..1.0) {
        let normal = Vec3::new(tilt.sin() * turn.cos(), tilt.sin() * turn.sin(), tilt.cos());
        let rgb = 0.5 + 0.5 * length * normal;
        let mirrored = normal * Vec3::new(1.0, -1.0, 1.0);
        prop_assert!(normal.abs_diff_eq(decode_normal(rgb, Green::Up, 1.0).into(), 1e-5));
        prop_assert!(mirrored.abs_diff_eq(decode_normal(rgb, Green::Down, 1.0).into(), 1e-5));
    }

    #[test]
    fn strength_multiplies_the_slope(r in 0.0_f32..1.0, g in 0.0_f32..1.0, strength in 0.0_f32..4.0) {
        let [x, y, z] = decode_normal([r, g, 1.0], Green::Up, strength);
        prop_assert!((x / z - strength * (2.0 * r - 1.0)).abs() < 1e-5);
        prop_assert!((y / z - strength * (2.0 * g - 1.0)).abs() < 1e-5);
    }

    #[test]
    fn a_half_color_is_the_nearest_16_bit_float(exponent in -30.0_f32..15.99, negative: bool) {
        let value = exponent.exp2() * if negative { -1.0 } else { 1.0 };
        let step = exponent.floor().max(-14.0).exp2() / 1024.0;
        let rounded = HalfColor::new(Vec4::splat(value)).values().y;
        prop_assert!((rounded - value).abs() <= 0.501 * step && (rounded / step).fract() == 0.0);
    }

    #[test]
    fn the_cocos_block_is_its_sixteen_floats(floats in prop::array::uniform16(-1e3_f32..1e3)) {
        let block: CocosUniforms = bytemuck::cast(floats);
        prop_assert_eq!(bytemuck::cast::<_, [f32; 16]>(block), floats);
        prop_assert_eq!(&<[f32; 4]>::from(block.ambient())[..], &floats[..4]);
        let light = block.light();
        prop_assert_eq!(&<[f32; 4]>::from(light.color)[..], &floats[4..8]);
        prop_assert_eq!(&[light.position[0], light.position[1], light.depth][..], &floats[8..11]);
        prop_assert_eq!([light.half_radius, light.intensity, light.height], [floats[13], floats[14], 60.0]);
    }

    #[test]
    fn the_cocos_import_keeps_the_originals_reach(radius in 0.5_f32..40.0, half in 0.01_f32..0.99, d in 0.0_f32..3e3) {
        let light = CocosUniforms { radius, half_radius: half, ..Default::default() }.light();
        let original = near_far_select(f64::from(d / (2.0 * radius)), radius.into(), half.into());
        prop_assert!((f64::from(falloff(d, light.radius, light.half_radius)) - original).abs() < 5e-5);
    }
}

#[test]
fn the_cocos_block_is_64_bytes() {
    assert_eq!((size_of::<CocosUniforms>(), offset_of!(CocosUniforms, radius)), (64, 48));
}

#[test]
fn mid_grey_decodes_to_no_direction() {
    assert_eq!(decode_normal([0.5; 3], Green::Up, 1.0), [0.0; 3]);
}
