//! Damaged files give errors that name the file and the place, and never a panic.

use std::path::Path;

use fastrand::Rng;
use light2d_core::Frame;
use serde_json::json;

use crate::{Folder, Loaded, layer, ldtk, properties, sheets, tiled};

#[test]
fn a_damaged_map_is_blamed_on_its_place() {
    let good = Folder::of_map(
        "",
        &format!(
            "\n{}\n<objectgroup name='B'><object id='3' x='1'/></objectgroup>",
            layer("name='A'", "", &[1, 2])
        ),
    );
    for (old, new, parts) in [
        ("1,2,0,", "1,2,", &[r#"layer "A""#, "6 × 4 tiles, but it has 23"][..]),
        ("1,2,", "1,2,3,", &[r#"layer "A""#, "but it has more"]),
        ("1,2,", "1,x,", &[r#"layer "A": column 1, row 0"#, r#""x""#]),
        ("1,2,", "1,99,", &[r#"layer "A": column 1, row 0"#, r#"tile 98 of the set "set""#]),
        ("csv", "base64", &[r#"layer "A""#, "base64 is damaged"]),
        ("csv", "morse", &[r#"layer "A""#, "morse"]),
        ("x='1'", "x='1,5'", &["line 3", "`x`", "1,5"]),
        ("x='1'", "template='none.tx'", &[r#"layer "B": object 3: none.tx"#]),
        ("</layer>", "</leyer>", &["line 2"]),
        ("</map>", "", &["ends inside a <map>"]),
        ("name='A'", "name='A' parallaxx='1e5'", &[r#"layer "A": `parallax`"#]),
        ("orthogonal", "round", &["orientation", "round"]),
        (r#"tilewidth="8""#, r#"tilewidth="0""#, &["cells are 0 × 8"]),
        ("<image ", "<image><data/></image><image ", &["stored inside"]),
        (r#"name="set""#, r#"source="none.tsx""#, &["none.tsx"]),
    ] {
        good.clone().replacing("map.tmx", old, new).refuses("map.tmx", parts);
    }
    good.clone().with("map.tmx", "").refuses("map.tmx", &["empty"]);
    good.clone()
        .with("a.tsx", "<tileset/>")
        .refuses("a.tsx", &["expected a <map>, but it is a <tileset>"]);
    good.with("a.tmj", "{\n\"layers\": [{\"data\": [1, -2]}]}")
        .refuses("a.tmj", &["layers[0].data[1]", "line 2"]);
    ldtk::sample()
        .replacing("world.ldtk", r#""__cWid": 6"#, r#""__cWid": 7"#)
        .refuses("world.ldtk", &[r#"layer "Room/Ground""#, "7 × 4"]);
    ldtk::sample()
        .replacing("world.ldtk", r#""pxHei": 32"#, r#""pxHei": "32""#)
        .refuses("world.ldtk", &["levels[0].pxHei", "line"]);
}

#[test]
fn files_that_name_each_other_in_a_circle_are_refused() {
    let template = |inside: &str| format!("<template>{inside}</template>");
    let map = Folder::of_map("", r#"<objectgroup><object template="a.tx"/></objectgroup>"#);
    for other in ["a.tx", "b.tx", "x/../a.tx"] {
        let folder =
            map.clone().with("a.tx", template(&format!(r#"<object template="{other}"/>"#)));
        folder
            .with("b.tx", template(r#"<object template="a.tx"/>"#))
            .refuses("map.tmx", &["a.tx", "in a circle"]);
    }
    let set = r#"<tileset tilewidth="8" tileheight="8"><image source="set.png"/><tile id="0"><objectgroup><object template="a.tx"/></objectgroup></tile></tileset>"#;
    map.with("a.tx", template(r#"<tileset source="a.tsx"/><object/>"#))
        .with("a.tsx", set)
        .refuses("map.tmx", &["a.tsx", "in a circle"]);

    let project = json!({ "propertyTypes": [{ "name": "a", "members": [{ "name": "b", "type": "class", "propertyType": "a", "value": {} }] }] });
    let folder = Folder::of_map("", &layer("class='a'", "", &[])).with("p", project);
    folder.lit_by("map.tmx", json!({ "project": "p" })).refuses("scene.json", &["contains itself"]);
    Folder::of_map("", &"<group>".repeat(100_000)).refuses("map.tmx", &["nested at most"]);
}

/// A map that has every kind of thing, with a scene file and a sheet.
pub fn rich() -> Folder {
    let keys = properties(&[
        ("radius", "float", "30"),
        ("cone_outer", "int", "90"),
        ("position", "string", "[1, 2]"),
        ("upright", "bool", "true"),
    ]);
    let tiles = format!(
        r#"<tileoffset x="1" y="2"/><tile id="0" type="light">{keys}<animation><frame tileid="1" duration="100"/></animation></tile>
        <tile id="1"><objectgroup><object x="1" y="1" width="4" height="5" rotation="10"><ellipse/></object></objectgroup></tile>"#
    );
    let layers = format!(
        r##"{}<group offsetx="2" opacity="0.5" tintcolor="#ff8040">{}<imagelayer repeatx="1" parallaxx="0.5"><image source="set.png"/></imagelayer></group>
        <layer><data encoding="csv"><chunk x="-2" y="3" width="2" height="1">3,2</chunk></data></layer>
        <objectgroup><object template="a.tx" x="4" y="9" width="12" height="7"/><object type="sun" rotation="5"/>
        <object type="occluder" x="3" y="4"><polygon points="0,0 9,1 2,8"/></object></objectgroup>"##,
        properties(&[
            ("bloom", "bool", "true"),
            ("exposure", "float", "1"),
            ("generate_normals", "bool", "true")
        ]),
        layer("class='occluder'", "", &[1, 2, 3, 0, 2147483650]),
    );
    let template = format!(
        r#"<template>{}</tileset><object gid="2" rotation="30">{}</object></template>"#,
        crate::SET,
        properties(&[("silhouette", "bool", "true")])
    );
    Folder::of_map(&tiles, &layers).with("a.tx", template).replacing(
        "map.tmx",
        "<map",
        r#"<map hexsidelength="2" skewx="1""#,
    )
}

/// Changes a byte, cuts a piece out, repeats one, or most often puts another value in the place of a number.
fn damage(bytes: &mut Vec<u8>, random: &mut Rng) {
    const VALUES: &[&str] = &[
        "0",
        "1",
        "2",
        "-1",
        "0.5",
        "7",
        "300",
        "16384",
        "268435455",
        "2147483647",
        "4294967295",
        "-2147483648",
        "1e13",
        "1e39",
        "1e308",
        "1e-300",
        "null",
        "",
    ];
    let at = random.usize(..bytes.len());
    let end = (at + random.usize(1..40)).min(bytes.len());
    match (random.u8(..8), bytes[at..].iter().position(u8::is_ascii_digit)) {
        (0, _) | (_, None) => bytes[at] = random.u8(..),
        (1, _) if end - at < bytes.len() => drop(bytes.drain(at..end)),
        (2, _) => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
        (_, Some(gap)) => {
            let length = bytes[at + gap..].iter().take_while(|it| it.is_ascii_digit()).count();
            bytes.splice(at + gap..at + gap + length, random.choice(VALUES).unwrap().bytes());
        }
    }
}

/// `LIGHT2D_FUZZ_ROUNDS` sets a longer run.
#[test]
fn no_damage_causes_a_panic() {
    let rounds = std::env::var("LIGHT2D_FUZZ_ROUNDS").map_or(3000, |it| it.parse().unwrap());
    let sheet = json!({ "version": 1, "size": [8, 8], "sprites": [{ "sheet": "art/a.json", "frame": "pingpong", "generate_normals": true }] });
    let mut cases = vec![
        (sheets::aseprite().with("a.json", sheet), "a.json", "art/a.json"),
        (rich(), "map.tmx", "a.tx"),
        (ldtk::sample(), "world.ldtk", "set.aseprite"),
    ];
    cases.extend(
        ["orthogonal", "oblique", "isometric", "hexagonal"]
            .map(|it| (rich().replacing("map.tmx", "orthogonal", it), "map.tmx", "map.tmx")),
    );
    cases.extend(["NineSlice", "Cover", "Repeat"].map(|it| {
        (ldtk::sample().replacing("world.ldtk", "NineSlice", it), "world.ldtk", "world.ldtk")
    }));
    cases.extend(
        tiled::samples()
            .zip(["map.tmx", "map.json"].into_iter().cycle())
            .map(|(folder, name)| (folder, name, name)),
    );
    let (mut loaded, mut frame) = (0, Frame::new());
    for (seed, (folder, opened, damaged)) in (0..rounds).zip(cases.iter().cycle()) {
        let (mut folder, random) = (folder.clone(), &mut Rng::with_seed(seed));
        for _ in 0..random.u8(1..3) {
            damage(folder.0.get_mut(Path::new(damaged)).unwrap(), random);
        }
        let mut run = || match folder.read(opened).and_then(Loaded::new) {
            Ok(Loaded { mut scene, renderer, .. }) => {
                scene.camera.size_in_pixels = [8, 8];
                if frame
                    .build(&scene.camera, &scene.lighting(), |canvas| scene.draw(canvas))
                    .is_ok()
                {
                    assert_eq!(frame.skipped(), [], "what loads must draw");
                    renderer.render(&frame, scene.background).unwrap();
                    loaded += 1;
                }
            }
            Err(error) => assert!(error.to_string().starts_with(opened), "{error}"),
        };
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(&mut run));
        assert!(
            outcome.is_ok(),
            "seed {seed}: {}",
            String::from_utf8_lossy(&folder.0[Path::new(damaged)])
        );
    }
    assert!(loaded > rounds / 10, "only {loaded} loaded");
}
