//! Sets of occluders that change, against sets that are built anew.

use glam::Vec2;
use light2d_core::{
    Camera, Color, Frame, Light, Lighting, Material, Occluder, OccluderSet, Probe, Sight, Surface,
    cpu,
};

use crate::{assert_alike, backdrop, light_at, random::Random};

const GRID: [u32; 2] = [40, 36];

fn tiles(solid: &[bool], depth: f32) -> Occluder {
    Occluder::tiles(GRID, [3.0; 2], |x, y| solid[y * GRID[0] as usize + x])
        .with_position([-60.0, -54.0])
        .with_light_depth(depth)
}

fn picture(frame: &mut Frame, camera: &Camera, lighting: &Lighting<'_>) -> Vec<Color> {
    frame.build(camera, lighting, |it| it.sprite(&backdrop(Material::new(), camera))).unwrap();
    cpu::Renderer::new().render_unclamped(frame, Color::BLACK).unwrap().pixels().to_vec()
}

/// One frame lasts through all the edits, so that its cached edges are tested too.
#[test]
fn any_series_of_edits_is_lit_as_a_fresh_set_is() {
    for seed in 0..12 {
        let random = &mut Random::new(seed);
        let depth = if seed % 2 == 0 { f32::INFINITY } else { 5.0 };
        let mut solid: Vec<bool> = (0..GRID[0] * GRID[1])
            .map(|it| random.one_in(if it % 40 < 20 { 2 } else { 25 }))
            .collect();
        let first = random.occluders();
        let mut set = OccluderSet::new(&first).unwrap();
        let mut members: Vec<_> = set.ids().zip(first).collect();
        let rock = set.insert(&tiles(&solid, depth)).unwrap();
        let mut lights: Vec<_> = (0..12)
            .map(|_| {
                Light::new(random.point(55.0), 22.0).with_shadows(true).with_source_radius(0.7)
            })
            .collect();
        let (suns, camera, mut lasting) =
            ([random.sun()], Camera::new([40, 36]).with_zoom(0.33), Frame::new());
        for _ in 0..40 {
            for _ in 0..random.0.usize(..4) {
                let chosen = random.0.usize(..members.len());
                match random.0.u32(..7) {
                    0 => {
                        let new = random.occluder();
                        members.push((set.insert(&new).unwrap(), new));
                    }
                    1 if members.len() > 1 => set.remove(members.swap_remove(chosen).0).unwrap(),
                    2 => {
                        let (id, moved) = &mut members[chosen];
                        (moved.position, moved.rotation) =
                            (random.point(60.0).into(), random.between(0.0, 6.0));
                        set.move_to(*id, moved.position, moved.rotation).unwrap();
                    }
                    3 => {
                        members[chosen].1 = random.occluder();
                        set.replace(members[chosen].0, &members[chosen].1).unwrap();
                    }
                    _ => {
                        let place @ [x, y] = GRID.map(|side| random.0.u32(..side));
                        solid[(y * GRID[0] + x) as usize] ^= true;
                        set.set_tile(rock, place, !set.is_solid(rock, place).unwrap()).unwrap();
                    }
                }
            }
            random.0.shuffle(&mut lights);
            // As a moving occluder, the rock is not cut into chunks.
            let (fresh, rock) =
                (OccluderSet::new(members.iter().map(|it| &it.1)).unwrap(), [tiles(&solid, depth)]);
            assert!(members.iter().all(|(id, occluder)| set.get(*id).as_ref() == Ok(occluder)));
            let lighting = Lighting::new(&lights).with_suns(&suns);
            let expected = picture(
                &mut Frame::new(),
                &camera,
                &lighting.with_fixed_occluders(&fresh).with_occluders(&rock),
            );
            assert_alike(
                &picture(&mut lasting, &camera, &lighting.with_fixed_occluders(&set)),
                &expected,
                0.02,
                0,
            );
        }
    }
}

#[test]
fn a_frame_that_is_shown_another_clone_of_a_set_forgets_the_first() {
    let (lights, camera) =
        ([Light::new([-10.0, 0.0], 40.0).with_shadows(true)], Camera::new([100, 100]));
    let (mut one, mut frame) = (
        OccluderSet::new([Occluder::circle(1.0).with_position([0.0, 20.0])]).unwrap(),
        Frame::new(),
    );
    let mut other = one.clone();
    one.insert(&Occluder::rectangle([1.0, 9.0])).unwrap();
    other.insert(&Occluder::rectangle([1.0, 9.0]).with_position([900.0, 0.0])).unwrap();
    let behind = [&one, &one, &one, &other, &other, &one].map(|set| {
        picture(&mut frame, &camera, &Lighting::new(&lights).with_fixed_occluders(set))
            [50 * 100 + 55]
            .r
            > 0.0
    });
    assert_eq!(behind, [false, false, false, true, true, false]);
}

