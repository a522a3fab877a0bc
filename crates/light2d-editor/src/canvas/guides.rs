//! What is drawn over the picture: outlines, dots and handles.

use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, vec2};
use glam::{DAffine2, DVec2, Vec2};
use light2d::{Cone, Light, Occluder, scene::pieces::Piece};

use super::{
    handles::{Grip, Handles},
    shapes::{Overlay, UNIT_SQUARE},
};
use crate::model::{Item, Kind, Selection, traced_sprite};

pub(crate) const WRONG: Color32 = Color32::from_rgb(255, 96, 96);
pub(crate) const SELECTED: Color32 = Color32::from_rgb(255, 214, 90);
pub(super) const OUTLINE: Color32 = Color32::from_rgb(110, 190, 230);
/// Outlines are left out past this many points, which a whole level can have. They would hide the picture, and slow it.
const MOST_POINTS: usize = 50_000;

pub(super) struct Guides<'a> {
    pub overlay: Overlay<'a>,
    pub painter: &'a Painter,
}

impl<'a> Guides<'a> {
    pub fn line(&self, points: impl IntoIterator<Item = DVec2>, stroke: impl Into<Stroke>) {
        let points: Vec<_> = points.into_iter().map(|it| self.overlay.view.to_screen(it)).collect();
        if Rect::from_points(&points).intersects(self.overlay.view.rect) {
            self.painter.add(Shape::line(points, stroke.into()));
        }
    }

    pub fn ring(&self, corners: [DVec2; 4], stroke: impl Into<Stroke>) {
        self.line(corners.into_iter().chain([corners[0]]), stroke);
    }

    pub fn grid(&self, spacing: f64) {
        let (view, rect) = (self.overlay.view, self.overlay.view.rect);
        let corners = [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()]
            .map(|it| view.to_world(it) / spacing);
        let [Some(min), Some(max)] =
            [DVec2::min, DVec2::max].map(|pick| corners.into_iter().reduce(pick))
        else {
            return;
        };
        for axis in (0..2).filter(|_| spacing / view.step() >= 6.0) {
            for line in min[axis].ceil() as i64..=max[axis].floor() as i64 {
                let mut ends = [min, max];
                ends.iter_mut().for_each(|end| end[axis] = line as f64);
                self.line(ends.map(|it| it * spacing), (1.0, Color32::from_white_alpha(14)));
            }
        }
    }

    /// The scene's frame, its occluders, and the dots of its lights.
    pub fn scene(&self, selection: &Selection) {
        let Overlay { stage, content, view } = self.overlay;
        self.ring(self.overlay.frame(), (1.0, Color32::from_white_alpha(70)));
        let own = content
            .of_kind(Kind::Occluder)
            .filter(|it| content.is_shown(it.0) && traced_sprite(it.1).is_none());
        let own = own.filter_map(|it| Some((stage.entry(it.0)?.occluder()?, OUTLINE)));
        let mut points = 0;
        for (occluder, color) in
            own.chain(stage.scene().occluders().iter().map(|it| (it, OUTLINE.gamma_multiply(0.4))))
        {
            points += occluder.paths().map(<[_]>::len).sum::<usize>();
            if points > MOST_POINTS {
                break;
            }
            self.outline(occluder, color);
        }
        let lighting = stage.lighting();
        let tint = |color: light2d::Color| {
            let [r, g, b, _] = color.to_srgba8(lighting.color_space);
            Color32::from_rgb(r, g, b)
        };
        for light in stage.level_lights() {
            self.dot(view.to_screen(stage.in_file(light.position)), 2.5, tint(light.color));
        }
        let dots =
            [Kind::Light, Kind::Sun, Kind::Viewer].into_iter().flat_map(|it| content.of_kind(it));
        for (item, entry) in
            dots.filter_map(|it| Some((it.0, stage.entry(it.0).filter(|it| !it.is_hidden)?)))
        {
            let at = view.to_screen(self.overlay.place(item));
            match &entry.piece {
                Some(Piece::Light(light)) => self.dot(at, 4.5, tint(light.color)),
                Some(Piece::Sun(sun)) => {
                    let way = (view.rect.center() - at).normalized();
                    self.painter.arrow(at + way * 9.0, way * 26.0, (1.5, tint(sun.color)));
                    self.dot(at, 7.0, tint(sun.color));
                }
                Some(Piece::Viewer(_)) => {
                    self.painter.add(Shape::ellipse_filled(at, vec2(8.0, 5.0), Color32::WHITE));
                    self.dot(at, 2.0, Color32::BLACK);
                }
                _ => self.dot(at, 4.5, WRONG),
            }
            if selection.contains(&item) {
                self.painter.circle_stroke(at, 9.0, (1.5, SELECTED));
            }
        }
        for &(index, _) in &stage.trapped {
            self.painter.circle_stroke(
                view.to_screen(stage.in_file(lighting.lights[index].position)),
                12.0,
                (2.5, WRONG),
            );
        }
    }

