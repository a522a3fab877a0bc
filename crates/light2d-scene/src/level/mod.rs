//! Lights a level of Tiled's or LDtk's.
//!
//! ```text
//!     light2d_level::Level ─┬─ parts, keys ─ planner ─┬─ art ──── painter ─┐
//!     the scene's `level` ──┘                         ├─ lights ───────────┼─ Scene
//!                                                     └─ solids ───────────┘
//!     └──────────────── as the file is read ───────────────┘└─ as it is loaded ─┘
//! ```

mod art;
mod keys;
mod lights;
mod names;
mod painter;
mod parts;
mod placing;
mod planner;
mod settings;
mod solids;
mod vocabulary;

use std::{
    collections::{BTreeMap, HashMap},
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result};
use art::Art;
use glam::DVec2;
use keys::Keys;
use light2d_core::{Color, ColorSpace, Instance, Material, Sprite, Sun, Tile};
use light2d_level::{Content, Editor, Level, Options};
use lights::Lights;
pub use names::LevelObject;
pub(crate) use names::Names;
use painter::Painter;
use parts::{Parts, Skipped};
use planner::Planner;
use solids::Solids;

use crate::{
    ReadOptions, Scene,
    batches::Batch,
    decode::measure,
    files::{Fetcher, folder_of},
    format,
    images::Loader,
    load::Setting,
    warnings,
};

