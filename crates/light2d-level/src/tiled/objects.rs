//! Reads objects and their templates.

use std::{path::Path, sync::Arc};

use anyhow::{Context, Result};
use glam::{DAffine2, DVec2};
use light2d_core::{Grid, Tile};

use super::{Reader, format, tile_sets::Table};
use crate::{Object, Picture, Properties, Shape, files::resolve, property::weight};

/// All of an object that a template can give it.
#[derive(Clone, Debug, Default)]
pub(super) struct Traits {
    name: String,
    class: String,
    properties: Properties,
    is_hidden: bool,
    opacity: Option<f64>,
    size: DVec2,
    rotation: f64,
    tile: Tile,
    shape: Option<Shape>,
    is_text: bool,
}

impl Reader<'_, '_> {
    /// Reads the objects of a `layer`, or else the shapes of a tile.
    pub(super) fn objects(
        &mut self,
        saved: Vec<format::Object>,
        table: &Table,
        folder: &Arc<Path>,
        layer: Option<&str>,
    ) -> Result<Vec<Object>> {
        self.budgets.objects.spend(saved.len() as u64)?;
        let mut objects = Vec::with_capacity(saved.len());
        for saved in saved {
            let (place, position) = (format!("object {}", saved.id), DVec2::new(saved.x, saved.y));
            let traits = self.traits(saved, table, folder).with_context(|| place.clone())?;
            if traits.is_text {
                self.level.skip("text is not drawn", || {
                    format!("{}: {place}", layer.unwrap_or("a tile"))
                });
                continue;
            }
            let to_picture =
                if layer.is_some() { self.geometry.objects_to_picture } else { DAffine2::IDENTITY };
            objects.push(Object { place, ..self.object(traits, position, to_picture)? });
        }
        Ok(objects)
    }

    fn object(&mut self, traits: Traits, position: DVec2, to_picture: DAffine2) -> Result<Object> {
        let position = to_picture.transform_point2(position);
        let turned = DAffine2::from_angle_translation(traits.rotation.to_radians(), position);
        // The defaults of a tile's own class are with the tile, whose properties override them.
        let mut properties = self.classes.defaults(&traits.class, &mut self.budgets.inherited)?;
        properties.extend(traits.properties);
        let mut object = Object {
            name: traits.name,
            class: traits.class,
            properties,
            is_visible: !traits.is_hidden,
            shape: traits.shape.unwrap_or(Shape::Rectangle),
            size: traits.size,
            to_layer: turned * DAffine2::from_mat2(to_picture.matrix2),
            position,
            rotation: traits.rotation.to_radians(),
            ..Object::default()
        };
        let Some(number) = traits.tile.number() else { return Ok(object) };

        let kind = &self.level.kinds[number as usize];
        let (set, natural) = (&self.level.sets[kind.set], kind.size().max(DVec2::ONE));
        if object.class.is_empty() {
            self.budgets.inherited.spend(kind.class.len() as u64)?;
            object.class = kind.class.clone();
        }
        object.size = DVec2::select(object.size.cmpeq(DVec2::ZERO), natural, object.size);
        let usual = DVec2::new(if self.geometry.grid == Grid::Isometric { 0.5 } else { 0.0 }, 1.0);
        // A picture stands upright, whatever the grid.
        object.to_layer = turned
            * DAffine2::from_translation(
                -self.numberings[&kind.set].alignment.unwrap_or(usual) * object.size,
            );
        let (mut tile, mut to_object) = (traits.tile, set.fit(natural, object.size));
        if tile.transpose() {
            // Its bottom left corner stays, and the mirrors that came after the transpose now come before it.
            let swapped =
                DAffine2::from_cols(DVec2::Y, DVec2::X, DVec2::Y * (object.size.y - object.size.x));
            let offset = DAffine2::from_translation(to_object.transform_vector2(set.offset));
            let swapped = offset * swapped * offset.inverse();
            (tile, to_object) = (
                Tile::new(number).with_flip_x(tile.flip_y()).with_flip_y(tile.flip_x()),
                swapped * to_object,
            );
        }
        let opacity = traits.opacity.unwrap_or(1.0).clamp(0.0, 1.0);
        object.picture =
            Some(Picture { opacity, ..Picture::new(tile, object.to_layer * to_object) });
        Ok(object)
    }

    /// What an object says of itself, over what its template says.
    fn traits(
        &mut self,
        saved: format::Object,
        table: &Table,
        folder: &Arc<Path>,
    ) -> Result<Traits> {
        let template = saved.template.filter(|it| !it.is_empty());
        let mut base = template
            .map(|it| self.template(&resolve(folder, &it)))
            .transpose()?
            .unwrap_or_default();
        base.properties.extend(self.classes.saved(
            saved.properties,
            folder,
            &mut self.budgets.inherited,
        )?);
        let points =
            |points: Vec<format::Point>| points.iter().map(|it| DVec2::new(it.x, it.y)).collect();
        let shape = (saved.polygon.map(points).map(Shape::Polygon))
            .or(saved.polyline.map(points).map(Shape::Polyline))
            .or(saved.ellipse.then_some(Shape::Ellipse))
            .or(saved.capsule.then_some(Shape::Capsule));
        let size =
            DVec2::new(saved.width.unwrap_or(base.size.x), saved.height.unwrap_or(base.size.y));
        Ok(Traits {
            name: saved.name.filter(|it| !it.is_empty()).unwrap_or(base.name),
            class: saved.kind.or(saved.class).filter(|it| !it.is_empty()).unwrap_or(base.class),
            properties: base.properties,
            is_hidden: saved.visible.map_or(base.is_hidden, |it| !it),
            opacity: saved.opacity.or(base.opacity),
            size: if saved.point { DVec2::ZERO } else { size },
            rotation: saved.rotation.unwrap_or(base.rotation),
            tile: saved.gid.map_or(Ok(base.tile), |id| self.tile(table, id, false))?,
            shape: shape.or(base.shape),
            is_text: saved.text.is_some() || base.is_text,
        })
    }

    fn template(&mut self, path: &Path) -> Result<Traits> {
        if !self.templates.contains_key(path) {
            let traits =
                self.open(path, "template", |reader, saved: format::Template, folder| {
                    let table = reader.table(Vec::from_iter(saved.tileset), folder)?;
                    reader.traits(saved.object, &table, folder)
                })?;
            self.templates.insert(path.into(), traits);
        }
        let traits = &self.templates[path];
        self.budgets
            .inherited
            .spend(weight(&traits.properties) + (traits.name.len() + traits.class.len()) as u64)?;
        Ok(traits.clone())
    }
}