    /// Crosses out and names each sprite that cannot be drawn.
    pub fn placeholders(&self) {
        let Overlay { stage, content, view } = self.overlay;
        let sprites =
            content.of_kind(Kind::Sprite).map(|it| it.0).filter(|_| !stage.problems.is_empty());
        for item in sprites
            .filter(|&it| stage.entry(it).is_some_and(|it| it.is_placeholder && !it.is_hidden))
        {
            let Ok(corners @ [a, b, c, d]) = <[DVec2; 4]>::try_from(self.overlay.hull(item)) else {
                continue;
            };
            self.ring(corners, (1.0, WRONG));
            [[a, c], [b, d]]
                .into_iter()
                .for_each(|ends| self.line(ends, (1.0, WRONG.gamma_multiply(0.5))));
            let middle = view.to_screen(a.midpoint(c));
            if view.rect.contains(middle) && a.distance(b) > 48.0 * view.step() {
                self.painter.text(
                    middle,
                    Align2::CENTER_CENTER,
                    content.label(item),
                    FontId::proportional(12.0),
                    Color32::WHITE,
                );
            }
        }
    }

    pub fn selection(&self, selection: &Selection, handles: &Handles) {
        let Overlay { stage, content, view } = self.overlay;
        let (faint, is_sole) = (SELECTED.gamma_multiply(0.55), selection.len() == 1);
        for (item, entry) in content
            .with_shadows(selection)
            .into_iter()
            .filter_map(|it| Some((it, stage.entry(it)?)))
            .take(2000)
        {
            match &entry.piece {
                Some(Piece::Occluder(occluder)) => self
                    .outline(occluder, if selection.contains(&item) { SELECTED } else { OUTLINE }),
                Some(Piece::Art(_)) => self.frame_of(item, faint),
                Some(Piece::Light(light)) if is_sole => self.reach(light, faint),
                Some(Piece::Viewer(viewer)) if is_sole => {
                    let mut sight = Light::new(viewer.position, viewer.range);
                    sight.cone = viewer.cone;
                    self.reach(&sight, faint);
                }
                _ => {}
            }
        }
        handles.bounds.inspect(|bounds| {
            self.ring(UNIT_SQUARE.map(|it| bounds.transform_point2(it)), (1.0, faint))
        });
        for handle in handles.all.iter().filter(|it| view.rect.contains(it.place)) {
            let square = |side: f32, color| {
                self.painter.rect_filled(
                    Rect::from_center_size(handle.place, vec2(side, side)),
                    1.0,
                    color,
                )
            };
            match handle.grip {
                Grip::Turn => self.dot(handle.place, 4.5, SELECTED),
                Grip::Point(..) => self.dot(handle.place, 4.0, Color32::WHITE),
                Grip::NewPoint(..) => {
                    _ = self.painter.circle(
                        handle.place,
                        3.0,
                        Color32::BLACK,
                        (1.0, Color32::WHITE),
                    )
                }
                _ => _ = (square(9.0, Color32::BLACK), square(7.0, SELECTED)),
            }
        }
    }

    pub fn dot(&self, place: Pos2, radius: f32, color: Color32) {
        if self.overlay.view.rect.contains(place) {
            self.painter.circle(place, radius, color, (1.5, Color32::BLACK));
        }
    }

    fn frame_of(&self, sprite: Item, color: Color32) {
        self.overlay.bounds(&[sprite].into()).inspect(|bounds| {
            self.ring(UNIT_SQUARE.map(|it| bounds.transform_point2(it)), (1.0, color))
        });
    }

    fn outline(&self, occluder: &'a Occluder, color: Color32) {
        self.overlay
            .lines(occluder)
            .for_each(|line| self.line(line, (if occluder.is_solid() { 1.0 } else { 2.0 }, color)));
    }

    fn reach(&self, light: &Light, color: Color32) {
        let stage = self.overlay.stage;
        let ground = DAffine2::from_scale_angle_translation(
            DVec2::new(1.0, stage.scene().foreshortening.into()),
            0.0,
            stage.in_file(light.position),
        );
        let placement = ground * DAffine2::from_angle(light.rotation.into());
        let line = |points: &mut dyn Iterator<Item = Vec2>| {
            self.line(points.map(|it| placement.transform_point2(it.as_dvec2())), (1.0, color))
        };
        let half = match &light.shape {
            light2d::Shape::Polygon(points) => {
                return line(&mut points.iter().chain(points.first()).map(|&it| it.into()));
            }
            light2d::Shape::Line(length) => Vec2::X * length / 2.0,
            _ => Vec2::ZERO,
        };
        let around = (0..=64)
            .map(|step| Vec2::from_angle((step as f32 + 0.5) / 64.0 * std::f32::consts::TAU));
        for radius in [light.radius, light.source_radius] {
            line(&mut around.clone().map(|way| way * radius + half * way.x.signum()));
        }
        let sides = |cone: &Cone| {
            [-0.5, 0.5].map(|half| Vec2::from_angle(cone.direction + half * cone.outer))
        };
        for way in light.cone.iter().flat_map(sides) {
            let start = half * way.x.signum();
            line(&mut [start, start + way * light.radius].into_iter());
        }
    }
}
