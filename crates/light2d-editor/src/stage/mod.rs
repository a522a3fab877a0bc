//! The document as the library's own values, ready to be drawn.
//!
//! The library's loader makes them, as it would for a game. It is given the settings and the level once, and after that
//! only the items that have changed, so an edit costs little however large the scene is. An item that cannot be loaded
//! is left out or drawn as a placeholder, and the rest goes on.

mod assets;
mod backdrop;
mod entries;
mod export;
mod solids;

use std::{collections::HashSet, path::Path, rc::Rc};

pub(crate) use assets::Assets;
use backdrop::Backdrop;
pub(crate) use entries::Entry;
use entries::Loader;
use glam::{DVec2, Vec2};
use light2d::{
    Canvas, Light, Lighting, Probe, Silhouette, Sprite, Sun, Viewer,
    scene::{
        Scene,
        pieces::{Art, MISPLACED_AMONG_TILES, Piece, Shape},
    },
};
use light2d_offscreen::Offscreen;
use serde_json::Value;
use solids::Solids;

use crate::model::{Content, Document, Item, Kind};

/// Something that would keep a game from loading the scene.
#[derive(Clone)]
pub(crate) struct Problem {
    pub message: String,
    pub item: Option<Item>,
    /// The path of a file that cannot be had, as the scene has it.
    pub lost: Option<String>,
}

/// A sprite that is shown.
struct Drawn {
    entry: Rc<Entry>,
    /// Of a layer of tiles, the sprites that are sorted among them.
    among: Vec<Sprite>,
}

pub(crate) struct Stage {
    pub assets: Assets,
    /// Counts the changes.
    pub revision: u64,
    pub problems: Vec<Problem>,
    /// What loads, but is probably a mistake.
    pub warnings: Vec<String>,
    /// The lights that are inside solids, by their places in [`lighting`](Self::lighting), and their items unless they are a level's.
    pub trapped: Vec<(usize, Option<Item>)>,
    backdrop: Backdrop,
    /// The file that the backdrop should be of, and why it is not.
    wanted: (Value, Option<Problem>),
    /// What the rest was made of, unless files have changed since.
    shown: Option<Content>,
    entries: [Vec<Rc<Entry>>; 5],
    solids: Solids,
    drawn: Vec<Drawn>,
    misplaced: Option<Item>,
    silhouettes: Vec<Silhouette>,
    lights: Vec<Light>,
    suns: Vec<Sun>,
    viewers: Vec<Viewer>,
}

impl Stage {
    pub fn new(device: Box<dyn Offscreen>, document: &Document) -> Self {
        let (mut assets, file) = (Assets::new(device), backdrop::file_of(&document.content));
        let (backdrop, problem) = Backdrop::load_or_salvage(&file, &document.path, &mut assets);
        let (problems, warnings, trapped, entries, solids) = Default::default();
        let (drawn, silhouettes, lights, suns, viewers) = Default::default();
        let mut stage = Self {
            assets,
            revision: 0,
            problems,
            warnings,
            trapped,
            backdrop,
            wanted: (file, problem),
            shown: None,
            entries,
            solids,
            drawn,
            misplaced: None,
            silhouettes,
            lights,
            suns,
            viewers,
        };
        stage.follow(document);
        stage
    }

    /// Turns to another document, whose paths lead from another folder.
    pub fn begin(&mut self, document: &Document) {
        self.assets.forget(true);
        (self.wanted.0, self.shown, self.entries) = Default::default();
        self.follow(document);
    }

    /// The settings and the level. Its camera is near the origin, so that `f32` loses nothing.
    pub fn scene(&self) -> &Scene {
        &self.backdrop.scene
    }

    /// Takes a point of the scene into the file's world.
    pub fn in_file(&self, point: impl Into<Vec2>) -> DVec2 {
        DVec2::from(self.scene().origin()) + point.into().as_dvec2()
    }

