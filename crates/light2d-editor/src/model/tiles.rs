//! Paints the cells of an occluder's grid, and of a layer of art.

use glam::{DMat2, DVec2, I64Vec2};
use serde_json::{Value, json};

use super::{
    Kind,
    numbers::{placement, point, rounded, rounded_point},
    placing::{self, EXACT},
    unset,
};

/// A grid does not grow past this many cells along a side.
const MAX_SIDE: i64 = 2048;

/// Whether a grid of some size has a cell, or may grow to have it.
fn is_within_limit(cell: I64Vec2, size: I64Vec2) -> bool {
    ((cell + 1).max(size) - cell.min(I64Vec2::ZERO)).cmple(size.max(I64Vec2::splat(MAX_SIDE))).all()
}

/// The cell at a place that is counted in cells.
pub(crate) fn cell_of(place: DVec2) -> I64Vec2 {
    place.floor().clamp(DVec2::splat(-1e9), DVec2::splat(1e9)).as_i64vec2()
}

/// The step in an occluder's own axes to its next column and its next row, which is further down the screen.
pub(crate) fn cell_steps(occluder: &Value, y_down: bool) -> DVec2 {
    point(&occluder["tiles"]["tile_size"]) * DVec2::new(1.0, if y_down { 1.0 } else { -1.0 })
}

/// The column and the row at a point of the world, which may lie outside the grid.
pub(crate) fn cell_at(occluder: &Value, at: DVec2, y_down: bool) -> I64Vec2 {
    cell_of(placement(occluder).inverse().transform_point2(at) / cell_steps(occluder, y_down))
}

/// An occluder with no solid cell yet, whose grid has a corner on the world's origin.
pub(crate) fn blank(side: f64, near: DVec2) -> Value {
    let [size, position] =
        [DVec2::splat(side), (near / side).round() * side].map(|it| rounded_point(it, EXACT));
    let depth = rounded(side / 2.0, EXACT);
    json!({ "name": "solid tiles", "position": position, "tiles": { "tile_size": size, "rows": [] }, "light_depth": depth })
}

/// Makes the cells at some points solid or open. The grid grows to hold them.
pub(crate) fn paint_solid(occluder: &mut Value, points: &[DVec2], is_solid: bool, y_down: bool) {
    let old = occluder["tiles"]["rows"].as_array().into_iter().flatten();
    let mut rows: Vec<Vec<char>> =
        old.map(|it| it.as_str().unwrap_or_default().chars().collect()).collect();
    let size = I64Vec2::new(rows.iter().map(Vec::len).max().unwrap_or(0) as i64, rows.len() as i64);
    let cells = points.iter().map(|&at| cell_at(occluder, at, y_down));
    let is_changed = |cell: &I64Vec2| {
        let old = rows.get(cell.y as usize).and_then(|row| row.get(cell.x as usize));
        (old == Some(&'#')) != is_solid && is_within_limit(*cell, size)
    };
    let cells: Vec<_> = cells.filter(is_changed).collect();
    if cells.is_empty() {
        return;
    }
    let (first, end) = cells
        .iter()
        .fold((I64Vec2::ZERO, size), |(first, end), &it| (first.min(it), end.max(it + 1)));
    rows.splice(..0, vec![Vec::new(); -first.y as usize]);
    rows.resize((end.y - first.y) as usize, Vec::new());
    for row in &mut rows {
        row.splice(..0, vec!['.'; -first.x as usize]);
        row.resize((end.x - first.x) as usize, '.');
    }
    for cell in cells.into_iter().map(|it| it - first) {
        rows[cell.y as usize][cell.x as usize] = if is_solid { '#' } else { '.' };
    }
    occluder["tiles"]["rows"] = rows.into_iter().map(String::from_iter).collect();
    let by = placement(occluder).matrix2 * (first.as_dvec2() * cell_steps(occluder, y_down));
    placing::shift(Kind::Occluder, occluder, by);
}

/// Puts a tile of its set, or none, into some cells of a sprite's layer of this size. The layer grows to hold them, and
/// `steps` lead to its next column and its next row.
pub(crate) fn paint_art(
    layer: &mut Value,
    (size, steps): (I64Vec2, DMat2),
    cells: &[I64Vec2],
    tile: Option<u32>,
) {
    let cells = || cells.iter().copied().filter(|&it| is_within_limit(it, size));
    let first = cells().fold(I64Vec2::ZERO, I64Vec2::min);
    let Some(rows) = layer["tiles"]["rows"].as_array_mut() else { return };
    for row in rows.iter_mut().filter_map(Value::as_array_mut) {
        row.splice(..0, vec![json!(-1); -first.x as usize]);
    }
    rows.splice(..0, vec![json!([]); -first.y as usize]);
    for [column, row] in cells().map(|it| (it - first).to_array().map(|it| it as usize)) {
        rows.resize(rows.len().max(row + 1), json!([]));
        if let Some(row) = rows[row].as_array_mut() {
            row.resize(row.len().max(column + 1), json!(-1));
            row[column] = tile.map_or(json!(-1), Into::into);
        }
    }
    placing::shift(Kind::Sprite, layer, steps * first.as_dvec2());
}

/// Turns a sprite into an empty layer of its art's tiles, with its top left corner at a point.
pub(crate) fn cut(sprite: &mut Value, side: u32, corner: DVec2, area: DVec2) {
    unset(sprite, &["size", "anchor", "repeat", "rotation", "transform", "silhouette", "mipmaps"]);
    let [columns, rows] =
        (area / f64::from(side)).ceil().clamp(DVec2::ONE, DVec2::splat(256.0)).as_uvec2().into();
    sprite["position"] = rounded_point(corner, 1e-3);
    sprite["tiles"] = json!({ "tile_size": [side, side], "rows": vec![vec![-1; columns as usize]; rows as usize] });
}
