//! Moves a loaded scene, or turns its world's y round, to suit a host.

use light2d_core::{Error, FogMemory, Material, Sprite, TileLayer, internal::Parent};

use crate::{Scene, batches::Batch};

/// Multiplies y by a sign, and then adds an offset.
#[derive(Clone, Copy)]
struct Move {
    sign: f32,
    offset: [f32; 2],
}

impl Scene {
    /// Puts it in a world whose y points down, or up, and leaves its picture as it is. Each y and each angle changes its
    /// sign if its [`camera`](Self::camera) said otherwise, as a level's says down. `pixel_align` rounds towards less
    /// y, so a sprite that has it may move by one unit.
    ///
    /// # Errors
    ///
    /// As for [`move_by`](Self::move_by).
    pub fn set_y_down(&mut self, y_down: bool) -> Result<(), Error> {
        if core::mem::replace(&mut self.camera.y_down, y_down) == y_down {
            return Ok(());
        }
        self.apply(Move { sign: -1.0, offset: [0.0; 2] })
    }

    /// Moves all of it, with its camera. That costs about as much as indexing its occluders did.
    ///
    /// # Errors
    ///
    /// If that takes an occluder or a fog's memory out of range. The scene is then moved in part.
    pub fn move_by(&mut self, offset: impl Into<[f32; 2]>) -> Result<(), Error> {
        self.apply(Move { sign: 1.0, offset: offset.into() })
    }

    fn apply(&mut self, change: Move) -> Result<(), Error> {
        let (parent, sign) = (change.parent(), change.sign);
        self.camera.center = parent.point(self.camera.center);
        self.camera.rotation *= sign;
        self.lights.iter_mut().for_each(|light| parent.light(light));
        self.suns.iter_mut().for_each(|sun| parent.sun(sun));
        self.silhouettes.iter_mut().for_each(|it| it.position = parent.point(it.position));
        self.level.move_by(&parent);
        self.baked_light.iter_mut().for_each(|baked| parent.baked_light(baked));
        if let Some(fog) = &mut self.fog {
            fog.viewers.iter_mut().for_each(|viewer| parent.viewer(viewer));
            fog.memory = fog.memory.as_ref().map(|it| change.memory(it)).transpose()?;
        }
        self.occluders.iter_mut().for_each(|occluder| parent.occluder(occluder));
        for id in self.fixed.ids().collect::<Vec<_>>() {
            let mut occluder = self.fixed.get(id)?;
            parent.occluder(&mut occluder);
            self.fixed.replace(id, &occluder)?;
        }
        self.batches.iter_mut().try_for_each(|batch| change.batch(batch))
    }
}

impl Move {
    fn parent(self) -> Parent {
        Parent::new([1.0, 0.0, 0.0, self.sign, self.offset[0], self.offset[1]])
    }

    /// For what keeps its top at the top of the screen: the same move, in a space whose own y has changed its sign too.
    fn around(self, [a, b, c, d, x, y]: [f32; 6]) -> [f32; 6] {
        self.parent().transform([a, b, c * self.sign, d * self.sign, x, y])
    }

    fn material(self, material: &mut Material) {
        material.upright.iter_mut().for_each(|upright| self.parent().upright(upright));
    }

    /// All of a sprite but its transform.
    fn pose(self, sprite: &mut Sprite) {
        sprite.position[1] *= self.sign;
        sprite.rotation *= self.sign;
        self.material(&mut sprite.material);
    }

    fn sprite(self, sprite: &mut Sprite) {
        self.pose(sprite);
        sprite.transform = self.around(sprite.transform);
    }

    fn layer(self, layer: &mut TileLayer) -> Result<(), Error> {
        // Parallax counts from the world's origin, which does not move.
        let offset = [0, 1].map(|axis| self.offset[axis] * layer.parallax[axis]);
        layer.position[1] *= self.sign;
        layer.transform = Self { offset, ..self }.around(layer.transform);
        let mut set = layer.tile_set().clone();
        for number in 0..set.len() {
            let Some(mut sprite) = set.get(number).copied() else { continue };
            self.pose(&mut sprite);
            sprite.transform = Self { offset: [0.0; 2], ..self }.around(sprite.transform);
            if set.get(number) != Some(&sprite) {
                set.edit(number, |it| *it = sprite)?;
            }
        }
        layer.replace_tile_set(&set)
    }

    fn batch(self, batch: &mut Batch) -> Result<(), Error> {
        match batch {
            Batch::Sprites(sprite, instances) => {
                self.sprite(sprite);
                for instance in instances {
                    instance.position[1] *= self.sign;
                    instance.rotation *= self.sign;
                }
            }
            Batch::Mesh(mesh) => {
                mesh.transform = self.parent().transform(mesh.transform);
                self.material(&mut mesh.material);
            }
            Batch::Tiles(layer, sprites) => {
                sprites.iter_mut().for_each(|sprite| self.sprite(sprite));
                self.layer(layer)?;
            }
        }
        Ok(())
    }

    fn memory(self, memory: &FogMemory) -> Result<FogMemory, Error> {
        let ([x, y], [columns, rows], is_flipped) =
            (memory.origin(), memory.size(), self.sign < 0.0);
        let corner = [x, if is_flipped { y + rows as f32 * memory.cell_size() } else { y }];
        let mut moved =
            FogMemory::new(self.parent().point(corner), memory.size(), memory.cell_size())?;
        let mut lines: Vec<_> = memory.cells().chunks(columns as usize).collect();
        if is_flipped {
            lines.reverse();
        }
        moved.restore(&lines.concat())?;
        Ok(moved)
    }
}
