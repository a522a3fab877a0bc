//! Gives a sprite a piece of art, and all that follows from that.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use glam::{DVec2, UVec2};
use light2d::{
    Green, Image,
    normals::guess_green,
    scene::{Images, SheetFile, pieces::maps_beside},
};
use serde_json::{Value, json};

use super::{
    numbers::{point, rounded_point},
    paths::naming,
    unset,
};

const MAPS: [&str; 3] = ["normal_map", "specular_map", "emissive_map"];
/// Art of no more than this many texels a side is taken for pixel art, and is not blurred.
const PIXEL_ART: u32 = 96;

/// Some files, less those that are the maps of others among them.
pub(crate) fn without_maps(files: &[PathBuf]) -> Vec<PathBuf> {
    let maps: Vec<_> = files.iter().flat_map(|it| maps_beside(it)).flatten().collect();
    files.iter().filter(|it| !maps.contains(it)).cloned().collect()
}

/// The texture and the maps of a sprite that shows an image, or the first frame of a sheet.
pub(crate) fn keys(scene: &Path, file: &Path) -> Result<Value> {
    if file.extension().is_some_and(|it| it.eq_ignore_ascii_case("json")) {
        let mut renderer = light2d::cpu::Renderer::new();
        let sheet = SheetFile::read(file)?
            .load(&mut Images::new(), Default::default(), |it| renderer.create_texture(it))?;
        let frame =
            sheet.names().next().with_context(|| format!("{} has no frames", file.display()))?;
        return Ok(json!({ "sheet": naming(scene, file)?, "frame": frame }));
    }
    let mut images = Images::new();
    let Image { size: [width, height], .. } = images.read(file)?;
    let mut keys = json!({ "texture": naming(scene, file)? });
    if width.max(height) <= PIXEL_ART {
        keys["filter"] = "nearest".into();
    } else {
        keys["mipmaps"] = true.into();
    }
    for (key, map) in MAPS.into_iter().zip(maps_beside(file)) {
        match map {
            Some(map) if key == "normal_map" => set_normal_map(&mut keys, scene, &map)?,
            Some(map) => keys[key] = naming(scene, &map)?.into(),
            None => {}
        }
    }
    Ok(keys)
}

/// Puts new art in the place of a sprite's own. It takes the art's size, unless it is a floor or a layer that must keep its place.
pub(crate) fn replace(sprite: &mut Value, keys: &Value) {
    unset(
        sprite,
        &[
            "texture",
            "sheet",
            "frame",
            "region",
            "turn",
            "trim",
            "normal_green",
            "filter",
            "mipmaps",
        ],
    );
    unset(sprite, &MAPS);
    if sprite["repeat"].is_null() && sprite["tiles"].is_null() {
        unset(sprite, &["size"]);
    }
    keys.as_object().into_iter().flatten().for_each(|(key, value)| sprite[key] = value.clone());
}

/// Gives a sprite a normal map, and the way that its green seems to point.
pub(crate) fn set_normal_map(sprite: &mut Value, scene: &Path, map: &Path) -> Result<()> {
    unset(sprite, &["normal_green", "generate_normals"]);
    sprite["normal_map"] = naming(scene, map)?.into();
    // A damaged one is reported as the sprite is loaded.
    if Images::new().read(map).ok().and_then(|it| guess_green(&it)) == Some(Green::Down) {
        sprite["normal_green"] = "down".into();
    }
    Ok(())
}

/// Repeats a sprite over an area. One copy keeps the size that it has.
pub(crate) fn spread(sprite: &mut Value, size: DVec2, middle: DVec2, area: DVec2) {
    let copy =
        if sprite["repeat"].is_object() { size / point(&sprite["repeat"]["times"]) } else { size };
    unset(sprite, &["anchor", "rotation", "transform", "upright"]);
    (sprite["position"], sprite["size"]) = (rounded_point(middle, 1e-3), rounded_point(area, 1e-3));
    if !sprite["texture"].is_null() || !sprite["sheet"].is_null() {
        sprite["repeat"] = json!({ "times": rounded_point(area / copy, 1e-4) });
    }
}

/// Has a sprite show one frame of a grid, in the place of a region of the size `old`. Its scale stays.
pub(crate) fn show_frame(sprite: &mut Value, texels: UVec2, old: UVec2, counts: UVec2, frame: u32) {
    let (size, frame) = (texels / counts, frame.min(counts.element_product() - 1));
    sprite["region"] =
        json!([frame % counts.x * size.x, frame / counts.x * size.y, size.x, size.y]);
    if counts == UVec2::ONE {
        unset(sprite, &["region"]);
    }
    if sprite["size"].is_array() && sprite["repeat"].is_null() {
        sprite["size"] =
            rounded_point(point(&sprite["size"]) * size.as_dvec2() / old.as_dvec2(), 1e-3);
    }
}
