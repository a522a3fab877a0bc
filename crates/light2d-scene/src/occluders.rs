//! A file's occluders.

use anyhow::{Context, Result, bail, ensure};
use light2d_core::{Occluder, Trace};

use crate::{
    format,
    images::{Loader, Usage},
    load::{Setting, placement},
    sprites::Shape,
};

/// 4096 × 4096.
const MAX_TILES: usize = 1 << 24;

impl Setting {
    pub(crate) fn occluder(
        &self,
        file: &format::Occluder,
        sprites: &[format::Sprite],
        shapes: &[Shape],
        loader: &mut Loader<'_>,
    ) -> Result<Occluder> {
        let (position, rotation) =
            (file.position.unwrap_or_default(), file.rotation.unwrap_or_default());
        let placement = placement(position, rotation, file.transform);
        let place = |shape: Occluder| shape.with_transform(self.transform(placement));
        // Placed before they are rounded, so that neighbours still share their corners.
        let point = |&point: &format::Point| self.point(placement.transform_point2(point.into()));
        let trace = |trace| {
            let placed =
                file.position.is_some() || file.rotation.is_some() || file.transform.is_some();
            ensure!(!placed, "it lies where its sprite does, and cannot be placed elsewhere");
            self.trace(trace, sprites, shapes, loader)
        };

        ensure!(
            file.circle.is_none_or(|it| it >= 0.0),
            "`circle` is its radius, and cannot be negative"
        );
        ensure!(
            file.rectangle.is_none_or(|it| it[0].min(it[1]) >= 0.0),
            "`rectangle` is its size, and cannot be negative"
        );
        let mut given = [
            file.polygon.as_ref().map(|points| Occluder::polygon(points.iter().map(point))),
            file.polyline.as_ref().map(|points| Occluder::polyline(points.iter().map(point))),
            file.rectangle.map(Occluder::rectangle).map(place),
            file.circle.map(Occluder::circle).map(place),
            file.capsule.as_ref().map(|it| Occluder::capsule(it.length, it.radius)).map(place),
            file.tiles.as_ref().map(|it| self.tiles(it)).transpose().context("tiles")?.map(place),
            file.trace.as_ref().map(trace).transpose().context("trace")?,
        ]
        .into_iter()
        .flatten();
        let (Some(mut occluder), None) = (given.next(), given.next()) else {
            bail!(
                "needs exactly one of `polygon`, `polyline`, `rectangle`, `circle`, `capsule`, \
                 `tiles` and `trace`"
            );
        };
        set_given!(occluder, file; self_shadow, height, light_depth, layers, owner);
        occluder.tint = self.color(file.tint, occluder.tint);
        Ok(occluder)
    }

    /// The first row is the top one on the screen, as it reads in the file.
    fn tiles(&self, file: &format::Tiles) -> Result<Occluder> {
        for (index, row) in file.rows.iter().enumerate() {
            if let Some(odd) = row.chars().find(|tile| !matches!(tile, '#' | '.' | ' ')) {
                bail!("rows[{index}] has {odd:?}, but a tile is '#' if solid, or else '.' or ' '");
            }
        }
        let (columns, rows) =
            (file.rows.iter().map(String::len).max().unwrap_or(0), file.rows.len());
        ensure!(
            columns.saturating_mul(rows) <= MAX_TILES,
            "the grid is {columns} × {rows}, but may have at most {MAX_TILES} tiles"
        );
        let [width, height] = file.tile_size;
        let tile_size = [width, if self.y_down { height } else { -height }];
        let is_solid = |x: usize, y: usize| file.rows[y].as_bytes().get(x) == Some(&b'#');
        Ok(Occluder::tiles([columns as u32, rows as u32], tile_size, is_solid))
    }

    fn trace(
        &self,
        file: &format::Trace,
        sprites: &[format::Sprite],
        shapes: &[Shape],
        loader: &mut Loader<'_>,
    ) -> Result<Occluder> {
        let index = file.sprite;
        let Some((source, shape)) = sprites.get(index).zip(shapes.get(index)) else {
            bail!(
                "sprites[{index}] is not there: they count from 0, and there are {}",
                sprites.len()
            );
        };
        let &Shape::Sprite(mut sprite) = shape else { bail!("sprites[{index}] is a mesh") };
        let (Some(path), Some(texture)) = (&source.texture, sprite.material.texture) else {
            bail!("sprites[{index}] has no `texture`");
        };
        let mut trace = Trace::new();
        trace.region = source.region;
        set_given!(trace, file; threshold, tolerance);
        if source.flip_texture {
            sprite.flip_y ^= true;
            if let Some([_, top, _, height]) = &mut trace.region {
                *top = texture.size()[1].saturating_sub(top.saturating_add(*height));
            }
        }
        let usage = Usage { alpha: source.alpha.into(), ..Usage::color(self.color_space) };
        let outline = Occluder::traced(&loader.image(path, usage)?, &trace)?;
        Ok(outline.with_transform(sprite.uv_to_world(self.y_down)))
    }
}
