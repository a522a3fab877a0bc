//! What stands in for levels without the feature `levels`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::{ReadOptions, Scene, files::Fetcher, format, images::Loader, load::Setting};

pub(crate) fn has_extension(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "tmx" || it == "tmj" || it == "ldtk")
}

pub(crate) fn is_level(_: &str) -> bool {
    false
}

/// There is never one.
#[derive(Debug)]
pub(crate) enum Plan {}

impl Plan {
    pub fn new(
        _: format::Level,
        _: &mut format::Scene,
        _: &Path,
        options: &ReadOptions<'_>,
        _: &mut Fetcher<'_>,
    ) -> Result<Self> {
        let _ = options.is_overview;
        bail!("levels are read only with light2d's cargo feature `levels`")
    }

    pub fn image_paths(&self) -> Vec<PathBuf> {
        match *self {}
    }

    pub fn warnings(&self) -> Vec<String> {
        match *self {}
    }

    pub fn light_files(&self) -> Vec<&format::Light> {
        match *self {}
    }

    pub fn sun_files(&self) -> Vec<&format::Sun> {
        match *self {}
    }

    pub fn remove_lighting(&mut self) {}

    pub fn add_to(
        &self,
        _: &mut Scene,
        _: &format::Scene,
        _: &Setting,
        _: &mut Loader<'_>,
        _: bool,
    ) -> Result<()> {
        match *self {}
    }
}

#[derive(Debug, Default)]
pub(crate) struct Names {}

impl Names {
    pub fn is_there(&self) -> bool {
        false
    }

    pub fn layer_of(&self, _: usize) -> Option<(usize, &str)> {
        None
    }

    pub fn move_by(&mut self, _: &light2d_core::internal::Parent) {}

    pub fn place_of_light(&self, _: usize) -> Option<&str> {
        None
    }
}
