//! What can be dragged in the picture, and the guides that show it.

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke};
use glam::{Affine2, DMat2, DVec2, Vec2};
use light2d::{Camera, Light, Occluder, scene::Scene};
use serde_json::{Value, json};

use super::items::{Item, Kind, parent, placement, point, rounded, traced_sprite};

pub(crate) const TRAPPED: Color32 = Color32::from_rgb(255, 80, 80);
const SELECTED: Color32 = Color32::from_rgb(255, 214, 90);
const OUTLINE: Color32 = Color32::from_rgb(110, 190, 230);
/// How near the pointer must be, in points.
const REACH: f32 = 9.0;

/// A part of an item to drag.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    Whole,
    Radius,
    /// What a light points at.
    Aim,
    /// One of the points under a key.
    Corner(&'static str, usize),
}

impl Part {
    /// Changes `item` as a drag between two points of the file's world does, to within `step`.
    pub fn drag(self, item: &mut Value, [from, to]: [DVec2; 2], step: f64) {
        let shift = |list: &mut Value, axes: DMat2| {
            let moved = point(list) + axes.inverse_or_zero() * (to - from);
            let mut numbers = list.as_array().cloned().unwrap_or_else(|| vec![json!(0); 2]);
            let step = step / axes.x_axis.length().max(axes.y_axis.length());
            numbers
                .iter_mut()
                .zip(moved.to_array())
                .for_each(|(old, new)| *old = rounded(new, step));
            *list = numbers.into();
        };
        let [before, after] = [from, to].map(|end| end - point(&item["position"]));
        let number = |key: &str| item[key].as_f64().unwrap_or(0.0);
        let (outer, own) = (parent(item).matrix2, placement(item).matrix2);
        match self {
            Self::Whole if item.get("light_worldpos").is_some() => {
                shift(&mut item["light_worldpos"], outer)
            }
            Self::Whole => shift(&mut item["position"], outer),
            Self::Corner(key, index) => shift(&mut item[key][index], own),
            Self::Radius => {
                item["radius"] =
                    rounded((number("radius") + after.length() - before.length()).max(0.0), step)
            }
            Self::Aim => {
                item["rotation"] = rounded(
                    number("rotation") + (after.to_angle() - before.to_angle()).to_degrees(),
                    1.0,
                )
            }
        }
    }
}

/// A scene as it lies on the screen.
pub(crate) struct Overlay<'a> {
    pub scene: &'a Scene,
    pub document: &'a Value,
    pub origin: DVec2,
    pub camera: Camera,
    pub rect: Rect,
}

