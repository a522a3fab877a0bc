//! Lights and settings from a level's properties.

use glam::Vec2;
use light2d_core::{Color, Falloff, Shape};
use serde_json::json;

use crate::{
    Folder, assert_alike, layer, properties,
    tiled::{FLIP_X, FLIP_Y, TRANSPOSE},
};

fn with_light(attributes: &str, inside: &str) -> Folder {
    Folder::of_map(
        "",
        &format!(
            r#"<objectgroup name="L"><object id="7" type="light" x="10" y="12" {attributes}>{inside}</object></objectgroup>"#
        ),
    )
}

#[test]
fn a_lit_level_equals_the_scene_file_that_spells_it_out() {
    let keys = [
        ("Color", "color", "#ffff8040"),
        ("radius", "string", "40"),
        ("cone.outer", "float", "200"),
        ("coneInner", "int", "100"),
        ("cone direction", "float", "30"),
        ("position", "string", "[2, 1]"),
        ("falloff", "string", "inverse_square"),
    ];
    let walls = layer(
        "",
        &properties(&[("solid", "bool", "true"), ("light_depth", "float", "5")]),
        &[0, 0, 0, 0, 0, 0, 0, 0, 0, 2],
    );
    let light = format!(
        r#"<objectgroup><object class="Light" x="10" y="12">{}<point/></object></objectgroup>"#,
        properties(&keys)
    );
    let folder = Folder::of_map(
        "",
        &(properties(&[("ambient", "color", "#ff202030")])
            + &layer("", "", &[1; 24])
            + &walls
            + &light),
    );
    let tiles = |rows| json!({ "texture": "set.png", "filter": "nearest", "tiles": { "rows": rows, "tile_size": [8, 8] } });
    let scene = json!({
        "version": 1, "size": [48, 32], "camera": { "center": [24, 16], "y_down": true }, "ambient": "#202030",
        "sprites": [tiles(json!(vec![[0; 6]; 4])), tiles(json!([[], [-1, -1, -1, 1]]))],
        "lights": [{
            "position": [12, 13], "radius": 40, "color": "#ff8040", "falloff": "inverse_square", "shadows": true, "source_radius": 2,
            "keep_source_radius": true, "cone": { "direction": 30, "inner": 100, "outer": 200 },
        }],
        "occluders": [{ "rectangle": [8, 8], "position": [28, 12], "light_depth": 5 }],
    });
    assert_alike(
        &folder.load("map.tmx").picture(),
        &folder.with("a.json", scene).load("a.json").picture(),
        1,
    );
}

