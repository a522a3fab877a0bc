//! Finds what a scene file may say, but probably does not mean.

use std::collections::BTreeMap;

use crate::{
    SceneFile,
    values::{Color, Vector},
};

/// Light and tints may be brighter than white, but whole numbers past this were probably bytes.
const BRIGHTEST_MEANT: f64 = 16.0;

impl SceneFile {
    /// A line for each value that loads but is probably a mistake, with the file and the place.
    /// These are the colours that look as if they were meant out of 255, such as `[255, 128, 0]`, the keys of
    /// bounce light that can do nothing, and each word to `join` that only one occluder has. Each kind of thing that was left out of a level has a line too.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let found = self.colors_in_bytes().chain(self.idle_keys()).chain(self.lone_joins());
        let own = found.map(|warning| format!("{}: {warning}", self.path.display()));
        own.chain(self.level.iter().flat_map(|level| level.warnings()))
    }

    /// Without `bounce`, only the first is named.
    fn idle_keys(&self) -> impl Iterator<Item = String> {
        let file = &self.content;
        let radiating = || {
            file.sprites.iter().enumerate().filter(|(_, it)| it.radiate.is_some_and(|it| it > 0.0))
        };
        let emitting = file.occluders.iter().enumerate().filter(|(_, it)| it.emission.is_some());
        let first = (radiating().map(|(index, _)| format!("sprites[{index}].radiate")))
            .chain(emitting.map(|(index, _)| format!("occluders[{index}].emission")))
            .take(file.bounce().is_none().into());
        let dark = radiating().filter(|(_, it)| {
            it.lit != Some(false)
                && it.emissive.is_none()
                && it.emissive_map.is_none()
                && it.tiles.is_none()
        });
        let advice = "it has no light of its own; give it an `emissive`, or `\"lit\": false`";
        (first.map(|place| format!("{place}: does nothing without `bounce`")))
            .chain(dark.map(move |(index, _)| format!("sprites[{index}].radiate: {advice}")))
    }

    /// Such a word is probably misspelt.
    fn lone_joins(&self) -> impl Iterator<Item = String> {
        let words = self.content.occluders.iter().enumerate();
        let words = words.filter_map(|(index, it)| Some((index, it.join.as_ref()?)));
        let mut counts = BTreeMap::<_, usize>::new();
        words.clone().for_each(|(_, word)| *counts.entry(word).or_default() += 1);
        words.filter(move |(_, word)| counts[word] == 1).map(|(index, word)| {
            format!("occluders[{index}].join: no other occluder has the word {word:?}")
        })
    }

    fn colors_in_bytes(&self) -> impl Iterator<Item = String> {
        let file = &self.content;
        // A background is clamped to white, so nothing brighter can be meant.
        let background = as_bytes(file.background, 1.0).map(|it| ("background".into(), it));
        let ambient = as_bytes(file.ambient, BRIGHTEST_MEANT).map(|it| ("ambient".into(), it));
        let lights = in_list("lights", "color", file.lights.iter().flatten().map(|it| it.color));
        let suns = in_list("suns", "color", file.suns.iter().map(|it| it.color));
        let sprites = || file.sprites.iter();
        let materials = in_list("sprites", "color", sprites().map(|it| it.color))
            .chain(in_list("sprites", "ambient", sprites().map(|it| it.ambient)))
            .chain(in_list("sprites", "specular", sprites().map(|it| it.specular)))
            .chain(in_list("sprites", "emissive", sprites().map(|it| it.emissive)));
        let vertices = sprites().enumerate().flat_map(|(index, sprite)| {
            let colors = sprite.mesh.iter().flat_map(|mesh| &mesh.vertices).map(|it| it.color);
            in_list("vertices", "color", colors)
                .map(move |(place, hex)| (format!("sprites[{index}].mesh.{place}"), hex))
        });
        let fog = file
            .fog
            .iter()
            .flat_map(|fog| [("fog.remembered", fog.remembered), ("fog.unseen", fog.unseen)]);
        let fog = fog
            .filter_map(|(place, color)| Some((place.into(), as_bytes(color, BRIGHTEST_MEANT)?)));
        let sky = as_bytes(file.bounce().and_then(|it| it.sky), BRIGHTEST_MEANT)
            .map(|it| ("bounce.sky".into(), it));
        let found =
            background.into_iter().chain(ambient).chain(sky).chain(fog).chain(lights).chain(suns);
        let emissions =
            in_list("occluders", "emission", file.occluders.iter().map(|it| it.emission));
        found
            .chain(materials)
            .chain(vertices)
            .chain(emissions)
            .map(|(place, hex)| advice(&place, &hex))
    }
}

/// The warning for a light's colour, if that looks like bytes.
#[cfg(feature = "levels")]
pub(crate) fn of_color(place: &str, color: Option<Color>) -> Option<String> {
    as_bytes(color, BRIGHTEST_MEANT).map(|hex| advice(&format!("{place}: `color`"), &hex))
}

fn advice(place: &str, hex: &str) -> String {
    format!("{place}: numbers are out of 1, not 255; for bytes, write \"{hex}\"")
}

/// The place and the hexadecimal spelling of each of a list's colours that looks like bytes.
fn in_list(
    list: &'static str,
    key: &'static str,
    colors: impl Iterator<Item = Option<Color>>,
) -> impl Iterator<Item = (String, String)> {
    colors.enumerate().filter_map(move |(index, color)| {
        as_bytes(color, BRIGHTEST_MEANT).map(|hex| (format!("{list}[{index}].{key}"), hex))
    })
}

/// A colour's hexadecimal spelling, if its channels could be bytes and one is above `brightest`.
fn as_bytes(color: Option<Color>, brightest: f64) -> Option<String> {
    let Color::Working(Vector(channels @ [.., alpha])) = color? else { return None };
    // An alpha up to 1 is a share, as in CSS's `rgba(255, 128, 0, 0.5)`.
    let alpha = if alpha <= 1.0 { (alpha * 255.0).round() } else { alpha };
    let scaled = [channels[0], channels[1], channels[2], alpha];
    let bytes @ [r, g, b, a] = scaled.map(|channel| channel as u8);
    let is_suspect = bytes.map(f64::from) == scaled && channels.iter().any(|&it| it > brightest);
    is_suspect.then(|| match a {
        255 => format!("#{r:02x}{g:02x}{b:02x}"),
        _ => format!("#{r:02x}{g:02x}{b:02x}{a:02x}"),
    })
}
