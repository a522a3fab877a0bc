//! Small copies of images, for egui to draw.

use eframe::egui::{ColorImage, Context, TextureFilter, TextureHandle, TextureOptions};
use image::{ImageBuffer, Rgba, imageops};
use light2d::Image;

/// A texture of at most `most` texels a side.
pub(super) fn of(context: &Context, image: &Image<'_>, most: u32) -> TextureHandle {
    let [width, height] = image.size;
    let whole = ImageBuffer::<Rgba<u8>, _>::from_raw(width, height, image.rgba)
        .expect("it was decoded whole");
    let [width, height] = image.size.map(|side| (side * most / width.max(height).max(most)).max(1));
    let small = imageops::thumbnail(&whole, width, height);
    let pixels = ColorImage::from_rgba_unmultiplied([width as usize, height as usize], &small);
    context.load_texture(
        "thumbnail",
        pixels,
        TextureOptions { magnification: TextureFilter::Nearest, ..TextureOptions::LINEAR },
    )
}
