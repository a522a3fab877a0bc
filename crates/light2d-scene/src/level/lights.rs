//! A level's lights and suns.

use anyhow::{Context, Result, ensure};
use glam::{DAffine2, DMat2, DVec2};
use light2d_core::{Item, Light, Lighting, Probe, Sun};
use light2d_level::{Object, Shape};
use serde_json::{Map, Value, json};

use crate::{
    blame, format,
    images::Loader,
    json,
    limits::{Budget, MAX_ITEMS},
    load::Setting,
    values::Color,
};

/// How many cells a light reaches, and how wide its source is, unless it says.
const USUAL_RADIUS: f64 = 8.0;
const USUAL_SOURCE_RADIUS: f64 = 0.25;
/// The share of a cone's opening that is at full strength, if it gives only one of the two.
const USUAL_INNER_CONE: f64 = 0.6;

/// A light that may stand in many places, as that of a tile does.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lamp {
    kind: usize,
    /// Its position and its own axes, in the coordinates of whatever carries it.
    pose: DAffine2,
}

impl Lamp {
    /// Turned and mirrored about the middle of its object, as that object's picture is. `axes` are the picture's.
    pub fn carried(self, object: &Object, axes: DMat2) -> Self {
        let middle = object.to_layer.transform_point2(object.size / 2.0);
        let axes = DMat2::from_cols(
            axes.x_axis.normalize_or(DVec2::X),
            axes.y_axis.normalize_or(DVec2::Y),
        );
        let own = DAffine2::from_angle_translation(object.rotation, middle).inverse() * self.pose;
        Self { pose: DAffine2::from_mat2_translation(axes, middle) * own, ..self }
    }
}

#[derive(Debug)]
pub(super) struct Lights {
    /// Each with its place in the level.
    kinds: Vec<(format::Light, String)>,
    suns: Vec<(format::Sun, String)>,
    /// Their poses are in the level.
    placed: Vec<Lamp>,
    count: Budget,
    cell: f64,
}

