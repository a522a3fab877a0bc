//! Finds the maps that lie beside a piece of art, and asks for a normal map where none does.

use std::path::{Path, PathBuf};

use crate::{
    files::Fetcher,
    format,
    values::{ImagePath, Switched},
};

/// What common tools put after the name of the art. The first of each is one letter.
const NORMAL: &[&str] =
    &["_n", "_normal", "_Normal", "_normals", "_normalmap", "_nrm", "_norm", "-n", "-normal"];
const SPECULAR: &[&str] = &["_s", "_specular", "_spec"];
const EMISSIVE: &[&str] = &["_e", "_emissive", "_emission"];
/// The art itself may have one of these, which a map's ending then replaces.
const COLORS: &[&str] = &["_albedo", "_diffuse", "_color", "_basecolor", "_BaseColor"];

/// The file names of the normal, the specular and the emissive map of a piece of art.
#[derive(Clone, Debug, Default)]
pub(crate) struct Maps([Option<PathBuf>; 3]);

impl Fetcher<'_> {
    /// The names of the files beside `art` that are its maps. Each is a PNG, or of the same kind as the art.
    fn maps_beside(&mut self, art: &Path) -> Maps {
        if let Some(known) = self.maps.get(art) {
            return known.clone();
        }
        let stem = art.file_stem().unwrap_or_default();
        let shorter = COLORS.iter().find_map(|it| stem.to_str()?.strip_suffix(it));
        let stems = [stem].into_iter().chain(shorter.map(AsRef::as_ref));
        let mut find = |endings: &[&str]| {
            let extensions =
                art.extension().into_iter().filter(|&it| it != "png").chain(["png".as_ref()]);
            let pairs = stems.clone().flat_map(|stem| endings.iter().map(move |it| (stem, it)));
            let names = pairs.flat_map(|(stem, ending)| {
                extensions.clone().map(move |extension| {
                    let parts = [stem, ending.as_ref(), ".".as_ref(), extension];
                    PathBuf::from(parts.into_iter().collect::<std::ffi::OsString>())
                })
            });
            names.into_iter().find(|name| self.fetch(&art.with_file_name(name)))
        };
        // Beside a `_w`, the letters are the ways that a wall or a figure faces.
        let has_directions = find(&["_w"]).is_some();
        let maps = Maps(
            [NORMAL, SPECULAR, EMISSIVE].map(|endings| find(&endings[has_directions.into()..])),
        );
        self.maps.entry(art.into()).or_insert(maps).clone()
    }

    /// Fills in the maps that a sprite asks to have found. Its paths are relative to `folder`.
    pub fn complete(
        &mut self,
        sprite: &mut format::Sprite,
        folder: &Path,
        generates_normals: bool,
    ) {
        let Some(ImagePath(art)) = &sprite.texture else { return };
        if sprite.find_maps == Some(true) {
            sprite.guesses_green = true;
            let maps = [&mut sprite.normal_map, &mut sprite.specular_map, &mut sprite.emissive_map];
            for (map, name) in maps.into_iter().zip(self.maps_beside(&folder.join(art)).0) {
                *map = map.take().or(name.map(|it| ImagePath(art.with_file_name(it))));
            }
        }
        if generates_normals {
            sprite
                .generate_normals
                .get_or_insert(Switched(Some(format::GeneratedNormals::default())));
        }
    }
}

/// The normal, the specular and the emissive map that lie beside a piece of art on the disk, as a level would find them.
pub fn maps_beside(art: &Path) -> [Option<PathBuf>; 3] {
    Fetcher::new(None).maps_beside(art).0.map(|name| Some(art.with_file_name(name?)))
}
