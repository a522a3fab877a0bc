//! Each scene in `tests/art/scenes` and in the gallery, on each back end, against the CPU renderer.

use std::{fs, path::Path};

use image::RgbaImage;
use light2d::{Quality, scene::SceneFile};
use light2d_offscreen::{Backend, Offscreen, scene};

use crate::gpus;

/// Drivers filter and blend to about this many steps.
const ROUNDING: u8 = 3;
/// Pixels that may differ by more, for lying exactly on a hard edge.
const MOST_OUTLIERS: usize = 4;

#[test]
fn every_back_end_draws_what_the_cpu_renderer_does() {
    let (art, mut failures) = (art::folder(), Vec::new());
    let files = [art::scenes(), "../../docs/gallery".into()].map(|it| fs::read_dir(it).unwrap());
    let files = files.into_iter().flatten().map(|it| it.unwrap().path());
    let scenes: Vec<_> = files.filter(|it| it.extension().is_some_and(|it| it == "json")).collect();
    assert!(!scenes.is_empty());
    // The tests' own scenes are drawn with a lightmap too.
    let own = scenes.iter().filter(|path| path.starts_with(art::scenes()));
    let lower = own.flat_map(|it| [(it, Quality::Half), (it, Quality::Quarter)]);
    for (path, quality) in scenes.iter().map(|it| (it, Quality::Full)).chain(lower) {
        let text = fs::read_to_string(path).unwrap();
        // The tests' own scenes have their art elsewhere.
        let home = if path.starts_with(art::scenes()) {
            art.path().join("scene.json")
        } else {
            path.clone()
        };
        let render = |device: &mut dyn Offscreen| {
            let mut scene = scene::load(SceneFile::parse(&text, &home).unwrap(), device).unwrap();
            scene.quality = quality;
            scene::render(&scene, device).unwrap()
        };
        let expected = render(&mut *Backend::Cpu.open().unwrap());
        let name = Path::new(env!("CARGO_TARGET_TMPDIR")).join(path.file_name().unwrap());
        expected.save(name.with_extension(format!("{quality:?}.cpu.png"))).unwrap();

        // New devices, so that each scene gets the program for its own features and no wider one.
        for (index, mut device) in gpus().enumerate() {
            let actual = render(&mut *device);
            let is_off = |x, y| {
                crate::greatest_difference(&actual[(x, y)].0, &expected[(x, y)].0) > ROUNDING
            };
            let outliers = actual.enumerate_pixels().filter(|&(x, y, _)| is_off(x, y)).count();
            if outliers > MOST_OUTLIERS {
                let mark =
                    |x, y| if is_off(x, y) { [255, 0, 255, 255].into() } else { actual[(x, y)] };
                let diff = name.with_extension(format!("{quality:?}.{index}.diff.png"));
                RgbaImage::from_fn(actual.width(), actual.height(), mark).save(&diff).unwrap();
                failures.push(format!(
                    "{outliers} pixels on {}: see {}",
                    device.adapter(),
                    diff.display()
                ));
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}
