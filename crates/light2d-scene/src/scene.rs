//! A loaded scene.

use std::collections::HashMap;

use light2d_core::{
    Camera, Canvas, Color, ColorSpace, Combine, Light, Lighting, Look, Occluder, OccluderSet,
    Quality, Sun,
};

use crate::sprites::Batch;

/// All that a scene file describes, as the library's own values. Change them as the game runs.
#[derive(Debug)]
pub struct Scene {
    /// The file's view.
    pub camera: Camera,
    /// What sprites are drawn over.
    pub background: Color,
    /// As [`Lighting::ambient`].
    pub ambient: Color,
    /// The suns.
    pub suns: Vec<Sun>,
    /// As [`Lighting::combine`].
    pub combine: Combine,
    /// As [`Lighting::look`].
    pub look: Look,
    /// As [`Lighting::quality`]. It is the player's to choose, so no file sets it.
    pub quality: Quality,
    pub(crate) lights: Vec<Light>,
    pub(crate) color_space: ColorSpace,
    pub(crate) occluders: Vec<Occluder>,
    pub(crate) fixed: OccluderSet,
    pub(crate) batches: Vec<Batch>,
    pub(crate) light_names: HashMap<String, usize>,
}

impl Scene {
    /// Its lights and occluders, for a frame or a probe. Add occluders that move with
    /// [`Lighting::with_occluders`].
    pub fn lighting(&self) -> Lighting<'_> {
        Lighting::new(&self.lights)
            .with_suns(&self.suns)
            .with_ambient(self.ambient)
            .with_fixed_occluders(&self.fixed)
            .with_color_space(self.color_space)
            .with_combine(self.combine)
            .with_look(self.look)
            .with_quality(self.quality)
    }

    /// Draws its sprites and meshes.
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        self.batches.iter().for_each(|batch| batch.draw(canvas));
    }

    /// Its lights, in the file's order. To add or remove some, copy them, and pass the copy to
    /// [`Lighting::with_lights`].
    pub fn lights(&self) -> &[Light] {
        &self.lights
    }

    /// Its lights, to change.
    pub fn lights_mut(&mut self) -> &mut [Light] {
        &mut self.lights
    }

    /// The first light that has this `name` in the file.
    pub fn light_mut(&mut self, name: &str) -> Option<&mut Light> {
        self.lights.get_mut(*self.light_names.get(name)?)
    }

    /// Its occluders, in the file's order.
    pub fn occluders(&self) -> &[Occluder] {
        &self.occluders
    }
}
