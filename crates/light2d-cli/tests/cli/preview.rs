//! `light2d preview`.

use std::path::Path;

use image::RgbaImage;

use crate::program::{light2d, stderr};

/// The picture, and what was said of it.
fn preview(folder: &Path, arguments: &str) -> (RgbaImage, String) {
    let output =
        light2d(folder, &format!("preview {arguments} -b cpu -o out.png")).output().unwrap();
    assert!(output.status.success(), "{}", stderr(&output));
    (image::open(folder.join("out.png")).unwrap().into_rgba8(), stderr(&output))
}

#[test]
fn preview_lights_each_copy_from_its_own_corner() {
    let folder = art::folder();
    let output =
        light2d(folder.path(), "preview ball.png --normal ball_n.png -b cpu").output().unwrap();
    assert!(stderr(&output).contains("green seems to point up"), "{}", stderr(&output));
    let picture = image::open(folder.path().join("ball.preview.png")).unwrap().into_rgba8();
    let side = picture.width() as f32;
    for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
        let blue = |out: f32| {
            picture[((side * (0.5 + x * out)) as u32, (side * (0.5 + y * out)) as u32)][2]
        };
        assert!(blue(0.35) > 2 * blue(0.15), "{} and {} at {x}, {y}", blue(0.35), blue(0.15));
    }
}

#[test]
fn white_art_is_neither_clipped_nor_lost_in_the_backdrop() {
    let folder = art::folder();
    RgbaImage::from_pixel(32, 32, [255; 4].into()).save(folder.path().join("white.png")).unwrap();
    let (picture, _) = preview(folder.path(), "white.png --normal ball_n.png");
    let (backdrop, side) = (picture[(0, 0)][1], picture.width());
    let copy = (40..side / 2 - 40).flat_map(|y| (40..side / 2 - 40).map(move |x| (x, y)));
    let greens: Vec<_> = copy.map(|place| picture[place][1]).collect();
    let (darkest, brightest) = (*greens.iter().min().unwrap(), *greens.iter().max().unwrap());
    assert!(
        (240..255).contains(&brightest) && darkest + 30 < backdrop,
        "{darkest} {backdrop} {brightest}"
    );
}

#[test]
fn it_takes_a_region_and_the_other_maps() {
    let folder = art::folder();
    let (plain, _) = preview(folder.path(), "ball.png");
    let (part, _) = preview(folder.path(), "ball.png --region 0,8,32,16");
    assert!(2 * part.width() > 3 * part.height() && plain.width() == plain.height());
    for flag in ["--specular", "--emissive"] {
        let sum = |picture: &RgbaImage| picture.iter().map(|&it| u64::from(it)).sum::<u64>();
        RgbaImage::from_pixel(1, 1, [0, 0, 0, 255].into())
            .save(folder.path().join("black.png"))
            .unwrap();
        let [with, without] = ["checks", "black"]
            .map(|map| sum(&preview(folder.path(), &format!("ball.png {flag} {map}.png")).0));
        assert!(with > without, "{flag}");
    }
    assert!(preview(folder.path(), "ball.png --height-map ball.png --height 16").0 != plain);
}

#[test]
fn it_warns_of_a_height_map_and_of_swapped_arguments() {
    let folder = art::folder();
    let heights =
        RgbaImage::from_fn(32, 32, |x, _| [8 * x as u8, 8 * x as u8, 8 * x as u8, 255].into());
    heights.save(folder.path().join("heights.png")).unwrap();
    for (arguments, warning) in [
        ("ball.png --normal heights.png", "probably a height map"),
        ("ball_n.png --normal ball.png", "try `light2d preview ball.png --normal ball_n.png`"),
        ("ball_n.png", "looks like a normal map"),
        ("ball.png --normal checks.png", "does not look like a normal map"),
    ] {
        let (_, said) = preview(folder.path(), arguments);
        assert!(said.contains(warning), "{arguments}: {said}");
    }
    assert!(!preview(folder.path(), "heights.png --normal ball_n.png").1.contains("warning"));
}

#[test]
fn maps_are_found_beside_art_that_has_an_ending_of_its_own() {
    let folder = art::folder();
    std::fs::copy(folder.path().join("ball.png"), folder.path().join("ball_albedo.png")).unwrap();
    assert!(
        preview(folder.path(), "ball_albedo.png").1.contains("using the normal map ball_n.png")
    );
}
