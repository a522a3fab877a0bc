//! Input past a limit is refused. The program's tests show that this takes little memory.

use light2d_core::{limits::*, *};

#[track_caller]
fn refusal(lighting: &Lighting<'_>, draw: impl FnOnce(&mut Canvas<'_>)) -> u64 {
    let mut frame = Frame::new();
    match frame.build(&Camera::new([1920, 1080]), lighting, draw) {
        Err(Error::TooLarge { requested, limit, .. })
            if requested > limit && frame.draw_calls() == 0 =>
        {
            limit
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn lights_or_suns_that_overfill_the_lists_are_refused() {
    let (lights, suns) =
        (vec![Light::new([0.0; 2], 5000.0); 100_000], vec![Sun::new(0.0); 100_000]);
    for lighting in [Lighting::new(&lights), Lighting::new(&[]).with_suns(&suns)] {
        assert_eq!(refusal(&lighting, |_| {}), MAX_LIST_ENTRIES.into());
    }
}

#[test]
fn too_many_sprites_are_refused() {
    let (sprite, many) = (Sprite::new(Material::new(), [0.0; 2]), [Instance::new([0.0; 2]); 1000]);
    let draw = |canvas: &mut Canvas<'_>| (0..2001).for_each(|_| canvas.instances(&sprite, &many));
    assert_eq!(refusal(&Lighting::new(&[]), draw), MAX_QUADS as u64);
}

#[test]
fn edges_that_shade_nothing_still_count_as_work() {
    let lights = vec![Light::new([0.0; 2], 50.0).with_shadows(true).with_owner(1); 100_000];
    let own = OccluderSet::new(vec![Occluder::circle(20.0).with_owner(1); 3000]).unwrap();
    assert_eq!(
        refusal(&Lighting::new(&lights).with_fixed_occluders(&own), |_| {}),
        MAX_SHADOW_PAIRS
    );
}

#[test]
fn too_many_edges_are_refused() {
    let checks = Occluder::tiles([2048, 2048], [1.0; 2], |x, y| (x ^ y) & 1 == 0);
    let circle = Occluder::circle(1.0);
    for (set, index) in [
        (OccluderSet::new([checks]), 0),
        (OccluderSet::new(std::iter::repeat(&circle)), MAX_EDGES / 32),
    ] {
        let message = format!(
            "occluder {index}: has too many edges: a set of occluders may have 4194304 in all"
        );
        assert_eq!(set.unwrap_err().to_string(), message);
    }
}

#[test]
fn the_cpu_renderer_refuses_a_picture_of_gigabytes() {
    let mut frame = Frame::new();
    frame.build(&Camera::new([MAX_SIDE; 2]), &Lighting::new(&[]), |_| {}).unwrap();
    let refused = cpu::Renderer::new().render(&frame, Color::BLACK);
    assert!(matches!(refused, Err(Error::TooLarge { limit: MAX_PIXMAP_PIXELS, .. })));
}

#[test]
fn two_heaps_of_solids_that_touch_are_indexed_and_still_block() {
    let heaps = (0..10_000)
        .map(|it| Occluder::rectangle([2.0; 2]).with_position([2.0 * (it % 2) as f32, 0.0]));
    let set = OccluderSet::new(heaps).unwrap();
    let probe = Probe::new(&Lighting::new(&[]).with_fixed_occluders(&set));
    assert!(!probe.line_of_sight(&Sight::new([-9.0, 0.0], [9.0, 0.0])));
}