impl Overlay<'_> {
    /// Pixels for each point of the screen.
    fn density(&self) -> f32 {
        self.camera.size_in_pixels[0] as f32 / self.rect.width()
    }

    fn to_screen(&self, in_scene: impl Into<[f32; 2]>) -> Pos2 {
        self.rect.min
            + eframe::egui::Vec2::from(self.camera.world_to_pixel(in_scene)) / self.density()
    }

    /// The point of the file's world at a place on the screen.
    pub fn to_world(&self, place: Pos2) -> DVec2 {
        let pixel = (place - self.rect.min) * self.density();
        self.origin + Vec2::from(self.camera.pixel_to_world(pixel)).as_dvec2()
    }

    /// World units for each point of the screen.
    pub fn step(&self) -> f64 {
        f64::from(self.density() / (self.camera.zoom * self.camera.pixel_ratio))
    }

    /// What a press at `place` takes hold of.
    pub fn pick(&self, place: Pos2, selected: Option<Item>) -> Option<(Item, Part)> {
        let own = selected.into_iter().flat_map(|item| {
            self.handles(item).into_iter().map(move |(part, at)| (at, item, part))
        });
        let lights = self.scene.lights().iter().enumerate().map(|(index, light)| {
            (self.to_screen(light.position), Item { kind: Kind::Light, index }, Part::Whole)
        });
        let near = own
            .chain(lights.filter(|it| self.is_own(it.1)))
            .map(|(at, item, part)| (at.distance(place), item, part))
            .filter(|it| it.0 < REACH);
        if let Some((_, item, part)) = near.min_by(|one, other| one.0.total_cmp(&other.0)) {
            return Some((item, part));
        }
        let occluders = self
            .scene
            .occluders()
            .iter()
            .enumerate()
            .map(|(index, it)| (Item { kind: Kind::Occluder, index }, it));
        let (item, _) = occluders.rev().find(|it| self.is_own(it.0) && self.is_on(it.1, place))?;
        Some((traced_sprite(item.of(self.document)?).unwrap_or(item), Part::Whole))
    }

    /// Whether an item of the scene is the document's. Those of its level are changed in the level's editor.
    fn is_own(&self, item: Item) -> bool {
        item.of(self.document).is_some()
    }

    /// Whether a place is inside an occluder or near its outline.
    fn is_on(&self, occluder: &Occluder, place: Pos2) -> bool {
        let (mut inside, mut near) = (false, false);
        for path in self.outlines(occluder) {
            for pair in path.windows(2) {
                let [a, b] =
                    [pair[0], pair[1]].map(|end| Vec2::new(end.x - place.x, end.y - place.y));
                near |=
                    a.lerp(b, (-a.dot(b - a) / (b - a).length_squared()).clamp(0.0, 1.0)).length()
                        < REACH / 2.0;
                inside ^= (a.y > 0.0) != (b.y > 0.0) && (a.perp_dot(b) > 0.0) == (b.y > 0.0);
            }
        }
        near || (inside && occluder.is_solid())
    }

    fn outlines(&self, occluder: &Occluder) -> impl Iterator<Item = Vec<Pos2>> {
        let transform = Affine2::from_cols_array(&occluder.to_world());
        occluder.paths().map(move |path| {
            let closed = path.iter().chain(path.first().filter(|_| occluder.is_solid()));
            closed.map(|&point| self.to_screen(transform.transform_point2(point.into()))).collect()
        })
    }

    /// The handles that an item has while it is selected.
    fn handles(&self, item: Item) -> Vec<(Part, Pos2)> {
        let Some(value) = item.of(self.document) else { return Vec::new() };
        let placed = |own: DVec2| {
            self.to_screen((placement(value).transform_point2(own) - self.origin).as_vec2())
        };
        let mut handles = Vec::new();
        for key in ["polygon", "polyline"] {
            let corners = value[key].as_array().into_iter().flatten().enumerate();
            handles
                .extend(corners.map(|(index, it)| (Part::Corner(key, index), placed(point(it)))));
        }
        if item.kind == Kind::Sprite {
            handles.push((Part::Whole, placed(DVec2::ZERO)));
        }
        if let Some(radius) = value["radius"].as_f64() {
            let aim =
                DVec2::from_angle(value["cone"]["direction"].as_f64().unwrap_or(0.0).to_radians());
            if value["polygon"].is_null() {
                handles.push((
                    Part::Radius,
                    placed(aim * (radius + value["line"].as_f64().unwrap_or(0.0) / 2.0)),
                ));
            }
            if ["cone", "line", "polygon", "cookie"].iter().any(|key| !value[key].is_null()) {
                handles.push((Part::Aim, placed(aim * 36.0 * self.step())));
            }
        }
        handles
    }

    pub fn paint(&self, painter: &Painter, selected: Option<Item>, trapped: &[usize]) {
        let [width, height] = self.scene.camera.size_in_pixels.map(|side| side as f32);
        let frame = [[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]];
        let frame = frame.map(|corner| self.to_screen(self.scene.camera.pixel_to_world(corner)));
        painter.add(Shape::closed_line(frame.into(), (1.0, Color32::from_white_alpha(60))));

        for (index, occluder) in self.scene.occluders().iter().enumerate() {
            let is_selected = selected == Some(Item { kind: Kind::Occluder, index });
            let stroke = Stroke::new(1.0, if is_selected { SELECTED } else { OUTLINE });
            painter.extend(self.outlines(occluder).map(|path| Shape::line(path, stroke)));
        }
        for (index, light) in self.scene.lights().iter().enumerate() {
            let at = self.to_screen(light.position);
            let [r, g, b, _] = light.color.to_srgba8(self.scene.lighting().color_space);
            let radius = if self.is_own(Item { kind: Kind::Light, index }) { 4.5 } else { 2.5 };
            painter.circle(at, radius, Color32::from_rgb(r, g, b), (1.5, Color32::BLACK));
            if trapped.binary_search(&index).is_ok() {
                painter.circle_stroke(at, 9.0, (2.5, TRAPPED));
            }
            if selected == Some(Item { kind: Kind::Light, index }) {
                painter.circle_stroke(at, 6.5, (1.5, SELECTED));
                self.paint_reach(painter, light);
            }
        }
        for (part, at) in selected.map(|item| self.handles(item)).unwrap_or_default() {
            if part == Part::Aim {
                painter.circle(at, 3.5, SELECTED, (1.0, Color32::BLACK));
            } else {
                painter.rect_filled(Rect::from_center_size(at, [7.0, 7.0].into()), 1.0, SELECTED);
            }
        }
    }

    fn paint_reach(&self, painter: &Painter, light: &Light) {
        let stroke = Stroke::new(1.0, SELECTED.gamma_multiply(0.55));
        let placement = Affine2::from_angle_translation(light.rotation, light.position.into());
        let line = |points: &mut dyn Iterator<Item = Vec2>| {
            let points = points.map(|point| self.to_screen(placement.transform_point2(point)));
            painter.add(Shape::closed_line(points.collect(), stroke));
        };
        let half = match &light.shape {
            light2d::Shape::Polygon(points) => {
                return line(&mut points.iter().map(|&it| it.into()));
            }
            light2d::Shape::Line(length) => Vec2::X * length / 2.0,
            _ => Vec2::ZERO,
        };
        let around = (0..64)
            .map(|step| Vec2::from_angle((step as f32 + 0.5) / 64.0 * std::f32::consts::TAU));
        for radius in [light.radius, light.source_radius] {
            line(&mut around.clone().map(|way| way * radius + half * way.x.signum()));
        }
        for side in
            light.cone.iter().flat_map(|it| [-0.5, 0.5].map(|half| it.direction + half * it.outer))
        {
            line(&mut [Vec2::ZERO, Vec2::from_angle(side) * light.radius].into_iter());
        }
    }
}