#[test]
fn bad_ids_and_places_are_named_and_change_nothing() {
    let mut set = OccluderSet::default();
    let (gone, post) =
        (set.insert(&Occluder::circle(1.0)).unwrap(), set.insert(&Occluder::circle(1.0)).unwrap());
    set.remove(gone).unwrap();
    let rock = set.insert(&Occluder::tiles([4, 3], [1.0; 2], |_, _| false)).unwrap();
    let foreign = OccluderSet::new([Occluder::circle(1.0)]).unwrap().ids().next().unwrap();
    let errors = [
        set.remove(gone),
        set.move_to(foreign, [0.0; 2], 0.0),
        set.move_to(post, [f32::NAN, 0.0], 0.0),
        set.replace(post, &Occluder::polygon([[0.0; 2]])),
        set.set_tile(post, [0, 0], true),
        set.set_tile(rock, [1, 3], true),
    ];
    assert_eq!(
        errors.map(|it| it.unwrap_err().to_string()),
        [
            "occluder 0: it has been removed, or its id is from another set",
            "occluder 0: it has been removed, or its id is from another set",
            "occluder 1: `position` is NaN, but must be from -1e12 to 1e12",
            "occluder 1: needs at least 3 points, but has 1",
            "occluder 1: has no tiles, since `Occluder::tiles` did not make it",
            "occluder 0: has 4 × 3 tiles, so there is none at column 1 and row 3",
        ]
    );
    assert_eq!(set.ids().collect::<Vec<_>>(), [rock, post]);
    assert!(
        !Probe::new(&Lighting::new(&[]).with_fixed_occluders(&set))
            .line_of_sight(&Sight::new([-5.0, 0.1], [5.0, 0.1]))
    );
}

#[test]
fn joined_solids_hold_just_what_any_of_them_does() {
    for seed in 0..150 {
        let random = &mut Random::new(seed);
        let solid = |random: &mut Random| match random.0.bool() {
            true => Occluder::rectangle(random.point(4.0).abs().ceil() * 8.0)
                .with_position(random.point(5.0).round() * 4.0),
            false => {
                Occluder::polygon(random.star(6, [4.0, 22.0])).with_position(random.point(20.0))
            }
        };
        let solids: Vec<_> = (0..random.0.usize(2..9)).map(|_| solid(random)).collect();
        let joined = [Occluder::joined(&solids).unwrap()];
        let [apart, together] =
            [&solids[..], &joined].map(|it| Probe::new(&Lighting::new(&[]).with_occluders(it)));
        let is_inside = |probe: &Probe<'_>, point: Vec2| {
            probe.is_trapped(&Light::new(point, 1.0).with_shadows(true))
        };
        for _ in 0..100 {
            let point = random.point(45.0);
            assert_eq!(is_inside(&together, point), is_inside(&apart, point), "seed {seed}");
        }
        // No edge is left inside: each has open ground just to its right.
        for ring in joined[0].paths() {
            for (a, b) in ring
                .iter()
                .zip(ring.iter().cycle().skip(1))
                .map(|(&a, &b)| (Vec2::from(a), Vec2::from(b)))
            {
                let beside = [1.0, -1.0].map(|side| {
                    is_inside(&apart, a.midpoint(b) + (b - a).normalize().perp() * side * 1e-3)
                });
                assert!(a.distance(b) < 0.1 || beside[0] != beside[1], "seed {seed}: {a} to {b}");
            }
        }
    }
}

#[test]
fn a_room_of_joined_walls_keeps_its_hole_and_casts_no_shadow_on_itself() {
    let walls = [
        ([44.0, 6.0], [0.0, 20.0]),
        ([44.0, 6.0], [0.0, -20.0]),
        ([6.0, 44.0], [20.0, 0.0]),
        ([6.0, 44.0], [-20.0, 0.0]),
    ]
    .map(|(size, place)| Occluder::rectangle(size).with_position(place));
    let (room, lights) =
        ([Occluder::joined(&walls).unwrap()], [Light::new([5.0, 0.0], 200.0).with_shadows(true)]);
    assert_eq!(room[0].paths().count(), 2);
    let (lighting, corner) = (Lighting::new(&lights), [22.5, 21.0]);
    assert_eq!(light_at(&lighting.with_occluders(&walls), corner), [0.0; 3]);
    assert_eq!(light_at(&lighting.with_occluders(&room), corner), light_at(&lighting, corner));
    assert_eq!(
        Probe::new(&lighting.with_occluders(&room)).light_at(&Surface::new([30.0, 0.0])).r,
        0.0
    );
}

/// Among many edges, a sun leaves out those that others hide.
#[test]
fn a_sun_over_a_large_level_is_as_it_is_among_the_few_edges_of_each_ray() {
    for seed in 0..8 {
        let random = &mut Random::new(seed);
        let reach = if seed % 2 == 0 { 500.0 } else { 4000.0 };
        let boxes: Vec<_> = (0..600)
            .map(|_| {
                Occluder::rectangle(random.point(9.0).abs() + 1.0)
                    .with_position(random.point(reach))
            })
            .collect();
        let suns = [light2d_core::Sun::new(random.between(0.0, 6.3))
            .with_shadows(true)
            .with_source_angle(random.between(0.0, 0.1))];
        let (camera, set) =
            (Camera::new([16, 16]).with_zoom(0.1), OccluderSet::new(&boxes).unwrap());
        let drawn = picture(
            &mut Frame::new(),
            &camera,
            &Lighting::new(&[]).with_suns(&suns).with_fixed_occluders(&set),
        );
        let tracer = crate::ray_tracer::RayTracer::new(&boxes);
        let traced = crate::pixel_points(&camera)
            .into_iter()
            .map(|it| Color::gray(tracer.sun(&suns[0], &Surface::new(it))));
        assert_alike(&drawn, &traced.collect::<Vec<_>>(), 0.04, 0);
    }
}
