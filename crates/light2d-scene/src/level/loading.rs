//! Adds a level that has been read to its scene.

use std::{
    collections::{BTreeMap, HashMap},
    path::Path,
    sync::Arc,
};

use anyhow::{Context, Result};
use glam::DVec2;
use light2d_core::{Color, ColorSpace, Instance, Material, Sprite, Sun, Tile};
use light2d_level::Content;

use super::{LevelObject, Plan, painter::Painter};
use crate::{Scene, batches::Batch, format, images::Loader, load::Setting};

/// The ambient light of a level that has lights and says none, in sRGB: that of a moonlit night.
const NIGHT: [u8; 4] = [0x58, 0x5e, 0x7c, 0xff];
/// The share of daylight that comes from the sun, where art has normals to show it.
const SUNLIGHT: f32 = 0.55;

impl Plan {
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
