//! Scene files, and the library's values that they stand for.

pub(crate) mod format;
mod lights;
mod occluders;
mod read;
mod sprites;

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
pub use format::SceneFile;
use glam::{DAffine2, DVec2};
use image::RgbaImage;
use light2d::{
    Camera, Color, ColorSpace, Error, Frame, Invalid, Item, Light, Lighting, OccluderSet, Problem,
    Sun,
};
use sprites::{Images, Shape};

use crate::offscreen::Offscreen;

/// 8192 × 8192, which is 1 GiB to the CPU renderer.
const MAX_PIXELS: u64 = 1 << 26;

/// Sets each named field of a library value that the file gives.
macro_rules! set_given {
    ($value:expr, $file:expr; $($field:ident),*) => {
        $(if let Some(given) = $file.$field { $value.$field = given.into(); })*
    };
}
use set_given;

/// A scene that is ready to draw, moved so that the camera is on the origin.
#[derive(Debug)]
pub struct Scene {
    /// What sprites are drawn over.
    pub background: Color,
    /// The lights.
    pub lights: Vec<Light>,
    camera: Camera,
    color_space: ColorSpace,
    ambient: Color,
    suns: Vec<Sun>,
    occluders: OccluderSet,
    shapes: Vec<Shape>,
    is_cocos: bool,
}

/// What every part of a file is read against.
struct Setting {
    origin: DVec2,
    y_down: bool,
    color_space: ColorSpace,
    is_cocos: bool,
}

impl Setting {
    fn point(&self, point: impl Into<DVec2>) -> [f32; 2] {
        (point.into() - self.origin).as_vec2().into()
    }

    fn transform(&self, transform: DAffine2) -> [f32; 6] {
        (DAffine2::from_translation(-self.origin) * transform).as_affine2().to_cols_array()
    }

    fn color(&self, color: Option<format::Color>, default: Color) -> Color {
        color.map_or(default, |color| color.in_space(self.color_space))
    }
}

/// Turns by `rotation`, moves to `position`, and then applies `transform`.
fn placement(
    position: format::Point,
    rotation: format::Degrees,
    transform: Option<[f64; 6]>,
) -> DAffine2 {
    let parent =
        transform.map_or(DAffine2::IDENTITY, |columns| DAffine2::from_cols_array(&columns));
    parent * DAffine2::from_angle_translation(rotation.0.to_radians(), position.into())
}

impl Scene {
    /// Reads the images that `file` names, relative to `folder`, into textures on `device`.
    pub fn new(file: &SceneFile, folder: &Path, device: &mut dyn Offscreen) -> Result<Self> {
        let [width, height] = file.size;
        ensure!(
            u64::from(width) * u64::from(height) <= MAX_PIXELS,
            "`size` is {width} × {height}, but a picture may have at most {MAX_PIXELS} pixels"
        );
        ensure!(
            !file.size.contains(&0),
            "`size` is {width} × {height}, but a picture needs pixels"
        );
        let is_cocos = file.cocos.is_some();
        let replaced =
            file.lights.is_some() || file.ambient.is_some() || file.color_space.is_some();
        ensure!(
            !(is_cocos && replaced),
            "`cocos` stands in place of `lights`, `ambient` and `color_space`: remove it or them"
        );
        let color_space = if is_cocos {
            ColorSpace::Gamma
        } else {
            file.color_space.map(Into::into).unwrap_or_default()
        };
        let (origin, y_down) = (file.camera.center.into(), file.camera.y_down);
        let setting = Setting { origin, y_down, color_space, is_cocos };

        let mut camera =
            Camera::new(file.size).with_rotation(file.camera.rotation.into()).with_y_down(y_down);
        set_given!(camera, file.camera; zoom, pixel_ratio);
        let (lights, ambient) = match &file.cocos {
            Some(cocos) => {
                let block = setting.cocos(cocos);
                (vec![block.light()], block.ambient())
            }
            None => (
                file.lights.iter().flatten().map(|light| setting.light(light)).collect(),
                setting.color(file.ambient, Color::BLACK),
            ),
        };
        let background =
            <[f32; 4]>::from(setting.color(file.background, Color::BLACK).with_alpha(1.0));

        let mut images = Images::new(folder, color_space);
        let shapes = each("sprites", &file.sprites, |it| setting.shape(it, &mut images, device))?;
        let occluders = each("occluders", &file.occluders, |occluder| {
            setting.occluder(occluder, &file.sprites, &shapes, &mut images)
        })?;
        let mut scene = Self {
            background: background.map(|channel| channel.clamp(0.0, 1.0)).into(),
            lights,
            camera,
            color_space,
            ambient,
            suns: file.suns.iter().map(|sun| setting.sun(sun)).collect(),
            occluders: OccluderSet::default(),
            shapes,
            is_cocos,
        };
        scene.occluders = OccluderSet::new(occluders).map_err(|error| scene.explain(error))?;
        Ok(scene)
    }

