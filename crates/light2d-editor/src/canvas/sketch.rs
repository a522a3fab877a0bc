//! The tools that draw a solid or a wall, a corner at each click.

use std::f64::consts::FRAC_PI_4;

use glam::DVec2;
use serde_json::{Value, json};

use super::{Pointer, Tool, shapes::REACH};
use crate::model::{Document, Kind, numbers::rounded_point, placing::EXACT, presets::Room};

#[derive(Default)]
pub(super) struct Sketch {
    pub points: Vec<DVec2>,
}

impl Sketch {
    /// Where a click would put the next point. Shift keeps the edge level, upright or diagonal.
    pub fn next(&self, pointer: &Pointer<'_>) -> DVec2 {
        let at = pointer.view.to_world(pointer.place);
        let is_near =
            |point: &&DVec2| pointer.view.to_screen(**point).distance(pointer.place) < REACH;
        let ends = self
            .points
            .last()
            .into_iter()
            .chain(self.points.first().filter(|_| self.points.len() > 2));
        match (ends.into_iter().find(is_near), self.points.last().filter(|_| pointer.shift)) {
            (Some(&end), _) => end,
            (None, Some(&last)) => {
                let way =
                    DVec2::from_angle(((at - last).to_angle() / FRAC_PI_4).round() * FRAC_PI_4);
                pointer.lattice.nearest(last + way * way.dot(at - last))
            }
            (None, None) => pointer.lattice.nearest(at),
        }
    }

    /// Adds a point at a click, and says whether the shape is complete: a click on its first or its last point ends it.
    pub fn steer(&mut self, pointer: &Pointer<'_>) -> bool {
        if !pointer.is_new_press {
            return pointer.response.secondary_clicked();
        }
        let next = self.next(pointer);
        if self.points.last() == Some(&next) {
            return self.points.len() > 1;
        }
        self.points.push(next);
        self.points.len() > 3 && self.points[0] == next
    }

    /// Makes an occluder of the points, if they are enough for one.
    pub fn finish(&mut self, tool: Tool, document: &mut Document, room: Room) {
        let mut points = std::mem::take(&mut self.points);
        if tool == Tool::Polygon && points.first() == points.last() {
            points.pop();
        }
        if points.len() < if tool == Tool::Polygon { 3 } else { 2 } {
            return;
        }
        let position = rounded_point(points[0], EXACT);
        let corners: Value =
            points.iter().map(|&it| rounded_point(it - points[0], EXACT)).collect();
        let value = match tool {
            Tool::Polygon => {
                json!({ "name": "solid", "position": position, "polygon": corners, "light_depth": room.length(0.03) })
            }
            _ => json!({ "name": "wall", "position": position, "polyline": corners }),
        };
        document.selection = [document.content.add(Kind::Occluder, value)].into();
    }
}
