//! Versions, messages, colours and cameras

use std::ffi::c_char;

use light2d_core as core;

use crate::{
    pointers::{In, Out},
    records::{Camera, Color, Mirror, Vec2},
    status::{Result, Status, check_finite, guard, message},
};

/// The version of the library, such as `0.1.0`. It lasts for good.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The message of the last call on this thread that did not return `LIGHT2D_OK`. It lasts until the next such call.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_last_error() -> *const c_char {
    message()
}

/// The linear colour that an sRGB code such as `0xffc070` stands for.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_hex(code: u32) -> Color {
    Color::from_core(&core::Color::hex(code))
}

/// The linear colour of a body that glows at a temperature in kelvins: 1900 for a candle, and 6500 for daylight.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_kelvin(temperature: f32) -> Color {
    Color::from_core(&core::Color::kelvin(temperature))
}

/// Takes points of the world to pixels, which count from the top left of the viewport.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_world_to_pixel(
    camera: In<Camera>,
    points: In<Vec2>,
    count: usize,
    pixels: Out<Vec2>,
) -> Status {
    guard(|| {
        map_points(camera, (points, count), pixels, |camera, point| camera.world_to_pixel(point))
    })
}

/// The way back, as for the place of the mouse.
#[unsafe(no_mangle)]
pub extern "C" fn light2d_pixel_to_world(
    camera: In<Camera>,
    pixels: In<Vec2>,
    count: usize,
    points: Out<Vec2>,
) -> Status {
    guard(|| {
        map_points(camera, (pixels, count), points, |camera, pixel| camera.pixel_to_world(pixel))
    })
}

/// The two arrays may be one.
fn map_points(
    camera: In<Camera>,
    (points, count): (In<Vec2>, usize),
    out: Out<Vec2>,
    map: fn(&core::Camera, [f32; 2]) -> [f32; 2],
) -> Result {
    let camera = camera.get("camera")?.to_core()?;
    let mapped: Vec<_> =
        points.slice(count, "the points")?.iter().map(|it| map(&camera, [it.x, it.y])).collect();
    check_finite("the camera or a point", mapped.as_flattened())?;
    out.fill(count, "the place for the points", mapped.iter().map(Vec2::from_core))
}
