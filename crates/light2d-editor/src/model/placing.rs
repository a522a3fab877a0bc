//! Moves, turns and scales an item.

use glam::{DAffine2, DMat2, DVec2};
use serde_json::Value;

use super::{
    Kind,
    numbers::{parent, placement, point, position_key, rounded, rounded_point},
    traced_sprite,
};

/// Rounding to this takes off the noise of binary fractions, and nothing else.
pub(crate) const EXACT: f64 = 1e-9;

pub(crate) fn shift(kind: Kind, item: &mut Value, by: DVec2) {
    if by != DVec2::ZERO {
        carry(kind, item, DAffine2::from_translation(by), EXACT);
    }
}

/// Takes an item's position where a map of the world does. A sun has none, and a trace follows its sprite.
fn carry(kind: Kind, item: &mut Value, map: DAffine2, step: f64) {
    if kind == Kind::Sun || traced_sprite(item).is_some() {
        return;
    }
    let (key, old, axes) = (position_key(item), placement(item).translation, parent(item).matrix2);
    let by = map.transform_point2(old) - old;
    let own_step =
        if axes == DMat2::IDENTITY { step } else { step.max(1e-6) / axes.x_axis.length().max(1.0) };
    let new = point(&item[key]) + axes.inverse_or_zero() * by;
    // A Cocos material has a height too.
    let rest = item[key].as_array().into_iter().flatten().skip(2).cloned();
    item[key] = new.to_array().map(|it| rounded(it, own_step)).into_iter().chain(rest).collect();

    // A foot line that is given in the world has to be taken along. That of tiles never is.
    let has_tiles = item["tiles"].is_object();
    if let Some(upright) =
        item.get_mut("upright").filter(|it| it.is_object() && it["relative"] != true && !has_tiles)
    {
        let line = DVec2::new(
            upright["corner"].as_f64().unwrap_or(old.x),
            upright["foot"].as_f64().unwrap_or(0.0),
        );
        let line = if map.matrix2.x_axis.y == 0.0 { map.transform_point2(line) } else { line + by };
        if !upright["slopes"].is_null() {
            upright["corner"] =
                rounded(if upright["corner"].is_null() { by.x } else { line.x }, step);
        }
        upright["foot"] = rounded(line.y, step);
    }
}

/// Turns it about a point of the world.
pub(crate) fn turn(kind: Kind, item: &mut Value, pivot: DVec2, degrees: f64, step: f64) {
    if placement(item).translation != pivot {
        let map = DAffine2::from_angle_translation(degrees.to_radians(), pivot)
            * DAffine2::from_translation(-pivot);
        carry(kind, item, map, step);
    }
    let degrees = degrees * parent(item).matrix2.determinant().signum();
    let angle = match kind {
        Kind::Sun => &mut item["direction"],
        Kind::Viewer if item["cone"].is_object() => &mut item["cone"]["direction"],
        _ if kind == Kind::Viewer
            || traced_sprite(item).is_some()
            || position_key(item) != "position" =>
        {
            return;
        }
        _ => &mut item["rotation"],
    };
    *angle =
        rounded(180.0 - (180.0 - angle.as_f64().unwrap_or(0.0) - degrees).rem_euclid(360.0), EXACT);
}

/// A change of size.
pub(crate) struct Scaling {
    /// What it does to the world.
    pub map: DAffine2,
    /// What it does along each of an item's own axes.
    pub factors: DVec2,
    /// Whether a sprite that repeats gets more copies, and not larger ones.
    pub adds_copies: bool,
    pub step: f64,
}

impl Scaling {
    /// `size` is that of a sprite which gives none of its own.
    pub fn apply(&self, kind: Kind, item: &mut Value, size: DVec2) {
        carry(kind, item, self.map, self.step);
        let is_layer = kind == Kind::Sprite && item["tiles"].is_object();
        if kind == Kind::Sprite && item["size"].is_null() && item["mesh"].is_null() {
            item["size"] = rounded_point(
                if is_layer { point(&item["tiles"]["tile_size"]) } else { size },
                self.step,
            );
        }
        let (lengths, pairs): (&[&str], &[&str]) = match kind {
            Kind::Sprite if is_layer => (&["/tiles/stagger/side"], &["/size", "/tiles/cell_size"]),
            Kind::Sprite if self.adds_copies => {
                (&["/height_map/scale"], &["/size", "/repeat/times"])
            }
            Kind::Sprite => (&["/height_map/scale"], &["/size"]),
            Kind::Light => (
                &["/radius", "/source_radius", "/height", "/line", "/flicker/sway"],
                &["/cookie/size"],
            ),
            Kind::Occluder => (
                &["/circle", "/capsule/length", "/capsule/radius"],
                &["/rectangle", "/tiles/tile_size"],
            ),
            Kind::Viewer => (&["/range", "/fade", "/source_radius"], &[]),
            Kind::Sun => (&[], &[]),
        };
        let is_relative = item["upright"]["relative"] == true;
        let heights = ["/upright/top"].into_iter().chain(is_relative.then_some("/upright/foot"));
        let along = lengths
            .iter()
            .map(|&it| (it, self.factors.min_element()))
            .chain(heights.map(|it| (it, self.factors.y)));
        for (pointer, factor) in
            along.chain(is_relative.then_some(("/upright/corner", self.factors.x)))
        {
            if let Some((length, value)) =
                item.pointer_mut(pointer).and_then(|it| Some((it.as_f64()?, it)))
            {
                *value = rounded(length * factor, self.step);
            }
        }
        for &pointer in pairs {
            // A small error in these would add up over many copies.
            let step = if pointer == "/size" && !is_layer || pointer == "/rectangle" {
                self.step
            } else {
                self.step.min(1e-4)
            };
            item.pointer_mut(pointer).into_iter().for_each(|it| self.stretch(it, step));
        }
        for (pointer, inner) in
            [("/polygon", ""), ("/polyline", ""), ("/mesh/vertices", "/position")]
        {
            let points =
                item.pointer_mut(pointer).and_then(Value::as_array_mut).into_iter().flatten();
            points
                .filter_map(|it| it.pointer_mut(inner))
                .for_each(|it| self.stretch(it, self.step));
        }
    }

    fn stretch(&self, pair: &mut Value, step: f64) {
        if pair.is_array() {
            *pair = rounded_point(point(pair) * self.factors, step);
        }
    }
}
