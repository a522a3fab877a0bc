//! A file's lights.

use anyhow::{Context, Result, bail};
use light2d_core::{CocosUniforms, Cone, Flicker, Light, Pulse, Shape, Sun};

use crate::{
    format,
    images::{Loader, Usage},
    load::Setting,
    values::{Switched, Vector},
};

impl From<&format::Cone> for Cone {
    fn from(cone: &format::Cone) -> Self {
        Self::new(cone.direction.into(), cone.inner.into(), cone.outer.into())
    }
}

impl format::Light {
    /// Its flicker where it stands in the file's world. That gives the seed, so that no two torches keep step.
    pub(crate) fn flicker_at(&self, place: format::Point) -> Option<Flicker> {
        let (file, [x, y]) = (self.flicker?.0?, place.map(|it| (it as f32).to_bits()));
        let mut flicker = Flicker::new().with_seed(x ^ y.rotate_left(16));
        set_given!(flicker, file; amount, speed, sway, seed);
        Some(flicker)
    }
}

impl Setting {
    pub(crate) fn light(&self, file: &format::Light, loader: &mut Loader<'_>) -> Result<Light> {
        let mut light = Light::new(self.point(file.position), file.radius);
        light.color = self.color(file.color, light.color);
        light.cone = file.cone.as_ref().map(Cone::from);
        set_given!(light, file; intensity, half_radius, height, depth, layers);
        set_given!(light, file; shadows, source_radius, keep_source_radius, shadow_layers, owner, rotation, glow);
        light.shadow_color = self.color(file.shadow_color, light.shadow_color);
        light.falloff = file.falloff.clone().map(|it| it.0).unwrap_or_default();
        light.shape = match (file.line, &file.polygon) {
            (None, None) => Shape::Point,
            (Some(length), None) => Shape::Line(length),
            (None, Some(points)) => Shape::polygon(points.iter().copied()),
            (Some(_), Some(_)) => bail!("has both a `line` and a `polygon`: remove one"),
        };
        if let Some(file) = &file.cookie {
            let cookie = loader.cookie(&file.texture, Usage::color(self.color_space));
            let mut cookie = cookie.context("cookie")?.with_y_down(self.camera.y_down);
            set_given!(cookie, file; size, anchor, filter);
            light.cookie = Some(cookie);
        }
        light.flicker = file.flicker_at(file.position);
        if let Some(Switched(Some(file))) = file.pulse {
            let mut pulse = Pulse::new(2.0);
            set_given!(pulse, file; period, amount, phase);
            light.pulse = Some(pulse);
        }
        Ok(light)
    }

    pub(crate) fn sun(&self, file: &format::Sun) -> Sun {
        let mut sun = Sun::new(file.direction.into());
        sun.color = self.color(file.color, sun.color);
        set_given!(sun, file; elevation, intensity, layers);
        set_given!(sun, file; shadows, source_angle, shadow_layers, owner, glow);
        sun.shadow_color = self.color(file.shadow_color, sun.shadow_color);
        sun
    }

    pub(crate) fn cocos(&self, file: &format::Cocos) -> CocosUniforms {
        let [x, y, z, w] = file.world_position.0;
        let [x, y] = self.point([x, y]);
        let mut block =
            CocosUniforms { world_position: [x, y, z as f32, w as f32], ..Default::default() };
        let color = |bytes: Vector| bytes.0.map(|byte| byte as f32 / 255.0);
        block.light_color = file.light_color.map_or(block.light_color, color);
        block.ambient_color = file.ambient_color.map_or(block.ambient_color, color);
        set_given!(block, file; radius, half_radius, brightness);
        block
    }
}
