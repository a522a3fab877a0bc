//! Each scene in `tests/scenes` on each back end, against the CPU renderer.

use std::{fs, path::Path};

use image::RgbaImage;
use light2d_cli::{
    offscreen::{Backend, Offscreen},
    scene::{Scene, SceneFile},
};

use crate::{art, gpus};

/// Drivers filter and blend to about this many steps.
const ROUNDING: u8 = 3;
/// Pixels that may differ by more, for lying exactly on a hard edge.
const MOST_OUTLIERS: usize = 4;

#[test]
fn every_back_end_draws_what_the_cpu_renderer_does() {
    let (art, mut gpus, mut failures) = (art::folder(), gpus().collect::<Vec<_>>(), Vec::new());
    let scenes: Vec<_> =
        fs::read_dir("tests/scenes").unwrap().map(|it| it.unwrap().path()).collect();
    assert!(!scenes.is_empty());
    for path in scenes {
        let file = SceneFile::read(&path).unwrap();
        let render = |device: &mut dyn Offscreen| {
            Scene::new(&file, art.path(), device).unwrap().render(device).unwrap()
        };
        let expected = render(&mut *Backend::Cpu.open().unwrap());
        let name = Path::new(env!("CARGO_TARGET_TMPDIR")).join(path.file_name().unwrap());
        expected.save(name.with_extension("cpu.png")).unwrap();

        for (index, device) in gpus.iter_mut().enumerate() {
            let actual = render(&mut **device);
            let is_off = |x, y| {
                crate::greatest_difference(&actual[(x, y)].0, &expected[(x, y)].0) > ROUNDING
            };
            let outliers = actual.enumerate_pixels().filter(|&(x, y, _)| is_off(x, y)).count();
            if outliers > MOST_OUTLIERS {
                let mark =
                    |x, y| if is_off(x, y) { [255, 0, 255, 255].into() } else { actual[(x, y)] };
                let diff = name.with_extension(format!("{index}.diff.png"));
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
