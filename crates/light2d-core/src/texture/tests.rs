//! What images become, and the handles that name them.

use std::{string::ToString, vec, vec::Vec};

use super::{Alpha, Image, TextureTable};
use crate::{ColorSpace, Error};

fn levels(image: &Image<'_>) -> Result<Vec<Vec<u8>>, Error> {
    let mut table = TextureTable::default();
    let texture = table.insert(image, 64, Ok)?;
    Ok(table.remove(texture).unwrap().levels.iter().map(|level| level.bytes().to_vec()).collect())
}

#[test]
fn colours_are_decoded_and_then_premultiplied() {
    let image = Image::color([2, 1], &[255, 128, 0, 128, 0, 255, 0, 0]);
    // Half of linear white is sRGB 188, and half of sRGB 128 is 93.
    assert_eq!(levels(&image).unwrap(), [[188, 93, 0, 128, 0, 0, 0, 0]]);
    let gamma = image.with_color_space(ColorSpace::Gamma);
    assert_eq!(levels(&gamma).unwrap(), [[128, 64, 0, 128, 0, 0, 0, 0]]);
}

#[test]
fn all_three_kinds_of_alpha_give_the_same_texels() {
    let straight = levels(&Image::color([1, 1], &[255, 100, 50, 102]));
    let premultiplied = Image::color([1, 1], &[102, 40, 20, 102]).with_alpha(Alpha::Premultiplied);
    let separate = Image::color([1, 2], &[255, 100, 50, 255, 102, 9, 9, 255]);
    assert_eq!(levels(&premultiplied), straight);
    assert_eq!(levels(&separate.with_alpha(Alpha::Separate)), straight);
}

#[test]
fn normal_maps_are_left_alone() {
    let bytes = [160, 128, 190, 60];
    let image = Image::normal_map([1, 1], &bytes).with_color_space(ColorSpace::Linear);
    assert_eq!(levels(&image).unwrap(), [bytes]);
}

#[test]
fn mipmaps_average_light_and_lose_no_odd_texel() {
    let bytes = [[0, 0, 0, 255], [0, 0, 0, 255], [255; 4]];
    let levels = levels(&Image::color([3, 1], bytes.as_flattened()).with_mipmaps(true)).unwrap();
    // A third of linear white is sRGB 156.
    assert_eq!(levels[1..], [[156, 156, 156, 255]]);
}

#[test]
fn a_bad_image_is_refused_with_its_cause() {
    let big = vec![0; 65 * 4];
    for (image, message) in [
        (Image::color([0, 4], &[]), "image: `size` is 0, but must be from 1 to 64"),
        (Image::color([2, 1], &[0; 6]), "image: has 6 bytes, but RGBA pixels of its size take 8"),
        (
            Image::color([65, 1], &big),
            "too many texels on a texture's side: 65, and the limit is 64",
        ),
        (
            Image::color([1, 3], &[0; 12]).with_alpha(Alpha::Separate),
            "image: is 3 pixels high, but separate alpha needs two equal halves",
        ),
    ] {
        assert_eq!(levels(&image).unwrap_err().to_string(), message);
    }
}