    pub fn entry(&self, item: Item) -> Option<&Entry> {
        self.entries[item.kind as usize].get(item.index).map(|it| &**it)
    }

    /// What a sprite is drawn as.
    pub fn shape(&self, sprite: Item) -> Option<&Shape> {
        Some(&self.entry(sprite)?.art()?.shape)
    }

    /// The lights that come from the level, and are changed in the level's editor.
    pub fn level_lights(&self) -> &[Light] {
        &self.scene().lights()[self.backdrop.stand_ins..]
    }

    pub fn lighting(&self) -> Lighting<'_> {
        let mut lighting = self
            .scene()
            .lighting()
            .with_lights(&self.lights)
            .with_suns(&self.suns)
            .with_silhouettes(&self.silhouettes);
        lighting.fog.iter_mut().for_each(|fog| fog.viewers = &self.viewers);
        lighting
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        self.scene().draw(canvas);
        for Drawn { entry, among } in &self.drawn {
            match entry.art().map(|it| &it.shape) {
                Some(Shape::Tiles(layer)) => canvas.tiles_and_sprites(layer, among),
                shape => shape.into_iter().for_each(|it| it.draw(canvas)),
            }
        }
    }

    /// Loads again whatever names a file that has changed on disk, or any file at all.
    pub fn reload(&mut self, document: &Document, all: bool) {
        if self.assets.forget(all) || all {
            (self.shown, self.entries) = Default::default();
            // A level's editor may be half way through saving it, so the last good one stays.
            self.wanted.1 = Backdrop::load(&self.wanted.0, &document.path, &mut self.assets)
                .map(|it| self.replace_backdrop(it))
                .err();
            self.follow(document);
        }
    }

    /// Catches up with the document.
    pub fn follow(&mut self, Document { content, path, .. }: &Document) {
        let is_same = |kind| {
            self.shown.as_ref().is_some_and(|it| Rc::ptr_eq(it.list(kind), content.list(kind)))
        };
        let mut is_changed = Kind::ALL.map(|kind| !is_same(kind));
        if !is_changed.contains(&true)
            && self.shown.as_ref().is_some_and(|it| it.settings == content.settings)
        {
            return;
        }
        let file = backdrop::file_of(content);
        if file != self.wanted.0 {
            let (backdrop, problem) = Backdrop::load_or_salvage(&file, path, &mut self.assets);
            if backdrop.basis != self.backdrop.basis
                || file["bounce"].is_null() != self.wanted.0["bounce"].is_null()
            {
                self.entries = Default::default();
            }
            self.replace_backdrop(backdrop);
            (self.wanted, is_changed) = ((file, problem), [true; 5]);
        }
        is_changed[Kind::Occluder as usize] |= is_changed[Kind::Sprite as usize];
        for kind in Kind::ALL.into_iter().filter(|&it| is_changed[it as usize]) {
            let mut loader = Loader {
                kind,
                content,
                path,
                basis: &self.backdrop.basis,
                assets: &mut self.assets,
            };
            self.entries[kind as usize] = loader.renew(&self.entries[kind as usize]);
        }
        if is_changed[Kind::Sprite as usize] {
            self.gather_art(content);
        }
        if is_changed[Kind::Occluder as usize] {
            self.solids.update(
                self.backdrop.scene.occluder_set_mut(),
                content,
                &self.entries[Kind::Occluder as usize],
            );
        }
        self.gather_sources(content);
        self.gather_problems(content);
        self.shown = Some(content.clone());
        self.revision += 1;
    }

    fn replace_backdrop(&mut self, backdrop: Backdrop) {
        (self.backdrop, self.solids) = (backdrop, Solids::default());
        self.assets.destroy_outdated();
    }

    fn gather_art(&mut self, content: &Content) {
        self.drawn.clear();
        self.silhouettes.clone_from(&self.backdrop.scene.silhouettes);
        self.misplaced = None;
        // Whether the sprite before is a layer of tiles or is sorted among one, and whether that layer is drawn.
        let mut layer = None;
        let entries = &self.entries[Kind::Sprite as usize];
        for ((item, value), entry) in content.of_kind(Kind::Sprite).zip(entries) {
            let art = entry.art().filter(|_| !entry.is_hidden);
            if !entry.is_among_tiles {
                layer = entry
                    .is_layer
                    .then_some(matches!(art, Some(Art { shape: Shape::Tiles(_), .. })));
            } else if layer.is_none() || entry.is_layer || !value["mesh"].is_null() {
                self.misplaced.get_or_insert(item);
            }
            let Some(art) = art else { continue };
            self.silhouettes.extend(art.silhouette.clone());
            match (&art.shape, self.drawn.last_mut()) {
                (Shape::Sprite(sprite), Some(last))
                    if entry.is_among_tiles && layer == Some(true) =>
                {
                    last.among.push(*sprite)
                }
                _ => self.drawn.push(Drawn { entry: entry.clone(), among: Vec::new() }),
            }
        }
        // A slider makes a new normal map at each step.
        let used: HashSet<_> =
            entries.iter().filter_map(|it| it.art()?.generated_normals).collect();
        let Assets { images, device, .. } = &mut self.assets;
        images
            .forget_generated(|it| used.contains(&it))
            .into_iter()
            .for_each(|it| device.destroy_texture(it));
    }

    fn gather_sources(&mut self, content: &Content) {
        let (mut lights, mut suns, mut viewers, mut items) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for kind in [Kind::Light, Kind::Sun, Kind::Viewer] {
            for ((item, _), entry) in
                content.of_kind(kind).zip(&self.entries[kind as usize]).filter(|it| !it.1.is_hidden)
            {
                match &entry.piece {
                    Some(Piece::Light(light)) => {
                        lights.push(light.clone());
                        items.push(item);
                    }
                    Some(Piece::Sun(sun)) => suns.push(sun.clone()),
                    Some(Piece::Viewer(viewer)) => viewers.push(*viewer),
                    _ => {}
                }
            }
        }
        lights.extend_from_slice(self.level_lights());
        suns.extend_from_slice(&self.scene().suns);
        let probe = Probe::new(&self.scene().lighting().with_lights(&[]).with_silhouettes(&[]));
        let trapped = (0..lights.len()).filter(|&it| probe.is_trapped(&lights[it]));
        self.trapped = trapped.map(|index| (index, items.get(index).copied())).collect();
        (self.lights, self.suns, self.viewers) = (lights, suns, viewers);
    }

    fn gather_problems(&mut self, content: &Content) {
        let misplaced = self.misplaced.map(|item| Problem {
            message: MISPLACED_AMONG_TILES.into(),
            item: Some(item),
            lost: None,
        });
        self.problems =
            self.wanted.1.iter().cloned().chain(misplaced).chain(self.solids.problems()).collect();
        self.warnings.clone_from(&self.backdrop.warnings);
        let mut lost = HashSet::new();
        for (kind, entries) in Kind::ALL.into_iter().zip(&self.entries) {
            for (item, entry) in (0..).map(|index| Item { kind, index }).zip(entries) {
                let problem = entry
                    .problem
                    .as_ref()
                    .filter(|it| it.lost.as_ref().is_none_or(|path| lost.insert(path)));
                self.problems.extend(problem.map(|it| Problem { item: Some(item), ..it.clone() }));
                self.warnings.extend(
                    entry.warning.iter().map(|it| format!("{}: {it}", content.label(item))),
                );
            }
        }
    }
}

/// A message of the loader's, less the scene's name, and less the line and column of a text that the user never sees.
fn cause<'a>(message: &'a str, scene: &Path) -> &'a str {
    let message = message.strip_prefix(&format!("{}: ", scene.display())).unwrap_or(message);
    message.rsplit_once(" at line 1 column ").map_or(message, |it| it.0)
}
