//! The handles of what is selected.

use eframe::egui::{CursorIcon, Pos2, Vec2 as Points};
use glam::{DAffine2, DVec2};

use super::shapes::{Overlay, REACH};
use crate::model::{
    Item, Kind, Selection,
    numbers::{placement, point},
    traced_sprite,
};

/// The keys under which an item may have points of its own.
pub(super) const POINT_KEYS: [&str; 2] = ["polygon", "polyline"];
/// How far the handle for turning is from its box, in points.
const STALK: f32 = 26.0;

/// What a drag takes hold of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Grip {
    Move,
    /// A corner or the middle of a side of the box, as a point of the unit square.
    Scale(DVec2),
    Turn,
    /// How far a light or a viewer reaches, which is under this key.
    Reach(&'static str),
    /// An end of a tube.
    Length,
    /// One of the points under a key.
    Point(&'static str, usize),
    /// The middle of an edge, which becomes the point of this index.
    NewPoint(&'static str, usize),
}

impl Grip {
    pub fn cursor(self) -> CursorIcon {
        match self {
            Self::Move => CursorIcon::Move,
            Self::NewPoint(..) => CursorIcon::Copy,
            _ => CursorIcon::Grab,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Handle {
    pub grip: Grip,
    /// The point of the world that it stands for.
    pub point: DVec2,
    /// Where it is drawn.
    pub place: Pos2,
}

#[derive(Default)]
pub(super) struct Handles {
    pub all: Vec<Handle>,
    /// The box, if the selection has one.
    pub bounds: Option<DAffine2>,
}

impl Handles {
    pub fn of(overlay: Overlay<'_>, selection: &Selection) -> Self {
        let content = overlay.content;
        let mut handles = Self::default();
        let Some(&first) =
            selection.first().filter(|_| selection.iter().all(|&it| content.is_free(it)))
        else {
            return handles;
        };
        let is_sole = selection.len() == 1;
        if is_sole {
            handles.add_points(overlay, first);
        }
        match first.kind {
            Kind::Light | Kind::Viewer if is_sole => handles.add_reach(overlay, first),
            _ if is_sole
                && (first.kind == Kind::Sun || traced_sprite(content.get(first)).is_some()) => {}
            _ => handles.add_box(overlay, selection, first),
        }
        handles
    }

    pub fn at(&self, place: Pos2) -> Option<Handle> {
        let near = self.all.iter().filter(|it| it.place.distance(place) < REACH);
        near.min_by(|one, other| one.place.distance(place).total_cmp(&other.place.distance(place)))
            .copied()
    }

    fn add(&mut self, overlay: Overlay<'_>, grip: Grip, point: DVec2) {
        self.all.push(Handle { grip, point, place: overlay.view.to_screen(point) });
    }

    fn add_points(&mut self, overlay: Overlay<'_>, item: Item) {
        let value = overlay.content.get(item);
        for key in POINT_KEYS {
            let own = value[key].as_array().into_iter().flatten();
            let points: Vec<_> =
                own.map(|it| placement(value).transform_point2(point(it))).collect();
            for (index, &at) in points.iter().enumerate() {
                self.add(overlay, Grip::Point(key, index), at);
                let next = points.get(index + 1).or(points.first().filter(|_| key == "polygon"));
                if let Some(&next) =
                    next.filter(|it| it.distance(at) > f64::from(4.0 * REACH) * overlay.view.step())
                {
                    self.add(overlay, Grip::NewPoint(key, index + 1), at.midpoint(next));
                }
            }
        }
    }

    fn add_reach(&mut self, overlay: Overlay<'_>, item: Item) {
        let value = overlay.content.get(item);
        let placed = |own: DVec2| placement(value).transform_point2(own);
        let (key, half_length) = (
            if item.kind == Kind::Viewer { "range" } else { "radius" },
            value["line"].as_f64().map(|it| it / 2.0),
        );
        let across = if half_length.is_some() { 90.0 } else { 0.0 };
        let aim =
            DVec2::from_angle(value["cone"]["direction"].as_f64().unwrap_or(across).to_radians());
        if let Some(reach) = value[key].as_f64().filter(|_| value["polygon"].is_null()) {
            self.add(overlay, Grip::Reach(key), placed(aim * reach));
        }
        for end in half_length.into_iter().flat_map(|it| [-it, it]) {
            self.add(overlay, Grip::Length, placed(DVec2::X * end));
        }
        if ["cone", "line", "polygon", "cookie"].iter().any(|key| !value[key].is_null()) {
            self.add(overlay, Grip::Turn, placed(aim * 40.0 * overlay.view.step()));
        }
    }

    fn add_box(&mut self, overlay: Overlay<'_>, selection: &Selection, first: Item) {
        let Some(bounds) = overlay.bounds(selection) else { return };
        let (value, view) = (overlay.content.get(first), overlay.view);
        let on_screen = |at: DVec2| view.to_screen(bounds.transform_point2(at));
        let sides = [DVec2::X, DVec2::Y].map(|axis| on_screen(axis) - on_screen(DVec2::ZERO));
        // A box that is flat has only one side to take its directions from.
        let ways = [0, 1].map(|axis| {
            if sides[axis].length() > 0.5 { sides[axis] } else { sides[1 - axis].rot90() }
                .normalized()
        });
        // The box's handles stand clear of the points', and leave room to drag a small item by.
        let is_small = sides.iter().any(|it| it.length() < 3.0 * REACH);
        let gap = if self.all.is_empty() && !is_small && selection.len() == 1 {
            0.0
        } else {
            1.75 * REACH
        };
        let place = |at: DVec2| {
            on_screen(at)
                + (ways[0] * (at.x - 0.5) as f32 + ways[1] * (at.y - 0.5) as f32) * 2.0 * gap
        };
        let stretches =
            selection.len() == 1 && value["circle"].is_null() && value["capsule"].is_null();
        let spots =
            [0.0, 0.5, 1.0].into_iter().flat_map(|y| [0.0, 0.5, 1.0].map(|x| DVec2::new(x, y)));
        let middles = |at: &DVec2| at.cmpeq(DVec2::splat(0.5)).bitmask().count_ones();
        for at in spots.clone().filter(|it| middles(it) == 0 || (middles(it) == 1 && stretches)) {
            self.all.push(Handle {
                grip: Grip::Scale(at),
                point: bounds.transform_point2(at),
                place: place(at),
            });
        }
        let top = spots
            .filter(|it| middles(it) == 1)
            .min_by(|&one, &other| place(one).y.total_cmp(&place(other).y));
        if let Some(at) = top.filter(|_| sides != [Points::ZERO; 2]) {
            let place = place(at) + (place(at) - place(DVec2::splat(0.5))).normalized() * STALK;
            self.all.push(Handle { grip: Grip::Turn, point: view.to_world(place), place });
        }
        self.bounds = Some(bounds);
    }
}
