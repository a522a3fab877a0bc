//! A loaded scene.

use std::collections::BTreeMap;

use light2d_core::{
    BakedLight, Bounce, Camera, Canvas, Color, ColorSpace, Combine, Light, Lighting, Look,
    Occluder, OccluderId, OccluderSet, Probe, Quality, Silhouette, Sprite, Sun, TileLayer,
};

use crate::{SceneFog, batches::Batch, level};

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
    /// As [`Lighting::foreshortening`].
    pub foreshortening: f32,
    /// As [`Lighting::bounce`].
    pub bounce: Option<Bounce>,
    /// As [`Lighting::baked_light`]. With it, the scene has only the lights and suns that were not baked.
    pub baked_light: Option<BakedLight>,
    /// Its fog of war.
    pub fog: Option<SceneFog>,
    /// Those of its sprites, in the file's order.
    pub silhouettes: Vec<Silhouette>,
    pub(crate) occluder_ids: Vec<OccluderId>,
    pub(crate) lights: Vec<Light>,
    pub(crate) color_space: ColorSpace,
    pub(crate) occluders: Vec<Occluder>,
    pub(crate) fixed: OccluderSet,
    pub(crate) batches: Vec<Batch>,
    pub(crate) light_names: BTreeMap<String, usize>,
    /// The index that each light had before some were left out, if any were.
    pub(crate) light_numbers: Option<Vec<usize>>,
    pub(crate) time: Option<f64>,
    pub(crate) origin: [f64; 2],
    pub(crate) level: level::Names,
}

impl Scene {
    /// Its lights and occluders, for a frame or a probe. Add occluders that move with
    /// [`Lighting::with_occluders`].
    pub fn lighting(&self) -> Lighting<'_> {
        let mut lighting = Lighting::new(&self.lights)
            .with_suns(&self.suns)
            .with_ambient(self.ambient)
            .with_fixed_occluders(&self.fixed)
            .with_color_space(self.color_space)
            .with_combine(self.combine)
            .with_look(self.look)
            .with_quality(self.quality)
            .with_foreshortening(self.foreshortening)
            .with_silhouettes(&self.silhouettes);
        (lighting.bounce, lighting.baked_light) = (self.bounce, self.baked_light.as_ref());
        (lighting.fog, lighting.time) = (self.fog.as_ref().map(SceneFog::borrow), self.time);
        lighting
    }

    /// Draws its sprites, meshes and tiles.
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        self.batches.iter().for_each(|batch| batch.draw(canvas));
    }

    /// Its lights in the file's order, and then its level's, less any that are `hidden`. To add or remove some, copy them, and pass the copy to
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

    /// The name and the index of each light that has one, for adapters.
    #[doc(hidden)]
    pub fn light_names(&self) -> impl Iterator<Item = (&str, usize)> {
        self.light_names.iter().map(|(name, &index)| (&**name, index))
    }

    /// Its occluders as the file has them, in its order and less any that are `hidden`, and then its level's, which have been joined.
    pub fn occluders(&self) -> &[Occluder] {
        &self.occluders
    }

    /// The id of each of those in its [set](Self::occluder_set_mut). Those that are joined share one.
    pub fn occluder_ids(&self) -> &[OccluderId] {
        &self.occluder_ids
    }

    /// The occluders that it is lit with, to break a wall or open a door.
    pub fn occluder_set_mut(&mut self) -> &mut OccluderSet {
        &mut self.fixed
    }

    /// Its layers of tiles from the back to the front, each with the sprites that are sorted among its tiles.
    pub fn tile_layers_mut(&mut self) -> impl Iterator<Item = (&mut TileLayer, &mut Vec<Sprite>)> {
        self.batches.iter_mut().filter_map(|batch| match batch {
            Batch::Tiles(layer, sprites) => Some((layer, sprites)),
            _ => None,
        })
    }

    /// Sets the clock by which its tiles are animated, and its lights flicker and pulse. Until then those are steady.
    pub fn set_time(&mut self, seconds: f64) {
        self.time = Some(seconds);
        self.tile_layers_mut().for_each(|(layer, _)| layer.time = seconds);
    }

    /// The point of the file's world that is its origin. That is `[0, 0]` unless it was [centred](crate::SceneFile::centered).
    pub fn origin(&self) -> [f64; 2] {
        self.origin
    }

    /// A line for each light that is caught inside a solid, and so lights nothing outside it, with its place in its file.
    pub fn warnings(&self) -> Vec<String> {
        if self.occluders.is_empty() {
            return Vec::new();
        }
        let probe = Probe::new(&self.lighting().with_lights(&[]).with_silhouettes(&[]));
        let trapped = self.lights.iter().enumerate().filter(|it| probe.is_trapped(it.1));
        let line = |(index, light): (usize, &Light)| {
            let index = self.light_numbers.as_ref().map_or(index, |it| it[index]);
            let place = self
                .level
                .place_of_light(index)
                .map_or_else(|| format!("lights[{index}]"), Into::into);
            let [x, y] =
                [0, 1].map(|axis| (f64::from(light.position[axis]) + self.origin[axis]) as f32);
            format!(
                "{place}: the light at {x}, {y} is trapped inside a solid, and lights nothing outside it"
            )
        };
        trapped.map(line).collect()
    }

    /// Whether it has a level, and no layer that would shift from one part of a picture to the next, for the program.
    #[doc(hidden)]
    pub fn can_be_drawn_in_parts(&self) -> bool {
        let has_parallax =
            |batch: &Batch| matches!(batch, Batch::Tiles(layer, _) if layer.parallax != [1.0; 2]);
        self.level.is_there() && !self.batches.iter().any(has_parallax)
    }

    /// Adds what the viewers of its fog see now to that fog's memory, if it has one.
    pub fn reveal(&mut self) {
        let Some(mut memory) = self.fog.as_mut().and_then(|fog| fog.memory.take()) else { return };
        Probe::new(&self.lighting().with_lights(&[]).with_silhouettes(&[])).reveal(&mut memory);
        self.fog.iter_mut().zip([memory]).for_each(|(fog, memory)| fog.memory = Some(memory));
    }
}
