//! Lights a level of Tiled's or LDtk's.
//!
//! ```text
//!                     as the file is read                              as it is loaded
//!     light2d_level::Level ─┬─ parts, keys ─ planner ─┬─ art ───────── painter ─┐
//!     the scene's `level` ──┘                         ├─ lights ────────────────┼─ loading ─ Scene
//!                                                     └─ solids ────────────────┘
//! ```

mod art;
mod keys;
mod lights;
mod loading;
mod names;
mod painter;
mod parts;
mod placing;
mod planner;
mod settings;
mod solids;
mod vocabulary;

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result};
use art::Art;
use keys::Keys;
use light2d_level::{Editor, Level, Options};
use lights::Lights;
pub use names::LevelObject;
pub(crate) use names::Names;
use parts::{Parts, Skipped};
use planner::Planner;
use solids::Solids;

use crate::{
    ReadOptions,
    decode::measure,
    files::{Fetcher, folder_of},
    format, warnings,
};

pub(crate) fn has_extension(path: &Path) -> bool {
    Editor::of_path(path).is_some()
}

pub(crate) fn is_level(text: &str) -> bool {
    Editor::of_text(text).is_some()
}

impl light2d_level::Files for Fetcher<'_> {
    fn read(&mut self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        self.bytes(path, most)
    }

    fn image_size(&mut self, path: &Path) -> Option<[u32; 2]> {
        self.fetch(path).then(|| measure(&self.files, path).ok())?
    }
}

/// A level, and all that is to be made of it.
#[derive(Debug)]
pub(crate) struct Plan {
    path: PathBuf,
    level: Level,
    art: Art,
    lights: Lights,
    solids: Solids,
    skipped: Skipped,
    has_normals: bool,
    has_parallax: bool,
    /// Whether nothing lights it, so that it is shown by day.
    needs_daylight: bool,
    is_unlit: bool,
}

impl Plan {
    /// Reads the level that the scene at `scene_path` names, and fills in that scene's settings.
    pub fn new(
        file: format::Level,
        scene: &mut format::Scene,
        scene_path: &Path,
        options: &ReadOptions<'_>,
        fetcher: &mut Fetcher<'_>,
    ) -> Result<Self> {
        let (folder, path) =
            (Arc::<Path>::from(folder_of(scene_path)), folder_of(scene_path).join(&file.file.0));
        let project = file
            .project
            .as_ref()
            .map(|it| folder.join(&it.0))
            .or_else(|| nearest_project(&path).filter(|_| fetcher.is_on_disk()));
        let choice = Options {
            name: options.level.clone().or(file.name.clone()),
            depth: options.depth.or(file.depth),
            project,
        };
        let mut level = light2d_level::read(&path, &choice, fetcher)?;
        let mut skipped = Skipped(std::mem::take(&mut level.skipped));

        let has_parallax = !options.is_overview || scene.camera.center.is_some();
        let (of_scene, of_art) =
            Keys::of_map(&level.properties, &mut |what| skipped.add(what, || "the level".into()));
        settings::fill_in(scene, &level, of_scene, &mut skipped)?;
        let parts = Parts::new(&level, of_art, &file, &folder, &mut skipped)?;
        let mut planner = Planner::new(&parts, &mut skipped);
        let planned = level
            .layers
            .iter()
            .enumerate()
            .try_for_each(|(index, layer)| planner.add_layer(index, layer));
        planned.with_context(|| path.display().to_string())?;
        let Planner { mut art, lights, solids, .. } = planner;

        let has_normals = art.complete(&level, fetcher, options.generates_normals);
        // Art with no normal map then matches the art beside it.
        scene.flat_normals.get_or_insert(has_normals);
        let has_own_light = scene.lights.as_ref().is_some_and(|it| !it.is_empty())
            || !scene.suns.is_empty()
            || scene.ambient.is_some()
            || scene.bounce().is_some();
        let needs_daylight = lights.is_empty() && !has_own_light;
        Ok(Self {
            path,
            level,
            art,
            lights,
            solids,
            skipped,
            has_normals,
            has_parallax,
            needs_daylight,
            is_unlit: false,
        })
    }

    pub fn image_paths(&self) -> impl Iterator<Item = PathBuf> {
        let maps = self.art.materials.iter().flat_map(|it| it.0.images());
        maps.chain(self.lights.cookies().map(|it| &it.texture)).map(|it| it.0.clone())
    }

    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let daylight = "it has no lights, so it is shown by day: place objects or entities of the class `light`";
        let lines = self
            .skipped
            .0
            .iter()
            .map(|(what, place)| format!("{place}: {what}"))
            .chain(self.needs_daylight.then(|| daylight.into()));
        let colors =
            self.lights.colors().filter_map(|(place, color)| warnings::of_color(place, color));
        let dark = self
            .lights
            .without_reach()
            .map(|it| format!("{it}: its `radius` is 0, so it gives no light"));
        lines.chain(colors).chain(dark).map(|line| format!("{}: {line}", self.path.display()))
    }

    /// The keys of each of its lights.
    pub fn light_files(&self) -> impl Iterator<Item = &format::Light> {
        self.lights.files()
    }

    pub fn sun_files(&self) -> impl Iterator<Item = &format::Sun> {
        self.lights.sun_files()
    }

    pub fn remove_lighting(&mut self) {
        self.art.materials.iter_mut().for_each(|it| it.0.remove_lighting());
        (self.lights, self.solids) = (Lights::new(0.0), Solids::new(0.0));
        (self.needs_daylight, self.is_unlit) = (false, true);
    }
}

/// The Tiled project in a map's folder, or in the nearest one above. A map does not say which project it belongs to.
fn nearest_project(map: &Path) -> Option<PathBuf> {
    let map =
        std::path::absolute(map).ok().filter(|it| Editor::of_path(it) != Some(Editor::Ldtk))?;
    map.ancestors().skip(1).find_map(|folder| {
        let files = fs::read_dir(folder).ok()?.filter_map(|it| Some(it.ok()?.path()));
        files.filter(|it| it.extension().is_some_and(|it| it == "tiled-project")).min()
    })
}
