//! Takes in the files that the user picks or drops.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use eframe::egui::Ui;
use glam::DVec2;
use light2d::{
    TextureKind,
    normals::guess_kind,
    scene::{Images, SceneFile},
};
use serde_json::json;

use crate::{
    Editor,
    canvas::Tool,
    model::{Document, Kind, art, numbers::rounded_point, paths},
    panels::{
        form::{Change, Route},
        picker::{Picker, Purpose},
        questions::Question,
    },
};

impl Editor {
    pub(crate) fn open_picker(&mut self, purpose: Purpose) {
        let own = self.document.path.with_file_name("");
        let (folder, name) = match purpose {
            Purpose::Export => (
                &own,
                self.document
                    .path
                    .with_extension("png")
                    .file_name()
                    .map(|it| it.to_string_lossy().into_owned()),
            ),
            Purpose::Open | Purpose::SaveAs => (&own, None),
            _ => (self.art_folder.as_ref().unwrap_or(&own), None),
        };
        self.picker = Some(Picker::new(purpose, folder, name.unwrap_or_default()));
    }

    pub(crate) fn show_picker(&mut self, ui: &Ui) {
        let Some(files) = self.picker.as_mut().and_then(|it| it.show(ui)) else { return };
        let (Some(Picker { purpose, .. }), Some(first)) = (self.picker.take(), files.first())
        else {
            return;
        };
        if !matches!(purpose, Purpose::Open | Purpose::SaveAs | Purpose::Export) {
            self.art_folder = first.parent().map(Into::into);
        }
        let with_extension = |extension| {
            if first.extension().is_some() {
                first.clone()
            } else {
                first.with_extension(extension)
            }
        };
        let result = match purpose {
            Purpose::Open => return self.ask_to_leave(Some(with_extension("json"))),
            Purpose::AddImages => self.add_images(&files, None),
            Purpose::Key(route) => self.set_path(route, first),
            Purpose::Find(lost) => {
                paths::relink(&mut self.document.content, &self.document.path, &lost, first)
            }
            Purpose::Export | Purpose::SaveAs => {
                let output =
                    with_extension(if purpose == Purpose::Export { "png" } else { "json" });
                if output.exists() {
                    return self.question = Some(Question::Replace(purpose, output));
                }
                return self.write_to(&purpose, &output);
            }
        };
        self.report(result);
    }

    /// A scene or a level is opened, and a normal map goes to the selected sprite. Other files become sprites.
    pub(crate) fn take_dropped(&mut self, files: &[PathBuf]) {
        let is_scene = |path: &Path| {
            let is_json = path.extension().is_some_and(|it| it == "json");
            SceneFile::is_level(path)
                || (is_json
                    && SceneFile::read_text(path)
                        .is_ok_and(|it| SceneFile::check_text(&it, path).is_ok()))
        };
        let is_for_sprite = |path: &Path| {
            let is_normal_map = || {
                Images::new().read(path).is_ok_and(|it| guess_kind(&it) == TextureKind::NormalMap)
            };
            self.document.sole().is_some_and(|it| it.kind == Kind::Sprite) && is_normal_map()
        };
        let result = match files {
            [] => return,
            [file] if is_scene(file) => return self.ask_to_leave(Some(file.clone())),
            [file] if is_for_sprite(file) => self.set_path(vec!["normal_map"], file),
            _ => self.add_images(files, self.canvas.hover),
        };
        self.report(result);
    }

    /// Adds those that can be read, each a little aside from the last, and gives the first error.
    fn add_images(&mut self, files: &[PathBuf], at: Option<DVec2>) -> Result<()> {
        self.canvas.set_tool(Tool::Select, &mut self.document, &self.stage);
        let (room, lattice) = (
            self.canvas.room(&self.stage),
            self.canvas.lattice(self.canvas.projection(&self.stage)),
        );
        let sprite = |(index, file): (u32, PathBuf)| {
            let place = at.unwrap_or(room.middle)
                + DVec2::new(1.0, room.down.signum()) * f64::from(index % 8) * room.size / 12.0;
            let name = file.file_stem().context("it has no name")?.to_string_lossy();
            let mut sprite = json!({ "name": name, "position": rounded_point(lattice.nearest(place), lattice.precision().max(1.0)) });
            art::replace(&mut sprite, &art::keys(&self.document.path, &file)?);
            Ok((Kind::Sprite, sprite))
        };
        let (sprites, errors): (Vec<Result<_>>, Vec<_>) =
            (0..).zip(art::without_maps(files)).map(sprite).partition(Result::is_ok);
        self.document.selection =
            self.document.content.add_all(sprites.into_iter().flatten()).into_iter().collect();
        errors.into_iter().try_for_each(|it| it.map(drop))
    }

    fn set_path(&mut self, route: Route, file: &Path) -> Result<()> {
        let Document { path, content, selection, .. } = &mut self.document;
        let change = Change::new(route, Some(paths::naming(path, file)?.into()));
        let art = matches!(change.route[..], ["texture" | "sheet"])
            .then(|| art::keys(path, file))
            .transpose()?;
        let mut result = Ok(());
        for &item in &*selection {
            content.edit(item, |it| match &art {
                Some(keys) => art::replace(it, keys),
                None if change.route == ["normal_map"] => {
                    result = art::set_normal_map(it, path, file)
                }
                None => change.apply(it),
            });
        }
        if selection.is_empty() {
            content.edit_settings(|it| change.apply(it));
        }
        result
    }
}
