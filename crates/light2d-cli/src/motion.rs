//! Changes a scene from one frame of a benchmark to the next.

use std::collections::VecDeque;

use anyhow::Result;
use glam::{DVec2, IVec2, UVec2, Vec2};
use light2d::{OccluderId, Tile, scene::Scene};

/// A wall that is broken is built again after this many frames, so that the level stays as it was.
const BROKEN_FOR: usize = 16;

/// What changes from one frame to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Motion {
    /// Every light circles its place, so that nothing can be cached
    Lights,
    /// The lights stand still, and the camera circles
    Camera,
    /// As in a game: the camera and the viewers circle, the fog's memory grows, suns turn, lights flicker and
    /// tiles animate. One tile in view is broken, in the last layer and in the first occluder of tiles
    Play,
}

/// A scene's starting places, and the walls that it has lost.
pub struct Mover {
    motion: Motion,
    center: Vec2,
    lights: Vec<(Vec2, f32)>,
    broken: VecDeque<(OccluderId, [u32; 2], Tile)>,
    to_break: Option<(OccluderId, [u32; 2])>,
}

impl Mover {
    pub fn new(scene: &Scene, motion: Motion) -> Self {
        let lights = scene.lights().iter().map(|it| (it.position.into(), it.intensity)).collect();
        Self {
            motion,
            center: scene.camera.center.into(),
            lights,
            broken: VecDeque::new(),
            to_break: None,
        }
    }

    /// Does a game's own part of a frame, which is not timed.
    pub fn advance(&mut self, scene: &mut Scene, number: u32) {
        let circling =
            |phase: usize| DVec2::from_angle(0.05 * f64::from(number) + phase as f64).as_vec2();
        let before = Vec2::from(scene.camera.center);
        if self.motion != Motion::Lights {
            scene.camera.center = (self.center + 64.0 * circling(0)).into();
        }
        for (index, (light, &(home, intensity))) in
            scene.lights_mut().iter_mut().zip(&self.lights).enumerate()
        {
            match self.motion {
                Motion::Lights => light.position = (home + 8.0 * circling(index)).into(),
                Motion::Play => light.intensity = intensity * (1.0 + 0.1 * circling(index).x),
                Motion::Camera => {}
            }
        }
        if self.motion == Motion::Play {
            let step = Vec2::from(scene.camera.center) - before;
            for viewer in scene.fog.iter_mut().flat_map(|fog| &mut fog.viewers) {
                viewer.position = (Vec2::from(viewer.position) + step).into();
            }
            scene.suns.iter_mut().for_each(|sun| sun.direction += 0.01);
            scene.tile_layers_mut().for_each(|(layer, _)| layer.time += 1.0 / 60.0);
            self.to_break = nearest_wall(scene);
        }
    }

    /// Makes the calls of the library that a frame's changes take, which are timed with it.
    pub fn edit(&mut self, scene: &mut Scene) -> Result<()> {
        let mut set = |(walls, place, tile): (OccluderId, [u32; 2], Tile), is_solid| {
            scene.occluder_set_mut().set_tile(walls, place, is_solid)?;
            let Some((layer, _)) = scene.tile_layers_mut().last() else { return Ok(Tile::EMPTY) };
            let old = layer.get(place);
            layer.set(place, tile).map(|()| old)
        };
        if let Some((walls, place)) = self.to_break.take() {
            self.broken.push_back((walls, place, set((walls, place, Tile::EMPTY), false)?));
        }
        if self.broken.len() > BROKEN_FOR {
            self.broken.pop_front().map(|wall| set(wall, true)).transpose()?;
        }
        if self.motion == Motion::Play {
            scene.reveal();
        }
        Ok(())
    }
}

/// The solid tile that is nearest to the middle of the view.
fn nearest_wall(scene: &mut Scene) -> Option<(OccluderId, [u32; 2])> {
    let (camera, ids) = (scene.camera, scene.occluder_ids().to_vec());
    let (layer, _) = scene.tile_layers_mut().last()?;
    let (middle, size) =
        (UVec2::from(layer.world_to_tile(camera.center, &camera)?), UVec2::from(layer.size()));
    let set = scene.occluder_set_mut();
    let walls = ids.into_iter().find(|&id| set.is_solid(id, [0, 0]).is_ok())?;
    let steps = (-16..=16).flat_map(|y| (-16..=16).map(move |x| IVec2::new(x, y)));
    let places =
        steps.filter_map(|step| Some((step.length_squared(), middle.checked_add_signed(step)?)));
    let solid =
        places.filter(|&(_, it)| it.cmplt(size).all() && set.is_solid(walls, it) == Ok(true));
    solid.min_by_key(|it| it.0).map(|(_, place)| (walls, place.into()))
}
