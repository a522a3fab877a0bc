//! The image files that a scene may name: every format, whole and cut short.

use std::{fs, path::Path};

use image::RgbImage;
use light2d_scene::Images;

fn read(path: &Path) -> Result<Vec<u8>, String> {
    Images::new().read(path).map(|image| image.rgba.to_vec()).map_err(|error| error.to_string())
}

/// It has few enough colours for a GIF, and is lopsided so that a flip shows.
fn stripes() -> RgbImage {
    RgbImage::from_fn(24, 16, |x, y| [(x / 2 * 20) as u8, (y * 15) as u8, 90].into())
}

#[test]
fn every_lossless_format_gives_the_pixels_that_were_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut saved = image::DynamicImage::from(stripes()).into_rgba8();
    saved.put_pixel(3, 1, [0; 4].into());
    for extension in ["png", "webp", "tga", "TGA", "bmp", "gif", "qoi"] {
        let path = folder.path().join("art").with_extension(extension);
        saved.save(&path).unwrap();
        assert!(read(&path).unwrap() == *saved, "{extension}");
    }
}

/// A file may lose a trailer that holds no pixels, and still load.
#[test]
fn a_file_that_is_cut_short_is_refused_or_has_lost_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let written = ["png", "jpg", "webp", "tga", "bmp", "gif", "qoi"].map(|extension| {
        let path = folder.path().join("whole").with_extension(extension);
        stripes().save(&path).unwrap();
        path
    });
    // The `image` crate cannot write these kinds.
    let kept = fs::read_dir("tests/images").unwrap().map(|entry| entry.unwrap().path());
    let mut misread = Vec::new();
    for path in written.into_iter().chain(kept) {
        let (bytes, whole) = (fs::read(&path).unwrap(), read(&path).unwrap());
        let cut = folder.path().join("cut").with_extension(path.extension().unwrap());
        for length in 0..bytes.len() {
            fs::write(&cut, &bytes[..length]).unwrap();
            match read(&cut) {
                Ok(pixels) if pixels == whole => {}
                Ok(_) => misread.push((path.file_name().unwrap().to_owned(), length)),
                Err(error) => assert!(error.contains("cut."), "{error}"),
            }
        }
    }
    assert!(misread.is_empty(), "{misread:?}");
}

/// These lose no pixels, and viewers show them.
#[test]
fn a_whole_jpeg_may_have_stray_bytes_or_lack_its_end_marker() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("photo.jpg");
    for name in ["gray", "cmyk", "restarts", "progressive"] {
        let original = Path::new("tests/images").join(name).with_extension("jpg");
        let (bytes, whole) = (fs::read(&original).unwrap(), read(&original).unwrap());
        let loads_whole = |parts: &[&[u8]]| {
            fs::write(&path, parts.concat()).unwrap();
            read(&path).is_ok_and(|pixels| pixels == whole)
        };
        // The start marker, and then a segment that gives its own length.
        let (first, rest) = bytes.split_at(4 + usize::from(bytes[5]));
        assert!(loads_whole(&[first, b"stray bytes", rest]), "{name}");
        assert!(loads_whole(&[&bytes, b"stray bytes"]), "{name}");
        assert_eq!(loads_whole(&[&bytes[..bytes.len() - 2]]), name != "progressive", "{name}");
    }
}

/// These files have a header and a few pixels, since whole ones take minutes to decode without
/// optimisation. One that is found to end early has passed every check of its size.
#[test]
fn sixteen_bits_a_channel_do_not_lower_the_limit_on_pixels() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("deep.png");
    let refusal = |width, height| {
        let mut encoder = png::Encoder::new(fs::File::create(&path).unwrap(), width, height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_depth(png::BitDepth::Sixteen);
        // A zlib header, and the start of a stored block of 65,535 bytes.
        let data = [0x78, 0x01, 0x00, 0xff, 0xff, 0x00, 0x00, 0x00];
        encoder.write_header().unwrap().write_chunk(png::chunk::IDAT, &data).unwrap();
        read(&path).unwrap_err()
    };
    let ends_early = refusal(8, 8);
    assert_eq!(refusal(8192, 8200), ends_early);
    assert_eq!(refusal(16_384, 8192), ends_early);
    assert!(refusal(16_384, 8193).contains("may have at most"));
}

#[test]
fn a_file_of_another_format_is_told_which_are_read() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hero.psd");
    fs::write(&path, b"8BPS\0\x01 and so on").unwrap();
    let error = read(&path).unwrap_err();
    assert!(error.contains("PNG, JPEG, WebP, TGA, BMP, GIF or QOI"), "{error}");
}
