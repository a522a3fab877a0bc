//! `light2d normals`.

use std::fs;

use light2d::{
    AtlasFrame, Image,
    normals::{Cells, Generator},
};

use crate::levels::{levels, refusal, run};

#[test]
fn each_flag_reaches_the_generator() {
    let folder = levels();
    let art = image::open(folder.path().join("crypt.png")).unwrap().into_rgba8();
    let (art, plain) = (Image::color(art.dimensions(), &art), Generator::new());
    let sheet = r#"{"frames": [{"filename": "a", "frame": {"x": 32, "y": 32, "w": 16, "h": 16}}], "meta": {"image": "crypt.png"}}"#;
    fs::write(folder.path().join("sheet.json"), sheet).unwrap();
    let changed = plain.with_width(1.5).with_max_width(3.0).with_detail(2.0).with_invert(true);
    for (arguments, expected) in [
        ("crypt.png", plain.for_art(&art, Cells::Whole)),
        (
            "crypt.png --cell 14x12 --margin 1 --spacing 2",
            plain.for_art(&art, Cells::spaced_tiles([14, 12], 1, 2)),
        ),
        (
            "crypt.png --width 1.5 --max-width 3 --detail 2 --invert",
            changed.for_art(&art, Cells::Whole),
        ),
        (
            "crypt.png --height-map --height 3 --cell 16",
            plain.for_heights(&art, 3.0, Cells::tiles([16, 16])),
        ),
        ("sheet.json", plain.for_art(&art, Cells::Frames(&[AtlasFrame::new([32, 32, 16, 16])]))),
    ] {
        run(folder.path(), &format!("normals {arguments} -o out.png"));
        assert!(
            *image::open(folder.path().join("out.png")).unwrap().into_rgba8() == expected.unwrap(),
            "{arguments}"
        );
    }
    assert!(
        refusal(folder.path(), "normals crypt.png --width 8")
            .contains("crypt.png: `width` is 8, but must be from 0 to 2")
    );
}

#[test]
fn a_map_goes_where_it_is_found_and_replaces_none_unasked() {
    let folder = levels();
    run(folder.path(), "normals crypt.png");
    assert!(
        run(folder.path(), "preview crypt.png -b cpu")[1]
            .contains("using the normal map crypt_n.png\nthe normal map's green seems to point up")
    );
    assert!(refusal(folder.path(), "normals crypt.png").contains("is there already"));
    assert!(refusal(folder.path(), "normals crypt.png -o crypt.png").contains("same file"));
}
