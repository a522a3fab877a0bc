//! Puts the library's errors in the terms of the file: its keys, its indices and its degrees.
//!
//! The library names its own fields, and sees only what the loader has worked out. A coordinate
//! there may come from an item's points, its `position`, its `transform` and the camera's centre
//! together, so the key to blame is found again from the file.

use anyhow::{Error, anyhow};
use glam::DVec2;
use light2d_core::{Invalid, Item, Problem, limits::MAX_MAGNITUDE};

use crate::{batches::entry_of, format};

/// A key, and those of its numbers that go into a coordinate.
type Term = (&'static str, Vec<f64>);

/// Explains an error from a scene that was loaded with `origin` taken off its coordinates.
pub(crate) fn explain(error: light2d_core::Error, file: &format::Scene, origin: DVec2) -> Error {
    let light2d_core::Error::Invalid(Invalid { item, mut problem, .. }) = error else {
        return error.into();
    };
    let field = if let Problem::OutOfRange { field, .. } = problem { field } else { "" };
    let (place, key, terms) = match (item, &file.cocos) {
        (Item::Light(_), Some(cocos)) if field == "position" => {
            ("cocos".into(), field, vec![("light_worldpos", cocos.world_position.0[..2].into())])
        }
        (Item::Light(_) | Item::Lighting, Some(_))
            if item != Item::Lighting || field == "ambient" =>
        {
            (format!("cocos.{}, as a light", cocos_key(field)), field, Vec::new())
        }
        (Item::Lighting, _) => {
            return anyhow!(in_file_terms(problem, field.trim_start_matches("look.")));
        }
        (Item::Light(index), _) => {
            let light = file.lights.iter().flatten().nth(index).filter(|_| field == "position");
            let terms = light.map(|light| ("position", light.position.into()));
            (format!("lights[{index}]"), field, Vec::from_iter(terms))
        }
        (Item::Sun(index), _) => (format!("suns[{index}]"), field, Vec::new()),
        (Item::Occluder(index), _) => {
            let occluder = &file.occluders[index];
            let terms = occluder_terms(occluder, field, file);
            (format!("occluders[{index}]"), occluder_key(occluder, field), terms)
        }
        (Item::Viewer(index), _) => {
            let viewer = file
                .fog
                .iter()
                .flat_map(|it| &it.viewers)
                .nth(index)
                .filter(|_| field == "position");
            (
                format!("fog.viewers[{index}]"),
                field,
                Vec::from_iter(viewer.map(|it| ("position", it.position.into()))),
            )
        }
        (Item::Sprite(_) | Item::Mesh(_) | Item::TileLayer(_) | Item::Silhouette(_), _) => {
            let Some((index, sprite)) = entry_of(item, &file.sprites) else { return error.into() };
            let key = match field {
                "parallax" => "tiles.parallax",
                "time" => "tiles.time",
                "grid.side" => "tiles.stagger.side",
                field => field,
            };
            let place = if matches!(problem, Problem::BadTrim { .. }) {
                ": its `region`, with the `trim`'s `offset` and `size`"
            } else {
                ""
            };
            (format!("sprites[{index}]{place}"), key, sprite_terms(sprite, field))
        }
        (item, _) => (item.to_string(), field, Vec::new()),
    };
    problem = in_file_terms(problem, key);
    too_far(&place, terms, origin).unwrap_or_else(|| anyhow!(problem).context(place))
}

/// Explains why a mesh cannot be retained. Its place in the file is yet to be added.
pub(crate) fn of_mesh(error: light2d_core::Error, sprite: &format::Sprite, origin: DVec2) -> Error {
    let light2d_core::Error::Invalid(Invalid { problem, .. }) = error else { return error.into() };
    let field = if let Problem::OutOfRange { field, .. } = problem { field } else { "" };
    let own = || if field == "color" { anyhow!(problem) } else { anyhow!(problem).context("mesh") };
    too_far("mesh", sprite_terms(sprite, field), origin).unwrap_or_else(own)
}

/// An error without the library's name for its item, for a caller that knows the place in the file.
pub(crate) fn bare(error: light2d_core::Error) -> Error {
    match error {
        light2d_core::Error::Invalid(invalid) => invalid.problem.into(),
        error => error.into(),
    }
}

/// As [`bare`], for an item whose keys are those of the file, and whose angles are in degrees.
#[cfg(feature = "levels")]
pub(crate) fn of_keys(problem: Problem) -> Error {
    let field = if let Problem::OutOfRange { field, .. } = problem { field } else { "" };
    in_file_terms(problem, field).into()
}

/// Blames a coordinate that is out of range on the largest number that went into it.
fn too_far(place: &str, terms: Vec<Term>, origin: DVec2) -> Option<Error> {
    let numbers = terms.into_iter().flat_map(|(key, all)| all.into_iter().map(move |it| (key, it)));
    let (key, number) = numbers.max_by(|one, other| one.1.abs().total_cmp(&other.1.abs()))?;
    let center = origin[origin.abs().max_position()];
    Some(if center.abs() > number.abs() {
        anyhow!("camera: `center` is {center:e}, which is more than {MAX_MAGNITUDE:e} from {place}")
    } else {
        let from = if origin == DVec2::ZERO { "the origin" } else { "the camera's centre" };
        anyhow!("{place}: `{key}` is {number:e}, which takes it past {MAX_MAGNITUDE:e} from {from}")
    })
}

/// What goes into a sprite's or a mesh's `field`, if that is a place in the world.
fn sprite_terms(sprite: &format::Sprite, field: &str) -> Vec<Term> {
    let vertices = sprite.mesh.iter().flat_map(|mesh| &mesh.vertices);
    let parallax = sprite.tiles.iter().filter_map(|tiles| tiles.parallax);
    match field {
        "upright.foot" => vec![("upright.foot", sprite.upright.iter().map(|it| it.foot).collect())],
        "upright.corner" => {
            vec![("upright.corner", sprite.upright.iter().filter_map(|it| it.corner).collect())]
        }
        "position" | "transform" | "vertices.position" => vec![
            ("position", sprite.position.into()),
            ("transform", sprite.transform.into_iter().flatten().collect()),
            ("mesh.vertices.position", vertices.flat_map(|it| it.position).collect()),
            ("tiles.parallax", parallax.flatten().map(f64::from).collect()),
        ],
        _ => Vec::new(),
    }
}

/// What goes into an occluder's `field`, if that is a place in the world.
fn occluder_terms(occluder: &format::Occluder, field: &str, file: &format::Scene) -> Vec<Term> {
    if !matches!(field, "points" | "transform" | "transformed points") {
        return Vec::new();
    }
    let format::Occluder { polygon, polyline, rectangle, circle, capsule, tiles, .. } = occluder;
    let widened =
        |numbers: Option<[f32; 2]>| numbers.into_iter().flatten().map(f64::from).collect();
    let traced = occluder.trace.as_ref().and_then(|it| file.sprites.get(it.sprite.0 as usize));
    let of_sprite = traced.into_iter().flat_map(|sprite| {
        let placement = sprite_terms(sprite, "position").into_iter().flat_map(|term| term.1);
        placement.chain::<Vec<f64>>(widened(sprite.size)).chain::<Vec<f64>>(widened(sprite.anchor))
    });
    vec![
        ("position", occluder.position.unwrap_or_default().into()),
        ("transform", occluder.transform.into_iter().flatten().collect()),
        ("polygon", polygon.iter().flatten().flatten().copied().collect()),
        ("polyline", polyline.iter().flatten().flatten().copied().collect()),
        ("rectangle", widened(*rectangle)),
        ("circle", widened(circle.map(|radius| [radius; 2]))),
        ("capsule", widened(capsule.as_ref().map(|it| [it.length, it.radius]))),
        ("tiles.tile_size", widened(tiles.as_ref().map(|it| it.tile_size))),
        ("trace", of_sprite.collect()),
    ]
}

/// The key that gives an argument of one of the library's shapes.
fn occluder_key(occluder: &format::Occluder, field: &'static str) -> &'static str {
    match field {
        "size" => "rectangle",
        "radius" if occluder.circle.is_some() => "circle",
        "radius" => "capsule.radius",
        "length" => "capsule.length",
        "grid_size" => "tiles.rows",
        "tile_size" => "tiles.tile_size",
        field => field,
    }
}

/// The key of the Cocos material that gives a field of the light.
fn cocos_key(field: &str) -> &'static str {
    match field {
        "ambient" => "light_ambientColor",
        "color" => "light_lightColor",
        "intensity" => "light_brightness",
        "radius" => "light_radius",
        "half_radius" => "light_halfRadius",
        _ => "light_worldpos",
    }
}

/// Gives a number that is out of range its key, and an angle its degrees.
fn in_file_terms(mut problem: Problem, key: &'static str) -> Problem {
    if let Problem::OutOfRange { field, value, min, max, .. } = &mut problem {
        *field = key;
        if key.starts_with("cone.")
            || matches!(key, "rotation" | "direction" | "elevation" | "source_angle")
        {
            for angle in [value, min, max] {
                *angle = ((f64::from(*angle).to_degrees() * 1e3).round() / 1e3) as f32;
            }
        }
    }
    problem
}
