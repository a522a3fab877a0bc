//! The scene or the level that a command works on, and the part of it that is shown.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use glam::{DVec2, UVec2, Vec2};
use light2d::{
    limits::{MAX_PIXMAP_PIXELS, MAX_SIDE},
    scene::{ReadOptions, Scene, SceneFile, pieces::scene_beside},
};
use light2d_offscreen::{Offscreen, scene};

use crate::warnings;

/// What to read.
#[derive(Debug, clap::Args)]
pub struct Source {
    /// A scene in JSON, a Tiled map (.tmx, .tmj) or an LDtk project (.ldtk)
    pub scene: PathBuf,
    /// One level or one world of an LDtk project, in place of its first world
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// The depth of the levels to take from an LDtk world
    #[arg(long, allow_negative_numbers = true)]
    depth: Option<i32>,
    /// Generate normal maps for art that has none
    #[arg(long)]
    generate_normals: bool,
}

impl Source {
    /// Reads it. An overview leaves out a level's parallax.
    pub fn read(&self, is_overview: bool) -> Result<SceneFile> {
        let mut options = ReadOptions::new()
            .with_generated_normals(self.generate_normals)
            .with_overview(is_overview);
        options = self.level.iter().fold(options, ReadOptions::with_level);
        options = self.depth.into_iter().fold(options, ReadOptions::with_depth);
        Ok(SceneFile::read_with(&self.scene, options)?)
    }

    /// Loads it around its camera, and prints its warnings.
    pub fn load(&self, file: SceneFile, device: &mut dyn Offscreen) -> Result<Scene> {
        let edited = scene_beside(&self.scene);
        let advice = || {
            format!(
                "what the editor has saved for this level is in {}: name that file to have it",
                edited.display()
            )
        };
        warnings::print(file.warnings().chain((edited.exists() && self.is_level()).then(advice)));
        let scene = scene::load(file, device)?;
        warnings::print(
            scene.warnings().into_iter().map(|it| format!("{}: {it}", self.scene.display())),
        );
        Ok(scene)
    }

    /// Whether it is a level, which has no view of its own.
    pub fn is_level(&self) -> bool {
        // A pipe could be read only once, and is a scene.
        self.scene.is_file() && SceneFile::is_level(&self.scene)
    }
}

/// What to show.
#[derive(Debug, clap::Args)]
pub struct View {
    /// The part of the world to show, from its least x and y. Without this, it is the scene's view or the whole level
    #[arg(long, value_name = "X,Y,WIDTH,HEIGHT", value_parser = rectangle, allow_hyphen_values = true)]
    pub view: Option<[f64; 4]>,
    /// Multiplies the pixels along each side, which for a level are one for each texel
    #[arg(long, default_value_t = 1.0)]
    scale: f64,
}

impl View {
    /// Points a scene's camera. Of a `level` it shows all, or as much of the middle as fits in `most` pixels.
    pub fn apply(&self, scene: &mut Scene, is_level: bool, most: Option<UVec2>) -> Result<()> {
        ensure!(
            self.scale > 0.0 && self.scale.is_finite(),
            "--scale is {}, but must be above 0",
            self.scale
        );
        let origin = DVec2::from(scene.origin());
        let asked = self
            .view
            .map(|[x, y, width, height]| [DVec2::new(x, y) - origin, DVec2::new(width, height)]);
        let whole = scene
            .level_bounds()
            .filter(|_| is_level)
            .map(|it| it.map(|corner| Vec2::from(corner).as_dvec2()));
        let (camera, part) =
            (&mut scene.camera, asked.or(whole.map(|[min, max]| [min, max - min])));
        if part.is_none() && self.scale == 1.0 {
            return Ok(());
        }
        let own = UVec2::from(camera.size_in_pixels).as_dvec2() * self.scale;
        camera.zoom *= self.scale as f32;
        let density = f64::from(camera.zoom * camera.pixel_ratio);
        let wanted = part.map_or(own, |[_, size]| size * density).round().max(DVec2::ONE);
        let size = most
            .filter(|_| asked.is_none() && whole.is_some())
            .map_or(wanted, |it| wanted.min(it.as_dvec2()));
        ensure!(
            size.max_element() <= MAX_SIDE.into()
                && size.element_product() <= MAX_PIXMAP_PIXELS as f64,
            "the picture would be {} × {}, but may have at most {MAX_SIDE} pixels a side and {MAX_PIXMAP_PIXELS} in all: \
             shrink it with --scale, or choose a part with --view",
            size.x,
            size.y
        );
        camera.size_in_pixels = size.as_uvec2().into();
        if let Some([start, _]) = part {
            // Texels stay on whole pixels.
            camera.center =
                (start + (((wanted - size) / 2.0).round() + size / 2.0) / density).as_vec2().into();
        }
        Ok(())
    }
}

pub fn rectangle(text: &str) -> Result<[f64; 4]> {
    let numbers = text.split(',').map(|it| it.trim().parse()).collect::<Result<Vec<f64>, _>>()?;
    let numbers = <[f64; 4]>::try_from(numbers).ok().context("expected four numbers")?;
    ensure!(
        numbers.iter().all(|it| it.is_finite()) && numbers[2..].iter().all(|&it| it > 0.0),
        "expected a width and a height above 0"
    );
    Ok(numbers)
}
