//! A file's occluders.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail, ensure};
use light2d_core::{
    Error, Invalid, Occluder, OccluderId, OccluderSet, Problem, Trace, limits::MAX_EDGES,
};

use crate::{
    format,
    images::Loader,
    limits::Budget,
    load::{Setting, placement},
    sprites::Shape,
};

/// Puts one solid in the place of those occluders of a set that `join`, and gives each of them its id.
pub(crate) fn join(
    files: &[&format::Occluder],
    occluders: &[Occluder],
    ids: &mut [OccluderId],
    set: &mut OccluderSet,
) -> Result<()> {
    let mut groups = BTreeMap::<_, Vec<usize>>::new();
    for (index, word) in
        files.iter().enumerate().filter_map(|(index, it)| Some((index, it.join.as_ref()?)))
    {
        groups.entry(word).or_default().push(index);
        set.remove(ids[index])?;
    }
    for (word, group) in groups {
        let id = Occluder::joined(group.iter().map(|&it| &occluders[it]))
            .and_then(|solid| set.insert(&solid));
        let id = id.with_context(|| format!("the occluders that `join` {word:?}"))?;
        group.into_iter().for_each(|index| ids[index] = id);
    }
    Ok(())
}

impl Setting {
    /// Gives a shape the settings of one of a file's occluders.
    pub(crate) fn styled(&self, mut occluder: Occluder, file: &format::Occluder) -> Occluder {
        set_given!(occluder, file; self_shadow, height, light_depth, layers, owner);
        occluder.tint = self.color(file.tint, occluder.tint);
        occluder.albedo = file.albedo.map(|color| color.in_space(self.color_space));
        occluder.emission = self.color(file.emission, occluder.emission);
        occluder
    }
}

/// Makes a file's occluders in turn.
pub(crate) struct Outliner<'a> {
    setting: &'a Setting,
    sprites: &'a [format::Sprite],
    shapes: &'a [Shape],
    outlined: Budget,
    points: Budget,
}

impl<'a> Outliner<'a> {
    pub fn new(
        setting: &'a Setting,
        sprites: &'a [format::Sprite],
        shapes: &'a [Shape],
        outlined: Budget,
    ) -> Self {
        let points = Budget::new("points in its occluders", MAX_EDGES as u64);
        Self { setting, sprites, shapes, outlined, points }
    }

    pub fn occluder(
        &mut self,
        file: &format::Occluder,
        loader: &mut Loader<'_>,
    ) -> Result<Occluder> {
        let setting = self.setting;
        let (position, rotation) =
            (file.position.unwrap_or_default(), file.rotation.unwrap_or_default());
        let placement = placement(position, rotation, file.transform);
        let place = |shape: Occluder| shape.with_transform(setting.transform(placement));
        // Placed before they are rounded, so that neighbours still share their corners.
        let point =
            |&point: &format::Point| setting.point(placement.transform_point2(point.into()));
        let is_placed =
            file.position.is_some() || file.rotation.is_some() || file.transform.is_some();
        ensure!(
            !(is_placed && file.trace.is_some()),
            "trace: it lies where its sprite does, and cannot be placed elsewhere"
        );
        ensure!(
            file.circle.is_none_or(|it| it >= 0.0),
            "`circle` is its radius, and cannot be negative"
        );
        ensure!(
            file.rectangle.is_none_or(|it| it[0].min(it[1]) >= 0.0),
            "`rectangle` is its size, and cannot be negative"
        );
        // A quarter of a pixel, in the shape's own units.
        let stretch =
            placement.matrix2.x_axis.length().max(placement.matrix2.y_axis.length()) as f32;
        let tolerance = 0.25 / (setting.camera.zoom.abs() * stretch).max(1.0);
        let mut given = [
            file.polygon.as_ref().map(|points| Occluder::polygon(points.iter().map(point))),
            file.polyline.as_ref().map(|points| Occluder::polyline(points.iter().map(point))),
            file.rectangle.map(Occluder::rectangle).map(place),
            file.circle.map(|radius| Occluder::circle_within(radius, tolerance)).map(place),
            file.capsule
                .as_ref()
                .map(|it| Occluder::capsule_within(it.length, it.radius, tolerance))
                .map(place),
            file.tiles.as_ref().map(|it| self.tiles(it)).transpose().context("tiles")?.map(place),
            file.trace.as_ref().map(|it| self.trace(it, loader)).transpose().context("trace")?,
        ]
        .into_iter()
        .flatten();
        let (Some(occluder), None) = (given.next(), given.next()) else {
            bail!(
                "needs exactly one of `polygon`, `polyline`, `rectangle`, `circle`, `capsule`, \
                 `tiles` and `trace`"
            );
        };
        ensure!(
            occluder.is_solid() || file.join.is_none(),
            "a `polyline` is no solid, and cannot `join`"
        );
        self.points.spend(occluder.paths().map(|path| path.len() as u64).sum())?;
        Ok(setting.styled(occluder, file))
    }

