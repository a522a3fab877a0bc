//! Parts a scene's light into what is baked and what stays live.

use anyhow::{Context, Result};
use light2d_core::{ALL_LAYERS, BakedLight};

use crate::{
    SceneFile,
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
        let is_steady =
            self.flicker.and_then(|it| it.0).is_none() && self.pulse.and_then(|it| it.0).is_none();
        is_steady && is_baked(self.dynamic, self.glow, self.layers)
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
