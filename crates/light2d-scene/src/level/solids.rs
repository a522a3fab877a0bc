//! A level's occluders. All the solids that have the same settings become one, so no light passes between them.

use std::{collections::HashMap, f64::consts::TAU, sync::Arc};

use anyhow::{Context, Result};
use glam::{DAffine2, DVec2};
use light2d_core::{Grid, Occluder, limits::MAX_EDGES};
use light2d_level::{Cells, Object, Shape};
use serde_json::{Map, Value};

use crate::{blame::bare, format, json, limits::Budget, load::Setting};

/// How many cells light soaks into a solid, unless that says. Walls are then lit, and the rock behind them is dark.
const USUAL_LIGHT_DEPTH: f64 = 2.0;
/// A corner of a tile's shape that is within so many texels of its side was meant to be on it.
const SLACK: f64 = 0.75;

/// A solid or a thin wall that may lie in many places.
#[derive(Clone, Debug)]
pub(super) struct Outline(Arc<Occluder>);

impl Outline {
    fn new(points: impl IntoIterator<Item = DVec2>, is_solid: bool) -> Self {
        let points = points.into_iter().map(|it| it.as_vec2());
        Self(Arc::new(if is_solid {
            Occluder::polygon(points)
        } else {
            Occluder::polyline(points)
        }))
    }

    fn points(&self) -> impl Iterator<Item = &[f32; 2]> {
        self.0.paths().flatten()
    }

    /// That of an object in its layer, unless it is a point. With the size of a `tile`, it is snapped to that tile's sides.
    pub fn of(object: &Object, tile: Option<DVec2>) -> Option<Self> {
        let half = object.size / 2.0;
        let (points, is_solid) = match &object.shape {
            Shape::Polygon(points) => (points.to_vec(), true),
            Shape::Polyline(points) => (points.to_vec(), false),
            _ if half.abs().min_element() == 0.0 => return None,
            Shape::Rectangle => (rectangle(object.size).into(), true),
            round => {
                let radii =
                    if *round == Shape::Ellipse { half } else { DVec2::splat(half.min_element()) };
                // The sides are within a quarter of a texel of the curve.
                let sides = ((TAU * (radii.abs().max_element() / 2.0).sqrt()) as u32)
                    .clamp(12, 256)
                    .next_multiple_of(4);
                let corner = |side: u32| {
                    let way = DVec2::from_angle(TAU * (f64::from(side) + 0.5) / f64::from(sides));
                    half + way * radii + way.signum() * (half - radii)
                };
                ((0..sides).map(corner).collect(), true)
            }
        };
        let is_round = matches!(object.shape, Shape::Ellipse | Shape::Capsule);
        let place = |point: DVec2| {
            let point = object.to_layer.transform_point2(point);
            let sides = tile.filter(|_| !is_round).into_iter().flat_map(|size| [DVec2::ZERO, size]);
            sides.fold(point, |point, side| {
                DVec2::select((point - side).abs().cmple(DVec2::splat(SLACK)), side, point)
            })
        };
        (points.len() > 1 + usize::from(is_solid))
            .then(|| Self::new(points.into_iter().map(place), is_solid))
    }

    /// Whether it is the whole of a tile of this size.
    pub fn fills(&self, tile: DVec2) -> bool {
        let has = |corner: &DVec2| self.points().any(|&it| it == corner.as_vec2().to_array());
        self.0.is_solid() && self.points().count() == 4 && rectangle(tile).iter().all(has)
    }

    /// That of a staggered grid's cell, around its middle.
    pub fn of_staggered_cell(cells: &Cells) -> Option<Self> {
        let Grid::Staggered(stagger) = cells.grid else { return None };
        let turn =
            |point: DVec2| if stagger.columns { DVec2::new(point.y, point.x) } else { point };
        let (DVec2 { x, y }, side) = (turn(cells.cell) / 2.0, f64::from(stagger.side) / 2.0);
        let mut points = Vec::from(
            [[0.0, -y], [x, -side], [x, side], [0.0, y], [-x, side], [-x, -side]]
                .map(DVec2::from)
                .map(turn),
        );
        points.dedup();
        Some(Self::new(points, true))
    }
}

fn rectangle(size: DVec2) -> [DVec2; 4] {
    [DVec2::ZERO, size * DVec2::X, size, size * DVec2::Y]
}

/// The solid cells of a grid, each of which is a unit square.
#[derive(Debug)]
struct SolidCells {
    size: [u32; 2],
    to_level: DAffine2,
    are_solid: Vec<bool>,
}

