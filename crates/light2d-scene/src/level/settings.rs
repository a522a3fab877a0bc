//! The settings of a scene that come from its level, where the scene file leaves them out.

use anyhow::{Result, ensure};
use glam::DVec2;
use light2d_core::limits::MAX_SIDE;
use light2d_level::Level;
use serde_json::json;

use super::{keys::Keys, parts::Skipped};
use crate::{format, json, values::Whole};

/// Takes the map's own properties, and shows the whole level.
pub(super) fn fill_in(
    file: &mut format::Scene,
    level: &Level,
    mut keys: Keys,
    skipped: &mut Skipped,
) -> Result<()> {
    ensure!(file.cocos.is_none(), "`cocos` cannot light a `level`");
    ensure!(
        *file.camera.y_down.get_or_insert(true),
        "camera: `y_down` is false, but a level's y points down"
    );
    let cell = level.cell.max_element();
    // A switch in the level's editor is enough to turn these on.
    for (key, size, cells) in [("bounce", "reach", 12.0), ("bloom", "radius", 2.0)] {
        match keys.0.get_mut(key) {
            Some(serde_json::Value::Object(members)) => {
                _ = members.entry(size).or_insert((cells * cell).into())
            }
            Some(value) if *value == false => *value = serde_json::Value::Null,
            _ => {}
        }
    }
    for (key, value) in keys.0 {
        match json::from_value::<format::Scene>(json!({ "version": 1, key: value })) {
            Ok(mut own) => {
                macro_rules! take {
                    ($($key:ident),*) => { $(file.$key = file.$key.take().or(own.$key.take());)* };
                }
                take!(
                    ambient,
                    background,
                    color_space,
                    combine,
                    dither,
                    pixel_size,
                    bands,
                    exposure,
                    tone_map
                );
                take!(bloom, foreshortening, flat_normals, bounce);
            }
            Err(error) => {
                skipped.add(format!("a property is left out: {error}"), || "the level".into())
            }
        }
    }
    if level.is_isometric {
        file.foreshortening.get_or_insert((level.cell.y / level.cell.x).clamp(0.1, 1.0) as f32);
    }

    let ([min, max], camera) = (level.bounds, &mut file.camera);
    let scale = f64::from(camera.zoom.unwrap_or(1.0) * camera.pixel_ratio.unwrap_or(1.0)).abs();
    let whole = ((max - min) * scale).ceil().clamp(DVec2::ONE, DVec2::splat(MAX_SIDE.into()));
    let size = DVec2::from(
        file.size.get_or_insert(whole.as_uvec2().to_array().map(Whole)).map(|it| it.0.into()),
    );
    // Texels stay on whole pixels.
    let corner = (((max - min) * scale - size) / 2.0).round();
    camera
        .center
        .get_or_insert((min + (corner + size / 2.0) / scale.max(f64::MIN_POSITIVE)).into());
    Ok(())
}
