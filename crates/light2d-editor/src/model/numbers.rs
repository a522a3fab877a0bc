//! Numbers and points in JSON.

use glam::{DAffine2, DVec2};
use serde_json::Value;

/// The first two numbers of a list, which are 0 if they are not there.
pub(crate) fn point(list: &Value) -> DVec2 {
    [0, 1].map(|axis| list[axis].as_f64().unwrap_or(0.0)).into()
}

/// The key of an item's position, which a Cocos material has its own name for.
pub(crate) fn position_key(item: &Value) -> &'static str {
    if item.get("light_worldpos").is_some() { "light_worldpos" } else { "position" }
}

/// An item's `transform`.
pub(crate) fn parent(item: &Value) -> DAffine2 {
    let columns = item["transform"].as_array().and_then(|it| <&[Value; 6]>::try_from(&it[..]).ok());
    columns.map_or(DAffine2::IDENTITY, |it| {
        DAffine2::from_cols_array(&it.each_ref().map(|it| it.as_f64().unwrap_or(0.0)))
    })
}

/// Takes an item's own points into the file's world.
pub(crate) fn placement(item: &Value) -> DAffine2 {
    let angle = item["rotation"].as_f64().unwrap_or(0.0).to_radians();
    parent(item) * DAffine2::from_angle_translation(angle, point(&item[position_key(item)]))
}

/// A number with no more digits than it takes to be within `step`.
pub(crate) fn round(value: f64, step: f64) -> f64 {
    let decimals = (-step.log10() - 1e-6).ceil().clamp(0.0, 12.0) as usize;
    format!("{value:.decimals$}").parse().unwrap_or(value)
}

pub(crate) fn rounded(value: f64, step: f64) -> Value {
    number(round(value, step))
}

pub(crate) fn rounded_point(point: DVec2, step: f64) -> Value {
    point.to_array().map(|it| rounded(it, step)).into()
}

/// A number that is written with no `.0` if it is whole. JSON has no infinity, so that becomes 0.
pub(crate) fn number(value: f64) -> Value {
    match value {
        _ if !value.is_finite() => 0.into(),
        _ if value.fract() == 0.0 && value.abs() < 1e15 => (value as i64).into(),
        _ => value.into(),
    }
}