    /// The first row is the top one on the screen, as it reads in the file.
    fn tiles(&mut self, file: &format::Tiles) -> Result<Occluder> {
        for (index, row) in file.rows.iter().enumerate() {
            if let Some(odd) = row.chars().find(|tile| !matches!(tile, '#' | '.' | ' ')) {
                bail!("rows[{index}] has {odd:?}, but a tile is '#' if solid, or else '.' or ' '");
            }
        }
        let (columns, rows) =
            (file.rows.iter().map(String::len).max().unwrap_or(0), file.rows.len());
        self.outlined.spend(columns as u64 * rows as u64)?;
        let [width, height] = file.tile_size;
        let tile_size = [width, if self.setting.camera.y_down { height } else { -height }];
        let is_solid = |x: usize, y: usize| file.rows[y].as_bytes().get(x) == Some(&b'#');
        Ok(Occluder::tiles([columns as u32, rows as u32], tile_size, is_solid))
    }

    fn trace(&mut self, file: &format::Trace, loader: &mut Loader<'_>) -> Result<Occluder> {
        let Self { setting, sprites, shapes, .. } = *self;
        let index = file.sprite.0 as usize;
        let Some((source, shape)) = sprites.get(index).zip(shapes.get(index)) else {
            bail!(
                "sprites[{index}] is not there: they count from 0, and there are {}",
                sprites.len()
            );
        };
        let &Shape::Sprite(mut sprite) = shape else {
            bail!("sprites[{index}] is a mesh or a layer of tiles")
        };
        let (Some(path), Some(texture)) = (&source.texture, sprite.material.texture) else {
            let whole = Occluder::polygon([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]);
            return Ok(whole.with_transform(sprite.uv_to_world(&setting.camera)));
        };
        let mut trace = Trace::new();
        let frame = sprite.material.frame;
        ensure!(
            !(source.flip_texture && frame.is_some()),
            "sprites[{index}] has `flip_texture`, and a `turn` or a `trim` too"
        );
        trace.region = frame.map(|it| it.stored_region()).or(sprite.material.region);
        set_given!(trace, file; threshold, tolerance);
        if source.flip_texture {
            sprite.flip_y ^= true;
            if let Some([_, top, _, height]) = &mut trace.region {
                *top = texture.size()[1].saturating_sub(top.saturating_add(*height));
            }
        }
        let traced = loader.outline(path, setting.art_usage(source), &trace, &mut self.outlined);
        // The library blames the image, but the region is the sprite's and the rest is the trace's.
        let traced = traced.map_err(|error| match error.downcast_ref() {
            Some(&Error::Invalid(Invalid {
                problem: problem @ Problem::BadRegion { .. }, ..
            })) => anyhow!(problem).context(format!("sprites[{index}]")),
            Some(Error::Invalid(invalid)) => invalid.problem.into(),
            _ => error,
        });
        Ok(traced?.with_transform(sprite.region_to_world(&setting.camera)))
    }
}