#[test]
fn an_objects_shape_gives_its_light_a_size() {
    let light = |attributes, inside| {
        with_light(attributes, inside).load("map.tmx").scene.lights()[0].clone()
    };
    let point = light("", "<point/>");
    assert_eq!(
        (point.position, point.radius, point.shadows, point.falloff),
        ([10.0, 12.0], 64.0, true, Falloff::Smooth)
    );
    let round = light(r#"width="40" height="30""#, "<ellipse/>");
    assert_eq!((round.position, round.radius), ([30.0, 27.0], 20.0));
    let tube = light("", r#"<polyline points="0,0 0,10"/>"#);
    assert_eq!(
        (tube.position, tube.shape, tube.rotation.to_degrees().round()),
        ([10.0, 17.0], Shape::Line(10.0), 90.0)
    );
    let patch = light("", r#"<polygon points="0,0 9,0 0,6"/>"#);
    assert_eq!(
        (patch.position, patch.shape),
        ([13.0, 14.0], Shape::polygon([[-3.0, -2.0], [6.0, -2.0], [-3.0, 4.0]]))
    );
}

#[test]
fn a_tiles_light_follows_it_through_all_eight_flips() {
    let keys = properties(&[
        ("position", "string", "[3, 1]"),
        ("cone_direction", "float", "20"),
        ("cone_outer", "float", "50"),
    ]);
    let in_shapes = format!(
        r#"<tile id="0"><objectgroup><object type="light" x="4" y="4">{keys}</object></objectgroup></tile>"#
    );
    for flips in (0..8).map(|it| it << 29) {
        let flip = |way: Vec2| {
            let way = if flips & TRANSPOSE != 0 { Vec2::new(way.y, way.x) } else { way };
            way * Vec2::from([FLIP_X, FLIP_Y].map(|bit| if flips & bit != 0 { -1.0 } else { 1.0 }))
        };
        let object =
            format!(r#"<objectgroup><object gid="{}" x="8" y="8"/></objectgroup>"#, 1 | flips);
        for tile in [format!(r#"<tile id="0" type="light">{keys}</tile>"#), in_shapes.clone()] {
            for layer in [layer("", "", &[0, 1 | flips]), object.clone()] {
                let loaded = Folder::of_map(&tile, &layer).load("map.tmx");
                let [light] = loaded.scene.lights() else { panic!("{:?}", loaded.scene.lights()) };
                let (cone, name) = (light.cone.unwrap(), format!("{tile} in {layer}"));
                assert!(
                    Vec2::from(light.position)
                        .distance(Vec2::new(12.0, 4.0) + flip(Vec2::new(3.0, 1.0)))
                        < 1e-4,
                    "{name}"
                );
                assert!(
                    Vec2::from_angle(cone.direction + light.rotation)
                        .distance(flip(Vec2::from_angle(20f32.to_radians())))
                        < 1e-4,
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn a_light_of_an_isometric_map_stands_on_its_cell() {
    let layers = layer("", "", &[0, 0, 0, 0, 0, 0, 0, 0, 1])
        + r#"<objectgroup><object type="light" x="20" y="12"/></objectgroup>"#;
    let folder = Folder::of_map(r#"<tile id="0" type="light"/>"#, &layers).replacing(
        "map.tmx",
        "orthogonal",
        "isometric",
    );
    let scene =
        folder.replacing("map.tmx", r#"tilewidth="8""#, r#"tilewidth="16""#).load("map.tmx").scene;
    // The tile is half as wide as its cell, and stands at the left of it.
    assert_eq!(
        (scene.lights()[0].position, scene.lights()[1].position, scene.foreshortening),
        ([36.0, 16.0], [40.0, 16.0], 0.5)
    );
}

#[test]
fn a_project_gives_the_defaults_that_a_map_does_not_save() {
    let types: serde_json::Value =
        include_str!("../../../../docs/levels/tiled-types.json").parse().unwrap();
    let objects = r#"<objectgroup><object type="light"/><object type="sun"/><object type="occluder" x="9" width="4" height="4"/></objectgroup>"#;
    let lit = |types: &serde_json::Value| {
        let folder = Folder::of_map("", objects)
            .replacing("map.tmx", "<map", r#"<map class="lighting""#)
            .with("a.tiled-project", json!({ "propertyTypes": types }));
        let loaded =
            folder.lit_by("map.tmx", json!({ "project": "a.tiled-project" })).load("scene.json");
        assert_eq!(loaded.warnings, [""; 0]);
        (
            loaded.scene.lights().to_vec(),
            loaded.scene.suns.clone(),
            loaded.scene.occluders().to_vec(),
            loaded.scene.ambient,
            loaded.scene.bounce,
        )
    };
    // What the shipped types show in Tiled is what a map gets without them.
    assert_eq!(lit(&types), lit(&json!([])));
    let members = json!([{ "name": "radius", "type": "float", "value": 11 }, { "name": "color", "type": "color", "value": "#ff0000ff" }]);
    let light = &lit(&json!([{ "name": "light", "members": members }])).0[0];
    assert_eq!((light.radius, light.color), (11.0, Color::rgb(0.0, 0.0, 1.0)));
}

#[test]
fn a_property_of_a_class_carries_a_light() {
    let light = format!(
        r#"<properties><property name="light" type="class">{}</property></properties>"#,
        properties(&[("color", "color", "#ff00ff00"), ("radius", "int", "9")])
    );
    let guard = format!(
        r#"<objectgroup><object type="guard" x="3" y="4">{light}<polyline points="0,0 9,0 9,9"/></object></objectgroup>"#
    );
    let light = Folder::of_map("", &guard).load("map.tmx").scene.lights()[0].clone();
    assert_eq!(
        (light.position, light.radius, light.color, light.shape),
        ([3.0, 4.0], 9.0, Color::rgb(0.0, 1.0, 0.0), Shape::Point)
    );
}

#[test]
fn a_games_own_properties_change_nothing() {
    let own = properties(&[
        ("ambient", "file", "wind.ogg"),
        ("solid", "string", "mostly"),
        ("color", "color", "#ffff0000"),
        ("height", "int", "3"),
    ]);
    let loaded = Folder::of_map("", &(own.clone() + &layer("", &own, &[1; 24]))).load("map.tmx");
    assert_alike(
        &loaded.picture(),
        &Folder::of_map("", &layer("", "", &[1; 24])).unlit("map.tmx"),
        1,
    );
    assert_eq!(
        (loaded.warns("`solid`"), loaded.warns("`ambient`"), loaded.scene.occluders().len()),
        (1, 1, 0)
    );
    assert_eq!(
        with_light("", &properties(&[("raduis", "int", "9")]))
            .load("map.tmx")
            .warns(r#"object 7: the property "raduis""#),
        1
    );
}

#[test]
fn a_beginners_mistake_is_named() {
    let object = |class: &str, list: &[_]| {
        format!(
            r#"<objectgroup><object type="{class}">{}</object></objectgroup>"#,
            properties(list)
        )
    };
    let (color, unlit) = (("color", "color", "#ffff0000"), ("lit", "bool", "false"));
    let cases = [
        (layer("", &properties(&[("solid", "string", "")]), &[]), "must be true or false"),
        (layer(r#"class="solid""#, "", &[]), "add a property `solid`"),
        (layer("", &properties(&[("bounce", "bool", "true")]), &[]), "belongs on the map"),
        (object("", &[color, ("position_y", "int", "12"), unlit]), "not the class `light`"),
        (object("", &[unlit, ("light", "bool", "true"), color]), "write `light.color`"),
        (object("light", &[("radius", "float", "0")]), "`radius` is 0"),
    ];
    for (part, words) in cases {
        assert_eq!(Folder::of_map("", &part).load("map.tmx").warns(words), 1, "{part}");
    }
    // A guard may have a colour of its own, and a ball a bounce.
    let guard = object("", &[("light.radius", "int", "9"), color, ("bounce", "bool", "true")]);
    assert_eq!(Folder::of_map("", &guard).load("map.tmx").warnings, [""; 0]);
}

#[test]
fn a_scene_file_turns_off_its_levels_bounce_light_and_bloom() {
    let map =
        Folder::of_map("", &properties(&[("bounce", "bool", "true"), ("bloom", "bool", "true")]));
    let with = |bounce: serde_json::Value, bloom: serde_json::Value| {
        let scene = json!({ "version": 1, "level": { "file": "map.tmx" }, "bounce": bounce, "bloom": bloom });
        map.clone().with("scene.json", scene)
    };
    let are_on = |folder: Folder| {
        let scene = folder.load("scene.json").scene;
        [scene.bounce.is_some(), scene.look.bloom.is_some()]
    };
    assert_eq!(are_on(with(json!(false), json!(null))), [false, true]);
    assert_eq!(are_on(with(json!(null), json!(false))), [true, false]);
    with(json!(true), json!(null)).refuses("scene.json", &["bounce", "a `reach` in braces"]);
}

#[test]
fn a_likely_slip_is_reported_and_a_loose_spelling_is_taken() {
    let slips = properties(&[
        ("soild", "bool", "true"),
        ("color", "color", "#ffff0000"),
        ("radius", "int", "1"),
        ("intensity", "int", "1"),
    ]);
    let objects = r#"<objectgroup><object type="ligth"/><object name="light"/></objectgroup>"#;
    let map = properties(&[("ambiant", "color", "#ffffffff"), ("sun", "bool", "true")])
        + &layer("", &slips, &[])
        + objects;
    let loaded = Folder::of_map("", &map).load("map.tmx");
    assert_eq!(
        ["as `solid`", "as `light`", "as `ambient`", "only named", "not the class", "belongs on"]
            .map(|it| loaded.warns(it)),
        [1; 6]
    );

    let loose = properties(&[
        ("shadows", "int", "0"),
        ("keepSourceRadius", "string", "False"),
        ("cone", "int", "90"),
        ("color", "string", "[255, 128, 0]"),
    ]);
    let loaded = with_light("", &loose).load("map.tmx");
    let light = &loaded.scene.lights()[0];
    assert_eq!(
        (
            light.shadows,
            light.keep_source_radius,
            light.cone.unwrap().outer,
            loaded.warns("#ff8000")
        ),
        (false, false, 90f32.to_radians(), 1)
    );
}

#[test]
fn light_falls_on_a_maps_background() {
    let folder = with_light("", &properties(&[("radius", "int", "9")])).replacing(
        "map.tmx",
        "<map",
        r##"<map backgroundcolor="#808080""##,
    );
    let picture = folder.load("map.tmx").picture();
    assert!(picture[(10, 12)][0] > 128 && picture[(40, 12)][0] < 64);
    assert_eq!(folder.unlit("map.tmx")[(10, 12)].0, [0; 4]);
}

#[test]
fn a_hidden_light_is_off_and_a_layer_can_put_its_tiles_out() {
    let hidden = with_light(r#"visible="0""#, "").load("map.tmx");
    assert_eq!((hidden.scene.lights().len(), hidden.warns("hidden")), (0, 1));
    let layers =
        layer("", "", &[1, 1]) + &layer("", &properties(&[("light", "bool", "false")]), &[1; 24]);
    assert_eq!(
        Folder::of_map(r#"<tile id="0" type="light"/>"#, &layers)
            .load("map.tmx")
            .scene
            .lights()
            .len(),
        2
    );
}

#[test]
fn a_bad_light_is_blamed_on_its_object_and_its_key() {
    for (property, message) in [
        (("radius", "float", "-3"), "`radius` is -3"),
        (("radius", "string", "far"), "`radius`: invalid type"),
        (("cone_outer", "float", "400"), "`cone.outer` is 400"),
        (("cone_direction", "float", "40"), "`cone_outer`"),
        (("cookie", "file", "none.png"), "none.png"),
    ] {
        with_light("", &properties(&[property]))
            .refuses("map.tmx", &[r#"layer "L": object 7"#, message]);
    }
}

#[test]
fn a_scene_file_adds_to_a_level_and_names_only_what_it_has() {
    let layers = properties(&[("exposure", "float", "1"), ("bounce", "bool", "true")])
        + &layer(r#"name="Walls""#, "", &[1, 2])
        + r#"<objectgroup><object type="chest" x="30" y="20"/></objectgroup>"#;
    let folder = Folder::of_map("", &layers);
    let level = json!({
        "file": "map.tmx", "layers": { "Walls": { "solid": true, "height": 4 } }, "objects": { "chest": { "light": { "radius": 7 } } },
        "tiles": { "set": { "1": { "solid": false, "light": true } } },
    });
    let scene = json!({ "version": 1, "level": level, "exposure": 2, "camera": { "zoom": 2 }, "lights": [{ "position": [1, 30], "radius": 5 }] });
    let scene = folder.clone().with("a.json", scene).load("a.json").scene;
    assert_eq!(
        Vec::from_iter(scene.lights().iter().map(|it| (it.position, it.radius))),
        [([1.0, 30.0], 5.0), ([12.0, 4.0], 64.0), ([30.0, 20.0], 7.0)]
    );
    assert_eq!(
        (
            scene.occluders()[0].height,
            scene.look.exposure,
            scene.bounce.unwrap().reach,
            scene.camera.size_in_pixels
        ),
        (4.0, 2.0, 96.0, [96, 64])
    );

    for (keys, parts) in [
        (
            json!({ "layers": { "walls": {} } }),
            ["level.layers", r#"none called "walls", but it has "Walls""#],
        ),
        (
            json!({ "layers": { "Walls": { "soild": true } } }),
            [r#"level.layers: "Walls""#, "unknown key `soild`"],
        ),
        (json!({ "all": { "lit": "no" } }), ["level.all", "`lit`"]),
        (
            json!({ "objects": { "chest": { "light": { "raduis": 1 } } } }),
            ["level.objects", "raduis"],
        ),
        (json!({ "tiles": { "set": { "8": {} } } }), ["level.tiles.set", r#"none called "8""#]),
    ] {
        folder.clone().lit_by("map.tmx", keys).refuses("scene.json", &parts);
    }
}

#[test]
fn baked_light_leaves_only_the_lights_that_are_live() {
    let light = |name: &str, keys| {
        format!(r#"<object type="light" name="{name}">{}</object>"#, properties(keys))
    };
    let objects = [
        light("still", &[]),
        light("moves", &[("dynamic", "bool", "true")]),
        light("glows", &[("glow", "float", "1")]),
    ]
    .concat();
    let baked =
        json!({ "texture": "set.png", "position": [0, 0], "size": [48, 32], "directional": false });
    let scene = json!({ "version": 1, "level": { "file": "map.tmx" }, "baked_light": baked, "bounce": { "reach": 9 }, "suns": [{ "direction": 0 }] });
    let folder =
        Folder::of_map("", &format!("<objectgroup>{objects}</objectgroup>")).with("a.json", scene);
    for (file, is_live) in [
        (folder.read("a.json").unwrap(), true),
        (folder.read("a.json").unwrap().for_baking(), false),
    ] {
        let mut scene = file.load_lighting().unwrap();
        assert_eq!(
            ["still", "moves", "glows"].map(|it| scene.light_mut(it).map(|it| it.glow)),
            if is_live { [None, Some(0.0), Some(1.0)] } else { [Some(0.0), None, None] }
        );
        assert_eq!(
            [scene.baked_light.is_some(), scene.suns.is_empty(), scene.bounce.is_none()],
            [is_live; 3]
        );
    }
}

#[test]
fn the_torches_of_one_kind_of_tile_flicker_apart() {
    let keys =
        properties(&[("light.flicker", "bool", "true"), ("light.pulse_period", "float", "3")]);
    let folder =
        Folder::of_map(&format!(r#"<tile id="0">{keys}</tile>"#), &layer("", "", &[1, 0, 1]));
    let scene = folder.load("map.tmx").scene;
    let [one, other] = [0, 1].map(|it| &scene.lights()[it]);
    assert_ne!(one.flicker.unwrap().seed, other.flicker.unwrap().seed);
    assert_eq!(one.pulse.unwrap().period, 3.0);
}
