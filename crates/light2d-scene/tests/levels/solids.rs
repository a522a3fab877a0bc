//! A level's occluders.

use fastrand::Rng;
use glam::Vec2;
use light2d_core::{Light, Probe, Surface};
use serde_json::json;

use crate::{
    Folder, layer, properties,
    tiled::{FLIP_X, FLIP_Y, TRANSPOSE},
};

fn shaped(id: u32, shapes: &str) -> String {
    format!(r#"<tile id="{id}"><objectgroup>{shapes}</objectgroup></tile>"#)
}

/// A wall of 40 cells runs through several chunks. Its tiles are solid in each of the ways that there are.
#[test]
fn no_light_passes_between_tiles_or_chunks() {
    let tiles = [
        format!(r#"<tile id="0">{}</tile>"#, properties(&[("solid", "bool", "true")])),
        shaped(1, r#"<object width="8" height="8"/>"#),
        // These were drawn by hand.
        shaped(2, r#"<object x="0.3" y="-0.2" width="7.4" height="8.5"/>"#),
        shaped(
            3,
            r#"<object><polygon points="0.2,0 8,0.1 0,7.6"/></object><object x="8" y="8"><polygon points="0,0 -7.9,0 0.3,-8"/></object>"#,
        ),
    ];
    for (seed, orientation) in (0..20)
        .zip(["orthogonal", "oblique", "isometric", "staggered", "hexagonal"].into_iter().cycle())
    {
        let random = &mut Rng::with_seed(seed);
        let kinds = if orientation == "orthogonal" { 1..5 } else { 1..2 };
        // Two rows, since the diamonds of one touch only at their corners.
        let mut chunk = |x: i32| {
            let ids: Vec<_> = (0..16)
                .map(|_| (random.u32(kinds.clone()) | random.u32(..8) << 29).to_string())
                .collect();
            format!(r#"<chunk x="{x}" y="-1" width="8" height="2">{}</chunk>"#, ids.join(","))
        };
        let layers = [-20, -12, -4, 4, 12]
            .map(|x| format!(r#"<layer><data encoding="csv">{}</data></layer>"#, chunk(x)))
            .concat();
        let grid = format!(r#"{orientation}" infinite="1" hexsidelength="4" skewx="3"#);
        let scene = Folder::of_map(&tiles.concat(), &layers)
            .replacing("map.tmx", "orthogonal", &grid)
            .load("map.tmx")
            .scene;
        let [solid] = scene.occluders() else {
            panic!("{orientation} has {} solids", scene.occluders().len())
        };
        assert_eq!(solid.paths().count(), 1, "{orientation}");

        let (middle, along) = if orientation == "isometric" {
            (Vec2::new(16.0, 0.0), Vec2::ONE.normalize())
        } else {
            (Vec2::ZERO, Vec2::X)
        };
        let probe = Probe::new(&scene.lighting());
        for step in -96..96 {
            let place = middle + along * step as f32;
            let light = Light::new(place - 20.0 * along.perp(), 100.0).with_shadows(true);
            let seen = [-15.0, 20.0]
                .map(|it| probe.light_visibility(&light, &Surface::new(place + it * along.perp())));
            assert_eq!(seen, [1.0, 0.0], "{orientation} at {step}");
        }
    }
}

#[test]
fn a_tiles_shape_follows_it_through_all_eight_flips() {
    let tile = shaped(0, r#"<object x="5" y="1" width="2" height="2"/>"#);
    for flips in (0..8).map(|it| it << 29) {
        let offset =
            if flips & TRANSPOSE != 0 { Vec2::new(-2.0, 2.0) } else { Vec2::new(2.0, -2.0) };
        let expected = Vec2::new(12.0, 4.0)
            + offset
                * Vec2::from([FLIP_X, FLIP_Y].map(|bit| if flips & bit != 0 { -1.0 } else { 1.0 }));
        for layer in [
            layer("", "", &[0, 1 | flips]),
            format!(r#"<objectgroup><object gid="{}" x="8" y="8"/></objectgroup>"#, 1 | flips),
        ] {
            let loaded = Folder::of_map(&tile, &layer).load("map.tmx");
            for middle in [[10.0, 2.0], [14.0, 2.0], [10.0, 6.0], [14.0, 6.0]].map(Vec2::from) {
                assert_eq!(
                    loaded.is_open((middle - 1.5).into(), (middle + 1.5).into()),
                    middle != expected,
                    "{layer}"
                );
            }
        }
    }
}

#[test]
fn only_the_shapes_that_are_meant_cast_shadows() {
    let (left, right) =
        (r#"<object y="2" width="3" height="4""#, r#"<object x="5" y="2" width="3" height="4""#);
    let tiles = shaped(0, &format!("{left}/>{right}/>"))
        + &shaped(1, &format!(r#"{left}/>{right} type="occluder"/>"#));
    let open = |keys| {
        let loaded = Folder::of_map(&tiles, &layer(r#"name="A" visible="0""#, "", &[1, 2, 3]))
            .lit_by("map.tmx", keys)
            .load("scene.json");
        [1.0, 4.0, 7.0, 9.0, 15.0, 20.0].map(|x| u8::from(loaded.is_open([x, -1.0], [x, 9.0])))
    };
    assert_eq!(open(json!({})), [0, 1, 0, 1, 0, 1]);
    assert_eq!(open(json!({ "layers": { "A": { "solid": true } } })), [0, 1, 0, 1, 0, 0]);
    assert_eq!(open(json!({ "all": { "collision_shapes": false } })), [1, 1, 1, 1, 0, 1]);
    assert_eq!(
        open(
            json!({ "layers": { "A": { "solid": false } }, "tiles": { "set": { "2": { "solid": true } } } })
        ),
        [1; 6]
    );
}

#[test]
fn objects_cast_their_own_shapes() {
    let objects = r#"<object x="0" y="0" width="10" height="10"><ellipse/></object><object x="30" y="0" width="20" height="4" rotation="90"/>
        <object x="40" y="0"><polyline points="0,0 0,20"/></object><object x="60" y="0" width="30" height="10"><capsule/></object>
        <object x="100" y="0" width="10" height="10" type="light"/>"#;
    let loaded =
        Folder::of_map("", &format!(r#"<objectgroup class="occluder">{objects}</objectgroup>"#))
            .load("map.tmx");
    for (from, to, is_open) in [
        ([-1.0, 3.0], [3.0, -1.0], true),
        ([-1.0, 5.0], [5.0, -1.0], false),
        ([25.0, 19.0], [31.0, 19.0], false),
        ([35.0, -1.0], [35.0, 9.0], true),
        ([39.0, 9.0], [41.0, 9.0], false),
        ([59.0, 3.0], [63.0, -1.0], true),
        ([66.0, -1.0], [66.0, 11.0], false),
        ([105.0, -1.0], [105.0, 11.0], true),
    ] {
        assert_eq!(loaded.is_open(from, to), is_open, "{from:?}");
    }
}

#[test]
fn a_game_opens_a_door_and_breaks_a_wall() {
    let door = r#"<objectgroup><object name="door" type="occluder" x="8" y="8" width="8" height="8"/></objectgroup>"#;
    let walls = [&[0, 0, 0, 0, 0, 0, 1][..], &[0, 0, 0, 0, 0, 0, 0, 0, 1]]
        .map(|it| layer(r#"class="occluder""#, "", it))
        .concat();
    let mut loaded = Folder::of_map("", &(walls + door)).load("map.tmx");
    let open =
        |loaded: &crate::Loaded| [4.0, 12.0, 20.0].map(|x| loaded.is_open([x, 0.0], [x, 20.0]));
    assert_eq!(open(&loaded), [false; 3]);
    let [door, walls] = ["door", ""].map(|name| loaded.scene.level_occluders(name)[0]);
    loaded.scene.occluder_set_mut().remove(door).unwrap();
    loaded.scene.occluder_set_mut().set_tile(walls, [2, 1], false).unwrap();
    assert_eq!(open(&loaded), [false, true, true]);
}
