//! Measures the picture that Tiled exports of a map. Images, objects and the parts of tiles that stick out do not count.

use glam::{DVec2, I64Vec2};

use super::geometry::Geometry;

#[derive(Debug, Default)]
pub(super) struct Extent {
    /// The first cell, and the one past the last.
    cells: Option<[I64Vec2; 2]>,
    /// The least and the greatest offset of a layer.
    offsets: [DVec2; 2],
}

impl Extent {
    pub fn add_cells(&mut self, [start, end]: [I64Vec2; 2]) {
        self.cells =
            Some(self.cells.map_or([start, end], |[min, max]| [min.min(start), max.max(end)]));
    }

    pub fn add_offset(&mut self, offset: DVec2) {
        self.offsets = [self.offsets[0].min(offset.floor()), self.offsets[1].max(offset.ceil())];
    }

    pub fn bounds(&self, geometry: &Geometry) -> [DVec2; 2] {
        let [start, end] = self.cells.unwrap_or([I64Vec2::ZERO, I64Vec2::ONE]);
        let [min, max] = geometry.bounds(start, end);
        [min.floor() + self.offsets[0], max.ceil() + self.offsets[1]]
    }
}
