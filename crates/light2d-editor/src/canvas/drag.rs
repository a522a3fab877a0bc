//! What dragging a handle or an item does.

use glam::{DAffine2, DVec2};
use serde_json::Value;

use super::{
    handles::{Grip, Handle, Handles},
    shapes::{Overlay, UNIT_SQUARE},
    view::Lattice,
};
use crate::model::{
    Content, Item, Kind, Selection,
    numbers::{placement, point, round, rounded, rounded_point},
    placing::{self, Scaling},
};

/// Turning goes by steps of this many degrees, with Shift or on a grid.
const TURN_STEP: f64 = 15.0;

/// Each frame of a drag starts again from the content as it was, so rounding does not add up.
pub(super) struct Drag {
    pub start: Content,
    pub grip: Grip,
    /// Where the pointer was pressed, and the point that follows it and snaps.
    from: DVec2,
    point: DVec2,
    /// What is turned about.
    pivot: DVec2,
    bounds: DAffine2,
    /// The item that a handle belongs to.
    first: Item,
    /// All that moves, each with its size along its own axes.
    items: Vec<(Item, DVec2)>,
    is_sole: bool,
}

impl Drag {
    /// Takes hold of a handle, or with none of the item that `pressed` is.
    pub fn begin(
        overlay: Overlay<'_>,
        selection: &Selection,
        (pressed, from): (Item, DVec2),
        handle: Option<Handle>,
    ) -> Self {
        let content = overlay.content;
        let grip = handle
            .map_or(if pressed.kind == Kind::Sun { Grip::Turn } else { Grip::Move }, |it| it.grip);
        let size = |item: Item| {
            let wanted = matches!(grip, Grip::Scale(_)) && item.kind == Kind::Sprite;
            if wanted { overlay.size_of(item) } else { DVec2::ZERO }
        };
        let is_sun = pressed.kind == Kind::Sun && handle.is_none();
        let moved = if is_sun { [pressed].into() } else { content.with_shadows(selection) };
        let items = moved
            .into_iter()
            .filter(|&it| content.get(it)["locked"] != true)
            .map(|it| (it, size(it)))
            .collect();
        let bounds = Handles::of(overlay, selection).bounds.unwrap_or_default();
        let pivot = match pressed.kind {
            _ if is_sun => overlay.view.to_world(overlay.view.rect.center()),
            Kind::Occluder => bounds.transform_point2(DVec2::splat(0.5)),
            _ if selection.len() > 1 => bounds.transform_point2(DVec2::splat(0.5)),
            _ => overlay.place(pressed),
        };
        let point = handle.map_or_else(|| snapping_point(overlay, pressed), |it| it.point);
        Self {
            start: content.clone(),
            grip,
            from,
            point,
            pivot,
            bounds,
            first: pressed,
            items,
            is_sole: selection.len() == 1,
        }
    }