/// The ambient light of a level that has lights and says none, in sRGB: that of a moonlit night.
const NIGHT: [u8; 4] = [0x58, 0x5e, 0x7c, 0xff];
/// The share of daylight that comes from the sun, where art has normals to show it.
const SUNLIGHT: f32 = 0.55;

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
            || scene.bounce.is_some();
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
        lines.chain(colors).map(|line| format!("{}: {line}", self.path.display()))
    }

    pub fn are_lights_baked(&self) -> impl Iterator<Item = bool> {
        self.lights.files().map(format::Light::is_baked)
    }

    pub fn are_suns_baked(&self) -> impl Iterator<Item = bool> {
        self.lights.sun_files().map(format::Sun::is_baked)
    }

    pub fn remove_lighting(&mut self) {
        self.art.materials.iter_mut().for_each(|it| it.0.remove_lighting());
        (self.lights, self.solids) = (Lights::new(0.0), Solids::new(0.0));
        (self.needs_daylight, self.is_unlit) = (false, true);
    }

    /// Adds the level to the scene that was made of the rest of `file`.
    pub fn add_to(
        &self,
        scene: &mut Scene,
        file: &format::Scene,
        setting: &Setting,
        loader: &mut Loader<'_>,
        has_art: bool,
    ) -> Result<()> {
        // A level's paths are complete.
        loader.folder = Path::new("");
        if file.ambient.is_none() {
            scene.ambient = Color::from_srgba8(NIGHT, setting.color_space);
        }
        let mut add = || {
            self.add_lights(scene, setting, loader)?;
            self.solids.make(setting, |occluder, name| {
                let id = scene.fixed.insert(&occluder)?;
                scene.level.occluders.push((name.into(), id));
                scene.occluder_ids.push(id);
                scene.occluders.push(occluder);
                Ok(())
            })?;
            if has_art { self.add_art(scene, setting, loader) } else { Ok(()) }
        };
        add().with_context(|| self.path.display().to_string())?;
        if file.background.is_none() {
            self.add_background(scene, setting, has_art);
        }
        scene.level.bounds = Some(self.level.bounds.map(|it| setting.point(it)));
        scene.level.objects = self.objects(setting).collect();
        Ok(())
    }

    /// A map's background colour is often its sky or its floor, so light falls on it.
    fn add_background(&self, scene: &mut Scene, setting: &Setting, has_art: bool) {
        let space = setting.color_space;
        let own = self.level.background.map(|it| Color::from_srgba8(it, space).with_alpha(1.0));
        scene.background = if self.is_unlit && space == ColorSpace::Gamma {
            [0.0; 4].into()
        } else {
            own.unwrap_or(Color::BLACK)
        };
        let Some(color) = own.filter(|_| has_art && !self.is_unlit && !self.needs_daylight) else {
            return;
        };
        let (ambient, [min, max]) = (scene.ambient, self.level.bounds);
        scene.background = [color.r * ambient.r, color.g * ambient.g, color.b * ambient.b]
            .map(|it| it.clamp(0.0, 1.0))
            .into();
        let material = Material::new().with_flat_normals(setting.flat_normals);
        let backdrop = Sprite::new(material, setting.point(min))
            .with_anchor([0.0; 2])
            .with_size((max - min).as_vec2());
        scene
            .batches
            .insert(0, Batch::Sprites(backdrop.with_color(color), vec![Instance::new([0.0; 2])]));
        scene
            .level
            .layers
            .iter_mut()
            .for_each(|(_, batches)| *batches = batches.start + 1..batches.end + 1);
    }

    fn add_lights(
        &self,
        scene: &mut Scene,
        setting: &Setting,
        loader: &mut Loader<'_>,
    ) -> Result<()> {
        scene.level.first_light = scene.lights.len();
        // The lights of one kind of tile share their place.
        let mut places = HashMap::new();
        for (light, name, place) in self.lights.lights(setting, loader)? {
            if let Some(name) = name {
                scene.light_names.entry(name.into()).or_insert(scene.lights.len());
            }
            scene
                .level
                .light_places
                .push(Arc::clone(places.entry(place).or_insert_with(|| place.into())));
            scene.lights.push(light);
        }
        scene.suns.extend(self.lights.suns(setting)?);
        Ok(())
    }

    fn add_art(&self, scene: &mut Scene, setting: &Setting, loader: &mut Loader<'_>) -> Result<()> {
        let mut painter = Painter::new(&self.level, &self.art, setting, loader)?;
        for (index, drawing) in &self.art.drawings {
            let (layer, first) = (&self.level.layers[*index], painter.batches.len());
            let parallax = if self.has_parallax { layer.parallax } else { DVec2::ONE };
            painter.paint(layer, drawing, parallax, loader).with_context(|| layer.place())?;
            scene.level.layers.push((layer.names.clone(), first..painter.batches.len()));
        }
        scene.batches.splice(..0, painter.batches);
        scene.silhouettes.extend(painter.silhouettes);

        scene.level.tiles =
            self.level.sets.iter().map(|it| (it.name.clone(), BTreeMap::new())).collect();
        let is_drawn = |number: usize| {
            self.art.palettes.iter().any(|it| it.get(number).is_some_and(Option::is_some))
        };
        for (number, kind) in
            self.level.kinds.iter().enumerate().filter(|it| it.1.turn == 0.0 && is_drawn(it.0))
        {
            scene.level.tiles[kind.set].1.extend(kind.id.map(|id| (id, Tile::new(number as u32))));
        }
        if self.needs_daylight {
            // What is flat keeps its own colour.
            let (sun, share) =
                (Sun::new(60f32.to_radians()), if self.has_normals { SUNLIGHT } else { 0.0 });
            scene.ambient = Color::rgb(1.0 - share, 1.0 - share, 1.0 - share);
            let intensity = share / sun.elevation.sin();
            scene.suns.extend(self.has_normals.then(|| sun.with_intensity(intensity)));
        }
        Ok(())
    }

    fn objects(&self, setting: &Setting) -> impl Iterator<Item = LevelObject> {
        self.level.layers.iter().flat_map(move |layer| {
            let objects =
                if let Content::Objects(objects) = &layer.content { &objects[..] } else { &[] };
            let described = objects.iter().filter(|it| {
                !it.name.is_empty() || !it.class.is_empty() || !it.properties.is_empty()
            });
            described.map(move |object| {
                let text = |value: &serde_json::Value| {
                    value.as_str().map_or_else(|| value.to_string(), Into::into)
                };
                // Of two properties with one name, the later counts.
                let properties: BTreeMap<_, _> =
                    object.properties.iter().map(|it| (it.name.clone(), text(&it.value))).collect();
                LevelObject {
                    name: object.name.clone(),
                    class: object.class.clone(),
                    position: setting.point(layer.to_level.transform_point2(object.position)),
                    size: object.size.as_vec2().into(),
                    properties: properties.into_iter().collect(),
                }
            })
        })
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
