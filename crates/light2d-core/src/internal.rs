//! What light2d's own crates share. It is no part of the API, so they pin each other's version.

use core::ops::{Range, RangeInclusive};

use glam::DAffine2;

use crate::{
    ColorSpace, Error, Features, Frame, Image, Item, Light, Material, Tile, error::check,
    layout::FeatureFlags, limits::MAX_SIDE, passes::Program, texture,
};
pub use crate::{
    error::check_limit,
    frame::steps::{StepWriter, WorkingTexture},
    id_map::IdMap,
    layout::bindings::{Bindings, Plane},
    occluder::{outline_of_paths, solid_tiles},
    passes::{MOST_TIMED_FRAMES, Pass, Primitives, Timed, Twin},
    pool::Pool,
    scene::{Parent, Transfer},
    shader::{glsl_template, include_bits, wgsl_template},
    shadow::Executor,
    tilemap::animation_of,
};

/// The features of some [`include_bits`].
pub fn features_from_bits(bits: u32) -> Features {
    Features(FeatureFlags::from_bits_retain(bits))
}

/// As [`Features::of_material`], for one whose maps a host's shader reads.
pub fn host_features(material: &Material, color_space: ColorSpace) -> Features {
    Features(Features::of_material(material, color_space).0 & FeatureFlags::OF_SURFACES)
}

/// Whether a light flickers or pulses.
#[inline]
pub fn changes_with_time(light: &Light) -> bool {
    light.changes_with_time()
}

/// As `Frame::with_threads`, on a host's own threads.
pub fn frame_with_executor(executor: Executor) -> Frame {
    Frame::with_executor(executor)
}

/// Adds steps to a finished frame, so that a test can try the back ends on a pass of its own.
pub fn add_steps(
    frame: &mut Frame,
    write: impl FnOnce(&mut StepWriter<'_>) -> Result<(), Error>,
) -> Result<(), Error> {
    frame.write_steps(write)
}

/// Of the programs that a back end has, each with whether it is compiled yet, picks the one to draw
/// with in place of `wanted`. One that is ready comes before one that is not, and then the leanest.
pub fn choose_program(
    wanted: Program,
    known: impl Iterator<Item = (Program, bool)>,
) -> Option<(Program, bool)> {
    let covering = known.filter(|(program, _)| program.covers(wanted));
    covering.min_by_key(|&(program, is_ready)| (!is_ready, program.feature_count(), program))
}

/// Those of a back end's copies of a frame's draws that are in one part, or all of them. Parts come in order.
pub fn draws_in<T>(
    part: Option<usize>,
    draws: &[T],
    part_of: impl Fn(&T) -> usize,
) -> Range<usize> {
    let Some(part) = part else { return 0..draws.len() };
    draws.partition_point(|it| part_of(it) < part)..draws.partition_point(|it| part_of(it) <= part)
}

/// Refuses a frame from which the device of this name would drop lights.
///
/// Mesa's software drivers allow a pixel 65,535 steps of loops, and a light takes up to 1¼.
pub fn check_device(frame: &Frame, name: &str) -> Result<(), Error> {
    let limit = if name.contains("llvmpipe") { 50_000 } else { u64::MAX };
    check_limit("lights in one tile for llvmpipe", frame.most_lights().into(), limit)
}

/// The size of an image's picture, once the image is known to be whole.
pub fn checked_size(image: &Image<'_>) -> Result<[u32; 2], Error> {
    image.checked_size(MAX_SIDE)
}

/// The pixel of a whole image at `index`, in reading order, with straight alpha.
#[inline]
pub fn pixel(image: &Image<'_>, index: usize) -> [u8; 4] {
    image.pixel(index)
}

/// Refuses a region that is empty, or is not inside an image of this size.
pub fn check_region(region: [u32; 4], size: [u32; 2]) -> Result<(), Error> {
    Ok(texture::check_region(region, size).map_err(|problem| problem.of(Item::Image))?)
}

/// Refuses a setting for an image that is out of its range.
pub fn check_setting(
    field: &'static str,
    value: f32,
    range: RangeInclusive<f32>,
) -> Result<(), Error> {
    Ok(check(field, &[value], range).map_err(|problem| problem.of(Item::Image))?)
}

/// The transform from a tile's picture to the rectangle that it is drawn in. Both run from 0 to 1.
pub fn flips(tile: Tile) -> DAffine2 {
    tile.flips()
}
