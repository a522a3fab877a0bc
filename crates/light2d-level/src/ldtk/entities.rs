//! Reads entities, and lays their pictures out as LDtk does.

use anyhow::{Context, Result};
use glam::{DAffine2, DVec2};
use serde_json::{Value, json};

use super::{Reader, format, tile_sets::unescaped};
use crate::{Object, Picture, Shape, limits::MAX_OBJECTS};

/// A stretch of a picture along one axis: its first texel and its length in texels, and then where it starts in the
/// entity and how long it is there.
#[derive(Clone, Copy)]
struct Span {
    texels: [i64; 2],
    drawn: [f64; 2],
}

impl Reader<'_, '_> {
    /// Adds an entity to `objects`, and after it the pieces of its picture. `layer` is where messages say that it is.
    pub(super) fn entity(
        &mut self,
        saved: format::Entity,
        cell: f64,
        layer: &str,
        objects: &mut Vec<Object>,
    ) -> Result<()> {
        let place = format!("the {} at {}, {}", saved.identifier, saved.px[0], saved.px[1]);
        let definition = self
            .entities
            .get(&saved.def_uid)
            .cloned()
            .with_context(|| format!("{place}: no entity has the uid {}", saved.def_uid))?;
        let (position, pivot, size) = (
            DVec2::from(saved.px),
            DVec2::from(saved.pivot),
            DVec2::new(saved.width, saved.height),
        );
        let start = position - pivot * size;
        let field = |field: format::Field| {
            self.property(field.identifier, field_value(field.value, cell, start + size / 2.0))
        };
        let mut entity = Object {
            place: place.clone(),
            class: saved.identifier,
            properties: saved.field_instances.into_iter().map(field).collect(),
            shape: if definition.render_mode == "Ellipse" {
                Shape::Ellipse
            } else {
                Shape::Rectangle
            },
            size,
            to_layer: DAffine2::from_translation(start),
            position,
            ..Object::default()
        };
        // Entities have no names, but for a field.
        let name = entity.properties.iter().find(|it| it.name.eq_ignore_ascii_case("name"));
        entity.name = name.and_then(|it| it.value.as_str()).unwrap_or_default().into();

        let mut pictures = Vec::new();
        if let Some(tile) = saved.tile {
            let [x, y, width, height] = tile.src_rect.unwrap_or([tile.x, tile.y, tile.w, tile.h]);
            let [across, down] = spans(&definition, [[x, width], [y, height]], size, pivot);
            self.budgets.objects.spend(across.len() as u64 * down.len() as u64)?;
            for (row, column) in
                down.iter().flat_map(|row| across.iter().map(move |column| (row, column)))
            {
                let region = [column.texels[0], row.texels[0], column.texels[1], row.texels[1]];
                let shown = self
                    .tile(tile.tileset_uid, region, || format!("{layer}: {place}"))
                    .with_context(|| place.clone())?;
                let scale =
                    DVec2::new(column.drawn[1] / region[2] as f64, row.drawn[1] / region[3] as f64);
                let to_layer = DAffine2::from_scale_angle_translation(
                    scale,
                    0.0,
                    start + DVec2::new(column.drawn[0], row.drawn[0]),
                );
                let opacity = definition.tile_opacity.unwrap_or(1.0).clamp(0.0, 1.0);
                pictures.extend(
                    shown.number().map(|_| Picture { opacity, ..Picture::new(shown, to_layer) }),
                );
            }
        }
        self.budgets.objects.spend(1)?;
        let mut pictures = pictures.into_iter();
        // A picture in one piece belongs to the entity, and takes its fields.
        entity.picture = if pictures.len() == 1 { pictures.next() } else { None };
        objects.extend([entity].into_iter().chain(pictures.map(Object::showing)));
        Ok(())
    }
}

/// A field's value, with its texts as they were typed, and its cells of the grid as points relative to `middle`.
pub(super) fn field_value(value: Value, cell: f64, middle: DVec2) -> Value {
    match (value["cx"].as_f64().zip(value["cy"].as_f64()), value) {
        (Some(place), _) => json!(((DVec2::from(place) + 0.5) * cell - middle).to_array()),
        (_, Value::Array(items)) => {
            items.into_iter().map(|it| field_value(it, cell, middle)).collect()
        }
        (_, Value::String(text)) => unescaped(&text).into(),
        (_, value) => value,
    }
}

/// How a picture is cut along each axis to fill an entity. `texels` has its start and its length along each.
fn spans(
    definition: &format::EntityDefinition,
    texels: [[i64; 2]; 2],
    size: DVec2,
    pivot: DVec2,
) -> [Vec<Span>; 2] {
    let texels = texels.map(|it| it.map(|number| number.clamp(-1, u32::MAX.into())));
    let stretch = size / DVec2::from(texels.map(|[_, length]| length.max(1) as f64));
    [0, 1].map(|axis| {
        let ([start, length], room, pivot) = (texels[axis], size[axis], pivot[axis]);
        let scaled = |scale: f64, is_cropped: bool| {
            let kept = if is_cropped { length.min((room / scale).round() as i64) } else { length };
            let (first, drawn) =
                (start + ((length - kept) as f64 * pivot) as i64, kept as f64 * scale);
            vec![Span { texels: [first, kept], drawn: [(room - drawn) * pivot, drawn] }]
        };
        let spans = match (&*definition.tile_render_mode, &definition.nine_slice_borders[..]) {
            ("FitInside", _) => scaled(stretch.min_element(), false),
            ("Cover", _) => scaled(stretch.max_element(), true),
            ("FullSizeCropped", _) => scaled(1.0, true),
            ("FullSizeUncropped", _) => scaled(1.0, false),
            ("Repeat", _) => repeated([start, length], [0.0, room]).collect(),
            ("NineSlice", &[top, right, bottom, left]) => {
                let [before, after] =
                    [[left, right], [top, bottom]][axis].map(|it| i64::from(it).min(length));
                let middle = repeated(
                    [start + before, length - before - after],
                    [before as f64, room - after as f64],
                );
                let first = Span { texels: [start, before], drawn: [0.0, before as f64] };
                let last = Span {
                    texels: [start + length - after, after],
                    drawn: [room - after as f64, after as f64],
                };
                [first].into_iter().chain(middle).chain([last]).collect()
            }
            _ => scaled(stretch[axis], false),
        };
        spans.into_iter().filter(|it| it.texels[1] > 0 && it.drawn[1] > 0.0).collect()
    })
}

/// Copies of some texels from one place up to another. The last is cut short.
fn repeated([start, length]: [i64; 2], [from, to]: [f64; 2]) -> impl Iterator<Item = Span> {
    // One more than the limit is enough to be refused.
    let count = if length > 0 {
        (((to - from) / length as f64).ceil() as u64).min(MAX_OBJECTS + 1)
    } else {
        0
    };
    (0..count).map(move |index| {
        let place = from + index as f64 * length as f64;
        let kept = length.min((to - place).round() as i64);
        Span { texels: [start, kept], drawn: [place, kept as f64] }
    })
}