    /// Builds the scene's frame. Whatever the library would skip is an error here.
    pub fn build(&self, frame: &mut Frame) -> Result<()> {
        let lighting = Lighting::new(&self.lights)
            .with_suns(&self.suns)
            .with_ambient(self.ambient)
            .with_fixed_occluders(&self.occluders)
            .with_color_space(self.color_space);
        frame
            .build(&self.camera, &lighting, |canvas| {
                self.shapes.iter().for_each(|it| it.draw(canvas));
            })
            .and_then(|()| frame.skipped().first().map_or(Ok(()), |&invalid| Err(invalid.into())))
            .map_err(|error| self.explain(error))
    }

    /// Draws the scene.
    pub fn render(&self, device: &mut dyn Offscreen) -> Result<RgbaImage> {
        let mut frame = Frame::new();
        self.build(&mut frame)?;
        device.picture(&frame, self.background)
    }

    /// Puts a library's error in the file's terms.
    fn explain(&self, error: Error) -> anyhow::Error {
        let Error::Invalid(Invalid { item, problem, .. }) = error else { return error.into() };
        let shape = |is_mesh: bool, number: usize| {
            let of_kind = |&index: &usize| matches!(self.shapes[index], Shape::Mesh(_)) == is_mesh;
            (0..self.shapes.len()).filter(of_kind).nth(number).unwrap_or(number)
        };
        let place = match (item, problem) {
            (Item::Light(_) | Item::Lighting, _) if self.is_cocos => "cocos, as a light".into(),
            (Item::Light(index), _) => format!("lights[{index}]"),
            (Item::Sun(index), _) => format!("suns[{index}]"),
            (Item::Occluder(index), _) => format!("occluders[{index}]"),
            (Item::Sprite(number), _) => format!("sprites[{}]", shape(false, number)),
            (Item::Mesh(number), _) => format!("sprites[{}].mesh", shape(true, number)),
            (Item::Lighting, _) | (_, Problem::OutOfRange { field: "size_in_pixels", .. }) => {
                return anyhow!(in_file_units(problem));
            }
            (item, _) => item.to_string(),
        };
        anyhow!(in_file_units(problem)).context(place)
    }
}

fn in_file_units(problem: Problem) -> Problem {
    let Problem::OutOfRange { field, value, min, max } = problem else { return problem };
    match field {
        "size_in_pixels" => Problem::OutOfRange { field: "size", value, min, max },
        "elevation" | "source_angle" | "cone.inner" | "cone.outer" => {
            let [value, min, max] =
                [value, min, max].map(|it| (it.to_degrees() * 1e3).round() / 1e3);
            Problem::OutOfRange { field, value, min, max }
        }
        _ => problem,
    }
}

/// Converts each entry of the list under `key`, and names the one that fails.
fn each<T, U>(key: &str, list: &[T], mut convert: impl FnMut(&T) -> Result<U>) -> Result<Vec<U>> {
    let named = |(index, entry)| convert(entry).with_context(|| format!("{key}[{index}]"));
    list.iter().enumerate().map(named).collect()
}