    /// The content as it is with the pointer at a point. Shift holds a move to one axis and a turn to steps, and
    /// switches whether a corner keeps the proportions.
    pub fn content_at(&self, to: DVec2, lattice: Lattice, shift: bool) -> Content {
        let (mut content, mut by, step) = (self.start.clone(), to - self.from, lattice.precision());
        if shift && self.grip == Grip::Move {
            by *= DVec2::AXES[by.abs().max_position()];
        }
        let offset = lattice.offset(self.point, by);
        let (target, value) = (self.point + offset, self.start.get(self.first));
        let own = placement(value).inverse().transform_point2(target);
        match self.grip {
            Grip::Move => {
                self.edit_each(&mut content, |kind, it, _| placing::shift(kind, it, offset))
            }
            Grip::Turn => {
                let degrees = ((to - self.pivot).to_angle() - (self.from - self.pivot).to_angle())
                    .to_degrees();
                let old = value
                    [if self.first.kind == Kind::Sun { "direction" } else { "rotation" }]
                .as_f64()
                .unwrap_or(0.0);
                let is_stepped = shift || lattice.spacing.is_some_and(|it| it > 1.0);
                let degrees = if is_stepped {
                    ((old + degrees) / TURN_STEP).round() * TURN_STEP - old
                } else {
                    degrees.round()
                };
                self.edit_each(&mut content, |kind, it, _| {
                    placing::turn(kind, it, self.pivot, degrees, step / 10.0)
                });
            }
            Grip::Scale(corner) => {
                let scaling = self.scaling(corner, offset, step, shift);
                self.edit_each(&mut content, |kind, it, size| scaling.apply(kind, it, size));
            }
            Grip::Reach(key) => {
                content.edit(self.first, |it| it[key] = rounded(own.length(), step))
            }
            Grip::Length => {
                content.edit(self.first, |it| it["line"] = rounded(2.0 * own.x.abs(), step))
            }
            Grip::Point(key, index) | Grip::NewPoint(key, index) => {
                content.edit(self.first, |it| {
                    let (Some(points), new) = (it[key].as_array_mut(), rounded_point(own, step))
                    else {
                        return;
                    };
                    if self.grip == Grip::NewPoint(key, index) {
                        return points.insert(index, new);
                    }
                    // The two ends of a closed wall stay together.
                    let old = point(&points[index]);
                    let ends = [0, points.len() - 1];
                    let twins = ends
                        .into_iter()
                        .filter(|&end| ends.contains(&index) && point(&points[end]) == old);
                    twins
                        .chain([index])
                        .collect::<Vec<_>>()
                        .into_iter()
                        .for_each(|it| points[it] = new.clone());
                })
            }
        }
        content
    }

    fn edit_each(&self, content: &mut Content, change: impl Fn(Kind, &mut Value, DVec2)) {
        self.items
            .iter()
            .for_each(|&(item, size)| content.edit(item, |it| change(item.kind, it, size)));
    }

    /// The box is stretched away from the side or the corner that is opposite to the one that is held.
    fn scaling(&self, held: DVec2, offset: DVec2, step: f64, shift: bool) -> Scaling {
        let (value, sides) = (self.start.get(self.first), [self.bounds.x_axis, self.bounds.y_axis]);
        let growth = [0, 1].map(|axis| {
            (2.0 * held[axis] - 1.0) * offset.dot(sides[axis]) / sides[axis].length_squared()
        });
        let mut factors =
            DVec2::from(growth.map(|it| if it.is_finite() { (1.0 + it).max(0.01) } else { 1.0 }));
        let adds_copies = self.is_sole && value["repeat"].is_object();
        let is_round = !self.is_sole || !value["circle"].is_null() || !value["capsule"].is_null();
        let is_figure = self.first.kind == Kind::Sprite
            && !adds_copies
            && !(value["texture"].is_null() && value["sheet"].is_null());
        if held.cmpne(DVec2::splat(0.5)).all() && (is_round || is_figure != shift) {
            factors = DVec2::splat(factors[usize::from(sides[1].length() > sides[0].length())]);
        }
        let axes = if self.is_sole { placement(value).matrix2 } else { glam::DMat2::IDENTITY };
        let fixed = DAffine2::from_mat2_translation(axes, self.bounds.transform_point2(1.0 - held));
        let map = Some(fixed * DAffine2::from_scale(factors) * fixed.inverse())
            .filter(DAffine2::is_finite)
            .unwrap_or_default();
        Scaling { map, factors, adds_copies, step: step.min(0.1) }
    }
}

/// The point of an item that lands on the grid as it is moved: a corner, if it has any.
fn snapping_point(overlay: Overlay<'_>, item: Item) -> DVec2 {
    let value = overlay.content.get(item);
    let first =
        super::handles::POINT_KEYS.into_iter().map(|key| &value[key][0]).find(|it| it.is_array());
    let corner = || {
        let bounds = overlay
            .bounds(&[item].into())
            .filter(|_| item.kind == Kind::Sprite || value["rectangle"].is_array())?;
        // The box was worked out in `f32`.
        Some(
            bounds
                .transform_point2(UNIT_SQUARE[0])
                .map(|it| round(it, overlay.view.pixel() / 100.0)),
        )
    };
    let first = first
        .filter(|_| item.kind == Kind::Occluder)
        .map(|it| placement(value).transform_point2(point(it)));
    first.or_else(corner).unwrap_or(overlay.place(item))
}
