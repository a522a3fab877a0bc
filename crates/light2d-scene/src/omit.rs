//! Takes out of a scene what is hidden, and the light that is on the other side of baking.
//!
//! All of a file is loaded and checked first, so that an error has the index that the file has.

use anyhow::Result;

use crate::{Scene, SceneFile, format};

/// Keeps the entries of a list for which `are_kept` has no `false`.
fn keep<T>(list: &mut Vec<T>, are_kept: impl IntoIterator<Item = bool>) {
    let mut are_kept = are_kept.into_iter();
    list.retain(|_| are_kept.next().unwrap_or(true));
}

pub(crate) fn is_shown(hidden: Option<bool>) -> bool {
    hidden != Some(true)
}

impl format::Scene {
    /// One that is traced from a sprite is hidden with that sprite.
    fn shows_occluder(&self, occluder: &format::Occluder) -> bool {
        let traced = occluder.trace.as_ref().and_then(|it| self.sprites.get(it.sprite.0 as usize));
        is_shown(occluder.hidden) && traced.is_none_or(|it| is_shown(it.hidden))
    }
}

impl SceneFile {
    /// Joins the occluders that are shown, and takes out the others. The scene has none of its level's yet.
    pub(crate) fn settle_occluders(&self, scene: &mut Scene) -> Result<()> {
        let file = &self.content;
        let mut ids: Vec<_> = scene.fixed.ids().collect();
        let mut files: Vec<_> = file.occluders.iter().collect();
        let are_shown: Vec<_> = files.iter().map(|it| file.shows_occluder(it)).collect();
        for (&id, _) in ids.iter().zip(&are_shown).filter(|it| !it.1) {
            scene.fixed.remove(id)?;
        }
        keep(&mut ids, are_shown.iter().copied());
        keep(&mut files, are_shown.iter().copied());
        keep(&mut scene.occluders, are_shown);
        crate::occluders::join(&files, &scene.occluders, &mut ids, &mut scene.fixed)?;
        scene.occluder_ids = ids;
        Ok(())
    }

    /// Leaves a scene the silhouettes, viewers, lights and suns that count.
    pub(crate) fn omit_sources(&self, scene: &mut Scene) {
        let file = &self.content;
        let casting = file.sprites.iter().filter(|it| it.silhouette);
        keep(&mut scene.silhouettes, casting.map(|it| is_shown(it.hidden)));
        for (fog, file) in scene.fog.iter_mut().zip(&file.fog) {
            keep(&mut fog.viewers, file.viewers.iter().map(|it| is_shown(it.hidden)));
        }

        let is_parted = self.is_for_baking || scene.baked_light.is_some();
        let counts = |is_baked: bool| !is_parted || is_baked == self.is_for_baking;
        scene.bounce = scene.bounce.filter(|_| counts(true));
        let suns = file.suns.iter().chain(self.level.iter().flat_map(|it| it.sun_files()));
        // Daylight, and the one light of a Cocos material, have no keys and are baked.
        let rest = std::iter::repeat(counts(true));
        keep(
            &mut scene.suns,
            suns.map(|it| is_shown(it.hidden) && counts(it.is_baked())).chain(rest.clone()),
        );

        let lights =
            file.lights.iter().flatten().chain(self.level.iter().flat_map(|it| it.light_files()));
        let are_kept = lights.map(|it| is_shown(it.hidden) && counts(it.is_baked())).chain(rest);
        let are_kept: Vec<_> = are_kept.take(scene.lights.len()).collect();
        if are_kept.contains(&false) {
            let kept: Vec<_> = (0..are_kept.len()).filter(|&it| are_kept[it]).collect();
            keep(&mut scene.lights, are_kept);
            scene
                .light_names
                .retain(|_, index| kept.binary_search(index).map(|new| *index = new).is_ok());
            scene.light_numbers = Some(kept);
        }
    }
}
