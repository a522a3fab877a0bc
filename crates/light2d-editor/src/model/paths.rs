//! The files that items name.

use std::{
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use anyhow::{Context, Result};
use light2d_offscreen::inputs::relative_to;
use serde_json::Value;

use super::Content;

/// Where an item may name a file, as JSON pointers.
const POINTERS: [&str; 7] = [
    "/texture",
    "/sheet",
    "/normal_map",
    "/specular_map",
    "/emissive_map",
    "/height_map/texture",
    "/cookie/texture",
];

/// When a file was changed and how long it is, if it is there.
pub(crate) type Stamp = Option<(SystemTime, u64)>;

pub(crate) fn stamp(path: &Path) -> Stamp {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// Each path in an item, after the item's key that holds it.
pub(crate) fn of(item: &Value) -> impl Iterator<Item = (&'static str, &str)> {
    POINTERS.into_iter().filter_map(|pointer| {
        let mut keys = pointer[1..].split('/');
        let key = keys.next()?;
        Some((key, keys.fold(&item[key], |it, key| &it[key]).as_str()?))
    })
}

/// The file that a scene means by a path.
pub(crate) fn resolve(scene: &Path, path: &str) -> PathBuf {
    scene.with_file_name("").join(path.replace('\\', "/"))
}

/// The path that a scene names a file by.
pub(crate) fn naming(scene: &Path, file: &Path) -> Result<String> {
    let path = relative_to(scene, file)?;
    let text = path.to_str().with_context(|| {
        format!("{}: a scene can name only a file whose name is Unicode", file.display())
    })?;
    Ok(text.replace(std::path::MAIN_SEPARATOR, "/"))
}

/// Changes each path for which there is a new one.
pub(crate) fn replace(content: &mut Content, new: impl Fn(&str) -> Option<String>) {
    let mut known = std::collections::HashMap::new();
    let mut new = |old: &Value| {
        Some(known.entry(old.as_str()?.to_owned()).or_insert_with_key(|it| new(it)).clone()?.into())
    };
    for (item, value) in content.clone().items() {
        for pointer in POINTERS {
            if let Some(path) = value.pointer(pointer).and_then(&mut new) {
                content.edit(item, |it| *it.pointer_mut(pointer).expect("it had a path") = path);
            }
        }
    }
    for pointer in ["/level/file", "/level/project", "/baked_light/texture"] {
        if let Some(path) = content.settings.pointer(pointer).and_then(&mut new) {
            content.edit_settings(|it| *it.pointer_mut(pointer).expect("it had a path") = path);
        }
    }
}

/// Has the paths of one scene lead to the same files from another.
pub(crate) fn rebase(content: &mut Content, from: &Path, to: &Path) {
    replace(content, |path| naming(to, &resolve(from, path)).ok());
}

/// Points a scene at the file that has been found for a path. Others that are missing are looked for beside that one, since
/// it is most often a whole folder that has moved, or a piece of art that has been renamed with its maps.
pub(crate) fn relink(content: &mut Content, scene: &Path, lost: &str, found: &Path) -> Result<()> {
    let (name, old) = (naming(scene, found)?, resolve(scene, lost));
    let [old_stem, new_stem] =
        [&old, found].map(|it| it.file_stem().unwrap_or_default().to_string_lossy());
    replace(content, |path| {
        if path == lost {
            return Some(name.clone());
        }
        let missing = Some(resolve(scene, path)).filter(|it| !it.exists())?;
        let own = missing.file_name()?.to_str()?;
        let renamed = own.strip_prefix(&*old_stem).map(|ending| format!("{new_stem}{ending}"));
        let beside = renamed
            .as_deref()
            .into_iter()
            .chain([own])
            .map(|it| found.with_file_name(it))
            .find(|it| it.is_file())?;
        naming(scene, &beside).ok()
    });
    Ok(())
}
