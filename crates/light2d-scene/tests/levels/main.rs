//! Levels and sheets, which are read from memory through a callback and drawn by the CPU renderer.

mod any_bits;
mod damage;
mod files;
mod ldtk;
mod lights;
mod normals;
mod sheets;
mod solids;
mod tiled;

use std::{
    collections::BTreeMap,
    io::{Cursor, ErrorKind},
    path::{Path, PathBuf},
};

use image::{ImageFormat, RgbaImage};
use light2d_core::{Frame, Probe, Sight, cpu};
use light2d_scene::{Error, Images, ReadOptions, Scene, SceneFile};
use serde_json::{Value, json};

/// A set of 4 × 2 tiles of 8 × 8, in which no two texels are alike.
const SET: &str = r#"<tileset firstgid="1" name="set" tilewidth="8" tileheight="8"><image source="set.png" width="32" height="16"/>"#;

#[derive(Clone)]
struct Folder(BTreeMap<PathBuf, Vec<u8>>);

struct Loaded {
    scene: Scene,
    warnings: Vec<String>,
    renderer: cpu::Renderer,
}

/// An opaque image whose red and green are each texel's place.
fn marked(width: u32, height: u32) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| {
        [(7 * x) as u8, (7 * y) as u8, width as u8, 255].into()
    })
}

impl Folder {
    fn new() -> Self {
        Self(BTreeMap::new()).with_image("set.png", &marked(32, 16))
    }

    fn with(mut self, name: &str, text: impl ToString) -> Self {
        self.0.insert(name.into(), text.to_string().into());
        self
    }

    fn with_image(mut self, name: &str, image: &RgbaImage) -> Self {
        let mut png = Cursor::new(Vec::new());
        image.write_to(&mut png, ImageFormat::Png).unwrap();
        self.0.insert(name.into(), png.into_inner());
        self
    }

    /// With `map.tmx`: 6 × 4 cells of 8 pixels, where `tiles` are the details of the set's tiles.
    fn of_map(tiles: &str, layers: &str) -> Self {
        let map =
            r#"<map orientation="orthogonal" width="6" height="4" tilewidth="8" tileheight="8">"#;
        Self::new().with("map.tmx", format!("{map}{SET}{tiles}</tileset>{layers}</map>"))
    }

    /// Changes one of its texts.
    #[track_caller]
    fn replacing(self, name: &str, old: &str, new: &str) -> Self {
        let text = String::from_utf8(self.0[Path::new(name)].clone()).unwrap();
        assert!(text.contains(old), "{old}");
        self.with(name, text.replacen(old, new, 1))
    }

    fn callback(&self) -> impl FnMut(&Path) -> std::io::Result<Vec<u8>> {
        |path| self.0.get(path).cloned().ok_or(ErrorKind::NotFound.into())
    }

    fn read(&self, name: &str) -> Result<SceneFile, Error> {
        SceneFile::read_with(name, ReadOptions::new().with_files(&mut self.callback()))
    }

    #[track_caller]
    fn load(&self, name: &str) -> Loaded {
        Loaded::new(self.read(name).unwrap()).unwrap()
    }

    #[track_caller]
    fn unlit(&self, name: &str) -> RgbaImage {
        Loaded::new(self.read(name).unwrap().unlit()).unwrap().picture()
    }

    /// Lights one of its levels from a scene file that has these keys in its `level`.
    fn lit_by(self, name: &str, mut keys: Value) -> Self {
        keys["file"] = name.into();
        self.with("scene.json", json!({ "version": 1, "level": keys }))
    }

    #[track_caller]
    fn refuses(&self, name: &str, parts: &[&str]) {
        let message = self.read(name).and_then(Loaded::new).err().expect("it loads").to_string();
        assert!(
            message.starts_with(name) && parts.iter().all(|it| message.contains(it)),
            "{message}"
        );
    }
}

impl Loaded {
    fn new(file: SceneFile) -> Result<Self, Error> {
        let mut renderer = cpu::Renderer::new();
        let scene = file.load(&mut Images::new(), |image| renderer.create_texture(image))?;
        Ok(Self { warnings: file.warnings().chain(scene.warnings()).collect(), scene, renderer })
    }

    fn picture(&self) -> RgbaImage {
        let (scene, mut frame) = (&self.scene, Frame::new());
        frame.build(&scene.camera, &scene.lighting(), |canvas| scene.draw(canvas)).unwrap();
        assert_eq!(frame.skipped(), []);
        let [width, height] = frame.size_in_pixels();
        RgbaImage::from_raw(
            width,
            height,
            self.renderer.render_srgba8(&frame, scene.background).unwrap(),
        )
        .unwrap()
    }

    fn is_open(&self, from: [f32; 2], to: [f32; 2]) -> bool {
        Probe::new(&self.scene.lighting()).line_of_sight(&Sight::new(from, to))
    }

    fn warns(&self, of: &str) -> usize {
        self.warnings.iter().filter(|it| it.contains(of)).count()
    }
}

/// A layer of 6 × 4 cells, of which those after the given ones are empty. `inside` may be its properties.
fn layer(attributes: &str, inside: &str, ids: &[u32]) -> String {
    let ids: Vec<_> = (0..24).map(|it| ids.get(it).unwrap_or(&0).to_string()).collect();
    format!(
        r#"<layer width="6" height="4" {attributes}>{inside}<data encoding="csv">{}</data></layer>"#,
        ids.join(",")
    )
}

/// Properties from their names, their types and their values.
fn properties(list: &[(&str, &str, &str)]) -> String {
    let property = |(name, kind, value): &(&str, &str, &str)| {
        format!(r#"<property name="{name}" type="{kind}" value="{value}"/>"#)
    };
    format!("<properties>{}</properties>", list.iter().map(property).collect::<String>())
}

#[track_caller]
fn assert_alike(actual: &RgbaImage, expected: &RgbaImage, steps: u8) {
    assert_eq!(actual.dimensions(), expected.dimensions());
    let is_off = |&(x, y, pixel): &(u32, u32, &image::Rgba<u8>)| {
        pixel.0.iter().zip(expected[(x, y)].0).any(|(one, other)| one.abs_diff(other) > steps)
    };
    if let Some((x, y, pixel)) = actual.enumerate_pixels().find(is_off) {
        panic!("the pixel at {x}, {y} is {pixel:?}, and not {:?}", expected[(x, y)]);
    }
}
