//! A light's falloff as a graph, with handles.

use eframe::egui::{
    self, Align2, Color32, FontId, Pos2, Rect, Sense, Shape, Ui, emath::RectTransform,
};
use light2d::Falloff;
use serde_json::{Map, Value, json};

use super::fields::FALLOFFS;
use crate::{canvas::SELECTED as CURVE, model::numbers::rounded};

/// Plots the falloff that a light's or a Cocos material's settings give. Returns whether a handle
/// has changed them.
pub(crate) fn show(ui: &mut Ui, settings: &mut Map<String, Value>) -> bool {
    let get = |key: &str| settings.get(key).and_then(Value::as_f64).map(|it| it as f32);
    let (half_key, radius) = match get("radius") {
        Some(radius) => ("half_radius", radius),
        None => ("light_halfRadius", 2.0 * get("light_radius").unwrap_or(10.0).powi(2)),
    };
    let half = get(half_key).unwrap_or(0.5).clamp(0.001, 0.999);
    let given = settings.get("falloff").unwrap_or(&Value::Null);
    let points: Vec<[f32; 2]> = serde_json::from_value(given.clone()).unwrap_or_default();
    let named = FALLOFFS.iter().find(|(name, _)| given == name).map(|(_, falloff)| falloff.clone());
    let falloff =
        if points.is_empty() { named.unwrap_or_default() } else { Falloff::curve(points.clone()) };

    let (whole, _) = ui.allocate_exact_size([ui.available_width(), 104.0].into(), Sense::hover());
    let area =
        Rect::from_min_max(whole.min + egui::vec2(18.0, 10.0), whole.max - egui::vec2(12.0, 20.0));
    let top = points.iter().map(|point| point[1]).fold(1.0, f32::max);
    let to_screen =
        RectTransform::from_to(Rect::from_min_max([0.0, top].into(), [1.0, 0.0].into()), area);
    let at = |share: f32, brightness: f32| to_screen * Pos2::new(share, brightness);
    let (painter, faint) = (ui.painter().clone(), ui.visuals().weak_text_color());
    let note = |place: Pos2, align, text: &str| {
        painter.text(place, align, text, FontId::proportional(11.0), faint)
    };
    let (below, beside) = (egui::vec2(0.0, 4.0), egui::vec2(-5.0, 0.0));

    painter.rect_filled(area, 2.0, ui.visuals().extreme_bg_color);
    note(at(0.0, 1.0) + beside, Align2::RIGHT_CENTER, "1");
    note(at(0.0, 0.0) + below + beside, Align2::RIGHT_TOP, "0");
    note(at(1.0, 0.0) + below, Align2::RIGHT_TOP, &radius.to_string());
    let shares = (0..=256).map(|step| step as f32 / 256.0);
    painter.add(Shape::line(shares.map(|it| at(it, falloff.at(it, half))).collect(), (1.5, CURVE)));

    let handle = |index: usize, place: Pos2| {
        let grip = Rect::from_center_size(place, [14.0; 2].into());
        let response = ui.interact(grip, ui.scope_id().with(("handle", index)), Sense::drag());
        response.widget_info(|| {
            egui::WidgetInfo::labeled(egui::Role::Slider, true, format!("Falloff handle {index}"))
        });
        painter.circle(
            place,
            if response.hovered() { 5.5 } else { 4.0 },
            CURVE,
            (1.0, Color32::BLACK),
        );
        response
            .interact_pointer_pos()
            .filter(|_| response.dragged())
            .map(|it| to_screen.inverse() * area.clamp(it))
    };
    let tidy = |value: f32| rounded(value.into(), 1e-3);
    let mut changed = false;
    if points.is_empty() && falloff != Falloff::Flat {
        painter.extend(Shape::dashed_line(
            &[at(0.0, 0.5), at(half, 0.5), at(half, 0.0)],
            (1.0, faint),
            3.0,
            3.0,
        ));
        note(at(0.0, 0.5) + beside, Align2::RIGHT_CENTER, "½");
        note(
            at(half.clamp(0.1, 0.75), 0.0) + below,
            Align2::CENTER_TOP,
            &format!("{:.1}", half * radius),
        );
        if let Some(to) = handle(0, at(half, 0.5)) {
            settings.insert(half_key.into(), tidy(to.x.clamp(0.001, 0.999)));
            changed = true;
        }
    }
    for (index, &[share, brightness]) in points.iter().enumerate() {
        if let Some(to) = handle(index, at(share, brightness)) {
            let neighbour = |index: usize, end: f32| points.get(index).map_or(end, |it| it[0]);
            let share =
                to.x.max(neighbour(index.wrapping_sub(1), 0.0)).min(neighbour(index + 1, 1.0));
            settings["falloff"][index] = json!([tidy(share), tidy(to.y)]);
            changed = true;
        }
    }
    changed
}
