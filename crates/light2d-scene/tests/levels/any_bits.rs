//! A loaded scene, a sheet and the generator of normals take any bits without a panic.

#[expect(dead_code, reason = "the core's tests use the rest")]
#[path = "../../../light2d-core/tests/core/wild.rs"]
mod wild;

use light2d_core::{self as light2d, Alpha, AtlasFrame, ColorSpace, Frame, cpu};
use light2d_normals::{Cells, Generator, guess_green};
use light2d_scene::{Images, ReadOptions, SceneFile, SheetFile};
use wild::Wild;

use crate::{Loaded, damage::rich, ldtk, sheets};

#[test]
fn levels() {
    let (folders, mut frame, mut drawn) =
        ([(rich(), "map.tmx"), (ldtk::sample(), "world.ldtk")], Frame::new(), 0);
    for (seed, (folder, name)) in (0..400).zip(folders.iter().cycle()) {
        let (wild, mut files) = (&mut Wild::new(seed / 2), folder.callback());
        let mut options =
            ReadOptions::new().with_files(&mut files).with_overview(wild.random.bool());
        if seed % 5 == 0 {
            options = options.with_depth(wild.whole(2).cast_signed()).with_generated_normals(true);
        } else if seed % 7 == 0 {
            options = options.with_level(wild.pick(["Room", "", "\0", "é"]));
        }
        let Ok(Loaded { mut scene, renderer, .. }) =
            SceneFile::read_with(name, options).and_then(Loaded::new)
        else {
            continue;
        };
        for layer in scene.layer_names().chain([""]).map(String::from).collect::<Vec<_>>() {
            scene.level_tile(&layer, wild.whole(4));
            scene.level_occluders(&layer);
            scene.level_layers_mut(&layer).for_each(|(tiles, _)| tiles.position = wild.numbers());
        }
        for _ in 0..3 {
            _ = scene.move_by(wild.numbers());
            _ = scene.set_y_down(wild.random.bool());
        }
        scene.set_time(wild.number().into());
        scene.reveal();
        scene.warnings();
        scene.camera.size_in_pixels = [8, 8];
        if frame
            .build(&scene.camera, &scene.lighting(), |canvas| _ = scene.draw_layers(canvas))
            .is_ok()
        {
            renderer.render(&frame, scene.background).unwrap();
            drawn += 1;
        }
    }
    assert!(drawn > 150, "only {drawn} were drawn");
}

#[test]
fn a_sheet_has_a_frame_for_any_time() {
    let (folder, mut renderer) = (sheets::aseprite(), cpu::Renderer::new());
    let file =
        SheetFile::read_with("art/a.json", ReadOptions::new().with_files(&mut folder.callback()))
            .unwrap();
    let sheet = file
        .load(&mut Images::new(), ColorSpace::Linear, |it| renderer.create_texture(it))
        .unwrap();
    for seed in 0..2000 {
        let wild = &mut Wild::new(seed);
        let times = [wild.number().into(), f64::from_bits(wild.random.u64(..))];
        assert!(sheet.animated("pingpong", wild.pick(times)).is_some(), "seed {seed}");
    }
}

#[test]
fn normals() {
    let mut made = 0;
    for seed in 0..5000 {
        let wild = &mut Wild::new(seed);
        let generator = Generator::new()
            .with_width(wild.up_to(1.0))
            .with_max_width(wild.number())
            .with_detail(wild.number())
            .with_invert(wild.random.bool());
        let frames = [AtlasFrame::new(std::array::from_fn(|_| wild.whole(2)))];
        let tiles = Cells::spaced_tiles(
            [wild.whole(4), wild.whole(4)],
            wild.whole(2) / 2,
            wild.whole(2) / 2,
        );
        let (image, cells) =
            (wild.image(), wild.pick([Cells::Whole, Cells::Frames(&frames), tiles]));
        guess_green(&image);
        let maps =
            [generator.for_art(&image, cells), generator.for_heights(&image, wild.number(), cells)];
        for bytes in maps.into_iter().flatten() {
            let halves = if image.alpha == Alpha::Separate { 2 } else { 1 };
            assert_eq!(halves * bytes.len(), image.rgba.len(), "seed {seed}");
            made += 1;
        }
    }
    assert!(made > 1000, "only {made} were made");
}