#[derive(Debug)]
struct Group {
    settings: format::Occluder,
    /// That of its first part in the level.
    place: String,
    name: String,
    grids: Vec<SolidCells>,
    outlines: Vec<(Outline, DAffine2)>,
}

#[derive(Debug)]
pub(super) struct Solids {
    groups: Vec<Group>,
    /// By their settings and their name.
    known: HashMap<(String, String), usize>,
    points: Budget,
    cells: Budget,
    cell: f64,
}

impl Solids {
    pub fn new(cell: f64) -> Self {
        let points = Budget::new("points in its level's occluders", MAX_EDGES as u64);
        let cells = Budget::new("cells in its level's occluders", crate::limits::MAX_OUTLINED);
        Self { groups: Vec::new(), known: HashMap::new(), points, cells, cell }
    }

    /// The group for these keys. What has a name is kept apart, so that a game can open a door, unless it says to `join`.
    pub fn group(
        &mut self,
        keys: Option<&Map<String, Value>>,
        name: &str,
        place: impl FnOnce() -> String,
    ) -> Result<usize> {
        let mut keys = keys.cloned().unwrap_or_default();
        keys.entry("light_depth").or_insert((USUAL_LIGHT_DEPTH * self.cell).into());
        keys.sort_keys();
        let name = keys.get("join").and_then(Value::as_str).unwrap_or(name).to_string();
        let key = (serde_json::to_string(&keys)?, name.clone());
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let place = place();
        let settings = json::from_value(keys).with_context(|| place.clone())?;
        self.groups.push(Group { settings, place, name, grids: Vec::new(), outlines: Vec::new() });
        Ok(*self.known.entry(key).or_insert(self.groups.len() - 1))
    }

    pub fn add_outline(
        &mut self,
        group: usize,
        outline: &Outline,
        to_level: DAffine2,
    ) -> Result<()> {
        self.points.spend(outline.0.paths().map(|it| it.len() as u64).sum())?;
        self.groups[group].outlines.push((outline.clone(), to_level));
        Ok(())
    }

    /// Makes one cell of a square or isometric grid solid. `to_level` places that grid. Layers that lie alike share theirs.
    #[inline]
    pub fn add_cell(
        &mut self,
        group: usize,
        cells: &Cells,
        to_level: DAffine2,
        index: usize,
    ) -> Result<()> {
        let grids = &mut self.groups[group].grids;
        if !grids.last().is_some_and(|it| it.size == cells.size && it.to_level == to_level) {
            self.cells.spend(cells.tiles.len() as u64)?;
            grids.push(SolidCells {
                size: cells.size,
                to_level,
                are_solid: vec![false; cells.tiles.len()],
            });
        }
        grids.last_mut().into_iter().for_each(|grid| grid.are_solid[index] = true);
        Ok(())
    }

    /// Takes the unit squares of a grid's cells into its layer.
    pub fn squares_to_layer(cells: &Cells) -> DAffine2 {
        let slanted =
            DAffine2::from_cols(cells.cell / 2.0, cells.cell * DVec2::new(-0.5, 0.5), DVec2::ZERO);
        cells.to_layer
            * if cells.grid == Grid::Isometric { slanted } else { DAffine2::from_scale(cells.cell) }
    }

    /// Hands each occluder to `add`, with its name.
    pub fn make(
        &self,
        setting: &Setting,
        mut add: impl FnMut(Occluder, &str) -> Result<(), light2d_core::Error>,
    ) -> Result<()> {
        for group in &self.groups {
            let grids = group.grids.iter().map(|grid| {
                let is_solid = |column: usize, row: usize| {
                    grid.are_solid[row * grid.size[0] as usize + column]
                };
                Occluder::tiles(grid.size, [1.0; 2], is_solid)
                    .with_transform(setting.transform(grid.to_level))
            });
            let placed = |(outline, to_level): &(Outline, DAffine2)| {
                Occluder::clone(&outline.0).with_transform(setting.transform(*to_level))
            };
            let outlines =
                |is_solid| group.outlines.iter().filter(move |it| it.0.0.is_solid() == is_solid);
            let count = group.grids.len() + outlines(true).count();
            let mut solids = grids.chain(outlines(true).map(placed));
            // One grid alone stays a grid, whose cells a game can change.
            let solid =
                if count > 1 { Occluder::joined(solids).map(Some) } else { Ok(solids.next()) };
            let walls = outlines(false).map(placed);
            let added = solid.and_then(|solid| {
                solid
                    .into_iter()
                    .chain(walls)
                    .try_for_each(|it| add(setting.styled(it, &group.settings), &group.name))
            });
            added.map_err(bare).with_context(|| group.place.clone())?;
        }
        Ok(())
    }
}
