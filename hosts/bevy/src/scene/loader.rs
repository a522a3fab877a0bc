//! Reads a scene, and all the files that it names, through Bevy's asset sources.

use std::{
    collections::HashMap,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use bevy::{
    asset::{
        AssetLoader, AssetPath, LoadContext, ReadAssetBytesError,
        io::{AssetReaderError, Reader},
    },
    prelude::*,
};
use light2d::{
    ColorSpace,
    backend::TextureTable,
    scene::{Images, ReadOptions, SceneFile},
};

use super::LitScene;

/// How a [`LitScene`] is read. A choice that is made here overrides the file's.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct LitSceneSettings {
    /// The level or the world of an LDtk project. Default: its first world.
    pub level: Option<String>,
    /// The depth of the levels of an LDtk world. Default: the one that is nearest to 0.
    pub depth: Option<i32>,
    /// Whether to generate a normal map for all art that has none. Default: no.
    pub generated_normals: bool,
}

/// What each file that has been asked for gave.
type Fetched = HashMap<PathBuf, Result<Vec<u8>, (ErrorKind, String)>>;

#[derive(TypePath)]
pub(super) struct Loader;

impl AssetLoader for Loader {
    type Asset = LitScene;
    type Settings = LitSceneSettings;
    type Error = BevyError;

    /// The library cannot wait for a file. So it reads until it lacks some, and again once those have been fetched.
    async fn load(
        &self,
        reader: &mut dyn Reader,
        settings: &LitSceneSettings,
        context: &mut LoadContext<'_>,
    ) -> Result<LitScene> {
        let (own, mut bytes) = (context.path().clone(), Vec::new());
        reader.read_to_end(&mut bytes).await?;
        let mut fetched = Fetched::from([(own.path().into(), Ok(bytes))]);
        loop {
            let mut lacking = Vec::new();
            let file = read(own.path(), settings, &fetched, &mut lacking);
            if lacking.is_empty() {
                return load(file?);
            }
            for path in lacking {
                let bytes = context
                    .read_asset_bytes(
                        AssetPath::from(path.clone()).with_source(own.source().clone_owned()),
                    )
                    .await;
                let kind = |error: &_| match error {
                    ReadAssetBytesError::AssetReaderError(AssetReaderError::NotFound(_)) => {
                        ErrorKind::NotFound
                    }
                    _ => ErrorKind::Other,
                };
                fetched.insert(path, bytes.map_err(|error| (kind(&error), error.to_string())));
            }
        }
    }
}

fn read(
    path: &Path,
    settings: &LitSceneSettings,
    fetched: &Fetched,
    lacking: &mut Vec<PathBuf>,
) -> Result<SceneFile, light2d::scene::Error> {
    let mut give = |path: &Path| match fetched.get(path) {
        Some(result) => result.clone().map_err(|(kind, message)| io::Error::new(kind, message)),
        None => {
            lacking.push(path.into());
            Err(ErrorKind::WouldBlock.into())
        }
    };
    let mut options =
        ReadOptions::new().with_files(&mut give).with_generated_normals(settings.generated_normals);
    options = settings.level.iter().fold(options, ReadOptions::with_level);
    SceneFile::read_with(path, settings.depth.into_iter().fold(options, ReadOptions::with_depth))
}

/// Art that is missing does not keep a game from taking the lights alone.
fn load(file: SceneFile) -> Result<LitScene> {
    let mut handles = TextureTable::default();
    let (mut scene, art_error) =
        match file.load(&mut Images::new(), |image| handles.insert(image, u32::MAX, |_| Ok(()))) {
            Ok(scene) => (scene, None),
            Err(error) => (file.load_lighting()?, Some(error.to_string())),
        };
    if scene.lighting().color_space != ColorSpace::Linear {
        return Err("the scene's `color_space` is gamma, but Bevy's colours are linear".into());
    }
    file.warnings().chain(scene.warnings()).for_each(|line| warn!("{line}"));
    scene.set_y_down(false)?;
    Ok(LitScene { file: file.into(), scene, art_error })
}
