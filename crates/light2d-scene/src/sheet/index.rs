//! Where each frame of a sheet lies, and which frames each animation shows.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, bail, ensure};
use light2d_core::{AtlasFrame, Turn};

use super::format;
use crate::{
    files::{Fetcher, folder_of},
    format::{Cut, Sprite, Trim},
    json,
    limits::{Budget, MAX_ITEMS},
    values::{self, Filter, ImagePath, Whole},
};

/// The seconds for which a frame is shown, if its sheet does not say.
const USUAL_DURATION: f32 = 0.1;

#[derive(Debug)]
pub(super) struct Page {
    pub image: PathBuf,
    pub normal_map: Option<PathBuf>,
    pub frames: Arc<[AtlasFrame]>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub page: usize,
    pub frame: AtlasFrame,
    pub pivot: Option<[f32; 2]>,
    pub seconds: f32,
}

#[derive(Debug, Default)]
pub(crate) struct Index {
    /// Their paths are relative to the sheet.
    pub(super) pages: Vec<Page>,
    pub(super) entries: Vec<Entry>,
    /// Those of the entries.
    pub(super) names: Vec<String>,
    /// The entries that each name stands for: one for a frame, and one round for an animation.
    pub(super) named: HashMap<String, Vec<usize>>,
    is_pixel_art: bool,
}

impl Index {
    pub fn read(path: &Path, fetcher: &mut Fetcher<'_>) -> Result<Self> {
        let format::Sheet { frames, mut textures, animations, meta } =
            json::parse(&fetcher.text(path)?)?;
        if let Some(frames) = frames {
            let image = meta.image.context("it has no `meta.image`")?;
            textures.push(format::Page { image, normal_map: meta.normal_map, frames });
        }
        ensure!(
            !textures.is_empty(),
            "it has no `frames`, so it is not a sheet from Aseprite or TexturePacker"
        );
        let mut index = Self { is_pixel_art: meta.app.contains("aseprite"), ..Self::default() };
        textures.into_iter().for_each(|page| index.add_page(page));
        // TexturePacker keeps the extensions of the files that it packed, which need not be typed.
        let numbered = || index.names.iter().enumerate();
        let stems =
            numbered().filter_map(|(number, name)| Some((number, name.strip_suffix(".png")?)));
        let mut named: HashMap<_, _> = stems
            .chain(numbered().map(|it| (it.0, &**it.1)))
            .map(|(number, name)| (name.to_string(), vec![number]))
            .collect();

        let mut shown = Budget::new("frames in the animations of a sheet", MAX_ITEMS as u64);
        let mut rounds = Vec::new();
        for (name, frames) in animations {
            let number = |frame: &String| {
                Ok(named.get(frame).with_context(|| {
                    format!("the animation {name:?} shows {frame:?}, which is no frame")
                })?[0])
            };
            rounds.push((name.clone(), frames.iter().map(number).collect::<Result<Vec<_>>>()?));
        }
        for format::Tag { name, from, to, direction } in meta.frame_tags {
            ensure!(
                from <= to && to < index.names.len(),
                "the tag {name:?} runs from frame {from} to {to}, but there are {}",
                index.names.len()
            );
            shown.spend((to - from) as u64)?;
            let mut round = Vec::from_iter(from..=to);
            if direction.ends_with("reverse") {
                round.reverse();
            }
            if direction.starts_with("pingpong") {
                round.extend(Vec::from_iter(round[1..].iter().rev().skip(1).copied()));
            }
            rounds.push((name, round));
        }
        named.extend(rounds.into_iter().filter(|it| !it.1.is_empty()));
        Ok(Self { named, ..index })
    }

    fn add_page(&mut self, saved: format::Page) {
        let (first, page) = (self.entries.len(), self.pages.len());
        for saved in saved.frames.0 {
            let format::Rectangle { x, y, w, h } = saved.frame;
            let mut frame = AtlasFrame::new([x, y, w, h]).with_turn(if saved.rotated {
                Turn::Clockwise
            } else {
                Turn::None
            });
            if let Some((kept, whole)) = saved.sprite_source_size.zip(saved.source_size) {
                frame = frame.with_trim([kept.x, kept.y], [whole.w, whole.h]);
            }
            let seconds =
                saved.duration.filter(|&it| it > 0.0).map_or(USUAL_DURATION, |it| it / 1e3);
            self.entries.push(Entry {
                page,
                frame,
                pivot: saved.pivot.or(saved.anchor).map(|it| [it.x, it.y]),
                seconds,
            });
            self.names.push(saved.filename);
        }
        let frames = self.entries[first..].iter().map(|it| it.frame).collect();
        self.pages.push(Page {
            image: beside(&saved.image),
            normal_map: saved.normal_map.as_deref().map(beside),
            frames,
        });
    }

    /// Gives a sprite the images of a page, where `sheet` is the path of the sheet from the sprite's folder.
    pub(super) fn give_page(&self, page: usize, sprite: &mut Sprite, sheet: &Path) {
        let (page, path) =
            (&self.pages[page], |name: &PathBuf| ImagePath(folder_of(sheet).join(name)));
        sprite.texture = Some(path(&page.image));
        sprite.normal_map = sprite.normal_map.take().or(page.normal_map.as_ref().map(path));
        sprite.find_maps.get_or_insert(true);
        sprite.filter = sprite.filter.or(self.is_pixel_art.then_some(Filter::Nearest));
        sprite.cut = Cut::Frames(page.frames.clone());
    }

    /// Spells out the `frame` of one of a scene's sprites.
    pub fn give_frame(&self, sprite: &mut Sprite, sheet: &Path) -> Result<()> {
        let is_spelt_out = sprite.texture.is_some()
            || sprite.region.is_some()
            || sprite.turn.is_some()
            || sprite.trim.is_some();
        ensure!(
            !is_spelt_out,
            "a `sheet` stands in place of `texture`, `region`, `turn` and `trim`"
        );
        let examples =
            || self.names.iter().take(3).map(|it| format!("{it:?}")).collect::<Vec<_>>().join(", ");
        let name = sprite
            .frame
            .as_ref()
            .with_context(|| format!("a `sheet` needs a `frame`, such as {}", examples()))?;
        let Some(round) = self.named.get(name) else {
            bail!("it has no frame or animation {name:?}; its frames begin {}", examples())
        };
        let Entry { page, frame, pivot, .. } = self.entries[round[0]];
        self.give_page(page, sprite, sheet);
        sprite.region = Some(frame.region.map(Whole));
        sprite.turn = (frame.turn != Turn::None).then_some(values::Turn::Clockwise);
        sprite.trim = Some(Trim { offset: frame.offset.map(Whole), size: frame.size.map(Whole) });
        sprite.anchor = sprite.anchor.or(pivot.filter(|_| sprite.mesh.is_none()));
        Ok(())
    }
}

/// Older versions of Aseprite wrote an image's whole path on its author's machine. The image is beside the sheet.
fn beside(image: &str) -> PathBuf {
    let image = image.replace('\\', "/");
    let is_absolute = image.starts_with('/') || image.contains(":/");
    image.rsplit('/').next().filter(|_| is_absolute).unwrap_or(&image).into()
}
