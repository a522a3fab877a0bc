//! The maps of a level's art.

use glam::{Vec2, Vec3};
use image::RgbaImage;
use serde_json::json;

use crate::{Folder, assert_alike, layer};

/// A normal map whose tiles each have a lopsided bump. `green` is 1 for up and -1 for down.
fn bumps(green: f32) -> RgbaImage {
    RgbaImage::from_fn(32, 16, |x, y| {
        let way = (Vec2::new((x % 8) as f32, (y % 8) as f32) - Vec2::new(2.5, 4.0))
            * Vec2::new(0.2, -0.1 * green);
        let bump = Vec2::new(
            ((x % 8) as f32 * 0.7).sin() * ((y % 8) as f32 * 0.7).cos(),
            -green * ((x % 8) as f32 * 0.7).cos() * ((y % 8) as f32 * 0.7).sin(),
        );
        ((way + 0.3 * bump).extend(1.0).normalize() * 127.5 + 128.0)
            .extend(255.0)
            .to_array()
            .map(|it| it as u8)
            .into()
    })
}

fn sunlit(layers: &str, direction: f32) -> Folder {
    let scene = json!({ "version": 1, "level": { "file": "map.tmx" }, "color_space": "gamma", "ambient": "#000000", "suns": [{ "direction": direction }] });
    Folder::of_map("", layers)
        .with("a.json", scene)
        .with_image("set.png", &RgbaImage::from_pixel(32, 16, [255; 4].into()))
}

#[test]
fn normals_are_right_in_all_eight_flips_whichever_way_green_points() {
    for (flips, green) in (0..8).flat_map(|it| [(it << 29, 1.0), (it << 29, -1.0)]) {
        let to_sun = (-Vec2::from_angle(25f32.to_radians())).extend(1.0).normalize();
        // Each texel's place is flipped with the picture, and its normal as a direction.
        let map = crate::tiled::flipped(
            image::imageops::crop_imm(&bumps(1.0), 0, 0, 8, 8).to_image(),
            flips,
        );
        let expected = RgbaImage::from_fn(8, 8, |x, y| {
            let normal = (Vec3::from_slice(&map[(x, y)].0.map(f32::from)) / 127.5 - 1.0)
                .normalize()
                * Vec3::new(1.0, -1.0, 1.0);
            let normal = if flips & crate::tiled::TRANSPOSE != 0 {
                Vec3::new(normal.y, normal.x, normal.z)
            } else {
                normal
            };
            let mirror = [crate::tiled::FLIP_X, crate::tiled::FLIP_Y, 0]
                .map(|bit| if flips & bit != 0 { -1.0 } else { 1.0 });
            let light = (255.0 * (normal * Vec3::from(mirror)).dot(to_sun)).round() as u8;
            [light, light, light, 255].into()
        });
        let object =
            format!(r#"<objectgroup><object gid="{}" x="0" y="8"/></objectgroup>"#, 1 | flips);
        for (layer, order) in [
            (layer("", "", &[1 | flips]), "right-down"),
            (object, "right-down"),
            (layer("", "", &[1 | flips]), "left-up"),
        ] {
            // An offset on a set has the tiles drawn in the map's own order, on a mirrored grid.
            let folder = sunlit(&layer, 25.0)
                .replacing("map.tmx", "<map", &format!(r#"<map renderorder="{order}""#))
                .replacing("map.tmx", "<image", r#"<tileoffset x="1"/><image"#);
            let picture = folder.with_image("set_n.png", &bumps(green)).load("a.json").picture();
            assert_alike(&image::imageops::crop_imm(&picture, 1, 0, 8, 8).to_image(), &expected, 2);
        }
    }
}

#[test]
fn maps_are_found_by_their_endings_and_not_among_directions() {
    let plain = sunlit(&layer("", "", &[1]), 0.0).with_image("set.png", &crate::marked(32, 16));
    let picture = |names: &[&str]| {
        names
            .iter()
            .fold(plain.clone(), |folder, name| folder.with_image(name, &bumps(1.0)))
            .load("a.json")
            .picture()
    };
    let (none, mapped) = (picture(&[]), picture(&["set_n.png"]));
    assert_ne!(none, mapped);
    assert_eq!(
        [
            picture(&["set_normal.png"]),
            picture(&["set-n.png"]),
            picture(&["set_n.png", "set_w.png"])
        ],
        [mapped.clone(), mapped.clone(), none.clone()]
    );
    assert_ne!(picture(&["set_emissive.png"]), none);

    let named = plain.clone().replacing(
        "map.tmx",
        "<image",
        &(crate::properties(&[("normal_map", "file", "art/other.png")]) + "<image"),
    );
    assert_eq!(named.with_image("art/other.png", &bumps(1.0)).load("a.json").picture(), mapped);
}

#[test]
fn normals_are_generated_only_when_asked_for() {
    let has_normals = |keys| {
        let mut loaded =
            Folder::of_map("", &layer("", "", &[1])).lit_by("map.tmx", keys).load("scene.json");
        loaded
            .scene
            .tile_layers_mut()
            .all(|(layer, _)| layer.tile_set().get(0).unwrap().material.normal_map.is_some())
    };
    assert!(!has_normals(json!({})));
    assert!(has_normals(json!({ "all": { "generate_normals": { "detail": 2 } } })));
    assert!(!has_normals(
        json!({ "all": { "generate_normals": true }, "tile_sets": { "set": { "generate_normals": false } } })
    ));
}

#[test]
fn by_day_what_is_flat_keeps_its_own_color() {
    let folder = Folder::of_map("", &layer("", "", &[6; 24]));
    let flat = folder
        .clone()
        .with_image("set_n.png", &RgbaImage::from_pixel(1, 1, [128, 128, 255, 255].into()))
        .load("map.tmx");
    assert_eq!(flat.scene.suns.len(), 1);
    assert_alike(&flat.picture(), &folder.unlit("map.tmx"), 1);
}
