//! A file's lights.

use light2d::{CocosUniforms, Cone, Light, Sun};

use super::{Setting, format, set_given};

impl Setting {
    pub(super) fn light(&self, file: &format::Light) -> Light {
        let mut light = Light::new(self.point(file.position), file.radius);
        light.color = self.color(file.color, light.color);
        light.cone = (file.cone.as_ref())
            .map(|cone| Cone::new(cone.direction.into(), cone.inner.into(), cone.outer.into()));
        set_given!(light, file; intensity, half_radius, height, depth, layers);
        set_given!(light, file; shadows, source_radius, shadow_layers, owner);
        light
    }

    pub(super) fn sun(&self, file: &format::Sun) -> Sun {
        let mut sun = Sun::new(file.direction.into());
        sun.color = self.color(file.color, sun.color);
        set_given!(sun, file; elevation, intensity, layers);
        set_given!(sun, file; shadows, source_angle, shadow_layers, owner);
        sun
    }

    pub(super) fn cocos(&self, file: &format::Cocos) -> CocosUniforms {
        let [x, y, z, w] = file.world_position.0;
        let [x, y] = self.point([x, y]);
        let mut block =
            CocosUniforms { world_position: [x, y, z as f32, w as f32], ..Default::default() };
        let color = |bytes: format::Vector| bytes.0.map(|byte| byte as f32 / 255.0);
        block.light_color = file.light_color.map_or(block.light_color, color);
        block.ambient_color = file.ambient_color.map_or(block.ambient_color, color);
        set_given!(block, file; radius, half_radius, brightness);
        block
    }
}