impl Lights {
    pub fn new(cell: f64) -> Self {
        Self {
            kinds: Vec::new(),
            suns: Vec::new(),
            placed: Vec::new(),
            count: Budget::new("lights in its level", MAX_ITEMS as u64),
            cell,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.placed.is_empty() && self.suns.is_empty()
    }

    pub fn cookies(&self) -> impl Iterator<Item = &format::Cookie> {
        self.kinds.iter().flat_map(|it| &it.0.cookie)
    }

    /// The place of each kind of light and each sun, with its colour.
    pub fn colors(&self) -> impl Iterator<Item = (&str, Option<Color>)> {
        self.kinds
            .iter()
            .map(|it| (&*it.1, it.0.color))
            .chain(self.suns.iter().map(|it| (&*it.1, it.0.color)))
    }

    /// The place of each kind of light that reaches nothing, as an editor's new number would make it.
    pub fn without_reach(&self) -> impl Iterator<Item = &str> {
        let is_dark = |it: &format::Light| it.radius == 0.0 && it.polygon.is_none();
        self.kinds.iter().filter(move |it| is_dark(&it.0)).map(|it| &*it.1)
    }

    /// The keys of each light that has been placed.
    pub fn files(&self) -> impl Iterator<Item = &format::Light> {
        self.placed.iter().map(|lamp| &self.kinds[lamp.kind].0)
    }

    pub fn sun_files(&self) -> impl Iterator<Item = &format::Sun> {
        self.suns.iter().map(|it| &it.0)
    }

    /// The light that an object is. Its shape gives what the keys leave out.
    pub fn lamp(
        &mut self,
        keys: &Map<String, Value>,
        object: &Object,
        place: String,
    ) -> Result<Lamp> {
        let mut all = json!({
            "radius": USUAL_RADIUS * self.cell, "falloff": "smooth",
            "shadows": true, "source_radius": USUAL_SOURCE_RADIUS * self.cell, "keep_source_radius": true,
        });
        let mut pose = DAffine2::from_angle_translation(
            object.rotation,
            object.to_layer.transform_point2(object.size / 2.0),
        );
        let placed = |points: &[DVec2]| {
            Vec::from_iter(points.iter().map(|&it| object.to_layer.transform_point2(it)))
        };
        match &object.shape {
            // A smaller one is only a marker.
            Shape::Ellipse if object.size.max_element() > 2.0 * self.cell => {
                let half_axes = object.to_layer.matrix2 * DMat2::from_diagonal(object.size / 2.0);
                all["radius"] = half_axes.row(0).length().max(half_axes.row(1).length()).into();
            }
            Shape::Polygon(points) => {
                let points = placed(points);
                pose.translation = points.iter().sum::<DVec2>() / points.len().max(1) as f64;
                all["polygon"] = points
                    .iter()
                    .map(|&it| json!(pose.inverse().transform_point2(it).to_array()))
                    .collect();
            }
            Shape::Polyline(points) => {
                let points = placed(points);
                ensure!(
                    points.len() == 2,
                    "{place}: a light that is a line must have two points, but it has {}",
                    points.len()
                );
                pose = DAffine2::from_angle_translation(
                    (points[1] - points[0]).to_angle(),
                    points[0].midpoint(points[1]),
                );
                all["line"] = points[0].distance(points[1]).into();
            }
            _ => {}
        }
        if !object.name.is_empty() {
            all["name"] = object.name.as_str().into();
        }
        // LDtk gives a list of points that is left empty as one with none.
        keys.iter()
            .filter(|it| *it.1 != json!([]))
            .for_each(|(key, value)| all[key] = value.clone());
        complete(&mut all).with_context(|| place.clone())?;
        let light: format::Light = json::from_value(all).with_context(|| place.clone())?;
        pose.translation = pose.transform_point2(light.position.into());
        self.kinds.push((light, place));
        Ok(Lamp { kind: self.kinds.len() - 1, pose })
    }

    /// Puts a lamp into the level.
    pub fn place(&mut self, lamp: Lamp, to_level: DAffine2) -> Result<()> {
        self.count.spend(1)?;
        self.placed.push(Lamp { pose: to_level * lamp.pose, ..lamp });
        Ok(())
    }

    /// Adds the sun that an object is. Turning the object turns the sun.
    pub fn add_sun(
        &mut self,
        keys: &Map<String, Value>,
        object: &Object,
        place: String,
    ) -> Result<()> {
        let mut all = json!({ "direction": 60, "shadows": true, "source_angle": 3 });
        keys.iter().for_each(|(key, value)| all[key] = value.clone());
        let mut sun: format::Sun = json::from_value(all).with_context(|| place.clone())?;
        sun.direction.0 += object.rotation.to_degrees();
        self.suns.push((sun, place));
        Ok(())
    }

    /// Makes the lights, each with its name and its place in the level.
    pub fn lights(
        &self,
        setting: &Setting,
        loader: &mut Loader<'_>,
    ) -> Result<Vec<(Light, Option<&str>, &str)>> {
        let kind = |(file, place): &(format::Light, String)| {
            setting.light(file, loader).with_context(|| place.clone())
        };
        let kinds = self.kinds.iter().map(kind).collect::<Result<Vec<_>>>()?;
        let lights: Vec<_> = self
            .placed
            .iter()
            .map(|lamp| {
                let mut light = posed(kinds[lamp.kind].clone(), lamp.pose, setting);
                light.flicker = self.kinds[lamp.kind].0.flicker_at(lamp.pose.translation.into());
                light
            })
            .collect();
        let described = |lamp: &Lamp| &self.kinds[lamp.kind];
        check(Lighting::new(&lights), setting, |index| &described(&self.placed[index]).1)?;
        Ok(lights
            .into_iter()
            .zip(self.placed.iter().map(described))
            .map(|(light, (file, place))| (light, file.name.as_deref(), &**place))
            .collect())
    }

    pub fn suns(&self, setting: &Setting) -> Result<Vec<Sun>> {
        let suns: Vec<_> = self.suns.iter().map(|it| setting.sun(&it.0)).collect();
        check(Lighting::new(&[]).with_suns(&suns), setting, |index| &self.suns[index].1)?;
        Ok(suns)
    }
}

/// Fills in the keys that a scene file requires, but that an editor's form leaves empty.
fn complete(light: &mut Value) -> Result<()> {
    let offset = light["position"].take();
    light["position"] = match offset {
        Value::Null | Value::Object(_) => {
            ["x", "y"].map(|axis| offset.get(axis).cloned().unwrap_or(0.into())).into()
        }
        list => list,
    };
    if light["cone"].is_object() {
        let cone = &mut light["cone"];
        let given = |key: &str| cone.get(key).cloned();
        let scaled = |key: &str, by: f64| {
            Some(Value::from((cone.get(key)?.as_f64().unwrap_or(0.0) * by).min(360.0)))
        };
        let openings = given("inner")
            .or(scaled("outer", USUAL_INNER_CONE))
            .zip(given("outer").or(scaled("inner", 1.0 / USUAL_INNER_CONE)));
        let direction = given("direction").unwrap_or(0.into());
        ensure!(
            openings.is_some() || direction == 0.0,
            "a cone that has a direction needs an opening too, as `cone_outer`"
        );
        *cone = openings.map_or(
            Value::Null,
            |(inner, outer)| json!({ "direction": direction, "inner": inner, "outer": outer }),
        );
    }
    if light["cookie"].is_object() && light["cookie"]["texture"].is_null() {
        light["cookie"] = Value::Null;
    }
    Ok(())
}

/// Moves and turns a light as whatever carries it is. Its size stays.
fn posed(mut light: Light, pose: DAffine2, setting: &Setting) -> Light {
    light.position = setting.point(pose.translation);
    if pose.matrix2 != DMat2::IDENTITY {
        light.rotation =
            (pose.matrix2 * DVec2::from_angle(light.rotation.into())).to_angle() as f32;
    }
    if pose.matrix2.determinant() < 0.0 {
        light.cone.iter_mut().for_each(|cone| cone.direction *= -1.0);
        if let light2d_core::Shape::Polygon(points) = &light.shape {
            light.shape = light2d_core::Shape::polygon(points.iter().map(|&[x, y]| [x, -y]));
        }
    }
    light
}

/// Refuses the first light or sun that a frame would skip.
fn check<'a>(
    lighting: Lighting<'_>,
    setting: &Setting,
    place: impl Fn(usize) -> &'a str,
) -> Result<()> {
    match Probe::new(&lighting.with_color_space(setting.color_space)).skipped().first() {
        Some(&light2d_core::Invalid {
            item: Item::Light(index) | Item::Sun(index),
            problem,
            ..
        }) => Err(blame::of_keys(problem).context(place(index).to_string())),
        _ => Ok(()),
    }
}
