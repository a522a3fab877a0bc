//! Parts a scene's light into what is baked and what stays live.

use anyhow::{Context, Result};
use light2d_core::{ALL_LAYERS, BakedLight};

use crate::{
    Scene, SceneFile,
    blame::bare,
    format,
    images::{Loader, Usage},
    load::Setting,
    values::Whole,
};

/// A lightmap has no glow, and is the same for every layer. So a light that has either stays live.
fn is_baked(dynamic: Option<bool>, glow: Option<f32>, layers: Option<Whole>) -> bool {
    dynamic != Some(true)
        && glow.is_none_or(|it| it == 0.0)
        && layers.is_none_or(|it| it.0 == ALL_LAYERS)
}

impl format::Light {
    pub(crate) fn is_baked(&self) -> bool {
        is_baked(self.dynamic, self.glow, self.layers)
    }
}

impl format::Sun {
    pub(crate) fn is_baked(&self) -> bool {
        is_baked(self.dynamic, self.glow, self.layers)
    }
}

impl SceneFile {
    /// Has the scene load with all its lights live, for the editor.
    #[doc(hidden)]
    #[must_use]
    pub fn unbaked(mut self) -> Self {
        self.content.baked_light = None;
        self
    }

    /// Has the scene load with only the light that is to be baked, for the program.
    #[doc(hidden)]
    #[must_use]
    pub fn for_baking(mut self) -> Self {
        self.is_for_baking = true;
        self.unbaked()
    }

    /// Leaves a scene only the lights and suns that are baked, or only the others.
    pub(crate) fn keep_sources(&self, scene: &mut Scene, keeps_baked: bool) {
        let own = self.content.lights.iter().flatten().map(format::Light::is_baked);
        let are_kept: Vec<_> = own
            .chain(self.level.iter().flat_map(|it| it.are_lights_baked()))
            .map(|it| it == keeps_baked)
            .collect();
        // The one light of a Cocos material has no keys, and is baked.
        let is_kept = |index: usize| are_kept.get(index).copied().unwrap_or(keeps_baked);
        let kept: Vec<_> = (0..scene.lights.len()).filter(|&it| is_kept(it)).collect();
        scene.lights = kept.iter().map(|&it| scene.lights[it].clone()).collect();
        scene
            .light_names
            .retain(|_, index| kept.binary_search(index).map(|new| *index = new).is_ok());
        scene.light_numbers = Some(kept);

        let own = self.content.suns.iter().map(format::Sun::is_baked);
        let mut are_baked = own.chain(self.level.iter().flat_map(|it| it.are_suns_baked()));
        scene.suns.retain(|_| are_baked.next().unwrap_or(true) == keeps_baked);
        scene.bounce = scene.bounce.filter(|_| keeps_baked);
    }
}

impl Setting {
    pub(crate) fn baked_light(
        &self,
        file: &format::BakedLight,
        loader: &mut Loader<'_>,
    ) -> Result<BakedLight> {
        let image =
            loader.image(&file.texture, Usage::color(self.color_space)).context("texture")?;
        let ([width, height], position) = (file.size, self.point(file.position));
        let size = [width, if self.camera.y_down { height } else { -height }];
        let baked = if file.directional {
            BakedLight::directional(&image, position, size)
        } else {
            BakedLight::new(&image, position, size)
        };
        let mut baked = baked.map_err(bare)?;
        set_given!(baked, file; intensity, layers);
        Ok(baked)
    }
}
