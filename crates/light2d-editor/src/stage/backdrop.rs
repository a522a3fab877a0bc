//! A scene without its items: its settings and its level.

use std::path::Path;

use light2d::scene::{Error, Scene, SceneFile, pieces::Basis};
use serde_json::{Value, json};

use super::{Assets, Problem, cause};
use crate::model::{Content, Kind, paths, unset};

pub(crate) struct Backdrop {
    pub scene: Scene,
    pub basis: Basis,
    /// How many of its lights, from the first, only stand in for the document's.
    pub stand_ins: usize,
    pub warnings: Vec<String>,
}

/// The file that a document's backdrop is loaded from.
pub(super) fn file_of(content: &Content) -> Value {
    let mut file = Value::clone(&content.settings);
    if content.is_cocos(Kind::Light) {
        file["cocos"] = Value::clone(&content.list(Kind::Light)[0]);
    } else if !content.list(Kind::Light).is_empty() || !content.list(Kind::Sun).is_empty() {
        // A level is shown by day until its scene has a light.
        file["lights"] = json!([{ "position": content.settings["camera"].get("center").filter(|it| it.is_array()).unwrap_or(&json!([0, 0])), "radius": 0 }]);
    }
    file
}

impl Backdrop {
    pub(super) fn load(file: &Value, path: &Path, assets: &mut Assets) -> Result<Self, Problem> {
        let level = file["level"]["file"].as_str();
        let lost = level.filter(|it| assets.watch(paths::resolve(path, it)).is_some());
        let mut load = || -> Result<_, Error> {
            let parsed = SceneFile::parse(&file.to_string(), path)?.centered().unbaked();
            assets.watch_all(&parsed);
            let scene = parsed
                .load(&mut assets.level_images, |image| assets.device.create_texture(image))?;
            let stand_ins = usize::from(file["cocos"].is_object() || !file["lights"][0].is_null());
            let warnings = parsed.warnings().map(|it| cause(&it, path).into()).collect();
            Ok(Self { scene, basis: parsed.basis()?, stand_ins, warnings })
        };
        load().map_err(|error| Problem {
            message: cause(&error.to_string(), path).into(),
            item: None,
            lost: lost.map(Into::into),
        })
    }

    /// As much as can be loaded of a file, and why that is not all of it.
    pub(super) fn load_or_salvage(
        file: &Value,
        path: &Path,
        assets: &mut Assets,
    ) -> (Self, Option<Problem>) {
        match Self::load(file, path, assets) {
            Ok(backdrop) => (backdrop, None),
            Err(problem) => (Self::salvage(file, &problem, path, assets), Some(problem)),
        }
    }

    fn salvage(file: &Value, problem: &Problem, path: &Path, assets: &mut Assets) -> Self {
        let plain = json!({ "version": 1, "size": [960, 540], "camera": { "y_down": !file["level"].is_null() } });
        let keys = file.as_object().into_iter().flatten().map(|it| it.0.as_str());
        let suspects =
            keys.filter(|&key| problem.message.contains(key)).chain(["level"]).map(|key| {
                let mut rest = file.clone();
                unset(&mut rest, &[key]);
                if rest["level"].is_null() {
                    for key in
                        ["size", "camera"].into_iter().filter(|&it| file[it].is_null() || it == key)
                    {
                        rest[key] = plain[key].clone();
                    }
                }
                rest
            });
        let mut tries = suspects.chain([plain.clone()]);
        tries
            .find_map(|it| Self::load(&it, path, assets).ok())
            .expect("the last has nothing to go wrong")
    }
}
